//! Responses to one problem fall in a teacher's order.

use geoint_engine::check::Verdict;
use geoint_verifier::record::Record;
use geoint_verifier::reward::{Reward, worked};
use serde_json::json;

use crate::common::{SCORER, record, reference, score, scorer, stated, wrapped};

/// Two circles' common chord, with no reference.
fn circles() -> Record {
    let statement = "(A B C D : Point) (c1 : C ∈ circle A 10) (d1 : D ∈ circle A 10) \
        (c2 : C ∈ circle B 17) (d2 : D ∈ circle B 17) (cd : dist C D = 16) \
        (side : OppositeSides A B (line C D)) : dist A B = answer(_)";
    stated(statement, json!({"answer": "21"}))
}

const LINES: [&str; 6] = [
    "construct E := inter (line A B) (line C D)",
    "have h2 : line A B ⟂ line C D ∧ Midpoint E C D := by geo [perpendicular_bisector_converse]",
    "have h3 : dist E C = 8 := by geo",
    "have h4 : dist A E = 6 := by geo [pythagoras]",
    "have h5 : dist E B = 15 := by geo [pythagoras]",
    "geo",
];

fn solved(lines: &str, answer: &str) -> Reward {
    SCORER.score(&circles(), &wrapped(lines, answer)).unwrap()
}

#[test]
fn the_rungs_are_in_order() {
    let proof = LINES.join("\n");
    let rewards = [
        solved(&proof, "21"),
        solved(&format!("have slip : dist C D = 15 := by geo\n{proof}"), "21"),
        solved(&format!("{}\nsorry", LINES[..4].join("\n")), "21"),
        solved(&LINES[..2].join("\n"), "21"),
        solved("geo", "21"),
        solved(&proof, "20"),
        solved("geo", "20"),
    ];
    assert!(rewards.is_sorted_by(|a, b| a.reward > b.reward), "{:?}", rewards.map(|r| r.reward));
    assert_eq!([0, 4, 6].map(|rung| rewards[rung].reward), [1.0, 0.205, 0.1]);
    assert_eq!(
        rewards.each_ref().map(|r| r.worked),
        [true, true, false, false, false, false, false]
    );
}

#[test]
fn a_right_line_never_lowers_the_reward() {
    let rewards = (0..=LINES.len()).map(|end| solved(&LINES[..end].join("\n"), "21").reward);
    assert!(Vec::from_iter(rewards).is_sorted());
    let proof = LINES.join("\n");
    for line in [
        "have g : dist A B = 21 := by sorry",
        "have g : dist A B = 21 := by geo",
        "have r : dist A C = dist A D ∧ dist B C = 17 := by geo",
        "have i : ∠ A C D = ∠ A D C := by geo [isosceles_base_angles]",
        "connect A C",
    ] {
        let reward = solved(&format!("{line}\n{proof}"), "21");
        assert_eq!((reward.reward, reward.checked), (1.0, true), "{line}: {reward:?}");
    }
}

#[test]
fn each_blemish_keeps_the_same_share_and_harms_no_other_line() {
    let proof = LINES.join("\n");
    for (lines, checked) in [
        (format!("have no : 2 < 1 := by geo\n{proof}"), true),
        (
            format!(
                "have odd : ? := by geo\n{}",
                proof.replace("[pythagoras]", "[pythagoras, odd]")
            ),
            true,
        ),
        (format!("construct X := midpoint A C\n{proof}"), true),
        (proof.replacen("[pythagoras]", "[heron]", 1), false),
        (proof.replace("perpendicular_bisector_converse", "made_up"), false),
    ] {
        let reward = solved(&lines, "21");
        assert_eq!(
            (reward.reward, reward.blemishes, reward.checked),
            (0.82125, 1, checked),
            "{lines}"
        );
    }
    let twice =
        solved(&format!("have a : 2 < 1 := by geo\nhave b : 3 < 1 := by geo\n{proof}"), "21");
    assert!(((twice.reward - 0.205) / (0.82125 - 0.205) - 0.85).abs() < 1e-9);
}

#[test]
fn a_closing_line_may_name_a_theorem_by_its_converse() {
    let reward = score(&SCORER, "five", "geo [pythagoras_converse]", "5");
    assert_eq!((reward.reward, reward.shown), (1.0, 1.0));
}

#[test]
fn a_filled_gap_is_listed_and_is_not_checked() {
    let lines = reference("pyramid").replace("have mid", "-- have mid");
    let reward = score(&SCORER, "pyramid", &lines, "QED");
    assert_eq!(reward.filled, ["have : line E O ∥ line P C := by geo [midline]"]);
    assert_eq!((reward.checked, reward.worked), (false, false));
    assert!((reward.shown - 2.0 / 3.0).abs() < 1e-9);
}

#[test]
fn an_empty_proof_is_worked_only_where_there_is_nothing_to_write() {
    let sum = "(A B C : Point) (t : Triangle A B C) (a : ∠ B A C = 50°) (b : ∠ A B C = 60°) \
        : ∠ A C B = answer(_)";
    for (record, answer, wanted) in
        [(&stated(sum, json!({"answer": "70°"})), "70", 1.0), (record("five"), "5", 0.205)]
    {
        let reward = SCORER.score(record, &wrapped("geo", answer)).unwrap();
        assert_eq!((reward.reward, reward.checked, reward.worked), (wanted, true, wanted == 1.0));
        assert_eq!(worked::is_immediate(record), Ok(wanted == 1.0));
        assert_eq!(SCORER.score(record, &wrapped("", answer)).unwrap().reward, 0.205);
    }
}

#[test]
fn lines_that_routine_reasoning_had_found_already_still_earn() {
    assert_eq!(score(&SCORER, "zigzag", &reference("zigzag"), "75°").reward, 1.0);
}

#[test]
fn where_the_goal_stays_open_the_solver_gives_the_reference() {
    let statement = "(A B C D M N : Point) (q : Convex A B C D) (d : line A C ⟂ line B D) \
        (n : Midpoint N C D) (m : Between A M B) (i : dist D A = dist D B) (p : line D M ⟂ line A B) \
        : 4 * dist M N ^ 2 = dist A C ^ 2 + dist B D ^ 2";
    let response = wrapped("have h : Midpoint M A B := by geo [isosceles_median]\ngeo", "QED");
    let reward = SCORER.score(&stated(statement, json!({})), &response).unwrap();
    let progress = reward.progress.unwrap();
    assert!(progress.established.len() == 1 && progress.of > 1 && !reward.checked, "{progress:?}");
    assert!(reward.reward > 0.1 && reward.shown == 1.0 / progress.of as f64);
}

#[test]
fn a_citation_is_a_hint_unless_steps_are_named() {
    let statement = "(A B D F : Point) (b : B ∈ circle A D) (f : F ∈ circle A D) \
        (h : ∠ A B F = 50°) (side : SameSide D A (line F B)) : ∠ F D B = answer(_)";
    let record = stated(statement, json!({"answer": "40°"}));
    let verdict = |settings: &str, name: &str| {
        let response = wrapped(&format!("geo [{name}]"), "40°");
        scorer(settings).score(&record, &response).unwrap().verdict.unwrap()
    };
    // The step takes the base angles of an isosceles triangle too.
    assert!(verdict("", "inscribed_angle") >= Verdict::Conditional);
    assert_eq!(verdict("steps = 'named'", "inscribed_angle"), Verdict::Unproved);
    assert_eq!(verdict("", "midline"), Verdict::Unproved);
}
