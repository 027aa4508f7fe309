//! A position in a run of tokens, and the errors for finding the wrong one there.

use crate::diagnostic::{Diagnostic, Span};
use crate::syntax::lexer::{Token, TokenKind};
use crate::syntax::limits;
use crate::syntax::tree::Name;

#[derive(Clone)]
pub struct Cursor<'t, 'a> {
    rest: &'t [Token<'a>],
    previous: Span,
}

impl<'t, 'a> Cursor<'t, 'a> {
    pub fn new(tokens: &'t [Token<'a>]) -> Self {
        Self { rest: tokens, previous: Span::default() }
    }

    /// The tokens not yet taken.
    pub fn rest(&self) -> &'t [Token<'a>] {
        self.rest
    }

    /// Where the last token taken is.
    pub fn previous(&self) -> Span {
        self.previous
    }

    pub fn peek(&self) -> Option<&'t Token<'a>> {
        self.rest.first()
    }

    pub fn at(&self, text: &str) -> bool {
        self.peek().is_some_and(|token| token.is(text))
    }

    /// Takes the next token, if there is one.
    pub fn advance(&mut self) {
        if let Some(token) = self.rest.split_off_first() {
            self.previous = token.span;
        }
    }

    /// Takes all the tokens that are left.
    pub fn take_rest(&mut self) -> &'t [Token<'a>] {
        self.previous = self.rest.last().map_or(self.previous, |last| last.span);
        std::mem::take(&mut self.rest)
    }

    /// Takes the next token if it is `text`.
    pub fn eat(&mut self, text: &str) -> bool {
        let found = self.at(text);
        if found {
            self.advance();
        }
        found
    }

    pub fn expect(&mut self, text: &str) -> Result<(), Diagnostic> {
        if self.eat(text) { Ok(()) } else { Err(self.expected(&format!("`{text}`"))) }
    }

    /// Takes a name, or says that `what` is missing.
    pub fn name(&mut self, what: &str) -> Result<Name<'a>, Diagnostic> {
        match self.peek() {
            Some(token) if is_free_name(token) => {
                limits::NAME.check(token.text.chars().count(), token.span)?;
                self.advance();
                Ok(Name { text: token.text, span: token.span })
            }
            _ => Err(self.expected(what)),
        }
    }

    /// Takes the bracket that closes `opening`.
    pub fn close(&mut self, opening: &Token, closing: &str) -> Result<(), Diagnostic> {
        if self.eat(closing) {
            return Ok(());
        }
        if self.peek().is_none_or(|next| next.is(":=") || next.is(":")) || self.at_binder() {
            let message = format!("this `{}` is never closed", opening.text);
            return Err(Diagnostic::new(opening.span, message).hint(format!("add `{closing}`")));
        }
        Err(self.expected(&format!("`{closing}`")))
    }

    /// Whether a binder such as `(h : …` comes next, rather than a term such as `(x : ℝ)`.
    pub fn at_binder(&self) -> bool {
        matches!(self.rest, [open, name, colon, of_type, ..]
            if open.is("(") && name.kind == TokenKind::Name && colon.is(":")
                && !of_type.is_one_of(&["ℝ", "Real"]))
    }

    /// Refuses any token that is left.
    pub fn finish(&self, what: &str) -> Result<(), Diagnostic> {
        match self.peek() {
            None => Ok(()),
            Some(_) => Err(self.expected(&format!("the end of the {what}"))),
        }
    }

    /// The error for finding something other than `what` here.
    pub fn expected(&self, what: &str) -> Diagnostic {
        let Some(token) = self.peek() else {
            return Diagnostic::new(self.previous, format!("expected {what}, found nothing"));
        };
        if token.kind == TokenKind::OpenComment {
            return Diagnostic::new(token.span, "this comment is never closed")
                .hint("end it with `-/`");
        }
        Diagnostic::new(token.span, format!("expected {what}, found {}", quoted(token)))
    }
}

/// Whether the token may name a fact or a theorem.
pub fn is_free_name(token: &Token) -> bool {
    token.kind == TokenKind::Name && !token.is_one_of(&["by", "have", "geo", "sorry"])
}

/// A token as a message shows it: short, and with nothing that a terminal would act on.
pub fn quoted(token: &Token) -> String {
    const LONGEST: usize = 40;
    let mut shown = String::new();
    for c in token.text.chars().take(LONGEST) {
        match c {
            '"' | '\'' | '\\' => shown.push(c),
            _ => shown.extend(c.escape_debug()),
        }
    }
    let ellipsis = if token.text.chars().nth(LONGEST).is_some() { "…" } else { "" };
    format!("`{shown}{ellipsis}`")
}
