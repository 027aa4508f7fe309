//! The figures found for statements that have a rough picture.

use geoint_engine::figure::{Figure, Value, sample};

use crate::corpus::{entries, statement};
use crate::count;

fn figures(binders: &str, picture: &[[f64; 2]]) -> Vec<Figure> {
    let rough: Vec<_> = picture.iter().map(|&[x, y]| Some([x, y, 0.0])).collect();
    sample(&statement(binders, "0 = 0"), Some(&rough))
}

#[track_caller]
fn assert_shows(binders: &str, picture: &[[f64; 2]], claim: &str) {
    let figures = figures(binders, picture);
    assert!(figures.len() >= 3, "{} figures", figures.len());
    assert_eq!(count(&figures, binders, claim), figures.len(), "{claim}");
}

const ANGLES: &str = "(O A B C : Point) (a : ∠ A O B = 50°) (b : ∠ B O C = 30°)";

#[test]
fn the_picture_chooses_a_side() {
    assert_shows(ANGLES, &[[0., 0.], [100., 0.], [66., 75.], [15., 99.]], "∠ A O C = 80°");
    assert_shows(ANGLES, &[[0., 0.], [100., 0.], [66., 75.], [90., 40.]], "∠ A O C = 20°");
}

#[test]
fn the_picture_chooses_a_root_at_any_scale() {
    let ssa = "(A B C : Point) (a : ∠ B A C = 30°) (b : dist A B = 8) (c : dist B C = 5)";
    for scale in [1e-4, 1.0, 1e5] {
        let picture = |x: f64| [[0., 0.], [7., 4.3], [x, 0.]].map(|p| p.map(|c| 3.0 + c * scale));
        assert_shows(ssa, &picture(10.5), "dist A C = 4 * √3 + 3");
        assert_shows(ssa, &picture(3.5), "dist A C = 4 * √3 - 3");
    }
}

#[test]
fn a_picture_need_not_be_to_scale() {
    let line = "(A B C : Point) (c : Collinear A B C) (a : dist A B = 20) (b : dist B C = 1)";
    assert_shows(line, &[[0., 0.], [10., 0.], [20., 0.]], "dist A C = 21");
    assert_shows(line, &[[0., 0.], [20., 0.], [5., 0.]], "dist A C = 19");
    let arc = "(O A B C : Point) (b : B ∈ circle O A) (c : C ∈ circle O A) (a : ∠ A O B = 20°)";
    assert_shows(arc, &[[0., 0.], [10., 0.], [-3., 9.], [9., 4.]], "∠ A C B = 170°");
    assert_shows(arc, &[[0., 0.], [10., 0.], [-3., 9.], [-3., -9.]], "∠ A C B = 10°");
}

#[test]
fn the_hypotheses_overrule_the_picture() {
    let binders = format!("{ANGLES} (s : SameSide A C (line O B))");
    assert_shows(&binders, &[[0., 0.], [100., 0.], [66., 75.], [15., 99.]], "∠ A O C = 20°");
    let impossible = "(A B C : Point) (a : dist A B = 1) (b : dist B C = 2) (c : dist A C = 4)";
    assert!(figures(impossible, &[[0., 0.], [1., 0.], [2., 1.]]).is_empty());
}

#[test]
fn a_coincidence_of_the_picture_is_not_kept() {
    let picture = [[0., 0.], [1., 0.], [1., 1.], [0., 1.]];
    let generic = "Convex A B C D ∧ dist A B ≠ dist B C ∧ ∠ A B C ≠ 90°";
    assert_shows("(A B C D : Point) (t : Triangle A B C)", &picture, generic);
}

#[test]
fn roots_that_the_picture_cannot_tell_apart_are_both_kept() {
    let binders = "(A B C : Point) (x : ℝ) (h : x ^ 2 - 5 * x + 6 = 0) (d : dist A B = x)";
    let figures = figures(binders, &[[0., 0.], [10., 0.], [4., 6.]]);
    assert!(count(&figures, binders, "x = 2") > 0 && count(&figures, binders, "x = 3") > 0);
}

#[test]
fn points_may_be_missing_and_a_useless_picture_is_ignored() {
    let binders = format!("{ANGLES} (M : Point) (m : Midpoint M A C)");
    assert_shows(&binders, &[[0., 0.], [100., 0.], [66., 75.], [15., 99.]], "∠ A O C = 80°");
    for picture in [&[][..], &[[1., 1.]; 9], &[[f64::NAN, 0.]; 4], &[[f64::INFINITY, 1e300]; 4]] {
        let figures = figures(ANGLES, picture);
        assert!(count(&figures, ANGLES, "∠ A O C = 80°") > 0);
        assert!(count(&figures, ANGLES, "∠ A O C = 20°") > 0);
    }
}

#[test]
fn a_sketch_of_a_figure_leads_back_to_its_configuration() {
    let names = ["parallel_chords", "square_and_equilateral", "height_inside_or_out", "skew_lines"];
    let mut random = fastrand::Rng::with_seed(3);
    for entry in entries().into_iter().filter(|entry| names.contains(&entry.name)) {
        for original in sample(&entry.statement, None) {
            let mut sketch = |c: f64| 300.0 * (c / original.size() + 0.02 * (random.f64() - 0.5));
            let rough: Vec<_> = (original.values.iter())
                .map(|value| match value {
                    Value::Point(point) => Some(point.map(&mut sketch)),
                    Value::Real(_) => None,
                })
                .collect();
            let figures = sample(&entry.statement, Some(&rough));
            assert!(!figures.is_empty(), "{}", entry.name);
            for (line, claim) in &entry.expectations {
                let agrees = |figure: &Figure| figure.truth(claim) == original.truth(claim);
                assert!(figures.iter().all(agrees), "{}: {line}", entry.name);
            }
        }
    }
}
