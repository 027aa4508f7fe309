//! Part marks: which of the reference's non-routine steps a response's checked lines establish.

use std::cell::Cell;

use geoint_engine::check::{Conditions, Problem, Routine};
use geoint_engine::graph::{Dependencies, Node};
use geoint_engine::language::{Action, Expr, Line, Solution, Var, Word};
use geoint_engine::solve::Solver;
use geoint_engine::syntax::parse_proof;

use super::prepared::Formal;
use super::{Progress, Standard};
use crate::check::Report;
use crate::matching::{Drawing, Renaming, Target};
use crate::record::Record;

/// The work of each attempt to find a reference for a record that has none, and the most attempts.
const SOLVING: (u64, usize) = (3_000_000, 12);

/// What a line claims from the hypotheses alone. A line under a supposition claims no such thing.
fn claim(solution: &Solution, place: usize) -> Option<&Expr> {
    match &solution.lines[place].action {
        _ if !solution.is_unsupposed(place) => None,
        Action::Have(claim, _) => Some(&claim.expr),
        Action::Close(_) => {
            Some(&solution.statement.goal.expr).filter(|g| !g.has(Word::is_binding))
        }
        _ => None,
    }
}

/// The lines that rest on the hypotheses alone, and aim at the statement's goal, with their places.
fn outermost(solution: &Solution) -> impl Iterator<Item = (usize, &Line)> {
    solution.outside_nested().take_while(|(_, line)| !matches!(line.action, Action::Block(_)))
}

/// The hypotheses, with every point that a solution names.
fn with_points(problem: &Problem, solution: &Solution) -> Routine {
    let mut routine = Routine::new(problem.clone(), &solution.statement);
    for definition in solution.variables.iter().flat_map(|variable| &variable.definition) {
        routine.construct(definition);
    }
    routine
}

/// A proof of the problem, and the name and claim of each of its steps that needs a theorem.
pub(super) struct Milestones {
    reference: Solution,
    target: Target,
    steps: Vec<(String, Expr)>,
}

/// What `solve` finds within a bound on work. The kernel does not see it.
fn solved(Formal { problem, reference, .. }: &Formal) -> Option<Solution> {
    let (statement, (work, most)) = (&reference.statement, SOLVING);
    [false, true].into_iter().find_map(|constructions| {
        let (attempts, mut lines) = (Cell::new(0), None);
        let out_of_time = &|| attempts.replace(attempts.get() + 1) >= most;
        Solver { statement, problem, constructions, work, out_of_time }.run(&mut |found| {
            lines = Some([found.constructions, found.steps].concat().join("\n"));
            true
        });
        Some(parse_proof(statement, &lines?))
    })
}

impl Milestones {
    /// The milestones of the record's own steps, or else of the proof that `solve` finds.
    pub(super) fn of(formal: &Formal, record: &Record) -> Milestones {
        let Formal { problem, has_goal, .. } = formal;
        let has_steps = formal.reference.lines.iter().any(|line| line.action.tactic().is_some());
        let found = (*has_goal && !has_steps).then(|| solved(formal)).flatten();
        let reference = found.unwrap_or_else(|| formal.reference.clone());
        let target = Target::new(&reference, record.segments.as_deref(), formal.figures());
        Milestones { steps: Milestones::steps(problem, &reference, *has_goal), reference, target }
    }

    fn steps(problem: &Problem, reference: &Solution, has_goal: bool) -> Vec<(String, Expr)> {
        let mut routine = with_points(problem, reference);
        let mut steps = Vec::new();
        for (place, line) in outermost(reference) {
            let is_known = has_goal || !matches!(line.action, Action::Close(_));
            let claim = claim(reference, place).filter(|c| is_known && routine.is_plausible(c));
            let Some(claim) = claim else { continue };
            if !routine.gives(claim, Conditions::Allowed) {
                steps.push((line.at.clone(), claim.clone()));
            }
            routine.assume(claim);
        }
        steps
    }
}

