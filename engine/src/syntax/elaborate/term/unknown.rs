//! The errors for names that mean nothing, with what may have been meant.

use super::{Elaborator, is_triangle_sign};
use crate::diagnostic::Diagnostic;
use crate::language::Sort;
use crate::syntax::elaborate::overload;
use crate::syntax::elaborate::scope::{Meaning, broken};
use crate::syntax::parse::SPACED;
use crate::syntax::tree::{Name, Term, TermKind};
use crate::syntax::{derived, vocabulary};

impl Elaborator<'_> {
    /// Refuses `∠ABC` and `line AB`, with the spaces that they lack.
    pub(super) fn refuse_unspaced_points(
        &self,
        head: Name,
        argument: &Term,
    ) -> Result<(), Diagnostic> {
        let takes_points = is_triangle_sign(head.text)
            || derived::meanings(head.text).next().is_some()
            || vocabulary::meanings(head.text).any(|word| word.arguments().contains(&Sort::Point));
        // `∠(A, B, C)` is a slip, but `FirstQuadrant (1, 2)` has all the points that it takes.
        let is_bare = |form: &str| form.strip_suffix(" P") == Some(head.text);
        let takes_one = derived::meanings(head.text).any(|meaning| is_bare(meaning.word.form))
            || vocabulary::meanings(head.text).any(|word| word.arguments() == [Sort::Point]);
        let is_tuple = matches!(&argument.kind, TermKind::Apply(comma, _) if comma.text == ",");
        if takes_points && !takes_one && is_tuple {
            return Err(
                Diagnostic::new(argument.span, "expected points, found coordinates").hint(SPACED)
            );
        }
        let name = argument.as_name().filter(|name| self.scope.meaning(name.text).is_none());
        if let Some(name) = name.filter(|_| takes_points)
            && let Some(points) = self.scope.run_together(name.text)
        {
            let hint =
                format!("put spaces between the points: `{} {}`", head.text, points.join(" "));
            return Err(unknown_name(name).hint(hint));
        }
        Ok(())
    }

    /// The error for a name that is neither a variable nor a word.
    pub(super) fn unknown(&self, name: Name, has_arguments: bool) -> Diagnostic {
        let Name { text, span } = name;
        let (owner, field) = text.split_once('.').unwrap_or((text, ""));
        if is_triangle_sign(text) {
            return Diagnostic::new(span, format!("`{text}` is only for the sides of `≅` and `∼`"))
                .hint("write `Triangle A B C` for the claim, or `area A B C` for the area");
        }
        match self.scope.meaning(owner) {
            Some(Meaning::Broken) => return broken(Name { text: owner, span }),
            Some(Meaning::Fact(_) | Meaning::Part(_)) => {
                return Diagnostic::new(
                    span,
                    format!("`{owner}` is a fact, not a point or a number"),
                );
            }
            _ => {}
        }
        if ["z", "coords", "vec"].contains(&field) {
            return unknown_name(name).hint(overload::FRAME_FIRST);
        }
        if has_arguments && ["segment", "ray"].contains(&text) {
            return Diagnostic::new(span, format!("`{text}` is only for the right of `∈`"))
                .hint("elsewhere, write `line` or `dist`");
        }
        let fault = unknown_name(name);
        if let Some([from, to]) = self.scope.run_together(text).as_deref() {
            fault.hint(format!("write `dist {from} {to}` or `line {from} {to}`"))
        } else if let Some(word) = vocabulary::closest_word(text) {
            fault.hint(format!("did you mean `{word}`?"))
        } else if has_arguments || self.scope.variables.is_empty() {
            fault
        } else {
            fault.hint("a point must first be declared in the statement, or constructed")
        }
    }
}

fn unknown_name(name: Name) -> Diagnostic {
    Diagnostic::new(name.span, format!("unknown name `{}`", name.text))
}
