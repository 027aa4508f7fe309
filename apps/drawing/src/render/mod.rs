//! Turns a sketch into a picture, as one view sees it.

pub(crate) mod hidden;
mod labels;
mod marks;
mod round;
mod strokes;

use geoint_engine::figure::plane::{bearing, left, sweep};
use geoint_engine::figure::vector::Vector;

use crate::flat::bounds;
use crate::picture::{Dot, Ink, Picture, Shape};
use crate::sketch::{Item, Part, Shade, Sketch};
use crate::text::Text;
use crate::view::View;
use hidden::Screen;
use labels::Request;
use round::{Round, rim};

/// The longer side of the figure, in pixels.
pub(crate) const SIZE: f64 = 400.0;

struct Canvas<'a> {
    sketch: &'a Sketch,
    /// To pixels.
    view: View,
    /// Pixels in a unit of length.
    scale: f64,
    screen: Screen,
    picture: Picture,
    requests: Vec<Request>,
    /// The angles marked so far.
    wedges: Vec<marks::Wedge>,
}

/// The picture of a sketch after this many proof lines, with some parts lit.
pub(crate) fn render(
    title: &str,
    sketch: &Sketch,
    view: View,
    stage: usize,
    lit: &[Part],
) -> Picture {
    let (low, high) = extent(sketch, view, stage);
    let scale =
        Some(SIZE / (high - low).largest()).filter(|scale| scale.is_finite()).unwrap_or(1.0);
    let picture = Picture { title: title.to_owned(), ..Picture::default() };
    let (view, screen) = (view.scaled(scale), Screen::of_faces(sketch, view));
    let mut canvas =
        Canvas { sketch, view, scale, screen, picture, requests: Vec::new(), wedges: Vec::new() };
    let items: Vec<_> =
        sketch.items.iter().enumerate().filter(|(_, item)| item.stage <= stage).collect();

    for (_, item) in &items {
        if let Part::Round { axis, radius, top } = item.part {
            let round = Round::new(
                sketch.at(axis),
                sketch.radii[radius],
                top.map(|top| sketch.radii[top]),
                view.towards,
            );
            round.faces.iter().for_each(|face| canvas.screen.add(face));
        }
    }
    let segments = items.iter().filter_map(|(_, item)| match item.part {
        Part::Segment { ends } => Some((sketch.at(ends), item.stage > 0)),
        _ => None,
    });
    for (ends, is_auxiliary) in strokes::merged(segments.collect(), sketch.near) {
        canvas.path(&ends, is_auxiliary);
    }
    items.iter().for_each(|&(index, item)| canvas.item(index, item));
    let mut illegible = canvas.marks(&items, stage);
    illegible.extend(labels::place(&mut canvas.picture, canvas.requests));
    canvas.requests = Vec::new();
    lit.iter().for_each(|part| canvas.light(part));

    let is_legible = |items: &Vec<usize>| items.iter().all(|item| !illegible.contains(item));
    let mut shown: Vec<_> = sketch.evidence.iter().map(|part| part.hypothesis).collect();
    shown.sort_unstable();
    shown.dedup();
    shown.retain(|&hypothesis| {
        let mut parts = sketch.evidence.iter().filter(|part| part.hypothesis == hypothesis);
        parts.all(|part| part.items.as_ref().is_some_and(is_legible))
    });
    Picture { shown, ..canvas.picture }
}

/// The box around what has appeared at a stage, as a view sees it.
fn extent(sketch: &Sketch, view: View, stage: usize) -> (Vector, Vector) {
    let mut points = Vec::new();
    for part in sketch.until(stage) {
        match *part {
            Part::Point { at, .. } => points.push(sketch.places[at]),
            Part::Segment { ends } => points.extend(sketch.at(ends)),
            Part::Circle { centre, radius } | Part::Sphere { centre, radius } => {
                points.extend(rim(
                    sketch.places[centre],
                    view.towards,
                    sketch.radii[radius],
                    view.up,
                ));
            }
            Part::Arc { corner, .. } => points.extend(arc(sketch.at(corner)).outline()),
            Part::Round { axis, radius, top } => {
                points.extend(
                    Round::new(
                        sketch.at(axis),
                        sketch.radii[radius],
                        top.map(|top| sketch.radii[top]),
                        view.towards,
                    )
                    .lines
                    .concat(),
                );
            }
            Part::Rim { axis, radius } => {
                let [centre, other] = sketch.at(axis);
                points.extend(round::rim(
                    centre,
                    other - centre,
                    sketch.radii[radius],
                    view.towards,
                ));
            }
            Part::Axes { window, .. } => points.extend(window.map(|[x, y]| Vector::new(x, y, 0.0))),
            _ => {}
        }
    }
    bounds(points.into_iter().map(|point| view.show(point)))
}

