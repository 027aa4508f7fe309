//! Stands a plane figure on a long segment, upright if it is symmetric, and lettered from the left.

use geoint_engine::figure::vector::{Vector, centroid_and_radius};

use super::{JUDGED, View};
use crate::flat::bounds;
use crate::sketch::{Part, Sketch};

/// The best view. One that `is_handed` is never a mirror image.
pub(super) fn on_a_base(sketch: &Sketch, is_handed: bool) -> View {
    let judge = Judge::new(sketch);
    // The line from a circle's centre to a point outside it, or to another centre, is often level.
    let spokes =
        centres(sketch).take(2).flat_map(|centre| judge.points.iter().map(move |&p| [centre, p]));
    let bases = judge.segments.iter().copied().chain(spokes);
    let mut best = (f64::NEG_INFINITY, View::FLAT);
    for [a, b] in bases.filter(|[a, b]| (*b - *a).norm() > sketch.near) {
        for turned in [b - a, a - b].map(|direction| View::turned(direction.unit())) {
            let mirror = View { right: turned.right * -1.0, ..turned };
            for view in [turned, mirror].into_iter().take(if is_handed { 1 } else { 2 }) {
                let worth =
                    judge.levelness(view) + judge.stance(view, [a, b]) + judge.lettering(view);
                if worth > best.0 + 1e-6 {
                    best = (worth, view);
                }
            }
        }
    }
    best.1
}

fn centres(sketch: &Sketch) -> impl Iterator<Item = Vector> {
    sketch.until(0).filter_map(|part| match part {
        Part::Circle { centre, .. } => Some(sketch.places[*centre]),
        _ => None,
    })
}

/// Gives a view its worth, in parts.
struct Judge {
    points: Vec<Vector>,
    segments: Vec<[Vector; 2]>,
    /// The vertices of the first polygon, or else all the points.
    main: Vec<Vector>,
    /// The direction of the first lines that are marked as parallel, or else of a line of centres.
    parallel: Option<Vector>,
    size: f64,
}

impl Judge {
    fn new(sketch: &Sketch) -> Judge {
        let place = |node: usize| sketch.places[node];
        let points: Vec<_> = sketch.named(0).map(place).collect();
        let main =
            sketch.polygons.first().map(|polygon| polygon.iter().copied().map(place).collect());
        let parallel = sketch.until(0).find_map(|part| match *part {
            Part::Arrows { ends: [a, b], .. } => Some((place(b) - place(a)).unit()),
            _ => None,
        });
        let mut joins = centres(sketch).zip(centres(sketch).skip(1)).map(|(a, b)| b - a);
        let parallel = parallel.or(joins.find(|join| join.norm() > sketch.near).map(Vector::unit));
        Judge {
            segments: sketch.segments(0).take(JUDGED).collect(),
            main: main.unwrap_or_else(|| points.clone()),
            parallel,
            size: 2.5 * centroid_and_radius(&points).1 + f64::MIN_POSITIVE,
            points,
        }
    }

    /// For lines that are level or upright, and for a figure that is wider than it is tall.
    fn levelness(&self, view: View) -> f64 {
        let directions = || self.segments.iter().map(|&[a, b]| b - a);
        let total = directions().map(Vector::norm).sum::<f64>() + f64::MIN_POSITIVE;
        let across = |axis: Vector| {
            directions().filter(|d| d.unit().dot(axis).abs() < 1e-4).map(Vector::norm).sum::<f64>()
                / total
        };
        let (low, high) = bounds(self.points.iter().map(|&point| view.show(point)));
        let parallel = self.parallel.map(|direction| view.show(direction));
        2.0 * across(view.up)
            + across(view.right)
            + 0.6 * ((high.x - low.x) - (high.y - low.y)) / self.size
            + parallel.map_or(0.0, |d| 0.7 * f64::from(d.y.abs() < 1e-4) + 0.15 * d.x)
    }

    /// For a main polygon that rests on this base, does not overhang it, and is symmetric.
    fn stance(&self, view: View, [a, b]: [Vector; 2]) -> f64 {
        let near = 1e-4 * self.size;
        let depth = |of: &[Vector]| {
            of.iter().map(|&p| (a - p).dot(view.up)).fold(0.0, f64::max) / self.size
        };
        let main: Vec<_> = self.main.iter().map(|&point| view.show(point)).collect();
        let is_side = main.iter().filter(|p| (p.y - view.show(a).y).abs() <= near).count() >= 2;
        let (left, right) = bounds(main.iter().copied());
        let mirrored = |p: Vector| Vector::new(left.x + right.x - p.x, p.y, 0.0);
        let is_symmetric =
            main.iter().all(|&p| main.iter().any(|&q| (mirrored(p) - q).norm() <= near));
        let overhang = (right.x - left.x - (b - a).norm()).max(0.0) / self.size;
        0.5 * f64::from(is_side) + 0.9 * f64::from(is_symmetric)
            - 1.5 * depth(&self.main).min(0.3)
            - 0.4 * depth(&self.points)
            - 0.3 * overhang
    }

    /// For the first letter at the top, and earlier letters on the left.
    fn lettering(&self, view: View) -> f64 {
        let points: Vec<_> = self.points.iter().map(|&point| view.show(point)).collect();
        let (low, high) = bounds(points.iter().copied());
        let order = points
            .iter()
            .zip([1.0, 0.6, -0.5])
            .map(|(p, weight)| weight * (high.x + low.x - 2.0 * p.x));
        (0.1 * order.sum::<f64>() + points.first().map_or(0.0, |p| 0.35 * (p.y - low.y)))
            / self.size
    }
}
