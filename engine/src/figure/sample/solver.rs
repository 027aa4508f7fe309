//! Moves a figure until it satisfies the rows, by damped least squares (Levenberg–Marquardt).
//!
//! There are two descents. The first asks for more than the hypotheses do, so as to avoid
//! degenerate figures: points must be well apart, and inequalities must hold by a margin. The
//! second asks only for the hypotheses. The sizes of its steps give an estimate of the error.

use std::iter::repeat;

use super::cholesky::NormalEquations;
use super::random::Random;
use super::system::{Demand, System};
use super::tape::Tape;
use crate::figure::vector::{Vector, centroid_and_radius};

/// The margin by which a strict inequality holds when there is no room for more.
const LEAST_MARGIN: f64 = 1e-6;
/// The same for a figure that may be on its way to a degenerate one.
const NARROWEST_MARGIN: f64 = 1e-9;
/// The rounding error of a row.
const NOISE: f64 = 1e-15;
/// The largest residual of a solution.
const TOLERANCE: f64 = 1e-11;
/// The safety factor by which the estimated error of a solution is multiplied.
const CAUTION: f64 = 20.0;

/// The extra damping of a point in [`State::held`], which makes it move less than the others.
const HOLD: f64 = 20.0;
/// The most steps and work of a descent.
const LONGEST: (usize, usize) = (150, 30_000_000);
/// The most steps that a descent takes where all is well determined.
const QUICK: usize = 5;

/// The unknowns, and a case for each disjunction.
#[derive(Clone)]
pub(super) struct State {
    pub unknowns: Vec<f64>,
    pub cases: Vec<usize>,
    /// Variables to move only reluctantly at first, so that the rest adapt to them.
    pub held: Vec<usize>,
    /// The index of a wish that is to be satisfied along with the hypotheses.
    pub wish: Option<usize>,
}

/// How to go about one solution.
#[derive(Clone, Copy)]
pub(super) struct Manner {
    /// The margin to ask of inequalities at first.
    pub room: f64,
    /// Whether to follow a descent that gains little at each step.
    pub patient: bool,
    /// Points nearer than this, relative to the figure's radius, end the attempt.
    pub nearest: f64,
}

/// A sum of multiples of unknowns that is to have a value, beside the rows.
pub(super) struct Pin {
    pub terms: Vec<(usize, f64)>,
    pub value: f64,
}

pub(super) enum Outcome {
    /// `error` bounds the unknowns' distance from an exact solution. `clearance` is the least
    /// value of a row that must not be zero.
    Solved { error: f64, clearance: f64 },
    /// A local minimum, and one of the facts that fail there.
    Stuck { cost: f64, fact: Option<usize> },
}

pub(super) struct Solver<'a> {
    system: &'a System<'a>,
    tape: Tape,
    /// Each row's margin, or `None` if it does not apply.
    margins: Vec<Option<f64>>,
    /// How far apart to keep the points, relative to the figure's radius.
    separation: f64,
    /// The variables to keep apart.
    separated: Vec<usize>,
    /// Their radius in the last run.
    radius: f64,
    held: Vec<usize>,
    /// Only the rows and points that depend on no later unknown count.
    placed: usize,
    /// The rows that were not satisfied in the last run, with their residuals.
    residuals: Vec<(usize, f64)>,
    /// The variables that were too close in the last run, with the vector from the second.
    crowded: Vec<(usize, usize, Vector)>,
    positions: Vec<Vector>,
    equations: NormalEquations,
    gradient: Vec<(usize, f64)>,
    pub pins: Vec<Pin>,
    /// The residual of each pin in the last run.
    misses: Vec<f64>,
    /// Arithmetic operations so far, roughly.
    pub work: usize,
}

/// The end of a descent.
struct Descent {
    /// The length of the residual.
    residual: f64,
    /// The greatest ratio of a step to the residual that it removed.
    sensitivity: f64,
    steps: usize,
}

impl<'a> Solver<'a> {
    pub fn new(system: &'a System<'a>, tape: Tape) -> Self {
        Self {
            system,
            tape,
            margins: Vec::new(),
            separation: 0.0,
            separated: Vec::new(),
            radius: 1.0,
            held: Vec::new(),
            placed: usize::MAX,
            residuals: Vec::new(),
            crowded: Vec::new(),
            positions: Vec::new(),
            equations: NormalEquations::new(system.layout.unknowns),
            gradient: Vec::new(),
            pins: Vec::new(),
            misses: Vec::new(),
            work: 0,
        }
    }

