//! Vectors and coordinates as terms on a tape. Like points, they are in the unit of length.

use super::arrow::Arrow;
use super::constraints::Compiler;
use super::system::Demand;
use super::tape::Term;
use crate::language::{Expr, Word, other_than};

impl<'r> Compiler<'r> {
    pub fn vector(&mut self, e: &Expr, word: Word, arguments: &[Expr]) -> Arrow<'r> {
        match word {
            Word::Triple => {
                Arrow([0, 1, 2].map(|i| self.number(&arguments[i]) / self.units.length()))
            }
            Word::Coords => {
                let (origin, axes) = self.frame(&arguments[0]);
                let position = self.point(&arguments[1]) - origin;
                Arrow(axes.map(|axis| position.dot(axis)))
            }
            Word::FrameVector => {
                let ([i, j, k], Arrow([x, y, z])) =
                    (self.frame(&arguments[0]).1, self.point(&arguments[1]));
                i * x + j * y + k * z
            }
            Word::VectorOf => self.pair(arguments),
            Word::Arrow => self.line(e).1,
            Word::VectorAdd => self.point(&arguments[0]) + self.point(&arguments[1]),
            Word::VectorSub => self.point(&arguments[0]) - self.point(&arguments[1]),
            Word::VectorNeg => self.point(&arguments[0]) * -1.0,
            Word::Scale => self.point(&arguments[1]) * self.number(&arguments[0]),
            Word::Frame | other_than!(vectors) => Arrow([self.nothing(); 3]),
        }
    }

    /// The point or vector of the plane with two coordinates.
    pub fn pair(&mut self, parts: &[Expr]) -> Arrow<'r> {
        Arrow([0, 1, 2].map(|axis| match parts.get(axis) {
            Some(part) => self.number(part) / self.units.length(),
            None => self.recorder.constant(0.0),
        }))
    }

    pub fn vector_measure(&mut self, e: &Expr, word: Word, arguments: &[Expr]) -> Term<'r> {
        let length = self.units.length();
        match word {
            Word::Coordinate | Word::Component => {
                let [origin, through, last] = self.points(e);
                let vector = if word == Word::Coordinate { last - origin } else { last };
                vector.dot(unit(through - origin)) * length
            }
            Word::Dot => self.point(&arguments[0]).dot(self.point(&arguments[1])) * length * length,
            Word::Norm => self.point(&arguments[0]).norm() * length,
            Word::AngleOfVectors => self.point(&arguments[0]).angle(self.point(&arguments[1])),
            other_than!(vector_measures) => self.nothing(),
        }
    }

    /// A frame's origin and unit vectors. Its axes must be perpendicular for it to exist.
    pub fn frame(&mut self, e: &Expr) -> (Arrow<'r>, [Arrow<'r>; 3]) {
        let [origin, x, y, z] = self.points(e);
        let axes = [x, y, z].map(|point| unit(point - origin));
        for i in 0..3 {
            self.demand(Demand::Zero, axes[i].dot(axes[(i + 1) % 3]));
        }
        (origin, axes)
    }
}

fn unit(vector: Arrow) -> Arrow {
    vector.over(vector.norm())
}
