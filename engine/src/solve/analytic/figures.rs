//! Finds a range, a locus, or the extreme of a number over all the figures.
//!
//! The figures give the answer. The lines prove that every figure has it, and the checker sees to the
//! converse by itself.

use super::milestones::{self, squared};
use crate::figure::explorer::{Scalar, explore};
use crate::figure::{self, Figure};
use crate::language::{Claim, Expr, Extent, Hypothesis, Sort, Statement, Var, Word};
use crate::reach::extent::{self, End as Limit, Interval};
use crate::reach::fit::{Fitter, monomials};
use crate::reach::{SAMPLES, value};
use crate::solve::numbers::{exact, without_fractions};
use crate::solve::{Answer, End, Found, Solver, apply};

/// An answer, what it says of every figure, and figures in which that is only just true.
struct Conjecture {
    answer: Answer,
    forward: Expr,
    tight: Vec<Figure>,
}

/// Figures in which a number is as low as it goes, or as high.
fn furthest(statement: &Statement, number: &Expr, is_least: bool) -> Option<Figure> {
    let cost = |figure: &Figure| if is_least { 1.0 } else { -1.0 } * value(number, figure);
    explore(statement, |explorer| {
        Some(extent::lowest(explorer, &cost).into_iter().next()?.0.figure)
    })
}

fn extreme(statement: &Statement, number: &Expr, is_least: bool) -> Option<Conjecture> {
    let settled = extent::optima(statement, number, is_least, 1).pop()?.figure;
    let extreme = exact(value(number, &settled), 1e-10)?;
    let forward = apply(Word::Le, if is_least { [&extreme, number] } else { [number, &extreme] });
    Some(Conjecture { answer: Answer::new(extreme, number)?, forward, tight: vec![settled] })
}

fn claimed(forward: Expr, tight: Vec<Figure>) -> Conjecture {
    Conjecture { answer: Answer { expr: forward.clone(), value: f64::NAN }, forward, tight }
}

fn range(statement: &Statement, var: Var) -> Option<Conjecture> {
    let (number, intervals) =
        (Expr::var(var), extent::range(statement, Scalar { var, axis: None })?);
    let pieces =
        intervals.iter().map(|interval| Expr::join(Word::And, extent::within(&number, interval)));
    let tight =
        [true, false].into_iter().filter_map(|is_least| furthest(statement, &number, is_least));
    Some(claimed(Expr::join(Word::Or, pieces.collect::<Option<Vec<_>>>()?)?, tight.collect()))
}

/// What the values of a number in some figures have, that its values on the whole of a curve have not:
/// other ends, and values that are left out.
fn restrictions(number: &Expr, own: &[Interval], whole: &[Interval]) -> Vec<Expr> {
    let ends = |intervals: &[Interval]| {
        Some([intervals.first()?[0].clone(), intervals.last()?[1].clone()])
    };
    let (Some([low, high]), Some([lowest, highest])) = (ends(own), ends(whole)) else {
        return Vec::new();
    };
    let differs =
        |own: Option<Limit>, whole: Option<Limit>| own.filter(|own| Some(own) != whole.as_ref());
    let mut claims = extent::within(number, &[differs(low, lowest), differs(high, highest)]);
    for pair in own.windows(2) {
        let hole = pair[0][1].as_ref().filter(|_| pair[0][1] == pair[1][0]);
        claims.extend(hole.map(|hole| apply(Word::Eq, [number, &hole.at]).denial()));
    }
    claims
}

