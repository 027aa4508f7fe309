//! How a run ends.

use std::fmt::Display;
use std::io;

pub const HELP: &str = "Exit status: 0 done, 1 faults were found, 2 bad usage or an unreadable file, 3 the machinery failed.";

/// Where several apply, the last of these is the exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    Faults = 1,
    Usage = 2,
    Machinery = 3,
}

/// Something that stops a command, or its work on one file.
#[derive(Debug)]
pub struct Failure {
    status: Status,
    message: Option<String>,
}

impl Failure {
    pub fn usage(message: impl Display) -> Failure {
        Failure { status: Status::Usage, message: Some(message.to_string()) }
    }

    pub fn machinery(message: impl Display) -> Failure {
        Failure { status: Status::Machinery, message: Some(message.to_string()) }
    }

    /// Tells the user, and gives the exit status.
    pub fn report(&self) -> Status {
        if let Some(message) = &self.message {
            crate::diagnostics::error(message);
        }
        self.status
    }
}

/// A failure to write the output. A reader that has gone away needs no message.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        let message = (error.kind() != io::ErrorKind::BrokenPipe)
            .then(|| format!("cannot write the output: {error}"));
        Failure { status: Status::Machinery, message }
    }
}

impl From<geoint_verifier::check::Error> for Failure {
    fn from(error: geoint_verifier::check::Error) -> Failure {
        Failure::machinery(error)
    }
}

impl From<geoint_support::output::Error> for Failure {
    fn from(error: geoint_support::output::Error) -> Failure {
        Failure::usage(error)
    }
}
