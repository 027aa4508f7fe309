//! Vectors whose components are exact, and may have unknowns in them.

use dashu_int::UBig;

use crate::algebra::{Monomial, Poly, Term, lcm};

#[derive(Clone, PartialEq)]
pub(super) struct Triple(pub [Poly; 3]);

impl Triple {
    /// The vector from this point to another.
    pub fn to(&self, other: &Triple) -> Triple {
        Triple(std::array::from_fn(|axis| &other.0[axis] - &self.0[axis]))
    }

    pub fn dot(&self, other: &Triple) -> Poly {
        self.0.iter().zip(&other.0).fold(Poly::default(), |sum, (a, b)| &sum + &(a * b))
    }

    pub fn cross(&self, other: &Triple) -> Triple {
        let (u, v) = (&self.0, &other.0);
        Triple([(1, 2), (2, 0), (0, 1)].map(|(i, j)| &(&u[i] * &v[j]) - &(&u[j] * &v[i])))
    }

    fn over(&self, divisor: &Poly) -> Option<Triple> {
        let [x, y, z] = self.0.each_ref().map(|part| part.exact_quotient(divisor));
        Some(Triple([x?, y?, z?]))
    }

    /// A multiple with no common factor and no fractions, as one writes a normal. The zero vector has
    /// none.
    pub fn in_lowest_terms(&self) -> Option<Triple> {
        let first = self.0.iter().find(|part| !part.is_zero())?;
        let lead = &first.terms()[0].monomial.atoms;
        let atoms = lead.iter().map(|&atom| Poly::from(Monomial::of([atom])));
        let factors = self.0.iter().filter(|part| part.degree() > 0).cloned().chain(atoms);
        let bare = factors.fold(self.clone(), |rest, factor| rest.over(&factor).unwrap_or(rest));
        let first = bare.0.iter().find(|part| !part.is_zero())?;
        let monic = bare.over(&Poly::from(Term::surd(
            first.terms()[0].coefficient.clone(),
            first.terms()[0].monomial.radical,
        )))?;
        let terms = monic.0.iter().flat_map(Poly::terms);
        let common =
            terms.fold(UBig::ONE, |common, term| lcm(&common, term.coefficient.denominator()));
        Some(Triple(monic.0.each_ref().map(|part| part * &Poly::constant(common.clone()))))
    }
}
