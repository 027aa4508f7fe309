//! `geoint import`

use std::io::{self, Write};
use std::num::NonZero;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use geoint_datasets::{Error, Record, Set, conic10k, jgex};
use geoint_support::ordered;
use geoint_verifier::record;
use geoint_verifier::reward::worked::is_immediate;
use indicatif::ProgressBar;

use crate::status::{Failure, Status};

/// Print a public problem set as problem records, one on each line
///
/// A problem that cannot be stated keeps its record, with a `reason` in place of the statement. One
/// whose empty proof earns the whole reward has `immediate`, and one that cannot be scored has
/// `unscorable`, with the cause.
#[derive(clap::Args)]
#[command(after_help = "Example: geoint import formalgeo formalgeo7k > problems.jsonl")]
pub struct Arguments {
    set: Name,
    /// The set's folder as published, or any folders or problems in it
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// How many problems to import at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Name {
    /// Conic10K
    Conic10k,
    /// FormalGeo7k
    Formalgeo,
    /// Geometry3K
    Geometry3k,
    /// JGEX-AG-231, IMO-AG-30 and other problems in AlphaGeometry's construction language
    Jgex,
}

#[derive(Default)]
struct Tally {
    records: usize,
    stated: usize,
    incomplete: usize,
    immediate: usize,
    unscorable: usize,
    unreadable: usize,
}

impl Tally {
    fn print(&mut self, imported: Result<Record, Error>) -> io::Result<()> {
        let Ok(record) = imported.map_err(|error| Failure::usage(error).report()) else {
            self.unreadable += 1;
            return Ok(());
        };
        let is_stated = record.contains_key("statement");
        self.records += 1;
        self.stated += usize::from(is_stated);
        self.incomplete += usize::from(is_stated && record.contains_key("omitted"));
        self.immediate += usize::from(record.contains_key("immediate"));
        self.unscorable += usize::from(record.contains_key("unscorable"));
        writeln!(io::stdout(), "{}", serde_json::Value::from(record))
    }
}

/// A record with what the reward will make of its statement.
fn assessed(mut fields: Record) -> Record {
    let record = record::Record::from_value(fields.clone().into()).ok();
    let found = record.filter(|record| record.statement.is_some()).map(|r| is_immediate(&r));
    fields.extend(match found {
        Some(Ok(true)) => Some(("immediate".to_owned(), true.into())),
        Some(Err(why)) => Some(("unscorable".to_owned(), why.into())),
        Some(Ok(false)) | None => None,
    });
    fields
}

pub fn run(arguments: &Arguments) -> Result<Status, Failure> {
    let jobs = arguments.jobs.unwrap_or_else(ordered::all_cores);
    let set = match arguments.set {
        Name::Formalgeo => Set::FormalGeo,
        Name::Geometry3k => Set::Geometry3k,
        Name::Conic10k => {
            let entries = conic10k::read(&find(&arguments.paths, conic10k::find)?);
            return print_all(jobs, entries, |entry| entry?.import());
        }
        Name::Jgex => {
            let entries = jgex::read(&find(&arguments.paths, jgex::find)?);
            return print_all(jobs, entries, |entry| entry?.import());
        }
    };
    let problems = find(&arguments.paths, |path| set.find(path))?;
    print_all(jobs, problems, |problem| set.import(&problem))
}

fn find(
    paths: &[PathBuf],
    at: impl Fn(&Path) -> Result<Vec<PathBuf>, Error>,
) -> Result<Vec<PathBuf>, Failure> {
    let found: Result<Vec<_>, _> = paths.iter().map(|path| at(path)).collect();
    Ok(found.map_err(Failure::usage)?.concat())
}

fn print_all<Problem: Send>(
    jobs: NonZero<usize>,
    problems: Vec<Problem>,
    import: impl Fn(Problem) -> Result<Record, Error> + Sync,
) -> Result<Status, Failure> {
    let bar = ProgressBar::new(problems.len() as u64);
    let mut tally = Tally::default();
    let take = |imported| {
        bar.inc(1);
        bar.suspend(|| tally.print(imported)).map_or_else(ControlFlow::Break, ControlFlow::Continue)
    };
    let import = |problem| import(problem).map(assessed);
    let end = ordered::map(jobs, problems.into_iter(), import, take);
    bar.finish_and_clear();
    if let ControlFlow::Break(error) = end {
        return Err(error.into());
    }
    let Tally { records, stated, incomplete, immediate, unscorable, unreadable } = tally;
    eprintln!(
        "records: {records}; with a statement: {stated}, of which {incomplete} omit a fact; \
         unreadable problems: {unreadable}\n\
         an empty proof earns the whole reward on {immediate}, marked `immediate`; \
         {unscorable} cannot be scored, marked `unscorable`"
    );
    Ok(if unreadable == 0 { Status::Done } else { Status::Usage })
}
