//! The order in which a rule's variables are bound, with each test as early as it can be made.

use super::pattern::{Part, Pattern, Slots};
use super::rule::Rule;
use super::shape::{Shape, Shapes, Tuple};
use super::{Role, interchange};
use crate::language::Word;

#[derive(Clone, Debug)]
pub enum Move {
    Join(Join),
    Distinct(u8, u8),
    /// Keeps one order of two variables that can change places.
    Ordered(u8, u8),
    /// Tests a premise in the figure.
    Test(usize),
    /// Passes over a conclusion that is known already, or false in the figure.
    Prune,
    /// Goes through the triangles that the figure shows to have the shape of the `known` one, and
    /// `then` makes other moves. Where the figure is no guide, the plan goes on as it stands.
    Alike {
        known: [u8; 3],
        sought: [u8; 3],
        then: Plan,
    },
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
        let pairs =
            if rule.runs_forwards() { interchange::pairs(rule, shapes) } else { Vec::new() };
        let plan = |first: Option<usize>| {
            let mut planner = Planner::new(rule, shapes, joins(), rule.tests.clone());
            let orders = pairs.iter().filter(|_| first.is_some());
            planner.checks.extend(orders.map(|&(a, b)| (1 << a | 1 << b, Move::Ordered(a, b))));
            planner.run(first)
        };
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

/// The triangles that a theorem concludes to be similar or congruent.
fn alike_triangles(rule: &Rule, shapes: &Shapes) -> Option<[[u8; 3]; 2]> {
    let Part::Literal(Pattern { shape, slots }) = &rule.conclusion else { return None };
    let is_alike = matches!(shapes.info(*shape).words[..], [Word::Similar | Word::Congruent]);
    let &[a, b, c, d, e, f] = &slots[..] else { return None };
    (is_alike && rule.entry.role == Role::Theorem).then_some([[a, b, c], [d, e, f]])
}

#[derive(Clone)]
struct Planner<'a> {
    rule: &'a Rule,
    shapes: &'a Shapes,
    joins: Vec<(Option<usize>, Pattern)>,
    /// What is still to be checked, and the variables that each check needs.
    checks: Vec<(Slots, Move)>,
    bound: Slots,
    plan: Plan,
    /// The two triangles of a conclusion that says they are alike, until one has led to the other.
    triangles: Option<[[u8; 3]; 2]>,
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
        let triangles = alike_triangles(rule, shapes);
        Planner { rule, shapes, joins, checks, bound: 0, plan: Vec::new(), triangles }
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
        self.finish()
    }

    fn finish(mut self) -> Plan {
        loop {
            self.check(|step| matches!(step, Move::Distinct(..) | Move::Ordered(..)));
            while let Some(place) =
                self.joins.iter().position(|(_, p)| p.variables() & !self.bound == 0)
            {
                self.join(place);
            }
            self.check(|_| true);
            self.seek_alike();
            match (0..self.joins.len()).min_by_key(|&place| self.cost(place)) {
                Some(place) => self.join(place),
                None => return self.plan,
            }
        }
    }

    /// Once one of two like triangles is bound, the figure leaves few choices for the other.
    fn seek_alike(&mut self) {
        let Some([one, other]) = self.triangles else { return };
        let set = |triangle: [u8; 3]| triangle.iter().fold(0, |set: Slots, slot| set | 1 << slot);
        let is_due = |&[known, sought]: &[[u8; 3]; 2]| {
            set(known) & !self.bound == 0 && set(sought) & self.bound == 0
        };
        if let Some([known, sought]) = [[one, other], [other, one]].into_iter().find(is_due) {
            self.triangles = None;
            let rest =
                Planner { bound: self.bound | set(sought), plan: Vec::new(), ..self.clone() };
            self.plan.push(Move::Alike { known, sought, then: rest.finish() });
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
