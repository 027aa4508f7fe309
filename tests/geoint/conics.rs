//! The words of analytic geometry mean what the docs say, and problems in them are solved.

use std::time::Duration;

use geoint_engine::check::{Options, Verdict};
use geoint_engine::language::Section;
use geoint_engine::syntax::derived::definitions;
use geoint_verifier::answer::same;
use geoint_verifier::record::Record;
use geoint_verifier::solve::{Config, solve};
use serde_json::json;

use crate::common::{CHECKER, solution};

/// Each line is a true claim about a word, a bar, and a false one.
const INSTANCES: &str = "
origin = (0, 0) | origin = (0, 1)
(3, 0) ∈ x_axis | (0, 3) ∈ x_axis
(0, 3) ∈ y_axis | (3, 0) ∈ y_axis
(2, 7) ∈ slope_line 3 1 | (7, 2) ∈ slope_line 3 1
(5, 2) ∈ horizontal 2 | (2, 5) ∈ horizontal 2
(2, 5) ∈ vertical 2 | (5, 2) ∈ vertical 2
(1, 2) ∈ general_line 3 4 (-11) | (2, 1) ∈ general_line 3 4 (-11)
(4, 2) ∈ general_circle (-2) 4 (-20) | (2, 4) ∈ general_circle (-2) 4 (-20)
slope (line (1, 1) (3, 7)) = 3 | slope (line (1, 1) (3, 7)) = 1 / 3
FirstQuadrant (1, 2) | FirstQuadrant (0, 2)
SecondQuadrant (-1, 2) | SecondQuadrant (1, -2)
ThirdQuadrant (-1, -2) | ThirdQuadrant (-1, 2)
FourthQuadrant (1, -2) | FourthQuadrant (-1, 2)
Conic (ellipse 4 3) | Conic (ellipse 4 4)
Conic (conic (-4) 3) | Conic (conic (-4) (-3))
Conic (parabola (-2)) | Conic (upright_parabola 0)
Elliptic (conic 4 3) | Elliptic (conic 4 (-3))
Hyperbolic (conic 4 (-3)) | Hyperbolic (conic 4 3)
(1, 3 / 2) ∈ ellipse 4 3 | (3 / 2, 1) ∈ ellipse 4 3
(2, 3) ∈ hyperbola 1 3 | (3, 2) ∈ hyperbola 1 3
(3, 2) ∈ upright_hyperbola 1 3 | (2, 3) ∈ upright_hyperbola 1 3
(1, 2) ∈ parabola 4 | (2, 1) ∈ parabola 4
(2, 1) ∈ upright_parabola 4 | (1, 2) ∈ upright_parabola 4
Chord (1, 2) (4, -4) (parabola 4) | Chord (1, 2) (2, 1) (parabola 4)
OnLeftBranch (-2, 3) (hyperbola 1 3) | OnLeftBranch (2, 3) (hyperbola 1 3)
OnRightBranch (2, 3) (hyperbola 1 3) | OnRightBranch (-2, 3) (hyperbola 1 3)
x_square (upright_hyperbola 1 3) = -3 | x_square (upright_hyperbola 1 3) = 1
y_square (hyperbola 1 3) = -3 | y_square (hyperbola 1 3) = 3
major_axis (ellipse 9 25) = 10 | major_axis (hyperbola 9 16) = 8
minor_axis (conic (-9) 16) = 6 | minor_axis (ellipse 9 25) = 10
focal_length (hyperbola 9 16) = 10 | focal_length (ellipse 9 16) = 10
eccentricity (upright_hyperbola 16 9) = 5 / 4 | eccentricity (ellipse 9 25) = 4 / 3
Wide (hyperbola 1 3) | Wide (ellipse 1 3)
Tall (ellipse 1 3) | Tall (hyperbola 1 3)
OnMajorAxis (0, 7) (ellipse 1 3) | OnMajorAxis (7, 0) (ellipse 1 3)
OnMinorAxis (7, 0) (ellipse 1 3) | OnMinorAxis (7, 0) (hyperbola 1 3)
Focus (0, -4) (ellipse 9 25) | Focus (4, 0) (ellipse 9 25)
Foci (2, 0) (-2, 0) (hyperbola 1 3) | Foci (2, 0) (2, 0) (hyperbola 1 3)
LeftFocus (-4, 0) (ellipse 25 9) | LeftFocus (-4, 0) (ellipse 9 25)
RightFocus (4, 0) (ellipse 25 9) | RightFocus (-4, 0) (ellipse 25 9)
UpperFocus (0, 2) (upright_hyperbola 1 3) | UpperFocus (0, 2) (hyperbola 1 3)
LowerFocus (0, -4) (ellipse 9 25) | LowerFocus (0, 4) (ellipse 9 25)
Vertex (0, -3) (ellipse 25 9) | Vertex (0, 3) (hyperbola 25 9)
LeftVertex (-5, 0) (hyperbola 25 9) | LeftVertex (5, 0) (hyperbola 25 9)
RightVertex (3, 0) (ellipse 9 25) | RightVertex (5, 0) (ellipse 9 25)
UpperVertex (0, 3) (ellipse 25 9) | UpperVertex (0, 5) (ellipse 25 9)
LowerVertex (0, -5) (upright_hyperbola 25 9) | LowerVertex (0, -3) (upright_hyperbola 25 9)
MajorEnd (0, 5) (ellipse 9 25) | MajorEnd (3, 0) (ellipse 9 25)
MinorEnd (0, 3) (hyperbola 25 9) | MinorEnd (3, 0) (hyperbola 25 9)
Asymptote (slope_line (-2) 0) (hyperbola 1 4) | Asymptote (slope_line 2 1) (hyperbola 1 4)
OnAsymptote (2, 1) (upright_hyperbola 1 4) | OnAsymptote (1, 2) (upright_hyperbola 1 4)
(-4, 1) ∈ left_directrix (ellipse 4 3) | (4, 1) ∈ left_directrix (ellipse 4 3)
(1 / 2, 1) ∈ right_directrix (hyperbola 1 3) | (2, 1) ∈ right_directrix (hyperbola 1 3)
focus (upright_parabola (-8)) = (0, -2) | focus (parabola 8) = (4, 0)
(-2, 5) ∈ directrix (parabola 8) | (-2, 5) ∈ directrix (upright_parabola 8)
Tangent (slope_line 1 3) (ellipse 6 3) | Tangent (slope_line 2 0) (hyperbola 1 4)
Tangent (slope_line 1 1) (parabola 4) | Tangent (horizontal 1) (parabola 4)
Tangent (slope_line 1 (-1)) (upright_parabola 4) | Tangent (slope_line 1 1) (upright_parabola 4)
MeetsOnce (slope_line 2 1) (hyperbola 1 4) | MeetsOnce (slope_line 2 0) (hyperbola 1 4)
MeetsOnce (horizontal 1) (parabola 4) | MeetsOnce (vertical 1) (parabola 4)
MeetsOnce (x_axis) (upright_parabola 4) | MeetsOnce (horizontal 1) (upright_parabola 4)
Misses (slope_line 2 0) (hyperbola 1 4) | Misses (slope_line 1 3) (ellipse 6 3)
Misses (slope_line 1 4) (ellipse 6 3) | Misses (slope_line 1 1) (hyperbola 1 4)
Misses (slope_line 1 2) (parabola 4) | Misses (horizontal 9) (parabola 4)
Misses (horizontal 1) (upright_parabola (-4)) | Misses (horizontal 1) (upright_parabola 4)
TangentAt (slope_line 1 3) (-2, 1) (ellipse 6 3) | TangentAt (horizontal 1) (-2, 1) (ellipse 6 3)
TangentAt (slope_line 1 1) (1, 2) (parabola 4) | TangentAt (vertical 1) (1, 2) (parabola 4)
TangentAt (x_axis) (0, 0) (upright_parabola 4) | TangentAt (y_axis) (0, 0) (upright_parabola 4)
";

