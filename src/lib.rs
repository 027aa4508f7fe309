//! Geoint checks geometry solutions, and scores a model's responses to geometry problems. Rust
//! searches for the proof of each line, and Lean's kernel decides.
//!
//! ~~~
//! use geoint::{Geoint, Record, Verdict};
//!
//! let geoint = Geoint::new()?;
//!
//! let reports = geoint.check(
//!     "theorem midline (A B C D E : Point) (abc : Triangle A B C)
//!          (hD : Midpoint D A B) (hE : Midpoint E A C) : line D E ∥ line B C := by
//!        geo [midline]",
//! )?;
//! assert_eq!(reports[0].verdict, Verdict::Proved);
//!
//! let problem = Record::from_value(serde_json::json!({
//!     "id": "midline",
//!     "kind": "answer",
//!     "statement": "(A B C D E : Point) (abc : Triangle A B C) (bc : dist B C = 14)
//!         (hD : Midpoint D A B) (hE : Midpoint E A C) : dist D E = answer(_)",
//!     "answer": "7",
//! }))?;
//! let response = "<think>\n```lean\ngeo [midline]\n```\n</think><answer>7</answer>";
//! assert_eq!(geoint.score(&problem, response)?.reward, 1.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ~~~
//!
//! This package is also the `geoint` command. Depend on it with `default-features = false`, which
//! leaves out the command's trainer. For more control, such as the number of Lean workers, use the
//! crate [`geoint_verifier`], which this one wraps.

// The other crates take these lints from the workspace. Here that would apply them to the command
// too, where nothing is public.
#![warn(missing_docs, unreachable_pub)]

use std::sync::Arc;

use geoint_verifier::check::{self, Checker};
use geoint_verifier::reward::{self, Scorer};
use geoint_verifier::toolchain::{self, Settings, SetupError};

pub use geoint_engine::check::{Steps, Verdict};
pub use geoint_verifier::check::{Report, Step};
pub use geoint_verifier::record::Record;
pub use geoint_verifier::reward::{Aux, Config, Preset, Reward};

/// Checks solutions and scores responses.
///
/// Make one and share it, since it keeps Lean's workers running and remembers the problems that it
/// has seen. Its methods block, and any number of threads may call them at once.
pub struct Geoint {
    scorer: Scorer,
}

impl Geoint {
    /// Starts with the default settings.
    ///
    /// The first call on a machine finds or installs Lean and builds the library, silently. That
    /// takes a few minutes and about 4 GB. `geoint doctor` does the same, and shows its progress.
    pub fn new() -> Result<Geoint, Error> {
        Geoint::with_config(Config::default())
    }

    /// Starts with these settings. Their `steps` and `step_depth` apply to [`check`](Self::check)
    /// as well as to rewards.
    pub fn with_config(config: Config) -> Result<Geoint, Error> {
        config.validate()?;
        let toolchain = toolchain::ensure(&Settings::from_env(), &|_| {})?;
        let checker = Checker::new(toolchain, check::Config::default())?;
        Ok(Geoint { scorer: Scorer::new(Arc::new(checker), config)? })
    }

    /// Checks the text of a solution file, and gives a report for each theorem in it.
    ///
    /// A fault in a solution is a verdict, and never an error. [`Report::steps`] says what is wrong
    /// with each line.
    pub fn check(&self, text: &str) -> Result<Vec<Report>, Error> {
        Ok(self.scorer.checker().check_file(text, self.scorer.config().options())?)
    }

    /// Scores a model's response to a problem. Any text gets a reward, from 0 to 1 by default.
    pub fn score(&self, problem: &Record, response: &str) -> Result<Reward, Error> {
        Ok(self.scorer.score(problem, response)?)
    }
}

/// Why there is no verdict or reward. No solution or response causes one.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Lean could not be found or installed, or the library could not be built.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// Lean's workers failed.
    #[error(transparent)]
    Check(#[from] check::Error),
    /// A setting or the problem is wrong, or the machinery failed during scoring.
    #[error(transparent)]
    Reward(#[from] reward::Error),
}
