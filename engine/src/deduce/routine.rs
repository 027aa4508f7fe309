//! Routine reasoning, run forwards until nothing more follows.

use super::Search;
use super::budget::{Task, allowance};
use super::facts::{Fact, FactId, Instance, Premises, Relation, relate, zero};
use super::signs::Sign;
use super::state::{Inequality, State};
use super::vectors::components::is_compound;
use crate::algebra::Poly;
use crate::language::{Expr, Word};
use crate::rules::Role;
use crate::rules::pattern::{Binding, Form, Part};
use crate::rules::rule::TRIGONOMETRY;
use crate::rules::shape::{Literal, Tuple};

/// How hard to try for an equation or inequality.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// As `Quick`, but an inequality only where its sides differ by one term, or some are stated.
    Glance,
    /// What can be read off the table, and the bounds of the atoms at hand.
    Quick,
    /// Every method, including squaring, clearing quotients and chains of proportions.
    Full,
}

impl Search {
    /// Runs the routine rules until nothing more follows or the work is spent.
    pub(super) fn close(&mut self) {
        let forward = &self.rules.index(self.space).forward;
        while self.state.closed != self.state.version && !self.spent() {
            let version = self.state.version;
            self.state.closed = version;
            for stage in forward {
                for &id in stage {
                    for instance in self.new_instances(id) {
                        self.apply_or_keep(instance);
                    }
                }
                self.budget.charge(Task::VisitRules { count: stage.len() });
                if self.state.version != version {
                    break;
                }
            }
            if self.state.version == version {
                self.resolve_alternatives();
                self.resolve_vectors();
                self.define_quotients();
                self.choose_roots();
                for instance in std::mem::take(&mut self.state.waiting) {
                    self.apply_or_keep(instance);
                }
            }
        }
    }

    /// A claim's fact from the routine instances that wait for an inequality, with every method
    /// tried on it. Whether a quick look finds one depends on the order in which the table was solved.
    pub(super) fn by_waiting_instances(&mut self, claim: &Expr) -> Option<(FactId, State)> {
        let is_inequality =
            |part: &Part| matches!(part, Part::Relation(form) if form.relation != Word::Eq);
        let mut waiting = self.state.waiting.clone();
        waiting.retain(|one| self.rules.get(one.rule).premises.iter().any(is_inequality));
        let outer = self.budget().begin_extra(allowance::WAITING);
        self.sort_by_likeness(claim, &mut waiting, |instance| instance);
        let found = self.on_a_copy(|search| {
            waiting.iter().find_map(|instance| {
                (!search.spent() && search.takes_notable_angles(instance)).then_some(())?;
                let fact = search.justify(instance, Effort::Full)?;
                search.conclude(instance, fact);
                search.close();
                Some((search.prove(claim)?, search.state.clone()))
            })
        });
        self.budget().end_extra(outer);
        found
    }

    /// Adds the conclusion of a routine instance, or keeps the instance until its premises are
    /// known.
    fn apply_or_keep(&mut self, instance: Instance) {
        let rule = self.rules.get(instance.rule);
        if rule.entry.role == Role::Unfold {
            for &(a, b) in &rule.segments {
                self.draw(instance.binding[usize::from(a)], instance.binding[usize::from(b)]);
            }
        }
        if self.spent() || self.respells_an_angle(&instance) || self.is_known(&instance) {
            return;
        }
        match self
            .justify(&instance, Effort::Quick)
            .filter(|_| self.takes_notable_angles(&instance))
        {
            Some(fact) => self.conclude(&instance, fact),
            None => {
                // Its premises may be about measures that no rule has looked at yet.
                self.mention_measures(&instance);
                self.state.waiting.push(instance);
            }
        }
    }

    /// Whether the conclusion would add nothing.
    pub(super) fn is_known(&mut self, instance: &Instance) -> bool {
        self.budget.charge(Task::Glance);
        match &self.rules.get(instance.rule).conclusion {
            Part::Literal(pattern) => self.state.has(pattern.fill(&instance.binding)),
            Part::Relation(form) if form.relation == Word::Eq => {
                self.probes_zero(form, &instance.binding)
            }
            Part::Relation(form) => {
                let gap = self.gap(form, &instance.binding);
                let sign = Sign::of(form.relation);
                self.state
                    .inequalities
                    .iter()
                    .any(|known| Some(&known.gap) == gap.as_ref() && known.sign >= sign)
            }
        }
    }

