//! Problems in Conic10K's assertional logic.

use std::fs;

use geoint_datasets::{Error, Record, conic10k};
use serde_json::{Value, json};

use crate::check_table;

fn read(file: &Value) -> Vec<Result<Record, Error>> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("part.json"), file.to_string()).unwrap();
    let entries = conic10k::read(&conic10k::find(folder.path()).unwrap());
    entries.into_iter().map(|entry| entry?.import()).collect()
}

fn problem(facts: &str, query: &str) -> Value {
    json!({ "text": "?", "fact_expressions": facts, "query_expressions": query, "answer_expressions": "4321" })
}

fn import(facts: &str, query: &str) -> Record {
    read(&json!([problem(facts, query)])).remove(0).unwrap()
}

#[test]
fn each_operator_has_its_meaning() {
    check_table(include_str!("conic10k.txt"), |columns| import(columns[0], columns[1]));
}

#[test]
fn a_statement_has_the_words_of_the_problem_and_nothing_of_its_answer() {
    let facts = "G: Hyperbola;a, b: Number;a>0;b>0;F: Point;Expression(G) = (-y^2/b^2 + x^2/a^2 = 1);\
        RightFocus(G) = F;Coordinate(F) = (7, 0);Length(RealAxis(G)) = 6";
    let record = import(facts, "Expression(G)");
    let statement = record["statement"].as_str().unwrap();
    assert!(statement.contains("RightFocus F (hyperbola (a ^ 2) (b ^ 2))"), "{statement}");
    assert!(
        statement.ends_with(": a ^ 2 = answer(_) ∧ b ^ 2 = answer(_)")
            && !statement.contains("4321")
    );
    assert_eq!(
        (&record["answer_form"], &record["answer"]),
        (&json!("x^2/_ - y^2/_ = 1"), &json!("4321"))
    );
}

#[test]
fn the_figures_choose_the_form_of_the_goal() {
    let parabola = "G: Parabola;Expression(G) = (y^2 = 10*x)";
    let touching = "G: Ellipse;l: Line;m: Number;Expression(G) = (x^2/7 + y^2/2 = 1);\
        Expression(l) = (y = x + m);IsTangent(l, G)";
    for (facts, query, field, part) in [
        (parabola, "Expression(Directrix(G))", "answer_form", "x = _"),
        (
            "G: Parabola;Expression(G) = (y = 3*x^2)",
            "Expression(Directrix(G))",
            "answer_form",
            "y = _*x + _",
        ),
        (
            &format!("{parabola};P: Point;PointOnCurve(P, G)"),
            "Min(Distance(P, Focus(G)))",
            "statement",
            "minimum (dist P F) = answer(_)",
        ),
        ("x^2 + 5*y^2 = 4*x", "Max(x + y)", "statement", "(X_0 : Point) (h_1 : X_0.x ^ 2"),
        (parabola, "Range(x)", "statement", "(h_3 : t = X_0.x) : range t"),
        (
            &format!("{parabola};P: Point;PointOnCurve(P, G)"),
            "LocusEquation(MidPoint(LineSegmentOf(P, Focus(G))))",
            "statement",
            "locus M = answer(_)",
        ),
        (
            &format!("{parabola};P: Point;WhenMin(Distance(P, Focus(G)));PointOnCurve(P, G)"),
            "XCoordinate(P)",
            "statement",
            "Minimal (dist P F)) : P.x",
        ),
        (
            &format!("{parabola};P: Point;PointOnCurve(P, G);XCoordinate(P) = 3"),
            "Coordinate(P)",
            "statement",
            "(P.x, P.y) ∈ answer(_)",
        ),
        (
            &format!("{parabola};l: Line;Expression(l) = (y = k*x + 1);NumIntersection(l, G) = 1"),
            "k",
            "statement",
            "MeetsOnce (slope_line k 1) (parabola 10)) : k ∈ answer(_)",
        ),
        (
            "G: Parabola;A: Point;Coordinate(A) = (3, -6);PointOnCurve(A, G)",
            "Expression(G)",
            "answer_form",
            "_*y^2 + _*x^2 = _*x + _*y",
        ),
        (
            "G: Parabola;n: Number;Expression(G) = (y^2 = 8*n*x)",
            "Coordinate(Focus(G))",
            "statement",
            "{n : ℝ}",
        ),
        (
            "G: Ellipse;H: Curve;t: Number;Expression(H) = (x^2/(7 - t) + y^2/t = 1);G = H",
            "Range(t)",
            "statement",
            "Conic (ellipse (7 - t) t)",
        ),
        (
            "G: Ellipse;l, m: Line;Expression(G) = (x^2/7 + y^2/2 = 1);Directrix(G) = {l, m}",
            "Distance(l, m)",
            "statement",
            "left_directrix",
        ),
        (touching, "m", "statement", "m ∈ answer(_)"),
        (
            "G: Parabola;Coordinate(Focus(G)) = (0, 5)",
            "Expression(G)",
            "assumed",
            "along the y axis",
        ),
    ] {
        assert!(import(facts, query)[field].to_string().contains(part), "{facts}");
    }
}

#[test]
fn a_problem_that_cannot_be_stated_keeps_its_place_and_says_why() {
    let on = "G: Ellipse;P: Point;Expression(G) = (x^2/7 + y^2/2 = 1);PointOnCurve(P, G)";
    let cases = [
        (on, "Range(XCoordinate(P));Eccentricity(G)", "a range beside something else"),
        (on, "Locus(P)", "the kind of a locus"),
        (
            "G: Parabola;l: Line;A: Point;Expression(G) = (y^2 = 10*x);Coordinate(A) = (0, 3);\
             PointOnCurve(A, l);IsTangent(l, G)",
            "Expression(l)",
            "does not exist in some figure",
        ),
        (on, "XCoordinate(P)", "do not fix"),
        ("G: Ellipse;n: Number;Expression(G) = (x^2/n + y^2 = 1)", "Eccentricity(G)", "do not fix"),
        (&format!("{on};Coordinate(P) = (9, 9)"), "XCoordinate(P)", "no figure"),
        (&format!("{on};Wobbles(P)"), "XCoordinate(P)", "`Wobbles` has no word"),
        (&format!("{on};Distance(P, Q) = 1"), "XCoordinate(P)", "`Q` is not declared"),
        (&format!("{on};Distance(P, = 1"), "XCoordinate(P)", "`=` is out of place"),
        ("l: Line;OverlappingLine(l) = l", "Slope(l)", "defined by itself"),
        ("P) (h: Point", "1", "is no name"),
        (&"(".repeat(500), "1", "levels deep"),
    ];
    let file = Value::from_iter(cases.iter().map(|(facts, query, _)| problem(facts, query)));
    for ((number, record), (.., why)) in (1..).zip(read(&file)).zip(cases) {
        let record = record.unwrap();
        assert_eq!(record["id"], format!("conic10k-part-{number}"));
        assert!(record["reason"].as_str().unwrap().contains(why), "{record:?}");
        assert!(!record.contains_key("statement") && record["answer"] == "4321");
    }
}

#[test]
fn what_is_no_problem_is_an_error_that_spares_the_others() {
    let results = read(&json!([7, { "name": "other" }, problem("a: Number;a = 2", "a")]));
    let errors =
        Vec::from_iter(results.iter().map(|result| result.as_ref().err().map(|e| e.why.as_str())));
    assert!(errors[0].unwrap().contains("problem 1") && errors[1].unwrap().contains("no `text`"));
    assert_eq!(errors[2], None);
    assert!(read(&json!({}))[0].as_ref().unwrap_err().why.contains("not a JSON list"));
}
