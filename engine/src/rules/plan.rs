//! The order in which a rule's variables are bound, with each test as early as it can be made.

use super::pattern::{Part, Pattern, Slots};
use super::rule::Rule;
use super::shape::{Shape, Shapes, Tuple};

#[derive(Clone, Debug)]
pub enum Move {
    Join(Join),
    Distinct(u8, u8),
    /// Tests a premise in the figure.
    Test(usize),
    /// Passes over a conclusion that is known already, or false in the figure.
    Prune,
}

/// Goes through the facts that fit a pattern.
#[derive(Clone, Debug)]
pub struct Join {
    /// Its place in [`Rule::joins`].
    pub place: Option<usize>,
    pub pattern: Pattern,
    /// Whether any of its variables is still free.
    pub binds: bool,
    /// The bits of the places whose variables are bound.
    pub mask: u128,
    /// The first or second pair of places, if both of its variables are bound.
    pub pair: Option<usize>,
}

impl Join {
    fn new(place: Option<usize>, pattern: &Pattern, bound: Slots, shapes: &Shapes) -> Join {
        let is_bound = |slot: &u8| bound >> slot & 1 == 1;
        let pair_of = |pattern: &Pattern| {
            let mut pairs = pattern.slots.chunks_exact(2).take(2);
            pairs.position(|pair| pair.iter().all(is_bound)).filter(|_| pattern.slots.len() > 2)
        };
        // Every variant of a fact is stored, so any variant of the pattern finds the same.
        let mut variants = shapes.info(pattern.shape).variants.iter().map(|variant| {
            let places = variant.order[..pattern.slots.len()].iter();
            Pattern {
                shape: pattern.shape,
                slots: places.map(|&from| pattern.slots[usize::from(from)]).collect(),
            }
        });
        let pattern =
            variants.find(|variant| pair_of(variant).is_some()).unwrap_or_else(|| pattern.clone());
        let mask =
            Tuple::of(pattern.slots.iter().map(|slot| if is_bound(slot) { !0 } else { 0 })).bits();
        Join {
            place,
            binds: !pattern.slots.iter().all(is_bound),
            mask,
            pair: pair_of(&pattern),
            pattern,
        }
    }
}

pub type Plan = Vec<Move>;

#[derive(Debug)]
pub struct Plans(Vec<Plan>);

impl Plans {
    pub fn new(rule: &Rule, shapes: &Shapes) -> Plans {
        let joins = || {
            rule.joins.iter().cloned().enumerate().map(|(i, pattern)| (Some(i), pattern)).collect()
        };
        let plan = |first| Planner::new(rule, shapes, joins(), rule.tests.clone()).run(first);
        let forward = (0..rule.joins.len()).filter(|_| rule.runs_forwards());
        Plans([None].into_iter().chain(forward.map(Some)).map(plan).collect())
    }

    pub fn get(&self, start: Option<usize>) -> &Plan {
        &self.0[start.map_or(0, |join| join + 1)]
    }
}

/// A plan that finds where a rule applies in the figure, whether or not its premises are known.
pub fn by_figure(rule: &Rule, shapes: &Shapes) -> Plan {
    let known = rule.premises.len() - rule.tests.len();
    let mut joins: Vec<_> =
        rule.joins[known..].iter().map(|pattern| (None, pattern.clone())).collect();
    let points = rule.joins[..known].iter().flat_map(|pattern| pattern.slots.iter());
    joins.extend(
        points.map(|&slot| {
            (None, Pattern { shape: Shape::LEAF, slots: [slot].into_iter().collect() })
        }),
    );
    Planner::new(rule, shapes, joins, (0..rule.premises.len()).collect()).run(None)
}

struct Planner<'a> {
    rule: &'a Rule,
    shapes: &'a Shapes,
    joins: Vec<(Option<usize>, Pattern)>,
    /// What is still to be checked, and the variables that each check needs.
    checks: Vec<(Slots, Move)>,
    bound: Slots,
    plan: Plan,
}

impl<'a> Planner<'a> {
    fn new(
        rule: &'a Rule,
        shapes: &'a Shapes,
        joins: Vec<(Option<usize>, Pattern)>,
        mut tests: Vec<usize>,
    ) -> Self {
        let mut checks: Vec<_> =
            rule.distinct.iter().map(|&(a, b)| (1 << a | 1 << b, Move::Distinct(a, b))).collect();
        // An equation rules out more than an order does, and costs less to test.
        tests.sort_by_key(|&premise| matches!(rule.premises[premise], Part::Literal(_)));
        let equations =
            tests.iter().take_while(|&&p| matches!(rule.premises[p], Part::Relation(_))).count();
        checks
            .extend(tests.iter().map(|&premise| (rule.variables_of(premise), Move::Test(premise))));
        if let Part::Literal(conclusion) = &rule.conclusion {
            checks.insert(rule.distinct.len() + equations, (conclusion.variables(), Move::Prune));
        }
        Planner { rule, shapes, joins, checks, bound: 0, plan: Vec::new() }
    }

    fn run(mut self, first: Option<usize>) -> Plan {
        match (first, &self.rule.subject) {
            (Some(first), _) => self.join(first),
            (None, Some(subject)) => {
                self.bound = subject.variables();
                self.checks.retain(|(needs, step)| {
                    matches!(step, Move::Test(_)) || needs & !self.bound != 0
                });
            }
            (None, None) => {}
        }
        loop {
            self.check(|step| matches!(step, Move::Distinct(..)));
            while let Some(place) =
                self.joins.iter().position(|(_, p)| p.variables() & !self.bound == 0)
            {
                self.join(place);
            }
            self.check(|_| true);
            match (0..self.joins.len()).min_by_key(|&place| self.cost(place)) {
                Some(place) => self.join(place),
                None => return self.plan,
            }
        }
    }

    /// Ranks a join by how many ways it is likely to go on.
    fn cost(&self, place: usize) -> i32 {
        let pattern = &self.joins[place].1;
        let after = self.bound | pattern.variables();
        let new = (after & !self.bound).count_ones() as i32;
        let anchored = (pattern.variables() & self.bound).count_ones() as i32;
        let ways = match pattern.shape {
            Shape::LEAF => 6,
            Shape::SEGMENT => 4 * new,
            _ => (2 * new - 2 * anchored).max(0) + 1,
        };
        let narrows = |(needs, step): &&(Slots, Move)| {
            needs & !after == 0
                && match step {
                    Move::Test(premise) => {
                        matches!(self.rule.premises[*premise], Part::Relation(_))
                    }
                    _ => matches!(step, Move::Prune),
                }
        };
        let closed =
            self.joins.iter().filter(|(_, other)| other.variables() & !after == 0).count() as i32;
        ways - 5 * self.checks.iter().filter(narrows).count() as i32 - closed
    }

    fn join(&mut self, place: usize) {
        let (join, pattern) = self.joins.remove(place);
        let bound = self.bound;
        self.bound |= pattern.variables();
        self.plan.push(Move::Join(Join::new(join, &pattern, bound, self.shapes)));
    }

    fn check(&mut self, wanted: impl Fn(&Move) -> bool) {
        let ready =
            self.checks.extract_if(.., |(needs, step)| *needs & !self.bound == 0 && wanted(step));
        self.plan.extend(ready.map(|(_, step)| step));
    }
}
