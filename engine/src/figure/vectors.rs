//! The values of vectors and coordinates. A vector, like a triple, is held as a point.

use super::ball::{Ball, Number};
use super::evaluate::{Evaluator, Result, WRONG_SORT, undefined, unless};
use crate::language::{Expr, Word, other_than};

/// The vector with these components along these axes.
fn combined(axes: [Ball; 3], [x, y, z]: [Number; 3]) -> Ball {
    axes[0] * x + axes[1] * y + axes[2] * z
}

fn standard() -> [Ball; 3] {
    [0, 1, 2].map(Ball::axis)
}

impl Evaluator<'_> {
    pub fn vector(self, e: &Expr, word: Word, arguments: &[Expr]) -> Result<Ball> {
        let vector = |i: usize| self.point(&arguments[i]);
        let number = |i: usize| self.number(&arguments[i]);
        Ok(match word {
            Word::Frame => self.frame(e)?.0,
            Word::Triple => combined(standard(), [number(0)?, number(1)?, number(2)?]),
            Word::Coords => {
                let (origin, axes) = self.frame(&arguments[0])?;
                let position = vector(1)? - origin;
                combined(standard(), axes.map(|axis| position.dot(axis)))
            }
            Word::FrameVector => {
                let (axes, triple) = (self.frame(&arguments[0])?.1, vector(1)?);
                combined(axes, standard().map(|axis| triple.dot(axis)))
            }
            Word::VectorOf => self.pair(arguments)?,
            Word::Arrow => vector(1)? - vector(0)?,
            Word::VectorAdd => vector(0)? + vector(1)?,
            Word::VectorSub => vector(0)? - vector(1)?,
            Word::VectorNeg => vector(0)? * Number::exact(-1.0),
            Word::Scale => vector(1)? * number(0)?,
            other_than!(vectors) => return undefined(e, WRONG_SORT),
        })
    }

    /// The point or vector of the plane with two coordinates.
    pub fn pair(self, parts: &[Expr]) -> Result<Ball> {
        let height = parts.get(2).map_or(Ok(Number::exact(0.0)), |z| self.number(z))?;
        Ok(combined(standard(), [self.number(&parts[0])?, self.number(&parts[1])?, height]))
    }

    pub fn vector_measure(self, e: &Expr, word: Word, arguments: &[Expr]) -> Result<Number> {
        let vector = |i: usize| self.point(&arguments[i]);
        Ok(match word {
            Word::Coordinate => (vector(2)? - vector(0)?).dot(axis(vector(0)?, vector(1)?, e)?),
            Word::Component => vector(2)?.dot(axis(vector(0)?, vector(1)?, e)?),
            Word::Dot => vector(0)?.dot(vector(1)?),
            Word::Norm => vector(0)?.norm(),
            Word::AngleOfVectors => vector(0)?.angle(vector(1)?),
            other_than!(vector_measures) => return undefined(e, WRONG_SORT),
        })
    }

    /// A frame's origin and its unit vectors.
    pub fn frame(self, e: &Expr) -> Result<(Ball, [Ball; 3])> {
        let [origin, x, y, z] = self.points(e)?;
        let [x, y, z] = [axis(origin, x, e)?, axis(origin, y, e)?, axis(origin, z, e)?];
        unless(!x.dot(y).is_zero(), e, "its x and y axes are not perpendicular")?;
        unless(!y.dot(z).is_zero(), e, "its y and z axes are not perpendicular")?;
        unless(!z.dot(x).is_zero(), e, "its x and z axes are not perpendicular")?;
        Ok((origin, [x, y, z]))
    }
}

/// The unit vector of an axis, without which `whole` does not exist.
fn axis(origin: Ball, through: Ball, whole: &Expr) -> Result<Ball> {
    let direction = through - origin;
    unless(direction.is_zero(), whole, "the point on one of its axes is the origin")?;
    Ok(direction * (Number::exact(1.0) / direction.norm()))
}
