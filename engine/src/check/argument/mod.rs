//! The reasons in a solution's proof of its goal, and the lines in whose steps they are.
//!
//! The search may reach a fact again without passing through the line that states it. So a line is
//! tied to the goal by the reasons that its step was the first to use, and not only by its claim.

mod grounds;
mod steps;

use std::collections::BTreeSet;

pub use grounds::Ground;
use grounds::{Grounds, Key, Reasons};
use steps::Steps;

use super::{Finding, Verdict};
use super::lines::Checker;
use crate::certificate;
use crate::language::{Action, Expr, FactRef, Line, Var, Word};

/// Something that a pupil would give as a reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub ground: Ground,
    /// What it gives.
    pub claim: Expr,
    /// The place of the first line whose step has it.
    pub line: Option<usize>,
    /// Equal for the same reason in any proof of the problem.
    key: Key,
    /// The first step of the certificate that has it.
    step: usize,
}

impl Reason {
    pub fn is_same_as(&self, other: &Reason) -> bool {
        self.key == other.key
    }
}

/// What a line does for the goal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Part {
    /// How many conjuncts of its claim the goal needs, and how many it does not. One that repeats a
    /// needed fact for the first time is neither.
    pub needed: usize,
    pub spare: usize,
    /// How many of each took a theorem to prove.
    pub needed_theorems: usize,
    pub spare_theorems: usize,
    /// Whether the goal rests on its claim, its reasons or its point.
    pub is_used: bool,
    /// Whether its step takes a theorem that no earlier line took.
    pub takes_theorem: bool,
    /// Whether its proof rests on some hypothesis, so that it is about this problem.
    pub uses_hypothesis: bool,
    /// Whether it is the goal in other words: its proof has all the reasons that the goal's has,
    /// and it does not state what one of them concludes.
    pub restates: bool,
    /// Whether it is only algebra from such a line.
    pub follows_restatement: bool,
    /// Whether it was more than a step away, and a completion filled the gap.
    pub is_filled: bool,
}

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
}

/// One conjunct of a line's claim.
struct Conjunct {
    place: usize,
    claim: Expr,
    step: usize,
}

