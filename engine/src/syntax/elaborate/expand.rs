//! Replaces a [derived](crate::syntax::derived) word by its meaning.

use smallvec::SmallVec;

use super::overload::{self, Sorted};
use super::scope::Scope;
use super::term::numeral;
use crate::diagnostic::{Diagnostic, Span};
use crate::language::{Expr, Kind, Sort, Word, Written};
use crate::syntax::derived::{self, Definition};
use crate::syntax::tree::{Name, Term, TermKind};
use crate::syntax::vocabulary;

/// Objects that may have no expression of their own, and so are only arguments of derived words.
#[rustfmt::skip]
pub const OBJECTS: &[&str] = &[
    "circle", "sphere", "cylinder", "cone", "frustum", "rim", "arc", "sector", "circular_segment",
    "ellipse", "hyperbola", "upright_hyperbola", "conic", "parabola", "upright_parabola",
];

/// An argument of a word that may be derived.
#[derive(Clone)]
pub enum Operand<'a> {
    Plain(Sorted),
    /// One of the [`OBJECTS`], with its own arguments.
    Object(Name<'a>, Vec<Sorted>),
}

impl<'a> Operand<'a> {
    /// The arguments, if this is the object with this name.
    fn parts(&self, name: &str) -> Option<Vec<Sorted>> {
        match self {
            Operand::Object(head, parts) => (head.text == name).then(|| parts.clone()),
            Operand::Plain(Sorted { expr, span, .. }) => {
                let word = expr.word().filter(|word| word.spelling() == name)?;
                let parts = expr.arguments().iter().cloned().zip(word.arguments());
                Some(parts.map(|(expr, &sort)| Sorted { expr, sort, span: *span }).collect())
            }
        }
    }

    fn plain(self) -> Result<Sorted, Diagnostic> {
        match self {
            Operand::Plain(sorted) => Ok(sorted),
            Operand::Object(head, parts) => object(head, parts),
        }
    }
}

/// An object where no derived word takes it.
pub fn object(head: Name, parts: Vec<Sorted>) -> Result<Sorted, Diagnostic> {
    let span = parts.last().map_or(head.span, |last| head.span.to(last.span));
    let by_radius = matches!(parts.as_slice(), [_, radius] if radius.sort == Sort::Real);
    if head.text == "circle" && !by_radius {
        return overload::apply(head, parts, span);
    }
    let inner = format!("{} ", head.text);
    let uses = derived::definitions().iter().filter(|d| d.word.form.contains(&inner));
    Err(Diagnostic::new(span, format!("this `{}` has no meaning here", head.text))
        .note(forms(uses)))
}

fn forms<'d>(definitions: impl Iterator<Item = &'d Definition>) -> String {
    let forms: Vec<_> =
        definitions.map(|definition| format!("`{}`", definition.word.form)).collect();
    format!("it may be written {}", forms.join(", "))
}

type Bindings<'a> = Vec<(&'static str, Operand<'a>)>;

/// The expansion of one written word, whose `span` every fault is given.
pub struct Expander<'s> {
    pub scope: &'s Scope<'s>,
    pub head: Name<'s>,
    pub span: Span,
}

