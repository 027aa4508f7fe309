//! The cache's built libraries: one folder for each pair of a package and a Lean.

use std::cmp::Reverse;
use std::fmt::Write;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use sha2::{Digest, Sha256};

use super::error::At;
use super::lean::Lean;
use super::package::Package;
use super::{SetupError, files};

/// Pruning spares this many builds, the most recently used.
pub(super) const KEPT: usize = 8;

/// Pruning spares no build that has gone unused for longer than this.
pub(super) const LIFETIME: Duration = Duration::from_secs(14 * 24 * 60 * 60);

const LIBRARY: &str = ".lake/build/lib/lean";
const WORKER: &str = ".lake/build/bin/geoint-worker";

/// The marker of a complete build. Each line has the size and the path of a file that runs need.
const MANIFEST: &str = "complete";

/// A build's folder, which nothing prunes while this value lives.
pub(super) struct Build {
    pub folder: PathBuf,
    /// A shared lock on the file beside the folder, whose time is that of the latest use.
    lease: File,
}

impl Build {
    /// Claims the folder for this package and this Lean, whether or not it exists yet.
    pub(crate) fn claim(cache: &Path, package: &Package, lean: &Lean) -> Result<Build, SetupError> {
        let name = format!("{}-{}", fingerprint(lean), geoint_support::hex(&package.digest[..8]));
        let build = Build::lease(cache.join("builds").join(name))?;
        // A complete cache also serves a user who cannot write to it.
        let _ = build.lease.set_modified(SystemTime::now());
        Ok(build)
    }

    fn lease(folder: PathBuf) -> Result<Build, SetupError> {
        let path = lease_of(&folder);
        files::create_parent(&path)?;
        let lease = files::open_lock(&path).or_else(|error| File::open(&path).or(Err(error)));
        let lease = lease.at(&path)?;
        lease.lock_shared().at(&path)?;
        Ok(Build { folder, lease })
    }

    pub(crate) fn library(&self) -> PathBuf {
        self.folder.join(LIBRARY)
    }

    pub(crate) fn worker(&self) -> PathBuf {
        self.folder.join(WORKER)
    }

    /// The lock that a run holds while it writes to the folder.
    pub(crate) fn writer_lock(&self) -> PathBuf {
        writer_lock_of(&self.folder)
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.damage().is_some_and(|files| files.is_empty())
    }

    /// The files of a finished build that are missing or of the wrong size. `None` if unfinished.
    fn damage(&self) -> Option<Vec<PathBuf>> {
        let manifest = fs::read_to_string(self.folder.join(MANIFEST)).ok()?;
        let mut damaged = Vec::new();
        for line in manifest.lines() {
            let (size, path) = line.split_once(' ')?;
            let path = self.folder.join(path);
            if fs::metadata(&path).ok().map(|file| file.len()) != Some(size.parse().ok()?) {
                damaged.push(path);
            }
        }
        manifest.contains(WORKER).then_some(damaged)
    }

    /// Marks the build as unfinished and deletes its damaged files, which Lake would trust.
    pub(crate) fn reopen(&self) -> Result<(), SetupError> {
        for path in self.damage().unwrap_or_default() {
            if path.starts_with(&self.folder) && !path.iter().any(|part| part == "..") {
                files::remove(&path)?;
            }
        }
        files::remove(&self.folder.join(MANIFEST))
    }

    /// Flushes the files that runs need, and marks the build as complete.
    pub(crate) fn finish(&self) -> Result<(), SetupError> {
        let library = files::list(&self.library()).at(&self.library())?;
        let modules = (library.into_iter())
            .filter(|path| path.extension().is_some_and(|extension| extension == "olean"))
            .map(|path| Path::new(LIBRARY).join(path));
        let mut manifest = String::new();
        for path in modules.chain([WORKER.into()]) {
            let full = self.folder.join(&path);
            let size = File::open(&full).and_then(|file| file.sync_all().and(file.metadata()));
            writeln!(manifest, "{} {}", size.at(&full)?.len(), path.display())
                .expect("a string accepts text");
        }
        files::publish(&self.folder.join(MANIFEST), &manifest)
    }

    /// The complete build by the same Lean that has the most files in common with `package`, and of
    /// those the latest.
    pub(crate) fn nearest(&self, package: &Package) -> Option<Build> {
        let lean =
            |folder: &Path| Some(folder.file_name()?.to_str()?.split_once('-')?.0.to_owned());
        let shared = |build: &Build| {
            let same = |path, text| fs::read_to_string(path).is_ok_and(|found| found == text);
            package.files.iter().filter(|(path, text)| same(build.folder.join(path), *text)).count()
        };
        (self.others().into_iter())
            .filter(|(folder, _)| lean(folder) == lean(&self.folder))
            .filter_map(|(folder, _)| Build::lease(folder).ok())
            .filter(Build::is_complete)
            .min_by_key(|build| Reverse(shared(build)))
    }

    /// Deletes the builds that are old and not in use. One that resists is left for the next time.
    ///
    /// Their empty lock files stay: a lock on a file that can be deleted excludes nobody.
    pub(crate) fn prune_others(&self) {
        for (rank, (folder, used)) in self.others().into_iter().enumerate() {
            if rank + 1 < KEPT && used.elapsed().unwrap_or_default() < LIFETIME {
                continue;
            }
            let take =
                |path: PathBuf| files::open_lock(&path).ok().filter(|f| f.try_lock().is_ok());
            if let Some(_locks) = take(lease_of(&folder)).zip(take(writer_lock_of(&folder))) {
                // Without its marker, a half-deleted folder is merely an unfinished build.
                let _ = files::remove(&folder.join(MANIFEST)).and_then(|()| files::remove(&folder));
            }
        }
    }

    /// The other builds' folders and when each was last used, the latest first.
    fn others(&self) -> Vec<(PathBuf, SystemTime)> {
        let entries = self.folder.parent().and_then(|builds| fs::read_dir(builds).ok());
        let mut others: Vec<_> = (entries.into_iter().flatten())
            .filter_map(|entry| Some(entry.ok()?.path()))
            .filter(|folder| folder.is_dir() && *folder != self.folder)
            .filter_map(|folder| {
                let used = fs::metadata(lease_of(&folder)).ok()?.modified().ok()?;
                Some((folder, used))
            })
            .collect();
        others.sort_by_key(|(_, used)| Reverse(*used));
        others
    }
}

impl Drop for Build {
    /// Closing the file is not enough while another thread's new child has a copy of it.
    fn drop(&mut self) {
        let _ = self.lease.unlock();
    }
}

fn lease_of(folder: &Path) -> PathBuf {
    folder.with_extension("used")
}

fn writer_lock_of(folder: &Path) -> PathBuf {
    folder.with_extension("lock")
}

/// Tells installations apart, even successive ones in one place. The worker loads shared libraries
/// from its Lean's folder, so an equal version is not enough. A cache's own Lean moves with the
/// cache, so its place does not count, however it was found.
fn fingerprint(lean: &Lean) -> String {
    let mut hash = Sha256::new();
    if !lean.root.ends_with(Path::new("lean").join(&lean.version)) {
        hash.update(lean.root.as_os_str().as_encoded_bytes());
    }
    hash.update(&lean.version);
    for file in Lean::ESSENTIALS {
        hash.update(fs::metadata(lean.root.join(file)).map_or(0, |file| file.len()).to_le_bytes());
    }
    geoint_support::hex(&hash.finalize()[..4])
}
