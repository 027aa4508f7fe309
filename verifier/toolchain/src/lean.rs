//! Recognises the Leans on this machine, by their files alone.
//!
//! Nothing here runs a program: elan's proxy answers even `lean --version` by downloading a
//! toolchain, and starting the real binary costs more than all the rest of a warm set-up.

use std::path::{Path, PathBuf};
use std::{fmt, fs};

use super::{Settings, SetupError};

/// Where a Lean comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// `GEOINT_LEAN` names it.
    Setting,
    /// It is on the `PATH`.
    Path,
    /// It is one of elan's toolchains.
    Elan,
    /// It is in the cache, from Lean's release archive.
    Release,
    /// It is in the cache, from conda-forge.
    CondaForge,
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Setting => "GEOINT_LEAN",
            Self::Path => "PATH",
            Self::Elan => "elan",
            Self::Release => "Lean's release",
            Self::CondaForge => "conda-forge",
        })
    }
}

/// An installation of Lean.
pub(super) struct Lean {
    /// The folder that holds `bin`, `lib` and `include`.
    pub root: PathBuf,
    pub version: String,
    pub origin: Origin,
}

impl Lean {
    /// The files without which a folder is no installation.
    pub(crate) const ESSENTIALS: [&str; 3] = ["bin/lean", "bin/lake", "lib/lean/Init.olean"];

    /// Recognises an installation from its folder, its binary or a link to either.
    pub(crate) fn at(path: &Path, origin: Origin) -> Option<Lean> {
        let path = path.canonicalize().ok()?;
        let root = if path.is_dir() { &path } else { path.parent()?.parent()? };
        if !Self::ESSENTIALS.iter().all(|file| root.join(file).is_file()) {
            return None;
        }
        let header = fs::read_to_string(root.join("include/lean/version.h")).ok()?;
        let version = header.lines().find_map(|l| l.strip_prefix("#define LEAN_VERSION_STRING"))?;
        let version = version.trim().trim_matches('"').to_owned();
        Some(Lean { root: root.to_owned(), version, origin })
    }

    pub(crate) fn program(&self, name: &str) -> PathBuf {
        self.root.join("bin").join(name)
    }

    /// The folder of Lean's own compiled modules.
    pub(crate) fn library(&self) -> PathBuf {
        self.root.join("lib/lean")
    }
}

/// Finds the user's own Lean of this version: the setting, then the `PATH`, then elan.
pub(super) fn find(settings: &Settings, version: &str) -> Result<Option<Lean>, SetupError> {
    if let Some(path) = &settings.lean {
        return chosen(path, settings, version).map(Some);
    }
    let on_path = settings
        .programs("lean")
        .filter_map(|program| Lean::at(&program, Origin::Path))
        .find(|lean| lean.version == version);
    Ok(on_path.or_else(|| in_elan(settings, version)))
}

fn chosen(path: &Path, settings: &Settings, version: &str) -> Result<Lean, SetupError> {
    let (path, wanted) = (path.to_owned(), version.to_owned());
    match Lean::at(&path, Origin::Setting) {
        Some(lean) if lean.version == version => Ok(lean),
        Some(lean) => Err(SetupError::WrongVersion { path, found: lean.version, wanted }),
        None if path.is_file() && path.with_file_name("elan").is_file() => {
            in_elan(settings, version).ok_or(SetupError::NotInElan { path, wanted })
        }
        None => Err(SetupError::NotLean { path }),
    }
}

fn in_elan(settings: &Settings, version: &str) -> Option<Lean> {
    let toolchains = settings.elan_home.as_ref()?.join("toolchains");
    [format!("leanprover--lean4---v{version}"), format!("leanprover--lean4---{version}")]
        .iter()
        .filter_map(|name| Lean::at(&toolchains.join(name), Origin::Elan))
        .find(|lean| lean.version == version)
}
