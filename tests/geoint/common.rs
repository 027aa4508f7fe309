//! The checker, the examples, stock Lean and the `geoint` command.

use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

use geoint_engine::check::Options;
use geoint_engine::language::Solution;
use geoint_engine::syntax::{Item, parse_file};
use geoint_verifier::check::{Checker, Config, Report};
use geoint_verifier::toolchain::{self, Settings};

pub static CHECKER: LazyLock<Checker> = LazyLock::new(|| {
    let toolchain = toolchain::ensure(&Settings::from_env(), &|_| {});
    let mut config = Config::default();
    config.pool.workers = config.pool.workers.min(4);
    Checker::new(toolchain.unwrap_or_else(|error| panic!("{error}")), config).unwrap()
});

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// A text with one theorem, such as a file of `examples`.
pub struct Example {
    pub name: String,
    pub text: String,
    pub report: Report,
    /// Whether it is in Mathlib's habits, which Lean does not have by itself.
    pub has_habits: bool,
}

impl Example {
    /// What the first line says, such as `proved` or `refuted at goal`.
    pub fn expectation(&self) -> &str {
        let first = self.text.lines().next().and_then(|line| line.strip_prefix("-- expect: "));
        first.unwrap_or_else(|| panic!("{} does not begin with `-- expect: `", self.name))
    }
}

fn list(folder: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::from_iter(fs::read_dir(folder).unwrap().map(|e| e.unwrap().path()));
    paths.sort();
    paths
}

/// The report on a text with one theorem.
pub fn check(text: &str) -> Report {
    let reports = CHECKER.check_file(text, Options::default()).unwrap();
    let [report] = reports.try_into().unwrap_or_else(|_| panic!("not one theorem: {text}"));
    report
}

pub static EXAMPLES: LazyLock<Vec<Example>> = LazyLock::new(|| {
    let folders = list(&root().join("examples")).into_iter().filter(|path| path.is_dir());
    let mut paths: Vec<_> = folders.flat_map(|folder| list(&folder)).collect();
    paths.retain(|path| path.extension().is_some_and(|kind| kind == "lean"));
    let read = |path: &Path| {
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        let text = fs::read_to_string(path).unwrap();
        let has_habits = path.parent().is_some_and(|folder| folder.ends_with("habits"));
        Example { name, report: check(&text), text, has_habits }
    };
    paths.iter().map(|path| read(path)).collect()
});

/// Each theorem of the files in `tests/geoint/lines`, which are right lines of many kinds.
pub static LINES: LazyLock<Vec<Example>> = LazyLock::new(|| {
    let mut theorems = Vec::new();
    for path in list(&root().join("tests/geoint/lines")) {
        for rest in fs::read_to_string(&path).unwrap().split("\ntheorem ").skip(1) {
            let text = format!("theorem {rest}\n");
            let (report, has_habits) = (check(&text), path.ends_with("habits.lean"));
            theorems.push(Example { name: report.name.clone(), text, report, has_habits });
        }
    }
    theorems
});

/// The examples that are proved or conditional.
pub fn accepted() -> Vec<&'static Example> {
    EXAMPLES.iter().filter(|example| example.report.proof.is_some()).collect()
}

pub fn solution(text: &str) -> Solution {
    match <[Item; 1]>::try_from(parse_file(text)) {
        Ok([Item::Solution(solution)]) => solution,
        other => panic!("not one theorem: {other:?}"),
    }
}

/// What stock Lean prints for a file that it accepts.
pub fn lean(file: &Path) -> String {
    let toolchain = CHECKER.toolchain();
    let mut lean = Command::new(&toolchain.lean);
    let output = lean.env("LEAN_PATH", &toolchain.lean_path).arg(file).output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(output.status.success(), "{said}");
    said
}

/// The `geoint` command, with Lean set up beforehand so that it prints no progress.
pub fn geoint(arguments: &str) -> Command {
    LazyLock::force(&CHECKER);
    let mut command = Command::new(env!("CARGO_BIN_EXE_geoint"));
    command.args(arguments.split_whitespace()).current_dir(root());
    command.env("NO_COLOR", "1").env_remove("CLICOLOR_FORCE");
    command
}

/// Runs `geoint` with these bytes as its standard input.
pub fn fed(arguments: &str, input: impl AsRef<[u8]>) -> Output {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    geoint(arguments).stdin(file).output().unwrap()
}
