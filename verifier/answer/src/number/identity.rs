//! Equality of terms that may have variables: by expansion where they are rational functions, and
//! otherwise at fixed sample points.

use dashu_ratio::RBig;

use super::polynomial::Fraction;
use super::{Function, Term, TermKind, Work, compare, sign};
use crate::error::{Result, Unreadable};

const POINTS_TRIED: usize = 40;
const POINTS_WANTED: usize = 10;
const POINTS_NEEDED: usize = 3;

/// Whether two terms have the same value, whatever their variables are.
pub(crate) fn equal(a: &Term, b: &Term, work: &mut Work) -> Result<bool> {
    if a.is_closed() && b.is_closed() {
        return Ok(compare(a, b, work)?.is_eq());
    }
    match Fraction::in_variables(&a.sub(b)?, work)? {
        Some(difference) => Ok(difference.is_zero()),
        None => Ok(a == b || at_samples(a, b, work, |a, b, work| equal(&a, &b, work))?),
    }
}

/// Whether `a = 0` and `b = 0` are one equation, but for a constant factor and denominators.
pub(crate) fn proportional(a: &Term, b: &Term, work: &mut Work) -> Result<bool> {
    if let Some(a) = Fraction::in_variables(a, work)?
        && let Some(b) = Fraction::in_variables(b, work)?
    {
        return a.has_zeros_of(&b, work);
    }
    let mut first: Option<(Term, Term)> = None;
    let constant_ratio = at_samples(a, b, work, |a, b, work| {
        if let Some((first_a, first_b)) = &first {
            return equal(&a.mul(first_b)?, &first_a.mul(&b)?, work);
        }
        let zeros = [sign(&a, work)?.is_eq(), sign(&b, work)?.is_eq()];
        first = (!zeros[0]).then_some((a, b));
        Ok(zeros[0] == zeros[1])
    })?;
    Ok(constant_ratio && first.is_some())
}

/// Whether the terms are defined at the same sample points, and pass `test` at those.
fn at_samples(
    a: &Term,
    b: &Term,
    work: &mut Work,
    mut test: impl FnMut(Term, Term, &mut Work) -> Result<bool>,
) -> Result<bool> {
    let names: Vec<&str> = a.variables().union(&b.variables()).copied().collect();
    let has = |test: fn(&TermKind) -> bool| a.any(&test) || b.any(&test);
    let whole = has(|kind| matches!(kind, TermKind::Exponential(..)));
    let signed = has(|kind| matches!(kind, TermKind::Apply(Function::Abs, _)));
    let mut passed = 0;
    for point in 0..POINTS_TRIED {
        let value = |name: &str| {
            let place = names.binary_search(&name).unwrap_or(0);
            // A parameter is a length, so it is positive. Coordinates and slopes have either sign.
            sample(point, place, whole, signed || matches!(name, "x" | "y" | "z" | "k"))
        };
        let mut at = |term: &Term| match term.substitute(&value, work) {
            Err(Unreadable::Undefined) => Ok(None),
            other => other.map(Some),
        };
        match (at(a)?, at(b)?) {
            (None, None) => continue,
            (Some(a), Some(b)) => {
                if !test(a, b, work)? {
                    return Ok(false);
                }
            }
            _ => return Ok(false),
        }
        passed += 1;
        if passed == POINTS_WANTED {
            break;
        }
    }
    Ok(passed >= POINTS_NEEDED)
}

/// The value of the variable at `place` in a sample point. Sizes range from 1/10 to 200.
fn sample(point: usize, place: usize, whole: bool, signed: bool) -> Term {
    let scatter = (37 * point + 59 * place + 11 * point * place * place) % 101;
    if whole {
        return Term::whole(1 + (scatter % 13) as i32);
    }
    let scale = [10, 1, 30, 4, 1000][(point + place * (point / 2)) % 5];
    let negative = signed && (point + 1) >> (place % 3) & 1 == 0;
    let top = (103 + scatter as i32) * if negative { -scale } else { scale };
    Term::rational(RBig::from_parts(top.into(), 1010_u16.into())).unwrap_or(Term::whole(1))
}
