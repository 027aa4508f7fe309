//! Which run wrote which of a folder's files, as kept in a hidden file among them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Component, Path};

use geoint_support::{hex, output};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::status::Failure;

const NAME: &str = ".geoint-runs.json";
const VERSION: u32 = 1;

#[derive(Clone, Serialize, Deserialize)]
pub struct Run {
    pub command: String,
    /// A digest of each thing that it worked on. Folders get published, so no path is kept.
    pub subjects: BTreeSet<String>,
    /// The SHA-256 of each file, by its path within the folder.
    pub files: BTreeMap<String, String>,
}

impl Run {
    /// Whether it does all the work of an earlier run again.
    pub fn repeats(&self, earlier: &Run) -> bool {
        self.command == earlier.command && self.subjects.is_superset(&earlier.subjects)
    }
}

#[derive(Serialize, Deserialize)]
struct Ledger {
    version: u32,
    runs: Vec<Run>,
}

pub fn read(folder: &Path) -> Result<Vec<Run>, Failure> {
    let path = folder.join(NAME);
    if !path.exists() {
        return Ok(Vec::new());
    }
    let bytes = fs::read(&path).map_err(|error| crate::input::unreadable(&path, error))?;
    // A listed file may be removed, so none may lie outside the folder.
    let is_within =
        |name: &String| Path::new(name).components().all(|c| matches!(c, Component::Normal(_)));
    match serde_json::from_slice(&bytes) {
        Ok(Ledger { version: VERSION, runs })
            if runs.iter().flat_map(|run| run.files.keys()).all(is_within) =>
        {
            Ok(runs)
        }
        _ => Err(Failure::usage(format!(
            "{} is damaged, or is from a later Geoint\nhelp: remove it, or choose another folder",
            path.display()
        ))),
    }
}

pub fn write(folder: &Path, runs: Vec<Run>) -> Result<(), Failure> {
    let text = format!("{:#}\n", serde_json::json!(Ledger { version: VERSION, runs }));
    Ok(output::write(&folder.join(NAME), &[], text.as_bytes())?)
}

/// The SHA-256 of a file's first bytes.
pub fn digest_of_start(path: &Path, length: u64) -> io::Result<String> {
    let (mut reader, mut hash) = (BufReader::new(File::open(path)?.take(length)), Sha256::new());
    while let bytes @ [_, ..] = reader.fill_buf()? {
        hash.update(bytes);
        let count = bytes.len();
        reader.consume(count);
    }
    Ok(hex(&hash.finalize()))
}

/// The SHA-256 of a plain file that can be read.
pub fn digest(path: &Path) -> Option<String> {
    path.is_file().then(|| digest_of_start(path, u64::MAX).ok()).flatten()
}
