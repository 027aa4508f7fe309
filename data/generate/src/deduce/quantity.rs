//! The measures of a figure, and equations between them.

use std::cell::OnceCell;

use geoint_engine::language::{Dimension, Expr, Word};
use smallvec::SmallVec;

use super::ground::FactId;
use crate::figure::geometry::{Geometry, Points, Segments, pair, set};
use crate::number::Number;
use crate::pattern::{Atom, Binding, Term};
use crate::words::equations::tidy;

pub(crate) type QuantityId = usize;

/// A length, an angle or another measure of the figure.
pub(crate) struct Quantity {
    /// In the figure's points, with each arm of an angle named by the standard point of its ray.
    pub atom: Atom,
    pub value: f64,
    pub points: Points,
    pub segments: Segments,
    /// The equations that it is in.
    pub equations: Vec<FactId>,
    exact: OnceCell<Option<Number>>,
}

impl Quantity {
    pub(crate) fn new(geometry: &Geometry, atom: &Atom, binding: &Binding) -> Quantity {
        let p = geometry.standard_points(atom, binding);
        let points = &p[..atom.slots().len()];
        Quantity {
            atom: atom.with_slots(points),
            value: geometry.value(atom, binding),
            points: set(points),
            segments: atom.sides().iter().fold(0, |all, &(a, b)| all | pair(p[a], p[b])),
            equations: Vec::new(),
            exact: OnceCell::new(),
        }
    }

    /// What kind of quantity it is. An unknown number is of no kind.
    pub(crate) fn dimension(&self) -> Option<Dimension> {
        self.atom.outer.or(self.atom.word)?.quantity()
    }

    pub(crate) fn is_angle(&self) -> bool {
        self.dimension() == Some(Dimension::Angle)
    }

    /// Whether a quantity of its kind can have a value.
    pub(crate) fn may_be(&self, value: f64) -> bool {
        use Word::*;
        match (self.atom.outer, self.atom.word) {
            (None, None | Some(Abscissa | Ordinate)) | (Some(Tan), Some(Angle | Dihedral)) => true,
            (Some(Cos), Some(Angle | Dihedral)) => value.abs() < 1.0,
            _ => value > 1e-7,
        }
    }

    /// Its value, if that is fit to write down.
    pub(crate) fn exact(&self) -> Option<Number> {
        *self.exact.get_or_init(|| self.recognise(self.value))
    }

    fn recognise(&self, value: f64) -> Option<Number> {
        let number =
            if self.is_angle() { Number::rational(value, 2) } else { Number::recognise(value) };
        number.filter(|number| number.awkwardness() <= 4)
    }

    /// A value of its kind as an expression, with a degree sign if it is an angle.
    pub(crate) fn amount(&self, value: f64) -> Option<Expr> {
        let number = self.recognise(value)?.expr();
        Some(if self.is_angle() { Expr::apply(Word::Degrees, [number]) } else { number })
    }

    pub(crate) fn expr(&self) -> Expr {
        tidy(&self.atom.expr().expect("a measure is a word of points"))
    }
}

/// Terms that add up to 0.
#[derive(Clone, Default)]
pub(crate) struct Equation {
    pub terms: SmallVec<[Term<QuantityId>; 4]>,
    pub quantities: SmallVec<[QuantityId; 4]>,
}

impl Equation {
    /// Collects like terms, unless all cancel.
    pub(crate) fn new(terms: impl Iterator<Item = Term<QuantityId>>) -> Option<Equation> {
        let mut equation = Equation::default();
        for (coefficient, mut factors) in terms {
            factors.sort_unstable();
            match equation.terms.iter_mut().find(|(_, like)| *like == factors) {
                Some((sum, _)) => *sum += coefficient,
                None => equation.terms.push((coefficient, factors)),
            }
        }
        equation.terms.retain(|(coefficient, _)| coefficient.abs() > 1e-12);
        equation.terms.sort_by(|(_, one), (_, other)| other.cmp(one));
        for &quantity in equation.terms.iter().flat_map(|(_, factors)| factors) {
            if !equation.quantities.contains(&quantity) {
                equation.quantities.push(quantity);
            }
        }
        (!equation.quantities.is_empty()).then_some(equation)
    }

    pub(crate) fn is_linear(&self) -> bool {
        self.terms.iter().all(|(_, factors)| factors.len() <= 1)
    }

    /// The same for all multiples of one equation.
    pub(crate) fn key(&self) -> SmallVec<[i64; 12]> {
        let mut key = SmallVec::new();
        for (coefficient, factors) in &self.terms {
            key.push((coefficient / self.terms[0].0 * 1e6).round() as i64);
            key.extend(factors.iter().map(|&factor| factor as i64));
        }
        key
    }
}
