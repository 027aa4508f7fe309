//! Concedes, as conditions of the verdict, the side conditions that were not proved.

use super::{Literals, PLANES, POINTS, Prover};
use crate::deduce::budget::allowance;
use crate::deduce::facts::Fact;
use crate::language::Word;
use crate::rules::shape::{Literal, Reading};

impl Prover<'_> {
    /// Makes conditions of the literals where that is allowed, and leaves the others.
    pub fn concede(&mut self, open: &mut Literals) {
        let outer = self.search.budget().begin_detour(allowance::SIDE_CONDITIONS);
        let before = (self.search.state.clone(), self.search.side_conditions.settled.len());
        let roots = open.clone();
        if self.concede_in_turn(open).is_some() {
            // What is left says that points are coplanar, which cannot be conceded. It may follow
            // once other conditions are, so those are conceded on trial.
            for literal in [Word::Triangle, Word::SamePoint]
                .into_iter()
                .flat_map(|kind| self.shown(kind))
                .collect::<Vec<_>>()
            {
                self.concede_one(literal);
            }
            let needs: Vec<Literal> = self
                .search
                .state
                .side_conditions
                .blocked
                .iter()
                .flat_map(|blocked| blocked.needs.clone())
                .collect();
            for literal in needs {
                self.concede_one(literal);
            }
            self.spread(POINTS.and(PLANES), open).and_then(|()| self.concede_in_turn(open));
        }
        if !open.is_empty() {
            self.search.state = before.0;
            self.search.side_conditions.settled.truncate(before.1);
            open.retain(|literal| roots.contains(literal));
        }
        self.search.budget().end_detour(outer);
    }

    fn concede_in_turn(&mut self, open: &mut Literals) -> Option<()> {
        // An order or a side implies that its points differ, so those go first.
        open.sort_by_key(|literal| match self.search.kind(literal.shape) {
            Word::SamePoint => 2,
            Word::Triangle => 1,
            _ => 0,
        });
        for literal in open.clone() {
            if self.concede_one(literal) {
                self.spread(POINTS.and(PLANES), open);
                open.retain(|literal| !self.is_settled(literal));
            }
        }
        (!open.is_empty()).then_some(())
    }

    fn concede_one(&mut self, literal: Literal) -> bool {
        let shapes = &self.search.rules.shapes;
        if self.is_settled(&literal) || shapes.info(literal.shape).reading != Reading::Condition {
            return false;
        }
        let incidence =
            self.search.incidence_of(literal).map(|incidence| self.search.establish(incidence));
        if incidence == Some(None) {
            return false;
        }
        let fact = self.search.record(Fact::Condition(literal, incidence.flatten()));
        let Some(mut needs) = self.unsettled(fact) else { return false };
        if !needs.is_empty() {
            self.search.nested(|search| {
                let mut prover = search.side_prover();
                prover
                    .spread(POINTS.and(PLANES), &mut needs)
                    .and_then(|()| prover.concede_in_turn(&mut needs))
            });
        }
        self.offer(literal, fact)
    }
}
