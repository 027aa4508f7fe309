//! The orders in which a word may have its arguments, by the library's `Symmetry` theorems.

use std::hash::BuildHasher;
use std::sync::LazyLock;

use rustc_hash::FxBuildHasher;

use super::{Entry, TABLE};
use crate::language::orders::generated;
use crate::language::{Expr, Kind, Order, Word};

/// The family of `Symmetry` theorems that say which constructions give the same point, or hold only
/// where a thing exists. The search has no use for them.
pub(super) const NAMING: &str = "naming";

static ORDERS: LazyLock<Vec<Vec<Order>>> = LazyLock::new(|| {
    let mut steps = vec![Vec::new(); Word::ALL.len()];
    let lines = TABLE.lines().filter(|line| line.contains(r#""name":"Symmetry."#));
    let entries = lines.map(|line| Entry::parse(line).expect("the table is tested to load"));
    for (word, order) in entries.filter_map(|entry| reordering(&entry)) {
        steps[word as usize].push(order);
    }
    let orders = |(word, mut steps): (&Word, Vec<Order>)| {
        let count = word.arguments().len();
        if word.is_unordered() {
            steps.push([1, 0].into_iter().chain(2..count).collect());
            steps.push((1..count).chain([0]).collect());
        }
        generated(count, &steps)
    };
    Word::ALL.iter().zip(steps).map(orders).collect()
});

/// The word whose own arguments a theorem puts in another order, and that order.
fn reordering(entry: &Entry) -> Option<(Word, Order)> {
    let (before, after) = match (entry.conclusion.word()?, entry.conclusion.arguments()) {
        (Word::Eq | Word::SamePoint, [left, right]) if left.word().is_some() => (left, right),
        _ => (entry.premises.first()?, &entry.conclusion),
    };
    let word = before.word().filter(|&word| after.word() == Some(word))?;
    let place = |argument| before.arguments().iter().position(|known| known == argument);
    Some((word, after.arguments().iter().map(place).collect::<Option<_>>()?))
}

impl Word {
    /// Every order of its arguments that means the same, the unchanged one first.
    pub fn orders(self) -> &'static [Order] {
        &ORDERS[self as usize]
    }
}

impl Expr {
    /// One form for all the ways to order symmetric arguments and to bracket a sum, a product or a
    /// chain of claims. `variable` gives the form of each variable.
    #[must_use]
    pub fn canonical(&self, variable: &impl Fn(&Expr) -> Expr) -> Expr {
        let rank = |expr: &Expr| FxBuildHasher.hash_one(expr);
        match self.kind() {
            Kind::Var(_) => variable(self),
            Kind::Numeral(_) => self.clone(),
            Kind::Apply(word @ (Word::Add | Word::Mul | Word::And | Word::Or), _) => {
                let parts = self.joined_by(*word).into_iter();
                let mut parts = Vec::from_iter(parts.map(|part| part.canonical(variable)));
                parts.sort_by_key(rank);
                let joined = parts.into_iter().reduce(|a, b| Expr::apply(*word, [a, b]));
                joined.expect("an operation has operands")
            }
            Kind::Apply(word, parts) => {
                let parts = Vec::from_iter(parts.iter().map(|part| part.canonical(variable)));
                let form = |order: &Order| {
                    Expr::apply(*word, order.iter().map(|&place| parts[place].clone()))
                };
                word.orders()
                    .iter()
                    .map(form)
                    .min_by_key(rank)
                    .expect("the order as written is one")
            }
        }
    }
}
