//! Proof terms for [`Reason::Algebra`](super::Reason::Algebra).
//!
//! A step goes to the linear checker when that is enough, with products and powers as atoms, and
//! otherwise to the polynomial checker. A step whose arithmetic is false still gets a term, so that
//! the kernel is what rejects it.

mod form;
mod linear;
mod polynomial;
mod residue;
mod shape;
mod sum;
mod table;

use dashu_ratio::RBig;

use self::linear::Linear;
use self::polynomial::Polynomials;
use self::residue::Residue;
use super::term::{Arguments, Id, Terms, arguments};
use super::{Fault, Multiplier};
use crate::algebra::nested;
use crate::language::{Expr, Word};

/// A premise as a certificate gives it.
pub struct Premise<'a> {
    pub multiplier: &'a Multiplier,
    pub claim: &'a Expr,
    pub proof: Id,
}

/// In the order in which premises are added up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Comparison {
    Eq,
    Le,
    Lt,
}

struct Relation {
    comparison: Comparison,
    left: Expr,
    right: Expr,
}

impl Relation {
    fn of(claim: &Expr) -> Result<Self, Fault> {
        let (comparison, left, right) = match (claim.word(), claim.arguments()) {
            (Some(Word::Eq), [left, right]) => (Comparison::Eq, left, right),
            (Some(Word::Le), [left, right]) => (Comparison::Le, left, right),
            (Some(Word::Lt), [left, right]) => (Comparison::Lt, left, right),
            _ => {
                return Err(Fault::Malformed(
                    "algebra is used on what is not a relation of numbers",
                ));
            }
        };
        Ok(Self { comparison, left: left.clone(), right: right.clone() })
    }
}

/// A constant multiple, other than 0, of a proved relation.
struct Summand {
    factor: RBig,
    relation: Relation,
    proof: Id,
}

impl Summand {
    /// A multiplier that is not constant goes into both sides of its equation.
    fn of(terms: &mut Terms, premise: &Premise) -> Result<Option<Self>, Fault> {
        let (relation, h) = (Relation::of(premise.claim)?, premise.proof);
        let parts =
            Vec::from_iter(premise.multiplier.iter().filter(|(c, _)| !c.is_zero()).cloned());
        let constant = parts.iter().all(|(_, atoms)| atoms.is_empty());
        let total = parts.iter().fold(RBig::ZERO, |total, (c, _)| total + c);
        if relation.comparison != Comparison::Eq && (!constant || total < RBig::ZERO) {
            return Err(Fault::Malformed("an inequality's multiplier is not a positive constant"));
        }
        if constant {
            return Ok((!total.is_zero()).then_some(Self { factor: total, relation, proof: h }));
        }
        let (factor, multiplier) = match &parts[..] {
            [(coefficient, atoms)] => {
                (coefficient.clone(), nested(&[(RBig::ONE, atoms.clone())]).1)
            }
            _ => nested(&parts),
        };
        let [k, x, y] = [&multiplier, &relation.left, &relation.right].map(|e| terms.expr(e));
        let proof = terms.cite("Polynomial.times", &[], arguments![k {x, y} h]);
        let [left, right] = [relation.left, relation.right]
            .map(|x| Expr::apply(Word::Mul, [multiplier.clone(), x]));
        Ok(Some(Self { factor, relation: Relation { left, right, ..relation }, proof }))
    }

    /// A positive constant, as a multiple of `0 < 1`.
    fn slack(terms: &mut Terms, factor: RBig) -> Self {
        let [left, right] = [0u8, 1].map(Expr::numeral);
        let proof = terms.cite("Linear.slack", &[], Arguments::new());
        Self { factor, relation: Relation { comparison: Comparison::Lt, left, right }, proof }
    }
}

/// The algebra steps of one certificate.
pub struct Algebra {
    linear: Linear,
    polynomials: Polynomials,
}

impl Algebra {
    pub fn new(terms: &mut Terms) -> Self {
        Self { linear: Linear::new(terms), polynomials: Polynomials::default() }
    }

    pub fn prove<'a>(
        &mut self,
        terms: &mut Terms,
        claim: &Expr,
        premises: impl Iterator<Item = Premise<'a>>,
    ) -> Result<Id, Fault> {
        let claim = Relation::of(claim)?;
        let mut summands = Vec::new();
        for premise in premises {
            summands.extend(Summand::of(terms, &premise)?);
        }
        let mut residue = Residue::linear(&claim, &summands)?;
        let linear = residue.is_constant() || !residue.hides_products;
        if !linear {
            residue = Residue::polynomial(&claim, &summands)?;
        }
        let slack = claim.comparison != Comparison::Eq && *residue.constant() > RBig::ZERO;
        if slack {
            summands.push(Summand::slack(terms, residue.constant().clone()));
        }
        if linear {
            let holds = residue.is_constant() && (slack || residue.constant().is_zero());
            self.linear.prove(terms, &claim, summands, holds)
        } else {
            self.polynomials.prove(terms, &claim, &summands, residue)
        }
    }

    /// Fills in the terms that depend on all the steps.
    pub fn finish(self, terms: &mut Terms) -> Result<(), Fault> {
        self.polynomials.finish(terms).and(self.linear.finish(terms))
    }
}
