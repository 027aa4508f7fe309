//! Looks for a clear figure in which the goal holds, and for one in which it fails.

use std::f64::consts::FRAC_PI_2;

use fastrand::Rng;

use geoint_engine::figure::plane::{ROUNDING, bearing, distance, wedge};
use geoint_engine::figure::vector::Vector;

use super::dice::Throw;
use super::parse::Problem;
use super::sketch::{Scope, Sketch};

/// The most throws in a scope.
const THROWS: usize = 20_000;
/// How many figures of a scope are enough.
const ENOUGH: usize = 600;
/// How many of the clearest figures are improved, and in how many steps each.
const CLIMBS: (usize, u32) = (3, 400);
/// The least distance between points, as a share of the greatest, for a figure to be believed.
const LEAST_SPREAD: f64 = 1e-3;

/// The least share of figures that must agree on a value for it to be the problem's answer. The
/// others are on other branches of the constructions.
const LEAST_AGREEMENT: f64 = 0.05;

pub(super) struct Findings {
    /// The value of each measure that is asked for. There are none if the figures do not agree.
    pub values: Vec<f64>,
    /// A figure in which the goal holds.
    pub example: Option<Sketch>,
    /// A figure in which it fails.
    pub counterexample: Option<Sketch>,
    /// The index of the last clause at which a drawing stopped.
    pub stuck_at: usize,
}

pub(super) fn search(problem: &Problem) -> Findings {
    let mut search = Search { problem, random: Rng::with_seed(0), stuck_at: 0 };
    let is_hinted = problem.hints.iter().any(Option::is_some);
    let mut scopes =
        [Scope::Hinted, Scope::Meant, Scope::All].into_iter().skip((!is_hinted).into());
    let values = match problem.asked[..] {
        [] => None,
        _ => scopes.clone().find_map(|scope| search.usual_values(scope)),
    };
    let values = values.unwrap_or_default();
    let has_answer = values.len() == problem.asked.len();
    let miss = |at: &[Vector]| disagreement(&measured(problem, at), &values);
    let holds = |at: &[Vector]| {
        has_answer && miss(at) < ROUNDING && problem.goal.iter().all(|fact| fact.holds(at))
    };
    let fails = |at: &[Vector]| {
        !has_answer || miss(at) > 1e-3 || problem.goal.iter().any(|fact| fact.fails(at))
    };
    let example = scopes.find_map(|scope| search.clearest(scope, &holds));
    let counterexample = search.clearest(Scope::All, &fails);
    // The clearest figure has the least rounding error.
    let values = example.as_ref().map_or(values, |sketch| measured(problem, &sketch.points));
    Findings { values, example, counterexample, stuck_at: search.stuck_at }
}

fn measured(problem: &Problem, at: &[Vector]) -> Vec<f64> {
    problem.asked.iter().map(|measure| measure.value(at)).collect()
}

/// How far two lists of values are from being the same.
fn disagreement(first: &[f64], second: &[f64]) -> f64 {
    first.iter().zip(second).map(|(a, b)| (a - b).abs() / (1.0 + a.abs())).sum()
}

type Wanted<'a> = &'a dyn Fn(&[Vector]) -> bool;

struct Search<'a> {
    problem: &'a Problem,
    random: Rng,
    stuck_at: usize,
}

struct Candidate {
    throws: Vec<Throw>,
    sketch: Sketch,
    clarity: f64,
}

impl Candidate {
    fn new(throws: Vec<Throw>, sketch: Sketch, wanted: Wanted) -> Option<Candidate> {
        let at = &sketch.points;
        let clarity = (wanted(at) && spread(at) > LEAST_SPREAD).then(|| clarity(at))?;
        Some(Candidate { throws, sketch, clarity })
    }
}

