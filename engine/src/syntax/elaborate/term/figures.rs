//! The forms that speak of all the figures: `range`, `locus`, `minimum`, `maximum`, `Minimal` and
//! `Maximal`. [`crate::language`] says what they stand for.

use super::{Elaborator, Place};
use crate::diagnostic::{Diagnostic, Span};
use crate::language::{Expr, Kind, Sort, Space, Var, Word};
use crate::syntax::limits;
use crate::syntax::tree::{Name, Term, TermKind};

const GOALS: [&str; 4] = ["range", "locus", "minimum", "maximum"];
const HYPOTHESES: [&str; 2] = ["Minimal", "Maximal"];

/// Why one of these forms cannot stand where it does, if this is the name of one.
pub(super) fn misplaced(name: Name) -> Option<Diagnostic> {
    let usage = match name.text {
        "range" => "`range t = answer(0 < t ∧ t ≤ 2)`",
        "locus" => "`locus P = answer(P.y ^ 2 = 4 * P.x)`",
        "minimum" | "maximum" => "`minimum (dist P A + dist P B) = answer(2)`",
        "Minimal" | "Maximal" => "`(h : Minimal (dist P A + dist P B))`",
        _ => return None,
    };
    let place = if GOALS.contains(&name.text) { "a whole goal" } else { "the last hypothesis" };
    let fault = Diagnostic::new(
        name.span,
        format!("`{}` is only for {place}, with one term after it", name.text),
    );
    Some(fault.hint(format!("write it as in {usage}, with any sum or product in brackets")))
}

fn apply<const N: usize>(word: Word, arguments: [&Expr; N]) -> Expr {
    Expr::apply(word, arguments.map(Expr::clone))
}

