//! `geoint data dedupe`

use std::io::Write;
use std::path::PathBuf;

use geoint_curation::Numbers;
use geoint_curation::dedupe::{Fate, Member, fates};
use geoint_curation::set::{Folder, Set};
use serde_json::json;

use super::files::{self, Destination, Images, Input};
use crate::diagnostics::printable;
use crate::status::{Failure, Status};

/// Drop the problems that repeat another, up to names, order and symmetric arguments
#[derive(clap::Args)]
#[command(
    after_help = "Example: geoint data dedupe train.jsonl --against test.jsonl --out clean.jsonl"
)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    destination: Destination,
    /// Take problems that differ only in their numbers for the same
    #[arg(long)]
    shapes: bool,
    /// Also drop the problems that this file has, by their sources or by their figures and goals
    #[arg(long, value_name = "FILE")]
    against: Vec<PathBuf>,
    /// Write a line of JSON for each problem that is dropped, in place of a message
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
}

fn named(member: Member) -> String {
    format!("{:?} ({}:{})", member.entry.record().id, member.set.name, member.entry.line)
}

pub fn run(arguments: &Arguments) -> Result<Status, Failure> {
    let Arguments { input, destination, against, .. } = arguments;
    // Ids may repeat until the duplicates are gone, as they do in files that are joined.
    let read = |path: &PathBuf| files::vet(files::read(path)?, Images::Named, input.skip_bad);
    let set = read(&input.problems)?;
    let others = against.iter().map(read).collect::<Result<Vec<_>, _>>()?;
    let mut sources = files::sources(&input.problems, &set);
    sources.extend(against.iter().zip(&others).flat_map(|(path, set)| files::sources(path, set)));
    let place = |path: &PathBuf| (Folder::of(path), path.file_name().map(ToOwned::to_owned));
    if arguments
        .report
        .as_ref()
        .is_some_and(|r| destination.out.as_ref().map(place) == Some(place(r)))
    {
        return Err(Failure::usage("`--report` and `--out` name one file"));
    }
    let writer = destination.open(&sources)?;
    let report = arguments.report.as_ref().map(|path| files::create(path, &sources)).transpose()?;

    let numbers = if arguments.shapes { Numbers::Ignored } else { Numbers::Kept };
    let (name, folder) = (set.name.clone(), set.folder.clone());
    let mut kept = Set { name, folder, entries: Vec::new(), faults: Vec::new() };
    let (mut dropped, mut warnings) = (Vec::new(), Vec::new());
    for (entry, fate) in set.entries.iter().zip(fates(&set, &others, numbers)) {
        match fate {
            Fate::Repeats(original, evidence) => {
                dropped.push((Member { set: &set, entry }, original, evidence.as_str()));
                continue;
            }
            Fate::Contradicts(rival) => {
                let why = format!("`answer` differs from that of {}, so both stay", named(rival));
                warnings.push(set.fault(entry.line, why));
            }
            Fate::Kept => {}
        }
        kept.entries.push(entry.clone());
    }
    kept.refuse_repeated_ids();
    files::refuse(&kept.faults, input.skip_bad)?;
    files::warn(&warnings);
    writer.finish(&kept.entries, &set.folder)?;
    if let Some(mut report) = report {
        for (Member { entry, .. }, original, by) in &dropped {
            let of = json!({ "id": original.entry.record().id, "file": original.set.name, "line": original.entry.line });
            writeln!(
                report,
                "{}",
                json!({ "id": entry.record().id, "line": entry.line, "duplicate_of": of, "by": by })
            )?;
        }
        report.finish()?;
    } else {
        for &(copy, original, by) in &dropped {
            let message = format!(
                "dropped {} as a duplicate of {}, by its {by}",
                named(copy),
                named(original)
            );
            eprintln!("{}", printable(&message));
        }
    }
    eprintln!("{} problems kept, {} dropped", kept.entries.len(), dropped.len());
    Ok(others.iter().chain([&set, &kept]).map(files::status).fold(Status::Done, Status::max))
}
