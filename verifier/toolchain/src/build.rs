//! Builds the library and the worker with Lake.

use std::fs::{self, File};
use std::path::Path;
use std::{env, iter};

use super::error::At;
use super::lean::Lean;
use super::package::Package;
use super::store::Build;
use super::{Progress, Settings, SetupError, Stage, files, process};

/// Variables that would make Lake use another Lean, other modules or another project's C compiler.
/// `LEAN_CC` remains the way to choose one.
const FOREIGN: [&str; 8] = [
    "AR",
    "CC",
    "ELAN_TOOLCHAIN",
    "LAKE_OVERRIDE_LEAN",
    "LEAN_GITHASH",
    "LEAN_PATH",
    "LEAN_SRC_PATH",
    "LEAN_SYSROOT",
];

/// Returns the complete build of this package by this Lean, making or repairing it if need be.
pub(super) fn ensure(
    package: &Package,
    lean: &Lean,
    settings: &Settings,
    cache: &Path,
    progress: &dyn Fn(Progress),
) -> Result<Build, SetupError> {
    let build = Build::claim(cache, package, lean)?;
    if build.is_complete() {
        return Ok(build);
    }
    let lock = files::lock(&build.writer_lock(), progress)?;
    if build.is_complete() {
        return Ok(build);
    }
    progress(Stage::Building.under_way());
    build.reopen()?;
    for (path, text) in package.files {
        let path = build.folder.join(path);
        files::create_parent(&path)?;
        fs::write(&path, text).at(&path)?;
    }
    let nearest = if build.folder.join(".lake").exists() { None } else { build.nearest(package) };
    build.prune_others();
    if let Some(nearest) = nearest {
        seed(&build, &nearest)?;
    }
    lake(&build, lean, settings, &lock, progress)?;
    build.finish()?;
    Ok(build)
}

/// Starts a build from a copy of another's products, of which Lake keeps those that still apply.
fn seed(build: &Build, from: &Build) -> Result<(), SetupError> {
    let (source, draft) = (from.folder.join(".lake"), build.folder.join("seed"));
    files::remove(&draft)?;
    for path in files::list(&source).at(&source)? {
        let copy = draft.join(&path);
        files::create_parent(&copy)?;
        fs::copy(source.join(path), &copy).at(&copy)?;
    }
    fs::rename(&draft, build.folder.join(".lake")).at(&draft)
}

fn lake(
    build: &Build,
    lean: &Lean,
    settings: &Settings,
    lock: &File,
    progress: &dyn Fn(Progress),
) -> Result<(), SetupError> {
    // conda-forge's Lean links with the `cc` beside it.
    let path = iter::once(lean.root.join("bin")).chain(env::split_paths(&settings.path));
    let path =
        env::join_paths(path).map_err(|_| SetupError::Separator { path: lean.root.clone() })?;
    let mut command = process::command(&lean.program("lake"));
    command.args(["build", "--no-ansi", "Geoint", "geoint-worker"]).current_dir(&build.folder);
    command.env("PATH", path).env("LAKE_ARTIFACT_CACHE", "false");
    for variable in FOREIGN {
        command.env_remove(variable);
    }

    let log = build.folder.join("build.log");
    let finished = process::run(&mut command, lock, &log, &|output| {
        progress(output.lines().rev().find_map(jobs).unwrap_or(Stage::Building.under_way()));
    })?;
    if finished.status.success() && build.worker().is_file() {
        return Ok(());
    }
    let lines: Vec<_> = finished.explanation(8).iter().map(|line| format!("  {line}")).collect();
    Err(SetupError::Build { summary: lines.join("\n"), log })
}

/// Reads a line such as `✔ [3/40] Built Geoint.Real.Basic`.
fn jobs(line: &str) -> Option<Progress> {
    let (_, rest) = line.split_once(" [").filter(|(icon, _)| icon.chars().count() == 1)?;
    let (done, total) = rest.split_once(']')?.0.split_once('/')?;
    let (done, total) = (done.parse().ok()?, Some(total.parse().ok()?));
    Some(Progress { stage: Stage::Building, done, total })
}
