//! The deductive closure of some facts: all that chasing and the theorems give from them, guided by
//! one figure.

mod proportions;

use rustc_hash::FxHashMap;

use super::claim::{Claim, PRIMES};
use super::patterns::{self, Objects};
use super::places::{Places, Point};
use super::table::Table;
use super::{MOST_POINTS, Rule};
use crate::figure::Figure;
use crate::figure::vector::Vector;
use crate::language::{Expr, Kind, Var, Word};
use crate::rules::shape::fits;

/// The most instances that are kept. A figure with many symmetries has millions.
const MOST_INSTANCES: usize = 400_000;

/// The binding that maps each point to itself, for a claim of the solution and not of a rule.
pub(super) const NAMED: [Point; MOST_POINTS] = {
    let (mut points, mut point) = ([0; MOST_POINTS], 0);
    while point < MOST_POINTS {
        points[point] = point as Point;
        point += 1;
    }
    points
};

/// A fact, by its place in the order of discovery.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DirectedFactId(pub u32);

/// A directed rule, with a point for each of its variables.
#[derive(Clone, Copy, Debug)]
pub struct Instance {
    pub rule: &'static Rule,
    pub binding: [Point; 8],
}

impl Instance {
    /// The value of each of the rule's variables.
    pub fn arguments(&self) -> impl Iterator<Item = Expr> {
        self.binding[..self.rule.entry.variables].iter().map(|&point| Expr::var(Var(point.into())))
    }

    pub fn fill(&self, pattern: &Expr) -> Expr {
        pattern.substitute(&|var| Expr::var(Var(self.binding[var.index()].into())))
    }
}

/// Something that a closure knows, with its reason.
#[derive(Clone, Debug)]
pub enum DirectedFact {
    /// A claim that is given, with the caller's number for it.
    Given(usize, Expr),
    /// An instance, and the fact that it unfolds if it does.
    Rule(Instance, Option<DirectedFactId>),
    /// A constant ratio that one table gives, in the form that another needs.
    Proportion(Expr),
}

impl DirectedFact {
    pub fn claim(&self) -> Expr {
        match self {
            DirectedFact::Given(_, claim) | DirectedFact::Proportion(claim) => claim.clone(),
            DirectedFact::Rule(instance, _) => instance.fill(&instance.rule.entry.conclusion),
        }
    }
}

/// An incidence, in the one order of its points that is kept.
type Incidence = (Word, [Point; 4]);

pub(super) fn incidence(word: Word, slots: &[u8], binding: &[Point]) -> Incidence {
    let mut points = [0; 4];
    points.iter_mut().zip(slots).for_each(|(point, &slot)| *point = binding[usize::from(slot)]);
    points[usize::from(word == Word::Midpoint)..slots.len()].sort_unstable();
    (word, points)
}

/// The facts that follow by chasing from those given, and the theorems that could add to them.
#[derive(Clone, Debug)]
pub struct Closure {
    rules: &'static [Rule],
    pub(super) places: Places,
    objects: Objects,
    /// By [`Chase`](super::Chase).
    pub(super) tables: [Table; 4],
    pub(super) incidences: FxHashMap<Incidence, DirectedFactId>,
    pub(super) facts: Vec<DirectedFact>,
    /// The instances that are true in the figure and not yet known: routine ones, and theorems.
    routine: Vec<Instance>,
    theorems: Vec<Instance>,
    /// How many points there were when the figure was last searched for instances.
    searched: usize,
    /// The rank of each table when it was last searched for constant ratios.
    compared: [usize; 4],
}

impl Closure {
    /// Starts with the points of a figure, and no facts.
    pub fn new(rules: &'static [Rule], figure: &Figure) -> Closure {
        let mut closure = Closure {
            rules,
            places: Places::new(figure.size(), figure.error()),
            objects: Objects::default(),
            tables: [0; 4].map(|_| Table::new(PRIMES.len())),
            incidences: FxHashMap::default(),
            facts: Vec::new(),
            routine: Vec::new(),
            theorems: Vec::new(),
            searched: 0,
            compared: [0; 4],
        };
        closure.follow(figure);
        closure
    }

