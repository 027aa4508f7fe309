//! The set-up, against stand-ins for Lean, Lake and conda, and a server on the loopback address.

mod building;
mod finding;
mod installing;
mod server;

use std::cell::RefCell;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use sha2::{Digest, Sha256};
use tempfile::TempDir;

use super::package::Package;
use super::store::Build;
use super::{Progress, Settings, SetupError, Toolchain, files, prepare};

const VERSION: &str = "4.33.0";

/// Like Lake, this builds only what is missing or changed, and notes that in `journal`. The file
/// `fail` makes it fail, and `hold` makes a child of it pause halfway through the worker.
const LAKE: &str = r#"#!/bin/sh
root=$(dirname "$0")/..
note() { echo "$1" >> "$root/journal"; }
[ "$*" = "build --no-ansi Geoint geoint-worker" ] || exit 2
[ -e "$root/fail" ] && { cat "$root/fail"; exit 1; }
note start
out=.lake/build/lib/lean
mkdir -p $out .lake/build/bin
for module in A B; do
  if [ ! -e $out/$module.olean ] || [ "$(cat $out/$module.trace)" != "$(cat lean/$module.lean)" ]; then
    cp lean/$module.lean $out/$module.olean; cp lean/$module.lean $out/$module.trace; note $module
  fi
done
echo "✔ [2/3] Built B"
if [ -e "$root/hold" ]; then
  printf half > .lake/build/bin/geoint-worker
  (
    echo $$ > "$root/pid"; note held
    n=0; while [ -e "$root/hold" ] && [ $((n += 1)) -lt 6000 ]; do sleep 0.02; done
    note released
  ) </dev/null &
  wait
fi
printf whole-worker > .lake/build/bin/geoint-worker
echo "✔ [3/3] Built geoint-worker:exe"
note end
"#;

/// A machine with no Lean, an empty cache and no source.
struct Machine {
    folder: TempDir,
    settings: Settings,
}

impl Machine {
    fn new() -> Machine {
        let folder = tempfile::Builder::new().prefix("set up ").tempdir().unwrap();
        let settings = settings(&folder.path().canonicalize().unwrap());
        let machine = Machine { folder, settings };
        // The stand-ins get these tools, and no Lean or conda that lies beside them.
        fs::create_dir(machine.path("tools")).unwrap();
        for tool in ["cat", "cp", "dirname", "mkdir", "sleep"] {
            let real = Settings::from_env().programs(tool).next().unwrap();
            std::os::unix::fs::symlink(real, machine.path("tools").join(tool)).unwrap();
        }
        machine
    }

    /// A machine whose setting names the stand-in Lean in the folder `lean`.
    fn with_lean() -> Machine {
        let mut machine = Machine::new();
        machine.settings.lean = Some(machine.add_lean("lean", VERSION));
        machine
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().canonicalize().unwrap().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        files::create_parent(&self.path(name)).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    /// A child writes the program: a file that this process has open for writing leaks into other
    /// tests' children, and cannot be run meanwhile.
    fn add_program(&self, name: &str, text: &str) -> PathBuf {
        let path = self.path(name);
        files::create_parent(&path).unwrap();
        let script = r#"printf %s "$1" > "$0" && chmod +x "$0""#;
        assert!(
            Command::new("sh")
                .args(["-c", script])
                .arg(&path)
                .arg(text)
                .status()
                .unwrap()
                .success()
        );
        path
    }

    /// Lays out a stand-in installation, and returns its `lean`.
    fn add_lean(&self, name: &str, version: &str) -> PathBuf {
        let header = format!("#pragma once\n#define LEAN_VERSION_STRING \"{version}\"\n");
        self.write(&format!("{name}/include/lean/version.h"), &header);
        self.write(&format!("{name}/lib/lean/Init.olean"), "");
        self.add_program(&format!("{name}/bin/lake"), LAKE);
        self.add_program(&format!("{name}/bin/lean"), "#!/bin/sh\n")
    }

    fn put_on_path(&mut self, folders: &[&str]) {
        let folders = folders.iter().chain(&["tools"]).map(|folder| self.path(folder));
        self.settings.path = std::env::join_paths(folders).unwrap();
    }

    fn ensure(&self) -> Result<Toolchain, SetupError> {
        self.observe().0
    }

    fn observe(&self) -> (Result<Toolchain, SetupError>, Vec<Progress>) {
        let reports = RefCell::new(Vec::new());
        let result = set_up(&self.settings, ["a", "b"], &|p| reports.borrow_mut().push(p));
        (result.map(|(toolchain, _)| toolchain), reports.into_inner())
    }

    /// What the stand-in Lake in `root` has done, as words.
    fn journal(&self, root: &str) -> String {
        let journal = fs::read_to_string(self.path(root).join("journal")).unwrap_or_default();
        journal.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

fn settings(folder: &Path) -> Settings {
    Settings {
        cache: Some(folder.join("cache")),
        path: folder.join("tools").into(),
        elan_home: Some(folder.join("elan")),
        ..Settings::default()
    }
}

/// Sets up a package with two modules of these texts.
fn set_up(
    settings: &Settings,
    [a, b]: [&str; 2],
    progress: &dyn Fn(Progress),
) -> Result<(Toolchain, Build), SetupError> {
    let toolchain = format!("leanprover/lean4:v{VERSION}\n");
    let files = [("lean-toolchain", toolchain.as_str()), ("lean/A.lean", a), ("lean/B.lean", b)];
    let digest = Sha256::digest(format!("{files:?}"));
    prepare(&Package { files: &files, digest: &digest }, settings, progress)
}

#[track_caller]
fn assert_mentions(error: &SetupError, parts: &[&str]) {
    let message = error.to_string();
    for part in parts.iter().chain(&["\nhelp: "]) {
        assert!(message.contains(part), "{part:?} is not in: {message}");
    }
}

#[test]
fn the_binary_carries_the_package_and_not_its_tests() {
    let package = Package::EMBEDDED;
    let paths: Vec<_> = package.files.iter().map(|(path, _)| *path).collect();
    for path in ["lakefile.lean", "lake-manifest.json", "lean/Geoint.lean"] {
        assert!(paths.contains(&path), "{path}");
    }
    assert!(paths.iter().any(|path| path.starts_with("lean/Geoint/Words/")));
    assert!(!paths.iter().any(|path| path.starts_with("lean/Tests")));
    let version: Vec<_> = package.lean_version().splitn(3, '.').collect();
    assert!(matches!(version[..], ["4", _, _]), "{version:?}");
}

#[test]
fn variables_choose_the_settings() {
    let settings = Settings::from_variables(|name| match name {
        "GEOINT_LEAN" => Some("".into()),
        "GEOINT_CACHE" => Some("/somewhere".into()),
        "GEOINT_LEAN_RELEASES" => Some("off".into()),
        "GEOINT_CONDA_FORGE" => Some("http://localhost/conda-forge/".into()),
        _ => None,
    });
    assert_eq!(settings.lean, None);
    assert_eq!(settings.cache, Some("/somewhere".into()));
    assert_eq!(settings.releases, None);
    assert_eq!(settings.conda_forge.as_deref(), Some("http://localhost/conda-forge"));

    let settings = Settings::from_variables(|_| None);
    assert!(settings.cache.unwrap().ends_with("geoint"));
    assert!(settings.releases.unwrap().starts_with("https://"));
    assert!(settings.conda_forge.unwrap().starts_with("https://"));
}
