//! All that follows from some facts and values, each by the cheapest steps found.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use smallvec::SmallVec;

use super::algebra::{Algebra, Outcome};
use super::ground::{FactId, Ground};
use super::quantity::{Equation, QuantityId};
use crate::figure::geometry::{Points, Segments};
use crate::words::reasons::Reason;

/// The place of a step among a derivation's inferences.
pub(crate) type StepId = usize;
pub(crate) type Premises = SmallVec<[StepId; 4]>;

/// Why something is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// A fact of the figure, by its place among the sources.
    Source(usize),
    /// A value that the problem states.
    Given(QuantityId),
    /// An instance of a rule or a lemma, by its place among the clauses.
    Clause(usize),
    /// An equation that a rule asks for, and that the premises give at a glance.
    Evident,
    /// The value that the first premise, an equation, leaves for a quantity.
    Value(QuantityId),
    /// The relation that the first premise leaves between two quantities.
    Link(QuantityId, QuantityId),
    /// The relation that the premises give, one after another.
    Chain(QuantityId, QuantityId),
}

/// What a solution must add to the diagram. A step that adds less is preferred at any cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Aid {
    #[default]
    Nothing,
    Segments,
    Points,
}

/// All that some steps rest on.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Needs {
    pub aid: Aid,
    /// Roughly the length of the working.
    pub cost: u32,
    /// The length of the longest chain of theorems in which each uses the one before.
    pub layers: u32,
    pub points: Points,
    pub segments: Segments,
    /// The facts of the figure that are used, with a bit for each of [`Ground::sources`].
    pub sources: u128,
}

impl Needs {
    fn and(self, other: Needs) -> Needs {
        Needs {
            aid: self.aid.max(other.aid),
            cost: self.cost.saturating_add(other.cost),
            layers: self.layers.max(other.layers),
            points: self.points | other.points,
            segments: self.segments | other.segments,
            sources: self.sources | other.sources,
        }
    }
}

/// A step that has been taken, with the earlier steps that it uses.
#[derive(Clone)]
pub(crate) struct Inference {
    pub step: Step,
    pub premises: Premises,
    pub needs: Needs,
}

/// A step that may be possible, waiting in the queue.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Move {
    /// Carries a value along a link.
    Carry { from: QuantityId, to: QuantityId, link: StepId },
    /// Applies a clause, by its place.
    Clause(usize),
    /// Solves an equation that is known, or sees that one which a rule asks for is evident.
    Equation(FactId),
}

/// The steps so far. The cheapest possible step is always taken next, as in Dijkstra's algorithm.
#[derive(Clone)]
pub(crate) struct Derivation<'a> {
    pub ground: &'a Ground<'a>,
    pub inferences: Vec<Inference>,
    /// The step that gives each fact.
    pub facts: Vec<Option<StepId>>,
    pub algebra: Algebra<'a>,
    queue: BinaryHeap<Reverse<(Aid, u32, Move)>>,
}

/// The extra cost of a formula that is longer than Pythagoras' theorem. Without it, the law of
/// cosines would be used on right triangles, since it needs no premise.
fn surcharge(equation: &Equation) -> u32 {
    if equation.is_linear() { 0 } else { 4 * equation.terms.len().saturating_sub(3) as u32 }
}

impl<'a> Derivation<'a> {
    /// Reasons from the sources that are not `without`, and from the values of some quantities.
    pub(crate) fn new(ground: &'a Ground<'a>, without: u128, givens: &[QuantityId]) -> Self {
        let mut this = Derivation {
            ground,
            inferences: Vec::new(),
            facts: vec![None; ground.facts.len()],
            algebra: Algebra::new(&ground.quantities, &ground.limits),
            queue: BinaryHeap::new(),
        };
        for (place, source) in ground.sources.iter().enumerate() {
            if without & 1 << place == 0 && this.facts[source.fact].is_none() {
                let step = this.record(Step::Source(place), Premises::new());
                this.establish(source.fact, step);
            }
        }
        givens.iter().for_each(|&given| this.state(given));
        let is_free = |place: &usize| ground.clauses[*place].premises.iter().all(Option::is_none);
        (0..ground.clauses.len()).filter(is_free).for_each(|place| this.offer(Move::Clause(place)));
        this.run();
        this
    }

    /// Adds a value, and all that follows from it.
    pub(crate) fn give(&mut self, quantity: QuantityId) {
        self.state(quantity);
        self.run();
    }

    fn state(&mut self, quantity: QuantityId) {
        let step = self.record(Step::Given(quantity), Premises::new());
        self.know(quantity, step);
    }

