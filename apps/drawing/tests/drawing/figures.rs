//! What a plane figure has in it, and how it lies.

use geoint_drawing::{Bare, Options, Picture, figure};
use geoint_engine::figure::Truth;

use crate::reader::{Drawing, distance};
use crate::{example, examples, picture, solutions, stated};

#[test]
fn the_proof_adds_its_lines_one_at_a_time_in_their_own_style() {
    let solution = example("plane/doubled_median");
    let after =
        |lines| Drawing::read(&picture(&solution, &Options { lines, ..Options::default() }));
    assert_eq!([0, 1, 99].map(|lines| after(lines).lines("auxiliary")), ["", "DE", "CE DE"]);
    assert_eq!([0, 99].map(|lines| after(lines).lines("given")), ["AB AC AD BC"; 2]);
    assert_eq!([0, 1].map(|lines| after(lines).points.len()), [4, 5]);
}

#[test]
fn coordinates_and_numbers_are_lit() {
    let lit = |text: &str, place| {
        Drawing::read(&picture(&stated(text), &Options { lit: Some(place), ..Options::default() }))
            .lines("lit")
    };
    let number = "(A B C : Point) (k : ℝ) (t : Triangle A B C) (h : dist A B = 2 * k) : 0 < k";
    assert_eq!(lit(number, 0), "AB");
    let cube = "(A B C D E F G H : Point3) (c : Cube A B C D E F G H) (e : dist A B = 1) \
                : dist A B = 1 := by
  let W := frame A B D E
  have g : W.coords G = (1, 1, 1) := by geo";
    assert_eq!(lit(cube, 1), "AB BC CG");
}

#[test]
fn a_line_is_lit_and_further_segments_are_drawn() {
    let solution = stated("(A B C D : Point) (h : Parallelogram A B C D) : dist A B = dist C D");
    let segments = vec![["A".into(), "C".into()], ["A".into(), "nowhere".into()]];
    let drawing = Drawing::read(&picture(
        &solution,
        &Options { lit: Some(0), segments, ..Options::default() },
    ));
    assert_eq!(drawing.lines("lit"), "AB CD");
    assert_eq!(drawing.lines("given"), "AB AC AD BC CD");
}

#[test]
fn every_example_is_true_to_its_hypotheses_and_legible() {
    for (folder, apart) in [("plane", 20.0), ("solid", 14.0), ("exam", 14.0)] {
        for solution in examples(folder) {
            let (name, Some(figure)) = (&solution.name, figure(&solution, None)) else { continue };
            for hypothesis in &solution.statement.hypotheses {
                assert_eq!(figure.truth(&hypothesis.claim.expr), Ok(Truth::Holds), "{name}");
            }
            let drawing = Drawing::read(&Picture::of(&solution, &figure, &Options::default()));
            let lines: Vec<_> = drawing.shapes.iter().filter(|shape| shape.tag == "line").collect();
            for (i, (point, place)) in drawing.points.iter().enumerate() {
                let gaps = drawing.points[..i].iter().map(|other| distance(other.1, *place));
                assert!(gaps.filter(|&gap| gap > 0.3).all(|gap| gap > apart), "{name}: {point}");
            }
            for (i, (text, middle)) in drawing.labels.iter().enumerate() {
                assert!((8.0..drawing.size.0 - 8.0).contains(&middle.0), "{name}: {text}");
                assert!((8.0..drawing.size.1 - 8.0).contains(&middle.1), "{name}: {text}");
                assert!(
                    drawing.labels[..i].iter().all(|other| distance(other.1, *middle) > 11.0),
                    "{name}: {text}"
                );
                for (line, t) in lines
                    .iter()
                    .flat_map(|line| (0..=200).map(move |t| (line, f64::from(t) / 200.0)))
                {
                    let (a, b) = (line.points[0], line.points[1]);
                    let on_line = (a.0 + t * (b.0 - a.0), a.1 + t * (b.1 - a.1));
                    assert!(distance(on_line, *middle) > 4.0, "{name}: {text}");
                }
            }
        }
    }
}

#[test]
fn an_isosceles_triangle_stands_on_its_base() {
    let drawing = Drawing::of(&stated(
        "(A B C : Point) (t : Triangle A B C) (h : dist A B = dist A C) : ∠ A B C = ∠ A C B",
    ));
    let [a, b, c] = ["A", "B", "C"].map(|name| drawing.at(name));
    assert!(b.1 == c.1 && a.1 < b.1 && b.0 < a.0 && a.0 < c.0, "{a:?} {b:?} {c:?}");
}

