//! Draws the marks for right angles, equal parts and parallels, and asks for room for values.

use std::f64::consts::PI;

use geoint_engine::figure::plane::{
    angle, bearing, distance_to_segment, heading, left, partway, share, sweep,
};
use geoint_engine::figure::vector::Vector;

use super::Canvas;
use super::labels::Request;
use crate::flat::crossing;
use crate::picture::{Ink, Shape};
use crate::sketch::{Item, Part};
use crate::text::Text;

/// The side of a right angle's square, and the gap between the strokes of a mark, in pixels.
const SQUARE: f64 = 11.0;
const GAP: f64 = 4.0;
/// The shortest segment that can carry a mark.
const SHORTEST: f64 = 18.0;

/// An angle in its own plane.
#[derive(Clone, Copy)]
pub(super) struct Wedge {
    pub vertex: Vector,
    /// Along its first arm, and at right angles to that on the side of its second.
    axes: [Vector; 2],
    sweep: f64,
    /// The length of its shorter arm.
    arm: f64,
    /// The radii in pixels between which it is marked.
    band: [f64; 2],
}

impl Wedge {
    pub(super) fn new([a, vertex, b]: [Vector; 3], is_counterclockwise: bool) -> Option<Wedge> {
        let (u, v) = (a - vertex, b - vertex);
        let normal = u.unit().cross(v.unit());
        let (normal, sweep) = match is_counterclockwise {
            true => (Vector::AXES[2], sweep(u, v)),
            false if normal.norm() < 1e-6 => (Vector::AXES[2], angle(u, v)),
            false => (normal.unit(), angle(u, v)),
        };
        let (axes, arm) = ([u.unit(), normal.cross(u).unit()], u.norm().min(v.norm()));
        (sweep > 1e-3 && arm > 1e-6 * u.norm().max(v.norm())).then_some(Wedge {
            vertex,
            axes,
            sweep,
            arm,
            band: [0.0; 2],
        })
    }

    /// The direction at a share of the way round.
    fn direction(&self, share: f64) -> Vector {
        let turn = heading(self.sweep * share);
        self.axes[0] * turn.x + self.axes[1] * turn.y
    }

    pub(super) fn rim(&self, radius: f64) -> Vec<Vector> {
        (0..=16).map(|step| self.vertex + self.direction(f64::from(step) / 16.0) * radius).collect()
    }

    /// Whether the two have a vertex and a direction in common.
    fn touches(&self, other: &Wedge, near: f64) -> bool {
        (self.vertex - other.vertex).norm() <= near
            && angle(self.direction(0.5), other.direction(0.5))
                < (self.sweep + other.sweep) / 2.0 + 0.01
    }
}

