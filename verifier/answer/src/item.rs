//! One value of an answer, with its label.

use super::error::Result;
use super::label::Label;
use super::list::same_label;
use super::number::{Term, Work, equal, proportional};
use super::region::{End, Interval, Region};
use super::scalar::{Measure, Scalar};

#[derive(Clone, Debug)]
pub(crate) enum Value {
    /// A number or an expression. A ratio of two terms is their quotient.
    Scalar(Scalar),
    /// A ratio of three terms or more.
    Ratio(Vec<Term>),
    /// A point or a vector. One of two entries may be an open interval too.
    Tuple(Vec<Scalar>),
    /// The sides of a rectangle or a box: `18 cm × 7 cm`.
    Dimensions(Vec<Scalar>),
    Region(Region),
    /// Says that a term is positive, or at least not negative.
    Inequality {
        excess: Term,
        strict: bool,
    },
    /// An equation that gives no value to a label.
    Equation,
}

#[derive(Clone, Debug)]
pub(crate) struct Item {
    pub label: Option<Label>,
    pub value: Value,
    /// The difference of the sides, if it can be read as an equation. `y = 2x` is both.
    pub equation: Option<Term>,
}

impl From<Value> for Item {
    fn from(value: Value) -> Self {
        Self { label: None, value, equation: None }
    }
}

impl Item {
    pub(crate) fn conflicts(&self, other: &Self) -> bool {
        matches!((&self.label, &other.label), (Some(a), Some(b)) if a.conflicts(b))
    }

    /// Whether `given` is a right answer where this is the reference.
    pub(crate) fn accepts(&self, given: &Self, work: &mut Work) -> Result<bool> {
        if let (Some(a), Some(b)) = (&self.equation, &given.equation)
            && proportional(a, b, work)?
        {
            return Ok(true);
        }
        let is_equation = self.label.as_ref().is_some_and(|l| l.asks_for_equation(self.as_term()));
        if self.conflicts(given) || (is_equation && !same_label(self, given)) {
            return Ok(false);
        }
        self.accepts_value(given, work)
    }

    /// The same, whatever the labels are.
    pub(crate) fn accepts_value(&self, given: &Self, work: &mut Work) -> Result<bool> {
        match (&self.value, &given.value) {
            (Value::Scalar(a), Value::Scalar(b)) => a.accepts(b, work),
            (Value::Tuple(a), Value::Tuple(b)) | (Value::Dimensions(a), Value::Dimensions(b)) => {
                pairwise(a, b, |a, b| a.accepts(b, work))
            }
            (Value::Tuple(entries), Value::Scalar(sum))
            | (Value::Scalar(sum), Value::Tuple(entries))
                if entries.len() <= 3 && !sum.number.is_closed() =>
            {
                let mut parts = entries.iter().zip(["i", "j", "k"]);
                let vector = parts.try_fold(Term::whole(0), |vector, (entry, axis)| {
                    vector.add(&entry.number.mul(&Term::variable(axis))?)
                })?;
                equal(&vector, &sum.number, work)
            }
            (Value::Ratio(a), Value::Ratio(b)) => {
                pairwise(a, b, |x, y| equal(&x.mul(&b[0])?, &a[0].mul(y)?, work))
            }
            (
                Value::Inequality { excess: a, strict },
                Value::Inequality { excess: b, strict: s },
            ) => Ok(strict == s && equal(a, b, work)?),
            (Value::Region(_), Value::Region(_) | Value::Tuple(_))
            | (Value::Tuple(_), Value::Region(_)) => {
                match (self.region(work)?, given.region(work)?) {
                    (Some(a), Some(b)) => a.accepts(&b, work),
                    _ => Ok(false),
                }
            }
            _ => Ok(false),
        }
    }

    /// Joins two ways of writing one value, unless they differ. See [`Scalar::restated`].
    pub(crate) fn restated(
        &self,
        other: &Self,
        loosely: bool,
        work: &mut Work,
    ) -> Result<Option<Self>> {
        let mut label = self.label.clone().or_else(|| other.label.clone());
        if let (Some(own), Some(other)) = (&mut label, &other.label) {
            own.has_alias |= other.has_alias || own.term != other.term;
        }
        if let (Value::Scalar(a), Value::Scalar(b)) = (&self.value, &other.value)
            && !self.conflicts(other)
            && let Some(joined) = a.restated(b, loosely || b.about, work)?
        {
            let equation = self.equation.clone().or_else(|| other.equation.clone());
            return Ok(Some(Self { label, value: Value::Scalar(joined), equation }));
        }
        let same = self.accepts(other, work)? && other.accepts(self, work)?;
        Ok(same.then(|| Self { label, ..self.clone() }))
    }

    /// The set of numbers that this can be read as.
    pub(crate) fn region(&self, work: &mut Work) -> Result<Option<Region>> {
        let names_point = self.label.as_ref().is_some_and(|label| !label.from_prose);
        let interval = match &self.value {
            Value::Region(region) => return Ok(Some(region.clone())),
            Value::Scalar(point) => Interval::point(point.clone()),
            Value::Tuple(ends) if ends.len() == 2 && !names_point => {
                let end = |place: usize| Some(End { at: ends[place].clone(), closed: false });
                Interval { low: end(0), high: end(1) }
            }
            _ => return Ok(None),
        };
        Region::union(vec![interval], false, work)
    }

    pub(crate) fn as_scalar(&self) -> Option<&Scalar> {
        if let Value::Scalar(scalar) = &self.value { Some(scalar) } else { None }
    }

    /// The term that this is, if it has no unit other than degrees.
    pub(crate) fn as_term(&self) -> Option<&Term> {
        let scalar = self.as_scalar()?;
        matches!(scalar.measure, Measure::None | Measure::Degrees).then_some(&scalar.written)
    }
}

/// Whether the lists are equally long and pass `test` place by place.
pub(crate) fn pairwise<T>(
    a: &[T],
    b: &[T],
    mut test: impl FnMut(&T, &T) -> Result<bool>,
) -> Result<bool> {
    a.iter().zip(b).try_fold(a.len() == b.len(), |same, (a, b)| Ok(same && test(a, b)?))
}