/// The arc about the middle point, counterclockwise from the first.
fn arc([from, centre, to]: [Vector; 3]) -> Shape {
    let (u, v) = (from - centre, to - centre);
    Shape::Arc { centre, radius: u.norm(), from: bearing(u), sweep: sweep(u, v) }
}

impl Canvas<'_> {
    fn draw(&mut self, shape: Shape, ink: Ink) {
        self.picture.shapes.push((shape, ink));
    }

    fn shown(&self, points: &[Vector]) -> Vec<Vector> {
        points.iter().map(|&point| self.view.show(point)).collect()
    }

    fn ink(&self, is_auxiliary: bool, is_hidden: bool) -> Ink {
        match (is_auxiliary, is_hidden) {
            (false, false) => Ink::Given,
            (false, true) => Ink::Hidden,
            (true, false) if self.sketch.is_solid => Ink::SolidAuxiliary,
            (true, false) => Ink::Auxiliary,
            (true, true) => Ink::HiddenAuxiliary,
        }
    }

    /// Draws a path in space, dashed where it is hidden.
    fn path(&mut self, points: &[Vector], is_auxiliary: bool) {
        for (run, is_hidden) in self.screen.split(points, 4.0 / self.scale) {
            self.draw(Shape::Path(self.shown(&run)), self.ink(is_auxiliary, is_hidden));
        }
    }

    /// Draws a circle, unless it is there already.
    fn circle(&mut self, centre: Vector, radius: f64, ink: Ink) {
        let (centre, radius) = (self.view.show(centre), radius * self.scale);
        if ink == Ink::Lit || !self.has_circle(centre, radius) {
            self.draw(Shape::Circle { centre, radius }, ink);
        }
    }

    fn has_circle(&self, at: Vector, size: f64) -> bool {
        let mut shapes = self.picture.shapes.iter();
        shapes.any(|shape| matches!(shape.0, Shape::Circle { centre, radius } if (centre - at).norm() + (radius - size).abs() < 0.1))
    }

    fn item(&mut self, index: usize, item: &Item) {
        let (sketch, is_auxiliary) = (self.sketch, item.stage > 0);
        let ink = self.ink(is_auxiliary, false);
        match item.part {
            Part::Point { at, ref name, ref text } => {
                let at = self.view.show(sketch.places[at]);
                self.picture.dots.push(Dot { name: name.clone(), at, ink });
                self.requests.push(Request::beside(index, text, at, ink));
            }
            Part::Circle { centre, radius } => {
                self.circle(sketch.places[centre], sketch.radii[radius], ink);
            }
            Part::Arc { corner, shade } => {
                let corner = sketch.at(corner).map(|point| self.view.show(point));
                if let Some(shade) = shade {
                    let centre = Vec::from_iter((shade == Shade::Sector).then_some(corner[1]));
                    self.draw(Shape::Region([centre, arc(corner).outline()].concat()), Ink::Shade);
                }
                let radius = (corner[0] - corner[1]).norm();
                if !self.has_circle(corner[1], radius) {
                    self.draw(arc(corner), ink);
                }
            }
            Part::Sphere { centre, radius } => {
                self.sphere(sketch.places[centre], sketch.radii[radius], is_auxiliary)
            }
            Part::Round { axis, radius, top } => {
                let round = Round::new(
                    sketch.at(axis),
                    sketch.radii[radius],
                    top.map(|top| sketch.radii[top]),
                    self.view.towards,
                );
                round.lines.iter().for_each(|line| self.path(line, is_auxiliary));
            }
            Part::Rim { axis, radius } => {
                // A solid draws its own rims.
                let has_it = |part: &Part| matches!(part, Part::Round { axis: ends, .. } if ends.contains(&axis[0]));
                if !sketch.until(0).any(has_it) {
                    let [centre, other] = sketch.at(axis);
                    let rim =
                        round::rim(centre, other - centre, sketch.radii[radius], self.view.towards);
                    self.path(&rim, is_auxiliary);
                }
            }
            Part::Curve { ref branches, ref text } => {
                let shown = |branch: &Vec<[f64; 2]>| {
                    branch.iter().map(|&[x, y]| self.view.show(Vector::new(x, y, 0.0))).collect()
                };
                let branches: Vec<Vec<_>> = branches.iter().map(shown).collect();
                self.requests
                    .extend(text.iter().map(|text| Request::caption(index, text, &branches)));
                branches.into_iter().for_each(|branch| self.draw(Shape::Path(branch), ink));
            }
            Part::Head { ends, ref text } => self.head(
                index,
                sketch.at(ends).map(|end| self.view.show(end)),
                text,
                if item.stage == 0 { Ink::Mark } else { Ink::AuxiliaryMark },
            ),
            Part::Axes { window, names_origin } => self.axes(index, window, names_origin),
            _ => {}
        }
    }

    /// A sphere is its outline and its equator. It hides nothing else.
    fn sphere(&mut self, centre: Vector, radius: f64, is_auxiliary: bool) {
        if !self.has_circle(self.view.show(centre), radius * self.scale) {
            self.circle(centre, radius, self.ink(is_auxiliary, false));
            let equator =
                self.shown(&rim(centre, self.sketch.upwards(), radius, self.view.towards));
            let quarter = equator.len() / 4;
            let back = [&equator[3 * quarter..], &equator[1..=quarter]].concat();
            self.draw(Shape::Path(back), self.ink(is_auxiliary, true));
            self.draw(
                Shape::Path(equator[quarter..=3 * quarter].to_vec()),
                self.ink(is_auxiliary, false),
            );
        }
    }

    /// Ends an axis with an arrowhead and its name.
    fn head(&mut self, index: usize, [from, tip]: [Vector; 2], text: &Text, ink: Ink) {
        let direction = (tip - from).unit();
        let barb = |side: f64| tip - direction * 6.0 + left(direction) * (3.2 * side);
        self.draw(Shape::Region(vec![tip + direction * 4.0, barb(1.0), barb(-1.0)]), ink);
        self.requests.push(Request::beside(index, text, tip, ink));
    }

    fn axes(&mut self, index: usize, [low, high]: [[f64; 2]; 2], names_origin: bool) {
        for (axis, name) in ["x", "y"].into_iter().enumerate() {
            let ends = [low, high].map(|corner| Vector::AXES[axis] * (corner[axis] * self.scale));
            self.draw(Shape::Path(ends.to_vec()), Ink::Axis);
            self.head(index, ends, &Text::name(name), Ink::Axis);
        }
        if names_origin {
            self.requests.push(Request::beside(
                index,
                &Text::name("O"),
                Vector::default(),
                Ink::Axis,
            ));
        }
    }

    fn light(&mut self, part: &Part) {
        let sketch = self.sketch;
        let shape = match *part {
            Part::Point { at, .. } => {
                Shape::Circle { centre: self.view.show(sketch.places[at]), radius: 5.0 }
            }
            Part::Segment { ends } => Shape::Path(self.shown(&sketch.at(ends))),
            Part::Arrow { ends } => {
                let [tail, tip] = sketch.at(ends).map(|end| self.view.show(end));
                let back = (tail - tip) * (tail - tip).norm().max(1.0).recip();
                let barb = |side: f64| tip + back * 16.0 + left(back) * side;
                Shape::Path(vec![tail, tip, barb(9.0), tip, barb(-9.0)])
            }
            Part::Drop { at, axis } => {
                let (point, along) = (sketch.places[at], Vector::AXES[axis]);
                Shape::Path(self.shown(&[point, along * point.dot(along)]))
            }
            Part::Circle { centre, radius } | Part::Sphere { centre, radius } => {
                return self.circle(sketch.places[centre], sketch.radii[radius], Ink::Lit);
            }
            Part::Arc { corner, .. } => arc(sketch.at(corner).map(|point| self.view.show(point))),
            Part::Region { ref corners } => Shape::Region(
                corners.iter().map(|&node| self.view.show(sketch.places[node])).collect(),
            ),
            Part::Angle { corner, is_counterclockwise, .. } => {
                let Some(wedge) = marks::Wedge::new(sketch.at(corner), is_counterclockwise) else {
                    return;
                };
                Shape::Region(
                    self.shown(&[vec![wedge.vertex], wedge.rim(34.0 / self.scale)].concat()),
                )
            }
            _ => return,
        };
        self.draw(shape, Ink::Lit);
    }
}
