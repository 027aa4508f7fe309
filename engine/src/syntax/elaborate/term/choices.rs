//! The goals whose answer is chosen: `which [p, q] = answer(2)` and `l ∥ answer(plane A B C)`.

use super::{Elaborator, Place};
use crate::diagnostic::{Diagnostic, Span};
use crate::language::{Choice, Sort, Word};
use crate::syntax::elaborate::overload::{self, Sorted};
use crate::syntax::tree::{Name, Term, TermKind};

/// The word of an answer that is a line or a plane, if it is one.
pub(super) fn object_word<'a>(value: Option<&Term<'a>>) -> Option<(Name<'a>, Word)> {
    let TermKind::Apply(name, _) = &value?.kind else { return None };
    [Word::Line, Word::Plane]
        .into_iter()
        .find(|word| word.spelling() == name.text)
        .map(|w| (*name, w))
}

impl Elaborator<'_> {
    /// The claims of a goal with `which`, if this is one. It takes the answers too.
    pub(super) fn claims(&mut self, goal: &Term) -> Result<Option<Choice>, Diagnostic> {
        let TermKind::Apply(Name { text: "=", .. }, sides) = &goal.kind else { return Ok(None) };
        let [Term { kind: TermKind::Apply(Name { text: "[", .. }, claims), .. }, answer] =
            &sides[..]
        else {
            return Ok(None);
        };
        let claims = claims.iter().map(|claim| self.whole(claim, Sort::Prop, Place::Other));
        let choice = Choice::Claims(claims.collect::<Result<_, _>>()?);
        let members = match &answer.kind {
            TermKind::Answers(members) => &members[..],
            _ => std::slice::from_ref(answer),
        };
        for member in members {
            let TermKind::Answer(Some(value)) = &member.kind else {
                (matches!(member.kind, TermKind::Answer(None)).then_some(()))
                    .ok_or_else(|| no_claim(member.span))?;
                let first = self.next_supplied(member.span)?;
                self.answers.extend([first].into_iter().chain(self.supplied.by_ref().cloned()));
                continue;
            };
            let number = self.answer(Some(value), Place::Side, member.span)?;
            choice.goal(&[number]).ok_or_else(|| no_claim(value.span))?;
        }
        Ok(Some(choice))
    }

    /// Takes an answer that is a line or a plane, and gives the blank that stands for it in the goal.
    pub(super) fn object(
        &mut self,
        (name, word): (Name, Word),
        value: &Term,
    ) -> Result<Sorted, Diagnostic> {
        if !self.is_goal || self.moving.is_some() || self.chosen.replace(word).is_some() {
            let message = "a line or a plane can only be the one answer of a goal";
            return Err(Diagnostic::new(value.span, message));
        }
        overload::check_space(name, self.scope.space)?;
        let is_blank = |point: &Term| point.as_name().is_some_and(|name| name.text == "_");
        let object = match &value.kind {
            TermKind::Apply(_, points) if matches!(&points[..], [only] if is_blank(only)) => {
                self.next_supplied(value.span)?
            }
            _ => self.whole(value, word.sort(), Place::Other)?,
        };
        self.answers.push(object);
        Ok(Sorted { expr: Choice::blank(word), sort: word.sort(), span: value.span })
    }
}

fn no_claim(span: Span) -> Diagnostic {
    Diagnostic::new(span, "expected the number of a claim in the list")
        .hint("write it as in `which [p, q, r] = answer({1, 3})`")
}
