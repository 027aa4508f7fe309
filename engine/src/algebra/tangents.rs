//! Which equations another follows from, judged by their derivatives at one solution.
//!
//! If a polynomial is 0 wherever some others are, then at a smooth solution its gradient is a sum of
//! multiples of theirs. That is quick to test, and the multiples say which equations matter.

use super::{Atom, Poly};

/// What is left of a gradient of length 1 counts as nothing below this. Figures are solved to about
/// ten digits, and elimination loses a few.
const NOTHING: f64 = 1e-6;

/// The derivatives of an equation's gap, and the size of the terms that it is made of.
pub struct Gradient {
    pub entries: Vec<f64>,
    pub size: f64,
}

impl Gradient {
    fn of(poly: &Poly, atoms: &[Atom], value: &impl Fn(Atom) -> f64) -> Gradient {
        // Scaling by the atoms' sizes makes an area and an angle comparable.
        let slope = |&atom: &Atom| poly.slope(atom, value) * value(atom).abs().max(0.1);
        Gradient { entries: atoms.iter().map(slope).collect(), size: poly.value(value).1 }
    }
}

/// A gradient, then the multiple of each equation's that it is made of.
#[derive(Clone)]
struct Row(Vec<f64>);

impl Row {
    /// A gradient at length 1, unless it is nothing.
    fn of(Gradient { entries, size }: &Gradient, others: usize) -> Option<Row> {
        let length = entries.iter().map(|x| x * x).sum::<f64>().sqrt();
        (length > NOTHING * size).then_some(())?;
        Some(Row(entries.iter().map(|x| x / length).chain(vec![0.0; others]).collect()))
    }

    fn clear(&mut self, place: usize, by: &Row) {
        let factor = self.0[place] / by.0[place];
        self.0.iter_mut().zip(&by.0).for_each(|(x, y)| *x -= factor * y);
    }

    /// The place of the gradient's largest entry, unless that is nothing.
    fn largest(&self, atoms: usize) -> Option<usize> {
        let place = (0..atoms).max_by(|&a, &b| self.0[a].abs().total_cmp(&self.0[b].abs()));
        place.filter(|&place| self.0[place].abs() > NOTHING)
    }
}

fn unknowns(goal: &Poly, equations: &[&Poly]) -> Vec<Atom> {
    let mut atoms = Vec::from_iter(equations.iter().chain([&goal]).flat_map(|p| p.unknowns()));
    atoms.sort_unstable();
    atoms.dedup();
    atoms
}

/// The places of as few equations as give the goal's gradient, if at most `most` do. Where the facts fix
/// every unknown, any large set does, and only a small one shows what a line really rests on.
///
/// `work` is what it may still spend, in entries of gradients.
pub fn fewest_spanning(
    goal: &Poly,
    equations: &[&Poly],
    value: &impl Fn(Atom) -> f64,
    most: usize,
    work: &mut u64,
) -> Option<Vec<usize>> {
    let atoms = unknowns(goal, equations);
    let row = |poly| Row::of(&Gradient::of(poly, &atoms, value), 0);
    let rows = equations.iter().enumerate().filter_map(|(place, poly)| Some((place, row(poly)?)));
    let (goal, rows) = (row(goal)?, Vec::from_iter(rows));
    (1..=most).find_map(|count| cancel(&goal, &rows, count, work))
}

/// Some row must cancel each entry that is left. This tries those for the entry that has fewest.
fn cancel(left: &Row, rows: &[(usize, Row)], most: usize, work: &mut u64) -> Option<Vec<usize>> {
    let has = |row: &Row, column: usize| row.0[column].abs() > NOTHING;
    let columns = (0..left.0.len()).filter(|&column| has(left, column));
    let rivals = |&column: &usize| rows.iter().filter(|(_, row)| has(row, column)).count();
    let Some(column) = columns.min_by_key(rivals) else { return Some(Vec::new()) };
    let mut rest = rows.to_vec();
    while let Some(next) = rest.iter().position(|(_, row)| has(row, column)).filter(|_| most > 0) {
        let (place, by) = rest.remove(next);
        let cleared = |mut row: Row| {
            row.clear(column, &by);
            row
        };
        let others = rest.iter().filter(|_| most > 1).map(|(at, row)| (*at, cleared(row.clone())));
        let others = Vec::from_iter(others);
        *work = work.checked_sub(((others.len() + 1) * left.0.len()) as u64)?;
        if let Some(mut places) = cancel(&cleared(left.clone()), &others, most - 1, work) {
            places.push(place);
            return Some(places);
        }
    }
    None
}

/// The places of equations whose gradients give the goal's. Earlier ones are preferred.
pub fn spanning(
    goal: &Poly,
    equations: &[&Poly],
    value: &impl Fn(Atom) -> f64,
) -> Option<Vec<usize>> {
    let atoms = unknowns(goal, equations);
    let gradient = |poly: &&Poly| Gradient::of(poly, &atoms, value);
    let equations = Vec::from_iter(equations.iter().map(gradient));
    spanning_all(&[gradient(&goal)], &Vec::from_iter(&equations))
        .filter(|places| !places.is_empty())
}

/// The same for several goals at once. One whose gradient is nothing needs no equation.
pub fn spanning_all(goals: &[Gradient], equations: &[&Gradient]) -> Option<Vec<usize>> {
    let (atoms, count) = (goals.first()?.entries.len(), equations.len());
    let mut left = Vec::from_iter(goals.iter().filter_map(|goal| Row::of(goal, count)));
    let mut basis: Vec<(usize, Row)> = Vec::new();
    let mut equations = equations.iter().enumerate();
    while left.iter().any(|goal| goal.largest(atoms).is_some()) {
        let (place, equation) = equations.next()?;
        let Some(mut row) = Row::of(equation, count) else { continue };
        row.0[atoms + place] = 1.0;
        basis.iter().for_each(|(pivot, earlier)| row.clear(*pivot, earlier));
        let Some(pivot) = row.largest(atoms) else { continue };
        left.iter_mut().for_each(|goal| goal.clear(pivot, &row));
        basis.push((pivot, row));
    }
    let is_used = |place: &usize| left.iter().any(|goal| goal.0[atoms + place].abs() > NOTHING);
    Some((0..count).filter(is_used).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_equations_that_matter_are_chosen() {
        let [x, y, z, w] = [1, 2, 3, 4].map(Poly::atom);
        let value = |atom| [0.0, 3.0, 2.0, 1.0, 5.0][atom as usize];
        let is = |poly: Poly, number: u8| &poly - &Poly::constant(number);
        let equations = [is(&x * &y, 6), is(&w * &w, 25), is(&x * &z, 3)];
        let equations = Vec::from_iter(&equations);
        assert_eq!(spanning(&(&y - &(&z + &z)), &equations, &value), Some(vec![0, 2]));
        assert_eq!(spanning(&is(y, 2), &equations, &value), None);

        // The first two fix x and y, but the last is enough by itself.
        let fixed =
            [is(&x * &x, 9), is(&(&x * &x) * &Poly::atom(2), 18), is(&x * &Poly::atom(2), 6)];
        let (goal, fixed) = (&fixed[2] * &x, Vec::from_iter(&fixed));
        assert_eq!(spanning(&goal, &fixed, &value), Some(vec![0, 1]));
        assert_eq!(fewest_spanning(&goal, &fixed, &value, 3, &mut 1000), Some(vec![2]));
    }
}
