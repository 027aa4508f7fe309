//! The ways in which one line is proved, in the order that they are tried.

use super::Uses;
use super::lines::Checker;
use crate::certificate::Named;
use crate::deduce::{Allowed, Stop, Theorems};
use crate::language::{Expr, FactRef, Word};

/// The most parts of a conjunction that may each take a step of their own.
const MOST_CONJUNCTS: usize = 8;

/// The most side conditions of one step that are tried by contradiction.
const MOST_NEEDS: usize = 3;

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
        if let Some(result) = self.by_supposing(origin, claim, allowed) {
            return result;
        }
        if let Some(step) = self.by_alternatives(origin, claim, allowed) {
            return Ok(step);
        }
        // No rule concludes the denial of a shape with several parts.
        let denies_parts = claim.denial().word() == Some(Word::And);
        if let Some(step) =
            denies_parts.then(|| self.by_absurdity(origin, claim, allowed)).flatten()
        {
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
            .or_else(|| self.after_needs(origin, claim, &stop, allowed))
            .or_else(|| self.by_parts(origin, claim, allowed))
            .or_else(|| self.by_other_name(claim, allowed))
            .or_else(|| (!denies_parts).then(|| self.by_absurdity(origin, claim, allowed))?)
            .or_else(|| self.by_stated_cases(origin, claim, allowed))
            .ok_or(stop)
    }

    /// Proves an implication by supposing its premise, and a conjunction of such claims part by part.
    /// It gives nothing for any other claim, or for one that is already stated.
    fn by_supposing(
        &mut self,
        origin: FactRef,
        claim: &Expr,
        allowed: Allowed,
    ) -> Option<Result<usize, Stop>> {
        let is_implication = |part: &&Expr| part.word() == Some(Word::Implies);
        claim.joined_by(Word::And).into_iter().find(is_implication)?;
        (!self.search.stated().any(|fact| self.search.same_claim(fact, claim))).then_some(())?;
        let mut stop = Stop::NothingFollows;
        let step = match claim.arguments() {
            [premise, conclusion] if is_implication(&claim) => {
                let step = self.supposing(origin, premise, |checker| {
                    let step = checker.step(origin, conclusion, allowed);
                    Some(checker.draft.restate(step.map_err(|own| stop = own).ok()?, conclusion))
                });
                step.map(|step| self.draft.restate(step, claim))
            }
            _ => self.conjunction(origin, claim, allowed),
        };
        Some(step.ok_or(stop))
    }

    /// Proves by contradiction the side conditions that a step lacked, and then takes it again.
    fn after_needs(
        &mut self,
        origin: FactRef,
        claim: &Expr,
        stop: &Stop,
        allowed: Allowed,
    ) -> Option<usize> {
        let Stop::Unsettled(needs) = stop else { return None };
        let needs =
            Some(needs).filter(|needs| needs.len() <= MOST_NEEDS && !needs.contains(claim))?;
        let (need, start) =
            (Expr::join(Word::And, needs.clone())?, self.draft.certificate.steps.len());
        let shown = self.all_by_absurdity(origin, &need, allowed);
        let step = shown.and_then(|shown| {
            let implication = self.supposing(origin, &need, |checker| {
                let step = checker.search.prove_claim(claim, allowed, &mut checker.draft).ok()?;
                Some(checker.draft.restate(step, claim))
            })?;
            let arguments = vec![need.clone(), claim.clone()];
            Some(self.draft.infer("Logic.apply", arguments, vec![implication, shown], claim))
        });
        if step.is_none() {
            self.draft.truncate(start);
        }
        step
    }

    fn all_by_absurdity(
        &mut self,
        origin: FactRef,
        claim: &Expr,
        allowed: Allowed,
    ) -> Option<usize> {
        self.part_by_part(claim, &mut |checker, part| checker.by_absurdity(origin, part, allowed))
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
        self.part_by_part(claim, &mut |checker, part| checker.step(origin, part, allowed).ok())
    }

    fn part_by_part(
        &mut self,
        claim: &Expr,
        prove: &mut dyn FnMut(&mut Self, &Expr) -> Option<usize>,
    ) -> Option<usize> {
        let (Some(Word::And), [p, q]) = (claim.word(), claim.arguments()) else {
            return prove(self, claim);
        };
        let premises = vec![self.part_by_part(p, prove)?, self.part_by_part(q, prove)?];
        Some(self.draft.infer("Logic.and_intro", vec![p.clone(), q.clone()], premises, claim))
    }
}
