//! `geoint eval --url`

use serde_json::json;

use super::{CHECKED, answer_problem, means};
use crate::endpoint::{Answer, Ended, Folder, Gate, PNG, Server, await_held};

pub fn numbered(count: usize) -> Folder {
    Folder::with_problems(&Vec::from_iter((0..count).map(|id| answer_problem(&id.to_string()))))
}

pub fn eval(server: &Server, flags: &str) -> String {
    format!(
        "eval --problems problems.jsonl --json --out out --url {} --model m {flags}",
        server.url()
    )
}

/// The ids that the server was asked about, from this request on, sorted.
fn asked(server: &Server, from: usize) -> Vec<char> {
    let id = |question: &str| question.split_once("Question ").unwrap().1.chars().next().unwrap();
    let mut ids: Vec<char> = server.seen()[from..].iter().map(|seen| id(seen.question())).collect();
    ids.sort_unstable();
    ids
}

#[test]
fn a_request_has_the_text_the_image_and_the_settings() {
    let mut problem = answer_problem("a");
    problem["image"] = "a.jpg".into();
    let folder = Folder::with_problems(&[problem]);
    let key = "sk-a-secret-of-some-length";
    let server = Server::start(move |seen| match seen.body.get("max_tokens") {
        Some(_) => Answer::error(
            400,
            "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.",
        ),
        None => {
            let thinking = format!("{key}\n```lean\ngeo\n```");
            Answer::choice(
                json!({"reasoning_content": thinking, "content": "<answer>80</answer>"}),
                "length",
            )
        }
    });
    let command =
        eval(&server, "--samples 2 --concurrency 1 --top-p 0.9 --max-tokens 50 --request-seed 7");
    folder.run(&command).with(2, "problems.jsonl:1: `image`");
    folder.write("a.jpg", "<svg/>");
    folder.run(&command).with(2, "not PNG, JPEG, GIF or WebP");
    assert!(server.seen().is_empty() && !folder.has("out"));

    folder.write("a.jpg", PNG.0);
    let report = Ended::of(folder.command(&command).env("GEOINT_API_KEY", key)).with(0, "").json();
    assert_eq!(["checked", "truncated"].map(|name| &report["models"][0]["counts"][name]), [2, 2]);
    assert_eq!(report["models"][0]["pass_at"][1]["group"], 2);
    let seen = server.seen();
    let body = &seen[2].body;
    assert_eq!(seen[2].authorization, Some(format!("Bearer {key}")));
    let settings =
        ["temperature", "top_p", "max_completion_tokens", "seed"].map(|name| &body[name]);
    assert_eq!(settings, [0.6, 0.9, 50.0, 8.0]);
    let content = &body["messages"][1]["content"];
    assert_eq!(content[0], json!({"type": "image_url", "image_url": {"url": PNG.1}}));
    let text = content[1]["text"].as_str().unwrap();
    assert!(text.contains("Question a.") && !text.contains("80"));
    for name in ["journal.jsonl", "scores.jsonl", "report.json"] {
        assert!(!folder.read(&format!("out/{name}")).contains(key), "{name}");
    }

    let scored = folder.run("eval --problems problems.jsonl --json out/journal.jsonl");
    assert_eq!(scored.with(0, "").json(), report);
    folder.write("a.jpg", [PNG.0, b"redrawn"].concat());
    folder.run(&command).with(2, "has since changed");
    assert_eq!(server.seen().len(), 3);
}

#[test]
fn a_failed_request_is_no_wrong_answer_and_is_asked_again() {
    let folder = numbered(3);
    let server = Server::start(|seen| match seen.index {
        1 => Answer::error(500, "out of memory"),
        _ => Answer::says(CHECKED),
    });
    let command = eval(&server, "--retries 0 --concurrency 1");
    let report = folder.run(&command).with(3, "out of memory").json();
    let model = &report["models"][0];
    assert_eq!(means(&model["overall"]["paper"])[0], Some(100.0));
    assert_eq!([&model["counts"]["failed_requests"], &model["counts"]["wrong_answers"]], [1, 0]);
    assert_eq!(folder.run(&command).with(0, "").json()["models"][0]["counts"]["responses"], 3);
    assert_eq!(asked(&server, 3), ['1']);
    folder.run(&format!("{command} --temperature 1")).with(2, "other settings");

    let moved = Server::always(Answer::says(CHECKED));
    folder.run(&eval(&moved, "")).with(2, "--same-model");
    folder.run(&eval(&moved, "--same-model")).with(0, "has 3 replies");
    assert!(moved.seen().is_empty());
}

#[test]
fn a_missing_key_ends_the_run_at_once() {
    let (folder, server) = (numbered(5), Server::always(Answer::error(401, "no")));
    folder.run(&eval(&server, "--journal problems.jsonl")).with(2, "is also an input");
    folder.run(&eval(&server, "--journal out/scores.jsonl")).with(2, "is also an input");
    let ended = folder.run(&eval(&server, "--concurrency 1")).with(3, "set GEOINT_API_KEY");
    assert!(ended.stdout.is_empty());
    assert_eq!(server.seen().len(), 1);
}

#[test]
fn a_killed_run_asks_again_only_what_was_in_flight() {
    let (folder, gate) = (numbered(8), Gate::default());
    let (server, arrivals) = gate.server(3, |_| Answer::says(CHECKED));
    let command = eval(&server, "--concurrency 2");
    let mut first = folder.start(&command);
    await_held(&arrivals, 2);
    folder.run(&command).with(2, "in use by another run");
    first.kill().unwrap();
    first.wait().unwrap();
    let unanswered = [asked(&server, 3), vec!['5', '6', '7']].concat();
    gate.open();
    assert_eq!(folder.run(&command).with(0, "").json()["models"][0]["counts"]["responses"], 8);
    assert_eq!(asked(&server, 5), unanswered);
}

#[cfg(unix)]
#[test]
fn a_signal_lets_requests_finish_and_a_second_does_not() {
    use std::io::{BufRead, BufReader};
    use std::os::unix::process::ExitStatusExt;

    for (signal, is_repeated) in [(2, false), (15, false), (2, true)] {
        let (folder, gate) = (numbered(4), Gate::default());
        let (server, arrivals) = gate.server(0, |seen| match seen.index {
            0 => Answer::error(503, "busy"),
            _ => Answer::says(CHECKED),
        });
        let mut run = folder.start(&eval(&server, "--concurrency 3"));
        await_held(&arrivals, 3);
        let kill = format!("kill -{signal} {}", run.id());
        let send = || std::process::Command::new("sh").args(["-c", &kill]).status().unwrap();
        send();
        let mut said = BufReader::new(run.stderr.take().unwrap()).lines();
        assert!(said.any(|line| line.unwrap().starts_with("stopping")));
        if is_repeated {
            _ = send()
        } else {
            gate.open()
        }
        assert_eq!(run.wait().unwrap().signal(), Some(signal));
        gate.open();
        assert_eq!(server.seen().len(), 3);
        let kept = folder.read("out/journal.jsonl").matches("\"response\"").count();
        assert_eq!(kept, if is_repeated { 0 } else { 2 });
    }
}
