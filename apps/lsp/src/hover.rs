//! What the thing under the cursor is: a name, a theorem, a word, or a step with its reason.

use geoint_engine::check::{Uses, Verdict};
use geoint_engine::diagnostic::Span;
use geoint_engine::language::{Action, FactRef, Solution};
use geoint_engine::rules::Family;

use crate::checks::{Checked, Outcome, Unjudged};
use crate::document::{Document, Kind, Mark, Sense, Symbol, Theorem};
use crate::text::touches;
use crate::{Checks, context, listed, words};

/// Lines in the proof language, then paragraphs about them, with code in backquotes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explanation {
    /// The lines that are shown as code.
    pub code: Vec<String>,
    /// The paragraphs below them.
    pub prose: Vec<String>,
}

/// It uses the verdicts that are known, and waits for none.
pub fn hover(document: &Document, checks: &Checks, offset: usize) -> Option<(Span, Explanation)> {
    let theorem = document.theorem_at(offset)?;
    let checked = theorem.solution.as_ref().ok().and_then(|solution| checks.known(solution));
    let checked = checked.as_ref();
    if touches(theorem.title, offset) {
        let code = vec![format!("theorem {}", theorem.name)];
        return Some((
            theorem.title,
            Explanation { code, prose: vec![standing(theorem, checked)] },
        ));
    }
    let mark = theorem.names.mark_at(offset)?;
    let explanation = match mark.sense {
        Sense::Symbol(symbol) => Some(symbol_of(theorem, &theorem.names.symbols[symbol], checked)),
        Sense::Cited => words::family(&mark.text).map(family),
        Sense::Word => word(mark, checks),
        Sense::Other => None,
    };
    explanation.or_else(|| step(theorem, checked, offset)).map(|found| (mark.span, found))
}

/// A symbol as its binder or its line gives it.
pub(crate) fn declared(theorem: &Theorem, symbol: &Symbol) -> String {
    let Symbol { name, detail, .. } = symbol;
    let supposed = || {
        let solution = theorem.solution.as_ref().ok()?;
        Some(
            context::supposed(solution, theorem.names.place_of(symbol)?)?
                .as_written(&solution.variables)
                .to_string(),
        )
    };
    match symbol.kind {
        Kind::Fact if detail.is_empty() => {
            supposed().map_or(name.clone(), |c| format!("{name} : {c}"))
        }
        _ if detail.is_empty() => name.clone(),
        Kind::Point | Kind::Value if symbol.line.is_some() => format!("{name} := {detail}"),
        _ => format!("{name} : {detail}"),
    }
}

fn symbol_of(theorem: &Theorem, symbol: &Symbol, checked: Option<&Checked>) -> Explanation {
    let names = &theorem.names;
    let said = |text: &str| vec![text.to_owned()];
    let mut code = vec![declared(theorem, symbol)];
    let prose = match (symbol.kind, symbol.line) {
        (Kind::Fact, None) => said("A hypothesis."),
        (Kind::Fact, Some(_)) => {
            names.place_of(symbol).map_or(Vec::new(), |place| reason(theorem, checked, place))
        }
        (Kind::Value, _) => said("A name, which is no construction."),
        (_, _) if symbol.detail.is_empty() => said("A point that moves."),
        (_, Some(_)) => said("A constructed point."),
        (_, None) => {
            let is_it =
                |mark: &&Mark| matches!(mark.sense, Sense::Symbol(_)) && mark.text == symbol.name;
            let uses: Vec<usize> = names.marks.iter().filter(is_it).map(|m| m.span.start).collect();
            let about = names.symbols.iter().filter(|fact| {
                (fact.kind, fact.line) == (Kind::Fact, None)
                    && uses.iter().any(|&offset| touches(fact.declaration, offset))
            });
            code.extend(about.map(|fact| declared(theorem, fact)));
            said("Given by the statement.")
        }
    };
    Explanation { code, prose }
}

pub(crate) fn family(family: &Family) -> Explanation {
    let mut prose = vec![family.description.to_owned()];
    if family.routine {
        prose.push("It is routine: a step may use it without naming it.".to_owned());
    }
    if !family.aliases.is_empty() {
        prose.push(format!("Its names are `{}`, {}.", family.name, listed(&family.aliases)));
    }
    prose.retain(|paragraph| !paragraph.is_empty());
    Explanation { code: family.variants.iter().map(ToString::to_string).collect(), prose }
}

