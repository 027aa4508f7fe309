//! What a figure says of a relation or a measure, and when two are one.

use geoint_engine::figure::vector::Vector;
use geoint_engine::language::Word;

use super::geometry::{Geometry, Points, Segments, degrees, pair, set};
use crate::number::same;
use crate::pattern::{Atom, Binding, Form, Pattern};

/// The same for all ways of writing one relation or measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(Option<Word>, Option<Word>, [u16; 2]);

fn square(u: Vector, v: Vector) -> bool {
    u.dot(v).abs() < 1e-7 && u.dot(u) * v.dot(v) > 1e-9
}

fn along(u: Vector, v: Vector) -> bool {
    u.cross(v).norm() < 1e-7 && u.dot(u) * v.dot(v) > 1e-9
}

fn acute(angle: f64) -> f64 {
    angle.min(180.0 - angle)
}

impl Pattern {
    pub fn segments(&self, binding: &Binding) -> Segments {
        let of = |atom: &Atom| {
            let p = atom.points(binding);
            atom.sides().iter().fold(0, |all, &(a, b)| all | pair(p[a], p[b]))
        };
        self.atoms().fold(0, |all, atom| all | of(atom))
    }

    pub fn points(&self, binding: &Binding) -> Points {
        self.atoms().fold(0, |all, atom| all | set(&atom.points(binding)[..atom.slots.len()]))
    }
}

impl Geometry {
    pub fn holds(&self, pattern: &Pattern, binding: &Binding) -> bool {
        match &pattern.form {
            // Two names of one line are not parallel lines, but neither do they cross.
            Form::Relation(atom)
                if (atom.outer, atom.word) == (Some(Word::Not), Some(Word::ParallelLines)) =>
            {
                let [a, b, c, d, ..] = atom.points(binding);
                !along(self.arrow(a, b), self.arrow(c, d))
            }
            Form::Relation(atom) => {
                self.relates(atom.word, atom.points(binding)) != atom.outer.is_some()
            }
            Form::Equation(terms) => {
                let (mut sum, mut size) = (0.0, 1.0);
                for (coefficient, factors) in terms {
                    let term = factors.iter().fold(*coefficient, |x, f| x * self.value(f, binding));
                    (sum, size) = (sum + term, size + term.abs());
                }
                if pattern.expr.word() == Some(Word::Lt) {
                    sum < -1e-10 * size
                } else {
                    sum.abs() < 1e-10 * size
                }
            }
        }
    }

    fn relates(&self, word: Option<Word>, p: [usize; 8]) -> bool {
        use Word::*;
        let [a, b, c, d, e, f, ..] = p;
        let is = |word| self.relates(Some(word), p);
        let sides = || self.normal(c, d, a).dot(self.normal(c, d, b));
        let ratios = || {
            [(a, b, d, e), (b, c, e, f), (c, a, f, d)]
                .map(|(w, x, y, z)| self.dist(w, x) / self.dist(y, z))
        };
        let Some(word) = word else { return false };
        match word {
            Between => self.between(a, b, c),
            Collinear => self.collinear(a, b, c),
            Triangle => !self.collinear(a, b, c),
            Coplanar => self.plane(a, b, c) & 1 << d != 0,
            Midpoint => self.between(b, a, c) && same(self.dist(a, b), self.dist(a, c)),
            SameSide => sides() > 1e-7 && self.plane(a, c, d) & 1 << b != 0,
            OppositeSides => sides() < -1e-7 && self.plane(a, c, d) & 1 << b != 0,
            Convex => [[a, c, b, d], [b, d, a, c]]
                .iter()
                .all(|&[w, x, y, z]| self.relates(Some(OppositeSides), [w, x, y, z, 0, 0, 0, 0])),
            Parallelogram => (self.arrow(a, b) - self.arrow(d, c)).norm() < 1e-8 && is(Triangle),
            Rectangle => is(Parallelogram) && square(self.arrow(a, b), self.arrow(b, c)),
            Rhombus => is(Parallelogram) && same(self.dist(a, b), self.dist(b, c)),
            Square => is(Rectangle) && is(Rhombus),
            ParallelLines => along(self.arrow(a, b), self.arrow(c, d)) && !self.collinear(a, b, c),
            PerpendicularLines => square(self.arrow(a, b), self.arrow(c, d)),
            ParallelLinePlane => {
                square(self.arrow(a, b), self.normal(c, d, e)) && self.plane(c, d, e) & 1 << a == 0
            }
            PerpendicularLinePlane => along(self.arrow(a, b), self.normal(c, d, e)),
            ParallelPlanes => along(self.normal(a, b, c), self.normal(d, e, f)) && !is(Coplanar),
            PerpendicularPlanes => square(self.normal(a, b, c), self.normal(d, e, f)),
            Congruent => ratios().iter().all(|&ratio| same(ratio, 1.0)),
            Similar => matches!(ratios(), [x, y, z] if same(x, y) && same(x, z) && !same(x, 1.0)),
            OnCircle => self.circles[b] & 1 << a != 0,
            Tangent => self.circles[c] & 1 << b != 0 && square(self.arrow(a, b), self.arrow(c, b)),
            _ => false,
        }
    }

