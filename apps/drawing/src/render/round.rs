//! The lines of spheres, cylinders and cones.

use std::f64::consts::TAU;

use geoint_engine::figure::plane::heading;
use geoint_engine::figure::vector::Vector;

use crate::flat::around;

/// The sides of the polygon that stands for a rim.
const SIDES: u32 = 96;

/// A closed circle about an axis. It starts at its point farthest from the eye.
pub(super) fn rim(centre: Vector, axis: Vector, radius: f64, towards: Vector) -> Vec<Vector> {
    let level = towards.cross(axis);
    let side = if level.norm() > 1e-6 * axis.norm() { level.unit() } else { around(axis)[0] };
    let back = side.cross(axis.unit());
    let turns = (0..=SIDES).map(|step| heading(TAU * f64::from(step % SIDES) / f64::from(SIDES)));
    turns.map(|turn| centre + (back * turn.x + side * turn.y) * radius).collect()
}

/// A cone, a cylinder or a frustum, as one direction sees it.
pub(super) struct Round {
    /// Its rims and its outline.
    pub lines: Vec<Vec<Vector>>,
    pub faces: Vec<Vec<Vector>>,
}

impl Round {
    pub(super) fn new(
        [centre, top]: [Vector; 2],
        radius: f64,
        top_radius: Option<f64>,
        towards: Vector,
    ) -> Round {
        let lower = rim(centre, top - centre, radius, towards);
        let upper = rim(top, top - centre, top_radius.unwrap_or(0.0), towards);
        let sides = SIDES as usize;
        let wall = |i: usize| {
            let mut corners = vec![lower[i], lower[i + 1], upper[i + 1], upper[i]];
            corners.dedup();
            corners
        };
        let faces_eye =
            |i: usize| (lower[i + 1] - lower[i]).cross(upper[i] - lower[i]).dot(towards) > 0.0;
        let outline = (0..sides).filter(|&i| faces_eye(i) != faces_eye((i + sides - 1) % sides));
        let mut round = Round {
            lines: outline.map(|i| vec![lower[i], upper[i]]).collect(),
            faces: (0..sides).map(wall).collect(),
        };
        for rim in [lower, upper].into_iter().take(if top_radius.is_some() { 2 } else { 1 }) {
            round.faces.push(rim[..sides].to_vec());
            round.lines.push(rim);
        }
        round
    }
}
