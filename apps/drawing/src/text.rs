//! Names and numbers as a textbook sets them: letters in italics, with primes, indices and roots.

use geoint_engine::language::{Expr, Kind, Variable, Word};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Piece {
    Italic(String),
    Upright(String),
    Subscript(String),
    Superscript(String),
    Root(Vec<Piece>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Text(pub Vec<Piece>);

/// The size of an index, as a share of its text's.
pub(crate) const INDEX: f64 = 0.7;
const SUBSCRIPTS: [&str; 2] = ["₀₁₂₃₄₅₆₇₈₉ₐₑₒₓₕₖₗₘₙₚₛₜᵢⱼ", "0123456789aeoxhklmnpstij"];

/// How tightly a form binds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Level {
    Sum,
    Quotient,
    Product,
    Power,
    Atom,
}

impl Text {
    pub(crate) fn upright(text: impl Into<String>) -> Text {
        Text(vec![Piece::Upright(text.into())])
    }

    /// A name. `A1`, `A_1` and `A₁` all have an index, and `A'` has a prime.
    pub(crate) fn name(name: &str) -> Text {
        let lowered = |c: char| SUBSCRIPTS[0].chars().zip(SUBSCRIPTS[1].chars()).find(|p| p.0 == c);
        let bare: String = name.chars().filter(|&c| c != '\'').collect();
        let starts_index = |c: char| c == '_' || c.is_ascii_digit() || lowered(c).is_some();
        let split = bare.char_indices().skip(1).find(|&(_, c)| starts_index(c));
        let (stem, index) = bare.split_at(split.map_or(bare.len(), |(at, _)| at));
        let index = index.strip_prefix('_').filter(|rest| !rest.is_empty()).unwrap_or(index);
        let index: String = index.chars().map(|c| lowered(c).map_or(c, |pair| pair.1)).collect();
        let primes = "′".repeat(name.matches('\'').count());
        let mut pieces = vec![Piece::Italic(stem.to_owned())];
        pieces.extend((!primes.is_empty()).then_some(Piece::Upright(primes)));
        pieces.extend((!index.is_empty()).then_some(Piece::Subscript(index)));
        Text(pieces)
    }

    /// A number made of numerals and unknowns. One that measures the figure has no such form.
    pub(crate) fn number(number: &Expr, variables: &[Variable]) -> Option<Text> {
        Text::formula(number, &|leaf| match leaf.kind() {
            Kind::Var(var) => Some(Text::name(&variables.get(var.index())?.name)),
            _ => None,
        })
    }

    /// Arithmetic, where `leaf` writes all that is not.
    pub(crate) fn formula(number: &Expr, leaf: &dyn Fn(&Expr) -> Option<Text>) -> Option<Text> {
        set(number, leaf).map(|(text, _)| text)
    }

    #[must_use]
    pub(crate) fn then(mut self, next: Text) -> Text {
        for piece in next.0 {
            match (self.0.last_mut(), piece) {
                (Some(Piece::Upright(last)), Piece::Upright(more)) => last.push_str(&more),
                (_, piece) => self.0.push(piece),
            }
        }
        self
    }

    #[must_use]
    pub(crate) fn and(self, next: &str) -> Text {
        self.then(Text::upright(next))
    }

    /// Its width in ems, which is near enough for any of the usual serif fonts.
    pub(crate) fn width(&self) -> f64 {
        width(&self.0)
    }
}

fn width(pieces: &[Piece]) -> f64 {
    let letter = |c: char| match c {
        ' ' | '.' | ',' | '′' | '/' | '|' | 'i' | 'j' | 'l' => 0.29,
        '(' | ')' | 'I' | 'J' | '°' => 0.39,
        'M' | 'W' | 'm' => 0.9,
        '+' | '−' | '=' => 0.7,
        _ if c.is_uppercase() => 0.7,
        _ if c > '\u{2e7f}' => 1.0,
        _ => 0.55,
    };
    let piece = |piece: &Piece| match piece {
        Piece::Italic(text) | Piece::Upright(text) => text.chars().map(letter).sum(),
        Piece::Subscript(text) | Piece::Superscript(text) => {
            INDEX * text.chars().map(letter).sum::<f64>()
        }
        Piece::Root(inside) => 0.6 + width(inside),
    };
    pieces.iter().map(piece).sum()
}

fn set(number: &Expr, leaf: &dyn Fn(&Expr) -> Option<Text>) -> Option<(Text, Level)> {
    if let Some(digits) = decimal(number) {
        return Some((Text::upright(digits), Level::Atom));
    }
    let part = |place: usize, least: Level| {
        let (text, level) = set(&number.arguments()[place], leaf)?;
        Some(if level < least { Text::upright("(").then(text).and(")") } else { text })
    };
    let infix = |left, sign, right| Some(part(0, left)?.and(sign).then(part(1, right)?));
    Some(match number.word() {
        Some(Word::Add) => (infix(Level::Sum, " + ", Level::Quotient)?, Level::Sum),
        Some(Word::Sub) => (infix(Level::Sum, " − ", Level::Quotient)?, Level::Sum),
        Some(Word::Div) => (infix(Level::Product, "/", Level::Power)?, Level::Quotient),
        Some(Word::Neg) => (Text::upright("−").then(part(0, Level::Quotient)?), Level::Sum),
        Some(Word::Mul) => {
            let is_signed = number.arguments()[0].word() == Some(Word::Neg);
            let left = part(0, if is_signed { Level::Sum } else { Level::Product })?;
            let right = part(1, Level::Product)?;
            let adjoins = match right.0.first() {
                Some(Piece::Upright(text)) => text.starts_with('('),
                _ => true,
            };
            let text = if adjoins { left.then(right) } else { left.and("·").then(right) };
            (text, if is_signed { Level::Sum } else { Level::Product })
        }
        Some(Word::Pow) => {
            let power = Text(vec![Piece::Superscript(decimal(&number.arguments()[1])?)]);
            (part(0, Level::Atom)?.then(power), Level::Power)
        }
        Some(Word::Pi) => (Text(vec![Piece::Italic("π".to_owned())]), Level::Atom),
        Some(Word::Degrees) => (part(0, Level::Product)?.and("°"), Level::Product),
        Some(Word::Sqrt) => (Text(vec![Piece::Root(part(0, Level::Sum)?.0)]), Level::Atom),
        Some(Word::Abs) => (Text::upright("|").then(part(0, Level::Sum)?).and("|"), Level::Atom),
        Some(word @ (Word::Sin | Word::Cos | Word::Tan)) => {
            (Text::upright(word.key()).and(" ").then(part(0, Level::Product)?), Level::Quotient)
        }
        _ => (leaf(number)?, Level::Atom),
    })
}

/// The digits of a numeral, or of one over a power of ten.
fn decimal(number: &Expr) -> Option<String> {
    let whole = |part: &Expr| match part.kind() {
        Kind::Numeral(value) => Some(value.to_string()),
        _ => None,
    };
    let (Some(Word::Div), [above, below]) = (number.word(), number.arguments()) else {
        return whole(number);
    };
    let (digits, power) = (whole(above)?, whole(below)?);
    let places = power.strip_prefix('1').filter(|zeros| zeros.trim_matches('0').is_empty())?.len();
    let digits = format!("{digits:0>width$}", width = places + 1);
    let (units, fraction) = digits.split_at(digits.len() - places);
    Some(if places == 0 { digits } else { format!("{units}.{fraction}") })
}
