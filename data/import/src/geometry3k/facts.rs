//! Geometry3K's relations.

use super::Forms;
use super::objects::{Shape, UNSEEN, crossing, is_blank};
use super::picture::least;
use crate::Reading;
use crate::draft::Draft;
use crate::point::{Point, around, exactly, opposite};
use crate::term::Term;

impl Forms {
    pub(super) fn fact(&self, draft: &mut Draft, fact: &Term) -> Reading<()> {
        match fact.parts() {
            // These are a hint, and names with nothing said of them.
            ("UseTheorem" | "Point" | "Line" | "Angle" | "Secant", _) => {}
            ("Circle", arguments) if is_blank(arguments) => {}
            // The picture shows the tangents that the text does not name.
            ("Tangent", [line, _]) if line.head() == "Line" && is_blank(line.parts().1) => {}
            ("Equals", sides @ [_, _, ..]) => {
                sides.windows(2).try_for_each(|pair| self.equation(draft, &pair[0], &pair[1]))?;
            }
            ("PointLiesOnLine" | "PointLiesOnCircle", [point, shape]) => {
                self.lies_on(draft, self.point(point)?, shape)?;
            }
            ("IntersectAt", [shapes @ .., last]) => {
                if let Ok(point) = self.point(last) {
                    shapes.iter().try_for_each(|shape| self.lies_on(draft, point, shape))?;
                }
            }
            ("RightAngle", [angle]) => {
                self.shape(draft, &Term::call("Right", [angle.clone()]))?;
            }
            ("IsMidpointOf", [point, whole]) => self.midpoint(draft, self.point(point)?, whole)?,
            ("Parallel" | "Congruent" | "Similar", shapes @ [_, _, _, ..]) => {
                let pairs = shapes.windows(2).map(|pair| Term::call(fact.head(), pair));
                pairs.into_iter().try_for_each(|pair| self.fact(draft, &pair))?;
            }
            (word, [first, second]) if is_relation(word) => {
                let (first, second) = (self.shape(draft, first)?, self.shape(draft, second)?);
                self.relation(draft, word, first, second)?;
            }
            _ => drop(self.shape(draft, fact)?),
        }
        Ok(())
    }

    fn equation(&self, draft: &mut Draft, left: &Term, right: &Term) -> Reading<()> {
        let measured = if let ("MeasureOf", [inner]) = left.parts() { inner } else { left };
        let left = match (measured.parts(), right.value()) {
            (("Arc", points), Some(degrees)) => {
                let Shape::Arc(mut arc) = self.shape(draft, measured)? else { return Ok(()) };
                if points.len() == 2 && degrees > 180.0 {
                    arc.swap(1, 2);
                }
                draft.arc_is(arc, degrees)?;
                draft.arc(arc)?
            }
            _ => self.quantity(draft, left)?,
        };
        let right = self.quantity(draft, right)?;
        draft.equal(left, right);
        Ok(())
    }

    fn lies_on(&self, draft: &mut Draft, point: Point, shape: &Term) -> Reading<()> {
        match shape.head() {
            "Circle" => {
                let centre = self.circle(draft, shape)?;
                draft.on_circle(&[point], centre)?;
            }
            _ => {
                let [a, b] = self.line(draft, shape)?;
                // Without positions to order them by, the form's own order is all there is.
                match self.picture.shows(&[a, point, b]) || [a, b].contains(&point) {
                    true => draft.on_line(point, [a, b]),
                    false => draft.in_order(&[a, point, b])?,
                }
            }
        }
        Ok(())
    }

    fn midpoint(&self, draft: &mut Draft, middle: Point, whole: &Term) -> Reading<()> {
        let shape = match whole.parts() {
            ("LegOf" | "SideOf" | "BaseOf", [polygon]) => self.shape(draft, polygon)?,
            _ => self.shape(draft, whole)?,
        };
        match shape {
            Shape::Line(ends) => draft.midpoint(middle, ends),
            Shape::Polygon(vertices) => draft.midpoint(middle, self.side_at(middle, &vertices)?),
            Shape::Arc([o, a, b]) => {
                draft.similar_arcs(exactly(&[o, a, middle])?, exactly(&[o, middle, b])?)
            }
            _ => Err(format!("`{}` has no midpoint", whole.head())),
        }
    }

    /// The side of a polygon that a point is drawn on.
    fn side_at(&self, point: Point, vertices: &[Point]) -> Reading<[Point; 2]> {
        Ok(least(around(vertices), |&side| self.picture.offset(point, side)).ok_or(UNSEEN)?)
    }

