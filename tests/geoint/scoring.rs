//! What the commands that score share: `think_opened`, and a judge's refusals.

use serde_json::{Value, json};

use crate::endpoint::{Answer, Ended, Folder, Seen, Server};

fn column(ended: &Ended, name: &str) -> Value {
    ended.stdout.lines().map(|line| line.parse::<Value>().unwrap()[name].take()).collect()
}

#[test]
fn think_opened_is_a_flag_and_a_key() {
    let folder =
        Folder::with_problems(&[json!({"id": 1, "kind": "answer", "text": "Find.", "answer": 5})]);
    let rollout = |tag| json!({"id": 1, "response": format!("{tag}So.</think><answer>5</answer>")});
    folder.write_lines("rollouts.jsonl", &["<think>", ""].map(rollout));
    folder.write("opened.toml", "think_opened = true");
    for (flags, marks) in [
        ("", [1.0, 1.0]),
        ("--think-opened", [0.0, 1.0]),
        ("--think-opened=false", [1.0, 0.0]),
        ("--config opened.toml", [0.0, 1.0]),
        ("--config opened.toml --think-opened=false", [1.0, 0.0]),
    ] {
        let ended = folder.run(&format!("reward --problems problems.jsonl {flags} rollouts.jsonl"));
        assert_eq!(column(&ended.with(0, ""), "format"), json!(marks), "{flags}");
    }
}

#[test]
fn an_audit_takes_no_answer_from_thinking_that_never_ends() {
    let folder =
        Folder::with_problems(&[json!({"id": 1, "kind": "answer", "text": "Find.", "answer": 5})]);
    folder.write_lines("rollouts.jsonl", &[json!({"id": 1, "response": r"So \boxed{5}."})]);
    for (flag, is_right) in [("", true), ("--think-opened", false)] {
        let ended = folder.run(&format!("audit --problems problems.jsonl {flag} rollouts.jsonl"));
        assert_eq!(column(&ended, "right_answer"), json!([is_right]), "{flag}");
    }
}

/// Responses on which [`fussy_judge`] gives no marks.
pub const REFUSED: [&str; 4] = ["Filtered.", "Flagged.", "Overlong.", "Baffling."];

/// It refuses [`REFUSED`], is down for `Outage.`, and gives any other response full marks.
pub fn fussy_judge(seen: &Seen) -> Answer {
    match seen.question() {
        text if text.contains("Filtered.") => Answer::choice(json!({}), "content_filter"),
        text if text.contains("Flagged.") => Answer::error(403, "Your input was flagged"),
        text if text.contains("Overlong.") => Answer::error(400, "The context is 8192 tokens."),
        text if text.contains("Baffling.") => Answer::says("Quite good."),
        text if text.contains("Outage.") => Answer::error(503, "down"),
        _ => seen.marked(10),
    }
}

/// A folder with the proof `prose`, and settings in `judge.toml`.
pub fn judged_by(judge: &Server) -> Folder {
    let folder = Folder::with_problems(&[json!({"id": "prose", "kind": "proof", "text": "Why?"})]);
    let settings = format!("url = '{}'\nmodel = 'j'\nretries = 0\ncache = false", judge.url());
    folder.write("judge.toml", format!("[judge]\n{settings}"));
    folder
}

#[test]
fn a_refusal_of_the_judge_is_no_failure_of_the_machinery() {
    let judge = Server::start(fussy_judge);
    let folder = judged_by(&judge);
    let reward = |responses: &[&str]| {
        let lines = responses.iter().map(|text| json!({"id": "prose", "response": text}));
        folder.write_lines("rollouts.jsonl", &Vec::from_iter(lines));
        folder.run("reward --problems problems.jsonl --config judge.toml -j1 rollouts.jsonl")
    };
    let ended = reward(&[&REFUSED[..], &["Sound."]].concat()).with(1, "rollouts.jsonl:4: judge");
    assert_eq!(column(&ended, "acc"), json!([null, null, null, null, 1.0]));
    reward(&["Outage."]).with(3, "down");
}

#[test]
fn an_import_marks_the_problems_that_an_empty_proof_solves() {
    let figure = "a b c = triangle a b c; m = midpoint m a b; n = midpoint n a c";
    let folder = Folder::with_problems(&[]);
    folder.write(
        "set.txt",
        format!("half\n{figure} ? cong m a m b\nmidline\n{figure} ? para m n b c\n"),
    );
    assert_eq!(column(&folder.run("import jgex set.txt"), "immediate"), json!([true, null]));
}
