//! The incidences of a numeric figure.

use std::cell::Cell;

use geoint_engine::figure::plane;
use geoint_engine::figure::vector::Vector;

/// The most points, unknown numbers and measures in a figure.
pub(crate) const MOST: usize = 16;

/// A set of points, one bit each.
pub(crate) type Points = u16;
/// A set of pairs of points, one bit each.
pub(crate) type Segments = u128;

/// The set that has just the segment AB.
pub(crate) fn pair(a: usize, b: usize) -> Segments {
    let (low, high) = (a.min(b), a.max(b));
    if a == b { 0 } else { 1 << (high * (high - 1) / 2 + low) }
}

pub(crate) fn set(points: &[usize]) -> Points {
    points.iter().fold(0, |set, point| set | 1 << point)
}

pub(crate) fn members(mut set: Points) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(first)
    })
}

/// Each two of some points, the earlier first.
pub(crate) fn pairs(set: Points) -> impl Iterator<Item = (usize, usize)> + Clone {
    members(set).flat_map(move |b| members(set & ((1 << b) - 1)).map(move |a| (a, b)))
}

pub(crate) fn triples(set: Points) -> impl Iterator<Item = [usize; 3]> + Clone {
    members(set).flat_map(move |c| pairs(set & ((1 << c) - 1)).map(move |(a, b)| [a, b, c]))
}

/// A figure's coordinates, with tables of its lines, rays and planes. A point is its place in `at`.
pub(crate) struct Geometry {
    /// Where each point is. An unknown number or a measure has a place too, with its value as `x`.
    pub at: Vec<Vector>,
    pub points: Points,
    /// The segments of the diagram, with all their parts.
    pub drawn: Segments,
    /// By centre, the points that are said to lie on a circle.
    pub circles: [Points; MOST],
    distances: [[f64; MOST]; MOST],
    /// The points on the line through each two.
    lines: [[Points; MOST]; MOST],
    /// The point by which each ray is known.
    rays: [[u8; MOST]; MOST],
    /// For each three points, their angle and the points of their plane, once they are asked for.
    angles: Vec<Cell<f64>>,
    planes: Vec<Cell<Points>>,
}

impl Geometry {
    pub(crate) fn new(at: Vec<Vector>, points: Points, strokes: Segments) -> Geometry {
        let mut this = Geometry {
            points,
            drawn: 0,
            circles: [0; MOST],
            distances: [[0.0; MOST]; MOST],
            lines: [[0; MOST]; MOST],
            rays: [[0; MOST]; MOST],
            angles: vec![Cell::new(f64::NAN); at.len().pow(3)],
            planes: vec![Cell::new(0); at.len().pow(3)],
            at,
        };
        for (a, b) in pairs(points) {
            let on = |&x: &usize| this.normal(a, b, x).norm() < plane::ROUNDING;
            let line = members(points).filter(on).fold(0, |line, x| line | 1 << x);
            (this.lines[a][b], this.lines[b][a]) = (line, line);
            let distance = plane::distance(this.at[a], this.at[b]);
            (this.distances[a][b], this.distances[b][a]) = (distance, distance);
        }
        this.drawn = this.covered(strokes);
        for (o, a) in pairs(points).flat_map(|(a, b)| [(a, b), (b, a)]) {
            let ahead = |&x: &usize| this.arrow(o, x).dot(this.arrow(o, a)) > 0.0;
            let ray = members(this.line(o, a)).filter(ahead);
            this.rays[o][a] = ray.min_by_key(|&x| !this.is_drawn(o, x)).unwrap_or(a) as u8;
        }
        this
    }

    pub(crate) fn arrow(&self, from: usize, to: usize) -> Vector {
        self.at[to] - self.at[from]
    }

    pub(crate) fn dist(&self, a: usize, b: usize) -> f64 {
        self.distances[a][b]
    }

    /// The cross product of AB and AC.
    pub(crate) fn normal(&self, a: usize, b: usize, c: usize) -> Vector {
        self.arrow(a, b).cross(self.arrow(a, c))
    }

