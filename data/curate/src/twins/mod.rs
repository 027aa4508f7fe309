//! Finds the records that are one problem, though they are stated differently.
//!
//! Two sets seldom state a problem alike: one names an angle by other points of its arms, adds a
//! fact that follows from the rest, or marks a point that plays no part. So records are matched by
//! the sources that they name, and by their figures. Figures are numeric, so a match is no proof.

mod embedding;
mod gist;
mod goal;
mod sources;

use std::collections::{BTreeSet, HashMap};
use std::ops::ControlFlow;

use geoint_engine::figure::Figure;
use geoint_engine::language::Var;
use geoint_support::ordered;
use geoint_verifier::record::Record;

use embedding::embeds;
use gist::{Gist, is_about};
pub use sources::STATEMENT_FROM;

/// How far apart two answers may be, relative to the larger, since one may be rounded.
const ROUNDING: f64 = 0.02;

/// What shows that two records are one problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// They are written alike, up to names and order.
    Wording,
    /// One cites the other as its source, or both cite one published problem.
    Source,
    /// Their statements describe the same figure, with the same goal.
    Figure,
}

impl Evidence {
    /// Its name in a report of dropped records.
    pub fn as_str(self) -> &'static str {
        match self {
            Evidence::Wording => "wording",
            Evidence::Source => "source",
            Evidence::Figure => "figure",
        }
    }
}

/// The pairs that are one problem by source or figure, among those that `is_wanted`. Each is given
/// by its places in the list, the lesser first.
pub(crate) fn twins(
    records: &[&Record],
    is_wanted: impl Fn(usize, usize) -> bool + Sync,
) -> Vec<(usize, usize, Evidence)> {
    let mut by_source = sources::pairs(records);
    by_source.retain(|&(one, other)| is_wanted(one, other));
    let gists = on_all_cores(records.len(), |place| Gist::of(records[place]));
    let candidates = Candidates::among(&gists);
    let by_figure = on_all_cores(records.len(), |one| {
        let Some(gist) = &gists[one] else { return Vec::new() };
        let is_twin = |&other: &usize| {
            is_wanted(one, other)
                && !by_source.contains(&(one, other))
                && gists[other].as_ref().is_some_and(|other| are_one(gist, other))
        };
        let others = candidates.after(one, gist).into_iter().filter(is_twin);
        others.map(|other| (one, other, Evidence::Figure)).collect()
    });
    let by_source = by_source.iter().map(|&(one, other)| (one, other, Evidence::Source));
    by_source.chain(by_figure.concat()).collect()
}

fn on_all_cores<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let mut results = Vec::new();
    let _ = ordered::map(ordered::all_cores(), 0..count, work, |result| {
        results.push(result);
        ControlFlow::<()>::Continue(())
    });
    results
}

/// Spares most pairs the cost of figures. Twins have the same answer or the same outline.
struct Candidates {
    /// In ascending order, each with its record's place.
    answers: Vec<(f64, usize)>,
    outlines: HashMap<gist::Outline, Vec<usize>>,
}

impl Candidates {
    fn among(gists: &[Option<Gist>]) -> Candidates {
        let (mut answers, mut outlines) = (Vec::new(), HashMap::<_, Vec<_>>::new());
        for (place, gist) in gists.iter().enumerate() {
            let Some(gist) = gist else { continue };
            answers.extend(gist.answer.map(|answer| (answer, place)));
            outlines.entry(gist.outline()).or_default().push(place);
        }
        answers.sort_by(|a, b| a.0.total_cmp(&b.0));
        Candidates { answers, outlines }
    }

    fn after(&self, place: usize, gist: &Gist) -> BTreeSet<usize> {
        let near = gist.answer.map_or(&[][..], |own| {
            let start = self.answers.partition_point(|&(x, _)| x < own && !are_near(x, own));
            let end = self.answers.partition_point(|&(x, _)| x < own || are_near(x, own));
            &self.answers[start..end]
        });
        let alike = self.outlines[&gist.outline()].iter().copied();
        near.iter().map(|&(_, other)| other).chain(alike).filter(|&other| other > place).collect()
    }
}

fn are_near(a: f64, b: f64) -> bool {
    (a - b).abs() <= ROUNDING * a.abs().max(b.abs())
}

fn are_one(a: &Gist, b: &Gist) -> bool {
    a.space() == b.space() && (adds_to(a, b) || adds_to(b, a) || are_equivalent(a, b))
}

/// Whether `more` is `less` with facts and points that are not needed.
///
/// A small problem often turns up as one step of a larger, as an isosceles triangle does between two
/// tangents. So the data and the goal must be of the same points, and any further point must only be a
/// mark on one of their lines.
fn adds_to(more: &Gist, less: &Gist) -> bool {
    let is_all = |part: &[Var], figure: &Figure| {
        is_about(more.goal.expr(), part)
            && less.numbers.is_subset(&more.numbers_given_of(part))
            && more.is_on_lines_of(part, figure)
    };
    !less.numbers.is_empty()
        && less.numbers.is_subset(&more.numbers)
        && more.answer.zip(less.answer).is_some_and(|(a, b)| are_near(a, b))
        && embeds(less, more, &is_all)
}

/// Whether each holds in the figure of the other. One rigid figure can be given by different
/// data, which make different problems, so half of the numbers must be shared as well.
fn are_equivalent(a: &Gist, b: &Gist) -> bool {
    2 * a.numbers.intersection(&b.numbers).count() >= a.numbers.len().min(b.numbers.len())
        && a.points.len() == b.points.len()
        && a.coincidences() == b.coincidences()
        && embeds(a, b, &|_, _| true)
        && embeds(b, a, &|_, _| true)
}
