//! Marks and values, and which hypotheses they show.

use geoint_drawing::Options;

use crate::reader::{Drawing, distance};
use crate::{picture, stated};

/// The names of the hypotheses that the problem's diagram shows.
fn shown(statement: &str, values: bool) -> String {
    let solution = stated(statement);
    let picture = picture(&solution, &Options { values, ..Options::problem() });
    let names =
        picture.shown_hypotheses().iter().map(|&i| solution.statement.hypotheses[i].name.as_str());
    names.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_hypothesis_is_shown_only_where_a_mark_or_value_says_all_of_it() {
    let statement = "(A B C D : Point) (t : Triangle A B C) (right : ∠ A C B = 90°) (side : dist A C = 3)
        (acute : 40° = ∠ A B C) (half : Midpoint D A B) (sum : dist A B + dist C D < 9) (both : dist C D < 9 ∧ dist A C = 3) : A ≠ B";
    assert_eq!(shown(statement, true), "right side acute half");
    assert_eq!(shown(statement, false), "right half");
}

#[test]
fn ticks_that_would_mislead_are_left_out() {
    let statement = "(A B C D : Point) (t : Triangle A B C) (legs : dist A B = dist A C) (on : Between A D B) : A ≠ D";
    assert_eq!(shown(statement, true), "");
    assert!(Drawing::of(&stated(statement)).find("mark", "line").is_empty());
}

#[test]
fn a_second_value_for_one_length_is_not_shown() {
    let statement =
        "(A B : Point) (x : ℝ) (first : dist A B = 2 * x) (second : dist B A = x + 3) : x = 3";
    assert_eq!(shown(statement, true), "first");
}

#[test]
fn each_class_of_equal_parts_has_its_own_number_of_strokes() {
    let drawing = Drawing::of(&stated("(A B C D : Point) (h : Kite A B C D) : ∠ A B C = ∠ A D C"));
    let ticks = |p, q| {
        let (p, q) = (drawing.at(p), drawing.at(q));
        let middle = ((p.0 + q.0) / 2.0, (p.1 + q.1) / 2.0);
        drawing.find("mark", "line").iter().filter(|tick| distance(tick[0], middle) < 12.0).count()
    };
    assert_eq!([ticks("A", "B"), ticks("A", "D"), ticks("C", "B"), ticks("C", "D")], [1, 1, 2, 2]);
    assert!(drawing.find("mark", "path").is_empty(), "the goal is not marked");
}

#[test]
fn parallels_have_arrows_that_point_one_way() {
    let statement = "(A B C D : Point) (h : Convex A B C D) (p : line A B ∥ line C D) : A ≠ B";
    let drawing = Drawing::of(&stated(statement));
    let arrows = drawing.find("mark", "polyline");
    let rightwards: Vec<_> = arrows.iter().map(|arrow| arrow[1].0 > arrow[0].0).collect();
    assert_eq!((rightwards, shown(statement, false)), (vec![true, true], "p".to_owned()));
}

#[test]
fn values_and_names_are_typeset() {
    let solution = stated(
        "(A' B₁ C_2 : Point) (x : ℝ) (a : dist A' B₁ = 2 * √3) (b : dist B₁ C_2 = 2.50) (c : ∠ A' B₁ C_2 = (3 * x - 10)°) (d : x = 25) : 0 < x",
    );
    let picture = picture(&solution, &Options::default());
    let texts = Drawing::read(&picture).texts().join(" | ").replace("2.50", "2.5");
    assert_eq!(texts, "(3x − 10)° | 2.5 | 2√3 | A′ | B1 | C2");
    let tikz = picture.tikz();
    for node in ["{$A'$}", "{$B_{1}$}", "{$C_{2}$}", "{$2\\sqrt{3}$}", "{$(3x - 10){}^\\circ{}$}"] {
        assert!(tikz.contains(node), "{node} is not in {tikz}");
    }
}
