//! Finds the answer that a text marks, with a box or with "the answer is", amid any working.
//!
//! The working need not be understood. What is checked is that the text stands by its mark: the
//! words that lead to it neither deny it nor offer something else, and what follows does not take
//! it back.

mod lead;
mod span;
mod tail;

use std::ops::Range;

use super::context::settle_brackets;
use super::statement::{Statement, statement};
use super::token::{Kind, Role, Token, has_free_number};
use crate::item::{Item, Value};
use crate::number::Work;

/// The most boxes, and the most announcements of an answer, in a text.
const MOST_MARKS: usize = 32;
/// The most values beside the marked ones that are compared with them.
const MOST_RIVALS: usize = 64;
/// The most tokens that are read as one formula, and as the whole conclusion.
const MOST_TOKENS: usize = 1024;

/// A formula that the text offers beside the marked answer, and that must say the same.
struct Rival<'a> {
    tokens: &'a [Token],
    rivalry: Rivalry,
}

/// How a formula is offered.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Rivalry {
    /// With "or". It must repeat the answer.
    Alternative,
    /// As "the answer". It may also be the letter of a marked value, or the value of a letter.
    Announced,
    /// Only by its place. It is passed over if it is not of the answer's kind.
    Nearby,
}

/// The marked answer of a text, as a text of its own. `None` if nothing is marked, or if the text
/// does not stand by it.
pub(super) fn conclusion(tokens: &[Token], work: &mut Work) -> Option<Vec<Token>> {
    let (boxes, announced) = (span::boxes(tokens), span::announced(tokens));
    if boxes.len().max(announced.len()) > MOST_MARKS {
        return None;
    }
    let marks = match boxes.is_empty() {
        true => span::announced_sentences(tokens, &announced),
        false => span::boxed_formulas(tokens, &boxes),
    };
    let mut rivals = Vec::new();
    for value in
        span::announced_values(tokens, &announced, &marks).into_iter().take(MOST_RIVALS + 1)
    {
        rivals.extend(lead::rivals(tokens, value.start, value.end)?);
        rivals.push(Rival { tokens: &tokens[value], rivalry: Rivalry::Announced });
    }
    let mut conclusion = Vec::new();
    for (place, mark) in marks.iter().enumerate() {
        let from = place.checked_sub(1).map_or(0, |previous| marks[previous].end);
        let to = marks.get(place + 1).map_or(tokens.len(), |next| next.start);
        rivals.extend(lead::rivals(&tokens[from..], mark.start - from, mark.end - from)?);
        rivals.extend(tail::rivals(&tokens[mark.end..to], to == tokens.len())?);
        append(&mut conclusion, &readable(tokens, mark, work)?)?;
    }
    if marks.is_empty() || rivals.len() > MOST_RIVALS {
        return None;
    }
    let Some(mut stated) = read(&conclusion, work) else {
        // Words cannot be compared with what may restate them, so they must stand alone.
        let is_alone = boxes.len() == 1
            && rivals.iter().all(|rival| rival.rivalry == Rivalry::Nearby)
            && announced.iter().all(|start| marks[0].contains(start));
        return is_alone.then_some(conclusion);
    };
    for rival in rivals {
        let is_alternative = rival.rivalry == Rivalry::Alternative;
        match offer(&rival, &stated, work) {
            None if rival.rivalry == Rivalry::Nearby => {}
            None => return None,
            Some((_, offered)) if repeats(&offered, &stated, !is_alternative, work) => {}
            Some(_) if is_alternative => return None,
            // A letter and a value are one answer, and the choices say whether they agree.
            Some((offered, _)) => {
                append(&mut conclusion, offered)?;
                let both = read(&conclusion, work)?;
                let grows = |own: usize, both: usize| own > 0 && both > own;
                if grows(stated.letters.len(), both.letters.len())
                    || grows(stated.list.items.len(), both.list.items.len())
                {
                    return None;
                }
                stated = both;
            }
        }
    }
    Some(conclusion)
}

fn read(tokens: &[Token], work: &mut Work) -> Option<Statement> {
    let tokens = Some(tokens).filter(|tokens| tokens.len() <= MOST_TOKENS)?;
    statement(&settle_brackets(tokens.to_vec()), work).ok()
}

/// Adds a sentence to the conclusion, if there is room.
fn append(conclusion: &mut Vec<Token>, sentence: &[Token]) -> Option<()> {
    if !conclusion.is_empty() {
        let stop = Kind::Role(Role::Stop);
        conclusion.push(Token { kind: stop, text: ".".into(), spaced: false, boxed: false });
    }
    conclusion.extend_from_slice(sentence);
    (conclusion.len() <= MOST_TOKENS).then_some(())
}

/// What is read of a mark. The chain of equations that leads to a box is kept for its label.
fn readable(tokens: &[Token], mark: &Range<usize>, work: &mut Work) -> Option<Vec<Token>> {
    let whole = &tokens[mark.clone()];
    let Some(first) = whole.iter().position(|token| token.boxed) else {
        return read(whole, work).map(|_| whole.to_vec());
    };
    let result = &whole[first - span::last_side(&whole[..first]).len()..];
    let Some(stated) = read(result, work) else {
        let is_words = result.iter().all(|token| token.boxed) && !has_free_number(result);
        return (is_words || read(whole, work).is_some()).then(|| whole.to_vec());
    };
    let is_chain = stated.letters.is_empty() && whole.len() > result.len();
    if is_chain && span::ends_in_other_numeral(&whole[..whole.len() - result.len()], result) {
        return read(whole, work).map(|_| whole.to_vec());
    }
    let has_label =
        is_chain && lead::opens_clause(&tokens[..mark.start]) && read(whole, work).is_some();
    Some(if has_label { whole } else { result }.to_vec())
}

/// What a rival states, if it is an alternative to the marked answer.
fn offer<'a>(
    rival: &Rival<'a>,
    stated: &Statement,
    work: &mut Work,
) -> Option<(&'a [Token], Statement)> {
    let is_number = |item: &Item| match &item.value {
        Value::Scalar(scalar) => scalar.number.is_closed(),
        _ => false,
    };
    let is_numeric = |statement: &Statement| statement.list.items.iter().all(is_number);
    let result = span::last_side(rival.tokens);
    let by_number = is_numeric(stated) && rival.rivalry == Rivalry::Nearby;
    let readings = if by_number { &[result][..] } else { &[rival.tokens, result] };
    let (tokens, offered) =
        readings.iter().find_map(|&tokens| Some((tokens, read(tokens, work)?)))?;
    // Beside a number, a lone capital is a point and not a choice.
    let names_point = stated.letters.is_empty() && tokens.len() == 1 && !offered.letters.is_empty();
    (!by_number || (is_numeric(&offered) && !names_point)).then_some((tokens, offered))
}

/// Whether all that is offered has been stated.
fn repeats(offered: &Statement, stated: &Statement, loosely: bool, work: &mut Work) -> bool {
    let mut is_stated = |item: &Item| {
        stated.list.items.iter().any(|own| matches!(own.restated(item, loosely, work), Ok(Some(_))))
    };
    offered.letters.iter().all(|letter| stated.letters.contains(letter))
        && offered.list.items.iter().all(&mut is_stated)
}
