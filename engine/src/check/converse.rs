//! The claims about a problem's other figures, which the checker proves by itself: the converse of a
//! range, a locus or an extreme, and the value of a number that is said to be at its least.

use super::lines::Checker;
use super::{Fault, Uses, faults};
use crate::certificate::Reason;
use crate::deduce::budget::allowance;
use crate::deduce::{Draft, Search};
use crate::language::{Claim, Expr, FactRef, Line, Statement, Tactic, Word};
use crate::reach;

impl Checker<'_> {
    /// Proves a goal with a converse. The line's own step is for the forward direction alone.
    pub(super) fn both_ways(
        &mut self,
        place: usize,
        line: &Line,
        goal: &Claim,
        tactic: &Tactic,
        [forward, converse]: [&Expr; 2],
    ) -> Result<Uses, Fault> {
        let (origin, own) =
            (FactRef::Line(place), Claim { expr: forward.clone(), span: goal.span });
        let outcome = self.claim(place, line, &own, tactic);
        let first = self.draft.step_of(origin);
        self.draft.disown(origin);
        let uses = outcome?;
        self.draft.retract();
        let proof = self.search.reached.converse(&self.solution.statement, converse);
        let (first, proof) = first.zip(proof).ok_or_else(|| faults::not_reached(goal))?;
        let premises = vec![first, self.draft.splice(&proof)];
        let step = self.draft.infer(
            "Logic.and_intro",
            goal.expr.arguments().to_vec(),
            premises,
            &goal.expr,
        );
        self.draft.conclude(origin, self.named(place, goal), step);
        Ok(uses)
    }
}

/// The part of a check's ceiling that is kept for the converse of the goal, and for finding its figures.
pub(super) fn reserved(statement: &Statement) -> u64 {
    statement.goal.expr.as_both_ways().map_or(0, |_| allowance::CONVERSE * 3 / 2)
}

/// The last hypothesis, and what it says of each value that its number takes in some figure.
fn optimal(statement: &Statement) -> Option<(FactRef, &Expr)> {
    let claim = &statement.hypotheses.last()?.claim.expr;
    claim.as_optimal()?;
    Some((FactRef::Hypothesis(statement.hypotheses.len() - 1), &claim.arguments()[0]))
}

/// Where a number is said to be at its least, tells the search that it is no more than its value in
/// the figures, provided that some figure is proved to have that value.
pub(super) fn assume_optimum(search: &mut Search, statement: &Statement) {
    let Some((origin, implication)) = optimal(statement) else { return };
    let Some(value) = reach::optimal_value(statement, &search.figures()[0]) else { return };
    let [reached, bound] = [0, 1].map(|side| implication.arguments()[side].at(&value));
    if let Some(proof) = search.reached.converse(statement, &reached) {
        search.reached.optimum.get_or_init(|| (value, proof));
        search.assume(&bound, origin);
    }
}

/// Makes that hypothesis stand for the same bound in a certificate.
pub(super) fn derive_optimum(
    draft: &mut Draft,
    statement: &Statement,
    (value, proof): &(Expr, reach::Proof),
) {
    let Some((origin, implication)) = optimal(statement) else { return };
    let Some(assumed) = draft.step_of(origin) else { return };
    let claim = implication.at(value);
    let (sides, reached) = (claim.arguments().to_vec(), draft.splice(proof));
    debug_assert_eq!(claim.word(), Some(Word::Implies));
    let instance = draft.add(claim, Reason::Specialize(value.clone(), assumed));
    let step = draft.infer("Logic.apply", sides.clone(), vec![instance, reached], &sides[1]);
    draft.own(origin, step);
}
