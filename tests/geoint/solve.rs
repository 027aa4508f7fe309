//! `solve` finds answers without reading them, and prints what `check` accepts.

use std::time::Duration;

use geoint_engine::check::{Options, Verdict};
use geoint_engine::solve::End;
use geoint_verifier::record::Record;
use geoint_verifier::solve::{Config, Solved, solve};
use serde_json::json;

use crate::common::CHECKER;
use crate::endpoint::Folder;

fn solved(statement: &str, constructions: bool) -> Solved {
    let record = json!({ "id": "1", "kind": "answer", "statement": statement, "answer": "1234" });
    let config = Config { constructions, timeout: Duration::MAX, all: false };
    solve(&CHECKER, &Record::from_value(record).unwrap(), config).unwrap()
}

#[test]
fn answers_are_exact_and_their_proofs_check() {
    let right = "(A B C : Point) (right : ∠ A C B = 90°)";
    let cases = [
        (
            format!("{right} (a : dist B C = 2) (b : dist A C = 4) : dist A B"),
            "2 * √5",
            20f64.sqrt(),
        ),
        (format!("{right} (a : dist B C = 2) (c : dist A B = 4) : ∠ A B C"), "60°", 60.0),
        (
            format!("{right} (a : dist B C = 17) (b : dist A C = 8) : dist A B"),
            "√353",
            353f64.sqrt(),
        ),
        (format!("{right} (a : dist B C = 3) (b : dist A C = 4) : sin (∠ B A C)"), "3 / 5", 0.6),
        (
            format!("{right} (c : dist A B = 12) (h : ∠ B A C = 37°) : dist B C"),
            "12 * sin 37°",
            12.0 * 37f64.to_radians().sin(),
        ),
        (
            "(x : ℝ) (A O B C : Point) (row : Between A O B) (arm : C ≠ O) (h : ∠ A O C = (2 * x)°) \
             (k : ∠ C O B = (x + 30)°) : x"
                .to_owned(),
            "50",
            50.0,
        ),
    ];
    for (question, answer, value) in cases {
        let found = solved(&format!("{question} = answer(_)"), false);
        assert_eq!(
            (found.verdict, found.answer.as_deref()),
            (Verdict::Proved, Some(answer)),
            "{question}"
        );
        assert!((found.value.unwrap() - value).abs() < 1e-9, "{question}");
        let Solved { constructions, steps, .. } = found;
        let text =
            format!("theorem again {question} = answer({answer}) := by\n{constructions}\n{steps}");
        assert_eq!(
            CHECKER.check_file(&text, Options::default()).unwrap()[0].verdict,
            Verdict::Proved,
            "{text}"
        );
    }
}

#[test]
fn a_point_is_constructed_only_where_it_is_needed_and_allowed() {
    let pyramid = "(P A B C D E : Point3) (base : Parallelogram A B C D) (apex : ¬ Coplanar P A B C) \
                   (hE : Midpoint E P A) : line P C ∥ plane B D E";
    assert_eq!(solved(pyramid, false).end, Some(End::OutOfIdeas));
    let found = solved(pyramid, true);
    assert_eq!((found.verdict, found.answer), (Verdict::Proved, None));
    assert_eq!(found.constructions.matches("construct").count(), 1);
}

#[test]
fn a_problem_with_no_answer_says_why() {
    let ends = [
        (
            "(A B C : Point) (h : dist A B = 1) : dist B C = answer(_)",
            Verdict::Unproved,
            Some(End::NoSingleAnswer),
        ),
        (
            "(A B C : Point) (h : Triangle A B C) : dist A B = dist B C",
            Verdict::Refuted,
            Some(End::FalseGoal),
        ),
        ("(A B : Point) (h : dist A B = -1) : dist A B = answer(_)", Verdict::NoFigure, None),
        ("(A B : Point) : dist A Z = answer(_)", Verdict::Invalid, None),
    ];
    for (statement, verdict, end) in ends {
        let found = solved(statement, true);
        assert_eq!((found.verdict, found.end, found.answer), (verdict, end, None), "{statement}");
    }
}

#[test]
fn a_chain_of_routine_facts_is_written_out_so_that_it_earns_the_reward() {
    let statement = "(A B C D E : Point) (t : Triangle A B C) (d : Between B C D) \
        (e : Between B A E) (a : ∠ E A C = 110°) (b : ∠ A B C = 50°) : ∠ A C D = answer(_)";
    let steps = solved(statement, false).steps;
    let record = json!({ "id": "1", "kind": "answer", "statement": statement, "answer": "120°" });
    let folder = Folder::with_problems(&[record]);
    let reward = |lines: &str| {
        let response = format!("<think>\n```lean\n{lines}\n```\n</think><answer>120°</answer>");
        folder.write_lines("rollouts.jsonl", &[json!({"id": "1", "response": response})]);
        folder.run("reward --problems problems.jsonl rollouts.jsonl").json()["reward"].clone()
    };
    assert_eq!([reward("geo"), reward(&steps)], [0.205, 1.0], "{steps}");
}
