//! Looks at a standing solid from the front and above, where its points and lines hide least.

use geoint_engine::figure::plane::{distance_to_segment, heading};
use geoint_engine::figure::vector::{Vector, centroid_and_radius};

use super::{JUDGED, View};
use crate::flat::{arms, around};
use crate::render::hidden::Screen;
use crate::sketch::{Part, Sketch};

/// How far right and up a unit of depth goes in each oblique view, the most usual first.
const OBLIQUE: [(f64, f64); 8] = [
    (0.35, 0.35),
    (0.4, 0.3),
    (0.28, 0.38),
    (0.45, 0.4),
    (0.48, 0.27),
    (0.2, 0.42),
    (0.3, 0.27),
    (-0.35, 0.35),
];

pub(super) fn clearest(sketch: &Sketch) -> View {
    let judge = Judge::new(sketch);
    let costs = standing_views(sketch).into_iter().map(|(view, price)| {
        (
            price + judge.crowding(view) + judge.hiding(view) + judge.base(view) + judge.axes(view),
            view,
        )
    });
    let best = costs.reduce(|best, next| if next.0 < best.0 - 1e-6 { next } else { best });
    best.map_or(View::FLAT, |best| best.1)
}

/// A point that should look clear of a segment, or of another point, as far as it is so in space.
struct Gap {
    point: Vector,
    ends: [Vector; 2],
    wanted: f64,
    weight: f64,
}

/// Gives a view its cost, in parts.
struct Judge<'a> {
    sketch: &'a Sketch,
    segments: Vec<[Vector; 2]>,
    radius: f64,
    gaps: Vec<Gap>,
    /// The arms of angles that should not look straight.
    bends: Vec<[Vector; 2]>,
}

impl Judge<'_> {
    fn new(sketch: &Sketch) -> Judge<'_> {
        let points: Vec<_> = sketch.named(usize::MAX).map(|node| sketch.places[node]).collect();
        let segments: Vec<_> = sketch.segments(usize::MAX).take(JUDGED).collect();
        let radius = centroid_and_radius(&points).1;
        let (mut gaps, mut bends) = (Vec::new(), Vec::new());
        for (i, &point) in points.iter().enumerate() {
            let others = points[..i].iter().map(|&other| ([other, other], 0.45, 3.0));
            for (ends, enough, weight) in
                others.chain(segments.iter().map(|&ends| (ends, 0.17, 1.5)))
            {
                let wanted = (0.7 * distance_to_segment(point, ends)).min(enough * radius);
                gaps.extend((wanted > 1e-4 * radius).then_some(Gap {
                    point,
                    ends,
                    wanted,
                    weight,
                }));
            }
        }
        for (i, &segment) in segments.iter().enumerate() {
            let angles =
                segments[..i].iter().filter_map(|&other| arms(segment, other, sketch.near));
            bends.extend(angles.filter(|[u, v]| u.unit().cross(v.unit()).norm() > 0.3));
        }
        Judge { sketch, segments, radius, gaps, bends }
    }

    fn crowding(&self, view: View) -> f64 {
        let gaps = self.gaps.iter().map(|&Gap { point, ends, wanted, weight }| {
            let apart = distance_to_segment(view.show(point), ends.map(|end| view.show(end)));
            weight * (1.0 - apart / wanted).max(0.0).powi(2)
        });
        let sines =
            self.bends.iter().map(|[u, v]| view.show(*u).unit().cross(view.show(*v).unit()).norm());
        gaps.chain(sines.map(|sine| 0.35 * (1.0 - sine / 0.12).max(0.0))).sum()
    }

    /// Few lines should be hidden, but with none a solid looks flat.
    fn hiding(&self, view: View) -> f64 {
        let screen = Screen::of_faces(self.sketch, view);
        match self.segments.iter().filter(|&&[a, b]| screen.hides(a + (b - a) * 0.4)).count() {
            0 => 0.4,
            hidden => 0.03 * hidden as f64,
        }
    }

    /// The base is lettered counterclockwise from the left. With an upright edge it looks like a wall.
    fn base(&self, view: View) -> f64 {
        let Sketch { base, places, .. } = self.sketch;
        let edges = base.iter().zip(base.iter().cycle().skip(1));
        let runs = edges.map(|(&a, &b)| view.show(places[b] - places[a]).unit().x.abs());
        let mut lettered = base.clone();
        lettered.sort_unstable();
        let lettering = lettered.first_chunk().map_or(0.0, |&nodes| {
            let [a, b, c] = self.sketch.at(nodes).map(|point| view.show(point));
            0.15 * f64::from((b - a).cross(c - a).z < 0.0) + 0.06 * (a.x - c.x) / self.radius
        });
        lettering + runs.map(|run| (0.45 - run).max(0.0)).sum::<f64>()
    }

    /// A frame should look right-handed, and best has `x` forwards and `y` to the right.
    fn axes(&self, view: View) -> f64 {
        let axes = self.sketch.until(usize::MAX).filter_map(|part| match *part {
            Part::Head { ends: [a, b], .. } => {
                Some((self.sketch.places[b] - self.sketch.places[a]).unit())
            }
            _ => None,
        });
        let [x, y, z] = axes.take(3).collect::<Vec<_>>()[..] else { return 0.0 };
        let hand = x.cross(y).dot(z) * view.right.cross(view.up).dot(view.towards);
        2.0 * f64::from(hand < 0.0)
            + 0.3 * f64::from(view.show(x).y > -0.01)
            + 0.3 * f64::from(view.show(y).x < 0.6)
    }
}

