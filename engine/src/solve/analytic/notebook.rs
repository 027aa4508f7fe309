//! Puts claims to the checker as lines, one at a time, and keeps those that it takes.

use std::collections::BTreeSet;

use super::milestones;
use crate::check::{Bookmark, Options, Problem, Steps, Verdict};
use crate::language::{Action, Claim, Expr, FactRef, Line, Solution, Statement, Tactic, Word};
use crate::solve::End;

const OPTIONS: Options = Options { steps: Steps::Any, step_depth: 1, explain: false };

/// The lines that the checker has taken so far.
pub(super) struct Notebook {
    solution: Solution,
    bookmark: Bookmark,
    /// For each line, the earlier ones that it rests on.
    grounds: Vec<Vec<usize>>,
}

impl Notebook {
    fn new(problem: &Problem, statement: Statement) -> Notebook {
        let (name, span, lines) = Default::default();
        let variables = statement.variables.clone();
        let solution = Solution { name, span, statement, variables, lines };
        Notebook {
            bookmark: Bookmark::new(problem.clone(), &solution),
            solution,
            grounds: Vec::new(),
        }
    }

    /// The notebook with one more line, and its verdict, if it is one step from those before it.
    fn with(&self, claim: &Expr) -> Option<(Notebook, Verdict)> {
        // Theorems speak of lengths and angles, and would only use up the time on anything else.
        let is_measured = |word: Word| word.is_measure() && !milestones::AXES.contains(&word);
        let is_algebra = claim.word() != Some(Word::Between) && !claim.has(is_measured);
        let is_goal = *claim == self.solution.statement.goal.expr;
        let tactic = if is_algebra && !is_goal { Tactic::Routine } else { Tactic::Geo };
        let (mut solution, span) = (self.solution.clone(), Default::default());
        let action = Action::Have(Claim { expr: claim.clone(), span }, tactic);
        solution.lines.push(Line { at: String::new(), span, action });
        let bookmark = self.bookmark.next(&solution, OPTIONS)?;
        let finding = bookmark.last()?;
        let lines = finding.outcome.as_ref().ok()?.facts.iter().filter_map(|fact| match fact {
            FactRef::Line(place) => Some(*place),
            FactRef::Hypothesis(_) => None,
        });
        let grounds = self.grounds.iter().cloned().chain([lines.collect()]).collect();
        let verdict = finding.verdict();
        Some((Notebook { solution, bookmark, grounds }, verdict))
    }

    /// The claims before the last: those that it rests on, and then all of them.
    pub(super) fn outlines(&self) -> [Vec<Expr>; 2] {
        let last = self.grounds.len() - 1;
        let mut needed = BTreeSet::from([last]);
        for place in (0..=last).rev() {
            if needed.contains(&place) {
                needed.extend(&self.grounds[place]);
            }
        }
        let claim = |place| self.solution.fact(FactRef::Line(place)).1.clone();
        [needed.range(..last).copied().map(claim).collect(), (0..last).map(claim).collect()]
    }

    /// Lines of which the last is the goal, from some `open` claims and the distances to the foci.
    /// They read the figure only where nothing else will do.
    pub(super) fn work_out(
        problem: &Problem,
        statement: Statement,
        mut open: Vec<Expr>,
        out_of_time: &dyn Fn() -> bool,
    ) -> Result<Notebook, End> {
        let goal = statement.goal.expr.clone();
        let (mut notebook, mut wanted) = (Notebook::new(problem, statement), Verdict::Proved);
        let mut conditional = None;
        loop {
            match notebook.with(&goal) {
                Some((done, verdict)) if verdict >= wanted => return Ok(done),
                found => conditional = conditional.or(found.map(|(done, _)| done)),
            }
            let before = notebook.grounds.len();
            let focal = notebook.bookmark.conclusions_of(&milestones::FOCAL, &goal);
            let focal = focal.into_iter().map(|claim| milestones::signed(claim, problem.figures()));
            open = focal.filter(|claim| !open.contains(claim)).chain(open.clone()).collect();
            for claim in std::mem::take(&mut open) {
                if out_of_time() {
                    return conditional.ok_or(End::OutOfBudget);
                } else if !notebook.bookmark.knows(&claim) {
                    match notebook.with(&claim).filter(|(_, verdict)| *verdict >= wanted) {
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
