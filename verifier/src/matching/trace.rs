//! Where a point is in each figure. A relation between traces holds if it does in them all.

use geoint_engine::figure::{Figure, Value};

type Point = [f64; 3];

fn minus(a: Point, b: Point) -> Point {
    [0, 1, 2].map(|i| a[i] - b[i])
}

fn dot(a: Point, b: Point) -> f64 {
    a.iter().zip(b).map(|(x, y)| x * y).sum()
}

fn length(a: Point) -> f64 {
    dot(a, a).sqrt()
}

/// How far along `a` to `b` the foot of `p` is, and the distance to it.
fn project(p: Point, a: Point, b: Point) -> (f64, f64) {
    let (arm, direction) = (minus(p, a), minus(b, a));
    let along = dot(arm, direction) / dot(direction, direction);
    (along, length(minus(arm, direction.map(|x| x * along))))
}

/// A place and its tolerance in each figure. Where the point does not exist, nothing holds of it.
#[derive(Clone, Debug, Default)]
pub struct Trace(Vec<(Point, f64)>);

impl Trace {
    pub fn new(figures: &[Figure], variable: usize) -> Trace {
        let place = |figure: &Figure| match figure.values.get(variable) {
            Some(Value::Point(point)) => {
                (*point, (1e-8 * figure.size()).max(30.0 * figure.error()))
            }
            _ => ([f64::NAN; 3], 0.0),
        };
        Trace(figures.iter().map(place).collect())
    }

    pub fn exists(&self) -> bool {
        self.is_at(self)
    }

    pub fn is_at(&self, other: &Trace) -> bool {
        self.0.iter().zip(&other.0).all(|(&(a, slack), &(b, _))| length(minus(a, b)) <= slack)
    }

    /// Whether it is as far from `centre` as `other` is.
    pub fn is_on_circle(&self, centre: &Trace, other: &Trace) -> bool {
        self.0.iter().zip(&centre.0).zip(&other.0).all(|((&(p, slack), &(o, _)), &(a, _))| {
            (length(minus(p, o)) - length(minus(a, o))).abs() <= slack
        })
    }

    /// Its place in one figure, once it is moved away from `anchor` by a factor.
    pub fn slid(&self, figure: usize, anchor: &Trace, factor: f64) -> Value {
        let (from, to) = (anchor.0[figure].0, self.0[figure].0);
        Value::Point([0, 1, 2].map(|i| from[i] + factor * (to[i] - from[i])))
    }
}

/// The line through two points. Where they coincide, nothing lies on it.
#[derive(Clone, Copy)]
pub struct Line<'a>(pub &'a Trace, pub &'a Trace);

impl Line<'_> {
    /// In each figure, how far along the point is: 0 at the first point and 1 at the second.
    fn places(self, point: &Trace) -> impl Iterator<Item = Option<f64>> {
        let ends = self.0.0.iter().zip(&self.1.0);
        point.0.iter().zip(ends).map(|(&(p, slack), (&(a, _), &(b, _)))| {
            let (along, off) = project(p, a, b);
            (length(minus(a, b)) > slack && off <= slack * (1.0 + along.abs())).then_some(along)
        })
    }

    pub fn has(self, point: &Trace) -> bool {
        self.places(point).all(|place| place.is_some())
    }

    /// Whether the point is on the line, and past its second point.
    pub fn is_extended_to(self, point: &Trace) -> bool {
        self.places(point).all(|place| place.is_some_and(|along| along > 1.0 + 1e-7))
    }

    /// Whether the other line's points are on this one.
    pub fn carries(self, other: Line) -> bool {
        self.has(other.0) && self.has(other.1)
    }
}
