//! Digests the code of this crate that decides a reward, so that a reward can say what gave it.

use sha2::{Digest, Sha256};
use walkdir::WalkDir;

/// The folders whose code decides a reward.
const SCORING: [&str; 5] = ["src/check", "src/judge", "src/matching", "src/record", "src/reward"];

fn main() -> std::io::Result<()> {
    let mut hash = Sha256::new();
    for folder in SCORING {
        println!("cargo::rerun-if-changed={folder}");
        for entry in WalkDir::new(folder).sort_by_file_name() {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy();
            let is_scratch = name.starts_with('.') || name.ends_with('~');
            if entry.file_type().is_file() && !is_scratch {
                hash.update(std::fs::read(entry.path())?);
            }
        }
    }
    println!("cargo::rustc-env=GEOINT_SOURCE_DIGEST={:?}", hash.finalize().as_slice());
    Ok(())
}
