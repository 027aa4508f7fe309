//! The triangles of tkz-euclide: those on a given side, and those that a triangle determines.

use super::Call;
use crate::error::Result;
use crate::place::Place;
use crate::reader::Reader;
use crate::tex::scan::cut;

/// The golden ratio.
pub(super) const PHI: f64 = 1.618_033_988_749_895;

impl Reader<'_> {
    /// The third vertex of a triangle of some kind on AB.
    pub(super) fn apex(&mut self, call: &Call, (kind, value): (&str, &str)) -> Result<Place> {
        let [a, b] = self.exactly(call.round(0)?)?;
        // Version 4 exchanged three names, and put the right triangles on the other side of AB.
        let (kind, usual_side) = match (kind, self.has_old_tkz) {
            ("golden" | "sublime", true) => ("gold", 1.0),
            ("gold", true) => ("euclid", -1.0),
            ("euclide", true) => ("golden", 1.0),
            (_, true) => (kind, 1.0),
            (_, false) => (kind, -1.0),
        };
        let swap = if call.has("swap") { -1.0 } else { 1.0 };
        let right_at_b =
            |slope: f64| [slope.atan().to_degrees(), 90.0].map(|x| x * usual_side * swap);
        let angles = match kind {
            "half" | "two one" => right_at_b(0.5),
            "pythagore" | "pythagoras" | "egyptian" | "right" => right_at_b(0.75),
            "gold" => right_at_b(PHI.recip()),
            "school" => [30.0 * swap, 90.0 * swap],
            "euclid" | "euclide" => {
                let side = if self.has_old_tkz { 1.0 } else { -swap };
                return Ok(self.rotated(&b, &a, 36.0 * side));
            }
            // Version 4 takes `swap` for the other kinds and does nothing with it.
            _ if call.has("swap") => return Err(call.unknown()),
            "" | "equilateral" => return Ok(self.rotated(&b, &a, 60.0)),
            "isosceles right" => [45.0; 2],
            "golden" | "sublime" => [72.0; 2],
            "cheops" => [PHI.sqrt().atan().to_degrees(); 2],
            "two angles" => {
                let (first, second) = cut(value, "and").ok_or_else(|| call.unknown())?;
                [self.number(first)?, self.number(second)?]
            }
            _ => return Err(call.unknown()),
        };
        let arms = [self.rotated(&b, &a, angles[0]), self.rotated(&a, &b, -angles[1])];
        Place::inter([&a, &arms[0]], [&b, &arms[1]])
    }

    /// Names a point for each vertex of a triangle in turn.
    pub(super) fn derived_triangle(&mut self, call: &Call, kind: &str) -> Result {
        let mut corners: [Place; 3] = self.exactly(call.round(0)?)?;
        for name in self.items(call.curly(0)?)? {
            let place = self.for_vertex(kind, &corners).ok_or_else(|| call.unknown())??;
            self.name_point(&format!("{}{name}", call.get("name").unwrap_or("")), &place)?;
            corners.rotate_left(1);
        }
        Ok(())
    }

    /// The point of a derived triangle that belongs to the first vertex, if the kind is known.
    pub(super) fn for_vertex(&self, kind: &str, corners: &[Place; 3]) -> Option<Result<Place>> {
        let [a, b, c] = corners;
        let centre = |name| self.named_centre(name, corners);
        let excentre = || self.named_centre("ex", &[b.clone(), a.clone(), c.clone()]);
        Some(Ok(match kind {
            "" | "medial" | "centroid" | "median" | "midpoint" => b.partway(c, 0.5),
            "orthic" | "ortho" | "altitude" => self.foot(a, [b, c]),
            "intouch" | "contact" => self.foot(&centre("in")?, [b, c]),
            "extouch" => self.foot(&excentre()?, [b, c]),
            "ex" | "excentral" => excentre()?,
            "euler" => a.partway(&centre("ortho")?, 0.5),
            "in" | "incentral" | "bisector" => {
                return Some(Place::inter([a, &centre("in")?], [b, c]));
            }
            "symmedial" | "symmedian" => {
                return Some(Place::inter([a, &centre("symmedian")?], [b, c]));
            }
            "tangential" => {
                let middle = centre("circum")?;
                let [p, q] = [b, c].map(|contact| self.rotated(&middle, contact, 90.0));
                return Some(Place::inter([b, &p], [c, &q]));
            }
            _ => return None,
        }))
    }
}
