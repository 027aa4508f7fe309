//! Exact numbers: guessed from their decimals, and written as a teacher would.

use std::f64::consts::PI;

use dashu_int::ops::UnsignedAbs;
use dashu_ratio::RBig;

use super::apply;
use crate::algebra::{Poly, Radical, Term, simple_fraction};
use crate::language::{Expr, Word};

/// A fraction, a multiple of π, or the root of a fraction.
pub fn guess(x: f64) -> Option<Expr> {
    let of_pi = || {
        simple_fraction(x / PI)
            .map(|c| written(&(&Poly::constant(c) * &Poly::atom(crate::algebra::PI))))
    };
    let root = || {
        let square = Poly::constant(simple_fraction(x * x)?);
        let size = square
            .square_root()
            .map_or_else(|| apply(Word::Sqrt, [&written(&square)]), |root| written(&root));
        Some(if x < 0.0 { apply(Word::Neg, [&size]) } else { size })
    };
    simple_fraction(x).map(|c| written(&Poly::constant(c))).or_else(root).or_else(of_pi)
}

/// A root of a quadratic with small whole coefficients, or the square root of one.
pub fn guess_surd(x: f64) -> Option<Expr> {
    let of_square = || {
        let square = surd(x * x)?;
        let size = square
            .square_root()
            .map_or_else(|| apply(Word::Sqrt, [&written(&square)]), |root| written(&root));
        Some(if x < 0.0 { apply(Word::Neg, [&size]) } else { size })
    };
    surd(x).map(|surd| written(&surd)).or_else(of_square)
}

/// The same root, as a fraction plus or minus the square root of a fraction.
fn surd(x: f64) -> Option<Poly> {
    const LEADING: i32 = 81;
    const MIDDLE: i32 = 300;
    let mut pairs = (1..=LEADING).flat_map(|a| (-MIDDLE..=MIDDLE).map(move |b| (a, b)));
    let (a, b) = pairs.find(|&(a, b)| {
        let (square, linear) = (f64::from(a) * x * x, f64::from(b) * x);
        let rest = square + linear;
        x.abs() > 1e-3 && (rest - rest.round()).abs() < 1e-11 * (square + linear.abs()).min(1e3)
    })?;
    let centre = -f64::from(b) / f64::from(2 * a);
    let constant = (f64::from(a) * x * x + f64::from(b) * x).round() as i64;
    let discriminant = i64::from(b * b) + 4 * i64::from(a) * constant;
    let half = Poly::constant(RBig::ONE / RBig::from(2 * a));
    let root = Poly::constant(discriminant).square_root()?;
    Some(&(&if x < centre { -root } else { root } - &Poly::constant(b)) * &half)
}

/// An angle that is a simple fraction of a degree.
pub fn guess_angle(radians: f64) -> Option<Expr> {
    simple_fraction(radians.to_degrees())
        .map(|size| apply(Word::Degrees, [&written(&Poly::constant(size))]))
}

/// A number as solving a triangle gives it, from some angles in radians and some lengths.
pub fn guess_by_trigonometry(x: f64, angles: &[f64], lengths: &[f64]) -> Option<Expr> {
    // There are many ways to be right by chance, so the factors must be very simple.
    let simple =
        |x: f64| simple_fraction(x).filter(|c| *c.denominator() <= 100u8.into() && x.abs() < 1e6);
    let times = |x: f64, ratio: &Expr| {
        let factor = simple(x * x).and_then(|_| guess(x))?;
        Some(if x == 1.0 { ratio.clone() } else { apply(Word::Mul, [&factor, ratio]) })
    };
    let ratios = |word, function: fn(f64) -> f64| {
        angles
            .iter()
            .filter_map(move |&angle| Some((function(angle), apply(word, [&guess_angle(angle)?]))))
    };
    let all: Vec<(f64, Expr)> = ratios(Word::Sin, f64::sin)
        .chain(ratios(Word::Cos, f64::cos))
        .chain(ratios(Word::Tan, f64::tan))
        .collect();
    let one_ratio = |(value, ratio): &(f64, Expr)| {
        let over = || {
            Some(apply(
                Word::Div,
                [&simple((x * value).powi(2)).and_then(|_| guess(x * value))?, ratio],
            ))
        };
        times(x / value, ratio).or_else(over)
    };
    let two_sines = |(above, upper): (f64, Expr)| {
        ratios(Word::Sin, f64::sin).find_map(|(below, lower)| {
            Some(apply(Word::Div, [&times(x * below / above, &upper)?, &lower]))
        })
    };
    let cosine_law = |(cosine, ratio): (f64, Expr)| {
        let mut pairs =
            lengths.iter().flat_map(|a| lengths.iter().map(move |b| (a * a + b * b, 2.0 * a * b)));
        let (sum, product) =
            pairs.find(|(sum, product)| (sum - product * cosine - x * x).abs() < 1e-9 * sum)?;
        Some(apply(Word::Sqrt, [&apply(Word::Sub, [&guess(sum)?, &times(product, &ratio)?])]))
    };
    let with_length = |(value, ratio): &(f64, Expr)| {
        lengths.iter().find_map(|&length| {
            Some(apply(
                Word::Add,
                [&times(length, ratio)?, &written(&Poly::constant(simple(x - length * value)?))],
            ))
        })
    };
    (all.iter().find_map(one_ratio))
        .or_else(|| ratios(Word::Sin, f64::sin).find_map(two_sines))
        .or_else(|| ratios(Word::Cos, f64::cos).find_map(cosine_law))
        .or_else(|| all.iter().find_map(with_length))
}

/// A constant as a teacher writes it: `3 * √6 / 2 - π`.
pub fn written(constant: &Poly) -> Expr {
    let size = |Term { coefficient, monomial }: &Term| {
        let numerator = coefficient.numerator().unsigned_abs();
        let whole = (!numerator.is_one() || monomial.is_one()).then(|| Expr::numeral(numerator));
        let root = (monomial.radical != Radical::ONE)
            .then(|| apply(Word::Sqrt, [&Expr::numeral(monomial.radical.radicand())]));
        let factors =
            whole.into_iter().chain(root).chain(monomial.atoms.iter().map(|_| apply(Word::Pi, [])));
        let product =
            factors.reduce(|a, b| apply(Word::Mul, [&a, &b])).unwrap_or_else(|| Expr::numeral(1u8));
        match coefficient.denominator() {
            one if one.is_one() => product,
            denominator => apply(Word::Div, [&product, &Expr::numeral(denominator.clone())]),
        }
    };
    let (negative, positive) = constant.sides();
    let sum = positive.terms().iter().rev().map(size).reduce(|a, b| apply(Word::Add, [&a, &b]));
    let less = |sum: Option<Expr>, term: Expr| {
        Some(sum.map_or_else(|| apply(Word::Neg, [&term]), |sum| apply(Word::Sub, [&sum, &term])))
    };
    negative.terms().iter().rev().map(size).fold(sum, less).unwrap_or_else(|| Expr::numeral(0u8))
}
