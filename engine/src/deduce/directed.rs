//! One step with directed angles: chasing, a layer of directed theorems, and chasing again.

mod angles;
mod lengths;

use rustc_hash::FxHashMap;

use super::budget::allowance;
use super::facts::{Fact, FactId, relate};
use super::layer::WIDTH;
use super::side::Literals;
use super::{Allowed, Conditions, Search, Stop, Theorems};
use crate::directed::{Chase, Claim, Closure, DirectedFact, DirectedFactId, Instance, Support};
use crate::figure::{Figure, Truth};
use crate::language::{Expr, FactRef, Space, Word};
use crate::rules::Rules;
use crate::rules::shape::Literal;

/// The layers of theorems with which a gap is filled.
const GAP_LAYERS: usize = 3;

/// Where a fact comes from.
#[derive(Clone, Copy, Debug)]
enum Origin {
    Stated(FactRef),
    /// A constructed point is its construction.
    Definition,
}

/// The hypotheses, lines and constructions as they are written, and their closure under chasing.
#[derive(Clone, Debug, Default)]
pub struct Chasing {
    given: Vec<(Origin, Expr)>,
    /// The closure, and how many of `given` it has taken in. It is made on demand, since most
    /// solutions never need it.
    closure: Option<Box<(Closure, usize)>>,
    /// Whether some directed step has conceded a condition.
    has_conditions: bool,
}

impl Chasing {
    pub(super) fn state(&mut self, origin: FactRef, claim: &Expr) {
        self.given.push((Origin::Stated(origin), claim.clone()));
    }

    pub(super) fn define(&mut self, point: Expr, definition: &Expr) {
        self.given.push((Origin::Definition, relate(Word::SamePoint, &point, definition)));
    }

    fn up_to_date(&mut self, rules: &'static Rules, figure: &Figure) -> &Closure {
        let (closure, count) = &mut **self
            .closure
            .get_or_insert_with(|| Box::new((Closure::new(&rules.directed, figure), 0)));
        closure.follow(figure);
        for (number, (_, claim)) in self.given.iter().enumerate().skip(*count) {
            claim.joined_by(Word::And).into_iter().for_each(|part| closure.give(number, part));
        }
        *count = self.given.len();
        closure.chase();
        closure
    }

    /// The allowance for the side conditions of the next step.
    fn side_work(&self) -> u64 {
        match self.has_conditions {
            true => allowance::DIRECTED_SIDE_CONDITIONS_ONCE_CONCEDED,
            false => allowance::DIRECTED_SIDE_CONDITIONS,
        }
    }

    /// Forgets what was worked out in another figure.
    pub(super) fn forget(&mut self) {
        self.closure = None;
    }
}

impl Search {
    /// Whether a step asks for directed deduction, by a theorem that it names or by its claim.
    pub fn is_directed(&self, claim: &Expr, allowed: Allowed) -> bool {
        let asks = match allowed.theorems.named() {
            [] => claim.has(|word| matches!(word, Word::DirectedAngle | Word::Congruous)),
            named => named.iter().any(|family| self.rules.is_directed(family)),
        };
        self.space == Space::Plane && !self.is_blind() && asks
    }

    /// Whether it names directed theorems and no others.
    pub(super) fn is_only_directed(&self, allowed: Allowed) -> bool {
        let named = allowed.theorems.named();
        !named.is_empty() && named.iter().all(|family| self.rules.is_directed(family))
    }

    /// The facts so far, closed under chasing in the first figure.
    pub(crate) fn chase(&self) -> Closure {
        self.chasing.clone().up_to_date(self.rules, &self.terms.figures[0]).clone()
    }

    /// Finds a claim's fact, with all that it reads from the figure settled.
    pub(super) fn directed_step(&mut self, claim: &Expr, allowed: Allowed) -> Result<FactId, Stop> {
        let side_work = self.chasing.side_work();
        self.budget().begin_directed_step(side_work);
        let closure =
            layers(self.chasing.up_to_date(self.rules, &self.terms.figures[0]), claim, allowed)
                .ok_or(Stop::NothingFollows)?;
        let mut writer = Derivation {
            search: self,
            closure: &closure,
            facts: FxHashMap::default(),
            read: Vec::new(),
        };
        let fact = writer.claim(claim, closure.now()).ok_or(Stop::NothingFollows)?;
        let read = writer.read;
        let mut open: Literals = read.iter().map(|(literal, _)| *literal).collect();
        self.side_prover().settle_within(side_work, &mut open);
        if !open.is_empty() && allowed.conditions == Conditions::Forbidden {
            return Err(Stop::Unsettled(
                open.iter().map(|literal| self.terms.expr(*literal)).collect(),
            ));
        }
        for (literal, line) in read.into_iter().filter(|(literal, _)| open.contains(literal)) {
            let condition = self.record(Fact::Condition(literal, line));
            self.side_prover().put_settled(literal, condition);
            self.chasing.has_conditions = true;
        }
        Ok(fact)
    }
}

