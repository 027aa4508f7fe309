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
use crate::number::Number;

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
    /// It cannot be used yet.
    TooManyUnknowns,
}

/// The values and linear relations that are known. Each list has an item for each quantity.
#[derive(Clone)]
pub(crate) struct Algebra<'a> {
    quantities: &'a [Quantity],
    /// The step that gives each value.
    pub values: Vec<Option<StepId>>,
    /// The member by which its class is known.
    class: Vec<QuantityId>,
    /// How fast it changes with that member.
    rate: Vec<f64>,
    /// Its neighbours in the tree of links that made its class, with the step behind each link.
    pub links: Vec<SmallVec<[(QuantityId, StepId); 2]>>,
    /// Each linear equation in two quantities, whether or not it is an edge of a tree.
    pub shortcuts: Vec<Vec<(QuantityId, StepId)>>,
}

impl<'a> Algebra<'a> {
    pub(crate) fn new(quantities: &'a [Quantity]) -> Self {
        let count = quantities.len();
        Algebra {
            quantities,
            values: vec![None; count],
            class: (0..count).collect(),
            rate: vec![1.0; count],
            links: vec![SmallVec::new(); count],
            shortcuts: vec![Vec::new(); count],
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
            [only] => Outcome::Fixes(only),
            [one, other] => self.link(equation, one, other).unwrap_or(Outcome::TooManyUnknowns),
            _ => Outcome::TooManyUnknowns,
        }
    }

    /// A linear relation between two measures of one kind that keeps the equation true.
    fn link(&self, equation: &Equation, one: QuantityId, other: QuantityId) -> Option<Outcome> {
        let (x, y) = (&self.quantities[one], &self.quantities[other]);
        let is_coordinate = |q: &Quantity| q.points.count_ones() == 1;
        let alike = x.atom.outer == y.atom.outer
            && (x.atom.word == y.atom.word
                || x.is_angle() && y.is_angle()
                || is_coordinate(x) && is_coordinate(y));
        let effect = |q| self.residue(equation, &[(q, NUDGE)]);
        let keeps = |rate: &f64| {
            let stays =
                |by: f64| self.residue(equation, &[(one, by), (other, rate * by)]).abs() < 1e-7;
            stays(NUDGE) && stays(-3.0 * NUDGE)
        };
        let rates = alike.then(|| [-effect(one) / effect(other), y.value / x.value])?;
        let rate = rates.into_iter().find(keeps)?;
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
                for &(next, step) in self.links[at]
                    .iter()
                    .chain(&self.shortcuts[at])
                    .filter(|(next, _)| !seen.contains(next))
                {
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
