//! Between expressions and polynomials.

use dashu_int::ops::UnsignedAbs;
use dashu_ratio::RBig;

use super::{Atom, Poly, Term};
use crate::language::{Expr, Kind, Word};

/// The most terms that are written as a plain sum whatever their degree.
const SHORT: usize = 3;

impl Poly {
    /// Multiplies an expression out, or gives up if that is unwieldy. The atoms are those of
    /// [`Reason::Algebra`](crate::certificate::Reason::Algebra), and `atom` says what each is.
    /// `work` counts the terms multiplied.
    pub fn read(expr: &Expr, atom: &mut impl FnMut(&Expr) -> Poly, work: &mut u64) -> Option<Poly> {
        let poly = match (expr.word(), expr.arguments()) {
            (Some(Word::Add), [a, b]) => &Poly::read(a, atom, work)? + &Poly::read(b, atom, work)?,
            (Some(Word::Sub), [a, b]) => &Poly::read(a, atom, work)? - &Poly::read(b, atom, work)?,
            (Some(Word::Mul), [a, b]) => {
                let (a, b) = (Poly::read(a, atom, work)?, Poly::read(b, atom, work)?);
                a.times(&b, work)
            }
            (Some(Word::Neg), [a]) => -Poly::read(a, atom, work)?,
            (Some(Word::Degrees), [a]) => {
                let unit = Poly::constant(RBig::from_parts(1.into(), 180u8.into()));
                &(&Poly::read(a, atom, work)? * &atom(&Expr::apply(Word::Pi, []))) * &unit
            }
            (Some(Word::Pow), [a, n]) => {
                let Kind::Numeral(n) = n.kind() else { return None };
                let base = Poly::read(a, atom, work)?;
                (0..u8::try_from(n).ok()?).try_fold(Poly::constant(1), |power, _| {
                    Some(power.times(&base, work)).filter(|p| !p.is_unwieldy())
                })?
            }
            (Some(Word::Div), [a, b]) => match b.kind() {
                Kind::Numeral(n) if !n.is_zero() => {
                    &Poly::read(a, atom, work)?
                        * &Poly::constant(RBig::from_parts(1.into(), n.clone()))
                }
                _ => atom(expr),
            },
            _ => match expr.kind() {
                Kind::Numeral(n) => Poly::constant(n.clone()),
                _ => atom(expr),
            },
        };
        (!poly.is_unwieldy()).then_some(poly)
    }

    /// The product, with the products of terms counted in `work`.
    fn times(&self, other: &Poly, work: &mut u64) -> Poly {
        *work += (self.terms().len() * other.terms().len()) as u64;
        self * other
    }

    /// The right side less the left of an equation or inequality.
    pub fn gap(
        relation: &Expr,
        atom: &mut impl FnMut(&Expr) -> Poly,
        work: &mut u64,
    ) -> Option<Poly> {
        let [left, right] = relation.arguments() else { return None };
        let left = Poly::read(left, atom, work)?;
        Some(&Poly::read(right, atom, work)? - &left)
    }

    /// An expression that reads as this polynomial.
    pub fn write(&self, atom: &impl Fn(Atom) -> Expr) -> Expr {
        let atoms = |Term { monomial, .. }: &Term| {
            let roots = monomial.radical.primes().map(root_of);
            Vec::from_iter(roots.chain(monomial.atoms.iter().map(|&a| atom(a))))
        };
        if self.terms().len() > SHORT && self.degree() > 2 {
            let terms = self.terms().iter().map(|term| (term.coefficient.clone(), atoms(term)));
            let (factor, sum) = super::nested(&Vec::from_iter(terms));
            return if factor.is_one() {
                sum
            } else {
                Expr::apply(Word::Mul, [fraction(&factor), sum])
            };
        }
        let term = |term: &Term| {
            let constant = (!term.coefficient.is_one()).then(|| fraction(&term.coefficient));
            (constant.into_iter().chain(atoms(term)))
                .reduce(|a, b| Expr::apply(Word::Mul, [a, b]))
                .unwrap_or_else(|| Expr::numeral(1u8))
        };
        let terms = self.terms().iter().map(term);
        terms.reduce(|a, b| Expr::apply(Word::Add, [a, b])).unwrap_or_else(|| Expr::numeral(0u8))
    }
}

/// `√prime`
pub fn root_of(prime: u32) -> Expr {
    Expr::apply(Word::Sqrt, [Expr::numeral(prime)])
}

/// The fraction with a small denominator that a number is, within the error of a figure.
pub fn simple_fraction(x: f64) -> Option<RBig> {
    let slack = 2e-11 * x.abs().max(1.0);
    let fraction =
        RBig::simplest_in(RBig::try_from(x - slack).ok()?, RBig::try_from(x + slack).ok()?);
    // Any number is near a fraction whose denominator is large enough.
    let most = (1e-3 / slack).sqrt().clamp(1.0, 2000.0) as u16;
    (*fraction.denominator() <= most.into()).then_some(fraction)
}

/// A rational number as an expression.
pub fn fraction(x: &RBig) -> Expr {
    let mut expr = Expr::numeral(x.numerator().unsigned_abs());
    if !x.denominator().is_one() {
        expr = Expr::apply(Word::Div, [expr, Expr::numeral(x.denominator().clone())]);
    }
    if *x < RBig::ZERO { Expr::apply(Word::Neg, [expr]) } else { expr }
}
