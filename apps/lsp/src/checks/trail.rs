//! What is kept of the last check of a statement's proof, for the next.

use std::sync::Arc;

use geoint_engine::check::{Attempt, Bookmark, Options, Problem};
use geoint_engine::language::{Action, Line, Solution};
use geoint_verifier::check::Ledger;

/// About the most bookmarks kept of one proof.
const BOOKMARKS: usize = 64;

#[derive(Clone)]
pub(super) struct Trail {
    pub solution: Solution,
    /// In order. The first is before any line.
    bookmarks: Vec<Arc<Bookmark>>,
    pub ledger: Ledger,
}

impl Trail {
    pub(super) fn new(problem: Problem, solution: &Solution) -> Trail {
        let bookmarks = vec![Arc::new(Bookmark::new(problem, solution))];
        Trail { solution: solution.clone(), bookmarks, ledger: Ledger::default() }
    }

    /// Searches for the lines of a solution of the same statement, from the first that differs.
    pub(super) fn follow(
        &mut self,
        solution: &Solution,
        options: Options,
        abandoned: &dyn Fn() -> bool,
    ) -> Option<Attempt> {
        let shared = shared_lines(&self.solution, solution);
        self.bookmarks.retain(|bookmark| bookmark.place() <= shared);
        self.solution = solution.clone();
        let stride = 1 + solution.lines.len() / BOOKMARKS;
        let mut latest = self.bookmarks.last()?.clone();
        while !abandoned()
            && let Some(next) = latest.next(solution, options)
        {
            latest = Arc::new(next);
            if latest.place() % stride == 0 {
                self.bookmarks.push(latest.clone());
            }
        }
        Arc::unwrap_or_clone(latest).finish(solution, options, abandoned)
    }
}

/// How many lines two solutions begin with alike.
fn shared_lines(old: &Solution, new: &Solution) -> usize {
    let is_same = |(a, b): &(&Line, &Line)| {
        a == b
            && match a.action {
                Action::Construct(var) => old.variables[var.index()] == new.variables[var.index()],
                _ => true,
            }
    };
    old.lines.iter().zip(&new.lines).take_while(is_same).count()
}
