//! Lengths, angles, and how points and lines lie.

use super::{Draft, Rank, Trust};
use crate::Reading;
use crate::point::{Point, all_differ, spaced, unordered};
use crate::quantity::Quantity;

impl Draft {
    pub(crate) fn length(&mut self, ends: [Point; 2]) -> Quantity {
        self.measured.insert(unordered(ends));
        Quantity::word(format!("dist {}", spaced(&ends)))
    }

    pub(crate) fn equal_lengths(&mut self, first: [Point; 2], second: [Point; 2]) {
        let (first, second) = (self.length(first), self.length(second));
        self.equal(first, second);
    }

    /// The distance from a point to a line.
    pub(crate) fn height(&self, apex: Point, [a, b]: [Point; 2]) -> Quantity {
        Quantity::word(format!("dist {apex} (line {a} {b})"))
    }

    /// The angle that is at most half a turn.
    pub(crate) fn angle(&self, points: [Point; 3]) -> Quantity {
        Quantity::angle(format!("∠ {}", spaced(&points)))
    }

    pub(crate) fn reflex_angle(&self, points: [Point; 3]) -> Quantity {
        Quantity::atom(360) - self.angle(points)
    }

    /// Whether the whole problem shows, at least as surely as `trust`, that these run clockwise.
    pub(crate) fn is_clockwise(&self, points: [Point; 3], trust: Trust) -> bool {
        self.turns.of(points).is_some_and(|turn| !turn.counterclockwise && turn.trust <= trust)
    }

    /// Points of a line, in order.
    pub(crate) fn in_order(&mut self, points: &[Point]) -> Reading<()> {
        if !all_differ(points) {
            return Err("it names a point twice".to_owned());
        }
        for triple in points.windows(3) {
            if !self.layout.is_between([triple[0], triple[1], triple[2]]) {
                self.assume(format!("Between {}", spaced(triple)), Rank::Incidence);
            }
        }
        self.layout.draw(points);
        self.layout.lines.push(points.to_vec());
        Ok(())
    }

    pub(crate) fn on_line(&mut self, point: Point, [a, b]: [Point; 2]) {
        if !self.layout.is_straight([a, b, point]) {
            self.assume(format!("{point} ∈ line {a} {b}"), Rank::Incidence);
        }
    }

    pub(crate) fn midpoint(&mut self, middle: Point, [a, b]: [Point; 2]) -> Reading<()> {
        self.in_order(&[a, middle, b])?;
        self.assume(format!("Midpoint {middle} {a} {b}"), Rank::Relation);
        Ok(())
    }

    pub(crate) fn through_midpoint(&mut self, [a, b]: [Point; 2], [c, d]: [Point; 2]) {
        self.assume(format!("midpoint {c} {d} ∈ line {a} {b}"), Rank::Relation);
    }

    pub(crate) fn parallel(&mut self, [a, b]: [Point; 2], [c, d]: [Point; 2]) {
        self.has_parallels = true;
        self.assume(format!("line {a} {b} ∥ line {c} {d}"), Rank::Relation);
    }

    /// Parallels on which B follows A as D follows C.
    pub(crate) fn parallel_rays(&mut self, [a, b]: [Point; 2], [c, d]: [Point; 2]) {
        self.parallel([a, b], [c, d]);
        if all_differ(&[a, b, c, d]) {
            self.same_directions.push([a, b, c, d]);
        }
    }

    pub(crate) fn perpendicular(&mut self, [a, b]: [Point; 2], [c, d]: [Point; 2]) {
        self.assume(format!("line {a} {b} ⟂ line {c} {d}"), Rank::Relation);
    }

    /// The ray from the angle's vertex through `point` halves it.
    pub(crate) fn bisector(&mut self, point: Point, [a, vertex, b]: [Point; 3]) {
        let [first, second] = [[a, vertex, point], [point, vertex, b]].map(|half| self.angle(half));
        self.assume(format!("{first} = {second}"), Rank::Relation);
    }
}
