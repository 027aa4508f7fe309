//! A hidden folder in which a run's files wait until they are whole.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

/// It is removed when dropped. What a killed process leaves is cleared by the next of its name.
pub struct Draft {
    root: PathBuf,
    /// The output folder, if it was made for this.
    made: Option<PathBuf>,
    _lock: File,
}

impl Draft {
    pub fn open(folder: &Path, name: &str) -> io::Result<Draft> {
        let (root, made) = (folder.join(name), (!folder.exists()).then(|| folder.to_owned()));
        fs::create_dir_all(root.join("files"))?;
        let lock = File::create(root.join("lock"))?;
        if matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
            return Err(io::Error::other("it is in use by another run"));
        }
        let draft = Draft { root, made, _lock: lock };
        draft.clear()?;
        Ok(draft)
    }

    pub fn path(&self) -> PathBuf {
        self.root.join("files")
    }

    pub fn clear(&self) -> io::Result<()> {
        fs::remove_dir_all(self.path())?;
        fs::create_dir(self.path())
    }

    /// The paths of its files. Those in subfolders come first, as images do before their records.
    pub fn names(&self) -> io::Result<Vec<String>> {
        let (mut names, mut prefixes) = (Vec::new(), vec![String::new()]);
        while let Some(prefix) = prefixes.pop() {
            for entry in self.path().join(&prefix).read_dir()? {
                let entry = entry?;
                let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
                if entry.path().is_dir() { prefixes.push(name + "/") } else { names.push(name) }
            }
        }
        names.sort_by_cached_key(|name| (!name.contains('/'), name.clone()));
        Ok(names)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        drop(fs::remove_dir_all(&self.root));
        // This fails, as it should, where the run has put files there.
        drop(self.made.as_ref().map(fs::remove_dir));
    }
}
