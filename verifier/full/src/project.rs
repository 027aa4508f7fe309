//! The Lake workspace in which a file is checked.

use std::fs::{self, File};
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, io};

use geoint_toolchain::Toolchain;

use crate::{Error, bundle};

/// Variables that would make Lake use another Lean, or other modules.
const FOREIGN: [&str; 5] =
    ["ELAN_TOOLCHAIN", "LAKE_OVERRIDE_LEAN", "LEAN_PATH", "LEAN_SRC_PATH", "LEAN_SYSROOT"];

/// The variable by which `lakefile.lean` takes the engine's Cargo profile.
const PROFILE: &str = "GEOINT_PLUGIN_PROFILE";

/// Unless told otherwise, a debug build of Geoint spares itself a release build of the engine.
fn profile() -> String {
    let own = if cfg!(debug_assertions) { "dev" } else { "release" };
    env::var(PROFILE).ok().filter(|name| !name.is_empty()).unwrap_or(own.to_owned())
}

/// A Lake workspace in which `import Geoint` works: the user's own, or the one that Geoint carries.
pub struct Project {
    /// The root of the workspace, where Lake is run.
    pub folder: PathBuf,
    /// The folder of Geoint's Lean, unless the project names another.
    programs: Option<PathBuf>,
    /// Keeps other versions of Geoint from changing the bundled package.
    lease: Option<File>,
}

impl Project {
    /// The Lake project in a folder.
    pub fn at(folder: &Path, toolchain: &Toolchain) -> Project {
        let wanted = fs::read_to_string(folder.join("lean-toolchain")).ok();
        let is_ours = wanted.is_none_or(|wanted| wanted.trim().ends_with(&toolchain.version));
        let programs = toolchain.lean.parent().filter(|_| is_ours).map(Path::to_owned);
        Project { folder: folder.to_owned(), programs, lease: None }
    }

    /// The nearest project that a file is in.
    pub fn around(file: &Path, toolchain: &Toolchain) -> Option<Project> {
        let is_project = |folder: &&Path| {
            ["lakefile.lean", "lakefile.toml"].iter().any(|name| folder.join(name).is_file())
        };
        let file = file.canonicalize().or_else(|_| path::absolute(file)).ok()?;
        file.ancestors().find(is_project).map(|folder| Project::at(folder, toolchain))
    }

    /// Geoint's own package in the cache, for a file that is in no project. `building` is called
    /// before the tactics are built, which takes Cargo and some minutes.
    pub fn bundled(
        toolchain: &Toolchain,
        tactics: bool,
        building: &dyn Fn(),
    ) -> Result<Project, Error> {
        let folder =
            toolchain.cache.join("tactics").join(format!("{}-{}", toolchain.version, profile()));
        let mut project = Project::at(&folder, toolchain);
        project.programs = toolchain.lean.parent().map(Path::to_owned);
        project.lease = Some(bundle::ensure(&project, toolchain, tactics, building)?);
        Ok(project)
    }

    /// Lake, to be run in this project.
    pub fn lake(&self) -> Command {
        let mut command = Command::new(self.program());
        command.current_dir(&self.folder).stdin(Stdio::null()).env(PROFILE, profile());
        for variable in FOREIGN {
            command.env_remove(variable);
        }
        // conda-forge's Lean links with the `cc` beside it.
        let path = env::var_os("PATH").unwrap_or_default();
        let folders = self.programs.iter().cloned().chain(env::split_paths(&path));
        command.env("PATH", env::join_paths(folders).unwrap_or(path.clone()));
        command
    }

    fn program(&self) -> PathBuf {
        self.programs.clone().unwrap_or_default().join("lake")
    }

    pub(crate) fn cannot_start(&self, error: io::Error) -> Error {
        Error::Start(self.program(), error)
    }
}
