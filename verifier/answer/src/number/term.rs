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
pub enum Function {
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
    pub fn is_inverse(self) -> bool {
        matches!(self, Self::Arcsin | Self::Arccos | Self::Arctan)
    }

    pub fn is_circular(self) -> bool {
        matches!(self, Self::Sin | Self::Cos | Self::Tan)
    }
}

/// The top of a term.
#[derive(Debug, PartialEq, Eq)]
pub enum Node {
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

impl Node {
    pub fn children(&self) -> impl Iterator<Item = &Term> {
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
pub struct Height {
    pub upper: usize,
    pub lower: usize,
}

/// A real number, or an expression in variables. One without variables is always defined.
#[derive(Clone, PartialEq, Eq)]
pub struct Term(Arc<Measured>);

#[derive(PartialEq, Eq)]
struct Measured {
    nodes: usize,
    depth: usize,
    height: Height,
    closed: bool,
    algebraic: bool,
    node: Node,
}

impl std::fmt::Debug for Term {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.node().fmt(f)
    }
}

impl Term {
    fn measure(node: Node) -> Self {
        let algebraic = match &node {
            Node::Pi | Node::Variable(_) => false,
            Node::Apply(function, angle) if function.is_circular() => angle.half_turns().is_some(),
            Node::Apply(function, _) if *function != Function::Abs => false,
            _ => node.children().all(Term::is_algebraic),
        };
        Self(Arc::new(Measured {
            nodes: 1 + node.children().map(|child| child.0.nodes).sum::<usize>(),
            depth: 1 + node.children().map(|child| child.0.depth).max().unwrap_or(0),
            height: height(&node, algebraic),
            closed: !matches!(node, Node::Variable(_)) && node.children().all(Term::is_closed),
            algebraic,
            node,
        }))
    }

    fn new(node: Node) -> Result<Self> {
        let term = Self::measure(node);
        let Measured { nodes, depth, height, .. } = *term.0;
        let small = height.upper.max(height.lower) <= MOST_HEIGHT;
        (small && nodes <= MOST_NODES && depth <= MOST_DEPTH)
            .then_some(term)
            .ok_or(Unreadable::TooComplex)
    }

    pub fn rational(value: RBig) -> Result<Self> {
        Self::new(Node::Rational(value))
    }

    pub fn whole(value: i32) -> Self {
        Self::measure(Node::Rational(value.into()))
    }

    pub fn pi() -> Self {
        Self::measure(Node::Pi)
    }

    pub fn variable(name: impl Into<String>) -> Self {
        Self::measure(Node::Variable(name.into()))
    }

    pub fn neg(&self) -> Result<Self> {
        match self.node() {
            Node::Rational(value) => Self::rational(-value),
            Node::Neg(inner) => Ok(inner.clone()),
            _ => Self::new(Node::Neg(self.clone())),
        }
    }

    pub fn add(&self, other: &Self) -> Result<Self> {
        match (self.as_rational(), other.as_rational()) {
            (Some(a), Some(b)) => Self::rational(a + b),
            (Some(a), _) if a.is_zero() => Ok(other.clone()),
            (_, Some(b)) if b.is_zero() => Ok(self.clone()),
            _ => Self::new(Node::Add(self.clone(), other.clone())),
        }
    }

    pub fn sub(&self, other: &Self) -> Result<Self> {
        self.add(&other.neg()?)
    }

    pub fn mul(&self, other: &Self) -> Result<Self> {
        match (self.as_rational(), other.as_rational()) {
            (Some(a), Some(b)) => Self::rational(a * b),
            (Some(a), _) if a.is_one() => Ok(other.clone()),
            (_, Some(b)) if b.is_one() => Ok(self.clone()),
            _ => Self::new(Node::Mul(self.clone(), other.clone())),
        }
    }

    pub fn div(&self, other: &Self, work: &mut Work) -> Result<Self> {
        if other.is_closed() && sign(other, work)?.is_eq() {
            return Err(Unreadable::Undefined);
        }
        match (self.as_rational(), other.as_rational()) {
            (Some(a), Some(b)) => Self::rational(a / b),
            (_, Some(b)) if b.is_one() => Ok(self.clone()),
            _ => Self::new(Node::Div(self.clone(), other.clone())),
        }
    }

    pub fn pow(&self, exponent: &Self, work: &mut Work) -> Result<Self> {
        if !exponent.is_closed() {
            return Self::new(Node::Exponential(self.clone(), exponent.clone()));
        }
        let exponent = exponent.as_rational().ok_or(Unreadable::TooComplex)?;
        let small = |n: &UBig| usize::try_from(n).ok().filter(|n| *n <= MOST_HEIGHT);
        let times = small(&exponent.numerator().unsigned_abs()).ok_or(Unreadable::TooComplex)?;
        let base = self.root(small(exponent.denominator()).unwrap_or(usize::MAX), work)?;
        // The height is checked here, before a rational power is worked out.
        let mut power = Self::new(Node::Power(base.clone(), times))?;
        if times == 0 {
            return Self::whole(1).div(&base, work).map(|_| Self::whole(1));
        } else if times == 1 {
            power = base;
        } else if let Some(value) = base.as_rational() {
            power = Self::rational(value.pow(times))?;
        }
        if *exponent < RBig::ZERO { Self::whole(1).div(&power, work) } else { Ok(power) }
    }

