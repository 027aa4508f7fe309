//! Points that only serve to name a line or a circle.
//!
//! Such a *marker* is `(1, k + b)` for the line y = kx + b. Nobody asks where it lies among the other
//! points, so the search reads no order for it and joins it to nothing.

use rustc_hash::FxHashMap;

use super::Search;
use super::facts::{relate, zero};
use crate::language::{Expr, Word};
use crate::rules::shape::Leaf;

/// What is known of the points that may be markers.
#[derive(Clone, Debug, Default)]
pub struct Markers {
    /// Whether each has been used only as a marker.
    points: FxHashMap<Leaf, bool>,
    /// The point nearest the origin, of each line ax + by + k = 0 with an unknown in a or b.
    nearest: Vec<Expr>,
}

impl Markers {
    pub fn has(&self, point: Leaf) -> bool {
        self.points.get(&point) == Some(&true)
    }

    /// Notes one use of a point.
    pub fn note(&mut self, point: Leaf, is_marking: bool) {
        *self.points.entry(point).or_insert(true) &= is_marking;
    }

    /// The nearest point that has this quotient as a coordinate.
    pub fn nearest_with(&self, quotient: &Expr) -> Option<Expr> {
        self.nearest.iter().find(|point| point.arguments().contains(quotient)).cloned()
    }
}

/// The a, b and k of a point that is written as `general_line` has it.
fn coefficients(point: &Expr) -> Option<[&Expr; 3]> {
    let [x, y] = point.arguments() else { return None };
    let factors = [x, y].map(|own| Some(own.arguments().first()?.arguments().first()?.arguments()));
    let [Some([a, k]), Some([b, _])] = factors else { return None };
    let square = relate(Word::Add, &relate(Word::Mul, a, a), &relate(Word::Mul, b, b));
    let coordinate =
        |own| relate(Word::Div, &Expr::apply(Word::Neg, [relate(Word::Mul, own, k)]), &square);
    (*point == Expr::apply(Word::PointAt, [a, b].map(coordinate))).then_some([a, b, k])
}

impl Search {
    /// Notes how the parts of an expression use the points that are given by coordinates.
    pub(super) fn notice_markers(&mut self, parts: &[&Expr]) {
        for part in parts {
            let marks = match part.word() {
                Some(Word::Line) => 0..2,
                Some(Word::Circle) => 1..2,
                Some(Word::Translate) => 1..3,
                Some(Word::Abscissa | Word::Ordinate | Word::SamePoint) | None => continue,
                Some(_) => 0..0,
            };
            let points = part.arguments().iter().enumerate();
            for (place, point) in points.filter(|(_, own)| own.word() == Some(Word::PointAt)) {
                self.markers.note(self.terms.leaf(point), marks.contains(&place));
                let varies =
                    |[a, b, _]: [&Expr; 3]| [a, b].iter().any(|x| !x.variables().is_empty());
                if coefficients(point).is_some_and(varies) && !self.markers.nearest.contains(point)
                {
                    self.markers.nearest.push(point.clone());
                }
            }
        }
    }

    /// Says that such a nearest point is on its line. That is all that a proof needs of it, and its
    /// coordinates would make every equation about the line far longer.
    pub(super) fn place_nearest(&mut self, point: &Expr) -> Option<()> {
        let ([a, b, k], [x, y]) = (coefficients(point)?, point.arguments()) else { return None };
        let nonzero = self.nonzero(&x.arguments()[1])?;
        let sum = relate(Word::Add, &relate(Word::Mul, a, x), &relate(Word::Mul, b, y));
        let claim = relate(Word::Eq, &relate(Word::Add, &sum, k), &zero());
        let gap = self.terms.gap(&claim)?;
        let fact = self.lemma("Components.nearest", &[a, b, k], &[nonzero], claim);
        self.assert_equation(gap, fact);
        Some(())
    }
}