    /// The points of the line AB.
    pub(crate) fn line(&self, a: usize, b: usize) -> Points {
        self.lines[a][b]
    }

    /// The point that names a ray: its first that is joined to `from`, if it has one.
    pub(crate) fn ray(&self, from: usize, through: usize) -> usize {
        self.rays[from][through].into()
    }

    pub(crate) fn is_drawn(&self, a: usize, b: usize) -> bool {
        self.drawn & pair(a, b) != 0
    }

    pub(crate) fn collinear(&self, a: usize, b: usize, c: usize) -> bool {
        a == b || self.line(a, b) & 1 << c != 0
    }

    pub(crate) fn between(&self, a: usize, m: usize, b: usize) -> bool {
        self.collinear(a, m, b) && plane::is_between(self.at[a], self.at[m], self.at[b])
    }

    fn triple(&self, a: usize, b: usize, c: usize) -> usize {
        (a * self.at.len() + b) * self.at.len() + c
    }

    /// In degrees.
    pub(crate) fn angle(&self, a: usize, vertex: usize, b: usize) -> f64 {
        let known = &self.angles[self.triple(a, vertex, b)];
        if known.get().is_nan() {
            known.set(degrees(self.arrow(vertex, a), self.arrow(vertex, b)));
        }
        known.get()
    }

    /// The points of a plane. Three collinear points give them all.
    pub(crate) fn plane(&self, a: usize, b: usize, c: usize) -> Points {
        let known = &self.planes[self.triple(a, b, c)];
        if known.get() == 0 {
            let normal = self.normal(a, b, c);
            let on = |&x: &usize| normal.dot(self.arrow(a, x)).abs() < 1e-7;
            known.set(members(self.points).filter(on).fold(0, |plane, x| plane | 1 << x));
        }
        known.get()
    }

    pub(crate) fn coplanar(&self, a: usize, b: usize, c: usize, d: usize) -> bool {
        self.plane(a, b, c) & 1 << d != 0
    }

    /// Whether some points lie in one plane.
    pub(crate) fn is_flat(&self, points: Points) -> bool {
        let triangle = triples(points).find(|&[a, b, c]| !self.collinear(a, b, c));
        triangle.is_none_or(|[a, b, c]| points & !self.plane(a, b, c) == 0)
    }

    /// The segments that some strokes cover, alone or end to end.
    pub(crate) fn covered(&self, strokes: Segments) -> Segments {
        let mut all = strokes;
        loop {
            let before = all;
            for (a, b) in pairs(self.points) {
                for m in members(self.line(a, b)).filter(|&m| self.between(a, m, b)) {
                    let (whole, parts) = (pair(a, b), pair(a, m) | pair(m, b));
                    if all & whole != 0 || all & parts == parts {
                        all |= whole | parts;
                    }
                }
            }
            if all == before {
                return all;
            }
        }
    }

    /// The fewest strokes among some points that cover `wanted`, apart from what is `there`.
    pub(crate) fn strokes(
        &self,
        among: Points,
        wanted: Segments,
        there: Segments,
    ) -> Vec<(usize, usize)> {
        let inside = |a: usize, b: usize| {
            members(self.line(a, b) & among).filter(move |&m| self.between(a, m, b))
        };
        let missing = self.covered(wanted) & !there;
        let shortest = pairs(among).filter(|&(a, b)| inside(a, b).next().is_none());
        let all = self.covered(shortest.fold(0, |all, (a, b)| all | missing & pair(a, b)));
        let goes_on = |a: usize, b: usize| {
            members(among).any(|x| self.between(a, b, x) && all & pair(a, x) != 0)
        };
        let whole =
            |&(a, b): &(usize, usize)| all & pair(a, b) != 0 && !goes_on(a, b) && !goes_on(b, a);
        pairs(among).filter(whole).collect()
    }
}

/// The angle between two vectors in degrees, the same on every machine.
pub(crate) fn degrees(u: Vector, v: Vector) -> f64 {
    plane::angle(u, v).to_degrees()
}
