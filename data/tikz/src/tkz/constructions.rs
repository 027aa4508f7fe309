//! Constructions that depend on lengths and angles, as the present scope measures them.

use geoint_engine::figure::plane::{barycentre, distance, foot};

use crate::geometry::{centre, turned};
use crate::place::{Argument, Place};
use crate::reader::Reader;

impl Reader<'_> {
    pub(super) fn apart(&self, a: &Place, b: &Place) -> f64 {
        distance(self.local(a), self.local(b))
    }

    pub(super) fn rotated(&self, point: &Place, centre: &Place, degrees: f64) -> Place {
        let at = self.local(centre) + turned(self.local(point) - self.local(centre), degrees);
        Place::made(self.on_page(at), "rotate", &[point, centre], vec![Argument::Degrees(degrees)])
    }

    pub(super) fn foot(&self, point: &Place, [a, b]: [&Place; 2]) -> Place {
        let at = foot(self.local(point), [self.local(a), self.local(b)]);
        Place::made(self.on_page(at), "foot", &[point], vec![a.line(b)])
    }

    pub(super) fn mirrored(&self, point: &Place, [a, b]: [&Place; 2]) -> Place {
        let at = self.foot(point, [a, b]).at * 2.0 - point.at;
        Place::made(at, "reflect", &[point], vec![a.line(b)])
    }

    /// The point of a ray at a distance from its start.
    pub(super) fn reach(&self, from: &Place, to: &Place, length: f64) -> Place {
        from.partway(to, length / self.apart(from, to)).at.into()
    }

    /// A point of the bisector of the angle at B.
    pub(super) fn on_bisector(&self, [a, b, c]: &[Place; 3]) -> Place {
        a.partway(&self.reach(b, c, self.apart(b, a)), 0.5).at.into()
    }

    pub(super) fn centre(&self, word: &'static str, corners: &[Place; 3]) -> Place {
        let at = centre(word, corners.each_ref().map(|corner| self.local(corner)));
        Place::made(self.on_page(at), word, &corners.each_ref(), vec![])
    }

    /// The centre of a triangle that has this name in tkz-euclide.
    pub(super) fn named_centre(&self, name: &str, corners: &[Place; 3]) -> Option<Place> {
        let [a, b, c] = corners;
        let sides = [self.apart(b, c), self.apart(c, a), self.apart(a, b)];
        let half = sides.iter().sum::<f64>() / 2.0;
        let weights = match name {
            "centroid" | "median" | "bary" => return Some(self.centre("centroid", corners)),
            "circum" | "" => return Some(self.centre("circumcentre", corners)),
            "in" => return Some(self.centre("incentre", corners)),
            "ortho" | "orthic" => return Some(self.centre("orthocentre", corners)),
            "euler" | "nine" | "ninepoint" => {
                let orthocentre = self.centre("orthocentre", corners);
                return Some(self.centre("circumcentre", corners).partway(&orthocentre, 0.5));
            }
            "ex" => [sides[0], -sides[1], sides[2]],
            "symmedian" | "lemoine" | "grebe" => sides.map(|side| side * side),
            "gergonne" => sides.map(|side| (half - side).recip()),
            "spieker" => sides.map(|side| 2.0 * half - side),
            "mittenpunkt" => sides.map(|side| side * (half - side)),
            "feuerbach" => [0, 1, 2]
                .map(|i| (half - sides[i]) * (sides[(i + 1) % 3] - sides[(i + 2) % 3]).powi(2)),
            "nagel" => sides.map(|side| half - side),
            _ => return None,
        };
        Some(barycentre([a.at, b.at, c.at], weights).into())
    }
}
