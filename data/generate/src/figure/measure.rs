//! What a figure says of a relation or a measure.
//!
//! Matching asks this millions of times, so it works on a figure's tables of incidences and not
//! through the engine's evaluator. It is also stricter: a line is not parallel to itself, congruent
//! triangles are not called similar, and a flat angle or triangle has no measure.

use geoint_engine::figure::vector::Vector;
use geoint_engine::language::Word;

use super::geometry::{Geometry, Points, Segments, degrees, pair, set};
use crate::number::same;
use crate::outline::PLACES;
use crate::pattern::{Atom, Binding, Form, Pattern, Term};

/// Something about the points of a word, in the order written.
type Reading<T> = fn(&Geometry, [usize; PLACES]) -> T;

/// A product of lengths below this is 0 but for rounding. Figures are about 10 units wide.
const NEGLIGIBLE: f64 = 1e-7;

fn is_square(u: Vector, v: Vector) -> bool {
    u.dot(v).abs() < NEGLIGIBLE && u.dot(u) * v.dot(v) > NEGLIGIBLE
}

fn is_along(u: Vector, v: Vector) -> bool {
    u.cross(v).norm() < NEGLIGIBLE && u.dot(u) * v.dot(v) > NEGLIGIBLE
}

fn acute(angle: f64) -> f64 {
    angle.min(180.0 - angle)
}

/// A measure that is 0 belongs to a degenerate figure, and has no value.
fn positive(x: f64) -> f64 {
    if x > NEGLIGIBLE { x } else { f64::NAN }
}

/// Nor has a right angle between whole lines or planes, which a problem calls perpendicular.
fn oblique(angle: f64) -> f64 {
    if same(angle, 90.0) { f64::NAN } else { positive(angle) }
}

/// How to test a relation. A rule with a word that has no test or [`gauge`] is not used.
fn test(word: Word) -> Option<Reading<bool>> {
    use Word::*;
    Some(match word {
        SamePoint => |_, [a, b, ..]| a == b,
        Between => |g, [a, b, c, ..]| g.between(a, b, c),
        Collinear => |g, [a, b, c, ..]| g.collinear(a, b, c),
        Triangle => |g, [a, b, c, ..]| !g.collinear(a, b, c),
        OnLine => |g, [x, a, b, ..]| a != b && g.collinear(a, b, x),
        Coplanar => |g, [a, b, c, d, ..]| g.coplanar(a, b, c, d),
        Midpoint => |g, [m, a, b, ..]| g.between(a, m, b) && same(g.dist(m, a), g.dist(m, b)),
        SameSide => |g, [x, y, a, b, ..]| g.sides(x, y, a, b) > NEGLIGIBLE,
        OppositeSides => |g, [x, y, a, b, ..]| g.sides(x, y, a, b) < -NEGLIGIBLE,
        Convex => Geometry::is_convex,
        Parallelogram => Geometry::is_parallelogram,
        Rectangle => Geometry::is_rectangle,
        Rhombus => Geometry::is_rhombus,
        Square => |g, p| g.is_rectangle(p) && g.is_rhombus(p),
        ParallelLines => {
            |g, [a, b, c, d, ..]| !g.collinear(a, b, c) && is_along(g.arrow(a, b), g.arrow(c, d))
        }
        PerpendicularLines => |g, [a, b, c, d, ..]| is_square(g.arrow(a, b), g.arrow(c, d)),
        ParallelLinePlane => |g, [a, b, c, d, e, ..]| {
            !g.coplanar(c, d, e, a) && is_square(g.arrow(a, b), g.normal(c, d, e))
        },
        PerpendicularLinePlane => {
            |g, [a, b, c, d, e, ..]| is_along(g.arrow(a, b), g.normal(c, d, e))
        }
        ParallelPlanes => |g, [a, b, c, d, e, f, ..]| {
            !g.coplanar(a, b, c, d) && is_along(g.normal(a, b, c), g.normal(d, e, f))
        },
        PerpendicularPlanes => {
            |g, [a, b, c, d, e, f, ..]| is_square(g.normal(a, b, c), g.normal(d, e, f))
        }
        Congruent => |g, p| g.ratio_of_similarity(p).is_some_and(|ratio| same(ratio, 1.0)),
        Similar => |g, p| g.ratio_of_similarity(p).is_some_and(|ratio| !same(ratio, 1.0)),
        OnCircle => |g, [x, centre, ..]| g.circles[centre] & 1 << x != 0,
        Concyclic => Geometry::is_concyclic,
        Tangent => |g, [a, b, centre, on, ..]| {
            g.circles[centre] & 1 << on != 0
                && same(g.normal(a, b, centre).norm() / g.dist(a, b), g.dist(centre, on))
        },
        _ => return None,
    })
}

