//! Reads a stretch of mathematics without words: a value, a set or an inequality.

use super::equations::{equations, label};
use super::token::{Kind, Role, Token, closing, outermost, split};
use super::unit::{dimensions, scalar};
use super::{Fault, MOST_VALUES, Parsed};
use crate::error::Unreadable;
use crate::item::{Item, Value};
use crate::label::Label;
use crate::list::{Joint, List};
use crate::number::{Term, Work, sign};
use crate::region::{End, Interval, Region};
use crate::scalar::{Measure, Scalar};

/// Reads a formula. It has several values if it has `±` or is a set.
pub(super) fn formula(tokens: &[Token], work: &mut Work) -> Parsed<List> {
    if let Some(numbers) = selection(tokens) {
        let items = numbers.into_iter().map(|number| {
            Ok(Value::Scalar(Scalar::new(Term::whole(number), Measure::None, work)?).into())
        });
        return Ok(List::new(items.collect::<Parsed<_>>()?, Joint::Selection));
    }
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
            return Ok(List::new(items, if either { Joint::Solutions } else { Joint::Plain }));
        }
        Some((inner, _)) if name.is_some() || set.len() == tokens.len() => {
            for member in split(inner, |token| token.has(&[Role::Comma])) {
                items.extend(with_signs(member, work)?);
            }
            items.iter_mut().for_each(|item| item.label = item.label.take().or(name.clone()));
        }
        _ => items = with_signs(tokens, work)?,
    }
    Ok(List::new(items, joint))
}

/// The numbers of the statements that are selected: `②④`, or `(2)(4)`, which is no product.
fn selection(tokens: &[Token]) -> Option<Vec<i32>> {
    let circled = |token: &Token| ('①'..='⑳').zip(1..).find(|&(sign, _)| token.is(sign));
    let bracketed = |tokens: &[Token]| match tokens {
        [open, digit, close] if open.is('(') && close.is(')') => {
            digit.text.parse().ok().filter(|number| (1..=9).contains(number))
        }
        _ => None,
    };
    let numbers: Vec<i32> = match tokens.first()?.is('(') {
        true if tokens.len() > 3 => tokens.chunks(3).map(bracketed).collect::<Option<_>>()?,
        _ => tokens.iter().map(|token| Some(circled(token)?.1)).collect::<Option<_>>()?,
    };
    let repeats = (1..numbers.len()).any(|place| numbers[..place].contains(&numbers[place]));
    (!repeats).then_some(numbers)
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
    // Brackets round a whole relation only group it: `(y = 2x)`.
    if let Some(inner) = inside(tokens).filter(|_| tokens[0].is('('))
        && outermost(inner).any(|place| inner[place].is_relation())
    {
        tokens = inner;
    }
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
pub(super) fn side(tokens: &[Token], about: bool, work: &mut Work) -> Parsed<Item> {
    if let Some(pieces) = united(tokens) {
        return union(&pieces, work);
    } else if let Some(lengths) = dimensions(tokens, work) {
        return Ok(Value::Dimensions(lengths).into());
    }
    // A point with its name: `P(1, 2)`.
    let named =
        tokens.first().filter(|name| name.is_name() && name.text.starts_with(char::is_uppercase));
    let brackets = &tokens[usize::from(named.is_some())..];
    if let Some(inner) = inside(brackets)
        && let entries @ [_, _, ..] = &entries(inner)[..]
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

/// The entries of a tuple or an interval. Semicolons part them where there is no comma: `(2; -5)`.
fn entries(inner: &[Token]) -> Vec<&[Token]> {
    let has_comma = inner.iter().any(|token| token.has(&[Role::Comma]));
    split(inner, |token| token.has(&[if has_comma { Role::Comma } else { Role::Semicolon }]))
}

/// The pieces of a union, if this is one. Conic10K writes `+` for `∪`: `{0} + (1, 2)`.
fn united(tokens: &[Token]) -> Option<Vec<&[Token]>> {
    let tokens = inside(tokens).filter(|_| tokens[0].is('{')).unwrap_or(tokens);
    let pieces = split(tokens, |token| token.is('∪'));
    if pieces.len() > 1 || matches!(tokens, [only] if only.is('ℝ')) {
        return Some(pieces);
    }
    let terms = split(tokens, |token| token.is('+'));
    let is_interval = |term: &&[Token]| inside(term).is_some_and(|inner| entries(inner).len() == 2);
    let is_set = |term: &&[Token]| is_interval(term) || (inside(term).is_some() && term[0].is('{'));
    (terms.len() > 1 && terms.iter().any(is_interval) && terms.iter().all(is_set)).then_some(terms)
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
        let entries = entries(inside(piece).ok_or(Fault::Syntax)?);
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
