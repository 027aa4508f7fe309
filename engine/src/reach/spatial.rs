//! Poses the problem that a witness in space satisfies the hypotheses: its points have given coordinates
//! in a frame of four further points, for which the standard frame can be put afterwards.

use super::witness::Witness;
use crate::certificate::Certificate;
use crate::check::Problem;
use crate::figure::explorer::{Scalar, standard_frame};
use crate::language::{Expr, Sort, Statement, Var, Variable, Word};
use crate::rules::Rules;
use crate::solve::{Solver, apply};

/// A certificate that a witness satisfies a goal, given the set that it is for, and how many of its
/// assumptions come before that set. Each of those gives a number or a point, or says that the frame is one.
pub fn checked(
    statement: &Statement,
    mut witness: Witness,
    set: Option<Expr>,
    goal: Expr,
    work: u64,
) -> Option<(usize, Certificate)> {
    let own = statement.variables.len() as u16;
    let values = |var| {
        let scalars = Scalar::of(statement, var).into_iter();
        Vec::from_iter(scalars.map(|scalar| witness.formula(&scalar.expr())))
    };
    let axes = standard_frame().map(|point| point.arguments().to_vec());
    let values = Vec::from_iter((0..own).map(Var).map(values).chain(axes));
    // The search makes little of two names for one point, so the first stands for both.
    let first = |var: Var| {
        let own = &values[var.index()];
        let place = values.iter().position(|other| own.len() > 1 && other == own);
        Expr::var(place.map_or(var, |place| Var(place as u16)))
    };
    let (frame, goal) =
        (Expr::apply(Word::Frame, (own..own + 4).map(Var).map(first)), goal.substitute(&first));
    let mut given = vec![apply(Word::Orthogonal, [&frame])];
    for (var, values) in
        (0..own + 4).map(Var).zip(&values).filter(|(var, _)| first(*var) == Expr::var(*var))
    {
        given.extend(match &values[..] {
            [value] => {
                (*value != Expr::var(var)).then(|| apply(Word::Eq, [&Expr::var(var), value]))
            }
            _ => {
                let sides = [
                    apply(Word::Coords, [&frame, &Expr::var(var)]),
                    Expr::apply(Word::Triple, values.clone()),
                ];
                Some(Expr::apply(Word::SameTriple, sides))
            }
        });
    }
    let mut variables = statement.variables.clone();
    for point in standard_frame() {
        witness.figures.iter_mut().try_for_each(|figure| figure.construct(&point)).ok()?;
        let (name, definition, span) = Default::default();
        variables.push(Variable { name, sort: Sort::Point, definition, span });
    }
    let (count, helps) =
        (given.len(), Vec::from_iter(witness.helps.iter().map(|h| witness.formula(h))));
    let statement = &Statement::of(statement.space, variables, given.into_iter().chain(set), goal);
    let problem = &Problem::with(Rules::library(), statement, witness.figures).ok()?;
    let solver = Solver { statement, problem, constructions: false, work, out_of_time: &|| false };
    Some((count, solver.in_given_frame(&frame, &helps)?))
}
