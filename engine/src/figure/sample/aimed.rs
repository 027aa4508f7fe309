//! Searches for one particular kind of figure that sampling may have missed: one that breaks a
//! condition, or one that has a given answer.

use super::search::Search;
use super::system::System;
use super::wishes::opposites;
use crate::diagnostic::Span;
use crate::figure::{Figure, Truth, occurs};
use crate::language::{Claim, Expr, Hypothesis, Sort, Statement, Var, Variable, Word};
use crate::syntax::limits;

/// The margins asked of inequalities, in turn. A condition may fail only in a thin sliver.
const ROOMS: [f64; 4] = [1e-1, 1e-2, 1e-3, 1e-4];

/// The most attempts and work to spend on each way of breaking a condition.
const EFFORT: (usize, usize) = (48, 10_000_000);

/// The result of searching for a figure in which a condition is false.
#[derive(Clone, Debug)]
pub enum Breach {
    /// No figure was found in which it is false.
    None,
    /// A figure of the statement in which it is false by a margin.
    Clear(Box<Figure>),
    /// One in which it is false only because points fall in line or together.
    Degenerate(Box<Figure>),
}

/// Searches for a figure of a statement in which a condition on its own variables is false.
pub fn breach(statement: &Statement, condition: &Expr) -> Breach {
    let mut statement = statement.unanswered();
    let moving = Expr::var(Var(statement.variables.len() as u16));
    let mut condition = condition.clone();
    if condition.has(Word::is_binding) {
        let (name, span) = ("moving".to_owned(), Span::default());
        statement.variables.push(Variable { name, sort: Sort::Point, definition: None, span });
        condition = condition.at(&moving);
    }
    // A condition within a block is broken only where what the block supposes holds.
    loop {
        condition = match (condition.word(), condition.arguments()) {
            (Some(Word::Forall), [body]) => body.clone(),
            (Some(Word::Implies), [supposed, rest]) => {
                suppose(&mut statement, supposed.clone());
                rest.clone()
            }
            _ => break,
        };
    }
    let find = |claim: Expr| {
        let mut statement = statement.clone();
        suppose(&mut statement, claim);
        let figure = any_figure(&statement)?;
        (figure.truth(&condition) == Ok(Truth::Fails)).then(|| Box::new(figure))
    };
    match (&opposites(&condition)[..], condition.word()) {
        ([], Some(Word::Triangle)) => {
            let in_line = Expr::apply(Word::Collinear, condition.arguments().iter().cloned());
            find(in_line).map_or(Breach::None, Breach::Degenerate)
        }
        ([], _) => find(condition.denial()).map_or(Breach::None, Breach::Degenerate),
        (ways, _) => ways.iter().cloned().find_map(find).map_or(Breach::None, Breach::Clear),
    }
}

fn suppose(statement: &mut Statement, expr: Expr) {
    let claim = Claim { expr, span: Span::default() };
    statement.hypotheses.push(Hypothesis { name: "supposed".to_owned(), claim });
}

/// The first of a set of answers that no figure has, even when it is sought.
pub fn absent_answer<'a>(statement: &'a Statement, figures: &[Figure]) -> Option<&'a Expr> {
    let is_found = |equation: &Expr| {
        occurs(equation, figures) || {
            let mut sought = statement.unanswered();
            suppose(&mut sought, equation.clone());
            !super::sample(&sought, None).is_empty()
        }
    };
    statement.alternatives().into_iter().find(|equation| !is_found(equation))
}

/// An expression with its construction in place of each constructed point, unless that is too large.
pub fn written_out(expr: &Expr, variables: &[Variable]) -> Option<Expr> {
    let fill = |expr: &Expr, points: &[Option<Expr>]| {
        expr.variables().iter().all(|var| points[var.index()].is_some()).then_some(())?;
        let whole = expr.substitute(&|var| points[var.index()].clone().expect("just tested"));
        limits::check_expression(&whole, Span::default()).is_ok().then_some(whole)
    };
    let mut points = Vec::new();
    for (place, variable) in (0..).zip(variables) {
        let own = Some(Expr::var(Var(place)));
        points.push(variable.definition.as_ref().map_or(own, |point| fill(point, &points)));
    }
    fill(expr, &points)
}

/// A figure whose points all differ, however little room it has.
fn any_figure(statement: &Statement) -> Option<Figure> {
    let (system, tape) = System::new(statement);
    let mut search = Search::new(&system, tape, 0);
    let within_budget = search.budget(EFFORT, 1);
    let mut rooms = ROOMS.into_iter().cycle();
    while let Some(room) = rooms.next().filter(|_| within_budget(&search)) {
        let start = system.random_state(&mut search.random);
        match search.attempt(start, room, true) {
            Ok(candidate) if candidate.survey.coincidences == 0 => return Some(candidate.figure),
            _ => {}
        }
    }
    // Random starts seldom give a large figure. This places its points one at a time.
    search.begin_within(search.budget(EFFORT, 1), 4);
    let found = search.found.into_iter().next();
    found.filter(|candidate| candidate.survey.coincidences == 0).map(|candidate| candidate.figure)
}
