//! `geoint export`

use std::io::Write;

use geoint_engine::certificate::export;

use super::check::Files;
use crate::diagnostics;
use crate::status::{Failure, Status};

/// Print one Lean file of explicit proofs, which stock Lean checks without the engine
///
/// A conditional theorem has its conditions as hypotheses. A theorem with a fault is left out.
#[derive(clap::Args)]
#[command(after_help = "Example: geoint export examples/solid/pyramid.lean > Pyramid.lean")]
pub struct Arguments {
    #[command(flatten)]
    files: Files,
}

pub fn run(arguments: &Arguments) -> Result<Status, Failure> {
    let mut theorems = Vec::new();
    let status = arguments.files.check_each(|_, source, mut report| {
        let proof = report.proof.take();
        let status = if proof.is_some() { Status::Done } else { Status::Faults };
        diagnostics::report(source, &report, true);
        theorems.extend(proof);
        Ok(status)
    })?;
    std::io::stdout().write_all(export(&theorems).as_bytes())?;
    Ok(status)
}
