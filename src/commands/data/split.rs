//! `geoint data split`

use std::path::PathBuf;

use geoint_curation::set::Folder;
use geoint_curation::split::{Plan, Side, deal};

use super::files::{self, Images, Input};
use crate::folder::{Overwrite, Subject};
use crate::status::{Failure, Status};

/// How far a part may be from its share before that is pointed out.
const TOLERANCE: f64 = 0.05;

/// Deal problems into train.jsonl and test.jsonl, stratified, with no problem or shape on both sides
#[derive(clap::Args)]
#[command(
    after_help = "Example: geoint data split problems.jsonl --test 0.15 --seed 1 --out splits"
)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// The folder to write to
    #[arg(long, short, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    overwrite: Overwrite,
    /// The share for testing, as 0.15 or 15%
    #[arg(long, value_name = "SHARE", default_value = "0.15", value_parser = share)]
    test: f64,
    /// The share for validation.jsonl
    #[arg(long, value_name = "SHARE", default_value = "0", value_parser = share)]
    validation: f64,
    /// The same seed gives the same parts
    #[arg(long, value_name = "S", default_value = "0")]
    seed: u64,
}

fn share(text: &str) -> Result<f64, &'static str> {
    let (number, whole) = text.strip_suffix('%').map_or((text, 1.0), |percent| (percent, 100.0));
    let share = number.trim().parse::<f64>().ok().map(|number| number / whole);
    share
        .filter(|share| (0.0..1.0).contains(share))
        .ok_or("expected a share below 1, as 0.15 or 15%")
}

pub fn run(arguments: &Arguments) -> Result<Status, Failure> {
    let &Arguments { ref input, ref out, ref overwrite, test, validation, seed } = arguments;
    if test + validation >= 1.0 {
        return Err(Failure::usage("`--test` and `--validation` leave nothing for training"));
    }
    let set = input.read(Images::Named)?;
    let sources = files::sources(&input.problems, &set);
    let source = files::file_of(&input.problems).unwrap_or_else(|| input.problems.clone());
    let mut folder = overwrite.open(out, "data split", &[Subject::File(&source)], &sources)?;
    let sides = deal(&set.records(), Plan { seed, test, validation });
    let (mut summary, mut warnings) = (Vec::new(), Vec::new());
    for (side, share) in Side::ALL.into_iter().zip([1.0 - test - validation, validation, test]) {
        let name = side.as_str();
        let file_name = format!("{name}.jsonl");
        let members = set.entries.iter().zip(&sides).filter(|(_, own)| **own == side);
        let entries: Vec<_> = members.map(|(entry, _)| entry).collect();
        if share == 0.0 {
            folder.exclude(file_name);
            continue;
        } else if entries.is_empty() {
            return Err(Failure::usage(format!(
                "{} has too few unrelated problems to give `{name}` any\nhelp: problems of one \
                 shape stay together, as do the parts of one problem",
                set.name
            )));
        }
        let reached = entries.len() as f64 / sides.len() as f64;
        if (reached - share).abs() > TOLERANCE {
            warnings
                .push(format!("{name} is far from its share, as related problems stay together"));
        }
        let mut file = folder.create(&file_name)?;
        summary.push(format!("{name} {} ({:.1}%)", entries.len(), 100.0 * reached));
        files::write(&mut file, entries, &set.folder, &Folder::at(out))?;
        file.finish()?;
    }
    folder.finish()?;
    files::warn(&warnings);
    eprintln!("{}", summary.join(", "));
    Ok(files::status(&set))
}
