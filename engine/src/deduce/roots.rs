//! Quadratic equations whose right root is told by inequalities that come later, or by the roots
//! of other equations: if `x < y` solve one quadratic, `x` is its smaller root.

use super::Search;
use super::facts::{relate, zero};
use super::routine::Effort;
use super::signs::Sign;
use crate::algebra::{Poly, Trail};
use crate::language::Word;

/// The most quadratics that are kept at once.
const MOST: usize = 8;

#[derive(Clone, Debug)]
pub struct Quadratic {
    /// Its linear factors, which differ by a constant. The first is 0 in the figure.
    factors: [Poly; 2],
    /// The trail of their product.
    trail: Trail,
    /// Whether the unknown is known to lie between the roots.
    bounded: bool,
}

impl Search {
    pub(super) fn keep_quadratic(&mut self, factors: [Poly; 2], trail: Trail) {
        let known = &mut self.state.quadratics;
        if (&factors[1] - &factors[0]).degree() == 0
            && known.len() < MOST
            && known.iter().all(|quadratic| quadratic.factors != factors)
        {
            known.push(Quadratic { factors, trail, bounded: false });
        }
    }

    /// Solves the quadratics of which one root can now be ruled out.
    pub(super) fn choose_roots(&mut self) {
        if self.state.inequalities.is_empty() {
            return;
        }
        let mut quadratics = std::mem::take(&mut self.state.quadratics);
        for quadratic in quadratics.iter_mut().filter(|quadratic| !quadratic.bounded) {
            quadratic.bounded = true;
            self.bound_between_roots(quadratic);
        }
        for quadratic in quadratics {
            let [root, other] = &quadratic.factors;
            match self.cancel(other, root, &quadratic.trail) {
                Some(trail) => self.add_equation(root.clone(), trail),
                None => self.state.quadratics.push(quadratic),
            }
        }
    }

    fn bound_between_roots(&mut self, Quadratic { factors, trail, .. }: &Quadratic) -> Option<()> {
        let [mut x, mut y] = [&factors[0], &factors[1]].map(|factor| self.terms.write(factor));
        let mut gap = &factors[1] - &factors[0];
        if gap.value(&|_| 1.0).0 < 0.0 {
            (x, y, gap) = (y, x, -gap);
        }
        let order = self.is_signed(&gap, Sign::NonNegative, Effort::Quick)?;
        let order = self.by_algebra(relate(Word::Le, &x, &y), order);
        let product = relate(Word::Eq, &relate(Word::Mul, &x, &y), &zero());
        let product = self.by_algebra(product, trail.negated());
        let claim =
            relate(Word::And, &relate(Word::Le, &x, &zero()), &relate(Word::Le, &zero(), &y));
        let fact = self.lemma("Cases.factor_signs", &[&x, &y], &[product, order], claim.clone());
        self.assert(&claim, fact);
        Some(())
    }
}
