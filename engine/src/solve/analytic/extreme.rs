//! Finds a least or greatest value as a point moves, in coordinates.
//!
//! The figure gives the value and its place. The bound is then a problem of its own, in which the
//! moving point is one more variable.

use super::milestones::{self, AXES, squared};
use super::notebook::Notebook;
use crate::check::Problem;
use crate::figure::vector::Vector;
use crate::figure::{Figure, Truth};
use crate::language::{Claim, Expr, Hypothesis, Sort, Var, Variable, Word};
use crate::solve::outcomes::{Outcome, SAME};
use crate::solve::{Answer, End, Found, Solver, answers, apply, blanks, real};

/// How many places are tried before the best is refined.
const SCAN: u32 = 720;

/// The step of the differences that stand for derivatives, as a share of the whole set.
const STEP: f64 = 2e-4;

/// The number of an extreme goal with a blank, and whether its least value is asked for.
fn asked(bound: &Expr) -> Option<(&Expr, bool)> {
    let [low, high] = bound.arguments() else { return None };
    [(high, low, true), (low, high, false)]
        .into_iter()
        .find(|(_, blank, _)| blanks().contains(blank))
        .map(|(number, _, is_least)| (number, is_least))
}

/// The extreme value in one figure, and where it is.
pub(in crate::solve) fn optimum(goal: &Expr, figure: &Figure) -> Option<(f64, Vector)> {
    let [place, bound, _] = goal.as_extreme()?;
    let (number, is_least) = asked(bound)?;
    let own = Expr::var(Var(figure.values.len() as u16));
    let (place, number, sign) =
        (place.at(&own), number.at(&own), if is_least { 1.0 } else { -1.0 });
    let at = |share: f64| {
        figure.with_point_in(&place, share).filter(|moved| moved.truth(&place) == Ok(Truth::Holds))
    };
    let cost = |share| {
        at(share).and_then(|moved| real(moved.value(&number).ok()?)).map_or(f64::NAN, |x| sign * x)
    };
    let shares = (0..=SCAN).map(|place| f64::from(place) / f64::from(SCAN));
    let costs = shares.map(|share| (cost(share), share)).filter(|(cost, _)| cost.is_finite());
    let (_, rough) = costs.min_by(|a, b| a.0.total_cmp(&b.0))?;
    // The zero of a derivative has twice as many good digits as the place of a least value.
    let rise = |share: f64, step: f64| cost(share + step) - cost(share - step);
    let (mut low, mut high) = (rough - 1.0 / f64::from(SCAN), rough + 1.0 / f64::from(SCAN));
    for _ in 0..f64::MANTISSA_DIGITS {
        let middle = low.midpoint(high);
        *if 8.0 * rise(middle, STEP) < rise(middle, 2.0 * STEP) { &mut low } else { &mut high } =
            middle;
    }
    let best = if cost(low) < cost(rough) { low } else { rough };
    Some((sign * cost(best), at(best)?.values.last()?.point()?))
}

/// Whether the value that a goal with `least` or `greatest` asks for is the same in every figure.
pub(in crate::solve) fn has_one_extreme(goal: &Expr, figures: &[Figure]) -> bool {
    let values = figures.iter().map(|figure| Some(optimum(goal, figure)?.0));
    let is_same =
        |values: Vec<f64>| values.iter().all(|x| (x - values[0]).abs() <= SAME * (1.0 + x.abs()));
    values.collect::<Option<_>>().is_some_and(is_same)
}

/// Claims that may lead to a bound: its square, and that each length is at least its run and its rise.
fn inequalities(bound: &Expr) -> Vec<Expr> {
    let mut claims = vec![Expr::apply(Word::Le, bound.arguments().iter().map(squared))];
    bound.walk(&mut |part| {
        if let (Some(Word::Dist), [a, b]) = (part.word(), part.arguments()) {
            for (axis, [from, to]) in
                AXES.into_iter().flat_map(|axis| [(axis, [a, b]), (axis, [b, a])])
            {
                claims.push(apply(
                    Word::Le,
                    [&apply(Word::Sub, [&apply(axis, [to]), &apply(axis, [from])]), part],
                ));
            }
        }
    });
    claims
}

impl Solver<'_> {
    /// Proves the bound, and gives the point that attains it by its coordinates.
    pub(super) fn by_a_bound(&self, take: &mut dyn FnMut(Found) -> bool) -> Result<End, End> {
        let (goal, figures) = (&self.statement.goal.expr, self.problem.figures());
        let (value, place) = optimum(goal, &figures[0]).ok_or(End::OutOfIdeas)?;
        has_one_extreme(goal, figures).then_some(()).ok_or(End::NoSingleAnswer)?;
        let exact = Outcome::of(&[value, place.x, place.y]).exact().ok_or(End::OutOfIdeas)?;
        let goal = answers::fill(goal, &exact[..1]);
        let [set, bound, _] = goal.as_extreme().ok_or(End::OutOfIdeas)?;

        let numbered = |stem: &str| {
            let stem = stem.to_owned();
            self.fresh([stem.clone()].into_iter().chain((1..).map(|n| format!("{stem}{n}"))))
        };
        let (mut inner, span) = (self.statement.clone(), Default::default());
        let (own, [point, fact, witness]) =
            (Expr::var(Var(inner.variables.len() as u16)), ["P", "on", "Q"].map(numbered));
        inner.variables.push(Variable {
            name: point.clone(),
            sort: Sort::Point,
            definition: None,
            span,
        });
        inner
            .hypotheses
            .push(Hypothesis { name: fact.clone(), claim: Claim { expr: set.at(&own), span } });
        inner.goal.expr = bound.at(&own);
        let problem = Problem::new(&inner, None).map_err(|_| End::OutOfIdeas)?;
        let open =
            [milestones::all(&inner, problem.figures()), inequalities(&inner.goal.expr)].concat();
        let variables = inner.variables.clone();
        let notebook = Notebook::new(&problem, inner);
        let notebook = notebook.work_out(&problem, open, &|_| (self.out_of_time)())?;

        let answers = Vec::from_iter(Answer::new(exact[0].clone(), &exact[0]));
        let place = Expr::apply(Word::PointAt, exact[1..].iter().cloned());
        let found = |claims: Vec<Expr>| {
            let claims = Vec::from_iter(claims.into_iter().map(|claim| (claim, String::new())));
            let lines =
                self.steps(&claims, &variables, "geo").into_iter().map(|line| format!("  {line}"));
            let attained = [format!("attained {witness} =>"), "  geo".to_owned()];
            Found {
                answers: answers.clone(),
                constructions: vec![format!("construct {witness} := {}", place.display(&[]))],
                steps: [format!("bound {point} {fact} =>")]
                    .into_iter()
                    .chain(lines)
                    .chain(attained)
                    .collect(),
            }
        };
        Ok(if notebook.outlines().into_iter().map(found).any(take) {
            End::Solved
        } else {
            End::OutOfIdeas
        })
    }
}
