//! The figure that guides the deduction, with each segment's inclination and length precomputed.

use std::f64::consts::PI;

use super::claim::{Chase, Claim, Form, PRIMES};
use crate::figure::plane::{self, NOWHERE, bearing, distance, wedge};
use crate::figure::vector::Vector;
use crate::language::Word;

/// A point, by its variable.
pub type Point = u8;

/// A quantity counts as different from 0 only if it is this many times its error.
const MARGIN: f64 = 1e3;

/// A segment's variable in the tables. The ends must differ: otherwise the result is the variable
/// of some other segment.
pub fn segment([a, b]: [Point; 2]) -> usize {
    let (high, low) = (usize::from(a.max(b)), usize::from(a.min(b)));
    PRIMES.len() + high * high.saturating_sub(1) / 2 + low.min(high.saturating_sub(1))
}

/// The values in the figure of the variable of a segment, or of a prime.
#[derive(Clone, Copy, Debug)]
struct Measures {
    inclination: f64,
    length: f64,
    logarithm: f64,
}

#[derive(Clone, Debug)]
pub struct Places {
    /// The position of each variable. A number, or a point that does not exist, has none.
    at: Vec<Option<Vector>>,
    measures: Vec<Measures>,
    size: f64,
    /// The tolerance: an angle, or a length relative to the figure's size, counts as 0 below it.
    pub tolerance: f64,
}

impl Places {
    pub fn new(size: f64, error: f64) -> Places {
        let of_prime = |prime| Measures {
            inclination: 0.0,
            length: 0.0,
            logarithm: libm::log(f64::from(prime)),
        };
        let tolerance = (1e2 * error / size).clamp(1e-9, 1e-6);
        Places { at: Vec::new(), measures: PRIMES.map(of_prime).into(), size, tolerance }
    }

    pub fn push(&mut self, place: Option<Vector>) {
        for other in &self.at {
            let arrow = place.zip(*other).map(|(a, b)| a - b);
            let arrow = arrow.filter(|arrow| arrow.norm() > MARGIN * self.tolerance * self.size);
            let arrow = arrow.unwrap_or(NOWHERE);
            let (inclination, length) = (half_turns(bearing(arrow)), arrow.norm());
            self.measures.push(Measures { inclination, length, logarithm: libm::log(length) });
        }
        self.at.push(place);
    }

    /// How many variables the solution has.
    pub fn count(&self) -> usize {
        self.at.len()
    }

    /// How many variables the tables have.
    pub fn segments(&self) -> usize {
        self.measures.len()
    }

    pub fn size(&self) -> f64 {
        self.size
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + Clone + '_ {
        (0..self.at.len() as Point).filter(|&point| self.at[usize::from(point)].is_some())
    }

    pub fn at(&self, point: Point) -> Vector {
        self.at[usize::from(point)].unwrap_or(NOWHERE)
    }

    /// It is NaN where the two points coincide, as the other measures are.
    pub fn inclination(&self, a: Point, b: Point) -> f64 {
        if a == b { f64::NAN } else { self.measures[segment([a, b])].inclination }
    }

    pub fn length(&self, a: Point, b: Point) -> f64 {
        if a == b { f64::NAN } else { self.measures[segment([a, b])].length }
    }

    pub fn logarithm(&self, a: Point, b: Point) -> f64 {
        if a == b { f64::NAN } else { self.measures[segment([a, b])].logarithm }
    }

    /// The directed angle at `b`, give or take a half turn.
    pub fn angle(&self, a: Point, b: Point, c: Point) -> f64 {
        self.inclination(b, c) - self.inclination(b, a)
    }

    /// Whether an angle is a whole number of half turns.
    pub fn is_flat(&self, angle: f64) -> bool {
        off_flat(angle) <= self.tolerance
    }

    /// Whether an angle is clearly not a whole number of half turns.
    pub fn is_bent(&self, angle: f64) -> bool {
        off_flat(angle) > MARGIN * self.tolerance
    }

    pub fn is_zero(&self, logarithm: f64) -> bool {
        logarithm.abs() <= self.tolerance
    }

    /// Whether two variables are at one place.
    pub fn are_one(&self, a: Point, b: Point) -> bool {
        a != b && distance(self.at(a), self.at(b)) <= self.tolerance * self.size
    }

    pub fn is_between(&self, a: Point, m: Point, b: Point) -> bool {
        plane::is_between(self.at(a), self.at(m), self.at(b))
    }

    /// Whether a claim holds in the figure. An order or a non-degeneracy must hold by a clear
    /// margin.
    pub fn bear_out(&self, claim: &Claim, binding: &[Point]) -> bool {
        let (word, affirmed, slots) = match claim {
            Claim::Equation(forms) => return self.satisfy(&forms[0], binding),
            Claim::Incidence(word, slots) => (*word, true, slots),
            Claim::Condition(word, affirmed, slots) => (*word, *affirmed, slots),
        };
        let mut points = [0; 6];
        points.iter_mut().zip(slots).for_each(|(point, &slot)| *point = binding[usize::from(slot)]);
        let [a, b, c, d, e, f] = points;
        let turn = |a, b, c| wedge(self.at(b) - self.at(a), self.at(c) - self.at(a));
        let is_triangle = |a, b, c| self.is_bent(self.angle(a, b, c));
        let bulge = || self.angle(a, c, b) - self.angle(a, d, b);
        match word {
            Word::Collinear => self.is_flat(self.angle(a, b, c)),
            Word::Midpoint => {
                self.is_flat(self.angle(b, a, c))
                    && self.is_between(b, a, c)
                    && self.is_zero(self.logarithm(a, b) - self.logarithm(a, c))
            }
            Word::Concyclic if affirmed => is_triangle(a, c, b) && self.is_flat(bulge()),
            Word::Concyclic => self.is_bent(bulge()),
            Word::Between => {
                self.is_flat(self.angle(a, b, c)) && self.is_between(a, b, c) == affirmed
            }
            Word::Triangle => is_triangle(a, b, c),
            Word::SameTurn => {
                is_triangle(a, b, c) && is_triangle(d, e, f) && turn(a, b, c) * turn(d, e, f) > 0.0
            }
            Word::SamePoint if affirmed => self.are_one(a, b),
            Word::SamePoint => self.length(a, b) > 0.0,
            Word::ParallelLines => self.is_bent(self.inclination(a, b) - self.inclination(c, d)),
            _ => false,
        }
    }

    fn satisfy(&self, form: &Form, binding: &[Point]) -> bool {
        if form.is_degenerate(binding) {
            return false;
        }
        let (mut sum, mut size) = (form.turn, 0.0);
        for (coefficient, variable) in form.terms(binding) {
            let Measures { inclination, length, logarithm } = self.measures[variable];
            let term = coefficient as f64
                * [inclination, logarithm, length, length * length][form.chase as usize];
            (sum, size) = (sum + term, size + term.abs());
        }
        match form.chase {
            Chase::Angles => self.is_flat(sum),
            Chase::Ratios => self.is_zero(sum),
            Chase::Lengths | Chase::Squares => sum.abs() <= self.tolerance * size,
        }
    }
}

/// An angle modulo a half turn. The range is `[0, π)` shifted down a little, so that rounding does
/// not put the angles near 0 at its two ends.
pub fn half_turns(angle: f64) -> f64 {
    const SEAM: f64 = 0.012_345_678;
    angle - PI * ((angle + SEAM) / PI).floor()
}

fn off_flat(angle: f64) -> f64 {
    half_turns(angle).abs()
}
