//! Nodes, coordinates and pics on a path.

use geoint_engine::figure::plane::partway;

use super::operations::{Join, Path};
use super::shapes::placed;
use crate::canvas::{AngleMark, Label, Outline, Piece};
use crate::error::{Result, quoted, unread};
use crate::geometry::Affine;
use crate::place::Place;
use crate::reader::Reader;
use crate::reading::name::spelt;
use crate::tex::macros::Key;
use crate::tex::scan::{Scanner, cut, split, unbraced};

/// How far a text may be moved from a point and still be its label, in centimetres.
const BESIDE: f64 = 0.75;

/// A node, coordinate or pic as it is written.
#[derive(Default)]
pub(crate) struct Written {
    kind: String,
    options: String,
    name: Option<String>,
    at: Option<Place>,
    text: String,
}

impl Path {
    /// The place that is a share of the way through the latest operation.
    fn partway(&self, share: f64) -> Place {
        let pieces = self.pieces.get(self.latest..).unwrap_or_default();
        let locate = |count: usize, share: f64| {
            let index = ((share * count as f64) as usize).min(count.saturating_sub(1));
            (index, share * count as f64 - index as f64)
        };
        let (index, within) = locate(pieces.len(), share);
        match pieces.get(index) {
            None => self.start.partway(&self.current, share),
            Some(Piece::Straight([a, b])) => a.partway(b, within),
            Some(Piece::Curved(points)) => {
                let (index, within) = locate(points.len() - 1, within);
                partway([points[index], points[index + 1]], within).into()
            }
        }
    }
}

/// The text of a label such as `[red]above:$A$`.
fn label_text(value: &str) -> Result<&str> {
    let mut scanner = Scanner::new(value);
    scanner.options()?;
    let parts = cut(scanner.rest, ":").filter(|(direction, _)| !direction.contains('$'));
    Ok(unbraced(parts.map_or(scanner.rest, |parts| parts.1)))
}

