//! Numbers and vectors that carry a bound on their own error.
//!
//! Every tolerance comes from these bounds, so a test means the same at every scale.

use std::ops::{Add, Div, Mul, Neg, Sub};

use super::vector::Vector;
use super::{Truth, plane};

/// A generous bound on the relative error of one floating-point operation.
const ROUNDING: f64 = 1e-15;

/// How many times its error a quantity must exceed to differ clearly from zero.
const MARGIN: f64 = 100.0;

/// Whether a quantity of this size is zero, given its error.
fn vanishes(size: f64, error: f64) -> Truth {
    if size > MARGIN * error {
        Truth::Fails
    } else if size <= error && error.is_finite() {
        Truth::Holds
    } else {
        Truth::Unclear
    }
}

/// A number within `error` of `value`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Number {
    pub value: f64,
    pub error: f64,
}

impl Number {
    pub fn exact(value: f64) -> Self {
        Self { value, error: 0.0 }
    }

    /// The result of an operation, whose arguments' errors move it by at most `error`.
    pub fn rounded(value: f64, error: f64) -> Self {
        Self { value, error: error + ROUNDING * value.abs() }
    }

    pub fn is_zero(self) -> Truth {
        vanishes(self.value.abs(), self.error)
    }

    pub fn is_positive(self) -> Truth {
        !vanishes(self.value.max(0.0), self.error)
    }

    pub fn abs(self) -> Self {
        Self { value: self.value.abs(), ..self }
    }

    /// The square root, of zero if the value is negative.
    pub fn sqrt(self) -> Self {
        let root = self.value.max(0.0).sqrt();
        let error = if self.value > self.error {
            self.error / root
        } else {
            (self.error + self.value.abs()).sqrt()
        };
        Self::rounded(root, error)
    }

    pub fn pow(self, exponent: i32) -> Self {
        if exponent == 0 {
            return Self::exact(1.0);
        }
        let slope = f64::from(exponent) * (self.value.abs() + self.error).powi(exponent - 1);
        Self::rounded(self.value.powi(exponent), slope * (self.error + ROUNDING * self.value.abs()))
    }

    pub fn sin(self) -> Self {
        self.wave(f64::sin)
    }

    pub fn cos(self) -> Self {
        self.wave(f64::cos)
    }

    /// The angle in `[0, π]` from the x axis to the point with this abscissa and this height.
    pub fn bearing(self, height: Self) -> Self {
        let centre = Vector::new(self.value, height.value, 0.0);
        Ball { centre, error: self.error + height.error }.angle(Ball::axis(0))
    }

    fn wave(self, function: fn(f64) -> f64) -> Self {
        let error = if self.error < 1e-2 { self.error } else { f64::INFINITY };
        Self::rounded(function(self.value), error)
    }
}

impl Add for Number {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::rounded(self.value + other.value, self.error + other.error)
    }
}

impl Sub for Number {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::rounded(self.value - other.value, self.error + other.error)
    }
}

impl Neg for Number {
    type Output = Self;
    fn neg(self) -> Self {
        Self { value: -self.value, ..self }
    }
}

impl Mul for Number {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        let error = product_error(self.value.abs(), self.error, other.value.abs(), other.error);
        Self::rounded(self.value * other.value, error)
    }
}

/// Nothing is known of a quotient whose divisor is not clearly away from zero.
impl Div for Number {
    type Output = Self;
    fn div(self, other: Self) -> Self {
        let value = self.value / other.value;
        let error = match other.is_zero() {
            Truth::Fails => {
                (self.error + value.abs() * other.error) / (other.value.abs() - other.error)
            }
            _ => f64::INFINITY,
        };
        Self::rounded(value, error)
    }
}

fn product_error(size: f64, error: f64, other_size: f64, other_error: f64) -> f64 {
    size * other_error + other_size * error + error * other_error + ROUNDING * size * other_size
}

/// A point or vector within `error` of `centre`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ball {
    pub centre: Vector,
    pub error: f64,
}

impl Ball {
    pub fn axis(index: usize) -> Self {
        Self { centre: Vector::AXES[index], error: 0.0 }
    }

    fn rounded(centre: Vector, error: f64) -> Self {
        Self { centre, error: error + ROUNDING * centre.largest() }
    }

    pub fn is_zero(self) -> Truth {
        vanishes(self.centre.norm(), self.error)
    }

    pub fn norm(self) -> Number {
        Number::rounded(self.centre.norm(), self.error)
    }

    pub fn dot(self, other: Self) -> Number {
        Number { value: self.centre.dot(other.centre), error: self.product_error(other) }
    }

    pub fn cross(self, other: Self) -> Self {
        Self { centre: self.centre.cross(other.centre), error: self.product_error(other) }
    }

    /// The angle between two vectors, in `[0, π]`. It is 0 if either has no length.
    pub fn angle(self, other: Self) -> Number {
        let error = match self.is_zero() | other.is_zero() {
            Truth::Holds => return Number::exact(0.0),
            Truth::Unclear => f64::INFINITY,
            Truth::Fails => self.error / self.centre.norm() + other.error / other.centre.norm(),
        };
        Number::rounded(plane::angle(self.centre, other.centre), error + ROUNDING)
    }

    /// The angle between the lines along two vectors, in `[0, π/2]`.
    pub fn acute_angle(self, other: Self) -> Number {
        let sign = 1f64.copysign(self.centre.dot(other.centre));
        self.angle(Self { centre: other.centre * sign, ..other })
    }

    fn product_error(self, other: Self) -> f64 {
        product_error(self.centre.norm(), self.error, other.centre.norm(), other.error)
    }
}

impl Add for Ball {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::rounded(self.centre + other.centre, self.error + other.error)
    }
}

impl Sub for Ball {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::rounded(self.centre - other.centre, self.error + other.error)
    }
}

impl Mul<Number> for Ball {
    type Output = Self;
    fn mul(self, factor: Number) -> Self {
        let error = product_error(self.centre.norm(), self.error, factor.value.abs(), factor.error);
        Self { centre: self.centre * factor.value, error }
    }
}
