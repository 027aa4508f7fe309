//! Says what is missing from a step that was not found.

use super::budget::allowance;
use super::facts::{Fact, Instance};
use super::matching::Run;
use super::routine::Effort;
use super::{Allowed, Input, Search, Segments, Stop, Theorems};
use crate::language::{Expr, Word};
use crate::rules::pattern::Part;
use crate::rules::plan::by_figure;
use crate::rules::rule::RuleId;

/// The most lines that are offered in place of one.
const MOST_LINES: usize = 6;

/// Why a step was not found. Whatever it offers has been tried, and works.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explanation {
    /// For a conjunction of which some parts follow, the first that does not.
    pub part: Option<Expr>,
    /// What would complete that part, or else the whole.
    pub missing: Option<Missing>,
}

/// What would complete a step. Theorems are named by their families.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Missing {
    /// It is one step by these theorems, which the line does not allow.
    Permission(Vec<String>),
    /// This theorem gives it, once these premises are known.
    Premises(String, Vec<Expr>),
    /// It follows from these lines, each by one theorem, and then by these theorems.
    Lines(Vec<(Expr, String)>, Vec<String>),
}

impl Search {
    /// Looks beyond what a step is allowed for what it lacks.
    pub fn explain(&self, claim: &Expr, allowed: Allowed, stop: &Stop) -> Explanation {
        // The search for an explanation must not change what later lines are allowed.
        let mut search = self.clone();
        let parts = claim.joined_by(Word::And);
        let is_divisible = parts.len() > 1 && claim.written().is_none();
        let failing =
            parts.iter().filter(|_| is_divisible).filter(|part| !search.follows(part, allowed));
        let failing = Vec::from_iter(failing.take(2));
        let part = (failing.len() < parts.len())
            .then(|| failing.first())
            .flatten()
            .map(|&&part| part.clone());
        let claim = search.terms.plain(part.as_ref().unwrap_or(claim));
        let is_open = *stop == Stop::NothingFollows || part.is_some();
        Explanation { missing: is_open.then(|| search.missing(&claim, allowed)).flatten(), part }
    }

    /// Whether a claim is one step, within the work of an explanation.
    fn follows(&mut self, claim: &Expr, allowed: Allowed) -> bool {
        self.budget().confine(allowance::EXPLANATION);
        self.mention(claim);
        self.step(&self.terms.plain(claim), allowed).is_ok()
    }

    fn missing(&mut self, claim: &Expr, allowed: Allowed) -> Option<Missing> {
        let any = Allowed { theorems: Theorems::Any, depth: allowed.depth.max(1), ..allowed };
        let is_named = allowed.theorems.is_closed();
        let restricted = is_named || allowed.depth == 0;
        (is_named.then(|| self.unmet_premises(claim, allowed)).flatten())
            .or_else(|| {
                restricted.then(|| self.theorems_for(claim, any).map(Missing::Permission))?
            })
            .or_else(|| self.clone().lines_to(claim, any))
            .or_else(|| self.unmet_premises(claim, any))
    }

    /// The families by which a claim is one step, if naming them is enough. A routine step has none.
    fn theorems_for(&mut self, claim: &Expr, any: Allowed) -> Option<Vec<String>> {
        self.budget().confine(allowance::EXPLANATION);
        let fact = self.step(claim, any).ok()?;
        let mut names =
            Vec::from_iter(self.theorems_behind(fact)?.iter().map(|(i, _)| self.family(i)));
        names.sort_unstable();
        names.dedup();
        let named = Allowed { theorems: Theorems::Only(&names), ..any };
        self.follows(claim, named).then(|| names.iter().map(|&name| name.to_owned()).collect())
    }

    /// Lines that lead to a claim, once each has been proved from those before it.
    fn lines_to(mut self, claim: &Expr, any: Allowed) -> Option<Missing> {
        let outline = Segments::IN_TURN.into_iter().find_map(|segments| {
            let aim = |_: &mut Search| Some(claim.clone());
            self.clone().saturate(claim, &aim, segments, allowance::EXPLANATION).ok()
        });
        let (goal, mut lines) = (claim.canonical(&Expr::clone), Vec::new());
        for (line, family) in outline.filter(|outline| outline.steps.len() <= MOST_LINES + 1)?.steps
        {
            if line.canonical(&Expr::clone) == goal {
                continue;
            }
            self.follows(&line, Allowed { theorems: Theorems::Only(&[&family]), ..any })
                .then_some(())?;
            let fact = self.record(Fact::Supposed(line.clone()));
            self.add_input(Input::Fact(fact));
            lines.push((line, family));
        }
        (!lines.is_empty()).then_some(())?;
        Some(Missing::Lines(lines, self.theorems_for(claim, any)?))
    }

    /// An instance that is true in the figure and would give the claim, with the fewest premises unmet.
    fn unmet_premises(&mut self, claim: &Expr, allowed: Allowed) -> Option<Missing> {
        let shape = self.terms.literal(claim).map(|literal| literal.shape);
        let mut instances = Vec::new();
        for id in self.permitted(claim, allowed) {
            let concludes = matches!(&self.rules.get(id).conclusion, Part::Literal(pattern) if Some(pattern.shape) == shape);
            if concludes || allowed.theorems.is_closed() {
                self.budget().confine(allowance::INSTANCES_IN_FIGURE);
                instances.extend(self.instances_in_figure(id));
            }
        }
        self.sort_by_likeness(claim, &mut instances, |instance| instance);
        self.budget().confine(allowance::EXPLANATION);
        let base = self.state.clone();
        let mut best: Option<(Instance, Vec<usize>)> = None;
        for instance in instances.into_iter().take(40) {
            let places = 0..self.rules.get(instance.rule).premises.len();
            let unmet: Vec<usize> = places
                .filter(|&place| self.meet(&instance, place, Effort::Full).is_none())
                .collect();
            // A premise that says what the claim says is no help.
            let mut premises = unmet.iter().map(|&place| self.premise(&instance, place));
            let is_circular = Vec::from_iter(&mut premises)
                .iter()
                .any(|premise| self.says_the_same(premise, claim));
            if !unmet.is_empty()
                && !is_circular
                && best.as_ref().is_none_or(|(_, fewest)| unmet.len() < fewest.len())
            {
                let supposed = self.record(Fact::Rule(instance, Default::default()));
                if self.add_until(claim, &[(instance, supposed)]).is_some() {
                    best = Some((instance, unmet));
                }
                self.state = base.clone();
            }
        }
        let (instance, unmet) = best?;
        Some(Missing::Premises(
            self.family(&instance).to_owned(),
            unmet.into_iter().map(|place| self.premise(&instance, place)).collect(),
        ))
    }

    /// Whether two claims differ only in the order of their parts, or by a constant factor.
    fn says_the_same(&mut self, a: &Expr, b: &Expr) -> bool {
        let mut rest = |claim: &Expr| {
            let gap = self.terms.gap(claim).filter(|_| claim.word() == Some(Word::Eq))?;
            Some(self.reduce(&gap)?.0)
        };
        let are_multiples = rest(a).zip(rest(b)).is_some_and(|(a, b)| a.over(&b).is_some());
        are_multiples || a.canonical(&Expr::clone) == b.canonical(&Expr::clone)
    }

    fn instances_in_figure(&mut self, id: RuleId) -> Vec<Instance> {
        let rule = self.rules.get(id);
        let mut run = Run::new(rule);
        self.follow(&by_figure(rule, &self.rules.shapes), &mut run);
        run.found.into_iter().map(|binding| Instance { rule: id, binding }).collect()
    }
}
