//! Which replies of a model are accepted as formalizations.

use std::sync::{Arc, LazyLock};

use geoint_formalize::{self as formalize, Examiner};
use geoint_verifier::check::{Checker, Config};
use geoint_verifier::record::{Kind, Record};
use geoint_verifier::reward::{self, Scorer};
use geoint_verifier::toolchain::{self, Settings};

static CHECKER: LazyLock<Arc<Checker>> = LazyLock::new(|| {
    let toolchain = toolchain::ensure(&Settings::from_env(), &|_| {}).unwrap();
    Arc::new(Checker::new(toolchain, Config::default()).unwrap())
});

fn examiner(allow_arithmetic: bool) -> Examiner {
    let scorer = Scorer::new(CHECKER.clone(), reward::Config::default()).unwrap();
    Examiner { scorer, allow_arithmetic }
}

fn problem(text: &str, answer: Option<&str>) -> Record {
    let kind = if text.contains("Prove") { Kind::Proof } else { Kind::Answer };
    Record { text: Some(text.into()), answer: answer.map(Into::into), ..Record::new("p", kind) }
}

fn examine(record: &Record, statement: &str, saw_image: bool) -> Result<Record, String> {
    let reply = format!("Here:\n```lean\ntheorem t {statement} := by\n  geo\n```");
    examiner(false).examine(record, &reply, saw_image).unwrap().map(|accepted| accepted.record)
}

#[track_caller]
fn refused(record: &Record, statement: &str, saw_image: bool, reason: &str) {
    let said = examine(record, statement, saw_image).expect_err(statement);
    assert!(said.contains(reason), "{statement}: {said}");
}

const ANGLES: &str = "In triangle ABC, ∠A = 40° and ∠B = 65°. Find ∠C.";
const GIVEN: &str = "(A B C : Point) (t : Triangle A B C) (a : ∠ B A C = 40°) (b : ∠ A B C = 65°)";
const LEGS: &str = "(A B C : Point) (r : ∠ A C B = 90°) (a : dist B C = 2) (b : dist A C = 3)";

#[test]
fn the_example_in_the_instructions_is_accepted() {
    let instructions = formalize::instructions(None);
    assert!(instructions.contains("# Words") && !instructions.contains("<answer>"));
    assert!(!instructions.contains("Do not repeat the statement"));
    let (_, example) = instructions.split_once("# Example\n").unwrap();
    let record = problem(example.lines().next().unwrap(), Some("120"));
    let record = examiner(false).examine(&record, example, false).unwrap().unwrap().record;
    assert!(record.statement.unwrap().ends_with("= 16) : area A B C = answer(_)"));
    assert_eq!(record.constructions.unwrap(), "construct M := midpoint B C\nconnect A M");
    assert_eq!(record.steps.unwrap().lines().count(), 4);
}

#[test]
fn a_theorem_is_found_however_it_is_set_out() {
    let goal = "∠ A C B = answer(75°)";
    let replies = [
        format!("theorem t {GIVEN} : {goal} := by geo"),
        format!("```\nexample {GIVEN} : {goal} := by\n\tgeo\n```\nThat is all."),
        format!(
            "```lean\ntheorem a : 1 = 2 := by geo\n```\nNo:\n```lean4\ntheorem b {GIVEN} : {goal} :=\n  by geo\n```"
        ),
        format!(
            "```lean\r\nimport Geoint\r\ntheorem t {GIVEN} -- 75\r\n /- it is /- 75 -/ -/ : {goal} := by\r\n  geo -- done\r\n```"
        ),
    ];
    for reply in replies {
        let accepted =
            examiner(false).examine(&problem(ANGLES, Some("75")), &reply, false).unwrap();
        let record = accepted.expect(&reply).record;
        assert_eq!(record.statement.unwrap(), format!("{GIVEN} : ∠ A C B = answer(_)"));
        assert_eq!(record.steps.unwrap(), "geo");
    }
}

#[test]
fn no_mangled_reply_is_a_failure_of_the_machinery() {
    let reply: Vec<char> = format!(
        "```lean\ntheorem t {GIVEN} : ∠ A C B = answer(75°) := by\n  connect A B\n  geo\n```"
    )
    .chars()
    .collect();
    let (examiner, mut rng) = (examiner(false), fastrand::Rng::with_seed(1));
    let noise: Vec<char> = "\n\t\u{a0}():=-/∠[ ".chars().collect();
    for _ in 0..150 {
        let mut mangled = reply.clone();
        let at = rng.usize(..reply.len() - 3);
        mangled.splice(at..at + rng.usize(..3), rng.choice(&noise).copied());
        let mangled = String::from_iter(mangled);
        assert!(
            examiner.examine(&problem(ANGLES, Some("75")), &mangled, false).is_ok(),
            "{mangled}"
        );
    }
}

#[test]
fn the_answer_may_be_in_any_form() {
    let statement = format!("{LEGS} : dist A B = answer(√13)");
    let text = "In triangle ABC, C is a right angle, and the legs are 2 and 3. Find AB.";
    for answer in [r"\sqrt{13} cm", "3.606", "3.6", "B"] {
        let record =
            Record { choices: vec!["5".into(), "√13".into()], ..problem(text, Some(answer)) };
        assert_eq!(examine(&record, &statement, false).expect(answer).answer.unwrap(), answer);
    }
    assert_eq!(examine(&problem(text, None), &statement, false).unwrap().answer.unwrap(), "√13");
    for answer in ["3.7", "4", "13"] {
        refused(&problem(text, Some(answer)), &statement, false, "is not the problem's answer");
    }
    let rounded = format!("{LEGS} : dist A B ≈[0.1] answer(3.6)");
    examine(&problem(text, Some("3.6")), &rounded, false).unwrap();
    let coarse = format!("{LEGS} : dist A B ≈[4] answer(5)");
    refused(&problem(text, Some("5")), &coarse, false, "rounds more coarsely");
}

