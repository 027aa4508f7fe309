//! The plain steps of logic that take a fact apart.

use super::Search;
use super::facts::FactId;
use super::routine::Effort;
use crate::language::{Expr, Word};

/// The theorem that a claim or its denial holds, and that theorem's arguments.
pub fn dichotomy(claim: &Expr) -> (&'static str, Vec<Expr>) {
    match claim.word() {
        Some(Word::Not) => ("Cases.not_or", claim.arguments().to_vec()),
        Some(Word::Lt) => ("Cases.lt_or_le", claim.arguments().to_vec()),
        Some(Word::Le) => ("Cases.le_or_lt", claim.arguments().to_vec()),
        _ => ("Cases.or_not", vec![claim.clone()]),
    }
}

impl Search {
    /// What the hypotheses and lines so far say, with each conjunct apart, the latest first.
    pub fn stated(&self) -> impl Iterator<Item = &Expr> {
        self.state.stated.iter().rev().map(|(claim, _)| claim)
    }

    /// Decides each fact `x < y ∨ q` whose inequality is now known to hold or to fail. It gives `q` in
    /// the second case, and in neither is it any longer worth splitting on.
    pub(super) fn resolve_alternatives(&mut self) {
        for (either, fact) in std::mem::take(&mut self.state.open_alternatives) {
            let [order, other] = either.arguments() else { continue };
            let decided = [order.clone(), order.denial()].into_iter().find_map(|claim| {
                let (relation, gap) = (claim.word()?, self.terms.gap(&claim)?);
                self.terms.fits_everywhere(relation, &gap).then_some(())?;
                Some((self.relation(relation, &gap, Effort::Full)?, claim))
            });
            let Some((trail, claim)) = decided else {
                self.state.open_alternatives.push((either, fact));
                continue;
            };
            self.state.stated.retain(|(_, own)| *own != fact);
            if claim != *order {
                let arguments = [&order.arguments()[0], &order.arguments()[1], other];
                let premises = [fact, self.by_algebra(claim, trail)];
                let fact = self.lemma("Refutation.resolve", &arguments, &premises, other.clone());
                self.assert(other, fact);
            }
        }
    }

    /// The facts that a conjunction or an implication comes to, or the denial of a compound claim or of an inequality.
    /// Any other fact is as simple as it can be.
    pub(super) fn simpler_facts(
        &mut self,
        claim: &Expr,
        fact: FactId,
    ) -> Option<Vec<(Expr, FactId)>> {
        let not = |p: &Expr| Expr::apply(Word::Not, [p.clone()]);
        let (whole, is_denied) = match claim.word()? {
            Word::Not => (&claim.arguments()[0], true),
            _ => (claim, false),
        };
        let parts = match (whole.word()?, whole.arguments(), is_denied) {
            (Word::And, [p, q], false) => {
                vec![("Logic.and_left", p.clone()), ("Logic.and_right", q.clone())]
            }
            (Word::Implies, [p, q], false) => {
                vec![("Logic.or_of_implies", Expr::apply(Word::Or, [not(p), q.clone()]))]
            }
            (Word::Implies, [p, q], true) => {
                vec![("Logic.premise_holds", p.clone()), ("Logic.conclusion_fails", not(q))]
            }
            (Word::And, [p, q], true) => {
                vec![("Refutation.not_and", Expr::apply(Word::Or, [not(p), not(q)]))]
            }
            (Word::Or, [p, q], true) => {
                vec![("Refutation.not_left", not(p)), ("Refutation.not_right", not(q))]
            }
            (Word::Not, [p], true) => vec![("Refutation.not_not", p.clone())],
            (Word::Triangle, points, true) => {
                vec![("Unfold.not_triangle", Expr::apply(Word::Collinear, points.iter().cloned()))]
            }
            (Word::Lt, _, true) => vec![("Refutation.not_lt", whole.denial())],
            (Word::Le, _, true) => vec![("Refutation.not_le", whole.denial())],
            _ => return None,
        };
        let arguments = Vec::from_iter(whole.arguments());
        let fact = |(name, part): (_, Expr)| {
            let part = self.terms.plain(&part);
            (part.clone(), self.lemma(name, &arguments, &[fact], part))
        };
        Some(parts.into_iter().map(fact).collect())
    }
}
