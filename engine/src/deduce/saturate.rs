//! Saturation: adds layer upon layer of theorems until a claim follows. The solver uses it where
//! there is no solution to follow, and a completion uses it to fill a gap.

use super::budget::{Budget, allowance};
use super::facts::{FactId, Instance};
use super::layer::Ready;
use super::routine::Effort;
use super::state::State;
use super::{Allowed, Conditions, Search, Stop, Theorems};
use crate::algebra::{PI, Poly};
use crate::language::Expr;
use crate::rules::pattern::Part;
use crate::rules::shape::{Leaf, Shape};

/// A claim, and the conclusions that lead to it, each with its family of theorems.
#[derive(Clone, Debug)]
pub struct Outline {
    pub claim: Expr,
    pub steps: Vec<(Expr, String)>,
}

/// Gives the claim to try, which may depend on the values known so far.
pub type Aim<'a> = &'a dyn Fn(&mut Search) -> Option<Expr>;

/// The segments that rules are tried on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Segments {
    /// Those that the problem and the solution mention.
    Drawn,
    /// Those between any two points, which takes far more work.
    All,
}

impl Segments {
    /// Both, in the order in which to try them.
    pub const IN_TURN: [Segments; 2] = [Segments::Drawn, Segments::All];
}

/// The angles whose sine or cosine a theorem may take.
#[derive(Clone, Copy)]
enum Angles {
    /// Those such as 30° and 45°, and those that a solution with trigonometry mentions.
    Notable,
    Any,
}

/// Each round adds the instances of the first of these classes that has any. The number is how many
/// unknowns a conclusion that is not linear may have.
const ROUNDS: [(usize, Angles); 6] = [
    (0, Angles::Notable),
    (1, Angles::Notable),
    (2, Angles::Notable),
    (3, Angles::Notable),
    (2, Angles::Any),
    (5, Angles::Notable),
];

/// How many of those classes are tried on the drawn segments alone.
const ROUNDS_AS_DRAWN: usize = 3;

impl Search {
    /// The constant that the facts make of a number.
    pub(crate) fn value_of(&mut self, number: &Expr) -> Option<Poly> {
        let poly = self.terms.read(&self.terms.plain(number))?;
        self.reduce(&poly).map(|(rest, _)| rest).filter(|rest| rest.atoms().all(|atom| atom == PI))
    }

    /// Whether the table of equations gives an equation at once.
    pub(crate) fn knows(&mut self, equation: &Expr) -> bool {
        let gap = self.terms.gap(&self.terms.plain(equation));
        gap.and_then(|gap| self.reduce(&gap)).is_some_and(|(rest, _)| rest.is_zero())
    }

    /// What the theorems of some families give from the facts so far, on any segments.
    pub(crate) fn conclusions_of(&self, families: &[&str], about: &Expr) -> Vec<Expr> {
        let mut search = self.clone();
        *search.budget() = Budget::default();
        search.mention(about);
        search.draw_all(&search.leaves());
        search.close();
        let allowed = Allowed {
            depth: 1,
            theorems: Theorems::Only(families),
            conditions: Conditions::Allowed,
        };
        let about = search.terms.plain(about);
        let permitted = search.permitted(&about, allowed);
        let ready = search.ready(&about, &permitted, allowed);
        ready.iter().map(|(instance, _)| search.conclusion(instance)).collect()
    }

    /// The points so far.
    pub(crate) fn points(&self) -> Vec<Expr> {
        self.leaves().into_iter().map(|leaf| self.terms.leaf_expr(leaf).clone()).collect()
    }

    pub(super) fn leaves(&self) -> Vec<Leaf> {
        self.state.store(Shape::LEAF).tuples.iter().map(|tuple| tuple.0[0]).collect()
    }

    /// The segments that are drawn, each once.
    pub(crate) fn segments(&self) -> Vec<[Expr; 2]> {
        let pairs =
            self.state.store(Shape::SEGMENT).tuples.iter().filter(|tuple| tuple.0[0] < tuple.0[1]);
        pairs
            .map(|tuple| [0, 1].map(|place| self.terms.leaf_expr(tuple.0[place]).clone()))
            .collect()
    }

    /// Adds theorems until the aim is reached, on the segments drawn or on all of them.
    pub(crate) fn saturate(
        mut self,
        about: &Expr,
        aim: Aim,
        segments: Segments,
        work: u64,
    ) -> Result<Outline, Stop> {
        *self.budget() = Budget::default();
        self.budget().allow(work);
        self.mention(about);
        let (claim, instances) = self.reach(&self.terms.plain(about), aim, segments)?;
        let step = |instance| (self.conclusion(instance), self.family(instance).to_owned());
        Ok(Outline { claim, steps: instances.iter().map(step).collect() })
    }

