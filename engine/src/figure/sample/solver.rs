//! Moves a figure until it satisfies the rows, by damped least squares (Levenberg–Marquardt).
//!
//! The first descent asks for room: points apart and inequalities by a margin. The second asks
//! only what the hypotheses do, and its steps show how well the result is determined.

use super::cholesky::NormalEquations;
use super::random::Random;
use super::system::{Demand, System};
use super::tape::Tape;
use crate::figure::vector::{Vector, centroid_and_radius};

/// The margin by which a strict inequality holds when there is no room for more.
const LEAST_MARGIN: f64 = 1e-6;
/// The rounding error of a row.
const NOISE: f64 = 1e-15;
/// The largest residual of a solution.
const TOLERANCE: f64 = 1e-11;
/// How many times its estimate the error of a solution is taken to be.
const CAUTION: f64 = 20.0;

/// The unknowns, and a case for each disjunction.
#[derive(Clone)]
pub(super) struct State {
    pub unknowns: Vec<f64>,
    pub cases: Vec<usize>,
}

/// How to go about one solution.
#[derive(Clone, Copy)]
pub(super) struct Manner {
    /// The margin to ask of inequalities at first.
    pub room: f64,
    /// Whether to follow a descent that gains little at each step.
    pub patient: bool,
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
    /// How far apart to keep the points.
    separation: f64,
    /// The rows that were not satisfied in the last run, with their residuals.
    residuals: Vec<(usize, f64)>,
    /// The variables that were too close in the last run, with the vector from the second.
    crowded: Vec<(usize, usize, Vector)>,
    positions: Vec<Vector>,
    equations: NormalEquations,
    gradient: Vec<(usize, f64)>,
    /// Arithmetic operations so far, roughly.
    pub work: usize,
}

/// The end of a descent.
struct Descent {
    /// The length of the residual.
    residual: f64,
    /// The greatest ratio of a step to the residual that it removed.
    sensitivity: f64,
}

impl<'a> Solver<'a> {
    pub fn new(system: &'a System<'a>, tape: Tape) -> Self {
        Self {
            system,
            tape,
            margins: Vec::new(),
            separation: 0.0,
            residuals: Vec::new(),
            crowded: Vec::new(),
            positions: Vec::new(),
            equations: NormalEquations::new(system.layout.unknowns),
            gradient: Vec::new(),
            work: 0,
        }
    }

    pub fn solve(&mut self, state: &mut State, manner: Manner, random: &mut Random) -> Outcome {
        let layout = &self.system.layout;
        let (_, radius) = centroid_and_radius(&layout.positions(&state.unknowns));
        let crowding = (layout.points.len().max(4) as f64).sqrt();
        self.separation = manner.room * radius * random.between(1.0, 4.0) / crowding;
        self.choose_rows(&state.cases, |_| Some(manner.room * random.between(0.2, 1.5)));
        let gain = if manner.patient { 0.995 } else { 0.9 };
        let roomy = self.descend(&mut state.unknowns, 1e-3, gain, 0.3);
        if roomy.residual.is_nan() || roomy.residual > 2e-3 + self.price_of_room() {
            return self.stuck(random);
        }

        // A jolt breaks coincidences left by the start, and makes every weak direction show.
        let jolt = (1e-2 * self.closest()).clamp(1e-6, 2e-3);
        state.unknowns.iter_mut().for_each(|unknown| *unknown += jolt * random.bell());
        self.separation = 0.0;
        self.choose_rows(&state.cases, |demand| match demand {
            Demand::Positive => Some(LEAST_MARGIN),
            Demand::Zero | Demand::NotNegative => Some(0.0),
            Demand::Room => None,
        });
        let exact = self.descend(&mut state.unknowns, NOISE, gain, 1e-2);
        if exact.residual.is_nan() || exact.residual > TOLERANCE {
            return self.stuck(random);
        }
        self.choose_rows(&state.cases, |demand| {
            matches!(demand, Demand::Positive | Demand::Room).then_some(0.0)
        });
        let open = (0..self.margins.len()).filter(|&row| self.margins[row].is_some());
        Outcome::Solved {
            error: CAUTION * exact.sensitivity * exact.residual.max(NOISE),
            clearance: open.map(|row| self.tape.value(row)).fold(1.0, f64::min),
        }
    }