impl Expander<'_> {
    /// Applies a word in its derived meaning if one fits, and otherwise in its plain one.
    pub fn apply(&self, word: &str, mut operands: Vec<Operand>) -> Result<Sorted, Diagnostic> {
        let find = |operands: &[Operand]| {
            let fits = |d: &Definition| bind_all(&d.parameters, operands, &mut Vec::new());
            derived::meanings(word).find(|definition| fits(definition))
        };
        if word == "Tangent" && operands.last().is_some_and(|last| last.parts("line").is_some()) {
            operands.reverse();
        }
        if let Some(definition) = find(&operands) {
            return self.expand(definition, &operands);
        }
        if !vocabulary::is_word(word) {
            let message = format!("`{word}` does not take these arguments");
            return Err(Diagnostic::new(self.span, message).note(forms(derived::meanings(word))));
        }
        let arguments = operands.into_iter().map(Operand::plain).collect::<Result<_, _>>()?;
        let applied = overload::apply(Name { text: word, ..self.head }, arguments, self.span);
        applied.map_err(|fault| fault.note(format!("or {}", forms(derived::meanings(word)))))
    }

    fn expand(
        &self,
        definition: &'static Definition,
        operands: &[Operand],
    ) -> Result<Sorted, Diagnostic> {
        if let Some(space) = definition.space.filter(|&space| space != self.scope.space) {
            let message = format!("`{}` is only for {}", definition.word.form, space.name());
            return Err(Diagnostic::new(self.span, message));
        }
        let mut bindings = Vec::new();
        bind_all(&definition.parameters, operands, &mut bindings);
        if let Some((premise, given)) = definition.premise.as_ref().zip(definition.given)
            && !self.is_known(&self.fill(premise, &bindings)?.plain()?.expr)
        {
            let message = format!("`{}` needs an earlier hypothesis", self.head.text);
            return Err(Diagnostic::new(self.span, message)
                .note(format!("`{}` has a meaning only where `{given}`", definition.word.form))
                .hint("state that first, with the points in the same order"));
        }
        let Sorted { expr, sort, .. } = self.fill(&definition.meaning, &bindings)?.plain()?;
        Ok(Sorted { expr: named(expr, definition, bindings), sort, span: self.span })
    }

    /// A term of the table, with its variables replaced.
    fn fill<'a>(
        &self,
        term: &Term<'static>,
        bindings: &Bindings<'a>,
    ) -> Result<Operand<'a>, Diagnostic> {
        let (head, arguments) = match &term.kind {
            TermKind::Apply(head, arguments) => (head.text, arguments),
            TermKind::Numeral(digits) => {
                let expr = numeral(digits);
                return Ok(Operand::Plain(Sorted { expr, sort: Sort::Real, span: self.span }));
            }
            _ => unreachable!("the table has only words and numerals"),
        };
        if let Some((_, operand)) = bindings.iter().find(|(name, _)| *name == head) {
            return Ok(operand.clone());
        }
        let operands = arguments.iter().map(|argument| self.fill(argument, bindings));
        if OBJECTS.contains(&head) {
            let parts = operands.map(|operand| operand?.plain()).collect::<Result<_, _>>()?;
            return Ok(Operand::Object(Name { text: head, span: self.span }, parts));
        }
        self.apply(head, operands.collect::<Result<_, _>>()?).map(Operand::Plain)
    }

    /// Whether a claim is stated in a hypothesis, or is plain from its form.
    fn is_known(&self, claim: &Expr) -> bool {
        match (claim.word(), claim.arguments()) {
            _ if self.scope.hypotheses.iter().any(|stated| has_part(stated, claim)) => true,
            (Some(Word::And), parts) => parts.iter().all(|part| self.is_known(part)),
            (Some(Word::Or), parts) => parts.iter().any(|part| self.is_known(part)),
            (Some(Word::OnCircle), [point, circle]) => *point == circle.arguments()[1],
            (Some(Word::Lt), [zero, size]) if *zero == Expr::numeral(0_u8) => self.is_size(size),
            _ => false,
        }
    }

    /// Whether a number is made of lengths and positive numbers, with no subtraction.
    fn is_size(&self, number: &Expr) -> bool {
        use Word::*;
        let positive = |x: &Expr| Expr::apply(Lt, [Expr::numeral(0_u8), x.clone()]);
        match number.kind() {
            Kind::Numeral(value) => !value.is_zero(),
            Kind::Apply(Dist | DistToLine | DistToPlane, _) => true,
            Kind::Apply(Pi | Add | Mul | Div | Sqrt | Pow, parts) => {
                parts.iter().all(|part| self.is_known(&positive(part)))
            }
            _ => false,
        }
    }
}

/// The meaning of a derived word, remembered with the word and its operands.
fn named(meaning: Expr, definition: &'static Definition, bindings: Bindings) -> Expr {
    let operands = bindings.into_iter().flat_map(|(_, operand)| {
        operand.parts("circle").unwrap_or_else(|| Vec::from_iter(operand.plain()))
    });
    let operands: SmallVec<_> = operands.map(|operand| operand.expr).collect();
    // `centre (circle O A)` is just O, and `orthocenter` is just another name for `orthocentre`.
    let is_alias = meaning.written().is_some_and(|inner| inner.operands == operands);
    if is_alias || operands.contains(&meaning) {
        return meaning;
    }
    meaning.written_as(Written { word: &definition.word, operands })
}

/// Whether `part` is the claim, or one of its conjuncts.
fn has_part(claim: &Expr, part: &Expr) -> bool {
    claim == part
        || (claim.word() == Some(Word::And) && claim.arguments().iter().any(|p| has_part(p, part)))
}

fn bind_all<'a>(
    patterns: &[Term<'static>],
    operands: &[Operand<'a>],
    bindings: &mut Bindings<'a>,
) -> bool {
    patterns.len() == operands.len()
        && patterns.iter().zip(operands).all(|(pattern, operand)| bind(pattern, operand, bindings))
}

fn bind<'a>(pattern: &Term<'static>, operand: &Operand<'a>, bindings: &mut Bindings<'a>) -> bool {
    let TermKind::Apply(Name { text: name, .. }, patterns) = &pattern.kind else { return false };
    if !patterns.is_empty() {
        let Some(parts) = operand.parts(name) else { return false };
        let parts: Vec<_> = parts.into_iter().map(Operand::Plain).collect();
        return bind_all(patterns, &parts, bindings);
    }
    bindings.push((name, operand.clone()));
    match (*name, operand) {
        ("c" | "d", _) => operand.parts("circle").is_some_and(|parts| {
            let sorts: Vec<_> = parts.iter().map(|part| part.sort).collect();
            matches!(sorts[..], [Sort::Point, Sort::Point | Sort::Real])
        }),
        (_, Operand::Plain(plain)) if name.starts_with(char::is_lowercase) => {
            plain.sort == Sort::Real
        }
        (_, Operand::Plain(plain)) => plain.sort == Sort::Point,
        (_, Operand::Object(..)) => false,
    }
}
