//! How each checker takes a number apart.

use dashu_int::UBig;

use crate::language::{Expr, Kind, Word};

/// The largest exponent that is multiplied out. Lean's elaborator computes no higher power.
const EXPONENT_LIMIT: usize = 256;

pub enum Shape<'a> {
    Numeral(&'a UBig),
    Add(&'a Expr, &'a Expr),
    Sub(&'a Expr, &'a Expr),
    Neg(&'a Expr),
    Mul(&'a Expr, &'a Expr),
    Pow(&'a Expr, usize),
    /// By a numeral other than 0.
    Div(&'a Expr, &'a UBig),
    Degrees(&'a Expr),
    Atom,
}

impl<'a> Shape<'a> {
    pub fn polynomial(expr: &'a Expr) -> Self {
        let (word, arguments) = match expr.kind() {
            Kind::Var(_) => return Self::Atom,
            Kind::Numeral(value) => return Self::Numeral(value),
            Kind::Apply(word, arguments) => (word, arguments.as_slice()),
        };
        match (word, arguments) {
            (Word::Add, [x, y]) => Self::Add(x, y),
            (Word::Sub, [x, y]) => Self::Sub(x, y),
            (Word::Neg, [x]) => Self::Neg(x),
            (Word::Mul, [x, y]) => Self::Mul(x, y),
            (Word::Pow, [x, y]) => match numeral(y).map(usize::try_from) {
                Some(Ok(exponent @ ..=EXPONENT_LIMIT)) => Self::Pow(x, exponent),
                _ => Self::Atom,
            },
            (Word::Div, [x, y]) => match numeral(y) {
                Some(divisor) if !divisor.is_zero() => Self::Div(x, divisor),
                _ => Self::Atom,
            },
            (Word::Degrees, [x]) => Self::Degrees(x),
            _ => Self::Atom,
        }
    }

    /// Whether the linear checker sees into this shape. It takes any other for an atom.
    pub fn is_linear(&self) -> bool {
        match self {
            Self::Mul(x, y) => Ratio::of(x).or(Ratio::of(y)).is_some(),
            Self::Degrees(x) => Ratio::of(x).is_some(),
            Self::Pow(..) => false,
            _ => true,
        }
    }

    pub fn linear(expr: &'a Expr) -> Self {
        Some(Self::polynomial(expr)).filter(Self::is_linear).unwrap_or(Self::Atom)
    }
}

/// A numeral, or a quotient of two.
pub struct Ratio<'a> {
    pub numerator: &'a UBig,
    pub denominator: Option<&'a UBig>,
}

impl<'a> Ratio<'a> {
    pub fn of(expr: &'a Expr) -> Option<Self> {
        match Shape::polynomial(expr) {
            Shape::Numeral(numerator) => Some(Self { numerator, denominator: None }),
            Shape::Div(x, divisor) => {
                Some(Self { numerator: numeral(x)?, denominator: Some(divisor) })
            }
            _ => None,
        }
    }
}

fn numeral(expr: &Expr) -> Option<&UBig> {
    match expr.kind() {
        Kind::Numeral(value) => Some(value),
        _ => None,
    }
}

/// What `x°` stands for: `x * π / 180`.
pub fn radians(degrees: &Expr) -> Expr {
    let product = Expr::apply(Word::Mul, [degrees.clone(), Expr::apply(Word::Pi, [])]);
    Expr::apply(Word::Div, [product, Expr::numeral(180u8)])
}