#[test]
fn a_general_triangle_looks_neither_thin_nor_special() {
    let drawing = Drawing::of(&stated(
        "(A B C : Point) (t : Triangle A B C) : dist A B < dist A C + dist C B",
    ));
    let mut sides =
        [("A", "B"), ("B", "C"), ("C", "A")].map(|(p, q)| distance(drawing.at(p), drawing.at(q)));
    sides.sort_by(f64::total_cmp);
    let [a, b, c] = sides;
    assert!(b > 1.08 * a && c > 1.08 * b && c * c < 0.9 * (a * a + b * b), "{sides:?}");
}

#[test]
fn separate_triangles_stand_side_by_side() {
    let drawing = Drawing::of(&stated(
        "(A B C D E F : Point) (h : △ A B C ∼ △ D E F) (k : dist A B = 2 * dist B C) : A ≠ B",
    ));
    let mut bases = ["B", "C", "E", "F"].map(|name| drawing.at(name));
    assert!(bases.iter().all(|corner| corner.1 == bases[0].1), "{bases:?}");
    bases.sort_by(|a, b| a.0.total_cmp(&b.0));
    assert_eq!(bases, ["B", "C", "E", "F"].map(|name| drawing.at(name)));
}

#[test]
fn a_rough_figure_keeps_its_bearing() {
    let solution = stated("(A B C : Point) (h : ∠ A B C = 90°) : ∠ B A C < 90°");
    let rough = [[0.0, -30.0, 0.0], [1.0, 0.0, 0.0], [50.0, 1.0, 0.0]].map(Some);
    let figure = figure(&solution, Some(&rough)).unwrap();
    let drawing = Drawing::read(&Picture::of(&solution, &figure, &Options::default()));
    let [a, b, c] = ["A", "B", "C"].map(|name| drawing.at(name));
    assert!(b.1 == c.1 && a.1 > b.1 && c.0 > b.0, "{a:?} {b:?} {c:?}");
}

#[test]
fn an_arc_is_never_mirrored() {
    let drawing = Drawing::of(&example("plane/major_sector"));
    let [o, a, b] = ["O", "A", "B"].map(|name| drawing.at(name));
    // On the page `y` goes down.
    let bearing = |p: (f64, f64)| (o.1 - p.1).atan2(p.0 - o.0).to_degrees();
    assert!(((bearing(b) - bearing(a)).rem_euclid(360.0) - 240.0).abs() < 0.2);
    assert_eq!(drawing.find("shade", "polygon").len(), 1);
}

#[test]
fn a_sector_is_shaded_to_its_centre_and_a_segment_to_its_chord() {
    for (name, has_centre) in [("plane/major_sector", true), ("syllabus/major_segment", false)] {
        let drawing = Drawing::of(&example(name));
        let (x, y) = drawing.at("O");
        let mut corners = drawing.find("shade", "polygon")[0].iter();
        assert_eq!(corners.any(|p| (p.0 - x).hypot(p.1 - y) < 1.0), has_centre, "{name}");
    }
}

#[test]
fn derived_words_are_drawn_as_they_are_written() {
    for (statement, lines, circles) in [
        ("(O P : Point) (h : P ∈ circle O 3) : O ≠ P", "", 1),
        ("(O Q : Point) (h : ExternallyTangent (circle O 2) (circle Q 3)) : O ≠ Q", "", 2),
        ("(O Q : Point) (h : InternallyTangent (circle O 2) (circle Q 3)) : O ≠ Q", "", 2),
        ("(O A : Point) (h : O ≠ A) : 0 < area (circle O A)", "", 1),
        ("(A B C D E : Point) (h : Convex A B C D E) : 0 < area A B C D E", "AB AE BC CD DE", 0),
        ("(A B C D E F : Point) (h : Regular A B C D E F) : A ≠ B", "AB AF BC CD DE EF", 0),
        (
            "(A B P X : Point) (t : Triangle A B P) (h : X ∈ parallel P (line A B)) : A ≠ B",
            "AB AP BP PX",
            0,
        ),
        (
            "(A B C X : Point) (t : Triangle A B C) (h : X = inter (bisector A B C) (line A C)) : A ≠ B",
            "AB AC BC BX",
            0,
        ),
    ] {
        let drawing = Drawing::of(&stated(statement));
        assert_eq!(
            (drawing.lines("given").as_str(), drawing.find("given", "circle").len()),
            (lines, circles),
            "{statement}"
        );
    }
}

