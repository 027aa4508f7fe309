//! Geoint's Lake package, which the binary carries and builds in the cache.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use geoint_toolchain::Toolchain;

use crate::{Error, Project};

/// Each file's path from the package's root, and its contents.
pub const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// Marks that the sources are all there, with the library's build.
const UNPACKED: &str = ".lake/unpacked";
/// Marks that the tactics are built from these sources.
const BUILT: &str = ".lake/built";
/// Cargo may add to this file.
const LOCK_FILE: &str = "lean/plugin/Cargo.lock";

/// Whether a file imports the tactics, and not just the library.
pub fn needs_tactics(text: &str) -> bool {
    let words = || text.split_whitespace();
    let is_tactics = |module: &str| module == "Geoint" || module.starts_with("GeointTactic");
    words().zip(words().skip(1)).any(|(word, module)| word == "import" && is_tactics(module))
}

/// Brings the project's folder up to date, and gives a lock that keeps it so.
pub(crate) fn ensure(
    project: &Project,
    toolchain: &Toolchain,
    tactics: bool,
    building: &dyn Fn(),
) -> Result<File, Error> {
    let folder = &project.folder;
    let blame = |error| Error::File(folder.clone(), error);
    fs::create_dir_all(folder.join(".lake")).map_err(blame)?;
    let lock = File::create(folder.join(".lake/geoint.lock")).map_err(blame)?;
    let needs_build = || tactics && !folder.join(BUILT).exists();
    loop {
        lock.lock_shared().map_err(blame)?;
        if is_current(folder) && !needs_build() {
            return Ok(lock);
        }
        lock.unlock().and_then(|()| lock.lock()).map_err(blame)?;
        if !is_current(folder) {
            unpack(folder, toolchain).map_err(blame)?;
        }
        if needs_build() {
            building();
            build(project)?;
            fs::write(folder.join(BUILT), "").map_err(blame)?;
        }
        lock.unlock().map_err(blame)?;
    }
}

fn holds(folder: &Path, (path, contents): &(&str, &[u8])) -> bool {
    fs::read(folder.join(path)).is_ok_and(|found| found == *contents)
}

fn is_current(folder: &Path) -> bool {
    folder.join(UNPACKED).exists()
        && FILES.iter().all(|file| file.0 == LOCK_FILE || holds(folder, file))
}

/// Leaves alone the files that are the same, so that Cargo builds only what has changed.
fn unpack(folder: &Path, toolchain: &Toolchain) -> io::Result<()> {
    let is_stale = |path: &PathBuf| !FILES.iter().any(|(name, _)| path == Path::new(name));
    let stale = files_under(folder)?.into_iter().filter(is_stale);
    for path in [UNPACKED.into(), BUILT.into()].into_iter().chain(stale) {
        if folder.join(&path).exists() {
            fs::remove_file(folder.join(path))?;
        }
    }
    for (path, contents) in FILES.iter().filter(|file| !holds(folder, file)) {
        fs::write(with_parent(folder.join(path))?, contents)?;
    }
    // The library has been built once already, with the worker.
    if let Some(products) = toolchain.worker.ancestors().nth(2) {
        copy_folder(products, &folder.join(".lake/build"))?;
    }
    fs::write(folder.join(UNPACKED), "")
}

fn build(project: &Project) -> Result<(), Error> {
    let output = project.lake().args(["build", "--quiet", "--no-ansi", "Geoint"]).output();
    let output = output.map_err(|error| project.cannot_start(error))?;
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    let lines: Vec<&str> = said.lines().filter(|line| !line.starts_with("trace:")).collect();
    let last = lines[lines.len().saturating_sub(30)..].join("\n");
    if output.status.success() { Ok(()) } else { Err(Error::Build(last)) }
}

/// Copies all but the hidden files.
pub fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    for path in files_under(from)? {
        fs::copy(from.join(&path), with_parent(to.join(&path))?)?;
    }
    Ok(())
}

fn with_parent(path: PathBuf) -> io::Result<PathBuf> {
    path.parent().map_or(Ok(()), fs::create_dir_all).map(|()| path)
}

/// The files that are not hidden, as paths from the folder.
fn files_under(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = PathBuf::from(entry.file_name());
        if name.to_string_lossy().starts_with('.') {
            continue;
        }
        match entry.file_type()?.is_dir() {
            true => files.extend(files_under(&entry.path())?.iter().map(|path| name.join(path))),
            false => files.push(name),
        }
    }
    Ok(files)
}
