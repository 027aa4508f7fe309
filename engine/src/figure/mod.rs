//! Numeric figures. A figure can refute a claim or suggest it, but never proves it.

mod ball;
mod choices;
mod directed;
mod evaluate;
mod explain;
mod places;
pub mod plane;
mod print;
mod relations;
mod sample;
mod truth;
pub mod vector;
mod vectors;

pub use choices::{can_fail, coincide, is_given, omitted_claim};
pub use sample::{
    Breach, Linkage, Mover, absent_answer, breach, has_figure, sample, sample_seeded, written_out,
};
pub(crate) use sample::{explorer, idle_facts};
pub use truth::{Truth, is_plausible, occurs};

use crate::language::{Expr, Sort, Space, Var};
use evaluate::Evaluator;
pub(crate) use vector::Vector;

/// The least relative error claimed for a figure: a thousand times the rounding of its coordinates.
const LEAST_ERROR: f64 = 1e-12;

/// Stands for a point whose construction does not exist.
const MISSING: Value = Value::Point([f64::NAN; 3]);

/// What a variable or an expression is in a figure. A point of the plane has `z = 0`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    /// The coordinates of a point.
    Point([f64; 3]),
    /// A number. An angle is in radians.
    Real(f64),
}

/// Something that does not exist in a figure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Undefined {
    /// The innermost expression that does not exist.
    pub expr: Expr,
    /// A clause about it, such as "the lines are parallel".
    pub why: &'static str,
}

/// A value for every variable, and how far each may be from an exact figure.
#[derive(Clone, Debug)]
pub struct Figure {
    /// By [`Var`].
    pub values: Vec<Value>,
    /// A bound on each value's error.
    errors: Vec<f64>,
    /// Two copies of each value, with the given ones moved by their errors. How far a constructed
    /// point moves with them measures its error, where bounds would compound along a chain.
    shadows: Vec<[Value; 2]>,
    size: f64,
    error: f64,
    /// The error of a point that comes without one.
    loose_error: f64,
}

impl Figure {
    /// A figure whose values are exact but for rounding.
    pub fn new(values: Vec<Value>) -> Self {
        Self::with_errors(values, |_| 0.0)
    }

    /// Points and numbers in general position: what coincides among them does so in every figure.
    pub fn scattered(sorts: impl IntoIterator<Item = Sort>, space: Space) -> Self {
        let mut random = fastrand::Rng::with_seed(0);
        let value = |sort| {
            let [x, y, z] = [(); 3].map(|()| random.f64() - 0.5);
            match (sort, space) {
                (Sort::Point, Space::Plane) => Value::Point([x, y, 0.0]),
                (Sort::Point, Space::Solid) => Value::Point([x, y, z]),
                _ => Value::Real(1.0 + x),
            }
        };
        Self::new(sorts.into_iter().map(value).collect())
    }

    /// A figure in which the value at each place may be wrong by `error` of that place.
    fn with_errors(values: Vec<Value>, error: impl Fn(usize) -> f64) -> Self {
        let points = || values.iter().enumerate().filter_map(|(i, v)| Some((i, v.point()?)));
        let reach = points().map(|(_, point)| point.norm()).fold(0.0, f64::max);
        let size = if reach > 0.0 { reach } else { 1.0 };
        let point_error = points().map(|(i, _)| error(i)).fold(LEAST_ERROR * size, f64::max);
        let errors: Vec<f64> = (values.iter().enumerate())
            .map(|(i, value)| match value {
                Value::Point(_) => point_error,
                Value::Real(x) => error(i).max(LEAST_ERROR * x.abs()),
            })
            .collect();
        let flat = points().all(|(_, point)| point.z == 0.0);
        let shadows = (0..values.len())
            .map(|i| [0, 1].map(|copy| values[i].nudged(errors[i], 2 * i + copy, flat)))
            .collect();
        Self { values, errors, shadows, size, error: point_error, loose_error: point_error }
    }

    /// The distance of the farthest given point from the origin, which is within a sampled figure.
    pub fn size(&self) -> f64 {
        self.size
    }

    /// How far a given point may be from its place in an exact figure.
    pub fn error(&self) -> f64 {
        self.error
    }

