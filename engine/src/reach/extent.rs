//! The extremes of a number and the range of an unknown, found by moving among the figures.

use super::value;
use crate::figure::explorer::{Explorer, Scalar, Spot, explore};
use crate::figure::{Figure, Truth, Value};
use crate::language::{Expr, Statement, Word};
use crate::solve::numbers::exact;

/// The values that a scalar is given where any would do.
pub const SIMPLE: [f64; 4] = [1.0, 0.0, 2.0, -1.0];

/// The error that a number may have at the end of a climb, or in a limit that it only approaches.
const ROUGH: f64 = 1e-4;

/// A figure that is larger than this is on its way to infinity.
const FAR: f64 = 1e3;

/// The most ways of holding one more scalar that are tried.
const MOST_TRIES: usize = 16;

/// The most strict hypotheses whose limits are tried as the ends of a range.
const MOST_LIMITS: usize = 8;

/// The numbers that the hypotheses keep away from 0: the gap of each `<` and `≠`, the area of each
/// triangle, and the length between the points that name a line.
pub struct Margins(Vec<Expr>);

impl Margins {
    pub fn of(statement: &Statement) -> Margins {
        let mut margins = Vec::new();
        for claim in statement.hypotheses.iter().flat_map(|h| h.claim.expr.joined_by(Word::And)) {
            let denied = claim.arguments().first().filter(|_| claim.word() == Some(Word::Not));
            let (word, inner) = (denied.unwrap_or(claim).word(), denied.unwrap_or(claim));
            let measure = match (word, denied.is_some()) {
                (Some(Word::Lt), false) | (Some(Word::Eq | Word::Le), true) => Some(Word::Sub),
                (Some(Word::SamePoint), true) => Some(Word::Dist),
                (Some(Word::Triangle), false) | (Some(Word::Collinear), true) => {
                    Some(Word::TriangleArea)
                }
                _ => None,
            };
            margins
                .extend(measure.map(|word| Expr::apply(word, inner.arguments().iter().cloned())));
            claim.walk(&mut |part| {
                let is_line = part.word() == Some(Word::Line);
                margins.extend(
                    is_line.then(|| Expr::apply(Word::Dist, part.arguments().iter().cloned())),
                );
            });
        }
        let mut distinct: Vec<Expr> = Vec::new();
        for margin in margins.into_iter().filter(|margin| !margin.variables().is_empty()) {
            distinct.extend((!distinct.contains(&margin)).then_some(margin));
        }
        Margins(distinct)
    }

    /// Whether a figure is a real one, and not a limit of figures that become degenerate.
    pub fn allow(&self, figure: &Figure) -> bool {
        extent(figure) < FAR && self.0.iter().all(|margin| value(margin, figure).abs() > ROUGH)
    }
}

/// The size of a figure or of the largest of its unknowns.
fn extent(figure: &Figure) -> f64 {
    let size = |own: &Value| if let Value::Real(x) = own { x.abs() } else { 0.0 };
    figure.values.iter().map(size).fold(figure.size(), f64::max)
}

/// A figure in which a number has its extreme value, and the exact value of each of [`Scalar::all`].
pub struct Optimum {
    pub figure: Figure,
    pub values: Vec<Expr>,
}

fn is_as_low(cost: f64, least: f64) -> bool {
    cost <= least + 1e-8 * (1.0 + least.abs())
}

/// Where each start leads as a cost falls, the lowest first, and that cost.
pub fn lowest(explorer: &mut Explorer, cost: &dyn Fn(&Figure) -> f64) -> Vec<(Spot, f64)> {
    let ends = explorer.starts.clone().into_iter().map(|start| explorer.climb(start, cost));
    let mut ends =
        Vec::from_iter(ends.map(|end| (cost(&end.figure), end)).map(|(c, end)| (end, c)));
    ends.retain(|(_, cost)| cost.is_finite());
    ends.sort_by(|a, b| a.1.total_cmp(&b.1));
    ends
}

/// Up to `most` different exact figures in which a number is least, or else greatest.
pub fn optima(statement: &Statement, number: &Expr, is_least: bool, most: usize) -> Vec<Optimum> {
    let cost = |figure: &Figure| if is_least { 1.0 } else { -1.0 } * value(number, figure);
    let found = explore(statement, |explorer| {
        let (ends, mut optima) = (lowest(explorer, &cost), Vec::<Optimum>::new());
        let least = ends.first()?.1;
        // A climb in several directions at once may stop a little short.
        for (end, _) in ends.into_iter().take_while(|(_, own)| *own < least + ROUGH) {
            let optimum = settled(explorer, statement, end, &cost);
            let optimum = optimum.filter(|own| is_as_low(cost(&own.figure), least));
            optima.extend(
                optimum.filter(|own| optima.iter().all(|other| other.values != own.values)),
            );
            if optima.len() == most {
                break;
            }
        }
        Some(optima)
    });
    found.unwrap_or_default()
}

