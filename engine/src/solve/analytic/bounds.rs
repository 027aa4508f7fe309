//! Claims and points that may be steps to a bound. The figures in which it is only just true show them.

use super::milestones::{self, AXES, squared};
use crate::algebra::Monomial;
use crate::figure::explorer::Scalar;
use crate::figure::{self, Figure};
use crate::language::{Expr, Sort, Statement, Word};
use crate::reach::fit::Fitter;
use crate::reach::value;
use crate::solve::apply;
use crate::solve::numbers::exact;

/// A claim about a number that varies.
pub(super) struct Bound<'a> {
    pub number: Expr,
    pub claim: Expr,
    /// Figures in which the number is at an end of its range, or nearly so.
    pub tight: Vec<Figure>,
    /// Figures in which it varies freely.
    pub samples: &'a [Figure],
}

/// Some figures with more points in them.
pub(super) fn extended(figures: &[Figure], points: &[Expr]) -> Vec<Figure> {
    let with = |mut figure: Figure| {
        points.iter().try_for_each(|point| figure.construct(point)).ok().map(|()| figure)
    };
    figures.iter().cloned().filter_map(with).collect()
}

/// The centre of `a x² + b y² + c x + d y + e = 0` if it is a circle, and otherwise its foci, where it
/// is in standard position.
fn centre_or_foci([a, b, c, d, e]: [f64; 5]) -> Vec<[f64; 2]> {
    match [a, b, c, d, e].map(|x| x != 0.0) {
        [true, ..] if a == b => vec![[-c / (2.0 * a), -d / (2.0 * a)]],
        [false, true, true, false, false] => vec![[-c / (4.0 * b), 0.0]],
        [true, false, false, true, false] => vec![[0.0, -d / (4.0 * a)]],
        [true, true, false, false, true] => {
            let excess = e / b - e / a;
            let both = [1.0, -1.0].map(|sign| sign * excess.abs().sqrt());
            both.map(|far| if excess > 0.0 { [far, 0.0] } else { [0.0, far] }).into()
        }
        _ => Vec::new(),
    }
}

/// The foci and centres of the fixed curves on which points move, where they have no name.
pub(super) fn landmarks(statement: &Statement, samples: &[Figure]) -> Vec<Expr> {
    let (points, mut fitter) = (milestones::of_sort(statement, Sort::Point), Fitter::new(samples));
    let mut found = Vec::new();
    for point in &points {
        let [x, y] = AXES.map(|axis| fitter.atom(&apply(axis, [point])));
        let terms = [&[x, x][..], &[y, y], &[x], &[y], &[]];
        let simplest = Vec::from_iter(terms.iter().rev().map(|t| Monomial::of(t.iter().copied())));
        let Some(curve) = fitter.relation(&[], &simplest) else { continue };
        let places = centre_or_foci(terms.map(|t| fitter.value(&curve.coefficient(t), 0).0));
        for place in places.into_iter().map(|place| place.map(|x| exact(x, 1e-10))) {
            let [Some(x), Some(y)] = place else { continue };
            let place = Expr::apply(Word::PointAt, [x, y]);
            let is_at =
                |point| figure::is_plausible(&apply(Word::SamePoint, [point, &place]), samples);
            if !points.iter().any(is_at) && !found.contains(&place) {
                found.push(place);
            }
        }
    }
    found
}

/// The lines to which a statement measures a distance.
fn measured_to(statement: &Statement) -> Vec<&Expr> {
    let mut lines = Vec::new();
    for claim in statement.hypotheses.iter().map(|h| &h.claim).chain([&statement.goal]) {
        claim.expr.walk(&mut |part| {
            let is_measured = matches!(part.word(), Some(Word::DistToLine | Word::FootOnLine));
            let line = part.arguments().get(1).filter(|_| is_measured);
            lines.extend(line.filter(|line| !lines.contains(line)));
        });
    }
    lines
}

/// The inequalities between lengths that are equations in a figure, as the shortest way is straight.
fn straight(statement: &Statement, figure: &Figure) -> Vec<Expr> {
    let (points, lines) = (milestones::of_sort(statement, Sort::Point), measured_to(statement));
    let length = |a: &Expr, b: &Expr| apply(Word::Dist, [a, b]);
    let mut claims = Vec::new();
    for (by, [a, b]) in
        points.iter().flat_map(|by| milestones::pairs(&points).map(move |ends| (by, ends)))
    {
        claims.extend(
            (*by != a && *by != b)
                .then(|| [length(&a, &b), apply(Word::Add, [&length(&a, by), &length(by, &b)])]),
        );
    }
    for [a, b] in milestones::pairs(&points).flat_map(|[a, b]| [[a.clone(), b.clone()], [b, a]]) {
        for axis in milestones::AXES {
            claims
                .push([apply(Word::Sub, [&apply(axis, [&a]), &apply(axis, [&b])]), length(&a, &b)]);
        }
        for &line in &lines {
            let to_line = |point| apply(Word::DistToLine, [point, line]);
            claims.push([to_line(&a), apply(Word::Add, [&length(&a, &b), &to_line(&b)])]);
        }
    }
    let is_tight = |[low, high]: &[Expr; 2]| {
        let (low, high) = (value(low, figure), value(high, figure));
        low > 1e-3 && high - low < 1e-5 * high
    };
    claims.into_iter().filter(is_tight).map(|sides| Expr::apply(Word::Le, sides)).collect()
}

