//! Shows that some point of a segment has a property, by finding it in the figures and naming it.

use dashu_ratio::RBig;

use super::writing::numbered;
use crate::algebra::fraction;
use crate::check::Problem;
use crate::figure::Truth;
use crate::language::{Expr, Sort, Var, Variable, Word};
use crate::rules::Rules;
use crate::solve::{End, Found, Solver, apply};

/// The points that are tried divide the segment into at most this many equal parts.
const MOST_PARTS: u8 = 16;

/// The points that divide a segment in simple ratios, the simplest first.
fn dividing(a: &Expr, b: &Expr) -> impl Iterator<Item = Expr> {
    let shares = (3..=MOST_PARTS)
        .flat_map(|parts| (1..parts).map(move |part| RBig::from(part) / RBig::from(parts)));
    let at = |share: RBig| {
        let length = apply(Word::Mul, [&fraction(&share), &apply(Word::Dist, [a, b])]);
        apply(Word::Along, [a, b, &length])
    };
    [apply(Word::MidpointOf, [a, b])].into_iter().chain(shares.map(at))
}

impl Solver<'_> {
    /// How the search ends, if the figures have a point that will do for a goal `∃ P ∈ segment A B, …`.
    pub(super) fn by_a_witness(&self, take: &mut dyn FnMut(Found) -> bool) -> Option<End> {
        let own = Expr::var(Var(self.statement.variables.len() as u16));
        let claim = self.statement.goal.expr.witnessed_by(&own).filter(|_| self.constructions)?;
        let place = claim.joined_by(Word::And)[0];
        let (Some(Word::OnSegment), [_, a, b]) = (place.word(), place.arguments()) else {
            return None;
        };
        let (point, figures) = dividing(a, b).find_map(|point| {
            let figures = self.problem.figures().iter().cloned().map(|mut figure| {
                figure.construct(&point).ok()?;
                (figure.truth(&claim) == Ok(Truth::Holds)).then_some(figure)
            });
            figures.collect::<Option<Vec<_>>>().map(|figures| (point, figures))
        })?;

        let (mut statement, name) = (self.statement.clone(), self.fresh(numbered("T")));
        let construction = format!("construct {name} := {}", point.display(&statement.variables));
        let (definition, span) = (Some(point), Default::default());
        statement.variables.push(Variable {
            name: name.clone(),
            sort: Sort::Point,
            definition,
            span,
        });
        statement.goal.expr = claim;
        let problem = Problem::with(Rules::library(), &statement, figures).ok()?;
        Some(Solver { statement: &statement, problem: &problem, ..*self }.in_space(
            &mut |mut found| {
                found.constructions.insert(0, construction.clone());
                found.steps.insert(found.steps.len() - 1, format!("use {name}"));
                take(found)
            },
        ))
    }
}
