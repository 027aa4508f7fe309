//! Tidies segments that lie along one line, where overlapping dashes would look solid.

use geoint_engine::figure::vector::Vector;

/// A segment, and whether the proof adds it.
pub(super) type Stroke = ([Vector; 2], bool);

/// A straight line on which strokes lie, with each stroke as an interval of distances from
/// `origin`.
struct StrokedLine {
    origin: Vector,
    direction: Vector,
    intervals: Vec<(f64, f64, bool)>,
}

/// Strokes that cover the same ground once, with auxiliary ones only where no given one is.
/// Positions within `near` of each other are the same.
pub(super) fn merged(mut strokes: Vec<Stroke>, near: f64) -> Vec<Stroke> {
    let length = |([a, b], _): &Stroke| (*b - *a).norm();
    strokes.retain(|stroke| length(stroke) > near);
    // The longest stroke of a line gives its direction best.
    strokes.sort_by_key(|stroke| std::cmp::Reverse((length(stroke) / near) as u64));
    let mut lines: Vec<StrokedLine> = Vec::new();
    for (ends @ [a, b], is_auxiliary) in strokes {
        let carries = |line: &StrokedLine| {
            ends.iter().all(|&end| line.direction.cross(end - line.origin).norm() <= near)
        };
        let index = lines.iter().position(carries).unwrap_or_else(|| {
            lines.push(StrokedLine { origin: a, direction: (b - a).unit(), intervals: Vec::new() });
            lines.len() - 1
        });
        let line = &mut lines[index];
        let [from, to] = ends.map(|end| (end - line.origin).dot(line.direction));
        line.intervals.push((from.min(to), from.max(to), is_auxiliary));
    }
    lines.iter().flat_map(|line| line.strokes(near)).collect()
}

impl StrokedLine {
    fn strokes(&self, near: f64) -> Vec<Stroke> {
        let mut cuts: Vec<f64> =
            self.intervals.iter().flat_map(|&(from, to, _)| [from, to]).collect();
        cuts.sort_by(f64::total_cmp);
        cuts.dedup_by(|next, kept| *next - *kept <= near);
        let mut strokes: Vec<Stroke> = Vec::new();
        let mut previous = None;
        for piece in cuts.windows(2) {
            let middle = (piece[0] + piece[1]) / 2.0;
            let covering =
                self.intervals.iter().filter(|&&(from, to, _)| from < middle && middle < to);
            let style = covering.map(|interval| interval.2).min();
            let ends = [piece[0], piece[1]].map(|along| self.origin + self.direction * along);
            match (style, strokes.last_mut()) {
                (Some(_), Some(last)) if style == previous => last.0[1] = ends[1],
                (Some(style), _) => strokes.push((ends, style)),
                (None, _) => {}
            }
            previous = style;
        }
        strokes
    }
}
