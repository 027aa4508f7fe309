//! Bounded deduction: finds the certificate of one step at a time.
//!
//! A [`Search`] keeps the facts so far closed under routine reasoning. A step may add one layer of
//! theorems, to a copy. Orders, sides and non-degeneracy are taken from the figures meanwhile; those
//! that a proof turns out to use are then proved, or else become its conditions.
//!
//! Some words recur in these modules:
//!
//! - A *leaf* is a point, a vector or a number, and a *literal* is a claim about leaves that is no
//!   equation or inequality, such as `Collinear A B C`.
//! - An *atom* is an unknown of the algebra, such as a length or an angle.
//! - The *gap* of an equation or inequality is its right side less its left, as a polynomial.
//! - A *trail* says of which multiples of known equations a polynomial is the sum.
//! - An *instance* is a rule with a leaf for each of its variables.

pub mod budget;
mod contradiction;
mod directed;
mod emit;
mod enclosure;
mod equations;
mod explain;
mod facts;
mod fewer;
mod goal;
mod instance;
mod layer;
mod likeness;
mod logic;
mod markers;
mod matching;
mod nonzero;
mod notice;
mod ranking;
mod ratios;
mod refutation;
mod roots;
mod routine;
mod saturate;
mod settling;
mod side;
mod signs;
mod state;
mod terms;
mod triangles;
mod vectors;

use rustc_hash::FxHashMap;

pub use emit::{Draft, Supposition, Uses};
pub use explain::{Explanation, Missing};
pub use facts::FactId;
pub use layer::{Allowed, Conditions, Stop, Theorems, WIDTH};
pub use logic::dichotomy;
pub use saturate::{Outline, Segments};
pub use terms::Sight;

use crate::algebra::{Atom, Trails};
use crate::figure::{Figure, Undefined};
use crate::language::{Expr, FactRef, Space, Statement, Var, Word};
use crate::rules::Rules;
use crate::rules::shape::Literal;
use budget::{Budget, Reserve, Task, allowance};
use facts::Fact;
use side::SideConditions;
use state::State;
use terms::Terms;

/// Constructions written inside claims are not counted by the parser. Past this many points, the
/// search takes no notice of how the rest are constructed.
const MOST_POINTS: usize = 96;

/// The most searches that may run backwards within one another.
const DEEPEST_NESTING: u8 = 6;

/// Something that the search has been given. The state can be built again from the list of these.
#[derive(Clone, Debug)]
enum Input {
    /// An expression whose segments, planes and measures the rules should look at.
    Mention(Expr),
    /// A point, and its construction. A point that has none stands for itself there.
    Point(Var, Expr),
    /// A hypothesis or a line.
    Fact(FactId),
}

/// The facts of a solution so far, from which it proves one more claim at a time.
#[derive(Clone, Debug)]
pub struct Search {
    rules: &'static Rules,
    space: Space,
    terms: Terms,
    /// Every fact derived in any copy of the state.
    facts: Vec<Fact>,
    trails: Trails,
    /// The kept trails that have been made facts, by their places.
    row_facts: FxHashMap<u32, FactId>,
    state: State,
    inputs: Vec<Input>,
    markers: markers::Markers,
    chasing: directed::Chasing,
    side_conditions: SideConditions,
    /// How deeply searches that run backwards are nested.
    nesting: u8,
    /// The atoms whose bounds are being sought, each within the last.
    bounding: Vec<Atom>,
    /// The work that the step in hand has left for denominators that it fails to show are not 0.
    open_quotients: Reserve,
    /// Whether a line has taken much work, so that later ones are first sought from a few of the facts.
    is_heavy: bool,
    /// The work that may still be spent in vain on searches that leave out some of the facts.
    second_searches: Reserve,
    /// Tasks are charged to it directly. All else goes through [`Search::budget`].
    budget: Budget,
    /// What has been shown of the problem's other figures. Every copy of the search shares it.
    pub reached: std::sync::Arc<crate::reach::Reached>,
}

impl Search {
    /// Starts from the hypotheses. Only what holds in all of the figures is read from them.
    ///
    /// A statement posed in the middle of a proof has constructed points, which the figures have too.
    pub fn new(rules: &'static Rules, statement: &Statement, figures: Vec<Figure>) -> Search {
        let mut search = Search {
            rules,
            space: statement.space,
            terms: Terms::new(rules, figures),
            facts: Vec::new(),
            trails: Trails::default(),
            row_facts: FxHashMap::default(),
            state: State::new(rules),
            inputs: Vec::new(),
            markers: Default::default(),
            chasing: directed::Chasing::default(),
            side_conditions: SideConditions::default(),
            nesting: 0,
            bounding: Vec::new(),
            open_quotients: allowance::OPEN_QUOTIENTS,
            is_heavy: false,
            second_searches: allowance::SECOND_SEARCHES,
            budget: Budget::default(),
            reached: Default::default(),
        };
        for (place, variable) in statement.variables.iter().enumerate() {
            if let Some(definition) = &variable.definition {
                search.define(Var(place as u16), definition);
            } else if variable.sort == crate::language::Sort::Point {
                let point = Expr::var(Var(place as u16));
                if statement.space == Space::Plane && variable.marks_line() {
                    search.markers.note(search.terms.leaf(&point), true);
                }
                search.add_input(Input::Point(Var(place as u16), point));
            }
        }
        for (place, hypothesis) in statement.hypotheses.iter().enumerate() {
            if hypothesis.claim.expr.as_optimal().is_none() {
                search.assume(&hypothesis.claim.expr, FactRef::Hypothesis(place));
            }
        }
        search.close();
        search
    }

