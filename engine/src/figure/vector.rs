//! Vectors of space. Those of the plane have `z = 0`.

use std::ops::{Add, Mul, Sub};

/// A vector, or the position of a point, in floating point.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vector {
    /// The first coordinate.
    pub x: f64,
    /// The second coordinate.
    pub y: f64,
    /// The third coordinate, which is 0 in the plane.
    pub z: f64,
}

impl Vector {
    /// The unit vectors along `x`, `y` and `z`.
    pub const AXES: [Self; 3] =
        [Self::new(1.0, 0.0, 0.0), Self::new(0.0, 1.0, 0.0), Self::new(0.0, 0.0, 1.0)];

    /// The vector with these coordinates.
    pub const fn new(x: f64, y: f64, z: f64) -> Self {
        Self { x, y, z }
    }

    /// The dot product.
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    /// The cross product, by the right-hand rule.
    pub fn cross(self, other: Self) -> Self {
        Self {
            x: self.y * other.z - self.z * other.y,
            y: self.z * other.x - self.x * other.z,
            z: self.x * other.y - self.y * other.x,
        }
    }

    /// The Euclidean length.
    pub fn norm(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The vector of length 1 in this direction. Zero stays zero.
    pub fn unit(self) -> Self {
        self * (self.norm() + f64::MIN_POSITIVE).recip()
    }

    /// The size of the largest coordinate.
    pub fn largest(self) -> f64 {
        self.x.abs().max(self.y.abs()).max(self.z.abs())
    }

    /// Whether its squared length is finite, so that no coordinate is NaN or infinite.
    pub fn is_finite(self) -> bool {
        self.dot(self).is_finite()
    }
}

/// The mean of the points, and their root mean square distance from it.
pub fn centroid_and_radius(points: &[Vector]) -> (Vector, f64) {
    let share = (points.len().max(1) as f64).recip();
    let centroid = points.iter().fold(Vector::default(), |sum, &point| sum + point) * share;
    let squares: f64 = points.iter().map(|&point| (point - centroid).dot(point - centroid)).sum();
    (centroid, (squares * share).sqrt())
}

impl From<[f64; 3]> for Vector {
    fn from([x, y, z]: [f64; 3]) -> Self {
        Self { x, y, z }
    }
}

impl From<Vector> for [f64; 3] {
    fn from(vector: Vector) -> Self {
        [vector.x, vector.y, vector.z]
    }
}

impl Add for Vector {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl Sub for Vector {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y, self.z - other.z)
    }
}

impl Mul<f64> for Vector {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor, self.z * factor)
    }
}
