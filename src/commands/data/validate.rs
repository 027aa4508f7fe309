//! `geoint data validate`

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;

use geoint_curation::set::{Entry, Set};
use geoint_curation::validate::{Level, Validation, validate};
use geoint_support::ordered;
use geoint_verifier::reward::{Config, Scorer};
use indicatif::ProgressBar;
use serde_json::json;

use super::files::{self, Destination};
use crate::diagnostics::{self, printable};
use crate::machinery::{Resources, StepBounds};
use crate::status::{Failure, Status};

/// Check each problem's statement, figure, answer and reference solution with the kernel
#[derive(clap::Args)]
#[command(after_help = "\
An error is a fault. A warning is none, as for a problem whose empty proof earns the whole reward.

Example: geoint data validate examples/rewards/problems.jsonl")]
pub struct Arguments {
    /// JSON Lines of problem records, or - for standard input
    problems: PathBuf,
    /// Print a line of JSON for each problem
    #[arg(long)]
    json: bool,
    /// Write the problems that have no error to this file
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Also leave out of that file the problems that one bare `geo` closes
    #[arg(long, requires = "out")]
    drop_one_step: bool,
    /// Also leave out those whose empty proof earns the whole reward, which are some of the same
    #[arg(long, requires = "out")]
    drop_immediate: bool,
    #[command(flatten)]
    bounds: StepBounds,
    #[command(flatten)]
    resources: Resources,
}

fn print(set: &Set, entry: &Entry, found: &Validation, as_json: bool) -> io::Result<()> {
    let id = &entry.record().id;
    if as_json {
        let Validation { checked, one_step, immediate, findings } = found;
        let line = json!({
            "id": id, "line": entry.line, "sound": found.is_sound(),
            "checked": checked, "one_step": one_step, "immediate": immediate, "findings": findings,
        });
        return writeln!(io::stdout(), "{line}");
    }
    found.findings.iter().try_for_each(|finding| {
        let level = if finding.level == Level::Error { "error" } else { "warning" };
        let message = format!("{level}: {id:?}: `{}`: {}", finding.field, finding.message);
        writeln!(io::stdout(), "{}", printable(&set.fault(entry.line, message).to_string()))
    })
}

fn scorer(arguments: &Arguments) -> Result<Scorer, Failure> {
    let options = arguments.bounds.over(Config::default().options());
    let config =
        Config { steps: options.steps, step_depth: options.step_depth, ..Config::default() };
    Scorer::new(Arc::new(arguments.resources.checker()?), config).map_err(Failure::usage)
}

pub fn run(arguments: &Arguments) -> Result<Status, Failure> {
    if arguments.out.as_ref().is_some_and(|out| out.as_os_str() == "-") {
        return Err(Failure::usage("standard output has the findings\nhelp: give `--out` a file"));
    }
    let mut set = files::read(&arguments.problems)?;
    set.refuse_repeated_ids();
    let set = files::vet(set, files::Images::Named, true)?;
    let sources = files::sources(&arguments.problems, &set);
    let writer = arguments.out.clone().map(|out| Destination { out: Some(out) }.open(&sources));
    let (writer, scorer) = (writer.transpose()?, scorer(arguments)?);

    let bar = ProgressBar::new(set.entries.len() as u64);
    let (mut results, mut status) = (Vec::new(), files::status(&set));
    let work = |entry| (entry, validate(&scorer, Entry::record(entry)));
    let end =
        ordered::map(arguments.resources.jobs(), set.entries.iter(), work, |(entry, found)| {
            bar.inc(1);
            let printed = bar.suspend(|| match found {
                Ok(mut found) => {
                    for (field, why) in set.missing_images_of(entry) {
                        found.add(Level::Error, field, why);
                    }
                    print(&set, entry, &found, arguments.json)
                        .map(|()| results.push((entry, found)))
                }
                Err(error) => {
                    diagnostics::error(&printable(&set.fault(entry.line, error).to_string()));
                    status = Status::Machinery;
                    Ok(())
                }
            });
            printed.map_or_else(ControlFlow::Break, ControlFlow::Continue)
        });
    bar.finish_and_clear();
    if let ControlFlow::Break(error) = end {
        return Err(error.into());
    }

    let count =
        |test: fn(&Validation) -> bool| results.iter().filter(|(_, found)| test(found)).count();
    let faulty = count(|found| !found.is_sound());
    eprintln!(
        "{} problems: {faulty} with errors, {} with a checked reference, {} closed by one bare \
         `geo`; {} lines are no records\nan empty proof earns the whole reward on {}",
        results.len(),
        count(|found| found.checked),
        count(|found| found.one_step),
        set.faults.len(),
        count(|found| found.immediate)
    );
    match writer {
        Some(_) if status == Status::Machinery => {
            return Err(Failure::machinery(
                "some problems were not checked, so nothing is written",
            ));
        }
        Some(writer) => {
            results.retain(|(_, found)| {
                let is_dropped = found.one_step && arguments.drop_one_step
                    || found.immediate && arguments.drop_immediate;
                found.is_sound() && !is_dropped
            });
            writer.finish(results.iter().map(|(entry, _)| *entry), &set.folder)?;
        }
        None => {}
    }
    Ok(status.max(if faulty == 0 { Status::Done } else { Status::Faults }))
}
