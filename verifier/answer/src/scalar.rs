//! One number with its unit, and the rule for decimals.

use std::cmp::Ordering;

use dashu_int::UBig;
use dashu_ratio::RBig;

use super::error::Result;
use super::number::{self, Function, Term, TermKind, Work, approximate, equal};

/// What a decimal needs before it can stand for a value that it only rounds.
const LEAST_DIGITS: usize = 4;
const LEAST_PLACES: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Measure {
    None,
    Degrees,
    Radians,
    Percent,
    /// A power of length times a power of time, with its size in metres and seconds if it has one.
    Physical {
        length: i8,
        time: i8,
        size: Option<RBig>,
    },
    /// A mass, with its size in milligrams.
    Mass(u32),
    /// A count of things, with their name.
    Count(String),
}

/// How a number that is a bare numeral is written.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Numeral {
    pub places: usize,
    pub significant: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Scalar {
    /// The number of units: 30 for 30°.
    pub number: Term,
    /// The expression as written, in which a degree is π/180.
    pub written: Term,
    pub measure: Measure,
    pub numeral: Option<Numeral>,
    /// Whether it follows `≈` or "about".
    pub about: bool,
    /// The rounding that is written beside it: the 3.46 of `2√3 ≈ 3.46`.
    pub rounded: Option<Box<Scalar>>,
}

impl Scalar {
    pub(crate) fn new(written: Term, measure: Measure, work: &mut Work) -> Result<Self> {
        let (number, measure) = match in_degrees(&written, work)? {
            Some(number) if measure == Measure::None => (number, Measure::Degrees),
            _ => (written.clone(), measure),
        };
        Ok(Self { number, written, measure, numeral: None, about: false, rounded: None })
    }

    pub(crate) fn is_decimal(&self) -> bool {
        self.numeral.is_some_and(|numeral| numeral.places > 0)
    }

    fn is_long_decimal(&self) -> bool {
        self.numeral.is_some_and(|n| n.significant >= LEAST_DIGITS && n.places >= LEAST_PLACES)
    }

    /// Whether `given` is a right answer where this is the reference.
    pub(crate) fn accepts(&self, given: &Self, work: &mut Work) -> Result<bool> {
        if self.agrees(given, work)? {
            return Ok(true);
        }
        if self.about && self.is_near(given, self.last_place() / RBig::from(2), work)? {
            return Ok(true);
        }
        if let Some(rounded) = &given.rounded
            && self.is_decimal()
            && self.agrees(rounded, work)?
        {
            return Ok(true);
        }
        self.rounded.as_ref().map_or(Ok(false), |rounded| rounded.agrees(given, work))
    }

    /// Whether the two are equal, or one is the other's rounding by the rule for decimals.
    pub(crate) fn agrees(&self, other: &Self, work: &mut Work) -> Result<bool> {
        for (a, b) in [(self, other), (other, self)] {
            for value in a.convert(b, work)? {
                if equal(&a.number, &value, work)? || a.is_rounding_of(&value, work)? {
                    return Ok(true);
                }
            }
        }
        if self.number.is_closed() && other.number.is_closed() {
            return Ok(false);
        }
        // With variables, `180° - α` is `π - α`, and the `m` of `2m` is no metre beside `m + m`.
        match (self.in_parameters(work)?, other.in_parameters(work)?) {
            (Some(a), Some(b)) => equal(&a, &b, work),
            _ => Ok(false),
        }
    }

