//! Joins strokes that continue one another into straight runs.

use geoint_engine::figure::plane::{distance, distance_to_line, distance_to_segment, share};
use geoint_engine::figure::vector::Vector;

/// The most runs that are kept. The longest come first.
const MOST_RUNS: usize = 1000;

pub(crate) type Ends = [Vector; 2];

/// The fewest segments that cover the same ground. Places within `near` are the same.
pub(crate) fn merged(mut strokes: Vec<Ends>, near: f64) -> Vec<Ends> {
    strokes.retain(|ends| distance(ends[0], ends[1]) > near);
    strokes.sort_by(|a, b| distance(b[0], b[1]).total_cmp(&distance(a[0], a[1])));
    let mut runs: Vec<Ends> = Vec::new();
    for mut stroke in strokes {
        while let Some((index, whole)) = (runs.iter().enumerate())
            .find_map(|(index, &run)| Some((index, union(run, stroke, near)?)))
        {
            runs.remove(index);
            stroke = whole;
        }
        if runs.len() < MOST_RUNS {
            runs.push(stroke);
        }
    }
    runs
}

/// The segment that two make, if they touch and lie along one line.
fn union(a: Ends, b: Ends, near: f64) -> Option<Ends> {
    let touches = |a: Ends, b: Ends| a.iter().any(|&end| distance_to_segment(end, b) <= near);
    if !touches(a, b) && !touches(b, a) {
        return None;
    }
    let mut ends = [a[0], a[1], b[0], b[1]];
    ends.sort_by(|&p, &q| share(p, a).total_cmp(&share(q, a)));
    let whole = [ends[0], ends[3]];
    // The allowance is less for a short stroke, so that a small mark does not bend a long line.
    let shorter = distance(a[0], a[1]).min(distance(b[0], b[1]));
    ends.iter()
        .all(|&end| distance_to_line(end, whole) <= near.min(0.02 * shorter))
        .then_some(whole)
}

pub(crate) fn covers(runs: &[Ends], ends: Ends, near: f64) -> bool {
    runs.iter().any(|&run| ends.iter().all(|&end| distance_to_segment(end, run) <= near))
}

/// The indices of the places that lie on a run, in order along it.
pub(crate) fn stops(run: Ends, places: &[Vector], near: f64) -> Vec<usize> {
    let mut stops: Vec<_> =
        (0..places.len()).filter(|&i| distance_to_segment(places[i], run) <= near).collect();
    stops.sort_by(|&i, &j| share(places[i], run).total_cmp(&share(places[j], run)));
    stops
}
