//! Facts, each with its reason.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::Search;
use super::budget::Task;
use crate::algebra::{Poly, Source, Trail};
use crate::language::{Expr, FactRef, Word};
use crate::rules::pattern::Binding;
use crate::rules::rule::RuleId;
use crate::rules::shape::Literal;

/// The most terms with unknowns that the multipliers of one step may have between them.
const MOST_MULTIPLIER_TERMS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FactId(pub u32);

impl FactId {
    /// The trail whose sum is this fact's gap.
    pub fn trail(self) -> Trail {
        Trail::of(Source::Fact(self.0))
    }
}

pub type Premises = SmallVec<[FactId; 4]>;

/// A rule with its variables bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Instance {
    pub rule: RuleId,
    pub binding: Binding,
}

/// An equation or inequality. Most are never part of a proof, and so are never written out.
#[derive(Clone, Debug)]
pub enum Relation {
    Written(Expr),
    Premise(Instance, usize),
}

#[derive(Clone, Debug)]
pub enum Fact {
    Given(FactRef, Expr),
    /// A constructed point is its construction, or a vector its expression.
    Definition(Literal),
    Rule(Instance, Premises),
    /// A theorem of logic or arithmetic, which the search knows by name.
    Lemma {
        name: &'static str,
        arguments: Vec<Expr>,
        premises: Premises,
        claim: Expr,
    },
    /// The gap is the sum of the trail, and for an inequality a constant that is not negative.
    Algebra(Relation, Trail),
    /// [`Fact::Algebra`], as multiples of facts alone.
    Combination(Relation, Arc<[(Poly, u32)]>),
    /// Taken from the figures. If a proof uses it, it is settled afterwards as a side condition.
    Read(Literal),
    /// A condition of the verdict. An order implies that its points are collinear, and a side that
    /// they are coplanar. That incidence is never conceded, and the second field is its proof.
    Condition(Literal, Option<FactId>),
    /// What a refutation supposes. Only the facts up to its [`Fact::Discharge`] may rest on it.
    Supposed(Expr),
    /// That what is supposed implies what is proved.
    Discharge {
        supposed: FactId,
        proved: FactId,
    },
}

pub fn relate(relation: Word, left: &Expr, right: &Expr) -> Expr {
    Expr::apply(relation, [left.clone(), right.clone()])
}

pub fn zero() -> Expr {
    Expr::numeral(0u8)
}

impl Search {
    pub(super) fn record(&mut self, fact: Fact) -> FactId {
        self.budget.charge(Task::RecordFact);
        self.facts.push(fact);
        FactId(self.facts.len() as u32 - 1)
    }

    pub(super) fn fact(&self, id: FactId) -> &Fact {
        &self.facts[id.0 as usize]
    }

    pub(super) fn lemma(
        &mut self,
        name: &'static str,
        arguments: &[&Expr],
        premises: &[FactId],
        claim: Expr,
    ) -> FactId {
        let arguments = arguments.iter().map(|&argument| argument.clone()).collect();
        self.record(Fact::Lemma { name, arguments, premises: premises.into(), claim })
    }

    pub(super) fn by_algebra(&mut self, claim: Expr, trail: Trail) -> FactId {
        self.record(Fact::Algebra(Relation::Written(claim), trail))
    }

    pub(super) fn premise(&self, instance: &Instance, place: usize) -> Expr {
        self.terms.fill(&self.rules.get(instance.rule).entry.premises[place], &instance.binding)
    }

    pub(super) fn conclusion(&self, instance: &Instance) -> Expr {
        self.terms.fill(&self.rules.get(instance.rule).entry.conclusion, &instance.binding)
    }

