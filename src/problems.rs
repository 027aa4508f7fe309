//! Reads a file of problems.

use std::path::Path;

use geoint_verifier::record::Problems;

use crate::diagnostics::{self, printable};
use crate::input::{open, unreadable};
use crate::status::Failure;

/// Reports each bad line. A file with no sound line is a failure. `-` is standard input.
pub fn read(path: &Path) -> Result<Problems, Failure> {
    let name = path.display();
    let problems = Problems::read(open(path)?).map_err(|error| unreadable(path, error))?;
    for (line, error) in problems.faults() {
        diagnostics::error(&printable(&format!("{name}:{line}: {error}")));
    }
    if problems.records().is_empty() {
        return Err(Failure::usage(format!(
            "{name} has no problem that can be read\nhelp: each line is a JSON object with `id`, \
             `kind`, and `text` or `statement`"
        )));
    }
    Ok(problems)
}
