//! The reasons in a solution's proof of its goal, and the line to which each is credited.
//!
//! The search may reach a fact again without passing through the line that states it. So a line
//! counts towards the goal if its step was the first to use one of the goal's reasons, even where
//! the goal's proof does not cite the line's claim.

mod grounds;
mod restating;
mod steps;

use std::cell::LazyCell;
use std::collections::BTreeSet;

pub use grounds::Ground;
use grounds::{Grounds, Key, Reasons, is_non_linear};
use rustc_hash::FxHashSet;
use steps::Steps;

use super::lines::Checker;
use super::{Finding, Repair, Verdict};
use crate::certificate;
use crate::deduce::Draft;
use crate::figure::{Figure, Truth};
use crate::language::{Action, Expr, FactRef, Line, Solution, Var, Word};
use crate::rules::family_of;

/// Something that a pupil would give as a reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// What kind of reason it is.
    pub ground: Ground,
    /// What it gives.
    pub claim: Expr,
    /// The place of the first line whose step has it.
    pub line: Option<usize>,
    /// Whether that line only says the goal in other words.
    pub is_restated: bool,
    /// Whether its premises rest on a reason of an earlier line.
    pub builds_on_line: bool,
    key: Key,
    /// The first step of the certificate that has it.
    step: usize,
}

/// What a line does for the goal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Part {
    /// How many conjuncts of its claim the goal needs.
    pub needed: usize,
    /// How many it does not need. One that repeats a needed fact for the first time counts as
    /// neither.
    pub spare: usize,
    /// How many needed conjuncts took a theorem, or a routine fact that a pupil would cite.
    pub needed_rules: usize,
    /// The same, of the spare conjuncts.
    pub spare_rules: usize,
    /// How many needed conjuncts are formulas, which hold of any points and so say nothing of this
    /// problem.
    pub needed_formulas: usize,
    /// The same, of the spare conjuncts.
    pub spare_formulas: usize,
    /// Whether the goal rests on its claim, its reasons or its point.
    pub is_used: bool,
    /// Whether its step takes a theorem that no earlier line took.
    pub takes_theorem: bool,
    /// Whether its proof rests on some hypothesis, so that it is about this problem.
    pub uses_hypothesis: bool,
    /// Whether a needed conjunct takes some geometry, and is neither just algebra on what is known
    /// nor the goal in other words.
    pub is_geometry: bool,
    /// Whether it gives some other measure of the figure, from which the goal follows with no
    /// further reason.
    pub is_other_measure: bool,
    /// What a completion did for it, if it did not stand as it is written.
    pub repair: Option<Repair>,
}

/// A solution's proof of its goal, read as a list of reasons. The reward is computed from it.
#[derive(Clone, Debug, Default)]
pub struct Argument {
    /// Whether there is a proof of the goal, though perhaps with gaps.
    pub reaches_goal: bool,
    /// In the order in which they were first used.
    pub reasons: Vec<Reason>,
    /// One for each line.
    pub parts: Vec<Part>,
    /// What it reads from the figure.
    pub conditions: Vec<Expr>,
    /// The families of all the rules that it uses, routine or not.
    pub families: BTreeSet<String>,
    /// The work that the search for it took.
    pub work: u64,
}

impl Argument {
    /// Whether it rests on a line that is assumed.
    pub fn has_gap(&self) -> bool {
        self.reasons.iter().any(|reason| reason.ground == Ground::Gap)
    }
}

/// One conjunct of a line's claim, or of the goal.
struct Conjunct {
    place: usize,
    claim: Expr,
    step: usize,
}

/// A certificate that is being read as an argument.
struct Reader<'a> {
    solution: &'a Solution,
    findings: &'a [Finding],
    draft: &'a Draft,
    steps: &'a Steps<'a>,
    grounds: Grounds<'a>,
    /// The conjuncts of the `have` lines that stand, in order.
    haves: &'a [Conjunct],
    /// The steps behind the goal, and their reasons.
    proof: BTreeSet<usize>,
    reasons: Reasons,
    parts: Vec<Part>,
}