/// How to take a measure. An angle is in degrees, and a degenerate measure is not a number.
fn gauge(word: Word) -> Option<Reading<f64>> {
    use Word::*;
    Some(match word {
        Abscissa => |g, [a, ..]| g.at[a].x,
        Ordinate => |g, [a, ..]| g.at[a].y,
        Dist => |g, [a, b, ..]| positive(g.dist(a, b)),
        Angle => |g, [a, b, c, ..]| if g.collinear(a, b, c) { f64::NAN } else { g.angle(a, b, c) },
        TriangleArea => |g, [a, b, c, ..]| positive(g.normal(a, b, c).norm() / 2.0),
        QuadrilateralArea => |g, p @ [a, b, c, d, ..]| match g.is_convex(p) {
            true => g.arrow(a, c).cross(g.arrow(b, d)).norm() / 2.0,
            false => f64::NAN,
        },
        TetrahedronVolume => |g, [apex, a, b, c, ..]| g.volume(apex, a, b, c),
        PyramidVolume => |g, [apex, a, b, c, d, ..]| match g.is_convex([a, b, c, d, 0, 0, 0, 0]) {
            true => g.volume(apex, a, b, c) + g.volume(apex, a, c, d),
            false => f64::NAN,
        },
        DistToPlane => |g, [x, a, b, c, ..]| 6.0 * g.volume(x, a, b, c) / g.normal(a, b, c).norm(),
        AngleOfLines => |g, [a, b, c, d, ..]| oblique(acute(degrees(g.arrow(a, b), g.arrow(c, d)))),
        AngleOfLinePlane => |g, [a, b, c, d, e, ..]| match g.collinear(c, d, e) {
            true => f64::NAN,
            false => oblique(90.0 - acute(degrees(g.arrow(a, b), g.normal(c, d, e)))),
        },
        Dihedral => |g, [x, a, b, y, ..]| match g.coplanar(x, a, b, y) {
            true => f64::NAN,
            false => oblique(degrees(g.normal(a, b, x), g.normal(a, b, y))),
        },
        _ => return None,
    })
}

impl Atom {
    /// The atom's value, from that of the measure inside its sine, cosine or tangent. A right
    /// angle is given none of those, since a pupil would use the perpendicular lines.
    pub(crate) fn value_from(&self, inner: f64) -> f64 {
        match self.outer {
            Some(_) if same(inner, 90.0) => f64::NAN,
            Some(Word::Sin) => libm::sin(inner.to_radians()),
            Some(Word::Cos) => libm::cos(inner.to_radians()),
            Some(Word::Tan) => libm::tan(inner.to_radians()),
            _ => inner,
        }
    }
}

impl Pattern {
    /// Whether a figure can say if it is true.
    pub(crate) fn is_testable(&self) -> bool {
        match &self.form {
            Form::Relation(atom) => atom.word.and_then(test).is_some(),
            Form::Equation(_) => {
                self.atoms().all(|atom| atom.word.is_none_or(|word| gauge(word).is_some()))
            }
        }
    }

    /// The segments that a diagram must have to show it.
    pub(crate) fn segments(&self, binding: &Binding) -> Segments {
        let of = |atom: &Atom| {
            let p = atom.points(binding);
            atom.sides().iter().fold(0, |all, &(a, b)| all | pair(p[a], p[b]))
        };
        self.atoms().fold(0, |all, atom| all | of(atom))
    }

    pub(crate) fn points(&self, binding: &Binding) -> Points {
        self.atoms().fold(0, |all, atom| all | set(&atom.points(binding)[..atom.slots().len()]))
    }