    /// An angle is in degrees.
    pub fn value(&self, atom: &Atom, binding: &Binding) -> f64 {
        use Word::*;
        let [a, b, c, d, e, ..] = atom.points(binding);
        let volume = |x, y, z| self.normal(x, y, z).dot(self.arrow(x, a)).abs() / 6.0;
        let value = match atom.word {
            None | Some(Abscissa) => self.at[a].x,
            Some(Ordinate) => self.at[a].y,
            Some(Dist) => self.dist(a, b),
            Some(Angle) => self.angle(a, b, c),
            Some(TriangleArea) => self.normal(a, b, c).norm() / 2.0,
            Some(QuadrilateralArea) => self.arrow(a, c).cross(self.arrow(b, d)).norm() / 2.0,
            Some(TetrahedronVolume) => volume(b, c, d),
            Some(PyramidVolume) => volume(b, c, d) + volume(b, d, e),
            Some(DistToPlane) => self.normal(b, c, d).unit().dot(self.arrow(b, a)).abs(),
            Some(AngleOfLines) => acute(degrees(self.arrow(a, b), self.arrow(c, d))),
            Some(AngleOfLinePlane) => 90.0 - acute(degrees(self.arrow(a, b), self.normal(c, d, e))),
            Some(Dihedral) => degrees(self.normal(b, c, a), self.normal(b, c, d)),
            Some(_) => f64::NAN,
        };
        match atom.outer {
            Some(Sin) => libm::sin(value.to_radians()),
            Some(Cos) => libm::cos(value.to_radians()),
            Some(Tan) => libm::tan(value.to_radians()),
            _ => value,
        }
    }

    pub fn key(&self, atom: &Atom, binding: &Binding) -> Key {
        use Word::*;
        let p = atom.points(binding);
        let [a, b, c, d, e, f, ..] = p;
        let unordered = |x: u16, y: u16| [x.min(y), x.max(y)];
        let parts = match atom.word {
            Some(Angle) => [1 << b, set(&[self.ray(b, a), self.ray(b, c)])],
            Some(Midpoint) => [1 << a, set(&[b, c])],
            Some(OnCircle) => [1 << a, 1 << b],
            Some(Tangent) => [self.line(a, b), 1 << c],
            Some(ParallelLines | PerpendicularLines | AngleOfLines) => {
                unordered(self.line(a, b), self.line(c, d))
            }
            Some(ParallelLinePlane | PerpendicularLinePlane | AngleOfLinePlane) => {
                [self.line(a, b), self.plane(c, d, e)]
            }
            Some(ParallelPlanes | PerpendicularPlanes) => {
                unordered(self.plane(a, b, c), self.plane(d, e, f))
            }
            Some(DistToPlane) => [1 << a, self.plane(b, c, d)],
            Some(Dihedral) => [set(&[b, c]), set(&[a, d])],
            Some(Congruent | Similar) => {
                let written = |mut corners: [(usize, usize); 3]| {
                    corners.sort_unstable();
                    let digits = |[x, y]: [u16; 2], (u, v): &(usize, usize)| {
                        [x << 4 | *u as u16, y << 4 | *v as u16]
                    };
                    corners.iter().fold([0, 0], digits)
                };
                written([(a, d), (b, e), (c, f)]).min(written([(d, a), (e, b), (f, c)]))
            }
            _ => [set(&p[..atom.slots.len()]), 0],
        };
        Key(atom.outer, atom.word, parts)
    }
}
