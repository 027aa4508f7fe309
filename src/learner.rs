//! Shows the work and the errors of a local model on the terminal.

use std::sync::{Mutex, MutexGuard, PoisonError};

use geoint_recipe::{Error, Observer};
use indicatif::ProgressBar;

use crate::diagnostics::printable;
use crate::endpoint::{progress, tell};
use crate::status::Failure;

/// Standard error, with a bar for the activity that is under way.
#[derive(Default)]
pub struct Terminal(Mutex<Option<ProgressBar>>);

impl Terminal {
    fn bar(&self) -> MutexGuard<'_, Option<ProgressBar>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Observer for Terminal {
    fn note(&self, line: &str) {
        match &*self.bar() {
            Some(bar) => bar.suspend(|| tell(line)),
            None => tell(line),
        }
    }

    fn progress(&self, activity: &'static str, done: usize, total: usize) {
        let mut shown = self.bar();
        let bar = shown.get_or_insert_with(|| progress(activity, total));
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    }

    fn end(&self) {
        if let Some(bar) = self.bar().take() {
            bar.finish_and_clear();
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        match error {
            Error::Input(_) | Error::Output(_) => Failure::usage(error),
            Error::Machinery(_) | Error::Generator(_) => Failure::machinery(error),
            Error::Model(error) => {
                // The message may quote a model's files.
                let message = Vec::from_iter(error.to_string().lines().map(printable)).join("\n");
                match error {
                    geoint_model::Error::Input(_) => Failure::usage(message),
                    _ => Failure::machinery(message),
                }
            }
        }
    }
}