/// The closure with the fewest layers of theorems that gives a claim.
fn layers(base: &Closure, claim: &Expr, allowed: Allowed) -> Option<Closure> {
    let parts: Vec<Claim> = claim
        .joined_by(Word::And)
        .into_iter()
        .map(|part| base.read(part))
        .collect::<Option<_>>()?;
    let gives = |closure: &Closure| parts.iter().all(|part| closure.knows(part));
    if parts.iter().any(|part| matches!(part, Claim::Condition(..))) {
        return None;
    }
    let mut closure = base.clone();
    let named = allowed.theorems.named();
    let is_named = |instance: &Instance| named.contains(&instance.rule.entry.family());
    let is_gap = allowed.theorems == Theorems::Unlimited;
    for layer in 1..=if is_gap { GAP_LAYERS } else { allowed.depth } {
        if gives(&closure) {
            break;
        }
        let mut ready =
            closure.ready(|family| !allowed.theorems.is_closed() || named.contains(&family));
        ready.sort_by_key(|instance| !is_named(instance));
        // Most claims are what one instance concludes. The others are added only if need be.
        let unknown = parts.iter().filter(|part| !closure.knows(part));
        let direct: Vec<Instance> = unknown
            .filter_map(|part| {
                ready.iter().find(|instance| closure.amounts_to(instance, part)).copied()
            })
            .collect();
        for batch in [&direct, &ready] {
            if !gives(&closure) {
                batch.iter().for_each(|instance| closure.fire(*instance));
                closure.chase();
            }
        }
        if gives(&closure) && !is_gap {
            let used = closure.theorems_among(&closure.behind(&parts)?);
            let needs_named = matches!(allowed.theorems, Theorems::Including(_));
            if used.len() > WIDTH * layer || needs_named && !used.iter().any(is_named) {
                return None;
            }
        }
    }
    gives(&closure).then_some(closure)
}

/// Turns the facts of a closure into facts of the search.
struct Derivation<'a> {
    search: &'a mut Search,
    closure: &'a Closure,
    facts: FxHashMap<DirectedFactId, FactId>,
    /// What is read from the figure, in canonical form. An order comes with the fact of its line.
    read: Vec<(Literal, Option<FactId>)>,
}

impl Derivation<'_> {
    /// The fact for a claim just as it is written, from what the closure knew before one of its
    /// facts.
    fn claim(&mut self, claim: &Expr, before: DirectedFactId) -> Option<FactId> {
        if let (Some(Word::And), [p, q]) = (claim.word(), claim.arguments()) {
            let premises = [self.claim(p, before)?, self.claim(q, before)?];
            return Some(self.search.lemma("Logic.and_intro", &[p, q], &premises, claim.clone()));
        }
        match self.closure.support(&Claim::of(claim)?, before)? {
            Support::Fact(id) => {
                let fact = self.translate(id)?;
                Some(self.search.lemma("Logic.restate", &[claim], &[fact], claim.clone()))
            }
            Support::Figure(line) => {
                let line = line.map_or(Some(None), |line| self.translate(line).map(Some))?;
                self.condition(claim, line)
            }
            Support::Sum { chase, multiple, parts } => {
                let parts: Vec<(i64, FactId)> = parts
                    .into_iter()
                    .map(|(times, id)| Some((times, self.translate(id)?)))
                    .collect::<Option<_>>()?;
                match (chase, &parts[..]) {
                    (_, &[(_, fact)]) if self.search.claim(fact) == *claim => Some(fact),
                    (Chase::Angles, _) => self.by_angles(claim, multiple, &parts),
                    (Chase::Ratios, _) => self.by_ratios(claim, multiple, &parts),
                    (Chase::Lengths | Chase::Squares, _) => self.by_sum(claim, multiple, &parts),
                }
            }
        }
    }

    fn translate(&mut self, id: DirectedFactId) -> Option<FactId> {
        if let Some(fact) = self.facts.get(&id) {
            return Some(*fact);
        }
        let fact = match self.closure.fact(id) {
            DirectedFact::Given(number, part) => self.given(*number, part)?,
            DirectedFact::Proportion(claim) => self.claim(claim, id)?,
            DirectedFact::Rule(instance, unfolded) => {
                let entry = &instance.rule.entry;
                let mut premises =
                    unfolded.map_or(Some(Vec::new()), |id| Some(vec![self.translate(id)?]))?;
                for premise in &entry.premises[premises.len()..] {
                    premises.push(self.claim(&instance.fill(premise), id)?);
                }
                let points: Vec<Expr> = instance.arguments().collect();
                let conclusion = instance.fill(&entry.conclusion);
                self.search.lemma(
                    &entry.name,
                    &points.iter().collect::<Vec<_>>(),
                    &premises,
                    conclusion,
                )
            }
        };
        self.facts.insert(id, fact);
        Some(fact)
    }

    /// The fact for a conjunct of something that is given.
    fn given(&mut self, number: usize, part: &Expr) -> Option<FactId> {
        let (origin, mut claim) = self.search.chasing.given[number].clone();
        let mut fact = match origin {
            Origin::Stated(origin) => self.search.record(Fact::Given(origin, claim.clone())),
            Origin::Definition => {
                self.search.lemma("Logic.same_point", &[&claim.arguments()[0]], &[], claim.clone())
            }
        };
        while claim != *part {
            let [p, q] = claim.arguments() else { return None };
            let (name, half) = match p.joined_by(Word::And).contains(&part) {
                true => ("Logic.and_left", p.clone()),
                false => ("Logic.and_right", q.clone()),
            };
            fact = self.search.lemma(name, &[p, q], &[fact], half.clone());
            claim = half;
        }
        Some(fact)
    }

    /// An order or a non-degeneracy, which the figure must show by a clear margin.
    fn condition(&mut self, claim: &Expr, line: Option<FactId>) -> Option<FactId> {
        let search = &mut *self.search;
        (search.terms.figures[0].truth(claim) == Ok(Truth::Holds)).then_some(())?;
        let literal = search.terms.literal(claim)?;
        let canonical = search.rules.shapes.canonical(literal);
        if self.read.iter().all(|(known, _)| *known != canonical) {
            self.read.push((canonical, line));
        }
        Some(search.record(Fact::Read(literal)))
    }

    fn distinct(&mut self, ends: &[Expr]) -> Option<FactId> {
        self.condition(&relate(Word::SamePoint, &ends[0], &ends[1]).denial(), None)
    }
}
