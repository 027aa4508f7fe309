//! `geoint prompt`

use std::io::Write;

use geoint_verifier::prompt;

use crate::status::{Failure, Status};

/// Print the instructions that teach a chat model the proof language
#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_: &Arguments) -> Result<Status, Failure> {
    writeln!(std::io::stdout(), "{}", prompt::instructions())?;
    Ok(Status::Done)
}
