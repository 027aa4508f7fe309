//! Chooses the solver's unknowns, and expresses each variable in them.
//!
//! A midpoint, a parallelogram's fourth vertex or the top of a cuboid is a fixed linear combination
//! of other points. Such points are eliminated, and only the rest have coordinates among the
//! unknowns.

use crate::figure::vector::Vector;
use crate::language::{Expr, Kind, Sort, Space, Statement, Word};

/// A combination of points, as a weight for each variable.
type Weights = Vec<f64>;

pub(super) struct Layout {
    pub space: Space,
    /// The variables that are points.
    pub points: Vec<usize>,
    /// The variables that are numbers.
    pub numbers: Vec<usize>,
    /// Each variable as a weighted sum of unknowns. A point has the `x` of each point in its sum.
    pub sums: Vec<Vec<(usize, f64)>>,
    pub unknowns: usize,
}

impl Layout {
    /// `facts` are the parts of the hypotheses that hold outright.
    pub fn new(statement: &Statement, facts: &[&Expr]) -> Self {
        let count = statement.variables.len();
        let mut forms: Vec<Weights> = vec![vec![0.0; count]; count];
        forms.iter_mut().enumerate().for_each(|(i, form)| form[i] = 1.0);
        for fact in facts {
            for &relation in relations(fact.word()) {
                let mut sum = vec![0.0; count];
                let mut terms = relation.iter().map(|&(i, weight)| (&fact.arguments()[i], weight));
                if terms.all(|(point, weight)| expand(point, weight, &forms, &mut sum)) {
                    eliminate(&sum, &mut forms);
                }
            }
        }
        let (points, numbers): (Vec<usize>, _) =
            (0..count).partition(|&i| statement.variables[i].sort == Sort::Point);
        let mut layout =
            Self { space: statement.space, points, numbers, sums: Vec::new(), unknowns: 0 };
        let mut first_unknown = vec![0; count];
        for i in (0..count).filter(|&i| forms[i][i] != 0.0) {
            first_unknown[i] = layout.unknowns;
            let is_point = statement.variables[i].sort == Sort::Point;
            layout.unknowns += if is_point { layout.dimensions() } else { 1 };
        }
        for form in forms {
            let terms = first_unknown.iter().copied().zip(form);
            layout.sums.push(terms.filter(|(_, weight)| weight.abs() > 1e-12).collect());
        }
        layout
    }

    pub fn dimensions(&self) -> usize {
        if self.space == Space::Plane { 2 } else { 3 }
    }

    /// The number of variables that are not eliminated.
    pub fn free(&self) -> usize {
        self.numbers.len() + (self.unknowns - self.numbers.len()) / self.dimensions()
    }

    /// The last unknown that a variable depends on, counting only the `x` of a point.
    pub fn last_unknown(&self, variable: usize) -> usize {
        self.sums[variable].last().map_or(0, |term| term.0)
    }

    /// The unknown of a variable that is a number.
    pub fn unknown(&self, variable: usize) -> usize {
        self.sums[variable][0].0
    }

    /// Where a point is.
    pub fn point(&self, variable: usize, unknowns: &[f64]) -> Vector {
        self.sums[variable].iter().fold(Vector::default(), |sum, &(i, weight)| {
            let z = if self.space == Space::Plane { 0.0 } else { unknowns[i + 2] };
            sum + Vector::new(unknowns[i], unknowns[i + 1], z) * weight
        })
    }

    /// Where every point is, in the order of [`points`](Self::points).
    pub fn positions(&self, unknowns: &[f64]) -> Vec<Vector> {
        self.points.iter().map(|&point| self.point(point, unknowns)).collect()
    }

    /// Moves a point to `target`, by the least change to the unknowns.
    pub fn place(&self, variable: usize, target: Vector, unknowns: &mut [f64]) {
        let sum = &self.sums[variable];
        let inertia: f64 = sum.iter().map(|(_, weight)| weight * weight).sum();
        let shift: [f64; 3] = ((target - self.point(variable, unknowns)) * inertia.recip()).into();
        for &(i, weight) in sum {
            for (unknown, shift) in unknowns[i..i + self.dimensions()].iter_mut().zip(shift) {
                *unknown += weight * shift;
            }
        }
    }

    /// Moves every point that is not eliminated, and the rest with them.
    pub fn transform(&self, unknowns: &mut [f64], mut map: impl FnMut(Vector) -> Vector) {
        let before = unknowns.to_vec();
        for &point in self.points.iter().filter(|&&point| self.sums[point].len() == 1) {
            self.place(point, map(self.point(point, &before)), unknowns);
        }
    }
}

/// The sums of a fact's arguments that it says are zero, by place and weight.
pub(super) fn relations(word: Option<Word>) -> &'static [&'static [(usize, f64)]] {
    const BASE: &[(usize, f64)] = &[(0, 1.0), (1, -1.0), (2, 1.0), (3, -1.0)];
    match word {
        Some(Word::SamePoint) => &[&[(0, 1.0), (1, -1.0)]],
        Some(Word::Midpoint) => &[&[(0, 2.0), (1, -1.0), (2, -1.0)]],
        Some(Word::Parallelogram | Word::Rectangle | Word::Rhombus | Word::Square) => &[BASE],
        Some(Word::Cuboid | Word::Cube) => &[
            BASE,
            &[(0, 1.0), (4, -1.0), (1, -1.0), (5, 1.0)],
            &[(0, 1.0), (4, -1.0), (2, -1.0), (6, 1.0)],
            &[(0, 1.0), (4, -1.0), (3, -1.0), (7, 1.0)],
        ],
        _ => &[],
    }
}

/// The weight of each argument, for a construction that is a fixed combination of them.
pub(super) fn combination(word: Word) -> Option<&'static [f64]> {
    match word {
        Word::MidpointOf => Some(&[0.5, 0.5]),
        Word::Reflect => Some(&[-1.0, 2.0]),
        Word::Translate => Some(&[1.0, -1.0, 1.0]),
        _ => None,
    }
}

/// Adds a multiple of a point to `sum`, unless it is no fixed combination of the variables.
fn expand(point: &Expr, weight: f64, forms: &[Weights], sum: &mut Weights) -> bool {
    match point.kind() {
        Kind::Var(var) => {
            sum.iter_mut().zip(&forms[var.index()]).for_each(|(sum, w)| *sum += weight * w);
            true
        }
        Kind::Apply(word, arguments) => combination(*word).is_some_and(|weights| {
            arguments.iter().zip(weights).all(|(part, w)| expand(part, weight * w, forms, sum))
        }),
        Kind::Numeral(_) => false,
    }
}

/// Eliminates one point by the equation `zero = 0`, and substitutes for it everywhere. It is the
/// last of those with the largest coefficient.
fn eliminate(zero: &Weights, forms: &mut [Weights]) {
    let heaviest = zero.iter().enumerate().max_by(|a, b| a.1.abs().total_cmp(&b.1.abs()));
    let Some((pivot, weight)) = heaviest.filter(|(_, weight)| weight.abs() > 1e-9) else { return };
    for form in forms.iter_mut().filter(|form| form[pivot] != 0.0) {
        let multiple = form[pivot] / weight;
        form.iter_mut().zip(zero).for_each(|(entry, weight)| *entry -= multiple * weight);
        form[pivot] = 0.0;
    }
}
