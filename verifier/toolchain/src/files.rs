//! Locks, and changes to the cache that an interruption cannot leave half done.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use super::error::At;
use super::{Progress, SetupError, Stage};

/// The time between looks at something that another process is doing.
pub(super) const TICK: Duration = Duration::from_millis(50);

/// Opens a file that exists only to be locked.
pub(super) fn open_lock(path: &Path) -> io::Result<File> {
    File::options().read(true).write(true).create(true).truncate(false).open(path)
}

/// Waits for an exclusive lock, which lasts until every process has closed the file returned.
pub(super) fn lock(path: &Path, progress: &dyn Fn(Progress)) -> Result<File, SetupError> {
    let file = open_lock(path).at(path)?;
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::WouldBlock) => progress(Stage::Waiting.under_way()),
            Err(TryLockError::Error(error)) => return Err(error).at(path),
        }
        thread::sleep(TICK);
    }
}

/// Gives a file its whole contents at once. The caller holds a lock that excludes other writers.
pub(super) fn publish(path: &Path, contents: &str) -> Result<(), SetupError> {
    let draft = path.with_extension("draft");
    let mut file = File::create(&draft).at(&draft)?;
    file.write_all(contents.as_bytes()).and_then(|()| file.sync_all()).at(&draft)?;
    fs::rename(&draft, path).at(path)
}

/// Removes a file or a folder, if it exists.
pub(super) fn remove(path: &Path) -> Result<(), SetupError> {
    match if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) } {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        result => result.at(path),
    }
}

/// The regular files under `folder`, as paths from it.
pub(super) fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let (mut found, mut pending) = (Vec::new(), vec![PathBuf::new()]);
    while let Some(inner) = pending.pop() {
        for entry in fs::read_dir(folder.join(&inner))? {
            let entry = entry?;
            let (kind, path) = (entry.file_type()?, inner.join(entry.file_name()));
            if kind.is_dir() {
                pending.push(path);
            } else if kind.is_file() {
                found.push(path);
            }
        }
    }
    Ok(found)
}

/// Creates the folder in which `path` is to lie.
pub(super) fn create_parent(path: &Path) -> Result<(), SetupError> {
    path.parent().map_or(Ok(()), |parent| fs::create_dir_all(parent).at(parent))
}
