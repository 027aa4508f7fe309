//! Parts a solution from its place in the text, so that moving it does not make it another.

use geoint_engine::diagnostic::{Diagnostic, Span};
use geoint_engine::language::{Action, Block, Solution, Tactic};

/// The spans of a solution. The detached solution has, for each, an empty span at its number.
pub(super) struct Anchors(Vec<Span>);

impl Anchors {
    /// The numbers follow the text, so two solutions that begin alike still do. Nothing is kept of a
    /// line outside the language, so typing on within one changes nothing.
    pub(super) fn detach(solution: &Solution) -> (Solution, Anchors) {
        let mut detached = solution.clone();
        let mut spans = Vec::new();
        let mut anchor = |span: &mut Span| {
            spans.push(*span);
            *span = Span { start: spans.len() - 1, end: spans.len() - 1 };
        };
        let Solution { span, statement, variables, lines, .. } = &mut detached;
        anchor(span);
        for variable in variables.iter_mut().chain(&mut statement.variables) {
            variable.span = Span::default();
        }
        statement.hypotheses.iter_mut().for_each(|hypothesis| anchor(&mut hypothesis.claim.span));
        anchor(&mut statement.goal.span);
        for line in lines {
            anchor(&mut line.span);
            if let Action::Have(_, tactic) | Action::Close(tactic) = &mut line.action
                && let Tactic::GeoWith { theorems, .. } = tactic
            {
                theorems.iter_mut().for_each(|(_, span)| anchor(span));
            }
            match &mut line.action {
                Action::Have(claim, _) => anchor(&mut claim.span),
                Action::Block(
                    Block::Case { supposed, .. }
                    | Block::ByContra(supposed)
                    | Block::Intro(supposed)
                    | Block::Bound(_, supposed),
                ) => anchor(&mut supposed.claim.span),
                Action::Invalid(diagnostic) => {
                    (*diagnostic, line.at) = (Diagnostic::new(line.span, ""), String::new());
                }
                _ => {}
            }
        }
        (detached, Anchors(spans))
    }

    /// Where a span of the detached solution is in the text.
    pub(super) fn attach(&self, span: Span) -> Span {
        *self.0.get(span.start).unwrap_or(&self.0[0])
    }
}
