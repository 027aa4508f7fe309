//! One step: routine reasoning, a layer of theorems, and routine reasoning again.

use rustc_hash::FxHashSet;

use super::Search;
use super::budget::allowance;
use super::facts::{Fact, FactId, Instance};
use super::refutation::Selection;
use super::saturate::Segments;
use super::state::State;
use crate::language::{Expr, Word};
use crate::rules::Role;
use crate::rules::pattern::Part;
use crate::rules::rule::{COORDINATES, RuleId};

/// The most instances of theorems in one layer.
pub const WIDTH: usize = 3;

/// The most instances that a refutation chooses its equations from.
const MOST_READY: usize = 24;

/// What a step may use.
#[derive(Clone, Copy, Debug)]
pub struct Allowed<'a> {
    /// The layers of theorems. With none, the step is routine.
    pub depth: usize,
    pub theorems: Theorems<'a>,
    pub conditions: Conditions,
}

/// Whether a side condition that holds in the figures, but is not proved, may stay as a condition
/// of the verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conditions {
    /// It may, and the step is then conditional.
    Allowed,
    /// It may not, and the step is then not found.
    Forbidden,
}

impl Conditions {
    /// Allowed just if the test holds.
    pub fn allowed_if(test: bool) -> Conditions {
        if test { Conditions::Allowed } else { Conditions::Forbidden }
    }

    pub(crate) fn are_allowed(self) -> bool {
        self == Conditions::Allowed
    }
}

impl Allowed<'_> {
    /// The same with no theorem and no condition. The names stay, since they say whether the step
    /// uses directed angles.
    #[must_use]
    pub fn routine(self) -> Self {
        let is_gap = self.theorems == Theorems::Unlimited;
        let theorems = if is_gap { Theorems::Any } else { self.theorems };
        Allowed { depth: 0, theorems, conditions: Conditions::Forbidden }
    }
}

/// The families of theorems that a step may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theorems<'a> {
    /// Any, but trigonometry only where it is natural.
    Any,
    /// These alone.
    Only(&'a [&'a str]),
    /// At least one of these, and any others beside them.
    Including(&'a [&'a str]),
    /// Any, in as many layers as the work allows. This is no step: it fills a gap in a proof.
    Unlimited,
}

impl<'a> Theorems<'a> {
    pub fn named(self) -> &'a [&'a str] {
        match self {
            Theorems::Only(named) | Theorems::Including(named) => named,
            Theorems::Any | Theorems::Unlimited => &[],
        }
    }

    /// Whether no family but those named may be used.
    pub fn is_closed(self) -> bool {
        matches!(self, Theorems::Only(_))
    }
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

fn has_equation(claim: &Expr) -> bool {
    claim.joined_by(Word::And).iter().any(|part| part.word() == Some(Word::Eq))
}

impl Search {
    /// Finds a claim's fact, with all that it reads from the figures settled.
    pub(super) fn step(&mut self, claim: &Expr, allowed: Allowed) -> Result<FactId, Stop> {
        self.budget().begin_step();
        self.open_quotients = allowance::OPEN_QUOTIENTS;
        if self.is_heavy
            && allowed.theorems != Theorems::Unlimited
            && let Some(fact) = self.outright_from_few_facts(claim, allowed)
        {
            return Ok(fact);
        }
        let before = self.budget().used();
        let found = self.step_from_all(claim, allowed);
        self.is_heavy |= found.is_ok() && self.budget().used() - before > allowance::FIRST_TRY;
        found
    }

    /// [`step`](Self::step), starting from all the facts.
    fn step_from_all(&mut self, claim: &Expr, allowed: Allowed) -> Result<FactId, Stop> {
        self.close();
        if !self.reads_only_proved_planes() {
            return self.step_from_here(claim, allowed);
        }
        let first = self.find_as_drawn(claim, allowed);
        first.and_then(|first| self.settled(claim, allowed, first).ok()).map_or_else(
            || self.reading_all_planes(|search| search.step_from_here(claim, allowed)),
            Ok,
        )
    }

