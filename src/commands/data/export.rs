//! `geoint data export`

use std::path::{Path, PathBuf};

use geoint_curation::split::Side;
use geoint_curation::table::card::{Card, SIGNATURE};
use geoint_curation::table::{self, Layout, split_name, undecodable_images};

use super::files::{self, Images, Splits};
use crate::diagnostics::printable;
use crate::folder::{self, OutFolder, Overwrite};
use crate::status::{Failure, Status};

const CARD: &str = "README.md";

/// Write problems as Parquet for `datasets`, verl or EasyR1, with their images and a data card
#[derive(clap::Args)]
#[command(after_help = "\
Each file becomes the split of its name. A lone file is `train`, unless it is `test` or `validation`.

Example: geoint data export splits/train.jsonl splits/test.jsonl --layout verl --out tables")]
pub struct Arguments {
    #[command(flatten)]
    input: Splits,
    /// The folder to write to
    #[arg(long, short, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    overwrite: Overwrite,
    /// Who will read the tables
    #[arg(long, value_enum, default_value = "datasets")]
    layout: Reader,
    /// The title of the card, and verl's `data_source`
    #[arg(long, default_value = "geoint")]
    name: String,
    /// The licence of the records that state none
    #[arg(long, alias = "license", value_name = "NAME")]
    licence: Option<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Reader {
    /// Hugging Face `datasets`, and TRL
    Datasets,
    /// verl
    Verl,
    /// EasyR1
    Easyr1,
}

fn split_names(paths: &[PathBuf]) -> Result<Vec<String>, Failure> {
    let names: Vec<String> = paths.iter().map(|path| split_name(path)).collect();
    if names.len() == 1 && Side::ALL.iter().all(|side| side.as_str() != names[0]) {
        return Ok(vec![Side::Train.as_str().to_owned()]);
    }
    // `datasets` keeps `all` for the splits together.
    match names
        .iter()
        .enumerate()
        .find(|(place, name)| *name == "all" || names[..*place].contains(name))
    {
        Some((place, name)) => Err(Failure::usage(format!(
            "{} cannot be the split `{name}`, as that name is taken\nhelp: rename the file",
            paths[place].display()
        ))),
        None => Ok(names),
    }
}

/// Keeps the tables of other exports out, since a reader would take them for splits of this one.
fn claim_tables(folder: &mut OutFolder, out: &Path, splits: &[String]) {
    folder.adopt(&[CARD], CARD, SIGNATURE);
    for table in splits.iter().map(|split| format!("{split}.parquet")) {
        folder.adopt(&[&table], CARD, &format!(r#""path":"{table}""#));
    }
    let found = out.read_dir().into_iter().flatten().flatten().map(|file| file.path());
    for path in found.filter(|path| path.extension().is_some_and(|ending| ending == "parquet")) {
        let is_split = Side::ALL.iter().any(|side| side.as_str() == split_name(&path));
        if is_split || table::is_export(&path) {
            folder.exclude(path.file_name().unwrap_or_default().to_string_lossy().into_owned());
        }
    }
}

pub fn run(arguments: &Arguments) -> Result<Status, Failure> {
    let Arguments { input, out, name, .. } = arguments;
    let layout = match arguments.layout {
        Reader::Datasets => Layout::Datasets,
        Reader::Verl => Layout::Verl,
        Reader::Easyr1 => Layout::EasyR1,
    };
    let names = split_names(&input.problems)?;
    let sets = input.read(Images::Read, undecodable_images)?;
    let sources =
        input.problems.iter().zip(&sets).flat_map(|(path, set)| files::sources(path, set));
    let sources: Vec<PathBuf> = sources.collect();
    let subjects = folder::files(&input.problems);
    let mut folder = arguments.overwrite.open(out, "data export", &subjects, &sources)?;
    claim_tables(&mut folder, out, &names);
    for (set, split) in sets.iter().zip(&names) {
        let table = format!("{split}.parquet");
        let (path, mut file) = (out.join(&table), folder.create(&table)?);
        table::export(set, layout, name, split, &mut file).map_err(|error| {
            Failure::machinery(printable(&format!("cannot write {}: {error}", path.display())))
        })?;
        file.finish()?;
    }
    let splits: Vec<_> =
        names.iter().zip(&sets).map(|(name, set)| (&**name, set.records())).collect();
    let licence = arguments.licence.as_deref();
    folder.write(CARD, Card { name, layout, licence, splits: &splits }.text().as_bytes())?;
    folder.finish()?;
    for (split, records) in &splits {
        let pictured = records.iter().filter(|record| record.image.is_some()).count();
        eprintln!("{split}.parquet: {} problems, {pictured} with an image", records.len());
        if layout == Layout::EasyR1 && (1..records.len()).contains(&pictured) {
            files::warn(&["some versions of EasyR1 need an image in every row, or in none"]);
        }
    }
    Ok(sets.iter().map(files::status).fold(Status::Done, Status::max))
}
