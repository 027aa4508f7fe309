//! Geometry3K's attributes and arithmetic.

use super::Forms;
use super::objects::{Shape, UNSEEN};
use super::picture::least;
use crate::Reading;
use crate::draft::Draft;
use crate::point::{Point, around};
use crate::quantity::Quantity;
use crate::term::Term;

impl Forms {
    pub(super) fn quantity(&self, draft: &mut Draft, term: &Term) -> Reading<Quantity> {
        let (word, arguments) = match term {
            Term::Number(digits) => return Ok(Quantity::atom(digits)),
            Term::Name(name) => return draft.unknown(name),
            Term::Call(word, arguments) => (word.as_str(), &arguments[..]),
        };
        Ok(match (word, arguments) {
            ("LengthOf", [arc]) if arc.head() == "Arc" => self.attribute(draft, word, arc)?,
            ("LengthOf" | "MeasureOf", [inner]) => self.quantity(draft, inner)?,
            ("Line" | "Angle" | "Arc" | "HypotenuseOf" | "BaseOf" | "WidthOf", _)
            | ("SideOf" | "LegOf", _) => {
                let shape = self.shape(draft, term)?;
                self.size(draft, &shape)?
            }
            ("AreaOf" | "PerimeterOf" | "CircumferenceOf" | "RadiusOf" | "DiameterOf", [shape])
            | ("AltitudeOf" | "HeightOf" | "MedianOf", [shape]) => {
                self.attribute(draft, word, shape)?
            }
            ("ScaleFactorOf", [first, second]) => {
                match (self.shape(draft, first)?, self.shape(draft, second)?) {
                    (Shape::Polygon(x), Shape::Polygon(y)) => {
                        draft.perimeter(&x) / draft.perimeter(&y)
                    }
                    (Shape::Circle(x), Shape::Circle(y)) => draft.radius(x) / draft.radius(y),
                    (x, y) => self.size(draft, &x)? / self.size(draft, &y)?,
                }
            }
            _ => {
                let arguments = arguments.iter().map(|argument| self.quantity(draft, argument));
                Quantity::operate_on(word, arguments)?
            }
        })
    }

    /// The length of a segment, or the measure of an angle or an arc.
    pub(super) fn size(&self, draft: &mut Draft, shape: &Shape) -> Reading<Quantity> {
        match *shape {
            Shape::Line(ends) => Ok(draft.length(ends)),
            Shape::Angle(angle) if self.reflex.contains(&angle) => Ok(draft.reflex_angle(angle)),
            Shape::Angle(angle) => Ok(draft.angle(angle)),
            Shape::Arc(arc) => draft.arc(arc),
            Shape::Circle(centre) => Ok(draft.radius(centre)),
            _ => Err("the shape has no one measure".to_owned()),
        }
    }

    fn attribute(&self, draft: &mut Draft, word: &str, shape: &Term) -> Reading<Quantity> {
        Ok(match (word, self.shape(draft, shape)?) {
            ("LengthOf", Shape::Arc(arc)) => draft.arc_length(arc)?,
            ("AreaOf", Shape::Polygon(vertices)) => self.area(draft, &vertices),
            ("AreaOf", Shape::Circle(centre)) => draft.circle_area(centre),
            ("AreaOf", Shape::Sector(arc) | Shape::Arc(arc)) => draft.sector_area(arc)?,
            ("PerimeterOf", Shape::Polygon(vertices)) => draft.perimeter(&vertices),
            ("PerimeterOf", Shape::Sector(arc)) => draft.sector_perimeter(arc)?,
            ("PerimeterOf" | "CircumferenceOf", Shape::Circle(o)) => draft.circumference(o),
            ("RadiusOf", Shape::Circle(o) | Shape::Sector([o, ..])) => draft.radius(o),
            ("DiameterOf", Shape::Circle(centre)) => draft.diameter(centre),
            ("MedianOf", Shape::Polygon(vertices)) if vertices.len() == 4 => {
                let [a, b, c, d] = self.by_parallels(&vertices)?;
                (draft.length([a, d]) + draft.length([b, c])) / Quantity::atom(2)
            }
            ("AltitudeOf" | "HeightOf", Shape::Polygon(vertices)) => {
                if let Some(altitude) = self.picture.altitude(&vertices) {
                    return Ok(draft.length(altitude));
                }
                let base = self.base(&vertices)?;
                let apex = least(vertices, |&vertex| -self.picture.offset(vertex, base));
                draft.height(apex.ok_or(UNSEEN)?, base)
            }
            _ => return Err(format!("`{}` has no `{word}`", shape.head())),
        })
    }

    /// Beyond four sides, a fan of triangles. Those that turn against the polygon are taken away.
    fn area(&self, draft: &mut Draft, polygon: &[Point]) -> Quantity {
        if polygon.len() <= 4 {
            return draft.area(polygon);
        }
        let picture = &self.picture;
        let winding: f64 = around(polygon).map(|[a, b, c]| picture.rotation([a, b], [b, c])).sum();
        let fan = polygon[1..].windows(2).map(|side| [polygon[0], side[0], side[1]]);
        let (added, removed): (Vec<_>, Vec<_>) =
            fan.partition(|&part| picture.is_counterclockwise(part) == (winding > 0.0));
        let total = Quantity::total(added.iter().map(|part| draft.area(part)));
        removed.iter().fold(total, |rest, part| rest - draft.area(part))
    }
}
