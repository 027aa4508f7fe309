//! Finds the lines that are the goal in other words, which anyone with the answer could write.
//!
//! There is no end to the ways of rewording a claim, so this looks at the line's proof: if that has
//! all the reasons of the goal's, then the checker did the whole problem within the line.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::grounds::{Key, Reasons, is_non_linear};
use super::{Conjunct, Ground, Reader, Reason};
use crate::deduce::Search;
use crate::figure::{Figure, Truth};
use crate::language::{Action, Expr, FactRef, Sort, Statement, Word};

/// A cheat can work back from the answer by a few routine steps, state the result, and write those
/// steps out forwards. Up to this many such steps are recognised.
const STEPS_BACK: usize = 2;

/// A conjunct of the goal, or of what a block makes of it, with the reasons in its proof.
struct Aim<'a> {
    claim: &'a Expr,
    reasons: Reasons,
    /// The equations among the hypotheses that its proof uses.
    givens: Vec<usize>,
}

impl Reader<'_> {
    /// Whether a line's proof has all the reasons of an aim, so that nothing is left to do after
    /// it. `behind` are the steps that the line rests on, and `all` are their reasons.
    fn covers(&self, line: &Expr, behind: &BTreeSet<usize>, all: &Reasons, aim: &Aim) -> bool {
        // Knowing a bound does not help to write an equation, unless that hides the bound in a root.
        let is_bound = matches!(aim.claim.word(), Some(Word::Lt | Word::Le));
        if is_bound && line.word() == Some(Word::Eq) && !has_varying_root(line) {
            return false;
        }
        let has_theorem = all.values().any(|reason| matches!(reason.ground, Ground::Theorem(_)));
        let is_equation = matches!(line.word(), Some(Word::Eq | Word::Lt | Word::Le));
        let own = line.variables();
        let names_aim = aim.claim.variables().iter().all(|variable| own.contains(variable));
        // A point that is constructed at a given distance or angle can smuggle the answer in.
        let definitions =
            own.iter().flat_map(|var| &self.solution.variables[var.index()].definition);
        let carries = |expr: &Expr| expr.has(|word| matches!(word, Word::Along | Word::Rotate));
        let is_suspect = has_theorem || names_aim || definitions.chain([line]).any(carries);
        // Knowing the answer does not help to write that two angles are equal or that a vector is a
        // normal, so such a line is no restatement.
        if !is_suspect && (!is_equation || line.arguments().iter().all(is_measure)) {
            return false;
        }
        // Anyone can square the answer, so taking the root again earns nothing, unless the problem
        // is one of algebra.
        let is_algebra = !has_theorem && all.values().any(is_analytic) && !is_power(line);
        // Nor does a last routine step earn anything, where the line was made by undoing that step
        // from the answer.
        let is_backward = !is_algebra && is_equation && !is_plain(line, &self.solution.statement);
        // If the remaining steps use hypotheses that the line does not, they are real progress.
        let is_backward = is_backward && aim.givens.iter().all(|step| behind.contains(step));
        let is_covered = |key: &Key| all.contains_key(key) || !is_algebra && key.is_of_a_line();
        let left = aim.reasons.iter().filter(|(key, _)| !is_covered(key));
        let left =
            Vec::from_iter(left.map(|(key, reason)| self.reasons.get(key).unwrap_or(reason)));
        let is_written = |reason: &&&Reason| {
            let action = reason.line.map(|place| &self.solution.lines[place].action);
            matches!(action, Some(Action::Have(claim, _)) if claim.expr != *aim.claim)
        };
        left.is_empty()
            || is_backward
                && left.iter().all(|reason| matches!(reason.ground, Ground::Routine(_)))
                && left.iter().filter(is_written).count() <= STEPS_BACK
    }
}

/// Whether a claim with `∨` is only a wrapping for some fact. The roots of an equation are not, and
/// nor are cases that each occur.
fn is_wrapping(claim: &Expr, figures: &[Figure]) -> bool {
    let cases = claim.joined_by(Word::Or);
    let is_root = |case: &&Expr| {
        case.word() == Some(Word::Eq) && case.arguments().first() == cases[0].arguments().first()
    };
    let always = |case: &&Expr| figures.iter().all(|f| f.truth(case) == Ok(Truth::Holds));
    cases.len() > 1
        && !cases.iter().all(is_root)
        && cases.iter().any(|case| always(case) || case.joined_by(Word::And).iter().any(always))
}

fn has_varying_root(claim: &Expr) -> bool {
    let mut has = false;
    claim.walk(&mut |part| {
        has |= matches!(part.word(), Some(Word::Sqrt | Word::Abs)) && !part.variables().is_empty();
    });
    has
}

/// Whether a reason belongs to a problem of algebra or coordinates, and not to a triangle's ratios.
fn is_analytic(Reason { claim, .. }: &Reason) -> bool {
    use Word::*;
    is_non_linear(claim)
        && (claim.has(|word| matches!(word, Abscissa | Ordinate | Component | Norm | Dot))
            || !claim.has(|word| matches!(word, Dist | Sin | Cos | Tan)))
}

/// Whether a number is one length, angle or other measure, or one unknown.
fn is_measure(number: &Expr) -> bool {
    !number.variables().is_empty() && !number.word().is_some_and(Word::is_arithmetic)
}

