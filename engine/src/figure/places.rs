//! The places of a point that moves on a segment, a ray, a line, a circle, a conic or a plane.

use std::f64::consts::{PI, TAU};

use super::plane::heading;
use super::vector::Vector;
use super::{Figure, Value};
use crate::language::{Expr, Var, Word};

/// The distance from the origin past which a point of a conic is too inexact to use.
const FARTHEST: f64 = 1e3;

impl Figure {
    /// This figure with one more variable: a point in the set of `place`, a claim `_ ∈ set`. As
    /// `share` goes from 0 to 1, the point goes through all of the set, or a spiral in a plane.
    pub fn with_point_in(&self, place: &Expr, share: f64) -> Option<Figure> {
        let (point, reach) = match place.curve() {
            Some(equation) => (self.on_conic(equation, share)?, 1.0),
            None => self.in_set(place, share)?,
        };
        let (value, error) = (Value::Point(point.into()), self.loose_error);
        let mut figure = self.clone();
        figure.values.push(value);
        figure.errors.push(error * (1.0 + 2.0 * reach));
        figure.shadows.push([0, 1].map(|copy| value.nudged(error, copy + 1, point.z == 0.0)));
        Some(figure)
    }

    /// Where a ray from the origin meets a conic in standard position.
    fn on_conic(&self, equation: &Expr, share: f64) -> Option<Vector> {
        let (own, direction) = (Var(self.values.len() as u16), heading(TAU * share));
        let gap = Expr::apply(Word::Sub, equation.arguments().iter().cloned()).at(&Expr::var(own));
        let [behind, centre, ahead] = [-1.0, 0.0, 1.0].map(|reach| {
            let value = |var: Var| {
                self.values
                    .get(var.index())
                    .copied()
                    .unwrap_or(Value::Point((direction * reach).into()))
            };
            match self.value_with(&gap, &value) {
                Ok(Value::Real(gap)) => gap,
                _ => f64::NAN,
            }
        });
        // Along the ray, the gap is a quadratic that lacks its linear or its constant term.
        let (square, linear) = ((ahead + behind) / 2.0 - centre, (ahead - behind) / 2.0);
        let reach = if centre == 0.0 { -linear / square } else { (-centre / square).sqrt() };
        (0.0..FARTHEST).contains(&reach).then(|| direction * reach)
    }

    /// A point of a set that is named by its points, and how many times their errors it may have.
    fn in_set(&self, place: &Expr, share: f64) -> Option<(Vector, f64)> {
        let word = place.word()?;
        let points = match word {
            Word::OnSegment | Word::OnRay => &place.arguments()[1..],
            _ => place.arguments().get(1)?.arguments(),
        };
        let point = |i: usize| self.value(points.get(i)?).ok()?.point();
        let (start, arm) = (point(0)?, point(1)? - point(0)?);
        let (offset, reach) = match word {
            Word::OnSegment => (arm * share, 1.0),
            Word::OnRay | Word::OnLine => {
                let times = match word {
                    Word::OnRay => libm::tan(0.49 * PI * share),
                    _ => 0.5 + libm::tan(0.98 * PI * (share - 0.5)),
                };
                (arm * times, times.abs())
            }
            Word::OnCircle => {
                let across = Vector::new(-arm.y, arm.x, 0.0);
                (arm * libm::cos(TAU * share) + across * libm::sin(TAU * share), 1.0)
            }
            _ => {
                let (turn, radius) = (8.0 * TAU * share, 2.0 * share);
                ((arm * libm::cos(turn) + (point(2)? - start) * libm::sin(turn)) * radius, 4.0)
            }
        };
        Some((start + offset, reach))
    }
}
