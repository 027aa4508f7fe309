//! Measures the quantities that tell two solutions of the hypotheses apart where their traits are
//! the same, such as an unknown that has two roots.

use super::system::{System, variables};
use crate::figure::evaluate::Evaluator;
use crate::figure::{Figure, Truth, Value};
use crate::language::{Expr, Kind, Sort, Word};

// How much a new value of each kind of quantity counts when figures are selected. A new trait
// counts 1.
const VERDICT: usize = 1_000_000;
const ASKED: usize = 100_000;
const UNKNOWN: usize = 10_000;
const WISH: usize = 1000;
const CORNER: usize = 20;
const DISTANCE: usize = 5;

/// A quantity in one figure.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub value: f64,
    pub error: f64,
    /// How many traits a new value of it is worth.
    pub worth: usize,
}

/// What to read in each figure. None of it depends on the answer that the goal claims.
pub(super) struct Gauges<'a> {
    system: &'a System<'a>,
    /// The numbers of the goal that depend on the figure.
    asked: Vec<&'a Expr>,
    /// The angles between the arms of given angles, which may add or subtract.
    corners: Vec<[usize; 3]>,
}

impl<'a> Gauges<'a> {
    pub fn new(system: &'a System<'a>) -> Self {
        let mut asked = Vec::new();
        system.statement.goal.expr.walk(&mut |part| {
            let sorts = part.word().filter(|word| word.sort() == Sort::Prop).map(|w| w.arguments());
            if sorts.is_some_and(|sorts| sorts[0] == Sort::Real) {
                asked.extend(part.arguments().iter().filter(|side| !variables(side).is_empty()));
            }
        });
        Self { system, asked, corners: corners(system) }
    }

    /// Every figure of a statement has the same quantities, in the same order.
    pub fn read(&self, figure: &Figure) -> Vec<Reading> {
        let (statement, layout) = (self.system.statement, &self.system.layout);
        let mut readings = Vec::new();
        let mut read = |(value, error), worth| {
            let Value::Real(value) = value else { return };
            readings.push(Reading { value, error, worth });
        };
        if statement.answers.is_empty() {
            let fails = matches!(figure.truth(&statement.goal.expr), Ok(Truth::Fails) | Err(_));
            read((Value::Real(f64::from(fails)), 0.0), VERDICT);
        }
        for wish in &self.system.wishes {
            read((Value::Real(f64::from(figure.truth(wish) == Ok(Truth::Holds))), 0.0), WISH);
        }
        for &asked in &self.asked {
            let value = Evaluator(&|var| figure.look_up(var)).value(asked);
            read(value.unwrap_or((Value::Real(f64::MAX), 0.0)), ASKED);
        }
        for &number in &layout.numbers {
            read((figure.values[number], figure.errors[number]), UNKNOWN);
        }
        for &[a, vertex, b] in &self.corners {
            let at = |variable: usize| figure.values[variable].point().unwrap_or_default();
            let (u, v) = (at(a) - at(vertex), at(b) - at(vertex));
            let error = 4.0 * figure.error() / u.norm().min(v.norm());
            read((Value::Real((u.unit() - v.unit()).norm()), error), CORNER);
        }
        let points: Vec<_> = figure.values.iter().filter_map(|value| value.point()).collect();
        for (i, &a) in points.iter().enumerate() {
            for &b in points[..i].iter().rev().take(6) {
                read((Value::Real((a - b).norm()), 2.0 * figure.error()), DISTANCE);
            }
        }
        readings
    }
}

fn corners(system: &System) -> Vec<[usize; 3]> {
    let mut arms = vec![Vec::new(); system.statement.variables.len()];
    for fact in &system.facts {
        fact.claim.walk(&mut |part| {
            if let (Some(Word::Angle), [a, vertex, b]) = (part.word(), part.arguments())
                && let [Kind::Var(a), Kind::Var(vertex), Kind::Var(b)] =
                    [a, vertex, b].map(Expr::kind)
            {
                arms[vertex.index()].extend([a.index(), b.index()]);
            }
        });
    }
    let mut corners = Vec::new();
    for (vertex, mut arms) in arms.into_iter().enumerate() {
        arms.sort_unstable();
        arms.dedup();
        for (i, &a) in arms.iter().enumerate() {
            corners.extend(arms[..i].iter().rev().take(6).map(|&b| [a, vertex, b]));
        }
    }
    corners
}
