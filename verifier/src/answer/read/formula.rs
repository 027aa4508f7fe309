//! Reads a stretch of mathematics without words: a value, a chain of equations or an inequality.

use super::token::{Kind, Role, Token, closing, has_free_number, outermost, split};
use super::unit::scalar;
use super::{Fault, MOST_VALUES, Parsed};
use crate::answer::error::Unreadable;
use crate::answer::item::{Item, Value};
use crate::answer::label::{Label, has_coordinate};
use crate::answer::list::{Joint, List};
use crate::answer::number::{Term, Work, sign};
use crate::answer::region::{End, Interval, Region};
use crate::answer::scalar::{Measure, Scalar};

/// Reads a formula. It has several values if it has `±` or is a set.
pub fn formula(tokens: &[Token], work: &mut Work) -> Parsed<List> {
    let joint =
        if tokens.iter().any(|token| token.is('≠')) { Joint::Plain } else { Joint::Solutions };
    let (name, set) = match split(tokens, |token| token.is_any("=∈"))[..] {
        [name, set] => (label(name, work), set),
        _ => (None, tokens),
    };
    let mut items = Vec::new();
    match inside_braces(set).map(|inner| (inner, split(inner, |token| token.is_any("|:")))) {
        Some((_, halves)) if halves.len() == 2 && matches!(halves[0], [only] if only.is_name()) => {
            let either = halves[1].iter().any(|token| token.has(&[Role::Or]));
            for condition in split(halves[1], Token::is_separator) {
                items.extend(with_signs(condition, work)?);
            }
            return Ok(List { items, joint: if either { Joint::Solutions } else { Joint::Plain } });
        }
        Some((inner, _)) if name.is_some() || set.len() == tokens.len() => {
            for member in split(inner, |token| token.has(&[Role::Comma])) {
                items.extend(with_signs(member, work)?);
            }
            items.iter_mut().for_each(|item| item.label = item.label.take().or(name.clone()));
        }
        _ => items = with_signs(tokens, work)?,
    }
    Ok(List { items, joint })
}

/// The members of a set. Plain braces around one value only group it.
fn inside_braces(tokens: &[Token]) -> Option<&[Token]> {
    let inner = inside(tokens)?;
    let listed = || {
        split(inner, |token| token.has(&[Role::Comma]) || token.is('|')).len() == 2
            || split(inner, |token| token.has(&[Role::Comma])).len() > 2
    };
    (tokens[0].is('⦃') || (tokens[0].is('{') && listed())).then_some(inner)
}

/// What lies between two brackets that enclose all the rest.
fn inside(tokens: &[Token]) -> Option<&[Token]> {
    closing(tokens).filter(|end| end + 1 == tokens.len()).map(|end| &tokens[1..end])
}

/// One item for each choice of the signs `±`. A `∓` is the opposite of the `±` before it.
fn with_signs(tokens: &[Token], work: &mut Work) -> Parsed<Vec<Item>> {
    let count = tokens.iter().filter(|token| token.is('±')).count();
    if count == 0 {
        return Ok(vec![item(tokens, work)?]);
    } else if count > MOST_VALUES.ilog2() as usize {
        return Err(Unreadable::TooComplex.into());
    }
    let choose = |mut signs: usize| {
        let (mut tokens, mut minus) = (tokens.to_vec(), false);
        for token in tokens.iter_mut().filter(|token| token.is_any("±∓")) {
            if token.is('±') {
                (minus, signs) = (signs % 2 == 1, signs / 2);
            }
            token.kind = Kind::Symbol(if minus == token.is('±') { '-' } else { '+' });
        }
        item(&tokens, work)
    };
    (0..1 << count).map(choose).collect()
}

fn item(mut tokens: &[Token], work: &mut Work) -> Parsed<Item> {
    work.spend(100 + 10 * tokens.len())?;
    let mut about = false;
    while let [first, rest @ ..] = tokens
        && first.is_any("=≈")
    {
        (about, tokens) = (about || first.is('≈'), rest);
    }
    let sides = split(tokens, Token::is_relation);
    let relations: Vec<char> = outermost(tokens)
        .filter_map(|place| match tokens[place].kind {
            Kind::Symbol(relation) if tokens[place].is_relation() => Some(relation),
            _ => None,
        })
        .collect();
    match (&sides[..], &relations[..]) {
        ([only], _) => side(only, about, work),
        ([name, set], ['∈']) => {
            let region = side(set, false, work)?.region(work)?.ok_or(Fault::Syntax)?;
            let label = label(name, work).ok_or(Fault::Syntax)?;
            Ok(Item { label: Some(label), value: Value::Region(region), equation: None })
        }
        _ if relations.iter().all(|relation| "=≈".contains(*relation)) => {
            equations(&sides, &relations, work)
        }
        _ => inequality(sides, relations, work),
    }
}

