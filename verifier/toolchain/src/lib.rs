//! Finds or installs Lean, and builds the library and the worker in the user's cache folder.
//!
//! [`ensure`] is safe to call from many processes at once and to interrupt anywhere: work happens
//! under a file lock, and counts only once a marker says that it is complete.

mod build;
mod conda;
mod download;
mod error;
mod files;
mod install;
mod lean;
mod package;
mod platform;
mod process;
mod progress;
mod release;
mod settings;
mod store;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

pub use error::SetupError;
pub use lean::Origin;
pub use progress::{Progress, Stage};
pub use settings::Settings;

use package::Package;
use store::Build;

/// A digest of the Lean sources that this crate carries: the library and the worker.
pub const SOURCE_DIGEST: &[u8] = Package::EMBEDDED.digest;

/// A Lean of the right version, with the library and the worker that it built.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Toolchain {
    /// The `lean` binary itself, never a proxy.
    pub lean: PathBuf,
    /// The `LEAN_PATH` under which `import Geoint` works.
    pub lean_path: OsString,
    /// The folder of the library's Lean sources.
    pub sources: PathBuf,
    /// The `geoint-worker` binary.
    pub worker: PathBuf,
    /// Lean's version, such as `4.33.0`.
    pub version: String,
    /// Where this Lean comes from.
    pub origin: Origin,
    /// The cache folder.
    pub cache: PathBuf,
}

/// Returns the toolchain, first installing Lean and building the library where that is needed.
///
/// With a complete cache this starts no process and never calls `progress`. The files returned are
/// safe from pruning until this process ends.
pub fn ensure(settings: &Settings, progress: &dyn Fn(Progress)) -> Result<Toolchain, SetupError> {
    static IN_USE: Mutex<BTreeMap<PathBuf, Build>> = Mutex::new(BTreeMap::new());

    let (toolchain, build) = prepare(&Package::EMBEDDED, settings, progress)?;
    IN_USE.lock().unwrap_or_else(PoisonError::into_inner).insert(build.worker(), build);
    Ok(toolchain)
}

/// Does the work of [`ensure`] for any package. The toolchain lasts as long as the [`Build`].
fn prepare(
    package: &Package,
    settings: &Settings,
    progress: &dyn Fn(Progress),
) -> Result<(Toolchain, Build), SetupError> {
    let version = package.lean_version();
    let cache = settings.cache.as_ref().and_then(|cache| std::path::absolute(cache).ok());
    let cache = cache.ok_or(SetupError::NoCache)?;
    let own = if settings.portable { None } else { lean::find(settings, version)? };
    let lean = match own {
        Some(lean) => lean,
        None => install::ensure(settings, &cache, version, progress)?,
    };
    for folder in [&cache, &lean.root] {
        if std::env::join_paths([folder]).is_err() {
            return Err(SetupError::Separator { path: folder.clone() });
        }
    }
    let build = build::ensure(package, &lean, settings, &cache, progress)?;
    let lean_path = std::env::join_paths([build.library(), lean.library()])
        .expect("neither folder's name has a separator");
    let toolchain = Toolchain {
        lean: lean.program("lean"),
        lean_path,
        sources: build.folder.join("lean/Geoint"),
        worker: build.worker(),
        version: version.to_owned(),
        origin: lean.origin,
        cache,
    };
    Ok((toolchain, build))
}
