//! `geoint prompt`

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use geoint_verifier::prompt;
use serde_json::json;

use crate::problems;
use crate::status::{Failure, Status};

/// Print the instructions that teach a chat model the proof language
#[derive(clap::Args)]
#[command(after_help = "Example: geoint prompt --problems examples/rewards/problems.jsonl")]
pub struct Arguments {
    /// Print a line of JSON for each of these problems: `id`, its chat `messages`, and any `image`
    #[arg(long, value_name = "FILE")]
    problems: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<Status, Failure> {
    let Some(path) = &arguments.problems else {
        writeln!(io::stdout(), "{}", prompt::instructions())?;
        return Ok(Status::Done);
    };
    let problems = problems::read(path)?;
    let mut out = BufWriter::new(io::stdout().lock());
    for record in problems.records() {
        let mut line = json!({ "id": record.id, "messages": prompt::messages(record) });
        if let Some(image) = &record.image {
            line["image"] = image.as_str().into();
        }
        writeln!(out, "{line}")?;
    }
    out.flush()?;
    Ok(if problems.faults().is_empty() { Status::Done } else { Status::Faults })
}
