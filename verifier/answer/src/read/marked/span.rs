//! Where the boxes, announcements and formulas of a text begin and end.

use std::ops::Range;

use super::MOST_TOKENS;
use crate::read::statement::padding;
use crate::read::token::{Kind, Role, Token, UnitWord, has_free_number};

/// Operators and units that are ordinary words too, and so are prose at the edge of a formula.
const ALSO_PROSE: &str = "times|per|over|about|around|square|cubic|a|I";

/// A formula is not followed into more open brackets than this, or over more such words in a row.
/// So a search for formulas at every token of a text takes linear work.
const MOST_DEPTH: isize = 16;
const MOST_DANGLING: usize = 4;

/// Words that may stand within "the answer is".
const MODALS: &str = "should|must|would|will|then|thus|therefore|应|应该";

/// The stretches that are boxed.
pub(super) fn boxes(tokens: &[Token]) -> Vec<Range<usize>> {
    let mut start = 0;
    let stretches = tokens.chunk_by(|a, b| a.boxed == b.boxed).map(|stretch| {
        start += stretch.len();
        start - stretch.len()..start
    });
    stretches.filter(|stretch| tokens[stretch.start].boxed).collect()
}

/// The places that follow "the answer is", "answer:" or "choose".
pub(super) fn announced(tokens: &[Token]) -> Vec<usize> {
    use Role::*;
    let (mut places, mut place) = (Vec::new(), 0);
    while let [first, rest @ ..] = &tokens[place..] {
        place += 1;
        let links = |next: &Token| next.is_any(":=") || next.has(&[Copula]) || next.text == "\n";
        let announces = match rest.iter().take(2).find(|next| !next.says(MODALS)) {
            Some(next) if first.says("choose|select|选|选择") => {
                next.capital().is_some() || next.is(':')
            }
            next => first.has(&[Marker]) && next.is_some_and(links),
        };
        if announces && !first.boxed {
            let leads = |t: &&Token| !t.boxed && (t.is_padding() || links(t) || t.says(MODALS));
            place += tokens[place..].iter().take_while(leads).count();
            places.extend((place < tokens.len()).then_some(place));
        }
    }
    places
}

/// The announced answers of a text without a box, each to the end of its sentence. One in words is
/// working, unless it is the last: "The answer is the sum of the areas."
pub(super) fn announced_sentences(tokens: &[Token], announced: &[usize]) -> Vec<Range<usize>> {
    let mut sentences: Vec<Range<usize>> = Vec::new();
    for &start in announced {
        let is_new = sentences.last().is_none_or(|last| last.end <= start);
        if is_new && (is_value(tokens, start) || announced.last() == Some(&start)) {
            let length = tokens[start..].iter().position(ends_sentence);
            sentences.push(start..length.map_or(tokens.len(), |length| start + length));
        }
    }
    sentences
}

/// The values that are announced as the answer outside the marks, before or after the words: "the
/// answer is 6", "6 is the answer".
pub(super) fn announced_values(
    tokens: &[Token],
    announced: &[usize],
    marks: &[Range<usize>],
) -> Vec<Range<usize>> {
    let after = announced.iter().filter(|&&start| is_value(tokens, start));
    let mut spans: Vec<_> =
        after.map(|&start| start..start + formula_at(&tokens[start..]).len()).collect();
    for (place, phrase) in tokens.windows(3).enumerate() {
        if phrase[0].has(&[Role::Copula])
            && phrase[1..].iter().all(Token::is_padding)
            && tokens[place..].iter().take(4).any(|token| token.has(&[Role::Marker]))
        {
            let formula = formula_before(&tokens[..place]);
            spans.extend(has_free_number(formula).then(|| place - formula.len()..place));
        }
    }
    spans.retain(|span| marks.iter().all(|mark| mark.end <= span.start || span.end <= mark.start));
    spans
}

/// Whether a value begins at `start`. A formula after a heading may be the start of the working.
fn is_value(tokens: &[Token], start: usize) -> bool {
    let formula = formula_at(&tokens[start..]);
    let ends = tokens.get(start + formula.len()).is_none_or(ends_sentence);
    match formula {
        [] => false,
        [only] if only.capital().is_some() => true,
        [first, ..] if first.kind == Kind::Number || first.is_any("-√⁄π(") => true,
        _ => ends && tokens[start - 1].has(&[Role::Copula]),
    }
}

