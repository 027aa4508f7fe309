//! Circles, arcs, Bézier curves and plots, as fine chains of points.

use geoint_engine::figure::plane::{distance, distance_to_segment, partway};
use geoint_engine::figure::vector::Vector;

use super::operations::{Join, Path};
use crate::canvas::Piece;
use crate::error::{Result, quoted, unread};
use crate::geometry::{bearing, flat, heading};
use crate::place::Place;
use crate::reader::Reader;
use crate::tex::math::printed;
use crate::tex::scan::{Scanner, cut, split};

/// The radius of the largest circle that is a dot, in centimetres.
const DOT: f64 = 0.13;
/// The chords in one piece of a curve.
const STEPS: u32 = 64;
const MOST_SAMPLES: f64 = 1000.0;

pub(crate) struct Ellipse {
    pub centre: Place,
    /// Its points at 0° and 90°, from the centre.
    pub radii: [Vector; 2],
}

impl Ellipse {
    pub(crate) fn circle(centre: Place, radius: f64) -> Ellipse {
        Ellipse { centre, radii: [heading(0.0) * radius, heading(90.0) * radius] }
    }

    fn at(&self, degrees: f64) -> Vector {
        let turn = heading(degrees);
        self.centre.at + self.radii[0] * turn.x + self.radii[1] * turn.y
    }
}

fn sampled(curve: impl Fn(f64) -> Vector) -> Piece {
    Piece::Curved((0..=STEPS).map(|step| curve(f64::from(step) / f64::from(STEPS))).collect())
}

impl Path {
    pub(crate) fn bezier(&mut self, [a, b, c, d]: [Vector; 4]) {
        self.pieces.push(sampled(|t| {
            let middle = partway([b, c], t);
            partway(
                [
                    partway([partway([a, b], t), middle], t),
                    partway([middle, partway([c, d], t)], t),
                ],
                t,
            )
        }));
        self.ends.extend([a.into(), d.into()]);
    }

    /// Adds an arc between two angles, which are at most two turns apart.
    pub(crate) fn arc(&mut self, ellipse: &Ellipse, from: f64, to: f64) {
        let sweep = (to - from).clamp(-720.0, 720.0);
        let count = (sweep.abs() / 90.0).ceil();
        for part in (0..count as u32).map(f64::from) {
            self.pieces.push(sampled(|t| ellipse.at(from + sweep * (part + t) / count)));
        }
        let [u, v] = ellipse.radii.map(flat);
        if (u.norm() - v.norm()).abs() + u.unit().dot(v).abs() < 1e-6 {
            self.circles.push((ellipse.centre.clone(), u.norm()));
        }
    }
}

