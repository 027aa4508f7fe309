//! Finds the nouns that say what a number counts: the "cubes" of "27 cubes".

use super::token::{Kind, Role, Token, UnitWord};
use super::vocabulary::{MULTIPLES, lists};

/// The most words in the name of what is counted: "small grey cubes".
const LONGEST: usize = 3;

/// Plurals that do not end in "s".
const IRREGULAR: &str = "people children men women dice teeth tetrahedra";

/// Words that end in "s" and are no plural nouns.
const NOT_NOUNS: &str = "works fails holds fits follows remains suffices does exceeds seems \
    appears always sometimes this thus its yes values solutions";

/// Makes a unit of the words between a number and the end of its clause, if they end in a plural.
pub(super) fn as_units(tokens: Vec<Token>) -> Vec<Token> {
    let mut settled: Vec<Token> = Vec::with_capacity(tokens.len());
    let mut rest = &tokens[..];
    while let [first, ..] = rest {
        let counts = settled.last().is_some_and(|last| last.kind == Kind::Number);
        let length = noun_phrase(rest).filter(|_| counts);
        settled.push(match length {
            Some(length) => {
                let words: Vec<&str> = rest[..length].iter().map(|word| &*word.text).collect();
                Token { kind: Kind::Unit(UnitWord::Noun), text: words.join(" "), ..first.clone() }
            }
            None => first.clone(),
        });
        rest = &rest[length.unwrap_or(1)..];
    }
    settled
}

/// The number of words in the plural noun phrase that begins `tokens` and ends its clause.
fn noun_phrase(tokens: &[Token]) -> Option<usize> {
    let is_word = |token: &&Token| {
        (token.kind == Kind::Word || token.has(&[Role::Filler]))
            && token.text.len() > 2
            && token.text.bytes().all(|letter| letter.is_ascii_alphabetic())
            && !lists(MULTIPLES, &token.text)
            && !lists(NOT_NOUNS, &token.text)
    };
    let is_plural = |token: &Token| {
        (token.text.ends_with('s') && !token.text.ends_with("ss")) || lists(IRREGULAR, &token.text)
    };
    let length = 1 + tokens.iter().take(LONGEST).take_while(is_word).position(is_plural)?;
    let ends = |next: &Token| next.is_separator() || next.has(&[Role::Because, Role::Filler]);
    tokens.get(length).is_none_or(ends).then_some(length)
}
