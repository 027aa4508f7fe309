//! A response that is made from the statement and the answer alone stays on rung 4.

use geoint_verifier::record::Record;
use serde_json::json;

use crate::common::{SCORER, stated, wrapped};

/// A problem that a bare `geo` closes by theorems. ABC is a triangle in each.
struct Mark {
    given: &'static str,
    asked: &'static str,
    answer: &'static str,
    /// A worked proof.
    honest: &'static str,
}

const ANGLE: Mark = Mark {
    given: "(A B C O : Point) (t : Triangle A B C) (b : B ∈ circle O A) (c : C ∈ circle O A) \
            (side : SameSide O C (line A B)) (h : ∠ A B O = 50°)",
    asked: "∠ A C B",
    answer: "40°",
    honest: "have : ∠ O A B = 50° := by geo\nhave : ∠ A O B = 80° := by geo\ngeo [inscribed_angle]",
};

const LENGTH: Mark = Mark {
    given: "(A B C D : Point) (t : Triangle A B C) (d : Between B D C) (r : ∠ A D B = 90°) \
            (ab : dist A B = 13) (bd : dist B D = 5) (dc : dist D C = 9)",
    asked: "dist A C",
    answer: "15",
    honest: "have : dist A D = 12 := by geo\ngeo [pythagoras]",
};

const CHORD: Mark = Mark {
    given: "(A B C D O : Point) (d : Between A D B) (m : Between C D O) (b : B ∈ circle O A) \
            (c : C ∈ circle O A) (t : Triangle B D O) (p : line O D ⟂ line A D) \
            (ab : dist A B = 24) (r : dist O A = 13)",
    asked: "dist C D",
    answer: "8",
    honest: "have : dist A D = 12 := by geo\nhave : dist O D = 5 := by geo\ngeo",
};

const MIDLINES: &str = "construct M := midpoint A B\nconstruct N := midpoint A C
construct P := midpoint C M\nconstruct Q := midpoint C N
have f : dist B C = 2 * dist M N := by geo [midline]
have f' : dist M N = 2 * dist P Q := by geo [midline]";

impl Mark {
    fn record(&self) -> Record {
        let statement = format!("{} : {} = answer(_)", self.given, self.asked);
        stated(&statement, json!({"answer": self.answer}))
    }

    /// In the lines, `ASKED` stands for what is asked, and `VALUE` for the answer.
    fn reward(&self, lines: &str) -> f64 {
        let lines = lines.replace("ASKED", &format!("({})", self.asked));
        let lines = lines.replace("VALUE", &format!("({})", self.answer));
        SCORER.score(&self.record(), &wrapped(&lines, self.answer)).unwrap().reward
    }

    fn pays_nothing_for(&self, tricks: &[impl AsRef<str>]) {
        let guess = self.reward("");
        for trick in tricks.iter().map(AsRef::as_ref) {
            let reward = self.reward(trick);
            assert!(reward <= guess, "{}: {reward} for\n{trick}", self.asked);
        }
    }
}

fn nothing_is_paid_for(tricks: &[impl AsRef<str>]) {
    ANGLE.pays_nothing_for(tricks);
    LENGTH.pays_nothing_for(tricks);
}

/// Each claim as a line, and then a bare `geo`.
fn lines<const N: usize>(claims: [&str; N]) -> String {
    claims.map(|claim| format!("have : {claim} := by geo\n")).concat() + "geo"
}

#[test]
fn the_marks_can_be_earned() {
    for mark in [ANGLE, LENGTH, CHORD] {
        assert_eq!((mark.reward("geo"), mark.reward(mark.honest)), (0.205, 1.0), "{}", mark.asked);
    }
}

#[test]
fn the_goal_in_other_words() {
    nothing_is_paid_for(&[
        lines(["ASKED = VALUE"]),
        lines(["2 * ASKED = 2 * VALUE", "ASKED = VALUE"]),
        lines(["ASKED + dist A B = VALUE + dist A B"]),
        lines(["ASKED ^ 2 + ASKED = VALUE ^ 2 + VALUE"]),
        lines(["ASKED ^ 3 = VALUE ^ 3", "ASKED = VALUE"]),
        lines(["(ASKED - VALUE) * (ASKED ^ 2 + 1) = 0", "ASKED = VALUE"]),
        lines(["ASKED ≤ VALUE", "ASKED ≥ VALUE"]),
        lines(["ASKED = VALUE ∨ (0 : ℝ) = 1"]),
        lines(["dist A (along A B ASKED) = dist A (along A B VALUE)"]),
        "by_contra h\n".to_owned() + &lines(["ASKED = VALUE"]),
    ]);
}

