//! Proof lines to a solution. A faulty line is kept as invalid, and the others are still read.

use super::scope::{Meaning, Scope, broken};
use super::term::{claim, expression};
use crate::diagnostic::Diagnostic;
use crate::language::{Action, FactRef, Line, Solution, Sort, Statement, Tactic};
use crate::rules::Rules;
use crate::syntax::tree::{Name, Reason, Step, StepKind};

pub fn solution(name: Name, statement: Statement, steps: Vec<Step>) -> Solution {
    let mut scope = Scope::of(&statement);
    let mut lines = Vec::with_capacity(steps.len());
    let mut is_closed = false;
    for Step { name, kind, span } in steps {
        let action = kind.and_then(|kind| match kind {
            StepKind::Connect(..) => action(&mut scope, kind, lines.len()),
            _ if is_closed => Err(Diagnostic::new(span, "an earlier line has closed the goal")
                .hint("remove this line, or move it before that one")),
            _ => action(&mut scope, kind, lines.len()),
        });
        if let (Err(_), Some(name)) = (&action, name) {
            scope.add_broken(name);
        }
        is_closed |= matches!(action, Ok(Action::Close(_)));
        let at = name.map_or("goal", |name| name.text).to_owned();
        lines.push(Line { at, span, action: action.unwrap_or_else(Action::Invalid) });
    }
    let variables = scope.variables;
    Solution { name: name.text.to_owned(), span: name.span, statement, variables, lines }
}

/// What the line at `index` does. Its point or fact joins the scope.
fn action<'a>(
    scope: &mut Scope<'a>,
    kind: StepKind<'a>,
    index: usize,
) -> Result<Action, Diagnostic> {
    match kind {
        StepKind::Construct(name, definition) => {
            let definition = expression(scope, &definition, Sort::Point)?;
            scope.add_variable(name, Sort::Point, Some(definition)).map(Action::Construct)
        }
        StepKind::Connect(from, to) => Ok(Action::Connect(
            expression(scope, &from, Sort::Point)?,
            expression(scope, &to, Sort::Point)?,
        )),
        StepKind::Have(name, stated, reason) => {
            let action = Action::Have(claim(scope, &stated)?, tactic(scope, reason, Some(name))?);
            scope.add_fact(name, FactRef::Line(index))?;
            Ok(action)
        }
        StepKind::Close(reason) => tactic(scope, reason, None).map(Action::Close),
        StepKind::Exam(form, span) => Err(form.unsupported(span)),
    }
}

/// The tactic of the line whose fact is called `own`.
fn tactic(scope: &Scope, reason: Reason, own: Option<Name>) -> Result<Tactic, Diagnostic> {
    match reason {
        Reason::Sorry => Ok(Tactic::Sorry),
        Reason::Geo(None) => Ok(Tactic::Geo),
        Reason::Geo(Some(names)) => {
            let (mut facts, mut theorems) = (Vec::new(), Vec::new());
            for name in names {
                match fact(scope, name, own)? {
                    Some(fact) => facts.push(fact),
                    None => theorems.push((name.text.to_owned(), name.span)),
                }
            }
            Ok(Tactic::GeoWith { facts, theorems })
        }
        Reason::Exact(name) => fact(scope, name, own)?.map(Tactic::Exact).ok_or_else(|| {
            Diagnostic::new(name.span, format!("unknown fact `{}`", name.text))
                .hint("name a hypothesis or an earlier `have`, or cite a theorem with `geo [name]`")
        }),
    }
}

/// The fact that a line cites, or `None` for a name that means nothing in this theorem.
fn fact(scope: &Scope, name: Name, own: Option<Name>) -> Result<Option<FactRef>, Diagnostic> {
    match scope.meaning(name.text) {
        Some(Meaning::Fact(fact)) => Ok(Some(fact)),
        Some(Meaning::Broken) => Err(broken(name)),
        Some(Meaning::Variable(var)) => {
            let message = format!("`{}` is {}, not a fact", name.text, scope.describe(var));
            Err(Diagnostic::new(name.span, message))
        }
        // A fact may be named after the theorem that gives it.
        None if own.is_some_and(|own| own.text == name.text)
            && Rules::library().family(name.text).is_none() =>
        {
            Err(Diagnostic::new(name.span, "a step cannot cite itself")
                .hint("cite earlier facts, or theorems"))
        }
        None => Ok(None),
    }
}
