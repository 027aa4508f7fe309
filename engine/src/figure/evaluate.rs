//! The values of points and numbers, as the Lean library defines them.
//!
//! Lean's functions are total. Where one falls back on a junk value, this says what is undefined.

use std::f64::consts::{FRAC_PI_2, PI};

use super::ball::{Ball, Number};
use super::{Truth, Undefined, Value};
use crate::language::{Expr, Kind, Sort, Var, Word, other_than};

pub(super) type Result<T> = std::result::Result<T, Undefined>;

const NO_LINE: &str = "the two points of its line coincide";
const NO_PLANE: &str = "the three points of its plane are collinear";
const TOO_LARGE: &str = "it is too large to compute";
const TOO_SMALL: &str = "it is too small to compute";
pub(super) const WRONG_SORT: &str = "it is the wrong kind of thing here";

/// A line through a point, or a circle by its centre and a radius.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub point: Ball,
    pub direction: Ball,
}

#[derive(Clone, Copy)]
pub(super) struct Plane {
    pub point: Ball,
    pub normal: Ball,
}

impl Line {
    pub fn through(a: Ball, b: Ball) -> Self {
        Self { point: a, direction: b - a }
    }

    /// At right angles to the plane of the line and the point, and zero if the point is on the line.
    pub fn normal_with(self, point: Ball) -> Ball {
        self.direction.cross(point - self.point)
    }

    pub fn distance(self, point: Ball) -> Number {
        self.normal_with(point).norm() / self.direction.norm()
    }
}

impl Plane {
    pub fn through(a: Ball, b: Ball, c: Ball) -> Self {
        Self { point: a, normal: (b - a).cross(c - a) }
    }

    /// The point's signed distance, times the length of the normal.
    pub fn height(self, point: Ball) -> Number {
        (point - self.point).dot(self.normal)
    }

    pub fn distance(self, point: Ball) -> Number {
        self.height(point).abs() / self.normal.norm()
    }
}

pub(super) fn undefined<T>(expr: &Expr, why: &'static str) -> Result<T> {
    Err(Undefined { expr: expr.clone(), why })
}

/// Says that `expr` does not exist if `fault` holds.
pub(super) fn unless(fault: Truth, expr: &Expr, why: &'static str) -> Result<()> {
    if fault == Truth::Holds { undefined(expr, why) } else { Ok(()) }
}

/// Evaluates expressions, given each variable's value and error. It never allocates.
#[derive(Clone, Copy)]
pub(super) struct Evaluator<'a>(pub &'a dyn Fn(Var) -> (Value, f64));

