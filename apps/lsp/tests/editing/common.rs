use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use geoint_engine::check::Options;
use geoint_lsp::checks::{Checked, Kernel};
use geoint_lsp::diagnostics::{self, Level};
use geoint_lsp::text::Text;
use geoint_lsp::{Checks, Document};
use geoint_verifier::toolchain::{self, Settings};

pub(crate) static CHECKS: LazyLock<Checks> = LazyLock::new(|| fresh_checks(Options::default()));

pub(crate) const PYRAMID: &str =
    "theorem pyramid (P A B C D E : Point3) (base : Parallelogram A B C D)
    (apex : ¬ Coplanar P A B C) (hE : Midpoint E P A) :
    line P C ∥ plane B D E := by
  construct O := inter (line A C) (line B D)
  connect O E
  have hO : Midpoint O A C := by geo
  have mid : line O E ∥ line P C := by geo [midline, hO, hE]
  geo [line_parallel_plane]
";

/// With Lean set up beforehand, so that the kernel judges from the first check.
pub(crate) fn fresh_checks(options: Options) -> Checks {
    toolchain::ensure(&Settings::from_env(), &|_| {}).unwrap_or_else(|error| panic!("{error}"));
    Checks::new(options, Kernel::new(Settings::from_env(), |_| {}))
}

pub(crate) fn document(text: &str) -> Document {
    Document::new(Text::new(text), false)
}

pub(crate) fn with_cursor(text: &str) -> (Document, usize) {
    (document(&text.replace('‸', "")), text.find('‸').expect("the text has a cursor"))
}

/// The pyramid with one part of its text changed.
pub(crate) fn pyramid(old: &str, new: &str) -> String {
    assert!(PYRAMID.contains(old), "{old}");
    PYRAMID.replacen(old, new, 1)
}

pub(crate) fn check(document: &Document, checks: &Checks) -> Vec<Option<Checked>> {
    document.theorems.iter().map(|t| checks.check(t.solution.as_ref().ok()?, &|| false)).collect()
}

/// Each remark's level, and the text that it marks.
pub(crate) fn remarks<'d>(document: &'d Document, checks: &Checks) -> Vec<(Level, &'d str)> {
    let remarks = diagnostics::remarks(document, &check(document, checks), false);
    remarks.iter().map(|r| (r.level, document.text.slice(r.diagnostic.span))).collect()
}

/// The text of each example, in order.
pub(crate) fn examples() -> Vec<String> {
    let list = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let folders = list(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples"));
    let mut paths: Vec<_> = folders.filter(|path| path.is_dir()).flat_map(|f| list(&f)).collect();
    paths.retain(|path| path.extension().is_some_and(|kind| kind == "lean"));
    paths.sort();
    paths.iter().map(|path| fs::read_to_string(path).unwrap()).collect()
}

/// A seeded few of the examples, or all under `GEOINT_TYPE_ALL=1`.
pub(crate) fn some_examples(seed: u64, count: usize) -> Vec<String> {
    let mut examples = examples();
    if std::env::var_os("GEOINT_TYPE_ALL").is_none_or(|all| all != "1") {
        fastrand::Rng::with_seed(seed).shuffle(&mut examples);
        examples.truncate(count);
    }
    examples
}
