//! `geoint reward`

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::common::{CHECKER, cases, example, record};

fn command(problems: &Path, flags: &str) -> Command {
    LazyLock::force(&CHECKER);
    let mut command = Command::new(env!("CARGO_BIN_EXE_geoint"));
    command.arg("reward").arg("--problems").arg(problems).args(flags.split_whitespace());
    command
}

fn file(lines: impl IntoIterator<Item = impl ToString>) -> tempfile::NamedTempFile {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    lines.into_iter().for_each(|line| writeln!(file, "{}", line.to_string()).unwrap());
    file
}

fn lines(output: &Output) -> Vec<&str> {
    std::str::from_utf8(&output.stdout).unwrap().lines().collect()
}

#[test]
fn the_bytes_do_not_depend_on_jobs_cache_or_order() {
    let problems = example("problems.jsonl");
    let run = |flags, rollouts: &Path| command(&problems, flags).arg(rollouts).output().unwrap();
    let forwards = run("--jobs 1", &example("rollouts.jsonl"));
    assert_eq!((forwards.status.code(), lines(&forwards).len()), (Some(0), cases().len()));
    let reversed = file(cases().iter().rev());
    for flags in ["--jobs 3", "--jobs 2 --no-cache"] {
        let backwards = run(flags, reversed.path());
        assert_eq!(lines(&backwards).into_iter().rev().collect::<Vec<_>>(), lines(&forwards));
    }
}

#[test]
fn a_bad_line_keeps_its_place() {
    let problems = file([
        json!({"id": 1, "kind": "answer", "text": "Find it.", "answer": 5}).to_string(),
        "{\"id\": ".to_owned(),
        json!({"id": "1", "kind": "answer", "text": "Again.", "answer": 6}).to_string(),
        json!({"id": "bad", "kind": "proof", "statement": "(A : Point) : A = Z"}).to_string(),
    ]);
    let rollout = |id: Value| json!({"id": id, "response": "<answer>5</answer>"}).to_string();
    let rollouts = [
        rollout(1.into()),
        "oops".into(),
        rollout("lost".into()),
        rollout("bad".into()),
        json!({"id": 1}).to_string(),
        rollout("1".into()),
    ];
    let rollouts = file(rollouts);
    let output = command(problems.path(), "").arg(rollouts.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    let summary = |line: &str| {
        let result: Value = serde_json::from_str(line).unwrap();
        json!([result["id"], result["acc"], result["error"].is_string()])
    };
    let wanted = json!([
        [1, 1.0, false],
        [null, null, true],
        ["lost", null, true],
        ["bad", null, true],
        [1, null, true],
        ["1", 1.0, false]
    ]);
    assert_eq!(lines(&output).into_iter().map(summary).collect::<Value>(), wanted);
    let said = String::from_utf8(output.stderr).unwrap();
    for (file, numbers) in [(&problems, 2..=4), (&rollouts, 2..=5)] {
        for number in numbers {
            assert!(said.contains(&format!("{}:{number}: ", file.path().display())), "{said}");
        }
    }
}

#[test]
fn unusable_files_and_settings_stop_the_run() {
    let (problems, rollouts) = (example("problems.jsonl"), example("rollouts.jsonl"));
    for (problems, flags) in [
        (&example("absent.jsonl"), ""),
        (&rollouts, ""),
        (&problems, "--alpha -1"),
        (&problems, "--judge-model m"),
    ] {
        let output = command(problems, flags).arg(&rollouts).output().unwrap();
        assert_eq!((output.status.code(), lines(&output).len()), (Some(2), 0), "{flags}");
    }
}

#[test]
fn each_result_comes_before_the_next_rollout_and_flags_override_the_file() {
    let (problems, config) =
        (file([json!(record("zigzag_prose"))]), file(["alpha = 0\ngamma = 3"]));
    let mut command = command(problems.path(), "--gamma 2 - --config");
    command.arg(config.path()).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut results = BufReader::new(child.stdout.take().unwrap()).lines();
    for (response, reward) in [("<think></think><answer>75</answer>", 2.0), ("", 0.0)] {
        let rollout = json!({"id": "zigzag_prose", "response": response});
        writeln!(child.stdin.as_mut().unwrap(), "{rollout}").unwrap();
        let result: Value = serde_json::from_str(&results.next().unwrap().unwrap()).unwrap();
        assert_eq!(result["reward"], reward);
    }
    assert!(child.wait().unwrap().success());
}
