//! Algebra in one unknown, as a pupil does it.
//!
//! Unknown quantities that are linear functions of one another make a *class*: with `AB = 2·AM`
//! and `AM = MB`, those three lengths are one unknown. An equation is used when its unknowns lie
//! in at most two classes. With one, it fixes a value. With two, it may *link* them into one class.
//!
//! No equation is solved. The figure has each value already, and this only decides what follows.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use smallvec::SmallVec;

use super::derivation::{Premises, StepId};
use super::quantity::{Equation, Quantity, QuantityId};
use crate::number::{Number, same};

/// How far the values of a class are moved, to see whether an equation depends on them. It is no
/// simple number, so that it will not land on another root.
const NUDGE: f64 = 0.137_035_9;

/// What an equation says, given what is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Outcome {
    /// It follows from what is known.
    Nothing,
    /// It gives the value of this quantity.
    Fixes(QuantityId),
    /// The second changes at this rate with the first.
    Links(QuantityId, QuantityId, f64),
    /// It cannot be used yet, or it leaves a choice of two values.
    TooManyUnknowns,
}

/// The values and linear relations that are known. Each list has an item for each quantity.
#[derive(Clone)]
pub(crate) struct Algebra<'a> {
    quantities: &'a [Quantity],
    /// The inequalities that a second root would have to satisfy.
    limits: &'a [Equation],
    /// The step that gives each value.
    pub values: Vec<Option<StepId>>,
    /// The member by which its class is known.
    class: Vec<QuantityId>,
    /// How fast it changes with that member.
    rate: Vec<f64>,
    /// Its neighbours in the tree of links that made its class, with the step behind each link.
    pub links: Vec<SmallVec<[(QuantityId, StepId); 2]>>,
    /// Each linear equation in two quantities, whether or not it is an edge of a tree, with the rate
    /// at which it has the other change with this one.
    shortcuts: Vec<Vec<(QuantityId, StepId, f64)>>,
}

impl<'a> Algebra<'a> {
    pub(crate) fn new(quantities: &'a [Quantity], limits: &'a [Equation]) -> Self {
        let count = quantities.len();
        Algebra {
            quantities,
            limits,
            values: vec![None; count],
            class: (0..count).collect(),
            rate: vec![1.0; count],
            links: vec![SmallVec::new(); count],
            shortcuts: vec![Vec::new(); count],
        }
    }

    /// Notes a step's equation as a shortcut, if it is linear in two quantities.
    pub(crate) fn add_shortcut(&mut self, equation: &Equation, step: StepId) {
        let terms = equation.terms.iter().filter(|(_, factors)| !factors.is_empty());
        let terms: SmallVec<[_; 4]> = terms.map(|(x, factors)| (*x, factors[0])).collect();
        if let (true, &[(x, a), (y, b)]) = (equation.is_linear(), &terms[..]) {
            self.shortcuts[a].push((b, step, -x / y));
            self.shortcuts[b].push((a, step, -y / x));
        }
    }

    /// The `k` and `c` of `second = k · first + c`, if both are unknown and in one class.
    pub(crate) fn relation(&self, first: QuantityId, second: QuantityId) -> Option<(f64, f64)> {
        let is_open = self.values[first].is_none() && self.values[second].is_none();
        (is_open && self.class[first] == self.class[second]).then(|| self.line(first, second))
    }

    /// As [`relation`](Self::relation), for two that are known to be in one class.
    pub(crate) fn line(&self, first: QuantityId, second: QuantityId) -> (f64, f64) {
        let rate = self.rate[second] / self.rate[first];
        (rate, self.quantities[second].value - rate * self.quantities[first].value)
    }

    /// The sum of an equation's terms when some unknowns are shifted, each with its whole class.
    fn residue(&self, equation: &Equation, shifts: &[(QuantityId, f64)]) -> f64 {
        let value = |q: QuantityId| {
            let moved = |(member, _): &&(QuantityId, f64)| {
                self.values[q].is_none() && self.class[*member] == self.class[q]
            };
            let shift = shifts
                .iter()
                .find(moved)
                .map(|(member, by)| by * self.rate[q] / self.rate[*member]);
            self.quantities[q].value + shift.unwrap_or(0.0)
        };
        let terms = equation.terms.iter();
        terms
            .map(|(coefficient, factors)| factors.iter().fold(*coefficient, |x, &q| x * value(q)))
            .sum()
    }

    /// The first member of each class that has an unknown of the equation.
    pub(crate) fn leaders(&self, equation: &Equation) -> SmallVec<[QuantityId; 4]> {
        let mut leaders = SmallVec::new();
        for &q in equation.quantities.iter().filter(|&&q| self.values[q].is_none()) {
            if leaders.iter().all(|&leader: &QuantityId| self.class[leader] != self.class[q]) {
                leaders.push(q);
            }
        }
        leaders
    }

    /// What an equation says, given what is known now.
    pub(crate) fn outcome(&self, equation: &Equation) -> Outcome {
        let mut live = self.leaders(equation);
        if live.len() > 2 && live.len() == equation.quantities.len() {
            return Outcome::TooManyUnknowns;
        }
        live.retain(|q| self.residue(equation, &[(*q, NUDGE)]).abs() > 1e-7);
        match live[..] {
            [] => Outcome::Nothing,
            [only] if !self.has_second_root(equation, only) => Outcome::Fixes(only),
            [one, other] => self.link(equation, one, other).unwrap_or(Outcome::TooManyUnknowns),
            _ => Outcome::TooManyUnknowns,
        }
    }