impl Reader<'_> {
    /// The half axes on the page, as written in brackets or else in the options.
    fn half_axes(&self, written: Option<&str>) -> Result<[Vector; 2]> {
        let option = |key| self.style.get(key).or(self.style.get("radius"));
        let radii = match (written, option("x radius"), option("y radius")) {
            (Some(written), ..) => self.radii(written)?,
            (None, Some(x), Some(y)) => [self.along(0, &x)?, self.along(1, &y)?],
            _ => return Err(unread!("a circle or arc has no radius")),
        };
        Ok(radii.map(|radius| self.style.transform.linear(radius)))
    }

    /// Applies the options that come next, and gives what is in any round brackets after them.
    fn shape_arguments(&mut self, scanner: &mut Scanner) -> Result<Option<String>> {
        self.budget.spend(8 * STEPS as usize)?;
        let options = scanner.options()?;
        self.set_options(options)?;
        if options.contains("radius") {
            return Ok(None);
        }
        scanner.group('(')?.map(|text| self.expand(text)).transpose()
    }

    pub(crate) fn circle(&mut self, path: &mut Path, scanner: &mut Scanner) -> Result {
        let written = self.shape_arguments(scanner)?;
        let radii = self.half_axes(written.as_deref())?;
        let centre = match self.style.get("at") {
            Some(at) => self.point(&mut Scanner::new(&at))?,
            None => path.current.clone(),
        };
        let is_small = |most: f64| radii.iter().all(|&radius| flat(radius).norm() <= most);
        if is_small(DOT) || self.style.is_filled && is_small(2.0 * DOT) {
            path.dots.push(centre);
        } else {
            path.arc(&Ellipse { centre, radii }, 0.0, 360.0);
        }
        Ok(())
    }

    pub(crate) fn arc(&mut self, path: &mut Path, scanner: &mut Scanner) -> Result {
        let written = self.shape_arguments(scanner)?;
        let (from, to, radii) = match written.as_deref().map(|text| split(text, ":")).as_deref() {
            Some(&[from, to, radii]) => (self.number(from)?, self.number(to)?, Some(radii)),
            Some(_) => return Err(unread!("an arc is written `(start:end:radius)`")),
            None => {
                let angle = |key| self.option_number(key);
                match (angle("start angle")?, angle("end angle")?, angle("delta angle")?) {
                    (Some(from), Some(to), _) => (from, to, None),
                    (Some(from), None, Some(sweep)) => (from, from + sweep, None),
                    (None, Some(to), Some(sweep)) => (to - sweep, to, None),
                    _ => return Err(unread!("an arc lacks one of its angles")),
                }
            }
        };
        let mut ellipse = Ellipse { centre: Place::default(), radii: self.half_axes(radii)? };
        ellipse.centre = (path.current.at - ellipse.at(from)).into();
        (path.latest, path.join) = (path.pieces.len(), Join::Move);
        path.arc(&ellipse, from, to);
        path.ends.extend([path.current.clone(), ellipse.at(to).into()]);
        path.arrive(ellipse.at(to).into());
        Ok(())
    }

    /// Adds the line or curve of a `to`.
    pub(crate) fn to(&mut self, path: &mut Path, options: &str, to: &Place) -> Result {
        self.set_options(options)?;
        let (a, b) = (self.local(&path.current), self.local(to));
        let bend = |key| {
            let angle = |text: &str| if text.is_empty() { Ok(30.0) } else { self.number(text) };
            self.style.get(key).map(|text| angle(&text)).transpose()
        };
        let bend = bend("bend left")?.or(bend("bend right")?.map(|angle| -angle));
        let (out, back) = match (bend, self.option_number("out")?, self.option_number("in")?) {
            (Some(bend), ..) => (bearing(b - a) + bend, bearing(a - b) - bend),
            (None, None, None) => {
                path.lines(&self.extended(&path.current, to)?);
                return Ok(());
            }
            (None, out, back) => (out.unwrap_or(45.0), back.unwrap_or(135.0)),
        };
        let reach = 0.3915 * distance(a, b) * self.option_number("looseness")?.unwrap_or(1.0);
        let points = [a, a + heading(out) * reach, b + heading(back) * reach, b];
        path.bezier(points.map(|point| self.on_page(point)));
        Ok(())
    }

    /// The ends of a line after tkz-euclide's option `add`, which gives shares of its length.
    pub(crate) fn extended(&self, a: &Place, b: &Place) -> Result<[Place; 2]> {
        let added = self.style.get("add");
        let (before, beyond) =
            added.as_deref().and_then(|add| cut(add, "and")).unwrap_or(("0", "0"));
        Ok([a.partway(b, -self.number(before)?), a.partway(b, 1.0 + self.number(beyond)?)])
    }

    pub(crate) fn plot(&mut self, path: &mut Path, scanner: &mut Scanner) -> Result {
        let options = scanner.options()?;
        self.set_options(options)?;
        let (mut places, is_listed) = (Vec::new(), scanner.eat("coordinates"));
        if is_listed {
            let list = self.expand(scanner.required('{')?)?;
            let mut list = Scanner::new(&list);
            while !list.is_done() {
                places.push(self.point(&mut list)?);
            }
        } else {
            let formula = scanner.group('(')?.ok_or_else(|| {
                unread!("the plot {} needs a file or a program", quoted(scanner.rest))
            })?;
            let variable = self.style.get("variable").unwrap_or("\\x".into());
            for value in self.samples()? {
                self.macros.set(&variable, value);
                places.push(self.coordinate(&self.expand(formula)?)?);
            }
        }
        let (Some(first), Some(last)) = (places.first(), places.last()) else { return Ok(()) };
        self.join(path, first.clone())?;
        path.latest = path.pieces.len();
        if is_listed {
            let is_marked =
                self.style.get("mark").is_some() || self.style.get("only marks").is_some();
            (if is_marked { &mut path.dots } else { &mut path.ends }).extend(places.clone());
        }
        if self.style.get("only marks").is_some() {
        } else if is_listed && !options.contains("smooth") {
            path.lines(&places);
        } else if let [_, .., _] = places[..] {
            let points: Vec<_> = places.iter().map(|place| place.at).collect();
            let ends = [first.clone(), last.clone()];
            let is_straight =
                points.iter().all(|&p| distance_to_segment(p, [first.at, last.at]) < 1e-6);
            path.pieces.push(if is_straight {
                Piece::Straight(ends)
            } else {
                Piece::Curved(points)
            });
        }
        path.arrive(last.clone());
        Ok(())
    }

    fn samples(&self) -> Result<Vec<String>> {
        if let Some(list) = self.style.get("samples at") {
            return self.items(&list);
        }
        let domain = self.style.get("domain").unwrap_or("-5:5".into());
        let (from, to) =
            cut(&domain, ":").ok_or_else(|| unread!("a domain is written `from:to`"))?;
        let (from, to) = (self.number(from)?, self.number(to)?);
        let count = self.option_number("samples")?.unwrap_or(25.0).clamp(2.0, MOST_SAMPLES).floor();
        let value = |step: u32| printed(from + (to - from) * f64::from(step) / (count - 1.0));
        Ok((0..count as u32).map(value).collect())
    }
}
