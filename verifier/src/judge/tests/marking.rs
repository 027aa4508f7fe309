//! From a case to a score, with models and servers of different habits.

use serde_json::json;

use super::server::fields;
use super::*;
use crate::judge::verdict;

#[tokio::test]
async fn a_case_is_sent_and_its_marks_come_back() {
    let server = Server::start(|seen| Answer::says(&seen.verdict([10, 8, 6, 4, 2])));
    let score = score(&server).await.unwrap();
    let parts = json!({
        "logical_validity": 1.0, "completeness": 0.8, "correctness": 0.6,
        "auxiliary_construction": 0.4, "clarity": 0.2,
    });
    assert_eq!(json!(score), parts);
    assert_eq!(score.total(), 0.68);

    let [seen] = &server.seen()[..] else { panic!("expected one request") };
    assert_eq!(seen.authorization, Some(format!("Bearer {KEY}")));
    assert_eq!((&seen.body["model"], &seen.body["temperature"]), (&json!("examiner"), &json!(0)));
    assert_eq!(seen.body["response_format"]["type"], "json_object");
    let instructions = seen.body["messages"][0]["content"].as_str().unwrap();
    for name in parts.as_object().unwrap().keys() {
        assert!(instructions.contains(&format!("\n{name}: ")), "{name} is explained");
        assert!(instructions.contains(&format!("\"{name}\": ")), "{name} is asked for");
    }
    for text in [CASE.problem, CASE.reference.unwrap(), CASE.response] {
        assert!(seen.question().contains(&format!("\n> {text}\n")));
    }
}

#[test]
fn the_parts_weigh_30_20_20_20_and_10() {
    for (part, weight) in [0.3, 0.2, 0.2, 0.2, 0.1].into_iter().enumerate() {
        let marks: [u8; 5] = std::array::from_fn(|other| if other == part { 100 } else { 0 });
        assert_eq!(Score::from(marks).total(), weight);
    }
    assert_eq!(Score::from([100; 5]).total(), 1.0);
}

#[tokio::test]
async fn a_blank_response_scores_0_and_a_blank_reference_is_left_out() {
    let server = Server::recovering(vec![]);
    let judge = judge(config(&server));
    assert_eq!(judge.score(&Case { response: " \n", ..CASE }).await.unwrap().total(), 0.0);
    assert!(server.seen().is_empty());
    for reference in [None, Some(" ")] {
        judge.score(&Case { reference, ..CASE }).await.unwrap();
        assert!(!server.seen().pop().unwrap().question().contains("REFERENCE"));
    }
}

#[tokio::test]
async fn a_verdict_is_found_in_any_usual_wrapping() {
    let wrappings = [
        "```json\nFINAL\n```",
        "With \\frac{a}{b} and the set {A, B, my marks are:\n\nFINAL\n\nThat is all.",
        "<think>Perhaps DRAFT? No.</think>\nFINAL",
        "Perhaps DRAFT? No.\n</think>\n\n```\nFINAL\n```",
        r#"{"verdict": FINAL}"#,
        r#"{"note": "a stray </think>", "verdict": FINAL}"#,
        "FINAL Again: FINAL",
    ];
    let server = Server::start(move |seen| {
        let (last, draft) = (seen.verdict([7; 5]), seen.verdict([10; 5]));
        Answer::says(&wrappings[seen.index].replace("FINAL", &last).replace("DRAFT", &draft))
    });
    for (index, wrapping) in wrappings.iter().enumerate() {
        assert_eq!(score(&server).await.unwrap().total(), 0.7, "{wrapping}");
        assert_eq!(server.seen().len(), index + 1, "{wrapping}");
    }
}