    /// Extends the closure to the points that have since been constructed in the figure.
    pub fn follow(&mut self, figure: &Figure) {
        for value in figure.values.iter().skip(self.places.count()) {
            self.add_point(value.point());
        }
    }

    pub fn add_point(&mut self, place: Option<Vector>) {
        if self.places.count() < MOST_POINTS {
            self.places.push(place);
            self.tables.iter_mut().for_each(|table| table.grow(self.places.segments()));
        }
    }

    pub fn places(&self) -> &Places {
        &self.places
    }

    /// The figure's lines and circles, as of the last [`chase`](Self::chase).
    pub fn objects(&self) -> &Objects {
        &self.objects
    }

    pub fn fact(&self, id: DirectedFactId) -> &DirectedFact {
        &self.facts[id.0 as usize]
    }

    /// Reads a claim about the points so far, if chasing handles its kind and it is true in the
    /// figure.
    pub fn read(&self, claim: &Expr) -> Option<Claim> {
        let is_here = claim.variables().iter().all(|var| var.index() < self.places.count());
        Claim::of(claim).filter(|claim| is_here && self.places.bear_out(claim, &NAMED))
    }

    /// Takes a fact as given. A claim that no table holds and no rule unfolds has no effect.
    pub fn give(&mut self, number: usize, claim: &Expr) {
        self.absorb(DirectedFact::Given(number, claim.clone()), claim);
    }

    fn absorb(&mut self, fact: DirectedFact, claim: &Expr) {
        let id = DirectedFactId(self.facts.len() as u32);
        self.facts.push(fact);
        if let Some(claim) = self.read(claim) {
            self.enter(&claim, &NAMED, id);
        }
        for rule in self.rules.iter().filter(|rule| rule.pattern.is_none()) {
            let Some(instance) = self.unfolding(rule, claim) else { continue };
            let fact = DirectedFact::Rule(instance, Some(id));
            self.absorb(fact.clone(), &fact.claim());
        }
    }

    fn unfolding(&self, rule: &'static Rule, claim: &Expr) -> Option<Instance> {
        let mut leaves = [None; 8];
        fits(&rule.entry.premises[0], claim, &mut leaves).then_some(())?;
        let mut binding = [0; 8];
        for (point, leaf) in binding.iter_mut().zip(&leaves[..rule.entry.variables]) {
            let Kind::Var(var) = (*leaf)?.kind() else { return None };
            *point = (var.index() < self.places.count()).then_some(var.0 as Point)?;
        }
        let holds = |premise| self.places.bear_out(premise, &binding);
        rule.premises.iter().flatten().all(holds).then_some(Instance { rule, binding })
    }

    /// Enters the claim of a fact into the tables or the incidences, and says whether it is new.
    fn enter(&mut self, claim: &Claim, binding: &[Point], id: DirectedFactId) -> bool {
        match claim {
            Claim::Equation(forms) => forms.iter().fold(false, |is_new, form| {
                self.tables[form.chase as usize].add(&form.row(binding), id) | is_new
            }),
            Claim::Incidence(word, slots) => {
                *self.incidences.entry(incidence(*word, slots, binding)).or_insert(id) == id
            }
            Claim::Condition(..) => false,
        }
    }

    /// Whether a claim that is true in the figure is known. An order needs its points on a line.
    fn has(&self, claim: &Claim, binding: &[Point]) -> bool {
        let has = |word, slots| self.incidences.contains_key(&incidence(word, slots, binding));
        match claim {
            Claim::Equation(forms) => {
                forms.iter().any(|form| self.tables[form.chase as usize].gives(form.terms(binding)))
            }
            Claim::Incidence(word, slots) => has(*word, slots),
            Claim::Condition(Word::Between, true, slots) => has(Word::Collinear, slots),
            Claim::Condition(..) => true,
        }
    }

    pub fn knows(&self, claim: &Claim) -> bool {
        self.has(claim, &NAMED)
    }

