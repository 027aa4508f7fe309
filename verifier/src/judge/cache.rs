//! Keeps marks on disk, a small file for each case, for any number of processes.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;
use tokio::task::spawn_blocking;

use super::JudgeError;
use super::rubric::Marks;
use geoint_support::digest;

const MAX_ENTRY_BYTES: u64 = 1024;

#[derive(Clone, Debug)]
pub(super) struct Cache {
    folder: PathBuf,
}

#[derive(PartialEq, Deserialize, Serialize)]
struct Entry {
    marks: Marks,
    /// Shows up a changed digit, and an entry under the wrong name.
    checksum: String,
}

impl Entry {
    fn new(key: &str, marks: Marks) -> Entry {
        Entry { marks, checksum: digest(&[key, &marks.map(|mark| mark.to_string()).join(" ")]) }
    }
}

impl Cache {
    /// Fails now on a folder that cannot be written, before any request is paid for.
    pub(super) fn open(folder: PathBuf) -> Result<Cache, JudgeError> {
        let cache = std::path::absolute(&folder).and_then(|folder| {
            draft(&folder)?;
            Ok(Cache { folder })
        });
        cache.map_err(|error| JudgeError::Cache { folder, cause: error.to_string() })
    }

    /// The marks kept for this key, unless they are missing or damaged.
    pub(super) async fn get(&self, key: &str) -> Option<Marks> {
        let (cache, key) = (self.clone(), key.to_owned());
        spawn_blocking(move || cache.read(&key)).await.ok()?
    }

    /// Keeps the marks and returns them, unless another process was first: then it returns that
    /// one's, so that all agree. Marks that cannot be written are good all the same.
    pub(super) async fn settle(&self, key: &str, marks: Marks) -> Marks {
        let (cache, key) = (self.clone(), key.to_owned());
        spawn_blocking(move || cache.write(&key, marks).ok()).await.ok().flatten().unwrap_or(marks)
    }

    fn place(&self, key: &str) -> (PathBuf, PathBuf) {
        let shelf = self.folder.join(&key[..2]);
        let file = shelf.join(format!("{key}.json"));
        (shelf, file)
    }

    fn read(&self, key: &str) -> Option<Marks> {
        let (_, file) = self.place(key);
        let mut bytes = Vec::new();
        File::open(file).ok()?.take(MAX_ENTRY_BYTES).read_to_end(&mut bytes).ok()?;
        let entry: Entry = serde_json::from_slice(&bytes).ok()?;
        (entry == Entry::new(key, entry.marks)).then_some(entry.marks)
    }

    fn write(&self, key: &str, marks: Marks) -> io::Result<Marks> {
        let (shelf, file) = self.place(key);
        let mut draft = draft(&shelf)?;
        draft.write_all(&serde_json::to_vec(&Entry::new(key, marks))?)?;
        if let Err(failure) = draft.persist_noclobber(&file) {
            if failure.error.kind() == ErrorKind::AlreadyExists
                && let Some(earlier) = self.read(key)
            {
                return Ok(earlier);
            }
            failure.file.persist(&file)?;
        }
        Ok(marks)
    }
}

/// A new file that vanishes unless it is given a name. It has an ordinary file's permissions, so
/// that a team can share the folder.
fn draft(folder: &Path) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder)?;
    tempfile::Builder::new().make_in(folder, |path| File::create_new(path))
}