/// The claims whose whole chain of dependencies is checked, unless they are all routine.
fn checked_claims<'a>(
    solution: &'a Solution,
    report: &Report,
    allows: impl Fn(&[Expr]) -> bool,
) -> Vec<&'a Expr> {
    let graph = Dependencies::new(solution, &report.findings);
    let uses = |place: usize| report.findings[place].outcome.as_ref().ok();
    let stands: Vec<bool> = (0..solution.lines.len())
        .map(|place| uses(place).is_some_and(|uses| allows(&uses.conditions)))
        .collect();
    let is_checked = |&place: &usize| {
        let is_sound = |node: &Node| !matches!(node, Node::Line(other) if !stands[*other]);
        stands[place] && graph.behind(Node::Line(place)).iter().all(is_sound)
    };
    let places: Vec<usize> =
        outermost(solution).map(|(place, _)| place).filter(is_checked).collect();
    if places.iter().filter_map(|&place| uses(place)).all(|uses| uses.theorems.is_empty()) {
        return Vec::new();
    }
    places.into_iter().filter_map(|place| claim(solution, place)).collect()
}

/// A response, as far as it is checked.
pub(super) struct Work<'a> {
    pub solution: &'a Solution,
    pub report: &'a Report,
    pub drawing: &'a Drawing,
    pub standard: &'a Standard,
}

impl Work<'_> {
    /// How many of the reference's steps the response establishes. It is `None` where no checked
    /// line takes a theorem.
    pub(super) fn progress(&self, formal: &Formal, record: &Record) -> Option<Progress> {
        let allows = |conditions: &[Expr]| self.standard.allows(self.report, conditions);
        let facts = checked_claims(self.solution, self.report, allows);
        let milestones = (!facts.is_empty()).then(|| formal.milestones(record))?;
        let Milestones { steps, target, .. } = milestones;
        let mut best = Vec::new();
        if !steps.is_empty() {
            for renaming in target.renamings(self.drawing) {
                let reached = self.reached(&formal.problem, milestones, &facts, &renaming);
                if reached.len() > best.len() {
                    best = reached;
                }
            }
        }
        let established = best.into_iter().map(|place| steps[place].0.clone()).collect();
        Some(Progress { established, of: steps.len() })
    }

    /// The indices of the reference's steps that follow from the response's facts, under one way of
    /// matching the reference's points with the response's.
    fn reached(
        &self,
        problem: &Problem,
        Milestones { reference, steps, .. }: &Milestones,
        facts: &[&Expr],
        renaming: &Renaming,
    ) -> Vec<usize> {
        let mut routine = with_points(problem, self.solution);
        // Each point of the reference is read as the response's, and then as the reference builds it.
        let mut renamed: Vec<Expr> = renaming.given.iter().map(|&var| Expr::var(var)).collect();
        let mut literal = renamed.clone();
        let definitions = reference.variables.iter().flat_map(|v| &v.definition);
        let fill =
            |expr: &Expr, points: &[Expr]| expr.substitute(&|v: Var| points[v.index()].clone());

        for (definition, twin) in definitions.zip(&renaming.constructed) {
            let own = match twin {
                Some(twin) if twin.is_exact => twin.point.clone(),
                _ => Expr::var(routine.construct(&fill(definition, &literal))),
            };

            renamed.push(twin.as_ref().map_or(own.clone(), |twin| twin.point.clone()));
            literal.push(own);
        }
        let mut questions: Vec<(usize, Expr)> = Vec::new();
        for (place, (_, step)) in steps.iter().enumerate() {
            questions.extend([&renamed, &literal].map(|points| (place, fill(step, points))));
        }
        questions.dedup();
        // A point built another way may have a step's property by definition, which earns nothing.
        if self.drawing.has_points() {
            questions.retain(|(_, step)| !routine.gives(step, Conditions::Allowed));
        }
        facts.iter().for_each(|fact| routine.assume(fact));
        let conditions = Conditions::allowed_if(!self.standard.strict);
        let mut reached = Vec::new();
        for (place, step) in questions {
            if reached.last() != Some(&place) && routine.gives(&step, conditions) {
                reached.push(place);
            }
        }
        reached
    }
}
