//! Embeds the whole Lake package, with the engine's sources, so that a lone file can use the tactics.
//!
//! The folder `package` has links to its files, which `cargo package` replaces with copies. Cargo
//! leaves out a folder that has a manifest, so the names of its own files end in `.link` there.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=package");
    let root = variable("CARGO_MANIFEST_DIR").join("package");
    let mut files = Vec::new();
    collect(&root, &root, &mut files)?;
    files.sort();
    fs::write(variable("OUT_DIR").join("files.rs"), format!("&[{}]", files.join(",")))
}

fn variable(name: &str) -> PathBuf {
    env::var_os(name).expect("Cargo sets this variable").into()
}

/// Adds an entry of the table for each file at or under `path`, apart from hidden ones.
fn collect(root: &Path, path: &Path, files: &mut Vec<String>) -> io::Result<()> {
    if path.is_dir() {
        for entry in fs::read_dir(path)? {
            let entry = entry?;
            if !entry.file_name().to_string_lossy().starts_with('.') {
                collect(root, &entry.path(), files)?;
            }
        }
        return Ok(());
    }
    let link = path.strip_prefix(root).expect("it is under the root").to_string_lossy();
    let name = link.trim_end_matches(".link");
    let contents = if name == "Cargo.toml" {
        // The crates inherit from the workspace. Cargo would want the sources of the command too.
        let manifest = fs::read_to_string(path)?;
        let (workspace, _) = manifest.split_once("\n[package]").expect("the command follows it");
        format!("{workspace:?}.as_bytes()")
    } else {
        format!(r#"include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/package/", {link:?}))"#)
    };
    files.push(format!("({name:?}, {contents})"));
    Ok(())
}
