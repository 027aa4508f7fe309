//! Exact linear programming. The solvers on crates.io work in floating point, which cannot give
//! the kernel its multipliers.

use std::collections::BTreeSet;

use dashu_ratio::RBig;

use super::Poly;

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
    let monomials: BTreeSet<_> =
        polys.iter().chain([&target]).flat_map(|p| p.terms()).map(|t| &t.monomial).collect();
    // The unknowns are the weights and a scale for the target, which a last row keeps from 0.
    let scale = polys.len();
    let mut rows: Vec<Vec<RBig>> = Vec::new();
    for monomial in monomials {
        let entry = |p: &Poly| {
            p.terms().iter().find(|t| t.monomial == *monomial).map(|t| t.coefficient.clone())
        };
        let mut row: Vec<RBig> = polys.iter().map(|p| entry(p).unwrap_or_default()).collect();
        row.extend([-entry(target).unwrap_or_default(), RBig::ZERO]);
        rows.push(row);
    }
    let counted = |column: usize| match needed {
        _ if column > scale => true,
        Some(marks) => column < scale && marks[column],
        None => column == scale,
    };
    rows.push((0..scale + 2).map(|column| RBig::from(u8::from(counted(column)))).collect());
    let mut solution = feasible(rows, work)?;
    let scale = solution.pop().filter(|scale| !scale.is_zero())?;
    Some(solution.into_iter().map(|weight| weight / &scale).collect())
}

/// A solution with no negative entry, of equations whose last entries are their right sides, none
/// negative. This is the first phase of the simplex method, with Bland's rule.
fn feasible(mut rows: Vec<Vec<RBig>>, work: &mut u64) -> Option<Vec<RBig>> {
    let unknowns = rows.first()?.len() - 1;
    // Each row starts with a slack of its own in the basis, and the slacks' sum is to become 0.
    let mut basis: Vec<usize> = (unknowns..unknowns + rows.len()).collect();
    let mut slack: Vec<RBig> =
        (0..=unknowns).map(|c| rows.iter().fold(RBig::ZERO, |sum, row| sum + &row[c])).collect();
    for _ in 0..200 {
        if slack[unknowns].is_zero() {
            let value = |column| {
                basis.iter().position(|&b| b == column).map(|row| rows[row][unknowns].clone())
            };
            return Some((0..unknowns).map(|column| value(column).unwrap_or_default()).collect());
        }
        let entering = (0..unknowns).find(|&column| slack[column] > RBig::ZERO)?;
        let leaving = (0..rows.len())
            .filter(|&row| rows[row][entering] > RBig::ZERO)
            .min_by_key(|&row| (&rows[row][unknowns] / &rows[row][entering], basis[row]))?;
        let pivot: Vec<RBig> = rows[leaving].iter().map(|x| x / &rows[leaving][entering]).collect();
        for row in rows.iter_mut().chain([&mut slack]).filter(|row| !row[entering].is_zero()) {
            let factor = row[entering].clone();
            for (x, p) in row.iter_mut().zip(&pivot).filter(|(_, p)| !p.is_zero()) {
                *x -= &factor * p;
            }
            *work += unknowns as u64;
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
