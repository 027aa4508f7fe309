//! Digests this crate's source, so that a reward can say by which rules its answer was compared.

use sha2::{Digest, Sha256};
use walkdir::WalkDir;

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=src");
    let mut hash = Sha256::new();
    for entry in WalkDir::new("src").sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            hash.update(std::fs::read(entry.path())?);
        }
    }
    println!("cargo::rustc-env=GEOINT_SOURCE_DIGEST={:?}", hash.finalize().as_slice());
    Ok(())
}
