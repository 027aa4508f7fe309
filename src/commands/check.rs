//! `geoint check`

mod full;

use std::io::Write;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;

use geoint_engine::check::{Options, Verdict};
use geoint_engine::syntax::parse_file;
use geoint_support::ordered;
use geoint_verifier::check::{Checker, Report};

use crate::diagnostics::{self, printable};
use crate::input::Source;
use crate::machinery::{Resources, StepBounds};
use crate::status::{Failure, Status};

/// Give each theorem, and each of its lines, a verdict
#[derive(clap::Args)]
#[command(after_help = "Example: geoint check examples/solid/pyramid.lean")]
pub struct Arguments {
    #[command(flatten)]
    files: Files,
    /// Print a line of JSON for each theorem, and no diagnostics
    #[arg(long)]
    json: bool,
    /// Print every line's verdict under its theorem's
    #[arg(long, conflicts_with = "json")]
    lines: bool,
    /// Count a conditional theorem as done
    #[arg(long)]
    trust_figure: bool,
    /// Check any Lean file with Lean itself, and report errors, `sorry` and extra axioms. This RUNS
    /// THE FILE'S CODE, and its Lake project's: use it only on files that you trust
    #[arg(long, conflicts_with_all = ["lines", "trust_figure", "steps", "step_depth", "jobs", "no_cache"])]
    full: bool,
}

#[derive(clap::Args)]
pub struct Files {
    /// Files of theorems, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    bounds: StepBounds,
    #[command(flatten)]
    resources: Resources,
}

impl Files {
    /// Hands over each theorem's report in order. A file that cannot be read does not stop the others.
    pub fn check_each(
        &self,
        mut take: impl FnMut(&Checker, &Source, Report) -> Result<Status, Failure>,
    ) -> Result<Status, Failure> {
        // Setting up can take minutes, which a mistyped name should not cost.
        if let [path] = &self.paths[..]
            && !path.exists()
            && path.as_os_str() != "-"
        {
            Source::read(path)?;
        }
        let checker = self.resources.checker()?;
        let options = self.bounds.over(Options::default());
        let items = self.paths.iter().flat_map(|path| match Source::read(path).map(Arc::new) {
            Ok(source) => parse_file(&source.text)
                .into_iter()
                .map(|item| Ok((source.clone(), item)))
                .collect(),
            Err(failure) => vec![Err(failure)],
        });
        let check = |item: Result<_, Failure>| -> Result<(Arc<Source>, Report), Failure> {
            let (source, item) = item?;
            Ok((source, checker.check_item(&item, options)?))
        };
        let mut status = Status::Done;
        let flow = ordered::map(self.resources.jobs(), items, check, |result| {
            let next = match result {
                Ok((source, report)) => take(&checker, &source, report),
                Err(failure) => Ok(failure.report()),
            };
            next.map_or_else(ControlFlow::Break, |next| {
                status = status.max(next);
                ControlFlow::Continue(())
            })
        });
        flow.break_value().map_or(Ok(status), Err)
    }
}

pub fn run(arguments: &Arguments) -> Result<Status, Failure> {
    if arguments.full {
        return full::run(&arguments.files.paths, arguments.json);
    }
    let enough = if arguments.trust_figure { Verdict::Conditional } else { Verdict::Proved };
    let mut out = std::io::stdout();
    arguments.files.check_each(|checker, source, report| {
        let line = |span| source.line(span);
        if arguments.json {
            let mut object =
                serde_json::Map::from_iter([("file".to_owned(), source.name.as_str().into())]);
            object.extend(report.to_json_on(line));
            object.insert("lean".to_owned(), checker.toolchain().version.as_str().into());
            writeln!(out, "{}", serde_json::Value::Object(object))?;
        } else {
            diagnostics::report(source, &report, arguments.trust_figure);
            writeln!(out, "{}", summary(source, &report))?;
            for step in if arguments.lines { report.steps_on(line) } else { Vec::new() } {
                let by = if step.theorems.is_empty() {
                    String::new()
                } else {
                    format!("by {}", step.theorems.join(", "))
                };
                let line = format!(
                    "{:>5}  {:<12} {:<12} {by}",
                    step.line,
                    printable(&step.at),
                    step.verdict
                );
                writeln!(out, "{}", line.trim_end())?;
            }
        }
        Ok(if report.verdict >= enough { Status::Done } else { Status::Faults })
    })
}

fn summary(source: &Source, report: &Report) -> String {
    let name = if report.name.is_empty() { String::new() } else { format!("{}: ", report.name) };
    let detail = match &report.at {
        _ if report.verdict == Verdict::Conditional => {
            format!(" on {}", report.show(&report.conditions).join(", "))
        }
        Some(at) if !report.name.is_empty() => format!(" at {at}"),
        _ => String::new(),
    };
    printable(&format!("{}: {name}{}{detail}", source.name, report.verdict))
}
