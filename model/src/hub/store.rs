//! One model's part of the Hugging Face cache.
//!
//! `blobs/` has the contents of each file, named by its ETag. `snapshots/COMMIT/` links to them
//! under the files' own names, `refs/` has the commit of each branch or tag, and
//! `.no_exist/COMMIT/` names the files that a commit is known to lack.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use hf_hub::{Cache, CacheRepo, Repo};

use crate::{Error, Result};

pub(super) struct Store {
    repo: CacheRepo,
    root: PathBuf,
    locks: PathBuf,
}

/// Makes a file's folder, and then has `make` make the file.
fn create<T>(path: &Path, make: impl FnOnce(&Path) -> io::Result<T>) -> Result<T> {
    let made = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| make(path));
    made.map_err(|why| unwritable(path, why))
}

fn unwritable(path: &Path, why: io::Error) -> Error {
    Error::Download(format!("cannot write {}: {why}", path.display()))
}

impl Store {
    pub fn new(cache: &Cache, repo: Repo) -> Store {
        let name = repo.folder_name();
        let (root, locks) = (cache.path().join(&name), cache.path().join(".locks").join(&name));
        Store { repo: cache.repo(repo), root, locks }
    }

    /// The commit at which the cache has the revision, if it has this file of it.
    pub fn commit_with(&self, file: &str) -> Option<String> {
        Some(self.repo.get(file)?.parent()?.file_name()?.to_str()?.to_owned())
    }

    /// Records the commit of the revision.
    pub fn remember(&self, commit: &str) -> Result<()> {
        self.repo.create_ref(commit).map_err(|why| unwritable(&self.root, why))
    }

    /// The folder of a commit's files.
    pub fn snapshot(&self, commit: &str) -> PathBuf {
        self.repo.pointer_path(commit)
    }

    fn absence(&self, commit: &str, file: &str) -> PathBuf {
        self.root.join(".no_exist").join(commit).join(file)
    }

    pub fn is_absent(&self, commit: &str, file: &str) -> bool {
        self.absence(commit, file).exists()
    }

    pub fn note_absent(&self, commit: &str, file: &str) -> Result<()> {
        create(&self.absence(commit, file), |path| fs::write(path, ""))
    }

    /// Adds a file to a commit. Unless the cache has its contents already, `complete` appends to
    /// what an earlier try has left of them. Another process that wants the same contents waits.
    pub fn add(
        &self,
        commit: &str,
        file: &str,
        etag: &str,
        complete: impl FnOnce(&mut File) -> Result<()>,
    ) -> Result<()> {
        let _lock = create(&self.locks.join(format!("{etag}.lock")), |path| {
            File::create(path).and_then(|lock| lock.lock().map(|()| lock))
        })?;
        let blob = self.root.join("blobs").join(etag);
        let entry = self.snapshot(commit).join(file);
        if entry.is_file() {
            return Ok(());
        }
        if !blob.is_file() {
            let path = blob.with_file_name(format!("{etag}.incomplete"));
            let mut partial =
                create(&path, |path| File::options().create(true).append(true).open(path))?;
            complete(&mut partial)?;
            create(&blob, |blob| partial.sync_data().and_then(|()| fs::rename(&path, blob)))?;
        }
        create(&entry, |entry| {
            // A link whose blob was deleted would stand in the way.
            drop(fs::remove_file(entry));
            #[cfg(unix)]
            return std::os::unix::fs::symlink(Path::new("../../blobs").join(etag), entry);
            #[cfg(not(unix))]
            return fs::hard_link(&blob, entry);
        })
    }
}
