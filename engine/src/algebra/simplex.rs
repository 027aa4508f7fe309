//! Linear programming. Floating point finds which polynomials matter, and the same method in exact
//! arithmetic then finds their weights, which the solvers on crates.io cannot give.

use std::collections::BTreeSet;
use std::ops::{AddAssign, Div, Mul, Neg};

use dashu_ratio::RBig;

use super::Poly;

trait Number:
    Clone
    + Default
    + PartialOrd
    + AddAssign
    + Neg<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
{
    /// The work of one operation.
    const COST: u64;
    fn of(x: &RBig) -> Self;
    fn is_nil(&self) -> bool;
    fn subtract(&mut self, x: Self);

    fn is_plus(&self) -> bool {
        !self.is_nil() && *self > Self::default()
    }
}

impl Number for f64 {
    const COST: u64 = 1;

    fn of(x: &RBig) -> f64 {
        x.to_f64_fast()
    }

    fn is_nil(&self) -> bool {
        self.abs() < 1e-11
    }

    /// What is left of two large numbers that should cancel is only their rounding.
    fn subtract(&mut self, x: f64) {
        *self = if (*self - x).abs() < 1e-9 * x.abs() { 0.0 } else { *self - x };
    }
}

impl Number for RBig {
    const COST: u64 = 32;

    fn of(x: &RBig) -> RBig {
        x.clone()
    }

    fn is_nil(&self) -> bool {
        self.is_zero()
    }

    fn subtract(&mut self, x: RBig) {
        *self -= x;
    }
}

/// Weights, none negative, with which the polynomials add up to `target`. Where `needed` is given,
/// one of the polynomials that it marks has a positive weight.
///
/// `work` counts the arithmetic done.
pub fn nonnegative_combination(
    polys: &[&Poly],
    target: &Poly,
    needed: Option<&[bool]>,
    work: &mut u64,
) -> Option<Vec<RBig>> {
    // Bounds on radicals are closer than floating point can follow.
    let delicate = target.terms().iter().any(|term| term.monomial.radical != super::Radical::ONE);
    if delicate {
        return weights(polys, target, needed, work);
    }
    let rough = weights::<f64>(polys, target, needed, work)?;
    let support: Vec<usize> = (0..polys.len()).filter(|&place| rough[place].is_plus()).collect();
    let few: Vec<&Poly> = support.iter().map(|&place| polys[place]).collect();
    let marks: Option<Vec<bool>> =
        needed.map(|marks| support.iter().map(|&place| marks[place]).collect());
    let Some(exact) = weights(&few, target, marks.as_deref(), work) else {
        return weights(polys, target, needed, work);
    };
    let mut all = vec![RBig::ZERO; polys.len()];
    support.into_iter().zip(exact).for_each(|(place, weight)| all[place] = weight);
    Some(all)
}

fn weights<N: Number>(
    polys: &[&Poly],
    target: &Poly,
    needed: Option<&[bool]>,
    work: &mut u64,
) -> Option<Vec<N>> {
    let columns = || polys.iter().chain([&target]).enumerate();
    let monomials: BTreeSet<_> =
        columns().flat_map(|(_, poly)| poly.terms()).map(|term| &term.monomial).collect();
    let monomials = Vec::from_iter(monomials);
    // The unknowns are the weights and a scale for the target, which a last row keeps from 0.
    let scale = polys.len();
    let mut rows = vec![vec![N::default(); scale + 2]; monomials.len()];
    for (column, poly) in columns() {
        for term in poly.terms() {
            let entry = N::of(&term.coefficient);
            rows[monomials.binary_search(&&term.monomial).ok()?][column] =
                if column == scale { -entry } else { entry };
        }
    }
    let counted = |column: usize| match needed {
        _ if column > scale => true,
        Some(marks) => column < scale && marks[column],
        None => column == scale,
    };
    rows.push((0..scale + 2).map(|column| N::of(&RBig::from(u8::from(counted(column))))).collect());
    let mut solution = feasible(rows, work)?;
    let scale = solution.pop()?;
    if target.is_zero() {
        return Some(solution);
    }
    let scale = Some(scale).filter(N::is_plus)?;
    Some(solution.into_iter().map(|weight| weight / scale.clone()).collect())
}

/// A solution with no negative entry, of equations whose last entries are their right sides, none
/// negative. This is the first phase of the simplex method, with Bland's rule.
fn feasible<N: Number>(mut rows: Vec<Vec<N>>, work: &mut u64) -> Option<Vec<N>> {
    let unknowns = rows.first()?.len() - 1;
    // Each row starts with a slack of its own in the basis, and the slacks' sum is to become 0.
    let mut basis: Vec<usize> = (unknowns..unknowns + rows.len()).collect();
    let mut slack = vec![N::default(); unknowns + 1];
    for (sum, x) in rows.iter().flat_map(|row| row.iter().enumerate()).filter(|(_, x)| !x.is_nil())
    {
        slack[sum] += x.clone();
    }
    for _ in 0..200 {
        if slack[unknowns].is_nil() {
            let value = |column| {
                basis.iter().position(|&b| b == column).map(|row| rows[row][unknowns].clone())
            };
            return Some((0..unknowns).map(|column| value(column).unwrap_or_default()).collect());
        }
        let entering = (0..unknowns).find(|&column| slack[column].is_plus())?;
        let ratios = (0..rows.len()).filter(|&row| rows[row][entering].is_plus());
        let ratios = ratios.map(|row| {
            (rows[row][unknowns].clone() / rows[row][entering].clone(), basis[row], row)
        });
        let (.., leaving) =
            ratios.reduce(|least, other| if other < least { other } else { least })?;
        let divisor = &rows[leaving][entering];
        let pivot: Vec<N> = rows[leaving]
            .iter()
            .map(|x| if x.is_nil() { N::default() } else { x.clone() / divisor.clone() })
            .collect();
        for row in rows.iter_mut().chain([&mut slack]).filter(|row| !row[entering].is_nil()) {
            let factor = row[entering].clone();
            for (x, p) in row.iter_mut().zip(&pivot).filter(|(_, p)| !p.is_nil()) {
                x.subtract(factor.clone() * p.clone());
            }
            *work += 1 + N::COST * unknowns as u64 / 16;
        }
        rows[leaving] = pivot;
        basis[leaving] = entering;
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_are_found_only_where_they_exist() {
        let [x, y] = [1, 2].map(Poly::atom);
        let gap = &y - &x;
        let combine =
            |target: &Poly, needed| nonnegative_combination(&[&x, &gap], target, needed, &mut 0);
        assert_eq!(combine(&(&x + &y), None), Some(vec![RBig::from(2), RBig::ONE]));
        assert_eq!(combine(&(&x - &y), None), None);
        assert_eq!(combine(&x, Some(&[true, false])), Some(vec![RBig::ONE, RBig::ZERO]));
        assert_eq!(combine(&x, Some(&[false, true])), None);
    }
}
