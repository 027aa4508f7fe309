//! All the values of an answer, and how they are joined.

use super::error::Result;
use super::item::{Item, Value, pairwise};
use super::label::Label;
use super::number::{Term, Work};
use super::region::Region;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Joint {
    /// Commas or "and", which say nothing of order.
    #[default]
    Plain,
    /// The parts of a question, in order.
    Parts,
    /// Several solutions: "or", `±`, braces, or `x₁` and `x₂`.
    Solutions,
    /// The numbers of the statements that hold: `①③`.
    Selection,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct List {
    pub items: Vec<Item>,
    pub joint: Joint,
    /// The places of the items that follow a semicolon or begin a numbered part.
    pub breaks: Vec<usize>,
}

impl List {
    pub(crate) fn new(items: Vec<Item>, joint: Joint) -> Self {
        Self { items, joint, breaks: Vec::new() }
    }

    /// Whether `given` is a right answer where this is the reference.
    pub(crate) fn accepts(&self, given: &Self, work: &mut Work) -> Result<bool> {
        if let ([a], [b]) = (&self.items[..], &given.items[..]) {
            return a.accepts(b, work);
        }
        if self.items.iter().chain(&given.items).any(|item| matches!(item.value, Value::Region(_)))
            && let (Some(a), Some(b)) = (self.region(work)?, given.region(work)?)
        {
            return Ok(!self.items[0].conflicts(&given.items[0]) && a.accepts(&b, work)?);
        }
        match (&self.items[..], &given.items[..]) {
            ([a], _) => given.tuple().map_or(Ok(false), |b| a.accepts(&b, work)),
            (_, [b]) => self.tuple().map_or(Ok(false), |a| a.accepts(b, work)),
            _ => self.accepts_several(given, work),
        }
    }

    fn accepts_several(&self, given: &Self, work: &mut Work) -> Result<bool> {
        let (a, b) = (&self.items, &given.items);
        if a.len() != b.len() {
            return Ok(false);
        }
        let named = [self.has_named_parts(), given.has_named_parts()];
        let solutions = [self, given].map(|list| list.joint == Joint::Solutions);
        if solutions.contains(&true) && [self.joint, given.joint].contains(&Joint::Selection) {
            return Ok(false);
        }
        if named == [true, true] && a.iter().any(|a| b.iter().any(|b| same_label(a, b))) {
            return unordered(a, b, |a, b| Ok(same_label(a, b) && a.accepts(b, work)?));
        }
        // The solutions of one part may come in any order, but the parts may not.
        if solutions[0] && !self.breaks.is_empty() && !given.breaks.is_empty() {
            return pairwise(&self.parts(), &given.parts(), |a, b| {
                unordered(a, b, |a, b| a.accepts(b, work))
            });
        }
        let ordered =
            [named[0] || self.joint == Joint::Parts, named[1] || given.joint == Joint::Parts];
        if (ordered[0] && solutions[1]) || (solutions[0] && named[1]) {
            Ok(false)
        } else if ordered.contains(&true) && !solutions[0] {
            pairwise(a, b, |a, b| a.accepts(b, work))
        } else {
            unordered(a, b, |a, b| a.accepts(b, work))
        }
    }

    fn parts(&self) -> Vec<&[Item]> {
        let mut start = 0;
        let ends = self.breaks.iter().copied().chain([self.items.len()]);
        ends.map(|end| &self.items[std::mem::replace(&mut start, end)..end]).collect()
    }

    /// Whether it gives values to different things, as `x = 3, y = 4` does.
    pub(crate) fn has_named_parts(&self) -> bool {
        let items = &self.items;
        let distinct = |(place, a): (usize, &Item)| {
            a.label.is_some() && !items[..place].iter().any(|b| same_label(a, b))
        };
        self.joint != Joint::Solutions && items.len() > 1 && items.iter().enumerate().all(distinct)
    }

    /// The tuple that named parts make. Coordinates go in the order x, y, z.
    pub(crate) fn tuple(&self) -> Option<Item> {
        let name = |item: &Item| item.label.as_ref().and_then(Label::name).map(str::to_owned);
        let mut items: Vec<&Item> = self.items.iter().collect();
        if items
            .iter()
            .all(|item| name(item).is_some_and(|name| name.len() == 1 && name.as_str() >= "a"))
        {
            items.sort_by_key(|item| name(item));
        }
        let entries: Option<Vec<_>> = items.iter().map(|item| item.as_scalar().cloned()).collect();
        // The label keeps the pair from being read as an interval.
        let label = Some(Label::new(Term::variable("()")));
        Some(Item {
            label,
            value: Value::Tuple(entries.filter(|_| self.has_named_parts())?),
            equation: None,
        })
    }

    /// The one set of numbers that all the items make: `x < 1 or x > 2`, `x > 1 and x ≠ 2`.
    /// Alternatives that overlap are a hedge, and make none.
    pub(crate) fn region(&self, work: &mut Work) -> Result<Option<Region>> {
        let mut regions = Vec::new();
        for item in &self.items {
            match item.region(work)? {
                Some(region) if !self.items.iter().any(|other| other.conflicts(item)) => {
                    regions.push(region);
                }
                _ => return Ok(None),
            }
        }
        if self.joint == Joint::Plain && self.items.iter().skip(1).all(|item| item.label.is_some())
        {
            let mut common = regions.first().cloned();
            for region in regions.iter().skip(1) {
                common = common.map_or(Ok(None), |common| common.intersection(region, work))?;
            }
            if common.is_some() {
                return Ok(common);
            }
        }
        let intervals = regions.iter().flat_map(Region::intervals).cloned().collect();
        Region::union(intervals, false, work)
    }
}

pub(crate) fn same_label(a: &Item, b: &Item) -> bool {
    matches!((&a.label, &b.label), (Some(a), Some(b)) if a.term == b.term)
}

/// Whether each item of `a` passes `test` with an item of `b` that is its own.
fn unordered(
    a: &[Item],
    b: &[Item],
    mut test: impl FnMut(&Item, &Item) -> Result<bool>,
) -> Result<bool> {
    let mut left: Vec<&Item> = b.iter().collect();
    'items: for a in a {
        for place in 0..left.len() {
            if test(a, left[place])? {
                left.remove(place);
                continue 'items;
            }
        }
        return Ok(false);
    }
    Ok(left.is_empty())
}
