//! Checks theorems as they are edited, without doing again what an edit leaves alone.
//!
//! Verdicts are kept by solution, figures by statement, the search by the lines that it has passed,
//! and the kernel's judgements by claim.

mod anchors;
mod checked;
mod kernel;
mod trail;

use std::collections::VecDeque;
use std::convert::Infallible;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex};

use anchors::Anchors;
pub use checked::{Checked, Outcome, Unjudged};
use geoint_engine::check::{Finding, Options, Problem};
use geoint_engine::figure::Figure;
use geoint_engine::language::{Solution, Statement};
pub use kernel::{Event, Kernel, Lean};
use quick_cache::sync::Cache;
use trail::Trail;

use crate::lock;

/// How many of each are kept.
const VERDICTS: usize = 8192;
const PROBLEMS: usize = 64;
const TRAILS: usize = 6;

type Prepared = Result<Arc<Problem>, Box<Finding>>;

/// Its methods block, and any number of threads may call them at once.
pub struct Checks {
    options: Options,
    /// The kernel that judges the proofs.
    pub kernel: Arc<Kernel>,
    /// By detached solution, each with the kernel's era in which it was begun.
    verdicts: Cache<Solution, (u64, Arc<Checked>)>,
    problems: Cache<Statement, Prepared>,
    /// The latest first.
    trails: Mutex<VecDeque<Trail>>,
}

impl Checks {
    /// Starts with nothing remembered. `options` bound what one step may do.
    pub fn new(options: Options, kernel: Arc<Kernel>) -> Checks {
        let (verdicts, problems) = (Cache::new(VERDICTS), Cache::new(PROBLEMS));
        Checks { options, kernel, verdicts, problems, trails: Mutex::default() }
    }

    /// The verdicts of a solution that has been checked before, here or elsewhere in some text.
    pub fn known(&self, solution: &Solution) -> Option<Checked> {
        let (detached, anchors) = Anchors::detach(solution);
        let (era, checked) = self.verdicts.get(&detached)?;
        let is_current = checked.unjudged.is_none() || era == self.kernel.era();
        is_current.then(|| checked.attached(solution, &anchors))
    }

    /// The verdicts of a solution, unless the check is `abandoned`, which must then stay true.
    pub fn check(&self, solution: &Solution, abandoned: &dyn Fn() -> bool) -> Option<Checked> {
        self.known(solution).or_else(|| {
            let ((detached, anchors), era) = (Anchors::detach(solution), self.kernel.era());
            let checked = guarded(|| self.afresh(&detached, abandoned)).unwrap_or_else(|why| {
                Some(Checked::blank(&detached, Some(Unjudged::Failed(why))))
            })?;
            let attached = checked.attached(solution, &anchors);
            self.verdicts.insert(detached, (era, Arc::new(checked)));
            Some(attached)
        })
    }

    /// The figures of a solution's statement, without the constructed points. There may be none.
    pub(crate) fn figures(&self, solution: &Solution) -> Vec<Figure> {
        let problem = self.problem(&Anchors::detach(solution).0.statement);
        problem.map(|problem| problem.figures().to_vec()).unwrap_or_default()
    }

    fn problem(&self, statement: &Statement) -> Prepared {
        let prepare = || Ok::<_, Infallible>(Problem::new(statement, None).map(Arc::new));
        let Ok(prepared) = self.problems.get_or_insert_with(&statement.unanswered(), prepare);
        prepared
    }

    fn afresh(&self, solution: &Solution, abandoned: &dyn Fn() -> bool) -> Option<Checked> {
        let lean = self.kernel.lean();
        let is_its = |trail: &Trail| trail.solution.statement == solution.statement;
        let kept = lock(&self.trails).iter().find(|trail| is_its(trail)).cloned();
        let mut trail = match kept {
            Some(trail) => trail,
            None if abandoned() => return None,
            None => match self.problem(&solution.statement) {
                Ok(problem) => Trail::new(Arc::unwrap_or_clone(problem), solution),
                Err(finding) => {
                    let others = finding.outcome.err().into_iter().collect();
                    return Some(Checked { others, ..Checked::blank(solution, None) });
                }
            },
        };
        let checked = trail.follow(solution, self.options, abandoned).map(|attempt| {
            let findings = attempt.findings.clone();
            let report = lean.and_then(|lean| {
                let report = lean.checker.judge_again(solution, attempt, &mut trail.ledger);
                report.map_err(|error| Unjudged::Failed(error.to_string()))
            });
            match report {
                Ok(report) => Checked::new(solution, report.findings, None),
                Err(why) => Checked::new(solution, findings, Some(why)),
            }
        });
        let mut trails = lock(&self.trails);
        trails.retain(|trail| !is_its(trail));
        trails.push_front(trail);
        trails.truncate(TRAILS);
        checked
    }
}

/// Turns a panic into a message, so that one theorem cannot end the server.
fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|cause| {
        let text = cause.downcast_ref::<String>().map(String::as_str);
        let text = text.or(cause.downcast_ref::<&str>().copied()).unwrap_or("no reason was given");
        format!("a fault of Geoint: {text}")
    })
}
