//! Settles the tokens whose meaning depends on their neighbours.

use super::token::{Kind, Role, Token, UnitWord, closing, outermost, split};
use super::{conic10k, nouns};

/// The longest name that is joined from points.
const LONGEST_NAME: usize = 64;

/// Settles what a few neighbours decide. The work is linear, so the text may be long.
pub(super) fn settle_words(tokens: Vec<Token>) -> Vec<Token> {
    let mut tokens = join(conic10k::rewrite(tokens));
    words(&mut tokens);
    nouns::as_units(tokens)
}

/// Settles what brackets are for, and which letters are choices, in a text that is a whole answer.
pub(super) fn settle_brackets(mut tokens: Vec<Token>) -> Vec<Token> {
    numbered_parts(&mut tokens);
    choices(&mut tokens);
    systems(&mut tokens);
    asides(&mut tokens);
    tokens
}

/// Makes one token of `A B C`, of `^{\circ}`, of `{degrees}` and of `m∠`.
fn join(tokens: Vec<Token>) -> Vec<Token> {
    let is_mark = |token: &Token| token.is_any("°′″") || token.text == "o";
    let as_mark = |token: &Token| if token.text == "o" { Kind::Symbol('°') } else { token.kind };
    let mut joined: Vec<Token> = Vec::with_capacity(tokens.len());
    for mut token in tokens {
        let is_point = |token: &Token| {
            token.is_name()
                && token.text.starts_with(|c: char| c.is_ascii_uppercase())
                && token
                    .text
                    .split('_')
                    .skip(1)
                    .all(|s| s.starts_with(|c: char| c.is_ascii_digit()))
        };
        match joined.as_mut_slice() {
            [before @ .., last]
                if last.text.len() < LONGEST_NAME
                    && is_point(last)
                    && is_point(&token)
                    && (!token.spaced || before.last().is_some_and(|t| t.is_any("∠△{"))) =>
            {
                last.kind = Kind::Name;
                last.text += &token.text;
                continue;
            }
            [.., last] if last.is('^') && is_mark(&token) => {
                token.kind = as_mark(&token);
                joined.pop();
            }
            [.., last] if last.is('′') && token.is('′') => {
                last.kind = Kind::Symbol('″');
                continue;
            }
            [.., last] if last.text == "m" && token.is('∠') => drop(joined.pop()),
            [.., hat, open, mark]
                if hat.is('^') && open.is('{') && token.is('}') && is_mark(mark) =>
            {
                token.kind = as_mark(mark);
                joined.truncate(joined.len() - 3);
            }
            [.., open, mark] if open.is('{') && token.is('}') && mark.is('°') => {
                token.kind = mark.kind;
                joined.truncate(joined.len() - 2);
            }
            _ => {}
        }
        joined.push(token);
    }
    joined
}

/// Tells the article `a` from the variable, and `in` as a word from `∈` and from inches.
fn words(tokens: &mut [Token]) {
    for place in 0..tokens.len() {
        let before = place.checked_sub(1).map(|place| &tokens[place]);
        let (token, next) = (&tokens[place], tokens.get(place + 1));
        let next_is = |test: &dyn Fn(&Token) -> bool| next.is_some_and(test);
        let noun = |next: &Token| {
            let noun =
                next.kind == Kind::Word || next.has(&[Role::Filler]) || next.text == "square";
            noun && next.spaced && next.text.is_ascii()
        };
        let in_prose = before.is_none_or(Token::is_prose);
        tokens[place].kind = match token.text.as_str() {
            "a" | "A"
                if in_prose
                    && next_is(&noun)
                    && !before.is_some_and(|t| t.has(&[Role::Choose])) =>
            {
                Kind::Role(Role::Article)
            }
            "I" if next_is(&|next| next.is_prose() && next.spaced) => Kind::Word,
            "in" if before.is_some_and(Token::is_name) && next_is(&|next| next.is_any("([{⦃")) => {
                Kind::Symbol('∈')
            }
            "in" if next_is(&|next| {
                next.is_any("°㎭")
                    || matches!(next.kind, Kind::Unit(UnitWord::Length(..) | UnitWord::Before(_)))
            }) =>
            {
                Kind::Role(Role::Filler)
            }
            "in" if next_is(&|next| {
                next.kind == Kind::Word || next.is_any("△") || next.is_name()
            }) =>
            {
                Kind::Word
            }
            "angle" | "角"
                if next_is(&|next| {
                    next.is_name() && !noun(next)
                        || next.kind == Kind::Number && next.text.len() == 1
                }) && next_is(&|next| next.boxed == token.boxed) =>
            {
                Kind::Symbol('∠')
            }
            "by" if before.is_some_and(|t| matches!(t.kind, Kind::Unit(_)) || t.text == "m")
                && next_is(&|next| next.kind == Kind::Number) =>
            {
                Kind::Symbol('*')
            }
            "U" if before.is_some_and(|t| t.is_any(")]")) && next_is(&|next| next.is_any("([")) => {
                Kind::Symbol('∪')
            }
            _ => continue,
        };
    }
}