    /// Whether it is an equation or an inequality that some values of its atoms satisfy.
    pub(crate) fn is_satisfied_by(&self, value: impl Fn(&Atom) -> f64) -> bool {
        let Form::Equation(terms) = &self.form else { return false };
        let product = |(coefficient, atoms): &Term<Atom>| {
            atoms.iter().fold(*coefficient, |x, a| x * value(a))
        };
        let (sum, size) =
            terms.iter().map(product).fold((0.0, 1.0), |(sum, size), x| (sum + x, size + x.abs()));
        let rounding = 1e-10 * size;
        match self.expr.word() {
            Some(Word::Lt) => sum < -rounding,
            Some(Word::Le) => sum < rounding,
            _ => sum.abs() < rounding,
        }
    }
}

impl Geometry {
    /// Whether a pattern is true here. It must be [testable](Pattern::is_testable).
    pub(crate) fn holds(&self, pattern: &Pattern, binding: &Binding) -> bool {
        let Form::Relation(atom) = &pattern.form else {
            return pattern.is_satisfied_by(|atom| self.value(atom, binding));
        };
        let points @ [a, b, c, d, ..] = atom.points(binding);
        match (atom.outer, atom.word) {
            // Two names of one line are not parallel lines, but neither do they cross.
            (Some(Word::Not), Some(Word::ParallelLines)) => {
                !is_along(self.arrow(a, b), self.arrow(c, d))
            }
            (denial, word) => {
                word.and_then(test).is_some_and(|test| test(self, points) != denial.is_some())
            }
        }
    }

    /// The value of a measure or an unknown number. An angle is in degrees.
    pub(crate) fn value(&self, atom: &Atom, binding: &Binding) -> f64 {
        let points = atom.points(binding);
        atom.value_from(match atom.word {
            Some(word) => gauge(word).map_or(f64::NAN, |gauge| gauge(self, points)),
            None => self.at[points[0]].x,
        })
    }

    /// Positive if X and Y are on one side of the line AB, negative if they are on opposite sides,
    /// and 0 if either is on the line or no plane has them all.
    fn sides(&self, x: usize, y: usize, a: usize, b: usize) -> f64 {
        let is_off = !self.collinear(a, b, x) && !self.collinear(a, b, y);
        if is_off && self.coplanar(x, a, b, y) {
            self.normal(a, b, x).dot(self.normal(a, b, y))
        } else {
            0.0
        }
    }

    fn volume(&self, apex: usize, a: usize, b: usize, c: usize) -> f64 {
        positive(self.normal(a, b, c).dot(self.arrow(a, apex)).abs() / 6.0)
    }

    fn is_convex(&self, [a, b, c, d, ..]: [usize; PLACES]) -> bool {
        self.sides(a, c, b, d) < -NEGLIGIBLE && self.sides(b, d, a, c) < -NEGLIGIBLE
    }

    fn is_parallelogram(&self, [a, b, c, d, ..]: [usize; PLACES]) -> bool {
        !self.collinear(a, b, c) && (self.arrow(a, b) - self.arrow(d, c)).norm() < NEGLIGIBLE
    }

    fn is_rectangle(&self, p @ [a, b, c, ..]: [usize; PLACES]) -> bool {
        self.is_parallelogram(p) && is_square(self.arrow(a, b), self.arrow(b, c))
    }

    fn is_rhombus(&self, p @ [a, b, c, ..]: [usize; PLACES]) -> bool {
        self.is_parallelogram(p) && same(self.dist(a, b), self.dist(b, c))
    }

    /// Four different points are on a circle if C and D see AB at equal angles from one side, or
    /// at supplementary angles from opposite sides.
    fn is_concyclic(&self, [a, b, c, d, ..]: [usize; PLACES]) -> bool {
        if c == d || self.collinear(a, b, c) || self.collinear(a, b, d) {
            return false;
        }
        let (one, other) = (self.angle(a, c, b), self.angle(a, d, b));
        same(one, other) && self.sides(c, d, a, b) > 0.0
            || same(one + other, 180.0) && self.sides(c, d, a, b) < 0.0
    }

    fn ratio_of_similarity(&self, [a, b, c, d, e, f, ..]: [usize; PLACES]) -> Option<f64> {
        let [x, y, z] = [(a, b, d, e), (b, c, e, f), (c, a, f, d)]
            .map(|(w, x, y, z)| self.dist(w, x) / self.dist(y, z));
        (same(x, y) && same(x, z)).then_some(x)
    }
}
