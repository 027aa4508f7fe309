//! FormalGeo's construction statements, entities and relations.

use super::{Reader, corners, counterpart, point, points, polygon, run};
use crate::Reading;
use crate::draft::{Draft, Trust};
use crate::point::{Point, around, exactly, opposite};
use crate::quantity::Quantity;
use crate::term::Term;

impl Reader {
    pub(super) fn fact(&self, draft: &mut Draft, fact: &Term) -> Reading<()> {
        match fact.parts() {
            ("Shape", sides) => face(draft, sides)?,
            ("Collinear", [line]) => draft.in_order(&run(line)?)?,
            ("Cocircular", [circle, rim @ ..]) => {
                let rim = rim.iter().map(run).collect::<Reading<Vec<_>>>()?.concat();
                // Concentric circles may have one name.
                let name = point(circle)?;
                let known = draft.circle_for(name, &rim);
                let place = known.unwrap_or_else(|| draft.new_circle(name, self.centre_of(name)));
                draft.round_circle(place, &rim)?;
            }
            ("IsCentreOfCircle" | "Point" | "Line" | "Angle" | "Arc" | "Circle" | "Free", _) => {}
            ("Equal", sides @ [_, _, ..]) => {
                sides.windows(2).try_for_each(|pair| self.equation(draft, &pair[0], &pair[1]))?;
            }
            ("Equation", [zero]) => {
                let zero = self.quantity(draft, zero)?;
                draft.equal(zero, Quantity::atom(0));
            }
            ("ParallelBetweenLine", [l, m]) => draft.parallel_rays(points(l)?, points(m)?),
            ("PerpendicularBetweenLine", [l, m]) => {
                let ([a, o], [c, p]) = (points(l)?, points(m)?);
                if o == p {
                    draft.layout.turn([a, o, c], Trust::Likely);
                }
                draft.perpendicular([a, o], [c, p]);
            }
            ("IsMidpointOfLine", [m, ends]) => draft.midpoint(point(m)?, points(ends)?)?,
            ("IsPerpendicularBisectorOfLine", [bisector, ends]) => {
                let ([c, o], [a, b]) = (points(bisector)?, points(ends)?);
                draft.midpoint(o, [a, b])?;
                draft.layout.turn([a, o, c], Trust::Likely);
                draft.perpendicular([c, o], [a, b]);
            }
            ("IsBisectorOfAngle", [ray, angle]) => {
                let ([from, to], [a, b, c]) = (points(ray)?, points(angle)?);
                let d = if to == b { from } else { to };
                draft.layout.turn([a, b, d], Trust::Likely);
                draft.layout.turn([d, b, c], Trust::Likely);
                draft.bisector(d, [a, b, c]);
            }
            ("IsMidpointOfArc", [middle, arc]) => {
                let (m, [o, a, b]) = (point(middle)?, points(arc)?);
                draft.similar_arcs(exactly(&[o, a, m])?, exactly(&[o, m, b])?)?;
            }
            ("CongruentBetweenArc", [x, y]) => draft.congruent_arcs(points(x)?, points(y)?)?,
            ("SimilarBetweenArc", [x, y]) => draft.similar_arcs(points(x)?, points(y)?)?,
            ("IsDiameterOfCircle", [ends, o]) => draft.is_diameter(points(ends)?, point(o)?)?,
            ("IsTangentOfCircle", [line, o, ..]) => draft.tangent(points(line)?, point(o)?),
            (word, [first, second]) if word.contains("Between") => {
                let (first, second) = (polygon(draft, first)?, counterpart(draft, word, second)?);
                match word.trim_start_matches("Mirror").split("Between").next() {
                    Some("Congruent") => draft.congruent(&first, &second)?,
                    Some("Similar") => draft.similar(&first, &second)?,
                    _ => return Err(unknown(fact)),
                }
            }
            (word, [part, whole]) if word.starts_with("Is") => {
                let whole = polygon(draft, whole)?;
                part_of_polygon(draft, fact, &run(part)?, &whole)?;
            }
            (_, [vertices]) => {
                let vertices = polygon(draft, vertices)?;
                kind_of_polygon(draft, fact, &vertices)?;
            }
            _ => return Err(unknown(fact)),
        }
        Ok(())
    }

    fn equation(&self, draft: &mut Draft, left: &Term, right: &Term) -> Reading<()> {
        match (left.parts(), right.parts(), right.value()) {
            (("MeasureOfArc", [arc]), _, Some(degrees)) => draft.arc_is(points(arc)?, degrees)?,
            (("LengthOfArc", [x]), ("LengthOfArc", [y]), _) => {
                let (x, y): ([Point; 3], [Point; 3]) = (points(x)?, points(y)?);
                if x[0] == y[0] {
                    return draft.similar_arcs(x, y);
                }
            }
            _ => {}
        }
        let (left, right) = (self.quantity(draft, left)?, self.quantity(draft, right)?);
        draft.equal(left, right);
        Ok(())
    }
}

