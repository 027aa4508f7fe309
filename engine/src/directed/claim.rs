//! Compiles claims into the forms that the tables and the figure can test.
//!
//! A compiled claim refers to its points by their indices in a *binding*, the list of points that
//! an instance gives to a rule's variables. So a rule is compiled once for all its instances.

use dashu_int::ops::UnsignedAbs;
use dashu_ratio::RBig;
use smallvec::SmallVec;

use super::places::{Point, segment};
use super::table::Row;
use crate::algebra::{Atom, PI, Poly, Term};
use crate::language::{Expr, Kind, Word};

/// The primes that a constant ratio may be made of. Their logarithms are the first variables.
pub const PRIMES: [u32; 8] = [2, 3, 5, 7, 11, 13, 17, 19];

/// One of the four tables. Each has a variable for each segment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chase {
    /// Of inclinations, modulo a half turn. The figure supplies the constant.
    Angles,
    /// Of the logarithms of lengths.
    Ratios,
    Lengths,
    Squares,
}

/// An equation of one table, as a sum that is 0. For angles that is the left side less the right,
/// and for lengths the right less the left. For ratios it is the logarithm of the right side over
/// the left.
#[derive(Clone, Debug)]
pub struct Form {
    pub chase: Chase,
    terms: SmallVec<[(i64, [u8; 2]); 6]>,
    /// The multiples of the logarithms of [`PRIMES`].
    primes: SmallVec<[(i64, usize); 2]>,
    /// The constant term of an equation of angles, in radians.
    pub turn: f64,
}

impl Form {
    pub fn terms<'a>(&'a self, binding: &'a [Point]) -> impl Iterator<Item = (i64, usize)> + 'a {
        let variable = |ends: [u8; 2]| segment(ends.map(|end| binding[usize::from(end)]));
        self.terms
            .iter()
            .map(move |&(c, ends)| (c, variable(ends)))
            .chain(self.primes.iter().copied())
    }

    pub fn row(&self, binding: &[Point]) -> Row {
        self.terms(binding).collect()
    }

    /// Whether some segment has no length.
    pub fn is_degenerate(&self, binding: &[Point]) -> bool {
        self.terms.iter().any(|(_, [a, b])| binding[usize::from(*a)] == binding[usize::from(*b)])
    }
}

pub type Slots = SmallVec<[u8; 6]>;

#[derive(Clone, Debug)]
pub enum Claim {
    /// An equation, written once for each table that can express it.
    Equation(SmallVec<[Form; 1]>),
    /// `Collinear`, `Concyclic`, `Midpoint`, or that two points are one.
    Incidence(Word, Slots),
    /// An order or a non-degeneracy, and whether it is affirmed.
    Condition(Word, bool, Slots),
}

impl Claim {
    /// Reads a claim about named points, if chasing handles its kind.
    pub fn of(expr: &Expr) -> Option<Claim> {
        use Word::*;
        let (affirmed, inner) = match expr.word()? {
            Not => (false, &expr.arguments()[0]),
            _ => (true, expr),
        };
        match (inner.word()?, affirmed) {
            (word @ (Collinear | Concyclic | Midpoint | SamePoint), true) => {
                Some(Claim::Incidence(word, slots(inner)?))
            }
            (word @ Between, _)
            | (word @ (Triangle | SameTurn), true)
            | (word @ (SamePoint | ParallelLines | Concyclic), false) => {
                Some(Claim::Condition(word, affirmed, slots(inner)?))
            }
            (word @ (ParallelLines | PerpendicularLines), true) => {
                let [a, b, c, d] = slots(inner)?[..] else { return None };
                let turn = if word == ParallelLines { 0.0 } else { std::f64::consts::FRAC_PI_2 };
                let terms = [(1, [a, b]), (-1, [c, d])].into_iter().collect();
                Some(Claim::Equation(
                    [Form { chase: Chase::Angles, terms, primes: SmallVec::new(), turn }].into(),
                ))
            }
            (Congruous, true) => Some(Claim::Equation([angles(inner)?].into())),
            (Eq, true) => {
                let forms =
                    angles(inner).map(|form| [form].into()).unwrap_or_else(|| lengths(inner));
                (!forms.is_empty()).then_some(Claim::Equation(forms))
            }
            _ => None,
        }
    }
}

