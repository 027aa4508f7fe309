//! Finds where the working ends and the answer begins.

use super::statement::{Statement, padding, statement};
use super::token::{Kind, Role, Token, outermost};
use super::{Fault, Parsed};
use crate::error::Unreadable;
use crate::item::Item;
use crate::list::same_label;
use crate::number::Work;
use crate::scalar::Measure;

/// How many of the possible beginnings are tried, counting back from the last.
const MOST_STARTS: usize = 12;

/// Reads the longest end of the text that is a statement and not mere working. Only "the answer
/// is" or "therefore" lets anything before it be passed over, and a box is never passed over.
pub(super) fn conclusion(tokens: &[Token], work: &mut Work) -> Parsed<Statement> {
    let starts = starts(tokens);
    let starts = &starts[starts.len().saturating_sub(MOST_STARTS)..];
    let mut best = Err(Fault::Syntax);
    for &start in [0].iter().chain(starts) {
        match statement(&tokens[start..], work) {
            Ok(statement) if !has_working(&statement) => return Ok(statement),
            Ok(statement) => best = Ok(statement),
            Err(Fault::Unreadable(Unreadable::Hedge)) => return Err(Unreadable::Hedge.into()),
            Err(Fault::Syntax) => {}
            Err(fault) => best = Err(fault),
        }
    }
    best
}

/// Whether all the values but the last are those of other things: `AB = 3, BC = 4, so AC = 5`.
fn has_working(statement: &Statement) -> bool {
    let Some((last, earlier)) = statement.list.items.split_last() else { return false };
    let differs = |item: &Item| match item.label {
        Some(_) => !same_label(item, last),
        None => counted(item).is_some() && counted(item) != counted(last),
    };
    !earlier.is_empty() && earlier.iter().all(differs)
}

/// The things that an item counts.
fn counted(item: &Item) -> Option<&str> {
    if let Measure::Count(things) = &item.as_scalar()?.measure { Some(things) } else { None }
}

fn starts(tokens: &[Token]) -> Vec<usize> {
    use Role::*;
    let first_box = tokens.iter().position(|token| token.boxed);
    let mut starts = Vec::new();
    for place in outermost(tokens).take_while(|&place| first_box.is_none_or(|first| place <= first))
    {
        let rest = &tokens[place..];
        let announces = rest[0].has(&[Choose])
            || (rest[0].has(&[Marker])
                && rest.get(1).is_some_and(|next| next.is(':') || next.has(&[Copula, Stop])));
        if place > 0 && (announces || rest[0].has(&[Therefore])) && !is_denied(&tokens[..place]) {
            starts.push(place);
        }
        // A value that is announced as the answer is never passed over.
        let is_value = |token: &Token| {
            matches!(token.kind, Kind::Number | Kind::Choice(_)) || token.is_any("-√⁄π(")
        };
        if announces && rest.get(padding(rest)).is_some_and(is_value) {
            break;
        }
    }
    starts
}

/// Whether the clause that ends `before` denies what follows, or offers something else.
fn is_denied(before: &[Token]) -> bool {
    use Role::*;
    if before.last().is_some_and(|last| last.has(&[Stop]) && last.text == ".") {
        return false;
    }
    let denies = |token: &Token| token.has(&[Or, Negation]);
    let mut tokens = before.iter().rev().skip_while(|token| token.has(&[Stop]));
    match tokens.find(|token| denies(token) || token.has(&[Stop, Therefore])) {
        Some(token) if token.has(&[Therefore]) => tokens.next().is_some_and(denies),
        token => token.is_some_and(denies),
    }
}
