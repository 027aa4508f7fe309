//! Geometry on the page in TikZ's terms: centimetres, degrees and affine maps. A point's `z` is its
//! height in a solid, which the page does not show, and which affine operations carry along.

use geoint_engine::figure::plane::{self, Circle, Line};
use geoint_engine::figure::vector::Vector;

pub(crate) const ZERO: Vector = Vector::new(0.0, 0.0, 0.0);

/// Coordinates in a picture are rounded, so a line that misses a circle by half of this, in
/// centimetres, is still its tangent.
const TANGENT_SLACK: f64 = 1e-4;

pub(crate) fn flat(v: Vector) -> Vector {
    Vector::new(v.x, v.y, 0.0)
}

pub(crate) fn heading(degrees: f64) -> Vector {
    plane::heading(degrees.to_radians())
}

/// In degrees, counterclockwise from `x`.
pub(crate) fn bearing(v: Vector) -> f64 {
    plane::bearing(v).to_degrees()
}

/// The counterclockwise angle from BA to BC, in degrees from 0 up to 360.
pub(crate) fn sweep(a: Vector, b: Vector, c: Vector) -> f64 {
    plane::sweep(a - b, c - b).to_degrees()
}

pub(crate) fn turned(v: Vector, degrees: f64) -> Vector {
    plane::turned(v, degrees.to_radians())
}

/// Where a line meets a circle, in the line's direction.
pub(crate) fn chord([a, b]: [Vector; 2], centre: Vector, radius: f64) -> Option<[Vector; 2]> {
    Circle { centre, radius }.chord(Line::new(a, b), TANGENT_SLACK * radius)
}

/// Where two circles meet. The first is to the left, looking from the first centre to the second.
pub(crate) fn common_chord(first: (Vector, f64), second: (Vector, f64)) -> Option<[Vector; 2]> {
    let [first, second] = [first, second].map(|(centre, radius)| Circle { centre, radius });
    let [right, left] = first.chord(first.radical_axis(second), TANGENT_SLACK * first.radius)?;
    Some([left, right])
}

/// The centres of a triangle that the proof language has words for.
pub(crate) const CENTRES: [&str; 4] = ["centroid", "circumcentre", "incentre", "orthocentre"];

/// One of [`CENTRES`]. It may not be finite for points of one line.
pub(crate) fn centre(word: &str, triangle: [Vector; 3]) -> Vector {
    match word {
        "circumcentre" => plane::circumcentre(triangle),
        "incentre" => plane::incentre(triangle),
        "orthocentre" => plane::orthocentre(triangle),
        _ => plane::centroid(triangle),
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Affine {
    pub columns: [Vector; 3],
    pub shift: Vector,
}

impl Affine {
    pub(crate) const IDENTITY: Affine = Affine { columns: Vector::AXES, shift: ZERO };

    pub(crate) fn shift(shift: Vector) -> Affine {
        Affine { shift, ..Affine::IDENTITY }
    }

    /// The map of the page that takes its axes to these.
    pub(crate) fn axes(x: Vector, y: Vector) -> Affine {
        Affine { columns: [x, y, Vector::AXES[2]], shift: ZERO }
    }

    pub(crate) fn linear(&self, v: Vector) -> Vector {
        self.columns[0] * v.x + self.columns[1] * v.y + self.columns[2] * v.z
    }

    pub(crate) fn apply(&self, v: Vector) -> Vector {
        self.linear(v) + self.shift
    }

    /// The map that applies `inner` and then this.
    pub(crate) fn after(&self, inner: &Affine) -> Affine {
        Affine { columns: inner.columns.map(|v| self.linear(v)), shift: self.apply(inner.shift) }
    }

    /// The map that gives this one when `outer` is applied after it.
    pub(crate) fn within(&self, outer: &Affine) -> Affine {
        let columns = self.columns.map(|column| outer.undo(column + outer.shift));
        Affine { columns, shift: outer.undo(self.shift) }
    }

    /// What is mapped to a point. It is not finite if the map flattens space.
    pub(crate) fn undo(&self, v: Vector) -> Vector {
        let ([a, b, c], v) = (self.columns, v - self.shift);
        let scaled = Vector::from([b.cross(c), c.cross(a), a.cross(b)].map(|row| row.dot(v)));
        scaled * a.dot(b.cross(c)).recip()
    }
}
