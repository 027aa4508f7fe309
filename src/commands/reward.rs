//! `geoint reward`

use std::collections::HashSet;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use geoint_support::ordered;
use geoint_verifier::record::lines::{Line, Lines};
use geoint_verifier::record::{Problems, Rollout};
use geoint_verifier::reward::watch::Cause;
use geoint_verifier::reward::{Error, Scorer};
use serde_json::{Value, json};

use crate::diagnostics::{self, printable};
use crate::input::{open, unreadable};
use crate::machinery::Resources;
use crate::scoring::Scoring;
use crate::status::{Failure, Status};

/// Score each rollout, and print a line of JSON for it
#[derive(clap::Args)]
#[command(after_help = "\
A line that cannot be scored keeps its place, with `error` and no `reward`. The exit status is then \
1, or 3 if Lean or the judge failed. A judge that refuses one response has not failed.

Example: geoint reward --problems examples/rewards/problems.jsonl examples/rewards/rollouts.jsonl")]
pub struct Arguments {
    /// JSON Lines of {"id", "response"}, or - for standard input
    rollouts: PathBuf,
    /// JSON Lines of problem records
    #[arg(long, value_name = "FILE")]
    problems: PathBuf,
    #[command(flatten)]
    resources: Resources,
    #[command(flatten)]
    scoring: Scoring,
}

/// Why a rollout has no reward.
struct Unscored {
    line: usize,
    id: Value,
    message: String,
    status: Status,
    /// The line of the problem, if that is to blame.
    problem: Option<usize>,
}

fn complain(path: &Path, line: usize, message: &dyn std::fmt::Display) {
    diagnostics::error(&printable(&format!("{}:{line}: {message}", path.display())));
}

/// The line to print, which has the id as the rollout wrote it.
fn score(scorer: &Scorer, problems: &Problems, line: Line) -> Result<String, Box<Unscored>> {
    let (number, value) = (line.number, line.json());
    let id = value.as_ref().ok().and_then(|value| value.get("id")).cloned().unwrap_or_default();
    let unscored = |message: String, status, problem| {
        Box::new(Unscored { line: number, id: id.clone(), message, status, problem })
    };
    let (record, rollout) = value
        .and_then(Rollout::from_value)
        .and_then(|rollout| Ok((problems.get(&rollout.id)?, rollout)))
        .map_err(|error| unscored(error.to_string(), Status::Faults, None))?;
    let reward =
        scorer.score(record, &rollout.response).map_err(|error: Error| {
            match Cause::of(&error) {
                Cause::Problem => {
                    unscored(error.to_string(), Status::Faults, problems.line(&record.id))
                }
                Cause::Refusal => unscored(error.to_string(), Status::Faults, None),
                _ => unscored(error.to_string(), Status::Machinery, None),
            }
        })?;
    let mut object = json!(reward);
    object["id"] = id;
    Ok(object.to_string())
}

pub fn run(arguments: &Arguments) -> Result<Status, Failure> {
    let Arguments { rollouts: rollouts_path, problems: problems_path, resources, scoring } =
        arguments;
    if rollouts_path.as_os_str() == "-" && problems_path.as_os_str() == "-" {
        return Err(Failure::usage("the problems and the rollouts cannot both be standard input"));
    }
    let config = scoring.config()?;
    let rollouts = Lines::new(open(rollouts_path)?);
    let problems = crate::problems::read(problems_path)?;
    let mut status = if problems.faults().is_empty() { Status::Done } else { Status::Faults };
    let scorer = Scorer::new(Arc::new(resources.checker()?), config).map_err(Failure::usage)?;

    let mut out = io::stdout();
    let mut blamed = HashSet::new();
    let mut print = |result: io::Result<Result<String, Box<Unscored>>>| {
        let text =
            result.map_err(|error| unreadable(rollouts_path, error))?.unwrap_or_else(|fault| {
                let Unscored { line, id, message, status: new, problem } = *fault;
                if let Some(problem) = problem.filter(|&problem| blamed.insert(problem)) {
                    complain(problems_path, problem, &message);
                }
                match problem {
                    Some(_) => {
                        complain(rollouts_path, line, &format!("problem {id} cannot be scored"))
                    }
                    None => complain(rollouts_path, line, &message),
                }
                status = status.max(new);
                json!({ "id": id, "error": message }).to_string()
            });
        Ok::<_, Failure>(out.write_all((text + "\n").as_bytes())?)
    };
    let work = |line: io::Result<Line>| line.map(|line| score(&scorer, &problems, line));
    let mut is_empty = true;
    let flow = ordered::map(resources.jobs(), rollouts, work, |result| {
        is_empty = false;
        print(result).map_or_else(ControlFlow::Break, ControlFlow::Continue)
    });
    if is_empty {
        drop(writeln!(io::stderr(), "warning: {} has no rollouts", rollouts_path.display()));
    }
    flow.break_value().map_or(Ok(status), Err)
}
