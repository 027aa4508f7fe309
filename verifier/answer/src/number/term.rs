//! Expression trees. The constructors fold rationals, refuse undefined values and bound the size.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::sync::Arc;

use dashu_int::UBig;
use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_ratio::RBig;

use super::{Work, compare, sign};
use crate::error::{Result, Unreadable};

const MOST_DEPTH: usize = 100;
const MOST_NODES: usize = 2000;
const MOST_HEIGHT: usize = 4000;
const MOST_INDEX: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Function {
    Abs,
    /// Multiplies by π/180.
    Degrees,
    Sin,
    Cos,
    Tan,
    Arcsin,
    Arccos,
    Arctan,
}

impl Function {
    pub(crate) fn is_inverse(self) -> bool {
        matches!(self, Self::Arcsin | Self::Arccos | Self::Arctan)
    }

    pub(crate) fn is_circular(self) -> bool {
        matches!(self, Self::Sin | Self::Cos | Self::Tan)
    }
}

/// The outermost operation of a term, with its operands.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum TermKind {
    Rational(RBig),
    Pi,
    Variable(String),
    Neg(Term),
    Add(Term, Term),
    Mul(Term, Term),
    Div(Term, Term),
    Power(Term, usize),
    /// A root of a number that is not negative.
    Root(Term, usize),
    /// A power with a variable in its exponent.
    Exponential(Term, Term),
    Apply(Function, Term),
}

impl TermKind {
    pub(crate) fn children(&self) -> impl Iterator<Item = &Term> {
        let (first, second) = match self {
            Self::Rational(_) | Self::Pi | Self::Variable(_) => (None, None),
            Self::Neg(a) | Self::Power(a, _) | Self::Root(a, _) | Self::Apply(_, a) => {
                (Some(a), None)
            }
            Self::Add(a, b) | Self::Mul(a, b) | Self::Div(a, b) | Self::Exponential(a, b) => {
                (Some(a), Some(b))
            }
        };
        first.into_iter().chain(second)
    }
}

/// An algebraic term is a quotient of two algebraic integers. These are the binary logarithms of
/// bounds on all their conjugates. For any other term they only measure how much is written in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Height {
    pub upper: usize,
    pub lower: usize,
}

/// A real number, or an expression in variables. One without variables is always defined.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Term(Arc<Measured>);

#[derive(PartialEq, Eq)]
struct Measured {
    nodes: usize,
    depth: usize,
    height: Height,
    closed: bool,
    algebraic: bool,
    kind: TermKind,
}

impl std::fmt::Debug for Term {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.kind().fmt(f)
    }
}

impl Term {
    fn measure(kind: TermKind) -> Self {
        let algebraic = match &kind {
            TermKind::Pi | TermKind::Variable(_) => false,
            TermKind::Apply(function, angle) if function.is_circular() => {
                angle.half_turns().is_some()
            }
            TermKind::Apply(function, _) if *function != Function::Abs => false,
            _ => kind.children().all(Term::is_algebraic),
        };
        Self(Arc::new(Measured {
            nodes: 1 + kind.children().map(|child| child.0.nodes).sum::<usize>(),
            depth: 1 + kind.children().map(|child| child.0.depth).max().unwrap_or(0),
            height: height(&kind, algebraic),
            closed: !matches!(kind, TermKind::Variable(_)) && kind.children().all(Term::is_closed),
            algebraic,
            kind,
        }))
    }

    fn new(kind: TermKind) -> Result<Self> {
        let term = Self::measure(kind);
        let Measured { nodes, depth, height, .. } = *term.0;
        let small = height.upper.max(height.lower) <= MOST_HEIGHT;
        (small && nodes <= MOST_NODES && depth <= MOST_DEPTH)
            .then_some(term)
            .ok_or(Unreadable::TooComplex)
    }

    pub(crate) fn rational(value: RBig) -> Result<Self> {
        Self::new(TermKind::Rational(value))
    }

    pub(crate) fn whole(value: i32) -> Self {
        Self::measure(TermKind::Rational(value.into()))
    }

    pub(crate) fn pi() -> Self {
        Self::measure(TermKind::Pi)
    }

    pub(crate) fn variable(name: impl Into<String>) -> Self {
        Self::measure(TermKind::Variable(name.into()))
    }

    pub(crate) fn neg(&self) -> Result<Self> {
        match self.kind() {
            TermKind::Rational(value) => Self::rational(-value),
            TermKind::Neg(inner) => Ok(inner.clone()),
            _ => Self::new(TermKind::Neg(self.clone())),
        }
    }

