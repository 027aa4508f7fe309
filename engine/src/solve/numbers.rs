//! Exact numbers: guessed from their decimals, and written as a teacher would.

use std::cmp::Reverse;
use std::f64::consts::PI;

use dashu_int::UBig;
use dashu_int::ops::UnsignedAbs;
use dashu_ratio::RBig;

use super::apply;
use crate::algebra::{Atom, Poly, Radical, Term, lcm, simple_fraction};
use crate::language::{Expr, Word};

/// A fraction, a multiple of π, or the root of a fraction.
pub fn guess(x: f64) -> Option<Expr> {
    let of_pi = || {
        simple_fraction(x / PI)
            .map(|c| written(&(&Poly::constant(c) * &Poly::atom(crate::algebra::PI))))
    };
    let root = || Some(root_of(&Poly::constant(simple_fraction(x * x)?), x));
    simple_fraction(x).map(|c| written(&Poly::constant(c))).or_else(root).or_else(of_pi)
}

/// A root of a quadratic with small whole coefficients, or the square root of one.
pub fn guess_surd(x: f64) -> Option<Expr> {
    let of_square = || Some(root_of(&surd(x * x, FINEST)?, x));
    surd(x, FINEST).map(|surd| written(&surd)).or_else(of_square)
}

/// The square root of a constant, with the sign of `x`.
fn root_of(square: &Poly, x: f64) -> Expr {
    let size = square
        .square_root()
        .map_or_else(|| apply(Word::Sqrt, [&written(square)]), |root| written(&root));
    if x < 0.0 { apply(Word::Neg, [&size]) } else { size }
}

/// The relative error of a number that is worked out in an exact figure.
const FINEST: f64 = 1e-11;

/// How likely a guess may be to fit a number by chance.
const CHANCE: f64 = 2e-3;

/// The errors that a number may have, from the least up to `most`. A form that fits closely is more
/// credible than a simpler one that fits loosely.
fn errors(most: f64) -> impl Iterator<Item = f64> {
    let finer = [FINEST, 1e-9, 1e-7, 1e-6, 1e-5].into_iter().filter(move |&error| error < most);
    finer.chain([most])
}

/// A fraction or the root of one, a multiple of π or a root of a quadratic, within a relative error.
/// The larger that is, the simpler the form must be.
fn near(x: f64, error: f64) -> Option<Poly> {
    let fraction = |x: f64, error: f64| {
        let slack = error * x.abs().max(1.0);
        let ends = [x - slack, x + slack].map(|end| RBig::try_from(end).ok());
        let fraction = RBig::simplest_in(ends[0].clone()?, ends[1].clone()?);
        let most = (CHANCE / slack).sqrt().min(20_000.0) as u16;
        (*fraction.denominator() <= most.into()).then(|| Poly::constant(fraction))
    };
    let root = || {
        let size =
            fraction(x * x, 2.0 * error).filter(|square| !square.is_zero())?.square_root()?;
        Some(if x < 0.0 { -size } else { size })
    };
    let of_pi = || Some(&fraction(x / PI, 4.0 * error)? * &Poly::atom(crate::algebra::PI));
    fraction(x, error).or_else(root).or_else(|| surd(x, error)).or_else(of_pi)
}

/// A constant with no root within a root, for a number whose relative error is at most `error`.
pub fn closest(x: f64, error: f64) -> Option<Poly> {
    errors(error).find_map(|error| near(x, error))
}

/// The same, or the square root of such a constant.
pub fn exact(x: f64, error: f64) -> Option<Expr> {
    errors(error).find_map(|error| {
        let of_square = || Some(root_of(&surd(x * x, 2.0 * error)?, x));
        near(x, error).map(|constant| written(&constant)).or_else(of_square)
    })
}

/// A root of a quadratic with small whole coefficients, as a fraction plus or minus the square root of
/// a fraction.
fn surd(x: f64, error: f64) -> Option<Poly> {
    // The number of quadratics, and the error in the value of each, both grow with the leading one.
    let leading = (CHANCE / (60.0 * error * x.abs().max(1.0).powi(2))).cbrt().min(81.0) as i32;
    let middle = (4 * leading).max(30 * leading.min(2));
    let mut pairs = (1..=leading).flat_map(|a| (-middle..=middle).map(move |b| (a, b)));
    let (a, b) = pairs.find(|&(a, b)| {
        let (square, linear) = (f64::from(a) * x * x, f64::from(b) * x);
        let rest = square + linear;
        x.abs() > 1e-3 && (rest - rest.round()).abs() < error * (square + linear.abs()).min(1e3)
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
    written_in(constant, &|_| apply(Word::Pi, []))
}

/// A multiple of a polynomial whose coefficients have no denominators.
pub fn without_fractions(poly: &Poly) -> Poly {
    let denominators = poly.terms().iter().map(|term| term.coefficient.denominator());
    poly * &Poly::constant(denominators.fold(UBig::ONE, |common, own| lcm(&common, own)))
}

/// A polynomial in the same style, with the highest powers first.
pub fn written_in(poly: &Poly, atom: &dyn Fn(Atom) -> Expr) -> Expr {
    let power = |run: &[Atom]| {
        let base = if run[0] == crate::algebra::PI { apply(Word::Pi, []) } else { atom(run[0]) };
        if run.len() == 1 { base } else { apply(Word::Pow, [&base, &Expr::numeral(run.len())]) }
    };
    let size = |Term { coefficient, monomial }: &Term| {
        let numerator = coefficient.numerator().unsigned_abs();
        let whole = (!numerator.is_one() || monomial.is_one()).then(|| Expr::numeral(numerator));
        let root = (monomial.radical != Radical::ONE)
            .then(|| apply(Word::Sqrt, [&Expr::numeral(monomial.radical.radicand())]));
        let factors =
            whole.into_iter().chain(root).chain(monomial.atoms.chunk_by(Atom::eq).rev().map(power));
        let product =
            factors.reduce(|a, b| apply(Word::Mul, [&a, &b])).unwrap_or_else(|| Expr::numeral(1u8));
        match coefficient.denominator() {
            one if one.is_one() => product,
            denominator => apply(Word::Div, [&product, &Expr::numeral(denominator.clone())]),
        }
    };
    let (negative, positive) = poly.sides();
    let in_order = |side: &Poly| {
        let mut terms = Vec::from_iter(side.terms().iter().rev());
        terms.sort_by_key(|term| {
            Reverse(term.monomial.atoms.iter().filter(|&&x| x != crate::algebra::PI).count())
        });
        Vec::from_iter(terms.into_iter().map(size))
    };
    let sum = in_order(&positive).into_iter().reduce(|a, b| apply(Word::Add, [&a, &b]));
    let less = |sum: Option<Expr>, term: Expr| {
        Some(sum.map_or_else(|| apply(Word::Neg, [&term]), |sum| apply(Word::Sub, [&sum, &term])))
    };
    in_order(&negative).into_iter().fold(sum, less).unwrap_or_else(|| Expr::numeral(0u8))
}