    /// Whether an equation is quadratic in an unknown, and its other root would do as well, since it
    /// keeps every length positive and is within the limits.
    fn has_second_root(&self, equation: &Equation, unknown: QuantityId) -> bool {
        if equation.is_linear() {
            return false;
        }
        let at = |shift: f64| self.residue(equation, &[(unknown, shift)]);
        let (linear, square) = ((at(1.0) - at(-1.0)) / 2.0, (at(1.0) + at(-1.0)) / 2.0);
        let shift = -linear / square;
        if square.abs() < 1e-7 || shift.abs() < 1e-6 || at(shift).abs() > 1e-6 {
            return false;
        }
        let stays_possible = |q: QuantityId| {
            self.class[q] != self.class[unknown]
                || self.quantities[q]
                    .may_be(self.quantities[q].value + shift * self.rate[q] / self.rate[unknown])
        };
        equation.quantities.iter().copied().chain(0..self.quantities.len()).all(stays_possible)
            && self.limits.iter().all(|limit| self.residue(limit, &[(unknown, shift)]) < -1e-7)
    }

    /// A linear relation between two measures of one kind that keeps the equation true.
    fn link(&self, equation: &Equation, one: QuantityId, other: QuantityId) -> Option<Outcome> {
        let (x, y) = (&self.quantities[one], &self.quantities[other]);
        let is_coordinate = |q: &Quantity| q.points.count_ones() == 1;
        let is_number_and_extent =
            |x: &Quantity, y: &Quantity| x.atom.word.is_none() && !y.is_angle();
        let alike = x.atom.outer == y.atom.outer
            && (x.atom.word == y.atom.word
                || x.is_angle() && y.is_angle()
                || is_coordinate(x) && is_coordinate(y)
                || is_number_and_extent(x, y)
                || is_number_and_extent(y, x));
        let effect = |q| self.residue(equation, &[(q, NUDGE)]);
        let keeps = |rate: &f64| {
            let stays =
                |by: f64| self.residue(equation, &[(one, by), (other, rate * by)]).abs() < 1e-7;
            stays(NUDGE) && stays(-3.0 * NUDGE)
        };
        let rates = alike.then(|| [-effect(one) / effect(other), y.value / x.value])?;
        let rate =
            rates.into_iter().find(keeps).filter(|_| !self.has_second_root(equation, other))?;
        let simple = |x: f64| Number::recognise(x).is_some_and(|number| number.awkwardness() <= 3);
        (simple(rate) && simple(y.value - rate * x.value))
            .then_some(Outcome::Links(one, other, rate))
    }

    /// Makes two classes one, and gives the members of the second.
    pub(crate) fn merge(
        &mut self,
        one: QuantityId,
        other: QuantityId,
        rate: f64,
        step: StepId,
    ) -> Vec<QuantityId> {
        let factor = rate * self.rate[one] / self.rate[other];
        let mut moved = vec![other];
        let mut next = 0;
        while let Some(&member) = moved.get(next) {
            (self.class[member], self.rate[member]) = (self.class[one], self.rate[member] * factor);
            let rest = self.links[member].iter().map(|&(q, _)| q);
            moved.extend(rest.filter(|&q| self.class[q] != self.class[one]));
            next += 1;
        }
        self.links[one].push((other, step));
        self.links[other].push((one, step));
        moved
    }

    /// The steps that lead from one member of a class to another.
    pub(crate) fn path(&self, from: QuantityId, to: QuantityId) -> Option<Premises> {
        (self.class[from] == self.class[to]).then(|| self.onward(from, from, to))?
    }

    /// The same, by way of any shortcuts that make it cheaper.
    pub(crate) fn best_path(
        &self,
        from: QuantityId,
        to: QuantityId,
        cost: impl Fn(StepId) -> u32,
    ) -> Option<Premises> {
        let (mut queue, mut seen) =
            (BinaryHeap::from([Reverse((0, from, Premises::new()))]), Vec::new());
        while let Some(Reverse((so_far, at, path))) = queue.pop() {
            if at == to {
                return Some(path);
            }
            if !seen.contains(&at) {
                seen.push(at);
                // An equation with another rate than the class has says more than a path may.
                let agrees = |&&(next, _, rate): &&(QuantityId, StepId, f64)| {
                    self.class[next] == self.class[at] && same(rate, self.line(at, next).0)
                };
                let shortcuts =
                    self.shortcuts[at].iter().filter(agrees).map(|&(q, step, _)| (q, step));
                let edges = self.links[at].iter().copied().chain(shortcuts);
                for (next, step) in edges.filter(|(next, _)| !seen.contains(next)) {
                    queue.push(Reverse((
                        so_far + cost(step),
                        next,
                        path.iter().copied().chain([step]).collect(),
                    )));
                }
            }
        }
        None
    }

    /// The path through a tree from `at` to `to` that does not return to `back`.
    fn onward(&self, back: QuantityId, at: QuantityId, to: QuantityId) -> Option<Premises> {
        if at == to {
            return Some(SmallVec::new());
        }
        self.links[at].iter().filter(|(next, _)| *next != back).find_map(|&(next, step)| {
            let mut path = self.onward(at, next, to)?;
            path.insert(0, step);
            Some(path)
        })
    }
}
