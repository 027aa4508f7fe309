//! Terms to expressions.

mod choices;
mod figures;
mod goals;
mod unknown;

use dashu_int::UBig;

use super::expand::{self, Expander, OBJECTS, Operand};
use super::overload::{self, Sorted};
use super::scope::{Scope, describe};
use crate::diagnostic::{Diagnostic, Span};
use crate::language::{Choice, Claim, Expr, Kind, Sort, Space, Word};
use crate::syntax::tree::{Name, Term, TermKind};
use crate::syntax::{derived, limits, vocabulary};

/// A number with no variables.
pub fn closed_number(term: &Term) -> Result<Expr, Diagnostic> {
    expression(&Scope::new(Space::Plane), term, Sort::Real)
}

/// What a `let` names.
pub fn named_value(scope: &Scope, term: &Term) -> Result<(Expr, Sort), Diagnostic> {
    let Sorted { expr, sort, span } = Elaborator::new(scope, &[]).term(term, Place::Other)?;
    if sort == Sort::Prop {
        return Err(Diagnostic::new(span, "`let` cannot name a claim").hint("use `have`"));
    }
    limits::check_expression(&expr, span).map(|()| (expr, sort))
}

pub fn expression(scope: &Scope, term: &Term, sort: Sort) -> Result<Expr, Diagnostic> {
    Elaborator::new(scope, &[]).whole(term, sort, Place::Other)
}

pub fn claim(scope: &Scope, term: &Term) -> Result<Claim, Diagnostic> {
    Ok(Claim { expr: expression(scope, term, Sort::Prop)?, span: term.span })
}

/// A hypothesis. Only the last may speak of all the figures.
pub fn hypothesis(scope: &Scope, term: &Term, is_last: bool) -> Result<Claim, Diagnostic> {
    let optimal = is_last.then(|| Elaborator::new(scope, &[]).optimal(term)).transpose()?;
    optimal.flatten().map_or_else(|| claim(scope, term), |expr| Ok(Claim { expr, span: term.span }))
}

/// A goal, its answers, and what those are chosen from. Each `answer(_)` takes the next of `supplied`.
pub fn goal(
    scope: &Scope,
    term: &Term,
    supplied: &[Expr],
) -> Result<(Claim, Vec<Expr>, Option<Choice>), Diagnostic> {
    let mut elaborator = Elaborator::new(scope, supplied);
    let mut choice = elaborator.claims(term)?;
    let mut expr = Expr::absurdity();
    if choice.is_none() {
        let extent = elaborator.extent(term)?;
        elaborator.is_goal = true;
        expr = extent.map_or_else(|| elaborator.whole(term, Sort::Prop, Place::Goal), Ok)?;
        choice = elaborator.chosen.map(|word| Choice::Object { word, claim: expr.clone() });
    }
    let answers = elaborator.answers;
    if matches!(choice, Some(Choice::Object { .. })) && answers.len() > 1 {
        return Err(Diagnostic::new(
            term.span,
            "a line or a plane can only be the one answer of a goal",
        ));
    }
    // A stand-in for an answer chooses nothing, and makes a goal that nothing proves.
    let expr =
        choice.as_ref().map_or(expr, |own| own.goal(&answers).unwrap_or_else(Expr::absurdity));
    Ok((Claim { expr, span: term.span }, answers, choice))
}

/// Where a term stands, as far as answers are concerned.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    /// The goal, or a conjunct of it.
    Goal,
    /// A whole side of an equation that is in the place of the goal.
    Side,
    Other,
}

struct Elaborator<'s> {
    scope: &'s Scope<'s>,
    supplied: std::slice::Iter<'s, Expr>,
    answers: Vec<Expr>,
    depth: usize,
    /// The name of the point that a quantifier binds.
    moving: Option<String>,
    /// Whether the term is a goal, which may have a line or a plane as its answer.
    is_goal: bool,
    /// The word of such an answer, once it has been read.
    chosen: Option<Word>,
}

