//! Looks for the steps to a claim, and puts them before the kernel.

use std::collections::BTreeSet;
use std::convert::Infallible;
use std::fmt::Debug;

use geoint_engine::check::{Options, Routine, Segments, Steps, Uses};
use geoint_engine::figure::Figure;
use geoint_engine::graph::{Dependencies, Node};
use geoint_engine::language::{Action, Expr, Line, Solution, Word};
use geoint_engine::solve::End;
use geoint_verifier::check::{Checker, Report};
use geoint_verifier::reward::{Error, Work};
use quick_cache::sync::Cache;
use sha2::{Digest, Sha256};

use crate::auditor::Config;
use crate::draft::Draft;
use crate::findings::Without;
use crate::necessity::Outcome;
use crate::places::speaks_of;

/// The most results of each kind that are kept.
const KEPT: usize = 20_000;

pub(crate) type Key = [u8; 32];
type Derivation = Result<Vec<(Expr, String)>, End>;

/// Results by their keys, each worked out once while it is kept.
pub(crate) struct Memo<T>(Option<Cache<Key, T>>);

impl<T: Clone> Memo<T> {
    pub(crate) fn new(most: usize, keeps: bool) -> Memo<T> {
        Memo(keeps.then(|| Cache::new(most)))
    }

    pub(crate) fn try_get<E>(&self, key: Key, work: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
        match &self.0 {
            Some(cache) => cache.get_or_insert_with(&key, work),
            None => work(),
        }
    }

    pub(crate) fn get(&self, key: Key, work: impl FnOnce() -> T) -> T {
        let Ok(value) = self.try_get(key, || Ok::<_, Infallible>(work()));
        value
    }
}

/// A key for a question about a problem. Expressions have their points by number, not by name.
pub(crate) fn key(work: &Work, question: impl Debug) -> Key {
    Sha256::new()
        .chain_update(work.fingerprint)
        .chain_update(format!("{question:?}"))
        .finalize()
        .into()
}

/// What the rollouts of a problem share.
pub(crate) struct Memory {
    derivations: Memo<Derivation>,
    pub outcomes: Memo<Outcome>,
}

impl Memory {
    pub(crate) fn new(keeps: bool) -> Memory {
        Memory { derivations: Memo::new(KEPT, keeps), outcomes: Memo::new(KEPT, keeps) }
    }
}

/// Added lines that the kernel accepts, and that lead to a claim.
pub(crate) struct Accepted {
    pub solution: Solution,
    pub figures: Vec<Figure>,
    /// The added lines that the claim rests on, each with its place and text.
    pub lines: Vec<(usize, String)>,
    /// The added `connect` lines that end at those lines' points. No proof rests on one, but the
    /// search may not find a step without it.
    segments: Vec<(usize, String)>,
    /// The families of theorems in those lines and in the claim's own.
    pub theorems: BTreeSet<String>,
}

impl Accepted {
    pub(crate) fn text(&self) -> Vec<String> {
        let mut lines = [&self.lines[..], &self.segments].concat();
        lines.sort();
        lines.into_iter().map(|(_, text)| text).collect()
    }

    pub(crate) fn claims(&self) -> impl Iterator<Item = &Expr> {
        self.lines.iter().filter_map(|(place, _)| match &self.solution.lines[*place].action {
            Action::Have(claim, _) => Some(&claim.expr),
            _ => None,
        })
    }

