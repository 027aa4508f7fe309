//! Responses that never end, and the sampling that makes them rare.

use serde_json::{Value, json};

use super::asking::{eval, numbered};
use super::{GUESSED, answer_problem, means};
use crate::endpoint::{Answer, Folder, Seen, Server};

/// Thinking with the right answer in it, as a draft.
const DRAFT: &str = "So <answer>80°</answer>, or \\boxed{80}. Wait, ";

fn events(chunks: &[Value]) -> Answer {
    let body = String::from_iter(chunks.iter().map(|chunk| format!("data: {chunk}\r\n\r\n")));
    Answer::http(200, &["Content-Type: text/event-stream"], &format!(": ping\n\n{body}"))
}

fn delta(delta: Value, finish_reason: Option<&str>) -> Value {
    json!({"choices": [{"delta": delta, "finish_reason": finish_reason}]})
}

fn counts(report: &Value) -> [u64; 4] {
    ["right_answers", "wrong_answers", "truncated", "failed_requests"]
        .map(|name| report["models"][0]["counts"][name].as_u64().unwrap())
}

fn sampling(seen: &Seen) -> Value {
    json!(["temperature", "top_p", "max_tokens"].map(|name| &seen.body[name]))
}

#[test]
fn a_response_that_never_ends_is_wrong_and_is_not_asked_for_again() {
    let long = DRAFT.repeat(1 << 10);
    let answers = [
        Answer::says(GUESSED),
        Answer::choice(json!({"content": null, "reasoning_content": DRAFT}), "length"),
        Answer::choice(json!({"content": "", "reasoning": DRAFT}), "length"),
        Answer::choice(json!({"content": DRAFT}), "length"),
        Answer::choice(Value::Null, "length"),
        Answer::says(&long.repeat(100)),
        events(&[delta(json!({"reasoning_content": DRAFT}), Some("length"))]),
        events(&vec![delta(json!({"content": long}), None); 100]),
    ];
    let (folder, server) = (numbered(8), Server::start(move |seen| answers[seen.index].clone()));
    for _ in 0..2 {
        let report = folder.run(&eval(&server, "--concurrency 1")).with(0, "").json();
        assert_eq!(counts(&report), [1, 7, 7, 0]);
        assert_eq!(means(&report["models"][0]["overall"]["paper"])[0], Some(12.5));
    }
    assert_eq!(server.seen().len(), 8);
    assert!(folder.read("out/report.md").contains("| Cut off | 7 |"));
}

#[test]
fn a_file_may_hold_thinking_alone() {
    let folder = Folder::with_problems(&[answer_problem("a")]);
    let lines = [
        json!({"id": "a", "response": null, "reasoning_content": DRAFT, "finish_reason": "length"}),
        json!({"id": "a", "error": "too long", "truncated": true}),
        json!({"id": "a", "response": "<answer>80°</answer>", "reasoning_content": "It looks so."}),
    ];
    folder.write_lines("model.jsonl", &lines);
    let report = folder.run("eval --problems problems.jsonl model.jsonl --json").with(0, "").json();
    assert_eq!(counts(&report), [1, 2, 2, 0]);
    assert_eq!(report["models"][0]["counts"]["well_formed"], 1);
}

#[test]
fn a_stream_is_joined_and_its_error_is_a_failed_request() {
    let server = Server::start(|seen| {
        let last = match seen.index {
            0 => delta(json!({"content": "<answer>80°</answer>"}), Some("stop")),
            _ => json!({"error": {"message": "out of memory"}}),
        };
        let [first, second] = ["It looks", " so."].map(|text| json!({"reasoning_content": text}));
        events(&[delta(first, None), delta(second, None), last])
    });
    let folder = numbered(2);
    let command = eval(&server, "--concurrency 1 --retries 0 --think-opened");
    let report = folder.run(&command).with(3, "out of memory").json();
    assert_eq!(counts(&report), [1, 0, 0, 1]);
    assert_eq!(report["models"][0]["counts"]["well_formed"], 1);
    assert!(folder.read("out/scores.jsonl").contains(r"<think>\nIt looks so.\n</think>\n<answer>"));
    assert_eq!(server.seen()[0].body["stream"], true);
}

#[test]
fn a_default_that_the_server_rejects_is_left_out_and_a_flag_is_not() {
    let server = Server::start(|seen| match &seen.body {
        body if body["stream"] == true => Answer::error(400, "You may not stream this model."),
        body if !body["top_p"].is_null() => Answer::error(400, "Unsupported parameter: 'top_p'"),
        body if !body["temperature"].is_null() => Answer::error(400, "'temperature' must be 1"),
        body if !body["max_tokens"].is_null() => Answer::error(400, "The context is 8192."),
        _ => Answer::says(GUESSED),
    });
    numbered(2).run(&eval(&server, "--concurrency 1")).with(0, "");
    let seen = server.seen();
    assert_eq!(sampling(&seen[0]), json!([0.6, 0.95, 32768]));
    assert_eq!((seen.len(), sampling(&seen[5])), (6, json!([null, null, null])));
    for (flag, said) in [("temperature", "must be 1"), ("top-p", "top_p"), ("max-tokens", "8192")] {
        numbered(1).run(&eval(&server, &format!("--{flag} 1"))).with(3, said);
    }
}

/// The files in `earlier` were written by commit 44c0bc7, whose defaults were greedy decoding, or
/// a temperature of 1 for several samples. Problem 0 has its replies, and problem 1 failed.
#[test]
fn a_journal_resumes_with_the_defaults_that_it_was_begun_with() {
    let journals = [
        (include_str!("earlier/one_sample.jsonl"), 1, json!([0, null, null])),
        (include_str!("earlier/two_samples.jsonl"), 2, json!([1.0, null, null])),
    ];
    for (journal, samples, begun_with) in journals {
        let (folder, server) = (numbered(2), Server::always(Answer::says(GUESSED)));
        folder.write("journal.jsonl", journal);
        let read = folder.run("eval --problems problems.jsonl journal.jsonl --json");
        assert_eq!(counts(&read.with(0, "").json()), [samples, 0, 0, samples]);

        let resume = |flags: &str| {
            folder.run(&eval(&server, &format!("--journal journal.jsonl --same-model {flags}")))
        };
        let report = resume(&format!("--samples {samples}")).with(0, "resuming").json();
        assert_eq!(counts(&report), [2 * samples, 0, 0, 0]);
        assert_eq!(
            Vec::from_iter(server.seen().iter().map(sampling)),
            vec![begun_with; samples as usize]
        );
        assert!(folder.read("journal.jsonl").starts_with(journal));
        resume("--temperature 0.6").with(2, "other settings");
        if samples == 1 {
            resume("--samples 2").with(2, "`temperature` was unset and is 0.6");
        }
    }
    let folder = numbered(2);
    folder.write("scores.jsonl", include_str!("earlier/scores.jsonl"));
    let read = folder.run("eval --problems problems.jsonl scores.jsonl --json");
    assert_eq!(counts(&read.with(0, "").json()), [2, 0, 0, 2]);
}

#[test]
fn a_journal_keeps_its_instructions() {
    let (folder, server) = (numbered(2), Server::always(Answer::says(GUESSED)));
    folder.write("system.txt", "Solve it.");
    folder.run(&eval(&server, "--limit 1 --instructions system.txt")).with(0, "");
    folder.run(&eval(&server, "")).with(0, "resuming");
    assert_eq!(server.seen()[1].body["messages"][0]["content"], "Solve it.");
}
