//! The free choices of a clause, as numbers that a search can vary.

use std::f64::consts::TAU;

use fastrand::Rng;
use geoint_engine::figure::plane::{Line, heading};
use geoint_engine::figure::vector::Vector;
use geoint_engine::figure::vector::centroid_and_radius;

use super::locus::Locus;

/// The most points that a clause makes.
const MOST: usize = 5;
/// How far a point strays from its hint, so that round coordinates make no coincidence.
const STRAY: f64 = 0.04;

/// Numbers between 0 and 1 that settle a clause.
#[derive(Clone, Copy)]
pub(super) struct Throw {
    places: [[f64; 2]; MOST],
    branch: f64,
}

impl Throw {
    pub(super) fn new(random: &mut Rng) -> Throw {
        let places = std::array::from_fn(|_| [random.f64(), random.f64()]);
        Throw { places, branch: random.f64() }
    }

    /// Moves the points by up to `step`, and keeps the branch.
    pub(super) fn nudge(&mut self, step: f64, random: &mut Rng) {
        for share in self.places.as_flattened_mut() {
            *share = (*share + step * (2.0 * random.f64() - 1.0)).rem_euclid(1.0);
        }
    }
}

/// Places a clause's new points about the figure so far.
pub(super) struct Dice {
    throw: Throw,
    /// Roughly where each new point is wanted.
    hints: [Option<Vector>; MOST],
    centre: Vector,
    reach: f64,
}

impl Dice {
    /// The first points of a figure are within `size` of the origin.
    pub(super) fn new(
        throw: Throw,
        size: f64,
        known: &[Vector],
        mut hints: impl Iterator<Item = Option<Vector>>,
    ) -> Dice {
        let (centre, radius) = centroid_and_radius(known);
        let hints = std::array::from_fn(|_| hints.next().flatten());
        Dice { throw, hints, centre, reach: if known.len() < 2 { size } else { 2.5 * radius } }
    }

    /// The first new points, anywhere.
    pub(super) fn free<const N: usize>(&self) -> [Vector; N] {
        std::array::from_fn(|index| self.on(index, Locus::Plane))
    }

    /// The new point of this index, somewhere on the locus.
    pub(super) fn on(&self, index: usize, locus: impl Into<Locus>) -> Vector {
        let [u, v] = self.throw.places[index];
        let offset = Vector::new(2.0 * u - 1.0, 2.0 * v - 1.0, 0.0);
        let hint = self.hints[index].map(|hint| hint + offset * STRAY);
        let anywhere = hint.unwrap_or(self.centre + offset * self.reach);
        match locus.into() {
            Locus::Plane => anywhere,
            Locus::Point(point) => point,
            Locus::Line(line) => line.foot(anywhere),
            Locus::Segment(a, b) => hint.map_or(a + (b - a) * u, |hint| Line::new(a, b).foot(hint)),
            Locus::Circle(circle) => {
                let outwards = hint.map_or(heading(u * TAU), |hint| (hint - circle.centre).unit());
                circle.centre + outwards * circle.radius
            }
            Locus::Hyperbola(hyperbola) => hyperbola.at(u),
        }
    }

    /// One of the placings of the new points: the nearest to the hints, if there are any.
    pub(super) fn pick(&self, mut placings: Vec<Vec<Vector>>) -> Option<Vec<Vector>> {
        if self.hints.iter().all(Option::is_none) {
            let index = (self.throw.branch * placings.len() as f64) as usize;
            return (index < placings.len()).then(|| placings.swap_remove(index));
        }
        let miss = |placing: &[Vector]| -> f64 {
            placing.iter().zip(self.hints).filter_map(|(&at, hint)| Some((at - hint?).norm())).sum()
        };
        placings.into_iter().min_by(|a, b| miss(a).total_cmp(&miss(b)))
    }
}
