//! Whether a figure is easy to read, and has round numbers.

use geoint_engine::figure::plane;
use geoint_engine::figure::vector::Vector;

use super::geometry::{Geometry, Points, degrees, members, pairs};
use crate::number::is_whole;

/// The least angle between two segments of a diagram, in degrees.
const NARROWEST: f64 = 16.0;

/// How many whole lengths and whole angles some points make with all the others.
pub(crate) fn roundness(at: &[Vector], points: Points, new: Points) -> usize {
    let touches = |some: &[usize]| some.iter().any(|point| new & 1 << point != 0);
    let lengths =
        pairs(points).filter(|&(a, b)| touches(&[a, b]) && is_whole(plane::distance(at[a], at[b])));
    let angles = members(new & points).flat_map(|vertex| {
        pairs(points & !(1 << vertex))
            .map(move |(a, b)| degrees(at[a] - at[vertex], at[b] - at[vertex]))
    });
    let oblique = |angle: &f64| is_whole(*angle) && !is_whole(angle / 45.0);
    3 * lengths.count() + 2 * angles.filter(oblique).count()
}

impl Geometry {
    pub(crate) fn diameter(&self) -> f64 {
        pairs(self.points).map(|(a, b)| self.dist(a, b)).fold(0.0, f64::max)
    }

    /// Whether no two points are nearer than this share of the figure.
    pub(crate) fn is_spread(&self, share: f64) -> bool {
        let least = share * self.diameter();
        pairs(self.points).all(|(a, b)| self.dist(a, b) > least)
    }

    /// Whether no angle is very narrow or nearly straight, and no point just misses a segment.
    pub(crate) fn is_clear(&self) -> bool {
        let least = 0.055 * self.diameter();
        let clear = |a: usize, b: usize, x: usize| {
            let corner = |vertex: usize, end: usize| {
                !self.is_drawn(vertex, x)
                    || (NARROWEST..180.0 - NARROWEST).contains(&self.angle(x, vertex, end))
            };
            let near = plane::distance_to_segment(self.at[x], [self.at[a], self.at[b]]) < least;
            self.collinear(a, b, x) || corner(a, b) && corner(b, a) && !near
        };
        let mut drawn = pairs(self.points).filter(|&(a, b)| self.is_drawn(a, b));
        drawn.all(|(a, b)| members(self.points).all(|x| clear(a, b, x)))
    }

    /// The factor that makes the most drawn lengths whole, and keeps them small.
    pub(crate) fn best_scale(&self) -> f64 {
        let drawn = pairs(self.points).filter(|&(a, b)| self.is_drawn(a, b));
        let lengths: Vec<f64> = drawn.map(|(a, b)| self.dist(a, b)).collect();
        let whole = |scale: f64| lengths.iter().filter(|&length| is_whole(length * scale)).count();
        let scales = [1.0, 2.0, 3.0, 4.0, 5.0].into_iter().filter(|s| s * self.diameter() < 32.0);
        scales.fold(1.0, |best, scale| if whole(scale) > whole(best) { scale } else { best })
    }
}
