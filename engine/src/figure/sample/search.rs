//! Looks for figures of every kind that the hypotheses allow.

use super::random::Random;
use super::readings::{Gauges, Reading};
use super::solver::{Manner, Outcome, Solver, State};
use super::survey::{Survey, Traits, groups};
use super::system::System;
use super::tape::Tape;
use crate::figure::vector::{Vector, centroid_and_radius};
use crate::figure::{Figure, LEAST_ERROR, Truth, Value};

/// The most attempts and work to spend on a first figure.
const PATIENCE: (usize, usize) = (500, 200_000_000);
/// The most attempts and work to spend on other configurations.
const CURIOSITY: (usize, usize) = (160, 30_000_000);
/// The attempts and work that a statement gets even if they show nothing new. Where attempts are
/// cheap, that is many of them.
const SPARE: (usize, usize) = (120, 150_000);
/// A numerical solution is rejected if its error, relative to the figure's size, is above this.
const WORST_ERROR: f64 = 1e-3;

/// A figure in which every hypothesis holds.
pub(super) struct Candidate {
    pub state: State,
    pub figure: Figure,
    pub survey: Survey,
    /// How far it is from degenerate, up to 1.
    pub clearance: f64,
    pub readings: Vec<Reading>,
}

/// A failed attempt: where the solver ended, how far that is from a solution, and the fact to blame
/// if one is known.
pub(super) struct Failure {
    state: State,
    cost: f64,
    fact: Option<usize>,
}

pub(super) struct Search<'a> {
    pub system: &'a System<'a>,
    pub solver: Solver<'a>,
    pub random: Random,
    /// The figures found with the fewest coinciding points.
    pub found: Vec<Candidate>,
    /// Whether to turn each figure so that its coordinates are simple.
    pub straighten: bool,
    groups: Vec<Vec<usize>>,
    gauges: Gauges<'a>,
    seen: Traits,
    /// The figures that had a new trait.
    novel: Vec<usize>,
    attempts: usize,
}

impl<'a> Search<'a> {
    pub fn new(system: &'a System<'a>, tape: Tape, seed: u64) -> Self {
        Self {
            system,
            solver: Solver::new(system, tape),
            random: Random::new(seed),
            found: Vec::new(),
            straighten: true,
            groups: groups(system),
            gauges: Gauges::new(system),
            seen: Traits::default(),
            novel: Vec::new(),
            attempts: 0,
        }
    }