    pub(super) fn claim(&self, id: FactId) -> Expr {
        match self.fact(id) {
            Fact::Given(_, claim) | Fact::Lemma { claim, .. } | Fact::Supposed(claim) => {
                claim.clone()
            }
            Fact::Discharge { supposed, proved } => {
                relate(Word::Implies, &self.claim(*supposed), &self.claim(*proved))
            }
            Fact::Definition(literal) | Fact::Read(literal) | Fact::Condition(literal, _) => {
                self.terms.expr(*literal)
            }
            Fact::Rule(instance, _) => self.conclusion(instance),
            Fact::Algebra(relation, _) | Fact::Combination(relation, _) => match relation {
                Relation::Written(claim) => claim.clone(),
                Relation::Premise(instance, place) => self.premise(instance, *place),
            },
        }
    }

    /// The facts that a fact follows from directly, unless its algebra is unwieldy.
    pub(super) fn premises_of(&mut self, id: FactId) -> Option<Premises> {
        if let Fact::Algebra(relation, trail) = self.fact(id) {
            let (relation, trail) = (relation.clone(), trail.clone());
            self.facts[id.0 as usize] = Fact::Combination(relation, self.multiples(&trail)?);
        }
        Some(match self.fact(id) {
            Fact::Rule(_, premises) | Fact::Lemma { premises, .. } => premises.clone(),
            Fact::Combination(_, parts) => parts.iter().map(|(_, fact)| FactId(*fact)).collect(),
            Fact::Condition(_, incidence) => incidence.iter().copied().collect(),
            Fact::Discharge { proved, .. } => [*proved].into_iter().collect(),
            _ => Premises::new(),
        })
    }

    /// A trail as multiples of facts. Where the multipliers would be large, each row of the table
    /// that is multiplied by an unknown becomes a fact of its own, so that every step stays small
    /// enough for the kernel.
    fn multiples(&mut self, trail: &Trail) -> Option<Arc<[(Poly, u32)]>> {
        let size = |parts: &[(Poly, Source)]| -> usize {
            parts.iter().filter(|(by, _)| by.degree() > 0).map(|(by, _)| by.terms().len()).sum()
        };
        let whole = self.trails.flatten(trail, |_| true);
        self.budget.charge(Task::FlattenTrail { terms: whole.as_deref().map_or(10_000, size) });
        let parts = whole.filter(|parts| size(parts) <= MOST_MULTIPLIER_TERMS);
        let parts = parts.or_else(|| self.trails.flatten(trail, |by| by.degree() == 0))?;
        let as_fact = |(multiplier, source)| match source {
            Source::Fact(fact) => Some((multiplier, fact)),
            Source::Kept(place) => Some((multiplier, self.row_fact(place)?.0)),
        };
        parts.into_iter().map(as_fact).collect()
    }

    /// The fact that the sum of a kept trail is 0.
    fn row_fact(&mut self, place: u32) -> Option<FactId> {
        if let Some(&fact) = self.row_facts.get(&place) {
            return Some(fact);
        }
        let parts = self.multiples(&self.trails.kept(place).clone())?;
        let mut sum = Poly::default();
        for (multiplier, fact) in parts.iter() {
            sum = &sum + &(multiplier * &self.terms.gap(&self.claim(FactId(*fact)))?);
        }
        let claim = relate(Word::Eq, &zero(), &self.terms.write(&sum));
        let fact = self.record(Fact::Combination(Relation::Written(claim), parts));
        self.row_facts.insert(place, fact);
        Some(fact)
    }

    /// The facts and all that they follow from, down to what is given or read.
    pub(super) fn support(&mut self, roots: &[FactId]) -> Option<Vec<FactId>> {
        let mut seen = FxHashSet::default();
        let mut support: Vec<FactId> =
            roots.iter().copied().filter(|root| seen.insert(*root)).collect();
        let mut next = 0;
        while let Some(&fact) = support.get(next) {
            support.extend(
                self.premises_of(fact)?.into_iter().filter(|premise| seen.insert(*premise)),
            );
            next += 1;
        }
        self.budget.charge(Task::TraceSupport { facts: support.len() });
        Some(support)
    }
}
