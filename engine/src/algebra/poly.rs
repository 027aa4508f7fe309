//! Sparse polynomials.

use std::cmp::Ordering;
use std::ops::{Add, Mul, Neg, Sub};

use dashu_ratio::RBig;
use smallvec::{SmallVec, smallvec};

use super::Radical;

/// An unknown of the algebra, such as a length, an angle or a sine, by its index.
pub type Atom = u32;

/// The atom that stands for π. No equation is solved for it.
pub const PI: Atom = 0;

/// A product of atoms and a radical, ordered by degree and then by its greatest atoms.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Monomial {
    /// Greatest first, each as often as its exponent.
    pub atoms: SmallVec<[Atom; 4]>,
    pub radical: Radical,
}

impl Ord for Monomial {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.atoms.len(), &self.atoms[..], self.radical).cmp(&(
            other.atoms.len(),
            &other.atoms[..],
            other.radical,
        ))
    }
}

impl PartialOrd for Monomial {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Monomial {
    pub fn of(atoms: impl IntoIterator<Item = Atom>) -> Self {
        let mut atoms: SmallVec<_> = atoms.into_iter().collect();
        atoms.sort_unstable_by(|a: &Atom, b| b.cmp(a));
        Self { atoms, radical: Radical::ONE }
    }

    pub fn is_one(&self) -> bool {
        self.atoms.is_empty() && self.radical == Radical::ONE
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Term {
    pub coefficient: RBig,
    pub monomial: Monomial,
}

impl Term {
    pub fn constant(coefficient: RBig) -> Self {
        Self { coefficient, monomial: Monomial::default() }
    }

    /// A rational multiple of a radical.
    pub fn surd(coefficient: RBig, radical: Radical) -> Self {
        Self { coefficient, monomial: Monomial { atoms: SmallVec::new(), radical } }
    }

    /// The quotient by a product of atoms, if they all occur.
    pub fn without(&self, atoms: &[Atom]) -> Option<Term> {
        if !self.monomial.atoms.contains(atoms.first().unwrap_or(&Atom::MAX)) {
            return atoms.is_empty().then(|| self.clone());
        }
        let mut monomial = self.monomial.clone();
        for atom in atoms {
            monomial.atoms.remove(monomial.atoms.iter().position(|a| a == atom)?);
        }
        Some(Term { coefficient: self.coefficient.clone(), monomial })
    }

    pub fn value(&self, atom: &impl Fn(Atom) -> f64) -> f64 {
        let constant = self.coefficient.to_f64_fast() * self.monomial.radical.value();
        self.monomial.atoms.iter().fold(constant, |product, &a| product * atom(a))
    }
}

impl Mul for &Term {
    type Output = Term;

    fn mul(self, other: &Term) -> Term {
        let mut coefficient = match (self.coefficient.is_one(), other.coefficient.is_one()) {
            (true, _) => other.coefficient.clone(),
            (_, true) => self.coefficient.clone(),
            _ => &self.coefficient * &other.coefficient,
        };
        let (radical, squared) = self.monomial.radical.times(other.monomial.radical);
        if squared != Radical::ONE {
            coefficient *= RBig::from(squared.radicand());
        }
        let atoms = self.monomial.atoms.iter().chain(&other.monomial.atoms).copied();
        Term { coefficient, monomial: Monomial { radical, ..Monomial::of(atoms) } }
    }
}

impl Neg for Term {
    type Output = Term;

    fn neg(self) -> Term {
        Term { coefficient: -self.coefficient, monomial: self.monomial }
    }
}

/// A sum of terms with distinct monomials, greatest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Poly(Vec<Term>);

impl FromIterator<Term> for Poly {
    fn from_iter<I: IntoIterator<Item = Term>>(terms: I) -> Self {
        let mut terms: Vec<Term> = terms.into_iter().collect();
        terms.sort_unstable_by(|a, b| b.monomial.cmp(&a.monomial));
        terms.dedup_by(|term, kept| {
            let like = term.monomial == kept.monomial;
            if like {
                kept.coefficient += std::mem::take(&mut term.coefficient);
            }
            like
        });
        terms.retain(|term| !term.coefficient.is_zero());
        Poly(terms)
    }
}

impl From<Term> for Poly {
    fn from(term: Term) -> Self {
        [term].into_iter().collect()
    }
}

impl From<Monomial> for Poly {
    fn from(monomial: Monomial) -> Self {
        Term { coefficient: RBig::ONE, monomial }.into()
    }
}

impl Poly {
    pub fn constant(value: impl Into<RBig>) -> Self {
        Term::constant(value.into()).into()
    }

    pub fn atom(atom: Atom) -> Self {
        Monomial { atoms: smallvec![atom], radical: Radical::ONE }.into()
    }

    pub fn terms(&self) -> &[Term] {
        &self.0
    }

    pub fn into_terms(self) -> Vec<Term> {
        self.0
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    pub fn degree(&self) -> usize {
        self.0.first().map_or(0, |term| term.monomial.atoms.len())
    }

    /// Its atoms, with repeats.
    pub fn atoms(&self) -> impl Iterator<Item = Atom> + '_ {
        self.0.iter().flat_map(|term| term.monomial.atoms.iter().copied())
    }

    /// Its value, if that is a rational number.
    pub fn rational(&self) -> Option<RBig> {
        match self.terms() {
            [] => Some(RBig::ZERO),
            [term] if term.monomial.is_one() => Some(term.coefficient.clone()),
            _ => None,
        }
    }

    /// The constant that multiplies exactly this product of atoms.
    pub fn coefficient(&self, atoms: &[Atom]) -> Poly {
        let like = self.0.iter().filter(|term| term.monomial.atoms[..] == *atoms);
        like.filter_map(|term| term.without(atoms)).collect()
    }

    /// The quotient and remainder on division by a product of atoms.
    pub fn divide(&self, atoms: &[Atom]) -> (Poly, Poly) {
        let quotient = self.0.iter().filter_map(|term| term.without(atoms)).collect();
        let rest = self.0.iter().filter(|term| term.without(atoms).is_none()).cloned();
        (quotient, Poly(rest.collect()))
    }

    /// Polynomials with positive coefficients, such that this is the second less the first.
    pub fn sides(&self) -> (Poly, Poly) {
        let (left, right) = self.0.iter().cloned().partition(|term| term.coefficient < RBig::ZERO);
        (-Poly(left), Poly(right))
    }

    /// The constant by which another polynomial must be multiplied to give this, if there is one.
    pub fn over(&self, other: &Poly) -> Option<Poly> {
        let atoms = &self.0.first()?.monomial.atoms;
        if *atoms != other.0.first()?.monomial.atoms {
            return None;
        }
        let scale = &self.coefficient(atoms) * &other.coefficient(atoms).inverse()?;
        (&scale * other == *self).then_some(scale)
    }

    /// Its value, and the sum of the sizes of its terms, against which the value is small or not.
    pub fn value(&self, atom: &impl Fn(Atom) -> f64) -> (f64, f64) {
        let values = self.0.iter().map(|term| term.value(atom));
        values.fold((0.0, 0.0), |(sum, size), value| (sum + value, size + value.abs()))
    }

    /// The bits in its longest numerator and denominator together.
    pub fn height(&self) -> usize {
        use dashu_int::ops::BitTest;
        let bits = |x: &RBig| x.numerator().bit_len() + x.denominator().bit_len();
        self.terms().iter().map(|term| bits(&term.coefficient)).max().unwrap_or(0)
    }

    /// Whether it is too large to go on with. School algebra stays far below this.
    pub fn is_unwieldy(&self) -> bool {
        self.0.len() > 120 || self.degree() > 16 || self.height() > 2048
    }
}

impl Add for &Poly {
    type Output = Poly;

    fn add(self, other: &Poly) -> Poly {
        self.0.iter().chain(&other.0).cloned().collect()
    }
}

impl Sub for &Poly {
    type Output = Poly;

    fn sub(self, other: &Poly) -> Poly {
        self.0.iter().cloned().chain(other.0.iter().cloned().map(Term::neg)).collect()
    }
}

impl Mul for &Poly {
    type Output = Poly;

    fn mul(self, other: &Poly) -> Poly {
        self.0.iter().flat_map(|a| other.0.iter().map(move |b| a * b)).collect()
    }
}

impl Neg for Poly {
    type Output = Poly;

    fn neg(self) -> Poly {
        Poly(self.0.into_iter().map(Term::neg).collect())
    }
}