    pub fn solve(&mut self, state: &mut State, manner: Manner, random: &mut Random) -> Outcome {
        let excess = self.approach(state, manner, random);
        if excess > self.price_of_room() || (!manner.patient && self.breaks_an_inequality()) {
            return self.stuck(random);
        }

        // A small random displacement breaks any coincidences left by the start. It also reveals
        // the directions in which the hypotheses barely constrain the figure.
        let jolt = (1e-2 * self.closest()).clamp(1e-6, 2e-3);
        state.unknowns.iter_mut().for_each(|unknown| *unknown += jolt * random.bell());
        self.finish(state, LEAST_MARGIN, manner, random)
    }

    /// Moves a state as little as it can, so as to satisfy the hypotheses and the pins.
    pub fn project(&mut self, state: &mut State, random: &mut Random) -> Outcome {
        self.finish(
            state,
            NARROWEST_MARGIN,
            Manner { room: 0.0, patient: false, nearest: 0.0 },
            random,
        )
    }

    /// The second descent.
    fn finish(
        &mut self,
        state: &mut State,
        margin: f64,
        manner: Manner,
        random: &mut Random,
    ) -> Outcome {
        self.separation = 0.0;
        self.choose_rows(state, |demand| match demand {
            Demand::Positive => Some(margin),
            Demand::Zero | Demand::NotNegative => Some(0.0),
            Demand::Room => None,
        });
        let exact = self.descend(&mut state.unknowns, NOISE, 1e-2, manner);
        if exact.residual.is_nan() || exact.residual > TOLERANCE {
            return self.stuck(random);
        }
        let mut error = exact.sensitivity * exact.residual.max(NOISE);
        if exact.steps > QUICK {
            error = error.max(self.response_to_noise(random));
        }
        self.choose_rows(state, |demand| {
            matches!(demand, Demand::Positive | Demand::Room).then_some(0.0)
        });
        self.run(&state.unknowns);
        state.wish = None;
        let open = (0..self.margins.len()).filter(|&row| self.margins[row].is_some());
        Outcome::Solved {
            error: CAUTION * error,
            clearance: open.map(|row| self.tape.value(row)).fold(1.0, f64::min),
        }
    }

    /// Roughly satisfies the rows in the first `placed` unknowns, and returns by how much it fails.
    pub fn sketch(&mut self, state: &mut State, placed: usize, random: &mut Random) -> f64 {
        self.placed = placed;
        let excess =
            self.approach(state, Manner { room: 0.04, patient: false, nearest: 0.0 }, random);
        self.placed = usize::MAX;
        excess
    }

    /// The first descent. Returns how far it is from ending well, which is 0 if it does.
    fn approach(&mut self, state: &mut State, manner: Manner, random: &mut Random) -> f64 {
        let layout = &self.system.layout;
        self.separated.clone_from(&layout.points);
        self.separated.retain(|&point| layout.last_unknown(point) < self.placed);
        let crowding = (layout.points.len().max(4) as f64).sqrt();
        let room = manner.room * (10.0 / self.system.units.disparity).clamp(0.01, 1.0);
        self.separation = room * random.between(1.0, 4.0) / crowding;
        self.choose_rows(state, |_| Some(room * random.between(0.2, 1.5)));
        self.held = std::mem::take(&mut state.held);
        let goal = 0.01 * room;
        let residual = self.descend(&mut state.unknowns, goal, 0.3, manner).residual;
        self.held.clear();
        if residual.is_nan() { f64::INFINITY } else { (residual - goal).max(0.0) }
    }

    /// The sum of the squares by which a state misses the hypotheses.
    pub fn cost(&mut self, state: &State) -> f64 {
        self.separation = 0.0;
        self.choose_rows(state, |_| Some(0.0));
        self.run(&state.unknowns).powi(2)
    }

    fn choose_rows(&mut self, state: &State, mut margin: impl FnMut(Demand) -> Option<f64>) {
        let mut taken: Vec<bool> = Vec::new();
        for branch in &self.system.branches {
            let reached = branch.within.is_none_or(|within| taken[within]);
            taken.push(reached && state.cases[branch.disjunction] == branch.case);
        }
        self.margins.clear();
        self.margins.extend(self.system.rows.iter().enumerate().map(|(index, row)| {
            let wish = row.fact.checked_sub(self.system.facts.len());
            let applies = row.branch.is_none_or(|branch| taken[branch])
                && (wish.is_none() || wish == state.wish)
                && self.tape.unknowns(index).last() < Some(&self.placed);
            applies.then(|| margin(row.demand))?
        }));
        self.tape.restrict((0..self.margins.len()).filter(|&row| self.margins[row].is_some()));
    }