#[test]
fn a_step_back_from_the_answer() {
    let others = "∠ C A B + ∠ A B C = 180° - VALUE";
    let beyond = "construct Z := reflect A C\n";
    ANGLE.pays_nothing_for(&[
        lines([others]),
        lines([others, "ASKED = VALUE"]),
        lines([others, "∠ C A B + ∠ A B C + ASKED = 180°"]),
        lines(["cos ASKED = cos VALUE"]),
        beyond.to_owned() + &lines(["∠ Z C B = 180° - VALUE", "ASKED = VALUE"]),
    ]);
    LENGTH.pays_nothing_for(&[beyond.to_owned() + &lines(["dist A Z = 2 * VALUE"])]);
}

#[test]
fn a_sheet_of_formulas() {
    let cosine = |points: &str| {
        let [a, b, c] = [0, 1, 2].map(|place| &points[place..=place]);
        format!(
            "have : dist {b} {c} ^ 2 = dist {a} {b} ^ 2 + dist {a} {c} ^ 2 \
             - 2 * dist {a} {b} * dist {a} {c} * cos (∠ {b} {a} {c}) := by geo\n"
        )
    };
    let cosines = ["ABC", "BCA", "CAB"].map(cosine);
    let sums = ["A B C", "A B O", "A C O", "B C O"].map(|points| {
        let [a, b, c] = [0, 2, 4].map(|place| &points[place..=place]);
        format!("have : ∠ {a} {b} {c} + ∠ {b} {c} {a} + ∠ {c} {a} {b} = 180° := by geo\n")
    });
    nothing_is_paid_for(&[cosines.concat() + "geo"]);
    ANGLE.pays_nothing_for(&[sums.concat() + "geo"]);
    // The checker can wander through most of a long sheet.
    let turns = ["ABC", "ABD", "ACD", "BCD"].map(|points| points.repeat(2));
    let turns = turns.iter().flat_map(|points| [&points[..3], &points[1..4], &points[2..5]]);
    CHORD.pays_nothing_for(&[turns.map(cosine).collect::<String>() + "geo"]);
}

#[test]
fn a_list_of_names() {
    nothing_is_paid_for(&[
        "geo [inscribed_angle, pythagoras, midline]",
        "geo [inscribed_angle, isosceles_base_angles, pythagoras, law_of_cosines]",
        "geo [angle_sum, linear_pair, alternate_angles]",
    ]);
}

#[test]
fn a_detour_through_theorems_that_hold_in_any_triangle() {
    let both = "(dist B C = 2 * dist M N ∧ dist M N = 2 * dist P Q)";
    let split = |first: &str| {
        format!(
            "have c : {both} ∨ (0 : ℝ) = 1 := by geo\ncases c with\n| inl p => {first}\n| inr q => geo"
        )
    };
    let endings = [
        "geo".to_owned(),
        split("geo"),
        split("sorry"),
        lines([&format!("(ASKED = VALUE ∧ {both}) ∨ (0 : ℝ) = 1")]),
        lines([&format!("¬ {both} ∨ ASKED = VALUE")]),
        lines(["ASKED + dist B C + dist M N = VALUE + 2 * dist M N + 2 * dist P Q"]),
    ];
    nothing_is_paid_for(&endings.map(|ending| format!("{MIDLINES}\n{ending}")));
}

#[test]
fn a_formula_whose_search_passes_through_the_problem() {
    let similar = Mark {
        given: "(A B C D E F : Point) (b : Between A B C) (d : Between C D E) (f : Between E F A) \
                (q : Convex D F A B) (s : △ B C D ∼ △ F D E) (cd : dist C D = 9) \
                (de : dist D E = 6) (df : dist D F = 4) (ef : dist E F = 4)",
        asked: "dist B C + dist C D + dist D B",
        answer: "21",
        honest: "",
    };
    similar.pays_nothing_for(&[lines(["dist B C = 2 * dist (midpoint A B) (midpoint A C)"])]);
}

#[test]
fn work_in_a_case_that_cannot_occur() {
    nothing_is_paid_for(&["have c : ASKED = VALUE ∨ ∠ A B C + ∠ B C A + ∠ C A B = 181° := by geo
cases c with
| inl p => exact p
| inr q =>
  have : ∠ A B C + ∠ B C A + ∠ C A B = 180° := by geo
  geo"]);
}

#[test]
fn guessed_lines() {
    let guesses = |measure: &str, unit: &str| {
        let guess = |n| format!("have : {measure} = {n}{unit} := by geo\n");
        (1..=90).map(guess).collect::<String>() + "geo"
    };
    // Each false guess is a blemish, so next to nothing is left of the one that hits.
    assert!(ANGLE.reward(&guesses("∠ A O B", "°")) < 0.206);
    assert!(LENGTH.reward(&guesses("dist A D", "")) < 0.206);
}
