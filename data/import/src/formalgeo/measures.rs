//! FormalGeo's attributes and arithmetic.

use super::{Reader, counterpart, point, points, polygon};
use crate::Reading;
use crate::draft::{Draft, Trust};
use crate::point::Point;
use crate::quantity::Quantity;
use crate::term::Term;

impl Reader {
    pub(super) fn quantity(&self, draft: &mut Draft, term: &Term) -> Reading<Quantity> {
        let (word, arguments) = match term {
            Term::Number(digits) => return Ok(Quantity::atom(digits)),
            Term::Name(name) => return draft.unknown(name),
            Term::Call(word, arguments) => (word.as_str(), &arguments[..]),
        };
        Ok(match (word, arguments) {
            ("LengthOfLine", [ends]) => draft.length(points(ends)?),
            ("MeasureOfAngle", [angle]) => self.angle(draft, points(angle)?),
            ("PerimeterOfTriangle" | "PerimeterOfQuadrilateral", [vertices]) => {
                let vertices = polygon(draft, vertices)?;
                draft.perimeter(&vertices)
            }
            ("AreaOfTriangle" | "AreaOfQuadrilateral", [vertices]) => {
                let vertices = polygon(draft, vertices)?;
                draft.area(&vertices)
            }
            ("HeightOfTriangle" | "HeightOfQuadrilateral", [vertices]) => {
                let vertices = polygon(draft, vertices)?;
                draft.height(vertices[0], [vertices[1], vertices[2]])
            }
            ("RatioOfSimilarArc", [x, y]) => {
                draft.arc_length(points(x)?)? / draft.arc_length(points(y)?)?
            }
            (_, [x, y]) if word.starts_with("RatioOf") && word.contains("Similar") => {
                let (x, y) = (polygon(draft, x)?, counterpart(draft, word, y)?);
                draft.length([x[0], x[1]]) / draft.length([y[0], y[1]])
            }
            ("MeasureOfArc", [arc]) => draft.arc(points(arc)?)?,
            ("LengthOfArc", [arc]) => draft.arc_length(points(arc)?)?,
            ("AreaOfSector", [arc]) => draft.sector_area(points(arc)?)?,
            ("PerimeterOfSector", [arc]) => draft.sector_perimeter(points(arc)?)?,
            ("RadiusOfCircle", [circle]) => draft.radius(point(circle)?),
            ("DiameterOfCircle", [circle]) => draft.diameter(point(circle)?),
            ("PerimeterOfCircle", [circle]) => draft.circumference(point(circle)?),
            ("AreaOfCircle", [circle]) => draft.circle_area(point(circle)?),
            _ => {
                let arguments = arguments.iter().map(|argument| self.quantity(draft, argument));
                Quantity::operate_on(word, arguments)?
            }
        })
    }

    /// An angle is reflex if its given measure or the faces say so.
    fn angle(&self, draft: &mut Draft, [a, b, c]: [Point; 3]) -> Quantity {
        let given = |angle| self.given_angles.iter().find(|given| given.0 == angle).map(|g| g.1);
        let is_reflex = match given([a, b, c]) {
            Some(180.0) => return draft.angle([a, b, c]),
            Some(degrees) => degrees > 180.0,
            // Any other clockwise angle is a slip for the one inside the triangle.
            None if !self.corners.contains(&[a, b, c]) && !draft.is_centre(b) => false,
            None => given([c, b, a]).is_some() || draft.is_clockwise([a, b, c], Trust::Certain),
        };
        if is_reflex {
            draft.layout.turn([c, b, a], Trust::Likely);
            draft.reflex_angle([a, b, c])
        } else {
            draft.layout.turn([a, b, c], Trust::Likely);
            draft.angle([a, b, c])
        }
    }
}
