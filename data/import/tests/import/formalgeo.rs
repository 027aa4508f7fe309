use geoint_datasets::{Record, Set};
use serde_json::{Value, json};

use crate::{check_table, values};

/// A problem whose forms are separated by spaces.
pub(crate) fn problem(construction: &str, givens: &str, goal: &str) -> Value {
    let forms = |text: &str| {
        let text = text.replace("L(", "LengthOfLine(").replace("∠(", "MeasureOfAngle(");
        text.split_whitespace().map(str::to_owned).collect::<Vec<_>>()
    };
    json!({
        "problem_id": 7,
        "annotation": "a model",
        "source": "these tests",
        "problem_text_en": "Find it.",
        "problem_img": "7.png",
        "construction_cdl": forms(construction),
        "text_cdl": forms(givens),
        "image_cdl": [],
        "goal_cdl": forms(goal)[0],
        "problem_answer": "987",
    })
}

fn import(construction: &str, givens: &str, goal: &str) -> Record {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("7.json");
    std::fs::write(&path, problem(construction, givens, goal).to_string()).unwrap();
    Set::FormalGeo.import(&path).unwrap()
}

#[test]
fn every_predicate_means_what_it_says() {
    check_table(include_str!("formalgeo.txt"), |columns| {
        import(columns[0], columns[1], &format!("Value({})", columns[2]))
    });
}

#[test]
fn a_record_has_everything_that_was_published() {
    let record = import(
        "Shape(AB,BC,CA) Shape(AC,CD) Collinear(BCD)",
        "Equal(∠(CAB),2*x+10) Equal(∠(ABC),x) Equal(x,20)",
        "Value(∠(ACD))",
    );
    let expected = json!({
        "version": 1,
        "id": "formalgeo-7",
        "kind": "answer",
        "category": "triangle",
        "text": "Find it.",
        "statement": "(A B C D : Point) (x : ℝ) (h1 : Between B C D) (h2 : Triangle A B C) \
            (h3 : ∠ C A B = (2 * x + 10)°) (h4 : ∠ A B C = x°) (h5 : x = 20) : ∠ A C D = answer(_)",
        "segments": [["A", "B"], ["A", "C"], ["B", "C"], ["B", "D"], ["C", "D"]],
        "answer": "987°",
        "credit": {
            "set": "FormalGeo7k, by the FormalGeo team (Zhang et al. 2023)",
            "licence": "MIT",
            "source": "these tests",
            "annotation": "a model",
        },
    });
    assert_eq!(Value::from(record), expected);
}

#[test]
fn a_contradiction_is_omitted_by_name_and_the_goals_kind_is_kept() {
    let givens = "RightTriangle(ABC) Equal(L(AB),3) Equal(L(BC),4) Equal(∠(BCA),37)";
    for (goal, value, omitted) in
        [("L(AC)", 5.0, "∠ B C A = 37°"), ("∠(CAB)", 53.0, "dist B C = 4")]
    {
        let record = import("Shape(AB,BC,CA)", givens, &format!("Value({goal})"));
        assert_eq!(record["omitted"][0]["fact"], omitted);
        assert!((values(&record).unwrap()[0] - value).abs() < 1e-6);
    }
}

#[test]
fn a_problem_that_cannot_be_stated_keeps_its_record() {
    let record = import("Shape(AB,BC,CA)", "", "Value(VolumeOfCone(ABC))");
    assert!(!record.contains_key("statement"));
    assert!(record["reason"].as_str().unwrap().contains("VolumeOfCone"));
    assert_eq!((&record["text"], &record["answer"]), (&json!("Find it."), &json!("987")));

    let record = import("Shape(AB,BC,CA)", "GoldenTriangle(ABC)", "Value(∠(ABC))");
    assert!(!record.contains_key("statement"));
    assert_eq!(record["omitted"][0]["fact"], "GoldenTriangle(ABC)");
}

#[test]
fn a_relation_is_a_proof_problem() {
    let goal = "Relation(ParallelBetweenLine(AD,BC))";
    let record = import("Shape(AB,BC,CD,DA)", "Rhombus(ABCD)", goal);
    assert_eq!(record["kind"], "proof");
    let statement = "(A B C D : Point) (h1 : Rhombus A B C D) : line A D ∥ line B C";
    assert_eq!(record["statement"], statement);
}
