//! The values that some numbers take together in the figures, and their exact forms.

use super::numbers::{guess, guess_angle, guess_surd};
use super::real;
use crate::figure::Figure;
use crate::language::{Dimension, Expr};

/// The relative difference up to which two figures give a number the same value.
pub(super) const SAME: f64 = 1e-5;

/// The most values in a set of answers. A number with more is taken to vary freely.
pub const MOST_VALUES: usize = 4;

/// One way for some numbers to come out, with the values that each has in the figures of that way.
#[derive(Clone, Debug)]
pub struct Outcome {
    numbers: Vec<(Dimension, Vec<f64>)>,
}

impl Outcome {
    /// Some numbers that are no angles, with their values in one figure.
    pub(super) fn of(values: &[f64]) -> Outcome {
        Outcome { numbers: values.iter().map(|&value| (Dimension::Unknown, vec![value])).collect() }
    }

    /// A guess at the exact form of each number. It is for a proof to confirm.
    pub fn exact(&self) -> Option<Vec<Expr>> {
        let exact = |(kind, values): &(Dimension, Vec<f64>)| {
            // Where curves touch, a figure has only half its digits, so each figure gets a turn.
            let angle =
                values.iter().find_map(|&x| guess_angle(x).filter(|_| *kind == Dimension::Angle));
            let round = |x: f64| (x * ROUGH).round() / ROUGH;
            let mut rounded =
                values.iter().flat_map(|x| [round(*x), round(x * x).sqrt().copysign(*x)]);
            (angle.or_else(|| values.iter().find_map(|&x| guess(x))))
                .or_else(|| values.iter().find_map(|&x| guess_surd(x)))
                .or_else(|| rounded.find(|x| (x - values[0]).abs() < ROUGH_ERROR).and_then(guess))
        };
        self.numbers.iter().map(exact).collect()
    }

    pub(super) fn values(&self) -> impl Iterator<Item = f64> {
        self.numbers.iter().map(|(_, values)| values[0])
    }
}

/// A value with few good digits is compared with the fractions over this and with their roots, and
/// may be this far from one.
const ROUGH: f64 = 720.0;
const ROUGH_ERROR: f64 = 1e-6;

/// The ways in which some numbers come out, in increasing order, if they exist in every figure.
pub fn outcomes(numbers: &[Expr], figures: &[Figure]) -> Option<Vec<Outcome>> {
    let mut outcomes: Vec<Outcome> = Vec::new();
    for figure in figures {
        let values = numbers.iter().map(|number| real(figure.value(number).ok()?));
        let values = values.collect::<Option<Vec<f64>>>()?;
        let is_near = |(a, b): (f64, &f64)| (a - b).abs() <= SAME * (a.abs() + b.abs()).max(0.1);
        let place = outcomes.iter().position(|known| known.values().zip(&values).all(is_near));
        let place = place.unwrap_or_else(|| {
            let numbers = numbers.iter().map(|number| (number.dimension(), Vec::new())).collect();
            outcomes.push(Outcome { numbers });
            outcomes.len() - 1
        });
        outcomes[place]
            .numbers
            .iter_mut()
            .zip(values)
            .for_each(|((_, seen), value)| seen.push(value));
    }
    outcomes
        .sort_by(|a, b| a.values().partial_cmp(b.values()).unwrap_or(std::cmp::Ordering::Equal));
    Some(outcomes)
}
