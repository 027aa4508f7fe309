//! Circles and their arcs. A circle is named by a letter, which is usually its centre, and an arc
//! by its circle and its ends, counterclockwise.

use std::collections::BTreeSet;

use super::{Draft, Rank, Trust};
use crate::Reading;
use crate::point::{Point, around, pairs, unordered};
use crate::quantity::Quantity;

/// How to take an arc that nothing shows to be minor or major.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arcs {
    Minor,
    /// By an inscribed angle, which fits both. On a circle of two points, as major.
    Either,
}

pub(super) struct Circle {
    name: Point,
    centre: Point,
    points: Vec<Point>,
    /// The points of each line that is said to touch it.
    tangents: Vec<BTreeSet<Point>>,
}

impl Draft {
    pub(crate) fn is_centre(&self, point: Point) -> bool {
        self.circles.iter().any(|circle| circle.centre == point)
    }

    /// The place of a circle. Concentric ones may share a name, and differ in the points `on` them.
    fn circle(&mut self, name: Point, on: &[Point]) -> usize {
        let holds = |circle: &Circle| on.iter().filter(|p| circle.points.contains(p)).count();
        let named = self.circles.iter().enumerate().rev().filter(|(_, c)| c.name == name);
        let found = named.max_by_key(|(_, circle)| holds(circle)).map(|(place, _)| place);
        found.unwrap_or_else(|| self.new_circle(name, name))
    }

    /// A circle's centre and first point. One that has no named point gets one.
    fn spoke(&mut self, place: usize) -> [Point; 2] {
        let circle = &mut self.circles[place];
        if circle.points.is_empty() {
            circle.points.extend(Point::spare().find(|point| !self.points.contains(point)));
            self.points.extend(&circle.points);
        }
        [circle.centre, circle.points.first().copied().unwrap_or(circle.centre)]
    }

    fn put(&mut self, points: &[Point], place: usize) -> Reading<()> {
        for &point in points {
            let circle = &mut self.circles[place];
            if point == circle.centre {
                return Err(format!("{point} is the centre of the circle"));
            }
            if !circle.points.contains(&point) {
                circle.points.push(point);
                let [centre, first] = self.spoke(place);
                if point != first {
                    self.assume(format!("{point} ∈ circle {centre} {first}"), Rank::Incidence);
                }
            }
        }
        Ok(())
    }

    /// Puts points on a circle, and gives its place.
    pub(crate) fn on_circle(&mut self, points: &[Point], name: Point) -> Reading<usize> {
        let place = self.circle(name, points);
        self.put(points, place).map(|()| place)
    }

    /// Adds a circle, and gives its place.
    pub(crate) fn new_circle(&mut self, name: Point, centre: Point) -> usize {
        self.circles.push(Circle { name, centre, points: Vec::new(), tangents: Vec::new() });
        self.circles.len() - 1
    }

    /// The place of a circle of this name that a line does not keep from holding the points.
    pub(crate) fn circle_for(&self, name: Point, points: &[Point]) -> Option<usize> {
        self.circles.iter().position(|circle| {
            let on = |point: &&Point| points.contains(point) || circle.points.contains(point);
            circle.name == name && self.layout.lines.iter().all(|l| l.iter().filter(on).count() < 3)
        })
    }

    /// Puts points on a circle, counterclockwise.
    pub(crate) fn round_circle(&mut self, place: usize, points: &[Point]) -> Reading<()> {
        self.put(points, place)?;
        self.measured.extend(pairs(points).map(unordered));
        for (i, &first) in points.iter().enumerate() {
            for [second, third] in pairs(&points[i + 1..]) {
                self.layout.turn([first, second, third], Trust::Certain);
            }
        }
        if points.len() >= 4 {
            self.quadrilaterals.extend(around::<4>(points));
        }
        Ok(())
    }

    fn radius_through(&mut self, name: Point, on: &[Point]) -> Quantity {
        let place = self.circle(name, on);
        let spoke = self.spoke(place);
        self.length(spoke)
    }

    pub(crate) fn radius(&mut self, name: Point) -> Quantity {
        self.radius_through(name, &[])
    }

    pub(crate) fn diameter(&mut self, name: Point) -> Quantity {
        Quantity::atom(2) * self.radius(name)
    }

