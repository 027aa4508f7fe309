//! Polygons, their measures and their centres.

use super::{Draft, Rank};
use crate::Reading;
use crate::point::{Point, around, spaced};
use crate::quantity::Quantity;

impl Draft {
    /// Notes a face of the diagram.
    pub(crate) fn face(&mut self, polygon: &[Point]) {
        self.drawn_sizes.insert(polygon.len());
        self.quadrilaterals.extend(<[Point; 4]>::try_from(polygon));
    }

    /// Notes a polygon that the problem names.
    pub(crate) fn polygon(&mut self, polygon: &[Point]) {
        self.named_sizes.insert(polygon.len());
        self.face(polygon);
        around::<2>(polygon).for_each(|side| self.layout.draw(&side));
    }

    /// States a word of the language that makes a polygon convex, such as `Triangle` or `Square`.
    pub(crate) fn shape(&mut self, word: &str, polygon: &[Point]) {
        self.polygon(polygon);
        self.stated_convex.push(polygon.to_vec());
        self.assume(format!("{word} {}", spaced(polygon)), Rank::Relation);
    }

    /// With AD parallel to BC.
    pub(crate) fn trapezoid(&mut self, [a, b, c, d]: [Point; 4]) {
        self.shape("Convex", &[a, b, c, d]);
        self.parallel([a, d], [b, c]);
    }

    /// With AD parallel to BC. Equal legs alone would also allow a parallelogram.
    pub(crate) fn isosceles_trapezoid(&mut self, [a, b, c, d]: [Point; 4]) {
        self.trapezoid([a, b, c, d]);
        self.equal_lengths([a, b], [c, d]);
        self.equal(self.angle([a, b, c]), self.angle([b, c, d]));
    }

    /// With the axis AC.
    pub(crate) fn kite(&mut self, [a, b, c, d]: [Point; 4]) {
        self.shape("Convex", &[a, b, c, d]);
        self.equal_lengths([a, b], [a, d]);
        self.equal_lengths([c, b], [c, d]);
    }

    pub(crate) fn equilateral(&mut self, polygon: &[Point]) {
        for [a, b, c] in around(polygon).skip(1) {
            self.equal_lengths([a, b], [b, c]);
        }
    }

    pub(crate) fn regular(&mut self, polygon: &[Point]) {
        match polygon.len() {
            4 => return self.shape("Square", polygon),
            3 => self.shape("Triangle", polygon),
            count => {
                let total = 180 * (count - 2);
                let corner = match total % count {
                    0 => Quantity::atom(total / count),
                    _ => Quantity::atom(total) / Quantity::atom(count),
                };
                around(polygon).for_each(|at| self.equal(self.angle(at), corner.clone()));
                around::<4>(polygon).take(count - 3).for_each(|four| self.shape("Convex", &four));
            }
        }
        self.polygon(polygon);
        self.equilateral(polygon);
    }

    pub(crate) fn congruent(&mut self, first: &[Point], second: &[Point]) -> Reading<()> {
        self.correspond(first, '≅', second)
    }

    pub(crate) fn similar(&mut self, first: &[Point], second: &[Point]) -> Reading<()> {
        self.correspond(first, '∼', second)
    }

    /// Larger polygons correspond corner by corner, which gives every angle and every ratio.
    fn correspond(&mut self, first: &[Point], sign: char, second: &[Point]) -> Reading<()> {
        if first.len() != second.len() {
            return Err("the polygons have different numbers of vertices".to_owned());
        }
        self.polygon(first);
        self.polygon(second);
        let corners = if first.len() == 3 { 1 } else { first.len() };
        for (one, other) in around::<3>(first).zip(around::<3>(second)).take(corners) {
            self.assume(format!("△ {} {sign} △ {}", spaced(&one), spaced(&other)), Rank::Relation);
        }
        Ok(())
    }

    pub(crate) fn perimeter(&mut self, polygon: &[Point]) -> Quantity {
        self.polygon(polygon);
        Quantity::total(around(polygon).map(|side| self.length(side)).collect::<Vec<_>>())
    }

    /// The area of a triangle or a quadrilateral.
    pub(crate) fn area(&mut self, polygon: &[Point]) -> Quantity {
        self.polygon(polygon);
        Quantity::word(format!("area {}", spaced(polygon)))
    }

    /// The segment from the apex to `foot` is an altitude on the base.
    pub(crate) fn altitude(&mut self, [apex, foot]: [Point; 2], base: [Point; 2]) {
        self.on_line(foot, base);
        self.perpendicular([apex, foot], base);
    }

    pub(crate) fn circumcentre(&mut self, centre: Point, polygon: &[Point]) {
        self.polygon(polygon);
        for [a, b] in around(polygon).skip(1) {
            self.equal_lengths([centre, a], [centre, b]);
        }
    }

    pub(crate) fn incentre(&mut self, centre: Point, polygon: &[Point]) {
        self.polygon(polygon);
        around(polygon).for_each(|corner| self.bisector(centre, corner));
    }

    /// A median ends at the point that the diagram has there, if it has one.
    pub(crate) fn centroid(&mut self, centre: Point, triangle: [Point; 3]) -> Reading<()> {
        self.shape("Triangle", &triangle);
        for [apex, a, b] in around(&triangle) {
            let (median, side) =
                (self.layout.line_through([apex, centre]), self.layout.line_through([a, b]));
            match median.intersection(&side).next() {
                Some(&middle) => self.midpoint(middle, [a, b])?,
                None => {
                    self.assume(
                        format!("Between {apex} {centre} (midpoint {a} {b})"),
                        Rank::Relation,
                    );
                }
            }
        }
        Ok(())
    }

    pub(crate) fn orthocentre(&mut self, centre: Point, triangle: [Point; 3]) {
        self.shape("Triangle", &triangle);
        for [apex, a, b] in around(&triangle).filter(|corner| corner[0] != centre) {
            self.perpendicular([apex, centre], [a, b]);
        }
    }
}