/// Holds one scalar after another at an exact value that keeps the cost least, until none can vary.
fn settled(
    explorer: &mut Explorer,
    statement: &Statement,
    mut spot: Spot,
    cost: &dyn Fn(&Figure) -> f64,
) -> Option<Optimum> {
    let (scalars, margins, none) =
        (Scalar::all(statement), Margins::of(statement), Figure::new(Vec::new()));
    explorer.held.clear();
    while let loose @ [_, ..] = &explorer.loose(&spot, &scalars)[..] {
        let (least, count) = (cost(&spot.figure), explorer.held.len());
        let own = |error: f64| {
            let own = |&scalar: &Scalar| {
                Some((scalar, value(&exact(scalar.value(&spot.figure), error)?, &none)))
            };
            Vec::from_iter(loose.iter().filter_map(own))
        };
        let simple = loose.iter().flat_map(|&scalar| SIMPLE.map(|value| (scalar, value)));
        let tries = own(1e-7).into_iter().chain(own(ROUGH)).chain(simple);
        spot = tries.take(MOST_TRIES).find_map(|held| {
            explorer.held.truncate(count);
            explorer.held.push(held);
            let moved = explorer.led(&spot)?;
            let moved = explorer.climb(moved, cost);
            (is_as_low(cost(&moved.figure), least) && margins.allow(&moved.figure)).then_some(moved)
        })?;
    }
    let values = scalars.iter().map(|scalar| exact(scalar.value(&spot.figure), ROUGH));
    let (values, mut own) = (values.collect::<Option<Vec<_>>>()?, spot.figure.values);
    scalars
        .iter()
        .zip(&values)
        .for_each(|(scalar, exact)| scalar.set(&mut own, value(exact, &none)));
    let figure = Figure::new(own);
    let holds =
        statement.hypotheses.iter().all(|h| figure.truth(&h.claim.expr) == Ok(Truth::Holds));
    holds.then_some(Optimum { figure, values })
}

/// One end of an interval.
#[derive(Clone, Debug, PartialEq)]
pub struct End {
    pub at: Expr,
    pub is_closed: bool,
}

/// The lower end and the upper. One that is missing is at infinity.
pub type Interval = [Option<End>; 2];

/// The values that a scalar takes, as intervals from left to right.
///
/// An end is either an extreme of the scalar or its limit as a margin goes to 0 or the figure grows. Those values cut the
/// line into pieces, and a figure is then sought for each piece and each cut.
pub fn range(statement: &Statement, scalar: Scalar) -> Option<Vec<Interval>> {
    let (margins, none) = (Margins::of(statement), Figure::new(Vec::new()));
    explore(statement, |explorer| {
        let mut ends = Vec::new();
        for sign in [1.0, -1.0] {
            let cost = |figure: &Figure| sign * scalar.value(figure);
            ends.extend(lowest(explorer, &cost).into_iter().map(|(end, _)| end));
        }
        for margin in margins.0.iter().take(MOST_LIMITS) {
            let cost = |figure: &Figure| value(margin, figure).abs();
            for start in explorer.starts.clone() {
                ends.extend(
                    Some(explorer.climb(start, &cost)).filter(|end| cost(&end.figure) < ROUGH),
                );
            }
        }
        let growing = lowest(explorer, &|figure| -extent(figure)).into_iter().map(|(end, _)| end);
        ends.extend(growing.filter(|end| extent(&end.figure) > FAR));
        let cuts = ends.iter().map(|end| scalar.value(&end.figure)).filter(|cut| cut.abs() < 500.0);
        // A root of a margin is far from 0 when the margin is as near as a figure can come.
        let cuts = cuts.map(|cut| if cut * cut < ROUGH { 0.0 } else { cut });
        let cuts = cuts.filter_map(|cut| exact(cut, ROUGH)).map(|cut| (value(&cut, &none), cut));
        let mut cuts = Vec::from_iter(cuts);
        cuts.sort_by(|a, b| a.0.total_cmp(&b.0));
        // Of two guesses at one cut, the shorter is the likelier.
        cuts.dedup_by(|next, kept| {
            let (is_same, size) =
                (next.0 - kept.0 < 10.0 * ROUGH, |e: &Expr| format!("{e:?}").len());
            if is_same && size(&next.1) < size(&kept.1) {
                std::mem::swap(next, kept);
            }
            is_same
        });
        explorer.starts.extend(ends.into_iter().filter(|end| margins.allow(&end.figure)));
        let mut has = |value: f64, is_wanted: &dyn Fn(&Figure) -> bool| {
            explorer.held = vec![(scalar, value)];
            explorer.reach(is_wanted).is_some()
        };
        let (mut intervals, mut open) = (Vec::new(), None);
        if has(cuts.first().map_or(1.0, |first| first.0 - 0.5), &|_| true) {
            open = Some(None);
        }
        for (place, (cut, at)) in cuts.iter().enumerate() {
            let is_closed = has(*cut, &|figure| margins.allow(figure));
            let goes_on =
                has(cuts.get(place + 1).map_or(cut + 0.5, |next| cut.midpoint(next.0)), &|_| true);
            let end = || Some(End { at: at.clone(), is_closed });
            match open.take() {
                Some(low) if is_closed && goes_on => open = Some(low),
                Some(low) => intervals.push([low, end()]),
                None if is_closed && !goes_on => intervals.push([end(), end()]),
                None => {}
            }
            open = open.or(goes_on.then(end));
        }
        intervals.extend(open.map(|low| [low, None]));
        Some(intervals)
    })
}

/// The claims that put a number in an interval. There is none for the whole line.
pub fn within(number: &Expr, [low, high]: &Interval) -> Vec<Expr> {
    if let Some(only) = low.as_ref().filter(|_| low == high) {
        return vec![Expr::apply(Word::Eq, [number.clone(), only.at.clone()])];
    }
    let order =
        |end: &End, sides| Expr::apply(if end.is_closed { Word::Le } else { Word::Lt }, sides);
    let low = low.iter().map(|end| order(end, [end.at.clone(), number.clone()]));
    low.chain(high.iter().map(|end| order(end, [number.clone(), end.at.clone()]))).collect()
}