    /// Whether an equation holds at the table's arbitrary solution, which is a quick test that it
    /// follows by substitution.
    pub(super) fn probes_zero(&mut self, form: &Form, binding: &Binding) -> bool {
        let (value, size) = match &form.plain {
            Some(plain) => plain
                .value(&self.terms.filling(plain, binding), |atom| self.state.table.probe(atom)),
            None => match self.gap(form, binding) {
                Some(gap) => gap.value(&|atom| self.state.table.probe(atom)),
                None => return false,
            },
        };
        value.abs() <= 1e-11 * size
    }

    /// Whether each angle whose sine or cosine the rule takes is notable: it is 30°, 45°, 60° or
    /// 90° or a supplement of those, or the solution uses trigonometry and mentions an angle that
    /// is equal, supplementary or complementary to it. Any other would only bring in a new unknown.
    pub(super) fn takes_notable_angles(&mut self, instance: &Instance) -> bool {
        use std::f64::consts::PI;
        self.rules.get(instance.rule).angles.iter().all(|pattern| {
            let atom = self.terms.atom(pattern.fill(&instance.binding));
            let size = self.terms.value(atom);
            let near = |other: f64| (other - size).abs() < 1e-6 || (PI - other - size).abs() < 1e-6;
            let mentioned = self.state.topics.meets(TRIGONOMETRY)
                && self.state.angles.iter().any(|&angle| near(angle) || near(PI / 2.0 - angle));
            let wanted = !near(PI / 2.0) || self.state.topics.contains(Word::Sin);
            wanted && (mentioned || [PI / 6.0, PI / 4.0, PI / 3.0, PI / 2.0].into_iter().any(near))
        })
    }

    /// Whether the table shows at a glance that some equation among the premises does not follow.
    pub(super) fn is_hopeless(&mut self, instance: &Instance, effort: Effort) -> bool {
        self.rules.get(instance.rule).premises.iter().enumerate().any(|(place, premise)| {
            let Part::Relation(form @ Form { relation: Word::Eq, .. }) = premise else {
                return false;
            };
            let Some(plain) = &form.plain else {
                return effort != Effort::Full && self.is_unmet(instance, place, form);
            };
            let table = &self.state.table;
            let filling = self.terms.filling(plain, &instance.binding);
            let is_linear =
                plain.degree() <= 1 && !filling.iter().any(|&atom| table.has_nonlinear_value(atom));
            let decisive = match effort {
                Effort::Glance | Effort::Quick => is_linear,
                // Only lengths are compared by their squares or through proportions.
                Effort::Full
                    if plain
                        .atoms
                        .iter()
                        .all(|a| self.rules.shapes.info(a.shape).words[..] == [Word::Angle]) =>
                {
                    is_linear
                }
                Effort::Full => !table.has_unsolved() && self.state.proportions.is_empty(),
            };
            self.budget.charge(Task::Glance);
            decisive && !self.probes_zero(form, &instance.binding)
        })
    }

    /// Whether a premise that is an equation of numbers is linear, and does not follow by
    /// substitution. A waiting instance asks this after every change, so the gap is remembered.
    fn is_unmet(&mut self, instance: &Instance, place: usize, form: &Form) -> bool {
        if !self.terms.premises.contains_key(&(*instance, place)) {
            let gap = self.gap(form, &instance.binding).filter(|gap| gap.degree() <= 1);
            self.terms.premises.insert((*instance, place), gap);
        }
        self.budget.charge(Task::Glance);
        let table = &self.state.table;
        self.terms.premises[&(*instance, place)].as_ref().is_some_and(|gap| {
            let (value, size) = gap.value(&|atom| table.probe(atom));
            value.abs() > 1e-11 * size && !gap.atoms().any(|atom| table.has_nonlinear_value(atom))
        })
    }

    /// The fact that an instance gives, if its premises hold.
    pub(super) fn justify(&mut self, instance: &Instance, effort: Effort) -> Option<FactId> {
        let rule = self.rules.get(instance.rule);
        if self.is_hopeless(instance, effort) {
            return None;
        }
        let premises: Option<Premises> =
            (0..rule.premises.len()).map(|place| self.meet(instance, place, effort)).collect();
        Some(self.record(Fact::Rule(*instance, premises?)))
    }

    /// The fact for one premise of an instance.
    pub(super) fn meet(
        &mut self,
        instance: &Instance,
        place: usize,
        effort: Effort,
    ) -> Option<FactId> {
        match &self.rules.get(instance.rule).premises[place] {
            Part::Literal(pattern) => self.establish(pattern.fill(&instance.binding)),
            Part::Relation(form) => {
                let gap = self.gap(form, &instance.binding)?;
                let trail = self.relation(form.relation, &gap, effort)?;
                Some(self.record(Fact::Algebra(Relation::Premise(*instance, place), trail)))
            }
        }
    }

