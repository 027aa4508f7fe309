//! The exact numbers of a problem: its lengths, ratios and angles.

use std::fmt;

/// The greatest numerator or denominator that is read, so that products of two do not overflow.
const LARGEST: i64 = 1_000_000_000;
/// The greatest denominator that is looked for in a measured value.
const FINEST: i64 = 2_000;

/// In lowest terms, with a positive denominator.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fraction {
    pub above: i64,
    pub below: i64,
}

impl Fraction {
    pub(crate) const fn whole(above: i64) -> Fraction {
        Fraction { above, below: 1 }
    }

    fn new(above: i64, below: i64) -> Option<Fraction> {
        let (mut divisor, mut rest) = (below.checked_abs()?, above.checked_abs()?);
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        let divisor = divisor * below.signum();
        let [above, below] = [above.checked_div(divisor)?, below.checked_div(divisor)?];
        (above.abs().max(below) <= LARGEST).then_some(Fraction { above, below })
    }

    /// Reads `3`, `-1/2` or `0.25`.
    pub(crate) fn parse(text: &str) -> Option<Fraction> {
        if let Some((above, below)) = text.split_once('/') {
            return Fraction::new(above.parse().ok()?, below.parse().ok()?);
        }
        let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
        let below = 10i64.checked_pow(decimals.len().try_into().ok()?)?;
        Fraction::new(format!("{whole}{decimals}").parse().ok()?, below)
    }

    /// Reads an angle such as `30`, `30o` or `1pi/6`, as a number of degrees.
    pub(crate) fn parse_degrees(text: &str) -> Option<Fraction> {
        let Some((times, divided)) = text.split_once("pi") else {
            return Fraction::parse(text.strip_suffix(['o', '°']).unwrap_or(text));
        };
        let one = if matches!(times, "" | "-") { "1" } else { "" };
        let is_divisor = divided.is_empty() || divided.starts_with('/');
        let half_turns =
            Fraction::parse(&format!("{times}{one}{divided}")).filter(|_| is_divisor)?;
        Fraction::new(180 * half_turns.above, half_turns.below)
    }

    /// The simplest fraction that a measured value is but for rounding, if there is one.
    pub(crate) fn near(value: f64) -> Option<Fraction> {
        let with = |below: i64| Fraction::new((value * below as f64).round() as i64, below);
        (1..=FINEST).filter_map(with).find(|fraction| (fraction.value() - value).abs() < 1e-9)
    }

    pub(crate) fn value(self) -> f64 {
        self.above as f64 / self.below as f64
    }

    /// These three give nothing where the result is too large, or has no meaning.
    pub(crate) fn plus(self, other: Fraction) -> Option<Fraction> {
        Fraction::new(self.above * other.below + other.above * self.below, self.below * other.below)
    }

    pub(crate) fn times(self, other: Fraction) -> Option<Fraction> {
        Fraction::new(self.above * other.above, self.below * other.below)
    }

    pub(crate) fn inverse(self) -> Option<Fraction> {
        Fraction::new(self.below, self.above)
    }

    pub(crate) fn negated(self) -> Fraction {
        Fraction { above: -self.above, ..self }
    }
}

/// A decimal where that is exact, and otherwise a quotient in brackets.
impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match 1_000_000 % self.below {
            0 => write!(f, "{}", self.value()),
            _ => write!(f, "({} / {})", self.above, self.below),
        }
    }
}
