//! What to mark in a document.

use std::collections::HashSet;

use geoint_engine::check::{Fault, Verdict};
use geoint_engine::diagnostic::{Diagnostic, Span};
use geoint_engine::language::{Action, Solution};

use crate::checks::{Checked, Outcome, Unjudged};
use crate::document::{Document, Sense, Theorem};
use crate::{Checks, listed};

/// What a remark is about, which decides its severity and its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// A fault, or a condition that is read from the figure.
    Verdict(Verdict),
    /// The machinery failed.
    Failure,
    /// The theorem is not checked, or not yet.
    Unchecked,
    /// The goal of a checked proof does not rest on the line.
    Unused,
}

/// Something that the editor underlines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// What it is about.
    pub level: Level,
    /// Its place and its message.
    pub diagnostic: Diagnostic,
}

/// The verdicts of a document's theorems, as far as they are known.
pub fn known(document: &Document, checks: &Checks) -> Vec<Option<Checked>> {
    document.theorems.iter().map(|t| checks.known(t.solution.as_ref().ok()?)).collect()
}

/// A theorem's verdict. One that is left to Lean has none.
pub(crate) fn verdict(theorem: &Theorem, checked: Option<&Checked>) -> Option<Verdict> {
    match &theorem.solution {
        _ if theorem.beyond.is_some() => None,
        Err(_) => Some(Verdict::Invalid),
        Ok(_) => checked?.verdict(),
    }
}

/// All that there is to say, in the order of the text. `checked` has an entry for each theorem.
pub fn remarks(
    document: &Document,
    checked: &[Option<Checked>],
    trust_figure: bool,
) -> Vec<Remark> {
    let mut remarks: Vec<Remark> = document.strays.iter().map(invalid).collect();
    for (theorem, checked) in document.theorems.iter().zip(checked) {
        remarks.extend(theorem.beyond.as_ref().map(left_to_lean));
        match (&theorem.solution, checked) {
            (Err(diagnostic), _) if theorem.beyond.is_none() => remarks.push(invalid(diagnostic)),
            (Err(_), _) => {}
            (Ok(solution), None) => remarks.extend(pending(theorem, solution)),
            (Ok(solution), Some(checked)) => {
                remarks.extend(checked.unjudged.as_ref().map(|why| unjudged(theorem.title, why)));
                remarks.extend(faults(theorem, solution, checked).map(|fault| Remark {
                    level: Level::Verdict(fault.verdict),
                    diagnostic: fault.diagnostic.clone(),
                }));
                remarks.extend(conditions(solution, checked).filter(|_| !trust_figure));
                remarks.extend(unused(theorem, checked).into_iter().map(|place| {
                    let span = solution.lines[place].span;
                    let diagnostic = Diagnostic::new(span, "the goal does not rest on this line");
                    Remark { level: Level::Unused, diagnostic }
                }));
            }
        }
    }
    remarks.sort_by_key(|remark| remark.diagnostic.span.start);
    remarks
}

fn invalid(diagnostic: &Diagnostic) -> Remark {
    Remark { level: Level::Verdict(Verdict::Invalid), diagnostic: diagnostic.clone() }
}

fn left_to_lean(why: &Diagnostic) -> Remark {
    let message = format!("Geoint leaves the rest of this theorem to Lean: {}", why.message);
    Remark { level: Level::Unchecked, diagnostic: Diagnostic::new(why.span, message) }
}

/// What can be said of a theorem whose check has not ended.
fn pending(theorem: &Theorem, solution: &Solution) -> Vec<Remark> {
    let faults = solution.lines.iter().filter_map(|line| match &line.action {
        Action::Invalid(diagnostic) if theorem.beyond.is_none() => Some(invalid(diagnostic)),
        _ => None,
    });
    let diagnostic = Diagnostic::new(theorem.title, "being checked");
    faults.chain([Remark { level: Level::Unchecked, diagnostic }]).collect()
}

fn unjudged(title: Span, why: &Unjudged) -> Remark {
    match why {
        Unjudged::SettingUp => {
            let diagnostic = Diagnostic::new(title, "not checked yet: Lean is being set up")
                .note("faults are shown, but nothing is proved until the kernel has seen it");
            Remark { level: Level::Unchecked, diagnostic }
        }
        Unjudged::Failed(why) => {
            let diagnostic = Diagnostic::new(title, format!("not checked: {why}"))
                .note("this says nothing about the theorem")
                .hint("save the file to try again, or run `geoint doctor`");
            Remark { level: Level::Failure, diagnostic }
        }
    }
}

/// Where the rest of a theorem is left to Lean, that rest may finish its blocks and its goal.
fn faults<'a>(
    theorem: &'a Theorem,
    solution: &'a Solution,
    checked: &'a Checked,
) -> impl Iterator<Item = &'a Fault> {
    let is_whole = theorem.beyond.is_none();
    let lines = solution.lines.iter().zip(&checked.lines).filter(move |(line, _)| {
        is_whole || !matches!(line.action, Action::Block(_) | Action::Invalid(_))
    });
    let faults = lines.filter_map(|(_, outcome)| match outcome {
        Outcome::Fault(fault) => Some(fault),
        _ => None,
    });
    faults.chain(checked.others.iter().filter(move |f| is_whole || f.verdict != Verdict::Unproved))
}

/// Each condition, at the line that first reads it.
fn conditions<'a>(solution: &'a Solution, checked: &'a Checked) -> impl Iterator<Item = Remark> {
    let mut told = HashSet::new();
    solution.lines.iter().zip(&checked.lines).filter_map(move |(line, outcome)| {
        let Outcome::Accepted(uses) = outcome else { return None };
        let new: Vec<_> = uses.conditions.iter().filter(|claim| told.insert(*claim)).collect();
        let shown = listed(new.iter().map(|claim| claim.as_written(&solution.variables)));
        let diagnostic = Diagnostic::new(line.span, format!("this takes {shown} from the figure"))
            .hint("add that as a hypothesis, or prove it");
        (!new.is_empty())
            .then_some(Remark { level: Level::Verdict(Verdict::Conditional), diagnostic })
    })
}

/// The places of the lines of a checked proof that its goal neither rests on nor names.
pub(crate) fn unused(theorem: &Theorem, checked: &Checked) -> Vec<usize> {
    let (Some(mut needed), names) = (checked.needed.clone(), &theorem.names) else {
        return Vec::new();
    };
    for mark in names.marks.iter().rev() {
        if let Sense::Symbol(symbol) = mark.sense
            && let Some(step) = names.step_before(mark.span.start)
            && names.steps[step].places.iter().any(|place| needed.contains(place))
        {
            needed.extend(names.place_of(&names.symbols[symbol]));
        }
    }
    (0..checked.lines.len()).filter(|place| !needed.contains(place)).collect()
}
