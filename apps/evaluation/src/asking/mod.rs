//! Asks a model many questions at once, and never again one that it has answered.

pub mod defaults;
mod interrupt;
pub mod journal;
mod model;
mod question;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use geoint_verifier::chat::{Completion, Exchange, Sampling};

pub use interrupt::{Signal, interruptible};
use journal::{Entry, Header, Journal};
pub(crate) use model::is_general;
pub use model::{Endpoint, Failure, Model};
pub use question::{Fingerprint, Question};

/// After this many failures with no answer between them, the fault is taken to be the model's.
const MOST_FAILURES: usize = 16;

/// What is the same for every question of a run.
#[derive(Clone, Debug)]
pub struct Terms {
    /// The command that asks.
    pub command: &'static str,
    /// The system message.
    pub instructions: String,
    /// The seed is that of each question's first reply, and rises by one for each further reply.
    pub sampling: Sampling,
}

impl Terms {
    /// The first line of a journal of this model's replies.
    pub fn header(&self, model: &dyn Model) -> Header {
        Header::new(self, model.name(), model.place())
    }
}

/// Why there is no reply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unanswered {
    /// The request failed, for this reason.
    Failed(String),
    /// The run ended first.
    NotAsked,
}

/// A model and the journal of its replies.
pub struct Session<'a> {
    model: &'a dyn Model,
    terms: Terms,
    journal: Journal,
    failures_in_a_row: AtomicUsize,
    halt: OnceLock<String>,
}

impl<'a> Session<'a> {
    /// Starts a run, which adds to the journal. It asks nothing yet.
    pub fn new(model: &'a dyn Model, terms: Terms, journal: Journal) -> Session<'a> {
        Session { model, terms, journal, failures_in_a_row: 0.into(), halt: OnceLock::new() }
    }

    pub(crate) fn model(&self) -> &dyn Model {
        self.model
    }

    /// The journal that keeps the replies.
    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    /// Asks nothing more. Requests that are under way finish, and their replies are kept.
    pub fn halt(&self, why: String) {
        self.halt.get_or_init(|| why);
        self.model.stop();
    }

    /// Why the run ended early, if it did.
    pub fn halted(&self) -> Option<&str> {
        self.halt.get().map(String::as_str)
    }

    /// The reply with this index to a question: from the journal, or else from the model, in which
    /// case it is on the disk before it is returned.
    pub fn reply(
        &self,
        question: &Question,
        index: u32,
        exchanges: &[Exchange],
    ) -> Result<Completion, Unanswered> {
        if let Some(completion) = self.journal.answer(&question.id, index) {
            return Ok(completion);
        }
        if self.halted().is_some() {
            return Err(Unanswered::NotAsked);
        }
        let reply = self.ask(question, index, exchanges)?;
        if let Err(error) = self.journal.append(&Entry::new(question, index, &reply)) {
            self.halt(error.to_string());
        }
        reply.map_err(Unanswered::Failed)
    }

    fn ask(
        &self,
        question: &Question,
        index: u32,
        exchanges: &[Exchange],
    ) -> Result<Result<Completion, String>, Unanswered> {
        let mut request = question.request(&self.terms).map_err(Unanswered::Failed)?;
        request.exchanges = exchanges.to_vec();
        request.sampling.seed = request.sampling.seed.map(|seed| seed + u64::from(index));
        match self.model.respond(&request) {
            Ok(completion) => {
                self.failures_in_a_row.store(0, Ordering::Relaxed);
                Ok(Ok(completion))
            }
            Err(Failure::Request(why)) => {
                if self.failures_in_a_row.fetch_add(1, Ordering::Relaxed) + 1 >= MOST_FAILURES {
                    self.halt(format!("{MOST_FAILURES} requests in a row failed; the last: {why}"));
                }
                Ok(Err(why))
            }
            Err(Failure::Model(why)) => {
                self.halt(why.clone());
                Ok(Err(why))
            }
            Err(Failure::Stopped) => Err(Unanswered::NotAsked),
        }
    }

    /// Does the work for each job, as many at once as the model takes. Jobs whose questions have
    /// failed least often go first, so that no question can block the rest from run to run. The
    /// results are in the order of the jobs.
    pub fn work_through<'j, J: Sync, R: Send>(
        &self,
        jobs: &'j [J],
        question: impl Fn(&'j J) -> &'j Question,
        work: impl Fn(&'j J) -> R + Sync,
    ) -> Vec<R> {
        let mut order: Vec<usize> = (0..jobs.len()).collect();
        order.sort_by_key(|&place| self.journal.failures(&question(&jobs[place]).id));
        let work = |&place: &usize| (place, work(&jobs[place]));
        let mut results = crate::parallel::map(self.model.concurrency(), &order, work);
        results.sort_by_key(|(place, _)| *place);
        results.into_iter().map(|(_, result)| result).collect()
    }
}