impl Checker<'_> {
    /// The argument for the goal, where `goal` is its step.
    pub(super) fn argument(&mut self, goal: Option<usize>) -> Argument {
        let Checker { solution, draft, findings, search, mending, .. } = self;
        let steps = Steps::new(&draft.certificate.steps, &draft.made);
        let claim_of = |place: usize| match &solution.lines[place].action {
            Action::Have(claim, _) => claim.expr.clone(),
            _ => solution.goal_at(place),
        };
        let mut conjuncts = Vec::new();
        for &(place, _) in &draft.made {
            let Some(root) = draft.step_of(FactRef::Line(place)) else { continue };
            if findings[place].outcome.is_ok() {
                let parts = steps.conjuncts(root, &claim_of(place)).into_iter();
                conjuncts.extend(parts.map(|(claim, step)| Conjunct { place, claim, step }));
            }
        }
        let (closings, haves): (Vec<Conjunct>, Vec<Conjunct>) = (conjuncts.into_iter())
            .partition(|one| matches!(solution.lines[one.place].action, Action::Close(_)));
        let faulty = (0..solution.lines.len()).filter(|&place| findings[place].outcome.is_err());
        let gaps = faulty.filter_map(|place| draft.step_of(FactRef::Line(place))).collect();
        let grounds = Grounds::new(&steps, haves.iter().map(|one| one.step).collect(), gaps);
        let proof = steps.behind(goal);
        let reasons = grounds.among(&proof);

        let mut parts = vec![Part::default(); solution.lines.len()];
        mending.iter().flat_map(|m| &m.filled).for_each(|&place| parts[place].is_filled = true);
        for (place, made) in &draft.made {
            parts[*place].takes_theorem = made.clone().any(|step| grounds.is_theorem(step));
        }
        let mut repeated = BTreeSet::new();
        for one in &haves {
            let part = &mut parts[one.place];
            let own = grounds.among(&steps.behind_within(one.step, one.place));
            let is_first = |key| reasons.get(key).is_some_and(|r| r.line == Some(one.place));
            let has_theorem = own.values().any(|r| matches!(r.ground, Ground::Theorem(_)));
            let is_own = steps.maker(one.step) == Some(one.place);
            if is_own && proof.contains(&one.step) || own.keys().any(is_first) {
                part.needed += 1;
                part.needed_theorems += usize::from(has_theorem);
                part.is_used = true;
            } else if !(proof.contains(&one.step) && repeated.insert(one.step)) {
                part.spare += 1;
                part.spare_theorems += usize::from(has_theorem);
            }
        }

        let hypotheses = &solution.statement.hypotheses;
        let given: Vec<usize> = (0..hypotheses.len())
            .filter_map(|place| draft.step_of(FactRef::Hypothesis(place)))
            .collect();
        let whole = goal.map(|goal| steps.conjuncts(goal, &solution.statement.goal.expr));
        let aims = closings.iter().map(|one| (one.claim.clone(), one.step));
        let (goals, roots): (Vec<Expr>, Vec<usize>) = aims.chain(whole.into_iter().flatten()).unzip();
        let aims: Vec<_> = roots.iter().map(|&r| grounds.among(&steps.behind([r]))).collect();
        let mut restatements = Vec::new();
        for (count, one) in haves.iter().enumerate() {
            if parts[one.place].needed == 0 {
                continue;
            }
            let behind = steps.behind([one.step]);
            let all = grounds.among(&behind);
            let own: Vec<&Reason> = (all.iter())
                .filter(|(key, _)| reasons.get(*key).is_some_and(|r| r.line == Some(one.place)))
                .map(|(_, reason)| reason)
                .collect();
            let part = &mut parts[one.place];
            part.uses_hypothesis |= given.iter().any(|step| behind.contains(step));
            let is_algebra = own.iter().all(|reason| reason.ground == Ground::NonLinear);
            if is_algebra && restatements.iter().any(|step| behind.contains(step)) {
                part.follows_restatement = true;
                continue;
            }
            // Any claim can be squared, so algebra on the lines after a theorem is no further reason.
            let covers = |aim: &Reasons| {
                let mut counted = aim.keys().filter(|key| is_algebra || !key.is_of_a_line());
                !aim.is_empty() && counted.all(|key| all.contains_key(key))
            };
            if own.is_empty() || !aims.iter().any(covers) {
                continue;
            }
            let earlier = haves[..count].iter().filter(|other| other.place < one.place);
            let known = (hypotheses.iter().flat_map(|h| h.claim.expr.joined_by(Word::And)))
                .chain(earlier.map(|other| &other.claim));
            let known: Vec<&Expr> = known.collect();
            let mut conclusions = behind.iter().filter(|&&step| {
                steps.maker(step) == Some(one.place) && grounds.is_rule(step)
            });
            if !conclusions.any(|&step| search.states(&one.claim, steps.claim(step), &goals, &known))
            {
                part.restates = true;
                restatements.push(one.step);
            }
        }

        let is_broken = |(line, finding): (&Line, &Finding)| {
            matches!(line.action, Action::Block(_)) && finding.outcome.is_err()
        };
        let reaches_goal = goal.is_some() && !solution.lines.iter().zip(&*findings).any(is_broken);
        let mut argument = Argument { reaches_goal, ..Argument::default() };
        let mut points: BTreeSet<Var> = BTreeSet::new();
        for &step in &proof {
            points.extend(steps.claim(step).variables());
            argument.conditions.extend(draft.condition_at(step).cloned());
            if let certificate::Reason::Theorem { name, .. } = steps.reason(step) {
                argument.families.extend(name.split('.').nth(1).map(str::to_owned));
            }
        }
        for (place, line) in solution.lines.iter().enumerate().rev() {
            let step = draft.step_of(FactRef::Line(place));
            match &line.action {
                _ if findings[place].outcome.is_err() => {
                    let part = &mut parts[place];
                    part.is_used = step.is_some_and(|step| proof.contains(&step));
                    if let Action::Have(claim, _) = &line.action
                        && !part.is_used
                        && findings[place].verdict() == Verdict::Unproved
                    {
                        part.spare = claim.expr.joined_by(Word::And).len();
                    }
                }
                Action::Have(claim, _) if parts[place].is_used => {
                    points.extend(claim.expr.variables());
                }
                Action::Construct(var) if points.contains(var) => {
                    let definition = solution.variables[var.index()].definition.iter();
                    points.extend(definition.flat_map(Expr::variables));
                    parts[place].is_used = true;
                }
                Action::Close(_) | Action::Block(_) => parts[place].is_used = goal.is_some(),
                _ => {}
            }
        }
        argument.reasons = reasons.into_values().collect();
        argument.reasons.sort_by_key(|reason| reason.step);
        Argument { parts, ..argument }
    }
}
