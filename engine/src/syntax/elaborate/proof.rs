//! Proof lines to a solution. A faulty line is kept as invalid, and the others are still read.

use super::blocks::{Blocks, Site};
use super::scope::{Meaning, Scope, broken, describe};
use super::term::{claim, expression, named_value};
use crate::diagnostic::Diagnostic;
use crate::language::{Action, FactRef, Line, Solution, Sort, Statement, Tactic};
use crate::rules::Rules;
use crate::syntax::tree::{Name, Reason, Step, StepKind};

pub fn solution(name: Name, statement: Statement, steps: Vec<Step>) -> Solution {
    let mut scope = Scope::of(&statement);
    let mut lines = Vec::with_capacity(steps.len());
    let mut blocks = Blocks::new(&statement);
    for Step { name, kind, span, indent } in steps {
        let place = lines.len();
        let action = kind.and_then(|kind| match kind {
            StepKind::Open(opening) => {
                blocks.open(&mut scope, opening, Site { place, span, indent }).map(Action::Block)
            }
            StepKind::Connect(from, to) => Ok(Action::Connect(
                expression(&scope, &from, Sort::Point)?,
                expression(&scope, &to, Sort::Point)?,
            )),
            StepKind::Construct(name, definition) => {
                blocks.check_open(span)?;
                let definition = expression(&scope, &definition, Sort::Point)?;
                scope.add_variable(name, Sort::Point, Some(definition)).map(Action::Construct)
            }
            StepKind::Let(name, value) => {
                blocks.check_open(span)?;
                let (value, sort) = named_value(&scope, &value)?;
                scope.add_value(name, value.clone(), sort).map(|()| Action::Let(value))
            }
            StepKind::Have(name, stated, reason) => {
                blocks.check_open(span)?;
                let (claim, tactic) =
                    (claim(&scope, &stated)?, tactic(&scope, reason, Some(name))?);
                blocks.add_fact(&mut scope, name, place, &claim.expr)?;
                Ok(Action::Have(claim, tactic))
            }
            StepKind::Close(reason) => {
                blocks.check_open(span)?;
                tactic(&scope, reason, None).map(Action::Close)
            }
        });
        if let (Err(_), Some(name)) = (&action, name) {
            scope.add_broken(name);
        }
        blocks.is_closed |= matches!(action, Ok(Action::Close(_)));
        let at = name.map_or("goal", |name| name.text).to_owned();
        lines.push(Line { at, span, action: action.unwrap_or_else(Action::Invalid) });
    }
    let variables = scope.variables;
    Solution { name: name.text.to_owned(), span: name.span, statement, variables, lines }
}

/// The tactic of the line whose fact is called `own`.
fn tactic(scope: &Scope, reason: Reason, own: Option<Name>) -> Result<Tactic, Diagnostic> {
    match reason {
        Reason::Sorry => Ok(Tactic::Sorry),
        Reason::Geo(None) => Ok(Tactic::Geo),
        Reason::Geo(Some(names)) => {
            let (mut facts, mut theorems) = (Vec::new(), Vec::new());
            // A citation is only a hint, so one of a faulty line does not spoil this line too.
            let is_sound = |name: &Name| !matches!(scope.meaning(name.text), Some(Meaning::Broken));
            for name in names.into_iter().filter(is_sound) {
                match fact(scope, name, own)? {
                    Some(fact) => facts.push(fact),
                    None => theorems.push((name.text.to_owned(), name.span)),
                }
            }
            Ok(Tactic::GeoWith { facts, theorems })
        }
        Reason::Exact(name) => known_fact(scope, name, own).map(Tactic::Exact),
    }
}

pub fn known_fact(scope: &Scope, name: Name, own: Option<Name>) -> Result<FactRef, Diagnostic> {
    fact(scope, name, own)?.ok_or_else(|| {
        Diagnostic::new(name.span, format!("unknown fact `{}`", name.text))
            .hint("name a hypothesis or an earlier `have`, or cite a theorem with `geo [name]`")
    })
}

/// The fact that a line cites, or `None` for a name that means nothing in this theorem.
fn fact(scope: &Scope, name: Name, own: Option<Name>) -> Result<Option<FactRef>, Diagnostic> {
    if let Some((_, sort)) = scope.value(name.text) {
        let message = format!("`{}` is {}, not a fact", name.text, describe(sort));
        return Err(Diagnostic::new(name.span, message));
    }
    match scope.meaning(name.text) {
        Some(Meaning::Fact(fact)) => Ok(Some(fact)),
        Some(Meaning::Broken) => Err(broken(name)),
        // A fact may be named after the theorem that gives it.
        None if own.is_some_and(|own| own.text == name.text)
            && Rules::library().family(name.text).is_none() =>
        {
            Err(Diagnostic::new(name.span, "a step cannot cite itself")
                .hint("cite earlier facts, or theorems"))
        }
        _ => Ok(None),
    }
}