impl Elaborator<'_> {
    /// The keyword and the one argument of a term, if that keyword is among these.
    fn keyword<'t, 'a>(
        &self,
        term: &'t Term<'a>,
        among: &[&str],
    ) -> Option<(Name<'a>, &'t Term<'a>)> {
        let TermKind::Apply(name, arguments) = &term.kind else { return None };
        let [argument] = &arguments[..] else { return None };
        (among.contains(&name.text) && self.scope.value(name.text).is_none())
            .then_some((*name, argument))
    }

    /// That some figure has the hypotheses so far, and a further claim. Where the variable `traced`
    /// stood, they have the `moving` one.
    fn somewhere(
        &self,
        keyword: Name,
        further: Option<Expr>,
        traced: Option<(Var, &Expr)>,
    ) -> Result<Expr, Diagnostic> {
        let scope = self.scope;
        let refusal =
            |why: &str| Diagnostic::new(keyword.span, format!("`{}` {why}", keyword.text));
        if scope.space == Space::Solid && keyword.text == "locus" {
            return Err(refusal("is only for the plane"));
        } else if !scope.parameters.is_empty() {
            return Err(refusal("lets every unknown vary, so none can be in braces"));
        } else if scope.hypotheses.iter().any(|claim| claim.has(Word::is_binding)) {
            return Err(refusal("cannot follow `Minimal` or `Maximal`"));
        }
        let moved = |claim: &Expr| match traced {
            Some((own, moving)) => {
                claim.substitute(&|var| if var == own { moving.clone() } else { Expr::var(var) })
            }
            None => claim.clone(),
        };
        let claims = scope.hypotheses.iter().map(moved).chain(further);
        Expr::in_some_figure(&scope.variables, traced.map(|(var, _)| var), claims)
            .ok_or_else(|| refusal("needs a hypothesis"))
    }

    fn varying(&mut self, term: &Term) -> Result<Expr, Diagnostic> {
        let number = self.whole(term, Sort::Real, Place::Other)?;
        if number.variables().is_empty() {
            return Err(Diagnostic::new(term.span, "this number has no point or unknown in it"));
        }
        Ok(number)
    }

    /// A hypothesis that a number is at its least or its greatest, if this is one.
    pub(super) fn optimal(&mut self, term: &Term) -> Result<Option<Expr>, Diagnostic> {
        let Some((keyword, number)) = self.keyword(term, &HYPOTHESES) else { return Ok(None) };
        let (number, other) = (self.varying(number)?, apply(Word::MovingNumber, []));
        let reached = self.somewhere(keyword, Some(apply(Word::Eq, [&number, &other])), None)?;
        let sides = if keyword.text == "Minimal" { [&number, &other] } else { [&other, &number] };
        let bound = apply(Word::Implies, [&reached, &apply(Word::Le, sides)]);
        Ok(Some(apply(Word::ForallNumber, [&bound])))
    }

    /// A goal about all the figures, if this is one.
    pub(super) fn extent(&mut self, term: &Term) -> Result<Option<Expr>, Diagnostic> {
        let TermKind::Apply(Name { text: "=", .. }, sides) = &term.kind else { return Ok(None) };
        let [left, right] = &sides[..] else { return Ok(None) };
        let Some((keyword, subject)) = self.keyword(left, &GOALS) else { return Ok(None) };
        let (forward, converse) = match keyword.text {
            "range" => self.traced(keyword, subject, Sort::Real, right)?,
            "locus" => self.traced(keyword, subject, Sort::Point, right)?,
            word => {
                let (number, value) =
                    (self.varying(subject)?, self.whole(right, Sort::Real, Place::Side)?);
                if !value.variables().is_empty() {
                    return Err(Diagnostic::new(
                        right.span,
                        "the value on the right must be a constant",
                    ));
                }
                let sides = if word == "minimum" { [&value, &number] } else { [&number, &value] };
                let reached = apply(Word::Eq, [&number, &value]);
                (apply(Word::Le, sides), self.somewhere(keyword, Some(reached), None)?)
            }
        };
        Ok(Some(apply(Word::And, [&forward, &converse])))
    }

    /// The claim that gives a range or a locus, and its converse.
    fn traced(
        &mut self,
        keyword: Name,
        subject: &Term,
        sort: Sort,
        answer: &Term,
    ) -> Result<(Expr, Expr), Diagnostic> {
        let subject_expr = self.whole(subject, sort, Place::Other)?;
        let &Kind::Var(var) = subject_expr.kind() else {
            let message = format!("`{}` is only of something with a name", keyword.text);
            return Err(Diagnostic::new(subject.span, message)
                .hint("declare it, and say what it is in a hypothesis"));
        };
        let claim = match &answer.kind {
            TermKind::Answer(Some(claim)) => self.whole(claim, Sort::Prop, Place::Other)?,
            TermKind::Answer(None) => self.supplied_claim(&subject_expr, sort, answer.span)?,
            _ => return Err(misplaced(keyword).expect("it is one of the forms")),
        };
        let own = claim.variables();
        if own.is_empty() || own.iter().any(|other| *other != var) {
            let name = &self.scope.variables[var.index()].name;
            return Err(Diagnostic::new(
                answer.span,
                format!("the answer must be a claim about `{name}` alone"),
            ));
        }
        self.answers.push(claim.clone());
        let [moving, every] = match sort {
            Sort::Point => [Word::Moving, Word::Forall],
            _ => [Word::MovingNumber, Word::ForallNumber],
        };
        let moving = apply(moving, []);
        let reached = self.somewhere(keyword, None, Some((var, &moving)))?;
        let converse = apply(Word::Implies, [&claim.substitute(&|_| moving.clone()), &reached]);
        Ok((claim, apply(every, [&converse])))
    }

    /// The next of the supplied answers. A number stands for the claim that the subject has that value.
    fn supplied_claim(
        &mut self,
        subject: &Expr,
        sort: Sort,
        span: Span,
    ) -> Result<Expr, Diagnostic> {
        let answer = self.next_supplied(span)?;
        limits::check_expression(&answer, span)?;
        Ok(match sort {
            _ if answer.word().is_some_and(|word| word.sort() == Sort::Prop) => answer,
            Sort::Point => apply(Word::Eq, [&apply(Word::Abscissa, [subject]), &answer]),
            _ => apply(Word::Eq, [subject, &answer]),
        })
    }
}
