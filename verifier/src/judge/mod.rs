//! Asks a language model to mark a proof that is written in prose.
//!
//! Its marks are an opinion: nothing here is checked by the kernel. A failure to get them is a
//! [`JudgeError`], never a score of 0.

mod cache;
mod config;
mod flights;
mod prompt;
mod quotation;
mod rubric;
#[cfg(test)]
mod tests;
mod verdict;

use std::ffi::OsString;
use std::path::PathBuf;

pub use config::{Caching, Config};
pub use rubric::Score;

use crate::chat::{ChatError, Client};
use cache::Cache;
use flights::Flights;
use geoint_support::digest;
use prompt::Prompt;
use rubric::Marks;

/// A response to be marked.
#[derive(Clone, Copy, Debug)]
pub struct Case<'a> {
    /// What is to be proved.
    pub problem: &'a str,
    /// A correct solution, where one is known.
    pub reference: Option<&'a str>,
    /// The proof under judgement. It may hold anything.
    pub response: &'a str,
}

/// Why there is no score. Each message says what to do, and none holds the key.
#[derive(Clone, Debug, thiserror::Error)]
pub enum JudgeError {
    /// A setting is wrong, or the endpoint failed.
    #[error("judge: {0}")]
    Chat(ChatError),
    /// The cache folder cannot be used.
    #[error(
        "judge: cannot write to the cache folder {}: {cause}; set `cache` to another folder, or to \
         false",
        folder.display()
    )]
    Cache {
        /// The folder.
        folder: PathBuf,
        /// The system's reason.
        cause: String,
    },
    /// The user has no cache folder.
    #[error("judge: found no cache folder; set GEOINT_CACHE, or set `cache` to a folder or false")]
    NoCache,
}

/// A model that marks proofs. Share one among tasks, so that its limits apply to them all.
#[derive(Debug)]
pub struct Judge {
    client: Client,
    cache: Option<Cache>,
    max_bytes: usize,
    flights: Flights<Result<Marks, JudgeError>>,
}

impl Judge {
    /// Checks the settings, reads the key and prepares the cache. It sends nothing, and needs no
    /// runtime.
    pub fn new(config: Config) -> Result<Judge, JudgeError> {
        Self::with_variables(config, |name| std::env::var_os(name))
    }

    fn with_variables(
        config: Config,
        variable: impl Fn(&str) -> Option<OsString>,
    ) -> Result<Judge, JudgeError> {
        if config.max_bytes < quotation::LEAST_BOUND {
            let rule = format!("must be at least {}", quotation::LEAST_BOUND);
            return Err(JudgeError::Chat(ChatError::setting("max_bytes", rule)));
        }
        let client = Client::with_variables(&config.chat(), variable).map_err(JudgeError::Chat)?;
        let cache = config.cache.folder()?.map(Cache::open).transpose()?;
        Ok(Judge { client, cache, max_bytes: config.max_bytes, flights: Flights::default() })
    }

    /// Marks a response, under a tokio runtime that has timers. A blank one scores 0 unasked.
    pub async fn score(&self, case: &Case<'_>) -> Result<Score, JudgeError> {
        if case.response.trim().is_empty() {
            return Ok(Score::default());
        }
        let prompt = Prompt::new(case, self.max_bytes);
        let request = &prompt.request;
        let key = digest(&[&self.client.identity(), &request.system, &request.question]);
        self.flights.share(&key, self.marks(&key, &prompt)).await.map(Score::from)
    }

    async fn marks(&self, key: &str, prompt: &Prompt) -> Result<Marks, JudgeError> {
        if let Some(cache) = &self.cache
            && let Some(marks) = cache.get(key).await
        {
            return Ok(marks);
        }
        let read = |reply: &str| verdict::read(reply, &prompt.seal);
        let marks = self.client.ask(&prompt.request, read).await.map_err(JudgeError::Chat)?;
        Ok(match &self.cache {
            Some(cache) => cache.settle(key, marks).await,
            None => marks,
        })
    }
}
