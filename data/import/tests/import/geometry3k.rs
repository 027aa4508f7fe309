use std::path::Path;

use geoint_datasets::{Record, Set};
use serde_json::{Map, Value, json};

use crate::check_table;

/// Writes a problem. Its points are like `A0,40`, in pixels, and its lists are separated by spaces.
pub(crate) fn write(folder: &Path, points: &str, segments: &str, forms: &str) {
    let position = |point: &str| {
        let at: Vec<f64> = point[1..].split(',').map(|pixels| pixels.parse().unwrap()).collect();
        (point[..1].to_owned(), json!(at))
    };
    let forms = forms.replace("L(", "LengthOf(").replace("M(", "MeasureOf(");
    let data = json!({
        "id": 9.0,
        "annotat_text": "Find $x$.",
        "problem_text": "Find x.",
        "choices": ["985", "986", "\\frac { 987 } { 2 }"],
        "answer": "C",
    });
    let forms = json!({
        "dissolved_text_logic_form": forms.split_whitespace().collect::<Vec<_>>(),
        "diagram_logic_form": [""],
        "line_instances": segments.split_whitespace().collect::<Vec<_>>(),
        "circle_instances": [""],
        "point_positions": points.split_whitespace().map(position).collect::<Map<_, _>>(),
    });
    std::fs::create_dir_all(folder).unwrap();
    std::fs::write(folder.join("data.json"), data.to_string()).unwrap();
    std::fs::write(folder.join("logic_form.json"), forms.to_string()).unwrap();
}

fn import(points: &str, segments: &str, forms: &str) -> Record {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), points, segments, forms);
    Set::Geometry3k.import(folder.path()).unwrap()
}

#[test]
fn every_predicate_means_what_it_says() {
    check_table(include_str!("geometry3k.txt"), |columns| {
        import(columns[0], columns[1], &format!("{} Find({})", columns[2], columns[3]))
    });
}

#[test]
fn a_record_has_the_figure_the_orders_and_the_choices() {
    let forms = "PointLiesOnLine(C,Line(B,D)) Equals(M(Angle(A,C,B)),50) Find(M(Angle(A,C,D)))";
    let record = Value::from(import("A0,0 B0,90 C80,90 D150,90", "AB AC", forms));
    let statement = "(A B C D : Point) (h1 : Between B C D) (h2 : Triangle A B C) \
        (h3 : ∠ A C B = 50°) : ∠ A C D = answer(_)";
    assert_eq!(record["statement"], statement);
    assert_eq!(record["id"], "geometry3k-9");
    assert_eq!(record["figure"]["D"], json!([150.0, -90.0]));
    assert_eq!(record["answer"], "(\\frac { 987 } { 2 })°");
    assert_eq!(record["choices"], json!(["985°", "986°", record["answer"]]));
}

#[test]
fn a_tangent_that_only_the_picture_shows_is_listed() {
    let forms = "PointLiesOnCircle(T,Circle(O,radius_0_0)) Equals(L(Line(P,T)),x)";
    let record = import("O0,0 T0,30 P40,30", "PT", forms);
    assert_eq!(record["assumed"], json!(["Tangent (line P T) (circle O T)"]));
}

#[test]
fn a_shaded_region_keeps_its_record() {
    let record = import("A0,0 B0,90 C80,90", "AB AC BC", "Find(AreaOf(Shaded(Shape($))))");
    assert!(!record.contains_key("statement"));
    assert!(record["reason"].as_str().unwrap().contains("colours"));
    assert_eq!(record["answer"], "\\frac { 987 } { 2 }");
}

#[test]
fn a_record_has_a_whole_number_and_the_typeset_text() {
    let record = import("", "", "Equals(x,1)");
    assert_eq!([&record["id"], &record["latex_text"]], ["geometry3k-9", "Find $x$."]);
}