    /// [`step`](Self::step), from a state that is closed.
    fn step_from_here(&mut self, claim: &Expr, allowed: Allowed) -> Result<FactId, Stop> {
        if allowed.theorems == Theorems::Unlimited {
            let first = self.find(claim, allowed).ok_or_else(|| self.stop())?;
            return self.settled(claim, allowed, first);
        }
        // Most lines take little work. One that does not often rests on a few of the facts.
        let outer = self.budget().begin_part(allowance::FIRST_TRY);
        let mut first = self.find(claim, allowed);
        let is_cut_short = self.spent();
        self.budget().end_part(outer);
        let find = |search: &mut Self| search.find(claim, allowed);
        first = first.or_else(|| self.with_facts_relied_on(claim, find));
        if first.is_none() && is_cut_short {
            self.budget().begin_step();
            first = self.find(claim, allowed);
        }
        let stop = if is_cut_short { self.stop() } else { Stop::NothingFollows };
        let work = match stop {
            Stop::OutOfWork => Some(allowance::LINE),
            // A search that names its theorems is quick enough to be made again.
            _ => allowed.theorems.is_closed().then_some(allowance::FIRST_TRY),
        };
        let first = (first.or_else(|| self.by_named_instance(claim, allowed)))
            .or_else(|| is_cut_short.then(|| self.by_named_pair(claim, allowed))?)
            .or_else(|| self.by_waiting_instances(claim))
            .or_else(|| self.with_no_lines(claim, work?, find));
        self.settled(claim, allowed, first.ok_or(stop)?)
    }

    /// Why the search that has just failed did so.
    fn stop(&mut self) -> Stop {
        if self.spent() { Stop::OutOfWork } else { Stop::NothingFollows }
    }

    /// A claim's fact, and the state in which it holds. The segments that the solution mentions
    /// are nearly always enough, and keep the proof natural; failing that, all are drawn.
    pub(super) fn find(&mut self, claim: &Expr, allowed: Allowed) -> Option<(FactId, State)> {
        if let Some(found) = self.find_as_drawn(claim, allowed) {
            return Some(found);
        }
        if allowed.theorems == Theorems::Unlimited {
            return self.on_a_copy(|search| search.fill(claim, Segments::All));
        }
        let on_all_segments = self.on_a_copy(|search| {
            let version = search.state.version;
            search.draw_all(&search.leaves());
            (search.state.version != version).then(|| {
                search.close();
                search.find_as_drawn(claim, allowed)
            })?
        });
        // Derivatives say nothing where curves touch, or where an inequality forces an equation.
        on_all_segments.or_else(|| {
            has_equation(claim).then(|| self.refuted(claim, allowed, Selection::Near))?
        })
    }

    /// [`find`](Self::find), on the segments that are drawn now.
    pub(super) fn find_as_drawn(
        &mut self,
        claim: &Expr,
        allowed: Allowed,
    ) -> Option<(FactId, State)> {
        match self.prove(claim) {
            Some(fact) => Some((fact, self.state.clone())),
            None if allowed.theorems == Theorems::Unlimited => {
                self.on_a_copy(|search| search.fill(claim, Segments::Drawn))
            }
            // Algebra goes first here, since each theorem tried for an inequality costs a linear program.
            None if !has_equation(claim) => (self.refuted(claim, allowed, Selection::Near))
                .or_else(|| self.layers(claim, allowed, 1, &mut Vec::new()))
                .or_else(|| {
                    let is_new = !matches!(allowed.theorems, Theorems::Including(_));
                    Some((is_new.then(|| self.by_few_equations(claim))??, self.state.clone()))
                }),
            None => {
                let mut ready = Vec::new();
                // In coordinates most lines are algebra, and theorems would only use up the work.
                let is_algebra =
                    self.state.topics.meets(COORDINATES) && allowed.theorems.named().is_empty();
                let fewest =
                    |search: &mut Search| search.refuted(claim, allowed, Selection::Fewest);
                (is_algebra.then(|| fewest(self)).flatten())
                    .or_else(|| self.layers(claim, allowed, 1, &mut ready))
                    .or_else(|| self.refuted(claim, allowed, Selection::Tangent))
                    .or_else(|| (!is_algebra).then(|| fewest(self))?)
                    .or_else(|| self.refuted_with(claim, allowed, ready))
            }
        }
    }

    /// A claim's fact by algebra and logic alone.
    fn refuted(
        &mut self,
        claim: &Expr,
        allowed: Allowed,
        selection: Selection,
    ) -> Option<(FactId, State)> {
        // That was tried with the named theorems alone, before others were let in.
        if matches!(allowed.theorems, Theorems::Including(_)) {
            return None;
        }
        let fact = self.by_refutation(claim, &[], selection)?;
        Some((fact, self.state.clone()))
    }

    /// A claim's fact by algebra on a few of the instances, which the figure picks out.
    fn refuted_with(
        &mut self,
        claim: &Expr,
        allowed: Allowed,
        mut ready: Vec<Ready>,
    ) -> Option<(FactId, State)> {
        if ready.is_empty() {
            return None;
        }
        let named = allowed.theorems.named();
        ready.sort_by_key(|(instance, _)| !named.contains(&self.family(instance)));
        ready.truncate(MOST_READY);
        let fact = self.by_refutation(claim, &ready, Selection::Tangent)?;
        let is_cited =
            !matches!(allowed.theorems, Theorems::Including(_)) || self.rests_on_any(fact, named);
        (is_cited && self.is_narrow(fact, WIDTH)).then(|| (fact, self.state.clone()))
    }

