//! Proofs with directed angles, and the search for the points that they need.

mod candidates;

use std::ops::Range;
use std::sync::OnceLock;

use candidates::Candidate;
use rayon::prelude::*;

use crate::directed::{Claim, Closure, Instance, MOST_POINTS};
use crate::language::{Expr, Var, Word};

/// The most points that are tried singly.
const SINGLES: usize = 200;

/// The most new points in one attempt.
const BATCH: usize = 8;

/// New points, each defined from those before it, and the theorems that then give the goal.
#[derive(Clone, Debug)]
pub struct Proof {
    pub points: Vec<Expr>,
    pub theorems: Vec<Instance>,
}

/// A statement's hypotheses, with all that follows from them.
pub struct Olympiad {
    base: Closure,
    goal: Vec<Claim>,
    is_solved: bool,
    pool: OnceLock<Vec<Candidate>>,
}

impl Olympiad {
    /// Gives nothing for a goal that no table can hold.
    pub fn new(mut base: Closure, goal: &Expr) -> Option<Olympiad> {
        let parts = goal.joined_by(Word::And).into_iter();
        let goal: Vec<Claim> = parts.map(|part| base.read(part)).collect::<Option<_>>()?;
        if goal.iter().any(|part| matches!(part, Claim::Condition(..))) {
            return None;
        }
        let is_solved = base.saturate(&goal);
        Some(Olympiad { base, goal, is_solved, pool: OnceLock::new() })
    }

    /// Whether it needs no new point.
    pub fn is_solved(&self) -> bool {
        self.is_solved
    }

    fn plain(&self) -> Option<Proof> {
        self.is_solved.then(|| self.proof(&self.base, &[]))?
    }

    /// The first of some attempts to succeed, with its number. In a rayon pool, idle threads share them.
    pub fn first(&self, mut attempts: Range<usize>) -> Option<(usize, Proof)> {
        let attempt = |number| Some((number, self.attempt(number)?));
        match rayon::current_thread_index() {
            Some(_) => attempts.into_par_iter().find_map_first(attempt),
            None => attempts.find_map(attempt),
        }
    }

    /// The attempts go on without end: no new point, the likeliest points singly, then seeded batches.
    fn attempt(&self, number: usize) -> Option<Proof> {
        let Some(place) = number.checked_sub(1) else { return self.plain() };
        let pool = self.pool.get_or_init(|| candidates::ranked(&self.base));
        match pool.get(place).filter(|candidate| place < SINGLES && candidate.coincidences > 0) {
            Some(single) => self.using(vec![single.clone()]),
            None => self.batch(pool, &mut fastrand::Rng::with_seed(number as u64)),
        }
    }

    /// Tries some points of the pool, and at times some more that are made from those.
    fn batch(&self, pool: &[Candidate], random: &mut fastrand::Rng) -> Option<Proof> {
        let mut points = Vec::new();
        let mut closure = self.base.clone();
        let generations = if random.u8(..4) == 0 { 2 } else { 1 };
        for generation in 0..generations {
            let later = (generation > 0).then(|| candidates::ranked(&closure));
            let first = closure.places().count();
            let wanted = random.usize(2..=BATCH / generations);
            let made_from_new = |candidate: &&Candidate| {
                candidate
                    .definition
                    .variables()
                    .iter()
                    .any(|var| var.index() >= self.base.places().count())
            };
            let pool: Vec<&Candidate> = later.as_ref().map_or_else(
                || pool.iter().collect(),
                |later| later.iter().filter(made_from_new).collect(),
            );
            for _ in 0..wanted {
                let Some(candidate) = candidates::draw(&pool, random) else { break };
                if add(&mut closure, candidate) {
                    points.push(candidate.clone());
                }
            }
            if closure.places().count() > first && closure.saturate(&self.goal) {
                return self.shortest(points);
            }
        }
        None
    }

    fn using(&self, points: Vec<Candidate>) -> Option<Proof> {
        self.proof(&self.with(&points)?, &points)
    }

    /// The closure with new points, if it gives the goal.
    fn with(&self, points: &[Candidate]) -> Option<Closure> {
        let mut closure = self.base.clone();
        (points.iter().all(|point| add(&mut closure, point)) && closure.saturate(&self.goal))
            .then_some(closure)
    }

    /// A proof with no point that could be left out.
    fn shortest(&self, mut points: Vec<Candidate>) -> Option<Proof> {
        for place in (0..points.len()).rev() {
            if let Some(fewer) = without(&points, place, self.base.places().count())
                .filter(|fewer| self.with(fewer).is_some())
            {
                points = fewer;
            }
        }
        self.using(points)
    }

    fn proof(&self, closure: &Closure, points: &[Candidate]) -> Option<Proof> {
        let facts = closure.behind(&self.goal)?;
        Some(Proof {
            points: points.iter().map(|point| point.definition.clone()).collect(),
            theorems: closure.theorems_among(&facts),
        })
    }
}

/// Adds a point, unless there is one in its place or no room for it.
fn add(closure: &mut Closure, candidate: &Candidate) -> bool {
    let var = closure.places().count();
    if var >= MOST_POINTS
        || candidates::occupants(closure.places(), candidate.place).count()
            > usize::from(candidate.is_phantom)
    {
        return false;
    }
    closure.add_point(Some(candidate.place));
    closure.give(
        usize::MAX,
        &Expr::apply(Word::SamePoint, [Expr::var(Var(var as u16)), candidate.definition.clone()]),
    );
    true
}

/// The points but one, unless a later one is made from it. They are the variables from `first` on.
fn without(points: &[Candidate], place: usize, first: usize) -> Option<Vec<Candidate>> {
    let gone = Var((first + place) as u16);
    let renumbered = |candidate: &Candidate| {
        let definition =
            candidate.definition.substitute(&|var| Expr::var(Var(var.0 - u16::from(var > gone))));
        (!candidate.definition.variables().contains(&gone))
            .then(|| Candidate { definition, ..candidate.clone() })
    };
    points[..place].iter().chain(&points[place + 1..]).map(renumbered).collect()
}