    /// Whether a line on the way to `aim` speaks of a segment.
    pub(crate) fn speaks_of(&self, ends: &[Expr; 2], aim: &Expr) -> bool {
        self.claims().any(|claim| claim != aim && speaks_of(&self.figures, claim, ends))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Prover<'a> {
    pub checker: &'a Checker,
    pub config: &'a Config,
    pub memory: &'a Memory,
    pub work: &'a Work,
}

/// What a line tells the search.
#[derive(Debug)]
enum Premise<'a> {
    Point(&'a Expr),
    Mention(Expr),
    Fact(&'a Expr),
}

/// The search knows nothing of blocks, so it gets only the facts that are under no supposition.
fn premises(solution: &Solution) -> Vec<Premise<'_>> {
    let points = solution.variables.iter().flat_map(|v| &v.definition).map(Premise::Point);
    let said = solution.unsupposed_lines().filter_map(|(_, line)| match &line.action {
        Action::Connect(a, b) => {
            Some(Premise::Mention(Expr::apply(Word::Dist, [a.clone(), b.clone()])))
        }
        Action::Let(value) => Some(Premise::Mention(value.clone())),
        Action::Have(claim, _) => Some(Premise::Fact(&claim.expr)),
        _ => None,
    });
    points.chain(said).collect()
}

fn is_claim(line: &Line) -> bool {
    matches!(line.action, Action::Have(..))
}

fn written(solution: &Solution, place: usize, uses: &Uses) -> Option<String> {
    let (line, variables) = (&solution.lines[place], &solution.variables);
    Some(match &line.action {
        Action::Construct(var) => {
            let definition = variables[var.index()].definition.as_ref()?;
            format!("construct {} := {}", line.at, definition.display(variables))
        }
        Action::Have(claim, _) => {
            let names = uses.theorems.iter().cloned().collect::<Vec<_>>().join(", ");
            let names = if names.is_empty() { names } else { format!(" [{names}]") };
            format!("have {} : {} := by geo{names}", line.at, claim.expr.display(variables))
        }
        _ => return None,
    })
}

/// The `connect` lines after the given ones that have a point which the kept lines construct, and
/// none that a dropped line does.
fn segments(solution: &Solution, given: usize, kept: &[(usize, String)]) -> Vec<(usize, String)> {
    let added = || solution.lines.iter().enumerate().skip(given);
    let segment = |(place, line): (usize, &Line)| {
        let Action::Connect(a, b) = &line.action else { return None };
        let has = |var| [a, b].iter().any(|end| end.variables().contains(var));
        let sources = Vec::from_iter(
            added().filter(|(_, line)| matches!(&line.action, Action::Construct(var) if has(var))),
        );
        let are_kept = sources.iter().all(|(source, _)| kept.iter().any(|line| line.0 == *source));
        let is_named = a.word().is_none() && b.word().is_none();
        let [a, b] = [a, b].map(|end| end.display(&solution.variables));
        (is_named && are_kept && !sources.is_empty()).then(|| (place, format!("connect {a} {b}")))
    };
    added().filter_map(segment).collect()
}

impl Prover<'_> {
    /// Checks a draft, and then a claim by these theorems or, with none, by any.
    pub(crate) fn accept(
        &self,
        mut draft: Draft,
        claim: &Expr,
        theorems: &[String],
    ) -> Result<Option<Accepted>, Error> {
        draft.have(claim, theorems);
        let Some(report) = self.check(&draft.solution)? else { return Ok(None) };
        let Draft { solution, given, .. } = draft;
        let graph = Dependencies::new(&solution, &report.findings);
        let behind = graph.behind(Node::Line(solution.lines.len() - 1));
        let is_kept = |(place, line): &(usize, &Line)| {
            *place < given || behind.contains(&Node::Line(*place)) || !is_claim(line)
        };
        let kept = solution.lines.iter().enumerate().filter(is_kept);
        let lines: Vec<Line> = kept.map(|(_, line)| line.clone()).collect();
        // The search may have needed a line on which its certificate does not rest.
        if lines.len() < solution.lines.len() {
            let shorter = Solution { lines, ..solution.clone() };
            let accepted = self.check(&shorter)?.and_then(|r| self.accepted(shorter, r, given));
            if accepted.is_some() {
                return Ok(accepted);
            }
        }
        Ok(self.accepted(solution, report, given))
    }

    /// The kernel's report, if a proof of the last line is found.
    fn check(&self, solution: &Solution) -> Result<Option<Report>, Error> {
        let step_depth = self.config.options.step_depth.max(1);
        let options = Options { steps: Steps::Any, step_depth, explain: false };
        let attempt = (*self.work.problem).clone().attempt(solution, options);
        let is_found = attempt.findings[solution.lines.len() - 1].outcome.is_ok();
        Ok(is_found.then(|| self.checker.judge(solution, attempt)).transpose()?)
    }

    /// The claims after the given lines, with the points that they rest on, if all are checked.
    fn accepted(&self, solution: Solution, report: Report, given: usize) -> Option<Accepted> {
        let (graph, end) = (Dependencies::new(&solution, &report.findings), solution.lines.len());
        let claims = (given..end).filter(|&place| is_claim(&solution.lines[place]));
        let needed: BTreeSet<Node> =
            claims.flat_map(|place| graph.behind(Node::Line(place))).collect();
        let (mut lines, mut theorems) = (Vec::new(), BTreeSet::new());
        for place in (given..end).filter(|&place| needed.contains(&Node::Line(place))) {
            let uses = report.findings[place].outcome.as_ref().ok();
            let uses = uses.filter(|uses| self.work.standard.allows(&report, &uses.conditions))?;
            theorems.extend(uses.theorems.iter().cloned());
            let text = written(&solution, place, uses).filter(|_| place + 1 < end);
            lines.extend(text.map(|text| (place, text)));
        }
        let segments = segments(&solution, given, &lines);
        Some(Accepted { solution, figures: report.figures, lines, segments, theorems })
    }

    /// Searches from a draft to a claim, on the segments drawn or on all of them.
    pub(crate) fn search(
        &self,
        draft: &Draft,
        claim: &Expr,
        segments: Segments,
    ) -> Result<Result<Accepted, Without>, Error> {
        let steps = match self.derive(&draft.solution, claim, segments) {
            Ok(steps) => steps,
            Err(End::OutOfBudget) => return Ok(Err(Without::OutOfBudget)),
            Err(_) => return Ok(Err(Without::NothingFollows)),
        };
        let mut draft = draft.clone();
        steps.into_iter().for_each(|(step, theorem)| draft.have(&step, &[theorem]));
        Ok(self.accept(draft, claim, &[])?.ok_or(Without::NotAccepted))
    }

    fn derive(&self, solution: &Solution, claim: &Expr, segments: Segments) -> Derivation {
        let premises = premises(solution);
        self.memory.derivations.get(key(self.work, (&premises, claim, segments)), || {
            let mut routine = Routine::new((*self.work.problem).clone(), &solution.statement);
            for premise in &premises {
                match premise {
                    Premise::Point(definition) => drop(routine.construct(definition)),
                    Premise::Mention(expr) => routine.mention(expr),
                    Premise::Fact(claim) => routine.assume(claim),
                }
            }
            routine.derive(claim, segments, self.config.budget)
        })
    }
}