#[test]
fn each_word_has_an_instance_that_the_kernel_proves_and_one_that_it_disproves() {
    let lines = [Section::Graphs, Section::Conics].map(Section::list).concat();
    for word in definitions().iter().map(|definition| definition.word.name) {
        assert!(!lines.contains(&format!("`{word}")) || INSTANCES.contains(word), "{word}");
    }
    let pairs = INSTANCES.lines().filter_map(|line| line.split_once(" | "));
    let claims = pairs.flat_map(|(holds, fails)| [holds.to_owned(), format!("¬ ({fails})")]);
    let is_proved = |claim: &String| {
        let solution = solution(&format!("theorem claim : {claim} := by geo"));
        CHECKER.check(&solution, None, Options::default()).unwrap().verdict == Verdict::Proved
    };
    assert_eq!(Vec::from_iter(claims.filter(|claim| !is_proved(claim))), [""; 0]);
}

#[test]
fn solve_gives_numbers_extremes_sets_and_equations() {
    let chord =
        "(A B : Point) (h : Chord A B (parabola 6)) (a : A.y = A.x - 2) (b : B.y = B.x - 2)";
    let wide =
        "(P : Point) (p q : ℝ) (h : Wide (ellipse p q)) (e : eccentricity (ellipse p q) = 3 / 5)";
    for (statement, form, answer) in [
        (format!("{chord} : dist A B = answer(_)"), None, "2*sqrt(42)"),
        (
            "(A : Point) (h : A.x = 5 ∧ A.y = 0) : least P ∈ parabola 4, dist P A = answer(_)"
                .to_owned(),
            None,
            "4",
        ),
        (format!("{chord} : A.x ∈ answer(_)"), None, "{5 - sqrt(21), 5 + sqrt(21)}"),
        (
            format!("{wide} (m : minor_axis (ellipse p q) = 16) : p = answer(_) ∧ q = answer(_)"),
            Some("x^2/_ + y^2/_ = 1"),
            "16*x^2 + 25*y^2 = 1600",
        ),
        (
            "(F : Point) (h : Focus F (ellipse 2 7)) : |F.x| = answer(_) ∧ |F.y| = answer(_)"
                .to_owned(),
            Some("(±_, ±_)"),
            "(0, pm*sqrt(5))",
        ),
    ] {
        let record =
            json!({ "id": 1, "kind": "answer", "statement": statement, "answer_form": form });
        let config = Config { constructions: false, timeout: Duration::MAX, all: false };
        let found = solve(&CHECKER, &Record::from_value(record).unwrap(), config).unwrap();
        assert_eq!(found.verdict, Verdict::Proved, "{statement}");
        assert!(
            same(answer, found.answer.as_ref().unwrap(), &[]),
            "{statement}: {:?}",
            found.answer
        );
    }
}