fn bracketed(tokens: &[Token], place: usize) -> Option<&Token> {
    match tokens.get(place..place + 3)? {
        [open, inner, close] if open.is_any("([") && close.is_any(")]") => Some(inner),
        _ => None,
    }
}

/// Turns the `(1)` and `(2)` that number the parts of an answer into semicolons.
fn numbered_parts(tokens: &mut Vec<Token>) {
    for numbers in ["123456", "abcdef"] {
        let mut places = Vec::new();
        for place in outermost(tokens) {
            let starts = match tokens[..place].last() {
                Some(before) if before.is_prose() || before.is(':') => true,
                Some(_) => !places.is_empty() && tokens[place].spaced,
                None => true,
            };
            let expected = numbers.get(places.len()..=places.len());
            // In `(1) (2) (4)` the numbers lead to nothing, and select statements.
            let leads = tokens.get(place + 3).is_some_and(|next| !next.is_separator())
                && bracketed(tokens, place + 3).is_none_or(|next| next.kind != Kind::Number);
            if starts
                && leads
                && bracketed(tokens, place).is_some_and(|t| Some(&*t.text) == expected)
            {
                places.push(place);
            }
        }
        for &place in places.iter().rev().filter(|_| places.len() > 1) {
            tokens.drain(place + 1..place + 3);
            tokens[place].kind = Kind::Role(Role::Semicolon);
        }
    }
}

/// Finds the letters that name a choice.
fn choices(tokens: &mut Vec<Token>) {
    use Role::*;
    let any_case = |token: &Token| match token.text.to_ascii_uppercase().as_bytes() {
        [letter @ b'A'..=b'H'] if token.kind == Kind::Letter => Some(char::from(*letter)),
        _ => None,
    };
    let (mut place, mut depth) = (0, 0);
    while place < tokens.len() {
        let (before, token) = (tokens[..place].last(), &tokens[place]);
        let next = |ahead: usize| tokens.get(place + ahead);
        let chosen = before.is_some_and(|before| before.has(&[Choose]));
        let starts = chosen
            || before.is_none_or(|before| {
                before.is_separator()
                    || before.has(&[Copula, Marker])
                    || (before.is(':') && !tokens[..place - 1].last().is_some_and(Token::is_name))
                    || (token.boxed && !before.boxed && before.is_prose())
            });
        let found = if let Some(inner) = bracketed(tokens, place) {
            let argument = before.is_some_and(|before| {
                matches!(before.kind, Kind::Function(_) | Kind::Word)
                    || before.is_any("√∠")
                    || (before.is_name() && !token.spaced)
            });
            let letter =
                if starts { any_case(inner) } else { inner.capital().filter(|_| !argument) };
            letter.map(|letter| (letter, 3))
        } else if chosen {
            any_case(token).map(|letter| (letter, 1))
        } else if !starts || depth > 0 {
            None
        } else if next(1).is_some_and(|next| next.is(')')) {
            any_case(token).map(|letter| (letter, 2))
        } else {
            let ends = next(1).is_none_or(|after| match after.kind {
                Kind::Role(Copula) => next(2).is_some_and(|t| t.is_padding() && !t.has(&[Copula])),
                Kind::Role(_) => true,
                Kind::Symbol(':') => next(2).and_then(Token::capital).is_none(),
                Kind::Symbol('(') | Kind::Number => after.spaced,
                _ => after.spaced && after.is_any("√⁄π"),
            });
            token.capital().filter(|_| ends).map(|letter| (letter, 1))
        };
        if let Some((letter, length)) = found {
            tokens.drain(place + 1..place + length);
            tokens[place].kind = Kind::Choice(letter);
            tokens[place].text = letter.into();
        }
        depth += tokens[place].nesting();
        place += 1;
    }
}

