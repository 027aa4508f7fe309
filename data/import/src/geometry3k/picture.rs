//! A diagram: where its points are, and the lines and circles through them.

use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::{FRAC_PI_2, PI};

use serde_json::Value;

use super::objects::run;
use crate::Reading;
use crate::draft::{Draft, Trust};
use crate::files::{Error, Object};
use crate::point::{Point, around, pairs, unordered};
use crate::term::Term;

/// A sine below which a picture does not show which way a corner turns.
const FLAT: f64 = 0.1;
/// The angle by which a corner that is drawn straight may miss 180°.
const STRAIGHT: f64 = 0.04;
/// The angle by which a tangent and its radius may miss 90°.
const SQUARE: f64 = 0.1;

pub(super) struct Picture {
    /// Each point's place, in pixels, with `y` upwards.
    pub positions: BTreeMap<Point, [f64; 2]>,
    drawn: BTreeSet<[Point; 2]>,
    /// The lines that the forms put three or more points on, in order.
    lines: Vec<Vec<Point>>,
    /// Each circle's centre, and its points counterclockwise.
    pub circles: Vec<(Point, Vec<Point>)>,
}

impl Picture {
    pub(super) fn read(file: &Object, forms: &[Term]) -> Result<Picture, Error> {
        let segments = file.texts("line_instances")?;
        let ends = segments.iter().filter_map(|ends| Point::run(ends).ok()?.try_into().ok());
        let drawn = ends.filter(|[a, b]: &[Point; 2]| a != b).map(unordered).collect();
        let mut picture =
            Picture { positions: positions(file)?, drawn, lines: Vec::new(), circles: Vec::new() };
        let mut circles: BTreeMap<(Point, &str), BTreeSet<Point>> = BTreeMap::new();
        for form in forms {
            let (word, [point, object]) = form.parts() else { continue };
            let (Ok(point), (_, arguments)) = (run(std::slice::from_ref(point)), object.parts())
            else {
                continue;
            };
            match (word, arguments) {
                ("PointLiesOnLine", _) => {
                    picture.align([point, run(arguments).unwrap_or_default()].concat());
                }
                ("PointLiesOnCircle", [centre, radius]) => {
                    if let Ok(centre) = Point::named(centre.head()) {
                        let points = point.into_iter().filter(|&point| point != centre);
                        circles.entry((centre, radius.head())).or_default().extend(points);
                    }
                }
                _ => {}
            }
        }
        for centre in file.texts("circle_instances")?.iter().filter_map(|c| Point::named(c).ok()) {
            if circles.keys().all(|key| key.0 != centre) {
                circles.insert((centre, ""), BTreeSet::new());
            }
        }
        for ((centre, _), points) in circles {
            let shown = points.into_iter().filter(|&point| picture.shows(&[centre, point]));
            let points = picture.round(picture.at(centre), shown);
            picture.circles.push((centre, points));
        }
        Ok(picture)
    }

    /// Notes that points are on one line, with any line that shares two of them.
    fn align(&mut self, points: Vec<Point>) {
        let mut points = BTreeSet::from_iter(points);
        if points.len() < 3 || !self.shows(&Vec::from_iter(points.clone())) {
            return;
        }
        while let Some(i) =
            self.lines.iter().position(|l| l.iter().filter(|p| points.contains(p)).count() > 1)
        {
            points.extend(self.lines.remove(i));
        }
        let mut line = Vec::from_iter(points);
        if let Some([end, _]) = least(pairs(&line), |&ends| -self.length(ends)) {
            line.sort_by(|&a, &b| self.length([end, a]).total_cmp(&self.length([end, b])));
        }
        self.drawn.extend(pairs(&line).map(unordered));
        self.lines.push(line);
    }

