//! Top-level commands, and the statements of theorems.

use super::cursor::{Cursor, is_free_name, quoted};
use super::reason::proof_term;
use super::step::steps;
use super::term::term;
use crate::diagnostic::Diagnostic;
use crate::syntax::layout::{OTHER_COMMANDS, SECTIONING};
use crate::syntax::lexer::{DECLARATIONS, Token, TokenKind};
use crate::syntax::tree::{Binder, Name, Signature, StatementFault, Step, StepKind, Theorem};
use crate::syntax::vocabulary;

pub enum Command<'a> {
    Theorem(Name<'a>, Result<Theorem<'a>, StatementFault>),
    /// A line that Lean needs and that changes nothing here, such as `import Geoint`.
    Preamble,
    Stray(Diagnostic),
}

/// Reads one command, which has at least one token.
pub fn command<'a>(tokens: &[Token<'a>]) -> Command<'a> {
    let head = &tokens[0];
    if !head.is_one_of(DECLARATIONS) {
        return preamble(tokens).map_or_else(Command::Stray, |()| Command::Preamble);
    }
    let cursor = &mut Cursor::new(tokens);
    cursor.advance();
    let name = match head.text {
        "example" => Ok(Name { text: head.text, span: head.span }),
        _ => cursor.name("a name for the theorem"),
    };
    match name {
        Ok(name) => Command::Theorem(name, theorem(cursor)),
        Err(fault) => Command::Theorem(Name { text: "", span: head.span }, Err(fault.into())),
    }
}

/// Reads binders and a goal, with nothing after them.
pub fn problem<'a>(tokens: &[Token<'a>]) -> Result<Signature<'a>, StatementFault> {
    let cursor = &mut Cursor::new(tokens);
    let signature = signature(cursor)?;
    cursor.finish("statement")?;
    Ok(signature)
}

fn preamble(tokens: &[Token]) -> Result<(), Diagnostic> {
    let head = &tokens[0];
    let cursor = &mut Cursor::new(tokens);
    if head.is_one_of(&["import", "open"]) {
        if matches!(tokens, [_, library] if library.is("Geoint")) {
            return Ok(());
        }
        let span = head.span.to(tokens[tokens.len() - 1].span);
        return Err(Diagnostic::new(
            span,
            format!("the only `{0}` allowed is `{0} Geoint`", head.text),
        )
        .hint("remove this line"));
    }
    if head.is_one_of(SECTIONING) {
        cursor.advance();
        if head.is("namespace") || cursor.peek().is_some() {
            cursor.name("a name")?;
        }
        return cursor.finish("line");
    }
    if head.kind == TokenKind::OpenComment {
        return Err(cursor.expected("a theorem"));
    }
    let fault = match tokens {
        [hash, name, ..] if hash.is("#") && name.kind == TokenKind::Name && !name.spaced => {
            let shown = quoted(name).replacen('`', "`#", 1);
            Diagnostic::new(hash.span.to(name.span), format!("{shown} is not allowed"))
        }
        _ if head.kind == TokenKind::Name && head.is_one_of(OTHER_COMMANDS) => {
            Diagnostic::new(head.span, format!("`{}` is not allowed", head.text))
        }
        _ => cursor.expected("a theorem"),
    };
    Err(match vocabulary::closest(head.text, DECLARATIONS) {
        Some(keyword) => fault.hint(format!("did you mean `{keyword}`?")),
        None => fault.hint("a file holds only theorems and comments, which start with `--`"),
    })
}

fn theorem<'a>(cursor: &mut Cursor<'_, 'a>) -> Result<Theorem<'a>, StatementFault> {
    let signature = signature(cursor)?;
    cursor.expect(":=").map_err(|fault| fault.hint("end the statement with `:= by`"))?;
    if cursor.eat("by") || cursor.at("calc") && cursor.rest().len() > 1 {
        return Ok(Theorem { signature, proof: steps(cursor.rest()) });
    }
    let start = cursor.peek().map_or(cursor.previous(), |token| token.span);
    let reason = proof_term(cursor)?;
    cursor.finish("theorem").map_err(|fault| fault.hint("start a proof with `:= by`"))?;
    let step = Step::lone(Ok(StepKind::Close(reason)), start.to(cursor.previous()));
    Ok(Theorem { signature, proof: vec![step] })
}

fn signature<'a>(cursor: &mut Cursor<'_, 'a>) -> Result<Signature<'a>, StatementFault> {
    let mut binders = Vec::new();
    while let Some(opening) = cursor.peek().filter(|token| token.is_one_of(&["(", "{"])) {
        cursor.advance();
        let hypothesis = hypothesis_name(cursor.rest());
        binders.push(binder(opening, cursor).map_err(|diagnostic| StatementFault {
            hypothesis: hypothesis.map(str::to_owned),
            diagnostic,
        })?);
    }
    if !cursor.eat(":") {
        return Err(cursor.expected("a binder in brackets, or `:` and the goal").into());
    }
    Ok(Signature { binders, goal: term(cursor)? })
}

/// The name that the inside of a binder starts with, if it looks like a hypothesis.
fn hypothesis_name<'a>(inside: &[Token<'a>]) -> Option<&'a str> {
    match inside {
        [_, _, of_type, ..] if of_type.is_one_of(vocabulary::TYPES) => None,
        [name, colon, ..] if is_free_name(name) && colon.is(":") => Some(name.text),
        _ => None,
    }
}

fn binder<'a>(opening: &Token, cursor: &mut Cursor<'_, 'a>) -> Result<Binder<'a>, Diagnostic> {
    let shape = |fault: Diagnostic| fault.hint("write `(A B : Point)` or `(h : dist A B = 3)`");
    let mut names = vec![cursor.name("a name").map_err(shape)?];
    while !cursor.eat(":") {
        names.push(cursor.name("`:`").map_err(shape)?);
    }
    let of_type = term(cursor)?;
    cursor.close(opening, if opening.is("(") { ")" } else { "}" })?;
    Ok(Binder { names, of_type, in_braces: opening.is("{") })
}
