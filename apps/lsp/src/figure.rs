//! The figure at the cursor: the proof so far with its last line lit, or a counterexample.

use geoint_drawing::{Options, Picture, best_figure};
use geoint_engine::figure::Figure;
use geoint_engine::language::Solution;
use geoint_engine::rules::misuse::Misuse;
use serde::Serialize;

use crate::checks::{Checked, Outcome};
use crate::document::Document;
use crate::{Checks, context};

/// The reply to the request `geoint/figure`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct View {
    /// The name of the theorem at the cursor.
    pub theorem: String,
    /// The picture. There is none while the statement cannot be read, or has no figure.
    pub svg: Option<String>,
    /// Says what is drawn, or why nothing is.
    pub caption: String,
    /// Whether it is a figure in which the line at the cursor is false, or does not exist.
    pub counterexample: bool,
}

/// The figure to show for the cursor at this byte. There is none outside a theorem.
pub fn view(document: &Document, checks: &Checks, offset: usize) -> Option<View> {
    let theorem = document.theorem_at(offset)?;
    let view = |svg, caption: &str, counterexample| {
        Some(View {
            theorem: theorem.name.clone(),
            svg,
            caption: caption.to_owned(),
            counterexample,
        })
    };
    let solution = match &theorem.solution {
        Ok(solution) => solution,
        Err(fault) => return view(None, &fault.message, false),
    };
    // A cursor in the indentation of a line is at that line.
    let indented = document.text.line_at(offset).start + document.text.indentation(offset).len();
    let place = theorem.names.step_before(offset.max(indented));
    let place = place.map(|place| place.min(solution.lines.len().saturating_sub(1)));
    let place = place.filter(|&place| place < solution.lines.len());
    let lines = place.map_or(0, |place| place + 1);
    let options = Options { lines, lit: place, ..Options::default() };
    let draw = |figure| Picture::of(solution, &figure, &options).svg();

    if let Some((figure, why)) =
        checks.known(solution).and_then(|c| counterexample(solution, &c, place))
    {
        return view(Some(draw(figure)), &why, true);
    }
    let Some(figure) = figure(solution, lines, &checks.figures(solution)) else {
        return view(None, "no figure satisfies the hypotheses", false);
    };
    let line = place.map_or(solution.statement.goal.span, |place| solution.lines[place].span);
    let caption: Vec<&str> = document.text.slice(line).split_whitespace().collect();
    view(Some(draw(figure)), &caption.join(" "), false)
}

/// The figure that refutes the line at this place, or else the goal, and what it shows.
fn counterexample(
    solution: &Solution,
    checked: &Checked,
    place: Option<usize>,
) -> Option<(Figure, String)> {
    let fault = match place.and_then(|place| checked.lines.get(place)) {
        Some(Outcome::Fault(fault)) => fault,
        Some(_) => return None,
        None => checked.others.first()?,
    };
    let figure = *fault.figure.clone()?;
    let mut caption = fault.diagnostic.message.clone();
    if let Some(misuse) = place.and_then(|place| Misuse::of(solution, place, &figure)) {
        caption += &format!("; {}", misuse.text(&solution.variables));
    }
    // A caption is plain text.
    Some((figure, caption.replace('`', "")))
}

/// The best figure that satisfies what the first lines suppose, or of all if none does.
fn figure(solution: &Solution, lines: usize, figures: &[Figure]) -> Option<Figure> {
    let fitting = context::figures_before(solution, lines, figures);
    best_figure(solution, if fitting.is_empty() { figures } else { &fitting })
}
