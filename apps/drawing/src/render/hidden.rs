//! Finds the parts of lines that are behind a solid's faces.

use geoint_engine::figure::plane::partway;
use geoint_engine::figure::vector::{Vector, centroid_and_radius};

use crate::flat::clip;
use crate::sketch::Sketch;
use crate::view::View;

/// The side of a plane where `normal · point > offset`.
struct Side {
    normal: Vector,
    offset: f64,
}

/// What hides things from one direction. Each face's shadow is where some sides meet.
pub(crate) struct Screen {
    shadows: Vec<Vec<Side>>,
    towards: Vector,
    near: f64,
}

impl Screen {
    pub(crate) fn of_faces(sketch: &Sketch, view: View) -> Screen {
        let mut screen = Screen { shadows: Vec::new(), towards: view.towards, near: sketch.near };
        for face in &sketch.faces {
            screen.add(&face.iter().map(|&node| sketch.places[node]).collect::<Vec<_>>());
        }
        screen
    }

    /// Adds a convex polygon. Its shadow has its own edges, but not its own plane.
    pub(crate) fn add(&mut self, face: &[Vector]) {
        let (middle, radius) = centroid_and_radius(face);
        let &[first, second, _, ..] = face else { return };
        let normal = (first - middle).cross(second - middle).unit();
        if normal.dot(self.towards).abs() < 1e-6 {
            return;
        }
        let side = |normal: Vector, point: Vector, inside: Vector, margin: f64| {
            let normal = normal * 1f64.copysign(normal.dot(inside));
            Side { normal, offset: normal.dot(point) + margin }
        };
        let behind = side(normal, middle, self.towards * -1.0, self.near + 1e-3 * radius);
        let edges = face.iter().zip(face.iter().cycle().skip(1));
        let walls = edges
            .map(|(&a, &b)| side((b - a).cross(self.towards).unit(), a, middle - a, -self.near));
        self.shadows.push([behind].into_iter().chain(walls).collect());
    }

    pub(crate) fn hides(&self, point: Vector) -> bool {
        self.shadows
            .iter()
            .any(|sides| sides.iter().all(|side| side.normal.dot(point) > side.offset))
    }

    /// A path in runs, each with whether it is hidden. A run shorter than `least` joins its neighbour.
    pub(crate) fn split(&self, path: &[Vector], least: f64) -> Vec<(Vec<Vector>, bool)> {
        let mut runs: Vec<(Vec<Vector>, bool)> = Vec::new();
        for step in path.windows(2) {
            let ends = [step[0], step[1]];
            let heights = |side: &Side| ends.map(|end| side.normal.dot(end) - side.offset);
            let spans: Vec<_> =
                self.shadows.iter().filter_map(|sides| clip(sides.iter().map(heights))).collect();
            let least = least / (ends[1] - ends[0]).norm();
            let mut cuts: Vec<f64> = spans
                .iter()
                .flatten()
                .copied()
                .filter(|cut| (least..1.0 - least).contains(cut))
                .collect();
            cuts.sort_by(f64::total_cmp);
            cuts.dedup_by(|next, kept| *next - *kept < least);
            let (mut from, mut previous) = (0.0, None);
            for to in cuts.into_iter().chain([1.0]) {
                let middle = (from + to) / 2.0;
                let is_hidden = spans.iter().any(|span| span[0] <= middle && middle <= span[1]);
                match runs.last_mut().filter(|run| run.1 == is_hidden) {
                    Some((run, _)) => {
                        run.truncate(run.len() - usize::from(previous == Some(is_hidden)));
                        run.push(partway(ends, to));
                    }
                    None => runs.push((vec![partway(ends, from), partway(ends, to)], is_hidden)),
                }
                (from, previous) = (to, Some(is_hidden));
            }
        }
        runs
    }
}