fn unknown(fact: &Term) -> String {
    format!("`{}` with these arguments is not a known predicate", fact.head())
}

/// A face of the diagram, by its segments and arcs. An open one is an angle or a lone segment.
fn face(draft: &mut Draft, sides: &[Term]) -> Reading<()> {
    let sides = sides.iter().map(run).collect::<Reading<Vec<_>>>()?;
    sides.iter().filter(|side| side.len() == 2).for_each(|side| draft.layout.draw(side));
    let mut corners = corners(&sides);
    let is_polygon = corners.len() == sides.len();
    corners.retain(|&corner| !draft.layout.is_straight(corner));
    let vertices: Vec<_> = corners.iter().map(|corner| corner[1]).collect();
    let trust = match vertices.len() {
        3 if is_polygon => Trust::Certain,
        _ if sides.iter().any(|side| side.len() != 2) => Trust::Weak,
        _ => Trust::Guessed,
    };
    if is_polygon && vertices.len() >= 3 {
        corners = around(&vertices).collect();
        draft.face(&vertices);
    }
    corners.into_iter().for_each(|corner| draft.layout.turn(corner, trust));
    Ok(())
}

fn kind_of_polygon(draft: &mut Draft, fact: &Term, polygon: &[Point]) -> Reading<()> {
    match (fact.head(), polygon) {
        ("Polygon", _) => {}
        ("EquilateralTriangle", [_, _, _]) => draft.regular(polygon),
        (word @ ("RightTriangle" | "IsoscelesTriangle" | "IsoscelesRightTriangle"), &[a, b, c]) => {
            draft.shape("Triangle", polygon);
            if word.starts_with("Isosceles") {
                draft.equal_lengths([a, b], [a, c]);
            }
            match word {
                "RightTriangle" => draft.perpendicular([a, b], [c, b]),
                "IsoscelesRightTriangle" => draft.perpendicular([c, a], [b, a]),
                _ => {}
            }
        }
        (word @ ("Parallelogram" | "Rhombus" | "Rectangle" | "Square"), [_, _, _, _]) => {
            draft.shape(word, polygon);
        }
        ("Kite", &[a, b, c, d]) => draft.kite([a, b, c, d]),
        ("Trapezoid", &[a, b, c, d]) => draft.trapezoid([a, b, c, d]),
        ("IsoscelesTrapezoid", &[a, b, c, d]) => draft.isosceles_trapezoid([a, b, c, d]),
        ("RightTrapezoid", &[a, b, c, d]) => {
            draft.trapezoid([a, b, c, d]);
            draft.perpendicular([a, b], [c, b]);
        }
        _ => return Err(unknown(fact)),
    }
    Ok(())
}

fn part_of_polygon(draft: &mut Draft, fact: &Term, part: &[Point], whole: &[Point]) -> Reading<()> {
    match (fact.head(), part, whole) {
        ("IsMedianOfTriangle", &[a, d], [_, _, _]) => draft.midpoint(d, opposite(a, whole)?)?,
        ("IsAltitudeOfTriangle", &[a, d], [_, _, _]) => draft.altitude([a, d], opposite(a, whole)?),
        ("IsAltitudeOfQuadrilateral", &[e, f], &[a, b, c, d]) => {
            draft.on_line(e, [a, d]);
            draft.altitude([e, f], [b, c]);
        }
        ("IsMidsegmentOfTriangle", &[d, e], &[a, b, c]) => {
            draft.midpoint(d, [a, b])?;
            draft.midpoint(e, [a, c])?;
        }
        ("IsMidsegmentOfQuadrilateral", &[e, f], &[a, b, c, d]) => {
            draft.midpoint(e, [a, b])?;
            draft.midpoint(f, [d, c])?;
        }
        ("IsCircumcenterOfTriangle" | "IsCircumcenterOfQuadrilateral", &[o], _) => {
            draft.circumcentre(o, whole);
        }
        ("IsIncenterOfTriangle" | "IsIncenterOfQuadrilateral", &[o], _) => {
            around(whole).for_each(|[a, b]| draft.layout.turn([a, b, o], Trust::Likely));
            draft.incentre(o, whole);
        }
        ("IsCentroidOfTriangle", &[o], &[a, b, c]) => draft.centroid(o, [a, b, c])?,
        ("IsOrthocenterOfTriangle", &[o], &[a, b, c]) => draft.orthocentre(o, [a, b, c]),
        _ => return Err(unknown(fact)),
    }
    Ok(())
}