    /// States the orders on lines and circles, and notes which way every drawn corner turns.
    pub(super) fn state(&self, draft: &mut Draft) {
        for line in &self.lines {
            draft.in_order(line).expect("the points of a line differ");
        }
        for (centre, points) in &self.circles {
            let place = draft.new_circle(*centre, *centre);
            draft.round_circle(place, points).expect("no circle holds its centre");
        }
        self.drawn.iter().for_each(|ends| draft.layout.draw(ends));
        for &b in self.positions.keys() {
            for [a, c] in pairs(&self.neighbours(b)) {
                let is_closed = self.is_drawn([a, c]);
                if is_closed && self.angle([a, b, c]) > PI - STRAIGHT {
                    if !draft.layout.is_straight([a, b, c]) {
                        draft.suppose(|draft| drop(draft.in_order(&[a, b, c])));
                    }
                } else if self.note_turn(draft, [a, b, c]) && is_closed {
                    draft.face(&[a, b, c]);
                }
            }
        }
        if let Ok(outline) = self.outline() {
            draft.face(&outline);
        }
    }

    /// Returns whether the picture shows the turn clearly.
    pub(super) fn note_turn(&self, draft: &mut Draft, [a, b, c]: [Point; 3]) -> bool {
        let is_clear = self.angle([a, b, c]).sin() > FLAT;
        if is_clear {
            let turn = if self.is_counterclockwise([a, b, c]) { [a, b, c] } else { [c, b, a] };
            draft.layout.turn(turn, Trust::Guessed);
        }
        is_clear
    }

    /// Follows the textbooks' rule that a line which looks tangent is tangent.
    pub(super) fn suppose_tangents(&self, draft: &mut Draft) {
        for (centre, points) in &self.circles {
            for &touch in points {
                for end in self.neighbours(touch) {
                    let line = draft.layout.line_through([touch, end]);
                    if (self.angle([*centre, touch, end]) - FRAC_PI_2).abs() < SQUARE
                        && points.iter().filter(|point| line.contains(point)).count() == 1
                    {
                        draft.suppose(|draft| draft.tangent([end, touch], *centre));
                    }
                }
            }
        }
    }

    pub(super) fn shows(&self, points: &[Point]) -> bool {
        points.iter().all(|point| self.positions.contains_key(point))
    }

    pub(super) fn is_drawn(&self, ends: [Point; 2]) -> bool {
        self.drawn.contains(&unordered(ends))
    }

    pub(super) fn neighbours(&self, point: Point) -> Vec<Point> {
        self.positions.keys().copied().filter(|&other| self.is_drawn([point, other])).collect()
    }

    /// A point that is not shown is nowhere, and every measure of it is NaN.
    pub(super) fn at(&self, point: Point) -> [f64; 2] {
        self.positions.get(&point).copied().unwrap_or([f64::NAN; 2])
    }

    pub(super) fn vector(&self, [a, b]: [Point; 2]) -> [f64; 2] {
        [0, 1].map(|axis| self.at(b)[axis] - self.at(a)[axis])
    }

    pub(super) fn length(&self, ends: [Point; 2]) -> f64 {
        let [x, y] = self.vector(ends);
        x.hypot(y)
    }

    /// The angle from one segment's direction to another's, in (−π, π].
    pub(super) fn rotation(&self, from: [Point; 2], to: [Point; 2]) -> f64 {
        let (u, v) = (self.vector(from), self.vector(to));
        (u[0] * v[1] - u[1] * v[0]).atan2(u[0] * v[0] + u[1] * v[1])
    }

    pub(super) fn angle(&self, [a, b, c]: [Point; 3]) -> f64 {
        self.rotation([b, a], [b, c]).abs()
    }

    pub(super) fn is_counterclockwise(&self, [a, b, c]: [Point; 3]) -> bool {
        self.rotation([a, b], [a, c]) > 0.0
    }

    /// The distance from a point to the line through two others.
    pub(super) fn offset(&self, point: Point, [a, b]: [Point; 2]) -> f64 {
        self.length([a, point]) * self.angle([point, a, b]).sin()
    }

    /// The points, counterclockwise round a place.
    pub(super) fn round(
        &self,
        [x, y]: [f64; 2],
        points: impl IntoIterator<Item = Point>,
    ) -> Vec<Point> {
        let bearing = |point: Point| (self.at(point)[1] - y).atan2(self.at(point)[0] - x);
        let mut points = Vec::from_iter(points);
        points.sort_by(|&a, &b| bearing(a).total_cmp(&bearing(b)));
        points
    }

    pub(super) fn middle(&self, points: &[Point]) -> [f64; 2] {
        [0, 1]
            .map(|axis| points.iter().map(|&p| self.at(p)[axis]).sum::<f64>() / points.len() as f64)
    }

