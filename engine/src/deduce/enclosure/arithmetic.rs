//! Enclosures of sums, products, inverses and square roots.

use dashu_int::UBig;
use dashu_int::ops::{Abs, SquareRoot};
use dashu_ratio::RBig;

use super::{Encloser, Enclosure, within};
use crate::algebra::{Poly, Trail, fraction};
use crate::deduce::facts::{FactId, relate, zero};
use crate::language::{Expr, Word};

impl Enclosure {
    pub(super) fn ends(&self) -> [Expr; 2] {
        [fraction(&self.low), fraction(&self.high)]
    }
}

impl Encloser<'_> {
    /// Encloses a constant plus multiples of enclosed numbers, plus the sum of a trail of equations.
    pub(super) fn linear(
        &mut self,
        number: &Expr,
        constant: RBig,
        parts: &[(RBig, Enclosure)],
        trail: Trail,
    ) -> Enclosure {
        if let [(_, only)] = parts
            && only.number == *number
        {
            return only.clone();
        }
        let (mut ends, mut trails) =
            ([constant.clone(), constant], [trail.clone(), trail.negated()]);
        for (weight, part) in parts {
            let (sides, values) = (self.sides(part), [&part.low, &part.high]);
            for end in 0..2 {
                let from = end ^ usize::from(*weight < RBig::ZERO);
                ends[end] += weight * values[from];
                trails[end].add(&Poly::constant(weight.clone().abs()), &sides[from].trail());
            }
        }
        let [low, high] = ends;
        let ends = if low == high { [low, high] } else { self.outwards(low, high) };
        let fact = self.between(number, &ends, trails);
        let [low, high] = ends;
        Enclosure { number: number.clone(), low, high, fact }
    }

    /// The fact that a number is between two ends, from the trail of each inequality.
    fn between(&mut self, number: &Expr, ends: &[RBig; 2], [below, above]: [Trail; 2]) -> FactId {
        let [p, q] = within(&ends[0], number, &ends[1]);
        let sides =
            [(&p, below), (&q, above)].map(|(side, t)| self.search.by_algebra(side.clone(), t));
        self.search.lemma("Logic.and_intro", &[&p, &q], &sides, relate(Word::And, &p, &q))
    }

    pub(super) fn product(&mut self, x: &Enclosure, y: &Enclosure) -> Enclosure {
        let mut corners = [&x.low * &y.low, &x.high * &y.low, &x.low * &y.high, &x.high * &y.high];
        corners.sort();
        let [low, .., high] = corners;
        let ends = self.outwards(low, high);
        let ([a, b], [c, d]) = (x.ends(), y.ends());
        let corners =
            [(&a, &c), (&b, &c), (&a, &d), (&b, &d)].map(|(p, q)| relate(Word::Mul, p, q));
        let mut premises = vec![x.fact, y.fact];
        let name = if x.low >= RBig::ZERO && y.low >= RBig::ZERO {
            premises.extend([
                self.not_negative(&x.low),
                self.not_negative(&y.low),
                self.evident(Word::Le, &fraction(&ends[0]), &corners[0]),
                self.evident(Word::Le, &corners[3], &fraction(&ends[1])),
            ]);
            "Enclosure.mul_positive"
        } else {
            premises.extend(corners.map(|corner| self.between(&corner, &ends, Default::default())));
            "Enclosure.mul"
        };
        let number = relate(Word::Mul, &x.number, &y.number);
        self.conclude(name, &[&x.number, &y.number, &a, &b, &c, &d], &premises, number, ends)
    }

    pub(super) fn inverse(&mut self, x: &Enclosure) -> Option<Enclosure> {
        let (one, [a, b]) = (Expr::numeral(1u8), x.ends());
        let number = relate(Word::Div, &one, &x.number);
        if x.high < RBig::ZERO {
            let negated = Expr::apply(Word::Neg, [x.number.clone()]);
            let equal = Expr::apply(Word::Neg, [relate(Word::Div, &one, &negated)]);
            return self.by_equation("Enclosure.inverse_neg", &[&x.number], &[], &number, &equal);
        }
        if x.low <= RBig::ZERO {
            return None;
        }
        let ends = self.outwards(RBig::ONE / &x.high, RBig::ONE / &x.low);
        let premises = [
            x.fact,
            self.evident(Word::Lt, &zero(), &a),
            self.not_negative(&ends[0]),
            self.not_negative(&ends[1]),
            self.evident(Word::Le, &relate(Word::Mul, &fraction(&ends[0]), &b), &one),
            self.evident(Word::Le, &one, &relate(Word::Mul, &fraction(&ends[1]), &a)),
        ];
        Some(self.conclude("Enclosure.inverse", &[&x.number, &a, &b], &premises, number, ends))
    }

    pub(super) fn root(&mut self, x: &Enclosure) -> Option<Enclosure> {
        let grain = self.grain();
        let below =
            |x: &RBig| Some(UBig::try_from((x * RBig::from(grain.sqr())).floor()).ok()?.sqrt());
        let ends = [below(&x.low)?, below(&x.high)? + UBig::ONE];
        let ends = ends.map(|end| RBig::from_parts(end.into(), grain.clone()));
        let [low, high] =
            [&ends[0], &ends[1]].map(fraction).map(|end| relate(Word::Mul, &end, &end));
        let [a, b] = x.ends();
        let premises = [
            x.fact,
            self.not_negative(&ends[1]),
            self.evident(Word::Le, &low, &a),
            self.evident(Word::Le, &b, &high),
        ];
        let number = Expr::apply(Word::Sqrt, [x.number.clone()]);
        Some(self.conclude("Enclosure.root", &[&x.number, &a, &b], &premises, number, ends))
    }
}
