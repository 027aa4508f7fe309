//! Which instances of theorems a step may add, and which to try first.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Search;
use super::budget::allowance;
use super::facts::Instance;
use super::layer::{Allowed, Ready, Theorems};
use super::routine::Effort;
use crate::algebra::{Atom, Poly};
use crate::language::{Expr, Word};
use crate::rules::pattern::Part;
use crate::rules::rule::{RuleId, TRIGONOMETRY};
use crate::rules::shape::{Leaf, Literal, Tuple};

#[derive(PartialEq, Eq, Hash)]
enum Conclusion {
    Literal(Literal),
    Relation(Word, Poly),
}

impl Search {
    /// The theorems that a step to this claim may use. One that concludes an inequality is left out
    /// unless it is named, or the claim has an inequality, a negation or an order.
    pub(super) fn permitted(&self, claim: &Expr, allowed: Allowed) -> Vec<RuleId> {
        let mut orders = false;
        claim.walk(&mut |part| {
            orders |= matches!(part.word(), Some(Word::Lt | Word::Le | Word::Not | Word::Between))
        });
        let permits = |id: &&RuleId| {
            let rule = self.rules.get(**id);
            let compares =
                matches!(&rule.conclusion, Part::Relation(form) if form.relation != Word::Eq);
            allowed.theorems.named().contains(&rule.entry.family())
                || !allowed.theorems.is_closed() && (orders || !compares)
        };
        self.rules.index(self.space).theorems.iter().filter(permits).copied().collect()
    }

    /// Adds the new instances of these rules to the state's candidates. In a large or very regular
    /// figure one rule may have more than a line can find. It then gives way to the others, and those
    /// that it did find are returned and not kept, so that a later line looks again.
    fn find_candidates(&mut self, rules: &[RuleId], allowed: Allowed) -> Vec<Instance> {
        let mut unfinished = Vec::new();
        for &id in rules {
            let is_named = allowed.theorems.named().contains(&self.rules.get(id).entry.family());
            let work = if is_named { allowance::NAMED_RULE } else { allowance::RULE };
            let (tried, outer) = (self.state.tried[id.index()], self.budget().begin_part(work));
            let instances = self.new_instances(id);
            if self.spent() {
                self.state.tried[id.index()] = tried;
                unfinished.extend(instances);
            } else {
                self.state.candidates.extend(instances);
            }
            self.budget().end_part(outer);
        }
        unfinished
    }

    /// The instances that could be added now, those most like the claim first.
    pub(super) fn ready(
        &mut self,
        claim: &Expr,
        permitted: &[RuleId],
        allowed: Allowed,
    ) -> Vec<Ready> {
        let unfinished = self.find_candidates(permitted, allowed);
        let mut candidates = std::mem::take(&mut self.state.candidates);
        // Of several theorems with one conclusion, the one that asks least is the natural one.
        let rules = self.rules;
        let is_asked_for = |instance: &Instance| {
            allowed.theorems.is_closed()
                || allowed.theorems.named().contains(&rules.get(instance.rule).entry.family())
        };
        let is_mixed = matches!(allowed.theorems, Theorems::Including(_));
        candidates.sort_by_key(|instance| {
            let rule = rules.get(instance.rule);
            // A form for a point of a segment holds at the ends too, so it has fewer conditions.
            let is_general = rule.speaks_of(Word::OnSegment);
            (is_mixed && !is_asked_for(instance), !is_general, rule.tests.len())
        });
        let linear = self.terms.gap(claim).is_none_or(|gap| gap.degree() <= 1);
        let mut seen = FxHashSet::default();
        let mut ready = Vec::new();
        let is_permitted = |instance: &&Instance| permitted.binary_search(&instance.rule).is_ok();
        let mut points = Vec::new();
        claim.walk(&mut |part| points.extend(self.terms.known_leaf(part)));
        let mut work: FxHashMap<RuleId, u64> = FxHashMap::default();
        for instance in candidates.iter().filter(is_permitted).chain(&unfinished) {
            // A regular figure has thousands of like triangles. Once a theorem has had its share of
            // work, it is tried only where it has all the claim's points.
            let (work, before) = (work.entry(instance.rule).or_default(), self.budget().clone());
            let own = &instance.binding[..rules.get(instance.rule).entry.variables];
            let is_near = is_asked_for(instance) || points.iter().all(|point| own.contains(point));
            if self.spent()
                || *work > allowance::RULE && !is_near
                || !is_asked_for(instance) && !self.is_natural(instance, linear)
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
            *work += self.budget().used_since(&before);
        }
        self.state.candidates = candidates;
        self.sort_by_likeness(claim, &mut ready, |(instance, _)| instance);
        ready
    }

