//! That four points lie in one plane, because one vector between them is a combination of two others.

use crate::algebra::{fraction, simple_fraction};
use crate::deduce::facts::{FactId, relate};
use crate::deduce::{Input, Search};
use crate::language::{Expr, Word};
use crate::rules::shape::Literal;

impl Search {
    /// The fact for a literal `Coplanar A B C D`. The first figure gives the coefficients, which must
    /// be fractions, and the algebra of vectors proves them.
    pub(in crate::deduce) fn coplanar_by_vectors(&mut self, literal: Literal) -> Option<FactId> {
        let claim = self.terms.expr(literal);
        claim.arguments().iter().all(|point| self.is_given_or_halfway(point)).then_some(())?;
        let figure = &self.terms.figures[0];
        let places = claim.arguments().iter().map(|point| figure.value(point).ok()?.point());
        let [a, b, c, d] = places.collect::<Option<Vec<_>>>()?[..] else { return None };
        let (u, v, w) = (b - a, c - a, d - a);
        let normal = u.cross(v);
        let coefficient = |part: f64| Some(fraction(&simple_fraction(part / normal.dot(normal))?));
        let (s, t) = (coefficient(w.cross(v).dot(normal))?, coefficient(u.cross(w).dot(normal))?);

        let points = claim.arguments();
        let [u, v, w] = [1, 2, 3].map(|end| relate(Word::Arrow, &points[0], &points[end]));
        let [u, v] = [(&s, u), (&t, v)].map(|(factor, arrow)| relate(Word::Scale, factor, &arrow));
        let sum = relate(Word::SameVector, &w, &relate(Word::VectorAdd, &u, &v));
        let premise = self.by_vector_algebra(&sum)?;
        let arguments: Vec<&Expr> = points.iter().chain([&s, &t]).collect();
        Some(self.lemma("Vectors.coplanar", &arguments, &[premise], claim.clone()))
    }

    /// Whether a point is the statement's, or a midpoint of such points. With other constructions a
    /// response could draw a parallel blindly, and leave it to this to show that it is in a plane.
    fn is_given_or_halfway(&self, point: &Expr) -> bool {
        let definition = self.inputs.iter().find_map(|input| match input {
            Input::Point(var, definition) if Expr::var(*var) == *point => Some(definition),
            _ => None,
        });
        let definition = definition.unwrap_or(point);
        definition.word().is_none_or(|word| word == Word::MidpointOf)
            && definition.arguments().iter().all(|end| self.is_given_or_halfway(end))
    }
}