    /// The largest residual that margins alone could cause in the last run.
    fn price_of_room(&self) -> f64 {
        let margins = (self.residuals.iter())
            .filter(|&&(row, _)| self.system.rows[row].demand != Demand::Zero)
            .filter_map(|&(row, _)| self.margins[row]);
        let separations = self.crowded.len() as f64 * self.separation * self.separation;
        1.01 * (separations + margins.map(|margin| margin * margin).sum::<f64>()).sqrt()
    }

    fn breaks_an_inequality(&self) -> bool {
        (self.residuals.iter()).any(|&(row, _)| {
            self.system.rows[row].demand == Demand::Positive && self.tape.value(row) < 0.0
        })
    }

    /// How far the unknowns move if each row of the last run changes by its residual or its
    /// rounding error. This accounts for barely constrained directions, along which a heavily
    /// damped descent never stepped.
    fn response_to_noise(&mut self, random: &mut Random) -> f64 {
        let mut step = vec![0.0; self.system.layout.unknowns];
        let mut longest = 0.0;
        for _ in 0..2 {
            self.equations.clear();
            for &(row, residual) in &self.residuals {
                self.gradient.clear();
                self.work += self.tape.gradient(row, &mut self.gradient);
                let steepness =
                    self.gradient.iter().fold(1.0, |most, entry| entry.1.abs().max(most));
                self.gradient.iter_mut().for_each(|entry| entry.1 /= steepness);
                let noise = (residual.abs() / steepness).max(NOISE) * random.bell();
                self.work += self.equations.add(&self.gradient, noise);
            }
            for pin in &self.pins {
                self.work += self.equations.add(&pin.terms, NOISE * random.bell());
            }
            self.work += self.equations.solve(0.0, &mut step);
            longest = largest(&step).max(longest);
        }
        longest
    }

    /// Whether two points are nearer than this, relative to the figure's radius.
    fn collapses(&self, unknowns: &[f64], nearest: f64) -> bool {
        let points = self.system.layout.positions(unknowns);
        let least = nearest * centroid_and_radius(&points).1;
        let near = |a: Vector, b: Vector| (a - b).dot(a - b) < least * least;
        (0..points.len()).any(|i| points[..i].iter().any(|&other| near(points[i], other)))
    }

    /// The least distance between points that were crowded in the last run.
    fn closest(&self) -> f64 {
        self.crowded.iter().map(|(_, _, offset)| offset.norm()).fold(1.0, f64::min)
    }

    /// Blames a fact at random, in proportion to its part in the cost.
    fn stuck(&self, random: &mut Random) -> Outcome {
        let cost: f64 = self.residuals.iter().map(|(_, residual)| residual * residual).sum();
        let mut share = random.between(0.0, cost);
        let blamed = self.residuals.iter().find(|(_, residual)| {
            share -= residual * residual;
            share <= 0.0
        });
        let fact = blamed.map(|&(row, _)| self.system.rows[row].fact);
        let fact = fact.filter(|&fact| fact < self.system.facts.len());
        Outcome::Stuck { cost: if cost.is_nan() { f64::INFINITY } else { cost }, fact }
    }

    /// Descends until the residual is below `goal`, or several steps in a row gain little.
    fn descend(
        &mut self,
        unknowns: &mut Vec<f64>,
        goal: f64,
        caution: f64,
        manner: Manner,
    ) -> Descent {
        let gain = if manner.patient { 0.995 } else { 0.8 };
        let mut descent = Descent { residual: self.run(unknowns), sensitivity: 0.0, steps: 0 };
        let (mut step, mut trial) = (unknowns.clone(), unknowns.clone());
        let (mut caution, mut setbacks, mut moved) = (caution, 0, true);
        let most_work = self.work + LONGEST.1;
        while descent.steps < LONGEST.0 && self.work < most_work {
            if descent.residual <= goal || !descent.residual.is_finite() || setbacks >= 5 {
                break;
            }
            descent.steps += 1;
            if descent.steps.is_multiple_of(QUICK + 1) && self.collapses(unknowns, manner.nearest) {
                break;
            }
            if moved {
                self.linearise();
                self.hold(HOLD * caution * descent.residual);
            }
            self.work += self.equations.solve(caution * descent.residual, &mut step);
            for ((trial, unknown), step) in trial.iter_mut().zip(&*unknowns).zip(&step) {
                *trial = unknown - step;
            }
            let residual = self.run(&trial);
            let left = (residual / descent.residual).powi(2);
            moved = left < 1.0;
            if moved {
                descent.sensitivity = descent.sensitivity.max(largest(&step) / descent.residual);
                descent.residual = residual;
                std::mem::swap(unknowns, &mut trial);
                caution *= if left < 0.1 { 0.1 } else { 0.35 };
                setbacks = if left < gain { 0 } else { setbacks + 2 };
            } else {
                caution = (caution * 6.0).max(1e-3);
                setbacks += 1;
            }
            if left > 0.25 && descent.residual < 30.0 * NOISE {
                break;
            }
        }
        if !moved {
            self.run(unknowns);
        }
        descent
    }

