//! A file of problems that is read to be written again: nothing in a record is lost or reworded,
//! and its images are still found from the new place.

mod entry;
mod paths;

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::io::{self, Read};
use std::path::PathBuf;

pub use entry::Entry;
use geoint_verifier::record::Record;
use geoint_verifier::record::lines::Lines;
pub use paths::Folder;

/// Something wrong with one line of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The file's name.
    pub file: String,
    /// The line's number, counting from 1.
    pub line: usize,
    /// It names the field, where one is to blame.
    pub message: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.file, self.line, self.message)
    }
}

/// The records of one file, and its bad lines.
#[derive(Clone, Debug)]
pub struct Set {
    /// The file's name, for messages.
    pub name: String,
    /// Where the paths of its images start.
    pub folder: Folder,
    /// The sound records, in order.
    pub entries: Vec<Entry>,
    /// The lines that are no records.
    pub faults: Vec<Fault>,
}

impl Set {
    /// Reads every line. Records may share an id: see [`Set::refuse_repeated_ids`].
    pub fn read(name: &str, folder: Folder, reader: impl Read) -> io::Result<Set> {
        let mut set =
            Set { name: name.to_owned(), folder, entries: Vec::new(), faults: Vec::new() };
        for line in Lines::new(reader) {
            let line = line?;
            match line.strict().and_then(|json| Entry::parse(line.number, &json)) {
                Ok(entry) => set.entries.push(entry),
                Err(error) => set.faults.push(set.fault(line.number, error)),
            }
        }
        Ok(set)
    }

    /// The sound records, in order.
    pub fn records(&self) -> Vec<&Record> {
        self.entries.iter().map(Entry::record).collect()
    }

    /// Leaves out the records on the lines of these faults.
    pub fn reject(&mut self, faults: Vec<Fault>) {
        let lines: HashSet<usize> = faults.iter().map(|fault| fault.line).collect();
        self.entries.retain(|entry| !lines.contains(&entry.line));
        self.faults.extend(faults);
        self.faults.sort_by_key(|fault| fault.line);
    }

    /// A fault at one of this file's lines.
    pub fn fault(&self, line: usize, message: impl fmt::Display) -> Fault {
        Fault { file: self.name.clone(), line, message: message.to_string() }
    }

    /// Makes a fault of each record that has the id of an earlier one.
    pub fn refuse_repeated_ids(&mut self) {
        let mut lines = HashMap::new();
        let repeats = self.entries.iter().filter_map(|entry| {
            let id = &entry.record().id;
            let first = *lines.entry(id).or_insert(entry.line);
            let fault =
                || self.fault(entry.line, format!("`id` {id:?} repeats that of line {first}"));
            (first != entry.line).then(fault)
        });
        self.reject(repeats.collect());
    }

    /// The files of all its records' images.
    pub fn image_files(&self) -> Vec<PathBuf> {
        let images = self.entries.iter().flat_map(Entry::images);
        images.map(|(_, path)| self.folder.file(path)).collect()
    }

    /// The field of each image of a record that is not a file, and what is wrong with it.
    pub fn missing_images_of<'a>(&self, entry: &'a Entry) -> Vec<(&'a str, String)> {
        let files = entry.images().map(|(field, path)| (field, self.folder.file(path)));
        let why = |file: PathBuf| {
            format!(
                "there is no file {}; the path starts from the folder of the problems",
                file.display()
            )
        };
        files.filter(|(_, file)| !file.is_file()).map(|(field, file)| (field, why(file))).collect()
    }

    /// A fault for each image that a record names and that is not there.
    pub fn missing_images(&self) -> Vec<Fault> {
        let faults = self.entries.iter().flat_map(|entry| {
            let missing = self.missing_images_of(entry).into_iter();
            missing.map(|(field, why)| self.fault(entry.line, format!("`{field}`: {why}")))
        });
        faults.collect()
    }
}
