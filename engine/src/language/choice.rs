//! Questions whose answer is chosen: which of some claims hold, or which line or plane has a relation.

use super::{Expr, Kind, Statement, Word};

/// What a goal chooses its answer from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Choice {
    /// `which [p, q, r] = answer({1, 3})`. The answers number the claims that hold in every figure,
    /// and the goal is that those hold.
    Claims(Vec<Expr>),
    /// `line E F ∥ answer(plane A B C)`. The answer is a line or a plane through named points.
    Object {
        /// [`Word::Line`] or [`Word::Plane`].
        word: Word,
        /// The goal, with [`Choice::blank`] in place of the answer.
        claim: Expr,
    },
}

impl Choice {
    /// What stands for a line or a plane that is still to be chosen.
    pub(crate) fn blank(word: Word) -> Expr {
        Expr::apply(word, word.arguments().iter().map(|_| Expr::apply(Word::Moving, [])))
    }

    /// The goal that these answers make, unless they are not among what may be chosen.
    pub fn goal(&self, answers: &[Expr]) -> Option<Expr> {
        match (self, answers) {
            (Choice::Claims(claims), _) => {
                let chosen = answers.iter().map(|answer| claims.get(place_of(answer)?).cloned());
                Expr::join(Word::And, chosen.collect::<Option<Vec<_>>>()?)
            }
            (Choice::Object { word, claim }, [object]) if object.word() == Some(*word) => {
                Some(with_object(claim, &Choice::blank(*word), object))
            }
            _ => None,
        }
    }
}

/// The place in a list of the claim with this number.
fn place_of(number: &Expr) -> Option<usize> {
    let Kind::Numeral(number) = number.kind() else { return None };
    usize::try_from(number).ok()?.checked_sub(1)
}

fn with_object(claim: &Expr, blank: &Expr, object: &Expr) -> Expr {
    match claim.word() {
        _ if claim == blank => object.clone(),
        Some(word) if claim.has(Word::is_binding) => {
            Expr::apply(word, claim.arguments().iter().map(|part| with_object(part, blank, object)))
        }
        _ => claim.clone(),
    }
}

impl Expr {
    /// The premises of a chain `p → q → r`, and its conclusion. Any other claim has no premise.
    pub fn as_implication(&self) -> (Vec<&Expr>, &Expr) {
        let (mut premises, mut rest) = (Vec::new(), self);
        while let (Some(Word::Implies), [premise, conclusion]) = (rest.word(), rest.arguments()) {
            premises.push(premise);
            rest = conclusion;
        }
        (premises, rest)
    }
}

impl Statement {
    /// The claims that it chooses among and that its answers leave out, with their numbers.
    pub fn unchosen(&self) -> Vec<(usize, &Expr)> {
        let Some(Choice::Claims(claims)) = &self.choice else { return Vec::new() };
        let is_chosen = |place| self.answers.iter().any(|answer| place_of(answer) == Some(place));
        (1..).zip(claims).filter(|(number, _)| !is_chosen(number - 1)).collect()
    }

    /// The statement with no answer, and with some further hypotheses.
    #[must_use]
    pub fn supposing<'a>(&self, claims: impl IntoIterator<Item = &'a Expr>) -> Statement {
        let given = self.hypotheses.iter().map(|hypothesis| hypothesis.claim.expr.clone());
        let given = given.chain(claims.into_iter().cloned());
        let Statement { hypotheses, .. } =
            Statement::of(self.space, Vec::new(), given, Expr::absurdity());
        Statement { hypotheses, choice: None, ..self.unanswered() }
    }

    /// What each implication supposes, among the parts of the goal or the claims to choose from.
    pub(crate) fn suppositions(&self) -> Vec<Vec<&Expr>> {
        let claims = match &self.choice {
            Some(Choice::Claims(claims)) => Vec::from_iter(claims),
            _ => vec![&self.goal.expr],
        };
        let parts = claims.into_iter().flat_map(|claim| claim.joined_by(Word::And));
        parts.map(|part| part.as_implication().0).filter(|premises| !premises.is_empty()).collect()
    }
}
