//! Reads a chain of equations, and the label that leads it.

use super::formula::side;
use super::token::{Kind, Role, Token, has_free_number};
use super::unit::without_unit_of;
use super::{Fault, Parsed};
use crate::error::Unreadable;
use crate::item::{Item, Value};
use crate::label::{Label, has_coordinate};
use crate::number::{Term, Work};
use crate::scalar::Scalar;

/// `x = 5`, `S = πr² = 9π ≈ 28.27` or `2x + y = 3`.
pub(super) fn equations(sides: &[&[Token]], relations: &[char], work: &mut Work) -> Parsed<Item> {
    let is_boxed = |side: &[Token]| side.iter().any(|token| token.boxed);
    if let [working @ .., last] = sides
        && is_boxed(last)
        && !working.iter().any(|side| is_boxed(side))
    {
        return boxed_result(working, last, relations.last() == Some(&'≈'), work);
    }
    let mut name = label(sides[0], work);
    let mut values = Vec::new();
    for (place, tokens) in sides.iter().enumerate() {
        let bare = sides[place + 1..].last().and_then(|result| without_unit_of(tokens, result));
        match side(
            bare.as_deref().unwrap_or(tokens),
            place > 0 && relations[place - 1] == '≈',
            work,
        ) {
            Err(Fault::Syntax) if place == 0 && name.is_some() => values.push(None),
            value => values.push(Some(value?)),
        }
    }
    let is_closed = |item: &Option<Item>| match item.as_ref().map(|item| &item.value) {
        Some(Value::Scalar(scalar)) => scalar.number.is_closed(),
        Some(Value::Tuple(entries)) => entries.iter().all(|entry| entry.number.is_closed()),
        Some(Value::Ratio(terms)) => terms.iter().all(Term::is_closed),
        other => other.is_some(),
    };
    let first_closed = values.iter().position(is_closed);
    let mut equation = None;
    if let [Some(left), Some(right)] = &values[..]
        && let (Some(a), Some(b)) = (left.as_term(), right.as_term())
        && !(a.is_closed() && b.is_closed())
    {
        let left_name = name.as_ref().map_or(a, |name| &name.term);
        equation = Some(left_name.sub(b)?);
        if a.is_closed() && b.as_variable().is_some() {
            return Ok(Item { label: Some(Label::new(b.clone())), equation, ..left.clone() });
        } else if name.as_ref().is_none_or(|name| name.only_relates(b))
            || !left_name.variables().is_disjoint(&b.variables())
        {
            return Ok(Item { label: None, value: Value::Equation, equation });
        }
    }
    if name.is_none() && first_closed != Some(0) {
        return Err(Fault::Syntax);
    }
    if let Some(name) = &mut name {
        let mut others = values[1..].iter().flatten().filter_map(Item::as_term);
        name.has_alias = values.len() > 2 && others.any(|term| term.as_variable().is_some());
    }
    // Formulas before the first closed value are working. All that follows must agree.
    let mut stated = values.into_iter().skip(first_closed.unwrap_or(1)).flatten();
    let mut value = stated.next().ok_or(Fault::Syntax)?;
    for next in stated {
        let differ = if first_closed.is_some() { Unreadable::Hedge.into() } else { Fault::Syntax };
        value = value.restated(&next, true, work)?.ok_or(differ)?;
    }
    if let (None, Some(name), Some(term)) = (&equation, &name, value.as_term()) {
        equation = Some(name.term.sub(term)?);
    }
    Ok(Item { label: name.or(value.label), value: value.value, equation })
}

/// A chain that ends in a box has the value in the box. Its arithmetic is working, and is not
/// checked, but a second bare number is a hedge: `6 = \boxed{5}`.
fn boxed_result(
    working: &[&[Token]],
    last: &[Token],
    about: bool,
    work: &mut Work,
) -> Parsed<Item> {
    let mut result = side(last, about, work)?;
    let previous = working.last().and_then(|tokens| side(tokens, false, work).ok());
    if let Some(previous) = previous
        && let Some(exact) = previous.as_scalar().filter(|scalar| scalar.number.is_closed())
    {
        let is_decimal = result.as_scalar().is_some_and(Scalar::is_decimal);
        let is_number = result.as_scalar().is_some_and(|scalar| scalar.number.is_closed());
        match previous.restated(&result, true, work)? {
            Some(joined) if is_decimal => result = joined,
            None if exact.numeral.is_some() && is_number && !about => {
                return Err(Unreadable::Hedge.into());
            }
            _ => {}
        }
    }
    let mut terms = working.iter().map(|tokens| side(tokens, false, work).ok()?.as_term().cloned());
    let first = terms.next().flatten().filter(|term| !term.is_closed());
    let has_alias = terms.flatten().any(|term| term.as_variable().is_some());
    if let Some(name) = label(working[0], work).or(first.map(Label::new)) {
        result.equation = result.as_term().map(|term| name.term.sub(term)).transpose()?;
        result.label = Some(Label { has_alias, ..name });
    }
    Ok(result)
}

/// The left side of an equation as the name of a quantity, if it is one.
pub(super) fn label(tokens: &[Token], work: &mut Work) -> Option<Label> {
    let tokens = match tokens {
        [open, name @ .., close] if open.is('|') && close.is('|') => name,
        [f, open, x, close]
            if "fgh".contains(&f.text) && open.is('(') && x.text == "x" && close.is(')') =>
        {
            return Some(Label::new(Term::variable("y")));
        }
        _ => tokens,
    };
    let parsed = side(tokens, false, work).ok();
    let Some(term) = parsed.as_ref().and_then(Item::as_term) else {
        let named = tokens.iter().any(Token::is_name) && !has_free_number(tokens);
        let spelling: String = tokens.iter().map(|token| token.text.as_str()).collect();
        let denied = tokens.iter().any(|token| token.has(&[Role::Negation, Role::Or]));
        return (named && !denied).then(|| Label::new(Term::variable(format!("({spelling})"))));
    };
    let is_equation = if has_coordinate(term) {
        tokens.iter().any(|token| token.kind == Kind::Number)
    } else {
        tokens.iter().any(|token| token.is_any("+-")) && has_free_number(tokens)
    };
    (!term.is_closed() && !is_equation).then(|| Label::new(term.clone()))
}
