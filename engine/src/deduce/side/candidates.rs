//! The side conditions that hold in the figures, and so might be proved.

use super::{PLANES, Prover, SIDES};
use crate::deduce::budget::Task;
use crate::language::Word;
use crate::rules::shape::{Literal, Shape, Tuple};

impl Prover<'_> {
    /// The literals of a kind that hold in the figures and are not settled. Only the sides of
    /// lines that are drawn are considered.
    pub(super) fn shown(&mut self, kind: Word) -> Vec<Literal> {
        let shapes = &self.search.rules.shapes;
        let words: &[Word] = match kind {
            Word::SamePoint => &[Word::Not, Word::SamePoint],
            Word::SameSide | Word::OppositeSides => &[kind, Word::Line],
            _ => &[kind],
        };
        let Some(shape) = shapes.with_words(words) else { return Vec::new() };
        let points = self.search.leaves();
        // In a large figure there are too many to go through.
        let places = if SIDES.and(PLANES).contains(kind) { 4 } else { 3 };
        self.search.budget.charge(Task::ChoosePoints { points: points.len(), places });
        if self.search.spent() {
            return Vec::new();
        }
        let pairs = || {
            points.iter().enumerate().flat_map(|(i, &a)| points[..i].iter().map(move |&b| (a, b)))
        };
        let drawn = |a, b| {
            self.search.state.has(Literal { shape: Shape::SEGMENT, tuple: Tuple::of([a, b]) })
        };
        let tuples: Vec<Tuple> = match kind {
            Word::SamePoint => pairs().map(|(a, b)| Tuple::of([a, b])).collect(),
            Word::Triangle => pairs()
                .flat_map(|(a, b)| {
                    points
                        .iter()
                        .filter(move |&&c| c > a.max(b))
                        .map(move |&c| Tuple::of([a, b, c]))
                })
                .collect(),
            Word::Coplanar => pairs()
                .flat_map(|(a, b)| {
                    pairs()
                        .filter(move |&(c, d)| c.min(d) > a.max(b))
                        .map(move |(c, d)| Tuple::of([a, b, c, d]))
                })
                .collect(),
            Word::Between => self.search.state.store(shape).tuples.clone(),
            _ => (self
                .search
                .state
                .store(Shape::SEGMENT)
                .tuples
                .iter()
                .map(|tuple| (tuple.0[0], tuple.0[1])))
            .flat_map(|(a, b)| pairs().map(move |(p, q)| [p, q, a, b]))
            .filter(|&[p, q, a, b]| p != b && q != b && drawn(a, p) && drawn(a, q))
            .map(Tuple::of)
            .collect(),
        };
        self.search.budget.charge(Task::ListLiterals { count: tuples.len() });
        let mut literals: Vec<Literal> =
            tuples.into_iter().map(|tuple| shapes.canonical(Literal { shape, tuple })).collect();
        literals.sort_unstable();
        literals.dedup();
        literals
            .retain(|literal| !self.is_settled(literal) && self.search.terms.is_readable(*literal));
        literals
    }
}