    pub(crate) fn needs(&self, steps: &[StepId]) -> Needs {
        steps.iter().fold(Needs::default(), |all, &step| all.and(self.inferences[step].needs))
    }

    /// What a step needs, with all that its premises do.
    fn weigh(&self, step: Step, premises: &[StepId]) -> Needs {
        let Ground { quantities, clauses, sources, geometry, auxiliary, .. } = self.ground;
        let mut needs = self.needs(premises);
        let (cost, points) = match step {
            Step::Source(place) => {
                needs.sources |= 1 << place;
                let claim = sources[place].claim.as_ref();
                (0, claim.map_or(0, |claim| claim.points(&crate::pattern::identity())))
            }
            Step::Given(q) => (0, quantities[q].points),
            Step::Evident => (1, 0),
            Step::Value(q) => (2, quantities[q].points),
            Step::Link(a, b) => (7, quantities[a].points | quantities[b].points),
            Step::Chain(a, b) => (2, quantities[a].points | quantities[b].points),
            Step::Clause(place) => {
                let clause = &clauses[place];
                let undrawn = (clause.segments & !geometry.drawn).count_ones();
                needs.segments |= clause.segments;
                needs.aid = needs.aid.max(if undrawn > 0 { Aid::Segments } else { Aid::Nothing });
                needs.layers += u32::from(clause.warrant.theorem.is_some());
                let said = 3 * u32::from(clause.warrant.reason != Reason::Unsaid);
                let formula = self.ground.facts[clause.conclusion].equation.as_ref();
                (said + undrawn + formula.map_or(0, surcharge), clause.points)
            }
        };
        let aid = if points & auxiliary != 0 { Aid::Points } else { Aid::Nothing };
        needs.and(Needs { aid, cost, points, ..Needs::default() })
    }

    fn record(&mut self, step: Step, premises: Premises) -> StepId {
        self.inferences.push(Inference { step, needs: self.weigh(step, &premises), premises });
        self.inferences.len() - 1
    }

    /// Notes that a fact is known, and offers the moves that it may allow.
    fn establish(&mut self, fact: FactId, step: StepId) {
        self.facts[fact] = Some(step);
        self.ground.facts[fact].uses.iter().for_each(|&clause| self.offer(Move::Clause(clause)));
        if self.inferences[step].step != Step::Evident {
            self.offer(Move::Equation(fact));
            if let Some(equation) = &self.ground.facts[fact].equation {
                self.algebra.add_shortcut(equation, step);
            }
        }
    }

    /// The same for a value.
    fn know(&mut self, quantity: QuantityId, step: StepId) {
        self.algebra.values[quantity] = Some(step);
        for (to, link) in self.algebra.links[quantity].clone() {
            self.offer(Move::Carry { from: quantity, to, link });
        }
        self.revisit(quantity);
    }

    fn revisit(&mut self, quantity: QuantityId) {
        let equations = &self.ground.quantities[quantity].equations;
        equations.iter().for_each(|&fact| self.offer(Move::Equation(fact)));
    }

    /// The step that a move would take now, with the premises that it has apart from algebra.
    fn plan(&self, what: Move) -> Option<(Step, Premises, Option<Outcome>)> {
        let Ground { quantities, clauses, facts, .. } = self.ground;
        match what {
            Move::Carry { from, to, link } => {
                quantities[to].exact().filter(|_| self.algebra.values[to].is_none())?;
                Some((
                    Step::Value(to),
                    Premises::from_slice(&[link, self.algebra.values[from]?]),
                    None,
                ))
            }
            Move::Clause(place) => {
                let clause =
                    Some(&clauses[place]).filter(|c| self.facts[c.conclusion].is_none())?;
                let premises = clause.premises.iter().flatten().map(|&fact| self.facts[fact]);
                Some((Step::Clause(place), premises.collect::<Option<_>>()?, None))
            }
            Move::Equation(fact) => {
                let known = self.facts[fact];
                let wanted = known.is_some() || !facts[fact].uses.is_empty();
                let outcome =
                    self.algebra.outcome(facts[fact].equation.as_ref().filter(|_| wanted)?);
                let step = match (known, outcome) {
                    (None, Outcome::Nothing) => Step::Evident,
                    (Some(_), Outcome::Fixes(q)) if quantities[q].exact().is_some() => {
                        Step::Value(q)
                    }
                    (Some(_), Outcome::Links(a, b, _)) => Step::Link(a, b),
                    _ => return None,
                };
                Some((step, known.into_iter().collect(), Some(outcome)))
            }
        }
    }

