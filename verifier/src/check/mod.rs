//! Verdicts: the engine's findings, once the kernel has spoken.

mod ledger;
mod obligation;
mod overrun;
pub mod pool;
mod report;

use std::sync::Arc;

use geoint_engine::certificate::{Certificate, Exported, Obligation};
use geoint_engine::check::{Attempt, Finding, Options, Problem, Verdict};
use geoint_engine::language::{Solution, Statement};
use geoint_engine::syntax::{Item, parse_file};
pub use ledger::Ledger;
use quick_cache::sync::Cache;
pub use report::{Report, Step};
use tokio::runtime::Runtime;

use crate::toolchain::Toolchain;
use pool::{Judgement, Pool, PoolError};

/// A problem's own picture: coordinates for some of its variables.
pub type Rough = [Option<[f64; 3]>];

/// The resources that a [`Checker`] may use.
#[derive(Clone, Copy, Debug)]
pub struct Config {
    /// How many Lean workers there are, and their limits.
    pub pool: pool::Config,
    /// The bytes kept of problems' figures and closures. With 0, nothing is kept.
    pub cache_bytes: u64,
}

impl Default for Config {
    fn default() -> Self {
        Config { pool: pool::Config::default(), cache_bytes: 256 << 20 }
    }
}

/// The machinery failed. This says nothing about the solution.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Lean's workers failed at a job.
    #[error(transparent)]
    Pool(#[from] PoolError),
    /// The threads that wait on the workers could not be started.
    #[error("cannot start the threads that talk to Lean: {0}")]
    Runtime(#[from] std::io::Error),
    /// The engine believed in a proof that the kernel did not accept.
    #[error(
        "the kernel rejected the certificate that the engine found for `{name}`, which is a fault of Geoint: {why}"
    )]
    Rejected {
        /// The theorem's name.
        name: String,
        /// What was wrong with the certificate.
        why: String,
    },
}

type Key = (Statement, Option<Vec<Option<[u64; 3]>>>);
type Prepared = Result<Arc<Problem>, Box<Finding>>;

#[derive(Clone)]
struct Bytes;

impl quick_cache::Weighter<Key, Prepared> for Bytes {
    fn weight(&self, _: &Key, problem: &Prepared) -> u64 {
        problem.as_ref().map_or(20_000, |problem| problem.weight() as u64)
    }
}

/// Checks solutions. Its methods block, and any number of threads may call them at once.
pub struct Checker {
    toolchain: Toolchain,
    pool: Pool,
    problems: Option<Cache<Key, Prepared, Bytes>>,
    /// Present until the checker is dropped.
    runtime: Option<Runtime>,
}

impl Checker {
    /// Starts no worker until one is needed.
    pub fn new(toolchain: Toolchain, config: Config) -> Result<Checker, Error> {
        let runtime =
            tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
        let pool = Pool::new(&toolchain.worker, &toolchain.lean_path, config.pool);
        let problems =
            (config.cache_bytes > 0).then(|| Cache::with_weighter(256, config.cache_bytes, Bytes));
        Ok(Checker { toolchain, pool, problems, runtime: Some(runtime) })
    }

    /// The Lean that it runs.
    pub fn toolchain(&self) -> &Toolchain {
        &self.toolchain
    }

    /// The bytes that it may keep of problems.
    pub fn cache_bytes(&self) -> u64 {
        self.problems.as_ref().map_or(0, Cache::capacity)
    }

    /// Its Lean workers.
    pub fn pool(&self) -> &Pool {
        &self.pool
    }

    /// Runs a future on the checker's runtime, which the pool needs.
    pub fn block_on<F: Future>(&self, future: F) -> F::Output {
        self.runtime.as_ref().expect("the runtime outlives every call").block_on(future)
    }

    /// A report for each theorem of a file, and for any text outside them.
    pub fn check_file(&self, text: &str, options: Options) -> Result<Vec<Report>, Error> {
        parse_file(text).iter().map(|item| self.check_item(item, options)).collect()
    }

