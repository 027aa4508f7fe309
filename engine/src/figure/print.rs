//! A figure's numbers as text.

use super::ball::Number;
use super::{Figure, Truth, Value};
use crate::language::{Space, Variable};

/// The significant digits of a number that is not being told apart from another.
const DIGITS: usize = 4;

impl Figure {
    /// Every variable that exists, as in `A = (0, 0), B = (3, 0), x = 1.5`.
    pub fn coordinates(&self, variables: &[Variable], space: Space) -> String {
        let dimensions = if space == Space::Plane { 2 } else { 3 };
        let mut entries = Vec::new();
        for ((variable, value), error) in variables.iter().zip(&self.values).zip(&self.errors) {
            let show = |&value: &f64| decimal(rounded(Number { value, error: *error }), 6);
            let text = match value {
                Value::Point(point) if point[0].is_nan() => continue,
                Value::Point(point) => {
                    let parts: Vec<_> = point[..dimensions].iter().map(show).collect();
                    format!("({})", parts.join(", "))
                }
                Value::Real(number) => show(number),
            };
            entries.push(format!("{} = {text}", variable.name));
        }
        entries.join(", ")
    }
}

/// The value, or zero if that is within its error.
fn rounded(number: Number) -> f64 {
    if number.is_zero() == Truth::Holds { 0.0 } else { number.value }
}

/// A number to so many significant digits, or all those before the point, without trailing zeros.
fn decimal(value: f64, digits: usize) -> String {
    if value == 0.0 {
        return "0".into();
    }
    let magnitude = value.abs().log10().floor() as i32;
    if !(-6..15).contains(&magnitude) {
        return format!("{value:.*e}", digits - 1);
    }
    let text = format!("{value:.*}", (digits as i32 - 1 - magnitude).max(0) as usize);
    if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.').into() } else { text }
}

/// Two numbers, with enough digits to tell them apart if they differ.
pub(super) fn apart(x: Number, y: Number, in_degrees: bool) -> (String, String) {
    let differ = (x - y).is_zero() != Truth::Holds;
    let (factor, unit) = if in_degrees { (1f64.to_degrees(), "°") } else { (1.0, "") };
    let (x, y) = (rounded(x) * factor, rounded(y) * factor);
    let enough = (DIGITS..17).find(|&digits| !differ || decimal(x, digits) != decimal(y, digits));
    let digits = enough.unwrap_or(17);
    (decimal(x, digits) + unit, decimal(y, digits) + unit)
}

pub(super) fn length(number: Number) -> String {
    decimal(rounded(number), DIGITS)
}

/// An angle, with enough digits to tell it from the one that it should be.
pub(super) fn angle(actual: Number, expected_degrees: f64) -> String {
    apart(actual, Number::rounded(expected_degrees.to_radians(), 0.0), true).0
}