    fn equation(&self, what: Move) -> Option<&'a Equation> {
        let Move::Equation(fact) = what else { return None };
        self.ground.facts[fact].equation.as_ref()
    }

    /// Whether an equation is itself the link between its two quantities.
    fn is_link(&self, what: Move, step: Step) -> bool {
        let plain = |equation: &Equation| equation.quantities.len() == 2 && equation.is_linear();
        matches!(step, Step::Link(..)) && self.equation(what).is_some_and(plain)
    }

    /// What a move would need now, and its cost, if it can be made.
    fn price(&self, what: Move) -> Option<(Aid, u32)> {
        let (step, mut premises, _) = self.plan(what)?;
        if let Some(equation) = self.equation(what) {
            premises.extend(self.groundwork(equation).into_iter().flat_map(|(_, steps)| steps));
        }
        let needs = if self.is_link(what, step) {
            self.needs(&premises)
        } else {
            self.weigh(step, &premises)
        };
        // The value that is carried was often found by way of the same link, so adding their costs
        // would count that link twice.
        let dearest = || premises.iter().map(|&premise| self.inferences[premise].needs.cost).max();
        Some((
            needs.aid,
            if matches!(what, Move::Carry { .. }) { dearest()? + 2 } else { needs.cost },
        ))
    }

    fn offer(&mut self, what: Move) {
        self.queue.extend(self.price(what).map(|(aid, cost)| Reverse((aid, cost, what))));
    }

    /// What must be put into an equation to use it: for each quantity, the step to its value, or the
    /// links that express it by the first member of its class in the equation.
    fn groundwork(&self, equation: &Equation) -> SmallVec<[(Option<Step>, Premises); 4]> {
        let leaders = self.algebra.leaders(equation);
        let of = |&q: &QuantityId| match self.algebra.values[q] {
            Some(value) => Some((None, Premises::from_slice(&[value]))),
            None if leaders.contains(&q) => None,
            None => leaders.iter().find_map(|&leader| {
                Some((Some(Step::Chain(leader, q)), self.algebra.path(leader, q)?))
            }),
        };
        equation.quantities.iter().filter_map(of).collect()
    }

    /// The values and relations that go into an equation.
    pub(crate) fn support(&mut self, equation: &Equation) -> Premises {
        let groundwork = self.groundwork(equation);
        let one = |(chain, steps): (Option<Step>, Premises)| {
            let Some(chain @ Step::Chain(from, to)) = chain.filter(|_| steps.len() > 1) else {
                return steps[0];
            };
            let cost = |step: StepId| {
                let Needs { aid, cost, .. } = self.inferences[step].needs;
                cost.min(1000) + [1, 10_000, 1_000_000][aid as usize]
            };
            match self.algebra.best_path(from, to, cost).unwrap_or(steps) {
                steps if steps.len() > 1 => self.record(chain, steps),
                steps => steps[0],
            }
        };
        groundwork.into_iter().map(one).collect()
    }

    fn run(&mut self) {
        while let Some(Reverse((aid, cost, what))) = self.queue.pop() {
            // What an equation says changes as more is known.
            if self.price(what).is_some_and(|price| price > (aid, cost)) {
                self.offer(what);
                continue;
            }
            let Some((step, mut premises, outcome)) = self.plan(what) else { continue };
            if let Some(equation) = self.equation(what) {
                premises.extend(self.support(equation));
            }
            let id =
                if self.is_link(what, step) { premises[0] } else { self.record(step, premises) };
            match (step, what, outcome) {
                (Step::Value(quantity), ..) => self.know(quantity, id),
                (Step::Clause(place), ..) => {
                    self.establish(self.ground.clauses[place].conclusion, id)
                }
                (Step::Evident, Move::Equation(fact), _) => self.establish(fact, id),
                (.., Some(Outcome::Links(a, b, rate))) => {
                    self.algebra.merge(a, b, rate, id).into_iter().for_each(|q| self.revisit(q));
                }
                _ => {}
            }
        }
    }

    /// Some steps and all that they rest on, earliest first along each line of reasoning.
    pub(crate) fn trace(&self, roots: &[StepId]) -> Vec<StepId> {
        fn visit(inferences: &[Inference], step: StepId, order: &mut Vec<StepId>) {
            if !order.contains(&step) {
                // An equation comes last, next to what is worked out from it.
                let premises = &inferences[step].premises;
                let solved = matches!(inferences[step].step, Step::Value(_) | Step::Link(..));
                let (first, rest) = premises.split_at(usize::from(solved));
                rest.iter().chain(first).for_each(|&premise| visit(inferences, premise, order));
                order.push(step);
            }
        }
        let mut order = Vec::new();
        roots.iter().for_each(|&root| visit(&self.inferences, root, &mut order));
        order
    }
}