    /// Joins two ways of writing one value, as in `2√3 ≈ 3.46`, unless they differ. If `loosely`,
    /// a rounding may be as coarse as it likes, cut short, or made with π as 3.14.
    pub(crate) fn restated(
        &self,
        other: &Self,
        loosely: bool,
        work: &mut Work,
    ) -> Result<Option<Self>> {
        let fineness = |s: &Self| s.numeral.map_or(usize::MAX, |numeral| numeral.places);
        let (fine, coarse) =
            if fineness(other) > fineness(self) { (other, self) } else { (self, other) };
        let mut joined = fine.clone();
        if !fine.agrees(coarse, work)? {
            let Some(value) = coarse.number.as_rational().filter(|_| loosely) else {
                return Ok(None);
            };
            let mut slack = coarse.last_place() * RBig::from(99) / RBig::from(100);
            if fine.number.as_rational().is_none() {
                slack = slack.max(value.clone().max(-value) / RBig::from(1000));
            }
            let marked = coarse.about || (coarse.is_decimal() && !terminates(&fine.number, work)?);
            if !marked || !coarse.is_near(fine, slack, work)? {
                return Ok(None);
            }
            joined.rounded = Some(Box::new(Self { rounded: None, ..coarse.clone() }));
        }
        if fine.measure == Measure::None && coarse.measure != Measure::None {
            // The unit of `2√3 ≈ 3.46 cm` is that of both, but π/3 = 60° is not π/3 degrees.
            match coarse.measure {
                Measure::Physical { .. } | Measure::Mass(_) | Measure::Count(_) => {
                    joined.measure = coarse.measure.clone()
                }
                _ if equal(&fine.number, &coarse.number, work)? => joined = coarse.clone(),
                _ => {}
            }
        }
        Ok(Some(joined))
    }

    /// Which is greater, if both are closed and of one kind.
    pub(crate) fn order(&self, other: &Self, work: &mut Work) -> Result<Option<Ordering>> {
        match self.convert(other, work)?.first() {
            Some(value) if value.is_closed() && self.number.is_closed() => {
                number::compare(&self.number, value, work).map(Some)
            }
            _ => Ok(None),
        }
    }

    /// The numbers that `other` may be in this one's unit, the likeliest first.
    fn convert(&self, other: &Self, work: &mut Work) -> Result<Vec<Term>> {
        use Measure::*;
        let value = other.number.clone();
        let degree = |work: &mut Work| Term::whole(1).apply(Function::Degrees, work);
        let hundred = Term::whole(100);
        Ok(match (&self.measure, &other.measure) {
            (Degrees, Radians) => vec![value.div(&degree(work)?, work)?],
            (Radians, Degrees) => vec![value.apply(Function::Degrees, work)?],
            (Degrees, None) if is_angular(&value) => {
                let mut values = vec![value.div(&degree(work)?, work)?];
                values.extend(value.half_turns().is_none().then_some(value));
                values
            }
            (None, Degrees) if is_angular(&self.number) || self.is_long_decimal() => {
                let mut values = vec![value.apply(Function::Degrees, work)?];
                values.extend(self.number.half_turns().is_none().then_some(value));
                values
            }
            // A bare 60 is a number of degrees, never of radians.
            (None, Radians) | (Radians, None) => match value.as_rational() {
                Some(value) if *value > RBig::from(7) => vec![],
                _ => vec![value],
            },
            (None, Percent) => vec![value.div(&hundred, work)?, value],
            (Percent, None) => vec![value.mul(&hundred)?, value],
            (Physical { length, time, size }, Physical { length: l, time: t, size: s }) => {
                match (size, s) {
                    _ if (length, time) != (l, t) => vec![],
                    (Some(own), Some(size)) => vec![value.mul(&Term::rational(size / own)?)?],
                    _ => vec![value],
                }
            }
            (Mass(own), Mass(size)) => {
                vec![value.mul(&Term::rational(RBig::from(*size) / RBig::from(*own))?)?]
            }
            (own, measure) if own == measure || *own == None || *measure == None => vec![value],
            _ => vec![],
        })
    }

    fn in_parameters(&self, work: &mut Work) -> Result<Option<Term>> {
        Ok(match &self.measure {
            Measure::None | Measure::Degrees | Measure::Radians => Some(self.written.clone()),
            Measure::Physical { length, time: 0, size: Some(size) } if size.is_one() => {
                let metres = Term::variable("m").pow(&Term::whole((*length).into()), work)?;
                Some(self.written.mul(&metres)?)
            }
            _ => None,
        })
    }

