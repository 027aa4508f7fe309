//! A check that is paused between two lines, so that an edit costs only the lines from there on.

use super::lines::Checker;
use super::{Attempt, Finding, Options, Problem};
use crate::certificate::Named;
use crate::deduce::budget::allowance;
use crate::deduce::{Draft, Search};
use crate::language::{Action, Expr, FactRef, Solution, Word};
use crate::rules::Rules;

/// The state of a check after its first lines. It serves, under the same options, any solution with
/// the same statement and the same first lines, and gives what a check from the start would.
#[derive(Clone, Debug)]
pub struct Bookmark {
    pub(super) rules: &'static Rules,
    pub(super) search: Search,
    pub(super) fallback: Option<(Search, usize)>,
    pub(super) draft: Draft,
    pub(super) findings: Vec<Finding>,
}

impl Bookmark {
    /// Before the first line of a solution whose variables and hypotheses are the problem's.
    pub fn new(problem: Problem, solution: &Solution) -> Bookmark {
        let mut draft = Draft::default();
        for (place, hypothesis) in solution.statement.hypotheses.iter().enumerate() {
            let named =
                Named { name: hypothesis.name.clone(), claim: hypothesis.claim.expr.clone() };
            draft.assume(FactRef::Hypothesis(place), named);
        }
        let Problem { rules, mut search } = problem;
        if let Some(bound) = search.reached.optimum.get() {
            super::converse::derive_optimum(&mut draft, &solution.statement, bound);
        }
        search.budget().cap(allowance::CHECK - super::converse::reserved(&solution.statement));
        Bookmark { rules, search, fallback: None, draft, findings: Vec::new() }
    }

    /// The number of lines that have been checked.
    pub fn place(&self) -> usize {
        self.findings.len()
    }

    /// What was found of the latest line.
    pub(crate) fn last(&self) -> Option<&Finding> {
        self.findings.last()
    }

    /// The work done so far.
    pub(crate) fn work(&self) -> u64 {
        self.search.work()
    }

    /// The certificate of the lines so far.
    pub(crate) fn certificate(&self) -> &crate::certificate::Certificate {
        &self.draft.certificate
    }

    /// The facts so far.
    pub(crate) fn search(&mut self) -> &mut Search {
        &mut self.search
    }

    /// Whether a claim is an equation that the facts so far give at once.
    pub(crate) fn knows(&mut self, claim: &Expr) -> bool {
        claim.word() == Some(Word::Eq) && self.search.knows(claim)
    }

    /// What the theorems of some families add to the facts so far, on the way to a claim.
    pub(crate) fn conclusions_of(&self, families: &[&str], about: &Expr) -> Vec<Expr> {
        self.search.conclusions_of(families, about)
    }

    /// After one more line. There is no bookmark within a block, or after the goal.
    pub fn next(&self, solution: &Solution, options: Options) -> Option<Bookmark> {
        let place = self.place();
        if matches!(solution.lines.get(place)?.action, Action::Block(_) | Action::Close(_)) {
            return None;
        }
        let mut checker = Checker::new(self.clone(), solution, options, &|| false);
        checker.block(place..place + 1, &solution.statement.goal.expr);
        Some(checker.pause())
    }

    /// Checks the remaining lines, unless the check is `abandoned`. That is asked before each
    /// claim, and must stay true once it is.
    pub fn finish(
        self,
        solution: &Solution,
        options: Options,
        abandoned: &dyn Fn() -> bool,
    ) -> Option<Attempt> {
        let attempt = Checker::new(self, solution, options, abandoned).run();
        (!abandoned()).then_some(attempt)
    }
}
