//! Finds the instances of a rule, as a database answers a query. Each premise that is looked up
//! among the stored facts is a *join*, and the other premises are tested in the figure. The rule's
//! *plan* gives the order of the joins and tests.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::Search;
use super::budget::Task;
use super::facts::Instance;
use super::triangles::Triangles;
use crate::algebra::Poly;
use crate::rules::Role;
use crate::rules::pattern::{Binding, Form, Part};
use crate::rules::plan::{Join, Move};
use crate::rules::rule::{JOINS, Rule, RuleId};
use crate::rules::shape::{Literal, Reading, Tuple};

/// One run of a plan.
pub struct Run<'a> {
    pub rule: &'a Rule,
    /// The tuples that each join may use. Without these, it may use all.
    ranges: Option<[Range<usize>; JOINS]>,
    pub binding: Binding,
    pub found: Vec<Binding>,
    /// The drawn triangles, once a move has asked for them.
    triangles: Option<Triangles>,
    /// The conclusions found so far, in every spelling, where one instance for each is enough.
    concluded: FxHashSet<Tuple>,
}

impl<'a> Run<'a> {
    pub fn new(rule: &'a Rule) -> Run<'a> {
        Run {
            rule,
            ranges: None,
            binding: Binding::default(),
            found: Vec::new(),
            triangles: None,
            concluded: FxHashSet::default(),
        }
    }

    fn has_concluded(&self) -> bool {
        matches!(&self.rule.conclusion, Part::Literal(pattern)
            if self.concluded.contains(&pattern.fill(&self.binding).tuple))
    }
}

impl Search {
    /// The instances of a rule that use a fact which it has not been tried on.
    pub(super) fn new_instances(&mut self, id: RuleId) -> Vec<Instance> {
        let rule = self.rules.get(id);
        let tried = self.state.tried[id.index()];
        let mut sizes = [0; JOINS];
        for (size, join) in sizes.iter_mut().zip(&rule.joins) {
            *size = self.state.store(join.shape).tuples.len() as u32;
            if *size == 0 {
                return Vec::new();
            }
        }
        if sizes == tried || !rule.topics.iter().all(|topic| topic.meets(self.state.topics)) {
            return Vec::new();
        }
        self.state.tried[id.index()] = sizes;
        let mut run = Run::new(rule);
        // Each instance is found once: at the first of its joins that has a new tuple.
        for first in (0..rule.joins.len()).filter(|&join| tried[join] < sizes[join]) {
            if tried[..first].contains(&0) {
                break;
            }
            let ranges = std::array::from_fn(|join| match join.cmp(&first) {
                std::cmp::Ordering::Less => 0..tried[join] as usize,
                std::cmp::Ordering::Equal => tried[join] as usize..sizes[join] as usize,
                std::cmp::Ordering::Greater => 0..sizes[join] as usize,
            });
            (run.ranges, run.binding) = (Some(ranges), Binding::default());
            self.follow(rule.plan(Some(first), &self.rules.shapes), &mut run);
        }
        run.found.into_iter().map(|binding| Instance { rule: id, binding }).collect()
    }

    /// The instances of a rule that is run backwards from this tuple, which fills its conclusion or
    /// the atom that it bounds.
    pub(super) fn instances_about(
        &mut self,
        id: RuleId,
        subject: Tuple,
    ) -> impl Iterator<Item = Instance> + use<> {
        let rule = self.rules.get(id);
        let mut run = Run::new(rule);
        if rule.topics.iter().all(|topic| topic.meets(self.state.topics))
            && rule.subject.as_ref().is_some_and(|pattern| pattern.bind(subject, &mut run.binding))
        {
            self.follow(rule.plan(None, &self.rules.shapes), &mut run);
        }
        run.found.into_iter().map(move |binding| Instance { rule: id, binding })
    }

    /// Whether each premise of a rule that is looked up has any fact at all.
    pub(super) fn has_joins(&self, id: RuleId) -> bool {
        self.rules.get(id).joins.iter().all(|join| !self.state.store(join.shape).tuples.is_empty())
    }

    /// Makes the moves of a plan, and notes each binding that passes them all.
    pub(super) fn follow(&mut self, plan: &[Move], run: &mut Run) {
        for (place, step) in plan.iter().enumerate() {
            self.budget.charge(Task::Move);
            let passes = match step {
                Move::Distinct(a, b) => {
                    run.binding[usize::from(*a)] != run.binding[usize::from(*b)]
                }
                Move::Ordered(a, b) => run.binding[usize::from(*a)] <= run.binding[usize::from(*b)],
                Move::Test(premise) => self.test(&run.rule.premises[*premise], &run.binding),
                Move::Prune => {
                    !run.has_concluded() && self.is_worth_concluding(run.rule, &run.binding)
                }
                Move::Alike { .. } if self.is_blind() => true,
                Move::Alike { known, sought, then } => {
                    return self.alike(*known, *sought, then, run);
                }
                Move::Join(join) => {
                    let store = self.state.store(join.pattern.shape);
                    let range = join
                        .place
                        .zip(run.ranges.as_ref())
                        .map_or(0..store.tuples.len(), |(j, ranges)| ranges[j].clone());
                    if join.binds {
                        return self.branch(join, range, &plan[place + 1..], run);
                    }
                    store
                        .place(join.pattern.fill(&run.binding).tuple)
                        .is_some_and(|place| range.contains(&place))
                }
            };
            if !passes {
                return;
            }
        }
        self.budget.charge(Task::KeepInstance);
        if run.ranges.is_some()
            && self.cannot_fail(run.rule)
            && let Part::Literal(pattern) = &run.rule.conclusion
        {
            if run.has_concluded() {
                return;
            }
            run.concluded.extend(self.rules.shapes.variants(pattern.fill(&run.binding)));
        }
        run.found.push(run.binding);
    }

