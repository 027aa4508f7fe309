//! From text to values: characters, tokens, their context, the conclusion, its formulas.

mod characters;
mod conclusion;
mod conic10k;
mod context;
mod equations;
mod expression;
mod formula;
mod lexer;
mod marked;
mod nouns;
mod statement;
mod token;
mod unit;
mod vocabulary;
mod wording;

pub(crate) use lexer::Commas;
pub(crate) use wording::Wording;

use super::error::{Result, Unreadable};
use super::item::Item;
use super::list::List;
use super::number::{Term, Work};
use super::{Answer, MOST_BYTES};
use token::{Kind, Role, Token};

/// The length of the longest text that is read whole. A longer one must mark its answer.
pub(crate) const MOST_UNMARKED_BYTES: usize = 4096;

/// The most values in an answer.
const MOST_VALUES: usize = 16;

#[derive(Clone, Copy, Debug)]
enum Fault {
    /// It is not mathematics, though it may be a good answer in words.
    Syntax,
    Unreadable(Unreadable),
}

impl From<Unreadable> for Fault {
    fn from(reason: Unreadable) -> Self {
        Self::Unreadable(reason)
    }
}

type Parsed<T> = Result<T, Fault>;

pub(crate) fn answer(text: &str, commas: Commas) -> Result<Answer> {
    let text = text.trim();
    if text.len() > MOST_BYTES {
        return Err(Unreadable::TooLong);
    }
    let tokens = context::settle_words(lexer::tokens(text, commas));
    let whole = match text.len() <= MOST_UNMARKED_BYTES {
        true => from_tokens(tokens.clone()),
        false => Err(Unreadable::TooLong),
    };
    // A text that is understood whole keeps its order and its alternatives. But the values of its
    // working are no part of the answer.
    let count = |answer: &Answer| answer.letters.len() + answer.list.items.len();
    let is_understood = |answer: &Answer| !answer.list.items.is_empty() || !answer.has_body();
    if whole.as_ref().is_ok_and(|whole| is_understood(whole) && count(whole) == 1) {
        return whole;
    }
    match (marked::conclusion(&tokens, &mut Work::new()).map(from_tokens), whole) {
        (Some(Ok(marked)), Ok(whole)) if is_understood(&whole) => {
            // Without a box, the one value beside a letter is that letter's.
            let kept = usize::from(!tokens.iter().any(|token| token.boxed));
            let is_shorter = marked.list.items.len().max(kept) < whole.list.items.len();
            Ok(if is_shorter && marked.letters == whole.letters { marked } else { whole })
        }
        (Some(Ok(marked)), Ok(whole)) if !whole.letters.is_empty() && marked.letters.is_empty() => {
            Ok(whole)
        }
        (Some(Ok(marked)), _) => Ok(marked),
        (_, whole) => whole,
    }
}

/// Reads a text in which every token must be accounted for, apart from working that "therefore"
/// or the like leads away from.
fn from_tokens(tokens: Vec<Token>) -> Result<Answer> {
    let tokens = context::settle_brackets(tokens);
    if tokens.iter().any(|token| token.has(&[Role::Doubt])) {
        return Err(Unreadable::Hedge);
    }
    // A letter that leads the text is no part of its wording: "B. isosceles".
    let start = statement::padding(&tokens);
    let (mut letters, rest) = match tokens.get(start).map(|token| token.kind) {
        Some(Kind::Choice(letter)) => (vec![letter], &tokens[start + 1..]),
        _ => (Vec::new(), &tokens[..]),
    };
    let mut wording = Wording::of(rest);
    let mut list = List::default();
    match conclusion::conclusion(&tokens, &mut Work::new()) {
        Ok(statement) => {
            (letters, list) = (statement.letters, statement.list);
            wording = wording.filter(|_| !list.items.is_empty());
        }
        Err(Fault::Unreadable(reason)) => return Err(reason),
        Err(Fault::Syntax) if wording.is_none() && letters.is_empty() => {
            return Err(Unreadable::Empty);
        }
        Err(Fault::Syntax) => {}
    }
    let in_words = list.items.is_empty() && wording.is_some();
    let retracts = (in_words && rest.iter().any(is_retraction))
        || rest.iter().any(|token| token.has(&[Role::Or]))
        || (!letters.is_empty() && list.items.iter().any(is_spelt_with_letters))
        || names_other_letter(rest, &letters);
    Ok(Answer { letters, list, wording, retracts })
}

fn is_retraction(token: &Token) -> bool {
    token.has(&[Role::Negation, Role::Marker]) || token.kind == Kind::Unknown
}

/// Whether a value may be more choice letters: the `d` of `C, d`.
fn is_spelt_with_letters(item: &Item) -> bool {
    let name = item.as_term().and_then(Term::as_variable);
    name.is_some_and(|name| name.chars().all(|c| matches!(c, 'A'..='H' | 'a'..='h')))
}

/// Whether a capital other than `letters` stands alone, not as in `∠A` or `A = 30°`.
fn names_other_letter(tokens: &[Token], letters: &[char]) -> bool {
    let alone = |place: usize| {
        !tokens[..place]
            .last()
            .is_some_and(|t| t.is_any("∠⊙") || matches!(t.kind, Kind::Function(_)))
            && !tokens.get(place + 1).is_some_and(|next| next.is_relation() || next.is('('))
    };
    tokens.iter().enumerate().any(|(place, token)| match token.kind {
        Kind::Choice(letter) => !letters.contains(&letter),
        _ => token.capital().is_some_and(|letter| !letters.contains(&letter) && alone(place)),
    })
}
