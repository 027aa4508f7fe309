//! Lines and circles as objects to construct with, and the points in which they meet.

use std::f64::consts::PI;

use super::{
    ROUNDING, Vector, bearing, circumcentre, distance, foot, heading, intersection, left, midpoint,
    reflection, turn,
};

/// A line with a direction.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    /// A point of the line.
    pub through: Vector,
    /// Of length 1.
    pub direction: Vector,
}

impl Line {
    /// The line through a point in a direction, which may have any length.
    pub fn along(through: Vector, direction: Vector) -> Line {
        Line { through, direction: direction.unit() }
    }

    /// The line from A to B.
    pub fn new(a: Vector, b: Vector) -> Line {
        Line::along(a, b - a)
    }

    /// The line through P that is perpendicular to AB.
    pub fn normal(p: Vector, a: Vector, b: Vector) -> Line {
        Line::along(p, left(b - a))
    }

    /// The perpendicular bisector of AB.
    pub fn mediator(a: Vector, b: Vector) -> Line {
        Line::normal(midpoint(a, b), a, b)
    }

    /// The line BA, turned counterclockwise about B.
    pub fn turned(a: Vector, b: Vector, angle: f64) -> Line {
        Line::along(b, heading(bearing(a - b) + angle))
    }

    /// The internal and the external bisector of the angle ABC.
    pub fn bisectors(a: Vector, b: Vector, c: Vector) -> [Line; 2] {
        [0.0, PI].map(|more| Line::turned(a, b, (turn(a, b, c) + more) / 2.0))
    }

    fn points(self) -> [Vector; 2] {
        [self.through, self.through + self.direction]
    }

    /// The foot of the perpendicular from P.
    pub fn foot(self, p: Vector) -> Vector {
        foot(p, self.points())
    }

    /// The mirror image of P.
    pub fn reflect(self, p: Vector) -> Vector {
        reflection(p, self.points())
    }

    /// Where the lines meet, which is not finite if they are parallel.
    pub fn cut(self, other: Line) -> Vector {
        intersection(self.points(), other.points())
    }
}

/// A circle of the plane.
#[derive(Clone, Copy, Debug)]
pub struct Circle {
    /// Its centre.
    pub centre: Vector,
    /// Its radius.
    pub radius: f64,
}

impl Circle {
    /// The circle about a centre through a point.
    pub fn new(centre: Vector, through: Vector) -> Circle {
        Circle { centre, radius: distance(centre, through) }
    }

    /// The circle through three points, which is not finite if they are on one line.
    pub fn through(points: [Vector; 3]) -> Circle {
        Circle::new(circumcentre(points), points[0])
    }

    /// The points X for which the directed angle AXB is `angle`.
    pub fn seeing(a: Vector, b: Vector, angle: f64) -> Circle {
        Circle::new(midpoint(a, b) + left(b - a) * (0.5 / libm::tan(angle)), a)
    }

    /// How far a point is outside the circle. It is negative inside.
    pub fn offset(self, p: Vector) -> f64 {
        distance(p, self.centre) - self.radius
    }

    /// The ends of the chord on a line, in the line's direction. The line counts as a tangent, and
    /// both ends are the point of contact, where the square of half the chord is below 0 by less
    /// than `slack`.
    pub fn chord(self, line: Line, slack: f64) -> Option<[Vector; 2]> {
        let (middle, square) = self.half_chord(line);
        let half = line.direction * square.max(0.0).sqrt();
        (square > -slack).then_some([middle - half, middle + half])
    }

    /// The points in which a line meets the circle: none, one for a tangent, or two, of which the
    /// first is further in the line's direction.
    pub fn cut(self, line: Line) -> Vec<Vector> {
        let (middle, square) = self.half_chord(line);
        // The root of a tangent's rounding error would be far larger than that error.
        if square.abs() < ROUNDING * 1e-2 * self.radius * self.radius {
            return vec![middle];
        }
        self.chord(line, 0.0).map_or(Vec::new(), |[behind, ahead]| vec![ahead, behind])
    }

    /// The middle of the chord on a line, and the square of half its length.
    fn half_chord(self, line: Line) -> (Vector, f64) {
        let middle = line.foot(self.centre);
        (middle, self.radius * self.radius - (middle - self.centre).dot(middle - self.centre))
    }

    /// The line of the common chord. It points to the left, seen from this centre to the other.
    pub fn radical_axis(self, other: Circle) -> Line {
        let join = other.centre - self.centre;
        let excess = (self.radius - other.radius) * (self.radius + other.radius);
        Line::along(self.centre + join * (0.5 + 0.5 * excess / join.dot(join)), left(join))
    }
}