    /// Looks for a proof that adds this layer of theorems, and as many after it as are allowed.
    /// Leaves in `ready` the instances of the first layer.
    fn layers(
        &mut self,
        claim: &Expr,
        allowed: Allowed,
        layer: usize,
        ready: &mut Vec<Ready>,
    ) -> Option<(FactId, State)> {
        if layer > allowed.depth {
            return None;
        }
        // Most steps apply a theorem that concludes the same kind of thing as the claim.
        let permitted = self.permitted(claim, allowed);
        let parts = claim.joined_by(Word::And).into_iter();
        let shapes: Vec<_> =
            parts.map(|part| self.terms.literal(part).map(|literal| literal.shape)).collect();
        let alike: Vec<RuleId> = (permitted.iter().copied())
            .filter(|id| match &self.rules.get(*id).conclusion {
                Part::Literal(pattern) => shapes.contains(&Some(pattern.shape)),
                Part::Relation(_) => shapes.contains(&None),
            })
            .collect();
        for theorems in [&alike, &permitted].into_iter().skip(usize::from(alike == permitted)) {
            *ready = self.ready(claim, theorems, allowed);
            let found = self.on_a_copy(|search| {
                let fact = match allowed.theorems {
                    Theorems::Including(named) => {
                        search.choose_with(claim, ready, WIDTH * layer, named)
                    }
                    _ => search.choose(claim, ready, WIDTH * layer),
                };
                fact.map(|fact| (fact, search.state.clone()))
            });
            if found.is_some() {
                return found;
            }
        }
        if layer == allowed.depth || ready.is_empty() {
            return None;
        }
        self.on_a_copy(|search| {
            ready.iter().for_each(|(instance, fact)| search.conclude(instance, *fact));
            search.close();
            search.layers(claim, allowed, layer + 1, &mut Vec::new())
        })
    }

    /// A claim's fact by two instances of the theorems that it names. Adding all of them in turn can
    /// fill the table of equations with products that hide what those two say.
    fn by_named_pair(&mut self, claim: &Expr, allowed: Allowed) -> Option<(FactId, State)> {
        (allowed.theorems.is_closed() && has_equation(claim)).then_some(())?;
        let outer = self.budget().begin_extra(allowance::NAMED_PAIRS);
        let permitted = self.permitted(claim, allowed);
        let ready = self.ready(claim, &permitted, allowed);
        let mut pairs = (1..ready.len()).flat_map(|last| (0..last).map(move |first| [first, last]));
        let found = pairs.find_map(|pair| {
            (!self.spent()).then_some(())?;
            let outer = self.budget().begin_part(allowance::NAMED_PAIR);
            let found = self.on_a_copy(|search| {
                for (instance, fact) in pair.map(|place| &ready[place]) {
                    search.conclude(instance, *fact);
                }
                search.close();
                Some((search.prove(claim)?, search.state.clone()))
            });
            self.budget().end_part(outer);
            found
        });
        self.budget().end_extra(outer);
        found
    }

    /// Runs a search, and then puts the state back.
    pub(super) fn on_a_copy<T>(&mut self, search: impl FnOnce(&mut Self) -> T) -> T {
        let base = self.state.clone();
        let found = search(self);
        self.state = base;
        found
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
                // The last instance may be enough by itself, though this proof happens to use
                // others.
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

    /// [`choose`](Self::choose), for a proof in which one of the named families takes part. Their
    /// instances go in first, so that the proof takes from them what it can.
    fn choose_with(
        &mut self,
        claim: &Expr,
        ready: &[Ready],
        width: usize,
        named: &[&str],
    ) -> Option<FactId> {
        let base = self.state.clone();
        let (own, mut others): (Vec<Ready>, Vec<Ready>) =
            ready.iter().partition(|(instance, _)| named.contains(&self.family(instance)));
        for _ in 0..=width {
            self.state = base.clone();
            let (fact, last) = self.add_until(claim, &[&own[..], &others].concat())?;
            if self.is_narrow(fact, width) {
                return self.rests_on_any(fact, named).then_some(fact);
            }
            others[..=last.checked_sub(own.len())?].rotate_right(1);
        }
        None
    }

    /// The name by which `geo [name]` knows the rule of an instance.
    pub(super) fn family(&self, instance: &Instance) -> &'static str {
        self.rules.get(instance.rule).entry.family()
    }

    fn rests_on_any(&mut self, fact: FactId, families: &[&str]) -> bool {
        self.support(&[fact]).into_iter().flatten().any(|id| {
            matches!(self.fact(id), Fact::Rule(instance, _) if families.contains(&self.family(instance)))
        })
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

    /// Whether a fact rests on at most `width` theorems.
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

    /// The instances of theorems that a fact rests on, where the members of one family about the
    /// same points count once.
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