#[tokio::test]
async fn content_in_parts_is_joined_and_reasoning_is_passed_over() {
    let server = Server::start(|seen| {
        let (last, draft) = (seen.verdict([7; 5]), seen.verdict([10; 5]));
        let content = json!([
            {"type": "thinking", "text": draft},
            {"type": "text", "text": last[..20]},
            {"type": "text", "text": last[20..]},
        ]);
        Answer::choice(json!({"content": content, "reasoning_content": draft}), "stop")
    });
    assert_eq!(score(&server).await.unwrap().total(), 0.7);
}

#[test]
fn a_mark_is_a_number_out_of_ten() {
    let clarity = |mark: &str| {
        let marks = fields([1, 1, 1, 1, 9]).replace('9', mark);
        verdict::read(&format!(r#"{{{marks}, "seal": "ab"}}"#), "ab").map(|marks| marks[4])
    };
    for (mark, per_cent) in [("0", 0), ("10", 100), ("8.0", 80), ("7.5", 75), (r#""6""#, 60)] {
        assert_eq!(clarity(mark), Ok(per_cent));
    }
    for mark in ["11", "-1", "0.7", "85", "null", "true", "[5]", r#""NaN""#, r#""good""#] {
        assert!(clarity(mark).unwrap_err().contains("`clarity`"), "{mark}");
    }
    assert!(verdict::read(r#"{"seal": "ab"}"#, "ab").unwrap_err().contains("`logical_validity`"));
}

#[test]
fn latex_and_line_breaks_in_the_reasons_do_no_harm() {
    let reasons = "\\(\\angle A\\) is \\underline{right}.\nSo \\\"{}\\\" \\\\";
    let reply = format!(r#"{{"reasons": "{reasons}", {}, "seal": "ab"}}"#, fields([3; 5]));
    assert_eq!(verdict::read(&reply, "ab"), Ok([30; 5]));
}

#[test]
fn a_reply_of_endless_nesting_is_refused() {
    for unit in [r#"{"a":"#, "{", "{ ", r#"{"clarity":["#, "\\"] {
        assert!(verdict::read(&unit.repeat(100_000), "ab").is_err());
    }
}

#[tokio::test]
async fn the_model_is_told_why_its_reply_was_unusable() {
    let server = Server::start(|seen| {
        seen.marked(if seen.question().contains("`logical_validity` is not") { 7 } else { 70 })
    });
    assert_eq!(score(&server).await.unwrap().total(), 0.7);
    assert_eq!(server.seen().len(), 2);
}

#[tokio::test]
async fn what_a_server_rejects_is_left_out_from_then_on() {
    let cases = [
        ("/temperature", 400, "Unsupported value: 'temperature' does not support 0"),
        ("/response_format", 400, "'response_format.type' must be 'json_schema'"),
        ("/response_format", 500, "json_object is not implemented"),
        ("/response_format", 422, "bad request"),
        ("/messages/1", 400, "System role not supported"),
    ];
    for (part, status, message) in cases {
        let server = Server::start(move |seen| match seen.body.pointer(part) {
            Some(_) => Answer::error(status, message),
            None => seen.marked(7),
        });
        let judge = judge(Config { retries: 0, ..config(&server) });
        for _ in 0..2 {
            assert_eq!(judge.score(&CASE).await.unwrap().total(), 0.7, "{message}");
        }
        let [_, _, last] = &server.seen()[..] else { panic!("expected three requests: {message}") };
        for other in ["/temperature", "/response_format", "/messages/1"] {
            assert_eq!(last.body.pointer(other).is_some(), other != part, "{message}");
        }
        assert!(last.body["messages"][0]["content"].as_str().unwrap().starts_with("You mark"));
    }
}

#[tokio::test]
async fn a_rejection_that_nothing_cures_changes_no_later_request() {
    let echo = Answer::error(400, "too long: temperature, response_format, 'system'");
    let server = Server::recovering(vec![echo; 4]);
    let judge = judge(config(&server));
    assert!(matches!(fault(judge.score(&CASE).await), Fault::Rejected(_)));
    judge.score(&CASE).await.unwrap();
    assert_eq!(server.seen()[4].body, server.seen()[0].body);
}