impl Reader<'_> {
    pub(crate) fn node_on_path(
        &mut self,
        path: &mut Path,
        kind: &str,
        scanner: &mut Scanner,
    ) -> Result {
        let mut node = Written { kind: kind.to_owned(), ..Written::default() };
        let is_coordinate = kind == "coordinate";
        loop {
            if let Some(options) = scanner.group('[')? {
                node.options.extend([options, ","]);
            } else if scanner.eat("at") {
                node.at = Some(self.point(scanner)?);
            } else if node.name.is_none() && scanner.peek() == Some('(') {
                node.name = Some(self.expand(scanner.required('(')?)?);
            } else if is_coordinate || node.options.contains("node contents") {
                break;
            } else {
                node.text = self.expand(scanner.required('{')?)?;
                break;
            }
        }
        match path.join {
            Join::Move => self.grouped(|reader| reader.place_node(path, &node, None))?,
            _ => path.waiting.push(node),
        }
        Ok(())
    }

    pub(crate) fn place_waiting(&mut self, path: &mut Path) -> Result {
        for node in std::mem::take(&mut path.waiting) {
            self.grouped(|reader| reader.place_node(path, &node, Some(0.5)))?;
        }
        Ok(())
    }

    fn place_node(&mut self, path: &Path, node: &Written, share: Option<f64>) -> Result {
        let outer = self.style.transform;
        (self.style.is_drawn, self.style.is_filled) = (false, false);
        self.style.values.remove("name");
        if node.kind == "node" {
            self.set_options("every node")?;
        }
        self.set_options(&node.options)?;
        let own = std::mem::replace(&mut self.style.transform, outer);
        let mut place = match (&node.at, self.style.get("at"), self.option_number("pos")?.or(share))
        {
            (Some(at), ..) => at.clone(),
            (_, Some(at), _) => self.point(&mut Scanner::new(&at))?,
            (.., Some(share)) => path.partway(share),
            _ => path.current.clone(),
        };
        if node.kind == "pic" {
            self.style.transform = Affine::shift(place.at).after(&own.within(&outer));
            return self.pic(&node.text);
        }
        let text = self.style.get("node contents").map_or(node.text.clone(), |t| t.to_string());
        let is_bare = text.trim().is_empty() || self.style.get("coordinate").is_some();
        let is_shaped = self.style.get("transform shape").is_some();
        let map = if is_shaped { own } else { own.within(&outer) };
        let own_shift = own.within(&outer).shift;
        let mut shift = if is_shaped { outer.linear(own_shift) } else { own_shift };
        if let Some((direction, value)) = self.style.beside.clone() {
            let spaced = format!(" {value}");
            let (gap, other) =
                spaced.split_once(" of ").map_or((&*value, None), |(g, o)| (g, Some(o)));
            if let Some(other) = other {
                place = self.coordinate(other)?;
            }
            let usual = other.map(|_| self.style.get("node distance").unwrap_or("1cm".into()));
            let gap = Some(gap.trim()).filter(|gap| !gap.is_empty()).or(usual.as_deref());
            if let Some(gap) = gap {
                let (up, across) = cut(gap, "and").unwrap_or((gap, gap));
                shift =
                    shift + self.along(0, across)? * direction.x + self.along(1, up)? * direction.y;
            }
        }
        let is_shifted = shift.norm() > 1e-9;
        let is_moved = is_shifted && (is_bare || shift.norm() > BESIDE);
        if is_moved {
            place = (place.at + shift).into();
        }
        if !place.at.is_finite() {
            return Err(unread!("the place of a node does not exist"));
        }
        let is_anchored = self.style.beside.is_some() || self.style.get("anchor").is_some();
        let is_beside = !is_moved && (is_shifted || is_anchored);
        self.label(&text, &place, is_beside);
        for label in self.style.labels.clone() {
            self.label(label_text(&label)?, &place, true);
        }
        let outline = self.outline(&place, is_bare, placed(map, &place))?;
        let name = node.name.clone().or(self.style.get("name").map(|name| name.to_string()));
        let Some(name) = name else { return Ok(()) };
        // The gap is from edge to edge, and only TeX knows where the edges of a text are.
        let is_rough = match outline {
            Outline::Point => false,
            Outline::Text => is_moved && is_anchored && self.style.get("on grid").is_none(),
            _ => is_anchored && self.style.get("anchor").as_deref() != Some("center"),
        };
        self.canvas().name(&name, place, outline)?;
        if is_rough {
            self.report(&unread!(
                "the place of `{name}` depends on its size, so it may be misplaced"
            ));
        }
        Ok(())
    }

    pub(crate) fn label(&mut self, text: &str, place: &Place, is_beside: bool) {
        let label =
            Label { text: text.to_owned(), place: place.clone(), is_beside, line: self.line };
        if ["\\bullet", "\\cdot", "\\times", "\\textbullet"]
            .contains(&text.trim_matches(['$', ' ']))
        {
            self.canvas().dots.push(label.place.clone());
            self.canvas().vertices.push(label.place);
        } else if !text.trim().is_empty() {
            if spelt(text).is_some() && self.style.clips.iter().any(|clip| clip.hides(place.at)) {
                let text = quoted(text);
                self.report(&unread!("the label {text} is clipped away, but is still read"));
            }
            self.canvas().labels.push(label);
        }
    }

    fn pic(&mut self, text: &str) -> Result {
        let (name, value) = cut(text, "=").unwrap_or((text.trim(), "A--B--C"));
        if let Some(pic) = self.macros.get(&Key::Pic(name.to_owned())) {
            self.style.labels.clear();
            self.style.values.clear();
            return self.run(&self.filled(&pic.body, &[value])?);
        }
        let ("angle" | "right angle", &[a, b, c]) = (name, &split(value, "--")[..]) else {
            return Err(unread!("the pic {} is not read", quoted(text)));
        };
        let points = [self.coordinate(a)?.at, self.coordinate(b)?.at, self.coordinate(c)?.at];
        self.canvas().angles.push(AngleMark { points, is_right: name != "angle" });
        Ok(())
    }
}
