//! Numbers that are not zero, and the equations from which they can be cancelled.

use super::Search;
use super::facts::{FactId, relate, zero};
use super::routine::Effort;
use super::signs::Sign;
use crate::algebra::{Poly, Trail};
use crate::language::{Expr, Word};

fn differs(x: &Expr) -> Expr {
    Expr::apply(Word::Not, [relate(Word::Eq, x, &zero())])
}

impl Search {
    /// The fact `x ≠ 0`.
    pub(super) fn nonzero(&mut self, x: &Expr) -> Option<FactId> {
        let (rest, trail) = self.terms.read(x).and_then(|poly| self.reduce(&poly))?;
        for (y, fact) in self.state.nonzero.clone() {
            let Some((known, taken)) = self.terms.read(&y).and_then(|poly| self.reduce(&poly))
            else {
                continue;
            };
            let Some(other) = rest.exact_quotient(&known).filter(|_| known.degree() > 0) else {
                continue;
            };
            let c = self.terms.write(&other);
            let Some(cofactor) = self.nested(|search| search.nonzero(&c)) else { continue };
            let multiple = relate(Word::Mul, &c, &y);
            let product =
                self.lemma("Arith.mul_ne", &[&c, &y], &[cofactor, fact], differs(&multiple));
            let mut trail = trail;
            trail.subtract(taken.times(&other));
            let equal = self.by_algebra(relate(Word::Eq, &multiple, x), trail);
            return Some(self.lemma(
                "Arith.ne_of_eq",
                &[&multiple, x],
                &[equal, product],
                differs(x),
            ));
        }
        let (name, sign) = match self.positive(x, Sign::Positive, Effort::Full) {
            Some(sign) => ("Arith.ne_of_pos", sign),
            None => ("Arith.ne_of_neg", self.compare(x, &zero(), Sign::Positive, Effort::Full)?),
        };
        Some(self.lemma(name, &[x], &[sign], differs(x)))
    }

    /// The trail of a polynomial that is 0 once it is multiplied by a number that is not. So two
    /// different roots of one quadratic have Vieta's sum, and a factor of a quartic is 0.
    pub(super) fn by_cancelling(&mut self, poly: &Poly) -> Option<Trail> {
        let (rest, mut whole) = self.reduce(poly)?;
        if !rest.atoms().any(|atom| self.state.table.is_in_unsolved(atom))
            || !self.terms.poly_fits(Word::Eq, poly)
        {
            return None;
        }
        let rest = &rest;
        let stated = self.state.nonzero.clone();
        let mut factors: Vec<Poly> =
            stated.iter().filter_map(|(x, _)| self.terms.read(x)).collect();
        let strict =
            self.state.inequalities.iter().filter(|inequality| inequality.sign == Sign::Positive);
        factors.extend(strict.map(|inequality| inequality.gap.clone()).take(6));
        factors.extend(
            self.state.table.unsolved().filter_map(|equation| equation.exact_quotient(rest)),
        );
        let cancelled = factors.into_iter().find_map(|factor| {
            let (left, trail) = self.reduce(&(&factor * rest))?;
            left.is_zero().then(|| self.cancel(&factor, rest, &trail))?
        })?;
        whole.add(&Poly::constant(1), &cancelled);
        Some(whole)
    }
}