/// The formulas that hold the boxes. Boxes that are only listed, as in `\boxed{2} or \boxed{3}`,
/// make one.
pub(super) fn boxed_formulas(tokens: &[Token], boxes: &[Range<usize>]) -> Vec<Range<usize>> {
    let mut formulas: Vec<Range<usize>> = Vec::new();
    for boxed in boxes {
        let start = boxed.start - formula_before(&tokens[..boxed.start]).len();
        let end = boxed.end + formula_at(&tokens[boxed.end..]).len();
        let lists = |token: &Token| token.has(&[Role::Comma, Role::Semicolon, Role::And, Role::Or]);
        match formulas.last_mut() {
            Some(last) if start <= last.end || tokens[last.end..start].iter().all(lists) => {
                last.end = end.max(last.end);
            }
            _ => formulas.push(start..end),
        }
    }
    formulas.into_iter().map(|formula| without_stray_brackets(tokens, formula)).collect()
}

/// Leaves out the brackets of a remark that the formula only begins or ends.
fn without_stray_brackets(tokens: &[Token], mut formula: Range<usize>) -> Range<usize> {
    let depth =
        |span: &Range<usize>| tokens[span.clone()].iter().map(Token::nesting).sum::<isize>();
    let is_stray = |place: usize, brackets| !tokens[place].boxed && tokens[place].is_any(brackets);
    if depth(&formula) > 0 && is_stray(formula.start, "([") {
        formula.start += 1;
    } else if depth(&formula) < 0 && is_stray(formula.end - 1, ")]") {
        formula.end -= 1;
    }
    formula
}

/// The mathematics that begins `tokens`, up to the first word or mark of punctuation.
pub(super) fn formula_at(tokens: &[Token]) -> &[Token] {
    let (mut depth, mut length) = (0, 0);
    for (place, token) in tokens.iter().enumerate().take(MOST_TOKENS) {
        let is_inner_comma = depth > 0 && token.has(&[Role::Comma]);
        if (token.is_prose() && !token.boxed && !is_inner_comma) || is_heading_colon(tokens, place)
        {
            break;
        }
        depth += token.nesting();
        if depth > MOST_DEPTH
            || (depth <= 0 && place > length + MOST_DANGLING && token.says(ALSO_PROSE))
        {
            break;
        }
        let dangles = token.says(ALSO_PROSE) && (token.spaced || token.kind != Kind::Letter);
        if depth <= 0 && (token.boxed || !dangles) {
            length = place + 1;
        }
    }
    &tokens[..length]
}

/// The mathematics that ends `tokens`, back to the last word or mark of punctuation.
pub(super) fn formula_before(tokens: &[Token]) -> &[Token] {
    let (mut depth, mut start) = (0, tokens.len());
    for (place, token) in tokens.iter().enumerate().rev().take(MOST_TOKENS) {
        let is_inner_comma = depth < 0 && token.has(&[Role::Comma]);
        if (token.is_prose() && !is_inner_comma) || is_heading_colon(tokens, place) {
            break;
        }
        depth += token.nesting();
        start = place;
    }
    // No formula begins with a unit, as "in \boxed{3} ways" would, or with the article "a".
    let formula = &tokens[start..];
    match formula {
        [only] if only.text == "a" && only.spaced => &[],
        [first, rest @ ..] if matches!(first.kind, Kind::Unit(UnitWord::Length(..))) => rest,
        _ => formula,
    }
}

/// Whether a colon ends a heading, and is no ratio.
fn is_heading_colon(tokens: &[Token], place: usize) -> bool {
    let follows_number = tokens[..place].last().is_none_or(|t| t.kind == Kind::Number);
    tokens[place].is(':') && !tokens[place].boxed && !follows_number
}

/// What follows the last `=` or `≈`.
pub(super) fn last_side(formula: &[Token]) -> &[Token] {
    formula.rsplit(|token| token.is_any("=≈")).next().unwrap_or(formula)
}

/// Whether a chain, which ends in its `=`, equates a bare numeral with a result that is spelt
/// otherwise: `x = 6 = \boxed{5}`.
pub(super) fn ends_in_other_numeral(chain: &[Token], result: &[Token]) -> bool {
    let Some((_, sides)) = chain.split_last() else { return false };
    matches!(last_side(sides), [only] if only.kind == Kind::Number && only.text != result[0].text)
}

pub(super) fn ends_sentence(token: &Token) -> bool {
    token.has(&[Role::Stop]) && !token.boxed
}

/// The formula that a clause consists of, apart from words such as "it is".
pub(super) fn bare_formula(clause: &[Token]) -> Option<&[Token]> {
    let leads = clause.iter().take_while(|token| token.is_separator()).count();
    let rest = &clause[leads + padding(&clause[leads..])..];
    let formula = formula_at(rest);
    (!formula.is_empty() && rest[formula.len()..].iter().all(Token::is_padding)).then_some(formula)
}
