//! Problems, claims and proof lines as text.

use geoint_engine::language::{Action, Block, Expr, Solution};

/// A problem's words, with a lettered line for each of its choices.
pub fn problem_text(text: Option<&str>, choices: &[String]) -> String {
    let lettered = ('A'..).zip(choices).map(|(letter, choice)| format!("({letter}) {choice}"));
    Vec::from_iter(text.map(str::to_owned).into_iter().chain(lettered)).join("\n")
}

pub(crate) fn claim_text(solution: &Solution, claim: &Expr) -> String {
    claim.as_written(&solution.variables).to_string()
}

/// What the line at this place constructs, claims or supposes.
pub(crate) fn line_text(solution: &Solution, place: usize) -> String {
    let show = |e: &Expr| claim_text(solution, e);
    match &solution.lines[place].action {
        Action::Construct(var) => {
            solution.variables[var.index()].definition.as_ref().map(show).unwrap_or_default()
        }
        Action::Connect(a, b) => format!("{} {}", show(a), show(b)),
        Action::Have(claim, _) => show(&claim.expr),
        Action::Close(_) => show(&solution.goal_at(place)),
        Action::Let(value) => show(value),
        Action::Block(Block::Cases(fact)) => format!("cases {}", solution.fact(*fact).0),
        Action::Block(Block::Use(point) | Block::Attained(point)) => format!("at {}", show(point)),
        Action::Block(
            Block::Case { supposed, .. }
            | Block::ByContra(supposed)
            | Block::Intro(supposed)
            | Block::Bound(_, supposed),
        ) => {
            format!("suppose {}", show(&supposed.claim.expr))
        }
        Action::Block(Block::Nested { end }) => format!("to prove {}", line_text(solution, *end)),
        Action::Invalid(fault) => fault.message.clone(),
    }
}
