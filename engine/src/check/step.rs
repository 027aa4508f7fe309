//! The ways in which one line is proved, in the order that they are tried.

use super::Uses;
use super::lines::Checker;
use crate::certificate::Named;
use crate::deduce::{Allowed, Stop, Theorems};
use crate::language::{Expr, FactRef, Word};

/// The most parts of a conjunction that may each take a step of their own.
const MOST_CONJUNCTS: usize = 8;

impl Checker<'_> {
    /// Looks for a line's step in all the figures at once.
    pub(super) fn search_once(
        &mut self,
        place: usize,
        line: &Named,
        allowed: Allowed,
    ) -> Result<Uses, Stop> {
        let origin = FactRef::Line(place);
        let step = self.step(origin, &line.claim, allowed)?;
        let uses = self.draft.uses(step);
        self.draft.conclude(origin, line.clone(), step);
        // The step may rest on what the line itself supposed along the way.
        Ok(Uses { facts: &uses.facts - &[origin].into(), ..uses })
    }

    fn step(&mut self, origin: FactRef, claim: &Expr, allowed: Allowed) -> Result<usize, Stop> {
        if let Some(step) = self.by_alternatives(origin, claim, allowed) {
            return Ok(step);
        }
        let start = self.draft.certificate.steps.len();
        let stop = match self.search.prove_claim(claim, allowed, &mut self.draft) {
            Ok(step) => return self.with_fewest_conditions(origin, claim, allowed, start, step),
            Err(stop) => stop,
        };
        let pairs = match &stop {
            Stop::Unsettled(needs) => self.may_coincide(needs),
            Stop::NothingFollows | Stop::OutOfWork => Vec::new(),
        };
        (self.by_degenerate_cases(origin, claim, &pairs, allowed))
            .or_else(|| self.by_parts(origin, claim, allowed))
            .or_else(|| self.by_other_name(claim, allowed))
            .or_else(|| self.by_absurdity(origin, claim, allowed))
            .or_else(|| self.by_stated_cases(origin, claim, allowed))
            .ok_or(stop)
    }

    /// A step that was found, or a split on equal points if that leaves fewer conditions. The step
    /// and what it needs begin at `start` in the draft.
    fn with_fewest_conditions(
        &mut self,
        origin: FactRef,
        claim: &Expr,
        allowed: Allowed,
        start: usize,
        step: usize,
    ) -> Result<usize, Stop> {
        let conditions = self.draft.uses(step).conditions;
        let pairs = self.may_coincide(&conditions);
        if pairs.is_empty() {
            return Ok(step);
        }
        let conditional = self.draft.clone();
        self.draft.truncate(start);
        let split = self.by_degenerate_cases(origin, claim, &pairs, allowed);
        let split = split.filter(|&split| self.draft.uses(split).conditions.is_empty());
        Ok(split.unwrap_or_else(|| {
            self.draft = conditional;
            step
        }))
    }

    /// Proves each part of a conjunction by a step of its own, as a teacher says "likewise".
    fn by_parts(&mut self, origin: FactRef, claim: &Expr, allowed: Allowed) -> Option<usize> {
        let parts = claim.joined_by(Word::And);
        // Where a named theorem must take part, that is asked of the line and not of each part.
        let is_whole = matches!(allowed.theorems, Theorems::Including(_));
        ((2..=MOST_CONJUNCTS).contains(&parts.len()) && claim.written().is_none() && !is_whole)
            .then_some(())?;
        let start = self.draft.certificate.steps.len();
        let step = self.conjunction(origin, claim, allowed);
        if step.is_none() {
            self.draft.truncate(start);
        }
        step
    }

    fn conjunction(&mut self, origin: FactRef, claim: &Expr, allowed: Allowed) -> Option<usize> {
        let (Some(Word::And), [p, q]) = (claim.word(), claim.arguments()) else {
            return self.step(origin, claim, allowed).ok();
        };
        let premises =
            vec![self.conjunction(origin, p, allowed)?, self.conjunction(origin, q, allowed)?];
        Some(self.draft.infer("Logic.and_intro", vec![p.clone(), q.clone()], premises, claim))
    }
}
