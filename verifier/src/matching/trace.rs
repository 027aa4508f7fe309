//! Where a point is in each figure. A relation between traces holds if it does in them all.

use geoint_engine::figure::plane::{NOWHERE, distance, distance_to_line, partway, share};
use geoint_engine::figure::vector::Vector;
use geoint_engine::figure::{Figure, Value};

/// A place and its tolerance in each figure. Where the point does not exist, nothing holds of it.
#[derive(Clone, Debug, Default)]
pub(super) struct Trace(Vec<(Vector, f64)>);

impl Trace {
    pub(super) fn new(figures: &[Figure], variable: usize) -> Trace {
        let place = |figure: &Figure| match figure.values.get(variable) {
            Some(Value::Point(point)) => {
                (Vector::from(*point), (1e-8 * figure.size()).max(30.0 * figure.error()))
            }
            _ => (NOWHERE, 0.0),
        };
        Trace(figures.iter().map(place).collect())
    }

    pub(super) fn exists(&self) -> bool {
        self.is_at(self)
    }

    pub(super) fn is_at(&self, other: &Trace) -> bool {
        self.0.iter().zip(&other.0).all(|(&(a, slack), &(b, _))| distance(a, b) <= slack)
    }

    /// Whether it is as far from `centre` as `other` is.
    pub(super) fn is_on_circle(&self, centre: &Trace, other: &Trace) -> bool {
        self.0.iter().zip(&centre.0).zip(&other.0).all(|((&(p, slack), &(o, _)), &(a, _))| {
            (distance(p, o) - distance(a, o)).abs() <= slack
        })
    }

    /// Its place in one figure, once it is moved away from `anchor` by a factor.
    pub(super) fn slid(&self, figure: usize, anchor: &Trace, factor: f64) -> Value {
        let (from, to) = (anchor.0[figure].0, self.0[figure].0);
        Value::Point(partway([from, to], factor).into())
    }
}

/// The line through two points. Where they coincide, nothing lies on it.
#[derive(Clone, Copy)]
pub(super) struct Line<'a>(pub &'a Trace, pub &'a Trace);

impl Line<'_> {
    /// In each figure, how far along the point is: 0 at the first point and 1 at the second.
    fn places(self, point: &Trace) -> impl Iterator<Item = Option<f64>> {
        let ends = self.0.0.iter().zip(&self.1.0);
        point.0.iter().zip(ends).map(|(&(p, slack), (&(a, _), &(b, _)))| {
            let (along, off) = (share(p, [a, b]), distance_to_line(p, [a, b]));
            (distance(a, b) > slack && off <= slack * (1.0 + along.abs())).then_some(along)
        })
    }

    pub(super) fn has(self, point: &Trace) -> bool {
        self.places(point).all(|place| place.is_some())
    }

    /// Whether the point is on the line, and past its second point.
    pub(super) fn is_extended_to(self, point: &Trace) -> bool {
        self.places(point).all(|place| place.is_some_and(|along| along > 1.0 + 1e-7))
    }

    /// Whether the other line's points are on this one.
    pub(super) fn carries(self, other: Line) -> bool {
        self.has(other.0) && self.has(other.1)
    }
}
