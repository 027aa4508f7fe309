//! The truth of claims, as the Lean library defines them.

use super::Truth;
use super::ball::{Ball, Number};
use super::evaluate::{Evaluator, Line, Plane, Result, WRONG_SORT, undefined};
use crate::language::{Expr, Kind, Word, other_than};

impl Evaluator<'_> {
    /// Every part is evaluated, so a claim with an undefined part is undefined.
    pub fn truth(self, e: &Expr) -> Result<Truth> {
        let Kind::Apply(word, arguments) = e.kind() else { return undefined(e, WRONG_SORT) };
        let truth = |i: usize| self.truth(&arguments[i]);
        let number = |i: usize| self.number(&arguments[i]);
        let point = |i: usize| self.point(&arguments[i]);
        let line = |i: usize| self.line(&arguments[i]);
        let plane = |i: usize| self.plane(&arguments[i]);
        Ok(match word {
            Word::Not => !truth(0)?,
            Word::And => truth(0)? & truth(1)?,
            Word::Or => truth(0)? | truth(1)?,
            Word::Implies => !truth(0)? | truth(1)?,
            Word::Forall | Word::Exists => Truth::Unclear,
            Word::ForallNumber | Word::SomePoint | Word::SomeNumber => Truth::Unclear,
            Word::Rounds => {
                let miss = (number(0)? - number(2)?).abs();
                !(miss - number(1)? * Number::exact(0.5)).is_positive()
            }
            Word::OnSegment => self.points(e).map(|[x, a, b]| on_ray(x, a, b) & on_ray(x, b, a))?,
            Word::OnRay => self.points(e).map(|[x, a, b]| on_ray(x, a, b))?,
            Word::Eq => equal(number(0)?, number(1)?),
            Word::Lt => (-number(0)? + number(1)?).is_positive(),
            Word::Le => !(number(0)? - number(1)?).is_positive(),
            Word::SamePoint | Word::SameVector | Word::SameTriple => same(point(0)?, point(1)?),
            Word::Congruous => {
                (self.turn(&arguments[0])? - self.turn(&arguments[1])?).sin().is_zero()
            }
            Word::SameTurn => self.points(e).map(|[a, b, c, d, e, f]| {
                Plane::through(a, b, c).normal.dot(Plane::through(d, e, f).normal).is_positive()
            })?,
            Word::Axis => !same(point(0)?, point(1)?),
            Word::Orthogonal => self.points(&arguments[0]).map(|[o, x, y, z]| {
                perpendicular(x - o, y - o)
                    & perpendicular(y - o, z - o)
                    & perpendicular(z - o, x - o)
            })?,
            Word::PerpendicularVectors => perpendicular(point(0)?, point(1)?),
            Word::NormalOfLine => perpendicular(point(0)?, line(1)?.direction),
            Word::NormalOfPlane => parallel(point(0)?, plane(1)?.normal),
            Word::Collinear => self.points(e).map(|[a, b, c]| collinear(a, b, c))?,
            Word::Triangle => self.points(e).map(|[a, b, c]| !collinear(a, b, c))?,
            Word::Coplanar => self.plane(e)?.height(point(3)?).is_zero(),
            Word::Between => self.points(e).map(between)?,
            Word::Midpoint => self.points(e).map(|[m, a, b]| same(m - a, b - m))?,
            Word::OnLine => {
                let (x, l) = (point(0)?, line(1)?);
                !l.direction.is_zero() & l.normal_with(x).is_zero()
            }
            Word::OnPlane => {
                let (x, p) = (point(0)?, plane(1)?);
                !p.normal.is_zero() & p.height(x).is_zero()
            }
            Word::OnCircle => {
                let (x, Line { point: centre, direction: radius }) = (point(0)?, line(1)?);
                !radius.is_zero() & same_length(x - centre, radius)
            }
            Word::Concyclic => self.points(e).map(concyclic)?,
            Word::Tangent => {
                let (l, Line { point: centre, direction: radius }) = (line(0)?, line(1)?);
                !l.direction.is_zero()
                    & !radius.is_zero()
                    & equal(l.distance(centre), radius.norm())
            }
            Word::SameSide => sides(point(0)?, point(1)?, line(2)?, 1.0),
            Word::OppositeSides => sides(point(0)?, point(1)?, line(2)?, -1.0),
            Word::SameSideOfPlane | Word::OppositeSidesOfPlane => {
                let (p, q, plane) = (point(0)?, point(1)?, plane(2)?);
                let product = plane.height(p) * plane.height(q);
                (if *word == Word::SameSideOfPlane { product } else { -product }).is_positive()
            }
            Word::ParallelLines => parallel(line(0)?.direction, line(1)?.direction),
            Word::ParallelLinePlane => {
                let (l, p) = (line(0)?, plane(1)?);
                perpendicular(l.direction, p.normal) & !p.height(l.point).is_zero()
            }
            Word::ParallelPlanes => {
                let (p, q) = (plane(0)?, plane(1)?);
                parallel(p.normal, q.normal) & !q.height(p.point).is_zero()
            }
            Word::PerpendicularLines => perpendicular(line(0)?.direction, line(1)?.direction),
            Word::PerpendicularLinePlane => parallel(line(0)?.direction, plane(1)?.normal),
            Word::PerpendicularPlanes => perpendicular(plane(0)?.normal, plane(1)?.normal),
            Word::Congruent => self.points(e).map(congruent)?,
            Word::Similar => self.points(e).map(similar)?,
            Word::Convex => self.points(e).map(convex)?,
            Word::Parallelogram => self.points(e).map(parallelogram)?,
            Word::Rectangle => self.points(e).map(rectangle)?,
            Word::Rhombus => self.points(e).map(|p| parallelogram(p) & equal_sides(p))?,
            Word::Square => self.points(e).map(|p| rectangle(p) & equal_sides(p))?,
            Word::Cuboid => self.points(e).map(cuboid)?,
            Word::Cube => self.points::<8>(e).map(|points @ [a, b, c, d, e, ..]| {
                cuboid(points) & equal_sides([a, b, c, d]) & same_length(e - a, b - a)
            })?,
            other_than!(claims) => return undefined(e, WRONG_SORT),
        })
    }
}

