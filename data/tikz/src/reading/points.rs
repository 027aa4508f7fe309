//! Decides which places of a canvas are its points, and what each is called.

use geoint_engine::figure::plane::{crossing, distance, distance_to_segment, partway};

use super::doubts::Surroundings;
use super::name::{is_after, is_like_name, is_usual, spelt};
use crate::canvas::{Canvas, Label, Outline, Piece, TikzNode};
use crate::error::{Fault, quoted};
use crate::geometry::flat;
use crate::place::Place;

pub(super) const MOST_POINTS: usize = 200;
/// In centimetres on the page: how near two places are the same, how far a label is from its point,
/// and how far from it a label that says `above` or the like may be anchored.
pub(super) const SAME: f64 = 0.004;
pub(super) const REACH: f64 = 0.75;
const NUDGE: f64 = 0.3;
/// How far a label is from its point at the most, where people have no reason to move it away.
const CLOSE: f64 = 0.45;
/// A label beyond [`CLOSE`] is in doubt if it is not this many times as far from every other place.
const CLEARLY_FARTHER: f64 = 1.6;
/// The most strokes whose crossings a label may name.
const MOST_CROSSED: usize = 100;

pub(super) struct Named {
    pub name: String,
    pub place: Place,
    /// Its rank among the points, by when the source defines it.
    order: usize,
}

struct Namer<'a> {
    canvas: &'a Canvas,
    /// In the order of their definitions.
    nodes: Vec<(&'a str, &'a TikzNode)>,
    /// The places that a label may name: coordinates, vertices, centres and crossings.
    spots: Vec<Place>,
    points: Vec<Named>,
    faults: Vec<Fault>,
}

pub(super) fn apart(a: &Place, b: &Place) -> f64 {
    flat(a.at - b.at).norm()
}

/// Where two strokes cross within reach of a label.
fn crossings(canvas: &Canvas, label: &Label) -> Vec<Place> {
    let at = flat(label.place.at);
    let mut chords = Vec::new();
    for (index, stroke) in canvas.strokes.iter().take(MOST_CROSSED).enumerate() {
        let points = stroke.piece.points();
        let all = points.windows(2).map(|ends| (index, [ends[0], ends[1]]));
        chords.extend(all.filter(|(_, ends)| distance_to_segment(at, ends.map(flat)) < REACH));
    }
    chords.truncate(4 * MOST_CROSSED);
    let mut found = Vec::new();
    for &(index, ends) in &chords {
        let earlier = chords.iter().take_while(|other| other.0 < index);
        let shares = earlier.filter_map(|other| crossing(ends, other.1));
        // The pieces of one curve meet at their ends, and do not cross.
        let shares = shares.filter(|shares| shares.iter().all(|share| (0.0..=1.0).contains(share)));
        let shares =
            shares.filter(|shares| shares.iter().any(|share| (share - 0.5).abs() < 0.4999));
        found.extend(shares.map(|[share, _]| partway(ends, share).into()));
    }
    found.truncate(20);
    found
}

/// The points in the order of their definitions, and the labels that name nothing.
pub(super) fn of(canvas: &Canvas) -> (Vec<Named>, Vec<Fault>) {
    let nodes = canvas.nodes.iter().map(|(name, node)| (name.as_str(), node));
    let mut nodes: Vec<_> = nodes.filter(|(name, _)| !name.starts_with("tkz")).collect();
    nodes.sort_by_key(|(_, node)| node.order);
    let coordinates = nodes.iter().filter(|(_, node)| node.outline != Outline::Text);
    let mut spots: Vec<_> = coordinates.map(|(_, node)| node.place.clone()).collect();
    spots.extend(canvas.vertices.iter().chain(canvas.circles.iter().map(|c| &c.0)).cloned());
    let labels =
        canvas.labels.iter().filter(|label| spelt(&label.text).is_some_and(|name| is_usual(&name)));
    spots.extend(labels.take(MOST_POINTS).flat_map(|label| crossings(canvas, label)));
    let mut namer = Namer { canvas, nodes, spots, points: Vec::new(), faults: Vec::new() };
    namer.by_labels();
    namer.by_coordinates();
    namer.note_unspelt();
    if namer.points.len() > MOST_POINTS {
        namer.points.truncate(MOST_POINTS);
        let message = format!("the picture has over {MOST_POINTS} points; the rest are left out");
        namer.faults.push(Fault { line: canvas.line, message });
    }
    namer.points.sort_by_key(|point| point.order);
    (namer.points, namer.faults)
}

