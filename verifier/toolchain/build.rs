//! Embeds the Lean package, so that the binary can build it wherever it runs.
//!
//! The folder `package` has links to its files, which `cargo package` replaces with copies.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use sha2::{Digest, Sha256};

/// What stands in for `lean/Geoint.lean`, which also imports the tactics. Those need Rust and all of
/// Lean, and a run has no use for them.
const ROOT: (&str, &str) = ("lean/Geoint.lean", "import Geoint.Library\n");

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=package");
    let (root, mut paths) = (variable("CARGO_MANIFEST_DIR").join("package"), Vec::new());
    collect(&root, "", &mut paths)?;
    paths.sort();

    let mut hash = Sha256::new();
    let mut files = format!("{ROOT:?},");
    hash.update(&files);
    for path in &paths {
        let text = fs::read(root.join(path))?;
        hash.update(format!("{path} {}\n", text.len()));
        hash.update(text);
        let source = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/package/", {path:?})"#);
        writeln!(files, "({path:?}, include_str!({source})),").expect("a string accepts text");
    }
    let digest = format!("{:?}", hash.finalize().as_slice());
    let package = format!("Package {{ files: &[{files}], digest: &{digest} }}");
    fs::write(variable("OUT_DIR").join("package.rs"), package)
}

fn variable(name: &str) -> PathBuf {
    env::var_os(name).expect("Cargo sets this variable").into()
}

/// Adds the files at or under `path`, apart from editors' hidden files and backups.
fn collect(root: &Path, path: &str, found: &mut Vec<String>) -> io::Result<()> {
    if !root.join(path).is_dir() {
        found.push(path.to_owned());
        return Ok(());
    }
    for entry in fs::read_dir(root.join(path))? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if !name.starts_with('.') && !name.ends_with('~') {
            collect(root, format!("{path}/{name}").trim_start_matches('/'), found)?;
        }
    }
    Ok(())
}
