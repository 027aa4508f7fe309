//! Decides which conditions a solution may rest on and still count as checked.
//!
//! A condition is an order, a side or a non-degeneracy that the proof takes from the figure without
//! proving it. To test one, this searches for a figure of the statement in which it is false.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use geoint_engine::figure::{self, Breach, Figure, Truth};
use geoint_engine::language::{Expr, Statement, Variable, Word};

use super::question::real;
use crate::check::Report;

/// Past this many conditions, the searches that are kept for a record are forgotten.
const KEPT: usize = 4 * MOST;

/// The most conditions of a solution that are searched. One with more is not checked.
const MOST: usize = 64;

/// The relative difference by which a figure must miss an equation. Beside a double root, the search
/// can miss by less and still satisfy the hypotheses as far as its arithmetic can tell.
const CLEAR: f64 = 3e-5;

/// What searches have found against the conditions of one statement.
#[derive(Debug, Default)]
pub(super) struct Breaches(Mutex<HashMap<Expr, Breach>>);

impl Breaches {
    /// Whether a search finds a figure in which an equation of the goal is false. The search is
    /// made only where a hypothesis is an inequality, since random figures may miss a narrow region
    /// that it allows.
    pub(super) fn refute(&self, statement: &Statement) -> bool {
        let compares = |claim: &Expr| claim.has(|word| matches!(word, Word::Lt | Word::Le));
        let is_broken = |equation: &Expr| {
            let [a, b] = equation.arguments() else { return false };
            let is_clear = |figure: &Figure| {
                let sides = real(figure, a).zip(real(figure, b));
                figure.truth(equation) == Ok(Truth::Fails)
                    && sides.is_some_and(|(a, b)| (a - b).abs() > CLEAR * a.abs().max(b.abs()))
            };
            [[a, b], [b, a]].into_iter().any(|sides| {
                let found = self.of(statement, Expr::apply(Word::Le, sides.map(Expr::clone)));
                matches!(found, Breach::Clear(figure) if is_clear(&figure))
            })
        };
        let parts = statement.goal.expr.joined_by(Word::And).into_iter();
        statement.hypotheses.iter().any(|hypothesis| compares(&hypothesis.claim.expr))
            && parts.filter(|part| part.word() == Some(Word::Eq)).any(is_broken)
    }

    fn of(&self, statement: &Statement, condition: Expr) -> Breach {
        let kept = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = kept().get(&condition).cloned();
        known.unwrap_or_else(|| {
            let found = figure::breach(statement, &condition);
            let mut kept = kept();
            if kept.len() >= KEPT {
                kept.clear();
            }
            kept.insert(condition, found.clone());
            found
        })
    }
}

/// Decides whether a solution of one statement still counts as checked, given its conditions.
#[derive(Clone, Debug)]
pub struct Standard {
    pub(super) strict: bool,
    /// The statement, with the claimed answer in its goal.
    pub(super) statement: Statement,
    /// There is no search where the record's own figure says which configuration is meant.
    pub(super) breaches: Option<Arc<Breaches>>,
}

impl Standard {
    /// Whether a line of this report may rest on these conditions and still be checked.
    pub fn allows(&self, report: &Report, conditions: &[Expr]) -> bool {
        (conditions.is_empty() || self.is_searchable(report))
            && self.allows_in(&report.figures, &report.variables, conditions)
    }

    pub(super) fn allows_in(
        &self,
        figures: &[Figure],
        variables: &[Variable],
        conditions: &[Expr],
    ) -> bool {
        let count = if self.breaches.is_some() { usize::MAX } else { 1 };
        let holds = |condition: &Expr| {
            let mut figures = figures.iter().take(count);
            !self.strict && figures.all(|figure| figure.truth(condition) == Ok(Truth::Holds))
        };
        // A figure in which points merely become collinear is a degenerate case, and does not count
        // against the condition unless the theorem is false there.
        let survives = |condition: &Expr| {
            let breach = self.breach(variables, condition);
            breach.is_some_and(|found| {
                !matches!(found, Breach::Clear(_)) && !self.is_false_in(&found)
            })
        };
        conditions.iter().all(holds) && conditions.iter().all(survives)
    }

    /// Whether a search for a figure that breaks one of the conditions finds the goal false there.
    pub(super) fn refutes_goal(&self, report: &Report, conditions: &[Expr]) -> bool {
        let mut breaches = conditions.iter().filter_map(|c| self.breach(&report.variables, c));
        self.is_searchable(report) && breaches.any(|breach| self.is_false_in(&breach))
    }

    fn is_searchable(&self, report: &Report) -> bool {
        self.breaches.is_none() || report.conditions.len() <= MOST
    }

    fn is_false_in(&self, breach: &Breach) -> bool {
        let (Breach::Clear(figure) | Breach::Degenerate(figure)) = breach else { return false };
        figure.truth(&self.statement.goal.expr) == Ok(Truth::Fails)
    }

    /// Searches for a figure that satisfies the hypotheses and breaks the condition. It is `None`
    /// where the condition is too large to search for.
    fn breach(&self, variables: &[Variable], condition: &Expr) -> Option<Breach> {
        let Some(breaches) = &self.breaches else { return Some(Breach::None) };
        Some(breaches.of(&self.statement, figure::written_out(condition, variables)?))
    }
}
