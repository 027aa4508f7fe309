//! Configurations worth asking for by name, since chance may miss them.

use crate::language::{Expr, Statement, Word};

/// The most wishes of a statement.
const MOST: usize = 24;

/// The opposite of a goal that is an inequality or a side, and each order of collinear points.
pub(super) fn wishes(statement: &Statement, facts: &[&Expr]) -> Vec<Expr> {
    let goal = Some(&statement.goal.expr).filter(|_| statement.answers.is_empty());
    let mut wishes = Vec::from_iter(goal.and_then(opposite));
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

/// What makes a claim false by a margin.
fn opposite(claim: &Expr) -> Option<Expr> {
    let parts = claim.arguments().iter().cloned();
    let word = match claim.word()? {
        Word::Lt | Word::Le => return Some(Expr::apply(Word::Lt, parts.rev())),
        Word::SameSide => Word::OppositeSides,
        Word::OppositeSides => Word::SameSide,
        Word::SameSideOfPlane => Word::OppositeSidesOfPlane,
        Word::OppositeSidesOfPlane => Word::SameSideOfPlane,
        _ => return None,
    };
    Some(Expr::apply(word, parts))
}
