//! The names of points.

use std::fmt;

use crate::Reading;

/// The most points of one line, circle or polygon.
const MOST: usize = 26;

/// A capital letter, with a prime or a digit after it or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Point {
    mark: Option<char>,
    letter: char,
}

impl Point {
    /// The points of a run such as `AB'C`.
    pub(crate) fn run(text: &str) -> Reading<Vec<Point>> {
        let mut points: Vec<Point> = Vec::new();
        for c in text.chars() {
            match points.last_mut() {
                _ if c.is_ascii_uppercase() => points.push(Point { letter: c, mark: None }),
                Some(Point { mark: mark @ None, .. }) if c == '\'' || c.is_ascii_digit() => {
                    *mark = Some(c);
                }
                _ => return Err(format!("`{text}` does not name points")),
            }
        }
        if points.len() > MOST {
            return Err(format!("it names more than {MOST} points in a row"));
        }
        Ok(points)
    }

    pub(crate) fn named(text: &str) -> Reading<Point> {
        exactly(&Point::run(text)?).map(|[point]| point)
    }

    /// Names for a point that a problem needs but does not name.
    pub(crate) fn spare() -> impl Iterator<Item = Point> {
        ('1'..='9').map(|mark| Point { letter: 'R', mark: Some(mark) })
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.letter)?;
        self.mark.map_or(Ok(()), |mark| write!(f, "{mark}"))
    }
}

/// The points, if they are `N` different ones.
pub(crate) fn exactly<const N: usize>(points: &[Point]) -> Reading<[Point; N]> {
    let found = points.try_into().ok().filter(|_| all_differ(points));
    found.ok_or_else(|| format!("`{}` is not {N} different points", spaced(points)))
}

pub(crate) fn all_differ(points: &[Point]) -> bool {
    points.iter().enumerate().all(|(i, point)| !points[..i].contains(point))
}

/// `A B C`
pub(crate) fn spaced(points: &[Point]) -> String {
    points.iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
}

/// Every `N` vertices in a row, going once round a polygon.
pub(crate) fn around<const N: usize>(polygon: &[Point]) -> impl Iterator<Item = [Point; N]> + '_ {
    (0..polygon.len()).map(|i| std::array::from_fn(|k| polygon[(i + k) % polygon.len()]))
}

/// Every two of the points, each pair in their order.
pub(crate) fn pairs(points: &[Point]) -> impl Iterator<Item = [Point; 2]> + '_ {
    points.iter().enumerate().flat_map(|(i, &a)| points[i + 1..].iter().map(move |&b| [a, b]))
}

/// A pair, whichever way round it is given.
pub(crate) fn unordered([a, b]: [Point; 2]) -> [Point; 2] {
    [a.min(b), a.max(b)]
}

/// The side of a triangle that faces a vertex.
pub(crate) fn opposite(vertex: Point, triangle: &[Point]) -> Reading<[Point; 2]> {
    exactly(&triangle.iter().copied().filter(|&point| point != vertex).collect::<Vec<_>>())
}
