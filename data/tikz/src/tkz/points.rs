//! The macros of tkz-euclide that define points.

use geoint_engine::figure::vector::Vector;

use super::triangles::PHI;
use super::{Call, after};
use crate::error::{Result, quoted, unread};
use crate::geometry::{bearing, heading, sweep, turned};
use crate::place::Place;
use crate::reader::Reader;
use crate::tex::math::{CM, printed};
use crate::tex::scan::{cut, split};

impl Reader<'_> {
    /// Runs a macro if it names points or numbers by itself, and says whether it does.
    pub(super) fn tkz_define(&mut self, call: &Call) -> Result<bool> {
        match call.name {
            "DefPoint" => self.tkz_point(call.round(0)?, call.curly(0)?, call.options)?,
            "DefPoints" => {
                for item in self.items(call.curly(0)?)? {
                    let [x, y, name] = split(&item, "/")[..] else {
                        return Err(unread!("{} is not `x/y/name`", quoted(&item)));
                    };
                    self.tkz_point(&format!("{x},{y}"), name, call.options)?;
                }
            }
            "DefShiftPoint" | "DefShiftPointCoord" => {
                let (from, step) =
                    (self.coordinate(call.options)?, self.coordinate(call.round(0)?)?);
                self.name_point(
                    call.curly(0)?,
                    &(from.at + self.style.transform.linear(self.local(&step))).into(),
                )?;
            }
            "DefPointsBy" => {
                let given = self.items(call.curly(0)?)?;
                for (index, from) in self.items(call.round(0)?)?.iter().enumerate() {
                    let image = self.image(call, from)?;
                    self.name_point(given.get(index).unwrap_or(&format!("{from}'")), &image)?;
                }
            }
            "DefRegPolygon" => self.regular_polygon(call)?,
            "DefSpcTriangle" => self.derived_triangle(call, call.kind().0)?,
            name if name.ends_with("Triangle")
                && name != "DefTriangle"
                && !call.curly.is_empty() =>
            {
                let kind = name.trim_start_matches("Def").trim_end_matches("Triangle");
                self.derived_triangle(call, &kind.to_lowercase())?;
            }
            "GetPointCoord" | "GetPointxy" => {
                let at = self.coordinate(call.round(0)?)?.at;
                let local = self.style.transform.undo(at);
                self.macros.set(&format!("{}x", call.curly(0)?), printed(local.x));
                self.macros.set(&format!("{}y", call.curly(0)?), printed(local.y));
            }
            "CalcLength" => {
                let [a, b] = self.exactly(call.round(0)?)?;
                match call.get("cm") == Some("false") {
                    true => self.set_points_result(self.apart(&a, &b) * CM),
                    false => self.set_length_result(self.apart(&a, &b))?,
                }
            }
            "FindAngle" => {
                let [a, b, c] = self.exactly(call.round(0)?)?.map(|place| self.local(&place));
                self.macros.set("tkzAngleResult", printed(sweep(a, b, c)));
            }
            "FindSlopeAngle" => {
                let [a, b] = self.exactly(call.round(0)?)?.map(|place| self.local(&place));
                self.macros.set("tkzAngleResult", printed(bearing(b - a)));
            }
            "GetLength" => match self.macros.command("tkz@length").filter(|cm| !cm.body.is_empty())
            {
                Some(length) => self.set_length(call.curly(0)?, self.number(&length.body)?)?,
                None => self.assign(call.curly(0)?, "\\tkzLengthResult")?,
            },
            "GetAngle" => self.assign(call.curly(0)?, "\\tkzAngleResult")?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn tkz_point(&mut self, text: &str, name: &str, options: &str) -> Result {
        let given = match (cut(text, ","), cut(text, ":")) {
            (Some((x, y)), _) => Vector::new(self.xfp(x)?, self.xfp(y)?, 0.0),
            (_, Some((angle, radius))) => heading(self.xfp(angle)?) * self.xfp(radius)?,
            _ => return Err(unread!("{} is not `x,y` or `angle:radius`", quoted(text))),
        };
        let measured = |axis: &str, value: f64| match self.macros.command(&format!("tkz@{axis}")) {
            Some(rest) => self.xfp(&format!("({}{}", printed(value), rest.body)),
            None => Ok(value),
        };
        let (x, y) = (measured("x", given.x)?, measured("y", given.y)?);
        self.run(&format!("\\coordinate[{options}] ({name}) at ({x},{y});"))
    }

    /// Sets the result to a length that is asked for in points.
    fn set_points_result(&mut self, points: f64) {
        self.macros.set("tkz@length", "");
        self.macros.set("tkzLengthResult", printed(points));
    }

    fn regular_polygon(&mut self, call: &Call) -> Result {
        let [a, b] = self.exactly(call.round(0)?)?;
        let sides = self.number(call.get("sides").unwrap_or("5"))?.clamp(3.0, 360.0);
        let (centre, first) = match call.has("side") {
            true => {
                let inwards = self.rotated(&b, &a, 90.0 - 180.0 / sides);
                (a.partway(&inwards, 0.5 / heading(180.0 / sides).y).at.into(), a)
            }
            false => (a, b),
        };
        self.budget.spend(50 * sides as usize)?;
        self.macros.set("tkz@polygon", call.get("name").unwrap_or("P"));
        self.set_results(std::slice::from_ref(&centre))?;
        (0..sides as u32).try_for_each(|index| {
            let corner = self.rotated(&first, &centre, 360.0 * f64::from(index) / sides);
            self.name_point(&format!("{}{}", call.get("name").unwrap_or("P"), index + 1), &corner)
        })
    }

    /// The one or two results of a macro.
    pub(super) fn tkz_make(&mut self, call: &Call) -> Result<Vec<Place>> {
        let one = match call.name {
            "DefMidPoint" | "DefPointOnLine" => {
                let [a, b] = self.exactly(call.round(0)?)?;
                self.grouped(|reader| {
                    reader.set_options(call.options)?;
                    Ok(a.partway(&b, reader.option_number("pos")?.unwrap_or(0.5)))
                })?
            }
            "DefGoldenRatio" => {
                let [a, b] = self.exactly(call.round(0)?)?;
                a.partway(&b, PHI.recip())
            }
            "DefMidArc" => {
                let [centre, a, b] = self.exactly(call.round(0)?)?;
                let [p, o, q] = [&a, &centre, &b].map(|place| self.local(place));
                self.rotated(&a, &centre, sweep(p, o, q) / 2.0).at.into()
            }
            "DefCentroid" => {
                let weights: Vec<_> =
                    self.items(call.round(0)?)?.iter().map(|name| format!("{name}=1")).collect();
                self.coordinate(&format!("barycentric cs:{}", weights.join(",")))?
            }
            "DefCircleBy" => {
                let keeps_centre = !call.kind().0.starts_with("inversion");
                let points =
                    Some(self.items(call.round(0)?)?).filter(|p| p.len() == 2 && keeps_centre);
                let points = points.ok_or_else(|| call.unknown())?;
                let (centre, on) = (self.image(call, &points[0])?, self.image(call, &points[1])?);
                return Ok(vec![centre, on.clone(), on]);
            }
            "DefBarycentricPoint" | "DefBCPoint" => {
                self.coordinate(&format!("barycentric cs:{}", call.round(0)?))?
            }
            "DefPointBy" => self.image(call, call.round(0)?)?,
            "DefPointWith" => self.by_vector(call)?,
            "DefPointOnCircle" => self.on_circle(call)?,
            "DefEquilateral" | "DefTriangle" => self.apex(call, call.kind())?,
            "DefParallelogram" => {
                let [a, b, c] = self.exactly(call.round(0)?)?;
                c.translated(&b, &a)
            }
            "DuplicateSegment" | "DuplicateLength" => {
                let ([a, b], [c, d]) =
                    (self.exactly(call.round(0)?)?, self.exactly(call.round(1)?)?);
                self.reach(&c, &d, self.apart(&a, &b))
            }
            "DefSquare" | "DefGoldRectangle" | "DefGoldenRectangle" => {
                let [a, b] = self.exactly(call.round(0)?)?;
                let height = if call.name == "DefSquare" { 1.0 } else { PHI.recip() };
                let c = b.partway(&self.rotated(&a, &b, -90.0), height);
                let d = a.partway(&self.rotated(&b, &a, 90.0), height);
                return Ok(vec![c, d.clone(), d]);
            }
            "DefRectangle" => {
                let [a, c] = self.exactly(call.round(0)?)?.map(|place| self.local(&place));
                let others = [Vector { x: c.x, ..a }, Vector { y: c.y, ..a }];
                return Ok(others.map(|corner| self.on_page(corner).into()).to_vec());
            }
            name if name.contains("Similitude") || name.contains("Homothetic") => {
                let (a, r) = self.tkz_circle(call.round(0)?, call.has("R") || self.has_old_tkz)?;
                let (b, s) = self.tkz_circle(call.round(1)?, call.has("R") || self.has_old_tkz)?;
                let is_inner = call.has("int") || name.contains("Int");
                a.partway(&b, r / if is_inner { r + s } else { r - s }).at.into()
            }
            name if name.ends_with("Center") || name == "Centroid" => {
                let own = name.trim_start_matches("Def").trim_end_matches("Center").to_lowercase();
                let kind = if own == "triangle" { call.kind().0 } else { &own };
                let corners = self.exactly(call.round(0)?)?;
                self.named_centre(kind, &corners).ok_or_else(|| call.unknown())?
            }
            _ => return self.tkz_meet(call),
        };
        Ok(vec![one])
    }

    /// A point's image under the transformation in a macro's options.
    fn image(&mut self, call: &Call, point: &str) -> Result<Place> {
        let ((kind, value), point) = (call.kind(), self.coordinate(point)?);
        let mut named = |word| self.coordinate(after(value, word)?);
        Ok(match kind {
            "translation" => point.translated(&named("from")?, &named("to")?),
            "symmetry" => point.partway(&named("center")?, 2.0),
            "homothety" => named("center")?.partway(&point, self.number(after(value, "ratio")?)?),
            "rotation" | "rotation in rad" => {
                let (centre, angle) = (named("center")?, self.number(after(value, "angle")?)?);
                self.rotated(
                    &point,
                    &centre,
                    if kind == "rotation" { angle } else { angle.to_degrees() },
                )
            }
            "rotation with nodes" => {
                let (centre, from, to) = (named("center")?, named("from")?, named("to")?);
                let [from, middle, to] = [&from, &centre, &to].map(|place| self.local(place));
                self.rotated(&point, &centre, sweep(from, middle, to)).at.into()
            }
            "inversion" | "inversion negative" => {
                let (centre, on) = (named("center")?, named("through")?);
                let ratio = self.apart(&centre, &on) / self.apart(&centre, &point);
                let sign = if kind == "inversion" { 1.0 } else { -1.0 };
                centre.partway(&point, sign * ratio * ratio).at.into()
            }
            "reflection" => {
                let [a, b] = self.exactly(after(value, "over")?)?;
                self.mirrored(&point, [&a, &b])
            }
            "projection" => {
                let [a, b] = self.exactly(after(value, "onto")?)?;
                self.foot(&point, [&a, &b])
            }
            _ => return Err(call.unknown()),
        })
    }

    fn by_vector(&mut self, call: &Call) -> Result<Place> {
        let ([a, b], (kind, value)) = (self.exactly(call.round(0)?)?, call.kind());
        let (start, end) = match kind.trim_end_matches(" normed") {
            "" | "orthogonal" => (a.clone(), self.rotated(&b, &a, 90.0)),
            "linear" => (a, b),
            "colinear" => {
                let start = self.coordinate(after(value, "at")?)?;
                (start.clone(), start.translated(&a, &b))
            }
            _ => return Err(call.unknown()),
        };
        self.stretched(call, &start, &end)
    }

    /// The end of a vector after the options `K` and `normed`.
    pub(super) fn stretched(&self, call: &Call, start: &Place, end: &Place) -> Result<Place> {
        let factor = self.xfp(call.get("K").unwrap_or("1"))?;
        Ok(match call.keys.iter().any(|key| key.0.ends_with("normed")) {
            true => self.reach(start, end, factor),
            false => start.partway(end, factor),
        })
    }

    fn on_circle(&mut self, call: &Call) -> Result<Place> {
        let (kind, value) = call.kind();
        let part = |word| call.get(word).map_or_else(|| after(value, word), Ok);
        let (centre, angle) = (self.coordinate(part("center")?)?, self.number(part("angle")?)?);
        let radius = match part("point") {
            Ok(point) => self.coordinate(point).map(|point| self.apart(&centre, &point))?,
            Err(_) => self.along(0, part("radius")?)?.norm(),
        };
        let angle = if kind.ends_with("in rad") { angle.to_degrees() } else { angle };
        Ok(self.on_page(self.local(&centre) + turned(Vector::AXES[0], angle) * radius).into())
    }
}