impl Search<'_> {
    /// The values of the measures that most figures of a scope agree on, if enough do.
    fn usual_values(&mut self, scope: Scope) -> Option<Vec<f64>> {
        let figures = self.sample(scope, &|_| true);
        let all: Vec<_> =
            figures.iter().map(|c| measured(self.problem, &c.sketch.points)).collect();
        let support = |values: &[f64]| {
            all.iter().filter(|other| disagreement(values, other) < ROUNDING).count()
        };
        let usual = all.iter().max_by_key(|values| support(values))?;
        let least = (LEAST_AGREEMENT * all.len() as f64).max(2.0);
        (support(usual) as f64 >= least).then(|| usual.clone())
    }

    fn clearest(&mut self, scope: Scope, wanted: Wanted) -> Option<Sketch> {
        let mut found = self.sample(scope, wanted);
        found.sort_by(|a, b| b.clarity.total_cmp(&a.clarity));
        let improved = found.into_iter().take(CLIMBS.0).map(|c| self.improve(c, scope, wanted));
        improved.max_by(|a, b| a.clarity.total_cmp(&b.clarity)).map(|best| best.sketch)
    }

    fn sample(&mut self, scope: Scope, wanted: Wanted) -> Vec<Candidate> {
        let (mut found, mut drawn) = (Vec::new(), 0);
        for _ in 0..THROWS {
            let clauses = self.problem.clauses.iter();
            let throws: Vec<_> = clauses.map(|_| Throw::new(&mut self.random)).collect();
            match Sketch::draw(self.problem, scope, &throws) {
                Ok(sketch) => {
                    drawn += 1;
                    found.extend(Candidate::new(throws, sketch, wanted));
                }
                Err(clause) => self.stuck_at = self.stuck_at.max(clause),
            }
            if found.len() == ENOUGH || drawn == 4 * ENOUGH {
                break;
            }
        }
        found
    }

    fn improve(&mut self, mut best: Candidate, scope: Scope, wanted: Wanted) -> Candidate {
        for round in 0..CLIMBS.1 {
            let step = 0.2 / f64::from(1 << (round % 5));
            let mut throws = best.throws.clone();
            for throw in &mut throws {
                if self.random.bool() {
                    throw.nudge(step, &mut self.random);
                }
            }
            let sketch = Sketch::draw(self.problem, scope, &throws).ok();
            let next = sketch.and_then(|sketch| Candidate::new(throws, sketch, wanted));
            best = next.filter(|next| next.clarity > best.clarity).unwrap_or(best);
        }
        best
    }
}

fn pairs(points: &[Vector]) -> impl Iterator<Item = (Vector, Vector)> {
    (0..points.len()).flat_map(move |i| points[..i].iter().map(move |&a| (a, points[i])))
}

/// The least distance between two of the points, as a share of the greatest.
fn spread(points: &[Vector]) -> f64 {
    let widen = |(least, most): (f64, f64), length: f64| (least.min(length), most.max(length));
    let (least, most) = pairs(points).map(|(a, b)| distance(a, b)).fold((f64::MAX, 0.0), widen);
    least / most
}

/// The least of the misses that are not exact hits.
fn nearest_miss(misses: impl Iterator<Item = f64>) -> f64 {
    misses.filter(|&miss| miss > ROUNDING * 1e-2).fold(1.0, f64::min)
}

fn nearest_tie(mut values: Vec<f64>) -> f64 {
    values.sort_unstable_by(f64::total_cmp);
    nearest_miss(values.windows(2).map(|pair| pair[1] - pair[0]))
}

/// Greater as the points are farther from coinciding, and from being nearly collinear, nearly
/// equidistant, or on lines that are nearly parallel or perpendicular.
fn clarity(points: &[Vector]) -> f64 {
    let lengths: Vec<_> = pairs(points).map(|(a, b)| distance(a, b)).collect();
    let diameter = lengths.iter().copied().fold(0.0, f64::max);
    let heights = points.iter().enumerate().flat_map(|(i, &c)| {
        pairs(&points[..i]).map(move |(a, b)| {
            let longest = [a - b, b - c, c - a].map(|v| v.dot(v)).into_iter().fold(0.0, f64::max);
            wedge(b - a, c - a).abs() / (longest.sqrt() * diameter)
        })
    });
    let bearings = pairs(points).map(|(a, b)| bearing(b - a).rem_euclid(FRAC_PI_2)).collect();
    let ties = nearest_tie(bearings) * nearest_tie(lengths.iter().map(|l| l / diameter).collect());
    2.0 * libm::log(spread(points)) + libm::log(nearest_miss(heights)) + 0.25 * libm::log(ties)
}
