//! The centres of a triangle.

use super::{NOWHERE, ROUNDING, Vector, distance};

/// The lengths of the sides opposite A, B and C.
pub fn side_lengths([a, b, c]: [Vector; 3]) -> [f64; 3] {
    [distance(b, c), distance(c, a), distance(a, b)]
}

/// The point with these barycentric coordinates. It is not finite if their sum is 0.
pub fn barycentre([a, b, c]: [Vector; 3], [u, v, w]: [f64; 3]) -> Vector {
    (a * u + b * v + c * w) * (u + v + w).recip()
}

/// Where the medians meet.
pub fn centroid(triangle: [Vector; 3]) -> Vector {
    barycentre(triangle, [1.0; 3])
}

/// Where the internal bisectors meet.
pub fn incentre(triangle: [Vector; 3]) -> Vector {
    barycentre(triangle, side_lengths(triangle))
}

/// The centre of the circle through three points, or [`NOWHERE`] if they are on one line.
pub fn circumcentre([a, b, c]: [Vector; 3]) -> Vector {
    let (u, v) = (b - a, c - a);
    let normal = u.cross(v);
    if normal.dot(normal) <= ROUNDING * ROUNDING * u.dot(u) * v.dot(v) {
        return NOWHERE;
    }
    a + (v * u.dot(u) - u * v.dot(v)).cross(normal) * (0.5 / normal.dot(normal))
}

/// Where the altitudes meet, or [`NOWHERE`] if the points are on one line.
pub fn orthocentre([a, b, c]: [Vector; 3]) -> Vector {
    a + b + c - circumcentre([a, b, c]) * 2.0
}
