//! Traces a known claim back to the facts that it follows from, so that a proof has only those.

use std::collections::BTreeSet;

use super::claim::{Chase, Claim, Form};
use super::closure::{Closure, DirectedFact, DirectedFactId, Instance, NAMED, incidence};
use super::field::Residue;
use super::places::Point;
use crate::language::Word;

/// The greatest denominator in a sum of equations.
const DENOMINATOR: i64 = 5040;

#[derive(Clone, Debug)]
pub enum Support {
    /// It is this fact, with its points in some order.
    Fact(DirectedFactId),
    /// In one table, a multiple of the claim's equation is a sum of multiples of these facts.
    Sum { chase: Chase, multiple: i64, parts: Vec<(i64, DirectedFactId)> },
    /// It is read from the figure. An order also needs this fact, that its points are on a line.
    Figure(Option<DirectedFactId>),
}

impl Support {
    fn facts(&self) -> Vec<DirectedFactId> {
        match self {
            Support::Fact(fact) => vec![*fact],
            Support::Sum { parts, .. } => parts.iter().map(|(_, fact)| *fact).collect(),
            Support::Figure(line) => line.iter().copied().collect(),
        }
    }
}

impl Closure {
    /// The number that the next fact will get.
    pub fn now(&self) -> DirectedFactId {
        DirectedFactId(self.facts.len() as u32)
    }

    /// What a claim about the solution's points follows from, among the facts before a fact.
    pub fn support(&self, claim: &Claim, before: DirectedFactId) -> Option<Support> {
        self.support_at(claim, &NAMED, before)
    }

    fn support_at(
        &self,
        claim: &Claim,
        binding: &[Point],
        before: DirectedFactId,
    ) -> Option<Support> {
        let known = |word, slots| self.incidences.get(&incidence(word, slots, binding)).copied();
        match claim {
            Claim::Incidence(word, slots) => known(*word, slots).map(Support::Fact),
            Claim::Condition(Word::Between, true, slots) => {
                Some(Support::Figure(Some(known(Word::Collinear, slots)?)))
            }
            Claim::Condition(..) => Some(Support::Figure(None)),
            Claim::Equation(forms) => {
                let sums = forms.iter().filter_map(|form| self.sum(form, binding, before));
                sums.min_by_key(|sum| sum.facts().len())
            }
        }
    }

    fn sum(&self, form: &Form, binding: &[Point], before: DirectedFactId) -> Option<Support> {
        let sum = self.tables[form.chase as usize].sum(&form.row(binding))?;
        sum.iter().all(|(_, fact)| *fact < before).then_some(())?;
        (1..=DENOMINATOR).find_map(|multiple| {
            let part = |&(weight, fact): &(Residue, DirectedFactId)| {
                Some(((weight * Residue::of(multiple)).small()?, fact))
            };
            Some(Support::Sum {
                chase: form.chase,
                multiple,
                parts: sum.iter().map(part).collect::<Option<_>>()?,
            })
        })
    }

    /// All that some claims rest on, in the order of discovery.
    pub fn behind(&self, claims: &[Claim]) -> Option<BTreeSet<DirectedFactId>> {
        let mut open = Vec::new();
        for claim in claims {
            open.extend(self.support(claim, self.now())?.facts());
        }
        let mut seen = BTreeSet::new();
        while let Some(id) = open.pop() {
            match self.fact(id) {
                _ if !seen.insert(id) => {}
                DirectedFact::Given(..) => {}
                DirectedFact::Proportion(claim) => {
                    open.extend(self.support(&Claim::of(claim)?, id)?.facts())
                }
                DirectedFact::Rule(Instance { rule, binding }, unfolded) => {
                    open.extend(unfolded);
                    for premise in rule.premises.iter().flatten() {
                        open.extend(self.support_at(premise, binding, id)?.facts());
                    }
                }
            }
        }
        Some(seen)
    }

    /// The instances of theorems among some facts.
    pub fn theorems_among(&self, facts: &BTreeSet<DirectedFactId>) -> Vec<Instance> {
        let theorem = |id: &DirectedFactId| match self.fact(*id) {
            DirectedFact::Rule(instance, _) if !instance.rule.is_routine() => Some(*instance),
            _ => None,
        };
        facts.iter().filter_map(theorem).collect()
    }
}