    /// The value of a point or a number.
    pub fn value(&self, e: &Expr) -> Result<Value, Undefined> {
        Evaluator(&|var| self.look_up(var)).value(e).map(|(value, _)| value)
    }

    /// Whether a claim holds in this figure, fails, or is too close to tell. It is an error if
    /// the claim speaks of something that does not exist here.
    pub fn truth(&self, claim: &Expr) -> Result<Truth, Undefined> {
        Evaluator(&|var| self.look_up(var)).truth(claim)
    }

    /// [`value`](Self::value), where `var` gives each variable a value from this figure.
    pub fn value_with(&self, e: &Expr, var: &impl Fn(Var) -> Value) -> Result<Value, Undefined> {
        Evaluator(&|v| self.with_error(var(v))).value(e).map(|(value, _)| value)
    }

    /// [`truth`](Self::truth), where `var` gives each variable a value from this figure.
    pub fn truth_with(
        &self,
        claim: &Expr,
        var: &impl Fn(Var) -> Value,
    ) -> Result<Truth, Undefined> {
        Evaluator(&|v| self.with_error(var(v))).truth(claim)
    }

    /// Appends the next variable. If it does not exist, every use of it is undefined.
    pub fn construct(&mut self, definition: &Expr) -> Result<(), Undefined> {
        let result = Evaluator(&|var| self.look_up(var)).value(definition);
        let (value, bound) = result.clone().unwrap_or((MISSING, 0.0));
        let shadows = [0, 1].map(|copy| {
            let shadow = |var: Var| match self.shadows.get(var.index()) {
                Some(shadows) => (shadows[copy], self.look_up(var).1),
                None => self.look_up(var),
            };
            Evaluator(&shadow).value(definition).map_or(MISSING, |(value, _)| value)
        });
        let error = match [value, shadows[0], shadows[1]].map(Value::point) {
            [Some(point), Some(first), Some(second)] if bound.is_finite() => {
                let moved = (first - point).norm() + (second - point).norm();
                bound.min(4.0 * moved).max(self.error)
            }
            _ => bound,
        };
        self.values.push(value);
        self.errors.push(error);
        self.shadows.push(shadows);
        // One wild point must not blur the rest of the figure.
        self.loose_error = self.loose_error.max(error.min(30.0 * self.error));
        result.map(|_| ())
    }

    /// The figure with only its first variables.
    #[must_use]
    pub fn truncated(&self, count: usize) -> Figure {
        let mut figure = self.clone();
        figure.values.truncate(count);
        figure.errors.truncate(count);
        figure.shadows.truncate(count);
        figure
    }

    fn look_up(&self, var: Var) -> (Value, f64) {
        let value = self.values.get(var.index()).copied().unwrap_or(MISSING);
        match self.errors.get(var.index()) {
            Some(&error) => (value, error),
            None => self.with_error(value),
        }
    }

    fn with_error(&self, value: Value) -> (Value, f64) {
        let relative = self.loose_error / self.size;
        match value {
            Value::Point(point) => {
                (value, self.loose_error.max(relative * Vector::from(point).largest()))
            }
            Value::Real(x) => (value, relative * (x.abs() + self.size.max(1.0))),
        }
    }
}

impl Value {
    /// The point, if this is one that exists.
    pub fn point(self) -> Option<Vector> {
        match self {
            Value::Point(point) => Some(Vector::from(point)).filter(|point| point.is_finite()),
            Value::Real(_) => None,
        }
    }

    /// Moved by about half of `error`, in a direction that looks unrelated for each `salt`.
    fn nudged(self, error: f64, salt: usize, flat: bool) -> Value {
        let turn = (salt * salt) as f64 * 2.399_963;
        let (sin, cos) = turn.sin_cos();
        let lift = if flat { 0.0 } else { (1.7 * turn + 1.0).sin() };
        match self {
            Value::Point(point) => Value::Point(
                (Vector::from(point) + Vector::new(cos, sin, lift) * (0.5 * error)).into(),
            ),
            Value::Real(x) => Value::Real(x + 0.5 * error * cos),
        }
    }
}
