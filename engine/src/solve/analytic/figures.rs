//! Finds a range, a locus, or the extreme of a number over all the figures.
//!
//! The figures give the answer. The lines prove that every figure has it, and the checker sees to the
//! converse by itself.

use super::bounds::{self, Bound};
use super::milestones;
use crate::figure::explorer::{Explorer, Scalar, explore};
use crate::figure::{self, Figure};
use crate::language::{Claim, Expr, Extent, Hypothesis, Space, Statement, Var, Word};
use crate::reach::extent::{self, End as Limit, Interval};
use crate::reach::fit::{Fitter, monomials};
use crate::reach::{SAMPLES, optimal_value, value};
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
    let (scalars, mut fitter) = (Scalar::of(statement, var), Fitter::new(samples));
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

impl Solver<'_> {
    pub(in crate::solve) fn over_all_figures(
        &self,
        extent: Extent,
        take: &mut dyn FnMut(Found) -> bool,
    ) -> End {
        let all = self.statement.unanswered();
        let samples = [&samples(&all)[..], self.problem.figures()].concat();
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
            let goal = Claim { expr: forward.clone(), ..all.goal };
            let bound = Bound { number: extent.number(), claim: forward, tight, samples: &samples };
            let statement = Statement { goal, answers: Vec::new(), ..all.clone() };
            end = match statement.space {
                Space::Plane => self.by_a_bound_on_all(statement, &bound, &[answer], take),
                Space::Solid => Solver { statement: &statement, ..*self }
                    .in_space(&mut |found| take(Found { answers: vec![answer.clone()], ..found })),
            };
            if end != End::OutOfIdeas {
                break;
            }
        }
        end
    }

    /// For a statement whose last hypothesis says that a number is at its extreme, the opposite bound
    /// gives that number's value.
    pub(super) fn at_an_extreme(
        &self,
        statement: Statement,
        answers: &[Answer],
        take: &mut dyn FnMut(Found) -> bool,
    ) -> Option<End> {
        let (last, others) = statement.hypotheses.split_last()?;
        let (number, is_least) = last.claim.expr.as_optimal()?;
        let value = optimal_value(&statement, &self.problem.figures()[0])?;
        let bound = apply(Word::Le, if is_least { [&value, number] } else { [number, &value] });
        let claim = apply(Word::And, [&bound, &apply(Word::Eq, [number, &value])]);
        let samples = samples(&Statement { hypotheses: others.to_vec(), ..statement.unanswered() });
        let tight = self.problem.figures().to_vec();
        let bound = Bound { number: number.clone(), claim, tight, samples: &samples };
        Some(self.by_a_bound_on_all(statement, &bound, answers, take))
    }

    /// Tries the statement's own points, and then the foci and centres too.
    fn by_a_bound_on_all(
        &self,
        statement: Statement,
        bound: &Bound,
        answers: &[Answer],
        take: &mut dyn FnMut(Found) -> bool,
    ) -> End {
        let mut with = |points: &[Expr]| {
            let wider = Statement { variables: self.construct(points).1, ..statement.clone() };
            let figures = bounds::extended(self.problem.figures(), points);
            let open = [milestones::all(&wider, &figures), bound.steps(&wider, points)].concat();
            self.by_milestones(statement.clone(), points, open, answers, take)
        };
        let end = with(&[]);
        if end != End::OutOfIdeas || !self.constructions {
            return end;
        }
        let points = bounds::landmarks(&statement, bound.samples);
        if points.is_empty() { end } else { with(&points) }
    }
}

fn samples(statement: &Statement) -> Vec<Figure> {
    let walk = |explorer: &mut Explorer| Some(explorer.walk(&explorer.starts[0].clone(), SAMPLES));
    explore(statement, walk).unwrap_or_default()
}
