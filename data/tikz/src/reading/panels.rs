//! Splits a picture that shows several figures side by side into a canvas for each.
//!
//! Parts that stand apart are one figure, as two congruent triangles are, unless they repeat the
//! name of a point or have captions of their own.

use std::collections::HashSet;

use geoint_engine::figure::vector::Vector;

use super::name::{is_usual, plain, spelt};
use super::points;
use crate::canvas::{Canvas, Label};

/// The most separate parts in a picture that is split.
const MOST_PARTS: usize = 40;
/// How near two things are in one part, in centimetres.
const TOUCHING: f64 = 0.05;
/// How captions begin, in lower case.
const CAPTIONS: [&str; 11] =
    ["图", "圖", "図", "备用图", "그림", "fig", "hình", "рис", "abb", "case", "diagram"];

/// The letters that number panels.
const LISTS: [[&str; 6]; 4] = [
    ["a", "b", "c", "d", "e", "f"],
    ["A", "B", "C", "D", "E", "F"],
    ["i", "ii", "iii", "iv", "v", "vi"],
    ["I", "II", "III", "IV", "V", "VI"],
];

/// The least and the greatest `x` and `y` of a part.
#[derive(Clone, Copy)]
struct Bounds([[f64; 2]; 2]);

impl Bounds {
    fn at(point: Vector) -> Bounds {
        Bounds([[point.x; 2], [point.y; 2]])
    }

    fn with(self, other: Bounds) -> Bounds {
        let (a, b) = (self.0, other.0);
        Bounds([0, 1].map(|axis| [a[axis][0].min(b[axis][0]), a[axis][1].max(b[axis][1])]))
    }

    fn gap(self, other: Bounds) -> f64 {
        let (a, b) = (self.0, other.0);
        let along = |axis: usize| (a[axis][0] - b[axis][1]).max(b[axis][0] - a[axis][1]).max(0.0);
        along(0).hypot(along(1))
    }
}

/// The bounds of the parts that stand apart, in the order in which they are begun.
fn parts(canvas: &Canvas) -> Option<Vec<Bounds>> {
    let strokes = canvas.strokes.iter().map(|stroke| stroke.piece.points());
    let strokes = strokes.filter_map(|all| all.into_iter().map(Bounds::at).reduce(Bounds::with));
    let mut parts: Vec<Bounds> = Vec::new();
    for mut part in strokes.chain(canvas.vertices.iter().map(|vertex| Bounds::at(vertex.at))) {
        let mut rank = parts.len();
        while let Some(index) = parts.iter().position(|other| other.gap(part) <= TOUCHING) {
            part = part.with(parts.remove(index));
            rank = rank.min(index);
        }
        parts.insert(rank.min(parts.len()), part);
        if parts.len() > MOST_PARTS {
            return None;
        }
    }
    Some(parts)
}

/// The index of the bounds that are nearest to `to`.
fn nearest(all: &[Bounds], to: Bounds) -> usize {
    (0..all.len()).min_by(|&i, &j| all[i].gap(to).total_cmp(&all[j].gap(to))).unwrap_or(0)
}

/// The number or letter of a text such as `(1)` or `b)`.
fn item(text: &str) -> Option<&str> {
    text.trim_start_matches(['(', '（']).strip_suffix([')', '）'])
}

/// The labels that are like `Figure 2`, `图①`, `(1)` or `b)`. Letters count only where their list
/// has its first, since `(d)` and `(C)` are also names of lines and curves.
fn captions(canvas: &Canvas) -> Vec<&Label> {
    let labels = canvas.labels.iter().take(10 * MOST_PARTS);
    let texts: Vec<_> = labels.filter_map(|label| Some((plain(&label.text)?, label))).collect();
    let is_begun = |list: &&[&str; 6]| texts.iter().any(|(text, _)| item(text) == Some(list[0]));
    let letters: Vec<_> = LISTS.iter().filter(is_begun).flatten().collect();
    let is_caption = |text: &str| {
        item(text).is_some_and(|item| letters.contains(&&item) || item.parse::<u8>().is_ok())
            || CAPTIONS.iter().any(|start| text.to_lowercase().starts_with(start))
    };
    texts.iter().filter(|(text, _)| is_caption(text)).map(|&(_, label)| label).collect()
}

/// The panel of each part, as the nearest caption that stands clear of the drawing.
fn by_captions(canvas: &Canvas, parts: &[Bounds]) -> Option<Vec<usize>> {
    let captions = captions(canvas).into_iter().map(|label| Bounds::at(label.place.at));
    let is_clear = |caption: &Bounds| parts.iter().all(|part| part.gap(*caption) > TOUCHING);
    let captions: Vec<_> = captions.filter(is_clear).take(MOST_PARTS).collect();
    // A caption is under its panel, so in a column of panels the one above a part counts for less.
    let cost = |part: Bounds, caption: Bounds| {
        part.gap(caption) * if caption.0[1][0] > part.0[1][1] { 4.0 } else { 1.0 }
    };
    let panel = |&part: &Bounds| {
        (0..captions.len())
            .min_by(|&i, &j| cost(part, captions[i]).total_cmp(&cost(part, captions[j])))
    };
    let panels: Vec<_> = parts.iter().map(panel).collect::<Option<_>>()?;
    panels.iter().any(|&panel| panel != panels[0]).then_some(panels)
}

/// The panel of each part, where a part that repeats a name begins a new one.
fn by_names(canvas: &Canvas, parts: &[Bounds]) -> Option<Vec<usize>> {
    let labels = canvas.labels.iter().map(|label| &label.text);
    let mut seen = HashSet::new();
    let mut names = labels.filter_map(|text| spelt(text)).filter(|name| is_usual(name));
    if names.all(|name| seen.insert(name)) && (!seen.is_empty() || canvas.renamed.is_empty()) {
        return None;
    }
    let (mut panel, mut taken) = (0, HashSet::new());
    let panel_of = |index: usize| {
        let (points, _) = points::of(&canvas.only(|at| nearest(parts, Bounds::at(at)) == index));
        if points.iter().any(|point| taken.contains(&point.name)) {
            panel += 1;
            taken.clear();
        }
        taken.extend(points.into_iter().map(|point| point.name));
        panel
    };
    let panels: Vec<_> = (0..parts.len()).map(panel_of).collect();
    (panel > 0).then_some(panels)
}

/// A canvas for each panel. A picture of one figure is its own panel.
pub(crate) fn of(canvas: Canvas) -> Vec<Canvas> {
    let Some(parts) = parts(&canvas).filter(|parts| parts.len() > 1) else { return vec![canvas] };
    let Some(panels) = by_captions(&canvas, &parts).or_else(|| by_names(&canvas, &parts)) else {
        return vec![canvas];
    };
    let used = (0..MOST_PARTS).filter(|panel| panels.contains(panel));
    let only = |(number, panel)| Canvas {
        panel: Some(number),
        ..canvas.only(|at| panels[nearest(&parts, Bounds::at(at))] == panel)
    };
    (1..).zip(used).map(only).collect()
}
