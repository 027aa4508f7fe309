//! Says what is missing from a step that was not found.

use super::budget::{Budget, allowance};
use super::facts::{Fact, Instance};
use super::matching::Run;
use super::routine::Effort;
use super::{Allowed, Search, Theorems};
use crate::language::Expr;
use crate::rules::pattern::{Binding, Part};
use crate::rules::plan::by_figure;
use crate::rules::rule::RuleId;

/// What would complete a step. Theorems are named by their families.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Missing {
    /// It is one step by these theorems, which the line does not allow.
    Permission(Vec<String>),
    /// This theorem gives it, once these premises are known.
    Premises(String, Vec<Expr>),
    /// It takes several steps, and the first shows this by this theorem.
    Steps(String, Expr),
}

impl Search {
    /// Looks beyond what a step is allowed for what it lacks.
    pub fn missing(&mut self, claim: &Expr, allowed: Allowed) -> Option<Missing> {
        let claim = self.terms.plain(claim);
        // The search for an explanation must not change what later lines are allowed.
        let mut search = self.clone();
        *search.budget() = Budget::default();
        let any = Allowed { theorems: Theorems::Any, depth: allowed.depth.max(1), ..allowed };
        let is_named = allowed.theorems.is_closed();
        let restricted = is_named || allowed.depth == 0;
        (is_named.then(|| search.unmet_premises(&claim, allowed)).flatten())
            .or_else(|| {
                let theorems = restricted.then(|| search.theorems_for(&claim, any))??;
                let mut names: Vec<String> =
                    theorems.iter().map(|instance| search.family(instance).to_owned()).collect();
                names.dedup();
                Some(Missing::Permission(names))
            })
            .or_else(|| {
                let deeper =
                    |more| search.theorems_for(&claim, Allowed { depth: any.depth + more, ..any });
                let theorems = [1, 2].into_iter().find_map(deeper)?;
                let first = theorems.first()?;
                Some(Missing::Steps(search.family(first).to_owned(), search.conclusion(first)))
            })
            .or_else(|| search.unmet_premises(&claim, any))
    }

    fn theorems_for(&mut self, claim: &Expr, allowed: Allowed) -> Option<Vec<Instance>> {
        self.budget().allow(allowance::EXPLANATION);
        let (fact, _) = self.find(claim, allowed)?;
        let theorems = self.theorems_behind(fact).filter(|theorems| !theorems.is_empty())?;
        Some(theorems.into_iter().map(|(instance, _)| instance).collect())
    }

    /// An instance that is true in the figure and would give the claim, with the fewest premises unmet.
    fn unmet_premises(&mut self, claim: &Expr, allowed: Allowed) -> Option<Missing> {
        let shape = self.terms.literal(claim).map(|literal| literal.shape);
        let mut instances = Vec::new();
        for id in self.permitted(claim, allowed) {
            let concludes = matches!(&self.rules.get(id).conclusion, Part::Literal(pattern) if Some(pattern.shape) == shape);
            if concludes || allowed.theorems.is_closed() {
                self.budget().allow(allowance::INSTANCES_IN_FIGURE);
                instances.extend(self.instances_in_figure(id));
            }
        }
        self.sort_by_likeness(claim, &mut instances, |instance| instance);
        self.budget().allow(allowance::EXPLANATION);
        let base = self.state.clone();
        let mut best: Option<(Instance, Vec<usize>)> = None;
        for instance in instances.into_iter().take(40) {
            let places = 0..self.rules.get(instance.rule).premises.len();
            let unmet: Vec<usize> = places
                .filter(|&place| self.meet(&instance, place, Effort::Full).is_none())
                .collect();
            if !unmet.is_empty()
                && best.as_ref().is_none_or(|(_, fewest)| unmet.len() < fewest.len())
            {
                let supposed = self.record(Fact::Rule(instance, Default::default()));
                if self.add_until(claim, &[(instance, supposed)]).is_some() {
                    best = Some((instance, unmet));
                }
                self.state = base.clone();
            }
        }
        let (instance, unmet) = best?;
        Some(Missing::Premises(
            self.family(&instance).to_owned(),
            unmet.into_iter().map(|place| self.premise(&instance, place)).collect(),
        ))
    }

    fn instances_in_figure(&mut self, id: RuleId) -> Vec<Instance> {
        let rule = self.rules.get(id);
        let mut run = Run { rule, ranges: None, binding: Binding::default(), found: Vec::new() };
        self.follow(&by_figure(rule, &self.rules.shapes), &mut run);
        run.found.into_iter().map(|binding| Instance { rule: id, binding }).collect()
    }
}