/// The numbers that may be bounded on the way, each with the positive number that it is a multiple of.
fn bounded(statement: &Statement) -> Vec<(Expr, Option<Expr>)> {
    let points = milestones::of_sort(statement, Sort::Point);
    let scalars = Vec::from_iter(Scalar::all(statement).into_iter().map(Scalar::expr));
    let mut numbers = scalars.clone();
    // How far a point is along the normal of a fixed line.
    for line in measured_to(statement).into_iter().filter(|line| line.variables().is_empty()) {
        let ([a, b], none) = (line.arguments(), Figure::new(Vec::new())) else { continue };
        let run = |axis| value(&apply(Word::Sub, [&apply(axis, [b]), &apply(axis, [a])]), &none);
        let Some(slope) = exact(-run(AXES[1]) / run(AXES[0]), 1e-10) else { continue };
        for [x, y] in points.iter().map(|point| AXES.map(|axis| apply(axis, [point]))) {
            let along = apply(Word::Add, [&apply(Word::Mul, [&slope, &x]), &y]);
            numbers.extend([squared(&along), along]);
        }
    }
    let lengths = milestones::pairs(&points).map(|ends| Expr::apply(Word::Dist, ends));
    numbers.extend(lengths.flat_map(|length| [squared(&length), length]));
    let unknowns = milestones::of_sort(statement, Sort::Real);
    let ratios = unknowns
        .iter()
        .take(1)
        .flat_map(|unit| scalars.iter().map(move |scalar| (squared(scalar), Some(squared(unit)))));
    ratios.chain(numbers.into_iter().map(|number| (number, None))).collect()
}

/// The bound on a number that is at its own extreme in a figure.
fn reached(
    (number, unit): &(Expr, Option<Expr>),
    tight: &Figure,
    samples: &[Figure],
) -> Option<Expr> {
    let ratio = |f: &Figure| value(number, f) / unit.as_ref().map_or(1.0, |unit| value(unit, f));
    let own = Some(ratio(tight)).filter(|own| own.abs() < 500.0)?;
    let is_beyond = |sign: f64| samples.iter().any(|figure| sign * (ratio(figure) - own) > 1e-6);
    let is_greatest = Some(is_beyond(-1.0)).filter(|&is_below| is_below != is_beyond(1.0))?;
    let extreme = exact(own, 1e-6)?;
    let is_size = matches!(number.word(), Some(Word::Pow | Word::Dist));
    (!is_size || own > 1e-6).then_some(())?;
    let extreme = unit.as_ref().map_or(extreme.clone(), |unit| apply(Word::Mul, [&extreme, unit]));
    Some(apply(Word::Le, if is_greatest { [number, &extreme] } else { [&extreme, number] }))
}

impl Bound<'_> {
    /// Claims for a statement whose last variables are some new points.
    pub(super) fn steps(&self, statement: &Statement, points: &[Expr]) -> Vec<Expr> {
        let [tight, samples] = [&self.tight[..], self.samples].map(|f| extended(f, points));
        let varies = |claim: &Expr| {
            let gap = apply(Word::Sub, [&claim.arguments()[1], &claim.arguments()[0]]);
            samples.iter().any(|figure| value(&gap, figure) > 1e-6)
        };
        let mut claims = milestones::formulas(statement, &samples, &self.number);
        claims.extend(milestones::all(statement, &samples));
        for figure in &tight {
            claims.extend(straight(statement, figure).into_iter().filter(varies));
            claims.extend(bounded(statement).iter().filter_map(|x| reached(x, figure, &samples)));
        }
        let mut bounds = Vec::new();
        self.claim.walk(&mut |part| {
            bounds.extend(matches!(part.word(), Some(Word::Le | Word::Lt)).then_some(part));
        });
        let square = |b: &&Expr| Some(Expr::apply(b.word()?, b.arguments().iter().map(squared)));
        let squares = bounds.iter().filter_map(square);
        let parts = bounds.iter().copied().filter(|part| figure::is_plausible(part, &samples));
        claims.extend(squares.filter(|part| figure::is_plausible(part, &samples)));
        claims.extend(parts.chain(self.claim.joined_by(Word::And)).cloned());
        let mut distinct = Vec::new();
        for claim in claims.into_iter().filter(|claim| *claim != statement.goal.expr) {
            distinct.extend((!distinct.contains(&claim)).then_some(claim));
        }
        distinct
    }
}