    pub(crate) fn add(&self, other: &Self) -> Result<Self> {
        match (self.as_rational(), other.as_rational()) {
            (Some(a), Some(b)) => Self::rational(a + b),
            (Some(a), _) if a.is_zero() => Ok(other.clone()),
            (_, Some(b)) if b.is_zero() => Ok(self.clone()),
            _ => Self::new(TermKind::Add(self.clone(), other.clone())),
        }
    }

    pub(crate) fn sub(&self, other: &Self) -> Result<Self> {
        self.add(&other.neg()?)
    }

    pub(crate) fn mul(&self, other: &Self) -> Result<Self> {
        match (self.as_rational(), other.as_rational()) {
            (Some(a), Some(b)) => Self::rational(a * b),
            (Some(a), _) if a.is_one() => Ok(other.clone()),
            (_, Some(b)) if b.is_one() => Ok(self.clone()),
            _ => Self::new(TermKind::Mul(self.clone(), other.clone())),
        }
    }

    pub(crate) fn div(&self, other: &Self, work: &mut Work) -> Result<Self> {
        if other.is_closed() && sign(other, work)?.is_eq() {
            return Err(Unreadable::Undefined);
        }
        match (self.as_rational(), other.as_rational()) {
            (Some(a), Some(b)) => Self::rational(a / b),
            (_, Some(b)) if b.is_one() => Ok(self.clone()),
            _ => Self::new(TermKind::Div(self.clone(), other.clone())),
        }
    }

    pub(crate) fn pow(&self, exponent: &Self, work: &mut Work) -> Result<Self> {
        if !exponent.is_closed() {
            return Self::new(TermKind::Exponential(self.clone(), exponent.clone()));
        }
        let exponent = exponent.as_rational().ok_or(Unreadable::TooComplex)?;
        let small = |n: &UBig| usize::try_from(n).ok().filter(|n| *n <= MOST_HEIGHT);
        let times = small(&exponent.numerator().unsigned_abs()).ok_or(Unreadable::TooComplex)?;
        let base = self.root(small(exponent.denominator()).unwrap_or(usize::MAX), work)?;
        // The height is checked here, before a rational power is worked out.
        let mut power = Self::new(TermKind::Power(base.clone(), times))?;
        if times == 0 {
            return Self::whole(1).div(&base, work).map(|_| Self::whole(1));
        } else if times == 1 {
            power = base;
        } else if let Some(value) = base.as_rational() {
            power = Self::rational(value.pow(times))?;
        }
        if *exponent < RBig::ZERO { Self::whole(1).div(&power, work) } else { Ok(power) }
    }

    pub(crate) fn root(&self, index: usize, work: &mut Work) -> Result<Self> {
        match index {
            0 => return Err(Unreadable::Undefined),
            1 => return Ok(self.clone()),
            2..=MOST_INDEX => {}
            _ => return Err(Unreadable::TooComplex),
        }
        if self.is_closed() {
            match sign(self, work)? {
                Ordering::Less if index % 2 == 1 => return self.neg()?.root(index, work)?.neg(),
                Ordering::Less => return Err(Unreadable::Undefined),
                Ordering::Equal => return Ok(Self::whole(0)),
                Ordering::Greater => {}
            }
        }
        if let Some(value) = self.as_rational() {
            work.spend(index * (self.height().upper + self.height().lower))?;
            let top = value.numerator().nth_root(index);
            let root = RBig::from_parts(top, value.denominator().nth_root(index));
            if root.pow(index) == *value {
                return Self::rational(root);
            }
        }
        Self::new(TermKind::Root(self.clone(), index))
    }

    pub(crate) fn apply(&self, function: Function, work: &mut Work) -> Result<Self> {
        let undefined = self.is_closed()
            && match function {
                Function::Tan => sign(&self.apply(Function::Cos, work)?, work)?.is_eq(),
                Function::Arcsin | Function::Arccos => {
                    compare(&self.apply(Function::Abs, work)?, &Self::whole(1), work)?.is_gt()
                }
                _ => false,
            };
        match self.as_rational() {
            _ if undefined => Err(Unreadable::Undefined),
            Some(value) if function == Function::Abs => Self::rational(value.clone().max(-value)),
            _ => Self::new(TermKind::Apply(function, self.clone())),
        }
    }

