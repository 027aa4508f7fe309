//! Completes a proof along a solution's lines.
//!
//! A check assumes a line that it cannot prove, so as to judge those after it. A completion drops
//! that line instead, unless a better reason or a bounded search proves it.

use super::lines::Checker;
use super::{Fault, Finding, Steps, Uses, Verdict, faults};
use crate::deduce::Theorems;
use crate::language::{Action, Claim, Tactic, Word};

/// The work allowed for filling one gap, and for all those in `have` lines together.
const GAP_WORK: u64 = 3_000_000;
const ALL_GAPS_WORK: u64 = 3 * GAP_WORK;

/// What becomes of a true line that is more than a step away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gaps {
    Dropped,
    /// By layer upon layer of theorems, with no new point.
    Filled,
}

#[derive(Clone, Copy, Debug)]
pub struct Completion<'a> {
    /// What a check found of the same lines. No search that failed there is made again.
    pub checked: &'a [Finding],
    /// The places of the lines that may read nothing from the figure.
    pub outright: &'a [usize],
    pub gaps: Gaps,
}

/// A completion that is under way.
pub struct Mending<'a> {
    completion: Completion<'a>,
    /// The work left for the gaps in `have` lines, and for those in closing lines.
    work: [u64; 2],
    /// The places of the lines whose gaps are filled.
    pub filled: Vec<usize>,
}

impl<'a> Mending<'a> {
    pub fn new(completion: Completion<'a>) -> Self {
        Mending { completion, work: [ALL_GAPS_WORK; 2], filled: Vec::new() }
    }

    pub fn allows_conditions(&self, place: usize) -> bool {
        !self.completion.outright.contains(&place)
    }
}

impl Checker<'_> {
    /// Proves a true claim as it is written, or else by another reason, or else by filling its gap.
    pub(super) fn mend(
        &mut self,
        place: usize,
        claim: &Claim,
        tactic: &Tactic,
        families: Result<Vec<&str>, Fault>,
    ) -> Result<Uses, Fault> {
        let mending = self.mending.as_ref().expect("only a completion mends a line");
        let Completion { checked, gaps, .. } = mending.completion;
        let known = checked.get(place).and_then(|finding| finding.outcome.as_ref().err());
        let fault = match known.filter(|fault| fault.verdict == Verdict::Unproved) {
            Some(fault) => fault.clone(),
            None => match families.and_then(|names| self.justify(place, claim, tactic, &names)) {
                Ok(uses) => return Ok(uses),
                Err(fault) => fault,
            },
        };
        if claim.expr.has(Word::is_binding) {
            return Err(faults::needs_block(claim));
        }
        let gives_reason = !tactic.theorems().is_empty() || matches!(tactic, Tactic::Exact(_));
        if gives_reason
            && self.options.steps == Steps::Any
            && let Ok(uses) = self.justify(place, claim, &Tactic::Geo, &[])
        {
            return Ok(uses);
        }
        let is_closing = matches!(self.solution.lines[place].action, Action::Close(_));
        match gaps {
            // What is admitted is filled in only where a later line turns out to need it.
            Gaps::Filled if is_closing || *tactic != Tactic::Sorry => {
                self.fill(place, claim, is_closing).ok_or(fault)
            }
            _ => Err(fault),
        }
    }

    fn fill(&mut self, place: usize, claim: &Claim, is_closing: bool) -> Option<Uses> {
        let purse = usize::from(is_closing);
        let work = self.mending.as_ref()?.work[purse].min(GAP_WORK);
        if work == 0 {
            return None;
        }
        let (named, allowed) = (self.named(place, claim), self.allowed(place, Theorems::Unlimited));
        let loan = self.search.lend(work);
        let found = self.search_once(place, &named, allowed).ok();
        let spent = self.search.repay(loan);
        let mending = self.mending.as_mut()?;
        mending.work[purse] = mending.work[purse].saturating_sub(spent);
        mending.filled.extend(found.is_some().then_some(place));
        found
    }
}
