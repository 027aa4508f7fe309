//! Finds the lines that are the goal in other words, which anyone with the answer could write.
//!
//! There is no end to the ways of rewording a claim, so this looks at the line's proof: if that has
//! all the reasons of the goal's, then the checker did the whole problem within the line.

use super::grounds::{Reasons, is_non_linear};
use super::{Conjunct, Ground, Reader, Reason};
use crate::deduce::Search;
use crate::language::{Expr, FactRef, Word};

/// Whether a line with these reasons behind it leaves nothing to do for an aim.
fn covers(line: &Conjunct, all: &Reasons, aim: &Conjunct, wanted: &Reasons) -> bool {
    let has_theorem = all.values().any(|reason| matches!(reason.ground, Ground::Theorem(_)));
    let is_equation = |claim: &Expr| matches!(claim.word(), Some(Word::Eq | Word::Lt | Word::Le));
    // A relation among other things, such as a normal of a plane, was not read off the goal.
    let names_aim = || {
        let own = line.claim.variables();
        aim.claim.variables().iter().all(|variable| own.contains(variable))
    };
    // Any equation can be squared. Solving it again is no reason, unless the problem is algebra.
    let is_algebra = !has_theorem && all.values().any(|reason| is_non_linear(&reason.claim));
    let is_squared = !is_algebra || is_power(&line.claim);
    (has_theorem || is_equation(&line.claim) || names_aim())
        && wanted.keys().all(|key| all.contains_key(key) || is_squared && key.is_of_a_line())
}

/// Whether a claim says only that some power has a value.
fn is_power(claim: &Expr) -> bool {
    let is_power = |side: &Expr| match (side.word(), side.arguments()) {
        (Some(Word::Mul), [a, b]) => a == b,
        (word, _) => word == Some(Word::Pow),
    };
    matches!(claim.arguments(), [a, b] if [[a, b], [b, a]].iter().any(|[side, value]| {
        is_power(side) && value.variables().is_empty()
    }))
}

impl Reader<'_> {
    /// `aims` are the conjuncts of the goal, and of what each block makes of it.
    pub(super) fn find_restatements(&mut self, aims: &[Conjunct], search: &mut Search) {
        let Reader { solution, draft, steps, grounds, haves, reasons, parts, .. } = self;
        let hypotheses = &solution.statement.hypotheses;
        let given = (0..hypotheses.len()).filter_map(|i| draft.step_of(FactRef::Hypothesis(i)));
        let wanted = Vec::from_iter(aims.iter().map(|aim| grounds.among(&steps.behind([aim.step]))));
        let goals = Vec::from_iter(aims.iter().map(|aim| aim.claim.clone()));
        let mut restatements = Vec::new();
        for line in haves.iter() {
            let part = &mut parts[line.place];
            if part.needed == 0 {
                continue;
            }
            let behind = steps.behind([line.step]);
            let all = grounds.among(&behind);
            let is_own = |reason: &&Reason| reason.line == Some(line.place);
            let own = Vec::from_iter(all.keys().filter_map(|key| reasons.get(key)).filter(is_own));
            part.uses_hypothesis |= given.clone().any(|step| behind.contains(&step));
            if !own.is_empty()
                && own.iter().all(|reason| reason.key.is_of_a_line())
                && restatements.iter().any(|step| behind.contains(step))
            {
                part.follows_restatement = true;
                continue;
            }
            let completes = |(aim, wanted): (&Conjunct, &Reasons)| {
                own.iter().any(|reason| wanted.contains_key(&reason.key))
                    && covers(line, &all, aim, wanted)
            };
            if !aims.iter().zip(&wanted).any(completes) {
                continue;
            }
            let earlier = haves.iter().filter(|other| other.place < line.place);
            let known = (hypotheses.iter().flat_map(|h| h.claim.expr.joined_by(Word::And)))
                .chain(earlier.map(|other| &other.claim));
            let known = Vec::from_iter(known);
            let is_applied = |&&step: &&usize| {
                steps.maker(step) == Some(line.place) && grounds.is_rule(step)
            };
            let rules = behind.iter().filter(is_applied).map(|&step| steps.claim(step));
            let facts = own.iter().filter(|reason| reason.ground == Ground::NonLinear);
            let mut conclusions = rules.chain(facts.map(|reason| &reason.claim));
            if !conclusions.any(|conclusion| search.states(&line.claim, conclusion, &goals, &known)) {
                part.restates = true;
                restatements.push(line.step);
            }
        }
    }
}