impl Canvas<'_> {
    /// Draws the marks among these items, and gives those that there is no room for.
    pub(super) fn marks(&mut self, items: &[(usize, &Item)], stage: usize) -> Vec<usize> {
        let sketch = self.sketch;
        // In space a further line would pass for an edge, so the proof's points do not call for one.
        let stage = if sketch.is_solid { 0 } else { stage };
        let lines: Vec<[Vector; 2]> = (items.iter())
            .filter_map(|(_, item)| match item.part {
                Part::Segment { ends } => Some(sketch.at(ends).map(|end| self.view.show(end))),
                _ => None,
            })
            .collect();
        // A narrow angle goes inside a wide one, and a short length inside a long one.
        let rank = |item: &Item| match item.part {
            Part::Angle { corner, is_counterclockwise, .. } => {
                Wedge::new(sketch.at(corner), is_counterclockwise).map_or(0.0, |wedge| wedge.sweep)
            }
            Part::Length { ends, .. } => {
                (sketch.places[ends[0]] - sketch.places[ends[1]]).norm() * self.scale
            }
            _ => 0.0,
        };
        let mut items = items.to_vec();
        items.sort_by_key(|(_, item)| (1e3 * rank(item)).round() as u64);
        let (mut illegible, mut taken) = (Vec::new(), Vec::new());
        for (index, item) in items {
            let ink = if item.stage > 0 { Ink::AuxiliaryMark } else { Ink::Mark };
            let on_page = |ends| sketch.at(ends).map(|end| self.view.show(end));
            let drawn = match item.part {
                Part::RightAngle { corner } => self.right_angle(sketch.at(corner), ink),
                Part::Angle { corner, arcs, is_counterclockwise, ref text } => {
                    Wedge::new(sketch.at(corner), is_counterclockwise)
                        .map(|wedge| self.angle(index, wedge, arcs, text.as_ref()))
                }
                Part::Ticks { ends, count } | Part::Arrows { ends, count } => {
                    let ends = on_page(ends);
                    self.free_place(ends, &lines, &taken).map(|place| {
                        taken.push(place);
                        self.strokes(
                            place,
                            (ends[1] - ends[0]).unit(),
                            count,
                            matches!(item.part, Part::Arrows { .. }),
                        );
                    })
                }
                Part::Length { ends, ref text } => {
                    let request = match sketch.is_divided(sketch.at(ends), stage) {
                        true => Request::dimension(index, text, on_page(ends)),
                        false => Request::along(index, text, on_page(ends)),
                    };
                    self.requests.push(request);
                    Some(())
                }
                _ => Some(()),
            };
            illegible.extend(drawn.is_none().then_some(index));
        }
        illegible
    }

    fn right_angle(&mut self, corner: [Vector; 3], ink: Ink) -> Option<()> {
        let wedge = Wedge::new(corner, false).filter(|wedge| wedge.arm * self.scale > 4.0)?;
        let side = (SQUARE / self.scale).min(0.45 * wedge.arm);
        // In space an arm that recedes would make the mark too small to see.
        let [u, v] = wedge
            .axes
            .map(|axis| axis * (side * (self.scale / self.view.show(axis).norm()).min(1.7)));
        let is_same = |other: &Wedge| {
            other.band[0] == 0.0
                && wedge.touches(other, self.sketch.near)
                && angle(wedge.direction(0.5), other.direction(0.5)) < 0.01
        };
        if !self.wedges.iter().any(is_same) {
            self.draw(
                Shape::Path(self.shown(&[u, u + v, v].map(|offset| wedge.vertex + offset))),
                ink,
            );
            self.wedges.push(Wedge { band: [0.0, 1.4 * SQUARE], ..wedge });
        }
        Some(())
    }

    fn angle(&mut self, index: usize, wedge: Wedge, arcs: usize, text: Option<&Text>) {
        let width = (arcs - 1) as f64 * 0.85 * GAP;
        let mut inner =
            (17.0 / wedge.sweep).clamp(16.0, 40.0).min(0.5 * wedge.arm * self.scale).max(8.0);
        let mut bands: Vec<_> = self
            .wedges
            .iter()
            .filter(|other| wedge.touches(other, self.sketch.near))
            .map(|other| other.band)
            .collect();
        bands.sort_by(|a, b| a[0].total_cmp(&b[0]));
        for [from, to] in bands {
            if inner < to + 5.0 && inner + width > from - 5.0 {
                inner = to + 5.0;
            }
        }
        self.wedges.push(Wedge { band: [inner, inner + width], ..wedge });
        let centre = self.view.show(wedge.vertex);
        for radius in (0..arcs).map(|arc| inner + arc as f64 * 0.85 * GAP) {
            let shape = match self.sketch.is_solid {
                true => Shape::Path(self.shown(&wedge.rim(radius / self.scale))),
                false => {
                    let middle = bearing(self.view.show(wedge.direction(0.5)));
                    Shape::Arc {
                        centre,
                        radius,
                        from: (middle - wedge.sweep / 2.0).rem_euclid(2.0 * PI),
                        sweep: wedge.sweep,
                    }
                }
            };
            self.draw(shape, Ink::Mark);
        }
        let rim = |share| self.view.show(wedge.direction(share)) * ((inner + width) / self.scale);
        self.requests.extend(text.map(|text| Request::within(index, text, centre, &rim)));
    }

    /// The place on a segment nearest its middle that is clear of points, crossings and other marks.
    fn free_place(
        &self,
        ends: [Vector; 2],
        lines: &[[Vector; 2]],
        taken: &[Vector],
    ) -> Option<Vector> {
        let length = (ends[1] - ends[0]).norm();
        let points = self.picture.dots.iter().map(|dot| dot.at).chain(taken.iter().copied());
        let on = points
            .filter(|&point| distance_to_segment(point, ends) < 6.0)
            .map(|point| share(point, ends));
        let busy: Vec<_> = on
            .chain(lines.iter().filter_map(|&line| crossing(ends, line)))
            .chain([0.0, 1.0])
            .collect();
        let worth = |at: f64| {
            let room = busy.iter().map(|other| (other - at).abs() * length).fold(30.0, f64::min);
            room - 25.0 * (at - 0.5).abs() + 1e-3 * at
        };
        let best = (2..=38)
            .map(|step| f64::from(step) / 40.0)
            .max_by(|&a, &b| worth(a).total_cmp(&worth(b)));
        best.filter(|_| length >= SHORTEST).map(|at| partway(ends, at))
    }

    fn strokes(&mut self, place: Vector, direction: Vector, count: usize, are_arrows: bool) {
        let gap = if are_arrows { 1.5 * GAP } else { GAP };
        for stroke in 0..count {
            let middle = place + direction * (gap * (stroke as f64 - (count - 1) as f64 / 2.0));
            let (wing, tip) = (left(direction) * 5.0, direction * 3.5);
            let path = match are_arrows {
                true => vec![middle - tip + wing * 0.85, middle + tip, middle - tip - wing * 0.85],
                false => vec![middle + wing, middle - wing],
            };
            self.draw(Shape::Path(path), Ink::Mark);
        }
    }
}
