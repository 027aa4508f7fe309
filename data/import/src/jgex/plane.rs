//! Lines, circles and where they meet. Trigonometry is `libm`'s, which is the same on every machine.

use std::f64::consts::PI;

pub use geoint_engine::figure::vector::Vector;

/// The relative size below which a quantity is zero but for rounding.
pub const ROUNDING: f64 = 1e-8;

/// The vector of length 1 at this angle to the x-axis.
pub fn heading(angle: f64) -> Vector {
    Vector::new(libm::cos(angle), libm::sin(angle), 0.0)
}

/// The angle of the ray AB to the x-axis.
pub fn bearing(a: Vector, b: Vector) -> f64 {
    libm::atan2(b.y - a.y, b.x - a.x)
}

/// The counterclockwise angle from ray BA to ray BC, between −π and π.
pub fn turn(a: Vector, b: Vector, c: Vector) -> f64 {
    libm::atan2(wedge(a - b, c - b), (a - b).dot(c - b))
}

/// The directed angle from line AB to line CD, in degrees from 0 up to 180. Lines that are parallel
/// but for rounding give 0.
pub fn degrees_between([a, b, c, d]: [Vector; 4]) -> f64 {
    let angle = (bearing(c, d) - bearing(a, b)).rem_euclid(PI);
    if PI - angle < ROUNDING { 0.0 } else { angle.to_degrees() }
}

/// A quarter turn counterclockwise.
pub fn left(v: Vector) -> Vector {
    Vector::new(-v.y, v.x, 0.0)
}

pub fn wedge(u: Vector, v: Vector) -> f64 {
    left(u).dot(v)
}

pub fn dist(a: Vector, b: Vector) -> f64 {
    (a - b).norm()
}

pub fn midpoint(a: Vector, b: Vector) -> Vector {
    (a + b) * 0.5
}

pub fn circumcentre(a: Vector, b: Vector, c: Vector) -> Vector {
    Line::mediator(a, b).cut(Line::mediator(a, c))
}

#[derive(Clone, Copy)]
pub struct Line {
    pub through: Vector,
    /// Of length 1.
    pub direction: Vector,
}

impl Line {
    pub fn along(through: Vector, direction: Vector) -> Line {
        Line { through, direction: direction.unit() }
    }

    pub fn new(a: Vector, b: Vector) -> Line {
        Line::along(a, b - a)
    }

    /// Through P, and perpendicular to AB.
    pub fn normal(p: Vector, a: Vector, b: Vector) -> Line {
        Line::along(p, left(b - a))
    }

    /// The perpendicular bisector of AB.
    pub fn mediator(a: Vector, b: Vector) -> Line {
        Line::normal(midpoint(a, b), a, b)
    }

    /// The line BA, turned counterclockwise about B.
    pub fn turned(a: Vector, b: Vector, angle: f64) -> Line {
        Line::along(b, heading(bearing(b, a) + angle))
    }

    /// The internal and the external bisector of the angle ABC.
    pub fn bisectors(a: Vector, b: Vector, c: Vector) -> [Line; 2] {
        [0.0, PI].map(|more| Line::turned(a, b, (turn(a, b, c) + more) / 2.0))
    }

    pub fn foot(self, p: Vector) -> Vector {
        self.through + self.direction * self.direction.dot(p - self.through)
    }

    pub fn reflect(self, p: Vector) -> Vector {
        self.foot(p) * 2.0 - p
    }

    /// Where the lines meet, which is not finite if they are parallel.
    pub fn cut(self, other: Line) -> Vector {
        let sine = wedge(self.direction, other.direction);
        let sine = if sine.abs() < ROUNDING { f64::NAN } else { sine };
        self.through
            + self.direction * (wedge(other.through - self.through, other.direction) / sine)
    }
}

#[derive(Clone, Copy)]
pub struct Circle {
    pub centre: Vector,
    pub radius: f64,
}

impl Circle {
    pub fn new(centre: Vector, through: Vector) -> Circle {
        Circle { centre, radius: dist(centre, through) }
    }

    /// The points X for which the directed angle AXB is `angle`.
    pub fn seeing(a: Vector, b: Vector, angle: f64) -> Circle {
        Circle::new(midpoint(a, b) + left(b - a) * (0.5 / libm::tan(angle)), a)
    }

    pub fn cut(self, line: Line) -> Vec<Vector> {
        let foot = line.foot(self.centre);
        let square =
            1.0 - (foot - self.centre).dot(foot - self.centre) / (self.radius * self.radius);
        // The root of a tangent's rounding error would be far larger than that error.
        if square.abs() < ROUNDING * 1e-2 {
            return vec![foot];
        }
        let half = line.direction * (self.radius * square.sqrt());
        if square > 0.0 { vec![foot + half, foot - half] } else { Vec::new() }
    }

    pub fn radical_axis(self, other: Circle) -> Line {
        let join = other.centre - self.centre;
        let excess = (self.radius - other.radius) * (self.radius + other.radius);
        Line::along(self.centre + join * (0.5 + 0.5 * excess / join.dot(join)), left(join))
    }
}

/// The points X for which the directed angles BAX and XCB are equal: a rectangular hyperbola.
#[derive(Clone, Copy)]
pub struct Hyperbola(pub [Vector; 3]);

impl Hyperbola {
    /// Into how many arcs the curve is cut when a crossing is sought.
    const ARCS: u32 = 90;

    /// The point at which those angles are this share of a half turn.
    pub fn at(self, share: f64) -> Vector {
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
pub enum Locus {
    Plane,
    Point(Vector),
    Line(Line),
    Segment(Vector, Vector),
    Circle(Circle),
    Hyperbola(Hyperbola),
}

impl Locus {
    /// The points X for which AX : BX is `ratio`: a circle of Apollonius, or a line.
    pub fn of_ratio(a: Vector, b: Vector, ratio: f64) -> Locus {
        if (ratio - 1.0).abs() < ROUNDING {
            return Line::mediator(a, b).into();
        }
        let [inner, outer] = [ratio, -ratio].map(|k| (a + b * k) * (1.0 + k).recip());
        Circle::new(midpoint(inner, outer), inner).into()
    }

    /// The points among which are all that the two have in common.
    pub fn meet(self, other: Locus) -> Vec<Vector> {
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
            Locus::Circle(circle) => dist(p, circle.centre) - circle.radius,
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