impl Checker<'_> {
    /// The argument for the goal, where `goal` is its step.
    pub(super) fn argument(&mut self, goal: Option<usize>) -> Argument {
        let Checker { solution, draft, findings, search, mending, .. } = self;
        let steps = &Steps::new(&draft.certificate.steps, &draft.made, search.figures());
        let (mut haves, mut aims, mut gaps) = (Vec::new(), Vec::new(), FxHashSet::default());
        let conjuncts = |place: usize, root: usize, claim: &Expr| {
            let parts = steps.conjuncts(root, claim).into_iter();
            parts.map(move |(claim, step)| Conjunct { place, claim, step })
        };
        for &(place, _) in &draft.made {
            let Some(root) = draft.step_of(FactRef::Line(place)) else { continue };
            match &solution.lines[place].action {
                _ if findings[place].outcome.is_err() => drop(gaps.insert(root)),
                Action::Have(claim, _) => haves.extend(conjuncts(place, root, &claim.expr)),
                _ => aims.extend(conjuncts(place, root, &solution.goal_at(place))),
            }
        }
        let (end, whole) = (solution.lines.len(), &solution.statement.goal.expr);
        aims.extend(goal.into_iter().flat_map(|root| conjuncts(end, root, whole)));

        aims.retain(|aim| whole.as_both_ways().is_none_or(|[_, converse]| aim.claim != *converse));

        let written = haves.iter().map(|one| one.step).collect();
        let grounds = Grounds::new(steps, written, gaps, whole.forward());
        let proof = with_coordinates(steps, steps.behind(goal), &haves);
        let (reasons, parts) = (grounds.among(&proof), vec![Part::default(); end]);
        let haves = &haves;
        let mut reader =
            Reader { solution, findings, draft, steps, grounds, haves, proof, reasons, parts };
        for &(place, repair) in mending.iter().flat_map(|mending| &mending.repairs) {
            reader.parts[place].repair = Some(repair);
        }
        reader.count_claims();
        reader.find_restatements(&aims, search);
        reader.finish(goal.is_some())
    }
}

/// A proof's steps, and those of the lines that write out the coordinates which it uses. The search
/// may work with a point's coordinates only once they are written, though it does not cite the line.
fn with_coordinates(
    steps: &Steps,
    mut proof: BTreeSet<usize>,
    haves: &[Conjunct],
) -> BTreeSet<usize> {
    let written =
        Vec::from_iter(haves.iter().filter(|one| one.claim.has(|word| word == Word::Coords)));
    let mut placed = FxHashSet::default();
    for &step in proof.iter().filter(|_| !written.is_empty()) {
        steps.claim(step).walk(&mut |part| {
            placed
                .extend(part.arguments().last().filter(|_| part.word() == Some(Word::Coordinate)));
        });
    }
    let is_used = |one: &&Conjunct| {
        one.claim.arguments().iter().any(|side| {
            side.word() == Some(Word::Coords)
                && side.arguments().last().is_some_and(|point| placed.contains(point))
        })
    };
    proof.extend(steps.behind(written.into_iter().filter(is_used).map(|one| one.step)));
    proof
}

/// A solution's constructions, in a figure that satisfies no hypothesis.
fn scattered(Solution { statement, variables, .. }: &Solution) -> Figure {
    let mut figure = Figure::scattered(statement.variables.iter().map(|v| v.sort), statement.space);
    for definition in variables[statement.variables.len()..].iter().flat_map(|v| &v.definition) {
        // A point that does not exist keeps its place, and nothing holds of it.
        drop(figure.construct(definition));
    }
    figure
}

