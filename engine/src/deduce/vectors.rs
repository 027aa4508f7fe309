//! Which vectors the rules may work with.
//!
//! Coordinates would settle most problems in one step, so a solution has to show its work. The
//! rules know a vector by the fact that defines it, such as `u = vec A B`. Once there is a frame,
//! `vec A B` has that fact only if it is written out, or the coordinates of A and B are.

pub(super) mod components;
mod coplanar;
mod linear;
mod reading;

use super::Search;
use super::facts::{Fact, Instance, relate};
use crate::algebra::Atom;
use crate::language::{Expr, Word, Words};
use crate::rules::shape::Literal;

const ANGLES: Words =
    Words::of(&[Word::AngleOfLines, Word::AngleOfLinePlane, Word::AngleOfPlanes, Word::Dihedral]);

impl Search {
    pub(super) fn notice_vector(&mut self, vector: &Expr) {
        if vector.word() != Some(Word::Arrow) || !self.state.topics.contains(Word::Frame) {
            self.define_vector(vector);
        }
    }

    /// Notes that `F.coords P` is written out, which defines the vectors between P and each other
    /// such point. The points that name the frame count as written out.
    pub(super) fn notice_coordinates(&mut self, coordinates: &Expr) {
        let [frame, point] = coordinates.arguments() else { return };
        for point in frame.arguments().iter().chain([point]) {
            if self.state.placed.contains(point) {
                continue;
            }
            // Later atoms are solved in terms of earlier ones, and only coordinates have signs.
            self.coordinates(frame, point);
            for other in self.state.placed.clone() {
                self.define_vector(&relate(Word::Arrow, point, &other));
                self.define_vector(&relate(Word::Arrow, &other, point));
            }
            self.state.placed.push(point.clone());
        }
    }

    /// The atoms for a point's coordinates in a frame.
    pub(super) fn coordinates(&mut self, frame: &Expr, point: &Expr) -> Vec<Atom> {
        let [origin, axes @ ..] = frame.arguments() else { return Vec::new() };
        let coordinate =
            |axis| Expr::apply(Word::Coordinate, [origin, axis, point].map(Expr::clone));
        axes.iter().map(|axis| self.terms.atom_of(&coordinate(axis))).collect()
    }

    /// Whether a formula of vectors is about an angle that the solution writes in another order.
    /// The cosine of each of its spellings would be one more unknown.
    pub(super) fn respells_an_angle(&self, instance: &Instance) -> bool {
        let (rule, shapes) = (self.rules.get(instance.rule), &self.rules.shapes);
        let is_angle = |literal: &Literal| {
            shapes.info(literal.shape).words.first().is_some_and(|word| ANGLES.contains(*word))
        };
        rule.speaks_of(Word::Norm)
            && rule.joins.iter().map(|join| join.fill(&instance.binding)).filter(is_angle).any(
                |angle| {
                    let place = |tuple| self.state.store(angle.shape).place(tuple);
                    shapes.variants(angle).any(|variant| place(variant) < place(angle.tuple))
                },
            )
    }

    pub(super) fn define_vector(&mut self, vector: &Expr) {
        let literal = self.terms.literal(&relate(Word::SameVector, vector, vector));
        if let Some(literal) = literal.filter(|literal| !self.state.has(*literal)) {
            let fact = self.record(Fact::Definition(literal));
            self.store(literal, fact);
        }
    }
}
