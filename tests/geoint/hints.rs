//! What a refusal says is true, and the lines that it offers work.

use geoint_engine::check::Verdict;
use geoint_verifier::check::Step;

use crate::common::check;

const TWO_TRIANGLES: &str = "theorem t (A B C D : Point) (r : ∠ B A C = 90°) (s : ∠ B C D = 90°)
    (x : dist A B = 3) (y : dist A C = 4) (z : dist C D = 12)";

fn refusal(text: &str) -> Step {
    let step = check(text).steps(text).pop().unwrap();
    assert_eq!(step.verdict, Verdict::Unproved, "{text}");
    step
}

/// What the hints put in backticks, as proof lines.
fn offered(step: &Step) -> String {
    let quoted = step.hints.iter().flat_map(|hint| hint.split('`').skip(1).step_by(2));
    quoted.map(|line| format!("  {line}\n")).collect()
}

#[test]
fn the_part_of_a_conjunction_that_fails_is_named() {
    let step = refusal(&format!("{TWO_TRIANGLES} : dist A C = 4 ∧ dist B C = 5 := by linarith"));
    assert_eq!(step.notes[0], "the part that does not is `dist B C = 5`");
}

#[test]
fn the_lines_that_are_offered_complete_the_proof() {
    let midlines = "theorem t (A B C D E F G : Point) (t : Triangle A B C) (d : Midpoint D A B)
    (e : Midpoint E A C) (f : Midpoint F B C) (g : G = inter (line A F) (line D E)) :
    Midpoint G A F";
    let cases = [
        (format!("{TWO_TRIANGLES} : dist B C = 5"), "linarith"),
        (format!("{TWO_TRIANGLES} : dist B C = 5"), "geo [midline]"),
        (midlines.to_owned(), "geo"),
    ];
    for (theorem, tactic) in cases {
        let lines = offered(&refusal(&format!("{theorem} := by\n  {tactic}")));
        let mended = format!("{theorem} := by\n{lines}");
        assert!(check(&mended).verdict >= Verdict::Conditional, "{mended}");
    }
}