    /// Replaces every variable.
    pub(crate) fn substitute(
        &self,
        value: &impl Fn(&str) -> Self,
        work: &mut Work,
    ) -> Result<Self> {
        if self.is_closed() {
            return Ok(self.clone());
        }
        work.spend(20 + self.height().upper)?;
        let mut inner = |term: &Self| term.substitute(value, work);
        match self.kind() {
            TermKind::Rational(_) | TermKind::Pi => Ok(self.clone()),
            TermKind::Variable(name) => Ok(value(name)),
            TermKind::Neg(a) => inner(a)?.neg(),
            TermKind::Add(a, b) => inner(a)?.add(&inner(b)?),
            TermKind::Mul(a, b) => inner(a)?.mul(&inner(b)?),
            TermKind::Div(a, b) => inner(a)?.div(&inner(b)?, work),
            TermKind::Power(a, times) => inner(a)?.pow(&Self::rational((*times).into())?, work),
            TermKind::Root(a, index) => inner(a)?.root(*index, work),
            TermKind::Exponential(a, b) => inner(a)?.pow(&inner(b)?, work),
            TermKind::Apply(function, a) => inner(a)?.apply(*function, work),
        }
    }

    pub(crate) fn kind(&self) -> &TermKind {
        &self.0.kind
    }

    pub(crate) fn height(&self) -> Height {
        self.0.height
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.0.closed
    }

    /// Whether it is made of rationals, roots, and circular functions of rational multiples of π.
    pub(crate) fn is_algebraic(&self) -> bool {
        self.0.algebraic
    }

    pub(crate) fn as_rational(&self) -> Option<&RBig> {
        if let TermKind::Rational(value) = self.kind() { Some(value) } else { None }
    }

    pub(crate) fn as_variable(&self) -> Option<&str> {
        if let TermKind::Variable(name) = self.kind() { Some(name) } else { None }
    }

    /// The rational `q`, if this is written as `q·π`.
    pub(crate) fn half_turns(&self) -> Option<RBig> {
        match self.kind() {
            TermKind::Pi => Some(RBig::ONE),
            TermKind::Rational(value) if value.is_zero() => Some(RBig::ZERO),
            TermKind::Apply(Function::Degrees, a) => Some(a.as_rational()? / RBig::from(180)),
            TermKind::Neg(a) => Some(-a.half_turns()?),
            TermKind::Add(a, b) => Some(a.half_turns()? + b.half_turns()?),
            TermKind::Mul(a, b) => match a.as_rational() {
                Some(factor) => Some(factor * b.half_turns()?),
                None => Some(b.as_rational()? * a.half_turns()?),
            },
            TermKind::Div(a, b) => Some(a.half_turns()? / b.as_rational()?),
            _ => None,
        }
    }

    /// Whether `test` holds of this term or of any part of it.
    pub(crate) fn any(&self, test: &impl Fn(&TermKind) -> bool) -> bool {
        test(self.kind()) || self.kind().children().any(|child| child.any(test))
    }

    pub(crate) fn variables(&self) -> BTreeSet<&str> {
        match self.kind() {
            TermKind::Variable(name) => BTreeSet::from([name.as_str()]),
            _ if self.is_closed() => BTreeSet::new(),
            kind => kind.children().flat_map(Term::variables).collect(),
        }
    }
}

fn height(kind: &TermKind, algebraic: bool) -> Height {
    let log = |n: &UBig| if n.is_zero() { 0 } else { (n - 1_u8).bit_len() };
    let mut children = kind.children().map(Term::height);
    let [a, b] = [(); 2].map(|()| children.next().unwrap_or(Height { upper: 0, lower: 0 }));
    let (upper, lower) = match kind {
        TermKind::Rational(value) => {
            (log(&value.numerator().unsigned_abs()), log(value.denominator()))
        }
        TermKind::Pi | TermKind::Variable(_) => (2, 0),
        TermKind::Neg(_) | TermKind::Apply(Function::Abs, _) => (a.upper, a.lower),
        TermKind::Add(..) => ((a.upper + b.lower).max(b.upper + a.lower) + 1, a.lower + b.lower),
        TermKind::Mul(..) | TermKind::Exponential(..) => (a.upper + b.upper, a.lower + b.lower),
        TermKind::Div(..) => (a.upper + b.lower, a.lower + b.upper),
        TermKind::Power(_, times) => (a.upper * times, a.lower * times),
        TermKind::Root(_, index) => ((a.upper + (index - 1) * a.lower).div_ceil(*index), a.lower),
        // Twice a sine or cosine is a sum of two roots of unity.
        TermKind::Apply(..) if algebraic => (1, 1),
        TermKind::Apply(..) => (a.upper + 2, a.lower + 8),
    };
    Height { upper, lower }
}
