//! The exam forms as problem records: each example is its own reference solution.

use geoint_engine::check::Verdict;
use geoint_engine::syntax::{Item, parse_file};
use geoint_verifier::record::Record;
use geoint_verifier::reward::Reward;
use serde_json::json;

use crate::common::{SCORER, wrapped};

struct Exam {
    record: Record,
    lines: String,
    answer: String,
}

impl Exam {
    fn read(name: &str) -> Exam {
        let path = format!("{}/examples/exam/{name}.lean", env!("CARGO_MANIFEST_DIR"));
        Exam::of(&std::fs::read_to_string(path).unwrap())
    }

    fn of(text: &str) -> Exam {
        let Item::Solution(solution) = parse_file(text).remove(0) else { panic!("{text}") };
        let name = &solution.name;
        let (statement, lines) = text[solution.span.end..].split_once(":= by\n").unwrap();
        let answers = solution.statement.answers.iter();
        let answers: Vec<_> = answers.map(|a| a.display(&solution.variables).to_string()).collect();
        let answer = answers.join(", ").replace("sqrt", "√");
        let mut record = json!({"id": name, "kind": "proof", "statement": blanked(statement)});
        if !answers.is_empty() {
            (record["kind"], record["answer"]) = ("answer".into(), answer.clone().into());
        }
        Exam { record: Record::from_value(record).unwrap(), lines: lines.to_owned(), answer }
    }

    fn score(&self, answer: &str) -> Reward {
        SCORER.score(&self.record, &wrapped(&self.lines, answer)).unwrap()
    }
}

/// The statement with `_` for what is within each `answer(…)`.
fn blanked(statement: &str) -> String {
    let Some((before, rest)) = statement.split_once("answer(") else { return statement.into() };
    let mut depth = 1;
    let closes = |c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0
    };
    format!("{before}answer(_{}", blanked(&rest[rest.find(closes).unwrap()..]))
}

#[test]
fn each_form_earns_the_whole_reward() {
    for name in [
        "by_coordinates",
        "either_side",
        "elevation",
        "farthest_point",
        "impossible_case",
        "in_terms_of_a",
        "kite_string",
        "line_and_parabola",
        "nearest_point",
        "one_right_angle",
        "some_parallel",
    ] {
        let exam = Exam::read(name);
        let reward = exam.score(if exam.answer.is_empty() { "QED" } else { &exam.answer });
        assert_eq!(reward.reward, 1.0, "{name}: {reward:?}");
    }
}

#[test]
fn algebra_that_is_written_out_earns_the_whole_reward_and_a_bare_geo_does_not() {
    for rest in include_str!("worked.lean").split("\ntheorem ").skip(1) {
        let mut exam = Exam::of(&format!("theorem {rest}"));
        let reward = exam.score(&exam.answer);
        assert_eq!(reward.reward, 1.0, "{rest}: {reward:?}");
        exam.lines = "geo".to_owned();
        assert!(exam.score(&exam.answer).reward < 0.3, "{rest}");
    }
}

#[test]
fn a_faulty_block_is_not_checked() {
    for name in ["nearest_point_no_bound", "some_parallel_wrong_point"] {
        let exam = Exam::read(name);
        let reward = exam.score(if exam.answer.is_empty() { "QED" } else { &exam.answer });
        assert!(!reward.checked && reward.acc <= 0.5, "{name}: {reward:?}");
    }
}

#[test]
fn a_fact_from_another_arm_is_a_blemish_and_proves_nothing() {
    let exam = Exam::read("either_side_leak");
    let reward = exam.score(&exam.answer);
    let leak = reward.lines.iter().find(|line| line.at == "far").unwrap();
    assert_eq!((leak.verdict, leak.needed, reward.blemishes), (Verdict::Invalid, false, 1));
}

#[test]
fn a_set_of_answers_must_be_whole_and_no_more() {
    let exam = Exam::read("either_side");
    let (first, second) = exam.answer.split_once(", ").unwrap();
    assert_eq!(exam.score(&format!("{second} or {first}")).reward, 1.0);
    for wrong in [first.to_owned(), format!("{}, 1000", exam.answer)] {
        assert_eq!(exam.score(&wrong).acc, 0.0, "{wrong}");
    }
}

#[test]
fn an_answer_in_a_parameter_needs_no_reference() {
    let mut exam = Exam::read("in_terms_of_a");
    exam.record.answer = None;
    exam.record.id = "unanswered".into();
    assert_eq!(exam.score(&exam.answer.replace(" * ", " ")).reward, 1.0);
    for wrong in ["2a", "a + b", "3"] {
        assert_eq!(exam.score(wrong).acc, 0.0, "{wrong}");
    }
}
