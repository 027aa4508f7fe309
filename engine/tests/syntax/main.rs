//! Tests of the parser and the printer.

mod cases;
mod entry_points;
mod limits;
mod mangled;
mod manual;
mod printing;
mod spellings;

use std::path::{Path, PathBuf};

use geoint_engine::diagnostic::Diagnostic;
use geoint_engine::language::{Action, Expr, Statement};
use geoint_engine::syntax::{Item, parse_problem};

/// The path and text of each file in a folder, which is given from the crate's root.
fn files(folder: &str) -> Vec<(PathBuf, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let mut paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    assert!(!paths.is_empty(), "{} is empty", folder.display());
    paths.into_iter().map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
}

fn examples() -> Vec<(PathBuf, String)> {
    [files("../examples/plane"), files("../examples/solid")].concat()
}

/// Every fault in a file, with the name that it is at.
fn faults(items: &[Item]) -> Vec<(&str, &Diagnostic)> {
    let mut faults = Vec::new();
    for item in items {
        match item {
            Item::Invalid { at, diagnostic, .. } => faults.push((at.as_str(), diagnostic)),
            Item::Solution(solution) => {
                for line in &solution.lines {
                    if let Action::Invalid(diagnostic) = &line.action {
                        faults.push((line.at.as_str(), diagnostic));
                    }
                }
            }
        }
    }
    faults
}

/// A statement of the goal `claim`, about the points `A` to `F` and the numbers `x` and `y`.
fn statement(points: &str, claim: &str) -> Statement {
    parse_problem(&format!("(A B C D E F : {points}) (x y : ℝ) : {claim}"), &[])
        .unwrap_or_else(|fault| panic!("{claim}: {fault:?}"))
}

fn claim(text: &str) -> Expr {
    statement(if text.contains("plane") { "Point3" } else { "Point" }, text).goal.expr
}
