//! Sets of numbers that are unions of intervals.

use std::cmp::Ordering;

use super::error::Result;
use super::number::Work;
use super::scalar::Scalar;

#[derive(Clone, Debug)]
pub(crate) struct End {
    pub at: Scalar,
    pub closed: bool,
}

/// A missing end is at infinity.
#[derive(Clone, Debug)]
pub(crate) struct Interval {
    pub low: Option<End>,
    pub high: Option<End>,
}

/// Intervals with gaps between them, from left to right.
#[derive(Clone, Debug)]
pub(crate) struct Region(Vec<Interval>);

/// A place between numbers: just below one, just above one, or at an infinity.
#[derive(Clone, Copy)]
struct Cut<'a> {
    at: Option<&'a Scalar>,
    above: bool,
}

impl Cut<'_> {
    /// `None` if the order depends on a parameter.
    fn order(self, other: Self, work: &mut Work) -> Result<Option<Ordering>> {
        let side = |cut: Self| if cut.above { Ordering::Greater } else { Ordering::Less };
        let tie = self.above.cmp(&other.above);
        Ok(match (self.at, other.at) {
            (Some(a), Some(b)) => a.order(b, work)?.map(|order| order.then(tie)),
            (None, None) => Some(tie),
            (None, _) => Some(side(self)),
            (_, None) => Some(side(other).reverse()),
        })
    }
}

impl Interval {
    pub(crate) fn point(at: Scalar) -> Self {
        let end = Some(End { at, closed: true });
        Self { low: end.clone(), high: end }
    }

    fn start(&self) -> Cut<'_> {
        let end = self.low.as_ref();
        Cut { at: end.map(|end| &end.at), above: end.is_some_and(|end| !end.closed) }
    }

    fn finish(&self) -> Cut<'_> {
        let end = self.high.as_ref();
        Cut { at: end.map(|end| &end.at), above: end.is_none_or(|end| end.closed) }
    }

    pub(crate) fn is_empty(&self, work: &mut Work) -> Result<bool> {
        Ok(self.start().order(self.finish(), work)?.is_some_and(Ordering::is_ge))
    }
}

impl Region {
    /// `None` if an interval is empty, or two overlap and `may_overlap` is false. Intervals whose
    /// order depends on a parameter stay as they are written.
    pub(crate) fn union(
        intervals: Vec<Interval>,
        may_overlap: bool,
        work: &mut Work,
    ) -> Result<Option<Self>> {
        let mut sorted: Vec<Interval> = Vec::new();
        for interval in intervals {
            if interval.is_empty(work)? {
                return Ok(None);
            }
            let mut place = sorted.len();
            while place > 0
                && interval.start().order(sorted[place - 1].start(), work)? == Some(Ordering::Less)
            {
                place -= 1;
            }
            sorted.insert(place, interval);
        }
        let mut merged: Vec<Interval> = Vec::new();
        for interval in sorted {
            if let Some(last) = merged.last_mut()
                && let Some(order) = interval.start().order(last.finish(), work)?
                && order.is_le()
            {
                let further = interval.finish().order(last.finish(), work)?;
                if further.is_none() || (order.is_lt() && !may_overlap) {
                    return Ok(None);
                } else if further == Some(Ordering::Greater) {
                    last.high = interval.high;
                }
            } else {
                merged.push(interval);
            }
        }
        Ok(Some(Self(merged)))
    }

    /// `None` if it is empty, depends on a parameter, or is no smaller than one of the two, so
    /// that the other would be said in vain.
    pub(crate) fn intersection(&self, other: &Self, work: &mut Work) -> Result<Option<Self>> {
        let mut common = Vec::new();
        for a in &self.0 {
            for b in &other.0 {
                let starts = a.start().order(b.start(), work)?;
                let Some((starts, finishes)) = starts.zip(a.finish().order(b.finish(), work)?)
                else {
                    return Ok(None);
                };
                let low = if starts.is_ge() { &a.low } else { &b.low }.clone();
                let high = if finishes.is_le() { &a.high } else { &b.high }.clone();
                let interval = Interval { low, high };
                if !interval.is_empty(work)? {
                    common.push(interval);
                }
            }
        }
        let common = Self(common);
        let idle =
            common.0.is_empty() || common.accepts(self, work)? || common.accepts(other, work)?;
        Ok((!idle).then_some(common))
    }

    pub(crate) fn intervals(&self) -> &[Interval] {
        &self.0
    }

    pub(crate) fn accepts(&self, given: &Self, work: &mut Work) -> Result<bool> {
        if self.0.len() != given.0.len() {
            return Ok(false);
        }
        for (a, b) in self.0.iter().zip(&given.0) {
            for ends in [(&a.low, &b.low), (&a.high, &b.high)] {
                let same = match ends {
                    (Some(a), Some(b)) => a.closed == b.closed && a.at.accepts(&b.at, work)?,
                    (a, b) => a.is_none() && b.is_none(),
                };
                if !same {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}
