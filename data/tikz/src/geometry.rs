//! Geometry on the page, in centimetres. A point's `z` is its height in a solid, which the page
//! does not show, and which affine operations carry along.

pub use geoint_engine::figure::vector::Vector;

pub const ZERO: Vector = Vector::new(0.0, 0.0, 0.0);

pub fn flat(v: Vector) -> Vector {
    Vector::new(v.x, v.y, 0.0)
}

pub fn heading(degrees: f64) -> Vector {
    turned(Vector::AXES[0], degrees)
}

/// In degrees, counterclockwise from `x`.
pub fn bearing(v: Vector) -> f64 {
    v.y.atan2(v.x).to_degrees()
}

/// The counterclockwise angle from BA to BC, in degrees from 0 up to 360.
pub fn sweep(a: Vector, b: Vector, c: Vector) -> f64 {
    (bearing(c - b) - bearing(a - b)).rem_euclid(360.0)
}

pub fn turned(v: Vector, degrees: f64) -> Vector {
    let (sin, cos) = degrees.to_radians().sin_cos();
    Vector::new(v.x * cos - v.y * sin, v.x * sin + v.y * cos, v.z)
}

pub fn distance(a: Vector, b: Vector) -> f64 {
    (a - b).norm()
}

pub fn partway(a: Vector, b: Vector, share: f64) -> Vector {
    a + (b - a) * share
}

/// How far from A to B the foot of P is.
pub fn share(p: Vector, [a, b]: [Vector; 2]) -> f64 {
    (p - a).dot(b - a) / ((b - a).dot(b - a) + f64::MIN_POSITIVE)
}

pub fn foot(p: Vector, line: [Vector; 2]) -> Vector {
    partway(line[0], line[1], share(p, line))
}

pub fn off_line(p: Vector, line: [Vector; 2]) -> f64 {
    distance(p, foot(p, line))
}

pub fn off_segment(p: Vector, ends: [Vector; 2]) -> f64 {
    distance(p, partway(ends[0], ends[1], share(p, ends).clamp(0.0, 1.0)))
}

/// How far along each of two lines they cross on the page.
pub fn crossing([a, b]: [Vector; 2], [c, d]: [Vector; 2]) -> Option<[f64; 2]> {
    let (u, v, w) = (b - a, d - c, c - a);
    let area = u.cross(v).z;
    (area * area > 1e-18 * u.dot(u) * v.dot(v)).then(|| [w.cross(v).z / area, w.cross(u).z / area])
}

/// Where a line meets a circle, in the line's direction.
pub fn chord(line: [Vector; 2], centre: Vector, radius: f64) -> Option<[Vector; 2]> {
    let middle = foot(centre, line);
    let square = radius.powi(2) - distance(middle, centre).powi(2);
    let half = (line[1] - line[0]).unit() * square.max(0.0).sqrt();
    (square > -1e-4 * radius).then_some([middle - half, middle + half])
}

/// Where two circles meet. The first is to the left, looking from the first centre to the second.
pub fn common_chord((a, r): (Vector, f64), (b, s): (Vector, f64)) -> Option<[Vector; 2]> {
    let middle = partway(a, b, 0.5 + (r * r - s * s) / (2.0 * (b - a).dot(b - a)));
    chord([middle, middle + turned(b - a, -90.0)], a, r)
}

/// The centres of a triangle that the proof language has words for.
pub const CENTRES: [&str; 4] = ["centroid", "circumcentre", "incentre", "orthocentre"];

/// One of [`CENTRES`]. It may not be finite for points of one line.
pub fn centre(word: &str, [a, b, c]: [Vector; 3]) -> Vector {
    let [p, q, r] = [b - c, c - a, a - b].map(|side| side.dot(side));
    let [u, v, w] = [q + r - p, r + p - q, p + q - r];
    let weights = match word {
        "circumcentre" => [p * u, q * v, r * w],
        "incentre" => [p, q, r].map(f64::sqrt),
        "orthocentre" => [v * w, w * u, u * v],
        _ => [1.0; 3],
    };
    weighted([a, b, c], weights)
}

pub fn weighted([a, b, c]: [Vector; 3], [u, v, w]: [f64; 3]) -> Vector {
    (a * u + b * v + c * w) * (u + v + w).recip()
}

#[derive(Clone, Copy, Debug)]
pub struct Affine {
    pub columns: [Vector; 3],
    pub shift: Vector,
}

impl Affine {
    pub const IDENTITY: Affine = Affine { columns: Vector::AXES, shift: ZERO };

    pub fn shift(shift: Vector) -> Affine {
        Affine { shift, ..Affine::IDENTITY }
    }

    /// The map of the page that takes its axes to these.
    pub fn axes(x: Vector, y: Vector) -> Affine {
        Affine { columns: [x, y, Vector::AXES[2]], shift: ZERO }
    }

    pub fn linear(&self, v: Vector) -> Vector {
        self.columns[0] * v.x + self.columns[1] * v.y + self.columns[2] * v.z
    }

    pub fn apply(&self, v: Vector) -> Vector {
        self.linear(v) + self.shift
    }

    /// The map that applies `inner` and then this.
    pub fn after(&self, inner: &Affine) -> Affine {
        Affine { columns: inner.columns.map(|v| self.linear(v)), shift: self.apply(inner.shift) }
    }

    /// The map that gives this one when `outer` is applied after it.
    pub fn within(&self, outer: &Affine) -> Affine {
        let columns = self.columns.map(|column| outer.undo(column + outer.shift));
        Affine { columns, shift: outer.undo(self.shift) }
    }

    /// What is mapped to a point. It is not finite if the map flattens space.
    pub fn undo(&self, v: Vector) -> Vector {
        let ([a, b, c], v) = (self.columns, v - self.shift);
        let scaled = Vector::from([b.cross(c), c.cross(a), a.cross(b)].map(|row| row.dot(v)));
        scaled * a.dot(b.cross(c)).recip()
    }
}
