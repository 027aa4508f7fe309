//! Adds up the premises of a step, by the theorems of `lean/Geoint/Certificate/Sum.lean`.

use dashu_int::UBig;
use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_ratio::RBig;

use super::form::{BIT_LIMIT, Form, UNIT_SIZE};
use super::{Comparison, Relation, Summand};
use crate::algebra::lcm;
use crate::certificate::Fault;
use crate::certificate::term::{Arguments, Id, Subterm, Terms, arguments};

/// A proof of `Linear.Layout base length basis`.
#[derive(Clone, Copy)]
pub struct Layout {
    pub base: Id,
    pub length: Id,
    pub basis: Id,
    pub proof: Id,
}

/// A proof that the sum so far is zero, not negative or positive.
struct Sum {
    proof: Id,
    data: Id,
    size: UBig,
    sign: Comparison,
}

impl Layout {
    /// Applies a theorem about forms of this layout and scale.
    pub fn cite(self, terms: &mut Terms, name: &'static str, scale: &UBig, rest: Arguments) -> Id {
        let scale = terms.nat(scale.clone());
        terms.cite(name, &[self.base, self.length, self.basis, scale], rest)
    }

    /// The proof of a claim, and a size that the base must exceed. `sides` gives linear forms for
    /// the two sides of a relation, at one scale.
    pub fn prove(
        self,
        terms: &mut Terms,
        claim: &Relation,
        summands: &[Summand],
        mut sides: impl FnMut(&mut Terms, &Relation) -> Result<[Form; 2], Fault>,
    ) -> Result<(Id, UBig), Fault> {
        let [x, y] = sides(terms, claim)?;
        let (hl, hx, hy) = (self.proof, x.proof, y.proof);
        let (evident, computed) = (terms.add(Subterm::Evident), terms.add(Subterm::Computed));
        let size = &x.size + &y.size + UNIT_SIZE;
        if summands.is_empty() && claim.comparison == Comparison::Eq {
            let arguments = arguments![hl {x.real, x.data} hx {y.real, y.data} hy computed];
            return Ok((self.cite(terms, "Linear.same", &x.scale, arguments), size));
        }

        let mut premises = Vec::new();
        let mut denominator = UBig::ONE;
        for summand in summands {
            let forms = sides(terms, &summand.relation)?;
            let scales = RBig::from_parts(x.scale.clone().into(), forms[0].scale.clone());
            let factor = &summand.factor * scales;
            denominator = lcm(&denominator, factor.denominator());
            if denominator.bit_len() > BIT_LIMIT {
                return Err(Fault::TooLarge);
            }
            premises.push((summand, forms, factor));
        }
        premises.sort_by_key(|(summand, ..)| summand.relation.comparison);

        let parameters = [self.base, self.length, self.basis];
        let proof = terms.cite("Linear.start", &parameters, arguments![hl]);
        let mut sum = Sum { proof, data: terms.nat(0u8), size: UBig::ZERO, sign: Comparison::Eq };
        let last = premises.len();
        for (place, (summand, forms, factor)) in (1..).zip(premises) {
            let whole = factor.numerator().unsigned_abs() * (&denominator / factor.denominator());
            let strict = place == last && claim.comparison == Comparison::Lt;
            sum = self.add(terms, sum, summand, forms, whole, strict);
        }

        let name = match (claim.comparison, sum.sign) {
            (Comparison::Eq, Comparison::Eq) => "Linear.eq",
            (Comparison::Le, _) => {
                sum = self.weaken(terms, sum);
                "Linear.le"
            }
            (Comparison::Lt, Comparison::Lt) => "Linear.lt",
            _ => {
                return Err(Fault::Malformed("the premises are too weak for the claim's relation"));
            }
        };
        let (c, hs) = (terms.nat(denominator.clone()), sum.proof);
        let arguments =
            arguments![hl c evident {sum.data} hs {x.real, x.data} hx {y.real, y.data} hy computed];
        Ok((self.cite(terms, name, &x.scale, arguments), sum.size + size * denominator))
    }

    fn weaken(self, terms: &mut Terms, sum: Sum) -> Sum {
        if sum.sign != Comparison::Eq {
            return sum;
        }
        let (parameters, hs) = ([self.base, self.length, self.basis], sum.proof);
        let proof = terms.cite("Linear.weaken", &parameters, arguments![{sum.data} hs]);
        Sum { proof, sign: Comparison::Le, ..sum }
    }

    /// Adds `whole` times a premise, or takes it away if its factor is negative. A strict premise
    /// counts as weak unless the sum is to be `strict`.
    fn add(
        self,
        terms: &mut Terms,
        mut sum: Sum,
        summand: &Summand,
        [x, y]: [Form; 2],
        whole: UBig,
        strict: bool,
    ) -> Sum {
        let (mut h, mut p, mut q) = (summand.proof, x.data, y.data);
        let (name, sign) = match summand.relation.comparison {
            Comparison::Eq if summand.factor < RBig::ZERO => {
                (p, q) = (q, p);
                ("Linear.minus_eq", Comparison::Eq)
            }
            Comparison::Eq => ("Linear.plus_eq", Comparison::Eq),
            Comparison::Le => ("Linear.plus_le", Comparison::Le),
            Comparison::Lt if strict => ("Linear.plus_lt", Comparison::Lt),
            Comparison::Lt => {
                h = terms.cite("Linear.relax", &[], arguments![{x.real, y.real} h]);
                ("Linear.plus_le", Comparison::Le)
            }
        };
        if sign != Comparison::Eq {
            sum = self.weaken(terms, sum);
        }
        let (hx, hy, hs, c) = (x.proof, y.proof, sum.proof, terms.nat(whole.clone()));
        let mut arguments = arguments![{x.real, y.real} h {x.data} hx {y.data} hy c];
        if sign == Comparison::Lt {
            let evident = terms.add(Subterm::Evident);
            arguments.extend(arguments![evident]);
        }
        arguments.extend(arguments![{sum.data} hs]);
        Sum {
            proof: self.cite(terms, name, &x.scale, arguments),
            data: terms.call("Linear.addGap", &[self.base, self.length, p, q, c, sum.data]),
            size: sum.size + whole * (x.size + y.size + UNIT_SIZE),
            sign,
        }
    }
}
