//! Plane geometry in floating point: angles, feet, crossings, circles and the centres of a triangle.
//!
//! Angles are in radians, and counterclockwise is positive. A line or a segment is given by two of
//! its points. What needs no sense of rotation, such as a foot or a centre, is right in space too.
//! The circular functions are `libm`'s, which give the same bits on every machine.

mod centres;
mod curves;

pub use centres::{barycentre, centroid, circumcentre, incentre, orthocentre, side_lengths};
pub use curves::{Circle, Line};

use std::f64::consts::TAU;

use super::vector::Vector;

/// The relative size below which a quantity is zero but for rounding.
pub const ROUNDING: f64 = 1e-8;

/// Stands for a point that does not exist, such as the crossing of parallel lines.
pub const NOWHERE: Vector = Vector::new(f64::NAN, f64::NAN, f64::NAN);

/// The vector of length 1 at this angle to the x-axis.
pub fn heading(angle: f64) -> Vector {
    Vector::new(libm::cos(angle), libm::sin(angle), 0.0)
}

/// The angle of a vector to the x-axis, between −π and π.
pub fn bearing(v: Vector) -> f64 {
    libm::atan2(v.y, v.x)
}

/// The vector turned a quarter counterclockwise, in the plane `z = 0`.
pub fn left(v: Vector) -> Vector {
    Vector::new(-v.y, v.x, 0.0)
}

/// The vector turned about the z-axis.
pub fn turned(v: Vector, angle: f64) -> Vector {
    let Vector { x: cos, y: sin, .. } = heading(angle);
    Vector::new(v.x * cos - v.y * sin, v.x * sin + v.y * cos, v.z)
}

/// The signed area of the parallelogram on two vectors: positive if `v` is to the left of `u`.
pub fn wedge(u: Vector, v: Vector) -> f64 {
    u.x * v.y - u.y * v.x
}

/// The angle between two vectors, from 0 to π and accurate at both ends.
pub fn angle(u: Vector, v: Vector) -> f64 {
    libm::atan2(u.cross(v).norm(), u.dot(v))
}

/// The counterclockwise angle from ray BA to ray BC, between −π and π.
pub fn turn(a: Vector, b: Vector, c: Vector) -> f64 {
    libm::atan2(wedge(a - b, c - b), (a - b).dot(c - b))
}

/// The counterclockwise angle from one vector to another, from 0 up to 2π.
pub fn sweep(from: Vector, to: Vector) -> f64 {
    (bearing(to) - bearing(from)).rem_euclid(TAU)
}

/// The length of AB.
pub fn distance(a: Vector, b: Vector) -> f64 {
    (a - b).norm()
}

/// The point halfway between A and B.
pub fn midpoint(a: Vector, b: Vector) -> Vector {
    (a + b) * 0.5
}

/// The point that is this share of the way from A to B.
pub fn partway([a, b]: [Vector; 2], share: f64) -> Vector {
    a + (b - a) * share
}

/// The share of the way from A to B at which the foot of P is. It is 0 if A is B.
pub fn share(p: Vector, [a, b]: [Vector; 2]) -> f64 {
    (p - a).dot(b - a) / ((b - a).dot(b - a) + f64::MIN_POSITIVE)
}

/// The foot of the perpendicular from P to a line.
pub fn foot(p: Vector, line: [Vector; 2]) -> Vector {
    partway(line, share(p, line))
}

/// The mirror image of P in a line.
pub fn reflection(p: Vector, line: [Vector; 2]) -> Vector {
    foot(p, line) * 2.0 - p
}

/// The distance from P to its foot on a line.
pub fn distance_to_line(p: Vector, line: [Vector; 2]) -> f64 {
    distance(p, foot(p, line))
}

/// The distance from P to the nearest point of a segment.
pub fn distance_to_segment(p: Vector, ends: [Vector; 2]) -> f64 {
    distance(p, partway(ends, share(p, ends).clamp(0.0, 1.0)))
}

/// Whether M, which is on the line AB, is strictly between A and B.
pub fn is_between(a: Vector, m: Vector, b: Vector) -> bool {
    (a - m).dot(b - m) < 0.0
}

/// The [`share`] of each of two lines at which they cross, seen along the z-axis. There is none if
/// they are parallel but for rounding.
pub fn crossing([a, b]: [Vector; 2], [c, d]: [Vector; 2]) -> Option<[f64; 2]> {
    let (u, v, w) = (b - a, d - c, c - a);
    let area = wedge(u, v);
    let is_clear = area * area > ROUNDING * ROUNDING * u.dot(u) * v.dot(v);
    is_clear.then(|| [wedge(w, v) / area, wedge(w, u) / area])
}

/// The point at which two lines cross, or [`NOWHERE`].
pub fn intersection(first: [Vector; 2], second: [Vector; 2]) -> Vector {
    crossing(first, second).map_or(NOWHERE, |[share, _]| partway(first, share))
}

#[cfg(test)]
mod tests;
