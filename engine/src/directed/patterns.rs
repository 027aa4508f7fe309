//! Searches a figure for the arrangements of points, or *patterns*, to which theorems may apply.
//!
//! The search may report false matches. That does no harm, since each instance of a theorem is then
//! tested in the figure.

mod circles;
mod lines;
mod triangles;

pub use circles::Circle;

use super::places::{Places, Point};

/// An arrangement of points. A rule that declares it has its variables in the order given here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// A point, then two others of a line through it.
    Collinear,
    /// A chord, then two more points of its circle.
    Chord,
    /// A centre and three points of its circle.
    Radii,
    /// A centre and two chords.
    TwoChords,
    /// A chord, a point of its circle, and an equal chord.
    EqualChords,
    /// The common chords of three circles, and where they meet.
    RadicalCentre,
    /// The apex, then the base.
    Isosceles,
    /// Two similar triangles, with their vertices in corresponding order.
    Similar,
    /// The same, with a right angle at the second vertex.
    SimilarRight,
    /// A triangle, and where a bisector from its first vertex meets the opposite side.
    Bisector,
    /// A triangle, and its incentre or an excentre.
    Incentre,
    /// The vertex, then a point of each arm.
    RightAngle,
    /// Two segments with four ends.
    Perpendicular,
    /// A midpoint, its segment, and any other point.
    Median,
    /// Two segments, each with its inner point second.
    DividedAlike,
    /// The same, with any one of the three points second.
    CutAlike,
    /// A triangle, and where a line cuts the side opposite each vertex.
    Transversal,
    /// A triangle, the foot of a cevian from each vertex, and where they meet.
    Cevians,
    /// Two variables at one place, and any other point.
    Twins,
    /// The same, with any two other points.
    TwinsAndPair,
}

/// Each pattern, with the name by which a theorem declares it and its number of points.
pub const PATTERNS: [(&str, Pattern, usize); 20] = [
    ("collinear", Pattern::Collinear, 3),
    ("chord", Pattern::Chord, 4),
    ("radii", Pattern::Radii, 4),
    ("two_chords", Pattern::TwoChords, 5),
    ("equal_chords", Pattern::EqualChords, 5),
    ("radical_centre", Pattern::RadicalCentre, 7),
    ("isosceles", Pattern::Isosceles, 3),
    ("similar", Pattern::Similar, 6),
    ("similar_right", Pattern::SimilarRight, 6),
    ("bisector", Pattern::Bisector, 4),
    ("incentre", Pattern::Incentre, 4),
    ("right_angle", Pattern::RightAngle, 3),
    ("perpendicular", Pattern::Perpendicular, 4),
    ("median", Pattern::Median, 4),
    ("divided_alike", Pattern::DividedAlike, 6),
    ("cut_alike", Pattern::CutAlike, 6),
    ("transversal", Pattern::Transversal, 6),
    ("cevians", Pattern::Cevians, 7),
    ("twins", Pattern::Twins, 3),
    ("twins_and_pair", Pattern::TwinsAndPair, 4),
];

/// A callback, which is given each set of points that is found.
pub type Found<'a> = &'a mut dyn FnMut(Pattern, &[Point]);

/// The lines of three or more points, and the circles of four or of a centre and two.
#[derive(Clone, Debug, Default)]
pub struct Objects {
    pub lines: Vec<Vec<Point>>,
    pub circles: Vec<Circle>,
}

/// Finds the patterns. Those in which every point is below `fresh` may be left out.
pub fn find(places: &Places, fresh: Point, found: Found) -> Objects {
    let (lines, circles) = (lines::all(places), circles::all(places));
    lines::find(places, &lines, found);
    circles::find(places, &circles, fresh, found);
    triangles::find(places, &lines, fresh, found);
    twins(places, found);
    Objects { lines, circles }
}

fn twins(places: &Places, found: Found) {
    let points: Vec<Point> = places.points().collect();
    for (x, y) in pairs(&points).filter(|&(x, y)| places.are_one(x, y)) {
        for &a in &points {
            found(Pattern::Twins, &[x, y, a]);
            points.iter().for_each(|&b| found(Pattern::TwinsAndPair, &[x, y, a, b]));
        }
    }
}

/// Sorts items by their keys, and gives each group of two or more with the same key. Items whose
/// key is NaN are left out.
fn classes<'a, T>(
    places: &Places,
    items: &'a mut Vec<(f64, T)>,
) -> impl Iterator<Item = &'a [(f64, T)]> + use<'a, T> {
    items.retain(|(key, _)| !key.is_nan());
    items.sort_by(|a, b| a.0.total_cmp(&b.0));
    let tolerance = places.tolerance;
    items.chunk_by(move |a, b| b.0 - a.0 <= tolerance).filter(|class| class.len() > 1)
}

/// Each two of some items, in their order.
fn pairs<T: Copy>(items: &[T]) -> impl Iterator<Item = (T, T)> + '_ {
    items
        .iter()
        .enumerate()
        .flat_map(|(place, &second)| items[..place].iter().map(move |&first| (first, second)))
}

/// Each item, with each two of the others in their order.
fn one_and_pair(items: &[Point]) -> impl Iterator<Item = [Point; 3]> + '_ {
    pairs(items).flat_map(|(b, c)| {
        items.iter().filter(move |&&a| a != b && a != c).map(move |&a| [a, b, c])
    })
}
