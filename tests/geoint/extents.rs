//! Ranges, loci and extremes: only the whole answer is proved, earns a reward, or is found by `solve`.

use std::time::Duration;

use geoint_engine::check::Verdict::{self, Invalid, Proved, Refuted, Unproved};
use geoint_verifier::answer::same;
use geoint_verifier::record::Record;
use geoint_verifier::solve::{Config, solve};
use serde_json::{Value, json};

use crate::common::{CHECKER, check};
use crate::endpoint::Folder;

const OVAL: &str = "(m : ℝ) (h : Conic (ellipse (m - 2) (8 - m)))";
const RADIUS: &str = "(P : Point) (t : ℝ) (h : P ∈ ellipse 9 5) (ht : t = 3 + 2 * P.x / 3)";
const APEX: &str = "(A B C : Point) (a : A.x = -1 ∧ A.y = 0) (b : B.x = 1 ∧ B.y = 0) \
    (t : Triangle A B C) (h : vec C A ⬝ vec C B = 0)";
const FACE: &str = "(A B C D P : Point3) (t : Triangle B C D) (up : line A B ⟂ plane B C D) \
    (h : dist A B = 2) (on : P ∈ plane B C D)";
const POSITIVE: &str = "(x : ℝ) (h : 0 < x)";

#[test]
fn an_answer_that_is_too_wide_or_too_narrow_is_refused() {
    let cases: [(&str, &str, Verdict); 19] = [
        (OVAL, "range m = answer(2 < m ∧ m < 8 ∧ m ≠ 5)", Proved),
        (OVAL, "range m = answer(2 < m ∧ m < 5 ∨ 5 < m ∧ m < 8)", Proved),
        (OVAL, "range m = answer(2 ≤ m ∧ m < 8 ∧ m ≠ 5)", Unproved),
        (OVAL, "range m = answer(2 < m ∧ m < 5)", Refuted),
        (RADIUS, "range t = answer(1 ≤ t ∧ t ≤ 5)", Proved),
        (RADIUS, "range t = answer(1 ≤ t ∧ t ≤ 6)", Unproved),
        (RADIUS, "maximum t = answer(5)", Proved),
        (RADIUS, "maximum t = answer(6)", Unproved),
        (RADIUS, "minimum t = answer(3)", Refuted),
        (APEX, "locus C = answer(C.x ^ 2 + C.y ^ 2 = 1 ∧ C.y ≠ 0)", Proved),
        (APEX, "locus C = answer(C.x ^ 2 + C.y ^ 2 = 1)", Unproved),
        (APEX, "locus C = answer(C.x ^ 2 + C.y ^ 2 = 1 ∧ 0 < C.y)", Refuted),
        (FACE, "minimum (dist A P) = answer(1)", Unproved),
        (FACE, "minimum (dist A P) = answer(3)", Refuted),
        (FACE, "locus P = answer(dist A P = 2)", Invalid),
        // A bound that is only approached is no extreme.
        (POSITIVE, "minimum (x + 1) = answer(1)", Unproved),
        (POSITIVE, "minimum (x + 4 / x) = answer(4)", Proved),
        (POSITIVE, "minimum x + 4 / x = answer(4)", Invalid),
        (RADIUS, "range t = answer(t = 3 + 2 * P.x / 3)", Invalid),
    ];
    let verdict = |(given, goal, _): &(&str, &str, Verdict)| {
        (goal.to_string(), check(&format!("theorem claim {given} : {goal} := by geo")).verdict)
    };
    assert_eq!(cases.each_ref().map(verdict), cases.map(|(_, goal, own)| (goal.to_owned(), own)));
}

#[test]
fn a_final_answer_is_read_as_pupils_write_it() {
    let problem = |id, statement: String, answer| json!({"id": id, "kind": "answer", "statement": statement, "answer": answer});
    let folder = Folder::with_problems(&[
        problem(1, format!("{OVAL} : range m = answer(_)"), json!("(2,5)∪(5,8)")),
        problem(2, format!("{APEX} : locus C = answer(_)"), json!("x^2+y^2=1 (y ≠ 0)")),
        problem(3, format!("{OVAL} : range m = answer(_)"), Value::Null),
    ]);
    let cases = [
        (1, "2 < m < 5 or 5 < m < 8", true),
        (1, r"(2, 5) \cup (5, 8)", true),
        (1, "(2, 8)", false),
        (2, "y^2 = 1 - x^2, y ≠ 0", true),
        (2, "x^2 + y^2 = 1, -1 < x < 1", true),
        (2, "x^2 + y^2 = 1", false),
        (3, "(2, 5) ∪ (5, 8)", true),
        (3, "(0, 9)", false),
    ];
    folder.assert_answers(&cases);
}

#[test]
fn solve_finds_them_and_constructs_a_focus_where_it_helps() {
    let way = "(P A F : Point) (h : P ∈ ellipse 25 9) (a : A.x = -2 ∧ A.y = 3 / 2) \
        (f : RightFocus F (ellipse 25 9))";
    for (statement, answer, constructions) in [
        (format!("{OVAL} : range m = answer(_)"), "(2, 5) ∪ (5, 8)", 0),
        (format!("{APEX} : locus C = answer(_)"), "x^2 + y^2 = 1, y ≠ 0", 0),
        (format!("{way} : maximum (dist P A + dist P F) = answer(_)"), "25/2", 1),
        (
            "(P : Point) (h : P ∈ parabola 9) (x : P.x = 1) : (P.x, P.y) ∈ answer(_)".to_owned(),
            "{(1, 3), (1, -3)}",
            0,
        ),
    ] {
        let record = json!({ "id": 1, "kind": "answer", "statement": statement });
        let config = Config { constructions: true, timeout: Duration::MAX, all: false };
        let found = solve(&CHECKER, &Record::from_value(record).unwrap(), config).unwrap();
        assert_eq!(found.verdict, Proved, "{statement}");
        assert!(same(answer, found.answer.as_ref().unwrap(), &[]), "{:?}", found.answer);
        assert_eq!(found.constructions.lines().count(), constructions);
    }
}
