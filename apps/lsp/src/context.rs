//! What holds at one line of a proof: the facts in force, and the figures that satisfy them.

use geoint_engine::figure::{Figure, Truth};
use geoint_engine::language::{Action, Block, Expr, FactRef, Solution};

/// What the line at this place supposes, if it opens a block that supposes something.
pub(crate) fn supposed(solution: &Solution, place: usize) -> Option<&Expr> {
    let action = &solution.lines.get(place)?.action;
    action.supposes().then(|| solution.fact(FactRef::Line(place)).1)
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
    let lines = solution.lines_in_force(place);
    let claims: Vec<&Expr> =
        lines.into_iter().filter_map(|line| supposed(solution, line)).collect();
    let figures = figures.iter().map(|figure| geoint_drawing::completed(solution, figure));
    figures.filter(|figure| claims.iter().all(|c| figure.truth(c) == Ok(Truth::Holds))).collect()
}
