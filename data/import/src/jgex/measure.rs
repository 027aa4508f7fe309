//! What a problem asks to compute.

use std::f64::consts::PI;

use geoint_engine::figure::plane::{ROUNDING, bearing, distance};
use geoint_engine::figure::vector::Vector;

use super::fact::{Id, directed_angle};
use crate::fraction::Fraction;

#[derive(Clone, Copy)]
pub(super) enum Measure {
    /// The directed angle from AB to CD.
    Angle([Id; 4]),
    Length([Id; 2]),
    /// AB : CD.
    Ratio([Id; 4]),
}

impl Measure {
    /// Its value in a figure. An angle is in degrees.
    pub(super) fn value(self, at: &[Vector]) -> f64 {
        match self {
            Measure::Angle(points) => degrees_between(points.map(|point| at[point])),
            Measure::Length([a, b]) => distance(at[a], at[b]),
            Measure::Ratio([a, b, c, d]) => distance(at[a], at[b]) / distance(at[c], at[d]),
        }
    }

    pub(super) fn term(self, names: &[String]) -> String {
        let dist = |a: Id, b: Id| format!("dist {} {}", names[a], names[b]);
        match self {
            Measure::Angle(points) => directed_angle(points, names),
            Measure::Length([a, b]) => dist(a, b),
            Measure::Ratio([a, b, c, d]) => format!("{} / {}", dist(a, b), dist(c, d)),
        }
    }

    pub(super) fn english(self, names: &[String]) -> String {
        let pair = |a: Id, b: Id| format!("{}{}", names[a], names[b]);
        match self {
            Measure::Angle([a, b, c, d]) => {
                format!("the directed angle from {} to {}", pair(a, b), pair(c, d))
            }
            Measure::Length([a, b]) => format!("the length of {}", pair(a, b)),
            Measure::Ratio([a, b, c, d]) => {
                format!("the ratio of {} to {}", pair(a, b), pair(c, d))
            }
        }
    }

    /// A value as an answer, if it is a fraction or the square root of one.
    pub(super) fn answer(self, value: f64) -> Option<String> {
        let written = |Fraction { above, below }| match below {
            1 => above.to_string(),
            _ => format!("({above}/{below})"),
        };
        let fraction = Fraction::near(value).map(written);
        match (self, fraction) {
            (Measure::Angle(_), degrees) => Some(degrees? + "°"),
            (_, Some(fraction)) => Some(fraction.replace(['(', ')'], "")),
            (_, None) => Some(format!("√{}", written(Fraction::near(value * value)?))),
        }
    }
}

/// The directed angle from line AB to line CD, in degrees from 0 up to 180. Lines that are parallel
/// but for rounding give 0.
pub(super) fn degrees_between([a, b, c, d]: [Vector; 4]) -> f64 {
    let angle = (bearing(d - c) - bearing(b - a)).rem_euclid(PI);
    if PI - angle < ROUNDING { 0.0 } else { angle.to_degrees() }
}
