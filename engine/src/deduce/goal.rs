//! Whether a claim is among what is known, or follows from it by a definition.

use super::Search;
use super::facts::{Fact, FactId, relate};
use super::routine::Effort;
use super::side::Evidence;
use super::signs::Sign;
use crate::algebra::{Poly, Trail};
use crate::language::{Expr, Word};
use crate::rules::shape::{Literal, Reading};

impl Search {
    pub(super) fn prove(&mut self, claim: &Expr) -> Option<FactId> {
        if let Some((_, fact)) = self.state.stated.iter().rev().find(|(stated, _)| stated == claim)
        {
            return Some(*fact);
        }
        if let Some(fact) = self.by_contradiction(claim) {
            return Some(fact);
        }
        match (claim.word()?, claim.arguments()) {
            (Word::And, [p, q]) => {
                let premises = [self.prove(p)?, self.prove(q)?];
                Some(self.lemma("Logic.and_intro", &[p, q], &premises, claim.clone()))
            }
            (Word::Or, [p, q]) => [("Logic.or_left", p), ("Logic.or_right", q)]
                .into_iter()
                .find_map(|(name, part)| {
                    let premise = self.prove(part)?;
                    Some(self.lemma(name, &[p, q], &[premise], claim.clone()))
                }),
            (relation @ (Word::Eq | Word::Lt | Word::Le), _) => {
                let gap = self.terms.gap(claim)?;
                let trail = (self.relation(relation, &gap, Effort::Full))
                    .or_else(|| (relation == Word::Eq).then(|| self.by_cancelling(&gap))?)
                    .or_else(|| self.by_enclosure(relation, &gap))?;
                Some(self.by_algebra(claim.clone(), trail))
            }
            (Word::Not, [equation]) if equation.word() == Some(Word::Eq) => {
                let [x, y] = equation.arguments() else { return None };
                let premise = self.nonzero(&relate(Word::Sub, y, x))?;
                Some(self.lemma("Arith.ne_of_gap", &[x, y], &[premise], claim.clone()))
            }
            _ => {
                let fact = self.terms.literal(claim).and_then(|literal| self.establish(literal));
                (fact.or_else(|| self.by_vector_algebra(claim)))
                    .or_else(|| self.midpoint_by_vectors(claim))
                    .or_else(|| self.by_components(claim))
            }
        }
    }

    /// The trail for an equation or inequality with this gap.
    pub(super) fn relation(&mut self, relation: Word, gap: &Poly, effort: Effort) -> Option<Trail> {
        match relation {
            Word::Eq => self.vanishes(gap, effort),
            _ => self.is_signed(gap, Sign::of(relation), effort),
        }
    }

    /// The fact for a literal, perhaps written in another way.
    pub(super) fn establish(&mut self, literal: Literal) -> Option<FactId> {
        let evidence = self.side_conditions.evidence();
        let settled = match evidence {
            Evidence::Settled => self.state.lookup(self.rules.shapes.settled(literal)),
            Evidence::Figures => None,
        };
        let info = self.rules.shapes.info(literal.shape);
        if let Some(fact) = settled.or_else(|| self.state.lookup(literal)) {
            return Some(fact);
        }
        match info.reading {
            Reading::Condition if evidence == Evidence::Settled => None,
            Reading::Never => self.nested(|search| search.introduce_word(literal)),
            // An order on a line is stored with the line.
            _ if info.words[0] == Word::Between => None,
            _ => self.can_read(literal).then(|| self.record(Fact::Read(literal))),
        }
    }

    fn introduce_word(&mut self, literal: Literal) -> Option<FactId> {
        let rules = self.rules.index(self.space).backward(literal.shape);
        rules.iter().find_map(|&rule| {
            self.instances_about(rule, literal.tuple)
                .find_map(|instance| self.justify(&instance, Effort::Full))
        })
    }
}
