//! Each example gets the verdict on its first line, and stock Lean agrees with those accepted.

use geoint_engine::certificate::{Exported, export};

use crate::common::{EXAMPLES, Example, accepted, lean};

fn is_as_expected(example: &Example) -> bool {
    let report = &example.report;
    match example.expectation().split_once(" at ") {
        Some((verdict, at)) => {
            report.verdict.to_string() == verdict && report.at.as_deref() == Some(at)
        }
        None => report.verdict.to_string() == example.expectation(),
    }
}

#[test]
fn each_gets_the_verdict_on_its_first_line() {
    let describe = |example: &Example| {
        let Example { name, text, report, .. } = example;
        let faults: Vec<_> = report.steps(text).into_iter().filter_map(|s| s.message).collect();
        let (expected, at) = (example.expectation(), report.at.as_deref().unwrap_or("no line"));
        format!("{name}: expected {expected}, found {} at {at} {faults:?}", report.verdict)
    };
    let surprises: Vec<_> = EXAMPLES.iter().filter(|e| !is_as_expected(e)).map(describe).collect();
    assert!(surprises.is_empty(), "{}", surprises.join("\n"));
}

/// How many proofs go into one file. Lean's memory grows with a file, to 8 GB for all the examples,
/// and a file for each would load the library hundreds of times.
const BATCH: usize = 16;

/// It takes every second example, or all of them where `GEOINT_EVERY_EXPORT` is set.
#[test]
fn stock_lean_accepts_their_export_with_the_standard_axioms() {
    let step = if std::env::var_os("GEOINT_EVERY_EXPORT").is_some() { 1 } else { 2 };
    assert_lean_accepts(accepted().into_iter().step_by(step));
}

pub fn assert_lean_accepts<'a>(examples: impl IntoIterator<Item = &'a Example>) {
    let proofs: Vec<_> = examples.into_iter().filter_map(|e| e.report.proof.clone()).collect();
    assert!(proofs.len() > BATCH);
    proofs.chunks(BATCH).for_each(assert_accepted);
}

fn assert_accepted(proofs: &[Exported]) {
    let prints: String = proofs.iter().map(|p| format!("#print axioms {}\n", p.name)).collect();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("Examples.lean");
    std::fs::write(&file, export(proofs) + &prints).unwrap();

    let said = lean(&file);
    let lists: Vec<&str> = said.split("depends on axioms: [").skip(1).collect();
    assert_eq!(lists.len(), proofs.len(), "{said}");
    for axiom in lists.iter().flat_map(|list| list.split_once(']').unwrap().0.split(',')) {
        assert!(["propext", "Classical.choice", "Quot.sound"].contains(&axiom.trim()), "{said}");
    }
}
