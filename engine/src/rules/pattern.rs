//! The premises and conclusions of rules, ready to be filled in quickly.

use smallvec::SmallVec;

use super::shape::{Leaf, Literal, Shape, Shapes, Tuple};
use crate::algebra::{Atom, Monomial, PI, Poly, Radical, Term};
use crate::language::{Expr, Kind, Var, Word};

/// The most variables that a rule may have.
pub const SLOTS: usize = 12;

/// A leaf for each variable of a rule.
pub type Binding = [Leaf; SLOTS];

/// A set of a rule's variables.
pub type Slots = u16;

/// A shape with a variable of the rule in each place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub shape: Shape,
    pub slots: SmallVec<[u8; 8]>,
}

impl Pattern {
    /// The pattern of an expression whose leaves are all variables.
    pub fn new(expr: &Expr, shapes: &mut Shapes) -> Option<Pattern> {
        let (shape, leaves) = shapes.add(expr);
        let slot = |leaf: &&Expr| match leaf.kind() {
            Kind::Var(var) => u8::try_from(var.0).ok(),
            _ => None,
        };
        let slots: SmallVec<[u8; 8]> = leaves.iter().map(slot).collect::<Option<_>>()?;
        (slots.len() <= 8).then_some(Pattern { shape, slots })
    }

    /// The pattern of an equation that is matched as it is written.
    pub fn of_equation(equation: &Expr, shapes: &mut Shapes) -> Pattern {
        let mut slots: SmallVec<[u8; 8]> =
            equation.variables().iter().map(|var| var.0 as u8).collect();
        slots.sort_unstable();
        slots.dedup();
        let place = |var: Var| slots.iter().position(|&slot| u16::from(slot) == var.0).unwrap_or(0);
        let skeleton = equation.substitute(&|var| Expr::var(Var(place(var) as u16)));
        Pattern { shape: shapes.add_equation(skeleton, slots.len()), slots }
    }

    pub fn variables(&self) -> Slots {
        self.slots.iter().fold(0, |set, slot| set | 1 << slot)
    }

    pub fn fill(&self, binding: &Binding) -> Literal {
        Literal {
            shape: self.shape,
            tuple: Tuple::of(self.slots.iter().map(|&slot| binding[usize::from(slot)])),
        }
    }

    /// Binds its variables to a tuple. Fails if a variable that occurs twice gets two leaves.
    pub fn bind(&self, tuple: Tuple, binding: &mut Binding) -> bool {
        let places = || self.slots.iter().map(|&slot| usize::from(slot)).zip(tuple.0);
        places().for_each(|(slot, leaf)| binding[slot] = leaf);
        places().all(|(slot, leaf)| binding[slot] == leaf)
    }
}

/// The variables of an expression.
pub fn variables(expr: &Expr) -> Slots {
    expr.variables().into_iter().fold(0, |set, var| set | 1 << var.0)
}

/// An atom that is a known number: π, or the root of a small prime.
pub fn constant_atom(expr: &Expr) -> Option<Poly> {
    match (expr.word()?, expr.arguments().first().map(Expr::kind)) {
        (Word::Pi, _) => Some(Poly::atom(PI)),
        (Word::Sqrt, Some(Kind::Numeral(n))) => {
            Some(Term::surd(1.into(), Radical::of_prime(n)?).into())
        }
        _ => None,
    }
}

/// An equation or inequality of a rule.
#[derive(Clone, Debug)]
pub struct Form {
    /// [`Word::Eq`], [`Word::Lt`] or [`Word::Le`].
    pub relation: Word,
    pub expr: Expr,
    /// Its gap, where every atom is a pattern.
    pub plain: Option<Plain>,
}

/// A polynomial in patterns.
#[derive(Clone, Debug)]
pub struct Plain {
    pub atoms: Vec<Pattern>,
    /// Atom `i + 1` is the pattern `i`.
    gap: Poly,
    /// The value of each term's constant.
    constants: Vec<f64>,
}

/// The atoms that fill a [`Plain`], after π.
pub type Filling = SmallVec<[Atom; 8]>;

impl Plain {
    /// As [`Poly::value`].
    pub fn value(&self, filling: &Filling, atom: impl Fn(Atom) -> f64) -> (f64, f64) {
        let terms = self.gap.terms().iter().zip(&self.constants);
        terms.fold((0.0, 0.0), |(sum, size), (term, constant)| {
            let value =
                term.monomial.atoms.iter().fold(*constant, |v, &a| v * atom(filling[a as usize]));
            (sum + value, size + value.abs())
        })
    }

    pub fn fill(&self, filling: &Filling) -> Poly {
        let term = |Term { coefficient, monomial }: &Term| Term {
            coefficient: coefficient.clone(),
            monomial: Monomial {
                radical: monomial.radical,
                ..Monomial::of(monomial.atoms.iter().map(|&a| filling[a as usize]))
            },
        };
        self.gap.terms().iter().map(term).collect()
    }

    pub fn degree(&self) -> usize {
        self.gap.degree()
    }
}

impl Form {
    fn new(relation: Word, expr: &Expr, shapes: &mut Shapes) -> Form {
        let mut atoms: Vec<Option<Pattern>> = Vec::new();
        let gap = Poly::gap(
            expr,
            &mut |atom| {
                constant_atom(atom).unwrap_or_else(|| {
                    atoms.push(
                        Pattern::new(atom, shapes).filter(|pattern| pattern.shape != Shape::LEAF),
                    );
                    Poly::atom(atoms.len() as Atom)
                })
            },
            &mut 0,
        );
        let plain = gap.zip(atoms.into_iter().collect()).map(|(gap, atoms)| {
            let constants = gap.terms().iter().map(|term| term.value(&|_| 1.0)).collect();
            Plain { atoms, gap, constants }
        });
        Form { relation, expr: expr.clone(), plain }
    }

    /// How many atoms it relates. A form that is not plain counts as long.
    pub fn length(&self) -> usize {
        self.plain.as_ref().map_or(8, |plain| plain.atoms.len())
    }
}

/// A premise or a conclusion.
#[derive(Clone, Debug)]
pub enum Part {
    Literal(Pattern),
    Relation(Form),
}

impl Part {
    pub fn new(expr: &Expr, shapes: &mut Shapes) -> Option<Part> {
        match expr.word()? {
            relation @ (Word::Eq | Word::Lt | Word::Le) => {
                Some(Part::Relation(Form::new(relation, expr, shapes)))
            }
            _ => Pattern::new(expr, shapes).map(Part::Literal),
        }
    }
}
