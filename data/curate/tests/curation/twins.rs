//! One problem in two statements.

use geoint_curation::Numbers;
use geoint_curation::dedupe::{Fate, fates};
use geoint_curation::split::{Plan, Side, deal};
use serde_json::{Value, json};

use crate::set;

fn stated(id: &str, statement: &str, answer: &str) -> Value {
    let kind = if statement.contains("answer(") { "answer" } else { "proof" };
    json!({ "id": id, "kind": kind, "statement": statement, "answer": answer })
}

/// Why a record is dropped against another, if it is.
fn evidence(record: &Value, other: &Value) -> Option<&'static str> {
    let [own, other] = [record, other].map(|record| set(std::slice::from_ref(record)));
    match fates(&own, &[other], Numbers::Kept)[0] {
        Fate::Repeats(_, evidence) => Some(evidence.as_str()),
        _ => None,
    }
}

const RHOMBUS: &str =
    "(A B C D : Point) (h : Rhombus A B C D) (k : ∠ A B C = 74°) : ∠ B A C = answer(_)";
const RHOMBUS_AGAIN: &str = "(P Q R S E : Point) (x : ℝ) (h : Parallelogram P Q R S) \
    (e : dist P Q = dist Q R) (p : Between P E R) (q : Between Q E S) (k : ∠ R Q P = 74°) \
    (l : ∠ E P Q = x°) : x = answer(_)";
const LADDER: &str = "(A B C : Point) (h : ∠ A C B = 90°) (a : dist A C = 7) (b : dist B C = 4) \
    : dist A B = answer(_)";
const MIDLINE: &str = "(A B C M N : Point) (t : Triangle A B C) (m : Midpoint M A B) \
    (n : Midpoint N A C) : line M N ∥ line B C";

#[test]
fn a_problem_is_known_by_its_figure_and_goal() {
    let ladder = "(P Q R F : Point) (y : ℝ) (t : Triangle P Q R) (h : line P R ⟂ line Q R) \
        (f : Between P F Q) (g : line R F ⟂ line P Q) (a : dist R P = 7) (b : dist R Q = 4) \
        (c : dist P Q = y) (d : area P Q R = 14) : y = answer(_)";
    let midline = "(X Y Z K L W : Point) (t : ¬ Collinear X Y Z) (k : Between X K Y) \
        (e : dist X K = dist K Y) (l : L = midpoint X Z) (w : Between Y Z W) : line Z Y ∥ line K L";
    let pairs = [
        [(RHOMBUS, "53°"), (RHOMBUS_AGAIN, "53")],
        [(RHOMBUS, "53°"), (RHOMBUS_AGAIN, "")],
        [(LADDER, "8.1"), (ladder, "sqrt(65)")],
        [(MIDLINE, ""), (midline, "")],
    ];
    for pair in pairs {
        let [one, other] = pair.map(|(statement, answer)| stated("p", statement, answer));
        assert_eq!(
            [evidence(&one, &other), evidence(&other, &one)],
            [Some("figure"); 2],
            "{other}"
        );
    }
    let [rounded, exact] = ["8.1", "√65"].map(|answer| stated("p", LADDER, answer));
    assert_eq!(evidence(&rounded, &exact), Some("wording"));
}

#[test]
fn another_goal_figure_or_datum_makes_another_problem() {
    let isosceles =
        "(A B C : Point) (h : ∠ B A C = ∠ B C A) (k : ∠ A B C = 64°) : ∠ B A C = answer(_)";
    let chord = "(A B C O : Point) (b : B ∈ circle O A) (c : C ∈ circle O A) (h : Between A O C) \
        (k : ∠ A O B = 106°) (l : ∠ B O C = 74°) : ∠ A C B = answer(_)";
    let tangents = "(A B O P C : Point) (b : B ∈ circle O A) (c : C ∈ circle O A) \
        (s : Tangent (line P A) (circle O A)) (t : Tangent (line P B) (circle O A)) \
        (o : OppositeSides P C (line A B)) (k : ∠ A P B = 64°) : ∠ A C B = answer(_)";
    let pairs = [
        [(isosceles, "58°"), (tangents, "58°")],
        [(RHOMBUS, "53°"), (&RHOMBUS.replace("B A C", "B A D"), "106°")],
        [(RHOMBUS, "53°"), (&RHOMBUS_AGAIN.replace("74", "75"), "52.5")],
        [(RHOMBUS, "53°"), (chord, "53°")],
        [(MIDLINE, ""), (&MIDLINE.replace("N A C", "N B C").replace("line B C", "line A B"), "")],
        [(MIDLINE, ""), (&MIDLINE.replace("(t :", "(e : dist A B = dist A C) (t :"), "")],
    ];
    for pair in pairs {
        let [one, other] = pair.map(|(statement, answer)| stated("p", statement, answer));
        assert_eq!([evidence(&one, &other), evidence(&other, &one)], [None; 2], "{other}");
    }
}

#[test]
fn a_source_counts_where_it_names_one_problem() {
    let from = |id: &str, source: &str, text: &str| json!({ "id": id, "kind": "proof", "text": text, "credit": { "source": source } });
    let table = [
        (["formalgeo-9", "Geometry3k-7"], ["geometry3k-7", "chapter_8.pdf"], true),
        (["a", "GeoQA-12"], ["b", "GeoQA-12"], true),
        (["copy", "book-3"], ["book-3", ""], true),
        (["formalgeo-9", "Geometry3k-7"], ["geometry3k-70", ""], false),
        (["a", "chapter_8.pdf"], ["b", "chapter_8.pdf"], false),
        (["a", "AMC-2019"], ["b", "AMC-2019"], false),
        (["a", "2019"], ["2019", ""], false),
        (["train-1", ""], ["train-1", ""], false),
    ];
    for ([id, source], [other_id, other_source], is_one) in table {
        let (one, other) =
            (from(id, source, "Prove it."), from(other_id, other_source, "Show it."));
        let expected = is_one.then_some("source");
        assert_eq!([evidence(&one, &other), evidence(&other, &one)], [expected; 2], "{one}");
    }
}

#[test]
fn a_split_keeps_twins_together() {
    let mut copy = json!({ "id": "copy", "kind": "answer", "text": "How long is the ladder?" });
    copy["source"] = "book-3".into();
    let set = set(&[
        stated("one", RHOMBUS, "53°"),
        stated("other", RHOMBUS_AGAIN, "53"),
        stated("book-3", LADDER, "8.1"),
        copy,
        stated("midline", MIDLINE, ""),
    ]);
    for seed in 0..8 {
        let sides = deal(&set.records(), Plan { seed, test: 0.4, validation: 0.0 });
        assert!(sides[0] == sides[1] && sides[2] == sides[3] && sides.contains(&Side::Test));
    }
}
