//! The solutions that are timed, and the checker that times them.

use std::fs;
use std::path::{Path, PathBuf};

use geoint_engine::certificate::Exported;
use geoint_engine::check::Options;
use geoint_engine::language::Solution;
use geoint_engine::syntax::{Item, parse_file};
use geoint_verifier::check::pool;
use geoint_verifier::check::{Checker, Config};
use geoint_verifier::toolchain::{self, Settings};

/// A file with one theorem, which the checker accepts.
pub struct Case {
    pub text: String,
    pub solution: Solution,
    pub proof: Exported,
}

/// One worker, and nothing kept from one solution to the next.
pub fn checker() -> Checker {
    let toolchain = toolchain::ensure(&Settings::from_env(), &|_| {});
    let pool = pool::Config { workers: 1, ..pool::Config::default() };
    let toolchain = toolchain.unwrap_or_else(|error| panic!("{error}"));
    Checker::new(toolchain, Config { pool, cache_bytes: 0 }).unwrap()
}

pub fn examples() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    vec![root.join("examples/plane"), root.join("examples/solid")]
}

/// The accepted solutions in these folders. The files left out are named on standard error.
pub fn load(checker: &Checker, folders: &[PathBuf]) -> Vec<Case> {
    let list = |folder: &PathBuf| {
        fs::read_dir(folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()))
    };
    let mut paths: Vec<_> = folders.iter().flat_map(list).map(|e| e.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|kind| kind == "lean"));
    paths.sort();
    let read = |path: &PathBuf| {
        case(checker, path).inspect_err(|why| eprintln!("left out {}: {why}", path.display())).ok()
    };
    let cases: Vec<Case> = paths.iter().filter_map(read).collect();
    assert!(!cases.is_empty(), "no solution is accepted in {folders:?}");
    cases
}

fn case(checker: &Checker, path: &Path) -> Result<Case, Box<dyn std::error::Error>> {
    let text = fs::read_to_string(path)?;
    let Ok([Item::Solution(solution)]) = <[Item; 1]>::try_from(parse_file(&text)) else {
        return Err("it is not one theorem".into());
    };
    let report = checker.check(&solution, None, Options::default())?;
    let proof = report.proof.ok_or(report.verdict.to_string())?;
    Ok(Case { text, solution, proof })
}