    /// The report for one item of a parsed file. Text that is no theorem gets the verdict
    /// `invalid`.
    pub fn check_item(&self, item: &Item, options: Options) -> Result<Report, Error> {
        match item {
            Item::Solution(solution) => self.check(solution, None, options),
            Item::Invalid { name, at, diagnostic } => {
                Ok(Report::invalid(name, at, diagnostic.clone()))
            }
        }
    }

    /// Checks a solution in every configuration, or in that of the problem's own picture.
    pub fn check(
        &self,
        solution: &Solution,
        rough: Option<&Rough>,
        options: Options,
    ) -> Result<Report, Error> {
        match self.problem(&solution.statement, rough) {
            Ok(problem) => {
                self.judge(solution, Arc::unwrap_or_clone(problem).attempt(solution, options))
            }
            Err(finding) => Ok(Report::without_figure(solution, *finding)),
        }
    }

    /// A statement's figures and closure, or why it has no figure.
    pub fn problem(
        &self,
        statement: &Statement,
        rough: Option<&Rough>,
    ) -> Result<Arc<Problem>, Box<Finding>> {
        let prepare = || Problem::new(statement, rough).map(Arc::new);
        let Some(problems) = &self.problems else { return prepare() };
        let picture = rough
            .map(|points| points.iter().map(|point| point.map(|p| p.map(f64::to_bits))).collect());
        let found = problems.get_or_insert_with(&(statement.unanswered(), picture), || {
            Ok::<_, std::convert::Infallible>(prepare())
        });
        found.unwrap_or_else(|never| match never {})
    }

    /// Puts an attempt before the kernel. No line is called proved in any other way.
    pub fn judge(&self, solution: &Solution, attempt: Attempt) -> Result<Report, Error> {
        self.judge_by(solution, attempt, |obligation, certificate| {
            self.ask(obligation, certificate)
        })
    }

    /// [`judge`](Self::judge), for a solution that is being edited: the kernel is not asked again
    /// for a claim that it has accepted. The report has no `proof`.
    pub fn judge_again(
        &self,
        solution: &Solution,
        attempt: Attempt,
        ledger: &mut Ledger,
    ) -> Result<Report, Error> {
        let report = self.judge_by(solution, attempt, |obligation, certificate| {
            ledger.judge(obligation, certificate, |rest, steps| self.ask(rest, steps))
        })?;
        Ok(Report { proof: None, ..report })
    }

    fn ask(&self, obligation: &Obligation, certificate: &Certificate) -> Result<Judgement, Error> {
        match obligation.conclusions.is_empty() {
            true => Ok(Judgement::Accepted),
            false => Ok(self.block_on(self.pool.check(obligation, certificate))?),
        }
    }

    fn judge_by(
        &self,
        solution: &Solution,
        mut attempt: Attempt,
        mut ask: impl FnMut(&Obligation, &Certificate) -> Result<Judgement, Error>,
    ) -> Result<Report, Error> {
        let rejected = |why| Error::Rejected { name: solution.name.clone(), why };
        let is_whole =
            obligation::confine(solution, &mut attempt).map_err(|why| rejected(why.to_owned()))?;
        let Attempt { mut findings, obligation, certificate, figures } = attempt;
        let has_goal = match ask(&obligation, &certificate)? {
            Judgement::Accepted => is_whole,
            Judgement::Rejected(why) => return Err(rejected(why)),
            Judgement::OverLimit => {
                let mut accepts =
                    |obligation: &_, certificate: &_| match ask(obligation, certificate)? {
                        Judgement::Rejected(why) => Err(rejected(why)),
                        judgement => Ok(judgement == Judgement::Accepted),
                    };
                let job = (&obligation, &certificate);
                overrun::judge_apart(solution, &mut findings, job, &mut accepts)? && is_whole
            }
        };
        let mut report = Report { has_goal, ..Report::new(solution, findings, figures) };
        if report.verdict >= Verdict::Conditional {
            report.proof = Some(Exported { name: solution.name.clone(), obligation, certificate });
        }
        Ok(report)
    }
}

impl Drop for Checker {
    fn drop(&mut self) {
        // Waiting for the runtime would panic where the checker is dropped in asynchronous code.
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
    }
}