/// Opens the brackets round several equations that stand by themselves: `(x = 1, y = 2)`. A comma or
/// "and" between two such groups says "or".
fn systems(tokens: &mut Vec<Token>) {
    let (mut place, mut last_end) = (0, None);
    while place < tokens.len() {
        let length = closing(&tokens[place..]).unwrap_or(0);
        let is_alone = [place.checked_sub(1), Some(place + length + 1)]
            .into_iter()
            .all(|beside| beside.and_then(|at| tokens.get(at)).is_none_or(Token::is_separator));
        let is_system = is_alone && tokens[place].is('(') && length > 0 && {
            let parts = split(&tokens[place + 1..place + length], Token::is_separator);
            parts.len() > 1 && parts.iter().all(|part| outermost(part).any(|at| part[at].is('=')))
        };
        if is_system {
            if last_end.is_some_and(|end| end + 1 == place)
                && !tokens[place - 1].has(&[Role::Semicolon, Role::Stop])
            {
                tokens[place - 1].kind = Kind::Role(Role::Or);
            }
            tokens.remove(place + length);
            tokens.remove(place);
            place += length - 1;
            last_end = Some(place);
        } else {
            place += length + 1;
        }
    }
}

/// Opens the brackets that hold a remark or a unit, not a factor: `2√3 (≈ 3.46)`, `5 (cm)`.
fn asides(tokens: &mut Vec<Token>) {
    let (mut place, mut depth) = (0, 0);
    while place < tokens.len() {
        if depth == 0
            && tokens[place].is('(')
            && let Some(before) = tokens[..place].last()
            && let Some(length) = closing(&tokens[place..])
        {
            let inner = &tokens[place + 1..place + length];
            let is_unit =
                |token: &Token| matches!(token.kind, Kind::Unit(_)) || token.is_any("°%㎭");
            let finished = is_unit(before) || matches!(before.kind, Kind::Choice(_));
            let after_value = finished
                || before.kind == Kind::Number
                || before.is_name()
                || before.is_any(")]}π′″");
            let unit = match inner {
                [first, rest @ ..] if is_unit(first) || first.text == "m" => {
                    rest.iter().all(|t| is_unit(t) || t.is_any("^{}") || t.kind == Kind::Number)
                }
                _ => false,
            };
            let remark = match inner {
                [] => false,
                [first, rest @ ..] if first.kind == Kind::Number && rest.iter().all(is_unit) => {
                    finished || tokens[place].spaced
                }
                [first, ..] if first.is_prose() || inner.iter().any(Token::is_relation) => true,
                _ => finished && !inner.iter().any(|token| token.has(&[Role::Comma])),
            };
            let selects = place >= 3
                && [place - 3, place].into_iter().all(|at| {
                    bracketed(tokens, at).is_some_and(|inner| inner.kind == Kind::Number)
                });
            if after_value && unit {
                tokens.remove(place + length);
                tokens.remove(place);
            } else if after_value && remark && !selects {
                tokens[place].kind = Kind::Role(Role::Stop);
                tokens[place + length].kind = Kind::Role(Role::Stop);
            }
        }
        depth += tokens[place].nesting();
        place += 1;
    }
}
