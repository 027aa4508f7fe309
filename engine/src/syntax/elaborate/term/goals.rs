//! The forms that stand for several words: sets of answers, quantifiers and extreme values.

use super::{Elaborator, Place};
use crate::diagnostic::Diagnostic;
use crate::language::{Expr, Sort, Word};
use crate::syntax::elaborate::overload::Sorted;
use crate::syntax::limits;
use crate::syntax::tree::{Name, Term, TermKind};

/// The entries of a tuple. Any other term is the one entry.
fn entries<'t, 'a>(term: &'t Term<'a>) -> &'t [Term<'a>] {
    match &term.kind {
        TermKind::Apply(Name { text: ",", .. }, entries) => entries,
        _ => std::slice::from_ref(term),
    }
}

impl Elaborator<'_> {
    /// The number, the unit and the value of `x ≈[unit] value`.
    pub(super) fn rounded(
        &mut self,
        parts: &[Term],
        is_goal: bool,
    ) -> Result<Vec<Sorted>, Diagnostic> {
        let places = [Place::Other, Place::Other, if is_goal { Place::Side } else { Place::Other }];
        parts.iter().zip(places).map(|(part, place)| self.term(part, place)).collect()
    }

    /// Membership of a segment, a ray or a set of answers. Any other set has a word of its own.
    pub(super) fn membership(
        &mut self,
        sign: Name,
        member: &Term,
        set: &Term,
        place: Place,
    ) -> Result<Option<Expr>, Diagnostic> {
        let (mut values, numbers) = (Vec::new(), entries(member));
        let is_goal = place == Place::Goal && sign.text == "∈" && self.moving.is_none();
        match &set.kind {
            TermKind::Apply(head, ends) if ["segment", "ray"].contains(&head.text) => {
                let [a, b] = &ends[..] else {
                    return Err(Diagnostic::new(
                        set.span,
                        format!("`{}` takes 2 points", head.text),
                    ));
                };
                let word = if head.text == "ray" { Word::OnRay } else { Word::OnSegment };
                let mut point = |term| self.term(term, Place::Other)?.of_sort(Sort::Point);
                let claim = Expr::apply(word, [point(member)?, point(a)?, point(b)?]);
                return Ok(Some(if sign.text == "∉" { claim.denial() } else { claim }));
            }
            TermKind::Answers(members) if is_goal => {
                for member in members {
                    let tuple = match &member.kind {
                        TermKind::Answer(Some(value)) => entries(value),
                        _ => std::slice::from_ref(member),
                    };
                    if tuple.len() != numbers.len() {
                        let message = format!("expected {} numbers, as on the left", numbers.len());
                        return Err(Diagnostic::new(member.span, message));
                    }
                    for entry in tuple {
                        let value = Some(entry)
                            .filter(|entry| !matches!(entry.kind, TermKind::Answer(None)));
                        values.push(self.answer(value, Place::Side, member.span)?);
                    }
                }
            }
            TermKind::Answer(None) if is_goal => {
                while values.is_empty() || self.supplied.len() >= numbers.len() {
                    for _ in numbers {
                        values.push(self.answer(None, Place::Side, set.span)?);
                    }
                }
            }
            _ => return Ok(None),
        }
        limits::DEPTH.check(values.len(), set.span)?;
        let numbers = numbers.iter().map(|term| self.term(term, Place::Other)?.of_sort(Sort::Real));
        Ok(Expr::one_of(&numbers.collect::<Result<Vec<_>, _>>()?, &values))
    }

    pub(super) fn quantified(
        &mut self,
        keyword: Name,
        point: Name,
        place: Option<&Term>,
        body: &Term,
    ) -> Result<Expr, Diagnostic> {
        self.scope.check_name(point, Sort::Point)?;
        self.moving = Some(point.text.to_owned());
        let place = place.map(|place| self.term(place, Place::Other)).transpose()?;
        let claim = self.term(body, Place::Goal)?.of_sort(Sort::Prop)?;
        let is_existence = ["∃", "exists"].contains(&keyword.text);
        let Some(Sorted { expr: place, span, .. }) = place else {
            return is_existence.then(|| Expr::apply(Word::Exists, [claim])).ok_or_else(|| {
                Diagnostic::new(point.span, "the point needs somewhere to move")
                    .hint(format!("write it as in `{} P ∈ segment A B, …`", keyword.text))
            });
        };
        let both = Expr::apply(Word::And, [place.clone(), claim.clone()]);
        let existence = Expr::apply(Word::Exists, [both]);
        if is_existence {
            return Ok(existence);
        }
        use Word::{OnCircle, OnLine, OnPlane, OnRay, OnSegment};
        let set = match (place.word(), place.written()) {
            (_, Some(written)) if place.curve().is_some() => &written.operands[1..],
            (Some(OnSegment | OnRay | OnLine | OnCircle | OnPlane), _) => &place.arguments()[1..],
            _ => {
                return Err(Diagnostic::new(span, "a point cannot move in this set")
                    .hint("give a conic, or a segment, ray, line, circle or plane by its points"));
            }
        };
        if set.iter().any(|part| part.has(Word::is_binding)) {
            return Err(Diagnostic::new(span, format!("the set is defined by `{}`", point.text)));
        }
        let (Some(Word::Eq), [number, value]) = (claim.word(), claim.arguments()) else {
            return Err(Diagnostic::new(body.span, "expected a number and its extreme value")
                .hint("write it as in `dist P A + dist P B = answer(5)`"));
        };
        if value.has(Word::is_binding) {
            let message = format!("the value on the right cannot depend on `{}`", point.text);
            return Err(Diagnostic::new(body.span, message));
        }
        let sides = if keyword.text == "least" { [value, number] } else { [number, value] };
        let bound =
            Expr::apply(Word::Implies, [place, Expr::apply(Word::Le, sides.map(Expr::clone))]);
        Ok(Expr::apply(Word::And, [Expr::apply(Word::Forall, [bound]), existence]))
    }
}
