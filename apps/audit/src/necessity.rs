//! Whether the problem can be solved without one of a rollout's constructions.

use geoint_engine::check::Segments;
use geoint_engine::language::{Expr, Statement, Word};
use geoint_verifier::matching::{Construction, Likeness, Shape};
use geoint_verifier::reward::{Error, Inspection};

use crate::draft::Draft;
use crate::findings::Without;
use crate::places::{is_small, points};
use crate::prover::{Accepted, Prover, key};

/// A rollout with more points than this gets no search, and nor do its segments past this many.
const MOST_POINTS: usize = 8;
const MOST_SEGMENTS: usize = 16;

#[derive(Clone)]
pub(crate) struct Outcome {
    pub without: Without,
    pub proof: Vec<String>,
}

impl From<Without> for Outcome {
    fn from(without: Without) -> Outcome {
        Outcome { without, proof: Vec::new() }
    }
}

/// What a proof may use. It is the same however the rollout names and orders its constructions.
#[derive(Debug)]
struct Means<'a> {
    points: Vec<&'a Expr>,
    /// The segments that are drawn, and one that must not be. With neither, all are tried.
    segments: Vec<&'a [Expr; 2]>,
    shunned: Option<&'a [Expr; 2]>,
}

pub(crate) struct Necessity<'a> {
    prover: Prover<'a>,
    is_checked: bool,
    /// With the right answer, if that is known and the goal is one that the search can aim at.
    statement: Option<&'a Statement>,
    /// The rollout's constructions that exist, each point after those that it is built on.
    points: Vec<&'a Expr>,
    segments: Vec<[Expr; 2]>,
}

/// An order of expressions in which each comes after its parts.
fn rank(expr: &Expr) -> (usize, String) {
    let text = format!("{expr:?}");
    (text.len(), text)
}

fn sorted(ends: &[Expr; 2]) -> [Expr; 2] {
    let mut ends = ends.clone();
    ends.sort_by_key(rank);
    ends
}

fn contains(whole: &Expr, part: &Expr) -> bool {
    whole == part || whole.arguments().iter().any(|argument| contains(argument, part))
}

impl<'a> Necessity<'a> {
    pub(crate) fn new(prover: Prover<'a>, inspection: &Inspection) -> Necessity<'a> {
        let work = prover.work;
        let present = work.inventory.present.iter().filter(|construction| construction.exists);
        let (mut points, mut segments) = (Vec::new(), Vec::new());
        let mut is_within_limits = true;
        for Construction { shape, .. } in present {
            match shape {
                _ if !is_small(shape) => is_within_limits = false,
                Shape::Point(point) => points.push(point),
                Shape::Segment(ends) => segments.push(sorted(ends)),
            }
        }
        points.sort_by_cached_key(|point| rank(point));
        segments.sort_by_cached_key(|ends| ends.each_ref().map(rank));
        is_within_limits &= points.len() <= MOST_POINTS && segments.len() <= MOST_SEGMENTS;
        let solution = match inspection.is_faultless() {
            true => Some(&work.solution),
            false => work.has_goal.then_some(&work.reference),
        };
        let statement = (solution.map(|solution| &solution.statement))
            .filter(|statement| is_within_limits && !statement.goal.expr.has(Word::is_binding));
        Necessity { prover, is_checked: inspection.is_faultless(), statement, points, segments }
    }

    pub(crate) fn of(&self, construction: &Construction) -> Result<Outcome, Error> {
        let Construction { shape, exists, likeness, is_used, .. } = construction;
        if self.is_checked && !is_used {
            return Ok(Without::Proved.into());
        }
        let is_drawn_already = *likeness == Likeness::Given && points(shape).len() == 2;
        let Some(statement) = self.statement.filter(|_| *exists && !is_drawn_already) else {
            return Ok(Without::NotTried.into());
        };
        let mut means = Means { points: self.points.clone(), segments: Vec::new(), shunned: None };
        if !self.is_checked && self.outcome(statement, &means)?.without != Without::Proved {
            return Ok(Without::NotEnough.into());
        }
        let shunned;
        match shape {
            Shape::Point(point) => means.points.retain(|other| !contains(other, point)),
            Shape::Segment(ends) => {
                shunned = sorted(ends);
                means.segments = self.segments.iter().filter(|other| **other != shunned).collect();
                means.shunned = Some(&shunned);
            }
        }
        self.outcome(statement, &means)
    }

    fn outcome(&self, statement: &Statement, means: &Means) -> Result<Outcome, Error> {
        let key = key(self.prover.work, (means, &statement.goal.expr));
        self.prover.memory.outcomes.try_get(key, || {
            Ok(match self.prove(statement, means)? {
                Ok(accepted) => {
                    let proof = accepted.text().into_iter().chain(["geo".to_owned()]).collect();
                    Outcome { without: Without::Proved, proof }
                }
                Err(without) => without.into(),
            })
        })
    }

    /// Tries the reference's proof where the means allow it, and then searches.
    fn prove(
        &self,
        statement: &Statement,
        means: &Means,
    ) -> Result<Result<Accepted, Without>, Error> {
        let (Necessity { prover, .. }, goal) = (self, &statement.goal.expr);
        let keeps_clear =
            |proof: &Accepted| means.shunned.is_none_or(|s| !proof.speaks_of(s, goal));
        let is_allowed = |shape: &Shape| match shape {
            Shape::Point(point) => means.points.contains(&point),
            Shape::Segment(ends) => means.shunned != Some(&sorted(ends)),
        };
        if prover.work.inventory.reference.iter().all(is_allowed) {
            let mut draft = Draft::new(statement);
            draft.borrow(&prover.work.reference, goal);
            if let Some(proof) = prover.accept(draft, goal, &[])?.filter(keeps_clear) {
                return Ok(Ok(proof));
            }
        }
        let mut draft = Draft::new(statement);
        means.points.iter().for_each(|point| drop(draft.construct("X", point)));
        means.segments.iter().for_each(|ends| draft.connect(ends));
        let mut ending = Without::NothingFollows;
        let is_usable =
            |&segments: &Segments| segments == Segments::Drawn || means.shunned.is_none();
        for segments in Segments::IN_TURN.into_iter().filter(is_usable) {
            ending = ending.max(match prover.search(&draft, goal, segments)? {
                Ok(proof) if keeps_clear(&proof) => return Ok(Ok(proof)),
                Ok(_) => Without::OnlyWithIt,
                Err(without) => without,
            });
        }
        Ok(Err(ending))
    }
}
