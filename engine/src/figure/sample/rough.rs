//! Turns a problem's own picture into exact figures of the same configuration.

use super::search::{Candidate, Search};
use super::solver::State;
use crate::figure::vector::{Vector, centroid_and_radius};
use crate::language::Space;

/// The sine of the least angle at which a picture is trusted to show which side a point is on.
const STRAIGHT: f64 = 0.05;
/// Figures whose misfits are this close cannot be told apart by the picture.
const TIE: f64 = 0.04;
/// The most points whose sides and orders are all compared.
const WINDOW: usize = 10;
/// The most attempts and work to spend on each stage.
const TRACING: (usize, usize) = (70, 50_000_000);
/// The margin asked of the solver is small, since a larger one would move the points away from
/// where the picture has them.
const ROOM: f64 = 0.03;

/// The points that a picture shows, centred and with radius 1.
pub(super) struct Picture {
    variables: Vec<usize>,
    points: Vec<Vector>,
    orders: Vec<i8>,
    space: Space,
}

impl Picture {
    /// `None` if it shows too little to have a shape.
    pub fn new(rough: &[Option<[f64; 3]>], points: &[usize], space: Space) -> Option<Self> {
        let shown = |&variable: &usize| {
            let [x, y, z] = (*rough.get(variable)?)?;
            let point = Vector::new(x, y, if space == Space::Plane { 0.0 } else { z });
            point.is_finite().then_some((variable, point))
        };
        let (variables, points): (Vec<_>, Vec<_>) = points.iter().filter_map(shown).unzip();
        let points = normalised(points).filter(|points| points.len() >= 3)?;
        Some(Self { variables, orders: orders(&points, space, STRAIGHT), points, space })
    }

    /// The number of sides and orders that a figure has wrong, plus its points' mean displacement.
    fn misfit(&self, candidate: &Candidate) -> f64 {
        let at = |&variable: &usize| candidate.figure.values[variable].point().unwrap_or_default();
        let Some(points) = normalised(self.variables.iter().map(at).collect()) else {
            return f64::MAX;
        };
        let orders = orders(&points, self.space, 1e-5);
        let wrong = orders.iter().zip(&self.orders).filter(|&(a, b)| a * b < 0).count();
        // Distances are compared, so that a turned or mirrored figure fits as well.
        let mut squares = 0.0;
        for i in 0..points.len() {
            for j in 0..i {
                let (exact, drawn) = (points[i] - points[j], self.points[i] - self.points[j]);
                squares += (exact.norm() - drawn.norm()).powi(2);
            }
        }
        wrong as f64 + (squares / points.len().pow(2) as f64).sqrt()
    }
}

fn normalised(points: Vec<Vector>) -> Option<Vec<Vector>> {
    let (centre, radius) = centroid_and_radius(&points);
    radius.is_normal().then(|| points.iter().map(|&p| (p - centre) * radius.recip()).collect())
}

/// A sign for each order along a line, and each pair of sides of a line or plane. It is 0 where
/// the points are within a sine of `straight` of having no side.
fn orders(points: &[Vector], space: Space, straight: f64) -> Vec<i8> {
    let sign = |value: f64, least: f64| i8::from(value > least) - i8::from(value < -least);
    let mut signs = Vec::new();
    let starts = (0..points.len().saturating_sub(WINDOW / 2).max(1)).step_by(WINDOW / 2);
    for window in starts.map(|start| &points[start..points.len().min(start + WINDOW)]) {
        for (i, &a) in window.iter().enumerate() {
            for (j, &b) in window[..i].iter().enumerate() {
                let others = window.iter().enumerate().filter(|&(k, _)| k != i && k != j);
                let mut normals: Vec<Vector> = Vec::new();
                for (k, &p) in others {
                    signs.push(sign((a - p).unit().dot((b - p).unit()), 0.99));
                    let longest = [b - a, p - a, p - b].map(|side| side.dot(side));
                    let normal = (b - a).cross(p - a);
                    let clear = normal.norm() > straight * longest.into_iter().fold(0.0, f64::max);
                    let normal = if clear { normal.unit() } else { Vector::default() };
                    signs.extend(normals.iter().map(|other| sign(other.dot(normal), 0.99)));
                    normals.push(normal);
                    if space == Space::Solid && k < j {
                        let side = |&q: &Vector| sign(normal.dot(q - a), 2.0 * straight);
                        let sides: Vec<_> = window.iter().map(side).collect();
                        for (l, side) in sides.iter().enumerate() {
                            signs.extend(sides[..l].iter().map(|other| side * other));
                        }
                    }
                }
            }
        }
    }
    signs
}

