//! `geoint data generate`

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use geoint_generator::{Generator, Problem, Refusal, Tally};
use indicatif::{ProgressBar, ProgressStyle};

use crate::folder::{Overwrite, Subject};
use crate::machinery::Resources;
use crate::status::{Failure, Status};

const PROBLEMS: &str = "problems.jsonl";

/// Make problems with diagrams and kernel-checked solutions from a seed
#[derive(clap::Args)]
#[command(after_help = "\
The same seed gives the same bytes with any number of jobs, and a smaller count gives the first
problems of a larger one.

Example: geoint data generate --seed 1 --count 2000 --out set")]
pub struct Arguments {
    /// Any whole number from 0 up
    #[arg(long, value_name = "S", default_value = "0")]
    seed: u64,
    /// How many problems to make
    #[arg(long, value_name = "N")]
    count: usize,
    /// The folder for problems.jsonl and images/, which is made if need be
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    overwrite: Overwrite,
    #[command(flatten)]
    resources: Resources,
}

impl From<geoint_generator::Error> for Failure {
    fn from(error: geoint_generator::Error) -> Failure {
        Failure::machinery(error)
    }
}

pub fn run(arguments: &Arguments) -> Result<Status, Failure> {
    let Arguments { seed, count, out, overwrite, resources } = arguments;
    let work = Subject::Setting(format!("{count} problems of seed {seed}"));
    let folder = overwrite.open(out, "data generate", &[work], &[])?;
    let mut problems = folder.create(PROBLEMS)?;
    let generator = Generator::new(Arc::new(resources.checker()?), *seed, resources.jobs())?;
    let style = ProgressStyle::with_template("Generating [{bar:30}] {pos}/{len} ({eta} left)");
    let bar = ProgressBar::new(*count as u64)
        .with_style(style.expect("the template is valid").progress_chars("=> "));
    let tally = generator.run(*count, |Problem { record, png }| -> Result<(), Failure> {
        let line = serde_json::json!(record).to_string();
        // A file that begins otherwise is no earlier part of this set, so it need not wait for the rest.
        if bar.position() == 0 && !begins_with(&out.join(PROBLEMS), &line) {
            folder.check([PROBLEMS])?;
        }
        if let Some(image) = &record.image {
            folder.write(image, &png)?;
        }
        writeln!(problems, "{line}")?;
        bar.inc(1);
        Ok(())
    });
    bar.finish_and_clear();
    let tally = tally?;
    problems.finish()?;
    folder.finish()?;
    eprintln!("{}", summary(&tally));
    Ok(Status::Done)
}

fn begins_with(path: &Path, text: &str) -> bool {
    path.is_file() && std::fs::read(path).is_ok_and(|bytes| bytes.starts_with(text.as_bytes()))
}

fn summary(tally: &Tally) -> String {
    let Tally { problems, shapes, with_point, with_three_reasons, categories, refused } = tally;
    let mut lines = vec![format!(
        "{problems} problems of {shapes} shapes; {with_point} need an auxiliary point, and \
         {with_three_reasons} need at least three reasons"
    )];
    lines.extend(categories.iter().map(|(name, count)| format!("{count:>7} {name}")));
    lines.extend(refused.iter().map(|(refusal, count)| {
        let why = match refusal {
            Refusal::Unproved => "the checker did not prove them outright",
            Refusal::NeedlessPoint => "the solver did without their auxiliary points",
            Refusal::Unrewarded => "their solutions earned less than 1",
            Refusal::FewReasons => "too many had fewer than three reasons",
        };
        format!("{count} more were dropped, as {why}")
    }));
    lines.join("\n")
}