/// Whether an equation gives one measure among the statement's own points, as a number or as another.
fn is_plain(equation: &Expr, statement: &Statement) -> bool {
    let is_simple = |side: &Expr| is_measure(side) || side.variables().is_empty();
    equation.arguments().iter().all(is_simple)
        && !equation.has(|word| word.sort() == Sort::Point)
        && equation.variables().iter().all(|var| var.index() < statement.variables.len())
}

/// Whether a claim says only that some power has a value.
fn is_power(claim: &Expr) -> bool {
    let is_power = |side: &Expr| match (side.word(), side.arguments()) {
        (Some(Word::Mul), [a, b]) => a == b,
        (word, _) => word == Some(Word::Pow),
    };
    matches!(claim.arguments(), [a, b] if [[a, b], [b, a]].iter().any(|[side, value]| {
        is_power(side) && value.variables().is_empty()
    }))
}

impl Reader<'_> {
    /// `aims` are the conjuncts of the goal, and of what each block makes of it.
    pub(super) fn find_restatements(&mut self, aims: &[Conjunct], search: &mut Search) {
        let Reader { solution, draft, steps, haves, .. } = *self;
        let hypotheses = 0..solution.statement.hypotheses.len();
        let given = hypotheses.filter_map(|place| draft.step_of(FactRef::Hypothesis(place)));
        let goals = Vec::from_iter(aims.iter().map(|aim| aim.claim.clone()));
        let ends = Vec::from_iter(aims.iter().map(|aim| aim.step));
        let aims = Vec::from_iter(aims.iter().map(|Conjunct { claim, step, .. }| {
            let behind = steps.behind([*step]);
            let is_equation = |step: &usize| steps.claim(*step).has(|word| word == Word::Eq);
            let givens = given.clone().filter(|step| behind.contains(step)).filter(is_equation);
            Aim { claim, reasons: self.grounds.among(&behind), givens: givens.collect() }
        }));
        let (mut restatements, mut seen) = (Vec::new(), FxHashSet::default());
        for line in haves {
            if self.parts[line.place].needed == 0 {
                continue;
            }
            let behind = steps.behind([line.step]);
            let all = self.grounds.among(&behind);
            let is_own = |reason: &&Reason| reason.line == Some(line.place);
            let own = all.keys().filter_map(|key| self.reasons.get(key)).filter(is_own);
            let own = Vec::from_iter(own.filter(|reason| seen.insert(reason.key.clone())));
            let follows = !own.is_empty()
                && own.iter().all(|reason| reason.key.is_of_a_line())
                && restatements.iter().any(|step| behind.contains(step));
            let completes = |aim: &Aim| {
                own.iter().any(|reason| aim.reasons.contains_key(&reason.key))
                    && self.covers(&line.claim, &behind, &all, aim)
            };
            let is_reworded = goals.iter().any(|goal| search.is_rewording(&line.claim, goal));
            let restates = !follows
                && (is_reworded
                    || is_wrapping(&line.claim, search.figures())
                    || aims.iter().any(completes)
                        && !self.states_a_reason(line, &own, &goals, search));
            let is_goal = is_reworded || restatements.iter().any(|step| behind.contains(step));
            restatements.extend(restates.then_some(line.step));
            for key in Vec::from_iter(own.into_iter().map(|reason| reason.key.clone())) {
                match self.reasons.get_mut(&key) {
                    Some(reason) if !follows => reason.is_restated = restates,
                    // It only undoes the rewording, and so is no part of the problem.
                    _ => drop(self.reasons.remove(&key)),
                }
            }
            let part = &mut self.parts[line.place];
            part.uses_hypothesis |= given.clone().any(|step| behind.contains(&step));
            part.is_geometry &= !restates && !is_goal;
            let is_measured =
                line.claim.word() == Some(Word::Eq) && is_plain(&line.claim, &solution.statement);
            part.is_other_measure |= restates && !is_goal && is_measured;
        }

        // A formula that is added to the goal in one line, and taken away again after it, did nothing.
        let before = steps.behind(restatements.iter().copied());
        let after = steps.walk(ends, |step| !restatements.contains(&step));
        for line in
            haves.iter().filter(|line| before.contains(&line.step) && after.contains(&line.step))
        {
            if self.parts[line.place].needed_formulas > 0 {
                self.reasons.retain(|_, reason| reason.line != Some(line.place));
                self.parts[line.place].is_geometry = false;
            }
        }
    }

    /// Whether a line says what a rule of its step concludes, or puts values into a fact.
    fn states_a_reason(
        &self,
        line: &Conjunct,
        own: &[&Reason],
        goals: &[Expr],
        search: &mut Search,
    ) -> bool {
        let hypotheses = self.solution.statement.hypotheses.iter();
        let earlier = self.haves.iter().filter(|other| other.place < line.place);
        let known = (hypotheses.flat_map(|given| given.claim.expr.joined_by(Word::And)))
            .chain(earlier.map(|other| &other.claim));
        let known = Vec::from_iter(known);
        let steps = self.steps.behind_within(line.step, line.place).into_iter();
        let rules = steps.filter(|&step| self.grounds.is_rule(step)).map(|s| self.steps.claim(s));
        let facts = own.iter().filter(|reason| reason.ground == Ground::NonLinear);
        let mut conclusions = rules.chain(facts.map(|reason| &reason.claim));
        conclusions.any(|conclusion| search.states(&line.claim, conclusion, goals, &known))
    }
}
