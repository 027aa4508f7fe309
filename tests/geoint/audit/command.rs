//! The command's arguments, errors and files.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Output;

use serde_json::{Value, json};

use super::response;
use crate::common::geoint;

const AUDIT: &str = "audit --problems examples/rewards/problems.jsonl";
const FILES: [&str; 5] =
    ["audit.jsonl", "rollouts.csv", "constructions.csv", "rates.csv", "report.html"];

fn write(folder: &Path, name: &str, lines: &[String]) -> PathBuf {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, lines.join("\n")).unwrap();
    path
}

fn rollout(more: Value) -> String {
    let mut rollout = json!({ "id": "angle_sum", "response": response("geo", "110°") });
    rollout.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    rollout.to_string()
}

fn field(output: &Output, name: &str) -> Vec<Value> {
    let lines = std::str::from_utf8(&output.stdout).unwrap().lines();
    lines.map(|line| serde_json::from_str::<Value>(line).unwrap()[name].clone()).collect()
}

#[test]
fn a_model_is_named_by_flag_or_field_or_file() {
    let folder = tempfile::tempdir().unwrap();
    let lines = [rollout(json!({})), rollout(json!({ "model": "own" }))];
    let [a, b, c] = ["small.jsonl", "x/run.jsonl", "y/run.jsonl"]
        .map(|name| write(folder.path(), name, &lines));
    let output = geoint(AUDIT).args([&a, &b, &c]).output().unwrap();
    let long = |path: &Path| path.with_extension("").display().to_string();
    assert_eq!(field(&output, "model"), ["small", "own", &long(&b), "own", &long(&c), "own"]);
    let output =
        geoint(AUDIT).args([&a, &b]).args(["--model", "m", "--model", "n"]).output().unwrap();
    assert_eq!(field(&output, "model"), ["m", "m", "n", "n"]);
    assert_eq!((output.status.code(), &field(&output, "version")[0]), (Some(0), &json!(1)));

    for misuse in
        [geoint(AUDIT).args([&a, &b]).args(["--model", "m"]), geoint(AUDIT).args([&a, &a])]
    {
        assert_eq!(misuse.output().unwrap().status.code(), Some(2));
    }
}

#[test]
fn a_bad_line_is_named_and_keeps_its_place() {
    let folder = tempfile::tempdir().unwrap();
    let lines = [
        "{\"id\":".to_owned(),
        String::new(),
        rollout(json!({ "id": "nowhere" })),
        rollout(json!({ "model": [] })),
        rollout(json!({})),
    ];
    let output = geoint(AUDIT).arg(write(folder.path(), "m.jsonl", &lines)).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(field(&output, "line"), [1, 3, 4, 5]);
    assert_eq!(field(&output, "checked"), [Value::Null, Value::Null, Value::Null, json!(true)]);
    let said = String::from_utf8(output.stderr).unwrap();
    for part in
        ["m.jsonl:1: not a complete", "m.jsonl:3: no problem has the id", "m.jsonl:4: `model`"]
    {
        assert!(said.contains(part), "{said}");
    }
}

#[test]
fn the_files_are_the_same_bytes_at_any_number_of_jobs() {
    let folder = tempfile::tempdir().unwrap();
    let [one, three] = ["--jobs 1", "--jobs 3 --no-cache"].map(|flags| {
        let mut command = geoint(&format!("{AUDIT} examples/rewards/rollouts.jsonl {flags} --out"));
        let output = command.arg(folder.path()).output().unwrap();
        assert!(output.status.success() && output.stdout.is_empty(), "{output:?}");
        FILES.map(|name| fs::read_to_string(folder.path().join(name)).unwrap())
    });
    assert!(one == three);
    let count = fs::read_to_string(crate::common::root().join("examples/rewards/rollouts.jsonl"));
    assert_eq!(one[0].lines().count(), count.unwrap().lines().count());
    assert_eq!(one[1].lines().count(), one[0].lines().count() + 1);
    let checked = one[0].matches("\"worked\":true").count();
    assert!(one[3].contains(&format!("1,rollouts,(all),checked,{checked},")), "{}", one[3]);
}

#[test]
fn a_spreadsheet_finds_no_formula() {
    let folder = tempfile::tempdir().unwrap();
    let lines = ["=1+1", "@SUM(A1)", "+2", "-3", "1;=2", "a\n=b"].map(|text| {
        rollout(json!({ "model": text, "response": response("connect A D; geo", text) }))
    });
    let mut command = geoint(AUDIT);
    command.arg(write(folder.path(), "m.jsonl", &lines)).arg("--out").arg(folder.path());
    assert!(command.output().unwrap().status.success());
    for name in &FILES[1..4] {
        let text = fs::read_to_string(folder.path().join(name)).unwrap();
        assert!(text.contains(",'=1+1,") && text.contains(",1;'=2,"), "{text}");
        let mut cells =
            text.split([',', ';', '\n']).map(|cell| cell.trim_start_matches(['"', ' ']));
        assert_eq!(cells.find(|cell| cell.starts_with(['=', '+', '-', '@'])), None);
    }
}

#[test]
fn an_input_is_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let input = write(folder.path(), "audit.jsonl", &[rollout(json!({}))]);
    let output = geoint(AUDIT).arg(&input).arg("--out").arg(folder.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_eq!(fs::read_to_string(&input).unwrap(), rollout(json!({})));
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}
