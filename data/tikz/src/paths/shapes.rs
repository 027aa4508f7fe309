//! The outlines of nodes that have no text, whose size the options alone decide.

use geoint_engine::figure::plane::{distance, partway};
use geoint_engine::figure::vector::Vector;

use super::Ellipse;
use super::coordinates::COMPASS;
use super::operations::Path;
use crate::canvas::Outline;
use crate::error::{Result, unread};
use crate::geometry::{Affine, ZERO, heading};
use crate::place::Place;
use crate::reader::Reader;
use crate::tex::scan::Scanner;

/// The radius of the largest node that is a dot, in centimetres.
const DOT: f64 = 0.2;
/// The shapes of TikZ's libraries that are not read.
pub(super) const OTHER_SHAPES: &str = "ellipse,diamond,trapezium,semicircle,star,isosceles triangle,kite,\
    dart,circular sector,cylinder";

impl Reader<'_> {
    /// Draws a node's outline. `map` takes the node's own coordinates to the page.
    pub(super) fn outline(&mut self, place: &Place, is_bare: bool, map: Affine) -> Result<Outline> {
        let half = |key| -> Result<f64> {
            let size = self.style.get(key).or(self.style.get("minimum size"));
            Ok(size.map(|size| self.length(&size)).transpose()?.unwrap_or(0.0) / 2.0)
        };
        let (across, up) = match is_bare && self.style.get("coordinate").is_none() {
            true => (half("minimum width")?, half("minimum height")?),
            false => (0.0, 0.0),
        };
        let radius = across.max(up);
        let shape = self.style.get("shape").unwrap_or("rectangle".into());
        let mut path = Path::default();
        let outline = match (self.style.get("circle through"), &*shape) {
            (Some(point), _) => {
                Outline::Circle(distance(place.at, self.point(&mut Scanner::new(&point))?.at))
            }
            _ if !is_bare => Outline::Text,
            _ if radius <= DOT => Outline::Point,
            (_, "circle") => Outline::Circle(radius * map.columns[0].norm()),
            (_, "rectangle") => {
                let steps = (0..8u8).map(|eighth| heading(45.0 * f64::from(eighth)));
                let steps = steps.map(|v| Vector::new(across * v.x.round(), up * v.y.round(), 0.0));
                let anchors: Vec<_> = steps.map(|step| map.apply(step)).collect();
                path.lines(&[1, 3, 5, 7, 1].map(|corner| anchors[corner].into()));
                Outline::Polygon(COMPASS.map(str::to_owned).into_iter().zip(anchors).collect())
            }
            (_, "regular polygon") => self.regular_outline(&mut path, radius, map)?,
            (_, other) => return Err(unread!("a node of the shape `{other}` is not read")),
        };
        match outline {
            Outline::Circle(radius) => {
                self.budget.spend(500)?;
                path.arc(&Ellipse::circle(place.clone(), radius), 0.0, 360.0);
            }
            Outline::Polygon(_) => {}
            Outline::Point | Outline::Text => {
                path.dots.extend(is_bare.then(|| place.clone()));
                self.style.values.remove("name path");
            }
        }
        self.put(path);
        Ok(outline)
    }

    /// A regular polygon stands on a side. Its first corner is the top one, or the right of two.
    fn regular_outline(&mut self, path: &mut Path, radius: f64, map: Affine) -> Result<Outline> {
        let sides = self.option_number("regular polygon sides")?.unwrap_or(5.0).clamp(3.0, 360.0);
        let (count, step) = (sides as u32, 360.0 / sides.floor());
        self.budget.spend(50 * count as usize)?;
        let first = if count % 2 == 0 { 90.0 - step / 2.0 } else { 90.0 };
        let first = first + self.option_number("shape border rotate")?.unwrap_or(0.0);
        let corner = |index: u32| map.apply(heading(first + step * f64::from(index)) * radius);
        path.lines(&(0..=count).map(|index| corner(index).into()).collect::<Vec<_>>());
        let anchors = (0..count).flat_map(|index| {
            let side = partway([corner(index), corner(index + 1)], 0.5);
            [("corner", corner(index)), ("side", side)]
                .map(|(kind, at)| (format!("{kind} {}", index + 1), at))
        });
        Ok(Outline::Polygon(anchors.collect()))
    }
}

/// The map from a node's own coordinates to the page: the turns and scales in `map`, about `place`.
pub(super) fn placed(map: Affine, place: &Place) -> Affine {
    Affine::shift(place.at).after(&Affine { shift: ZERO, ..map })
}