fn equal(x: Number, y: Number) -> Truth {
    (x - y).is_zero()
}

fn same(a: Ball, b: Ball) -> Truth {
    (a - b).is_zero()
}

fn same_length(u: Ball, v: Ball) -> Truth {
    equal(u.norm(), v.norm())
}

fn collinear(a: Ball, b: Ball, c: Ball) -> Truth {
    Plane::through(a, b, c).normal.is_zero()
}

fn parallel(u: Ball, v: Ball) -> Truth {
    !u.is_zero() & !v.is_zero() & u.cross(v).is_zero()
}

fn perpendicular(u: Ball, v: Ball) -> Truth {
    !u.is_zero() & !v.is_zero() & u.dot(v).is_zero()
}

fn on_ray(x: Ball, a: Ball, b: Ball) -> Truth {
    !same(a, b) & collinear(a, b, x) & !(a - x).dot(b - a).is_positive()
}

fn between([a, m, b]: [Ball; 3]) -> Truth {
    collinear(a, b, m) & (m - a).dot(b - m).is_positive()
}

/// The points are in one plane with the line: on one side if `sign` is 1, on both if it is -1.
fn sides(p: Ball, q: Ball, line: Line, sign: f64) -> Truth {
    let normal = line.normal_with(p);
    normal.dot(q - line.point).is_zero()
        & (normal.dot(line.normal_with(q)) * Number::exact(sign)).is_positive()
}

/// The points may coincide, but no three different ones are collinear.
fn concyclic([a, b, c, d]: [Ball; 4]) -> Truth {
    let (u, v, w) = (a - d, b - d, c - d);
    let determinant = v.cross(w) * u.dot(u) + w.cross(u) * v.dot(v) + u.cross(v) * w.dot(w);
    [[a, b, c], [a, b, d], [a, c, d], [b, c, d]]
        .into_iter()
        .map(|[p, q, r]| !collinear(p, q, r) | same(p, q) | same(q, r) | same(r, p))
        .fold(determinant.is_zero(), |all, one| all & one)
}

fn congruent([a, b, c, d, e, f]: [Ball; 6]) -> Truth {
    !collinear(a, b, c)
        & same_length(b - a, e - d)
        & same_length(c - b, f - e)
        & same_length(a - c, d - f)
}

fn similar([a, b, c, d, e, f]: [Ball; 6]) -> Truth {
    let (ab, de) = ((b - a).norm(), (e - d).norm());
    !collinear(a, b, c)
        & !same(d, e)
        & equal((f - e).norm() * ab, (c - b).norm() * de)
        & equal((d - f).norm() * ab, (a - c).norm() * de)
}

fn convex([a, b, c, d]: [Ball; 4]) -> Truth {
    let side = |p, q, r, s| sides(r, s, Line::through(p, q), 1.0);
    side(a, b, c, d) & side(b, c, d, a) & side(c, d, a, b) & side(d, a, b, c)
}

fn parallelogram([a, b, c, d]: [Ball; 4]) -> Truth {
    !collinear(a, b, c) & same(b - a, c - d)
}

fn rectangle(points @ [a, b, c, _]: [Ball; 4]) -> Truth {
    parallelogram(points) & (a - b).dot(c - b).is_zero()
}

fn equal_sides([a, b, c, _]: [Ball; 4]) -> Truth {
    same_length(b - a, c - b)
}

fn cuboid([a, b, c, d, e, f, g, h]: [Ball; 8]) -> Truth {
    let edge = e - a;
    rectangle([a, b, c, d])
        & parallel(edge, Plane::through(a, b, c).normal)
        & same(f - b, edge)
        & same(g - c, edge)
        & same(h - d, edge)
}
