//! The meaning of each word, in figures given by their coordinates.

use geoint_engine::figure::{Figure, Truth, Value};
use geoint_engine::language::{Expr, Space, Var, Word};

use crate::corpus::statement;

const PLANE: &str = "(A B C D O M X : Point)";
const SOLID: &str = "(A B C D E F G H : Point3)";

fn rectangle(scale: f64) -> Figure {
    let points = [(0., 0.), (4., 0.), (4., 3.), (0., 3.), (2., 1.5), (2., 0.), (8., 0.)];
    // It is turned, so that its coordinates are rounded.
    let (sin, cos) = 0.7f64.sin_cos();
    let turned =
        |(x, y)| Value::Point([x * cos - y * sin, x * sin + y * cos, 0.0].map(|c| c * scale));
    Figure::new(points.map(turned).to_vec())
}

fn cube() -> Figure {
    let base = [(0., 0.), (2., 0.), (2., 2.), (0., 2.)];
    Figure::new([0., 2.].iter().flat_map(|&z| base.map(|(x, y)| Value::Point([x, y, z]))).collect())
}

/// The point that `A` is said to equal.
fn point(text: &str) -> Expr {
    statement(PLANE, &format!("A = {text}")).goal.expr.arguments()[1].clone()
}

#[test]
fn claims_have_the_listed_truths_and_explanations() {
    let (plane, solid) = include_str!("claims.txt").split_once("-- In space").unwrap();
    let mut faults = Vec::new();
    for (text, binders, figure) in [(plane, PLANE, rectangle(1.0)), (solid, SOLID, cube())] {
        for line in text.lines().filter(|line| line.starts_with(char::is_alphabetic)) {
            let (claim, note) = line.split_once(" -- ").map_or((line, None), |(c, n)| (c, Some(n)));
            let (expected, claim) = claim.split_once(' ').unwrap();
            let statement = statement(binders, claim);
            let (found, why) = match figure.truth(&statement.goal.expr) {
                Ok(truth) => (
                    format!("{truth:?}").to_lowercase(),
                    figure.explain(&statement.goal.expr, &statement.variables).join("; "),
                ),
                Err(undefined) => ("undefined".into(), undefined.why.into()),
            };
            let explained = why.is_empty() == (found == "holds");
            if found != expected || !explained || note.is_some_and(|note| note != why) {
                faults.push(format!("{line}\n  but {found} -- {why}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn tolerances_follow_the_scale() {
    for scale in [1e-9, 1e-3, 1e5, 1e12] {
        let truth = |claim| rectangle(scale).truth(&statement(PLANE, claim).goal.expr).unwrap();
        assert_eq!(truth("2 * area A B C = dist A B * dist B C"), Truth::Holds);
        assert_eq!(truth("2.000001 * area A B C = dist A B * dist B C"), Truth::Fails);
        assert_eq!(truth("Rectangle A B C D ∧ Concyclic A B C D ∧ Between A O C"), Truth::Holds);
        assert_eq!(truth("Collinear A B (along B C (dist B C / 100000))"), Truth::Fails);
    }
}

#[test]
fn overflow_and_underflow_are_undefined() {
    for (base, why) in [("10", "it is too large to compute"), ("0.1", "it is too small to compute")]
    {
        let claim = statement(PLANE, &format!("{base} > 0")).goal.expr;
        let power = Expr::apply(Word::Pow, [claim.arguments()[1].clone(), Expr::numeral(400u32)]);
        assert_eq!(rectangle(1.0).value(&power).unwrap_err().why, why);
    }
}

#[test]
fn a_failed_construction_spoils_only_its_uses() {
    let mut figure = rectangle(1.0);
    let meeting = point("inter (line A B) (line C D)");
    let inner = figure.construct(&point("midpoint A (inter (line A B) (line C D))")).unwrap_err();
    assert_eq!(inner.expr, meeting);
    figure.construct(&point("midpoint A B")).unwrap();
    let [missing, made, m] = [7, 8, 5].map(|index| Expr::var(Var(index)));
    assert_eq!(figure.truth(&Expr::apply(Word::SamePoint, [made, m.clone()])), Ok(Truth::Holds));
    let claim = Expr::apply(Word::SamePoint, [missing.clone(), m]);
    assert_eq!(figure.truth(&claim).unwrap_err().expr, missing);
    assert!(figure.value(&Expr::var(Var(9))).is_err());
}

#[test]
fn a_long_chain_of_constructions_stays_sharp() {
    let mut figure = rectangle(1.0);
    let var = |index: usize| Expr::var(Var(index as u16));
    let line = |a, b| Expr::apply(Word::Line, [var(a), var(b)]);
    figure.construct(&point("midpoint A M")).unwrap();
    // Each pair of steps projects the last point from `C` onto `BD`, and back onto `AB`.
    for _ in 0..20 {
        for target in [line(1, 3), line(0, 1)] {
            let ray = line(2, figure.values.len() - 1);
            figure.construct(&Expr::apply(Word::InterLines, [ray, target])).unwrap();
        }
    }
    let truth = |other| figure.truth(&Expr::apply(Word::SamePoint, [var(47), other]));
    assert_eq!(truth(point("along A B 1")), Ok(Truth::Holds));
    assert_eq!(truth(point("along A B 1.00001")), Ok(Truth::Fails));
}

#[test]
fn variables_can_be_looked_up_elsewhere() {
    let figure = rectangle(1.0);
    let through = |places: [usize; 3]| {
        let values = figure.values.clone();
        move |var: Var| values[places[var.index()]]
    };
    let claim = statement(PLANE, "Between A B C").goal.expr;
    assert_eq!(figure.truth_with(&claim, &through([0, 4, 2])), Ok(Truth::Holds));
    assert_eq!(figure.truth_with(&claim, &through([4, 0, 2])), Ok(Truth::Fails));
    assert_eq!(figure.value_with(&point("C"), &through([0, 1, 6])), Ok(figure.values[6]));
}

#[test]
fn coordinates_are_listed_by_name() {
    let variables = statement("(A B : Point) (x : ℝ)", "0 = 0").variables;
    let values = [Value::Point([1e-17, -2.5, 0.0]), Value::Point([2f64.sqrt(), 1e3, 0.0])];
    let figure = Figure::new([values[0], values[1], Value::Real(0.125)].to_vec());
    let plane = "A = (0, -2.5), B = (1.41421, 1000), x = 0.125";
    assert_eq!(figure.coordinates(&variables, Space::Plane), plane);
    assert!(figure.coordinates(&variables, Space::Solid).starts_with("A = (0, -2.5, 0), "));
}