    pub fn root(&self, index: usize, work: &mut Work) -> Result<Self> {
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
        Self::new(Node::Root(self.clone(), index))
    }

    pub fn apply(&self, function: Function, work: &mut Work) -> Result<Self> {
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
            _ => Self::new(Node::Apply(function, self.clone())),
        }
    }

    /// Replaces every variable.
    pub fn substitute(&self, value: &impl Fn(&str) -> Self, work: &mut Work) -> Result<Self> {
        if self.is_closed() {
            return Ok(self.clone());
        }
        work.spend(20 + self.height().upper)?;
        let mut inner = |term: &Self| term.substitute(value, work);
        match self.node() {
            Node::Rational(_) | Node::Pi => Ok(self.clone()),
            Node::Variable(name) => Ok(value(name)),
            Node::Neg(a) => inner(a)?.neg(),
            Node::Add(a, b) => inner(a)?.add(&inner(b)?),
            Node::Mul(a, b) => inner(a)?.mul(&inner(b)?),
            Node::Div(a, b) => inner(a)?.div(&inner(b)?, work),
            Node::Power(a, times) => inner(a)?.pow(&Self::rational((*times).into())?, work),
            Node::Root(a, index) => inner(a)?.root(*index, work),
            Node::Exponential(a, b) => inner(a)?.pow(&inner(b)?, work),
            Node::Apply(function, a) => inner(a)?.apply(*function, work),
        }
    }

    pub fn node(&self) -> &Node {
        &self.0.node
    }

    pub fn height(&self) -> Height {
        self.0.height
    }

    pub fn is_closed(&self) -> bool {
        self.0.closed
    }

    /// Whether it is made of rationals, roots, and circular functions of rational multiples of π.
    pub fn is_algebraic(&self) -> bool {
        self.0.algebraic
    }

    pub fn as_rational(&self) -> Option<&RBig> {
        if let Node::Rational(value) = self.node() { Some(value) } else { None }
    }

    pub fn as_variable(&self) -> Option<&str> {
        if let Node::Variable(name) = self.node() { Some(name) } else { None }
    }

    /// The rational `q`, if this is written as `q·π`.
    pub fn half_turns(&self) -> Option<RBig> {
        match self.node() {
            Node::Pi => Some(RBig::ONE),
            Node::Rational(value) if value.is_zero() => Some(RBig::ZERO),
            Node::Apply(Function::Degrees, a) => Some(a.as_rational()? / RBig::from(180)),
            Node::Neg(a) => Some(-a.half_turns()?),
            Node::Add(a, b) => Some(a.half_turns()? + b.half_turns()?),
            Node::Mul(a, b) => match a.as_rational() {
                Some(factor) => Some(factor * b.half_turns()?),
                None => Some(b.as_rational()? * a.half_turns()?),
            },
            Node::Div(a, b) => Some(a.half_turns()? / b.as_rational()?),
            _ => None,
        }
    }

    /// Whether `test` holds of any node.
    pub fn any(&self, test: &impl Fn(&Node) -> bool) -> bool {
        test(self.node()) || self.node().children().any(|child| child.any(test))
    }

    pub fn variables(&self) -> BTreeSet<&str> {
        match self.node() {
            Node::Variable(name) => BTreeSet::from([name.as_str()]),
            _ if self.is_closed() => BTreeSet::new(),
            node => node.children().flat_map(Term::variables).collect(),
        }
    }
}

fn height(node: &Node, algebraic: bool) -> Height {
    let log = |n: &UBig| if n.is_zero() { 0 } else { (n - 1_u8).bit_len() };
    let mut children = node.children().map(Term::height);
    let [a, b] = [(); 2].map(|()| children.next().unwrap_or(Height { upper: 0, lower: 0 }));
    let (upper, lower) = match node {
        Node::Rational(value) => (log(&value.numerator().unsigned_abs()), log(value.denominator())),
        Node::Pi | Node::Variable(_) => (2, 0),
        Node::Neg(_) | Node::Apply(Function::Abs, _) => (a.upper, a.lower),
        Node::Add(..) => ((a.upper + b.lower).max(b.upper + a.lower) + 1, a.lower + b.lower),
        Node::Mul(..) | Node::Exponential(..) => (a.upper + b.upper, a.lower + b.lower),
        Node::Div(..) => (a.upper + b.lower, a.lower + b.upper),
        Node::Power(_, times) => (a.upper * times, a.lower * times),
        Node::Root(_, index) => ((a.upper + (index - 1) * a.lower).div_ceil(*index), a.lower),
        // Twice a sine or cosine is a sum of two roots of unity.
        Node::Apply(..) if algebraic => (1, 1),
        Node::Apply(..) => (a.upper + 2, a.lower + 8),
    };
    Height { upper, lower }
}
