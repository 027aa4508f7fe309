//! `geoint solve`

mod proposing;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use geoint_engine::check::Verdict;
use geoint_engine::solve::End;
use geoint_support::ordered;
use geoint_verifier::record::Record;
use geoint_verifier::record::lines::{Line, Lines};
use geoint_verifier::solve::{Config, Solved};
use indicatif::{ProgressBar, ProgressStyle};
use proposing::Proposing;
use serde_json::{Value, json};

use crate::diagnostics::{self, printable};
use crate::input::{open, unreadable};
use crate::machinery::Resources;
use crate::status::{Failure, Status};

/// Find each problem's answer, constructions and a short proof, checked by the kernel
#[derive(clap::Args)]
#[command(after_help = "\
A problem that is not solved is no fault. A line that is no record is one, and keeps its place.

Example: geoint solve examples/rewards/problems.jsonl")]
pub struct Arguments {
    /// JSON Lines of problem records, or - for standard input
    problems: PathBuf,
    /// Print a line of JSON for each problem
    #[arg(long)]
    json: bool,
    /// Construct no new points
    #[arg(long)]
    no_aux: bool,
    /// Go on until the timeout, and list each different set of new points that suffices
    #[arg(long, conflicts_with = "no_aux")]
    all: bool,
    /// The seconds after which a problem is given up
    #[arg(long, value_name = "S", default_value = "10", value_parser = seconds)]
    timeout: Duration,
    #[command(flatten)]
    resources: Resources,
    #[command(flatten)]
    proposing: Proposing,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a positive number of seconds")
}

pub fn run(arguments: &Arguments) -> Result<Status, Failure> {
    let path = &arguments.problems;
    let lines: Vec<Line> = Lines::new(open(path)?)
        .collect::<io::Result<_>>()
        .map_err(|error| unreadable(path, error))?;
    let consultant = arguments.proposing.consultant()?;
    let checker = arguments.resources.checker()?;
    let config =
        Config { constructions: !arguments.no_aux, timeout: arguments.timeout, all: arguments.all };
    let style = ProgressStyle::with_template("Solving [{bar:30}] {pos}/{len} ({eta} left)");
    let bar = ProgressBar::new(lines.len() as u64)
        .with_style(style.expect("the template is valid").progress_chars("=> "));

    let work = |line: Line| {
        let (number, value) = (line.number, line.json());
        let id = value.as_ref().ok().and_then(|value| value.get("id")).cloned().unwrap_or_default();
        let record =
            value.and_then(Record::from_value).map_err(|error| (Status::Faults, error.to_string()));
        let solved = record.and_then(|record| {
            proposing::solve(&checker, &record, config, consultant.as_ref())
                .map_err(|error| (Status::Machinery, error.to_string()))
        });
        bar.inc(1);
        (number, id, solved)
    };
    let (mut status, mut counts) = (Status::Done, BTreeMap::<Verdict, usize>::new());
    let mut print = |(number, id, solved): (usize, Value, Result<Solved, (Status, String)>)| {
        let text = match solved {
            Ok(solved) => {
                *counts.entry(solved.verdict).or_default() += 1;
                if !arguments.json {
                    return writeln!(io::stdout(), "{}", describe(&solved));
                }
                let mut object = json!(solved);
                object["id"] = id;
                object
            }
            Err((new, message)) => {
                diagnostics::error(&printable(&format!("{}:{number}: {message}", path.display())));
                status = status.max(new);
                json!({ "id": id, "error": message })
            }
        };
        if arguments.json { writeln!(io::stdout(), "{text}") } else { Ok(()) }
    };
    let flow = ordered::map(arguments.resources.jobs(), lines.into_iter(), work, |result| {
        bar.suspend(|| print(result)).map_or_else(ControlFlow::Break, ControlFlow::Continue)
    });
    bar.finish_and_clear();
    if let ControlFlow::Break(error) = flow {
        return Err(error.into());
    }
    let counts: Vec<String> =
        counts.iter().rev().map(|(verdict, count)| format!("{count} {verdict}")).collect();
    eprintln!("{}", if counts.is_empty() { "no problems".to_owned() } else { counts.join(", ") });
    Ok(status)
}

fn describe(solved: &Solved) -> String {
    let detail = match (solved.end, &solved.answer) {
        (None, _) => format!(": {}", solved.message.as_deref().unwrap_or_default()),
        (Some(End::Solved), Some(answer)) => format!(", answer {answer}"),
        (Some(End::Solved), None) => String::new(),
        (Some(End::OutOfIdeas), _) => ": every theorem and construction was tried".to_owned(),
        (Some(End::OutOfBudget), _) => ": the search ran out of time or work".to_owned(),
        (Some(End::NoSingleAnswer), _) => ": the hypotheses allow several answers".to_owned(),
        (Some(End::FalseGoal), _) => {
            ": the goal is false, or does not exist, in a figure".to_owned()
        }
    };
    let conditions = solved.conditions.iter().map(|condition| format!("-- given {condition}"));
    let proof = solved.constructions.lines().chain(solved.steps.lines()).map(str::to_owned);
    let credit = solved
        .proposed_by
        .iter()
        .map(|model| format!("-- the model {model} proposed the new points"));
    let others = solved.alternatives.iter().map(|other| {
        let credit =
            other.proposed_by.as_ref().map(|model| format!(", as the model {model} proposed"));
        format!(
            "-- or with{}: {}",
            credit.unwrap_or_default(),
            other.constructions.replace('\n', "; ")
        )
    });
    let body = conditions
        .chain(credit)
        .chain(proof)
        .chain(others)
        .map(|line| format!("\n  {}", printable(&line)));
    printable(&format!("{}: {}{detail}", solved.id, solved.verdict)) + &body.collect::<String>()
}
