//! Rewrites the function calls of Conic10K's answers in the usual notation.

use super::token::{Kind, Role, Token, closing};

/// The most tokens in a call.
const LONGEST: usize = 100;

/// `ApplyUnit(135, degree)` becomes `(135)°`, and `Negation(x = 4)` becomes `x ≠ 4`.
pub(super) fn rewrite(tokens: Vec<Token>) -> Vec<Token> {
    let mut rewritten = Vec::with_capacity(tokens.len());
    let mut rest = &tokens[..];
    while let [first, after @ ..] = rest {
        let (plain, length) = call(first, after).unwrap_or_else(|| (vec![first.clone()], 0));
        rewritten.extend(plain);
        rest = &after[length..];
    }
    rewritten
}

/// What a call stands for, and the length of its arguments with their brackets.
fn call(name: &Token, rest: &[Token]) -> Option<(Vec<Token>, usize)> {
    let is_known = matches!(&*name.text, "applyunit" | "negation");
    let end = closing(rest.get(..rest.len().min(LONGEST)).filter(|_| is_known)?)?;
    let plain = match (&*name.text, &rest[1..end]) {
        ("applyunit", [number @ .., comma, unit]) if comma.has(&[Role::Comma]) => {
            [&rest[..1], number, &rest[end..=end], std::slice::from_ref(unit)].concat()
        }
        ("negation", relation) if relation.iter().filter(|t| t.is_relation()).count() == 1 => {
            let mut denied = relation.to_vec();
            denied.iter_mut().find(|token| token.is('='))?.kind = Kind::Symbol('≠');
            denied
        }
        _ => return None,
    };
    Some((plain, end + 1))
}
