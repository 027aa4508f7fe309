//! What justifies a step: a tactic, or a term after `:=` or `exact`.
//!
//! The arguments of Mathlib's tactics and lemmas are no part of the language. Only their brackets
//! and names are read, since a routine step has every fact whether or not it is cited.

use super::cursor::{Cursor, is_free_name, quoted};
use super::term::lone_term;
use crate::diagnostic::Diagnostic;
use crate::syntax::layout::{self, FINISHING, TACTICS};
use crate::syntax::lexer::{Token, TokenKind};
use crate::syntax::limits;
use crate::syntax::tree::{Member, Name, Reason};

type Parsed<'a> = Result<Reason<'a>, Diagnostic>;

const BRACKETS: [[&str; 2]; 4] = [["(", ")"], ["[", "]"], ["⟨", "⟩"], ["{", "}"]];

/// Reads a tactic that is one step.
pub fn tactic<'a>(cursor: &mut Cursor<'_, 'a>) -> Parsed<'a> {
    if cursor.eat("geo") {
        if let Some(next) = cursor.peek().filter(|next| is_free_name(next)) {
            let hint = format!("cite names in brackets, as in `geo [{}]`", next.text);
            return Err(cursor.expected("the end of the line").hint(hint));
        }
        return citations(cursor).map(Reason::Geo);
    }
    if cursor.eat("exact") {
        return term(cursor, "the name of a fact", 0);
    }
    if cursor.eat("sorry") {
        return Ok(Reason::Sorry);
    }
    match cursor.peek() {
        Some(token) if layout::is_algebra(token) => routine(cursor),
        _ => Err(cursor.expected("a tactic, such as `geo`")),
    }
}

/// Reads the tactics after `<;>` or `all_goals`, which are one step for each goal.
pub fn for_each_goal<'a>(cursor: &mut Cursor<'_, 'a>) -> Parsed<'a> {
    match cursor.peek() {
        Some(token) if token.is_one_of(&["(", "{", "constructor"]) => routine(cursor),
        _ => tactic(cursor),
    }
}

/// Whether a line of tactics leaves nothing of its goal.
pub fn is_final(line: &[Token]) -> bool {
    let finishes = |token: &Token| token.is_one_of(FINISHING) || token.is_one_of(TACTICS);
    finishes(&line[0]) || line.windows(2).any(|pair| pair[0].is("<;>") && finishes(&pair[1]))
}

/// Reads what may follow `:=` without a `by`.
pub fn proof_term<'a>(cursor: &mut Cursor<'_, 'a>) -> Parsed<'a> {
    let is_missing = !cursor.peek().is_some_and(starts_term);
    term(cursor, "`by` or the name of a fact", 0)
        .map_err(|fault| if is_missing { fault.hint("write `:= by geo`") } else { fault })
}

fn starts_term(token: &Token) -> bool {
    is_free_name(token) || token.is_one_of(&["(", "⟨", "."])
}

/// Reads a proof term, or says that `what` is missing. `depth` counts the tuples that it is in.
fn term<'a>(cursor: &mut Cursor<'_, 'a>, what: &str, depth: usize) -> Parsed<'a> {
    match cursor.rest() {
        _ if cursor.eat("sorry") => Ok(Reason::Sorry),
        [first, ..] if !starts_term(first) => Err(cursor.expected(what)),
        [] | [_] => cursor.name(what).map(Reason::Exact),
        [first, inside @ .., last] if first.is("⟨") && last.is("⟩") && encloses(inside) => {
            limits::NESTING.check(depth, first.span)?;
            cursor.take_rest();
            tuple(first, inside, depth + 1)
        }
        _ => routine(cursor),
    }
}

/// How much further within brackets the text is after this token.
fn descent(token: &Token) -> i32 {
    let is_side = |side: usize| BRACKETS.iter().any(|pair| token.is(pair[side]));
    i32::from(is_side(0)) - i32::from(is_side(1))
}

