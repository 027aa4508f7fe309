//! Verdicts and rewards from the kernel, held against the OpenAPI file.

use std::sync::{Arc, LazyLock};

use geoint_server::{Limits, Verifier};
use geoint_verifier::check::{self, Checker};
use geoint_verifier::record::{Problems, Record};
use geoint_verifier::reward::{self, Scorer};
use geoint_verifier::toolchain::{self, Settings, Toolchain};
use serde_json::{Value, json};

use crate::client::{JSON, Running};
use crate::schema::{DOCUMENT, assert_reply, fits};

const PROBLEMS: &str = include_str!("../../../../examples/rewards/problems.jsonl");
const ROLLOUTS: &str = include_str!("../../../../examples/rewards/rollouts.jsonl");
const CHORD: &str = "connect O A\nhave perp : line O M ⟂ line A B := by geo\n\
    have am : dist A M = 3 := by geo\ngeo [pythagoras]";

static TOOLCHAIN: LazyLock<Toolchain> = LazyLock::new(|| {
    toolchain::ensure(&Settings::from_env(), &|_| {}).unwrap_or_else(|error| panic!("{error}"))
});

static CHECKER: LazyLock<Arc<Checker>> = LazyLock::new(|| checker(TOOLCHAIN.clone()));

fn checker(toolchain: Toolchain) -> Arc<Checker> {
    Arc::new(Checker::new(toolchain, check::Config::default()).unwrap())
}

fn scorer(checker: &Arc<Checker>) -> Scorer {
    Scorer::new(checker.clone(), reward::Config::default()).unwrap()
}

fn problems() -> Problems {
    Problems::read(PROBLEMS.as_bytes()).unwrap()
}

fn serve(checker: &Arc<Checker>) -> Running {
    Running::start(Arc::new(Verifier::new(scorer(checker), problems())), Limits::default(), None)
}

fn results(server: &Running, path: &str, items: Value) -> Vec<Value> {
    let reply = server.post(path, items);
    assert_reply("post", path, &reply);
    serde_json::from_value(reply.results()).unwrap()
}

/// Each result's verdict, or its error's code.
fn outcomes(server: &Running, path: &str, items: Value) -> Vec<String> {
    let outcome = |result: &Value| {
        result["verdict"].as_str().or(result["error"]["code"].as_str()).unwrap().to_owned()
    };
    results(server, path, items).iter().map(outcome).collect()
}

fn chord() -> Value {
    let response = format!("<think>\n```lean\n{CHORD}\n```\n</think><answer>√13</answer>");
    json!({ "id": "chord", "response": response })
}

#[test]
fn the_examples_in_the_openapi_file_are_proved() {
    let server = serve(&CHECKER);
    for path in ["/v1/check", "/v1/reward"] {
        let body = &DOCUMENT["paths"][path]["post"]["requestBody"]["content"]["application/json"];
        assert_eq!(fits(&body["example"], &body["schema"]), Ok(()));
        let items = body["example"]["items"].as_array().unwrap();
        assert_eq!(outcomes(&server, path, json!(items)), vec!["proved"; items.len()]);
    }
}

#[test]
fn rewards_are_the_scorers_whether_problems_are_named_or_sent() {
    let (server, scorer, problems) = (serve(&CHECKER), scorer(&CHECKER), problems());
    let named: Vec<Value> = ROLLOUTS.lines().map(|line| line.parse().unwrap()).collect();
    let parts: Vec<(&Record, &str)> = (named.iter())
        .map(|rollout| (rollout["id"].as_str().unwrap(), rollout["response"].as_str().unwrap()))
        .map(|(id, response)| (problems.get(id).unwrap(), response))
        .collect();
    let expected: Vec<_> = parts.iter().map(|(p, r)| json!(scorer.score(p, r).unwrap())).collect();
    let sent = parts.iter().map(|(p, r)| json!({ "problem": p, "response": r })).collect();
    assert_eq!(results(&server, "/v1/reward", json!(named)), expected);
    assert_eq!(results(&server, "/v1/reward", sent), expected);
    assert_eq!(server.metric("geoint_reward_count"), 2.0 * named.len() as f64);
}

#[test]
fn a_bad_rollout_spoils_no_other() {
    let server = serve(&CHECKER);
    let impossible = "(A B : Point) (h : dist A B = -1) : A = B";
    let of = |problem: Value| json!({ "problem": problem, "response": "" });
    let (items, expected): (Vec<_>, Vec<_>) = [
        (json!(7), "bad_item"),
        (json!({ "id": "chord" }), "bad_item"),
        (json!({ "id": "chord", "response": ["a turn"] }), "bad_item"),
        (json!({ "response": "" }), "bad_item"),
        (json!({ "id": "no such", "response": "" }), "unknown_problem"),
        (chord(), "proved"),
        (of(json!({ "id": 1, "text": "It has no kind." })), "bad_problem"),
        (of(json!({ "id": 1, "kind": "proof", "statement": "(A : Pint)" })), "bad_problem"),
        (of(json!({ "id": 1, "kind": "proof", "statement": impossible })), "bad_problem"),
        (of(json!({ "id": 1, "kind": "proof", "text": "It needs a judge." })), "bad_problem"),
    ]
    .into_iter()
    .unzip();
    assert_eq!(outcomes(&server, "/v1/reward", json!(items)), expected);
}

#[test]
fn a_response_cut_within_a_character_still_gets_a_reward() {
    let body = r#"{"items": [{"id": "chord", "response": "<think>\u0000\ud83d"}]}"#;
    let results = serve(&CHECKER).send("POST", "/v1/reward", JSON, body).results();
    assert_eq!(results[0]["reward"], 0.0, "{results}");
}

#[test]
fn files_and_bare_lines_are_checked() {
    let server = serve(&CHECKER);
    let good = include_str!("../../../../examples/plane/chord.lean");
    let wrong = include_str!("../../../../examples/wrong/midline_misapplied.lean");
    let (items, expected): (Vec<_>, Vec<_>) = [
        (json!({ "source": good }), "proved"),
        (json!({ "source": format!("{good}\n{wrong}") }), "refuted"),
        (json!({ "source": "" }), "invalid"),
        (json!({ "source": "example : 1 = 1 := by geo\n".repeat(257) }), "bad_item"),
        (json!({ "id": "chord", "proof": CHORD, "answer": "\\sqrt{13}" }), "proved"),
        (json!({ "id": "chord", "proof": CHORD, "answer": 4 }), "refuted"),
        (json!({ "id": "chord", "proof": CHORD }), "bad_item"),
        (json!({ "id": "pyramid", "proof": "sorry" }), "unproved"),
        (json!({ "source": good, "proof": CHORD }), "bad_item"),
    ]
    .into_iter()
    .unzip();
    assert_eq!(outcomes(&server, "/v1/check", json!(items)), expected);
}

#[test]
fn a_failure_of_lean_is_never_a_reward_or_a_verdict() {
    let folder = tempfile::tempdir().unwrap();
    let broken = Toolchain { worker: folder.path().join("missing"), ..TOOLCHAIN.clone() };
    let server = serve(&checker(broken));
    assert_eq!(outcomes(&server, "/v1/reward", json!([chord()])), ["machinery"]);
    let source = include_str!("../../../../examples/plane/chord.lean");
    assert_eq!(outcomes(&server, "/v1/check", json!([{ "source": source }])), ["machinery"]);
    assert_eq!(server.metric("geoint_reward_count"), 0.0);
}
