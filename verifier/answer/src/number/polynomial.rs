//! Expands a term into a quotient of polynomials, whose coefficients are closed terms.

use std::collections::BTreeMap;

use super::{Function, Term, TermKind, Work, compare, sign};
use crate::error::Result;

/// The variables of a product, sorted, each as often as its exponent.
type Monomial<'a> = Vec<&'a str>;

#[derive(Clone, Default, PartialEq)]
struct Polynomial<'a>(BTreeMap<Monomial<'a>, Term>);

impl<'a> Polynomial<'a> {
    fn constant(value: Term) -> Self {
        Self(BTreeMap::from([(Vec::new(), value)]))
    }

    fn add_term(&mut self, monomial: Monomial<'a>, value: Term, work: &mut Work) -> Result<()> {
        work.spend(20 + 4 * monomial.len() + value.height().upper + value.height().lower)?;
        let sum = match self.0.get(&monomial) {
            Some(old) => old.add(&value)?,
            None => value,
        };
        self.0.insert(monomial, sum);
        Ok(())
    }

    fn add(mut self, other: Self, work: &mut Work) -> Result<Self> {
        other
            .0
            .into_iter()
            .try_for_each(|(monomial, value)| self.add_term(monomial, value, work))?;
        Ok(self)
    }

    fn mul(&self, other: &Self, work: &mut Work) -> Result<Self> {
        let mut product = Self::default();
        for (left, a) in &self.0 {
            for (right, b) in &other.0 {
                let mut monomial = [left.as_slice(), right].concat();
                monomial.sort_unstable();
                product.add_term(monomial, a.mul(b)?, work)?;
            }
        }
        Ok(product)
    }

    fn without_zeros(self, work: &mut Work) -> Result<Self> {
        let mut kept = BTreeMap::new();
        for (monomial, value) in self.0 {
            if sign(&value, work)?.is_ne() {
                kept.insert(monomial, value);
            }
        }
        Ok(Self(kept))
    }
}

/// A quotient of polynomials, not in lowest terms.
pub(super) struct Fraction<'a> {
    top: Polynomial<'a>,
    bottom: Polynomial<'a>,
}

impl<'a> Fraction<'a> {
    /// The term as a rational function of its variables, if it is one.
    pub(super) fn in_variables(term: &'a Term, work: &mut Work) -> Result<Option<Self>> {
        Self::trimmed(term, Term::is_closed, work)
    }

    /// A closed term as a rational function of π with algebraic coefficients, if it is one.
    pub(super) fn in_pi(term: &'a Term, work: &mut Work) -> Result<Option<Self>> {
        Self::trimmed(term, Term::is_algebraic, work)
    }

    pub(super) fn is_zero(&self) -> bool {
        self.top.0.is_empty() && !self.bottom.0.is_empty()
    }

    /// Whether the numerators have variables, and one is a constant multiple of the other.
    pub(super) fn has_zeros_of(&self, other: &Self, work: &mut Work) -> Result<bool> {
        let (a, b) = (self.numerator(), other.numerator());
        if !a.keys().eq(b.keys()) || a.keys().all(Vec::is_empty) {
            return Ok(false);
        }
        let pairs: Vec<_> = a.into_values().zip(b.into_values()).collect();
        let (first_a, first_b) = pairs[0];
        for (a, b) in &pairs[1..] {
            if compare(&a.mul(first_b)?, &first_a.mul(b)?, work)?.is_ne() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The numerator, less the monomial factor that it shares with the denominator.
    fn numerator(&self) -> BTreeMap<Monomial<'a>, &Term> {
        let Some(first) = self.bottom.0.keys().next() else { return BTreeMap::new() };
        let exponent = |monomial: &Monomial, name| monomial.iter().filter(|n| **n == name).count();
        let mut shared = BTreeMap::new();
        for &name in first {
            let monomials = self.top.0.keys().chain(self.bottom.0.keys());
            shared.entry(name).or_insert_with(|| monomials.map(|m| exponent(m, name)).min());
        }
        let cancel = |monomial: &Monomial<'a>| {
            let runs = monomial.chunk_by(|a, b| a == b);
            runs.flat_map(|run| &run[shared.get(run[0]).copied().flatten().unwrap_or(0)..])
                .copied()
                .collect()
        };
        self.top.0.iter().map(|(monomial, value)| (cancel(monomial), value)).collect()
    }

    fn trimmed(
        term: &'a Term,
        constant: fn(&Term) -> bool,
        work: &mut Work,
    ) -> Result<Option<Self>> {
        let Some(Self { top, bottom }) = Self::expand(term, constant, work)? else {
            return Ok(None);
        };
        Ok(Some(Self { top: top.without_zeros(work)?, bottom: bottom.without_zeros(work)? }))
    }

    fn whole(monomial: Monomial<'a>, value: Term) -> Self {
        let top = Polynomial(BTreeMap::from([(monomial, value)]));
        Self { top, bottom: Polynomial::constant(Term::whole(1)) }
    }

    fn mul(&self, other: &Self, work: &mut Work) -> Result<Self> {
        let top = self.top.mul(&other.top, work)?;
        Ok(Self { top, bottom: self.bottom.mul(&other.bottom, work)? })
    }

    fn add(self, other: Self, work: &mut Work) -> Result<Self> {
        if self.bottom == other.bottom {
            return Ok(Self { top: self.top.add(other.top, work)?, bottom: self.bottom });
        }
        let left = self.top.mul(&other.bottom, work)?;
        let top = left.add(other.top.mul(&self.bottom, work)?, work)?;
        Ok(Self { top, bottom: self.bottom.mul(&other.bottom, work)? })
    }

    fn expand(
        term: &'a Term,
        constant: fn(&Term) -> bool,
        work: &mut Work,
    ) -> Result<Option<Self>> {
        if constant(term) {
            return Ok(Some(Self::whole(Vec::new(), term.clone())));
        }
        let mut parts = Vec::new();
        for child in term.kind().children() {
            let Some(part) = Self::expand(child, constant, work)? else { return Ok(None) };
            parts.push(part);
        }
        let mut parts = parts.into_iter();
        Ok(Some(match (term.kind(), parts.next(), parts.next()) {
            (TermKind::Pi, ..) => Self::whole(vec!["π"], Term::whole(1)),
            (TermKind::Variable(name), ..) => Self::whole(vec![name], Term::whole(1)),
            (TermKind::Neg(_), Some(a), _) => {
                a.mul(&Self::whole(Vec::new(), Term::whole(-1)), work)?
            }
            (TermKind::Add(..), Some(a), Some(b)) => a.add(b, work)?,
            (TermKind::Mul(..), Some(a), Some(b)) => a.mul(&b, work)?,
            (TermKind::Div(..), Some(a), Some(b)) => {
                a.mul(&Self { top: b.bottom, bottom: b.top }, work)?
            }
            (TermKind::Power(_, times), Some(a), _) => {
                let one = Self::whole(Vec::new(), Term::whole(1));
                (0..*times).try_fold(one, |power, _| power.mul(&a, work))?
            }
            (TermKind::Apply(Function::Degrees, _), Some(a), _) => {
                let (monomial, pi) = match Term::pi() {
                    pi if constant(&pi) => (Vec::new(), pi),
                    _ => (vec!["π"], Term::whole(1)),
                };
                a.mul(&Self::whole(monomial, pi.div(&Term::whole(180), work)?), work)?
            }
            _ => return Ok(None),
        }))
    }
}
