//! The pieces of an answer or a solution that belong to a part of the problem.

use std::sync::LazyLock;

use regex::Regex;

use super::lists::{bodies, list_from, lists};
use super::markers::{Numerals, markers};
use super::outline::Step;
use super::wording::joined;
use crate::pattern;

/// The heading of a section of a published solution. Each section goes through the parts anew.
static SECTION: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"【\s*(?:答案|分析|解析|详解|解答|点评|点睛|思路\p{Han}{0,2})\s*】"));

/// The piece of a text that is numbered like a part, and what precedes the lists that it is in.
/// Some parts may be left out, and the numerals may be of another kind.
pub(super) fn piece<'a>(text: &'a str, path: &[Step]) -> Option<(Vec<&'a str>, &'a str)> {
    let Some((Step { marker: wanted, of }, inner)) = path.split_first() else {
        return Some((Vec::new(), text));
    };
    let markers = markers(text);
    let first = |test: &dyn Fn(Numerals) -> bool| markers.iter().position(|m| test(m.numerals));
    let start = first(&|numerals| numerals == Numerals::Heading)
        .or_else(|| first(&|numerals| numerals.mixes_with(wanted.numerals)))
        .or_else(|| {
            let other = lists(&markers).next()?[0].numerals;
            first(&|numerals| numerals == other)
        })?;
    let list = list_from(&markers[start..], |last, next| last < next && next <= *of);
    let place = list.iter().position(|marker| marker.number == wanted.number)?;
    let (mut preambles, piece) = piece(bodies(text, &list)[place], inner)?;
    preambles.insert(0, &text[..list[0].span.start]);
    Some((preambles, piece))
}

/// A part's share of a solution: its piece of each section, and the sections that have no pieces.
pub(super) fn share_of_solution(solution: &str, path: &[Step]) -> Option<String> {
    let mut starts: Vec<usize> = SECTION.find_iter(solution).map(|found| found.start()).collect();
    // Headed parts may follow an overview with no heading between them.
    let headed = markers(solution).into_iter().filter(|m| m.numerals == Numerals::Heading);
    let headed: Vec<usize> = headed.map(|marker| marker.span.start).collect();
    if let (Some(&first), Some(&last)) = (headed.first(), headed.last()) {
        starts.retain(|start| !(first..last).contains(start));
        starts.push(first);
    }
    starts.extend([0, solution.len()]);
    starts.sort_unstable();

    let (mut shares, mut is_found) = (Vec::new(), false);
    for section in starts.windows(2).map(|ends| &solution[ends[0]..ends[1]]) {
        // A section that does not number the innermost parts serves them all.
        let own = (1..=path.len()).rev().find_map(|depth| piece(section, &path[..depth]));
        match own {
            Some((before, own)) => {
                is_found = true;
                shares.extend(before.into_iter().chain([own]));
            }
            None if is_of_other_parts(section, &path[0]) => {}
            None => shares.push(section),
        }
    }
    is_found.then(|| joined(&shares))
}

fn is_of_other_parts(section: &str, step: &Step) -> bool {
    (1..=step.of).any(|number| {
        let mut other = step.clone();
        other.marker.number = number;
        piece(section, &[other]).is_some()
    })
}