    pub(crate) fn circumference(&mut self, name: Point) -> Quantity {
        Quantity::atom(2) * Quantity::atom("π") * self.radius(name)
    }

    pub(crate) fn circle_area(&mut self, name: Point) -> Quantity {
        Quantity::atom("π") * self.radius(name).squared()
    }

    pub(crate) fn is_diameter(&mut self, [a, b]: [Point; 2], name: Point) -> Reading<()> {
        let place = self.on_circle(&[a, b], name)?;
        self.in_order(&[a, self.circles[place].centre, b])
    }

    pub(crate) fn tangent(&mut self, ends: [Point; 2], name: Point) {
        let line = self.layout.line_through(ends);
        let touches = |c: &&Circle| c.points.iter().filter(|p| line.contains(p)).count() == 1;
        let touched = self.circles.iter().filter(touches).flat_map(|c| c.points.clone());
        let place = self.circle(name, &touched.collect::<Vec<_>>());
        if !self.circles[place].tangents.contains(&line) {
            self.circles[place].tangents.push(line);
            let ([a, b], [o, first]) = (ends, self.spoke(place));
            self.assume(format!("Tangent (line {a} {b}) (circle {o} {first})"), Rank::Relation);
        }
    }

    /// Notes what a given measure says of an arc.
    pub(crate) fn arc_is(&mut self, [name, a, b]: [Point; 3], degrees: f64) -> Reading<()> {
        let place = self.on_circle(&[a, b], name)?;
        let centre = self.circles[place].centre;
        match degrees {
            180.0 => self.in_order(&[a, centre, b])?,
            ..180.0 => self.layout.turn([centre, a, b], Trust::Measured),
            _ => self.layout.turn([centre, b, a], Trust::Measured),
        }
        Ok(())
    }

    /// An arc's measure.
    pub(crate) fn arc(&mut self, [name, a, b]: [Point; 3]) -> Reading<Quantity> {
        let place = self.on_circle(&[a, b], name)?;
        let centre = self.circles[place].centre;
        let central = [a, centre, b];
        let turn = self.turns.of([centre, a, b]);
        if self.arcs == Arcs::Minor {
            self.layout.guess([centre, a, b]);
        } else if turn.is_none_or(|turn| turn.trust > Trust::Likely)
            && !self.layout.is_straight(central)
        {
            let others = self.circles[place].points.iter();
            let others = others.filter_map(|&c| Some((self.turns.of([a, b, c])?, c)));
            let Some((turn, c)) = others.max_by_key(|(turn, _)| turn.counterclockwise) else {
                self.layout.turn([centre, b, a], Trust::Likely);
                return Ok(self.reflex_angle(central));
            };
            let twice = Quantity::atom(2) * self.angle([a, c, b]);
            return Ok(if turn.counterclockwise { twice } else { Quantity::atom(360) - twice });
        }
        Ok(match turn {
            Some(turn) if !turn.counterclockwise => self.reflex_angle(central),
            _ => self.angle(central),
        })
    }

    pub(crate) fn arc_length(&mut self, arc: [Point; 3]) -> Reading<Quantity> {
        let measure = self.arc(arc)?.radians();
        Ok(self.radius_through(arc[0], &arc) * measure)
    }

    pub(crate) fn sector_area(&mut self, arc: [Point; 3]) -> Reading<Quantity> {
        let measure = self.arc(arc)?.radians();
        Ok(self.radius_through(arc[0], &arc).squared() * measure / Quantity::atom(2))
    }

    pub(crate) fn sector_perimeter(&mut self, arc: [Point; 3]) -> Reading<Quantity> {
        Ok(self.arc_length(arc)? + Quantity::atom(2) * self.radius_through(arc[0], &arc))
    }

    pub(crate) fn similar_arcs(&mut self, first: [Point; 3], second: [Point; 3]) -> Reading<()> {
        let (first, second) = (self.arc(first)?, self.arc(second)?);
        self.equal(first, second);
        Ok(())
    }

    pub(crate) fn congruent_arcs(&mut self, first: [Point; 3], second: [Point; 3]) -> Reading<()> {
        self.similar_arcs(first, second)?;
        let [first, second] = [first, second].map(|arc| self.radius_through(arc[0], &arc));
        self.equal(first, second);
        Ok(())
    }
}
