//! The curves on which a construction lets its point be, and where two of them meet.

use std::f64::consts::PI;

use geoint_engine::figure::plane::{Circle, Line, ROUNDING, midpoint, turn, wedge};
use geoint_engine::figure::vector::Vector;

/// The points X for which the directed angles BAX and XCB are equal: a rectangular hyperbola.
#[derive(Clone, Copy)]
pub(super) struct Hyperbola(pub [Vector; 3]);

impl Hyperbola {
    /// Into how many arcs the curve is cut when a crossing is sought.
    const ARCS: u32 = 90;

    /// The point at which those angles are this share of a half turn.
    pub(super) fn at(self, share: f64) -> Vector {
        let [a, b, c] = self.0;
        Line::turned(b, a, share * PI).cut(Line::turned(b, c, -share * PI))
    }

    fn crossings(self, other: Locus) -> Vec<Vector> {
        let side = |share| other.offset(self.at(share)) > 0.0;
        let ends =
            (0..Self::ARCS).map(|k| [k, k + 1].map(|k| f64::from(k) / f64::from(Self::ARCS)));
        let crossing = |[mut low, mut high]: [f64; 2]| {
            for _ in 0..52 {
                let middle = f64::midpoint(low, high);
                *(if side(middle) == side(low) { &mut low } else { &mut high }) = middle;
            }
            self.at(low)
        };
        ends.filter(|&[low, high]| side(low) != side(high)).map(crossing).collect()
    }
}

/// Where a construction lets its point be.
#[derive(Clone, Copy)]
pub(super) enum Locus {
    Plane,
    Point(Vector),
    Line(Line),
    Segment(Vector, Vector),
    Circle(Circle),
    Hyperbola(Hyperbola),
}

impl Locus {
    /// The points X for which AX : BX is `ratio`: a circle of Apollonius, or a line.
    pub(super) fn of_ratio(a: Vector, b: Vector, ratio: f64) -> Locus {
        if (ratio - 1.0).abs() < ROUNDING {
            return Line::mediator(a, b).into();
        }
        let [inner, outer] = [ratio, -ratio].map(|k| (a + b * k) * (1.0 + k).recip());
        Circle::new(midpoint(inner, outer), inner).into()
    }

    /// The points among which are all that the two have in common.
    pub(super) fn meet(self, other: Locus) -> Vec<Vector> {
        match (self, other) {
            (Locus::Point(p), _) | (_, Locus::Point(p)) => vec![p],
            (Locus::Segment(a, b), other) | (other, Locus::Segment(a, b)) => {
                other.meet(Line::new(a, b).into())
            }
            (Locus::Line(l), Locus::Line(m)) => vec![l.cut(m)],
            (Locus::Line(l), Locus::Circle(c)) | (Locus::Circle(c), Locus::Line(l)) => c.cut(l),
            (Locus::Circle(c), Locus::Circle(d)) => c.cut(c.radical_axis(d)),
            (Locus::Hyperbola(h), other) | (other, Locus::Hyperbola(h)) => h.crossings(other),
            (Locus::Plane, _) | (_, Locus::Plane) => Vec::new(),
        }
    }

    /// A number that changes sign across a curve.
    fn offset(self, p: Vector) -> f64 {
        match self {
            Locus::Plane | Locus::Point(_) => 0.0,
            Locus::Line(line) => wedge(line.direction, p - line.through),
            Locus::Segment(a, b) => wedge(b - a, p - a),
            Locus::Circle(circle) => circle.offset(p),
            Locus::Hyperbola(Hyperbola([a, b, c])) => libm::sin(turn(b, a, p) - turn(p, c, b)),
        }
    }
}

impl From<Vector> for Locus {
    fn from(point: Vector) -> Locus {
        Locus::Point(point)
    }
}

impl From<Line> for Locus {
    fn from(line: Line) -> Locus {
        Locus::Line(line)
    }
}

impl From<Circle> for Locus {
    fn from(circle: Circle) -> Locus {
        Locus::Circle(circle)
    }
}
