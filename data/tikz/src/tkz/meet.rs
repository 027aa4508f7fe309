//! The lines and circles of tkz-euclide, and where they meet.

use geoint_engine::figure::plane::distance;
use geoint_engine::figure::vector::Vector;

use super::{Call, after};
use crate::error::{Result, unread};
use crate::geometry::{chord, common_chord, sweep};
use crate::place::Place;
use crate::reader::Reader;

/// How near a result the point of the option `common` must be: a point of TeX, in centimetres.
const COMMON: f64 = 0.035;

impl Reader<'_> {
    pub(super) fn tkz_meet(&mut self, call: &Call) -> Result<Vec<Place>> {
        match call.name {
            "DefLine" | "DefTangent" | "Tangent" => self.tkz_line(call),
            "DefCircle" => {
                let [centre, on] = self.centre_and_point(call, call.round(0)?)?;
                self.set_length_result(self.apart(&centre, &on))?;
                let named = if call.has("R") { on.clone() } else { centre.clone() };
                Ok(vec![centre, on, named])
            }
            "DefCircumCircle" | "DefInCircle" | "DefExCircle" | "DefEulerCircle" => {
                let kind = call.name.trim_start_matches("Def").trim_end_matches("Circle");
                let keys = vec![(kind.to_lowercase(), "")];
                self.tkz_meet(&Call { name: "DefCircle", keys, ..call.clone() })
            }
            "InterLL" => {
                let ([a, b], [c, d]) =
                    (self.exactly(call.round(0)?)?, self.exactly(call.round(1)?)?);
                Ok(vec![Place::inter([&a, &b], [&c, &d])?])
            }
            "InterLC" => {
                let line = self.exactly(call.round(0)?)?.map(|place| self.local(&place));
                let (centre, radius) = self.tkz_circle(call.round(1)?, call.has("R"))?;
                let centre = self.local(&centre);
                let [p, q] = chord(line, centre, radius)
                    .ok_or_else(|| unread!("the line and the circle do not meet"))?;
                // On a diameter the angle is 0, and the point that is behind comes first.
                let angle = (sweep(q, p, centre) + 1e-3) % 360.0;
                let is_settled = ["near", "next to", "common"].iter().any(|key| call.has(key));
                if angle < 2e-3 && !is_settled && !self.has_old_tkz {
                    self.report(&unread!(
                        "on a line through the centre TeX may swap the results: add `near` or `next to`"
                    ));
                }
                let is_in_order = match call.has("near") {
                    true => distance(p, line[0]) <= distance(q, line[0]),
                    false => angle < 2e-3 || (angle < 180.0) != self.has_old_tkz,
                };
                self.ordered(call, if is_in_order { [p, q] } else { [q, p] })
            }
            "InterCC" => {
                let (a, r) = self.tkz_circle(call.round(0)?, call.has("R"))?;
                let (b, s) = self.tkz_circle(call.round(1)?, call.has("R"))?;
                let ends = common_chord((self.local(&a), r), (self.local(&b), s));
                self.ordered(call, ends.ok_or_else(|| unread!("the circles do not meet"))?)
            }
            _ => Err(call.unknown()),
        }
    }

    /// Two results, with the one `next to` a point as the first, or a `common` one as the second.
    fn ordered(&mut self, call: &Call, mut ends: [Vector; 2]) -> Result<Vec<Place>> {
        if let Some(point) = call.get("next to") {
            let point = self.local_point(&format!("({point})"))?;
            ends.sort_by(|&a, &b| distance(a, point).total_cmp(&distance(b, point)));
        }
        if let Some(common) = call.get("common") {
            let common = self.local_point(&format!("({common})"))?;
            ends.sort_by(|&a, &b| distance(b, common).total_cmp(&distance(a, common)));
            if distance(ends[1], common) > COMMON {
                self.report(&unread!(
                    "the `common` point is neither result, so they may be swapped"
                ));
            }
        }
        Ok(ends.map(|end| self.on_page(end).into()).to_vec())
    }

    fn tkz_line(&mut self, call: &Call) -> Result<Vec<Place>> {
        let ((kind, value), list) = (call.kind(), call.round(0)?);
        let (start, end) = match kind.trim_start_matches("tangent ") {
            "" | "mediator" => {
                let [a, b] = self.exactly(list)?;
                let ends = [60.0, -60.0, -60.0].map(|angle| self.rotated(&b, &a, angle));
                return ends
                    .iter()
                    .map(|end| self.stretched(call, &a.partway(&b, 0.5), end))
                    .collect();
            }
            "parallel" | "perpendicular" | "orthogonal" => {
                let ([a, b], start) =
                    (self.exactly(list)?, self.coordinate(after(value, "through")?)?);
                let b = if kind == "parallel" { b } else { self.rotated(&b, &a, 90.0) };
                (start.clone(), start.translated(&a, &b))
            }
            "bisector" | "bisector out" => {
                let corners = self.exactly(list)?;
                let (inner, [_, vertex, _]) = (self.on_bisector(&corners), corners);
                let end =
                    if kind == "bisector" { inner } else { self.rotated(&inner, &vertex, 90.0) };
                (vertex, end)
            }
            "symmedian" => {
                let corners = self.exactly(list)?;
                let (inner, [a, vertex, c]) = (self.on_bisector(&corners), corners);
                (vertex.clone(), self.mirrored(&a.partway(&c, 0.5), [&vertex, &inner]).at.into())
            }
            "euler" => {
                let corners = self.exactly(list)?;
                let centres =
                    ["ortho", "euler", "euler"].map(|kind| self.named_centre(kind, &corners));
                return Ok(centres.into_iter().flatten().collect());
            }
            "altitude" => {
                let [a, b, c] = self.exactly(list)?;
                return Ok(vec![self.foot(&b, [&a, &c])]);
            }
            "at" => {
                let ([centre], on) = (self.exactly(list)?, self.coordinate(value)?);
                return Ok(vec![self.reach(&on, &self.rotated(&centre, &on, -90.0), 1.0)]);
            }
            "from" | "from with R" => {
                let (centre, radius) = self.tkz_circle(list, kind.ends_with('R'))?;
                let (centre, from) =
                    (self.local(&centre), self.local_point(&format!("({value})"))?);
                let reach = (distance(centre, from).powi(2) - radius * radius).sqrt();
                let ends = match self.has_old_tkz {
                    true => common_chord((centre, radius), (from, reach)),
                    false => common_chord((from, reach), (centre, radius)),
                };
                return self
                    .ordered(call, ends.ok_or_else(|| unread!("there is no such tangent"))?);
            }
            _ => return Err(call.unknown()),
        };
        Ok(vec![self.stretched(call, &start, &end)?])
    }

    /// The centre of the circle that a macro's options make of a list, and a point of it.
    pub(super) fn centre_and_point(&mut self, call: &Call, list: &str) -> Result<[Place; 2]> {
        let kinds = [
            "R",
            "R with nodes",
            "diameter",
            "circum",
            "in",
            "ex",
            "euler",
            "nine",
            "through",
            "radius",
            "apollonius",
        ];
        let is_other = |key: &str| key == "spieker" || key.starts_with("orthogonal");
        let is_of_three =
            call.name == "DefCircle" && call.keys.is_empty() && list.split(',').count() == 3;
        Ok(
            match kinds.into_iter().find(|kind| call.has(kind)).or(is_of_three.then_some("circum"))
            {
                None if call
                    .keys
                    .iter()
                    .any(|(key, _)| call.name == "DefCircle" || is_other(key)) =>
                {
                    return Err(call.unknown());
                }
                Some("apollonius") => {
                    let ([a, b], ratio) =
                        (self.exactly(list)?, self.xfp(call.get("K").unwrap_or("1"))?);
                    let [inner, outer] =
                        [1.0, -1.0].map(|sign| a.partway(&b, ratio / (ratio + sign)));
                    [inner.partway(&outer, 0.5).at.into(), inner]
                }
                None | Some("through" | "radius") => self.exactly(list)?,
                Some("R" | "R with nodes") => {
                    let (centre, radius) = self.tkz_circle(list, true)?;
                    let on = self.on_page(self.local(&centre) + Vector::AXES[0] * radius);
                    [centre, on.into()]
                }
                Some("diameter") => {
                    let [a, b] = self.exactly(list)?;
                    [a.partway(&b, 0.5), b]
                }
                Some(kind) => {
                    let corners = self.exactly(list)?;
                    let centre = self.named_centre(kind, &corners).ok_or_else(|| call.unknown())?;
                    let [a, b, c] = corners;
                    let on = match kind {
                        "circum" => a,
                        "in" | "ex" => self.foot(&centre, [&a, &c]),
                        _ => a.partway(&b, 0.5),
                    };
                    [centre, on]
                }
            },
        )
    }
}
