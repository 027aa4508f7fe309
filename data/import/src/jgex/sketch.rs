//! Carries out a problem's constructions.

use geoint_engine::figure::plane::distance;
use geoint_engine::figure::vector::Vector;

use super::constructions::{Applied, Branches, Place};
use super::dice::{Dice, Throw};
use super::fact::Id;
use super::locus::Locus;
use super::parse::{Clause, Problem};
use crate::fraction::Fraction;

/// The distance within which two points are one. Figures are about 1 across.
const SAME: f64 = 1e-6;

/// Which of the figures that satisfy the hypotheses are drawn.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scope {
    /// Those that are meant, near the coordinates given.
    Hinted,
    /// Those that the constructions' names mean.
    Meant,
    All,
}

impl Scope {
    fn keep<T>(self, mut branches: Branches<T>) -> Vec<T> {
        if self != Scope::All {
            branches.all.truncate(branches.meant);
        }
        branches.all
    }
}

/// A figure in which the points are distinct and every clause's facts hold.
#[derive(Default)]
pub(super) struct Sketch {
    pub points: Vec<Vector>,
    /// Each new point that is the other intersection beside a known one, with that one.
    pub beside: Vec<[Id; 2]>,
}

impl Sketch {
    /// The figure for a throw of each clause, or the index of the clause that cannot be drawn.
    pub(super) fn draw(problem: &Problem, scope: Scope, throws: &[Throw]) -> Result<Sketch, usize> {
        let mut sketch = Sketch::default();
        let size = problem.size.unwrap_or(1.0);
        for (index, (clause, &throw)) in problem.clauses.iter().zip(throws).enumerate() {
            let hint = |point: Id| problem.hints[point].filter(|_| scope == Scope::Hinted);
            let dice = Dice::new(throw, size, &sketch.points, clause.new_points().map(hint));
            let mut placings = sketch.placings(clause, scope, &dice);
            sketch.note_known(clause, &placings);
            placings.retain(|placing| sketch.admits(clause, placing));
            let placing = dice.pick(placings).ok_or(index)?;
            sketch.put(clause, &placing);
        }
        Ok(sketch)
    }

    fn known(&self, applied: &Applied) -> Vec<Vector> {
        applied.arguments(false).map(|point| self.points[point]).collect()
    }

    /// The places to try for a clause's new points.
    fn placings(&self, clause: &Clause, scope: Scope, dice: &Dice) -> Vec<Vec<Vector>> {
        let mut loci = Vec::new();
        for applied in &clause.constructions {
            let known = self.known(applied);
            let number = applied.number.map_or(0.0, Fraction::value);
            let branches = match applied.construction.place {
                Place::Together(place) => return scope.keep(place(&known, dice)),
                Place::On(place) => place(&known),
                Place::AtAngle(place) => Branches::only(place(&known, number.to_radians())),
                Place::AtSize(place) => Branches::only(place(&known, number)),
            };
            if !matches!(branches.all[..], [Locus::Plane]) {
                loci.push(scope.keep(branches));
            }
        }
        match &loci[..] {
            [] => vec![dice.free::<1>().into()],
            [only] => only.iter().map(|&locus| vec![dice.on(0, locus)]).collect(),
            // Any further locus is checked with the facts.
            [first, second, ..] => {
                let meet = |&a: &Locus| second.iter().flat_map(move |&b| a.meet(b));
                first.iter().flat_map(meet).map(|point| vec![point]).collect()
            }
        }
    }

    /// Notes the known points that are among a new point's possible places.
    fn note_known(&mut self, clause: &Clause, placings: &[Vec<Vector>]) {
        for (known, &at) in self.points.iter().enumerate() {
            if placings.iter().any(|placing| matches!(placing[..], [p] if distance(p, at) < SAME)) {
                self.beside.push([clause.points.start, known]);
            }
        }
    }

    fn put(&mut self, clause: &Clause, placing: &[Vector]) {
        self.points.resize(clause.points.end, Vector::default());
        clause.new_points().zip(placing).for_each(|(point, &at)| self.points[point] = at);
    }

    fn admits(&mut self, clause: &Clause, placing: &[Vector]) -> bool {
        self.put(clause, placing);
        let at = &self.points;
        let is_new =
            |p: Id| at[p].is_finite() && at[..p].iter().all(|&q| distance(at[p], q) > SAME);
        let admits = clause.points.clone().all(is_new) && clause.facts.iter().all(|f| f.holds(at));
        self.points.truncate(clause.points.start);
        admits
    }
}