fn word(mark: &Mark, checks: &Checks) -> Option<Explanation> {
    let code = Some(words::usages(&mark.text)).filter(|usages| !usages.is_empty())?;
    let lean = checks.kernel.lean().ok();
    let definitions = lean.iter().flat_map(|lean| words::definitions(&mark.text, &lean.library));
    let prose = definitions.map(|found| found.doc.clone()).filter(|doc| !doc.is_empty()).collect();
    Some(Explanation { code, prose })
}

fn step(theorem: &Theorem, checked: Option<&Checked>, offset: usize) -> Option<Explanation> {
    let step = &theorem.names.steps[theorem.names.step_before(offset)?];
    let (solution, place) = (theorem.solution.as_ref().ok()?, *step.places.last()?);
    let line = solution.lines.get(place).filter(|_| touches(step.span, offset))?;
    let claim = match &line.action {
        Action::Have(claim, _) => claim.expr.clone(),
        Action::Close(_) => solution.goal_at(place),
        _ => return None,
    };
    let code = vec![format!("{} : {}", line.at, claim.as_written(&solution.variables))];
    Some(Explanation { code, prose: reason(theorem, checked, place) })
}

fn waiting(checked: Option<&Checked>) -> String {
    match checked.map(|checked| &checked.unjudged) {
        None => "Being checked.",
        Some(Some(Unjudged::SettingUp)) => "Not checked yet: Lean is being set up.",
        Some(Some(Unjudged::Failed(_))) => "Not checked: the machinery failed.",
        Some(None) => "Not checked: the statement has a fault.",
    }
    .to_owned()
}

fn standing(theorem: &Theorem, checked: Option<&Checked>) -> String {
    match crate::diagnostics::verdict(theorem, checked) {
        _ if theorem.beyond.is_some() => {
            "It goes beyond Geoint's language, and is left to Lean.".into()
        }
        Some(Verdict::Proved) => "Proved: Lean's kernel has checked it as stated.".into(),
        Some(Verdict::Conditional) => {
            "Checked by Lean's kernel, given conditions read from the figure.".into()
        }
        Some(verdict) => format!("Its verdict is `{verdict}`."),
        None => waiting(checked),
    }
}

/// Why the line at this place holds, or what is known instead.
fn reason(theorem: &Theorem, checked: Option<&Checked>, place: usize) -> Vec<String> {
    let Some(solution) = theorem.solution.as_ref().ok().filter(|s| place < s.lines.len()) else {
        return vec!["Not checked: something before it is outside the language.".to_owned()];
    };
    if context::supposed(solution, place).is_some() {
        return vec!["Supposed in this block.".to_owned()];
    }
    match checked.and_then(|checked| Some((checked, checked.lines.get(place)?))) {
        Some((checked, Outcome::Accepted(uses))) => accepted(solution, checked, uses),
        Some((_, Outcome::Fault(fault))) => vec![format!("Its verdict is `{}`.", fault.verdict)],
        _ => vec![waiting(checked)],
    }
}

fn accepted(solution: &Solution, checked: &Checked, uses: &Uses) -> Vec<String> {
    let name = |fact: &FactRef| solution.fact(*fact).0;
    let means = match uses.theorems.is_empty() {
        true => "routine reasoning".to_owned(),
        false => listed(&uses.theorems),
    };
    let from = match uses.facts.is_empty() {
        true => String::new(),
        false => format!(" from {}", listed(uses.facts.iter().map(name))),
    };
    let mut prose = vec![format!("Follows by {means}{from}. Lean's kernel has checked this step.")];
    let families = uses.theorems.iter().filter_map(|name| words::family(name));
    prose.extend(families.map(|family| format!("`{}`: {}", family.name, family.description)));
    if !uses.conditions.is_empty() {
        let conditions = uses.conditions.iter().map(|claim| claim.as_written(&solution.variables));
        prose.push(format!("It takes {} from the figure.", listed(conditions)));
    }
    let gaps = gaps(checked, uses);
    if !gaps.is_empty() {
        prose.push(format!("It rests on {}, not yet proved.", listed(gaps.iter().map(name))));
    }
    prose
}

/// The lines with faults that a step rests on, however indirectly.
fn gaps(checked: &Checked, uses: &Uses) -> Vec<FactRef> {
    let (mut behind, mut gaps) = (uses.facts.clone(), Vec::new());
    for (place, outcome) in checked.lines.iter().enumerate().rev() {
        match outcome {
            _ if !behind.contains(&FactRef::Line(place)) => {}
            Outcome::Accepted(uses) => behind.extend(&uses.facts),
            _ => gaps.insert(0, FactRef::Line(place)),
        }
    }
    gaps
}