    /// A test of whether less than `effort` times a budget has been spent since this call.
    pub fn budget(&self, most: (usize, usize), effort: usize) -> impl Fn(&Self) -> bool + use<'a> {
        let attempts = most.0.saturating_mul(effort).saturating_add(self.attempts);
        let work = most.1.saturating_mul(effort).saturating_add(self.solver.work);
        move |search| search.attempts < attempts && search.solver.work < work
    }

    /// Looks for a first figure, and for one whose points all differ.
    pub fn begin(&mut self, effort: usize) {
        self.begin_within(self.budget(PATIENCE, effort), 12 * effort);
    }

    /// Like [`begin`](Self::begin), but it gives up on distinct points once it has found
    /// `collapses` figures in which some coincide.
    pub fn begin_within(&mut self, within_budget: impl Fn(&Self) -> bool, collapses: usize) {
        for round in 0.. {
            let distinct = self.found.first().is_some_and(|first| first.survey.coincidences == 0);
            if distinct || self.found.len() >= collapses || !within_budget(self) {
                break;
            }
            let mut start = self.system.random_state(&mut self.random);
            if round % 2 == 1 {
                self.grow(&mut start, &within_budget);
            }
            self.pursue(start, 3 + self.system.layout.points.len() / 2, &within_budget);
        }
    }

    /// Places the points one at a time, as a person would. A large figure has too many choices of
    /// side for a random start to get them all right.
    fn grow(&mut self, state: &mut State, within_budget: &impl Fn(&Self) -> bool) {
        let layout = &self.system.layout;
        let mut order = layout.points.clone();
        order.retain(|&point| layout.sums[point].len() == 1);
        order.sort_by_key(|&point| layout.last_unknown(point));
        for (count, &point) in order.iter().enumerate().skip(2) {
            let mut anchors = self.system.neighbours[point].clone();
            anchors.retain(|&other| layout.last_unknown(other) < layout.last_unknown(point));
            let placed_points: Vec<_> =
                order[..count].iter().map(|&p| layout.point(p, &state.unknowns)).collect();
            let mut best = (f64::INFINITY, state.clone());
            for _ in 0..8 {
                if best.0 == 0.0 || !within_budget(self) {
                    break;
                }
                let mut trial = state.clone();
                let anchor = self.random.pick(&anchors).unwrap_or(order[count - 1]);
                let reach = centroid_and_radius(&placed_points).1;
                let near = layout.point(anchor, &trial.unknowns)
                    + self.random.vector(layout.space) * reach;
                layout.place(point, near, &mut trial.unknowns);
                trial.held = order[..count].to_vec();
                let placed = layout.last_unknown(point) + layout.dimensions();
                let excess = self.solver.sketch(&mut trial, placed, &mut self.random);
                if excess < best.0 {
                    best = (excess, trial);
                }
            }
            *state = best.1;
        }
        self.attempts += order.len();
    }

    /// Looks for other configurations, until many attempts show nothing new.
    pub fn explore(&mut self, effort: usize) {
        let count = self.system.statement.variables.len();
        let within_budget = self.budget(CURIOSITY, effort);
        let free = self.system.layout.free();
        let (least, enough) = ((20 + 3 * free) * effort, (12 + free) * effort);
        let spare = self.budget(SPARE, effort);
        let mut last_discovery = 0;
        for round in 0.. {
            let settled = round >= least && self.found.len() >= enough;
            let stale = round >= last_discovery + least / 2 || self.novel.len() >= 16 * effort;
            if self.found.is_empty() || !within_budget(self) || (settled && stale && !spare(self)) {
                break;
            }
            let parent = self.random.pick(&self.novel).unwrap_or(0);
            let (mut state, random) = (self.found[parent].state.clone(), &mut self.random);
            match round % 8 {
                0 | 4 => state = self.system.random_state(random),
                2 if round % 16 == 2 => self.system.stretch(&mut state, random),
                2 | 6 if self.system.switch_case(&mut state, None, random) => {}
                _ if count == 0 => {}
                _ => self.system.displace(&mut state, round * 7 / 8 % count, random),
            }
            let known = self.novel.len();
            self.pursue(state, 1, &within_budget);
            if self.novel.len() != known {
                last_discovery = round;
            }
        }
    }

    /// For each wish that no figure satisfies yet, solves again with it as a further hypothesis.
    pub fn wish(&mut self, effort: usize) {
        let within_budget = self.budget(CURIOSITY, effort);
        for round in 0..4 * effort {
            for (index, wish) in self.system.wishes.iter().enumerate() {
                let meets =
                    |candidate: &Candidate| candidate.figure.truth(wish) == Ok(Truth::Holds);
                if self.found.is_empty() || !within_budget(self) || self.found.iter().any(meets) {
                    continue;
                }
                let mut state = match round % 3 {
                    0 => self.found[self.random.below(self.found.len())].state.clone(),
                    _ => self.system.random_state(&mut self.random),
                };
                self.system.shake(&mut state, 0.2, &mut self.random);
                state.wish = Some(index);
                if let Ok(candidate) = self.attempt(state, 0.1, false) {
                    self.keep(candidate);
                }
            }
        }
    }

    /// Perturbs the best-shaped figure and solves again, in search of a better one.
    pub fn refine(&mut self) {
        let within_budget = self.budget((30, 3_000_000), 1);
        let (least, spare) = (self.attempts + 8, self.budget((30, 60_000), 1));
        let mut unchanged = 0;
        while within_budget(self) && unchanged < 2 && (self.attempts < least || spare(self)) {
            let ugliness = |candidate: &Candidate| candidate.survey.ugliness;
            let best = self.found.iter().min_by(|a, b| ugliness(a).total_cmp(&ugliness(b)));
            let Some((mut state, before)) = best.map(|best| (best.state.clone(), ugliness(best)))
            else {
                return;
            };
            self.system.shake(&mut state, self.random.between(0.08, 0.3), &mut self.random);
            if let Ok(candidate) = self.attempt(state, 0.3, false) {
                unchanged += usize::from((ugliness(&candidate) - before).abs() < 1e-4 * before);
                self.keep(candidate);
            }
        }
    }

    /// Solves from a start, and mends what fails until `repairs` in a row have not helped.
    fn pursue(&mut self, mut state: State, repairs: usize, within_budget: &impl Fn(&Self) -> bool) {
        let mut best: Option<Failure> = None;
        let mut vain = 0;
        loop {
            let patient = self.found.len() * 8 + 10 < self.attempts && self.random.chance(0.3);
            let room = self.random.between(0.04, 0.2);
            let failure = match self.attempt(state, room, patient) {
                Ok(candidate) => return self.keep(candidate),
                Err(failure) => failure,
            };
            vain = match &best {
                Some(best) if failure.cost < 0.8 * best.cost => 0,
                _ => vain + 1,
            };
            if vain > repairs || !within_budget(self) {
                return;
            }
            let base = match best.take() {
                Some(best) if best.cost * 1.05 < failure.cost => best,
                _ => failure,
            };
            state = base.state.clone();
            let Some(fact) = base.fact else { return };
            if !(self.random.chance(0.6)
                && self.system.switch_case(&mut state, Some(fact), &mut self.random))
            {
                let Some(culprit) = self.random.pick(&self.system.facts[fact].variables) else {
                    return;
                };
                self.system.displace(&mut state, culprit, &mut self.random);
            }
            best = Some(base);
        }
    }

    /// Solves from a start, and tests the result against the hypotheses.
    pub fn attempt(
        &mut self,
        mut state: State,
        room: f64,
        patient: bool,
    ) -> Result<Candidate, Failure> {
        self.attempts += 1;
        let distinct = self.found.first().filter(|first| first.survey.coincidences == 0);
        let nearest = distinct.map_or(0.0, |first| (0.02 * first.survey.closest).min(1e-3));
        let manner = Manner { room, patient, nearest };
        let (error, clearance) = match self.solver.solve(&mut state, manner, &mut self.random) {
            Outcome::Solved { error, clearance } => (error.max(LEAST_ERROR), clearance),
            Outcome::Stuck { cost, fact } => return Err(Failure { state, cost, fact }),
        };
        let figure = match self.tested(&state, error) {
            Ok(figure) => figure,
            Err((cost, fact)) => return Err(Failure { state, cost, fact }),
        };
        let layout = &self.system.layout;
        let positions = layout.positions(&state.unknowns);
        let blur = figure.error() / self.system.units.length();
        let mut survey = Survey::new(&positions, blur, &self.groups, layout.space);
        self.solver.work += self.groups.iter().map(|group| group.len().pow(4)).sum::<usize>();
        survey.ugliness += 1.0 / (clearance + 0.02) + if error > 1e-9 { 100.0 } else { 0.0 };
        let (clearance, readings) = (clearance.min(survey.closest), self.gauges.read(&figure));
        Ok(Candidate { state, figure, survey, clearance, readings })
    }

    /// The figure of a solution, if every hypothesis holds in it. If not, it gives how far the figure is
    /// from that, and a fact to blame.
    pub fn tested(&mut self, state: &State, error: f64) -> Result<Figure, (f64, Option<usize>)> {
        let layout = &self.system.layout;
        let positions = layout.positions(&state.unknowns);
        let size = centroid_and_radius(&positions).1.max(1.0);
        // Some impossible hypotheses are satisfied in the limit, as points go off to infinity.
        if error > WORST_ERROR * size || state.unknowns.iter().any(|unknown| unknown.abs() > 1e8) {
            return Err((f64::INFINITY, None));
        }
        let figure = self.figure(state, &positions, error.max(LEAST_ERROR));
        let facts = &self.system.facts;
        let fails = |&fact: &usize| figure.truth(facts[fact].claim) != Ok(Truth::Holds);
        let failing: Vec<_> = (0..facts.len()).filter(fails).collect();
        self.solver.work += 100 * facts.len();
        if !failing.is_empty() {
            return Err((0.01 * failing.len() as f64, self.random.pick(&failing)));
        }
        Ok(figure)
    }

    pub fn keep(&mut self, candidate: Candidate) {
        let fewest = self.found.first().map_or(usize::MAX, |first| first.survey.coincidences);
        if candidate.survey.coincidences > fewest {
            return;
        }
        if candidate.survey.coincidences < fewest {
            (self.found, self.novel, self.seen) = Default::default();
        }
        if candidate.survey.traits.beyond(&self.seen) > 0 {
            self.seen.include(&candidate.survey.traits);
            self.novel.push(self.found.len());
        }
        self.found.push(candidate);
    }

    fn figure(&self, state: &State, positions: &[Vector], error: f64) -> Figure {
        let (layout, units) = (&self.system.layout, &self.system.units);
        let (origin, axes) = match self.straighten {
            _ if units.anchored => (Vector::default(), Vector::AXES),
            true => frame(positions),
            false => (centroid_and_radius(positions).0, Vector::AXES),
        };
        let axes = match axes {
            [x, y, z] if self.system.handed && z.z < 0.0 => [x, y * -1.0, z * -1.0],
            _ => axes,
        };
        let mut values = vec![Value::Real(0.0); layout.sums.len()];
        let mut errors = vec![0.0; layout.sums.len()];
        let length = units.length();
        for (&point, &position) in layout.points.iter().zip(positions) {
            values[point] = Value::Point(axes.map(|axis| (position - origin).dot(axis) * length));
            errors[point] = error * length;
        }
        for &number in &layout.numbers {
            let unit = units.number(number);
            values[number] = Value::Real(state.unknowns[layout.unknown(number)] * unit);
            errors[number] = error * unit;
        }
        Figure::with_errors(values, |i| errors[i])
    }
}

/// Axes with the first point at the origin, the next along `x`, and the next above that in `xy`.
fn frame(points: &[Vector]) -> (Vector, [Vector; 3]) {
    let origin = points.first().copied().unwrap_or_default();
    let radius = centroid_and_radius(points).1;
    let axis = |beside: Vector| {
        let offsets = points.iter().map(|&point| point - origin);
        let mut across = offsets.map(|offset| offset - beside * offset.dot(beside));
        across.find(|offset| offset.norm() > 1e-2 * radius).map(Vector::unit)
    };
    let Some(x) = axis(Vector::default()) else { return (origin, Vector::AXES) };
    let level = Vector::AXES[if x.z.abs() < 0.9 { 2 } else { 0 }].cross(x).unit();
    let y = axis(x).unwrap_or(level);
    (origin, [x, y, x.cross(y)])
}
