//! Polynomials seen as polynomials in one atom, whose coefficients have the others.

use super::{Atom, Monomial, PI, Poly, Term};

/// The result of pseudo-division: `initial ^ power × dividend = quotient × divisor + remainder`,
/// where `initial` is the divisor's, and the remainder has a lower degree than the divisor.
pub struct Division {
    pub power: usize,
    pub quotient: Poly,
    pub remainder: Poly,
}

impl Term {
    fn degree_in(&self, x: Atom) -> usize {
        self.monomial.atoms.iter().filter(|&&atom| atom == x).count()
    }
}

impl Poly {
    /// Its atoms other than π, each once and in order.
    pub fn unknowns(&self) -> Vec<Atom> {
        let mut atoms = Vec::from_iter(self.atoms().filter(|&atom| atom != PI));
        atoms.sort_unstable();
        atoms.dedup();
        atoms
    }

    pub fn degree_in(&self, x: Atom) -> usize {
        self.terms().iter().map(|term| term.degree_in(x)).max().unwrap_or(0)
    }

    /// The coefficient of the highest power of `x`.
    pub fn initial(&self, x: Atom) -> Poly {
        self.divide(&vec![x; self.degree_in(x)]).0
    }

    /// Divides by a polynomial that has `x`, without fractions. `work` counts the terms multiplied.
    pub fn pseudo_divide(&self, divisor: &Poly, x: Atom, work: &mut u64) -> Option<Division> {
        let (degree, initial) = (divisor.degree_in(x), divisor.initial(x));
        let inverse = initial.inverse();
        let (mut power, mut quotient, mut remainder) = (0, Poly::default(), self.clone());
        while let Some(excess) = remainder.degree_in(x).checked_sub(degree) {
            let lead = remainder.initial(x);
            let exact = match &inverse {
                Some(inverse) => Some(&lead * inverse),
                None => lead.exact_quotient(&initial),
            };
            let factor = exact.unwrap_or_else(|| {
                *work += (initial.terms().len() * remainder.terms().len()) as u64;
                (power, quotient) = (power + 1, &quotient * &initial);
                remainder = &remainder * &initial;
                lead
            });
            let part = &factor * &Monomial::of(vec![x; excess]).into();
            *work += (part.terms().len() * divisor.terms().len() + remainder.terms().len()) as u64;
            (quotient, remainder) = (&quotient + &part, &remainder - &(&part * divisor));
            if remainder.is_unwieldy() || quotient.is_unwieldy() {
                return None;
            }
        }
        Some(Division { power, quotient, remainder })
    }

    /// The derivative in `x`, where the atoms have these values.
    pub fn slope(&self, x: Atom, value: &impl Fn(Atom) -> f64) -> f64 {
        let slope = |term: &Term| Some(term.degree_in(x) as f64 * term.without(&[x])?.value(value));
        self.terms().iter().filter_map(slope).sum()
    }

    /// For a polynomial in one unknown, of a degree above 2, the factor that it has twice, if any.
    pub fn repeated_factor(&self, work: &mut u64) -> Option<Poly> {
        let [x] = self.unknowns()[..] else { return None };
        let derived =
            |term: &Term| Some(&Term::constant(term.degree_in(x).into()) * &term.without(&[x])?);
        let (mut high, mut low) =
            (self.clone(), Poly::from_iter(self.terms().iter().filter_map(derived)));
        (self.degree_in(x) > 2).then_some(())?;
        while !low.is_zero() {
            (low.degree_in(x) > 0).then_some(())?;
            (high, low) = (low.clone(), high.pseudo_divide(&low, x, work)?.remainder);
        }
        Some(&high * &high.initial(x).inverse()?)
    }

    /// Brackets whose squares make up its terms of highest degree, as `x² − y` does for
    /// `x⁴ − 2x²y + y² + 1`. For a quadratic they complete its squares.
    pub fn squares_within(&self) -> Vec<Poly> {
        if self.degree() <= 2 {
            return self.completed_squares();
        }
        let (mut rest, mut brackets) = (self.clone(), Vec::new());
        while let Some((square, bracket)) = rest.leading_square().filter(|_| brackets.len() < 4) {
            rest = &rest - &square;
            brackets.push(bracket);
        }
        brackets.extend(rest.completed_squares());
        brackets
    }

    /// A multiple of a square that has this polynomial's greatest terms, and its bracket.
    fn leading_square(&self) -> Option<(Poly, Poly)> {
        let atoms = &self.terms().first()?.monomial.atoms;
        if atoms.len() < 4 || !atoms.chunks(2).all(|pair| pair.len() == 2 && pair[0] == pair[1]) {
            return None;
        }
        let (half, scale) =
            (Monomial::of(atoms.iter().step_by(2).copied()), self.coefficient(atoms));
        let halving = (&scale + &scale).inverse()?;
        let mut bracket = Poly::from(half.clone());
        for _ in 0..self.terms().len() {
            let rest = self - &(&scale * &(&bracket * &bracket));
            let Some(next) = rest.terms().first().and_then(|term| term.without(&half.atoms)) else {
                break;
            };
            bracket = &bracket + &(&Poly::from(next) * &halving);
        }
        Some((&scale * &(&bracket * &bracket), bracket)).filter(|(square, _)| !square.is_unwieldy())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pseudo_division_adds_up() {
        let [x, y, z] = [3, 2, 1].map(Poly::atom);
        let dividend = &(&(&x * &x) * &(&x + &z)) - &y;
        for divisor in [&(&y * &x) - &z, &(&x * &x) + &y, &(&(&y + &z) * &(&x * &x)) - &x] {
            let Division { power, quotient, remainder } =
                dividend.pseudo_divide(&divisor, 3, &mut 0).unwrap();
            let scaled = (0..power).fold(dividend.clone(), |poly, _| &poly * &divisor.initial(3));
            assert_eq!(scaled, &(&quotient * &divisor) + &remainder);
            assert!(remainder.degree_in(3) < divisor.degree_in(3));
        }
    }

    #[test]
    fn the_square_within_a_quartic_is_found() {
        let [x, y] = [2, 1].map(Poly::atom);
        let bracket = &(&x * &x) - &(&Poly::constant(3) * &y);
        let quartic = &(&Poly::constant(2) * &(&bracket * &bracket)) + &Poly::constant(1);
        assert_eq!(quartic.squares_within(), [bracket]);
    }
}
