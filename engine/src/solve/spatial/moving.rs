//! Goals about a point that moves on a segment: that some place has a property, and the least or
//! greatest value of a number. The figures give the place, and what is left is an ordinary problem.

use dashu_ratio::RBig;

use super::writing::numbered;
use crate::algebra::fraction;
use crate::check::Problem;
use crate::figure::plane::share;
use crate::language::{Claim, Expr, Hypothesis, Sort, Statement, Var, Variable, Word};
use crate::rules::Rules;
use crate::solve::analytic::extreme::{has_one_extreme, optimum};
use crate::solve::analytic::milestones::holds;
use crate::solve::numbers::exact;
use crate::solve::{Answer, End, Found, Solver, answers, apply};

/// The points that are tried for a property divide the segment into at most this many equal parts.
const MOST_PARTS: u8 = 16;

/// The relative errors of an extreme value, and of the place where it is taken.
const VALUE_ERROR: f64 = 1e-10;
const PLACE_ERROR: f64 = 1e-7;

/// The ends of the segment that a claim `P ∈ segment A B ∧ …` starts with.
fn ends(claim: &Expr) -> Option<[&Expr; 2]> {
    let place = claim.joined_by(Word::And)[0];
    let (Some(Word::OnSegment), [_, a, b]) = (place.word(), place.arguments()) else { return None };
    Some([a, b])
}

/// The point that is a share of the way along a segment.
fn at_share([a, b]: [&Expr; 2], share: &Expr) -> Expr {
    let is = |top: u8, bottom: u8| *share == fraction(&(RBig::from(top) / RBig::from(bottom)));
    if is(0, 1) {
        a.clone()
    } else if is(1, 1) {
        b.clone()
    } else if is(1, 2) {
        apply(Word::MidpointOf, [a, b])
    } else {
        apply(Word::Along, [a, b, &apply(Word::Mul, [share, &apply(Word::Dist, [a, b])])])
    }
}

impl Solver<'_> {
    /// The statement with one more point, which is returned as well.
    fn with_point(&self, letter: &str, definition: Option<Expr>) -> (Statement, Expr) {
        let (mut statement, name) = (self.statement.clone(), self.fresh(numbered(letter)));
        let point = Expr::var(Var(statement.variables.len() as u16));
        let span = Default::default();
        statement.variables.push(Variable { name, sort: Sort::Point, definition, span });
        (statement, point)
    }

    /// Offers proofs that a point is a witness to a claim of existence, each with the point's name.
    fn prove_of(
        &self,
        point: Expr,
        claim: &Expr,
        take: &mut dyn FnMut(Found, &str) -> bool,
    ) -> Option<End> {
        let mut figures = self.problem.figures().to_vec();
        let (mut statement, mut own, mut construction) =
            (self.statement.clone(), point.clone(), None);
        if point.word().is_some() {
            self.constructions.then_some(())?;
            figures.iter_mut().try_for_each(|figure| figure.construct(&point)).ok()?;
            (statement, own) = self.with_point("T", Some(point.clone()));
            construction = Some(point.display(&statement.variables).to_string());
        }
        statement.goal.expr = claim.witnessed_by(&own)?;
        let name = own.display(&statement.variables).to_string();
        let line = construction.map(|it| format!("construct {name} := {it}"));
        let problem = Problem::with(Rules::library(), &statement, figures).ok()?;
        Some(Solver { statement: &statement, problem: &problem, ..*self }.in_space(
            &mut |mut found| {
                found.constructions.splice(..0, line.clone());
                take(found, &name)
            },
        ))
    }

    /// How the search ends, if the figures have a point that will do for a goal `∃ P ∈ segment A B, …`.
    pub(super) fn by_a_witness(&self, take: &mut dyn FnMut(Found) -> bool) -> Option<End> {
        let goal = &self.statement.goal.expr;
        let segment = ends(&goal.arguments()[0])?;
        let shares = (1..=MOST_PARTS)
            .flat_map(|parts| (0..=parts).map(move |part| RBig::from(part) / RBig::from(parts)));
        let point = shares.map(|share| at_share(segment, &fraction(&share))).find(|point| {
            goal.witnessed_by(point).is_some_and(|claim| holds(&claim, self.problem.figures()))
        })?;
        self.prove_of(point, goal, &mut |mut found, name| {
            found.steps.insert(found.steps.len() - 1, format!("use {name}"));
            take(found)
        })
    }

    /// How the search ends, if the figures give a goal with `least` or `greatest` a value and a place.
    pub(super) fn by_a_bound_in_space(&self, take: &mut dyn FnMut(Found) -> bool) -> Option<End> {
        let (goal, figures) = (&self.statement.goal.expr, self.problem.figures());
        let (value, place) = optimum(goal, &figures[0])?;
        if !has_one_extreme(goal, figures) {
            return Some(End::NoSingleAnswer);
        }
        let value = exact(value, VALUE_ERROR)?;
        let goal = answers::fill(goal, std::slice::from_ref(&value));
        let [set, bound, attained] = goal.as_extreme()?;
        let segment = ends(set)?;
        let [a, b] = segment.map(|end| figures[0].value(end).ok()?.point());
        let best = at_share(segment, &exact(share(place, [a?, b?]), PLACE_ERROR)?);
        let mut ways = Vec::new();
        self.prove_of(best, attained, &mut |found, name| {
            ways.push((found, format!("attained {name} =>")));
            true
        })?;
        let (at_best, second) = ways.pop()?;

        let (mut statement, moving) = self.with_point("P", None);
        let (name, span) = (self.fresh(numbered("on")), Default::default());
        let first = format!("bound {} {name} =>", moving.display(&statement.variables));
        statement
            .hypotheses
            .push(Hypothesis { name, claim: Claim { expr: set.at(&moving), span } });
        statement.goal.expr = bound.at(&moving);
        let problem = Problem::new(&statement, None).ok()?;
        let answers = vec![Answer::new(value.clone(), &value)?];
        Some(Solver { statement: &statement, problem: &problem, ..*self }.in_space(
            &mut |anywhere| {
                // What the bound constructs may depend on the moving point, so it stays in its block.
                let own = anywhere
                    .constructions
                    .iter()
                    .filter(|line| !at_best.constructions.contains(line));
                let within = |line: &String| format!("  {line}");
                let steps = ([first.clone()]
                    .into_iter()
                    .chain(own.chain(&anywhere.steps).map(within)))
                .chain([second.clone()].into_iter().chain(at_best.steps.iter().map(within)));
                let constructions = at_best.constructions.clone();
                take(Found { answers: answers.clone(), constructions, steps: steps.collect() })
            },
        ))
    }
}
