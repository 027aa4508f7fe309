//! The search within a block, and for a contradiction where no figure satisfies what it supposes.

use super::budget::allowance;
use super::facts::{FactId, relate, zero};
use super::{Input, Search, Sight};
use crate::algebra::{PI, Poly, Trail};
use crate::figure::Figure;
use crate::language::{Expr, FactRef, Var, Word};

impl Search {
    /// The same facts in other figures.
    #[must_use]
    pub fn in_figures(&self, figures: Vec<Figure>, sight: Sight) -> Search {
        let mut search = self.clone();
        search.terms = self.terms.in_figures(figures, sight);
        search.side_conditions.forget();
        search.row_facts.clear();
        search.chasing.forget();
        search.budget().allow(allowance::LINE);
        search.rebuild(&[]);
        search
    }

    /// Adds what a block supposes. A blind search has passed over the instances that need an
    /// equation which its figures deny, so it matches them again.
    pub fn suppose(&mut self, claim: &Expr, origin: FactRef) {
        self.assume(claim, origin);
        if self.is_blind() && claim.word() == Some(Word::Eq) {
            self.rebuild(&[]);
        }
    }

    /// Whether the search is [`Sight::Blind`]: its figures do not satisfy all that is supposed.
    pub fn is_blind(&self) -> bool {
        self.terms.is_blind()
    }

    /// Adds a point with no construction. The figures have it already.
    pub fn add_free_point(&mut self, var: Var) {
        self.add_input(Input::Point(var, Expr::var(var)));
    }

    /// Goes on after a block. Its work is counted, and the points that it `defined` keep their
    /// places in the figures, though nothing is known of them.
    pub fn resume<'a>(&mut self, block: &Search, defined: impl Iterator<Item = &'a Expr>) {
        self.budget.leave_block(&block.budget);
        for definition in defined {
            for figure in &mut self.terms.figures {
                // Outside the block it need not exist.
                _ = figure.construct(definition);
            }
        }
    }

    /// Keeps `rest = 0` if it is absurd by itself, and says whether it is.
    pub(super) fn note_absurd(&mut self, rest: &Poly, trail: &Trail) -> bool {
        let absurd = rest.atoms().all(|atom| atom == PI);
        if absurd && self.state.absurd.is_none() {
            let claim = relate(Word::Eq, &self.terms.write(rest), &zero());
            self.state.absurd = Some(self.by_algebra(claim, trail.negated()));
        }
        absurd
    }

    /// Proves a claim from a contradiction, in a blind search. Any claim follows from an equation
    /// such as `1 = 0`. If the claim is the contradiction itself, a negative length and the denial
    /// of each stated fact are tried too.
    pub(super) fn by_contradiction(&mut self, claim: &Expr) -> Option<FactId> {
        if !self.is_blind() || self.nesting > 0 {
            return None;
        }
        let wanted = *claim == Expr::absurdity();
        let fact = self.nested(|search| {
            (search.state.absurd.and_then(|fact| search.refute(fact)))
                .or_else(|| wanted.then(|| search.negative_length())?)
                .or_else(|| {
                    let stated = if wanted { search.state.stated.clone() } else { Vec::new() };
                    stated
                        .into_iter()
                        .rev()
                        .find_map(|(_, fact)| (!search.spent()).then(|| search.refute(fact))?)
                })
        })?;
        Some(if wanted {
            fact
        } else {
            self.lemma("Cases.absurd", &[claim], &[fact], claim.clone())
        })
    }

    /// The absurdity, if the denial of a fact follows too.
    fn refute(&mut self, fact: FactId) -> Option<FactId> {
        let claim = self.claim(fact);
        let denial = match claim.word()? {
            Word::Triangle => Expr::apply(Word::Collinear, claim.arguments().iter().cloned()),
            _ => self.terms.plain(&claim.denial()),
        };
        let denied = self.prove(&denial)?;
        let (affirmed, premises) = match claim.word()? {
            Word::Lt | Word::Le => {
                let mut sum = fact.trail();
                sum.add(&Poly::constant(1), &denied.trail());
                return Some(self.by_algebra(Expr::absurdity(), sum));
            }
            Word::Not | Word::Triangle => (denial, [denied, fact]),
            _ => (claim, [fact, denied]),
        };
        Some(self.lemma("Cases.clash", &[&affirmed], &premises, Expr::absurdity()))
    }

    fn negative_length(&mut self) -> Option<FactId> {
        let is_negative = |value: &Poly| value.degree() == 0 && value.value(&|_| 1.0).0 < 0.0;
        let negative = self.state.table.solutions().filter(|(_, value)| is_negative(value));
        let length = negative
            .map(|(atom, _)| self.terms.atom_expr(atom))
            .find(|number| number.word() == Some(Word::Dist))?;
        let (ends, claim) = (length.arguments(), relate(Word::Le, &zero(), &length));
        let fact = self.lemma("Bound.dist_nonneg", &[&ends[0], &ends[1]], &[], claim);
        self.refute(fact)
    }
}
