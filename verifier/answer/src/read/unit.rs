//! Reads a number with the unit that follows it.

use dashu_ratio::RBig;

use super::Parsed;
use super::expression::expression;
use super::token::{Kind, Token, UnitWord, split};
use super::vocabulary::{GRAM, METRE};
use crate::number::Work;
use crate::scalar::{Measure, Numeral, Scalar};

/// The most tokens in a unit: `square cm ^ { 2 }`.
const LONGEST: usize = 6;

pub(super) fn scalar(tokens: &[Token], work: &mut Work) -> Parsed<Scalar> {
    let starts = tokens.len().saturating_sub(LONGEST).max(1)..tokens.len();
    let (number, measure) = starts
        .map(|start| tokens.split_at(start))
        .find_map(|(number, unit)| Some((number, measure(number, unit)?)))
        .unwrap_or((tokens, Measure::None));
    let mut scalar = Scalar::new(expression(number, work)?, measure, work)?;
    scalar.numeral = numeral(number);
    Ok(scalar)
}

/// The lengths in `18 cm × 7 cm`, if that is what the tokens are.
pub(super) fn dimensions(tokens: &[Token], work: &mut Work) -> Option<Vec<Scalar>> {
    let factors =
        Some(split(tokens, |token| token.is('*'))).filter(|f| matches!(f.len(), 2 | 3))?;
    let is_length = |s: &Scalar| matches!(s.measure, Measure::Physical { length: 1, time: 0, .. });
    factors.iter().map(|factor| scalar(factor, work).ok().filter(is_length)).collect()
}

/// Arithmetic without the unit of its result, if that unit stands inside it:
/// `25 + 65` for the left side of `25 cm + 65 cm = 90 cm`.
pub(super) fn without_unit_of(tokens: &[Token], result: &[Token]) -> Option<Vec<Token>> {
    let is_unit = |token: &&Token| matches!(token.kind, Kind::Unit(_)) || token.text == "m";
    let unit = result.iter().rfind(is_unit).filter(|_| result[0].kind == Kind::Number)?;
    let mut pieces = tokens.split(|token| token.text == unit.text);
    let mut bare = pieces.next()?.to_vec();
    let first = bare.len();
    for piece in pieces {
        bare.extend_from_slice(match piece {
            [hat, open, _, _, rest @ ..] if hat.is('^') && open.is('{') => rest,
            [hat, _, rest @ ..] if hat.is('^') => rest,
            _ => piece,
        });
    }
    (bare.len() > first && !bare.iter().any(Token::is_name)).then_some(bare)
}

fn numeral(tokens: &[Token]) -> Option<Numeral> {
    let mut tokens = tokens.iter().filter(|token| !token.is_any("+-°{}"));
    let number = tokens.next().filter(|t| t.kind == Kind::Number && !t.text.contains('~'))?;
    let places = number.text.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    let significant = number.text.trim_start_matches(['0', '.']).replace('.', "").len();
    tokens.next().is_none().then_some(Numeral { places, significant })
}

/// The unit that all of `unit` spells, where it follows `number`.
fn measure(number: &[Token], unit: &[Token]) -> Option<Measure> {
    // A lone `m` is a unit only after a finished number, and `s` and `g` only after a space too.
    let finished = !number.iter().any(Token::is_name)
        && number.last().is_some_and(|last| last.kind == Kind::Number || last.is_any(")]}π"));
    let word = |token: &Token, divides: bool| match (token.kind, token.text.as_str()) {
        (Kind::Unit(word), _) => Some(word),
        (Kind::Letter, "m") if finished => Some(UnitWord::Length(METRE, 1)),
        (Kind::Letter, "s") if divides || (finished && token.spaced) => Some(UnitWord::Time(1)),
        (Kind::Letter, "g") if finished && token.spaced => Some(UnitWord::Mass(GRAM)),
        (Kind::Letter, "h") if divides => Some(UnitWord::Time(3600)),
        _ => None,
    };
    let (before, unit) = match unit {
        [only] if only.is('%') => return Some(Measure::Percent),
        [only] if only.is('㎭') => return Some(Measure::Radians),
        [Token { kind: Kind::Unit(UnitWord::Before(power)), .. }, rest @ ..] => (*power, rest),
        _ => (1, unit),
    };
    let (base, rest) = unit.split_first()?;
    let (micrometres, power) = match word(base, false)? {
        UnitWord::Length(micrometres, power) => (micrometres, power),
        UnitWord::Mass(size) if before == 1 && rest.is_empty() => return Some(Measure::Mass(size)),
        UnitWord::Noun if rest.is_empty() => return Some(Measure::Count(base.text.clone())),
        // After degrees, minutes and seconds belong to the angle.
        UnitWord::Time(seconds) if rest.is_empty() && !number.iter().any(|t| t.is('°')) => {
            return Some(Measure::Physical { length: 0, time: 1, size: Some(seconds.into()) });
        }
        _ => return None,
    };
    let rest: Vec<&Token> = rest.iter().filter(|token| !token.is_any("{}")).collect();
    let exponent = |token: &Token| token.text.parse().ok().filter(|n| matches!(n, 2 | 3));
    let (after, seconds) = match rest[..] {
        [] => (1, None),
        [Token { kind: Kind::Unit(UnitWord::After(power)), .. }] => (*power, None),
        [digit] if !digit.spaced => (exponent(digit)?, None),
        [hat, digit] if hat.is('^') => (exponent(digit)?, None),
        [slash, time] if slash.is('/') => match word(time, true)? {
            UnitWord::Time(seconds) => (1, Some(seconds)),
            _ => return None,
        },
        _ => return None,
    };
    if unit.iter().map(Token::nesting).sum::<isize>() != 0 {
        return None;
    }
    let length = before * power * after;
    let size = RBig::from_parts(micrometres.into(), METRE.into()).pow(length.unsigned_abs().into());
    let size = (micrometres > 0).then(|| size / RBig::from(seconds.unwrap_or(1)));
    Some(Measure::Physical { length, time: -i8::from(seconds.is_some()), size })
}