impl<'s> Elaborator<'s> {
    fn new(scope: &'s Scope, supplied: &'s [Expr]) -> Self {
        let (answers, depth, moving, is_goal, chosen) = Default::default();
        Self { scope, supplied: supplied.iter(), answers, depth, moving, is_goal, chosen }
    }

    fn whole(&mut self, term: &Term, sort: Sort, place: Place) -> Result<Expr, Diagnostic> {
        let expr = self.term(term, place)?.of_sort(sort)?;
        limits::check_expression(&expr, term.span)?;
        Ok(expr)
    }

    fn term(&mut self, term: &Term, place: Place) -> Result<Sorted, Diagnostic> {
        let number = |expr| Ok(Sorted { expr, sort: Sort::Real, span: term.span });
        match &term.kind {
            TermKind::Numeral(digits) => number(numeral(digits)),
            TermKind::Real(inside) => number(self.term(inside, place)?.of_sort(Sort::Real)?),
            TermKind::Answer(value) => {
                match choices::object_word(value.as_deref()).zip(value.as_deref()) {
                    Some((word, object)) => self.object(word, object),
                    None => number(self.answer(value.as_deref(), place, term.span)?),
                }
            }
            TermKind::Answers(_) => {
                Err(Diagnostic::new(term.span, "a set of answers must follow `∈` in the goal"))
            }
            TermKind::Quantified(keyword, point, set, body) => {
                if place != Place::Goal || self.depth > 0 || self.moving.is_some() {
                    let message = format!("`{}` is only for a whole goal", keyword.text);
                    return Err(Diagnostic::new(keyword.span, message));
                }
                let expr = self.quantified(*keyword, *point, set.as_deref(), body)?;
                Ok(Sorted { expr, sort: Sort::Prop, span: term.span })
            }
            TermKind::Apply(head, arguments) => {
                self.depth += 1;
                limits::DEPTH.check(self.depth, head.span)?;
                let applied = self.application(*head, arguments, place, term.span)?;
                self.depth -= 1;
                Ok(applied)
            }
        }
    }

    fn application(
        &mut self,
        head: Name,
        arguments: &[Term],
        place: Place,
        span: Span,
    ) -> Result<Sorted, Diagnostic> {
        if let Some((expr, sort)) = self.named(head)? {
            if !arguments.is_empty() {
                let message =
                    format!("`{}` is {}, and takes no arguments", head.text, describe(sort));
                return Err(Diagnostic::new(span, message).hint("is an operator missing?"));
            }
            return Ok(Sorted { expr, sort, span });
        }
        if head.text == "[" {
            return Err(Diagnostic::new(span, "`which` is only for a whole goal")
                .hint("write it as in `which [p, q, r] = answer({1, 3})`"));
        }
        if head.text == "False" && arguments.is_empty() {
            return Ok(Sorted { expr: Expr::absurdity(), sort: Sort::Prop, span });
        }
        if let Some((word, frame)) = self.method(head) {
            let operands = [vec![frame], self.arguments(head, arguments, Place::Other)?].concat();
            return overload::apply(Name { text: word.spelling(), ..head }, operands, span);
        }
        if let ("∈" | "∉", [member, set]) = (head.text, arguments)
            && let Some(expr) = self.membership(head, member, set, place)?
        {
            return Ok(Sorted { expr, sort: Sort::Prop, span });
        }
        let (word, is_flipped, is_negated) = match head.text {
            "≠" => ("=", false, true),
            "∉" => ("∈", false, true),
            ">" => ("<", true, false),
            "≥" => ("≤", true, false),
            "," if arguments.len() == 2 => (Word::PointAt.spelling(), false, false),
            "directed_angle" => ("∡", false, false),
            text => (text, false, false),
        };
        if OBJECTS.contains(&word) || derived::meanings(word).next().is_some() {
            let mut applied = self.derived(Name { text: word, ..head }, arguments, span)?;
            if is_negated {
                applied.expr = Expr::apply(Word::Not, [applied.expr]);
            }
            return Ok(applied);
        }
        if !vocabulary::is_word(word) {
            let unknown = || self.unknown(head, !arguments.is_empty());
            return Err(figures::misplaced(head).unwrap_or_else(unknown));
        }
        overload::check_space(Name { text: word, ..head }, self.scope.space)?;
        let is_goal = place == Place::Goal;
        let place = match (place, head.text) {
            (Place::Goal, "∧") => Place::Goal,
            (Place::Goal, "=") => Place::Side,
            _ => Place::Other,
        };
        let mut arguments = match word {
            "≅" | "∼" => self.vertices(head, arguments)?,
            "≈" => self.rounded(arguments, is_goal)?,
            _ => self.arguments(head, arguments, place)?,
        };
        if is_flipped {
            arguments.reverse();
        }
        if word == "^" && !matches!(arguments[1].expr.kind(), Kind::Numeral(_)) {
            return Err(limits::exponent_is_no_numeral(arguments[1].span));
        }
        let mut applied = match &arguments[..] {
            [u, v] if word == "∥" && [u.sort, v.sort].contains(&Sort::Vector) => {
                let [u, v] = [u, v].map(|own| own.clone().pair_as_vector().of_sort(Sort::Vector));
                Sorted { expr: parallel(&u?, &v?), sort: Sort::Prop, span }
            }
            _ => overload::apply(Name { text: word, ..head }, arguments, span)?,
        };
        if is_negated {
            applied.expr = Expr::apply(Word::Not, [applied.expr]);
        }
        Ok(applied)
    }

