//! Stock Lean confirms that the library has no axioms and that its words mean what they say.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs};

use geoint_engine::language::Word;
use geoint_verifier::toolchain::{self, Settings};
use tempfile::TempDir;

/// The words that stand for Lean's own arithmetic and logic. Every other has a definition.
const BUILT_IN: &[Word] = &[
    Word::Add,
    Word::Sub,
    Word::Mul,
    Word::Div,
    Word::Neg,
    Word::Pow,
    Word::Eq,
    Word::Lt,
    Word::Le,
    Word::SamePoint,
    Word::Not,
    Word::And,
    Word::Or,
    Word::Implies,
    Word::Moving,
    Word::Forall,
    Word::Exists,
    Word::MovingNumber,
    Word::ForallNumber,
    Word::SomePoint,
    Word::SomeNumber,
    Word::Triple,
    Word::VectorAdd,
    Word::VectorSub,
    Word::VectorNeg,
    Word::Scale,
    Word::SameVector,
    Word::SameTriple,
];

fn sources() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().join("lean")
}

/// Stock Lean, which can import the library and the modules that a test compiles.
struct Lean {
    program: PathBuf,
    lean_path: OsString,
    compiled: TempDir,
}

impl Lean {
    fn new() -> Lean {
        let toolchain = toolchain::ensure(&Settings::from_env(), &|_| {});
        let toolchain = toolchain.unwrap_or_else(|error| panic!("{error}"));
        let compiled = tempfile::tempdir().unwrap();
        let folders = env::split_paths(&toolchain.lean_path).chain([compiled.path().to_owned()]);
        Lean { program: toolchain.lean, lean_path: env::join_paths(folders).unwrap(), compiled }
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.env("LEAN_PATH", &self.lean_path).arg("-DautoImplicit=false");
        command
    }

    /// Compiles a module whose source is under `root`, and returns Lean's warnings.
    fn compile(&self, root: &Path, module: &str) -> String {
        let file = PathBuf::from(module.replace('.', "/"));
        let olean = self.compiled.path().join(&file).with_extension("olean");
        fs::create_dir_all(olean.parent().unwrap()).unwrap();
        let mut command = self.command();
        command.current_dir(root).arg("-o").arg(olean).arg(file.with_extension("lean"));
        succeed(command.output().unwrap())
    }

    fn script(&self, name: &str) -> Command {
        let mut command = self.command();
        command.arg("--run").arg(sources().join("Tests").join(name));
        command
    }

    fn audit(&self, root: &Path, module: &str) -> Output {
        let folder = root.join(module.replace('.', "/"));
        self.script("Axioms.lean").arg(module).arg(folder).output().unwrap()
    }
}

fn text(output: &Output) -> String {
    String::from_utf8_lossy(&[&output.stdout[..], &output.stderr[..]].concat()).into_owned()
}

#[track_caller]
fn succeed(output: Output) -> String {
    assert!(output.status.success(), "{}\n{}", output.status, text(&output));
    text(&output)
}

#[test]
fn every_declaration_rests_on_the_three_standard_axioms() {
    let report = succeed(Lean::new().audit(&sources(), "Geoint"));
    let count = report.trim().strip_suffix(" declarations, 0 faults").expect(&report);
    assert!(count.parse::<usize>().unwrap() > 1000, "{report}");
}

#[test]
fn the_audit_finds_each_kind_of_fault() {
    let (lean, folder) = (Lean::new(), tempfile::tempdir().unwrap());
    fs::create_dir_all(folder.path().join("Faulty/Deep")).unwrap();
    let modules = [
        ("Outside", "axiom cheat : False\ntheorem borrowed : False := cheat"),
        ("Faulty.Unused", "axiom unused : True"),
        ("Faulty.Private", "private theorem unfinished : 1 = 2 := sorry"),
        ("Faulty.Sealed", "import Outside\nnoncomputable opaque sealed : Nat := borrowed.elim"),
        ("Faulty.Deep.Stray", ""),
        ("Faulty", "import Faulty.Unused\nimport Faulty.Private\nimport Faulty.Sealed"),
    ];
    for (module, source) in modules {
        fs::write(folder.path().join(module.replace('.', "/") + ".lean"), source).unwrap();
        lean.compile(folder.path(), module);
    }
    let output = lean.audit(folder.path(), "Faulty");
    let report = text(&output);
    assert_eq!(output.status.code(), Some(1), "{report}");
    for fault in [
        "unused is declared as an axiom",
        "unfinished uses the axiom sorryAx",
        "borrowed uses the axiom cheat",
        "Faulty.Deep.Stray is not reached by `import Faulty`",
        ", 4 faults",
    ] {
        assert!(report.contains(fault), "{fault:?} is not in:\n{report}");
    }
}

#[test]
fn each_word_has_an_instance_proved_and_one_disproved() {
    let lean = Lean::new();
    let index = fs::read_to_string(sources().join("Tests/Meaning.lean")).unwrap();
    let modules = index.lines().filter_map(|line| line.strip_prefix("import "));
    for module in modules.chain(["Tests.Meaning"]) {
        assert_eq!(lean.compile(&sources(), module), "", "{module} has warnings");
    }
    succeed(lean.audit(&sources(), "Tests.Meaning"));

    let statements = succeed(lean.script("Statements.lean").output().unwrap());
    let mut missing = Vec::new();
    for word in Word::ALL.iter().filter(|word| !BUILT_IN.contains(word)) {
        let definition = format!("Geoint.{}", word.key());
        for (suffix, verb) in [("holds", "affirms"), ("fails", "denies")] {
            let start = format!("{word:?}_{suffix} {verb} ");
            let line = statements.lines().find(|line| line.starts_with(&start));
            if !line.is_some_and(|line| line.split(' ').any(|name| name == definition)) {
                missing.push(format!("{start}a claim with {definition}"));
            }
        }
    }
    assert!(missing.is_empty(), "lean/Tests/Meaning lacks theorems:\n{}", missing.join("\n"));
}
