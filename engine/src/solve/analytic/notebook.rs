//! Puts claims to the checker as lines, one at a time, and keeps those that it takes.

use std::collections::BTreeSet;

use super::{bounds, milestones};
use crate::certificate::{Certificate, Reason, Step};
use crate::check::{Bookmark, Options, Problem, Steps, Verdict};
use crate::language::{
    Action, Claim, Expr, FactRef, Line, Solution, Statement, Tactic, Var, Variable, Word,
};
use crate::solve::End;

const OPTIONS: Options = Options { steps: Steps::Any, step_depth: 1, explain: false };

/// The lines that the checker has taken so far.
pub(crate) struct Notebook {
    pub solution: Solution,
    pub bookmark: Bookmark,
    /// For each line, the earlier ones that it rests on.
    grounds: Vec<Vec<usize>>,
}

impl Notebook {
    pub fn new(problem: &Problem, statement: Statement) -> Notebook {
        let (name, span, lines) = Default::default();
        let variables = statement.variables.clone();
        let solution = Solution { name, span, statement, variables, lines };
        Notebook {
            bookmark: Bookmark::new(problem.clone(), &solution),
            solution,
            grounds: Vec::new(),
        }
    }

    /// With a line that constructs each of these variables that the statement lacks.
    pub(super) fn constructing(mut self, variables: &[Variable]) -> Option<Notebook> {
        let own = self.solution.variables.len() as u16;
        self.solution.variables = variables.to_vec();
        for action in (own..variables.len() as u16).map(Var).map(Action::Construct) {
            self.solution.lines.push(Line { at: String::new(), span: Default::default(), action });
            self.bookmark = self.bookmark.next(&self.solution, OPTIONS)?;
            self.grounds.push(Vec::new());
        }
        Some(self)
    }

    /// The notebook with one more line, and its verdict, if it is one step from those before it.
    /// The work of the search is added to `work`.
    fn with(&self, claim: &Expr, work: &mut u64) -> Option<(Notebook, Verdict)> {
        // Theorems speak of lengths and angles, and would only use up the time on anything else.
        let is_measured = |word: Word| word.is_measure() && !milestones::AXES.contains(&word);
        let is_algebra = claim.word() != Some(Word::Between) && !claim.has(is_measured);
        let is_goal = *claim == self.solution.statement.goal.expr;
        let tactic = if is_algebra && !is_goal { Tactic::Routine } else { Tactic::Geo };
        let claim = Claim { expr: claim.clone(), span: Default::default() };
        self.followed_by(Action::Have(claim, tactic), work)
    }

    /// The same for a line of any kind.
    pub fn followed_by(&self, action: Action, work: &mut u64) -> Option<(Notebook, Verdict)> {
        let (mut solution, span) = (self.solution.clone(), Default::default());
        solution.lines.push(Line { at: String::new(), span, action });
        let bookmark = self.bookmark.next(&solution, OPTIONS)?;
        *work += bookmark.work() - self.bookmark.work();
        let finding = bookmark.last()?;
        let lines = finding.outcome.as_ref().ok()?.facts.iter().filter_map(|fact| match fact {
            FactRef::Line(place) => Some(*place),
            FactRef::Hypothesis(_) => None,
        });
        let grounds = self.grounds.iter().cloned().chain([lines.collect()]).collect();
        let verdict = finding.verdict();
        Some((Notebook { solution, bookmark, grounds }, verdict))
    }

    /// The certificate of its lines, unless one of them reads the figure.
    pub(crate) fn outright(&self) -> Option<Certificate> {
        let given = self.solution.statement.hypotheses.len();
        let certificate = self.bookmark.certificate();
        let is_read =
            |step: &Step| matches!(step.reason, Reason::Assumption(place) if place >= given);
        (!certificate.steps.iter().any(is_read)).then(|| certificate.clone())
    }

    /// The claims before the last: those that it rests on, and then all of them.
    pub fn outlines(&self) -> [Vec<Expr>; 2] {
        let last = self.grounds.len() - 1;
        let mut needed = BTreeSet::from([last]);
        for place in (0..=last).rev() {
            if needed.contains(&place) {
                needed.extend(&self.grounds[place]);
            }
        }
        let claim = |place| self.solution.fact(FactRef::Line(place)).1.clone();
        let claims = self.solution.variables.len() - self.solution.statement.variables.len()..last;
        [needed.range(claims.clone()).copied().map(claim).collect(), claims.map(claim).collect()]
    }

    /// Lines of which the last is the goal, from some `open` claims and the distances to the foci.
    /// They read the figure only where nothing else will do.
    /// `is_spent` is told the work that has been done since it was last asked.
    pub(crate) fn work_out(
        self,
        problem: &Problem,
        mut open: Vec<Expr>,
        is_spent: &dyn Fn(u64) -> bool,
    ) -> Result<Notebook, End> {
        let goal = self.solution.statement.goal.expr.clone();
        let (mut notebook, mut wanted, mut work) = (self, Verdict::Proved, 0);
        let points = &notebook.solution.variables[notebook.solution.statement.variables.len()..];
        let points = Vec::from_iter(points.iter().filter_map(|point| point.definition.clone()));
        let figures = bounds::extended(problem.figures(), &points);
        let mut conditional = None;
        loop {
            match notebook.with(&goal, &mut work) {
                Some((done, verdict)) if verdict >= wanted => return Ok(done),
                found => conditional = conditional.or(found.map(|(done, _)| done)),
            }
            let before = notebook.grounds.len();
            let focal = notebook.bookmark.conclusions_of(&milestones::FOCAL, &goal);
            let focal = focal.into_iter().map(|claim| milestones::signed(claim, &figures));
            open = focal.filter(|claim| !open.contains(claim)).chain(open.clone()).collect();
            for claim in std::mem::take(&mut open) {
                if is_spent(std::mem::take(&mut work)) {
                    return conditional.ok_or(End::OutOfBudget);
                } else if !notebook.bookmark.knows(&claim) {
                    match notebook.with(&claim, &mut work).filter(|(_, verdict)| *verdict >= wanted)
                    {
                        Some((longer, _)) => notebook = longer,
                        None => open.push(claim),
                    }
                }
            }
            if notebook.grounds.len() == before {
                if conditional.is_some() || wanted == Verdict::Conditional {
                    return conditional.ok_or(End::OutOfIdeas);
                }
                wanted = Verdict::Conditional;
            }
        }
    }
}