#[test]
fn a_refusal_does_not_give_the_answer_away() {
    let record = problem(ANGLES, Some("123°"));
    for answer in ["75°", "70°"] {
        let said = examine(&record, &format!("{GIVEN} : ∠ A C B = answer({answer})"), false);
        assert!(!said.unwrap_err().contains("123"));
    }
    assert!(!formalize::question(&record, false).contains("123"));
}

#[test]
fn the_answer_cannot_be_smuggled_in() {
    let record = problem(ANGLES, Some("75°"));
    let goal = "∠ A C B = answer(75°)";
    let cheats = [
        (format!("{GIVEN} (h : ∠ A C B = 75°) : {goal}"), "only repeats the hypothesis `h`"),
        (format!("(A B C : Point) (h : 75° = ∠ B C A) : {goal}"), "only repeats"),
        (format!("(A B C : Point) (h : 2 * ∠ B C A = 150°) : {goal}"), "only repeats"),
        (
            format!("(A B C : Point) (h : A ≠ B ∧ ∠ A C B = 180° - 40° - 65°) : {goal}"),
            "only repeats",
        ),
        (
            format!("(A B C : Point) (x : ℝ) (h : ∠ B C A = x + 40°) (k : x = 35°) : {goal}"),
            "arithmetic alone",
        ),
        (format!("{GIVEN} (h : ∠ C A B + ∠ C B A + ∠ B C A = 180°) : {goal}"), "arithmetic alone"),
        (format!("{GIVEN} : 180° - ∠ B A C - ∠ A B C = answer(75°)"), "arithmetic alone"),
        (
            format!("(A B C D : Point) (d : Between C D B) (h : ∠ A C D = 75°) : {goal}"),
            "has the answer in it",
        ),
        (
            format!(
                "(A B C D : Point) (d : Between C D B) (h : ∠ A C D = 180° - 40° - 65°) : {goal}"
            ),
            "has the answer in it",
        ),
        (format!("{GIVEN} : 75° = answer(75°)"), "true in any figure"),
        (format!("{GIVEN} : 0 * ∠ A C B + 75° = answer(75°)"), "true in any figure"),
        (format!("{GIVEN} (h : ∠ A B C = 40°) : {goal}"), "no_figure"),
        (format!("{GIVEN} : ∠ B A C + ∠ A B C + ∠ A C B = 180°"), "needs `answer(…)`"),
    ];
    for (statement, reason) in cheats {
        refused(&record, &statement, true, reason);
        refused(&record, &statement, false, "");
    }
}

#[test]
fn a_number_must_come_from_the_text_or_the_diagram() {
    let statement = format!("{GIVEN} : ∠ A C B = answer(75°)");
    let record = problem("Find ∠C in the figure, where ∠A = 40°.", Some("75°"));
    refused(&record, &statement, false, "has the number 65");
    examine(&record, &statement, true).unwrap();
    examine(&problem("在△ABC中，∠A=４０°，∠B=65.0°，求∠C。", Some("75°")), &statement, false)
        .unwrap();
}

#[test]
fn an_answer_may_equal_a_number_that_is_given() {
    let record = problem("In parallelogram ABCD, AB = 7. Find CD.", Some("7"));
    let statement =
        "(A B C D : Point) (p : Parallelogram A B C D) (h : dist A B = 7) : dist C D = answer(7)";
    examine(&record, statement, false).unwrap();
}

#[test]
fn a_proof_cannot_assume_its_goal() {
    let record = problem("M and N are the midpoints of AB and AC. Prove that MN ∥ BC.", None);
    let given =
        "(A B C M N : Point) (t : Triangle A B C) (m : Midpoint M A B) (n : Midpoint N A C)";
    let goal = "line M N ∥ line B C";
    examine(&record, &format!("{given} : {goal}"), false).unwrap();
    for cheat in
        [goal, "line C B ∥ line N M", "A ≠ B ∧ line B C ∥ line M N", "¬ ¬ line M N ∥ line B C"]
    {
        refused(&record, &format!("{given} (h : {cheat}) : {goal}"), false, "only repeats");
    }
    refused(&record, &format!("{given} : Midpoint M B A"), false, "only repeats");
    refused(&record, &format!("{given} : dist A B = dist B A"), false, "true in any figure");
    let admitted = format!("theorem t {given} : {goal} := by sorry");
    assert!(
        examiner(false)
            .examine(&record, &admitted, false)
            .unwrap()
            .unwrap_err()
            .contains("unproved")
    );
    let sum = "(A B C : Point) (t : Triangle A B C) : ∠ B A C + ∠ A B C + ∠ A C B = 180°";
    examine(&problem("Prove that a triangle's angles add up to 180°.", None), sum, false).unwrap();
}

#[test]
fn arithmetic_may_be_allowed() {
    let record = problem("Find the area of a circle of radius 5.", Some(r"25\pi"));
    let reply =
        "theorem t (O A : Point) (r : dist O A = 5) : area (circle O A) = answer(25 * π) := by geo";
    assert!(examiner(false).examine(&record, reply, false).unwrap().is_err());
    examiner(true).examine(&record, reply, false).unwrap().unwrap();
}
