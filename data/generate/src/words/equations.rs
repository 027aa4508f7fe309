//! Equations as a solution writes them.

use geoint_engine::language::{Expr, Word};

use crate::deduce::derivation::Derivation;
use crate::deduce::ground::{Ground, QuantityId};
use crate::number::{Number, same};

/// An equation with other expressions for some of its quantities.
pub fn replaced(ground: &Ground, expr: &Expr, with: &dyn Fn(QuantityId) -> Option<Expr>) -> Expr {
    match expr.word() {
        Some(word) if word.is_arithmetic() || word == Word::Eq => {
            Expr::apply(word, expr.arguments().iter().map(|part| replaced(ground, part, with)))
        }
        _ => ground.find(expr).and_then(with).unwrap_or_else(|| expr.clone()),
    }
}

/// An expression with the ends of each segment and angle in one order.
pub fn tidy(expr: &Expr) -> Expr {
    let Some(word) = expr.word() else { return expr.clone() };
    let mut parts: Vec<Expr> = expr.arguments().iter().map(tidy).collect();
    match word {
        Word::Dist | Word::Line | Word::TriangleArea => parts.sort_by_key(Expr::variables),
        Word::Midpoint => parts[1..].sort_by_key(Expr::variables),
        Word::Angle if parts[0].variables() > parts[2].variables() => parts.reverse(),
        _ => {}
    }
    Expr::apply(word, parts)
}

/// Whether two claims differ only in the order of their sides and terms.
pub fn is_same(one: &Expr, other: &Expr) -> bool {
    use Word::*;
    match (one.word(), one.arguments(), other.arguments()) {
        (Some(Eq | Add | Mul | ParallelLines | PerpendicularLines), [a, b], [c, d])
            if one.word() == other.word() =>
        {
            is_same(a, c) && is_same(b, d) || is_same(a, d) && is_same(b, c)
        }
        _ => one == other,
    }
}

/// The name that an equation has for a quantity.
pub fn name_in(ground: &Ground, expr: &Expr, quantity: QuantityId) -> Option<Expr> {
    match expr.word() {
        Some(word) if word.is_arithmetic() || word == Word::Eq => {
            expr.arguments().iter().find_map(|part| name_in(ground, part, quantity))
        }
        _ => (ground.find(expr) == Some(quantity)).then(|| expr.clone()),
    }
}

/// How two members of a class are related: `b = 2a`, `a + b = 90°` or `b = a + 3`.
pub fn related(derivation: &Derivation, a: QuantityId, b: QuantityId) -> Option<Expr> {
    let (rate, _) = derivation.algebra.line(a, b);
    let is_upright = rate.abs() > 1.0 || same(rate.abs(), 1.0);
    let (a, b) = if is_upright { (a, b) } else { (b, a) };
    let (rate, offset) = derivation.algebra.line(a, b);
    let (a, b) = (&derivation.ground.quantities[a], &derivation.ground.quantities[b]);
    let multiple = match same(rate.abs(), 1.0) {
        true => a.expr(),
        false => Expr::apply(Word::Mul, [Number::recognise(rate.abs())?.expr(), a.expr()]),
    };
    let sides = if rate < 0.0 {
        [Expr::apply(Word::Add, [multiple, b.expr()]), b.amount(offset)?]
    } else if same(offset, 0.0) {
        if same(rate, 1.0) { [multiple, b.expr()] } else { [b.expr(), multiple] }
    } else {
        let sign = if offset > 0.0 { Word::Add } else { Word::Sub };
        [b.expr(), Expr::apply(sign, [multiple, b.amount(offset.abs())?])]
    };
    Some(Expr::apply(Word::Eq, sides))
}
