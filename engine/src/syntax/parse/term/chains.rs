//! Chains of relations, and proportions. Each is read as a conjunction of plain relations.

use super::{Parsed, Parser, binding};
use crate::diagnostic::{Diagnostic, Span};
use crate::language::precedence::RELATION;
use crate::syntax::tree::{Name, Term, TermKind};
use crate::syntax::{limits, vocabulary};

/// Whether one relation may follow another in a chain.
fn may_follow(first: &str, second: &str) -> bool {
    let compares = |sign: &str| ["=", "<", "≤", ">", "≥"].contains(&sign);
    compares(first) && compares(second) || first == second && ["∥", "≅", "∼", "≡"].contains(&first)
}

impl<'a> Parser<'_, '_, 'a> {
    /// Reads the rest of `a = b < c`, where `first` is `a = b` and `next` is the sign after it.
    pub(super) fn chain(&mut self, first: Term<'a>, next: Name<'a>) -> Parsed<'a> {
        let is_relation = |(sign, _): &(Name, usize)| {
            binding(sign.text).is_some_and(|(level, _)| level == RELATION)
        };
        let mut links = vec![first];
        while let Some((sign, tokens)) = self.operator()?.filter(is_relation) {
            let middle = match links.last().map(|link| &link.kind) {
                Some(TermKind::Apply(last, sides)) if may_follow(last.text, sign.text) => {
                    self.copy(&sides[1])?
                }
                _ => {
                    return Err(Diagnostic::new(sign.span, "these relations cannot be chained")
                        .hint("join them with `∧`, as in `a ≠ b ∧ b ≠ c`"));
                }
            };
            (0..tokens).for_each(|_| self.cursor.advance());
            let (start, sides) = (middle.span, vec![middle, self.term(RELATION + 1)?]);
            links.push(self.node(start, TermKind::Apply(sign, sides))?);
        }
        self.conjunction(links, next.span)
    }

    /// Reads the rest of `a : b = c : d`, where `first` is `a`. If no `=` follows the ratio, the colon
    /// belongs to something else, and nothing is taken.
    pub(super) fn proportion(&mut self, first: &Term<'a>) -> Result<Option<Term<'a>>, Diagnostic> {
        if first.as_name().is_some_and(|name| vocabulary::TYPES.contains(&name.text)) {
            return Ok(None);
        }
        let before = (self.cursor.clone(), self.nodes, self.bars);
        let later = self.later_terms().ok().filter(|later| !later.is_empty());
        let Some(later) = later.filter(|_| self.cursor.at("=")) else {
            (*self.cursor, self.nodes, self.bars) = before;
            return Ok(None);
        };
        let (mut left, mut equations) = ([vec![first.clone()], later].concat(), Vec::new());
        while self.cursor.eat("=") {
            let mut right = vec![self.term(RELATION + 1)?];
            right.extend(self.later_terms()?);
            let span = first.span.to(self.cursor.previous());
            if let ([_, _], [_]) = (&left[..], &right[..]) {
                right.push(Term { kind: TermKind::Numeral("1"), span });
            }
            if left.len() != right.len() {
                let message = format!("these ratios have {} and {} terms", left.len(), right.len());
                return Err(Diagnostic::new(span, message));
            }
            equations.extend(self.cross_products(&left, &right, span)?);
            left = right;
        }
        let span = first.span.to(self.cursor.previous());
        Ok(Some(Term { span, ..self.conjunction(equations, span)? }))
    }

    /// Reads the terms of a ratio that follow its first. A colon before a type is no part of one.
    fn later_terms(&mut self) -> Result<Vec<Term<'a>>, Diagnostic> {
        let mut terms = Vec::new();
        while matches!(self.cursor.rest(), [colon, next, ..]
            if colon.is(":") && !next.is_one_of(vocabulary::TYPES))
        {
            self.cursor.advance();
            terms.push(self.term(RELATION + 1)?);
        }
        Ok(terms)
    }

    /// The equations which say that two ratios are equal: one for each pair of places. If the second
    /// ratio starts with a numeral other than 0, the pairs with the first place imply the others.
    fn cross_products(
        &mut self,
        left: &[Term<'a>],
        right: &[Term<'a>],
        span: Span,
    ) -> Result<Vec<Term<'a>>, Diagnostic> {
        let is_nonzero = matches!(right[0].kind, TermKind::Numeral(digits)
            if digits.contains(|digit| ('1'..='9').contains(&digit)));
        let mut equations = Vec::new();
        for i in 0..if is_nonzero { 1 } else { left.len() } {
            for j in i + 1..left.len() {
                let mut product = |x: &Term<'a>, y: &Term<'a>| {
                    let factors = [self.copy(x)?, self.copy(y)?];
                    self.joined("*", factors, span)
                };
                let sides = [product(&left[i], &right[j])?, product(&left[j], &right[i])?];
                equations.push(self.joined("=", sides, span)?);
            }
        }
        Ok(equations)
    }

    /// A second use of a term, which counts towards the limit on size as the first does.
    fn copy(&mut self, term: &Term<'a>) -> Parsed<'a> {
        if matches!(term.kind, TermKind::Answer(_)) {
            let message = "`answer(…)` cannot be within a chain or a ratio";
            return Err(Diagnostic::new(term.span, message)
                .hint("make it a whole side of one equation, as in `a / b = answer(2)`"));
        }
        self.nodes += term.size();
        limits::NODES.check(self.nodes, term.span).map(|()| term.clone())
    }

    fn joined(&mut self, text: &'a str, parts: [Term<'a>; 2], span: Span) -> Parsed<'a> {
        self.node(span, TermKind::Apply(Name { text, span }, parts.into()))
    }

    /// Joins one or more claims with `∧`. `span` is where an error is shown.
    fn conjunction(&mut self, mut claims: Vec<Term<'a>>, span: Span) -> Parsed<'a> {
        let mut whole = claims.pop().ok_or_else(|| Diagnostic::new(span, "expected a relation"))?;
        for claim in claims.into_iter().rev() {
            let start = claim.span;
            whole = self.joined("∧", [claim, whole], start)?;
        }
        Ok(whole)
    }
}