/// `x = 5`, `S = πr² = 9π ≈ 28.27` or `2x + y = 3`.
fn equations(sides: &[&[Token]], relations: &[char], work: &mut Work) -> Parsed<Item> {
    let mut name = label(sides[0], work);
    let mut values = Vec::new();
    for (place, tokens) in sides.iter().enumerate() {
        match side(tokens, place > 0 && relations[place - 1] == '≈', work) {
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
        } else if name.is_none() || !left_name.variables().is_disjoint(&b.variables()) {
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

/// The left side of an equation as the name of a quantity, if it is one.
pub fn label(tokens: &[Token], work: &mut Work) -> Option<Label> {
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

fn inequality(mut sides: Vec<&[Token]>, mut relations: Vec<char>, work: &mut Work) -> Parsed<Item> {
    if relations.iter().all(|relation| ">≥".contains(*relation)) {
        sides.reverse();
        relations = relations.iter().rev().map(|r| if *r == '>' { '<' } else { '≤' }).collect();
    }
    let (name, intervals) = match (&sides[..], &relations[..]) {
        ([name, value], ['≠']) => {
            let end = end(value, false, None, work)?;
            let below = Interval { low: None, high: end.clone() };
            (name, vec![below, Interval { low: end, high: None }])
        }
        ([low, name, high], [first @ ('<' | '≤'), second @ ('<' | '≤')]) => {
            let low = end(low, *first == '≤', Some('-'), work)?;
            (name, vec![Interval { low, high: end(high, *second == '≤', Some('+'), work)? }])
        }
        ([left, right], [relation @ ('<' | '≤')]) => {
            let (less, greater) = (scalar(left, work)?, scalar(right, work)?);
            let end = |at| Some(End { at, closed: *relation == '≤' });
            if greater.number.is_closed() && label(left, work).is_some() {
                (left, vec![Interval { low: None, high: end(greater) }])
            } else if less.number.is_closed() && label(right, work).is_some() {
                (right, vec![Interval { low: end(less), high: None }])
            } else {
                let excess = Some(greater.written.sub(&less.written)?).filter(|e| !e.is_closed());
                let excess = excess.ok_or(Fault::Syntax)?;
                return Ok(Value::Inequality { excess, strict: *relation == '<' }.into());
            }
        }
        _ => return Err(Fault::Syntax),
    };
    let label = Some(label(name, work).ok_or(Fault::Syntax)?);
    let region = Region::union(intervals, false, work)?.ok_or(Fault::Syntax)?;
    Ok(Item { label, value: Value::Region(region), equation: None })
}

/// The end of an interval, which may be the infinity with this sign.
fn end(
    tokens: &[Token],
    closed: bool,
    infinity: Option<char>,
    work: &mut Work,
) -> Parsed<Option<End>> {
    match (tokens, infinity) {
        ([only], Some('+')) if only.is('∞') => Ok(None),
        ([sign, only], Some(expected)) if sign.is(expected) && only.is('∞') => Ok(None),
        _ => Ok(Some(End { at: scalar(tokens, work)?, closed })),
    }
}

/// A value with no relation in it.
fn side(tokens: &[Token], about: bool, work: &mut Work) -> Parsed<Item> {
    let pieces = split(tokens, |token| token.is('∪'));
    if pieces.len() > 1 || matches!(tokens, [only] if only.is('ℝ')) {
        return union(&pieces, work);
    }
    // A point with its name: `P(1, 2)`.
    let named =
        tokens.first().filter(|name| name.is_name() && name.text.starts_with(char::is_uppercase));
    let brackets = &tokens[usize::from(named.is_some())..];
    if let Some(inner) = inside(brackets)
        && let entries @ [_, _, ..] = &split(inner, |token| token.has(&[Role::Comma]))[..]
    {
        let label = named.map(|name| Label::new(Term::variable(&name.text)));
        return Ok(Item { label, value: bracketed(brackets, entries, work)?, equation: None });
    }
    let terms = split(tokens, |token| token.is(':'));
    let mut scalars = terms.iter().map(|term| scalar(term, work)).collect::<Parsed<Vec<_>>>()?;
    if scalars.iter().any(|scalar| scalar.measure != scalars[0].measure) {
        return Err(Fault::Syntax);
    }
    Ok(Item::from(match &mut scalars[..] {
        [only] => {
            only.about = about;
            Value::Scalar(only.clone())
        }
        [top, bottom] => {
            let quotient = top.number.div(&bottom.number, work)?;
            Value::Scalar(Scalar::new(quotient, Measure::None, work)?)
        }
        terms => {
            if terms[0].number.is_closed() && sign(&terms[0].number, work)?.is_eq() {
                return Err(Fault::Syntax);
            }
            Value::Ratio(terms.iter().map(|term| term.number.clone()).collect())
        }
    }))
}

/// A tuple or an interval.
fn bracketed(brackets: &[Token], entries: &[&[Token]], work: &mut Work) -> Parsed<Value> {
    let (open, close) = (&brackets[0], &brackets[brackets.len() - 1]);
    if !open.is_any("([") || !close.is_any(")]") {
        return Err(Fault::Syntax);
    }
    if let [low, high] = entries
        && (open.is('[') || close.is(']') || brackets.iter().any(|token| token.is('∞')))
    {
        let low = end(low, open.is('['), Some('-'), work)?;
        let interval = Interval { low, high: end(high, close.is(']'), Some('+'), work)? };
        if let Some(region) = Region::union(vec![interval], false, work)? {
            return Ok(Value::Region(region));
        }
    }
    if open.is('[') != close.is(']') {
        return Err(Fault::Syntax);
    }
    Ok(Value::Tuple(entries.iter().map(|entry| scalar(entry, work)).collect::<Parsed<_>>()?))
}

fn union(pieces: &[&[Token]], work: &mut Work) -> Parsed<Item> {
    let mut intervals = Vec::new();
    for piece in pieces {
        if matches!(piece, [only] if only.is('ℝ')) {
            intervals.push(Interval { low: None, high: None });
            continue;
        }
        let entries = split(inside(piece).ok_or(Fault::Syntax)?, |token| token.has(&[Role::Comma]));
        if piece[0].is_any("⦃{") {
            for member in entries {
                intervals.push(Interval::point(scalar(member, work)?));
            }
        } else {
            let region = Item::from(bracketed(piece, &entries, work)?).region(work)?;
            intervals.extend_from_slice(region.ok_or(Fault::Syntax)?.intervals());
        }
    }
    if intervals.len() > MOST_VALUES {
        return Err(Unreadable::TooComplex.into());
    }
    Ok(Value::Region(Region::union(intervals, true, work)?.ok_or(Fault::Syntax)?).into())
}
