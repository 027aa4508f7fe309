//! Implications, and answers that are chosen: some claims from a list, a line or a plane.

use std::time::Duration;

use geoint_engine::check::Verdict::{self, Invalid, Proved, Refuted, Unproved};
use geoint_verifier::prompt::blanked;
use geoint_verifier::record::Record;
use geoint_verifier::solve::{Config, solve};
use serde_json::json;

use crate::common::{CHECKER, check};
use crate::endpoint::Folder;

const CLAIMS: &str = "(m n : Line Point3) (α : Plane Point3) : \
    which [m ∥ α → n ∥ α → m ∥ n, m ⟂ α → n ⟂ α → m ∥ n, m ∥ n → m ⟂ α → n ⟂ α]";
const CUBE: &str = "(A B C D A₁ B₁ C₁ D₁ : Point3) (cube : Cube A B C D A₁ B₁ C₁ D₁)";

#[test]
fn only_the_whole_answer_is_proved() {
    let cases: [(String, Verdict); 12] = [
        (format!("{CLAIMS} = answer({{2, 3}})"), Proved),
        (format!("{CLAIMS} = answer(2)"), Unproved),
        (format!("{CLAIMS} = answer({{1, 2, 3}})"), Refuted),
        (format!("{CLAIMS} = answer(4)"), Invalid),
        (format!("{CLAIMS} = answer(0)"), Invalid),
        (format!("{CUBE} : line A₁ B₁ ∥ answer(line D C)"), Proved),
        (format!("{CUBE} : line A₁ B₁ ∥ answer(line B₁ A₁)"), Unproved),
        (format!("{CUBE} : line A₁ B₁ ∥ answer(plane A D D₁)"), Refuted),
        (format!("{CUBE} : answer(line A B) ∥ answer(line D C)"), Invalid),
        (format!("{CUBE} (h : line A B ∥ answer(line D C)) : A = A"), Invalid),
        ("(x y : ℝ) (h : x = 1 → y = 2) (k : x = 1) : y = 2".to_owned(), Proved),
        ("(x : ℝ) : x ^ 2 = 4 → x = 2".to_owned(), Refuted),
    ];
    for (statement, verdict) in cases {
        let report = check(&format!("theorem claim {statement} := by geo"));
        assert_eq!(report.verdict, verdict, "{statement}");
    }
}

#[test]
fn what_intro_supposes_ends_with_its_proof() {
    let verdict = |lines: &str| {
        check(&format!("theorem claim (x y : ℝ) (h : y = 2 * x) : x = 1 → y = 2 := by\n{lines}"))
            .verdict
    };
    assert_eq!(verdict("  intro one\n  geo"), Proved);
    assert_eq!(verdict("  intro one two\n  geo"), Invalid);
    let leak =
        "  have k : x = 1 → y = 2 := by\n    intro one\n    geo\n  have : y = 2 := by geo\n  geo";
    assert_eq!(verdict(leak), Refuted);
}

#[test]
fn a_final_answer_is_read_as_pupils_write_it() {
    let (claims, plane) =
        (format!("{CLAIMS} = answer(_)"), format!("{CUBE} : plane A B C ∥ answer(plane _)"));
    let folder = Folder::with_problems(&[
        json!({"id": 1, "kind": "answer", "statement": claims, "answer": "②③"}),
        json!({"id": 2, "kind": "answer", "statement": claims, "answer": "B", "choices": ["①②", "②③"]}),
        json!({"id": 3, "kind": "answer", "statement": claims}),
        json!({"id": 4, "kind": "answer", "statement": plane, "answer": "plane A₁B₁C₁"}),
        json!({"id": 5, "kind": "answer", "statement": format!("{CUBE} : line A B ∥ answer(line _)"), "answer": "CD"}),
    ]);
    let cases = [
        (1, "2, 3", true),
        (1, "(3) and (2)", true),
        (1, "BC", true),
        (1, "2", false),
        (1, "2, 3, 7", false),
        (2, "B", true),
        (2, "A", false),
        (3, "2, 3", true),
        (3, "3", false),
        (4, r"\text{plane } A_1B_1C_1D_{1}", true),
        (4, "平面D₁C₁B₁", true),
        (4, "plane ABC", false),
        (4, "plane A₁B₁C₁D", false),
        (5, "line A₁B₁", true),
        (5, "BA", false),
    ];
    folder.assert_answers(&cases);
}

#[test]
fn a_prompt_keeps_the_kind_of_the_answer_and_not_its_points() {
    assert_eq!(blanked("l ∥ answer(plane A B C)"), "l ∥ answer(plane _)");
    assert_eq!(blanked("which [p, q] = answer({1, 2})"), "which [p, q] = answer(_)");
}

#[test]
fn solve_makes_the_choice() {
    for (statement, answer) in [
        (format!("{CLAIMS} = answer(_)"), "2, 3"),
        (format!("{CUBE} : plane A B C ∥ answer(plane _)"), "plane A₁ B₁ C₁"),
    ] {
        let record = json!({ "id": 1, "kind": "answer", "statement": statement });
        let config = Config { constructions: true, timeout: Duration::MAX, all: false };
        let found = solve(&CHECKER, &Record::from_value(record).unwrap(), config).unwrap();
        assert_eq!((found.verdict, found.answer.as_deref()), (Proved, Some(answer)), "{statement}");
    }
}
