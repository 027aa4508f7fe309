//! Why a set-up fails, and the way out.

use std::env::consts::{ARCH, OS};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// A failure of the set-up. Its message is complete: the cause, then a line that begins `help:`.
#[derive(Debug, thiserror::Error)]
pub enum SetupError {
    /// The user has no cache folder, and `GEOINT_CACHE` is not set.
    #[error("there is no cache folder for this user\nhelp: set GEOINT_CACHE to a writable folder")]
    NoCache,
    /// `GEOINT_LEAN` names something that is not Lean.
    #[error(
        "GEOINT_LEAN is {path}, which is not a Lean installation or the `lean` binary of one\n\
         help: set it to the folder that `lean --print-prefix` prints, or unset it"
    )]
    NotLean {
        /// The variable's value.
        path: PathBuf,
    },
    /// `GEOINT_LEAN` names another version of Lean.
    #[error(
        "GEOINT_LEAN is {path}, which is Lean {found}, but Geoint needs Lean {wanted}\n\
         help: unset GEOINT_LEAN, and Geoint finds or installs Lean {wanted}"
    )]
    WrongVersion {
        /// The variable's value.
        path: PathBuf,
        /// The version that is there.
        found: String,
        /// The version that the library needs.
        wanted: String,
    },
    /// `GEOINT_LEAN` names elan's proxy, and elan lacks the right version.
    #[error(
        "GEOINT_LEAN is {path}, which is elan's proxy, and elan does not have Lean {wanted}\n\
         help: run `elan toolchain install leanprover/lean4:v{wanted}`, or unset GEOINT_LEAN"
    )]
    NotInElan {
        /// The variable's value.
        path: PathBuf,
        /// The version that the library needs.
        wanted: String,
    },
    /// No build of Lean is known for this system and processor.
    #[error(
        "Lean {wanted} is not installed, and Geoint cannot install it on {OS} {ARCH}\n\
         help: install it yourself and set GEOINT_LEAN to its `lean` binary"
    )]
    Platform {
        /// The version that the library needs.
        wanted: String,
    },
    /// Every attempt to download Lean failed.
    #[error(
        "Lean {wanted} is not installed, and no source could supply it\n  {}\n\
         help: check the network and HTTPS_PROXY, set GEOINT_LEAN_RELEASES or GEOINT_CONDA_FORGE \
         to a mirror, or install Lean {wanted} yourself and set GEOINT_LEAN to its `lean` binary",
        .failures.join("\n  ")
    )]
    Unavailable {
        /// The version that the library needs.
        wanted: String,
        /// How each source failed.
        failures: Vec<String>,
    },
    /// There is no space left.
    #[error(
        "the disk is full at {path}\n\
         help: free some space (about 5 GB for a first run), or set GEOINT_CACHE to a folder elsewhere"
    )]
    DiskFull {
        /// What was being written.
        path: PathBuf,
    },
    /// The cache folder may not be written to.
    #[error("cannot write to {path}: {cause}\nhelp: set GEOINT_CACHE to a writable folder")]
    ReadOnly {
        /// What was being written.
        path: PathBuf,
        /// The system's error.
        cause: io::Error,
    },
    /// A file operation failed in some other way.
    #[error(
        "cannot use {path}: {cause}\n\
         help: delete the cache folder, or set GEOINT_CACHE to another one"
    )]
    Io {
        /// The file or folder.
        path: PathBuf,
        /// The system's error.
        cause: io::Error,
    },
    /// A folder's name has the character that separates the entries of `LEAN_PATH`.
    #[error(
        "{path} cannot be put on LEAN_PATH, since it contains that variable's separator\n\
         help: set GEOINT_CACHE or GEOINT_LEAN to a folder with a plainer name"
    )]
    Separator {
        /// The folder.
        path: PathBuf,
    },
    /// Lake failed to build the library or the worker.
    #[error(
        "building the Lean library failed\n{summary}\n\
         help: the whole log is {log}; run again to carry on, or delete the cache to start afresh"
    )]
    Build {
        /// An excerpt of Lake's output.
        summary: String,
        /// The file that has all of it.
        log: PathBuf,
    },
}

/// Names the file in the error of an operation on the cache.
pub(super) trait At<T> {
    fn at(self, path: &Path) -> Result<T, SetupError>;
}

impl<T> At<T> for io::Result<T> {
    fn at(self, path: &Path) -> Result<T, SetupError> {
        self.map_err(|cause| {
            let path = path.to_owned();
            match cause.kind() {
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded => SetupError::DiskFull { path },
                ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
                    SetupError::ReadOnly { path, cause }
                }
                _ => SetupError::Io { path, cause },
            }
        })
    }
}

/// Why an attempt to install Lean from one source failed.
pub(super) enum Failure {
    /// The source is at fault, so another may do better.
    Source(String),
    /// This machine is at fault.
    Local(SetupError),
}

impl From<SetupError> for Failure {
    fn from(error: SetupError) -> Self {
        Failure::Local(error)
    }
}