impl Evaluator<'_> {
    /// A point or a number, and its error. A vector or a triple is a point, and a frame its origin.
    pub fn value(self, e: &Expr) -> Result<(Value, f64)> {
        let is_point = match e.kind() {
            Kind::Var(var) => matches!(self.0(*var).0, Value::Point(_)),
            Kind::Numeral(_) => false,
            Kind::Apply(word, _) => {
                matches!(word.sort(), Sort::Point | Sort::Vector | Sort::Triple | Sort::Frame)
            }
        };
        if is_point {
            self.point(e).map(|point| (Value::Point(point.centre.into()), point.error))
        } else {
            self.number(e).map(|number| (Value::Real(number.value), number.error))
        }
    }

    pub fn point(self, e: &Expr) -> Result<Ball> {
        let (point, why) = match e.kind() {
            Kind::Var(var) => match self.0(*var) {
                (Value::Point(centre), error) => {
                    (Ball { centre: centre.into(), error }, "its construction does not exist")
                }
                _ => return undefined(e, WRONG_SORT),
            },
            Kind::Numeral(_) => return undefined(e, WRONG_SORT),
            Kind::Apply(word, arguments) => (self.construction(e, *word, arguments)?, TOO_LARGE),
        };
        if point.centre.is_finite() { Ok(point) } else { undefined(e, why) }
    }

    /// The first `N` arguments of `e`, which are points.
    pub fn points<const N: usize>(self, e: &Expr) -> Result<[Ball; N]> {
        let mut points = [Ball { centre: Default::default(), error: 0.0 }; N];
        for (point, argument) in points.iter_mut().zip(e.arguments()) {
            *point = self.point(argument)?;
        }
        Ok(points)
    }

    /// A line or circle, which may be degenerate.
    pub fn line(self, e: &Expr) -> Result<Line> {
        self.points(e).map(|[a, b]| Line::through(a, b))
    }

    /// A plane, which may be degenerate.
    pub fn plane(self, e: &Expr) -> Result<Plane> {
        self.points(e).map(|[a, b, c]| Plane::through(a, b, c))
    }

    /// A line without which `whole` does not exist.
    pub fn proper_line(self, e: &Expr, whole: &Expr) -> Result<Line> {
        let line = self.line(e)?;
        unless(line.direction.is_zero(), whole, NO_LINE).map(|()| line)
    }

    fn proper_plane(self, e: &Expr, whole: &Expr) -> Result<Plane> {
        let plane = self.plane(e)?;
        unless(plane.normal.is_zero(), whole, NO_PLANE).map(|()| plane)
    }

    fn construction(self, e: &Expr, word: Word, arguments: &[Expr]) -> Result<Ball> {
        let line = |i: usize| self.proper_line(&arguments[i], e);
        let plane = |i: usize| self.proper_plane(&arguments[i], e);
        Ok(match word {
            Word::Moving => return undefined(e, "it has no one place"),
            Word::MidpointOf => self.points(e).map(|[a, b]| (a + b) * Number::exact(0.5))?,
            Word::Reflect => self.points(e).map(|[p, o]| o + (o - p))?,
            Word::Translate => self.points(e).map(|[p, a, b]| p + (b - a))?,
            Word::Along => {
                let (ray, distance) = (self.line(e)?, self.number(&arguments[2])?);
                unless(ray.direction.is_zero(), e, "the two points of its ray coincide")?;
                unless((-distance).is_positive(), e, "its distance is negative")?;
                ray.point + ray.direction * (distance / ray.direction.norm())
            }
            Word::Rotate => {
                let ([p, o], angle) = (self.points(e)?, self.number(&arguments[2])?);
                o + (p - o) * angle.cos() + Ball::axis(2).cross(p - o) * angle.sin()
            }
            Word::Circumcentre | Word::Incentre | Word::Excentre => {
                let [a, b, c] = self.points(e)?;
                let (u, v, normal) = (b - a, c - a, (b - a).cross(c - a));
                unless(normal.is_zero(), e, "the vertices of its triangle are collinear")?;
                if word == Word::Circumcentre {
                    let offset = (v * u.dot(u) - u * v.dot(v)).cross(normal);
                    a + offset * (Number::exact(0.5) / normal.dot(normal))
                } else {
                    // Each vertex is weighted by the opposite side, and for an excentre A negatively.
                    let (arms, base) = (u.norm() + v.norm(), (c - b).norm());
                    let weights = if word == Word::Incentre { arms + base } else { arms - base };
                    a + u * (v.norm() / weights) + v * (u.norm() / weights)
                }
            }
            Word::PointAt | Word::PointInSpace => self.pair(arguments)?,
            Word::InterCircles => {
                let (c, d) = (self.line(&arguments[0])?, self.line(&arguments[1])?);
                let u = d.point - c.point;
                unless(u.is_zero(), e, "the circles have one centre")?;
                let [span, r, s] = [u, c.direction, d.direction].map(|side| side.dot(side));
                let ahead = (span + r - s) / (span + span);
                let square = r / span - ahead * ahead;
                unless((-square).is_positive(), e, "the circles do not meet")?;
                c.point + u * ahead + Ball::axis(2).cross(u) * square.sqrt()
            }
            Word::FootOnLine => {
                let (p, Line { point, direction }) = (self.point(&arguments[0])?, line(1)?);
                point + direction * ((p - point).dot(direction) / direction.dot(direction))
            }
            Word::FootOnPlane => {
                let (p, plane) = (self.point(&arguments[0])?, plane(1)?);
                p - plane.normal * (plane.height(p) / plane.normal.dot(plane.normal))
            }
            Word::InterLines => {
                let (l, m) = (line(0)?, line(1)?);
                let (normal, offset) = (l.direction.cross(m.direction), m.point - l.point);
                let parallel = normal.is_zero();
                unless(parallel & l.normal_with(m.point).is_zero(), e, "the lines coincide")?;
                unless(parallel, e, "the lines are parallel")?;
                unless(!offset.dot(normal).is_zero(), e, "the lines are skew")?;
                l.point + l.direction * (offset.cross(m.direction).dot(normal) / normal.dot(normal))
            }
            Word::InterLinePlane => {
                let (l, p) = (line(0)?, plane(1)?);
                let (slope, height) = (l.direction.dot(p.normal), p.height(l.point));
                unless(slope.is_zero() & height.is_zero(), e, "the line lies in the plane")?;
                unless(slope.is_zero(), e, "the line is parallel to the plane")?;
                l.point - l.direction * (height / slope)
            }
            other_than!(points) => self.vector(e, word, arguments)?,
        })
    }

    pub fn number(self, e: &Expr) -> Result<Number> {
        let number = match e.kind() {
            Kind::Var(var) => match self.0(*var) {
                (Value::Real(value), error) => Number { value, error },
                _ => return undefined(e, WRONG_SORT),
            },
            Kind::Numeral(digits) => match u32::try_from(digits) {
                Ok(small) => Number::exact(f64::from(small)),
                Err(_) => Number::rounded(digits.to_f64().value(), 0.0),
            },
            Kind::Apply(word, arguments) => match word.arguments().first() {
                None | Some(Sort::Real) => self.arithmetic(e, *word, arguments)?,
                _ => self.measure(e, *word, arguments)?,
            },
        };
        if number.value.is_finite() { Ok(number) } else { undefined(e, TOO_LARGE) }
    }

    fn arithmetic(self, e: &Expr, word: Word, arguments: &[Expr]) -> Result<Number> {
        if word == Word::Pi {
            return Ok(Number::rounded(PI, 0.0));
        } else if word == Word::MovingNumber {
            return undefined(e, "it has no one value");
        }
        let x = self.number(&arguments[0])?;
        let y = || self.number(&arguments[1]);
        // A product of factors that are not zero must not pass for zero.
        let product = |result: Number, factors_vanish: Truth| {
            let underflows = result.value.abs() < 1e-290 && factors_vanish == Truth::Fails;
            if underflows { undefined(e, TOO_SMALL) } else { Ok(result) }
        };
        Ok(match word {
            Word::Add => x + y()?,
            Word::Sub => x - y()?,
            Word::Mul => y().and_then(|y| product(x * y, x.is_zero() | y.is_zero()))?,
            Word::Div => {
                let y = y()?;
                unless(y.is_zero(), e, "it divides by zero")?;
                product(x / y, x.is_zero())?
            }
            Word::Neg => -x,
            Word::Pow => match y()?.value {
                exponent if exponent < 1e9 => product(x.pow(exponent as i32), x.is_zero())?,
                _ => return undefined(e, TOO_LARGE),
            },
            Word::Degrees => x * Number::rounded(PI / 180.0, 0.0),
            Word::Sqrt => {
                unless((-x).is_positive(), e, "it is the root of a negative number")?;
                x.sqrt()
            }
            Word::Abs => x.abs(),
            Word::Sin => x.sin(),
            Word::Cos => x.cos(),
            Word::Arcsin | Word::Arccos => {
                let square = Number::exact(1.0) - x * x;
                unless((-square).is_positive(), e, "its argument is not between -1 and 1")?;
                let angle = x.bearing(square.sqrt());
                if word == Word::Arccos { angle } else { Number::rounded(FRAC_PI_2, 0.0) - angle }
            }
            Word::Arctan => Number::rounded(FRAC_PI_2, 0.0) - x.bearing(Number::exact(1.0)),
            Word::Tan => {
                unless(x.cos().is_zero(), e, "a right angle has no tangent")?;
                x.sin() / x.cos()
            }
            Word::Pi | Word::MovingNumber | other_than!(operations) => {
                return undefined(e, WRONG_SORT);
            }
        })
    }

    fn measure(self, e: &Expr, word: Word, arguments: &[Expr]) -> Result<Number> {
        let line = |i: usize| self.proper_line(&arguments[i], e);
        let plane = |i: usize| self.proper_plane(&arguments[i], e);
        let area = |normal: Ball| normal.norm() * Number::exact(0.5);
        let volume = |edge: Ball, normal: Ball| edge.dot(normal).abs() / Number::exact(6.0);
        Ok(match word {
            Word::Abscissa => {
                self.points(e).map(|[a]| Number { value: a.centre.x, error: a.error })?
            }
            Word::Ordinate => {
                self.points(e).map(|[a]| Number { value: a.centre.y, error: a.error })?
            }
            Word::Dist => self.points(e).map(|[a, b]| (b - a).norm())?,
            Word::DistToLine => line(1)?.distance(self.point(&arguments[0])?),
            Word::DistToPlane => plane(1)?.distance(self.point(&arguments[0])?),
            Word::Angle => self.points(e).map(|[a, b, c]| (a - b).angle(c - b))?,
            Word::Sweep => {
                let (u, v) = self.points(e).map(|[o, a, b]| (a - o, b - o))?;
                unless(u.is_zero() | v.is_zero(), e, "an end of its arc is at the centre")?;
                let (angle, turn) = (u.angle(v), u.cross(v).dot(Ball::axis(2)));
                let rest = Number::rounded(2.0 * PI, 0.0) - angle;
                match (-turn).is_positive() {
                    Truth::Holds => rest,
                    Truth::Fails => angle,
                    Truth::Unclear => Number { error: rest.error + (rest - angle).value, ..angle },
                }
            }
            Word::Inclination | Word::DirectedAngle => self.directed_angle(e)?,
            Word::AngleOfLines => line(0)?.direction.acute_angle(line(1)?.direction),
            Word::AngleOfLinePlane => {
                Number::rounded(FRAC_PI_2, 0.0) - line(0)?.direction.acute_angle(plane(1)?.normal)
            }
            Word::AngleOfPlanes => plane(0)?.normal.acute_angle(plane(1)?.normal),
            Word::Dihedral => {
                let [p, a, b, q] = self.points(e)?;
                let edge = Line::through(a, b);
                let (first, second) = (edge.normal_with(p), edge.normal_with(q));
                unless(first.is_zero() | second.is_zero(), e, "one of its faces is degenerate")?;
                first.angle(second)
            }
            Word::TriangleArea => self.points(e).map(|[a, b, c]| area((b - a).cross(c - a)))?,
            Word::QuadrilateralArea => {
                self.points(e).map(|[a, b, c, d]| area((c - a).cross(d - b)))?
            }
            Word::TetrahedronVolume => {
                self.points(e).map(|[p, a, b, c]| volume(p - a, (b - a).cross(c - a)))?
            }
            Word::PyramidVolume => {
                self.points(e).map(|[p, a, b, c, d]| volume(p - a, (c - a).cross(d - b)))?
            }
            other_than!(measures) => self.vector_measure(e, word, arguments)?,
        })
    }
}
