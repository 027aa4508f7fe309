//! Finds a polynomial with simple coefficients that is 0 in every one of some figures.

use super::value;
use crate::algebra::{Atom, Monomial, PI, Poly};
use crate::figure::Figure;
use crate::language::Expr;
use crate::solve::numbers::{closest, written_in};

/// A column that is nearer than this to the span of others depends on them.
const DEPENDENT: f64 = 1e-9;

/// Some numbers, as the atoms of polynomials, and their values in each of some figures.
pub struct Fitter<'a> {
    figures: &'a [Figure],
    numbers: Vec<(Expr, Vec<f64>)>,
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(x, y)| x * y).sum()
}

/// The products of some atoms up to a degree, the simplest first.
pub fn monomials(atoms: &[Atom], degree: usize) -> Vec<Monomial> {
    let mut all = vec![Monomial::default()];
    for _ in 0..degree {
        let longer = all.iter().flat_map(|m| atoms.iter().map(|&atom| times(m, &[atom])));
        all.extend(Vec::from_iter(longer));
        all.sort();
        all.dedup();
    }
    all
}

pub fn times(monomial: &Monomial, atoms: &[Atom]) -> Monomial {
    Monomial::of(monomial.atoms.iter().chain(atoms).copied())
}

impl<'a> Fitter<'a> {
    pub fn new(figures: &'a [Figure]) -> Self {
        Fitter { figures, numbers: Vec::new() }
    }

    pub fn atom(&mut self, number: &Expr) -> Atom {
        let place =
            self.numbers.iter().position(|(known, _)| known == number).unwrap_or_else(|| {
                self.numbers.push((
                    number.clone(),
                    self.figures.iter().map(|f| value(number, f)).collect(),
                ));
                self.numbers.len() - 1
            });
        PI + 1 + place as Atom
    }

    fn number(&self, atom: Atom) -> &(Expr, Vec<f64>) {
        &self.numbers[(atom - PI - 1) as usize]
    }

    pub fn write(&self, poly: &Poly) -> Expr {
        written_in(poly, &|atom| self.number(atom).0.clone())
    }

    /// The value of a polynomial in one of the figures, and the sum of the sizes of its terms.
    pub fn value(&self, poly: &Poly, figure: usize) -> (f64, f64) {
        poly.value(&|atom| {
            if atom == PI { std::f64::consts::PI } else { self.number(atom).1[figure] }
        })
    }

    /// The first of the `wanted` monomials that depends on those before it and on the `others`, less
    /// the sum that it equals.
    pub fn relation(&self, others: &[Monomial], wanted: &[Monomial]) -> Option<Poly> {
        let all = Vec::from_iter(others.iter().chain(wanted));
        (self.figures.len() >= all.len() + 4).then_some(())?;
        let entry = |m: &Monomial, row: usize| -> f64 {
            m.atoms.iter().map(|&atom| self.number(atom).1[row]).product()
        };
        // A figure with large values must not outweigh the rest.
        let largest = |row| all.iter().fold(1.0, |most, m| entry(m, row).abs().max(most));
        let weights = Vec::from_iter((0..self.figures.len()).map(largest));
        // Orthonormal columns, each with the multiples of the monomials that it is.
        let mut basis: Vec<[Vec<f64>; 2]> = Vec::new();
        for (place, monomial) in all.iter().enumerate() {
            let column =
                weights.iter().enumerate().map(|(row, weight)| entry(monomial, row) / weight);
            let mut own = [Vec::from_iter(column), vec![0.0; all.len()]];
            own[1][place] = 1.0;
            let length = dot(&own[0], &own[0]).sqrt();
            for known in basis.iter().chain(&basis) {
                let along = dot(&own[0], &known[0]);
                own.iter_mut()
                    .flatten()
                    .zip(known.iter().flatten())
                    .for_each(|(x, y)| *x -= along * y);
            }
            let rest = Some(dot(&own[0], &own[0]).sqrt()).filter(|rest| rest.is_finite())?;
            if rest > DEPENDENT * length && length > DEPENDENT {
                own.iter_mut().flatten().for_each(|x| *x /= rest);
                basis.push(own);
            } else if place >= others.len() {
                return self.exactly(&all, &own[1]);
            }
        }
        None
    }

    fn exactly(&self, monomials: &[&Monomial], coefficients: &[f64]) -> Option<Poly> {
        let mut sum = Poly::default();
        for (&monomial, &coefficient) in monomials.iter().zip(coefficients) {
            sum = &sum + &(&closest(coefficient, 1e-6)? * &monomial.clone().into());
        }
        let vanishes = |(value, size): (f64, f64)| value.abs() <= 1e-8 * size.max(1.0);
        (0..self.figures.len()).all(|figure| vanishes(self.value(&sum, figure))).then_some(sum)
    }

    /// An equation that is linear in an atom, or else in the given powers of it, and whose coefficients
    /// are polynomials in some others, of as low a degree as will do. The `extra` atoms may each
    /// multiply its constant part once.
    pub fn equation(
        &self,
        atom: Atom,
        powers: &[usize],
        (others, extra): (&[Atom], &[Atom]),
        most_degree: usize,
    ) -> Option<Poly> {
        (0..=most_degree).find_map(|degree| {
            let base = monomials(others, degree);
            let by = |atoms: Vec<Atom>| base.iter().map(move |monomial| times(monomial, &atoms));
            let known = base.iter().cloned().chain(extra.iter().flat_map(|&atom| by(vec![atom])));
            let wanted = powers.iter().flat_map(|&power| by(vec![atom; power]));
            self.relation(&Vec::from_iter(known), &Vec::from_iter(wanted))
        })
    }
}
