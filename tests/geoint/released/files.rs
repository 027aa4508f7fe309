//! Today's commands, run in a copy of `tests/released/files`.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::common::{lean, root};
use crate::endpoint::{Answer, Folder, Server};

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let target = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy(&entry.path(), &target);
        } else {
            fs::copy(entry.path(), target).unwrap();
        }
    }
}

fn released() -> Folder {
    let folder = Folder(tempfile::tempdir().unwrap());
    copy(&root().join("tests/released/files"), folder.0.path());
    folder
}

fn lines(text: &str) -> Vec<Value> {
    let values: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!values.is_empty());
    values
}

/// Asserts that `new` has every field of `old`, at any depth, with the same value. It may have
/// more. Fields with the names in `changed` must be there, but may have other values.
#[track_caller]
fn assert_keeps(old: &Value, new: &Value, changed: &[&str]) {
    match (old, new) {
        (Value::Object(fields), Value::Object(_)) => {
            for (name, value) in fields {
                let Some(kept) = new.get(name) else { panic!("`{name}` is missing from {new}") };
                if !changed.contains(&name.as_str()) {
                    assert_keeps(value, kept, changed);
                }
            }
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            old.iter().zip(new).for_each(|(old, new)| assert_keeps(old, new, changed));
        }
        _ => assert_eq!(old, new),
    }
}

#[track_caller]
fn assert_lines_keep(old: &str, new: &str, changed: &[&str]) {
    assert_keeps(&json!(lines(old)), &json!(lines(new)), changed);
}

/// Flags for a model that the journals know by name. It has moved, and must not be asked.
fn moved_model() -> (Server, String) {
    let server = Server::always(Answer::error(400, "the journal has every reply"));
    let flags = format!("--url {} --model scripted --same-model", server.url());
    (server, flags)
}

#[test]
fn records_keep_every_field_and_their_references_are_checked() {
    let folder = released();
    let files = ["generated/problems.jsonl", "splits/train.jsonl", "splits/test.jsonl"];
    for file in ["problems.jsonl", "formal.jsonl"].into_iter().chain(files) {
        let copy = format!("{file}.copy");
        let findings = folder.run(&format!("data validate {file} --json --out {copy}")).with(0, "");
        assert!(lines(&findings.stdout).iter().all(|record| record["checked"] == true), "{file}");
        assert_eq!(lines(&folder.read(&copy)), lines(&folder.read(file)));
    }
}

#[test]
fn solutions_have_their_verdicts_line_by_line() {
    let folder = released();
    let checked = folder.run("check --json solutions.lean").with(1, "");
    let wording = ["message", "notes", "hints", "lean"];
    assert_lines_keep(&folder.read("checked.jsonl"), &checked.stdout, &wording);
}

#[test]
fn the_proofs_that_solve_found_are_checked() {
    let folder = released();
    let mut problems = lines(&folder.read("problems.jsonl"));
    for (problem, solved) in problems.iter_mut().zip(lines(&folder.read("solved.jsonl"))) {
        for field in ["id", "constructions", "steps", "answer"] {
            problem[field] = solved[field].clone();
        }
    }
    folder.write_lines("found.jsonl", &problems);
    let findings = lines(&folder.run("data validate found.jsonl --json").with(0, "").stdout);
    assert_eq!(Vec::from_iter(findings.iter().map(|record| &record["checked"])), [true; 5]);
}

#[test]
fn stock_lean_accepts_an_export_against_todays_library() {
    let said = lean(&root().join("tests/released/files/Exported.lean"));
    assert!(!said.contains("sorry"), "{said}");
}

#[test]
fn a_graph_has_its_nodes_and_edges() {
    let folder = released();
    let graph = folder.run("graph solutions.lean --theorem pyramid --format json").with(0, "");
    assert_keeps(&serde_json::from_str(&folder.read("graph.json")).unwrap(), &graph.json(), &[]);
}

#[test]
fn a_table_in_each_layout_gives_back_its_records_and_images() {
    let folder = released();
    let bytes = |name: &str| fs::read(folder.0.path().join(name)).unwrap();
    let mut problems = lines(&folder.read("problems.jsonl"));
    problems[1]["image"] = "images/zigzag.png".into();
    for layout in ["datasets", "verl", "easyr1"] {
        folder.run(&format!("data import {layout} --out {layout}-read")).with(0, "");
        assert_eq!(lines(&folder.read(&format!("{layout}-read/train.jsonl"))), problems);
        assert_eq!(bytes(&format!("{layout}-read/images/zigzag.png")), bytes("zigzag.png"));
        folder
            .run(&format!("data export problems.jsonl --layout {layout} --out {layout}"))
            .with(0, "");
    }
}

/// The amounts differ, since the default reward is now a ladder.
#[test]
fn rewards_have_their_fields_and_verdicts() {
    let folder = released();
    let scored = folder.run("reward --problems problems.jsonl rollouts.jsonl").with(0, "");
    let mut old = lines(&folder.read("rewards.jsonl"));
    // This field is now left out where no checked line takes a theorem.
    old.iter_mut().for_each(|reward| drop(reward.as_object_mut().unwrap().remove("progress")));
    let changed = ["reward", "acc", "correctness", "aux", "message", "notes"];
    assert_keeps(&json!(old), &json!(lines(&scored.stdout)), &changed);
}

#[test]
fn an_audit_is_repeated_in_its_folder() {
    let folder = released();
    let old = folder.read("audit/audit.jsonl");
    folder.run("audit --problems problems.jsonl rollouts.jsonl --out audit").with(0, "");
    let wording = ["message", "evidence", "notes", "proof_without"];
    assert_lines_keep(&old, &folder.read("audit/audit.jsonl"), &wording);
}

#[test]
fn an_evaluation_resumes_from_its_journal_and_its_scores_are_responses() {
    let (folder, (server, model)) = (released(), moved_model());
    let [journal, scores, report] = ["journal.jsonl", "scores.jsonl", "report.json"]
        .map(|name| folder.read(&format!("evaluation/{name}")));
    let report: Value = serde_json::from_str(&report).unwrap();
    // A bare `geo` no longer counts as a checked solution, so the kernel's scores differ.
    let changed = ["checked", "mean_reward", "kernel"];

    let rescored = folder.run("eval --problems problems.jsonl evaluation/scores.jsonl --json");
    assert_keeps(&report, &rescored.with(0, "").json(), &changed);

    let resume = format!("eval --problems problems.jsonl {model} --out evaluation --json");
    assert_keeps(&report, &folder.run(&resume).with(0, "has 5 replies").json(), &changed);
    assert!(server.seen().is_empty());
    assert_eq!(folder.read("evaluation/journal.jsonl"), journal);
    assert_lines_keep(&scores, &folder.read("evaluation/scores.jsonl"), &["reward", "kernel"]);
}

#[test]
fn a_formalization_resumes_from_its_journal() {
    let (folder, (server, model)) = (released(), moved_model());
    let resume = format!("data formalize prose.jsonl {model} --journal formal.journal.jsonl");
    folder.run(&format!("{resume} --out again.jsonl")).with(0, "has 2 replies");
    assert!(server.seen().is_empty());
    assert_eq!(folder.read("again.jsonl"), folder.read("formal.jsonl"));
}
