//! The geometry that only a drawing needs: boxes, clipping, and segments that visibly cross.

use geoint_engine::figure::plane::{self, wedge};
use geoint_engine::figure::vector::Vector;

/// The lowest and highest corners of a box around points.
pub(crate) fn bounds(points: impl IntoIterator<Item = Vector>) -> (Vector, Vector) {
    let each = |a: Vector, b: Vector, pick: fn(f64, f64) -> f64| {
        Vector::new(pick(a.x, b.x), pick(a.y, b.y), pick(a.z, b.z))
    };
    let boxes = points.into_iter().map(|point| (point, point));
    boxes.reduce(|a, b| (each(a.0, b.0, f64::min), each(a.1, b.1, f64::max))).unwrap_or_default()
}

/// Two unit vectors at right angles to each other and to a direction, counterclockwise about it.
pub(crate) fn around(direction: Vector) -> [Vector; 2] {
    let direction = direction.unit();
    let second = direction.cross(Vector::AXES[usize::from(direction.x.abs() > 0.8)]).unit();
    [second.cross(direction), second]
}

/// Where along the first of two segments the second crosses it, away from the ends of both.
pub(crate) fn crossing([a, b]: [Vector; 2], [c, d]: [Vector; 2]) -> Option<f64> {
    let [first, second] = plane::crossing([a, b], [c, d])?;
    let is_clear = wedge(b - a, d - c).abs() > 1e-6 * (b - a).norm() * (d - c).norm();
    (is_clear && [first, second].iter().all(|t| (1e-3..0.999).contains(t))).then_some(first)
}

/// The shares of a segment between which each of some linear quantities, given at its ends, is
/// positive.
pub(crate) fn clip(quantities: impl IntoIterator<Item = [f64; 2]>) -> Option<[f64; 2]> {
    let (mut from, mut to) = (0.0f64, 1.0f64);
    for [start, end] in quantities {
        match (start > 0.0, end > 0.0) {
            (true, true) => {}
            (true, false) => to = to.min(start / (start - end)),
            (false, true) => from = from.max(start / (start - end)),
            (false, false) => return None,
        }
    }
    (from < to).then_some([from, to])
}

/// Two segments as vectors from an end that they share.
pub(crate) fn arms([a, b]: [Vector; 2], [c, d]: [Vector; 2], near: f64) -> Option<[Vector; 2]> {
    let mut joints = [[a, b, c, d], [a, b, d, c], [b, a, c, d], [b, a, d, c]].into_iter();
    joints.find(|[p, _, r, _]| (*p - *r).norm() <= near).map(|[p, q, r, s]| [q - p, s - r])
}
