//! Binders and a goal to a statement.

use super::scope::Scope;
use super::term;
use crate::diagnostic::Diagnostic;
use crate::language::objects::{OBJECTS, Object};
use crate::language::{Expr, FactRef, Hypothesis, Sort, Space, Statement};
use crate::syntax::tree::{Binder, Signature, StatementFault, TermKind};
use crate::syntax::{limits, vocabulary};

/// The statement, where each `answer(_)` takes the next of `supplied`.
pub fn statement(signature: &Signature, supplied: &[Expr]) -> Result<Statement, StatementFault> {
    let mut scope = Scope::new(space(&signature.binders)?);
    let mut hypotheses = Vec::new();
    for (place, binder) in (1..).zip(&signature.binders) {
        if let Some((sort, _)) = variable_type(binder) {
            for &name in &binder.names {
                let var = scope.add_variable(name, sort, None)?;
                scope.parameters.extend((binder.in_braces && sort == Sort::Real).then_some(var));
            }
            continue;
        }
        if let Some((object, _)) = object_type(binder) {
            binder.names.iter().try_for_each(|&name| scope.add_object(name, object))?;
            continue;
        }
        refuse_unknown_type(binder)?;
        for &name in &binder.names {
            let blame =
                |diagnostic| StatementFault { hypothesis: Some(name.text.to_owned()), diagnostic };
            limits::HYPOTHESES.check(hypotheses.len() + 1, name.span).map_err(blame)?;
            let is_last = place == signature.binders.len();
            let claim = term::hypothesis(&scope, &binder.of_type, is_last).map_err(blame)?;
            scope.add_fact(name, FactRef::Hypothesis(hypotheses.len())).map_err(blame)?;
            scope.hypotheses.push(claim.expr.clone());
            hypotheses.push(Hypothesis { name: name.text.to_owned(), claim });
        }
    }
    let (goal, answers, choice) = term::goal(&scope, &signature.goal, supplied)?;
    let Scope { space, variables, parameters, .. } = scope;
    Ok(Statement { space, variables, hypotheses, goal, answers, parameters, choice })
}

fn variable_type(binder: &Binder) -> Option<(Sort, Option<Space>)> {
    vocabulary::variable_type(binder.of_type.as_name()?.text)
}

/// The kind of object that a binder binds, and the space that this is in.
fn object_type(binder: &Binder) -> Option<(&'static Object, Option<Space>)> {
    let TermKind::Apply(name, arguments) = &binder.of_type.kind else { return None };
    let object = OBJECTS.iter().find(|object| object.name == name.text)?;
    let space = match &arguments[..] {
        [] => object.space(),
        [points] if object.takes_points() => {
            let own = vocabulary::variable_type(points.as_name()?.text)?.1?;
            object.space().or(Some(own))
        }
        _ => return None,
    };
    Some((object, space))
}

/// The space of all the points. A statement with none is in the plane.
fn space(binders: &[Binder]) -> Result<Space, Diagnostic> {
    let own = |binder| variable_type(binder).map_or_else(|| object_type(binder)?.1, |own| own.1);
    let mut spaces = binders.iter().filter_map(|binder| Some((own(binder)?, binder.of_type.span)));
    let Some((first, _)) = spaces.next() else { return Ok(Space::Plane) };
    match spaces.find(|&(space, _)| space != first) {
        None => Ok(first),
        Some((_, span)) => Err(Diagnostic::new(span, "a theorem cannot mix `Point` and `Point3`")
            .hint("declare every point as `Point3`")),
    }
}

/// No claim is a lone name, so a binder that has one means it as a type.
fn refuse_unknown_type(binder: &Binder) -> Result<(), Diagnostic> {
    let Some(name) = binder.of_type.as_name() else { return Ok(()) };
    let message = format!("expected `Point`, `Point3`, `ℝ` or a claim, found `{}`", name.text);
    let fault = Diagnostic::new(name.span, message);
    Err(match vocabulary::closest(name.text, vocabulary::TYPES) {
        Some(meant) => fault.hint(format!("did you mean `{meant}`?")),
        None => fault,
    })
}