/// Whether the brackets round these tokens are a pair.
fn encloses(inside: &[Token]) -> bool {
    let deeper = |depth: i32, token| Some(depth + descent(token)).filter(|&depth| depth >= 0);
    inside.iter().try_fold(0, deeper) == Some(0)
}

fn tuple<'a>(opening: &Token, inside: &[Token<'a>], depth: usize) -> Parsed<'a> {
    let mut within = 0;
    let parts = inside.split(|token| {
        within += descent(token);
        within == 0 && token.is(",")
    });
    let mut members = Vec::new();
    for part in parts {
        let (Some(first), Some(last)) = (part.first(), part.last()) else {
            return Err(Diagnostic::new(opening.span, "a place of this tuple is empty"));
        };
        let (span, cursor) = (first.span.to(last.span), &mut Cursor::new(part));
        limits::PARTS.check(members.len() + 1, span)?;
        let reason = match () {
            _ if cursor.eat("?_") || part.len() == 1 && cursor.eat("_") => None,
            _ if cursor.eat("by") => Some(for_each_goal(cursor)?),
            _ => Some(term(cursor, "a proof or `?_`", depth)?),
        };
        cursor.finish("proof")?;
        let term = members.is_empty().then(|| lone_term(part).ok()).flatten();
        members.push(Member { reason, term, span });
    }
    Ok(Reason::Tuple(members))
}

/// Reads the rest of the line as routine reasoning. If it has `sorry` or `geo` in it, it is that.
fn routine<'a>(cursor: &mut Cursor<'_, 'a>) -> Parsed<'a> {
    let tokens = cursor.take_rest();
    let (mut open, mut names): (Vec<(&Token, &str)>, _) = (Vec::new(), Vec::new());
    for (place, token) in tokens.iter().enumerate() {
        if let Some([_, closing]) = BRACKETS.iter().find(|[opening, _]| token.is(opening)) {
            open.push((token, closing));
            limits::DEPTH.check(open.len(), token.span)?;
        } else if descent(token) < 0 && open.pop().is_none_or(|(_, closing)| !token.is(closing)) {
            let message = format!("this {} closes no bracket", quoted(token));
            return Err(Diagnostic::new(token.span, message));
        } else if token.kind == TokenKind::OpenComment {
            return Err(Cursor::new(&tokens[place..]).expected("the end of the line"));
        } else if token.is("?_") {
            return Err(Diagnostic::new(token.span, "`?_` is only for a place of a tuple")
                .hint("write it as in `refine ⟨?_, ?_⟩`, or state the claim with `have`"));
        } else if token.kind == TokenKind::Name {
            names.push(Name { text: token.text, span: token.span });
            limits::NAME.check(token.text.chars().count(), token.span)?;
            limits::NODES.check(names.len(), token.span)?;
        }
    }
    if let Some((opening, closing)) = open.pop() {
        cursor.close(opening, closing)?;
    }
    if tokens.iter().any(|token| token.is("sorry")) {
        return Ok(Reason::Sorry);
    }
    match tokens.iter().position(|token| token.is("geo")) {
        Some(place) => citations(&mut Cursor::new(&tokens[place + 1..])).map(Reason::Geo),
        None => Ok(Reason::Routine(names)),
    }
}

fn citations<'a>(cursor: &mut Cursor<'_, 'a>) -> Result<Option<Vec<Name<'a>>>, Diagnostic> {
    let Some(opening) = cursor.peek().filter(|token| token.is("[")) else { return Ok(None) };
    cursor.advance();
    let mut names = Vec::new();
    while cursor.peek().is_some_and(|token| !token.is("]")) {
        names.push(cursor.name("the name of a fact or a theorem")?);
        limits::CITATIONS.check(names.len(), cursor.previous())?;
        if !cursor.eat(",") {
            break;
        }
    }
    cursor.close(opening, "]")?;
    Ok(Some(names))
}
