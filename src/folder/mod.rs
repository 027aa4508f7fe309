//! A folder in which a command names the files by itself.
//!
//! The command writes its files to a draft, and they then move in together. A file that is already
//! there is replaced only if nothing is lost by that: the new file begins with all its bytes, or it
//! is as an earlier run of the same work left it. What that earlier run wrote, and this one does
//! not, is removed. Anything else stops the command, unless it has `--overwrite`.

mod draft;
mod ledger;

use std::collections::{BTreeSet, HashSet};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use geoint_curation::set::Folder;
use geoint_support::output::{self, Output};

use crate::diagnostics::printable;
use crate::endpoint::tell;
use crate::status::Failure;
use draft::Draft;
use ledger::Run;

/// The most files that a message names.
const LISTED: usize = 8;

#[derive(clap::Args)]
pub struct Overwrite {
    /// Replace or remove the files in the output folder that stand in the way
    #[arg(long)]
    overwrite: bool,
}

/// Something that a run works on. Two runs of a command on the same things are the same work.
pub enum Subject<'a> {
    File(&'a Path),
    Setting(String),
}

pub fn files<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) -> Vec<Subject<'a>> {
    paths.into_iter().map(|path| Subject::File(path)).collect()
}

pub struct OutFolder {
    path: PathBuf,
    draft: Draft,
    /// This run, with the files that have moved in so far.
    run: Run,
    /// The runs that had written here when this one began.
    earlier: Vec<Run>,
    inputs: HashSet<PathBuf>,
    overwrite: bool,
    adopted: HashSet<String>,
    excluded: BTreeSet<String>,
}

fn unwritable(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |cause| output::Error::Write { path: path.to_owned(), cause }.into()
}

impl Overwrite {
    /// Starts a run of `geoint COMMAND`. Its `inputs` are never replaced or removed.
    pub fn open(
        &self,
        path: &Path,
        command: &str,
        subjects: &[Subject],
        inputs: &[PathBuf],
    ) -> Result<OutFolder, Failure> {
        // A file counts by its path from the folder, so the two can be moved together.
        let described = |subject: &Subject| match subject {
            Subject::File(file) => {
                let name = file.file_name().unwrap_or_default().to_string_lossy();
                Folder::at(path).path_to(&Folder::of(file), &name).unwrap_or(name.into())
            }
            Subject::Setting(text) => text.clone(),
        };
        let digest = |subject| geoint_support::digest(&[&described(subject)]);
        let subjects: BTreeSet<String> = subjects.iter().map(digest).collect();
        let work = geoint_support::digest(&[command, &format!("{subjects:?}")]);
        Ok(OutFolder {
            path: path.to_owned(),
            earlier: ledger::read(path)?,
            draft: Draft::open(path, &format!(".geoint-{work:.12}")).map_err(unwritable(path))?,
            run: Run { command: command.to_owned(), subjects, files: Default::default() },
            inputs: inputs.iter().filter_map(|input| input.canonicalize().ok()).collect(),
            overwrite: self.overwrite,
            adopted: HashSet::new(),
            excluded: BTreeSet::new(),
        })
    }
}

impl OutFolder {
    /// Where the files are to be written, under the names that they will have in the folder.
    pub fn draft(&self) -> PathBuf {
        self.draft.path()
    }

    pub fn create(&self, name: &str) -> Result<Output, Failure> {
        Ok(Output::create(&self.draft().join(name), &[])?)
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Failure> {
        let path = self.draft().join(name);
        let made = path.parent().map_or(Ok(()), fs::create_dir_all);
        made.and_then(|()| fs::write(&path, bytes)).map_err(unwritable(&self.path.join(name)))
    }

    /// Whether some run has written a file of this name.
    pub fn is_listed(&self, name: &str) -> bool {
        self.earlier.iter().any(|run| run.files.contains_key(name))
    }

    /// Takes files that no run lists for this command's own, if the file `witness` has a `mark`
    /// that only this command writes. Such are the files of a folder that was copied without its
    /// hidden ledger. It is for files that are made from others and never edited.
    pub fn adopt(&mut self, names: &[&str], witness: &str, mark: &str) {
        let path = self.path.join(witness);
        let is_marked = || fs::read_to_string(&path).is_ok_and(|text| text.contains(mark));
        if !self.is_listed(witness) && path.is_file() && is_marked() {
            self.adopted.extend(names.iter().map(|&name| name.to_owned()));
        }
    }

    /// Says that a file of this name would be taken for part of the output. Unless the run writes
    /// it, it must go.
    pub fn exclude(&mut self, name: String) {
        self.excluded.insert(name);
    }

    /// Fails now, before the work is done, where one of these files could not be replaced.
    pub fn check<'a>(&self, names: impl IntoIterator<Item = &'a str>) -> Result<(), Failure> {
        self.obstacles(names).map(drop)
    }

    /// Why the file of this name is not the run's to replace or remove, if it is there.
    fn objection(&self, name: &str) -> Result<Option<String>, Failure> {
        let path = self.path.join(name);
        let Ok(real) = path.canonicalize() else { return Ok(None) };
        if self.inputs.contains(&real) {
            return Err(output::Error::IsInput(path).into());
        }
        let Some(found) = ledger::digest(&path) else {
            return Err(unwritable(&path)(io::Error::other("it is not a plain, readable file")));
        };
        let length = path.metadata().map_err(unwritable(&path))?.len();
        let start = ledger::digest_of_start(&self.draft().join(name), length);
        let mut writers = self.earlier.iter().filter(|run| run.files.get(name) == Some(&found));
        if start.is_ok_and(|start| start == found) || writers.clone().any(|r| self.run.repeats(r)) {
            return Ok(None);
        }
        Ok(match writers.next() {
            Some(run) => Some(format!("is from another run, of `geoint {}`", run.command)),
            None if self.is_listed(name) => Some("has changed since it was written".to_owned()),
            None if self.adopted.contains(name) => None,
            None => Some("is not known to be from this command".to_owned()),
        })
    }

