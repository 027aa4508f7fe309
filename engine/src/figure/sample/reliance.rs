//! Which facts a claim rests on, judged by their derivatives in one figure.
//!
//! Where the hypotheses fix a figure, each true claim follows from all of them together, and a
//! proof may well go that way. The derivatives show the few from which a person would have taken it.

use super::constraints::Compiler;
use super::layout::Layout;
use super::system::Demand;
use super::tape::Recorder;
use super::units::Units;
use crate::algebra::{Gradient, spanning_all};
use crate::figure::{Figure, Value};
use crate::language::{Expr, Statement, Word};

/// A claim with an equation for each comparison, since one of fixed numbers rests on what fixes them.
fn as_equations(claim: &Expr) -> Expr {
    let denied = claim.arguments().first().filter(|_| claim.word() == Some(Word::Not));
    let compared = denied.unwrap_or(claim);
    match (compared.word(), compared.arguments()) {
        (Some(Word::Eq | Word::Lt | Word::Le | Word::Rounds), [x, .., y]) => {
            Expr::apply(Word::Eq, [x.clone(), y.clone()])
        }
        (Some(Word::And), parts) if denied.is_none() => {
            Expr::apply(Word::And, parts.iter().map(as_equations))
        }
        _ => claim.clone(),
    }
}

/// The hypotheses that have an equation, and that the goal can do without. The earliest are the first to
/// go. It gives nothing if the goal has no equation, or if they do not account for it.
pub fn idle_facts(statement: &Statement, figure: &Figure) -> Option<Vec<usize>> {
    let facts = Vec::from_iter(statement.hypotheses.iter().map(|fact| &fact.claim.expr));
    let (layout, units) = (Layout::new(statement, &[]), Units::of(statement));
    let mut unknowns = Vec::new();
    for (place, value) in figure.values.iter().enumerate() {
        match value {
            Value::Real(x) => unknowns.push(x / units.number(place)),
            Value::Point(point) => {
                unknowns.extend(point[..layout.dimensions()].iter().map(|x| x / units.length()));
            }
        }
    }

    let recorder = Recorder::new(layout.unknowns);
    let mut compiler = Compiler::new(&recorder, &layout, &units, &[]);
    for (place, variable) in statement.variables.iter().enumerate() {
        if let Some(definition) = &variable.definition {
            compiler.variables[place] = compiler.point(definition);
        }
    }
    compiler.rows.clear();
    let claim = as_equations(&statement.goal.expr);
    for (place, fact) in facts.iter().chain([&&claim]).enumerate() {
        compiler.fact(place + 1, fact);
    }
    let mut rows = compiler.rows;
    rows.retain(|(_, row)| row.demand == Demand::Zero && row.branch.is_none());
    let mut tape = recorder.finish(rows.iter().map(|&(slot, _)| slot));
    tape.run(&unknowns);
    let gradients = Vec::from_iter((0..rows.len()).map(|output| {
        let (mut entries, mut gradient) = (Vec::new(), vec![0.0; layout.unknowns]);
        tape.gradient(output, &mut entries);
        entries.into_iter().for_each(|(unknown, slope)| gradient[unknown] = slope);
        Gradient { entries: gradient, size: 1.0 }
    }));

    let owners = Vec::from_iter(rows.iter().map(|(_, row)| row.fact - 1));
    let wanted = &gradients[owners.iter().position(|&owner| owner == facts.len())?..];
    let do_without = |idle: &[usize]| {
        let given = gradients.iter().zip(&owners).take(gradients.len() - wanted.len());
        let given = given.filter(|(_, owner)| !idle.contains(owner)).map(|(gradient, _)| gradient);
        spanning_all(wanted, &Vec::from_iter(given)).is_some()
    };
    let mut idle = do_without(&[]).then(Vec::new)?;
    for fact in (0..facts.len()).filter(|fact| owners.contains(fact)) {
        idle.push(fact);
        if !do_without(&idle) {
            idle.pop();
        }
    }
    Some(idle)
}
