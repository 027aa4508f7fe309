//! Encloses the value of a closed term.

use dashu_ratio::RBig;

use super::ball::{Ball, MOST_BITS};
use super::{Function, Term, TermKind, Work};
use crate::error::{Result, Unreadable};

/// A rational within 2^-100 of a closed term.
pub(crate) fn approximate(term: &Term, work: &mut Work) -> Result<RBig> {
    if let Some(value) = term.as_rational() {
        return Ok(value.clone());
    }
    for bits in [192, 768, 3072, MOST_BITS] {
        if let Some(ball) = enclose(term, bits, work)?
            && ball.add(&ball.neg()).magnitude() <= -100
        {
            return Ok(ball.middle());
        }
    }
    Err(Unreadable::TooComplex)
}

/// Evaluates with `bits` binary places. Gives `None` if they are too few to tell a divisor from 0.
pub(super) fn enclose(term: &Term, bits: usize, work: &mut Work) -> Result<Option<Ball>> {
    let mut balls = Vec::new();
    for child in term.kind().children() {
        let Some(ball) = enclose(child, bits, work)? else { return Ok(None) };
        balls.push(ball);
    }
    let whole_bits = balls.iter().map(Ball::magnitude).fold(0, isize::max).unsigned_abs();
    let (growth, products) = match term.kind() {
        TermKind::Power(_, times) => (*times, *times),
        TermKind::Root(_, 2) | TermKind::Div(..) => (1, 4),
        TermKind::Root(_, index) => (1, 4 * index.pow(3)),
        TermKind::Apply(Function::Abs | Function::Degrees, _) => (1, 4),
        TermKind::Apply(..) => (1, 30 + bits / 5),
        _ => (1, 1),
    };
    if whole_bits * growth > 2 * MOST_BITS {
        return Err(Unreadable::TooComplex);
    }
    let words = (bits + whole_bits * growth) / 64;
    work.spend(products * (10 + words * words / 10))?;
    Ok(operate(term.kind(), &balls, bits))
}

fn operate(kind: &TermKind, arguments: &[Ball], bits: usize) -> Option<Ball> {
    match (kind, arguments) {
        (TermKind::Rational(value), _) => Some(Ball::rational(value, bits)),
        (TermKind::Pi, _) => Some(Ball::pi(bits)),
        (TermKind::Neg(_), [a]) => Some(a.neg()),
        (TermKind::Add(..), [a, b]) => Some(a.add(b)),
        (TermKind::Mul(..), [a, b]) => Some(a.mul(b)),
        (TermKind::Div(..), [a, b]) => a.div(b),
        (TermKind::Power(_, times), [a]) => {
            Some((1..*times).fold(a.clone(), |power, _| power.mul(a)))
        }
        (TermKind::Root(_, index), [a]) => Some(a.root(*index)),
        (TermKind::Apply(function, _), [a]) => match function {
            Function::Abs => Some(a.abs()),
            Function::Degrees => a.mul(&Ball::pi(bits)).div(&Ball::whole(180, bits)),
            Function::Sin => Some(a.sin_cos().0),
            Function::Cos => Some(a.sin_cos().1),
            Function::Tan => {
                let (sin, cos) = a.sin_cos();
                sin.div(&cos)
            }
            Function::Arcsin => a.arcsin(),
            Function::Arccos => {
                Some(Ball::pi(bits).div(&Ball::whole(2, bits))?.add(&a.arcsin()?.neg()))
            }
            Function::Arctan => a.arctan(),
        },
        _ => None,
    }
}
