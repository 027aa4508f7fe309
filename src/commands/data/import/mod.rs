//! `geoint data import`

mod tally;

use std::collections::{BTreeMap, HashSet};
use std::io::Write;
use std::path::{Path, PathBuf};

use geoint_curation::set::{Fault, Set};
use geoint_curation::split::Side;
use geoint_curation::table::{Imported, Names, Statements, import_row, read_rows, split_name};

use super::files::{self, Images};
use crate::diagnostics::printable;
use crate::folder::{self, OutFolder, Overwrite};
use crate::input::unreadable;
use crate::status::{Failure, Status};
use tally::Tally;

/// The folder of the images, within the output.
const IMAGES: &str = "images";

/// Read Parquet in the layouts of `datasets`, verl or EasyR1 into problem records and images
#[derive(clap::Args)]
#[command(after_help = "\
Each split becomes a file of its name, such as train.jsonl. A bad record is named by its row.

Examples:
  geoint data import tables --out problems
  geoint data import geometry3k-hub --statements geometry3k.jsonl --out problems")]
pub struct Arguments {
    /// Parquet files, or folders that have them directly or under data/
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The folder to write to
    #[arg(long, short, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    overwrite: Overwrite,
    /// Problem records whose statements go to the rows with the same picture, question and answer
    #[arg(long, value_name = "FILE", conflicts_with = "no_images")]
    statements: Vec<PathBuf>,
    /// Leave out the images
    #[arg(long)]
    no_images: bool,
    /// Leave out bad records, and exit with 1, where they would stop the command
    #[arg(long)]
    skip_bad: bool,
}

fn tables_at(path: &Path) -> Result<Vec<PathBuf>, Failure> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut tables = Vec::new();
    for folder in [path.to_owned(), path.join("data")].iter().filter(|folder| folder.is_dir()) {
        let listed = folder.read_dir().map_err(|error| unreadable(folder, error))?;
        tables.extend(listed.flatten().map(|file| file.path()));
    }
    tables.retain(|file| {
        file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("parquet"))
    });
    tables.sort();
    if tables.is_empty() {
        return Err(Failure::usage(format!("{} has no .parquet file", path.display())));
    }
    Ok(tables)
}

impl Arguments {
    fn claim(&self, tables: &[PathBuf], sets: &[Set]) -> Result<OutFolder, Failure> {
        let stated = self.statements.iter().zip(sets);
        let inputs = stated.flat_map(|(path, set)| files::sources(path, set));
        let inputs: Vec<PathBuf> = inputs.chain(tables.iter().cloned()).collect();
        let subjects = folder::files(self.paths.iter().chain(&self.statements));
        self.overwrite.open(&self.out, "data import", &subjects, &inputs)
    }

    /// Hands each sound row of a split to `take`, and gives the faults of the others.
    fn read(
        &self,
        split: &str,
        shards: &[&PathBuf],
        mut take: impl FnMut(Imported) -> Result<(), Failure>,
    ) -> Result<Vec<Fault>, Failure> {
        let (mut faults, mut ids, mut count) = (Vec::new(), HashSet::new(), 0);
        for path in shards {
            let file = path.display().to_string();
            let fail =
                |why| Failure::usage(printable(&format!("cannot read {file} as Parquet: {why}")));
            for (line, row) in (1..).zip(read_rows(path).map_err(fail)?) {
                count += 1;
                let spare_id = format!("{split}-{count}");
                let message =
                    match import_row(&row.map_err(fail)?, line, &spare_id, !self.no_images) {
                        Ok(imported) if ids.insert(imported.entry.record().id.clone()) => {
                            take(imported)?;
                            continue;
                        }
                        Ok(again) => format!(
                            "`id` {:?} repeats that of an earlier row",
                            again.entry.record().id
                        ),
                        Err(message) => message,
                    };
                faults.push(Fault { file: file.clone(), line, message });
            }
        }
        Ok(faults)
    }
}

pub fn run(arguments: &Arguments) -> Result<Status, Failure> {
    let tables = arguments.paths.iter().map(|path| tables_at(path));
    let tables = tables.collect::<Result<Vec<_>, _>>()?.concat();
    let mut splits = BTreeMap::<String, Vec<&PathBuf>>::new();
    tables.iter().for_each(|table| splits.entry(split_name(table)).or_default().push(table));

    let read = |path: &PathBuf| files::vet(files::read(path)?, Images::Read, arguments.skip_bad);
    let sets = arguments.statements.iter().map(read).collect::<Result<Vec<_>, _>>()?;

    // Every row is read once before anything is written. The reader's panics come back as errors.
    std::panic::set_hook(Box::new(|_| {}));
    let checked = splits.iter().map(|(split, shards)| arguments.read(split, shards, |_| Ok(())));
    let faults = checked.collect::<Result<Vec<_>, _>>();
    drop(std::panic::take_hook());
    let faults = faults?.concat();
    files::refuse(&faults, arguments.skip_bad)?;

    let mut folder = arguments.claim(&tables, &sets)?;
    let statements = Statements::new(&sets).map_err(|error| {
        Failure::usage(format!("cannot read an image of `--statements`: {error}"))
    })?;
    let (mut names, mut summary) = (Names::new(&arguments.out.join(IMAGES)), Vec::new());
    for (split, shards) in &splits {
        let mut file = folder.create(&format!("{split}.jsonl"))?;
        let mut tally = Tally::default();
        arguments.read(split, shards, |mut row| {
            let attachment = (!sets.is_empty()).then(|| statements.attach(&mut row));
            tally.add(&row, attachment.transpose().map_err(Failure::machinery)?);
            let mut paths = Vec::new();
            for image in &row.images {
                let name = format!("{IMAGES}/{}", names.of(image));
                // A user's own copy of the image is used, but stays theirs.
                if folder.is_listed(&name) || !arguments.out.join(&name).exists() {
                    folder.write(&name, &image.bytes)?;
                }
                paths.push((image.field.as_str(), name.into()));
            }
            Ok(writeln!(file, "{}", row.entry.with(paths).map_err(Failure::machinery)?)?)
        })?;
        file.finish()?;
        summary.push(format!("{split}.jsonl: {tally}"));
    }
    // A folder of tables is a whole data set, so a split that it lacks is another set's.
    if arguments.paths.iter().any(|path| path.is_dir()) {
        Side::ALL.iter().for_each(|side| folder.exclude(format!("{}.jsonl", side.as_str())));
    }
    folder.finish()?;
    eprintln!("{}", summary.join("\n"));
    let status = if faults.is_empty() { Status::Done } else { Status::Faults };
    Ok(sets.iter().map(files::status).fold(status, Status::max))
}
