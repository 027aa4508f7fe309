//! Decides which points are joined, and tells of each that only nearly lies on its line.

use std::collections::BTreeSet;

use geoint_engine::figure::plane::{distance, distance_to_segment};
use geoint_engine::figure::vector::Vector;

use super::Point;
use super::runs::{Ends, merged, stops};

/// How far from a line a point with typed coordinates may be and still be meant to lie on it, in
/// centimetres. A dot of the usual size touches the line at that distance.
const BY_EYE: f64 = 0.06;
/// A miss that cannot be seen on the page, in centimetres.
const UNSEEN: f64 = 0.02;
/// The greatest miss that coordinates with two decimal places explain, in the picture's units.
const TWO_PLACES: f64 = 0.012;

/// The allowances for a point that misses a line or a circle, in centimetres.
#[derive(Clone, Copy, Debug)]
pub(super) struct Allowance {
    /// For any point.
    near: f64,
    /// For a point with typed coordinates.
    by_eye: f64,
    /// The greatest miss that needs no warning.
    quiet: f64,
}

impl Allowance {
    /// For a picture with this radius and this unit.
    pub(super) fn new(near: f64, radius: f64, unit: f64) -> Allowance {
        let by_eye = BY_EYE.min(0.05 * radius).max(near);
        Allowance { near, by_eye, quiet: (TWO_PLACES * unit).max(near.min(UNSEEN)) }
    }

    pub(super) fn admits(self, point: &Point, miss: f64) -> bool {
        miss <= self.near
            || miss <= self.by_eye && point.is_typed_to(if miss <= UNSEEN { 3 } else { 2 })
    }

    /// The warning for a point that is taken to lie on something that it misses.
    pub(super) fn warning(self, point: &Point, miss: f64, what: &str) -> Option<String> {
        let name = &point.name;
        (miss > self.quiet)
            .then(|| format!("`{name}` is {miss:.3} cm off {what}, and is taken to lie on it"))
    }
}

pub(super) struct Joins {
    /// The indices of every two points on one line.
    pub pairs: BTreeSet<[usize; 2]>,
    pub warnings: Vec<String>,
}

impl Joins {
    pub(super) fn of(points: &[Point], runs: &[Ends], allowance: Allowance) -> Joins {
        let places: Vec<Vector> = points.iter().map(|point| point.place.at).collect();
        let Allowance { near, by_eye, .. } = allowance;
        let pairs = |stops: &[usize]| -> Vec<[usize; 2]> {
            let all = stops.iter().flat_map(|&i| stops.iter().map(move |&j| [i, j]));
            all.filter(|&[i, j]| i < j && distance(places[i], places[j]) > near).collect()
        };
        let sure = runs.iter().flat_map(|&run| pairs(&stops(run, &places, near)));
        let mut joins = Joins { pairs: sure.collect(), warnings: Vec::new() };
        // Strokes that meet at a point set by eye make a line that is slightly bent there.
        for run in merged(runs.to_vec(), by_eye) {
            let miss = |index: usize| distance_to_segment(places[index], run);
            let mut stops = stops(run, &places, by_eye);
            stops.retain(|&index| allowance.admits(&points[index], miss(index)));
            let [first, .., last] = stops[..] else { continue };
            let count = joins.pairs.len();
            if stops.iter().any(|&index| miss(index) > near) {
                joins.pairs.extend(pairs(&stops));
            }
            let line = format!("the line {}{}", points[first].name, points[last].name);
            let matters = |index: usize| joins.pairs.len() > count || miss(index) <= near;
            let missing = stops.iter().copied().filter(|&index| matters(index));
            let warning = |index: usize| allowance.warning(&points[index], miss(index), &line);
            let warnings: Vec<_> = missing.filter_map(warning).collect();
            joins.warnings.extend(warnings);
        }
        joins
    }
}
