//! A proof in Lean's habits earns what the same steps earn as plain lines.

use geoint_engine::check::Verdict;
use geoint_verifier::reward::Reward;

use crate::common::{SCORER, record, score, wrapped};

const PERP: &str = "have perp : line O M ⟂ line A B := by geo";
const SQUARE: &str = "dist O A ^ 2 = dist O M ^ 2 + dist A M ^ 2";

fn chord(lines: &str) -> Reward {
    score(&SCORER, "chord", lines, "√13")
}

#[test]
fn a_worked_proof_earns_all_in_each_form() {
    let square = format!("have p : {SQUARE} := by geo [pythagoras]");
    for lines in [
        format!("have p : {SQUARE} := by\n  {PERP}\n  geo [pythagoras]\nnlinarith [p]"),
        format!("have p : {SQUARE} := by {PERP}; geo [pythagoras]\nrw [om] at p\nnorm_num"),
        format!("    have p : {SQUARE} := by\n      {PERP}\n      geo [pythagoras]"),
        format!("{PERP}\n{square}\ncalc dist O A = √(4 + 9) := by\n    rw [p]\n    ring\n  _ = √13 := by simp"),
        format!("set r := dist O A with hr\n{PERP}\nshow r = √13\ngeo [pythagoras, hr]"),
        "obtain ⟨a, b⟩ : line O M ⟂ line A B ∧ dist A M = 3 := by\n  constructor\n  · geo\n  · geo\ngeo [pythagoras, a]".to_owned(),
        format!("{PERP}\n{square}\nhave k : 0 < dist O A := by\n  by_contra h\n  linarith\nlinarith"),
        format!("{PERP}\nhave p : {SQUARE} := by\n  by_cases h : dist O M < 5\n  · geo [pythagoras]\n  · linarith\ngeo"),
        format!("{PERP}\n{square}\nby_cases h : dist O M < 5\n· nlinarith\n· exfalso\n  linarith"),
    ] {
        let reward = chord(&lines);
        let marks = (reward.reward, reward.verdict, reward.blemishes);
        assert_eq!(marks, (1.0, Some(Verdict::Proved), 0), "{lines}\n{reward:?}");
    }
}

#[test]
fn a_form_with_no_argument_earns_nothing() {
    let goal = "dist O A = √13";
    for lines in [
        "nlinarith [sq_nonneg (dist O A), ab, om]".to_owned(),
        format!("have h : {goal} := by\n  have k : {goal} := by geo\n  exact k\nexact h"),
        format!("calc {goal} := by geo\n  _ = √13 := rfl"),
        "calc dist O A = √(4 + 9) := by geo\n  _ = √13 := by norm_num".to_owned(),
        "show √13 = dist O A\ngeo".to_owned(),
        format!("have h : {goal} := by\n  by_contra k\n  geo\nexact h"),
        format!("have h : {goal} := by\n  by_cases k : dist O M < 5 <;> geo\nexact h"),
        format!("have h : {goal} ∧ {goal} := by constructor <;> geo\nexact h.1"),
    ] {
        assert_eq!(chord(&lines).reward, chord("geo").reward, "{lines}");
    }
}

#[test]
fn a_false_claim_is_one_blemish_however_it_is_proved() {
    for proof in [
        "linarith",
        "\n  by_contra k\n  linarith",
        "\n  by_cases k : dist O M = 2\n  · geo\n  · geo",
    ] {
        let reward =
            chord(&format!("have no : dist A M = 4 := by {proof}\n{PERP}\ngeo [pythagoras]"));
        assert_eq!((reward.blemishes, reward.checked), (1, true), "{proof}\n{reward:?}");
    }
}

#[test]
fn each_step_is_listed_once_with_its_own_text() {
    let lines = format!(
        "have p : {SQUARE} := by\n  {PERP}\n  geo [pythagoras]\nhave q : dist O A ^ 2 = 13 := by\n  rw [p]\n  ring\nby_cases h : dist O M < 5\n· linarith\n· linarith"
    );
    let response = wrapped(&lines, "√13");
    let reward = SCORER.score(record("chord"), &response).unwrap();
    let text = |[start, end]: [usize; 2]| String::from_iter(response.chars().take(end).skip(start));
    let wanted = [
        PERP,
        "geo [pythagoras]",
        "have q : dist O A ^ 2 = 13 := by\n  rw [p]\n  ring",
        "by_cases h : dist O M < 5",
        "·",
        "linarith",
        "·",
        "linarith",
    ];
    assert_eq!(Vec::from_iter(reward.lines.iter().map(|line| text(line.span))), wanted);
    assert_eq!(reward.lines[1].at, "p");
}