/// The points of a word, where each is named.
fn slots(expr: &Expr) -> Option<Slots> {
    let mut slots = Slots::new();
    for argument in expr.arguments() {
        match argument.kind() {
            Kind::Var(var) => slots.push(u8::try_from(var.0).ok()?),
            Kind::Apply(Word::Line, _) => slots.extend(self::slots(argument)?),
            _ => return None,
        }
    }
    Some(slots)
}

/// A segment as an atom of a polynomial.
fn atom([a, b]: [u8; 2]) -> Poly {
    Poly::atom(1 + (Atom::from(a.max(b)) << 8 | Atom::from(a.min(b))))
}

fn ends(atom: Atom) -> [u8; 2] {
    [((atom - 1) >> 8) as u8, (atom - 1) as u8]
}

/// The gap of an equation, where `read` can read each of its atoms.
fn gap(equation: &Expr, read: impl Fn(Word, &[u8]) -> Option<Poly>) -> Option<Poly> {
    let mut is_whole = true;
    let gap = Poly::gap(
        equation,
        &mut |part| {
            let poly = part.word().zip(slots(part)).and_then(|(word, slots)| read(word, &slots));
            is_whole &= poly.is_some();
            poly.unwrap_or_default()
        },
        &mut 0,
    );
    gap.filter(|_| is_whole)
}

fn whole(coefficient: &RBig) -> Option<i64> {
    let number = coefficient.is_int().then(|| i32::try_from(coefficient.numerator()).ok())??;
    (number.abs() <= 1 << 12).then_some(number.into())
}

fn angles(equation: &Expr) -> Option<Form> {
    let gap = gap(equation, |word, slots| match (word, slots) {
        (Word::Pi, []) => Some(Poly::atom(PI)),
        (Word::Inclination, &[a, b]) => Some(atom([a, b])),
        (Word::DirectedAngle, &[a, b, c, d]) => Some(&atom([c, d]) - &atom([a, b])),
        _ => None,
    })?;
    let mut form =
        Form { chase: Chase::Angles, terms: SmallVec::new(), primes: SmallVec::new(), turn: 0.0 };
    for Term { coefficient, monomial } in (-gap).terms() {
        match monomial.atoms[..] {
            [PI] => form.turn = coefficient.to_f64_fast() * std::f64::consts::PI,
            [atom] => form.terms.push((whole(coefficient)?, ends(atom))),
            _ => return None,
        }
    }
    (equation.word() == Some(Word::Congruous) || !form.terms.is_empty()).then_some(form)
}

fn lengths(equation: &Expr) -> SmallVec<[Form; 1]> {
    let read = |word, slots: &[u8]| match (word, slots) {
        (Word::Dist, &[a, b]) => Some(atom([a, b])),
        _ => None,
    };
    let Some(gap) = gap(equation, read) else { return SmallVec::new() };
    let sum = |chase, power: usize| {
        let term = |Term { coefficient, monomial }: &Term| {
            let atom = *monomial.atoms.first()?;
            (monomial.atoms[..] == [atom; 2][..power]).then_some((whole(coefficient)?, ends(atom)))
        };
        let terms = gap.terms().iter().map(term).collect::<Option<_>>()?;
        Some(Form { chase, terms, primes: SmallVec::new(), turn: 0.0 })
    };
    [ratio(&gap), sum(Chase::Lengths, 1), sum(Chase::Squares, 2)].into_iter().flatten().collect()
}

fn ratio(gap: &Poly) -> Option<Form> {
    let (left, right) = gap.sides();
    let ([left], [right]) = (left.terms(), right.terms()) else { return None };
    let mut form =
        Form { chase: Chase::Ratios, terms: SmallVec::new(), primes: SmallVec::new(), turn: 0.0 };
    for (sign, Term { coefficient, monomial }) in [(-1, left), (1, right)] {
        form.terms.extend(monomial.atoms.iter().map(|&atom| (sign, ends(atom))));
        for (sign, number) in [
            (sign, coefficient.numerator().unsigned_abs()),
            (-sign, coefficient.denominator().clone()),
        ] {
            form.primes.extend(factors(u32::try_from(number).ok()?)?.map(|prime| (sign, prime)));
        }
    }
    Some(form)
}

/// The places in [`PRIMES`] of a number's factors, if it has no others.
pub fn factors(mut number: u32) -> Option<impl Iterator<Item = usize>> {
    let mut places = SmallVec::<[usize; 8]>::new();
    for (place, prime) in PRIMES.into_iter().enumerate() {
        while number > 0 && number.is_multiple_of(prime) {
            number /= prime;
            places.push(place);
        }
    }
    (number == 1).then(|| places.into_iter())
}