    fn relation(&self, draft: &mut Draft, word: &str, first: Shape, second: Shape) -> Reading<()> {
        use Shape::{Angle, Arc, Circle, Line, Point, Polygon};
        match (word, first, second) {
            ("Parallel", Line(l), Line(m)) => draft.parallel(l, m),
            ("Perpendicular", Line(l), Line(m)) => draft.perpendicular(l, m),
            ("Congruent", Polygon(x), Polygon(y)) => draft.congruent(&x, &y)?,
            ("Similar", Polygon(x), Polygon(y)) => draft.similar(&x, &y)?,
            ("Congruent", Arc(x), Arc(y)) => draft.congruent_arcs(x, y)?,
            ("Similar", Circle(_), Circle(_)) => {}
            ("Congruent", x, y) | ("Similar", x @ (Angle(_) | Arc(_)), y) => {
                let (x, y) = (self.size(draft, &x)?, self.size(draft, &y)?);
                draft.equal(x, y);
            }
            ("BisectsAngle", Line(ends), Angle([a, b, c])) => {
                let ends = ends.into_iter().filter(|&end| end != b);
                let inside = least(ends, |&end| self.picture.angle([a, b, end]));
                draft.bisector(inside.ok_or(UNSEEN)?, [a, b, c]);
            }
            ("BisectsAngle", Line(l), Line(m)) => bisect(draft, l, m)?,
            ("IsPerpendicularBisectorOf", Line(l), Line(m)) => {
                bisect(draft, l, m)?;
                draft.perpendicular(l, m);
            }
            ("Tangent", Line(l), Circle(o)) | ("Tangent", Circle(o), Line(l)) => {
                draft.tangent(l, o)
            }
            ("Tangent", Circle(o), Circle(p)) => {
                let (r, s) = (draft.radius(o), draft.radius(p));
                let reach = if self.is_nested(o, p) { r - s } else { r + s };
                let apart = draft.length([o, p]);
                draft.equal(apart.squared(), reach.squared());
            }
            ("InscribedIn", Polygon(vertices), Circle(o))
            | ("CircumscribedTo", Circle(o), Polygon(vertices)) => {
                draft.on_circle(&vertices, o)?;
            }
            ("InscribedIn", Circle(o), Polygon(vertices))
            | ("CircumscribedTo", Polygon(vertices), Circle(o)) => {
                around(&vertices).for_each(|side| draft.tangent(side, o));
            }
            ("IsRadiusOf" | "IsChordOf", Line(ends), Circle(o)) => {
                draft.on_circle(&Vec::from_iter(ends.into_iter().filter(|&end| end != o)), o)?;
            }
            ("IsDiameterOf", Line(ends), Circle(o)) => draft.is_diameter(ends, o)?,
            ("IsCentroidOf", Point(g), Polygon(vertices)) => {
                draft.centroid(g, exactly(&vertices)?)?
            }
            ("IsIncenterOf", Point(i), Polygon(vertices)) => draft.incentre(i, &vertices),
            ("IsCircumcenterOf", Point(o), Polygon(vertices)) => draft.circumcentre(o, &vertices),
            ("IsOrthocenterOf", Point(h), Polygon(v)) => draft.orthocentre(h, exactly(&v)?),
            (_, Line(ends), Polygon(vertices)) => self.segment_of(draft, word, ends, &vertices)?,
            _ => return Err(format!("`{word}` is not known of these shapes")),
        }
        Ok(())
    }

    fn segment_of(
        &self,
        draft: &mut Draft,
        word: &str,
        [p, q]: [Point; 2],
        vertices: &[Point],
    ) -> Reading<()> {
        let picture = &self.picture;
        // An end of the segment, with the side that it stands on most squarely.
        let footing = || {
            let sides = |[top, foot]: [Point; 2]| {
                let sides = around::<2>(vertices).filter(move |side| !side.contains(&top));
                sides.map(move |side| ([top, foot], side))
            };
            let misfit = |&(ends, side): &([Point; 2], [Point; 2])| {
                let slant = picture.rotation(ends, side).cos().abs();
                slant + picture.offset(ends[1], side) / picture.length(ends)
            };
            least([[p, q], [q, p]].into_iter().flat_map(sides), misfit).ok_or(UNSEEN)
        };
        match word {
            "IsSideOf" | "IsBaseOf" | "IsLegOf" | "IsDiagonalOf" => {}
            "IsMidsegmentOf" | "IsMedianOf" => {
                for end in [p, q].into_iter().filter(|end| !vertices.contains(end)) {
                    draft.midpoint(end, self.side_at(end, vertices)?)?;
                }
            }
            "IsHypotenuseOf" => {
                let corner = opposite(p, vertices)?.into_iter().find(|&vertex| vertex != q);
                corner.into_iter().for_each(|corner| draft.perpendicular([p, corner], [q, corner]));
            }
            "IsAltitudeOf" => {
                let (ends, side) = footing()?;
                draft.altitude(ends, side);
            }
            "IsPerpendicularBisectorOf" => {
                let (ends, side) = footing()?;
                bisect(draft, ends, side)?;
                draft.perpendicular(ends, side);
            }
            _ => return Err(format!("`{word}` is not known of these shapes")),
        }
        Ok(())
    }

    /// Whether one circle's centre is drawn inside the other circle.
    fn is_nested(&self, o: Point, p: Point) -> bool {
        let circles = self.picture.circles.iter().filter(|circle| [o, p].contains(&circle.0));
        let mut spokes = circles.filter_map(|(centre, points)| Some([*centre, *points.first()?]));
        spokes.any(|spoke| self.picture.length(spoke) > self.picture.length([o, p]))
    }
}

fn is_relation(word: &str) -> bool {
    const WORDS: [&str; 8] = [
        "Parallel",
        "Perpendicular",
        "Congruent",
        "Similar",
        "BisectsAngle",
        "Tangent",
        "InscribedIn",
        "CircumscribedTo",
    ];
    WORDS.contains(&word) || (word.starts_with("Is") && word.ends_with("Of"))
}

/// The line passes through the midpoint of the segment.
fn bisect(draft: &mut Draft, line: [Point; 2], segment: [Point; 2]) -> Reading<()> {
    match crossing(draft, line, segment) {
        Some(middle) => draft.midpoint(middle, segment)?,
        None => draft.through_midpoint(line, segment),
    }
    Ok(())
}