    /// The corners of the largest polygon that is drawn, where the diagram is in one piece.
    pub(super) fn outline(&self) -> Reading<Vec<Point>> {
        let fail = || "the diagram does not show which shape is meant".to_owned();
        let corners = self.positions.keys().copied().filter(|&point| self.is_corner(point));
        let corners: Vec<_> = corners.collect();
        let onward =
            |from: Point| self.neighbours(from).into_iter().filter(|p| corners.contains(p));
        let start = least(corners.iter().copied(), |&point| self.at(point)[1]).ok_or_else(fail)?;
        // From the lowest corner, keep to the right.
        let bearing = |&to: &Point| self.vector([start, to])[1].atan2(self.vector([start, to])[0]);
        let mut path = vec![start, least(onward(start), bearing).ok_or_else(fail)?];
        while let [.., a, b] = path[..] {
            let ahead = onward(b).filter(|&c| self.angle([a, b, c]) > FLAT);
            match least(ahead, |&c| self.rotation([a, b], [b, c])) {
                Some(c) if c == start => break,
                Some(c) if !path.contains(&c) => path.push(c),
                _ => return Err(fail()),
            }
        }
        let bends = around(&path).filter(|&corner| self.angle(corner) < PI - FLAT);
        let outline: Vec<_> = bends.map(|[_, corner, _]| corner).collect();
        let is_inside = |point: Point| {
            let winding = around(&outline).map(|[a, b]| self.rotation([point, a], [point, b]));
            winding.sum::<f64>() > 1.0 || path.iter().any(|&p| self.is_drawn([p, point]))
        };
        let is_whole = outline.len() >= 3 && corners.iter().all(|&point| is_inside(point));
        is_whole.then_some(outline).ok_or_else(fail)
    }

    /// The point that is drawn at the centre of a regular polygon, if there is one.
    pub(super) fn centre(&self, vertices: &[Point]) -> Option<Point> {
        let [x, y] = self.middle(vertices);
        let reach = |&point: &Point| (self.at(point)[0] - x).hypot(self.at(point)[1] - y);
        let nearest = least(self.positions.keys().copied(), reach);
        nearest.filter(|point| vertices.iter().all(|vertex| reach(point) < 0.1 * reach(vertex)))
    }

    /// A segment that is drawn from a vertex squarely to the line of a side, and is not a side.
    pub(super) fn altitude(&self, vertices: &[Point]) -> Option<[Point; 2]> {
        let is_altitude = |&[apex, foot]: &[Point; 2]| {
            !vertices.contains(&foot)
                && around::<2>(vertices).any(|side| {
                    self.offset(foot, side) < STRAIGHT * self.length(side)
                        && self.rotation([apex, foot], side).cos().abs() < SQUARE
                })
        };
        let from = |&apex: &Point| self.neighbours(apex).into_iter().map(move |foot| [apex, foot]);
        vertices.iter().flat_map(from).find(is_altitude)
    }

    /// Whether lines of two directions meet at a point.
    pub(super) fn is_corner(&self, point: Point) -> bool {
        pairs(&self.neighbours(point)).any(|[a, c]| self.angle([a, point, c]).sin() > FLAT)
    }
}

/// The item with the least key, of those whose key is a number.
pub(super) fn least<T>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> f64) -> Option<T> {
    let items = items.into_iter().filter(|item| !key(item).is_nan());
    items.min_by(|a, b| key(a).total_cmp(&key(b)))
}

fn positions(file: &Object) -> Result<BTreeMap<Point, [f64; 2]>, Error> {
    let fields = match file.get("point_positions") {
        None => return Ok(BTreeMap::new()),
        Some(Value::Object(fields)) => fields,
        Some(_) => return Err(file.error("`point_positions` is not an object")),
    };
    let mut positions = BTreeMap::new();
    for (name, at) in fields {
        let Some((x, y)) = at[0].as_f64().zip(at[1].as_f64()) else {
            return Err(file.error(format!("the position of `{name}` is not two numbers")));
        };
        let at = [x, -y].map(|pixels| (pixels * 100.0).round() / 100.0);
        positions.extend(Point::named(name).ok().map(|point| (point, at)));
    }
    Ok(positions)
}
