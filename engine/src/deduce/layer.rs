//! One step: routine reasoning, a layer of theorems, and routine reasoning again.

use rustc_hash::FxHashSet;

use super::facts::{Fact, FactId, Instance};
use super::routine::Effort;
use super::side::Literals;
use super::state::State;
use super::{LINE_WORK, STEP_WORK, Search};
use crate::algebra::Poly;
use crate::language::{Expr, Word};
use crate::rules::Role;
use crate::rules::pattern::Part;
use crate::rules::rule::{RuleId, TRIGONOMETRY};
use crate::rules::shape::{Leaf, Literal, Tuple};

/// The most instances of theorems in one layer.
pub const WIDTH: usize = 3;

/// What a step may use.
#[derive(Clone, Copy, Debug)]
pub struct Allowed<'a> {
    /// The layers of theorems. With none, the step is routine.
    pub depth: usize,
    /// The families of theorems, or all of them.
    pub theorems: Option<&'a [&'a str]>,
    /// Whether anything may stay as a condition.
    pub conditions: bool,
}

/// Why a step was not found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    /// Everything within one step was tried.
    NothingFollows,
    OutOfWork,
    /// It follows from these, which the figures show, but which may not be read from them.
    Unsettled(Vec<Expr>),
}

/// An instance of a theorem whose premises are known, and its fact.
pub type Ready = (Instance, FactId);

/// A claim's fact, the state in which it holds, and what it reads that could not be shown.
struct Proof {
    fact: FactId,
    state: State,
    open: Literals,
}

#[derive(PartialEq, Eq, Hash)]
enum Conclusion {
    Literal(Literal),
    Relation(Word, Poly),
}

impl Search {
    /// Finds a claim's fact, with all that it reads from the figures settled.
    pub(super) fn step(&mut self, claim: &Expr, allowed: Allowed) -> Result<FactId, Stop> {
        self.total += STEP_WORK;
        self.allow(LINE_WORK);
        self.close();
        let Some(first) = self.find(claim, allowed) else {
            return Err(if self.spent() { Stop::OutOfWork } else { Stop::NothingFollows });
        };
        let mut proofs = vec![self.with_sides(first).ok_or(Stop::OutOfWork)?];
        if proofs[0].open.is_empty() {
            return Ok(proofs[0].fact);
        }
        // Look for another proof, in a state that does not lean on what could not be shown.
        let base = self.state.clone();
        let mut banned = Vec::new();
        let mut result = None;
        while result.is_none() && proofs.len() < if allowed.conditions { 3 } else { 6 } {
            banned.extend(
                proofs.iter().last().into_iter().flat_map(|proof| proof.open.iter().copied()),
            );
            self.allow(if allowed.conditions { LINE_WORK / 20 } else { LINE_WORK });
            self.rebuild(&banned);
            let found = if allowed.conditions {
                self.find_as_drawn(claim, allowed)
            } else {
                self.find(claim, allowed)
            };
            let Some(proof) = found.and_then(|found| self.with_sides(found)) else { break };
            result = proof.open.is_empty().then_some(proof.fact);
            proofs.push(proof);
        }
        let needs = proofs[0].open.iter().map(|literal| self.terms.expr(*literal)).collect();
        proofs.sort_by_key(|proof| proof.open.len());
        let result = result.or_else(|| {
            proofs.into_iter().filter(|_| allowed.conditions).find_map(|mut proof| {
                self.state = proof.state;
                self.concede(&mut proof.open);
                proof.open.is_empty().then_some(proof.fact)
            })
        });
        self.state = base;
        result.ok_or(Stop::Unsettled(needs))
    }

    /// Proves the side conditions of a fact: from the facts before the step, where the work is
    /// kept, and then from those of the step too.
    fn with_sides(&mut self, (fact, mut state): (FactId, State)) -> Option<Proof> {
        let mut open = self.unsettled(fact)?;
        self.settle(&mut open);
        if !open.is_empty() && state.version != self.state.version {
            std::mem::swap(&mut self.state, &mut state);
            self.settle(&mut open);
            std::mem::swap(&mut self.state, &mut state);
        }
        Some(Proof { fact, state, open })
    }

    /// A claim's fact, and the state in which it holds. The segments that the solution mentions
    /// are nearly always enough, and keep the proof natural; failing that, all are drawn.
    pub(super) fn find(&mut self, claim: &Expr, allowed: Allowed) -> Option<(FactId, State)> {
        if let Some(found) = self.find_as_drawn(claim, allowed) {
            return Some(found);
        }
        let base = self.state.clone();
        self.draw_all(&self.leaves());
        let found = (self.state.version != base.version).then(|| {
            self.close();
            self.find_as_drawn(claim, allowed)
        });
        self.state = base;
        found?
    }

    fn find_as_drawn(&mut self, claim: &Expr, allowed: Allowed) -> Option<(FactId, State)> {
        match self.prove(claim) {
            Some(fact) => Some((fact, self.state.clone())),
            None => self.layers(claim, allowed, 1),
        }
    }

