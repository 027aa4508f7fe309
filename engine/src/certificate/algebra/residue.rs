//! Multiplies a step out, to learn its constant and which checker it needs. The *residue* of a step
//! is the gap of its claim less the multiples of its premises, and is a constant if the step is
//! right.

use std::collections::BTreeMap;

use dashu_int::ops::BitTest;
use dashu_ratio::RBig;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::shape::{Shape, radians};
use super::{Relation, Summand};
use crate::certificate::Fault;
use crate::language::Expr;

/// The most operations on single terms that a step may take.
const WORK_LIMIT: usize = 100_000;

const DEGREE_LIMIT: usize = 1024;

/// Atoms by their places, in order, each as often as it is a factor.
pub type Monomial = SmallVec<[u32; 6]>;

/// Terms that cancel stay, with the coefficient 0, because the kernel meets them too.
type Polynomial = BTreeMap<Monomial, RBig>;

/// The gap of a claim, less the multiples of its premises' gaps.
#[derive(Default)]
pub struct Residue {
    /// Whether products and powers count as atoms.
    linear: bool,
    /// Whether one of them has been counted so.
    pub hides_products: bool,
    pub atoms: Vec<Expr>,
    places: FxHashMap<Expr, u32>,
    pub terms: Polynomial,
    pub work: usize,
}

impl Residue {
    /// As the linear checker sees it.
    pub fn linear(claim: &Relation, summands: &[Summand]) -> Result<Self, Fault> {
        Self { linear: true, ..Self::default() }.of(claim, summands)
    }

    /// As the polynomial checker sees it.
    pub fn polynomial(claim: &Relation, summands: &[Summand]) -> Result<Self, Fault> {
        Self::default().of(claim, summands)
    }

    fn of(mut self, claim: &Relation, summands: &[Summand]) -> Result<Self, Fault> {
        let mut terms = Polynomial::from([(Monomial::new(), RBig::ZERO)]);
        let premises = summands.iter().map(|summand| (&summand.relation, -&summand.factor));
        for (relation, factor) in premises.chain([(claim, RBig::ONE)]) {
            for (side, factor) in [(&relation.left, -&factor), (&relation.right, factor)] {
                let side = self.times(side, Polynomial::from([(Monomial::new(), factor)]))?;
                terms = sum(terms, side);
            }
        }
        Ok(Self { terms, ..self })
    }

    pub fn constant(&self) -> &RBig {
        &self.terms[&Monomial::new()]
    }

    pub fn is_constant(&self) -> bool {
        self.terms
            .iter()
            .all(|(monomial, coefficient)| monomial.is_empty() || coefficient.is_zero())
    }

    /// Multiplies by one factor after another, as the kernel does.
    fn times(&mut self, expr: &Expr, mut terms: Polynomial) -> Result<Polynomial, Fault> {
        let bits = |c: &RBig| c.numerator().bit_len() + c.denominator().bit_len();
        self.work += terms.values().map(|c| 1 + bits(c) / 256).sum::<usize>();
        if self.work > WORK_LIMIT {
            return Err(Fault::TooLarge);
        }
        let mut shape = Shape::polynomial(expr);
        if self.linear && !shape.is_linear() {
            self.hides_products = true;
            shape = Shape::Atom;
        }
        Ok(match shape {
            Shape::Numeral(value) => scaled(terms, &value.clone().into()),
            Shape::Add(x, y) => sum(self.times(x, terms.clone())?, self.times(y, terms)?),
            Shape::Sub(x, y) => {
                sum(self.times(x, terms.clone())?, self.times(y, scaled(terms, &RBig::NEG_ONE))?)
            }
            Shape::Neg(x) => self.times(x, scaled(terms, &RBig::NEG_ONE))?,
            Shape::Mul(x, y) => {
                let terms = self.times(x, terms)?;
                self.times(y, terms)?
            }
            Shape::Pow(x, 0) => {
                // The base has no effect, but the checker still needs its atoms.
                self.times(x, terms.clone())?;
                terms
            }
            Shape::Pow(x, exponent) => {
                for _ in 0..exponent {
                    terms = self.times(x, terms)?;
                }
                terms
            }
            Shape::Div(x, divisor) => {
                self.times(x, scaled(terms, &RBig::from_parts(1.into(), divisor.clone())))?
            }
            Shape::Degrees(x) => self.times(&radians(x), terms)?,
            Shape::Atom => self.times_atom(expr, terms)?,
        })
    }

    fn times_atom(&mut self, atom: &Expr, terms: Polynomial) -> Result<Polynomial, Fault> {
        let place = *self.places.entry(atom.clone()).or_insert_with(|| {
            self.atoms.push(atom.clone());
            self.atoms.len() as u32 - 1
        });
        let raise = |(mut monomial, coefficient): (Monomial, RBig)| {
            monomial.insert(monomial.partition_point(|&other| other < place), place);
            if monomial.len() > DEGREE_LIMIT {
                Err(Fault::TooLarge)
            } else {
                Ok((monomial, coefficient))
            }
        };
        terms.into_iter().map(raise).collect()
    }
}

fn scaled(mut terms: Polynomial, factor: &RBig) -> Polynomial {
    terms.values_mut().for_each(|coefficient| *coefficient *= factor);
    terms
}

fn sum(mut terms: Polynomial, more: Polynomial) -> Polynomial {
    for (monomial, coefficient) in more {
        *terms.entry(monomial).or_default() += coefficient;
    }
    terms
}