impl Reader<'_> {
    /// Gives each reason to the first line that has it, and tells needed claims from spare ones.
    fn count_claims(&mut self) {
        let Reader { draft, steps, grounds, proof, reasons, parts, .. } = self;
        for (place, made) in &draft.made {
            parts[*place].takes_theorem = made.clone().any(|step| grounds.is_theorem(step));
        }
        let (mut taken, mut repeated) = (FxHashSet::default(), FxHashSet::default());
        let anywhere = LazyCell::new(|| scattered(self.solution));
        for Conjunct { place, step, claim } in self.haves {
            let (place, step) = (*place, *step);
            let own_steps = steps.behind_within(step, place);
            let own = grounds.among(&own_steps);
            // Nobody knows in advance which points' coordinates will be needed.
            let has_rule = own.values().any(|reason| reason.ground != Ground::NonLinear)
                && !claim.has(|word| word == Word::Coords);
            let is_formula = claim.word() == Some(Word::Eq)
                && (!own.is_empty() || is_non_linear(claim))
                && anywhere.truth(claim) == Ok(Truth::Holds);
            let mut is_needed = own_steps.contains(&step) && proof.contains(&step);
            let may_take = !is_formula || is_needed;
            for key in own.into_keys() {
                // The proof of a formula may happen to use the problem's equations, or another
                // formula like it. A formula that is not needed is credited only with a rule that
                // its own step applied.
                let is_stated = |reason: &Reason| {
                    reason.ground != Ground::NonLinear && own_steps.contains(&reason.step)
                };
                let reason = (reasons.get_mut(&key))
                    .filter(|r| r.line.is_none_or(|l| l >= place) && (may_take || is_stated(r)));
                if let Some(reason) = reason.filter(|_| taken.insert(key)) {
                    (reason.line, is_needed) = (Some(place), true);
                }
            }
            let part = &mut parts[place];
            if is_needed {
                part.needed += 1;
                part.needed_rules += usize::from(has_rule);
                part.needed_formulas += usize::from(is_formula);
                part.is_used = true;
                part.is_geometry |= own_steps.iter().any(|&step| grounds.is_geometry(step));
            } else if !(proof.contains(&step) && repeated.insert(step)) {
                part.spare += 1;
                part.spare_rules += usize::from(has_rule);
                part.spare_formulas += usize::from(is_formula);
            }
        }
    }

    /// Notes the points and the unproved lines that the proof uses.
    fn finish(self, has_goal: bool) -> Argument {
        let Reader { solution, findings, draft, steps, proof, reasons, mut parts, .. } = self;
        let is_broken = |(place, line): (usize, &Line)| {
            matches!(line.action, Action::Block(_)) && findings[place].outcome.is_err()
        };
        let reaches_goal = has_goal && !solution.outside_nested().any(is_broken);
        let mut argument = Argument { reaches_goal, ..Argument::default() };
        let mut points: BTreeSet<Var> = BTreeSet::new();
        for &step in &proof {
            points.extend(steps.claim(step).variables());
            argument.conditions.extend(draft.condition_at(step).cloned());
            if let certificate::Reason::Theorem { name, .. } = steps.reason(step) {
                argument.families.insert(family_of(name).to_owned());
            }
        }
        for (place, (line, part)) in solution.lines.iter().zip(&mut parts).enumerate().rev() {
            match &line.action {
                action if findings[place].outcome.is_err() => {
                    let step = draft.step_of(FactRef::Line(place));
                    part.is_used = step.is_some_and(|step| proof.contains(&step));
                    if let Action::Have(claim, _) = action
                        && !part.is_used
                        && findings[place].verdict() == Verdict::Unproved
                    {
                        part.spare = claim.expr.joined_by(Word::And).len();
                    }
                }
                Action::Have(claim, _) if part.is_used => points.extend(claim.expr.variables()),
                Action::Construct(var) if points.contains(var) => {
                    let definition = solution.variables[var.index()].definition.iter();
                    points.extend(definition.flat_map(Expr::variables));
                    part.is_used = true;
                }
                Action::Close(_) | Action::Block(_) => part.is_used = has_goal,
                _ => {}
            }
        }
        argument.reasons = reasons.into_values().collect();
        let makers = Vec::from_iter(argument.reasons.iter().map(|r| (r.step, r.line)));
        for reason in &mut argument.reasons {
            let behind = steps.behind([reason.step]);
            let is_earlier = |line: Option<usize>| line.is_some() && line < reason.line;
            reason.builds_on_line =
                makers.iter().any(|(step, line)| is_earlier(*line) && behind.contains(step));
        }
        argument.reasons.sort_by_key(|reason| reason.step);
        Argument { parts, ..argument }
    }
}
