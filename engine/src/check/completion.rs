//! Completes a proof along a solution's lines.
//!
//! A check assumes a line that it cannot prove, so as to judge those after it. A completion drops
//! that line instead, unless a better reason or a bounded search proves it.

use super::lines::Checker;
use super::{Fault, Finding, Steps, Uses, Verdict, faults};
use crate::deduce::budget::{Reserve, allowance};
use crate::deduce::{Conditions, FactId, Theorems};
use crate::language::{Action, Claim, Line, Tactic, Word};

/// What becomes of a true line that is more than a step away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gaps {
    /// It is left out of the proof.
    Dropped,
    /// By layer upon layer of theorems, with no new point.
    Filled,
}

/// The settings of a completion, which drops a solution's faulty lines and proves the goal from
/// the rest.
#[derive(Clone, Copy, Debug)]
pub struct Completion<'a> {
    /// What a check found of the same lines. No search that failed there is made again.
    pub checked: &'a [Finding],
    /// The places of the lines that must be proved outright, with no condition from the figure.
    pub outright: &'a [usize],
    /// Whether to search for longer proofs of the lines that one step does not reach.
    pub gaps: Gaps,
    /// Whether each step *leans*: it is proved from the lines before it wherever it can be, and not
    /// again from the hypotheses. The engine then supplies as little as it must, which takes more
    /// work.
    pub leans: bool,
    /// The work that the check and any earlier completions took, which leaves less for this one.
    pub spent: u64,
}

/// What a completion did for a true line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repair {
    /// It is one step, by another reason than it gives.
    OtherReason,
    /// It was more than a step away.
    Filled,
}

/// A completion that is under way.
pub struct Mending<'a> {
    completion: Completion<'a>,
    /// The work left for the gaps in `have` lines.
    gaps_in_steps: Reserve,
    /// The work left for the gaps in lines that close a goal.
    gaps_at_ends: Reserve,
    /// The work left for steps that rest on the lines before them.
    leaning: Reserve,
    /// The same, where they rest on a few facts alone.
    narrow_leaning: Reserve,
    /// What the search in hand may concede, unless its line may concede nothing.
    conditions: Conditions,
    /// The places of the lines that did not stand as they are written, and stand now.
    pub repairs: Vec<(usize, Repair)>,
}

impl<'a> Mending<'a> {
    pub fn new(completion: Completion<'a>) -> Self {
        Mending {
            completion,
            gaps_in_steps: allowance::GAPS,
            gaps_at_ends: allowance::GAPS,
            leaning: allowance::LEANING,
            narrow_leaning: allowance::NARROW_LEANING,
            conditions: Conditions::Allowed,
            repairs: Vec::new(),
        }
    }

    pub fn allows_conditions(&self, place: usize) -> bool {
        self.conditions.are_allowed() && !self.completion.outright.contains(&place)
    }

    /// The work left for a gap in this line.
    fn gap_reserve(&mut self, line: &Line) -> &mut Reserve {
        match line.action {
            Action::Close(_) => &mut self.gaps_at_ends,
            _ => &mut self.gaps_in_steps,
        }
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
        // The earlier check skipped any line that names an unknown theorem. Once such a line is
        // repaired there are more facts, so a search that failed there may succeed.
        let is_new = |(place, _): &(usize, _)| checked[*place].verdict() == Verdict::Invalid;
        let knows_more = !checked.is_empty() && mending.repairs.iter().any(is_new);
        let fault = match known.filter(|fault| fault.verdict == Verdict::Unproved && !knows_more) {
            Some(fault) => fault.clone(),
            None => match families.and_then(|names| {
                let leaning = self.lean(place, claim, tactic, &names);
                leaning.map_or_else(|| self.justify(place, claim, tactic, &names), Ok)
            }) {
                Ok(uses) => return Ok(uses),
                Err(fault) => fault,
            },
        };
        if claim.expr.has(Word::is_binding) {
            return Err(faults::needs_block(claim));
        } else if self.search.budget().is_exhausted() {
            return Err(fault);
        }
        if tactic.gives_reason()
            && self.options.steps == Steps::Any
            && let Ok(uses) = self.justify(place, claim, &Tactic::Geo, &[])
        {
            let repair = known.map(|_| (place, Repair::OtherReason));
            self.mending.iter_mut().for_each(|mending| mending.repairs.extend(repair));
            return Ok(uses);
        }
        let is_closing = matches!(self.solution.lines[place].action, Action::Close(_));
        match gaps {
            // A `have` by `sorry` is not filled by itself. If a later line needs it, the gap of
            // that line covers it.
            Gaps::Filled if is_closing || *tactic != Tactic::Sorry => {
                self.fill(place, claim).ok_or(fault)
            }
            _ => Err(fault),
        }
    }

    /// Proves a line so that its proof cites the lines before it: from the few facts that the figure
    /// says it rests on, or else from all of them, with the latest first.
    fn lean(
        &mut self,
        place: usize,
        claim: &Claim,
        tactic: &Tactic,
        names: &[&str],
    ) -> Option<Uses> {
        let follows_claim = |(line, finding): (&Line, &Finding)| {
            matches!(line.action, Action::Have(..)) && finding.outcome.is_ok()
        };
        let has_lines = self.solution.lines.iter().zip(&self.findings).any(follows_claim);
        let mending = self.mending.as_mut().filter(|mending| mending.completion.leans)?;
        let before = mending.completion.checked.get(place);
        mending.conditions =
            Conditions::allowed_if(before.is_some_and(|f| f.verdict() == Verdict::Conditional));
        self.search.mention(&claim.expr);
        let idle = self.search.idle_facts(&claim.expr);
        let prove = |checker: &mut Self| checker.justify(place, claim, tactic, names).ok();
        let found = (idle.and_then(|idle| self.without(&idle, |m| &mut m.narrow_leaning, prove)))
            .or_else(|| has_lines.then(|| self.without(&[], |m| &mut m.leaning, prove))?);
        self.mending.as_mut()?.conditions = Conditions::Allowed;
        found
    }

    /// Runs a search with some facts left out and the others in reverse order, at a reserve's expense.
    fn without(
        &mut self,
        idle: &[FactId],
        reserve: impl for<'m> Fn(&'m mut Mending) -> &'m mut Reserve,
        prove: impl FnOnce(&mut Self) -> Option<Uses>,
    ) -> Option<Uses> {
        let mending = self.mending.as_mut().filter(|_| !self.search.budget().is_exhausted())?;
        let leaning = self.search.latest_first(idle, reserve(mending).next_allowance()?);
        let own = std::mem::replace(&mut self.search, leaning);
        let found = prove(self);
        let mut leaning = std::mem::replace(&mut self.search, own);
        let spent = leaning.budget().used_since(self.search.budget());
        self.search.budget().count_aside(spent);
        reserve(self.mending.as_mut()?).charge(spent);
        found
    }

    fn fill(&mut self, place: usize, claim: &Claim) -> Option<Uses> {
        let line = &self.solution.lines[place];
        let work = self.mending.as_mut()?.gap_reserve(line).next_allowance()?;
        let (named, allowed) = (self.named(place, claim), self.allowed(place, Theorems::Unlimited));
        let loan = self.search.budget().lend(work);
        let found = self.search_once(place, &named, allowed).ok();
        let spent = self.search.budget().repay(loan);
        let mending = self.mending.as_mut()?;
        mending.gap_reserve(line).charge(spent);
        mending.repairs.extend(found.is_some().then_some((place, Repair::Filled)));
        found
    }
}