    /// What a variable, a `let` or a coordinate such as `A.x` or `u.x` stands for.
    fn named(&self, name: Name) -> Result<Option<(Expr, Sort)>, Diagnostic> {
        let value = |text: &str| match self.moving.as_deref() == Some(text) {
            true => Some((Expr::apply(Word::Moving, []), Sort::Point)),
            false => self.scope.value(text),
        };
        let (owner, word) = match name.text.rsplit_once('.') {
            Some((owner, "x")) => (owner, Word::Abscissa),
            Some((owner, "y")) => (owner, Word::Ordinate),
            _ => return Ok(value(name.text)),
        };
        let Some((expr, sort)) = value(owner) else { return Ok(None) };
        overload::check_space(Name { text: word.spelling(), ..name }, self.scope.space)?;
        let coordinate = |point: &Expr| Expr::apply(word, [point.clone()]);
        let number = match (expr.word(), expr.arguments()) {
            (Some(Word::Arrow), [from, to]) => Expr::apply(Word::Sub, [to, from].map(coordinate)),
            _ => coordinate(&Sorted { expr, sort, span: name.span }.of_sort(Sort::Point)?),
        };
        Ok(Some((number, Sort::Real)))
    }

    /// The word and the frame of `F.coords` or `F.vec`.
    fn method(&self, name: Name) -> Option<(Word, Sorted)> {
        let (owner, word) = match name.text.split_once('.')? {
            (owner, "coords") => (owner, Word::Coords),
            (owner, "vec") => (owner, Word::FrameVector),
            _ => return None,
        };
        let (expr, sort) = self.scope.value(owner)?;
        Some((word, Sorted { expr, sort, span: name.span }))
    }

    fn arguments(
        &mut self,
        head: Name,
        arguments: &[Term],
        place: Place,
    ) -> Result<Vec<Sorted>, Diagnostic> {
        if let [only] = arguments {
            self.refuse_unspaced_points(head, only)?;
        }
        arguments.iter().map(|argument| self.term(argument, place)).collect()
    }

