//! The numbers of an answer, in the proof language.

use dashu_int::ops::UnsignedAbs;
use dashu_ratio::RBig;
use geoint_engine::diagnostic::Span;
use geoint_engine::language::{Expr, Var, Word};
use geoint_engine::syntax::limits;

use super::item::Value;
use super::label::Label;
use super::list::List;
use super::number::{Function, Term, TermKind, Work, approximate, equal};
use super::scalar::{Measure, Scalar};

/// The variables that an answer may have, by name.
pub type Parameters<'a> = &'a [(&'a str, Var)];

/// A number that can stand in a theorem's `answer(_)`.
#[derive(Clone, Debug, PartialEq)]
pub struct Quantity {
    /// It is within the limits of the language. A unit of length is dropped, not converted.
    pub expr: Expr,
    /// The value of `expr`, so an angle in degrees has its value in radians. It is NaN
    /// where `expr` has a parameter.
    pub value: f64,
    /// The kind of unit that it is written with.
    pub unit: Unit,
    /// Whether it is written as a numeral with a decimal point.
    pub decimal: bool,
    /// The decimal places of a plain numeral, as written: 2 for `3.60 cm` and 0 for `-4°`. It is
    /// `None` for a fraction or a radical. Those of a percentage are counted in its fraction, so
    /// `12.5%` has 3.
    pub places: Option<u32>,
    /// The one name that the answer surely gives the value: a segment `A₁B`, an angle `∠AB'C` or
    /// `∠A`, or a variable `x₁`. A subscript is in Unicode digits, and a prime is `'` and follows
    /// it. A segment or an angle is spelt from the end that sorts first, so `CB` is `BC`.
    pub label: Option<String>,
}

/// The kind of unit that a number is written with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unit {
    /// Also for a percentage, whose expression is the fraction.
    None,
    /// The expression is [`Word::Degrees`] of the number.
    Degrees,
    /// An angle in radians.
    Radians,
    /// A length, such as `cm`.
    Length,
    /// An area, such as `cm²`.
    Area,
    /// A volume, such as `cm³`.
    Volume,
    /// A time, a speed, a mass, or a count of things: "27 cubes".
    Other,
}

pub(super) fn quantities(
    list: &List,
    parameters: Parameters,
    work: &mut Work,
) -> Option<Vec<Quantity>> {
    let mut quantities = Vec::new();
    for item in &list.items {
        let scalars = match &item.value {
            Value::Scalar(scalar) => std::slice::from_ref(scalar),
            Value::Tuple(entries) => entries,
            _ => return None,
        };
        // The name of a tuple is not that of its entries.
        let label = item.as_scalar().and(item.label.as_ref()).and_then(Label::plain_name);
        for scalar in scalars {
            quantities
                .push(Quantity { label: label.clone(), ..quantity(scalar, parameters, work)? });
        }
    }
    (!quantities.is_empty()).then_some(quantities)
}

fn quantity(scalar: &Scalar, parameters: Parameters, work: &mut Work) -> Option<Quantity> {
    let mut term = scalar.number.clone();
    let unit = match scalar.measure {
        Measure::None => Unit::None,
        Measure::Percent => {
            term = term.div(&Term::whole(100), work).ok()?;
            Unit::None
        }
        Measure::Degrees => {
            term = term.apply(Function::Degrees, work).ok()?;
            Unit::Degrees
        }
        Measure::Radians => Unit::Radians,
        Measure::Physical { length: 1, time: 0, .. } => Unit::Length,
        Measure::Physical { length: 2, time: 0, .. } => Unit::Area,
        Measure::Physical { length: 3, time: 0, .. } => Unit::Volume,
        Measure::Physical { .. } | Measure::Mass(_) | Measure::Count(_) => Unit::Other,
    };
    let expr = translate(&term, parameters, work)?;
    limits::check_expression(&expr, Span::default()).ok()?;
    let value = match term.is_closed() {
        true => Some(approximate(&term, work).ok()?.to_f64().value()).filter(|x| x.is_finite())?,
        false => f64::NAN,
    };
    let shift = if scalar.measure == Measure::Percent { 2 } else { 0 };
    let places = scalar.numeral.and_then(|numeral| u32::try_from(numeral.places + shift).ok());
    Some(Quantity { expr, value, unit, decimal: scalar.is_decimal(), places, label: None })
}

/// `None` if the language has no word for some part of the term.
pub(super) fn translate(term: &Term, parameters: Parameters, work: &mut Work) -> Option<Expr> {
    if matches!(term.kind(), TermKind::Apply(function, _) if function.is_inverse())
        && let Some(degrees) = whole_degrees(term, work)
    {
        return Some(degrees);
    }
    let mut apply = |word, terms: &[&Term]| {
        let arguments: Option<Vec<_>> =
            terms.iter().map(|term| translate(term, parameters, work)).collect();
        Some(Expr::apply(word, arguments?))
    };
    match term.kind() {
        TermKind::Rational(value) => rational(value),
        TermKind::Pi => apply(Word::Pi, &[]),
        TermKind::Neg(a) => apply(Word::Neg, &[a]),
        TermKind::Add(a, b) => match b.kind() {
            TermKind::Neg(b) => apply(Word::Sub, &[a, b]),
            TermKind::Rational(value) if *value < RBig::ZERO => {
                apply(Word::Sub, &[a, &b.neg().ok()?])
            }
            _ => apply(Word::Add, &[a, b]),
        },
        TermKind::Mul(a, b) => apply(Word::Mul, &[a, b]),
        TermKind::Div(a, b) => apply(Word::Div, &[a, b]),
        TermKind::Power(a, times) => apply(Word::Pow, &[a, &Term::rational((*times).into()).ok()?]),
        TermKind::Root(a, index) if index.is_power_of_two() => {
            let root = |radicand, _| Expr::apply(Word::Sqrt, [radicand]);
            Some((1..index.ilog2()).fold(apply(Word::Sqrt, &[a])?, root))
        }
        TermKind::Apply(Function::Abs, a) => apply(Word::Abs, &[a]),
        TermKind::Apply(Function::Degrees, a) => apply(Word::Degrees, &[a]),
        TermKind::Apply(Function::Sin, a) => apply(Word::Sin, &[a]),
        TermKind::Apply(Function::Cos, a) => apply(Word::Cos, &[a]),
        TermKind::Apply(Function::Tan, a) => apply(Word::Tan, &[a]),
        TermKind::Apply(Function::Arcsin, a) => apply(Word::Arcsin, &[a]),
        TermKind::Apply(Function::Arccos, a) => apply(Word::Arccos, &[a]),
        TermKind::Apply(Function::Arctan, a) => apply(Word::Arctan, &[a]),
        TermKind::Variable(name) => {
            parameters.iter().find(|(known, _)| known == name).map(|&(_, var)| Expr::var(var))
        }
        TermKind::Root(..) | TermKind::Exponential(..) => None,
    }
}

fn rational(value: &RBig) -> Option<Expr> {
    let numeral =
        |n: dashu_int::UBig| (n.to_string().len() <= limits::DIGITS.most).then(|| Expr::numeral(n));
    let mut expr = numeral(value.numerator().unsigned_abs())?;
    if !value.is_int() {
        expr = Expr::apply(Word::Div, [expr, numeral(value.denominator().clone())?]);
    }
    Some(if *value < RBig::ZERO { Expr::apply(Word::Neg, [expr]) } else { expr })
}

/// `arctan 1` is 45°, which is what a proof would arrive at.
fn whole_degrees(angle: &Term, work: &mut Work) -> Option<Expr> {
    let degrees = approximate(Some(angle).filter(|angle| angle.is_closed())?, work)
        .ok()?
        .to_f64()
        .value()
        .to_degrees()
        .round();
    let nearest = Term::whole(degrees as i32).apply(Function::Degrees, work).ok()?;
    if equal(angle, &nearest, work).ok()? { translate(&nearest, &[], work) } else { None }
}
