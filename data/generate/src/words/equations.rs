//! Equations as a solution writes them.

use geoint_engine::language::{Drawing, Expr, Order, Sort, Word};

use crate::deduce::derivation::Derivation;
use crate::deduce::ground::Ground;
use crate::deduce::quantity::QuantityId;
use crate::number::{Number, same};

/// An equation with other expressions for some of its quantities.
pub(crate) fn replaced(
    ground: &Ground,
    expr: &Expr,
    with: &dyn Fn(QuantityId) -> Option<Expr>,
) -> Expr {
    match expr.word() {
        Some(word) if word.is_arithmetic() || word == Word::Eq => {
            Expr::apply(word, expr.arguments().iter().map(|part| replaced(ground, part, with)))
        }
        _ => ground.find(expr).and_then(with).unwrap_or_else(|| expr.clone()),
    }
}

/// An expression with the points of each relation and measure in the earliest of the orders that
/// mean the same. A pyramid keeps its apex.
pub(crate) fn tidy(expr: &Expr) -> Expr {
    let Some(word) = expr.word() else { return expr.clone() };
    let parts: Vec<Expr> = expr.arguments().iter().map(tidy).collect();
    // The sides of an equation and the terms of a sum stay as the rule has them.
    let may_move =
        word.arguments().iter().all(|sort| !matches!(sort, Sort::Real | Sort::Vector | Sort::Prop));
    let keeps_apex = |order: &&Order| word.drawing() != Drawing::Pyramid || order[0] == 0;
    let orders = word.orders().iter().take(if may_move { usize::MAX } else { 1 });
    let written = |order: &Order| Expr::apply(word, order.iter().map(|&at| parts[at].clone()));
    orders.filter(keeps_apex).map(written).min_by_key(Expr::variables).unwrap_or(expr.clone())
}

/// Whether two claims differ only in the order of their points, sides and terms.
pub(crate) fn is_same(one: &Expr, other: &Expr) -> bool {
    one.word() == other.word() && one.canonical(&Expr::clone) == other.canonical(&Expr::clone)
}

/// The name that an equation has for a quantity.
pub(crate) fn name_in(ground: &Ground, expr: &Expr, quantity: QuantityId) -> Option<Expr> {
    match expr.word() {
        Some(word) if word.is_arithmetic() || word == Word::Eq => {
            expr.arguments().iter().find_map(|part| name_in(ground, part, quantity))
        }
        _ => (ground.find(expr) == Some(quantity)).then(|| expr.clone()),
    }
}

/// How two members of a class are related: `b = 2a`, `a + b = 90°` or `b = a + 3`.
pub(crate) fn related(derivation: &Derivation, a: QuantityId, b: QuantityId) -> Option<Expr> {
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
