//! What the user can choose about the set-up.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

use super::platform::Platform;

const RELEASES: &str = "https://releases.lean-lang.org/lean4";
const CONDA_FORGE: &str = "https://conda.anaconda.org/conda-forge";

/// Where to look for Lean, where to get it and where to keep what is built.
///
/// The default value looks nowhere and fetches nothing; users get [`Settings::from_env`].
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// A `lean` binary, or its installation's folder, to use in preference to any other.
    pub lean: Option<PathBuf>,
    /// Whether to pass over this machine's Leans, so that the cache has all that another needs.
    pub portable: bool,
    /// The folder for installed Leans and built libraries.
    pub cache: Option<PathBuf>,
    /// The `PATH` on which to find Lean, conda and the tools that they run.
    pub path: OsString,
    /// The folder in which elan keeps `toolchains`.
    pub elan_home: Option<PathBuf>,
    /// The address under which `v4.33.0/lean-4.33.0-linux.tar.zst` and the like are found.
    pub releases: Option<String>,
    /// The address of the conda-forge channel.
    pub conda_forge: Option<String>,
    /// The SHA-256 that micromamba's package must have, in lower-case hexadecimal.
    pub micromamba_sha256: String,
}

impl Settings {
    /// Reads `GEOINT_LEAN`, `GEOINT_CACHE`, `GEOINT_LEAN_RELEASES`, `GEOINT_CONDA_FORGE`, `PATH`
    /// and `ELAN_HOME`. An empty variable counts as unset, and the address `off` disables a source.
    pub fn from_env() -> Self {
        Self::from_variables(|name| env::var_os(name))
    }

    pub(super) fn from_variables(variable: impl Fn(&str) -> Option<OsString>) -> Self {
        let get = |name| variable(name).filter(|value| !value.is_empty());
        let path = |name| get(name).map(PathBuf::from);
        let address = |name, default: &str| match get(name) {
            None => Some(default.to_owned()),
            Some(value) if value == "off" => None,
            Some(value) => Some(value.to_string_lossy().trim_end_matches('/').to_owned()),
        };
        Settings {
            lean: path("GEOINT_LEAN"),
            portable: false,
            cache: path("GEOINT_CACHE").or_else(|| Some(dirs::cache_dir()?.join("geoint"))),
            path: get("PATH").unwrap_or_default(),
            elan_home: path("ELAN_HOME").or_else(|| Some(dirs::home_dir()?.join(".elan"))),
            releases: address("GEOINT_LEAN_RELEASES", RELEASES),
            conda_forge: address("GEOINT_CONDA_FORGE", CONDA_FORGE),
            micromamba_sha256: Platform::current().map_or("", |p| p.micromamba_sha256).to_owned(),
        }
    }

    /// Every file of this name on the `PATH`, in order. Relative entries are passed over, so that
    /// the folder in which the command runs cannot supply a program.
    pub(super) fn programs(&self, name: &str) -> impl Iterator<Item = PathBuf> {
        env::split_paths(&self.path)
            .map(move |folder| folder.join(name))
            .filter(|program| program.is_absolute() && program.is_file())
    }
}
