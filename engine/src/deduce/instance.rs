//! A line that is an instance of a theorem which it names.
//!
//! The search finds instances from the facts, which in a large figure can take more work than a line
//! has. This finds them from the line instead, at a cost that does not depend on the figure.

use super::budget::{Task, allowance};
use super::facts::{FactId, Instance};
use super::routine::Effort;
use super::state::State;
use super::{Allowed, Search, Theorems};
use crate::language::{Expr, Kind, Sort};
use crate::rules::pattern::Binding;
use crate::rules::rule::RuleId;

/// The most points of a theorem that the line may leave unnamed.
const MOST_UNNAMED: usize = 2;

/// What each variable of a rule stands for, as far as that is known.
type Partial = Vec<Option<Expr>>;

/// The measures in an equation or inequality, or else the claim itself.
fn subjects(claim: &Expr) -> Vec<&Expr> {
    if claim.word().is_none_or(|word| word.arguments().first() != Some(&Sort::Real)) {
        return vec![claim];
    }
    let mut found = Vec::new();
    claim.walk(&mut |part| {
        if part.word().is_some_and(|word| word.is_measure()) && !found.contains(&part) {
            found.push(part);
        }
    });
    // Those with most points settle most.
    found.sort_by_key(|part| std::cmp::Reverse(part.arguments().len()));
    found
}

/// Each way to extend a binding so that a pattern is an expression, up to the order of arguments.
fn matches(pattern: &Expr, expr: &Expr, known: &Partial) -> Vec<Partial> {
    match pattern.kind() {
        Kind::Var(var) if known[var.index()].as_ref().is_some_and(|e| e != expr) => Vec::new(),
        Kind::Var(var) => {
            let mut extended = known.clone();
            extended[var.index()] = Some(expr.clone());
            vec![extended]
        }
        Kind::Apply(word, parts) if expr.word() == Some(*word) => {
            let in_order = |order: &Vec<usize>| {
                parts.iter().zip(order).fold(vec![known.clone()], |ways, (part, &place)| {
                    ways.iter()
                        .flat_map(|way| matches(part, &expr.arguments()[place], way))
                        .collect()
                })
            };
            word.orders().iter().flat_map(in_order).collect()
        }
        _ => Vec::from_iter((pattern == expr).then(|| known.clone())),
    }
}

impl Search {
    /// A claim's fact by one instance of a named theorem, where the search has run out of work.
    pub(super) fn by_named_instance(
        &mut self,
        claim: &Expr,
        allowed: Allowed,
    ) -> Option<(FactId, State)> {
        if !self.spent() || allowed.depth == 0 || !matches!(allowed.theorems, Theorems::Only(_)) {
            return None;
        }
        let outer = self.budget().begin_guaranteed(allowance::NAMED_INSTANCE);
        let found = self.permitted(claim, allowed).into_iter().find_map(|id| {
            let entry = &self.rules.get(id).entry;
            let known = vec![None; entry.variables];
            self.bind_subjects(id, &subjects(&entry.conclusion), claim, known)
        });
        self.budget().end_extra(outer);
        found
    }

    /// Matches each of a theorem's subjects with one of the claim's, or passes over it.
    fn bind_subjects(
        &mut self,
        id: RuleId,
        own: &[&Expr],
        claim: &Expr,
        known: Partial,
    ) -> Option<(FactId, State)> {
        let is_bound =
            |subject: &Expr| subject.variables().iter().all(|var| known[var.index()].is_some());
        let Some(place) = own.iter().position(|subject| !is_bound(subject)) else {
            let is_near = known.iter().filter(|point| point.is_none()).count() <= MOST_UNNAMED;
            return is_near.then(|| self.bind_others(id, claim, known))?;
        };
        let ways =
            subjects(claim).into_iter().flat_map(|subject| matches(own[place], subject, &known));
        let ways = Vec::from_iter(ways.chain([known.clone()]));
        ways.into_iter().find_map(|way| {
            self.budget.charge(Task::KeepInstance);
            (!self.spent()).then(|| self.bind_subjects(id, &own[place + 1..], claim, way))?
        })
    }

    /// Tries each point for the variables that are left.
    fn bind_others(
        &mut self,
        id: RuleId,
        claim: &Expr,
        mut known: Partial,
    ) -> Option<(FactId, State)> {
        if let Some(place) = known.iter().position(Option::is_none) {
            return self.points().into_iter().find_map(|point| {
                known[place] = Some(point);
                (!self.spent()).then(|| self.bind_others(id, claim, known.clone()))?
            });
        }
        let mut binding = Binding::default();
        for (slot, point) in binding.iter_mut().zip(known.iter().flatten()) {
            *slot = self.terms.leaf(point);
        }
        let (rule, instance) = (self.rules.get(id), Instance { rule: id, binding });
        self.budget.charge(Task::KeepInstance);
        rule.premises.iter().all(|premise| self.test(premise, &binding)).then_some(())?;
        self.on_a_copy(|search| {
            let fact = search.justify(&instance, Effort::Full)?;
            search.conclude(&instance, fact);
            Some((search.prove(claim)?, search.state.clone()))
        })
    }
}
