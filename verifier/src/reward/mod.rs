//! The reward of a response to a problem. `docs/rewards.md` has the rules.
//!
//! A record is `prepared` once. Then, for each response:
//!
//! 1. `response` and `proof` extract its final answer and its proof lines.
//! 2. `reading` marks the answer against the `key`, and checks the lines as they are written.
//! 3. `completion` drops the faulty lines and fills gaps, and `assessment` picks the best proof.
//! 4. `share` measures how much of that proof the response wrote.
//! 5. `ladder` turns that into scores, and `marking` puts the reward together.
//!
//! Any response gets a reward, in bounded work. An [`Error`] is about the record, the settings or
//! the machinery. A result depends on nothing but the record, the response and the settings, apart
//! from a judge's opinion.

mod assessment;
mod checking;
mod choice;
mod completion;
mod config;
mod inspection;
mod key;
mod ladder;
mod marking;
mod outcome;
mod prepared;
mod progress;
mod proof;
mod question;
mod reading;
mod response;
mod share;
mod standard;
pub mod watch;
pub mod worked;

use std::convert::Infallible;
use std::num::NonZero;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

pub use config::{Aux, Config, Preset};
pub use inspection::{Inspection, Work};
pub use outcome::{Error, FaultyLine, Progress, ProofLine, Reward};
pub use proof::{Proof, Source};
use quick_cache::sync::Cache;
pub use response::Fenced;
pub use standard::Standard;

use crate::check::Checker;
use crate::judge::{Caching, Judge};
pub use crate::matching::Match;
use crate::record::{Kind, Record};
use geoint_support::ordered;
use prepared::Prepared;

type Preparation = Result<Arc<Prepared>, String>;

#[derive(Clone)]
struct Bytes;

impl quick_cache::Weighter<[u8; 32], Preparation> for Bytes {
    fn weight(&self, _: &[u8; 32], prepared: &Preparation) -> u64 {
        prepared.as_ref().map_or(2_000, |prepared| prepared.weight() as u64)
    }
}

/// Scores responses. Its methods block, and any number of threads may call them at once.
pub struct Scorer {
    checker: Arc<Checker>,
    config: Config,
    version: String,
    judge: Option<Judge>,
    records: Option<Cache<[u8; 32], Preparation, Bytes>>,
}

impl Scorer {
    /// Makes a scorer. Its cache of prepared records has the same size in bytes as the checker's
    /// cache of problems. If that is 0, the judge's cache is off too.
    pub fn new(checker: Arc<Checker>, config: Config) -> Result<Scorer, Error> {
        config.validate()?;
        let bytes = checker.cache_bytes();
        let judge = config.judge.clone().map(|mut judge| {
            if bytes == 0 {
                judge.cache = Caching::Off;
            }
            Judge::new(judge).map_err(|error| Error::Config(error.to_string()))
        });
        let records = (bytes > 0).then(|| Cache::with_weighter(256, bytes, Bytes));
        Ok(Scorer {
            checker,
            version: config.version(),
            config,
            judge: judge.transpose()?,
            records,
        })
    }

    /// The checker that gives it its verdicts.
    pub fn checker(&self) -> &Arc<Checker> {
        &self.checker
    }

    /// Its settings.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// The reward of one response to a problem.
    pub fn score(&self, record: &Record, response: &str) -> Result<Reward, Error> {
        without_panic(|| self.mark(record, &*self.prepare(record)?, response))
    }

    /// The error that every response to a record would get, or else the doubts about it.
    pub fn vet(&self, record: &Record) -> Result<Vec<String>, Error> {
        self.needs_judge(record)?;
        without_panic(|| Ok(record.misnamed().chain(self.prepare(record)?.notes.clone()).collect()))
    }

    /// Whether only a judge can score a record. If so, one must be set.
    fn needs_judge(&self, record: &Record) -> Result<bool, Error> {
        let is_verified = record.statement.is_some() && self.config.preset == Preset::Verified;
        match !is_verified && record.kind == Kind::Proof {
            true if self.judge.is_none() => Err(Error::NoJudge { id: record.id.clone() }),
            needs => Ok(needs),
        }
    }

    /// Scores on `jobs` threads. The results are in order.
    pub fn score_all(
        &self,
        jobs: NonZero<usize>,
        rollouts: &[(&Record, &str)],
    ) -> Vec<Result<Reward, Error>> {
        let jobs = NonZero::new(rollouts.len()).map_or(NonZero::<usize>::MIN, |n| n.min(jobs));
        let mut results = Vec::with_capacity(rollouts.len());
        let score = |&(record, response): &(&Record, &str)| self.score(record, response);
        let ControlFlow::Continue(()) = ordered::map(jobs, rollouts.iter(), score, |result| {
            results.push(result);
            ControlFlow::<Infallible>::Continue(())
        });
        results
    }

    fn prepare(&self, record: &Record) -> Result<Arc<Prepared>, Error> {
        let prepare = || Prepared::new(Some(&self.checker), record).map(Arc::new);
        let prepared = match &self.records {
            Some(records) => {
                let key = prepared::fingerprint(record);
                let Ok(found) = records.get_or_insert_with(&key, || Ok::<_, Infallible>(prepare()));
                found
            }
            None => prepare(),
        };
        prepared.map_err(|why| Error::Problem { id: record.id.clone(), why })
    }
}

/// Does some work on a response, where a panic is an [`Error::Internal`].
pub fn without_panic<T>(work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let text = text.or_else(|| panic.downcast_ref::<&str>().copied());
        Err(Error::Internal(geoint_support::brief(text.unwrap_or("a panic"))))
    })
}
