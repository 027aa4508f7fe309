//! Second searches that leave out some of the facts.
//!
//! Each line adds facts, segments and words, and so work. A true line could thus make a later one
//! fail, or lead it to a proof with other side conditions.

use super::budget::allowance;
use super::facts::{Fact, FactId};
use super::{Input, Search};
use crate::figure::{self, Value};
use crate::language::{Expr, FactRef, Sort, Statement, Variable};

/// The most hypotheses and lines among which the figure is asked to choose.
const MOST_FACTS: usize = 60;

impl Search {
    /// The hypotheses and lines, oldest first.
    fn givens(&self) -> impl DoubleEndedIterator<Item = (FactId, FactRef, &Expr)> {
        self.inputs.iter().filter_map(|input| match input {
            Input::Fact(id) => match self.fact(*id) {
                Fact::Given(origin, claim) => Some((*id, *origin, claim)),
                _ => None,
            },
            _ => None,
        })
    }

    fn lines(&self) -> Vec<FactId> {
        let lines = self.givens().filter(|(_, origin, _)| matches!(origin, FactRef::Line(_)));
        lines.map(|(id, ..)| id).collect()
    }

    /// The inputs, less these facts and what only they mention.
    fn inputs_without(&self, dropped: &[FactId], claim: &Expr) -> Vec<Input> {
        let is_dropped = |expr: &Expr| {
            expr != claim && self.givens().any(|(id, _, own)| own == expr && dropped.contains(&id))
        };
        let is_kept = |input: &&Input| match input {
            Input::Fact(id) => !dropped.contains(id),
            Input::Mention(expr) => !is_dropped(expr),
            Input::Point(..) => true,
        };
        self.inputs.iter().filter(is_kept).cloned().collect()
    }

    /// Runs a search in a state that is built from other inputs, and then puts the state back.
    fn starting_from<T>(
        &mut self,
        inputs: Vec<Input>,
        most: u64,
        search: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        let work = self.second_searches.next_allowance()?.min(most);
        let (own, loan) = (std::mem::replace(&mut self.inputs, inputs), self.budget().lend(work));
        let found = self.on_a_copy(|copy| {
            let banned = Vec::from_iter(copy.state.banned.iter().copied());
            copy.budget().allow(work);
            (!copy.spent()).then(|| copy.rebuild(&banned))?;
            search(copy)
        });
        self.inputs = own;
        let spent = self.budget().repay(loan);
        self.second_searches.charge(if found.is_some() { 0 } else { spent });
        self.budget().begin_step();
        found
    }

    /// Runs a search for a claim from the hypotheses alone, if there is more than those.
    pub(super) fn with_no_lines<T>(
        &mut self,
        claim: &Expr,
        work: u64,
        search: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        let lines = Some(self.lines()).filter(|lines| !lines.is_empty())?;
        self.starting_from(self.inputs_without(&lines, claim), work, search)
    }

    /// Runs a search for a claim without the lines that a proof of it does not use, if there are any.
    pub(super) fn with_lines_behind<T>(
        &mut self,
        claim: &Expr,
        proof: FactId,
        search: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        let used = self.support(&[proof])?;
        let mut idle = self.lines();
        idle.retain(|line| !used.contains(line));
        let inputs = (!idle.is_empty()).then(|| self.inputs_without(&idle, claim))?;
        self.starting_from(inputs, allowance::FIRST_TRY, search)
    }

    /// Runs a search for a claim with only the facts that the figure says it rests on.
    pub(super) fn with_facts_relied_on<T>(
        &mut self,
        claim: &Expr,
        search: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        let idle = self.idle_facts(claim).filter(|idle| !idle.is_empty())?;
        self.starting_from(self.inputs_without(&idle, claim), allowance::FIRST_TRY, search)
    }

    /// The hypotheses and lines that a claim can do without, to judge by the first figure. It is
    /// taken to rest on the latest that it can.
    pub fn idle_facts(&mut self, claim: &Expr) -> Option<Vec<FactId>> {
        let (ids, facts): (Vec<FactId>, Vec<Expr>) =
            self.givens().map(|(id, _, claim)| (id, claim.clone())).unzip();
        (!self.is_blind() && ids.len() <= MOST_FACTS && !self.budget.is_exhausted())
            .then_some(())?;
        let figure = self.figures().first()?;
        let mut variables = Vec::from_iter(figure.values.iter().map(|value| Variable {
            name: String::new(),
            sort: if matches!(value, Value::Real(_)) { Sort::Real } else { Sort::Point },
            definition: None,
            span: Default::default(),
        }));
        for input in &self.inputs {
            if let Input::Point(var, definition) = input {
                variables[var.index()].definition = definition.word().map(|_| definition.clone());
            }
        }
        let work = ids.len().pow(2) * variables.len() * variables.len().min(ids.len());
        let idle =
            figure::idle_facts(&Statement::of(self.space, variables, facts, claim.clone()), figure);
        self.budget().count_aside(work as u64);
        Some(idle?.into_iter().map(|place| ids[place]).collect())
    }

    /// A search with the same facts but those left out, given in reverse order, and with this much
    /// work. Only the first proof of a fact is kept, so its proofs cite the latest lines where they
    /// can. In the usual order they pass over a line that states what routine reasoning had found.
    #[must_use]
    pub fn latest_first(&self, dropped: &[FactId], work: u64) -> Search {
        let mut search = self.clone();
        search.inputs.retain(|input| !matches!(input, Input::Fact(id) if dropped.contains(id)));
        let is_fact = |input: &Input| matches!(input, Input::Fact(_));
        let (facts, others): (Vec<_>, Vec<_>) = search.inputs.drain(..).partition(is_fact);
        search.inputs = others.into_iter().chain(facts.into_iter().rev()).collect();
        search.budget().confine(work);
        search.rebuild(&[]);
        search
    }
}