    /// A claim's fact by any number of layers, and the state in which it holds.
    pub(super) fn fill(&mut self, claim: &Expr, segments: Segments) -> Option<(FactId, State)> {
        let (_, instances) = self.reach(claim, &|_| Some(claim.clone()), segments).ok()?;
        // The proof is known by now, and must not be lost for want of work to write it down.
        self.budget().guarantee(allowance::REPLAY);
        Some((self.replay(claim, &instances)?, self.state.clone()))
    }

    /// The claim that the aim gives, and instances that lead to it from the state that this leaves.
    fn reach(
        &mut self,
        about: &Expr,
        aim: Aim,
        segments: Segments,
    ) -> Result<(Expr, Vec<Instance>), Stop> {
        if segments == Segments::All {
            self.close();
            self.draw_all(&self.leaves());
        }
        self.close();
        let base = self.state.clone();
        let mut added = Vec::new();
        loop {
            if let Some(claim) = aim(self).map(|claim| self.terms.plain(&claim)) {
                let before = self.state.clone();
                self.notice(&claim);
                self.close();
                if let Some(theorems) =
                    self.prove(&claim).and_then(|fact| self.all_theorems_behind(fact))
                {
                    self.state = base;
                    let instances = self.fewest(&claim, theorems);
                    return Ok((claim, instances));
                }
                self.state = before;
            }
            let round = self.next_round(about, &added, segments);
            if self.spent() || round.is_empty() {
                return Err(if self.spent() { Stop::OutOfWork } else { Stop::NothingFollows });
            }
            for (instance, fact) in round {
                added.push(instance);
                if !self.is_known(&instance) {
                    self.conclude(&instance, fact);
                    self.close();
                }
            }
        }
    }

    fn next_round(&mut self, about: &Expr, added: &[Instance], segments: Segments) -> Vec<Ready> {
        let any = Allowed { depth: 1, theorems: Theorems::Any, conditions: Conditions::Allowed };
        let permitted = self.permitted(about, any);
        let mut ready = [None, None];
        let rounds = match segments {
            Segments::Drawn => ROUNDS_AS_DRAWN,
            Segments::All => ROUNDS.len(),
        };
        for (most, angles) in ROUNDS.into_iter().take(rounds) {
            // A step that names its theorems may take the cosine of any angle, so this poses as one.
            let theorems = match angles {
                Angles::Notable => Theorems::Any,
                Angles::Any => Theorems::Only(&[]),
            };
            let allowed = Allowed { theorems, ..any };
            let ready = ready[angles as usize].get_or_insert_with(|| {
                let ready = self
                    .ready(about, &permitted, allowed)
                    .into_iter()
                    .filter(|(i, _)| !added.contains(i));
                ready
                    .collect::<Vec<_>>()
                    .into_iter()
                    .filter_map(|one| Some((self.unknowns(&one.0)?, one)))
                    .collect::<Vec<_>>()
            });
            let round: Vec<Ready> =
                ready.iter().filter(|(count, _)| *count <= most).map(|(_, one)| *one).collect();
            if !round.is_empty() {
                return round;
            }
        }
        Vec::new()
    }

    /// How many unknowns the conclusion has, counting none if it is linear. It must say something.
    fn unknowns(&mut self, instance: &Instance) -> Option<usize> {
        let Part::Relation(form) = &self.rules.get(instance.rule).conclusion else {
            return Some(0);
        };
        if form.plain.as_ref().is_some_and(|plain| plain.degree() <= 1) {
            return Some(0);
        }
        let gap = self.gap(form, &instance.binding)?;
        let (rest, _) = self.reduce(&gap).filter(|(rest, _)| !rest.is_zero())?;
        let mut atoms: Vec<_> = rest.atoms().filter(|&atom| atom != PI).collect();
        atoms.sort_unstable();
        atoms.dedup();
        Some(atoms.len().max(1))
    }

    /// Drops each instance that the others can do without.
    fn fewest(&mut self, claim: &Expr, theorems: Vec<Ready>) -> Vec<Instance> {
        self.budget().allow(allowance::LINE);
        self.notice(claim);
        self.close();
        let mut instances: Vec<Instance> =
            theorems.into_iter().map(|(instance, _)| instance).collect();
        let base = self.state.clone();
        for place in (0..instances.len()).rev() {
            let dropped = instances.remove(place);
            if self.replay(claim, &instances).is_none() {
                instances.insert(place, dropped);
            }
            self.state = base.clone();
        }
        instances
    }

    /// Adds the instances in order, and gives the claim's fact if they are enough.
    fn replay(&mut self, claim: &Expr, instances: &[Instance]) -> Option<FactId> {
        for instance in instances {
            let fact = self.justify(instance, Effort::Full)?;
            self.conclude(instance, fact);
            self.close();
            (!self.spent()).then_some(())?;
        }
        self.prove(claim)
    }
}
