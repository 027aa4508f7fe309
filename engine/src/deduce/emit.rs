//! A certificate in the making, and what each of its lines rests on.

mod blocks;
mod writer;

use std::collections::BTreeSet;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

pub use blocks::Supposition;

use crate::certificate::{Certificate, Named, Reason, Step};
use crate::language::{Expr, FactRef, Var};
use crate::rules::{family_of, is_theorem};

/// What one line rests on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Uses {
    /// The hypotheses and earlier lines.
    pub facts: BTreeSet<FactRef>,
    /// The families of theorems. A routine line has none.
    pub theorems: BTreeSet<String>,
    /// The variables that its proof speaks of.
    pub variables: BTreeSet<Var>,
    /// What it reads from the figure.
    pub conditions: Vec<Expr>,
}

/// A certificate in the making, with the assumptions and conclusions that go with it.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    pub assumptions: Vec<Named>,
    pub conclusions: Vec<Named>,
    pub certificate: Certificate,
    /// The place of each line that claims something, and the steps that its search added.
    pub made: Vec<(usize, Range<usize>)>,
    by_claim: FxHashMap<Expr, usize>,
    origins: FxHashMap<FactRef, usize>,
    /// For each step that states a hypothesis or a line, which one.
    owners: FxHashMap<usize, FactRef>,
    /// What each assumption that is a condition says.
    conditions: FxHashMap<usize, Expr>,
    /// The blocks that are open, outermost first.
    blocks: Vec<blocks::Open>,
}

impl Draft {
    /// Takes a hypothesis, or a line that was not proved, as given.
    pub fn assume(&mut self, origin: FactRef, named: Named) {
        let step = self.assume_within_blocks(named);
        self.own(origin, step);
    }

    /// Makes a line a conclusion, proved by the same step as an earlier fact.
    pub fn repeat(&mut self, origin: FactRef, named: Named, earlier: FactRef) -> Option<Uses> {
        let step = *self.origins.get(&earlier)?;
        self.conclude(origin, named, step);
        Some(Uses { facts: [earlier].into(), ..Uses::default() })
    }

    pub fn add(&mut self, claim: Expr, reason: Reason) -> usize {
        self.certificate.steps.push(Step { claim, reason });
        self.certificate.steps.len() - 1
    }

    fn assumption(&mut self, named: Named) -> usize {
        let step = self.add(named.claim.clone(), Reason::Assumption(self.assumptions.len()));
        self.assumptions.push(named);
        step
    }

    pub fn own(&mut self, origin: FactRef, step: usize) {
        self.origins.insert(origin, step);
        self.owners.entry(step).or_insert(origin);
    }

    /// Forgets the steps from this place on, with the conditions that they assume.
    pub fn truncate(&mut self, steps: usize) {
        let dropped = self.certificate.steps.drain(steps..);
        let assumed = dropped.filter(|step| matches!(step.reason, Reason::Assumption(_))).count();
        self.assumptions.truncate(self.assumptions.len() - assumed);
        self.by_claim.retain(|_, step| *step < steps);
        self.origins.retain(|_, step| *step < steps);
        self.owners.retain(|step, _| *step < steps);
        self.conditions.retain(|step, _| *step < steps);
    }

    /// Forgets the step of a line that is not proved. It has one if its search supposed something,
    /// as a proof by cases does.
    pub fn disown(&mut self, origin: FactRef) {
        self.origins.remove(&origin);
    }

    pub fn conclude(&mut self, origin: FactRef, named: Named, step: usize) {
        self.own(origin, step);
        self.submit(named, step);
    }

    /// Takes back the latest conclusion, unless a block is open. Its steps stay.
    pub fn retract(&mut self) {
        if self.blocks.is_empty() {
            self.conclusions.pop();
            self.certificate.conclusions.pop();
        }
    }

    /// Adds a proof that assumes nothing, and gives the place of its last step.
    pub fn splice(&mut self, proof: &[Step]) -> usize {
        let start = self.certificate.steps.len();
        for Step { claim, reason } in proof {
            self.add(claim.clone(), reason.moved(|step| start + step, Expr::clone));
        }
        self.certificate.steps.len() - 1
    }

    fn push(&mut self, claim: Expr, reason: Reason) -> usize {
        let steps = &mut self.certificate.steps;
        *self.by_claim.entry(claim).or_insert_with_key(|claim| {
            steps.push(Step { claim: claim.clone(), reason });
            steps.len() - 1
        })
    }

    fn theorem(
        &mut self,
        name: &str,
        arguments: Vec<Expr>,
        premises: Vec<usize>,
        claim: Expr,
    ) -> usize {
        self.push(claim, Reason::Theorem { name: name.to_owned(), arguments, premises })
    }

    /// What an assumption says, if it is a condition.
    pub fn condition_at(&self, step: usize) -> Option<&Expr> {
        self.conditions.get(&step)
    }

    pub fn uses(&self, root: usize) -> Uses {
        let mut uses = Uses::default();
        let (mut seen, mut stack) = (FxHashSet::default(), vec![root]);
        while let Some(place) = stack.pop() {
            if !seen.insert(place) {
                continue;
            }
            if let Some(owner) = self.owners.get(&place) {
                uses.facts.insert(*owner);
                continue;
            }
            let reason = &self.certificate.steps[place].reason;
            match reason {
                Reason::Assumption(_) => uses.conditions.extend(self.condition_at(place).cloned()),
                Reason::Theorem { name, arguments, .. } => {
                    uses.theorems.extend(is_theorem(name).then(|| family_of(name).to_owned()));
                    uses.variables.extend(arguments.iter().flat_map(Expr::variables));
                }
                _ => {}
            }
            stack.extend(reason.premises());
        }
        uses
    }
}
