//! Exact numbers, recognised from their decimals.

use std::f64::consts::PI;

use geoint_engine::language::{Expr, Word};

/// `(whole + factor · √radicand) / denominator`, in lowest terms, and perhaps times π.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Number {
    whole: i64,
    factor: i64,
    radicand: i64,
    denominator: i64,
    has_pi: bool,
}

/// Whether two numbers differ only by rounding.
pub(crate) fn same(x: f64, y: f64) -> bool {
    (x - y).abs() <= 1e-9 * x.abs().max(y.abs()).max(1.0)
}

pub(crate) fn is_whole(x: f64) -> bool {
    same(x, x.round())
}

/// The numerator and denominator of a fraction whose denominator is at most `most`.
fn fraction(x: f64, most: i64) -> Option<(i64, i64)> {
    let times = |denominator: i64| x * denominator as f64;
    let denominator = (1..=most).find(|&d| times(d).abs() < 1e5 && is_whole(times(d)))?;
    Some((times(denominator).round() as i64, denominator))
}

impl Number {
    /// A simple fraction, or one with a square root or π in it.
    pub(crate) fn recognise(x: f64) -> Option<Number> {
        let plain = |x: f64| Number::rational(x, 25).or_else(|| Number::root(x));
        let with_pi = || plain(x / PI).map(|number| Number { has_pi: true, ..number });
        plain(x).or_else(|| Number::binomial(x)).or_else(with_pi)
    }

    pub(crate) fn rational(x: f64, most: i64) -> Option<Number> {
        let (whole, denominator) = fraction(x, most)?;
        Some(Number { whole, factor: 0, radicand: 1, denominator, has_pi: false })
    }

    /// A fraction times a square root.
    fn root(x: f64) -> Option<Number> {
        let (above, below) = fraction(x * x, 100)?;
        let mut radicand = above * below;
        for prime in [2, 3, 5, 7, 11, 13, 17, 19, 23] {
            while radicand > 0 && radicand % (prime * prime) == 0 {
                radicand /= prime * prime;
            }
        }
        let (factor, denominator) = fraction(x / (radicand as f64).sqrt(), 17)?;
        (2..150).contains(&radicand).then_some(Number {
            whole: 0,
            factor,
            radicand,
            denominator,
            has_pi: false,
        })
    }

    /// A sum such as `3 + 2√3`, or half of one.
    fn binomial(x: f64) -> Option<Number> {
        [(1, 2), (1, 3), (2, 2), (2, 3)].into_iter().find_map(|(denominator, radicand)| {
            let rest =
                |factor: i64| x * denominator as f64 - factor as f64 * (radicand as f64).sqrt();
            let factor = (-24..=24).find(|&factor| is_whole(rest(factor)))?;
            Some(Number {
                whole: rest(factor).round() as i64,
                factor,
                radicand,
                denominator,
                has_pi: false,
            })
        })
    }

    /// From 0 for a small whole number. Past 3, a teacher would choose other data.
    pub(crate) fn awkwardness(self) -> u32 {
        let largest = self.whole.abs().max(self.factor.abs());
        let size = match (self.factor, self.denominator) {
            (0, 1) => 4 * u32::from(largest > 600),
            _ => u32::from(largest > 20) + 2 * u32::from(largest > 75),
        };
        let root = match self.radicand {
            1 => 0,
            2 | 3 => 1,
            4..=17 => 2,
            18..=41 => 3,
            _ => 4,
        };
        let fraction = match self.denominator {
            1 => 0,
            2..=5 => 1,
            6..=13 => 2,
            _ => 3,
        };
        size + root + fraction + u32::from(self.is_sum())
    }

    /// Whether it is a sum, as `3 + 2√3` is.
    pub(crate) fn is_sum(self) -> bool {
        self.whole != 0 && self.factor != 0
    }

    pub(crate) fn is_whole(self) -> bool {
        self.is_rational() && self.denominator == 1
    }

    pub(crate) fn is_rational(self) -> bool {
        self.factor == 0 && !self.has_pi
    }

    pub(crate) fn expr(self) -> Expr {
        let numeral = |n: i64| Expr::numeral(n.unsigned_abs());
        let root = Expr::apply(Word::Sqrt, [numeral(self.radicand)]);
        let root = match self.factor.abs() {
            1 => root,
            _ => Expr::apply(Word::Mul, [numeral(self.factor), root]),
        };
        let whole = numeral(self.whole);
        let (above, negative) = match (self.whole.signum(), self.factor.signum()) {
            (sign, 0) => (whole, sign < 0),
            (0, sign) => (root, sign < 0),
            (1, -1) => (Expr::apply(Word::Sub, [whole, root]), false),
            (-1, 1) => (Expr::apply(Word::Sub, [root, whole]), false),
            (sign, _) => (Expr::apply(Word::Add, [whole, root]), sign < 0),
        };
        let above = match self.has_pi.then(|| Expr::apply(Word::Pi, [])) {
            Some(pi) if above == numeral(1) => pi,
            Some(pi) => Expr::apply(Word::Mul, [above, pi]),
            None => above,
        };
        let signed = if negative { Expr::apply(Word::Neg, [above]) } else { above };
        match self.denominator {
            1 => signed,
            below => Expr::apply(Word::Div, [signed, numeral(below)]),
        }
    }
}
