//! The names that `set`, `obtain`, `rcases` and Lean's other habits introduce and use.

use geoint_engine::diagnostic::Span;
use geoint_engine::syntax::lexer::{Token, TokenKind};

use super::{Resolver, Tokens, split};
use crate::document::names::{Kind, Sense};
use crate::document::span;

/// The names of the facts that one case of a split supposes.
pub(super) type Case<'a> = Vec<Token<'a>>;

/// The names in each alternative of a pattern. Alternatives within a tuple are not told apart.
fn alternatives<'a>(pattern: Tokens<'_, 'a>) -> Vec<Case<'a>> {
    let mut depth = 0;
    let cases = pattern.split(|token| {
        depth += i32::from(token.is("⟨")) - i32::from(token.is("⟩"));
        depth == 0 && token.is("|")
    });
    let is_name = |token: &&Token| token.kind == TokenKind::Name && !token.is_one_of(&["_", "rfl"]);
    cases.map(|case| case.iter().filter(is_name).copied().collect()).collect()
}

impl<'a> Resolver<'a> {
    /// Reads a line that is none of the language's own.
    pub(super) fn habit(&mut self, line: Tokens<'_, 'a>) {
        let (head, rest, whole) = (&line[0], &line[1..], span(line));
        match (head.text, rest) {
            ("set", [name, rest @ ..]) => {
                let (value, equation) = split(rest, "with");
                self.term(value);
                self.introduce(name, Kind::Value, whole, split(value, ":=").1);
                equation
                    .iter()
                    .take(1)
                    .for_each(|name| self.introduce(name, Kind::Fact, whole, &[]));
            }
            ("rcases", _) => {
                let (source, pattern) = split(rest, "with");
                self.cite(source);
                self.pattern(head, pattern, whole, &[]);
            }
            ("cases'", _) => {
                let (source, names) = split(rest, "with");
                self.cite(source);
                self.await_cases(names.iter().map(|name| vec![*name]).collect(), whole);
            }
            ("by_cases", [name, colon, claim @ ..]) if colon.is(":") => {
                self.term(claim);
                self.introduce(name, Kind::Fact, whole, &[]);
            }
            ("intro" | "rintro", pattern) => self.pattern(head, pattern, whole, &[]),
            ("refine" | "<;>" | "all_goals", _) => self.cite(rest),
            ("show", _) => {
                let proof = rest.iter().position(|token| token.is_one_of(&["by", "from"]));
                let (claim, reason) = rest.split_at(proof.unwrap_or(rest.len()));
                self.term(claim);
                self.cite(reason.get(1..).unwrap_or_default());
            }
            _ => self.term(rest),
        }
    }

    /// Introduces the names of a pattern. With alternatives, each belongs to one of the next bullets.
    pub(super) fn pattern(
        &mut self,
        head: &Token,
        pattern: Tokens<'_, 'a>,
        declaration: Span,
        claim: Tokens,
    ) {
        if pattern.len() <= 1 {
            return self.fact(head, pattern, declaration, claim);
        }
        self.await_cases(alternatives(pattern), declaration);
    }

    /// Introduces the names of every case, as a proof with no bullets needs, and keeps each case for
    /// its bullet.
    fn await_cases(&mut self, cases: Vec<Case<'a>>, declaration: Span) {
        for name in cases.iter().rev().flatten() {
            self.introduce(name, Kind::Fact, declaration, &[]);
        }
        if cases.len() > 1 {
            self.cases.extend(cases.into_iter().rev());
        }
    }

    /// Lets the names of a case hide those of the other cases, from its bullet on.
    pub(super) fn enter(&mut self, case: Case<'a>, bullet: Span) {
        for name in case {
            if let Sense::Symbol(symbol) = self.mark(&name).sense {
                self.names.symbols[symbol].scope.start = bullet.end;
                self.scope.push((name.text, symbol));
                self.meanings.entry(name.text).or_default().push(symbol);
            }
        }
    }
}