    /// Applies a word that has derived meanings, and perhaps plain ones too.
    fn derived(
        &mut self,
        head: Name,
        arguments: &[Term],
        span: Span,
    ) -> Result<Sorted, Diagnostic> {
        overload::check_space(head, self.scope.space)?;
        if OBJECTS.contains(&head.text) {
            return expand::object(head, self.arguments(head, arguments, Place::Other)?);
        }
        if let [only] = arguments {
            self.refuse_unspaced_points(head, only)?;
        }
        let mut operands = Vec::new();
        for argument in arguments {
            operands.push(match &argument.kind {
                TermKind::Apply(name, parts)
                    if OBJECTS.contains(&name.text) && !parts.is_empty() =>
                {
                    overload::check_space(*name, self.scope.space)?;
                    Operand::Object(*name, self.arguments(*name, parts, Place::Other)?)
                }
                _ => Operand::Plain(self.term(argument, Place::Other)?),
            });
        }
        let applied = Expander { scope: self.scope, head, span }.apply(head.text, operands)?;
        limits::check_expression(&applied.expr, span).map(|()| applied)
    }

    /// The six points of `△ A B C ≅ △ D E F`.
    fn vertices(&mut self, relation: Name, triangles: &[Term]) -> Result<Vec<Sorted>, Diagnostic> {
        let mut vertices = Vec::new();
        for triangle in triangles {
            let points = match &triangle.kind {
                TermKind::Apply(head, points) if is_triangle_sign(head.text) => {
                    self.arguments(*head, points, Place::Other)?
                }
                _ => Vec::new(),
            };
            if points.len() != 3 {
                return Err(Diagnostic::new(triangle.span, "expected a triangle of 3 points")
                    .hint(format!("write it as in `△ A B C {} △ D E F`", relation.text)));
            }
            vertices.extend(points);
        }
        Ok(vertices)
    }

    fn next_supplied(&mut self, span: Span) -> Result<Expr, Diagnostic> {
        self.supplied.next().cloned().ok_or_else(|| {
            Diagnostic::new(span, "the answer is missing")
                .hint("put it in place of `_`, as in `answer(75°)`")
        })
    }

    fn answer(
        &mut self,
        value: Option<&Term>,
        place: Place,
        span: Span,
    ) -> Result<Expr, Diagnostic> {
        if place != Place::Side {
            let message = "`answer(…)` must be a whole side of an equation in the goal";
            return Err(Diagnostic::new(span, message).hint("elsewhere, write the number alone"));
        }
        let answer = match value {
            Some(value) => self.term(value, Place::Other)?.of_sort(Sort::Real)?,
            None => self.next_supplied(span)?,
        };
        limits::check_expression(&answer, span)?;
        let mut is_closed = answer.word().is_none_or(|word| word.sort() == Sort::Real);
        answer.walk(&mut |part| {
            is_closed &= match part.kind() {
                Kind::Var(var) => self.scope.parameters.contains(var),
                _ => part.word() != Some(Word::Moving),
            }
        });
        if !is_closed {
            let message = "an answer must be a number with no points or unknowns in it";
            return Err(Diagnostic::new(span, message)
                .hint("give its value, or bind a parameter in braces, as in `{a : ℝ}`"));
        }
        self.answers.push(answer.clone());
        Ok(answer)
    }
}

fn is_triangle_sign(text: &str) -> bool {
    ["△", "triangle", "Triangle"].contains(&text)
}

/// The value of digits. A decimal is the quotient that it spells, as in the Lean library.
pub fn numeral(digits: &str) -> Expr {
    let value = (digits.bytes().filter(u8::is_ascii_digit))
        .fold(UBig::ZERO, |value, digit| value * 10_u8 + (digit - b'0'));
    match digits.split_once('.') {
        None => Expr::numeral(value),
        Some((_, decimals)) => {
            let scale = UBig::from(10_u8).pow(decimals.len());
            Expr::apply(Word::Div, [Expr::numeral(value), Expr::numeral(scale)])
        }
    }
}

/// That one vector is a multiple of the other, which is when Cauchy's inequality is an equation.
fn parallel(u: &Expr, v: &Expr) -> Expr {
    let dot = |u: &Expr, v: &Expr| Expr::apply(Word::Dot, [u.clone(), v.clone()]);
    let square = Expr::apply(Word::Pow, [dot(u, v), Expr::numeral(2u8)]);
    Expr::apply(Word::Eq, [square, Expr::apply(Word::Mul, [dot(u, u), dot(v, v)])])
}