    /// The sum of the squares by which a state misses the hypotheses.
    pub fn cost(&mut self, state: &State) -> f64 {
        self.separation = 0.0;
        self.choose_rows(&state.cases, |_| Some(0.0));
        self.run(&state.unknowns).powi(2)
    }

    fn choose_rows(&mut self, cases: &[usize], mut margin: impl FnMut(Demand) -> Option<f64>) {
        let mut taken: Vec<bool> = Vec::new();
        for branch in &self.system.branches {
            let reached = branch.within.is_none_or(|within| taken[within]);
            taken.push(reached && cases[branch.disjunction] == branch.case);
        }
        self.margins.clear();
        self.margins.extend(self.system.rows.iter().map(|row| {
            row.branch.is_none_or(|branch| taken[branch]).then(|| margin(row.demand))?
        }));
    }

    /// The largest residual that margins alone could cause in the last run.
    fn price_of_room(&self) -> f64 {
        let margins = (self.residuals.iter())
            .filter(|&&(row, _)| self.system.rows[row].demand != Demand::Zero)
            .filter_map(|&(row, _)| self.margins[row]);
        let separations = self.crowded.len() as f64 * self.separation * self.separation;
        1.01 * (separations + margins.map(|margin| margin * margin).sum::<f64>()).sqrt()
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
        Outcome::Stuck { cost: if cost.is_nan() { f64::INFINITY } else { cost }, fact }
    }

    /// Descends until the residual is below `goal`, or several steps leave `gain` of the cost.
    fn descend(&mut self, unknowns: &mut Vec<f64>, goal: f64, gain: f64, caution: f64) -> Descent {
        let mut descent = Descent { residual: self.run(unknowns), sensitivity: 0.0 };
        let (mut step, mut trial) = (unknowns.clone(), unknowns.clone());
        let (mut caution, mut setbacks, mut moved) = (caution, 0, true);
        for _ in 0..150 {
            if descent.residual <= goal || !descent.residual.is_finite() || setbacks >= 5 {
                break;
            }
            if moved {
                self.linearise();
            }
            self.work += self.equations.solve(caution * descent.residual, &mut step);
            for ((trial, unknown), step) in trial.iter_mut().zip(&*unknowns).zip(&step) {
                *trial = unknown - step;
            }
            let residual = self.run(&trial);
            let left = (residual / descent.residual).powi(2);
            moved = left < 1.0;
            if moved {
                let length = step.iter().fold(0.0, |longest, step| step.abs().max(longest));
                descent.sensitivity = descent.sensitivity.max(length / descent.residual);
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
        self.crowded.clear();
        if self.separation > 0.0 {
            let layout = &self.system.layout;
            self.positions.clear();
            self.positions.extend(layout.points.iter().map(|&point| layout.point(point, unknowns)));
            for (i, &a) in self.positions.iter().enumerate() {
                for (j, &b) in self.positions[..i].iter().enumerate() {
                    let square = (a - b).dot(a - b);
                    if square < self.separation * self.separation && square > 1e-26 {
                        cost += (square.sqrt() - self.separation).powi(2);
                        self.crowded.push((layout.points[i], layout.points[j], a - b));
                    }
                }
            }
            self.work += self.positions.len().pow(2) / 4;
        }
        cost.sqrt()
    }

    /// Builds the normal equations at the last run.
    fn linearise(&mut self) {
        self.equations.clear();
        for &(row, residual) in &self.residuals {
            self.gradient.clear();
            self.work += self.tape.gradient(row, &mut self.gradient);
            self.work += self.equations.add(&self.gradient, residual);
        }
        let layout = &self.system.layout;
        for &(a, b, offset) in &self.crowded {
            let direction: [f64; 3] = (offset * offset.norm().recip()).into();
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
            self.work += self.equations.add(&self.gradient, offset.norm() - self.separation);
        }
    }
}
