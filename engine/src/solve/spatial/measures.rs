//! What a claim needs in coordinates: the normals of its planes, and the formulas for its measures.

use super::worksheet::{By, Worksheet};
use crate::algebra::Poly;
use crate::language::{Expr, Sort, Word};
use crate::solve::analytic::milestones::{squared, valued};
use crate::solve::apply;

/// The parts of a claim, each once, and after those that it is made of.
pub(super) fn parts(claim: &Expr) -> Vec<Expr> {
    fn collect(part: &Expr, found: &mut Vec<Expr>) {
        // That points are not in one plane says nothing of their coordinates.
        if part.word() != Some(Word::Not) && !found.contains(part) {
            part.arguments().iter().for_each(|inner| collect(inner, found));
            found.push(part.clone());
        }
    }
    let mut found = Vec::new();
    collect(claim, &mut found);
    found
}

/// The planes whose normals a part of a claim calls for.
pub(super) fn planes(part: &Expr) -> Vec<Expr> {
    match (part.word(), part.arguments()) {
        (Some(Word::Dihedral), [p, a, b, q]) => {
            vec![apply(Word::Plane, [p, a, b]), apply(Word::Plane, [q, a, b])]
        }
        (Some(Word::Coplanar), [a, b, c, _]) => vec![apply(Word::Plane, [a, b, c])],
        (_, arguments) => {
            let is_plane =
                |inner: &&Expr| inner.word().is_some_and(|word| word.sort() == Sort::Plane);
            arguments.iter().filter(is_plane).cloned().collect()
        }
    }
}

/// The number that coordinates give for a measure. For an angle that is its sine or its cosine.
pub(super) fn computed(measure: &Expr) -> Option<Expr> {
    use Word::*;
    match measure.word()? {
        AngleOfLinePlane => Some(apply(Sin, [measure])),
        Angle | AngleOfLines | AngleOfPlanes | AngleOfVectors | Dihedral => {
            Some(apply(Cos, [measure]))
        }
        Dist | DistToLine | DistToPlane => Some(measure.clone()),
        _ => None,
    }
}

impl Worksheet<'_> {
    /// The claim that gives a measure from coordinates, where the checker does not write it unasked,
    /// and what it takes.
    pub(super) fn formula(&mut self, measure: &Expr) -> Option<(Expr, By)> {
        let word = measure.word()?;
        let points = match (word, measure.arguments()) {
            (Word::DistToLine, [point, line]) => {
                [std::slice::from_ref(point), line.arguments()].concat()
            }
            (_, points) => points.to_vec(),
        };
        let mut arrow =
            |from: usize, to: usize| Some(self.at(&points[from])?.to(&self.at(&points[to])?));
        let times = |factor: u8, number: &Expr| apply(Word::Mul, [&Expr::numeral(factor), number]);
        match word {
            Word::Angle => {
                let product = arrow(1, 0)?.dot(&arrow(1, 2)?);
                let [u, v] = [0, 2].map(|end| apply(Word::Dist, [&points[1], &points[end]]));
                let cosine =
                    apply(Word::Mul, [&apply(Word::Mul, [&u, &v]), &apply(Word::Cos, [measure])]);
                Some((
                    apply(Word::Eq, [&cosine, &self.written(&product)]),
                    By::Theorem("dot_product"),
                ))
            }
            Word::DistToLine => {
                let (along, normal) = (arrow(1, 2)?, arrow(1, 2)?.cross(&arrow(1, 0)?));
                // A constant is written by `value`.
                let square = normal.dot(&normal).exact_quotient(&along.dot(&along));
                let square = self.written(&square.filter(|square| square.degree() > 0)?);
                Some((apply(Word::Eq, [&squared(measure), &square]), By::Routine))
            }
            Word::TriangleArea | Word::QuadrilateralArea => {
                let is_triangle = word == Word::TriangleArea;
                let normal =
                    arrow(0, 2)?.cross(&if is_triangle { arrow(0, 1)? } else { arrow(1, 3)? });
                let square = normal.dot(&normal);
                let claim = match square.square_root().filter(|_| square.terms().len() == 1) {
                    Some(root) => [measure.clone(), self.written(&over(&root, 2)?)],
                    None => [times(4, &squared(measure)), self.written(&square)],
                };
                Some((Expr::apply(Word::Eq, claim), By::Theorem("triangle_area")))
            }
            Word::TetrahedronVolume | Word::PyramidVolume => {
                let across = if word == Word::PyramidVolume { arrow(2, 4)? } else { arrow(1, 2)? };
                let sixfold = arrow(1, 0)?.dot(&arrow(1, 3)?.cross(&across));
                let claim = match sixfold.degree() {
                    0 if sixfold.value(&|_| 1.0).0 < 0.0 => {
                        [measure.clone(), self.written(&over(&sixfold, -6)?)]
                    }
                    0 => [measure.clone(), self.written(&over(&sixfold, 6)?)],
                    _ => [times(6, measure), apply(Word::Abs, [&self.written(&sixfold)])],
                };
                Some((Expr::apply(Word::Eq, claim), By::Theorem("pyramid_volume")))
            }
            _ => None,
        }
    }

    /// The claim that gives the value of a length, or of the sine or cosine of an angle: from the
    /// facts so far, or else from the figures.
    pub(super) fn value(&mut self, measure: &Expr) -> Option<Expr> {
        let number = computed(measure)?;
        self.search().look_at(&number);
        match self.search().simplified(&number).filter(|value| self.is_settled(value)) {
            Some(value) => Some(apply(Word::Eq, [&number, &self.written(&value)])),
            None => self.guessed(&number),
        }
    }

    /// The claim that gives a number or its square as the figures have it, perhaps by the unit.
    pub(super) fn guessed(&mut self, number: &Expr) -> Option<Expr> {
        let unit = self.unit.clone();
        valued(number, 1, &[unit], self.search().figures())
    }
}

fn over(poly: &Poly, divisor: i8) -> Option<Poly> {
    poly.exact_quotient(&Poly::constant(divisor))
}
