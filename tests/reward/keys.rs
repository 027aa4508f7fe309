//! Records' answers against their statements, and final answers against both.

use serde_json::{Value, json};

use crate::common::{SCORER, stated, wrapped};

const LEGS: &str = "(A B C : Point) (h : ∠ A B C = 90°) (ab : dist A B = 2) (bc : dist B C = 3)";

/// Whether each answer is right.
fn marks<const N: usize>(statement: &str, fields: Value, answers: [&str; N]) -> [bool; N] {
    let record = stated(statement, fields);
    answers.map(|answer| SCORER.score(&record, &wrapped("", answer)).unwrap().right_answer.unwrap())
}

#[test]
fn a_key_that_disagrees_with_its_statement_is_an_error() {
    let length = format!("{LEGS} : dist A C = answer(_)");
    let angles = "(O A B C : Point) (a : ∠ A O B = 50°) (b : ∠ B O C = 30°) : ∠ A O C = answer(_)";
    let places = "(A B C : Point) (c : Collinear A B C) (ab : dist A B = 8) (bc : dist B C = 3) \
        : dist A C ∈ answer(_)";
    for (statement, fields, wanted) in [
        (&length[..], json!({"answer": "7"}), "it is 7, but the statement gives 3.6056"),
        (&length, json!({"answer": "3.7"}), "the statement gives 3.6056"),
        // Nothing says that it is rounded.
        (&length, json!({"answer": "4"}), "the statement gives 3.6056"),
        (&length, json!({"answer": "A", "choices": ["3.6", "√13"]}), "the statement gives"),
        (&length, json!({"answer": "√13 or 5"}), "has 2 values"),
        (&format!("{LEGS} : dist A C = answer(√13)"), json!({"answer": "7"}), "it is 7"),
        (&format!("{LEGS} : dist A C ≈[1] answer(_)"), json!({"answer": "3"}), "it is 3"),
        (angles, json!({"answer": "80°"}), "does not fix it: its figures give 20°, 80°"),
        (places, json!({"answer": "5"}), "does not fix it"),
        (places, json!({"answer": "5 or 11 or 12"}), "no figure has `dist A C = 12`"),
    ] {
        let error = SCORER.vet(&stated(statement, fields)).unwrap_err();
        assert!(error.to_string().contains(wanted) && !error.is_machinery(), "{error}");
    }
}

#[test]
fn the_exact_value_stands_for_a_rounded_key() {
    let length = format!("{LEGS} : dist A C = answer(_)");
    let answers = ["3.6", "√13", "3.606", "3.61", "3.7", "4"];
    let wanted = [true, true, true, false, false, false];
    assert_eq!(marks(&length, json!({"answer": "3.6"}), answers), wanted);
    let asked = json!({"answer": "4", "text": "Find AC, to the nearest metre."});
    assert_eq!(marks(&length, asked, ["4", "√13", "3.6"]), [true, true, false]);
    // π was taken as 3.14.
    let disc = "(O A : Point) (r : dist O A = 4) : area (circle O A) = answer(_)";
    assert_eq!(marks(disc, json!({"answer": "50.2"}), ["50.2", "16π", "50"]), [true, true, false]);
}

#[test]
fn a_rounded_answer_is_the_rounded_value_with_a_key_or_without() {
    for fields in [json!({"answer": "4"}), json!({})] {
        let statement = format!("{LEGS} : dist A C ≈[1] answer(_)");
        let found = marks(&statement, fields, ["4", "√13", "3.2", "π", "3"]);
        assert_eq!(found, [true, true, false, false, false]);
    }
}

#[test]
fn a_solution_by_trigonometry_earns_a_rounded_key() {
    let right = "(A B C : Point) (x : ℝ) (t : Triangle A B C) (h : ∠ A B C = 90°)";
    let any = "(A B C : Point) (x : ℝ) (ab : dist A B = 19) (bc : dist B C = 15)";
    for (given, line, key) in [
        (
            format!("{right} (a : ∠ B A C = 17°) (c : dist A C = 9.7) (u : dist A B = x)"),
            "cos 17° = x / 9.7 := by geo",
            "9.3",
        ),
        (
            format!("{right} (a : ∠ B C A = 21°) (c : dist A B = 11) (u : dist A C = x)"),
            "x = 11 / sin 21° := by geo",
            "30.7",
        ),
        (
            format!("{right} (a : dist A B = 10) (c : dist B C = 16) (u : ∠ B A C = x°)"),
            "tan (x°) = 16 / 10 := by geo",
            "58",
        ),
        (
            format!("{any} (a : ∠ A B C = 125°) (u : dist A C = x)"),
            "x ^ 2 = 19 ^ 2 + 15 ^ 2 - 2 * 19 * 15 * cos 125° := by geo [law_of_cosines]",
            "30.2",
        ),
    ] {
        let record = stated(&format!("{given} : x = answer(_)"), json!({"answer": key}));
        let reward =
            SCORER.score(&record, &wrapped(&format!("have e : {line}\ngeo"), key)).unwrap();
        assert_eq!(reward.reward, 1.0, "{line}: {reward:?}");
    }
}