    /// Evaluates the rows, and returns the length of the residual.
    fn run(&mut self, unknowns: &[f64]) -> f64 {
        self.work += self.tape.run(unknowns) + 20;
        let mut cost = 0.0;
        self.residuals.clear();
        for (index, (row, margin)) in self.system.rows.iter().zip(&self.margins).enumerate() {
            let Some(margin) = *margin else { continue };
            let residual = match (row.demand, self.tape.value(index)) {
                (Demand::Zero, value) => value,
                (_, value) if value >= margin => continue,
                (_, value) => value - margin,
            };
            cost += residual * residual;
            self.residuals.push((index, residual));
        }
        let miss =
            |pin: &Pin| pin.terms.iter().fold(-pin.value, |sum, &(i, w)| sum + w * unknowns[i]);
        self.misses = self.pins.iter().map(miss).collect();
        cost += self.misses.iter().map(|miss| miss * miss).sum::<f64>();
        self.crowded.clear();
        if self.separation > 0.0 {
            cost += self.crowding(unknowns);
        }
        cost.sqrt()
    }

    /// Finds the pairs of points that are too close, and returns their cost.
    fn crowding(&mut self, unknowns: &[f64]) -> f64 {
        let (layout, points) = (&self.system.layout, &self.separated);
        self.positions.clear();
        self.positions.extend(points.iter().map(|&point| layout.point(point, unknowns)));
        self.radius = centroid_and_radius(&self.positions).1;
        self.work += points.len().pow(2) / 4;
        let (least, mut cost) = (self.separation * self.radius, 0.0);
        for (i, &a) in self.positions.iter().enumerate() {
            for (j, &b) in self.positions[..i].iter().enumerate() {
                let square = (a - b).dot(a - b);
                if square < least * least && square > 1e-26 {
                    cost += (square.sqrt() / self.radius - self.separation).powi(2);
                    self.crowded.push((points[i], points[j], a - b));
                }
            }
        }
        cost
    }

    /// Damps the held points by this much more than the rest.
    fn hold(&mut self, damping: f64) {
        let layout = &self.system.layout;
        for (&point, axis) in self.held.iter().flat_map(|p| repeat(p).zip(0..layout.dimensions())) {
            let entry = |&(first, weight): &(usize, f64)| (first + axis, weight * damping.sqrt());
            self.gradient.clear();
            self.gradient.extend(layout.sums[point].iter().map(entry));
            self.equations.add(&self.gradient, 0.0);
        }
    }

    /// Builds the normal equations at the last run.
    fn linearise(&mut self) {
        self.equations.clear();
        for &(row, residual) in &self.residuals {
            self.gradient.clear();
            self.work += self.tape.gradient(row, &mut self.gradient);
            self.work += self.equations.add(&self.gradient, residual);
        }
        for (pin, &miss) in self.pins.iter().zip(&self.misses) {
            self.work += self.equations.add(&pin.terms, miss);
        }
        let layout = &self.system.layout;
        for &(a, b, offset) in &self.crowded {
            let direction: [f64; 3] = (offset.unit() * self.radius.recip()).into();
            self.gradient.clear();
            for (point, sign) in [(a, 1.0), (b, -1.0)] {
                for &(first, weight) in &layout.sums[point] {
                    let entry = |axis: usize| (first + axis, sign * weight * direction[axis]);
                    self.gradient.extend((0..layout.dimensions()).map(entry));
                }
            }
            self.gradient.sort_by_key(|entry| entry.0);
            self.gradient.dedup_by(|next, kept| {
                kept.1 += if next.0 == kept.0 { next.1 } else { 0.0 };
                next.0 == kept.0
            });
            self.work += 4 * self.gradient.len();
            self.work +=
                self.equations.add(&self.gradient, offset.norm() / self.radius - self.separation);
        }
    }
}
fn largest(numbers: &[f64]) -> f64 {
    numbers.iter().fold(0.0, |largest, number| number.abs().max(largest))
}
