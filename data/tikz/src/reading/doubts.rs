//! Tells a capital letter that names a point from one that names a region, a length or a line.

use geoint_engine::figure::plane::{crossing, distance, distance_to_segment, partway};
use geoint_engine::figure::vector::Vector;

use super::name::{is_usual, spelt};
use super::points::{REACH, SAME, apart};
use crate::canvas::{Canvas, Label, Outline, Piece, Stroke};
use crate::geometry::{flat, heading};
use crate::place::Place;

/// The most strokes that are looked at for one label.
const MOST_STROKES: usize = 400;
/// How far from a curve a point of it may be, in centimetres, since a curve is kept as chords.
const OFF_CURVE: f64 = 0.03;
/// The length of the longest stroke that is a tick across a line, in centimetres.
const TICK: f64 = 0.45;
/// The capitals that are usual for a radius, a length, a height, a width and an arc length.
const MEASURES: [char; 5] = ['R', 'L', 'H', 'W', 'S'];
/// The Roman numerals that cannot be a point's name.
const LONG_NUMERALS: [&str; 6] = ["II", "III", "IV", "VI", "VII", "VIII"];

/// What is drawn about the labels of a canvas.
#[derive(Clone, Copy)]
pub(super) struct Surroundings<'a>(pub &'a Canvas);

fn passes(stroke: &Stroke, at: Vector) -> bool {
    match &stroke.piece {
        Piece::Straight([a, b]) => distance_to_segment(at, [a.at, b.at]) < SAME,
        Piece::Curved(points) => {
            points.windows(2).any(|ends| distance_to_segment(at, [ends[0], ends[1]]) < OFF_CURVE)
        }
    }
}