    /// The figures, with every point constructed so far.
    pub fn figures(&self) -> &[Figure] {
        &self.terms.figures
    }

    /// Roughly the bytes that it holds.
    pub fn weight(&self) -> usize {
        100_000 + 1_000 * self.facts.len()
    }

    /// Whether some order or side holds in the first figure but not in all.
    pub fn figures_differ(&self) -> bool {
        self.terms.differ
    }

    /// Adds the next variable. If it does not exist in some figure, says why and in which.
    pub fn construct(&mut self, var: Var, definition: &Expr) -> Result<(), (Undefined, usize)> {
        let results: Vec<_> =
            self.terms.figures.iter_mut().map(|figure| figure.construct(definition)).collect();
        results
            .into_iter()
            .enumerate()
            .try_for_each(|(place, result)| result.map_err(|why| (why, place)))?;
        self.define(var, definition);
        Ok(())
    }

    fn define(&mut self, var: Var, definition: &Expr) {
        self.chasing.define(Expr::var(var), definition);
        let definition = self.terms.plain(definition);
        if definition.word() == Some(Word::PointAt) {
            self.markers.note(self.terms.leaf(&definition), false);
        }
        if self.terms.name(var, &definition) {
            self.add_input(Input::Point(var, definition));
        }
    }

    /// Draws the segments and planes that an expression speaks of.
    pub fn mention(&mut self, expr: &Expr) {
        let has_frame = |search: &Search| search.state.topics.contains(Word::Frame);
        let had_frame = has_frame(self);
        self.add_input(Input::Mention(self.terms.plain(expr)));
        if has_frame(self) && !had_frame {
            self.prove_planes();
            // The equations so far were solved without regard to coordinates.
            self.budget().allow(allowance::LINE);
            self.rebuild(&[]);
        }
    }

    /// Takes a hypothesis or a line as given.
    pub fn assume(&mut self, claim: &Expr, origin: FactRef) {
        self.chasing.state(origin, claim);
        let fact = self.record(Fact::Given(origin, self.terms.plain(claim)));
        // The search for its proof may have used up the line's work.
        let outer = self.budget().begin_guaranteed(allowance::ASSUMING);
        self.add_input(Input::Fact(fact));
        self.budget().end_extra(outer);
    }

    /// Leaves the state as a step to this claim would, without looking for its proof.
    pub fn pass_over_step(&mut self, claim: &Expr) {
        self.mention(claim);
        self.budget().begin_line();
        self.budget().begin_step();
        self.close();
    }

    /// Whether two claims differ only by the unfolding of definitions.
    pub fn same_claim(&self, a: &Expr, b: &Expr) -> bool {
        self.terms.plain(a) == self.terms.plain(b)
    }

    fn add_input(&mut self, input: Input) {
        self.apply_input(&input);
        self.inputs.push(input);
    }

    fn apply_input(&mut self, input: &Input) {
        match input {
            Input::Mention(expr) => self.notice(expr),
            Input::Point(var, definition) => self.introduce(&Expr::var(*var), definition),
            Input::Fact(fact) => {
                let claim = self.claim(*fact);
                self.notice(&claim);
                self.assert(&claim, *fact);
            }
        }
    }

    /// Builds the state again from the inputs, without reading these literals from the figures.
    fn rebuild(&mut self, banned: &[Literal]) {
        self.state = State::new(self.rules);
        self.state.banned = std::sync::Arc::new(banned.iter().copied().collect());
        for input in self.inputs.clone() {
            if self.spent() {
                break;
            }
            self.budget.charge(Task::TakeInput);
            self.apply_input(&input);
        }
        self.close();
    }

    /// The budget, once it has been charged for the latest looks at the figures.
    #[inline]
    pub fn budget(&mut self) -> &mut Budget {
        self.budget.charge_looks(self.terms.take_looks());
        self.budget.charge(Task::Multiply { terms: self.terms.take_products() });
        &mut self.budget
    }

    /// The work that has been charged so far.
    pub fn work(&self) -> u64 {
        self.budget.used()
    }

    /// Whether the piece of work in hand must stop.
    fn spent(&mut self) -> bool {
        self.budget().is_spent() || self.terms.is_full()
    }

    /// Runs a search within another, unless they are nested too deeply.
    fn nested<T>(&mut self, search: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        if self.nesting >= DEEPEST_NESTING || self.spent() {
            return None;
        }
        self.nesting += 1;
        let found = search(self);
        self.nesting -= 1;
        found
    }
}