/// Views in which the solid is upright, each with how unusual it is.
fn standing_views(sketch: &Sketch) -> Vec<(View, f64)> {
    let z = sketch.upwards();
    let mut views = Vec::new();
    // A mirror image of a solid is as true a picture, so both are tried.
    let mut add = |x: Vector, price: f64, project: &dyn Fn(Vector) -> (Vector, Vector)| {
        for y in [z.cross(x), x.cross(z)] {
            let (right, up) = project(y);
            let normal = right.cross(up).unit();
            views.push((View { right, up, towards: normal * 1f64.copysign(normal.dot(z)) }, price));
        }
    };
    // An oblique view would skew a round solid.
    let is_round = sketch
        .until(usize::MAX)
        .any(|part| matches!(part, Part::Round { .. } | Part::Rim { .. } | Part::Sphere { .. }));
    let base = &sketch.base;
    for (&a, &b) in base.iter().zip(base.iter().cycle().skip(1)).filter(|_| !is_round) {
        let [a, b] = sketch.at([a, b]);
        for x in [b - a, a - b].map(Vector::unit) {
            for (rank, (run, rise)) in (0..).zip(OBLIQUE) {
                add(x, 0.025 * f64::from(rank), &|y| (x + y * run, z + y * rise));
            }
        }
    }
    let [first, second] = around(z);
    let levels = sketch.segments(0).filter(|_| is_round).map(|[a, b]| (b - a).unit());
    let levels: Vec<_> =
        levels.filter(|x| x.dot(z).abs() < 1e-6 && x.norm() > 0.5).take(8).collect();
    for (elevation, price) in [(20.0f64, 0.45), (28.0, 0.55), (14.0, 0.65)] {
        let tilt = heading(elevation.to_radians());
        for x in levels.iter().flat_map(|&x| [x, x * -1.0]) {
            add(x, price - 0.15, &|y| (x, y * tilt.y + z * tilt.x));
        }
        for turn in (0..30).map(|step| heading((12.0 * f64::from(step) + 3.0).to_radians())) {
            let x = first * turn.x + second * turn.y;
            add(x, price, &|y| (x, y * tilt.y + z * tilt.x));
        }
    }
    views
}
