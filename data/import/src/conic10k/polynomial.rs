//! Reads an equation in `x` and `y` as a polynomial, whose coefficients may have unknowns in them.

use std::collections::BTreeMap;

use crate::fraction::Fraction;
use crate::term::Term;

/// The greatest power that is multiplied out.
const HIGHEST: u8 = 2;

/// A fraction times a quotient of products. Keeping it so turns `1 / (1 / a^2)` back into `a^2`.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Coefficient {
    scale: Fraction,
    above: Vec<Term>,
    below: Vec<Term>,
}

impl Coefficient {
    pub(super) fn whole(value: i64) -> Coefficient {
        Coefficient { scale: Fraction::whole(value), above: Vec::new(), below: Vec::new() }
    }

    fn factor(term: Term) -> Coefficient {
        Coefficient { above: vec![term], ..Coefficient::whole(1) }
    }

    pub(super) fn is_zero(&self) -> bool {
        self.scale.above == 0
    }

    pub(super) fn negated(&self) -> Coefficient {
        Coefficient { scale: self.scale.negated(), ..self.clone() }
    }

    fn times(&self, other: &Coefficient) -> Option<Coefficient> {
        let mut above = [&self.above[..], &other.above].concat();
        let mut below = [&self.below[..], &other.below].concat();
        below.retain(|factor| {
            above.iter().position(|own| own == factor).map(|place| above.remove(place)).is_none()
        });
        Some(Coefficient { scale: self.scale.times(other.scale)?, above, below })
    }

    pub(super) fn over(&self, other: &Coefficient) -> Option<Coefficient> {
        let (above, below) = (other.below.clone(), other.above.clone());
        self.times(&Coefficient { scale: other.scale.inverse()?, above, below })
    }

    fn plus(&self, other: &Coefficient) -> Option<Coefficient> {
        Some(match (&self.above, &self.below) == (&other.above, &other.below) {
            true => Coefficient { scale: self.scale.plus(other.scale)?, ..self.clone() },
            false if other.scale.above < 0 => {
                Coefficient::factor(Term::call("Sub", [self.term(), other.negated().term()]))
            }
            false => Coefficient::factor(Term::call("Add", [self.term(), other.term()])),
        })
    }

    /// Whether it is positive or negative, if its form shows that. Squares and roots count as positive.
    pub(super) fn is_positive(&self, is_stated: &dyn Fn(&Term) -> bool) -> Option<bool> {
        fn is_plain(factor: &Term, is_stated: &dyn Fn(&Term) -> bool) -> bool {
            match factor.parts() {
                _ if factor.value().is_some_and(|value| value > 0.0) => true,
                ("Pow", [_, exponent]) => exponent.head() == "2",
                ("Add" | "Mul", parts) => parts.iter().all(|part| is_plain(part, is_stated)),
                (name, _) => name == "sqrt" || is_stated(factor),
            }
        }
        let is_known = self.above.iter().chain(&self.below).all(|f| is_plain(f, is_stated));
        (is_known && !self.is_zero()).then_some(self.scale.above > 0)
    }

    pub(super) fn term(&self) -> Term {
        let product = |number: i64, factors: &[Term]| {
            let number = (number != 1).then(|| Term::Number(number.to_string()));
            number
                .into_iter()
                .chain(factors.iter().cloned())
                .reduce(|x, y| Term::call("Mul", [x, y]))
        };
        let above = product(self.scale.above.abs(), &self.above);
        let above = above.unwrap_or_else(|| Term::Number("1".to_owned()));
        let size = match product(self.scale.below, &self.below) {
            Some(below) => Term::call("Div", [above, below]),
            None => above,
        };
        if self.scale.above < 0 { Term::call("Neg", [size]) } else { size }
    }
}

/// The coefficient of each pair of powers of `x` and `y`. None is 0.
#[derive(Clone, Debug, Default)]
pub(super) struct Polynomial(BTreeMap<[u8; 2], Coefficient>);

impl Polynomial {
    /// The left side less the right. The sign `±` is read as `+`.
    pub(super) fn of_equation(equation: &Term) -> Option<Polynomial> {
        let ("Eq", sides) = equation.parts() else { return None };
        Polynomial::of(&Term::call("Sub", sides))
    }

    fn single(powers: [u8; 2], coefficient: Coefficient) -> Polynomial {
        Polynomial((!coefficient.is_zero()).then_some((powers, coefficient)).into_iter().collect())
    }

    fn of(term: &Term) -> Option<Polynomial> {
        let constant = |coefficient| Some(Polynomial::single([0, 0], coefficient));
        let one = Coefficient::whole(1);
        match (term, term.parts()) {
            (Term::Number(digits), _) => {
                constant(Coefficient { scale: Fraction::parse(digits)?, ..one })
            }
            (Term::Name(name), _) if name == "x" => Some(Polynomial::single([1, 0], one)),
            (Term::Name(name), _) if name == "y" => Some(Polynomial::single([0, 1], one)),
            (Term::Name(name), _) if name == "pm" => constant(one),
            (_, ("Neg", [x])) => Some(Polynomial::of(x)?.negated()),
            (_, ("Mul", [x, y])) => Polynomial::of(x)?.times(&Polynomial::of(y)?),
            (_, ("Div", [x, y])) if !moves(y) => {
                Polynomial::of(x)?.times(&constant(one.over(&Polynomial::of(y)?.at([0, 0]))?)?)
            }
            _ if !moves(term) => constant(Coefficient::factor(term.clone())),
            (_, ("Add", [x, y])) => Polynomial::of(x)?.plus(Polynomial::of(y)?),
            (_, ("Sub", [x, y])) => Polynomial::of(x)?.plus(Polynomial::of(y)?.negated()),
            (_, ("Pow", [x, two])) if two.head() == "2" => {
                let base = Polynomial::of(x)?;
                base.times(&base)
            }
            _ => None,
        }
    }

    fn negated(self) -> Polynomial {
        Polynomial(self.0.into_iter().map(|(powers, c)| (powers, c.negated())).collect())
    }

    fn plus(mut self, other: Polynomial) -> Option<Polynomial> {
        for (powers, coefficient) in other.0 {
            let sum = match self.0.remove(&powers) {
                Some(own) => own.plus(&coefficient)?,
                None => coefficient,
            };
            self.0.extend(Polynomial::single(powers, sum).0);
        }
        Some(self)
    }

    fn times(&self, other: &Polynomial) -> Option<Polynomial> {
        let mut pairs = self.0.iter().flat_map(|own| other.0.iter().map(move |other| (own, other)));
        pairs.try_fold(Polynomial::default(), |sum, (([i, j], a), ([k, l], b))| {
            (i + j + k + l <= HIGHEST).then_some(())?;
            sum.plus(Polynomial::single([i + k, j + l], a.times(b)?))
        })
    }

    /// The coefficient of these powers.
    pub(super) fn at(&self, powers: [u8; 2]) -> Coefficient {
        self.0.get(&powers).cloned().unwrap_or(Coefficient::whole(0))
    }

    /// Its coefficients of these powers, if it has no others.
    pub(super) fn only<const N: usize>(&self, powers: [[u8; 2]; N]) -> Option<[Coefficient; N]> {
        self.0.keys().all(|own| powers.contains(own)).then(|| powers.map(|powers| self.at(powers)))
    }
}

/// Whether a term has `x` or `y` in it.
pub(super) fn moves(term: &Term) -> bool {
    term.mentions("x") || term.mentions("y")
}