    fn layers(&mut self, claim: &Expr, allowed: Allowed, layer: usize) -> Option<(FactId, State)> {
        if layer > allowed.depth {
            return None;
        }
        // Most steps apply a theorem that concludes the same kind of thing as the claim.
        let permitted = self.permitted(claim, allowed);
        let shape = self.terms.literal(claim).map(|literal| literal.shape);
        let alike: Vec<RuleId> = (permitted.iter().copied())
            .filter(|id| match &self.rules.get(*id).conclusion {
                Part::Literal(pattern) => Some(pattern.shape) == shape,
                Part::Relation(_) => shape.is_none(),
            })
            .collect();
        if alike.len() < permitted.len() {
            let ready = self.ready(claim, &alike, allowed);
            let base = self.state.clone();
            let found = self.choose(claim, &ready, WIDTH * layer);
            let trial = std::mem::replace(&mut self.state, base);
            if let Some(fact) = found {
                return Some((fact, trial));
            }
        }
        let ready = self.ready(claim, &permitted, allowed);
        let base = self.state.clone();
        let mut found =
            self.choose(claim, &ready, WIDTH * layer).map(|fact| (fact, self.state.clone()));
        if found.is_none() && layer < allowed.depth && !ready.is_empty() {
            self.state = base.clone();
            ready.iter().for_each(|(instance, fact)| self.conclude(instance, *fact));
            self.close();
            found = self.layers(claim, allowed, layer + 1);
        }
        self.state = base;
        found
    }

    /// The theorems that could be used, with instances as yet.
    pub(super) fn permitted(&self, claim: &Expr, allowed: Allowed) -> Vec<RuleId> {
        let mut orders = false;
        claim.walk(&mut |part| {
            orders |= matches!(part.word(), Some(Word::Lt | Word::Le | Word::Not | Word::Between))
        });
        let permits = |id: &&RuleId| {
            let rule = self.rules.get(**id);
            let compares =
                matches!(&rule.conclusion, Part::Relation(form) if form.relation != Word::Eq);
            allowed
                .theorems
                .map_or(orders || !compares, |named| named.contains(&rule.entry.family()))
        };
        self.rules.index(self.space).theorems.iter().filter(permits).copied().collect()
    }

    /// The instances that could be added now, those most like the claim first.
    pub(super) fn ready(
        &mut self,
        claim: &Expr,
        permitted: &[RuleId],
        allowed: Allowed,
    ) -> Vec<Ready> {
        for &id in permitted {
            let instances = self.new_instances(id);
            self.state.candidates.extend(instances);
        }
        let mut candidates = std::mem::take(&mut self.state.candidates);
        // Of several theorems with one conclusion, the one that asks least is the natural one.
        candidates.sort_by_key(|instance| self.rules.get(instance.rule).tests.len());
        let linear = self.terms.gap(claim).is_none_or(|gap| gap.degree() <= 1);
        let mut seen = FxHashSet::default();
        let mut ready = Vec::new();
        for instance in
            candidates.iter().filter(|instance| permitted.binary_search(&instance.rule).is_ok())
        {
            if self.spent()
                || allowed.theorems.is_none() && !self.is_natural(instance, linear)
                || self.is_hopeless(instance, Effort::Full)
                || self.is_known(instance)
            {
                continue;
            }
            let Some(conclusion) = self.conclusion_key(instance).filter(|key| !seen.contains(key))
            else {
                continue;
            };
            if let Some(fact) = self.justify(instance, Effort::Full) {
                seen.insert(conclusion);
                ready.push((*instance, fact));
            }
        }
        self.state.candidates = candidates;
        self.sort_by_likeness(claim, &mut ready, |(instance, _)| instance);
        ready
    }

    /// Trigonometry that the solution does not speak of may work out a number, but is no silent
    /// shortcut to a linear claim about a general figure.
    fn is_natural(&mut self, instance: &Instance, linear: bool) -> bool {
        let rule = self.rules.get(instance.rule);
        if !self.takes_notable_angles(instance) {
            return false;
        }
        if rule.angles.is_empty() || !linear || self.state.topics.meets(TRIGONOMETRY) {
            return true;
        }
        let Some(shape) = self.rules.shapes.with_words(&[Word::Dist]) else { return true };
        let mut unknowns = Vec::new();
        for &(a, b) in &rule.segments {
            let tuple = Tuple::of([a, b].map(|slot| instance.binding[usize::from(slot)]));
            let atom = self.terms.atom(Literal { shape, tuple });
            unknowns.extend(
                self.state.table.solution(atom).map_or(vec![atom], |value| value.atoms().collect()),
            );
        }
        unknowns.sort_unstable();
        unknowns.dedup();
        unknowns.len() <= 1
            || self
                .state
                .table
                .solutions()
                .any(|(_, value)| value.degree() == 0 && !value.is_zero())
                && unknowns.len() <= 2
    }

    fn conclusion_key(&mut self, instance: &Instance) -> Option<Conclusion> {
        Some(match &self.rules.get(instance.rule).conclusion {
            Part::Literal(pattern) => {
                Conclusion::Literal(self.rules.shapes.canonical(pattern.fill(&instance.binding)))
            }
            Part::Relation(form) => {
                let gap = self.gap(form, &instance.binding)?;
                let flip = form.relation == Word::Eq
                    && gap.terms().first()?.coefficient < dashu_ratio::RBig::ZERO;
                Conclusion::Relation(form.relation, if flip { -gap } else { gap })
            }
        })
    }

