//! The record format, and records that cannot be scored.

use geoint_verifier::record::{Problems, Record};
use serde_json::{Value, json};

use crate::common::{SCORER, record, reference, wrapped};

fn patched(base: Value, patch: Value) -> Result<Record, String> {
    let mut fields = base.as_object().unwrap().clone();
    fields.extend(patch.as_object().unwrap().clone());
    Record::from_value(fields.into()).map_err(|error| error.to_string())
}

fn read(patch: Value) -> Result<Record, String> {
    patched(json!({"id": "a", "kind": "answer", "text": "Find it."}), patch)
}

#[test]
fn loose_forms_are_read_and_unknown_fields_kept() {
    let record = read(json!({
        "id": 7, "answer": 2.5, "constructions": ["connect A B", "connect B C"], "steps": null,
        "segments": ["AB₁", ["B", "C"]], "choices": {"B": 2.5, "A": "1"},
        "figure": {"A": [0, 1], "Z": null}, "source": {"page": 3},
    }))
    .unwrap();
    let written = json!({
        "id": "7", "kind": "answer", "text": "Find it.", "figure": {"A": [0.0, 1.0]},
        "segments": [["A", "B₁"], ["B", "C"]], "constructions": "connect A B\nconnect B C",
        "answer": "2.5", "choices": ["1", "2.5"], "source": {"page": 3},
    });
    assert_eq!(json!(record), written);
    assert_eq!(serde_json::from_value::<Record>(written).unwrap(), record);
}

#[test]
fn errors_name_the_field() {
    for (patch, wanted) in [
        (json!({"version": 2, "kind": "new"}), "format version 2"),
        (json!({"id": null}), "`id` is missing"),
        (json!({"kind": "essay"}), "`kind` must be"),
        (json!({"text": null}), "needs `text` or `statement`"),
        (json!({"figure": {"A": [1]}}), "`figure` must be"),
        (json!({"segments": ["ABC"]}), "`segments` must be"),
        (json!({"steps": 3}), "`steps` must be"),
    ] {
        let message = read(patch).unwrap_err();
        assert!(message.contains(wanted), "{message}");
    }
}

#[test]
fn bad_lines_have_their_numbers() {
    let line =
        |id: &str, text: &str| format!(r#"{{"id": "{id}", "kind": "proof", "text": {text}}}"#);
    let lines = [
        line("a", "\"1\""),
        String::new(),
        "{".into(),
        line("a", "\"2\""),
        line("b", "[]"),
        line("c", r#""\ud83d \ud83d\ude00", "x": NaN"#),
    ];
    let text = format!("\u{feff}{}", lines.join("\r\n"));
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &wide] {
        let problems = Problems::read(bytes).unwrap();
        assert_eq!(problems.faults().iter().map(|(line, _)| *line).collect::<Vec<_>>(), [3, 4, 5]);
        assert_eq!(problems.get("a").unwrap().text.as_deref(), Some("1"));
        assert_eq!(problems.get("c").unwrap().text.as_deref(), Some("\u{fffd} 😀"));
        assert!(problems.get("b").unwrap_err().to_string().contains("line 5"));
    }
}

#[test]
fn a_bad_problem_is_an_error() {
    for (patch, wanted) in [
        (json!({"statement": "(A : Point) : dist A Z = answer(_)"}), "statement is invalid"),
        (
            json!({"statement": "(A B : Point) (h : dist A B = -1) : dist A B = answer(_)"}),
            "has no figure",
        ),
        (json!({"statement": "(A B : Point) : dist A B / 0 = answer(_)"}), "does not exist"),
        (json!({"constructions": "connect O Z"}), "`constructions` are invalid"),
        (json!({"constructions": "construct X := inter (line A B) (line A M)"}), "does not exist"),
        (json!({"statement": null, "answer": null}), "needs `answer`"),
        (json!({"answer": "C", "choices": [1, 2]}), "no such choice"),
    ] {
        let record = patched(json!(record("chord")), patch).unwrap();
        let error = SCORER.score(&record, "").unwrap_err();
        assert!(error.to_string().contains(wanted) && !error.is_machinery(), "{error}");
    }
}

#[test]
fn records_with_one_id_are_told_apart_by_their_content() {
    let response = wrapped(&reference("chord"), "√13 m");
    let other = patched(json!(record("chord")), json!({"answer": "√13 cm"}));
    let rewards =
        [record("chord"), &other.unwrap()].map(|r| SCORER.score(r, &response).unwrap().reward);
    assert_eq!(rewards, [1.0, 0.18]);
}
