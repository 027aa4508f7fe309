//! What holds at one line of a proof: the facts in force, and the figures that satisfy them.

use geoint_engine::figure::{Figure, Truth};
use geoint_engine::language::{Action, Block, Expr, FactRef, Solution};

/// The places of the lines before this one, less those in arms that have ended, in order.
pub(crate) fn lines_before(solution: &Solution, mut place: usize) -> Vec<usize> {
    let is_half =
        |action: &Action| matches!(action, Action::Block(Block::Bound(..) | Block::Attained(_)));
    let first_half = solution.lines.iter().position(|line| is_half(&line.action));
    let mut places = Vec::new();
    while let Some(before) = place.checked_sub(1) {
        places.push(before);
        place = match &solution.lines[before].action {
            Action::Block(Block::Case { cases, .. }) => *cases,
            action if is_half(action) => first_half.unwrap_or(before),
            _ => before,
        };
    }
    places.reverse();
    places
}

/// What the line at this place supposes, if it opens a block that supposes something.
pub(crate) fn supposed(solution: &Solution, place: usize) -> Option<&Expr> {
    let action = &solution.lines.get(place)?.action;
    matches!(action, Action::Block(Block::Case { .. } | Block::ByContra(_) | Block::Bound(..)))
        .then(|| solution.fact(FactRef::Line(place)).1)
}

/// The number of variables before the line at this place.
pub(crate) fn variables_before(solution: &Solution, place: usize) -> usize {
    let adds =
        |action: &Action| matches!(action, Action::Construct(_) | Action::Block(Block::Bound(..)));
    let added = solution.lines[..place].iter().filter(|line| adds(&line.action)).count();
    solution.statement.variables.len() + added
}

/// Those of a statement's figures that satisfy what is supposed before this line, completed.
pub(crate) fn figures_before(solution: &Solution, place: usize, figures: &[Figure]) -> Vec<Figure> {
    let lines = lines_before(solution, place);
    let claims: Vec<&Expr> =
        lines.into_iter().filter_map(|line| supposed(solution, line)).collect();
    let figures = figures.iter().map(|figure| geoint_drawing::completed(solution, figure));
    figures.filter(|figure| claims.iter().all(|c| figure.truth(c) == Ok(Truth::Holds))).collect()
}
