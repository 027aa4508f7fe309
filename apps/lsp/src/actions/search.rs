//! Asks the solver for the steps, and if need be the construction, that an unproved line lacks.

use std::cell::Cell;
use std::collections::HashMap;
use std::time::Instant;

use geoint_engine::check::{Fault, Problem, Verdict};
use geoint_engine::language::{self, Claim, Expr, FactRef, Hypothesis, Statement, Word};
use geoint_engine::rules::Rules;
use geoint_engine::solve::{Found, Solver, WORK};
use geoint_engine::syntax::lexer;

use super::{Action, Effort, Site};
use crate::checks::Outcome;
use crate::context;
use crate::text::{Edit, Text};

impl Site<'_> {
    /// Proves the unproved line at this place, or at the place after the last, the goal.
    pub(super) fn complete(&self, place: usize, effort: Effort) -> Option<Action> {
        let (goal, fault) = self.unproved(place)?;
        let statement = self.posed(place, goal);
        let figures = self.checks.figures(self.solution);
        let figures = context::figures_before(self.solution, place, &figures);
        let figures: Vec<_> =
            figures.iter().map(|f| f.truncated(statement.variables.len())).collect();
        let problem = (!figures.is_empty())
            .then(|| Problem::with(Rules::library(), &statement, figures))?
            .ok()?;
        let (start, has_tried) = (Instant::now(), Cell::new(false));
        let out_of_time = || match effort {
            _ if (self.abandoned)() => true,
            Effort::Glance => has_tried.replace(true),
            Effort::Within(time) => start.elapsed() >= time,
        };
        let solver = Solver {
            statement: &statement,
            problem: &problem,
            constructions: effort != Effort::Glance,
            work: WORK,
            out_of_time: &out_of_time,
        };
        let mut action = None;
        solver.run(&mut |found| {
            action = self.adopt(place, &found);
            action.is_some()
        });
        action.map(|action| Action { mends: Some(fault.diagnostic.span), ..action })
    }

    /// The claim at this place and its fault, if steps could mend that.
    pub(super) fn unproved(&self, place: usize) -> Option<(Expr, &Fault)> {
        let lines = &self.solution.lines;
        let is_last = |(_, line): (usize, &language::Line)| {
            matches!(line.action, language::Action::Close(_) | language::Action::Block(_))
        };
        let (claim, fault) =
            match (lines.get(place).map(|line| &line.action), self.checked.lines.get(place)) {
                (Some(language::Action::Have(claim, _)), Some(Outcome::Fault(fault))) => {
                    (claim.expr.clone(), fault)
                }
                (Some(language::Action::Close(_)), Some(Outcome::Fault(fault))) => {
                    (self.solution.goal_at(place), fault)
                }
                (None, _)
                    if self.theorem.beyond.is_none()
                        && !self.solution.outside_nested().any(is_last) =>
                {
                    (self.solution.goal_at(place), self.checked.others.first()?)
                }
                _ => return None,
            };
        (fault.verdict == Verdict::Unproved && !claim.has(Word::is_binding))
            .then_some((claim, fault))
    }

    /// The problem of proving a claim from all that stands before the line at this place.
    fn posed(&self, place: usize, goal: Expr) -> Statement {
        let solution = self.solution;
        let claim = |expr| Claim { expr, span: solution.span };
        let mut statement =
            Statement { goal: claim(goal), answers: Vec::new(), ..solution.statement.clone() };
        statement.variables =
            solution.variables[..context::variables_before(solution, place)].to_vec();
        for variable in &mut statement.variables {
            variable.definition.take_if(|definition| definition.word() == Some(Word::Moving));
        }
        for line in solution.lines_in_force(place) {
            let stands = self.checked.lines[line].verdict() >= Some(Verdict::Unproved);
            if stands && self.tactic(line).is_some() || context::supposed(solution, line).is_some()
            {
                let (name, expr) = solution.fact(FactRef::Line(line));
                statement
                    .hypotheses
                    .push(Hypothesis { name: name.to_owned(), claim: claim(expr.clone()) });
            }
        }
        statement
    }

    /// The action that puts in the fewest of the solver's lines that check. Its segments may not be
    /// needed, and the unproved line may be able to take its last step.
    fn adopt(&self, place: usize, found: &Found) -> Option<Action> {
        let steps = found.steps.split_last()?.1;
        let all =
            self.renamed(found.constructions.iter().filter(|l| !self.is_drawn(l)).chain(steps));
        let bare = all.iter().filter(|line| !line.starts_with("connect ")).cloned().collect();
        let mut choices: Vec<Vec<String>> = vec![bare, all];
        choices.dedup();
        choices.iter().find_map(|lines| {
            let merged = lines
                .split_last()
                .and_then(|(last, rest)| Some((rest, last.rsplit_once(":= by ")?.1)));
            let mut ways = merged.into_iter().chain([(&lines[..], "geo")]);
            ways.find_map(|(lines, tactic)| self.inserting(place, lines, tactic))
        })
    }

    fn inserting(&self, place: usize, lines: &[String], tactic: &str) -> Option<Action> {
        let edits = self.rewritten(place, lines, tactic)?;
        let mut least = self.verdicts();
        let replaced = place..least.len().min(place + 1);
        least.splice(replaced, vec![Some(Verdict::Conditional); lines.len() + 1]);
        self.holds(&edits, &least).then(|| Action {
            title: title(lines, tactic),
            edits,
            mends: None,
        })
    }

    /// Whether a line draws a segment that the proof has drawn.
    fn is_drawn(&self, line: &str) -> bool {
        let variables = &self.solution.variables;
        self.solution.lines.iter().any(|drawn| match &drawn.action {
            language::Action::Connect(a, b) => [[a, b], [b, a]].iter().any(|[a, b]| {
                line == format!("connect {} {}", a.display(variables), b.display(variables))
            }),
            _ => false,
        })
    }

    /// The solver's lines, with names that no part of the theorem has.
    fn renamed<'l>(&self, lines: impl Iterator<Item = &'l String>) -> Vec<String> {
        let text = Text::new(lines.map(|line| format!("{line}\n")).collect::<String>());
        let tokens = lexer::tokens(&text);

        let is_taken = |name: &str| self.theorem.names.has(name);
        let mut new: HashMap<&str, String> = HashMap::new();
        for pair in tokens.windows(2).filter(|pair| pair[0].is_one_of(&["have", "construct"])) {
            let stem = pair[1].text.trim_end_matches(|c: char| c.is_ascii_digit());
            let numbered = (1..).map(|number| format!("{stem}{number}"));
            let mut names =
                [pair[1].text.to_owned()].into_iter().filter(|name| name == stem).chain(numbered);
            let name = names.find(|name| !is_taken(name) && !new.values().any(|used| used == name));
            new.insert(pair[1].text, name.unwrap_or_default());
        }
        let edit = |token: &lexer::Token| {
            Some(Edit { span: token.span, text: new.get(token.text)?.clone() })
        };
        let edits: Vec<Edit> = tokens.iter().filter_map(edit).collect();
        text.edited(&edits).lines().map(str::to_owned).collect()
    }
}

fn title(lines: &[String], tactic: &str) -> String {
    let construction = lines.iter().find_map(|line| line.strip_prefix("construct "));
    match (construction, lines.iter().filter(|line| line.starts_with("have ")).count()) {
        (Some(point), _) => format!("Construct `{point}`, and prove it from there"),
        (None, 0) if lines.is_empty() => format!("Prove it by `{tactic}`"),
        (None, 0) => format!("Draw the missing segments, and prove it by `{tactic}`"),
        (None, 1) => "Insert the missing step".to_owned(),
        (None, count) => format!("Insert the {count} missing steps"),
    }
}