/// The curve through the places of a point, with each way to say which part of it is reached.
fn loci(statement: &Statement, var: Var, samples: &[Figure]) -> Option<Vec<Conjecture>> {
    let (scalars, mut fitter) = (Scalar::of(var, Sort::Point), Fitter::new(samples));
    let atoms = Vec::from_iter(scalars.iter().map(|scalar| fitter.atom(&scalar.expr())));
    let relation = (1..=4).find_map(|degree| fitter.relation(&[], &monomials(&atoms, degree)))?;
    let (right, left) = without_fractions(&relation).sides();
    let equation = Expr::apply(Word::Eq, [left, right].map(|side| fitter.write(&side)));
    let claim =
        Claim { expr: equation.substitute(&|_| Expr::var(Var(0))), span: Default::default() };
    let curve = Statement {
        variables: vec![statement.variables[var.index()].clone()],
        hypotheses: vec![Hypothesis { name: String::new(), claim: claim.clone() }],
        goal: claim,
        ..statement.clone()
    };
    let of_axis = |scalar: &Scalar| {
        let whole = extent::range(&curve, Scalar { var: Var(0), ..*scalar })?;
        Some(restrictions(&scalar.expr(), &extent::range(statement, *scalar)?, &whole))
    };
    let mut ways = Vec::from_iter(scalars.iter().filter_map(of_axis).filter(|way| !way.is_empty()));
    ways.sort_by_key(Vec::len);
    ways.extend([ways.concat(), Vec::new()]);
    ways.dedup();
    let whole = |way: Vec<Expr>| Expr::join(Word::And, [equation.clone()].into_iter().chain(way));
    Some(ways.into_iter().filter_map(whole).map(|claim| claimed(claim, Vec::new())).collect())
}

/// The inequalities between lengths that are equations in a figure, as the shortest way is straight.
fn straight(statement: &Statement, figure: &Figure) -> Vec<Expr> {
    let points = milestones::of_sort(statement, Sort::Point);
    let mut lines = Vec::new();
    for claim in statement.hypotheses.iter().map(|h| &h.claim).chain([&statement.goal]) {
        claim.expr.walk(&mut |part| {
            let line = part.arguments().get(1).filter(|_| part.word() == Some(Word::DistToLine));
            lines.extend(line.filter(|line| !lines.contains(line)));
        });
    }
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

impl Solver<'_> {
    pub(in crate::solve) fn over_all_figures(
        &self,
        extent: Extent,
        take: &mut dyn FnMut(Found) -> bool,
    ) -> End {
        let all = self.statement.unanswered();
        let samples =
            explore(&all, |explorer| Some(explorer.walk(&explorer.starts[0].clone(), SAMPLES)));
        let samples = [&samples.unwrap_or_default()[..], self.problem.figures()].concat();
        let conjectures = match extent {
            Extent::Extreme { number, is_least } => Vec::from_iter(extreme(&all, number, is_least)),
            Extent::Range(var) => Vec::from_iter(range(&all, var)),
            Extent::Locus(var) => loci(&all, var, &samples).unwrap_or_default(),
        };
        let mut end = End::OutOfIdeas;
        for Conjecture { answer, forward, tight } in conjectures {
            if !figure::is_plausible(&forward, self.problem.figures()) {
                continue;
            }
            let statement =
                Statement { goal: Claim { expr: forward.clone(), ..all.goal }, ..all.clone() };
            let mut open = milestones::all(&statement, self.problem.figures());
            let varies = |claim: &Expr| {
                samples.iter().any(|f| {
                    value(&claim.arguments()[1], f) - value(&claim.arguments()[0], f) > 1e-6
                })
            };
            open.extend(
                tight.iter().flat_map(|figure| straight(&statement, figure)).filter(varies),
            );
            open.extend(milestones::formulas(&statement, &samples, &extent.number()));
            let mut bounds = Vec::new();
            forward.walk(&mut |part| {
                bounds.extend(matches!(part.word(), Some(Word::Le | Word::Lt)).then_some(part))
            });
            let squares = bounds
                .iter()
                .filter_map(|b| Some(Expr::apply(b.word()?, b.arguments().iter().map(squared))));
            let parts =
                squares.chain(bounds.iter().copied().chain(forward.joined_by(Word::And)).cloned());
            open.extend(
                parts.filter(|part| *part != forward && figure::is_plausible(part, &samples)),
            );
            end = self.by_milestones(statement, open, &[answer], take);
            if end != End::OutOfIdeas {
                break;
            }
        }
        end
    }
}
