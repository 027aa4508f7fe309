//! A system of homogeneous linear equations modulo a prime, kept in triangular form.
//!
//! To test whether an equation follows, it is evaluated at pseudo-random solutions of the system,
//! the *probes*. Elimination is needed only to add an equation, or to find which facts give one.

use smallvec::SmallVec;

use super::closure::DirectedFactId;
use super::field::Residue;

/// Whole coefficients, each with its variable.
pub type Row = SmallVec<[(i64, usize); 8]>;

/// A variable's value in terms of lower ones.
#[derive(Clone, Debug)]
struct Solved {
    value: SmallVec<[(Residue, usize); 4]>,
    /// `variable − value` is `scale` times the fact's equation, less multiples of earlier rows.
    fact: DirectedFactId,
    scale: Residue,
    less: SmallVec<[(Residue, usize); 4]>,
}

#[derive(Clone, Debug, Default)]
pub struct Table {
    /// How many variables are constants, which are never solved for.
    constants: usize,
    rows: Vec<Option<Solved>>,
    /// The variables that are solved for, oldest first.
    order: Vec<usize>,
    /// Each variable's value in two pseudo-random solutions of the equations. In the second, every
    /// constant is 0. An equation that follows holds in both, and one that does not has a
    /// negligible chance of doing so.
    probes: Vec<[Residue; 2]>,
    /// The lowest variable whose probes are out of date.
    stale: Option<usize>,
    scratch: Vec<Residue>,
}

impl Table {
    pub fn new(constants: usize) -> Table {
        Table { constants, ..Table::default() }
    }

    pub fn grow(&mut self, variables: usize) {
        let first = self.rows.len();
        self.probes.extend((first..variables).map(|variable| {
            let [one, other] = [1, 2].map(|salt| Residue::scattered(2 * variable as u64 + salt));
            [one, if variable < self.constants { Residue::ZERO } else { other }]
        }));
        self.rows.resize(variables, None);
        self.scratch.resize(variables, Residue::ZERO);
    }

    pub fn rank(&self) -> usize {
        self.order.len()
    }

    pub fn probes(&self, variable: usize) -> [Residue; 2] {
        self.probes[variable]
    }

    /// An equation's value in the two solutions, as of the last [`refresh`](Self::refresh).
    pub fn values(&self, row: impl Iterator<Item = (i64, usize)>) -> [Residue; 2] {
        row.fold([Residue::ZERO; 2], |sums, (coefficient, variable)| {
            [0, 1]
                .map(|probe| sums[probe] + Residue::of(coefficient) * self.probes[variable][probe])
        })
    }

    /// Whether an equation follows, as of the last [`refresh`](Self::refresh).
    pub fn gives(&self, row: impl Iterator<Item = (i64, usize)>) -> bool {
        let terms =
            row.map(|(coefficient, variable)| Residue::of(coefficient) * self.probes[variable][0]);
        terms.fold(Residue::ZERO, |sum, term| sum + term) == Residue::ZERO
    }

    pub fn refresh(&mut self) {
        for variable in self.stale.take().into_iter().flat_map(|first| first..self.rows.len()) {
            let Some(solved) = &self.rows[variable] else { continue };
            self.probes[variable] = [0, 1].map(|probe| {
                let terms = solved.value.iter().map(|&(c, lower)| c * self.probes[lower][probe]);
                terms.fold(Residue::ZERO, |sum, term| sum + term)
            });
        }
    }

    /// Adds an equation, and says whether it is new.
    pub fn add(&mut self, row: &Row, fact: DirectedFactId) -> bool {
        let mut scratch = std::mem::take(&mut self.scratch);
        let (less, rest) = self.reduce(row, &mut scratch);
        self.scratch = scratch;
        let Some((&(lead, variable), lower)) = rest.split_first() else { return false };
        if variable < self.constants {
            return false;
        }
        let scale = lead.inverse();
        let value = lower.iter().map(|&(c, lower)| (-(c * scale), lower)).collect();
        self.rows[variable] = Some(Solved { value, fact, scale, less });
        self.order.push(variable);
        self.stale = Some(self.stale.map_or(variable, |first| first.min(variable)));
        true
    }

    /// Reduces an equation by the rows. Gives the multiples of rows that were subtracted, and the
    /// remainder, highest variable first. The scratch space is all 0 before and after.
    fn reduce(&self, row: &Row, scratch: &mut [Residue]) -> (Terms, Terms) {
        for &(coefficient, variable) in row {
            scratch[variable] = scratch[variable] + Residue::of(coefficient);
        }
        let (mut multiples, mut rest) = (Terms::new(), Terms::new());
        for variable in (0..=row.iter().map(|term| term.1).max().unwrap_or(0)).rev() {
            let coefficient = std::mem::take(&mut scratch[variable]);
            match &self.rows[variable] {
                _ if coefficient == Residue::ZERO => {}
                None => rest.push((coefficient, variable)),
                Some(solved) => {
                    multiples.push((coefficient, variable));
                    for &(c, lower) in &solved.value {
                        scratch[lower] = scratch[lower] + c * coefficient;
                    }
                }
            }
        }
        (multiples, rest)
    }

    /// The multiples of facts whose sum is the equation. There is only one such sum.
    pub fn sum(&self, row: &Row) -> Option<Vec<(Residue, DirectedFactId)>> {
        let mut weights = vec![Residue::ZERO; self.rows.len()];
        let (multiples, rest) = self.reduce(row, &mut weights);
        multiples.into_iter().for_each(|(weight, variable)| weights[variable] = weight);
        let mut sum = Vec::new();
        for &variable in self.order.iter().rev() {
            let solved = self.rows[variable].as_ref()?;
            let weight = weights[variable] * solved.scale;
            if weight != Residue::ZERO {
                sum.push((weight, solved.fact));
                for &(c, earlier) in &solved.less {
                    weights[earlier] = weights[earlier] + -(c * weight);
                }
            }
        }
        rest.is_empty().then_some(sum)
    }
}

type Terms = SmallVec<[(Residue, usize); 4]>;

#[cfg(test)]
mod tests {
    use smallvec::smallvec;

    use super::*;

    #[test]
    fn a_consequence_is_one_sum_of_the_equations() {
        let mut table = Table::new(0);
        table.grow(4);
        assert!(table.add(&smallvec![(1, 3), (-2, 1)], DirectedFactId(0)));
        assert!(table.add(&smallvec![(1, 3), (-1, 2)], DirectedFactId(1)));
        assert!(table.add(&smallvec![(3, 1), (1, 0)], DirectedFactId(2)));
        assert!(!table.add(&smallvec![(1, 2), (-2, 1)], DirectedFactId(3)));
        table.refresh();
        let follows: Row = smallvec![(3, 2), (2, 0)];
        assert!(table.gives(follows.iter().copied()) && !table.gives([(1, 2), (1, 0)].into_iter()));
        let sum = table.sum(&follows).unwrap().into_iter().map(|(c, fact)| (c.small(), fact.0));
        assert_eq!(sum.collect::<Vec<_>>(), [(Some(2), 2), (Some(-3), 1), (Some(3), 0)]);
    }
}
