//! Points and vectors that depend on the unknowns.

use std::ops::{Add, Mul, Sub};

use super::tape::Term;

/// Added to a divisor to avoid dividing by zero. It is too small to change any other divisor.
const TINY: f64 = 1e-60;

#[derive(Clone, Copy)]
pub(super) struct Arrow<'r>(pub [Term<'r>; 3]);

impl<'r> Arrow<'r> {
    pub fn dot(self, other: Self) -> Term<'r> {
        let ([x, y, z], [u, v, w]) = (self.0, other.0);
        x * u + y * v + z * w
    }

    pub fn cross(self, other: Self) -> Self {
        let ([x, y, z], [u, v, w]) = (self.0, other.0);
        Self([y * w - z * v, z * u - x * w, x * v - y * u])
    }

    pub fn square(self) -> Term<'r> {
        self.dot(self)
    }

    pub fn norm(self) -> Term<'r> {
        match self.0 {
            [x, y, z] if x.is_zero() && y.is_zero() => z.abs(),
            _ => self.square().sqrt(),
        }
    }

    /// This vector over a divisor that is not negative.
    pub fn over(self, divisor: Term<'r>) -> Self {
        Self(self.0.map(|part| over(part, divisor)))
    }

    pub fn angle(self, other: Self) -> Term<'r> {
        self.cross(other).norm().atan2(self.dot(other))
    }

    pub fn acute_angle(self, other: Self) -> Term<'r> {
        self.cross(other).norm().atan2(self.dot(other).abs())
    }

    pub fn cosine(self, other: Self) -> Term<'r> {
        over(self.dot(other), self.norm() * other.norm())
    }

    /// The cross product of the two directions.
    pub fn sine(self, other: Self) -> Self {
        self.cross(other).over(self.norm() * other.norm())
    }
}

/// A quotient whose divisor is not negative, and is zero only in a degenerate figure.
pub(super) fn over<'r>(dividend: Term<'r>, divisor: Term<'r>) -> Term<'r> {
    dividend / (divisor + TINY)
}

impl Add for Arrow<'_> {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self([0, 1, 2].map(|i| self.0[i] + other.0[i]))
    }
}

impl Sub for Arrow<'_> {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self([0, 1, 2].map(|i| self.0[i] - other.0[i]))
    }
}

impl<'r, Factor: Copy> Mul<Factor> for Arrow<'r>
where
    Term<'r>: Mul<Factor, Output = Term<'r>>,
{
    type Output = Self;
    fn mul(self, factor: Factor) -> Self {
        Self(self.0.map(|part| part * factor))
    }
}
