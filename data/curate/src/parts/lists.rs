//! Which markers make one list, where other lists lie within its items.

use super::markers::{Marker, Numerals};

/// The most lists of one text that are tried for being its parts.
const MOST_LISTS: usize = 32;

impl Numerals {
    /// Whether one list may have both. Exam papers are often typed with (1), and then (II).
    pub(super) fn mixes_with(self, other: Numerals) -> bool {
        let is_mixed = |numerals| matches!(numerals, Numerals::Arabic | Numerals::CapitalRoman);
        self == other || (is_mixed(self) && is_mixed(other))
    }
}

/// The list that the first marker begins. `follows` says whether a number may come after another.
///
/// A marker that counts from 1 again begins a list within an item, such as one of cases. That list
/// takes each number that continues it, unless the outer list has no other marker for that number.
pub(super) fn list_from(
    markers: &[Marker],
    follows: impl Fn(usize, usize) -> bool,
) -> Vec<&Marker> {
    let Some((first, rest)) = markers.split_first() else { return Vec::new() };
    let rest: Vec<_> = rest.iter().filter(|m| m.numerals.mixes_with(first.numerals)).collect();
    let (mut list, mut inner) = (vec![first], None::<&Marker>);
    for (place, &marker) in rest.iter().enumerate() {
        let last = list[list.len() - 1];
        let later = |number| rest[place + 1..].iter().filter(|m| m.number == number).count();
        let is_next = follows(last.number, marker.number);
        let continues = |inner: &Marker| {
            (inner.numerals, inner.number + 1) == (marker.numerals, marker.number)
                && (!is_next || marker.numerals != last.numerals || later(marker.number) > later(1))
        };
        if marker.number == 1 || inner.is_some_and(continues) {
            inner = Some(marker);
        } else if is_next {
            list.push(marker);
            inner = None;
        }
    }
    list
}

/// The lists of two items or more that count from 1, in the order in which they begin.
pub(super) fn lists(markers: &[Marker]) -> impl Iterator<Item = Vec<&Marker>> {
    let firsts = (0..markers.len()).filter(|&place| markers[place].number == 1).take(MOST_LISTS);
    let lists = firsts.map(|place| list_from(&markers[place..], |last, next| next == last + 1));
    lists.filter(|list| list.len() > 1)
}

/// What follows each marker, up to the next.
pub(super) fn bodies<'a>(text: &'a str, list: &[&Marker]) -> Vec<&'a str> {
    let ends = list.iter().skip(1).map(|next| next.span.start).chain([text.len()]);
    list.iter().zip(ends).map(|(marker, end)| text[marker.span.end..end].trim()).collect()
}
