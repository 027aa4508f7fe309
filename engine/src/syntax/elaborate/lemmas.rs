//! The few lemmas of Mathlib whose instances a line may use without stating them, as in
//! `rcases lt_trichotomy x y with h | h | h`. Each instance is then proved as a routine step.

use super::proof::Reader;
use super::term::{claim, expression};
use crate::diagnostic::Diagnostic;
use crate::language::Word::{Eq, Le, Lt, Mul, Not, Or, Pow};
use crate::language::{Expr, Sort, Word};
use crate::syntax::limits;
use crate::syntax::tree::{Term, TermKind};

fn join(word: Word, x: &Expr, y: &Expr) -> Expr {
    Expr::apply(word, [x.clone(), y.clone()])
}

fn either(p: Expr, q: Expr) -> Expr {
    Expr::apply(Or, [p, q])
}

/// What a lemma says of these numbers.
fn of_numbers(lemma: &str, numbers: &[Expr]) -> Option<Expr> {
    let zero = &Expr::numeral(0u8);
    Some(match (lemma, numbers) {
        ("lt_trichotomy", [x, y]) => either(join(Lt, x, y), either(join(Eq, x, y), join(Lt, y, x))),
        ("lt_or_ge" | "lt_or_le", [x, y]) => either(join(Lt, x, y), join(Le, y, x)),
        ("le_or_gt" | "le_or_lt", [x, y]) => either(join(Le, x, y), join(Lt, y, x)),
        ("le_total", [x, y]) => either(join(Le, x, y), join(Le, y, x)),
        ("eq_or_ne", [x, y]) => either(join(Eq, x, y), join(Eq, x, y).denial()),
        ("sq_nonneg", [x]) => join(Le, zero, &join(Pow, x, &Expr::numeral(2u8))),
        ("mul_self_nonneg", [x]) => join(Le, zero, &join(Mul, x, x)),
        _ => return None,
    })
}

/// What a lemma makes of this fact.
fn of_fact(lemma: &str, fact: &Expr) -> Option<Expr> {
    Some(match (lemma, fact.word()?, fact.arguments()) {
        ("mul_eq_zero.mp" | "mul_eq_zero.1", Eq, [product, zero])
            if product.word() == Some(Mul) && *zero == Expr::numeral(0u8) =>
        {
            let [x, y] = product.arguments() else { return None };
            either(join(Eq, x, zero), join(Eq, y, zero))
        }
        ("lt_or_gt_of_ne", Not, [equation]) if equation.word() == Some(Eq) => {
            let [x, y] = equation.arguments() else { return None };
            either(join(Lt, x, y), join(Lt, y, x))
        }
        ("lt_or_eq_of_le", Le, [x, y]) => either(join(Lt, x, y), join(Eq, x, y)),
        ("eq_or_lt_of_le", Le, [x, y]) => either(join(Eq, x, y), join(Lt, x, y)),
        _ => return None,
    })
}

impl Reader<'_> {
    /// The claim of a lemma with its arguments.
    pub fn instance(&self, term: &Term) -> Result<Expr, Diagnostic> {
        let unknown = || {
            Diagnostic::new(term.span, "what this term proves is not known")
                .hint("state it, as in `have h : x = 1 ∨ x = 2 := by geo`")
        };
        let TermKind::Apply(lemma, arguments) = &term.kind else { return Err(unknown()) };
        let fact = |only: &Term| self.known(only.as_name()?, None).ok()?.claim;
        let instance = match &arguments[..] {
            [only] if ["em", "Classical.em"].contains(&lemma.text) => {
                let first = claim(&self.scope, only)?.expr;
                Some(either(first.clone(), first.denial()))
            }
            [only] if fact(only).is_some() => {
                fact(only).and_then(|fact| of_fact(lemma.text, &fact))
            }
            _ => {
                let number = |argument| expression(&self.scope, argument, Sort::Real).ok();
                let numbers: Option<Vec<Expr>> = arguments.iter().map(number).collect();
                numbers.and_then(|numbers| of_numbers(lemma.text, &numbers))
            }
        };
        let instance = instance.ok_or_else(unknown)?;
        limits::check_expression(&instance, term.span).map(|()| instance)
    }
}