    /// Adds the conclusion of an instance, for which this is the fact.
    pub(super) fn conclude(&mut self, instance: &Instance, fact: FactId) {
        match &self.rules.get(instance.rule).conclusion {
            Part::Literal(pattern) => self.store(pattern.fill(&instance.binding), fact),
            Part::Relation(form) => {
                match &form.plain {
                    Some(_) => self.mention_measures(instance),
                    None => self.mention_within(&self.conclusion(instance)),
                }
                if let Some(gap) = self.gap(form, &instance.binding) {
                    self.assert_relation(form.relation, gap, fact);
                }
            }
        }
    }

    fn mention_measures(&mut self, instance: &Instance) {
        if let Part::Relation(Form { plain: Some(plain), .. }) =
            &self.rules.get(instance.rule).conclusion
        {
            plain.atoms.iter().for_each(|atom| self.mention_literal(atom.fill(&instance.binding)));
        }
    }

    /// Adds something that the solution states.
    pub(super) fn assert(&mut self, claim: &Expr, fact: FactId) {
        self.state.stated.push((claim.clone(), fact));
        if let Some(parts) = self.simpler_facts(claim, fact) {
            return parts.iter().for_each(|(part, fact)| self.assert(part, *fact));
        }
        match (claim.word(), claim.arguments()) {
            (Some(relation @ (Word::Eq | Word::Lt | Word::Le)), _) => {
                for (shape, leaves) in self.rules.shapes.of_equation(claim) {
                    let tuple = Tuple::of(leaves.into_iter().map(|leaf| self.terms.leaf(leaf)));
                    self.state.put(&self.rules.shapes, Literal { shape, tuple }, None);
                }
                if let Some(gap) = self.terms.gap(claim) {
                    self.assert_relation(relation, gap, fact);
                }
            }
            (Some(Word::Or), [order, _]) if order.word() == Some(Word::Lt) => {
                self.state.open_alternatives.push((claim.clone(), fact));
                self.state.version += 1;
            }
            (Some(Word::Not), [equation]) if equation.word() == Some(Word::Eq) => {
                let [x, y] = equation.arguments() else { return };
                let gap = relate(Word::Sub, y, x);
                let claim = Expr::apply(Word::Not, [relate(Word::Eq, &gap, &zero())]);
                let fact = self.lemma("Arith.gap_ne", &[x, y], &[fact], claim);
                self.state.nonzero.push((gap, fact));
                self.state.version += 1;
            }
            _ => {
                if claim.word() == Some(Word::SameVector) && is_compound(claim) {
                    self.state.open_vectors.push((claim.clone(), Some(fact)));
                    self.state.version += 1;
                }
                if let Some(literal) = self.terms.literal(claim) {
                    self.store(literal, fact);
                }
                // The rules know a construction only on the right of its name.
                if let (Some(Word::SamePoint), [built, name]) = (claim.word(), claim.arguments())
                    && built.word().is_some()
                    && name.word().is_none()
                {
                    let turned = relate(Word::SamePoint, name, built);
                    let fact =
                        self.lemma("Symmetry.same_point", &[built, name], &[fact], turned.clone());
                    self.assert(&turned, fact);
                }
            }
        }
    }

    fn assert_relation(&mut self, relation: Word, gap: Poly, fact: FactId) {
        if relation == Word::Eq {
            self.assert_equation(gap, fact);
        } else {
            self.state.inequalities.push(Inequality { gap, sign: Sign::of(relation), fact });
            self.state.version += 1;
        }
    }

    /// Adds a literal. Three collinear points also get their segments drawn, and their order read
    /// from the figures, unless one of them is only a [marker](super::markers).
    pub(super) fn store(&mut self, literal: Literal, fact: FactId) {
        let shapes = &self.rules.shapes;
        let info = shapes.info(literal.shape);
        self.budget.charge(Task::StoreLiteral { variants: info.variants.len() });
        let [a, b, c, ..] = literal.tuple.0;
        if info.settled.is_some() {
            self.side_prover().offer(literal, fact);
        }
        if !self.state.put(shapes, literal, Some(fact)) || info.words[..] != [Word::Collinear] {
            return;
        }
        if [a, b, c].iter().any(|&leaf| self.markers.has(leaf)) {
            return;
        }
        self.draw_all(&[a, b, c]);
        let Some(shape) = shapes.with_words(&[Word::Between]) else { return };
        for order in [[a, b, c], [b, c, a], [c, a, b]] {
            let between = Literal { shape, tuple: Tuple::of(order) };
            if !self.state.has(between) && self.can_read(between) {
                let read = self.record(Fact::Read(between));
                self.state.put(shapes, between, Some(read));
            }
        }
    }
}