#[test]
fn an_equation_is_drawn_as_its_curve() {
    type Gap = fn(f64, f64) -> f64;
    let curves: [(&str, &str, usize, Gap); 5] = [
        ("P.y = P.x ^ 2 - 2", "y = x2 − 2", 1, |x, y| y - x * x + 2.0),
        ("P.y = 4 / P.x", "y = 4/x", 2, |x, y| x * y - 4.0),
        ("P.y ^ 2 = 2 * P.x", "y2 = 2x", 1, |x, y| y * y - 2.0 * x),
        ("P.x ^ 2 / 8 + P.y ^ 2 / 8 = 1", "x2/8 + y2/8 = 1", 1, |x, y| x * x + y * y - 8.0),
        ("P.x ^ 2 - 3 * P.y ^ 2 / 4 = 1", "x2 − 3y2/4 = 1", 2, |x, y| x * x - 0.75 * y * y - 1.0),
    ];
    for (equation, caption, branches, gap) in curves {
        let drawing = Drawing::of(&stated(&format!(
            "(O P : Point) (o : O.x = 0 ∧ O.y = 0) (h : {equation}) (p : P.x = 2 ∧ P.y = 2) : O ≠ P"
        )));
        let mut texts = vec!["O", "P(2, 2)", "x", "y", caption];
        texts.sort_unstable();
        assert_eq!(drawing.texts(), texts);
        let (origin, unit) = (drawing.at("O"), (drawing.at("P").0 - drawing.at("O").0) / 2.0);
        let paths = drawing.find("given", "polyline");
        assert_eq!((paths.len(), drawing.find("axis", "line").len()), (branches, 2), "{equation}");
        let worst = paths
            .concat()
            .into_iter()
            .map(|p| gap((p.0 - origin.0) / unit, (origin.1 - p.1) / unit).abs());
        assert!(worst.fold(0.0, f64::max) < 0.05, "{equation}");
    }
}

#[test]
fn a_conic_is_drawn_without_what_the_solution_must_find() {
    for (statement, texts, branches) in [
        ("(m : ℝ) (h : Conic (hyperbola 1 m)) : 0 < m", &["O", "x", "x2 − y2/m = 1", "y"][..], 2),
        (
            "(F : Point) (h : RightFocus F (ellipse 9 5)) : F.x = 2",
            &["F", "O", "x", "x2/9 + y2/5 = 1", "y"],
            1,
        ),
        (
            "(P : Point) (h : P ∈ parabola 8) : 2 ≤ dist P (directrix (parabola 8))",
            &["O", "P", "x", "y", "y2 = 8x"],
            1,
        ),
    ] {
        let drawing = Drawing::of(&stated(statement));
        assert_eq!(drawing.texts(), texts);
        assert_eq!(drawing.find("given", "polyline").len(), branches, "{statement}");
    }
}

#[test]
fn a_bare_drawing_lies_as_it_is_given() {
    let drawing = Drawing::read(&Picture::bare(&Bare {
        points: vec![
            ("A".into(), [0.0, 0.0]),
            ("B".into(), [1.0, 2.0]),
            ("C".into(), [f64::NAN, 0.0]),
        ],
        segments: vec![[[0.0, 0.0], [1.0, 2.0]], [[0.0, 0.0], [f64::INFINITY, 0.0]]],
        circles: vec![([0.0, 0.0], 0.5), ([0.0, 0.0], 0.0)],
        ..Bare::default()
    }));
    let (a, b) = (drawing.at("A"), drawing.at("B"));
    assert_eq!(((b.0 - a.0).round(), (a.1 - b.1).round()), (160.0, 320.0));
    assert_eq!((drawing.lines("given").as_str(), drawing.find("given", "circle").len()), ("AB", 1));
}

#[test]
fn odd_figures_are_drawn_with_what_exists() {
    let text = "theorem none (x : ℝ) : x = x := by geo
theorem one (A : Point3) : dist A A = 0 := by geo
theorem collinear (A B C : Point3) (h : Between A B C) : A ∈ plane A B C := by geo
theorem missing (A B C D : Point) (h : Parallelogram A B C D) : Concyclic A B (midpoint A B) C := by
  construct X := inter (line A B) (line C D)
  connect X A
  geo
theorem same (A B : Point) (h : A = B) (k : dist A B = 0) (l : ∠ A B A = 0) (m : A.y = A.x ^ 2) : dist A B = 0 := by geo
theorem flat (P O : Point3) (h : P = O) : volume (cone P O 2) = 0 := by geo";
    let count = |solution| {
        let picture = picture(solution, &Options { lit: Some(0), ..Options::default() });
        assert!(picture.png(64).is_ok() && !picture.tikz().contains("NaN"));
        Drawing::read(&picture).points.len()
    };
    assert_eq!(Vec::from_iter(solutions(text).iter().map(count)), [0, 1, 3, 4, 2, 2]);
}
