//! What stands between the round brackets of a coordinate.

use geoint_engine::figure::plane::distance;
use geoint_engine::figure::vector::Vector;

use crate::canvas::{Outline, TikzNode};
use crate::error::{Result, quoted, unread};
use crate::geometry::{Affine, ZERO, common_chord, heading};
use crate::place::Place;
use crate::reader::Reader;
use crate::tex::math::CM;
use crate::tex::scan::{Scanner, cut, keys, split, unbraced};

pub(super) const COMPASS: [&str; 8] =
    ["east", "north east", "north", "north west", "west", "south west", "south", "south east"];

impl Reader<'_> {
    /// A place in the coordinates of the present scope.
    pub(crate) fn local(&self, place: &Place) -> Vector {
        self.style.transform.undo(place.at)
    }

    pub(crate) fn on_page(&self, local: Vector) -> Vector {
        self.style.transform.apply(local)
    }

    /// Reads a coordinate with its brackets, and expands its macros.
    pub(crate) fn point(&mut self, scanner: &mut Scanner) -> Result<Place> {
        if let Some(name) = scanner.command() {
            let body =
                self.call(name, scanner)?.ok_or_else(|| unread!("`\\{name}` is not defined"))?;
            return self.nested(|reader| reader.point(&mut Scanner::new(&body)));
        }
        let inside = self.expand(scanner.required('(')?)?;
        self.coordinate(&inside)
    }

    pub(crate) fn local_point(&mut self, text: &str) -> Result<Vector> {
        let place = self.point(&mut Scanner::new(text))?;
        Ok(self.local(&place))
    }

    /// Reads the inside of a coordinate, whose macros are expanded.
    pub(crate) fn coordinate(&mut self, text: &str) -> Result<Place> {
        self.budget.spend(4 * text.len() + 10)?;
        let place = self.nested(|reader| reader.any_coordinate(unbraced(text)))?;
        match place.at.is_finite() && place.at.largest() < 1e9 {
            true => Ok(place),
            false => Err(unread!("the point {} does not exist", quoted(text))),
        }
    }

    fn any_coordinate(&mut self, text: &str) -> Result<Place> {
        let mut scanner = Scanner::new(text);
        if let Some(options) = scanner.group('[')? {
            let place = self.coordinate(scanner.rest)?;
            let map = self.own_transform(options)?;
            return Ok(self.on_page(map.apply(self.local(&place))).into());
        }
        if let Some(sum) = text.strip_prefix('$') {
            return self.calc(sum.strip_suffix('$').ok_or_else(|| unread!("a `$` is not closed"))?);
        }
        if let Some(lines) = text.strip_prefix("intersection of") {
            return self.crossing_of(lines.split_once(" and ").unwrap_or((lines, "")).into());
        }
        if let Some((system, options)) = cut(text, " cs:") {
            return self.in_system(system, options);
        }
        if let Some((x, y)) = cut(text, "|-").or_else(|| cut(text, "-|").map(|(y, x)| (x, y))) {
            let [x, y] = [self.coordinate(x)?, self.coordinate(y)?].map(|place| self.local(&place));
            return Ok(self.on_page(Vector { y: y.y, ..x }).into());
        }
        let local = match (&split(text, ",")[..], cut(text, ":")) {
            ([_], None) => return self.anchor(text),
            ([_], Some((angle, radii))) => self.polar(angle, radii)?,
            ([x, y], _) => self.along(0, x)? + self.along(1, y)?,
            ([x, y, z], _) => self.in_space([self.number(x)?, self.number(y)?, self.number(z)?]),
            _ => return Err(unread!("{} has too many coordinates", quoted(text))),
        };
        Ok(self.on_page(local).into())
    }

    /// The transformation that some options make by themselves.
    fn own_transform(&mut self, options: &str) -> Result<Affine> {
        self.grouped(|reader| {
            let outer = reader.style.transform;
            reader.set_options(options)?;
            Ok(reader.style.transform.within(&outer))
        })
    }

    fn in_space(&mut self, coordinates: [f64; 3]) -> Vector {
        if coordinates[2] != 0.0 {
            self.note_solid();
        }
        self.style.axes.apply(coordinates.into())
    }

    /// So far along an axis: a length on the page, or a multiple of the axis's vector.
    pub(crate) fn along(&self, axis: usize, amount: &str) -> Result<Vector> {
        let amount = self.quantity(amount)?;
        Ok(match amount.has_unit {
            true => Vector::AXES[axis] * (amount.value / CM),
            false => self.style.axes.columns[axis] * amount.value,
        })
    }

    /// The two half axes of `2` or `2 and 1`.
    pub(crate) fn radii(&self, text: &str) -> Result<[Vector; 2]> {
        let (x, y) = cut(text, "and").unwrap_or((text, text));
        Ok([self.along(0, x)?, self.along(1, y)?])
    }

    fn polar(&self, angle: &str, radii: &str) -> Result<Vector> {
        let eighths = COMPASS.iter().position(|&name| name == angle);
        let quarters = ["right", "up", "left", "down"].iter().position(|&name| name == angle);
        let named = eighths.or(quarters.map(|n| 2 * n)).map(|n| Ok(45.0 * n as f64));
        let (turn, [x, y]) =
            (heading(named.unwrap_or_else(|| self.number(angle))?), self.radii(radii)?);
        Ok(x * turn.x + y * turn.y)
    }

    pub(crate) fn node(&self, name: &str) -> Result<&TikzNode> {
        let node = self.canvas.as_ref().and_then(|canvas| canvas.nodes.get(name.trim()));
        node.ok_or_else(|| unread!("no point is named {}", quoted(name)))
    }

    fn anchor(&self, text: &str) -> Result<Place> {
        let (Err(_), Some((name, anchor))) = (self.node(text), text.split_once('.')) else {
            return Ok(self.node(text)?.place.clone());
        };
        let (node, anchor) = (self.node(name)?, anchor.trim());
        match &node.outline {
            _ if anchor == "center" => Ok(node.place.clone()),
            Outline::Point => Ok(node.place.clone()),
            Outline::Circle(radius) => {
                Ok((node.place.at + self.polar(anchor, "1cm")? * *radius).into())
            }
            Outline::Polygon(anchors) => {
                let found = anchors.iter().find(|(name, _)| name == anchor);
                found
                    .map(|&(_, at)| at.into())
                    .ok_or_else(|| unread!("the anchor {} is not read", quoted(text)))
            }
            Outline::Text => Err(unread!("{} depends on the size of a text", quoted(text))),
        }
    }

    /// Where two lines such as `A--B` or `(A)--(B)` cross.
    fn crossing_of(&mut self, lines: [&str; 2]) -> Result<Place> {
        let mut ends = Vec::new();
        for line in lines {
            let (a, b) =
                cut(line, "--").ok_or_else(|| unread!("{} is not a line", quoted(line)))?;
            for end in [a, b] {
                ends.push(self.coordinate(Scanner::new(end).group('(')?.unwrap_or(end))?);
            }
        }
        Place::inter([&ends[0], &ends[1]], [&ends[2], &ends[3]])
    }

    fn in_system(&mut self, system: &str, options: &str) -> Result<Place> {
        let options = keys(options);
        let get = |name: &str| options.iter().find(|key| key.0 == name).map_or("0", |key| key.1);
        match system {
            "intersection" => self.crossing_of([get("first line"), get("second line")]),
            "xyz" | "canvas" => self.coordinate(&match get("z") {
                "0" => format!("{},{}", get("x"), get("y")),
                z => format!("{},{},{z}", get("x"), get("y")),
            }),
            "xyz polar" | "xy polar" | "canvas polar" => {
                Ok(self.on_page(self.polar(get("angle"), get("radius"))?).into())
            }
            "tangent" => {
                let (from, node) =
                    (self.point(&mut Scanner::new(get("point")))?, self.node(get("node"))?);
                let Outline::Circle(radius) = node.outline else {
                    return Err(unread!("a tangent needs a node that is a circle of a given size"));
                };
                let reach = (distance(from.at, node.place.at).powi(2) - radius * radius).sqrt();
                let ends = common_chord((node.place.at, radius), (from.at, reach));
                let ends = ends.ok_or_else(|| unread!("there is no such tangent"))?;
                Ok(ends[usize::from(get("solution") == "2")].into())
            }
            "barycentric" => {
                let (mut sum, mut total) = (ZERO, 0.0);
                for (name, weight) in &options {
                    let weight = self.number(weight)?;
                    (sum, total) = (sum + self.anchor(name)?.at * weight, total + weight);
                }
                Ok((sum * total.recip()).into())
            }
            _ => Err(unread!("the coordinate system {} is not read", quoted(system))),
        }
    }

    /// Runs `\tdplotsetcoord`, which names a point of space and its shadows on the axes and planes.
    pub(crate) fn tdplot_point(&mut self, scanner: &mut Scanner) -> Result {
        let name = self.expand(scanner.argument()?)?;
        let mut next = || self.number(&self.expand(scanner.argument()?)?);
        let (radius, tilt, turn) = (next()?, heading(next()?), heading(next()?));
        let whole = [tilt.y * turn.x, tilt.y * turn.y, tilt.x].map(|part| part * radius);
        for shadow in ["", "xy", "xz", "yz", "x", "y", "z"] {
            let is_kept = |axis: usize| shadow.is_empty() || shadow.contains(['x', 'y', 'z'][axis]);
            let local = self.in_space([0, 1, 2].map(|i| whole[i] * f64::from(is_kept(i))));
            let place = self.on_page(local).into();
            self.canvas().name(&format!("{name}{shadow}"), place, Outline::Point)?;
        }
        Ok(())
    }
}
