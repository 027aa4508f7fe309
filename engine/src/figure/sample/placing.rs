//! Puts a figure that could lie anywhere into one place, where its coordinates are simple.

use crate::figure::vector::Vector;

/// The most points among which the three that fix the place are chosen.
const MOST_POINTS: usize = 16;

/// A coordinate, or a difference of lengths, counts as 0 below this share of the first length.
const NEAR: f64 = 1e-6;

/// Three points, by their places among all. The first is to be the origin, the second on the positive
/// x-axis, and the third above that in the plane z = 0.
#[derive(Clone, Copy)]
pub(super) struct Placing(pub [usize; 3]);

impl Placing {
    /// The placing whose points move least against each other from one figure to the next, and that
    /// then leaves most coordinates 0.
    pub fn best(figures: &[Vec<Vector>]) -> Option<Placing> {
        let count = figures.first()?.len().min(MOST_POINTS);
        let triples = (0..count.pow(3)).map(|n| [n / count / count, n / count % count, n % count]);
        let cost = |placing: Placing| {
            let placed = figures
                .iter()
                .map(|own| Some(Vec::from_iter(own.iter().map(placing.motion(own)?))));
            let placed = placed.collect::<Option<Vec<_>>>()?;
            let unit = |own: &[Vector]| own[placing.0[1]].x;
            let numbers = |point: usize, axis: usize| {
                placed.iter().map(move |own| (<[f64; 3]>::from(own[point])[axis], unit(own)))
            };
            let (mut varying, mut others) = (0, 0);
            for (point, axis) in (0..count).flat_map(|point| (0..3).map(move |axis| (point, axis)))
            {
                let (first, size) = numbers(point, axis).next()?;
                let is_fixed = numbers(point, axis).all(|(x, _)| (x - first).abs() < NEAR * size);
                let is_alike =
                    numbers(point, axis).all(|(x, unit)| (x / unit - first / size).abs() < NEAR);
                varying += usize::from(!is_fixed && !is_alike);
                others += usize::from(first.abs() > NEAR * size);
            }
            Some((varying, others))
        };
        let placings = triples.map(Placing).filter_map(|placing| Some((cost(placing)?, placing)));
        placings.min_by_key(|(cost, _)| *cost).map(|(_, placing)| placing)
    }

    /// The motion that puts a figure in its place, unless the three points are nearly in line. It may
    /// be a reflection, which leaves the first point that is off the plane z = 0 above it.
    pub fn motion(self, points: &[Vector]) -> Option<impl Fn(&Vector) -> Vector + use<>> {
        let [origin, first, second] = self.0.map(|place| points[place]);
        let (x, normal) = ((first - origin).unit(), (first - origin).cross(second - origin));
        let size = (first - origin).norm() * (second - origin).norm();
        (normal.norm() > 0.05 * size).then_some(())?;
        let heights = points.iter().map(|&point| normal.unit().dot(point - origin));
        let side = heights.into_iter().find(|height| height.abs() > NEAR).map_or(1.0, f64::signum);
        let axes = [x, normal.unit().cross(x), normal.unit() * side];
        Some(move |&point: &Vector| Vector::from(axes.map(|axis| axis.dot(point - origin))))
    }
}