    /// Those of the files that only `--overwrite` lets go. Without it, they are a failure.
    fn obstacles<'a>(
        &self,
        names: impl IntoIterator<Item = &'a str>,
    ) -> Result<Vec<&'a str>, Failure> {
        let (mut obstacles, mut lines) = (Vec::new(), Vec::new());
        for name in names {
            if let Some(why) = self.objection(name)? {
                obstacles.push(name);
                lines.push(printable(&format!("  {} {why}", self.path.join(name).display())));
            }
        }
        if self.overwrite || obstacles.is_empty() {
            return Ok(obstacles);
        }
        if lines.len() > LISTED {
            lines.truncate(LISTED);
            lines.push(format!("  and {} more", obstacles.len() - LISTED));
        }
        Err(Failure::usage(format!(
            "files would be replaced, or left beside an output that they are no part of:\n{}\n\
             help: choose another folder, move them, or let them go with `--overwrite`",
            lines.join("\n")
        )))
    }

    fn drafted(&self) -> Result<Vec<String>, Failure> {
        self.draft.names().map_err(unwritable(&self.path))
    }

    /// Copying follows links, as renaming would not, and those may lead to another disk.
    fn move_in(&mut self, names: Vec<String>) -> Result<(), Failure> {
        for name in names {
            let (from, to) = (self.draft().join(&name), self.path.join(&name));
            let digest = ledger::digest_of_start(&from, u64::MAX).map_err(unwritable(&to))?;
            if ledger::digest(&to).as_ref() != Some(&digest) {
                let mut file = Output::create(&to, &[])?;
                let copied = File::open(&from).and_then(|mut from| io::copy(&mut from, &mut file));
                copied.map_err(unwritable(&to))?;
                file.finish()?;
            }
            self.run.files.insert(name, digest);
        }
        self.draft.clear().map_err(unwritable(&self.path))
    }

    /// Moves in the files so far, for a command that tells of them before it ends.
    #[cfg(feature = "train")]
    pub fn publish(&mut self) -> Result<(), Failure> {
        let names = self.drafted()?;
        self.obstacles(names.iter().map(String::as_str))?;
        self.move_in(names)?;
        let runs = self.earlier.iter().chain([&self.run]).cloned().collect();
        ledger::write(&self.path, runs)
    }

    /// Moves the files in, and removes what they supersede. A refusal changes nothing.
    pub fn finish(mut self) -> Result<(), Failure> {
        let names = self.drafted()?;
        let written: HashSet<String> = names.iter().chain(self.run.files.keys()).cloned().collect();
        // Another command may have finished in the meantime.
        self.earlier = ledger::read(&self.path)?;
        let (repeated, others): (Vec<_>, Vec<_>) =
            self.earlier.iter().cloned().partition(|run| self.run.repeats(run));
        let is_shared = |name: &String| others.iter().any(|run| run.files.contains_key(name));
        let mut stale = self.excluded.clone();
        let left = repeated.iter().flat_map(|run| run.files.keys());
        stale.extend(left.filter(|name| !is_shared(name)).cloned());
        stale.retain(|name| !written.contains(name));
        let obstacles =
            self.obstacles(stale.iter().chain(names.iter().rev()).map(String::as_str))?;

        // A run of this command that loses a file is superseded, with the rest of its files.
        let (superseded, mut kept): (Vec<_>, Vec<_>) = others.into_iter().partition(|run| {
            run.command == self.run.command
                && (obstacles.iter().any(|&name| run.files.contains_key(name))
                    || run.files.keys().all(|name| written.contains(name)))
        });
        for (name, digest) in superseded.iter().flat_map(|run| &run.files) {
            let path = self.path.join(name);
            let is_needed = written.contains(name)
                || kept.iter().any(|run| run.files.contains_key(name))
                || path.canonicalize().is_ok_and(|real| self.inputs.contains(&real));
            if !is_needed && ledger::digest(&path).as_ref() == Some(digest) {
                stale.insert(name.clone());
            }
        }

        self.move_in(names)?;
        self.remove(&stale)?;
        for run in &mut kept {
            run.files.retain(|name, digest| {
                !stale.contains(name) && self.run.files.get(name).is_none_or(|new| new == digest)
            });
        }
        kept.push(self.run.clone());
        kept.retain(|run| !run.files.is_empty());
        ledger::write(&self.path, kept)
    }

    fn remove(&self, names: &BTreeSet<String>) -> Result<(), Failure> {
        let paths = names.iter().map(|name| self.path.join(name)).filter(|path| path.exists());
        let paths: Vec<PathBuf> = paths.collect();
        paths.iter().try_for_each(|path| fs::remove_file(path).map_err(unwritable(path)))?;
        for path in paths.iter().take(LISTED) {
            tell(&format!("removed {}, which is no part of this run", path.display()));
        }
        if paths.len() > LISTED {
            tell(&format!("removed {} more", paths.len() - LISTED));
        }
        Ok(())
    }
}
