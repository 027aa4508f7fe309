//! *Wishes*: claims that the sampler tries to satisfy, one at a time, on top of the hypotheses.
//!
//! Random starts may miss a rare configuration, such as one in which the goal is false or in which
//! three collinear points come in another order. A wish asks for it directly.

use crate::language::{Expr, Statement, Word};

/// The most wishes of a statement.
const MOST: usize = 24;

/// The opposite of a goal that is an inequality or a side, and each order of collinear points.
pub(super) fn wishes(statement: &Statement, facts: &[&Expr]) -> Vec<Expr> {
    let goal = Some(&statement.goal.expr).filter(|_| statement.answers.is_empty());
    let mut wishes = goal.map(opposites).unwrap_or_default();
    for fact in facts {
        let foot = |point, e| line_of_foot(e).map(|line| on(point, line));
        let collinear = match (fact.word(), fact.arguments()) {
            (Some(Word::Collinear), [a, b, c]) => Some([a, b, c]),
            (Some(Word::OnLine), [point, line]) => Some(on(point, line)),
            (Some(Word::SamePoint), [a, b]) => foot(a, b).or(foot(b, a)),
            _ => None,
        };
        if let Some([a, b, c]) = collinear {
            let orders = [[a, b, c], [b, c, a], [c, a, b]];
            wishes.extend(orders.map(|order| Expr::apply(Word::Between, order.map(Expr::clone))));
        }
    }
    wishes.truncate(MOST);
    wishes
}

fn on<'e>(point: &'e Expr, line: &'e Expr) -> [&'e Expr; 3] {
    [point, &line.arguments()[0], &line.arguments()[1]]
}

fn line_of_foot(point: &Expr) -> Option<&Expr> {
    (point.word() == Some(Word::FootOnLine)).then(|| &point.arguments()[1])
}

/// The ways for an inequality, an order or a side to be false by a margin.
pub(super) fn opposites(claim: &Expr) -> Vec<Expr> {
    use Word::*;
    let parts = claim.arguments();
    let with = |word, order: &[usize]| Expr::apply(word, order.iter().map(|&i| parts[i].clone()));
    let across = |[p, q, a, b]: [usize; 4]| {
        Expr::apply(SameSide, [parts[p].clone(), parts[q].clone(), with(Line, &[a, b])])
    };
    match claim.word() {
        Some(Lt | Le) => vec![with(Lt, &[1, 0])],
        Some(SameSide) => vec![with(OppositeSides, &[0, 1, 2])],
        Some(OppositeSides) => vec![with(SameSide, &[0, 1, 2])],
        Some(SameSideOfPlane) => vec![with(OppositeSidesOfPlane, &[0, 1, 2])],
        Some(OppositeSidesOfPlane) => vec![with(SameSideOfPlane, &[0, 1, 2])],
        Some(Between) => vec![with(Between, &[1, 0, 2]), with(Between, &[0, 2, 1])],
        Some(SameTurn) => vec![with(SameTurn, &[0, 1, 2, 3, 5, 4])],
        Some(Convex) => vec![across([1, 3, 0, 2]), across([0, 2, 1, 3])],
        _ => Vec::new(),
    }
}
