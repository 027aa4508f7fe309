//! Decides the sign of a closed term.
//!
//! An enclosure without zero settles it. To show that a term is zero:
//! - An algebraic term is `U / L` for algebraic integers in a field of some degree `D`. Unless `U`
//!   is zero its norm is at least 1, so the term is at least `1 / (u^(D-1) · l)` in size, where `u`
//!   and `l` bound the conjugates. An enclosure below that proves it zero.
//! - π is transcendental, so a polynomial in π is zero only if its algebraic coefficients all are.
//! - Anything else counts as zero once it is so to a precision that grows with its height.

use std::cmp::Ordering;

use dashu_int::ops::Gcd;
use dashu_ratio::RBig;

use super::ball::MOST_BITS;
use super::evaluate::enclose;
use super::polynomial::Fraction;
use super::{Term, TermKind, Work};
use crate::error::{Result, Unreadable};

/// The binary places at which a zero is accepted without proof: the least, and the most.
const LEAST_PLACES: usize = 256;
const MOST_PLACES: usize = 4096;

pub(crate) fn compare(a: &Term, b: &Term, work: &mut Work) -> Result<Ordering> {
    if a == b { Ok(Ordering::Equal) } else { sign(&a.sub(b)?, work) }
}

pub(crate) fn sign(term: &Term, work: &mut Work) -> Result<Ordering> {
    if let Some(value) = term.as_rational() {
        return Ok(value.cmp(&RBig::ZERO));
    }
    let mut bits = 96;
    if let Some(sign) = enclose(term, bits, work)?.and_then(|ball| ball.sign()) {
        return Ok(sign);
    }
    let height = term.height();
    let places = if term.is_algebraic() {
        let degree = Field::of(term, work)?.degree();
        Some((degree - 1).saturating_mul(height.upper).saturating_add(height.lower))
    } else {
        match Fraction::in_pi(term, work)? {
            Some(fraction) if fraction.is_zero() => return Ok(Ordering::Equal),
            Some(_) => None,
            None => Some(LEAST_PLACES + 2 * (height.upper + height.lower)),
        }
    };
    let places = places.map(|places| places.min(MOST_PLACES));
    while bits < MOST_BITS {
        bits = (2 * bits).max(places.unwrap_or(0) + 64).min(MOST_BITS);
        let Some(ball) = enclose(term, bits, work)? else { continue };
        if let Some(sign) = ball.sign() {
            return Ok(sign);
        }
        if places.is_some_and(|places| ball.magnitude() <= -(places as isize)) {
            return Ok(Ordering::Equal);
        }
    }
    Err(Unreadable::TooComplex)
}

/// A field that holds an algebraic term: the rationals, with cos(2π/`order`) and some roots.
struct Field<'a> {
    order: usize,
    roots: Vec<(&'a Term, usize)>,
}

impl<'a> Field<'a> {
    /// Beyond this order the degree is too high for a proof anyway.
    const MOST_ORDER: usize = 100_000;

    fn of(term: &'a Term, work: &mut Work) -> Result<Self> {
        let mut field = Self { order: 4, roots: Vec::new() };
        let mut pending = vec![term];
        while let Some(term) = pending.pop() {
            work.spend(1 + field.roots.len())?;
            match term.kind() {
                TermKind::Apply(function, angle) if function.is_circular() => {
                    let parts = angle.half_turns().and_then(|q| q.denominator().try_into().ok());
                    let parts = 2 * parts.unwrap_or(usize::MAX).min(Self::MOST_ORDER);
                    let order = (field.order / field.order.gcd(parts)).saturating_mul(parts);
                    if field.order < Self::MOST_ORDER {
                        field.order = order;
                    }
                    continue;
                }
                TermKind::Root(radicand, index) if !field.roots.contains(&(radicand, *index)) => {
                    field.roots.push((radicand, *index));
                }
                _ => {}
            }
            pending.extend(term.kind().children());
        }
        Ok(field)
    }

    /// A bound on the degree over the rationals.
    fn degree(&self) -> usize {
        if self.order >= Self::MOST_ORDER {
            return usize::MAX;
        }
        let real_cyclotomic = totient(self.order) / 2;
        self.roots.iter().fold(real_cyclotomic, |degree, (_, index)| degree.saturating_mul(*index))
    }
}

fn totient(mut n: usize) -> usize {
    let mut count = n;
    for prime in 2..=n.isqrt() {
        if n.is_multiple_of(prime) {
            count -= count / prime;
            while n.is_multiple_of(prime) {
                n /= prime;
            }
        }
    }
    if n > 1 { count - count / n } else { count }
}
