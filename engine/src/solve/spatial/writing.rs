//! Writes a worksheet out as the text of a solution.

use super::worksheet::Worksheet;
use crate::language::{Action, Claim, Expr, FactRef, Tactic, Var, Variable, Word};
use crate::solve::{Answer, Found};

/// The family that a line of routine work in a frame names, so that it tries no theorem.
const ROUTINE: &str = "coords";

/// A name, and then the same with each number.
pub(super) fn numbered(stem: &str) -> impl Iterator<Item = String> {
    [stem.to_owned()].into_iter().chain((1..).map(move |n| format!("{stem}{n}")))
}

/// The point whose coordinates a claim gives.
fn placed_by(claim: &Expr) -> Option<&Expr> {
    (claim.word() == Some(Word::SameTriple)).then(|| &claim.arguments()[0].arguments()[1])
}

impl Worksheet<'_> {
    /// The solution with the lines that the goal rests on, and then with all of them. The last line
    /// of the worksheet is the goal.
    pub(super) fn written_out(&self, answers: Vec<Answer>) -> [Found; 2] {
        let lines = &self.notebook.solution.lines;
        let needed = self.notebook.outlines()[0].clone();
        let is_needed = |place: usize| match &lines[place].action {
            Action::Have(claim, _) => place + 1 == lines.len() || needed.contains(&claim.expr),
            _ => true,
        };
        // A proof needs the coordinates of its points to be written, though it may not cite them.
        let mut kept = Vec::from_iter((0..lines.len()).map(is_needed));
        for place in (0..lines.len()).rev() {
            let claim = self.notebook.solution.fact(FactRef::Line(place)).1;
            let is_spoken_of = |point: &Expr| {
                let mut later = (place + 1..lines.len()).filter(|&later| kept[later]);
                later.any(|later| {
                    point.variables().iter().all(|var| self.speaks_of[later].contains(var))
                })
            };
            kept[place] |= placed_by(claim).is_some_and(is_spoken_of);
        }
        [kept, vec![true; lines.len()]].map(|kept| self.text(&kept, answers.clone()))
    }

    fn text(&self, kept: &[bool], answers: Vec<Answer>) -> Found {
        let solution = &self.notebook.solution;
        let mut names = Names { sheet: self, given: Vec::new() };
        let mut found = Found { answers, constructions: Vec::new(), steps: Vec::new() };
        let mut facts = (1..).map(|n| format!("step{n}"));
        for (place, line) in solution.lines.iter().enumerate().filter(|(place, _)| kept[*place]) {
            match &line.action {
                Action::Construct(var) => {
                    let Variable { name, definition, .. } = &solution.variables[var.index()];
                    let line = |it| format!("construct {name} := {}", names.shown(it));
                    found.constructions.extend(definition.iter().map(line));
                }
                Action::Have(_, tactic) if place + 1 == solution.lines.len() => {
                    found.steps.push(cited(tactic));
                }
                Action::Have(Claim { expr, .. }, tactic) => {
                    found.steps.extend(names.of_unknowns(expr));
                    let (name, claim) = (self.solver.fresh(&mut facts), names.shown(expr));
                    found.steps.push(format!("have {name} : {claim} := by {}", cited(tactic)));
                }
                _ => found.steps.push(names.give("F", &self.frame)),
            }
        }
        found
    }
}

fn cited(tactic: &Tactic) -> String {
    match (tactic, tactic.theorems()) {
        (Tactic::Routine, _) => format!("geo [{ROUTINE}]"),
        (_, [(theorem, _)]) => format!("geo [{theorem}]"),
        _ => "geo".to_owned(),
    }
}

/// The names that `let` has given to the frame and to unknown coordinates.
struct Names<'a> {
    sheet: &'a Worksheet<'a>,
    given: Vec<(Expr, String)>,
}

impl Names<'_> {
    /// The line that gives something a name, which starts with this letter.
    fn give(&mut self, letter: &str, value: &Expr) -> String {
        let is_free = |name: &String| self.given.iter().all(|(_, other)| other != name);
        let name = self.sheet.solver.fresh(numbered(letter).filter(is_free));
        let line = format!("let {name} := {}", self.shown(value));
        self.given.push((value.clone(), name));
        line
    }

    /// The lines that name the unknown coordinates that a claim is the first to have.
    fn of_unknowns(&mut self, claim: &Expr) -> Vec<String> {
        let (axes, mut lines) = (&self.sheet.frame.arguments()[1..], Vec::new());
        claim.walk(&mut |part| {
            if let (Some(Word::Coordinate), [_, axis, _]) = (part.word(), part.arguments())
                && self.given.iter().all(|(named, _)| named != part)
            {
                let letter = ["x", "y", "z"].iter().zip(axes).find(|(_, own)| *own == axis);
                lines.extend(letter.map(|(letter, _)| self.give(letter, part)));
            }
        });
        lines
    }

    /// An expression with those names in it.
    fn shown(&self, expr: &Expr) -> String {
        let mut names =
            Vec::from_iter(self.sheet.notebook.solution.variables.iter().map(|v| &v.name));
        let first = names.len();
        names.extend(self.given.iter().map(|(_, name)| name));
        let short = self.shortened(expr, first);
        let text = short.display_with(&|var| names[var.index()].clone()).to_string();
        // The frame is the first to be named.
        let methods =
            names.get(first).into_iter().flat_map(|frame| [(frame, "coords"), (frame, "vec")]);
        methods.fold(text, |text, (frame, method)| {
            text.replace(&format!("Frame.{method} {frame} "), &format!("{frame}.{method} "))
        })
    }

    /// An expression with a variable for each part that has a name, numbered from `first`.
    fn shortened(&self, expr: &Expr, first: usize) -> Expr {
        match (self.given.iter().position(|(named, _)| named == expr), expr.word()) {
            (Some(place), _) => Expr::var(Var((first + place) as u16)),
            (None, Some(word)) => {
                Expr::apply(word, expr.arguments().iter().map(|part| self.shortened(part, first)))
            }
            (None, None) => expr.clone(),
        }
    }
}
