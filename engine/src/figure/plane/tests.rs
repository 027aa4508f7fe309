use std::f64::consts::FRAC_PI_2;

use super::*;

fn at(x: f64, y: f64) -> Vector {
    Vector::new(x, y, 0.0)
}

#[track_caller]
fn assert_at(found: &[Vector], expected: &[Vector]) {
    let agree = found.iter().zip(expected).all(|(&a, &b)| distance(a, b) < 1e-12);
    assert!(agree && found.len() == expected.len(), "{found:?} is not {expected:?}");
}

#[test]
fn the_centres_of_a_right_triangle_are_where_they_belong() {
    let triangle = [at(0.0, 0.0), at(4.0, 0.0), at(0.0, 3.0)];
    let centres = [centroid, incentre, circumcentre, orthocentre].map(|centre| centre(triangle));
    assert_at(&centres, &[at(4.0 / 3.0, 1.0), at(1.0, 1.0), at(2.0, 1.5), at(0.0, 0.0)]);
    assert_at(&[circumcentre(Vector::AXES)], &[centroid(Vector::AXES)]);
}

#[test]
fn what_does_not_exist_is_not_finite() {
    let [a, b, c] = [at(0.1, 0.3), at(0.2, 0.6), at(0.7, 2.1)];
    assert!(!circumcentre([a, b, c]).is_finite());
    assert!(!intersection([a, b], [at(1.0, 0.0), at(1.0, 0.0) + c]).is_finite());
}

#[test]
fn counterclockwise_is_positive() {
    let [x, y, _] = Vector::AXES;
    assert_at(&[left(x), turned(x, FRAC_PI_2), heading(FRAC_PI_2)], &[y; 3]);
    assert_eq!([turn(x, at(0.0, 0.0), y), turn(y, at(0.0, 0.0), x)], [FRAC_PI_2, -FRAC_PI_2]);
    assert_eq!([sweep(y, x), angle(y, x)], [3.0 * FRAC_PI_2, FRAC_PI_2]);
}

#[test]
fn a_segment_ends_where_its_line_goes_on() {
    let (ends, p) = ([at(0.0, 0.0), at(2.0, 0.0)], at(5.0, 4.0));
    assert_at(&[foot(p, ends), reflection(p, ends)], &[at(5.0, 0.0), at(5.0, -4.0)]);
    assert_eq!([distance_to_line(p, ends), distance_to_segment(p, ends)], [4.0, 5.0]);
    assert_eq!(crossing(ends, [p, at(5.0, 3.0)]), Some([2.5, 4.0]));
}

#[test]
fn a_circle_is_cut_twice_once_or_never() {
    let circle = Circle { centre: at(0.0, 0.0), radius: 5.0 };
    let level = |y| Line::along(at(0.0, y), Vector::AXES[0]);
    assert_at(&circle.cut(level(3.0)), &[at(4.0, 3.0), at(-4.0, 3.0)]);
    assert_at(&circle.cut(level(5.0 - 1e-13)), &[at(0.0, 5.0)]);
    assert_at(&circle.cut(level(5.001)), &[]);
    assert_at(&circle.chord(level(5.001), 0.1).unwrap(), &[at(0.0, 5.001); 2]);
    let other = Circle { centre: at(8.0, 0.0), radius: 5.0 };
    assert_at(&circle.cut(circle.radical_axis(other)), &[at(4.0, 3.0), at(4.0, -3.0)]);
}
