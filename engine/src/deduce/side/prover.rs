//! Proves the side conditions that a proof read from the figures.
//!
//! The settled literals have stores of their own, and the rules of the role `Side` run forwards on
//! those, so no such proof is circular. The kinds of literal that are most often enough go first.

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::{Blocked, Evidence, Literals, PLANES, POINTS, SIDES};
use crate::deduce::Search;
use crate::deduce::budget::{Task, allowance};
use crate::deduce::facts::{Fact, FactId, Instance};
use crate::deduce::routine::Effort;
use crate::language::{Word, Words};
use crate::rules::pattern::Part;
use crate::rules::rule::RuleId;
use crate::rules::shape::{Literal, Reading, Tuple};

/// The most sets of four points that one round tries to show coplanar by vectors.
const MOST_PLANES: usize = 4;

/// Settles side conditions. It borrows the search for its facts, its matcher and its algebra, and
/// is the only writer of the search's [`SideConditions`](super::SideConditions).
pub struct Prover<'a> {
    pub(super) search: &'a mut Search,
}

impl Search {
    pub(in crate::deduce) fn side_prover(&mut self) -> Prover<'_> {
        Prover { search: self }
    }
}

impl Prover<'_> {
    /// The side conditions that a fact reads from the figures and that are not yet settled, in
    /// canonical form.
    pub fn unsettled(&mut self, fact: FactId) -> Option<Literals> {
        let mut literals = Literals::new();
        for fact in self.search.support(&[fact])? {
            if let Fact::Read(literal) = self.search.fact(fact) {
                let literal = self.search.rules.shapes.canonical(*literal);
                if !self.is_settled(&literal) && !literals.contains(&literal) {
                    literals.push(literal);
                }
            }
        }
        Some(literals)
    }

    /// Whether a literal in canonical form is settled.
    pub(super) fn is_settled(&self, literal: &Literal) -> bool {
        self.search.side_conditions.settled.contains_key(literal)
    }

    /// Proves what it can of the literals from the present state, and leaves the others.
    pub fn settle(&mut self, open: &mut Literals) {
        self.settle_within(allowance::SIDE_CONDITIONS, open);
    }

    /// The same, with another allowance.
    pub fn settle_within(&mut self, work: u64, open: &mut Literals) {
        self.on_settled(work, |prover| prover.prove_sides(open));
    }

    /// Makes an attempt that may rest only on what is settled.
    fn on_settled(&mut self, work: u64, attempt: impl FnOnce(&mut Self) -> Option<()>) {
        let outer = self.search.budget().begin_detour(work);
        self.search.side_conditions.evidence = Evidence::Settled;
        attempt(self);
        self.search.side_conditions.evidence = Evidence::Figures;
        self.search.budget().end_detour(outer);
    }

    /// Where a single side is open, all the sides that the figures show and that are not settled.
    pub fn rivals(&mut self, open: &Literals) -> Option<Vec<Literal>> {
        let kinds = [Word::SameSide, Word::OppositeSides];
        matches!(open[..], [only] if kinds.contains(&self.search.kind(only.shape))).then_some(())?;
        let shown = kinds.map(|kind| self.shown(kind)).into_iter().flatten();
        Some(shown.filter(|literal| !self.is_settled(literal)).collect())
    }

    /// Tries the rules that need algebra once more, in a state that no longer reads those
    /// [rivals](Self::rivals). Before, the algebra may have used one by the chance of its order.
    pub fn settle_afresh(&mut self, open: &mut Literals) {
        self.on_settled(allowance::SIDE_CONDITIONS_AFRESH, |prover| {
            prover.catch_up();
            prover.try_each(open, Some(Effort::Full))
        });
    }

    /// Whether one of these says that four points lie in a plane, which can never be a condition.
    pub fn has_coplanarity(&self, open: &Literals) -> bool {
        open.iter().any(|literal| self.is_coplanarity(literal))
    }

    fn is_coplanarity(&self, literal: &Literal) -> bool {
        self.search.rules.shapes.info(literal.shape).reading == Reading::Provisional
    }

    /// The sets of four points that lie in a plane in the figures, but are not shown to.
    pub fn unproved_planes(&mut self) -> Vec<Literal> {
        let mut open: Literals = self.shown(Word::Coplanar).into();
        self.settle(&mut open);
        open.into_vec()
    }

    /// Tries ever dearer means. Like the methods that it calls, it gives `None` as soon as no
    /// literal is open or no work is left.
    fn prove_sides(&mut self, open: &mut Literals) -> Option<()> {
        let mut wanted = POINTS;
        open.iter().for_each(|literal| wanted.insert(self.search.kind(literal.shape)));
        if wanted.meets(SIDES) {
            wanted = wanted.and(SIDES);
        }
        let first = if wanted.meets(PLANES) { POINTS.and(PLANES) } else { POINTS };
        self.catch_up();
        self.try_each(open, None)?;
        self.spread(first, open)?;
        self.try_each(open, Some(Effort::Glance))?;
        self.prove_by_measures(Word::SamePoint, first, open)?;
        self.spread(wanted, open)?;
        self.prove_by_measures(Word::Triangle, wanted, open)?;
        let all = wanted.and(SIDES).and(PLANES);
        loop {
            let before = self.search.side_conditions.settled.len();
            self.spread(all, open)?;
            self.try_each(open, Some(Effort::Full))?;
            for kind in [Word::Between, Word::SameSide, Word::OppositeSides] {
                self.prove_by_measures(kind, all, open)?;
            }
            if self.search.side_conditions.settled.len() == before {
                self.prove_by_vectors(open)?;
            }
            if self.search.side_conditions.settled.len() == before {
                return Some(());
            }
            for kind in [Word::SamePoint, Word::Triangle] {
                self.prove_by_measures(kind, all, open)?;
            }
        }
    }

    /// Tries the algebra of vectors on the first few literals that say that points are coplanar.
    fn prove_by_vectors(&mut self, open: &mut Literals) -> Option<()> {
        let planes = open.iter().copied().filter(|literal| self.is_coplanarity(literal));
        for literal in Literals::from_iter(planes.take(MOST_PLANES)) {
            if let Some(fact) = self.search.coplanar_by_vectors(literal) {
                self.offer(literal, fact);
            }
        }
        self.go_on(open)
    }

    /// Drops the literals that are settled. Gives `None` when there is no reason to go on.
    fn go_on(&mut self, open: &mut Literals) -> Option<()> {
        open.retain(|literal| !self.is_settled(literal));
        (!open.is_empty() && !self.search.spent()).then_some(())
    }

    /// Tries the rules that conclude each literal: those that need algebra if an effort is given
    /// for it, and otherwise those that need none.
    fn try_each(&mut self, open: &mut Literals, effort: Option<Effort>) -> Option<()> {
        for &literal in open.iter() {
            self.try_rules(literal, effort);
        }
        self.go_on(open)
    }

    fn try_rules(&mut self, literal: Literal, effort: Option<Effort>) -> bool {
        let mut variants: SmallVec<[Tuple; 24]> =
            self.search.rules.shapes.variants(literal).collect();
        variants.sort_unstable();
        variants.dedup();
        for &id in self.search.rules.index(self.search.space).backward(literal.shape) {
            if self.search.rules.get(id).needs_algebra() != effort.is_some()
                || !self.search.has_joins(id)
            {
                continue;
            }
            for &variant in &variants {
                for instance in self.search.instances_about(id, variant) {
                    if self.is_settled(&literal)
                        || self.apply(&instance, effort.unwrap_or(Effort::Glance))
                    {
                        return true;
                    }
                }
            }
        }
        false
    }

    /// Tries to prove from lengths and angles each literal of one `kind` that the figures show, and
    /// after each success runs the rules for the other `kinds` forwards.
    fn prove_by_measures(&mut self, kind: Word, kinds: Words, open: &mut Literals) -> Option<()> {
        for literal in self.shown(kind) {
            let effort = if kind == Word::Between { Effort::Full } else { Effort::Glance };
            if !self.search.spent()
                && !self.is_settled(&literal)
                && self.try_rules(literal, Some(effort))
            {
                self.spread(kinds, open)?;
            }
        }
        self.go_on(open)
    }

    /// Runs the rules that conclude these kinds forwards, until the literals are settled.
    pub(super) fn spread(&mut self, kinds: Words, open: &mut Literals) -> Option<()> {
        let rules = &self.search.rules.index(self.search.space).sides;
        let mut tried = FxHashSet::default();
        loop {
            let before = self.search.side_conditions.settled.len();
            for &id in rules {
                if self.concludes(id, kinds) {
                    for instance in self.search.new_instances(id) {
                        self.apply(&instance, Effort::Glance);
                    }
                    self.go_on(open)?;
                }
            }
            for Blocked { literal, fact, mut needs } in
                std::mem::take(&mut self.search.state.side_conditions.blocked)
            {
                // No rule that runs now concludes the other kinds, so each is tried by itself.
                needs.retain(|needed| {
                    let other =
                        !kinds.contains(self.search.kind(needed.shape)) && tried.insert(*needed);
                    !(self.is_settled(needed) || other && self.try_rules(*needed, None))
                });
                match needs.is_empty() {
                    true => self.put_settled(literal, fact),
                    false if self.is_settled(&literal) => {}
                    false => self.search.state.side_conditions.blocked.push(Blocked {
                        literal,
                        fact,
                        needs,
                    }),
                }
            }
            if self.search.side_conditions.settled.len() == before {
                return Some(());
            }
            self.try_each(open, None)?;
        }
    }

    fn concludes(&self, id: RuleId, kinds: Words) -> bool {
        self.search
            .rules
            .get(id)
            .subject
            .as_ref()
            .is_some_and(|subject| kinds.contains(self.search.kind(subject.shape)))
    }

    /// Says whether the instance settles its conclusion now.
    fn apply(&mut self, instance: &Instance, effort: Effort) -> bool {
        let rule = self.search.rules.get(instance.rule);
        let Part::Literal(pattern) = &rule.conclusion else { return false };
        let literal = pattern.fill(&instance.binding);
        if self.search.state.has(self.search.rules.shapes.settled(literal)) {
            return false;
        }
        self.search.justify(instance, effort).is_some_and(|fact| self.offer(literal, fact))
    }

    /// Settles a literal by a fact, now or as soon as all that the fact reads is settled.
    pub fn offer(&mut self, literal: Literal, fact: FactId) -> bool {
        let literal = self.search.rules.shapes.canonical(literal);
        let Some(mut needs) = self.unsettled(fact).filter(|needs| !needs.contains(&literal)) else {
            return false;
        };
        needs.retain(|needed| !self.goes_without_saying(*needed));
        let now = needs.is_empty();
        if now {
            self.put_settled(literal, fact)
        } else {
            self.search.state.side_conditions.blocked.push(Blocked { literal, fact, needs })
        }
        now
    }

    /// Settles a literal by a rule with no premises, as four points of the plane are coplanar.
    fn goes_without_saying(&mut self, literal: Literal) -> bool {
        let rules = self.search.rules.index(self.search.space).backward(literal.shape).iter();
        for &id in rules
            .take_while(|id| self.search.rules.get(**id).premises.is_empty())
            .collect::<SmallVec<[_; 2]>>()
        {
            for variant in self.search.rules.shapes.variants(literal) {
                if let Some(instance) = self.search.instances_about(id, variant).next() {
                    let fact = self.search.record(Fact::Rule(instance, SmallVec::new()));
                    self.put_settled(literal, fact);
                    return true;
                }
            }
        }
        false
    }

    pub fn put_settled(&mut self, literal: Literal, fact: FactId) {
        self.search.side_conditions.settled.entry(literal).or_insert(fact);
        self.catch_up();
    }

    /// Stores the literals that were settled in other copies of the state.
    fn catch_up(&mut self) {
        let shapes = &self.search.rules.shapes;
        let version = self.search.state.version;
        while let Some((literal, fact)) =
            self.search.side_conditions.settled.get_index(self.search.state.side_conditions.stored)
        {
            self.search
                .budget
                .charge(Task::StoreLiteral { variants: shapes.info(literal.shape).variants.len() });
            self.search.state.put(shapes, shapes.settled(*literal), Some(*fact));
            self.search.state.side_conditions.stored += 1;
        }
        // Routine reasoning has no use for them.
        self.search.state.version = version;
    }
}
