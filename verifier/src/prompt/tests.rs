use std::sync::Arc;

use geoint_engine::check::{Steps, Verdict};
use geoint_engine::language::Word;

use super::*;
use crate::check::{self, Checker};
use crate::reward::{Config, Scorer};
use crate::toolchain::{self, Settings};

#[test]
fn the_worked_example_is_proved_and_earns_the_whole_reward() {
    let toolchain = toolchain::ensure(&Settings::from_env(), &|_| {}).unwrap();
    let checker = Arc::new(Checker::new(toolchain, check::Config::default()).unwrap());
    for steps in [Steps::Any, Steps::Named] {
        let scorer = Scorer::new(checker.clone(), Config { steps, ..Config::default() }).unwrap();
        let reward = scorer.score(&example(), RESPONSE).unwrap();
        assert_eq!((reward.verdict, reward.reward), (Some(Verdict::Proved), 1.0), "{reward:?}");
    }
    assert!(instructions().ends_with(RESPONSE.trim_end()));
}

#[test]
fn the_instructions_state_every_theorem_and_name_every_construction() {
    let text = instructions();
    let words: Vec<&str> = text.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    for family in Rules::library().catalogue().filter(|family| !family.routine) {
        let line = format!("\n- {}: {}", family.name, family.description);
        assert!(text.contains(&line), "{line}");
    }
    assert!(text.contains("- law_of_cosines: The law of cosines. `2 * dist"), "{text}");
    for word in [Word::MidpointOf, Word::FootOnLine, Word::InterLines, Word::Reflect, Word::Along] {
        assert!(words.contains(&word.spelling()), "{word:?}");
    }
}

#[test]
fn a_question_gives_nothing_away() {
    let record = Record::from_json(
        r#"{"id": 1, "kind": "answer", "text": "Find x.", "choices": ["6", "7"], "answer": "B",
            "statement": "(x : ℝ) (h : x - 3 = 4) : x = answer((6 + 8) / 2)", "solution": "Add 3.",
            "constructions": "connect A B", "steps": "geo", "hint": "It is odd."}"#,
    );
    assert_eq!(
        question(&record.unwrap()),
        "Problem: Find x.\nStatement: (x : ℝ) (h : x - 3 = 4) : x = answer(_)\nChoices:\nA. 6\nB. 7"
    );
}

#[test]
fn only_the_marks_of_answers_are_blanked() {
    for (statement, shown) in [
        ("x = answer (2 * √3) ∧ (answer(75°)) = y", "x = answer(_) ∧ (answer(_)) = y"),
        ("(h : x = my_answer (1)) : y = answer(_)", "(h : x = my_answer (1)) : y = answer(_)"),
        ("x = answer((1", "x = answer(_)"),
        ("(answer : x = 1) (answer1 my_answer : ℝ)", "(answer : x = 1) (answer1 my_answer : ℝ)"),
    ] {
        assert_eq!(blanked(statement), shown);
    }
}
