//! Edits to offer at a line. Each is offered only after the kernel has checked its result.

mod edits;
mod search;

use std::time::Duration;

use geoint_engine::check::Verdict;
use geoint_engine::diagnostic::Span;
use geoint_engine::language::{self, Solution, Tactic};

use crate::checks::{Checked, Outcome};
use crate::document::{Document, Theorem};
use crate::text::Edit;
use crate::{Checks, diagnostics, listed};

/// A change to the text that the editor offers as a quick fix.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Action {
    /// What the editor's menu calls it.
    pub title: String,
    /// The changes to make, in the order of the text.
    pub edits: Vec<Edit>,
    /// The span of the remark that it answers, if there is one.
    pub mends: Option<Span>,
}

/// How far to search for the steps of an unproved line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// One attempt, for an editor that asks at each move of the cursor.
    Glance,
    /// With constructions. No further attempt is begun after this time.
    Within(Duration),
}

/// A checked theorem, for which actions are sought.
struct Site<'a> {
    document: &'a Document,
    theorem: &'a Theorem,
    solution: &'a Solution,
    checked: Checked,
    checks: &'a Checks,
    abandoned: &'a dyn Fn() -> bool,
}

/// The most lines of a selection that are looked at.
const MOST_LINES: usize = 8;

/// The actions for the proof lines on the lines of text that a selection touches. Steps are sought
/// for the first of them that is unproved.
pub fn actions(
    document: &Document,
    checks: &Checks,
    selection: Span,
    effort: Effort,
    abandoned: &dyn Fn() -> bool,
) -> Option<Vec<Action>> {
    let text = &document.text;
    let last = selection.end.saturating_sub(1).max(selection.start);
    let rows = text.line_at(selection.start).to(text.line_at(last));
    let theorem = document.theorem_at(selection.start).or_else(|| document.theorem_at(rows.end))?;
    let solution = theorem.solution.as_ref().ok()?;
    let checked = checks.check(solution, abandoned).filter(|checked| checked.unjudged.is_none())?;
    let site = Site { document, theorem, solution, checked, checks, abandoned };

    let is_selected = |span: Span| span.start <= rows.end && rows.start <= span.end;
    let places = (0..solution.lines.len()).filter(|&place| is_selected(solution.lines[place].span));
    let places: Vec<usize> = places.take(MOST_LINES).collect();
    let unused = diagnostics::unused(theorem, &site.checked);
    let goal = is_selected(solution.statement.goal.span).then_some(solution.lines.len());
    let unproved = places.iter().copied().chain(goal).find(|&place| site.unproved(place).is_some());
    let mut actions = Vec::from_iter(unproved.and_then(|place| site.complete(place, effort)));
    for &place in &places {
        actions.extend(site.name_theorems(place));
        actions.extend(unused.contains(&place).then(|| site.remove(&[place], place)).flatten());
    }
    if let Some(&place) = places.iter().find(|place| unused.len() > 1 && unused.contains(place)) {
        actions.extend(site.remove(&unused, place));
    }

    Some(actions)
}

impl Site<'_> {
    fn tactic(&self, place: usize) -> Option<&Tactic> {
        match &self.solution.lines.get(place)?.action {
            language::Action::Have(_, tactic) | language::Action::Close(tactic) => Some(tactic),
            _ => None,
        }
    }

    fn verdicts(&self) -> Vec<Option<Verdict>> {
        self.checked.lines.iter().map(Outcome::verdict).collect()
    }

    /// Whether, after these edits, the theorem's lines have these verdicts or better ones.
    fn holds(&self, edits: &[Edit], least: &[Option<Verdict>]) -> bool {
        let edited = self.document.edited(edits);
        let solution = edited.theorem_at(self.theorem.span.start).map(|theorem| &theorem.solution);
        let checked = solution.and_then(|s| self.checks.check(s.as_ref().ok()?, self.abandoned));
        checked.is_some_and(|checked| {
            checked.unjudged.is_none()
                && checked.others.len() <= self.checked.others.len()
                && checked.lines.len() == least.len()
                && checked.lines.iter().zip(least).all(|(line, least)| line.verdict() >= *least)
        })
    }

    /// Cites the theorems that a bare `geo` has found.
    fn name_theorems(&self, place: usize) -> Option<Action> {
        let (Tactic::Geo, Outcome::Accepted(uses)) =
            (self.tactic(place)?, &self.checked.lines[place])
        else {
            return None;
        };
        let names: Vec<&str> = uses.theorems.iter().map(String::as_str).collect();
        let noun = if names.get(1..)?.is_empty() { "theorem" } else { "theorems" };
        let edits = self.rewritten(place, &[], &format!("geo [{}]", names.join(", ")))?;
        let title = format!("Name the {noun} used: {}", listed(&names));
        self.holds(&edits, &self.verdicts()).then_some(Action { title, edits, mends: None })
    }

    /// Removes unused lines, as an answer to the remark on the one at `place`.
    fn remove(&self, places: &[usize], place: usize) -> Option<Action> {
        let edits = edits::removals(
            &self.document.text,
            places.iter().map(|&p| self.solution.lines[p].span),
        );
        let kept = self.verdicts().into_iter().enumerate().filter(|(p, _)| !places.contains(p));
        let least: Vec<_> = kept.map(|(_, verdict)| verdict).collect();
        let title = match places.len() {
            1 => "Remove the unused line".to_owned(),
            count => format!("Remove all {count} unused lines"),
        };
        let mends = Some(self.solution.lines[place].span);
        self.holds(&edits, &least).then_some(Action { title, edits, mends })
    }
}
