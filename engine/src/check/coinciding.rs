//! Points that are one, or that may be.
//!
//! A point that lies on a segment may be one of its ends, where a triangle that a proof uses falls
//! flat. A teacher passes over that case. Here it is proved too, as the claim with the end in place
//! of the point.

use super::lines::Checker;
use crate::deduce::{Allowed, Conditions, Supposition};
use crate::language::{Expr, FactRef, Kind, Var, Word};

/// The most pairs of points that one step splits on.
const MOST_PAIRS: usize = 3;

fn same(a: &Expr, b: &Expr) -> Expr {
    Expr::apply(Word::SamePoint, [a.clone(), b.clone()])
}

fn variable(point: &Expr) -> Option<Var> {
    match point.kind() {
        Kind::Var(var) => Some(*var),
        _ => None,
    }
}

/// A claim with something else in place of one point.
fn with(claim: &Expr, point: &Expr, other: &Expr) -> Expr {
    match claim.word() {
        _ if claim == point => other.clone(),
        Some(word) => {
            Expr::apply(word, claim.arguments().iter().map(|part| with(part, point, other)))
        }
        None => claim.clone(),
    }
}

/// A point of a claim, another that it may coincide with, and the step for the claim about that one.
struct Degenerate {
    point: Expr,
    other: Expr,
    step: usize,
}

impl Checker<'_> {
    /// The step for a claim with another point in place of one of its own, if that is true too.
    fn degenerate(
        &mut self,
        claim: &Expr,
        point: &Expr,
        other: &Expr,
        allowed: Allowed,
    ) -> Option<Degenerate> {
        let renamed = with(claim, point, other);
        // The moving point stands for the one that is renamed, so it may not be there already.
        let is_free =
            !with(claim, point, &Expr::numeral(0u8)).variables().iter().any(|&var| self.moves(var));
        (renamed != *claim && is_free && (self.search.is_blind() || self.always(&renamed)))
            .then_some(())?;
        let outright = Allowed { conditions: Conditions::Forbidden, ..allowed };
        let step = self.search.prove_claim(&renamed, outright, &mut self.draft).ok()?;
        Some(Degenerate {
            point: point.clone(),
            other: other.clone(),
            step: self.draft.restate(step, &renamed),
        })
    }

    /// Whether a point is the moving point of an extreme value, or is constructed from it.
    fn moves(&self, var: Var) -> bool {
        self.solution.variables[var.index()].definition.as_ref().is_some_and(|definition| {
            definition.has(Word::is_binding)
                || definition.variables().iter().any(|&v| self.moves(v))
        })
    }

    /// The claim, from its degenerate form and the step for `other = point`.
    fn renamed(&mut self, claim: &Expr, case: &Degenerate, same: usize) -> usize {
        let property = with(claim, &case.point, &Expr::apply(Word::Moving, []));
        self.draft.rename(claim, property, [same, case.step])
    }

    /// Proves a claim under another name for one of its points.
    pub(super) fn by_other_name(&mut self, claim: &Expr, allowed: Allowed) -> Option<usize> {
        let equations = self.search.stated().filter(|fact| fact.word() == Some(Word::SamePoint));
        let pairs = equations.map(|fact| fact.arguments());
        let pairs =
            pairs.flat_map(|sides| [[0, 1], [1, 0]].map(|order| order.map(|i| sides[i].clone())));
        // A name may stand for a construction, but nothing is gained by spelling one out.
        let pairs = pairs.filter(|[point, other]| {
            variable(other).is_some() && with(claim, point, other) != *claim
        });
        Vec::from_iter(pairs.take(2 * MOST_PAIRS)).into_iter().find_map(|[point, other]| {
            let case = self.degenerate(claim, &point, &other, allowed)?;
            let same =
                self.search.prove_claim(&same(&other, &point), allowed.routine(), &mut self.draft);
            Some(self.renamed(claim, &case, same.ok()?))
        })
    }

    /// The pairs of points that a side condition keeps apart, where a fact lets the first be anywhere
    /// on a line that has the second.
    pub(super) fn may_coincide(&self, conditions: &[Expr]) -> Vec<(Var, Expr)> {
        use Word::*;
        let mut pairs = Vec::new();
        for condition in conditions {
            // A condition within a block comes after what the block supposes.
            let mut condition = condition;
            while matches!(condition.word(), Some(Implies | Forall)) {
                condition = condition.arguments().last().expect("both words have arguments");
            }
            let named = condition.variables();
            for fact in self.search.stated() {
                let is_membership =
                    matches!(fact.word(), Some(OnSegment | OnRay | OnLine | OnPlane));
                let member = is_membership.then(|| variable(&fact.arguments()[0])).flatten();
                let Some(point) = member.filter(|point| named.contains(point)) else { continue };
                // Of three points, only one of the line's own can be this one.
                let own = fact.variables();
                let ends = named
                    .iter()
                    .filter(|end| **end != point && (named.len() == 2 || own.contains(end)));
                for pair in ends.map(|&end| (point, Expr::var(end))) {
                    pairs.extend((!pairs.contains(&pair)).then_some(pair));
                }
            }
        }
        pairs.truncate(MOST_PAIRS);
        pairs
    }

    /// Proves a claim where each pair of points coincides, and where none does.
    pub(super) fn by_degenerate_cases(
        &mut self,
        origin: FactRef,
        claim: &Expr,
        pairs: &[(Var, Expr)],
        allowed: Allowed,
    ) -> Option<usize> {
        let cases = pairs.iter().filter_map(|(point, other)| {
            self.degenerate(claim, &Expr::var(*point), other, allowed)
        });
        let cases = Vec::from_iter(cases);
        (!cases.is_empty()).then(|| self.in_turn(origin, claim, &cases, allowed))?
    }

    fn in_turn(
        &mut self,
        origin: FactRef,
        claim: &Expr,
        cases: &[Degenerate],
        allowed: Allowed,
    ) -> Option<usize> {
        let Some((case, rest)) = cases.split_first() else {
            let step = self.search.prove_claim(claim, allowed, &mut self.draft).ok()?;
            return Some(self.draft.restate(step, claim));
        };
        let coincide = same(&case.other, &case.point);
        let apart = coincide.denial();
        self.draft.suppose(origin, &coincide, Supposition::Particular);
        let renamed = self.draft.step_of(origin).map(|same| self.renamed(claim, case, same));
        let first = self.draft.discharge(renamed)?;
        let second = self
            .supposing(origin, &apart, |checker| checker.in_turn(origin, claim, rest, allowed))?;
        let either = Expr::apply(Word::Or, [coincide.clone(), apart.clone()]);
        let either = self.draft.infer("Cases.or_not", vec![coincide.clone()], Vec::new(), &either);
        Some(self.draft.infer(
            "Cases.both",
            vec![coincide, apart, claim.clone()],
            vec![either, first, second],
            claim,
        ))
    }
}
