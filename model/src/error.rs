//! Why work on a model stops.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

/// The result of anything in this crate that can fail.
pub type Result<T> = std::result::Result<T, Error>;

/// Why work on a model stops. Each message is written for the user.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A setting, a model's file or the data is at fault.
    #[error("{0}")]
    Input(String),
    /// A file of a model or of a run cannot be written.
    #[error("cannot write {}: {cause}{}", path.display(), advice(cause))]
    Write {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// Training has made a number infinite or NaN.
    #[error(
        "the {what} is not a finite number at step {step}, so the run stops with its last checkpoint whole\n\
         help: lower `learning_rate`, and train into a new folder"
    )]
    Diverged {
        /// Which number it is.
        what: &'static str,
        /// The step, counting from 1.
        step: usize,
    },
    /// The work is estimated not to fit in memory, and was not begun.
    #[error(
        "{what} needs about {:.1} GiB of memory, and {:.1} GiB is free\n\
         help: use LoRA, a smaller `batch` or `length`, or a smaller model",
        gibibytes(*.needed), gibibytes(*.free)
    )]
    Memory {
        /// The work.
        what: &'static str,
        /// The estimate, in bytes.
        needed: u64,
        /// The bytes that are free.
        free: u64,
    },
    /// A file could not be brought from the hub into the cache.
    #[error("{0}")]
    Download(String),
    /// The reward function failed. That stops the run, and never counts as a reward of 0.
    #[error("{0}")]
    Reward(String),
    /// An operation of candle's failed, as when a GPU runs out of memory.
    #[error("{}{}", .0, device_advice(.0))]
    Tensor(#[from] candle_core::Error),
}

impl Error {
    pub(crate) fn in_file(path: &Path, why: impl Display) -> Error {
        Error::Input(format!("{}: {why}", path.display()))
    }
}

/// Refuses a setting unless it is `allowed`.
pub(crate) fn require(allowed: bool, rule: &str) -> Result<()> {
    if allowed { Ok(()) } else { Err(Error::Input(rule.to_owned())) }
}

fn gibibytes(bytes: u64) -> f64 {
    bytes as f64 / f64::from(1 << 30)
}

fn advice(cause: &io::Error) -> &'static str {
    use io::ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
    match cause.kind() {
        StorageFull | QuotaExceeded | FileTooLarge => {
            "\nhelp: the last checkpoint is whole; make room, and the same command resumes from it"
        }
        _ => "",
    }
}

fn device_advice(error: &candle_core::Error) -> &'static str {
    match error.to_string().to_lowercase().replace('_', " ").contains("out of memory") {
        true => "\nhelp: the last checkpoint is whole; use LoRA, or a smaller `batch` or `length`",
        false => "",
    }
}