    /// Whether a theorem that the step does not name may be used. In a solution that has no
    /// trigonometry, a theorem with sines or cosines may work out a number, but may not prove a
    /// linear claim about a figure with several unknown lengths.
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
        let is_known_length = |(atom, value): (Atom, &Poly)| {
            self.terms.atom_literal(atom).shape == shape && value.degree() == 0 && !value.is_zero()
        };
        unknowns.len() <= 1
            || unknowns.len() == 2 && self.state.table.solutions().any(is_known_length)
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

    /// The atoms of a claim's equations and inequalities, and the coordinates that it gives.
    fn measures_in(&mut self, claim: &Expr) -> Vec<Atom> {
        let mut atoms = Vec::new();
        claim.walk(&mut |part| match (part.word(), part.arguments()) {
            (Some(Word::Eq | Word::Lt | Word::Le), _) => {
                atoms.extend(self.terms.gap(part).iter().flat_map(Poly::atoms))
            }
            (Some(Word::Coords), [frame, point]) => atoms.extend(self.coordinates(frame, point)),
            _ => {}
        });
        atoms
    }

    /// The unknowns that the table leaves in some measures. A sine or cosine has those of its angle.
    fn unknowns_behind(&mut self, measures: &[Atom]) -> FxHashSet<Atom> {
        let mut unknowns = FxHashSet::default();
        for &measure in measures {
            let is_ratio = self.terms.word(measure).is_some_and(|word| TRIGONOMETRY.contains(word));
            let mut atom = measure;
            if is_ratio && self.state.table.solution(measure).is_none() {
                atom = self.terms.atom_of(&self.terms.atom_expr(measure).arguments()[0]);
            }
            match self.state.table.solution(atom) {
                Some(value) => unknowns.extend(value.unknowns()),
                None => unknowns.extend([atom]),
            }
        }
        unknowns
    }

    /// Puts first the instances whose conclusions have the claim's word, measures and points, and
    /// bring in the fewest unknowns.
    pub(super) fn sort_by_likeness<T>(
        &mut self,
        claim: &Expr,
        items: &mut [T],
        instance: fn(&T) -> &Instance,
    ) {
        let mut points = Vec::new();
        claim.walk(&mut |part| points.extend(self.terms.known_leaf(part)));
        let atoms = self.measures_in(claim);
        let unknowns = self.unknowns_behind(&atoms);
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
                    let gap = self.gap(form, binding).unwrap_or_default();
                    let measures = gap.unknowns();
                    for &measure in &measures {
                        let is_ratio = self
                            .terms
                            .word(measure)
                            .is_some_and(|word| TRIGONOMETRY.contains(word));
                        score +=
                            i32::from(atoms.contains(&measure)) * if is_ratio { 30 } else { 3 };
                    }
                    for pattern in form.plain.iter().flat_map(|plain| &plain.atoms) {
                        leaves.extend(&pattern.fill(binding).tuple.0[..pattern.slots.len()]);
                    }
                    score += form.plain.as_ref().map_or(-20, |plain| 6 - 3 * plain.degree() as i32);
                    if gap.degree() > 1 {
                        for unknown in self.unknowns_behind(&measures) {
                            score += if unknowns.contains(&unknown) { 3 } else { -5 };
                        }
                    }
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
}
