//! What the figures say of an answer that is chosen.

use super::{Figure, Truth, sample};
use crate::language::{Choice, Expr, Statement, Word};

/// Whether a claim is false in one of a statement's figures, or in one that is sought for that.
pub fn can_fail(statement: &Statement, claim: &Expr, figures: &[Figure]) -> bool {
    let fails = |figure: &Figure| figure.truth(claim) == Ok(Truth::Fails);
    figures.iter().any(fails) || {
        let (mut supposed, conclusion) = claim.as_implication();
        let denial = conclusion.denial();
        supposed.push(&denial);
        sample(&statement.supposing(supposed), None).iter().any(fails)
    }
}

/// The number of the first claim that the answer leaves out, though no figure refutes it.
pub fn omitted_claim(statement: &Statement, figures: &[Figure]) -> Option<usize> {
    let mut unchosen = statement.unchosen().into_iter();
    unchosen.find(|(_, claim)| !can_fail(statement, claim, figures)).map(|(number, _)| number)
}

/// Whether two lines, or two planes, are the same one in every figure.
pub fn coincide(one: &Expr, other: &Expr, figures: &[Figure]) -> bool {
    let word = match one.word() {
        Some(Word::Line) => Word::OnLine,
        Some(Word::Plane) => Word::OnPlane,
        _ => return false,
    };
    let lies_on = |points: &Expr, object: &Expr| {
        let claims =
            points.arguments().iter().map(|p| Expr::apply(word, [p, object].map(Expr::clone)));
        let holds = |claim: Expr| figures.iter().all(|f| f.truth(&claim) == Ok(Truth::Holds));
        claims.into_iter().all(holds)
    };
    one.word() == other.word() && lies_on(one, other) && lies_on(other, one)
}

/// Whether a line or a plane is one that the question itself names, and so is no answer to it.
pub fn is_given(choice: &Choice, object: &Expr, figures: &[Figure]) -> bool {
    let mut is_given = false;
    if let Choice::Object { claim, .. } = choice {
        claim.walk(&mut |part| is_given |= coincide(part, object, figures));
    }
    is_given
}