impl Search<'_> {
    /// Searches for figures like the picture, and keeps only those that fit it best.
    pub fn follow(&mut self, picture: &Picture) {
        self.straighten = false;
        self.start_from(picture);
        if self.found.first().is_none_or(|first| first.survey.coincidences > 0) {
            self.begin(1);
            self.explore(1);
        }
        let misfits = self.improve_fit(picture);
        let least = misfits.iter().copied().fold(f64::MAX, f64::min);
        let mut fits = misfits.into_iter().map(|misfit| misfit <= least + TIE);
        self.found.retain(|_| fits.next() == Some(true));
    }

    /// Solves with the picture as the starting point, perturbing it more after each failure.
    fn start_from(&mut self, picture: &Picture) {
        // A picture shows neither the unknown numbers nor the cases, so those take more starts.
        let unseen = !self.system.layout.numbers.is_empty() || !self.system.cases.is_empty();
        let (wanted, within_budget) = (if unseen { 30 } else { 10 }, self.budget(TRACING, 1));
        let (mut fitting, mut misses) = (0, 0);
        let mut numbers = None;
        while fitting < wanted && within_budget(self) {
            let fresh = numbers.is_none();
            let start =
                numbers.take().unwrap_or_else(|| self.system.random_state(&mut self.random));
            let mut state = self.trace(picture, start);
            let amount = 0.03 + 0.01 * f64::from((misses - 4).max(0));
            self.system.shake(&mut state, amount, &mut self.random);
            let Ok(candidate) = self.attempt(state, ROOM, true) else {
                misses += 1;
                continue;
            };
            *(if picture.misfit(&candidate) < 1.0 { &mut fitting } else { &mut misses }) += 1;
            // The numbers may set the scale, so the picture is traced again now that they are known.
            numbers = (fresh && unseen).then(|| candidate.state.clone());
            self.keep(candidate);
        }
    }

    /// Varies the figure that fits best, until a few fit. Returns every figure's misfit.
    fn improve_fit(&mut self, picture: &Picture) -> Vec<f64> {
        let mut misfits: Vec<f64> = self.found.iter().map(|c| picture.misfit(c)).collect();
        let within_budget = self.budget(TRACING, 1);
        while let Some(best) = (0..misfits.len()).min_by(|&a, &b| misfits[a].total_cmp(&misfits[b]))
        {
            let least = misfits[best];
            let ties = misfits.iter().filter(|&&misfit| misfit <= least + TIE).count();
            if (least < 1.0 && ties >= 4) || !within_budget(self) {
                break;
            }
            let (mut state, random) = (self.found[best].state.clone(), &mut self.random);
            match random.pick(&picture.variables) {
                Some(point) if least >= 1.0 && random.chance(0.6) => {
                    self.system.displace(&mut state, point, random);
                }
                _ => self.system.shake(&mut state, random.between(0.01, 0.1), random),
            }
            if let Ok(candidate) = self.attempt(state, ROOM, true)
                && candidate.survey.coincidences == self.found[best].survey.coincidences
            {
                misfits.push(picture.misfit(&candidate));
                self.found.push(candidate);
            }
        }
        misfits
    }

    /// Gives a state the picture's shape, at the size that suits the hypotheses best.
    fn trace(&mut self, picture: &Picture, mut traced: State) -> State {
        let layout = &self.system.layout;
        for _ in 0..4 {
            for (&variable, &point) in picture.variables.iter().zip(&picture.points) {
                layout.place(variable, point, &mut traced.unknowns);
            }
        }
        if self.system.units.scale_free {
            return traced;
        }
        let mut best = (f64::INFINITY, traced.clone());
        for step in -5..=6 {
            let mut state = traced.clone();
            layout.transform(&mut state.unknowns, |point| point * 1.5f64.powi(step));
            let cost = self.solver.cost(&state) + 1e-4 * f64::from(step.abs());
            if cost < best.0 {
                best = (cost, state);
            }
        }
        best.1
    }
}
