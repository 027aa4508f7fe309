//! A certificate as a graph, in which a conjunct rests only on its own proof.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::certificate::{Reason, Step};
use crate::figure::{Figure, occurs};
use crate::language::{Expr, Word};

pub struct Steps<'a> {
    steps: &'a [Step],
    /// For each step, the step that really proves it. A restatement has the step that it restates,
    /// and half of a conjunction has the proof of that half. A split into cases has the proof in
    /// one arm, if that does not use what the arm supposes.
    sources: Vec<usize>,
    /// For each step, the place of the line whose search added it.
    makers: Vec<Option<usize>>,
    /// The arms for cases that cannot occur. They earn nothing, since anyone can add such a case
    /// and any lines to rule it out.
    idle: BTreeSet<usize>,
}

/// The premises of a step, if it applies the theorem with this name.
fn premises<'a>(step: &'a Step, theorem: &str) -> Option<&'a [usize]> {
    match &step.reason {
        Reason::Theorem { name, premises, .. } if name == theorem => Some(premises),
        _ => None,
    }
}

impl<'a> Steps<'a> {
    /// `made` has the steps that each line added. A case can occur if one of the figures has it.
    pub fn new(steps: &'a [Step], made: &[(usize, Range<usize>)], figures: &[Figure]) -> Self {
        let mut makers = vec![None; steps.len()];
        for (place, range) in made {
            makers[range.clone()].fill(Some(*place));
        }
        let mut this = Steps { steps, sources: Vec::new(), makers, idle: BTreeSet::new() };
        for (place, step) in steps.iter().enumerate() {
            let half = |name, side: usize| {
                let whole = this.source(premises(step, name)?[0]);
                Some(premises(&steps[whole], "Logic.and_intro")?[side])
            };
            let arms = premises(step, "Cases.both").into_iter().flat_map(|split| &split[1..]);
            let arms = Vec::from_iter(arms.filter_map(|&arm| match steps[arm].reason {
                Reason::Discharge { supposed, proved } => Some((arm, supposed, proved)),
                _ => None,
            }));
            let is_real =
                |&(_, supposed, _): &(_, usize, _)| occurs(&steps[supposed].claim, figures);
            let (real, impossible): (Vec<_>, Vec<_>) = arms.into_iter().partition(is_real);
            let needs_no_case = |(_, supposed, proved): &&(_, _, usize)| {
                !this.walk([*proved], |step| !this.is_assumed(step)).contains(supposed)
            };
            let source = (premises(step, "Logic.restate").map(|premises| premises[0]))
                // A block keeps each of its lines before the kernel, needed or not.
                .or_else(|| premises(step, "Cases.after").map(|premises| premises[1]))
                .or_else(|| half("Logic.and_left", 0))
                .or_else(|| half("Logic.and_right", 1))
                .or_else(|| Some(real.iter().chain(&impossible).find(needs_no_case)?.2));
            this.sources.push(source.map_or(place, |source| this.source(source)));
            // That some figure has a value is the checker's to show, and is no part of an argument.
            if matches!(step.reason, Reason::Witness(..)) && step.claim.word() != Some(Word::Exists)
            {
                this.idle.insert(place);
            }
            this.idle.extend(impossible.iter().filter(|_| !real.is_empty()).map(|(arm, ..)| arm));
        }
        this
    }

    /// Whether a step is an assumption. Within a block, that is one under the block's supposition.
    fn is_assumed(&self, step: usize) -> bool {
        let step = &self.steps[step];
        matches!(step.reason, Reason::Assumption(_))
            || premises(step, "Logic.apply").is_some_and(|premises| {
                matches!(self.reason(premises[1]), Reason::Supposed)
                    && self.is_assumed(premises[0])
                    && self.maker(premises[0]).is_some()
            })
    }

    pub fn claim(&self, step: usize) -> &'a Expr {
        &self.steps[step].claim
    }

    pub fn reason(&self, step: usize) -> &'a Reason {
        &self.steps[step].reason
    }

    pub fn source(&self, step: usize) -> usize {
        self.sources[step]
    }

    pub fn maker(&self, step: usize) -> Option<usize> {
        self.makers[step]
    }

    /// Each conjunct of a claim that this step proves, with the step that proves it.
    pub fn conjuncts(&self, step: usize, claim: &Expr) -> Vec<(Expr, usize)> {
        let step = self.source(step);
        if claim.word() != Some(Word::And) {
            return vec![(claim.clone(), step)];
        }
        let halves = premises(&self.steps[step], "Logic.and_intro");
        let half = |(side, part)| self.conjuncts(halves.map_or(step, |steps| steps[side]), part);
        claim.arguments().iter().enumerate().flat_map(half).collect()
    }

    /// The steps and all that they rest on.
    pub fn behind(&self, roots: impl IntoIterator<Item = usize>) -> BTreeSet<usize> {
        self.walk(roots, |_| true)
    }

    /// The steps that a step rests on, among those that the line at `place` added.
    pub fn behind_within(&self, root: usize, place: usize) -> BTreeSet<usize> {
        self.walk([root], |step| self.maker(step) == Some(place))
    }

    /// The roots and the steps that they rest on, going only through those that `enters` accepts.
    pub fn walk(
        &self,
        roots: impl IntoIterator<Item = usize>,
        enters: impl Fn(usize) -> bool,
    ) -> BTreeSet<usize> {
        let (mut seen, mut stack) = (BTreeSet::new(), Vec::from_iter(roots));
        while let Some(step) = stack.pop().map(|step| self.source(step)) {
            if !enters(step) || self.idle.contains(&step) || !seen.insert(step) {
                continue;
            }
            stack.extend(self.reason(step).premises());
        }
        seen
    }
}