    /// Whether each instance of a rule gives its conclusion, as all that it tests may be read.
    fn cannot_fail(&self, rule: &Rule) -> bool {
        let is_read = |&place: &usize| {
            matches!(&rule.premises[place], Part::Literal(pattern)
                if self.rules.shapes.info(pattern.shape).reading != Reading::Never)
        };
        rule.entry.role == Role::Routine && rule.tests.iter().all(is_read)
    }

    /// Goes on with each triangle that has the shape of one that is bound.
    fn alike(&mut self, known: [u8; 3], sought: [u8; 3], rest: &[Move], run: &mut Run) {
        let triangles = run.triangles.take().unwrap_or_else(|| self.drawn_triangles());
        let corners = known.map(|slot| run.binding[usize::from(slot)]);
        for corners in triangles.like(&self.terms, corners) {
            if self.spent() {
                break;
            }
            self.budget.charge(Task::TryTuple);
            for (slot, corner) in sought.into_iter().zip(corners) {
                run.binding[usize::from(slot)] = corner;
            }
            self.follow(rest, run);
        }
        run.triangles = Some(triangles);
    }

    /// Goes on with each tuple that agrees with the variables bound so far.
    fn branch(&mut self, join: &Join, range: Range<usize>, rest: &[Move], run: &mut Run) {
        let Join { pattern, mask, pair, .. } = join;
        let like = pattern.fill(&run.binding).tuple;
        let wanted = like.bits() & mask;
        let mut last = None;
        while !self.spent() {
            let store = self.state.store(pattern.shape);
            let place = match pair {
                Some(pair) => store.chained(*pair, like, last),
                None => {
                    let from = last.map_or(range.start, |last| last + 1);
                    let skipped = store.tuples[from..range.end]
                        .iter()
                        .take_while(|t| t.bits() & mask != wanted)
                        .count();
                    self.budget.charge(Task::SkipTuples { count: skipped });
                    from + skipped
                }
            };
            if place >= range.end {
                break;
            }
            self.budget.charge(Task::TryTuple);
            last = Some(place);
            let tuple = store.tuples[place];
            if place >= range.start
                && tuple.bits() & mask == wanted
                && pattern.bind(tuple, &mut run.binding)
            {
                self.follow(rest, run);
            }
        }
    }

    pub(super) fn test(&mut self, premise: &Part, binding: &Binding) -> bool {
        self.budget.charge(Task::TestPremise);
        match premise {
            Part::Literal(pattern) => {
                let literal = pattern.fill(binding);
                match self.rules.shapes.info(pattern.shape).reading {
                    Reading::Never => self.terms.is_plausible(literal),
                    _ => self.can_read(literal) || self.state.has(literal),
                }
            }
            Part::Relation(form) if self.is_blind() && self.probes_zero(form, binding) => true,
            Part::Relation(Form { relation, plain: Some(plain), .. }) => {
                let filling = self.terms.filling(plain, binding);
                self.terms.fits(*relation, plain.value(&filling, |atom| self.terms.value(atom)))
            }
            Part::Relation(form) if self.terms.is_plainly_false(form, binding) => false,
            Part::Relation(form) => {
                self.gap(form, binding).is_some_and(|gap| self.terms.poly_fits(form.relation, &gap))
            }
        }
    }

    /// Whether a side condition may be read from the figures: it holds in all, and is not banned.
    pub(super) fn can_read(&mut self, literal: Literal) -> bool {
        let (banned, shapes) = (&self.state.banned, &self.rules.shapes);
        let is_banned = |literal| banned.contains(&shapes.canonical(literal));
        (banned.is_empty()
            || ![literal].into_iter().chain(self.incidence_of(literal)).any(is_banned))
            && !self.rests_on_unproved_plane(literal)
            && self.terms.is_readable(literal)
    }

    pub(super) fn gap(&mut self, form: &Form, binding: &Binding) -> Option<Poly> {
        self.budget.charge(Task::FillRelation);
        match &form.plain {
            Some(plain) => Some(plain.fill(&self.terms.filling(plain, binding))),
            None => self.terms.gap(&self.terms.fill(&form.expr, binding)),
        }
    }

    /// Whether the conclusion could add anything: it is not trivial, known, or false in the figure.
    fn is_worth_concluding(&mut self, rule: &Rule, binding: &Binding) -> bool {
        use crate::language::Word::{Congruent, ParallelLines, SameSide, SameSideOfPlane, Similar};
        let Part::Literal(pattern) = &rule.conclusion else { return true };
        let literal = pattern.fill(binding);
        let [a, b, c, d, e, f, ..] = literal.tuple.0;
        if rule.entry.role == Role::Side {
            let sides = matches!(
                self.rules.shapes.info(literal.shape).words[0],
                SameSide | SameSideOfPlane
            );
            return !(sides && a == b || self.state.has(self.rules.shapes.settled(literal)));
        }
        let trivial = match self.rules.shapes.info(literal.shape).words[0] {
            ParallelLines => (a, b) == (c, d) || (a, b) == (d, c),
            Congruent | Similar => (a, b, c) == (d, e, f),
            _ => false,
        };
        !trivial && !self.state.has(literal) && self.terms.is_plausible(literal)
    }
}
