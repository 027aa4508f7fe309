//! What a diagram shows for a word. The search looks first at the same segments and faces.

use smallvec::SmallVec;

use super::{Expr, Word};

/// What a word adds to a diagram, beside what its arguments draw. Points are taken in the order of
/// the word's arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawing {
    /// Nothing of its own.
    Nothing,
    /// The segment between two points.
    Segment,
    /// The line through two points.
    Line,
    /// The circle with a centre and through a point.
    Circle,
    /// The plane of three points.
    Plane,
    /// Points that lie in one line, in any order.
    Run,
    /// A point, then the two that give the segment or ray on which it lies.
    OnSegment,
    /// A line, as far as a point on it.
    OnLine,
    /// The arms of the angle at the second of three points.
    Angle,
    /// An arc about the first point, with the radii to the other two.
    Arc,
    /// An origin, then a point on each of three axes.
    Axes,
    /// The sides of a polygon.
    Polygon,
    /// Two triangles.
    Triangles,
    /// The circle through the first three points.
    Circumcircle,
    /// Two faces that share the middle two of four points.
    Wedge,
    /// An apex, then a base.
    Pyramid,
    /// A base, then the vertex above each.
    Cuboid,
    /// A line or plane that is named only to say where points are, and so is not drawn.
    Sides,
    /// The perpendicular from a point to a line, where the word gives its foot.
    Foot,
    /// The same, where the word gives its length.
    Height,
    /// Two lines, as far as the point that the word gives.
    Crossing,
    /// A line, as far as the point where it meets a plane.
    Piercing,
    /// A line and the circle that it touches.
    Tangent,
    /// The segment from the first point to the one that the word gives.
    Image,
    /// The radii from the second point to the first, and to the one that the word gives.
    Rotation,
    /// A ray, as far as the point that the word gives.
    Along,
}

/// A segment, by the places of its ends among a word's arguments.
pub type Stroke = (usize, usize);

/// The sides of the polygon whose vertices are at these places.
fn sides(places: std::ops::Range<usize>) -> impl Iterator<Item = Stroke> {
    let next = move |place| if place + 1 == places.end { places.start } else { place + 1 };
    (places.start..places.end).map(move |place| (place, next(place)))
}

impl Word {
    /// The segments that the word names outright: lengths, arms, radii and sides of polygons.
    fn named_strokes(self) -> SmallVec<[Stroke; 6]> {
        use Drawing::*;
        match self.drawing() {
            Segment | Line | Circle => SmallVec::from_slice(&[(0, 1)]),
            OnSegment => SmallVec::from_slice(&[(1, 2)]),
            Angle => SmallVec::from_slice(&[(0, 1), (1, 2)]),
            Arc | Axes => (1..self.arguments().len()).map(|end| (0, end)).collect(),
            Polygon => sides(0..self.arguments().len()).collect(),
            Triangles => sides(0..3).chain(sides(3..6)).collect(),
            Nothing | Plane | Run | OnLine | Circumcircle | Wedge | Pyramid | Cuboid | Sides
            | Foot | Height | Crossing | Piercing | Tangent | Image | Rotation | Along => {
                SmallVec::new()
            }
        }
    }

    /// The segments between its arguments that a diagram must have to show the word. Those of a
    /// line among its arguments are that line's own.
    pub fn strokes(self) -> SmallVec<[Stroke; 6]> {
        let (count, mut strokes) = (self.arguments().len(), self.named_strokes());
        let from_first = (1..count).map(|end| (0, end));
        match self.drawing() {
            Drawing::Run if self.subject() == Some(1) => strokes.extend([(0, 1), (1, 2)]),
            Drawing::Run => strokes.extend(from_first),
            Drawing::Wedge => strokes.extend([(0, 1), (0, 2), (1, 2), (1, 3), (2, 3)]),
            Drawing::Pyramid => strokes.extend(from_first.chain(sides(1..count))),
            Drawing::Cuboid => {
                strokes.extend(sides(0..4).chain(sides(4..8)).chain((0..4).map(|i| (i, i + 4))));
            }
            _ => {}
        }
        strokes
    }

    /// The planes that a dihedral angle or a pyramid brings in, by the places of three points each.
    pub(crate) fn faces(self) -> &'static [[usize; 3]] {
        match (self.drawing(), self.arguments().len()) {
            (Drawing::Wedge, _) => &[[0, 1, 2], [1, 2, 3]],
            // Any face of a tetrahedron may serve as its base.
            (Drawing::Pyramid, 4) => &[[1, 2, 3], [0, 1, 2], [0, 1, 3], [0, 2, 3]],
            (Drawing::Pyramid, _) => &[[1, 2, 3], [1, 3, 4]],
            _ => &[],
        }
    }
}

impl Expr {
    /// The ends of each line, length, radius, arm of an angle and side of a polygon within it.
    pub fn segments(&self) -> Vec<(&Expr, &Expr)> {
        let mut segments = Vec::new();
        self.walk(&mut |part| {
            let (strokes, points) = (part.word().map(Word::named_strokes), part.arguments());
            segments.extend(strokes.iter().flatten().map(|&(a, b)| (&points[a], &points[b])));
        });
        segments
    }
}
