//! Keeps a Lean in the cache, for a user who has none of the right version.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::error::{At, Failure};
use super::lean::{Lean, Origin};
use super::platform::Platform;
use super::{Progress, Settings, SetupError, Stage, conda, files, process, release};

/// An installation under way.
pub(super) struct Job<'a> {
    pub settings: &'a Settings,
    pub version: &'a str,
    pub platform: &'static Platform,
    /// Where Lean goes. A conda environment cannot be moved, so this is its final place.
    pub root: PathBuf,
    /// A folder for downloads, which lasts until an installation succeeds.
    pub scratch: PathBuf,
    pub lock: File,
    pub log: PathBuf,
    pub progress: &'a dyn Fn(Progress),
}

struct Source {
    origin: Origin,
    /// The file in the installation's folder that is written last.
    marker: &'static str,
    address: fn(&Settings) -> &Option<String>,
    install: fn(&Job, &str) -> Result<(), Failure>,
}

/// The sources, in the order in which they are tried.
const SOURCES: [Source; 2] = [
    Source {
        origin: Origin::Release,
        marker: "installed-from-release",
        address: |settings| &settings.releases,
        install: release::install,
    },
    Source {
        origin: Origin::CondaForge,
        marker: "installed-from-conda-forge",
        address: |settings| &settings.conda_forge,
        install: conda::install,
    },
];

/// Returns the cache's Lean of this version, installing it if it is absent or damaged.
pub(super) fn ensure(
    settings: &Settings,
    cache: &Path,
    version: &str,
    progress: &dyn Fn(Progress),
) -> Result<Lean, SetupError> {
    let root = cache.join("lean").join(version);
    let beside = |suffix| root.with_file_name(format!("{version}.{suffix}"));
    if let Some(lean) = installed(&root) {
        return Ok(lean);
    }
    let wanted = version.to_owned();
    let Some(platform) = Platform::current() else { return Err(SetupError::Platform { wanted }) };
    files::create_parent(&root)?;
    let lock = files::lock(&beside("lock"), progress)?;
    if let Some(lean) = installed(&root) {
        return Ok(lean);
    }

    let (scratch, log) = (beside("downloads"), beside("log"));
    fs::create_dir_all(&scratch).at(&scratch)?;
    let job = Job { settings, version, platform, root, scratch, lock, log, progress };
    let mut failures = Vec::new();
    for source in &SOURCES {
        match job.attempt(source) {
            Ok(lean) => return Ok(lean),
            Err(Failure::Source(why)) => failures.push(format!("{}: {why}", source.origin)),
            Err(Failure::Local(error)) => {
                // Half an installation is of no use, and may be what fills the disk.
                let _ = job.clear();
                return Err(error);
            }
        }
    }
    job.clear()?;
    Err(SetupError::Unavailable { wanted, failures })
}

fn installed(root: &Path) -> Option<Lean> {
    let source = SOURCES.iter().find(|source| root.join(source.marker).is_file())?;
    Lean::at(root, source.origin)
}

impl Job<'_> {
    /// Removes whatever an earlier attempt left in Lean's place.
    pub(crate) fn clear(&self) -> Result<(), SetupError> {
        files::remove(&self.root)
    }

    fn attempt(&self, source: &Source) -> Result<Lean, Failure> {
        let address = (source.address)(self.settings).as_deref();
        let address = address.ok_or_else(|| Failure::Source("turned off".to_owned()))?;
        self.clear()?;
        (source.install)(self, address)?;
        let lean = self.check(source.origin)?;
        files::remove(&self.scratch)?;
        files::publish(&self.root.join(source.marker), "")?;
        Ok(lean)
    }

    /// Confirms that what arrived is the Lean wanted, and runs with this machine's libraries.
    fn check(&self, origin: Origin) -> Result<Lean, Failure> {
        let lean = Lean::at(&self.root, origin).filter(|lean| lean.version == self.version);
        let lean = lean.ok_or_else(|| {
            Failure::Source(format!("what it supplied is not Lean {}", self.version))
        })?;
        let mut command = process::command(&lean.program("lean"));
        let finished = process::run(command.arg("--version"), &self.lock, &self.log, &|_| {})?;
        if !finished.status.success() {
            let why = finished.explanation(1).concat();
            return Err(Failure::Source(format!("its Lean does not run here: {why}")));
        }
        Ok(lean)
    }

    /// Reports a stage whose length is unknown.
    pub(crate) fn tick(&self, stage: Stage) {
        (self.progress)(stage.under_way());
    }
}