    /// The size of the last written digit, or 0 if this is no numeral.
    fn last_place(&self) -> RBig {
        self.numeral.map_or(RBig::ZERO, |numeral| power_of_ten(numeral.places))
    }

    fn is_near(&self, other: &Self, slack: RBig, work: &mut Work) -> Result<bool> {
        for value in self.convert(other, work)? {
            if self.numeral.is_some() && within(&self.number, &value, &slack, work)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The rule for decimals.
    fn is_rounding_of(&self, value: &Term, work: &mut Work) -> Result<bool> {
        let (Some(numeral), Some(own)) = (self.numeral, self.number.as_rational()) else {
            return Ok(false);
        };
        if !self.is_long_decimal() {
            return Ok(false);
        }
        let mut slack = self.last_place() / RBig::from(2);
        // A printed double is not rounded from the true value, so its last digit may be off.
        if matches!(numeral.significant, 16 | 17) {
            slack = slack.max(own.clone().max(-own) * power_of_ten(15));
        }
        Ok(within(&self.number, value, &slack, work)? && !terminates(value, work)?)
    }
}

/// 10^-`places`.
fn power_of_ten(places: usize) -> RBig {
    RBig::from_parts(1.into(), UBig::from(10_u8).pow(places))
}

fn within(a: &Term, b: &Term, slack: &RBig, work: &mut Work) -> Result<bool> {
    if !b.is_closed() {
        return Ok(false);
    }
    let distance = a.sub(b)?.apply(Function::Abs, work)?;
    Ok(number::compare(&distance, &Term::rational(slack.clone())?, work)?.is_le())
}

/// Whether a value is a decimal of at most 24 places.
fn terminates(value: &Term, work: &mut Work) -> Result<bool> {
    if !value.is_closed() {
        return Ok(false);
    }
    let place = power_of_ten(24);
    let nearest = RBig::from((approximate(value, work)? / &place).round()) * place;
    equal(value, &Term::rational(nearest)?, work)
}

/// Whether a number without a unit can be an angle in radians: it has π or an inverse function.
fn is_angular(term: &Term) -> bool {
    match term.kind() {
        TermKind::Pi => true,
        TermKind::Apply(function, _) => function.is_inverse(),
        kind => kind.children().any(is_angular),
    }
}

/// The number of degrees, if the term is an angle written with `°`.
fn in_degrees(term: &Term, work: &mut Work) -> Result<Option<Term>> {
    Ok(match term.kind() {
        TermKind::Apply(Function::Degrees, number) => Some(number.clone()),
        TermKind::Neg(a) => in_degrees(a, work)?.map(|a| a.neg()).transpose()?,
        TermKind::Add(a, b) | TermKind::Mul(a, b) | TermKind::Div(a, b) => {
            match (term.kind(), in_degrees(a, work)?, in_degrees(b, work)?) {
                (_, None, None) => None,
                (TermKind::Add(..), Some(a), Some(b)) => Some(a.add(&b)?),
                (TermKind::Add(..), Some(degrees), _) => Some(degrees.add(&as_degrees(b, work)?)?),
                (TermKind::Add(..), _, Some(degrees)) => Some(as_degrees(a, work)?.add(&degrees)?),
                (TermKind::Mul(..), Some(degrees), None) => Some(degrees.mul(b)?),
                (TermKind::Mul(..), None, Some(degrees)) => Some(a.mul(&degrees)?),
                (TermKind::Div(..), Some(degrees), None) => Some(degrees.div(b, work)?),
                _ => None,
            }
        }
        _ => None,
    })
}

/// What is added to degrees is in degrees too, unless it is plainly in radians.
fn as_degrees(term: &Term, work: &mut Work) -> Result<Term> {
    if is_angular(term) {
        term.mul(&Term::whole(180))?.div(&Term::pi(), work)
    } else {
        Ok(term.clone())
    }
}