    /// Whether an instance's conclusion, with the facts so far, says the same as a claim.
    pub fn amounts_to(&self, Instance { rule, binding }: &Instance, claim: &Claim) -> bool {
        match (&rule.conclusion, claim) {
            (Some(Claim::Equation(concluded)), Claim::Equation(claimed)) => {
                concluded.iter().any(|one| {
                    let table = &self.tables[one.chase as usize];
                    let [a, b] = table.values(one.terms(binding));
                    let alike = claimed.iter().filter(|other| other.chase == one.chase);
                    alike
                        .map(|other| table.values(other.terms(&NAMED)))
                        .any(|[c, d]| a * d == b * c)
                })
            }
            (Some(Claim::Incidence(word, slots)), Claim::Incidence(other, named)) => {
                incidence(*word, slots, binding) == incidence(*other, named, &NAMED)
            }
            _ => false,
        }
    }

    fn find_instances(&mut self) {
        let fresh = std::mem::replace(&mut self.searched, self.places.count()) as Point;
        let Closure { rules, places, routine, theorems, .. } = self;
        let mut by_pattern: Vec<Vec<&'static Rule>> = Vec::new();
        for (rule, pattern) in rules.iter().filter_map(|rule| Some((rule, rule.pattern? as usize)))
        {
            by_pattern.resize(by_pattern.len().max(pattern + 1), Vec::new());
            by_pattern[pattern].push(rule);
        }
        self.objects = patterns::find(places, fresh, &mut |pattern, points| {
            if points.iter().all(|&point| point < fresh) || theorems.len() >= MOST_INSTANCES {
                return;
            }
            let mut binding = [0; 8];
            binding[..points.len()].copy_from_slice(points);
            for &rule in by_pattern.get(pattern as usize).into_iter().flatten() {
                let mut claims = rule.premises.iter().chain([&rule.conclusion]).flatten();
                if claims.all(|claim| places.bear_out(claim, &binding)) {
                    (if rule.is_routine() { &mut *routine } else { &mut *theorems })
                        .push(Instance { rule, binding });
                }
            }
        });
    }

    /// Takes out the instances whose premises are known, and drops those whose conclusions are.
    fn take_ready(&self, instances: &mut Vec<Instance>) -> Vec<Instance> {
        let mut ready = Vec::new();
        instances.retain(|instance @ Instance { rule, binding }| {
            if rule.conclusion.iter().all(|claim| self.has(claim, binding)) {
                return false;
            }
            let is_ready = rule.premises.iter().flatten().all(|claim| self.has(claim, binding));
            ready.extend(is_ready.then_some(*instance));
            !is_ready
        });
        ready
    }

    /// Adds the conclusion of an instance whose premises are known.
    pub fn fire(&mut self, instance: Instance) {
        let id = DirectedFactId(self.facts.len() as u32);
        if instance.rule.conclusion.iter().any(|claim| self.enter(claim, &instance.binding, id)) {
            self.facts.push(DirectedFact::Rule(instance, None));
        }
    }

    /// Runs routine reasoning until nothing more follows.
    pub fn chase(&mut self) {
        if self.searched < self.places.count() {
            self.find_instances();
        }
        let mut routine = std::mem::take(&mut self.routine);
        loop {
            let before = self.facts.len();
            self.tables.iter_mut().for_each(Table::refresh);
            self.take_ready(&mut routine).into_iter().for_each(|instance| self.fire(instance));
            if self.facts.len() == before {
                self.share_proportions();
            }
            if self.facts.len() == before {
                break;
            }
        }
        self.routine = routine;
    }

    /// The instances of some families of theorems that could be added now.
    pub fn ready(&self, is_allowed: impl Fn(&str) -> bool) -> Vec<Instance> {
        let allowed =
            self.theorems.iter().filter(|instance| is_allowed(instance.rule.entry.family()));
        self.take_ready(&mut allowed.copied().collect())
    }

    /// Adds layer upon layer of theorems, until the claim is known or nothing more follows.
    pub fn saturate(&mut self, goal: &[Claim]) -> bool {
        loop {
            self.chase();
            if goal.iter().all(|claim| self.knows(claim)) {
                return true;
            }
            let mut theorems = std::mem::take(&mut self.theorems);
            let mut ready = self.take_ready(&mut theorems);
            self.theorems = theorems;
            if ready.is_empty() {
                return false;
            }
            // Of several theorems with one conclusion, the one that asks least makes the most
            // natural proof, so it is preferred.
            ready.sort_by_key(|instance| instance.rule.entry.variables);
            ready.into_iter().for_each(|instance| self.fire(instance));
        }
    }
}
