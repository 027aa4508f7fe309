//! Points and numbers as terms on a tape. Points are in the unit of length, and numbers as written.

use std::f64::consts::PI;

use super::arrow::{Arrow, over};
use super::constraints::Compiler;
use super::layout::combination;
use super::system::Demand;
use super::tape::Term;
use crate::language::{Expr, Kind, Sort, Word, other_than};

impl<'r> Compiler<'r> {
    /// Stands for an expression of the wrong sort, which no figure then satisfies.
    pub fn nothing(&self) -> Term<'r> {
        self.recorder.constant(f64::NAN)
    }

    /// A weighted sum of points.
    pub fn sum<'e>(&mut self, terms: impl Iterator<Item = (&'e Expr, f64)>) -> Arrow<'r> {
        let zero = Arrow([self.recorder.constant(0.0); 3]);
        terms.fold(zero, |sum, (point, weight)| sum + self.point(point) * weight)
    }

    /// The first `N` arguments of `e`, which are points.
    pub fn points<const N: usize>(&mut self, e: &Expr) -> [Arrow<'r>; N] {
        std::array::from_fn(|i| self.point(&e.arguments()[i]))
    }

    /// A point of the line, and its direction.
    pub fn line(&mut self, e: &Expr) -> (Arrow<'r>, Arrow<'r>) {
        let [a, b] = self.points(e);
        (a, b - a)
    }

    /// A point of the plane, and its normal.
    pub fn plane(&mut self, e: &Expr) -> (Arrow<'r>, Arrow<'r>) {
        let [a, b, c] = self.points(e);
        self.triangle(a, b, c);
        (a, (b - a).cross(c - a))
    }

    pub fn point(&mut self, e: &Expr) -> Arrow<'r> {
        let (word, arguments) = match e.kind() {
            Kind::Var(var) => return self.variables[var.index()],
            Kind::Numeral(_) => return Arrow([self.nothing(); 3]),
            Kind::Apply(word, arguments) => (*word, arguments),
        };
        match word {
            Word::MidpointOf | Word::Reflect | Word::Translate => {
                let weights = combination(word).unwrap_or_default();
                self.sum(arguments.iter().zip(weights.iter().copied()))
            }
            Word::Along => {
                let (start, direction) = self.line(e);
                let distance = self.number(&arguments[2]) / self.units.length();
                self.demand(Demand::NotNegative, distance);
                start + direction * over(distance, direction.norm())
            }
            Word::Rotate => {
                let ([p, o], angle) = (self.points(e), self.number(&arguments[2]));
                let [x, y, z] = (p - o).0;
                o + (p - o) * angle.cos() + Arrow([-y, x, z]) * angle.sin()
            }
            Word::Circumcentre | Word::Incentre | Word::Excentre => {
                let [a, b, c] = self.points(e);
                self.triangle(a, b, c);
                let (u, v, normal) = (b - a, c - a, (b - a).cross(c - a));
                if word == Word::Circumcentre {
                    a + (v * u.square() - u * v.square()).cross(normal).over(normal.square() * 2.0)
                } else {
                    let (arms, base) = (u.norm() + v.norm(), (c - b).norm());
                    let weights = if word == Word::Incentre { arms + base } else { arms - base };
                    a + (u * v.norm() + v * u.norm()).over(weights)
                }
            }
            Word::PointAt | Word::PointInSpace => self.pair(arguments),
            Word::InterCircles => {
                let ((o, r), (q, s)) = (self.line(&arguments[0]), self.line(&arguments[1]));
                let (u, [x, y, z]) = (q - o, (q - o).0);
                let ahead = over(u.square() + r.square() - s.square(), u.square() * 2.0);
                let square = over(r.square(), u.square()) - ahead * ahead;
                self.demand(Demand::NotNegative, square);
                o + u * ahead + Arrow([-y, x, z]) * square.sqrt()
            }
            Word::FootOnLine => {
                let (p, (a, direction)) = (self.point(&arguments[0]), self.line(&arguments[1]));
                a + direction * over((p - a).dot(direction), direction.square())
            }
            Word::FootOnPlane => {
                let (p, (a, normal)) = (self.point(&arguments[0]), self.plane(&arguments[1]));
                p - normal * over((p - a).dot(normal), normal.square())
            }
            Word::InterLines => {
                let ([a, b], [c, d]) = (self.points(&arguments[0]), self.points(&arguments[1]));
                self.coplanar([a, b, c, d]);
                self.demand(Demand::Room, (b - a).sine(d - c).norm());
                let normal = (b - a).cross(d - c);
                a + (b - a) * over((c - a).cross(d - c).dot(normal), normal.square())
            }
            Word::InterLinePlane => {
                let ((a, direction), (b, normal)) =
                    (self.line(&arguments[0]), self.plane(&arguments[1]));
                self.demand(Demand::Room, direction.cosine(normal).abs());
                a + direction * ((b - a).dot(normal) / direction.dot(normal))
            }
            Word::Moving | other_than!(points) => self.vector(e, word, arguments),
        }
    }

    pub fn number(&mut self, e: &Expr) -> Term<'r> {
        match e.kind() {
            Kind::Var(var) => self.variables[var.index()].0[0] * self.units.number(var.index()),
            Kind::Numeral(digits) => self.recorder.constant(digits.to_f64().value()),
            Kind::Apply(word, arguments) => match word.arguments().first() {
                None => self.recorder.constant(PI),
                Some(Sort::Real) => self.arithmetic(*word, arguments),
                Some(_) => self.measure(e, *word, arguments),
            },
        }
    }

    /// A number up to a multiple of π, chosen so that it is continuous in the unknowns.
    pub fn turn(&mut self, e: &Expr) -> Term<'r> {
        let mut inclination = |line| {
            let [x, y, _] = self.line(line).1.0;
            y.atan2(x)
        };
        match (e.word(), e.arguments()) {
            (Some(Word::Inclination), [line]) => inclination(line),
            (Some(Word::DirectedAngle), [from, to]) => inclination(to) - inclination(from),
            (Some(Word::Add), [x, y]) => self.turn(x) + self.turn(y),
            (Some(Word::Sub), [x, y]) => self.turn(x) - self.turn(y),
            (Some(Word::Neg), [x]) => -self.turn(x),
            (Some(Word::Mul), [n, x]) if matches!(n.kind(), Kind::Numeral(_)) => {
                self.number(n) * self.turn(x)
            }
            _ => self.number(e),
        }
    }

    fn arithmetic(&mut self, word: Word, arguments: &[Expr]) -> Term<'r> {
        let x = self.number(&arguments[0]);
        let y = arguments.get(1).map_or(x, |y| self.number(y));
        match word {
            Word::Add => x + y,
            Word::Sub => x - y,
            Word::Mul => x * y,
            Word::Div => x / y,
            Word::Neg => -x,
            Word::Pow => x.pow(y),
            Word::Degrees => x * (PI / 180.0),
            Word::Sqrt => {
                self.demand(Demand::NotNegative, x / self.expected(&arguments[..1]));
                x.sqrt()
            }
            Word::Abs => x.abs(),
            Word::Sin => x.sin(),
            Word::Cos => x.cos(),
            Word::Arcsin | Word::Arccos => {
                let square = -(x * x) + 1.0;
                self.demand(Demand::NotNegative, square);
                if word == Word::Arcsin { x.atan2(square.sqrt()) } else { square.sqrt().atan2(x) }
            }
            Word::Arctan => x.atan2(self.recorder.constant(1.0)),
            Word::Tan => x.sin() / x.cos(),
            Word::Pi | Word::MovingNumber | other_than!(operations) => self.nothing(),
        }
    }

    fn measure(&mut self, e: &Expr, word: Word, arguments: &[Expr]) -> Term<'r> {
        let length = self.units.length();
        let (area, volume) = (length * length / 2.0, length * length * length / 6.0);
        match word {
            Word::Abscissa => self.point(&arguments[0]).0[0] * length,
            Word::Ordinate => self.point(&arguments[0]).0[1] * length,
            Word::Dist => self.line(e).1.norm() * length,
            Word::DistToLine => {
                let (p, (a, direction)) = (self.point(&arguments[0]), self.line(&arguments[1]));
                over(direction.cross(p - a).norm(), direction.norm()) * length
            }
            Word::DistToPlane => {
                let (p, (a, normal)) = (self.point(&arguments[0]), self.plane(&arguments[1]));
                over(normal.dot(p - a).abs(), normal.norm()) * length
            }
            Word::Angle => {
                let [a, b, c] = self.points(e);
                (a - b).angle(c - b)
            }
            Word::Sweep => {
                // Measured from the opposite ray, so that the jump is at 0 rather than at π.
                let [o, a, b] = self.points(e);
                (o - a).cross(b - o).0[2].atan2((o - a).dot(b - o)) + PI
            }
            Word::Inclination | Word::DirectedAngle => {
                let turn = self.turn(e);
                (turn.sin() * turn.sin()).atan2(turn.sin() * turn.cos())
            }
            Word::AngleOfLines => {
                self.line(&arguments[0]).1.acute_angle(self.line(&arguments[1]).1)
            }
            Word::AngleOfLinePlane => {
                -self.line(&arguments[0]).1.acute_angle(self.plane(&arguments[1]).1) + PI / 2.0
            }
            Word::AngleOfPlanes => {
                self.plane(&arguments[0]).1.acute_angle(self.plane(&arguments[1]).1)
            }
            Word::Dihedral => {
                let [p, a, b, q] = self.points(e);
                self.triangle(a, b, p);
                self.triangle(a, b, q);
                (b - a).cross(p - a).angle((b - a).cross(q - a))
            }
            Word::TriangleArea => {
                let [a, b, c] = self.points(e);
                (b - a).cross(c - a).norm() * area
            }
            Word::QuadrilateralArea => {
                let [a, b, c, d] = self.points(e);
                (c - a).cross(d - b).norm() * area
            }
            Word::TetrahedronVolume => {
                let [p, a, b, c] = self.points(e);
                (p - a).dot((b - a).cross(c - a)).abs() * volume
            }
            Word::PyramidVolume => {
                let [p, a, b, c, d] = self.points(e);
                (p - a).dot((c - a).cross(d - b)).abs() * volume
            }
            other_than!(measures) => self.vector_measure(e, word, arguments),
        }
    }
}