impl Namer<'_> {
    fn by_labels(&mut self) {
        let labels =
            self.canvas.labels.iter().filter_map(|label| Some((spelt(&label.text)?, label)));
        let mut loose = Vec::new();
        for (name, label) in labels.take(4 * MOST_POINTS) {
            match self.own_place(&name, label) {
                Some(place) => self.add(name, place, label),
                None if is_usual(&name) => loose.push((name, label)),
                None => {}
            }
        }
        // The label that is nearest to a place has the first claim to it.
        let gap = |label: &Label| {
            self.free_spot(label).map_or(f64::MAX, |spot| apart(spot, &label.place))
        };
        let mut loose: Vec<_> = loose.into_iter().map(|entry| (gap(entry.1), entry)).collect();
        loose.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (_, (name, label)) in loose {
            if let Some(place) = self.loose_place(&name, label) {
                self.add(name, place, label);
            }
        }
    }

    fn warn(&mut self, label: &Label, what: &str) {
        let message = format!("the label {} {what}", quoted(&label.text));
        self.faults.push(Fault { line: label.line, message });
    }

    /// The place of a label that is tied to none, if it names a point.
    fn loose_place(&mut self, name: &str, label: &Label) -> Option<Place> {
        let (about, own) = (Surroundings(self.canvas), &label.place);
        let spot = self.free_spot(label).cloned();
        let within = |reach: f64| spot.as_ref().filter(|spot| apart(spot, own) < reach);
        let is_dotted = spot.as_ref().is_some_and(|spot| about.is_dotted(spot));
        if about.is_of_region(name, label) && !(is_dotted && within(CLOSE).is_some()) {
            if within(CLOSE).is_some() {
                self.warn(label, "is taken to name a region, and not the point beside it");
            }
            return None;
        }
        if label.is_beside && about.is_on_stroke(own) {
            let nudged = within(NUDGE).filter(|spot| is_dotted || about.is_junction(spot));
            return Some(nudged.filter(|spot| !self.is_of_mark(spot)).unwrap_or(own).clone());
        }
        match spot {
            Some(spot) if is_dotted || self.is_clearly_nearest(&spot, label) => return Some(spot),
            Some(_) => {
                self.warn(label, "is no nearer to one vertex than to another, and is left out")
            }
            None if label.is_beside => {
                self.warn(label, "is at no line or dot, and is taken as a point at its anchor");
                return Some(own.clone());
            }
            None => self.warn(label, "is near no vertex, dot or crossing"),
        }
        None
    }

    /// A label in the middle of a region or of a side is about as far from several vertices.
    fn is_clearly_nearest(&self, spot: &Place, label: &Label) -> bool {
        let gap = apart(spot, &label.place);
        let is_rival = |other: &&Place| {
            apart(other, &label.place) < CLEARLY_FARTHER * gap && apart(other, spot) > NUDGE
        };
        gap <= CLOSE || self.spots.iter().filter(is_rival).take(200).all(|s| self.is_of_mark(s))
    }

    /// Tells of each label at a vertex or a dot that has no name because the label spells none.
    fn note_unspelt(&mut self) {
        let labels = self.canvas.labels.iter().take(4 * MOST_POINTS);
        for label in
            labels.filter(|label| spelt(&label.text).is_none() && is_like_name(&label.text))
        {
            let is_at = |spot: &Place| apart(spot, &label.place) < CLOSE;
            if self.free_spot(label).is_some_and(is_at) && !self.is_named(&label.place) {
                self.warn(label, "is not a name that a point can have");
            }
        }
    }

    /// The place that a label is tied to: one that it is anchored at, or a coordinate of its name.
    fn own_place(&self, name: &str, label: &Label) -> Option<Place> {
        let namesakes = self.nodes.iter().filter(|(_, node)| node.outline != Outline::Text);
        let namesakes =
            namesakes.filter(|(_, node)| apart(&node.place, &label.place) < 2.0 * REACH);
        let namesake = namesakes.rev().find(|(coordinate, _)| is_after(coordinate, name));
        let namesake = namesake.map(|(_, node)| &node.place);
        let is_under = |spot: &&Place| apart(spot, &label.place) < SAME;
        let is_anchored = is_usual(name) && self.spots.iter().any(|spot| is_under(&spot));
        match namesake {
            Some(place) if is_under(&place) || !(is_anchored && label.is_beside) => {
                Some(place.clone())
            }
            _ => is_anchored.then(|| label.place.clone()),
        }
    }

    /// The nearest place to a label that has no name yet, if it is near enough.
    fn free_spot(&self, label: &Label) -> Option<&Place> {
        let near = self.spots.iter().filter(|spot| apart(spot, &label.place) < REACH);
        let mut near: Vec<_> = near.take(200).collect();
        near.sort_by_cached_key(|spot| self.cost(spot, label).to_bits());
        near.into_iter().find(|spot| !self.is_named(spot))
    }

    /// A spot's distance from a label, which counts for more at the corner of a small mark.
    fn cost(&self, spot: &Place, label: &Label) -> f64 {
        apart(spot, &label.place) + if self.is_of_mark(spot) { REACH } else { 0.0 }
    }

    /// Whether only short strokes end at a spot, as at the corner of a right angle's mark.
    fn is_of_mark(&self, spot: &Place) -> bool {
        let strokes = self.canvas.strokes.iter().take(MOST_CROSSED);
        let lengths = strokes.filter_map(|stroke| match &stroke.piece {
            Piece::Straight([a, b]) if apart(a, spot).min(apart(b, spot)) < SAME => {
                Some(apart(a, b))
            }
            _ => None,
        });
        lengths.reduce(f64::max).is_some_and(|longest| longest < REACH)
    }

    fn is_named(&self, place: &Place) -> bool {
        self.points.iter().any(|point| apart(&point.place, place) < SAME)
    }

    fn add(&mut self, name: String, place: Place, label: &Label) {
        let about = Surroundings(self.canvas);
        let place = about.foot_of_tick(&place).unwrap_or(place);
        if let Some(other) = about.other_meaning(&name, label, &place) {
            return self
                .warn(label, &format!("is taken to name {other}; a dot would make it a point"));
        }
        let line = label.line;
        match self.points.iter().find(|point| point.name == name) {
            Some(first) if apart(&first.place, &place) < SAME => {}
            Some(_) => {
                let message = format!("two points are labelled `{name}`; the first is kept");
                self.faults.push(Fault { line, message });
            }
            None => {
                let same =
                    self.nodes.iter().find(|(_, node)| distance(node.place.at, place.at) < SAME);
                let order = same.map_or(usize::MAX, |(_, node)| node.order);
                self.points.push(Named { name, place, order });
            }
        }
    }

    /// Adds coordinates that have no label. Beside labelled points, they must be drawn.
    fn by_coordinates(&mut self) {
        let named = self.nodes.iter().filter_map(|&(name, node)| Some((spelt(name)?, node)));
        let named: Vec<_> = named.filter(|(_, node)| node.outline != Outline::Text).collect();
        let has_labels = !self.points.is_empty();
        let wants_usual = has_labels || named.iter().any(|(name, _)| is_usual(name));
        let named = named.into_iter().filter(|(name, _)| !wants_usual || is_usual(name));
        for (name, node) in named.take(4 * MOST_POINTS) {
            let is_drawn =
                self.canvas.vertices.iter().any(|vertex| apart(vertex, &node.place) < SAME);
            let is_wanted = !has_labels || is_drawn && !self.is_named(&node.place);
            if is_wanted && self.points.iter().all(|point| point.name != name) {
                self.points.push(Named { name, place: node.place.clone(), order: node.order });
            }
        }
    }
}