impl<'a> Surroundings<'a> {
    fn strokes_at(self, place: &Place) -> impl Iterator<Item = &'a Stroke> {
        self.0.strokes.iter().take(MOST_STROKES).filter(|stroke| passes(stroke, place.at))
    }

    pub(super) fn is_on_stroke(self, place: &Place) -> bool {
        let is_on_circle =
            |(centre, radius): &(Place, f64)| (apart(centre, place) - radius).abs() < SAME;
        self.0.circles.iter().any(is_on_circle) || self.strokes_at(place).next().is_some()
    }

    /// Whether two strokes or more meet at a place.
    pub(super) fn is_junction(self, place: &Place) -> bool {
        self.strokes_at(place).nth(1).is_some()
    }

    /// Whether the source makes a point of a place, by a dot or by a coordinate.
    pub(super) fn is_dotted(self, place: &Place) -> bool {
        let coordinates = self.0.nodes.values().filter(|node| node.outline == Outline::Point);
        let mut dots = self.0.dots.iter().chain(coordinates.map(|node| &node.place));
        dots.any(|dot| apart(dot, place) < SAME)
    }

    /// Where a tick meets its line, if a place is the free end of one.
    pub(super) fn foot_of_tick(self, place: &Place) -> Option<Place> {
        let strokes: Vec<_> = self.strokes_at(place).collect();
        let [Stroke { piece: Piece::Straight([a, b]), .. }] = strokes[..] else { return None };
        if apart(a, b) > TICK || self.is_dotted(place) {
            return None;
        }
        let is_within = |share: &f64| (share - 0.5).abs() < 0.5 + 1e-6;
        self.0.strokes.iter().take(MOST_STROKES).find_map(|stroke| {
            let Piece::Straight([c, d]) = &stroke.piece else { return None };
            let shares = crossing([a.at, b.at], [c.at, d.at]).filter(|_| apart(c, d) > REACH)?;
            shares.iter().all(is_within).then(|| partway([c.at, d.at], shares[1]).into())
        })
    }

    /// Whether there is a stroke in every direction from a place.
    fn is_enclosed(self, place: &Place) -> bool {
        let at = flat(place.at);
        let is_blocked = |eighth: u8| {
            let ray = [at, at + heading(45.0 * f64::from(eighth) + 10.0)];
            let meets = |ends: &[Vector]| {
                crossing(ray, [ends[0], ends[1]])
                    .is_some_and(|[far, share]| far > 0.0 && (0.0..=1.0).contains(&share))
            };
            let mut strokes = self.0.strokes.iter().take(MOST_STROKES);
            strokes.any(|stroke| stroke.piece.points().windows(2).any(meets))
        };
        (0..8).all(is_blocked)
    }

    fn names(self) -> impl Iterator<Item = (String, &'a Label)> {
        let labels = self.0.labels.iter().take(MOST_STROKES);
        labels.filter_map(|label| Some((spelt(&label.text)?, label)))
    }

    /// Whether a label that is at no vertex or dot is written as regions are: as a Roman numeral
    /// among others, or as an area `S₁` within a closed figure.
    pub(super) fn is_of_region(self, name: &str, label: &Label) -> bool {
        match name {
            "I" | "V" | "X" => self.names().any(|(other, _)| LONG_NUMERALS.contains(&&*other)),
            _ => {
                let index = name.strip_prefix('S').and_then(|index| index.chars().next());
                index.is_some_and(char::is_numeric) && self.is_enclosed(&label.place)
            }
        }
    }

    /// Whether a place has a label other than this one, or is a coordinate.
    fn has_name(self, place: &Place, own: &Label) -> bool {
        let mut others = self.names().filter(|(_, label)| !std::ptr::eq(*label, own));
        self.is_dotted(place)
            || others.any(|(name, label)| is_usual(&name) && apart(&label.place, place) < REACH)
    }

    /// What else a label probably names, where nothing but the label marks its place as a point.
    pub(super) fn other_meaning(
        self,
        name: &str,
        label: &Label,
        place: &Place,
    ) -> Option<&'static str> {
        if self.is_dotted(place) {
            return None;
        }
        let letter = name.chars().next()?;
        if !letter.is_ascii() {
            return Some("a line or a curve");
        }
        let strokes: Vec<_> = self.strokes_at(place).collect();
        let is_curved = |stroke: &&Stroke| matches!(stroke.piece, Piece::Curved(_));
        let is_vertex = self.0.vertices.iter().any(|vertex| apart(vertex, place) < SAME);
        let is_centre = self.0.circles.iter().any(|(centre, _)| apart(centre, place) < SAME);
        if strokes.is_empty() {
            // A letter within a circle whose centre is not shown, as in a Venn diagram.
            let is_disc = is_centre && !is_vertex && !label.is_beside && letter != 'O';
            return is_disc.then_some("a circle or a region");
        }
        if strokes.iter().all(is_curved) {
            // The points of a curve are lettered in order, so a point C comes with a point B.
            let is_curve = letter == 'C' && (name != "C" || self.names().all(|(n, _)| n != "B"));
            let is_curve = is_curve || MEASURES.contains(&letter) && !is_vertex;
            return (is_curve && !self.is_crossing_of_curves(place)).then_some("a curve");
        }
        let [Stroke { piece: Piece::Straight([a, b]), has_arrow, .. }] = strokes[..] else {
            return None;
        };
        let Some(start) = [(a, b), (b, a)].iter().find(|e| apart(e.0, place) < SAME).map(|e| e.1)
        else {
            let is_middle = distance(partway([a.at, b.at], 0.5), place.at) < SAME;
            let is_side = is_middle && !self.has_name(a, label) && !self.has_name(b, label);
            let is_length = (MEASURES.contains(&letter) || is_side) && !is_vertex && !is_centre;
            return is_length.then_some("a length or a line");
        };
        match letter {
            'X' | 'Y' | 'Z' if *has_arrow && !self.has_name(start, label) => Some("an axis"),
            'N' if *has_arrow && !self.has_name(start, label) => Some("north"),
            'L' if !self.has_name(start, label) => Some("a line"),
            _ => None,
        }
    }

    /// Whether two of the circles that are drawn pass through a place.
    fn is_crossing_of_curves(self, place: &Place) -> bool {
        let is_through =
            |(centre, radius): &&(Place, f64)| (apart(centre, place) - radius).abs() < OFF_CURVE;
        self.0.circles.iter().filter(is_through).nth(1).is_some()
    }
}
