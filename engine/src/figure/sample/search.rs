//! Looks for figures of every kind that the hypotheses allow.

use super::random::Random;
use super::select::Reading;
use super::solver::{Manner, Outcome, Solver, State};
use super::survey::{Survey, Traits, groups};
use super::system::{System, variables};
use super::tape::Tape;
use crate::figure::evaluate::Evaluator;
use crate::figure::vector::{Vector, centroid_and_radius};
use crate::figure::{Figure, LEAST_ERROR, Truth, Value};
use crate::language::{Expr, Sort};

/// The most attempts and work to spend on a first figure.
const PATIENCE: (usize, usize) = (500, 300_000_000);
/// The most attempts and work to spend on other configurations.
const CURIOSITY: (usize, usize) = (160, 30_000_000);
/// The error above which a solution is no figure, relative to its size.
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

/// A state that is no figure, and what to change in it.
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
    /// The numbers of the goal that depend on the figure.
    asked: Vec<&'a Expr>,
    seen: Traits,
    /// The figures that had a new trait.
    novel: Vec<usize>,
    attempts: usize,
}

impl<'a> Search<'a> {
    pub fn new(system: &'a System<'a>, tape: Tape, seed: u64) -> Self {
        let mut asked = Vec::new();
        system.statement.goal.expr.walk(&mut |part| {
            let sorts = part.word().filter(|word| word.sort() == Sort::Prop).map(|w| w.arguments());
            if sorts.is_some_and(|sorts| sorts[0] == Sort::Real) {
                asked.extend(part.arguments().iter().filter(|side| !variables(side).is_empty()));
            }
        });
        Self {
            system,
            solver: Solver::new(system, tape),
            random: Random::new(seed),
            found: Vec::new(),
            straighten: true,
            groups: groups(system),
            asked,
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
        let within_budget = self.budget(PATIENCE, effort);
        let collapses = 12 * effort;
        while within_budget(self)
            && self.found.first().is_none_or(|first| first.survey.coincidences > 0)
            && self.found.len() < collapses
        {
            let start = self.system.random_state(&mut self.random);
            self.pursue(start, 3 + self.system.layout.points.len() / 2, &within_budget);
        }
    }

    /// Looks for other configurations, until many attempts show nothing new.
    pub fn explore(&mut self, effort: usize) {
        let count = self.system.statement.variables.len();
        let within_budget = self.budget(CURIOSITY, effort);
        let (least, enough) = ((20 + 3 * count) * effort, (12 + count) * effort);
        let mut last_discovery = 0;
        for round in 0.. {
            let settled = round >= least && self.found.len() >= enough;
            let stale = round >= last_discovery + least / 2 || self.novel.len() >= 16 * effort;
            if self.found.is_empty() || !within_budget(self) || (settled && stale) {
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

    /// Shakes the best-shaped figure, in search of a better one.
    pub fn refine(&mut self) {
        let within_budget = self.budget((12, 3_000_000), 1);
        let mut unchanged = 0;
        while within_budget(self) && unchanged < 2 {
            let ugliness = |candidate: &Candidate| candidate.survey.ugliness;
            let best = self.found.iter().min_by(|a, b| ugliness(a).total_cmp(&ugliness(b)));
            let Some((mut state, before)) = best.map(|best| (best.state.clone(), ugliness(best)))
            else {
                return;
            };
            self.system.shake(&mut state, self.random.between(0.08, 0.3), &mut self.random);
            if let Ok(candidate) = self.attempt(state, Manner { room: 0.3, patient: false }) {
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
            let manner = Manner { room: self.random.between(0.04, 0.2), patient };
            let failure = match self.attempt(state, manner) {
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
    pub fn attempt(&mut self, mut state: State, manner: Manner) -> Result<Candidate, Failure> {
        self.attempts += 1;
        let (error, clearance) = match self.solver.solve(&mut state, manner, &mut self.random) {
            Outcome::Solved { error, clearance } => (error.max(LEAST_ERROR), clearance),
            Outcome::Stuck { cost, fact } => return Err(Failure { state, cost, fact }),
        };
        let layout = &self.system.layout;
        let positions = layout.positions(&state.unknowns);
        let size = centroid_and_radius(&positions).1.max(1.0);
        // Some impossible hypotheses are nearly satisfied far away.
        if error > WORST_ERROR * size || state.unknowns.iter().any(|unknown| unknown.abs() > 1e8) {
            return Err(Failure { state, cost: f64::INFINITY, fact: None });
        }
        let figure = self.figure(&state, &positions, error);
        let facts = &self.system.facts;
        let fails = |&fact: &usize| figure.truth(facts[fact].claim) != Ok(Truth::Holds);
        let failing: Vec<_> = (0..facts.len()).filter(fails).collect();
        self.solver.work += 100 * facts.len();
        if !failing.is_empty() {
            let (cost, fact) = (0.01 * failing.len() as f64, self.random.pick(&failing));
            return Err(Failure { state, cost, fact });
        }
        let blur = figure.error() / self.system.units.length();
        let mut survey = Survey::new(&positions, blur, &self.groups, layout.space);
        self.solver.work += self.groups.iter().map(|group| group.len().pow(4)).sum::<usize>();
        survey.ugliness += 1.0 / (clearance + 0.02) + if error > 1e-9 { 100.0 } else { 0.0 };
        let (clearance, readings) = (clearance.min(survey.closest), self.readings(&figure));
        Ok(Candidate { state, figure, survey, clearance, readings })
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
            true => frame(positions),
            false => (centroid_and_radius(positions).0, Vector::AXES),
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

    /// What the goal asks, the unknown numbers, and the distances between nearby variables.
    fn readings(&self, figure: &Figure) -> Vec<Reading> {
        let (statement, layout) = (self.system.statement, &self.system.layout);
        let mut readings = Vec::new();
        let mut read = |(value, error), worth| {
            let Value::Real(value) = value else { return };
            readings.push(Reading { value, error, worth });
        };
        if statement.answers.is_empty() {
            let fails = matches!(figure.truth(&statement.goal.expr), Ok(Truth::Fails) | Err(_));
            read((Value::Real(f64::from(fails)), 0.0), 1_000_000);
        }
        for &asked in &self.asked {
            let value = Evaluator(&|var| figure.look_up(var)).value(asked);
            read(value.unwrap_or((Value::Real(f64::MAX), 0.0)), 100_000);
        }
        for &number in &layout.numbers {
            read((figure.values[number], figure.errors[number]), 10_000);
        }
        let points: Vec<_> = figure.values.iter().filter_map(|value| value.point()).collect();
        for (i, &a) in points.iter().enumerate() {
            for &b in points[..i].iter().rev().take(6) {
                read((Value::Real((a - b).norm()), 2.0 * figure.error()), 5);
            }
        }
        readings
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
