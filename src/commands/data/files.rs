//! The problems that a command reads, and where it writes them.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use geoint_curation::set::{Entry, Fault, Folder, Set};
use geoint_support::output::{self, Output};

use crate::diagnostics::{self, printable};
use crate::input::{open, unreadable};
use crate::status::{Failure, Status};

/// The most faults or warnings of one kind that are shown.
const SHOWN: usize = 50;

/// What a command needs of the images. A missing one is reported in either case.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Images {
    Named,
    /// A record without its image is a bad one.
    Read,
}

#[derive(clap::Args)]
pub struct Input {
    /// JSON Lines of problem records, or - for standard input
    pub problems: PathBuf,
    /// Leave out bad records, and exit with 1, where they would stop the command
    #[arg(long)]
    pub skip_bad: bool,
}

impl Input {
    /// Reads the records, and reports bad ones and missing images before any work starts.
    pub fn read(&self, images: Images) -> Result<Set, Failure> {
        let mut set = read(&self.problems)?;
        set.refuse_repeated_ids();
        vet(set, images, self.skip_bad)
    }
}

/// Several files of problems, which are the splits of one data set.
#[derive(clap::Args)]
pub struct Splits {
    /// JSON Lines of problem records, a file for each split, or - for standard input
    #[arg(required = true)]
    pub problems: Vec<PathBuf>,
    /// Leave out bad records, and exit with 1, where they would stop the command
    #[arg(long)]
    pub skip_bad: bool,
}

impl Splits {
    /// Reads each file as [`Input::read`] does. `faults` finds further bad records.
    pub fn read(
        &self,
        images: Images,
        faults: fn(&Set) -> Vec<Fault>,
    ) -> Result<Vec<Set>, Failure> {
        let read = |path: &PathBuf| {
            let mut set = read(path)?;
            set.refuse_repeated_ids();
            set.reject(faults(&set));
            vet(set, images, self.skip_bad)
        };
        self.problems.iter().map(read).collect()
    }
}

/// The file that a standard stream is redirected to, where the system tells.
fn behind(stream: &str) -> Option<PathBuf> {
    Path::new(stream).canonicalize().ok().filter(|file| file.is_file() && !file.starts_with("/dev"))
}

/// The file that a path names. A pipe has none.
pub fn file_of(path: &Path) -> Option<PathBuf> {
    match path.to_str() {
        Some("-" | "/dev/stdin") => behind("/dev/stdin"),
        _ => path.is_file().then(|| path.to_owned()),
    }
}

/// The folder of a file. For a pipe it is the current one.
fn folder(file: Option<&Path>) -> Folder {
    file.map_or_else(|| Folder::at(Path::new(".")), Folder::of)
}

/// Reads a file, and reports nothing about its lines.
pub fn read(path: &Path) -> Result<Set, Failure> {
    Set::read(&path.display().to_string(), folder(file_of(path).as_deref()), open(path)?)
        .map_err(|error| unreadable(path, error))
}

/// Reports a set's bad records and missing images, and decides whether the work may go on.
pub fn vet(mut set: Set, images: Images, skip_bad: bool) -> Result<Set, Failure> {
    let missing = set.missing_images();
    if images == Images::Read {
        set.reject(missing);
    } else {
        warn(&missing);
    }
    refuse(&set.faults, skip_bad || set.entries.is_empty())?;
    if set.entries.is_empty() {
        return Err(Failure::usage(format!(
            "{} has no problem that can be used\nhelp: each line is a JSON object with `id`, \
             `kind`, and `text` or `statement`",
            set.name
        )));
    }
    Ok(set)
}

/// Reports bad records, which are a failure unless they may be skipped.
pub fn refuse(faults: &[Fault], skip_bad: bool) -> Result<(), Failure> {
    list(faults, diagnostics::error);
    match faults.first() {
        Some(Fault { file, .. }) if !skip_bad => Err(Failure::usage(format!(
            "{file} has bad records, so nothing is done\nhelp: mend them, or leave them out with \
             `--skip-bad`"
        ))),
        _ => Ok(()),
    }
}

pub fn warn(warnings: &[impl Display]) {
    list(warnings, |text| eprintln!("warning: {text}"));
}

fn list(items: &[impl Display], show: impl Fn(&str)) {
    items.iter().take(SHOWN).for_each(|item| show(&printable(&item.to_string())));
    if items.len() > SHOWN {
        show(&format!("{} more like these are not shown", items.len() - SHOWN));
    }
}

/// How a command ends that has done its work on a set.
pub fn status(set: &Set) -> Status {
    if set.faults.is_empty() { Status::Done } else { Status::Faults }
}

/// Every file that a set comes from, and that no output may replace.
pub fn sources(path: &Path, set: &Set) -> Vec<PathBuf> {
    file_of(path).into_iter().chain(set.image_files()).collect()
}

pub fn create(path: &Path, sources: &[PathBuf]) -> Result<Output, Failure> {
    Ok(Output::create(path, &sources.iter().map(PathBuf::as_path).collect::<Vec<_>>())?)
}

/// Writes records of a set, for a file in the folder `to`.
pub fn write<'a>(
    out: &mut impl Write,
    entries: impl IntoIterator<Item = &'a Entry>,
    from: &Folder,
    to: &Folder,
) -> io::Result<()> {
    entries.into_iter().try_for_each(|entry| writeln!(out, "{}", entry.moved(from, to)))?;
    out.flush()
}

#[derive(clap::Args)]
pub struct Destination {
    /// The file to write [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    pub out: Option<PathBuf>,
}

/// A problems file that is being written, or standard output.
pub struct Writer {
    file: Option<Output>,
    folder: Folder,
}

impl Destination {
    /// Fails at once where the output cannot be written, or is one of the `sources`.
    pub fn open(&self, sources: &[PathBuf]) -> Result<Writer, Failure> {
        if let Some(path) = self.out.as_deref().filter(|path| path.as_os_str() != "-") {
            return Ok(Writer { file: Some(create(path, sources)?), folder: Folder::of(path) });
        }
        let redirected = behind("/dev/stdout");
        if let Some(file) = &redirected {
            output::refuse_inputs(file, &sources.iter().map(PathBuf::as_path).collect::<Vec<_>>())?;
        }
        Ok(Writer { file: None, folder: folder(redirected.as_deref()) })
    }
}

impl Writer {
    /// Writes all the records, whose images are found from the folder `from`.
    pub fn finish<'a>(
        self,
        entries: impl IntoIterator<Item = &'a Entry>,
        from: &Folder,
    ) -> Result<(), Failure> {
        let Some(mut file) = self.file else {
            return Ok(write(
                &mut BufWriter::new(io::stdout().lock()),
                entries,
                from,
                &self.folder,
            )?);
        };
        write(&mut file, entries, from, &self.folder)?;
        Ok(file.finish()?)
    }
}