    /// Puts first the instances whose conclusions have the claim's word, measures and points.
    pub(super) fn sort_by_likeness<T>(
        &mut self,
        claim: &Expr,
        items: &mut [T],
        instance: fn(&T) -> &Instance,
    ) {
        let mut points = Vec::new();
        claim.walk(&mut |part| points.extend(self.terms.known_leaf(part)));
        let atoms: Vec<_> = self.terms.gap(claim).iter().flat_map(Poly::atoms).collect();
        let literal = self.terms.literal(claim).map(|literal| self.rules.shapes.canonical(literal));
        items.sort_by_cached_key(|item| {
            let Instance { rule, binding } = instance(item);
            let rule = self.rules.get(*rule);
            let (mut score, mut leaves) = (0, Vec::new());
            match &rule.conclusion {
                Part::Literal(pattern) => {
                    let concluded = self.rules.shapes.canonical(pattern.fill(binding));
                    score += match literal {
                        Some(literal) if literal == concluded => 100,
                        Some(literal) if literal.shape == concluded.shape => 12,
                        _ => 4,
                    };
                    leaves.extend(&concluded.tuple.0[..pattern.slots.len()]);
                }
                Part::Relation(form) => {
                    for pattern in form.plain.iter().flat_map(|plain| &plain.atoms) {
                        let measure = pattern.fill(binding);
                        score += 3 * i32::from(atoms.contains(&self.terms.atom(measure)));
                        leaves.extend(&measure.tuple.0[..pattern.slots.len()]);
                    }
                    score += form.plain.as_ref().map_or(-20, |plain| 6 - 3 * plain.degree() as i32);
                }
            }
            leaves.sort_unstable();
            leaves.dedup();
            score += leaves
                .iter()
                .map(|leaf: &Leaf| if points.contains(leaf) { 3 } else { -1 })
                .sum::<i32>();
            (-score, rule.premises.len())
        });
    }

    /// Adds instances until the claim holds by at most `width` of them, and leaves them added.
    fn choose(&mut self, claim: &Expr, ready: &[Ready], width: usize) -> Option<FactId> {
        let base = self.state.clone();
        for single in ready.chunks(1).take(3) {
            self.state = base.clone();
            if let Some((fact, _)) =
                self.add_until(claim, single).filter(|(fact, _)| self.is_narrow(*fact, width))
            {
                return Some(fact);
            }
        }
        // The instance that completes a proof is needed. Those go first in the next attempt.
        let mut order = ready.to_vec();
        for turn in 0..2 * (width + 1) {
            self.state = base.clone();
            let (fact, last) = self.add_until(claim, &order)?;
            let used = self.theorems_behind(fact).map_or(usize::MAX, |theorems| theorems.len());
            if (2..=width).contains(&used) {
                // Others may have crept in where the last is enough by itself.
                let state = std::mem::replace(&mut self.state, base.clone());
                if let Some((fact, _)) = self.add_until(claim, &order[last..=last]) {
                    return Some(fact);
                }
                self.state = state;
            }
            if used <= width {
                return Some(fact);
            }
            order[..=last].rotate_right(1);
            if turn == width {
                order.reverse();
            }
        }
        None
    }

    /// Adds instances in order until the claim holds. Gives its fact and the place of the last.
    pub(super) fn add_until(&mut self, claim: &Expr, ready: &[Ready]) -> Option<(FactId, usize)> {
        ready.iter().enumerate().find_map(|(place, (instance, fact))| {
            if self.spent() || self.is_known(instance) {
                return None;
            }
            self.conclude(instance, *fact);
            self.close();
            Some((self.prove(claim)?, place))
        })
    }

    fn is_narrow(&mut self, fact: FactId, width: usize) -> bool {
        self.theorems_behind(fact).is_some_and(|theorems| theorems.len() <= width)
    }

    /// The instances of theorems that a fact rests on, earliest first.
    pub(super) fn all_theorems_behind(&mut self, fact: FactId) -> Option<Vec<Ready>> {
        let mut support = self.support(&[fact])?;
        support.sort_unstable();
        let theorem = |id| match self.fact(id) {
            Fact::Rule(instance, _)
                if self.rules.get(instance.rule).entry.role == Role::Theorem =>
            {
                Some((*instance, id))
            }
            _ => None,
        };
        Some(support.into_iter().filter_map(theorem).collect())
    }

    /// The same, where the parts of one theorem about the same points count once.
    pub(super) fn theorems_behind(&mut self, fact: FactId) -> Option<Vec<Ready>> {
        let mut theorems = self.all_theorems_behind(fact)?;
        let mut seen = FxHashSet::default();
        theorems.retain(|(instance, _)| {
            let entry = &self.rules.get(instance.rule).entry;
            let mut points = instance.binding[..entry.variables].to_vec();
            points.sort_unstable();
            points.dedup();
            seen.insert((entry.family(), points))
        });
        Some(theorems)
    }
}