#[test]
fn a_unit_and_a_label_must_fit_what_is_asked() {
    let area = format!("{LEGS} : area A B C = answer(_)");
    let found = marks(&area, json!({"answer": "3"}), ["3 cm²", "3 cm", "3 cm³", "3°", "3 hours"]);
    assert_eq!(found, [true, false, false, false, false]);
    let angle = format!("{LEGS} : ∠ A B C = answer(_)");
    let found = marks(&angle, json!({}), ["90°", "90", "90 cm", "∠CBA = 90°", "∠BAC = 90°"]);
    assert_eq!(found, [true, true, false, true, false]);
}

#[test]
fn doubts_about_a_key_are_reported() {
    let notes = |statement: &str, fields| {
        let mut record = stated(statement, fields);
        record.kind = geoint_verifier::record::Kind::Answer;
        SCORER.vet(&record).unwrap().join("; ")
    };
    let length = format!("{LEGS} : dist A C = answer(_)");
    assert_eq!(notes(&length, json!({"answer": "√13"})), "");
    assert!(
        notes(&length, json!({"answer": "3.6"})).contains("rounded: the statement gives 3.6056")
    );
    assert!(notes(&length, json!({"answer": "the longest side"})).contains("compared as text"));
    for goal in ["dist A C = √13", "dist A C = answer(_) ∧ dist A C = √13"] {
        assert!(notes(&format!("{LEGS} : {goal}"), json!({"answer": "√13"})).contains("is shown"));
    }
}

#[test]
fn no_order_of_binders_gets_a_false_statement_paid() {
    let given = ["(ab : dist A B = 10)", "(c : P ∈ line A B)", "(l : dist P A + dist P B < 10.01)"];
    for (turn, points) in ["A B P", "A P B", "B A P", "B P A", "P A B", "P B A"].iter().enumerate()
    {
        let mut given = given;
        given.rotate_left(turn % 3);
        let start = format!("({points} : Point) {} : dist P A + dist P B =", given.join(" "));
        for goal in ["answer(_)", "10"] {
            let record = stated(&format!("{start} {goal}"), json!({}));
            let reward = SCORER.score(&record, &wrapped("geo", "10")).unwrap();
            assert_eq!((reward.reward, reward.checked), (0.1, false), "{start} {goal}");
        }
        assert!(SCORER.vet(&stated(&format!("{start} answer(_)"), json!({"answer": 10}))).is_err());
    }
}

#[test]
fn a_field_with_the_wrong_capitals_is_named() {
    let fields = json!({"id": 1, "kind": "answer", "text": "Find AC.", "answer": "5",
        "Statement": format!("{LEGS} : dist A C = answer(_)"), "Text": "Kept as it is."});
    let record = geoint_verifier::record::Record::from_value(fields).unwrap();
    let wanted = ["the field `Statement` is not read: its name must be `statement`"];
    assert_eq!(SCORER.vet(&record).unwrap(), wanted);
    assert_eq!(SCORER.score(&record, "<answer>5</answer>").unwrap().notes, wanted);
}

#[test]
fn an_answer_with_a_form_is_marked_as_its_equation() {
    let statement = "(P : Point) (p q : ℝ) (h : Asymptote (slope_line 2 0) (hyperbola p q)) \
        (at' : P = (2, 2)) (on : P ∈ hyperbola p q) : p = answer(_) ∧ q = answer(_)";
    let with = |answer: Option<&str>, form: &str| {
        stated(statement, json!({ "answer": answer, "answer_form": form }))
    };
    let (form, lines) =
        ("x^2/_ - y^2/_ = 1", "have a : q = 4 * p := by geo\nhave b : p = 3 := by geo\ngeo");
    let record = with(Some("4x^2 - y^2 = 12"), form);
    for (answer, is_right) in [
        ("\\frac{x^2}{3} - \\frac{y^2}{12} = 1", true),
        ("x^2/12 - y^2/3 = 1", false),
        ("3; 12", false),
    ] {
        let reward = SCORER.score(&record, &wrapped(lines, answer)).unwrap();
        assert_eq!((reward.checked, reward.reward == 1.0), (is_right, is_right), "{answer}");
    }
    for (record, why) in [
        (with(Some("x^2 - y^2 = 12"), form), "the statement gives x^2/3 - y^2/12 = 1"),
        (with(Some("y = 2x"), "y = _*x"), "has 1 blanks for 2"),
        (with(None, form), "needs an `answer`"),
    ] {
        let error = SCORER.score(&record, &wrapped(lines, "1")).unwrap_err().to_string();
        assert!(error.contains(why), "{error}");
    }
}

#[test]
fn a_key_at_a_double_root_is_not_taken_for_false() {
    let statement = "(F P : Point) (p : ℝ) (hp : 0 < p) (hF : F = focus (upright_parabola (2 * p))) \
        (x : P.x = 6) (on : P ∈ upright_parabola (2 * p)) (far : dist F P = 6) : p = answer(_)";
    assert_eq!(marks(statement, json!({ "answer": "6" }), ["6", "5"]), [true, false]);
}
