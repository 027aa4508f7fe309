//! Bounded deduction: finds the certificate of one step at a time.
//!
//! A [`Search`] keeps the facts so far closed under routine reasoning. A step may add one layer of
//! theorems, to a copy. Orders, sides and non-degeneracy are taken from the figures meanwhile; those
//! that a proof turns out to use are then proved, or else become its conditions.

mod contradiction;
mod directed;
mod emit;
mod enclosure;
mod equations;
mod explain;
mod facts;
mod goal;
mod layer;
mod likeness;
mod matching;
mod nonzero;
mod notice;
mod ranking;
mod ratios;
mod roots;
mod routine;
mod saturate;
mod side;
mod signs;
mod state;
mod terms;
mod vectors;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

pub use emit::{Draft, Uses};
pub use explain::Missing;
pub use layer::{Allowed, Stop, Theorems, WIDTH};
pub use saturate::Outline;

use crate::algebra::Trails;
use crate::figure::{Figure, Undefined};
use crate::language::{Expr, FactRef, Space, Statement, Var, Word};
use crate::rules::Rules;
use crate::rules::shape::Literal;
use facts::{Fact, FactId};
use state::State;
use terms::Terms;

/// The work allowed for one line. A unit is about one look at one candidate.
const LINE_WORK: u64 = 12_000_000;

/// The work allowed for a whole solution, and what each of its steps adds to that.
const SOLUTION_WORK: u64 = 6 * LINE_WORK;
const STEP_WORK: u64 = 100_000;

/// Constructions written inside claims are not counted by the parser. Past this many points, the
/// search takes no notice of how the rest are constructed.
const MOST_POINTS: usize = 96;

/// What a solution has said, so that the state can be built again.
#[derive(Clone, Debug)]
enum Said {
    Mention(Expr),
    Point(Var, Expr),
    Fact(FactId),
}

/// The work that a search had done and had left, when it was lent more.
#[must_use]
pub struct Loan {
    used: u64,
    left: u64,
}

#[derive(Clone, Debug)]
pub struct Search {
    rules: &'static Rules,
    space: Space,
    terms: Terms,
    /// Every fact derived in any copy of the state.
    facts: Vec<Fact>,
    trails: Trails,
    state: State,
    said: Vec<Said>,
    chasing: directed::Chasing,
    /// The proof, or the condition, behind each literal that was read from the figures.
    settled: IndexMap<Literal, FactId, FxBuildHasher>,
    /// Whether side conditions are being proved, so that only what is settled may be read.
    sober: bool,
    /// How deeply searches that run backwards are nested.
    nesting: u8,
    work: u64,
    /// The work at which the present piece stops, and that at which all does.
    limit: u64,
    total: u64,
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
            state: State::new(rules),
            said: Vec::new(),
            chasing: directed::Chasing::default(),
            settled: IndexMap::default(),
            sober: false,
            nesting: 0,
            work: 0,
            limit: LINE_WORK,
            total: SOLUTION_WORK,
        };
        for (place, variable) in statement.variables.iter().enumerate() {
            if let Some(definition) = &variable.definition {
                search.define(Var(place as u16), definition);
            } else if variable.sort == crate::language::Sort::Point {
                let point = Expr::var(Var(place as u16));
                search.say(Said::Point(Var(place as u16), point));
            }
        }
        for (place, hypothesis) in statement.hypotheses.iter().enumerate() {
            search.assume(&hypothesis.claim.expr, FactRef::Hypothesis(place));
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
        if self.terms.name(var, &definition) {
            self.say(Said::Point(var, definition));
        }
    }

    /// Draws the segments and planes that an expression speaks of.
    pub fn mention(&mut self, expr: &Expr) {
        let has_frame = |search: &Search| search.state.topics.contains(Word::Frame);
        let had_frame = has_frame(self);
        self.say(Said::Mention(self.terms.plain(expr)));
        if has_frame(self) && !had_frame {
            // The equations so far were solved without regard to coordinates.
            self.allow(LINE_WORK);
            self.rebuild(&[]);
        }
    }

    /// Takes a hypothesis or a line as given.
    pub fn assume(&mut self, claim: &Expr, origin: FactRef) {
        self.chasing.state(origin, claim);
        let fact = self.record(Fact::Given(origin, self.terms.plain(claim)));
        self.say(Said::Fact(fact));
    }

    /// Does all that a step to this claim does, but look for its proof.
    pub fn pass_over_step(&mut self, claim: &Expr) {
        self.mention(claim);
        self.total += STEP_WORK;
        self.allow(LINE_WORK);
        self.close();
    }

    /// Whether two claims differ only by the unfolding of definitions.
    pub fn same_claim(&self, a: &Expr, b: &Expr) -> bool {
        self.terms.plain(a) == self.terms.plain(b)
    }

    fn say(&mut self, said: Said) {
        self.hear(&said);
        self.said.push(said);
    }

    fn hear(&mut self, said: &Said) {
        match said {
            Said::Mention(expr) => self.notice(expr),
            Said::Point(var, definition) => self.introduce(&Expr::var(*var), definition),
            Said::Fact(fact) => {
                let claim = self.claim(*fact);
                self.notice(&claim);
                self.assert(&claim, *fact);
            }
        }
    }

    /// Builds the state again without reading these literals.
    fn rebuild(&mut self, banned: &[Literal]) {
        self.state = State::new(self.rules);
        self.state.banned = std::sync::Arc::new(banned.iter().copied().collect());
        for said in self.said.clone() {
            self.hear(&said);
        }
        self.close();
    }

    /// A search that knows the same, but takes what it can from the latest facts. The first proof
    /// of a fact is the one that is kept, so as a rule a line that only says what routine reasoning
    /// had found already is passed by.
    #[must_use]
    pub fn latest_first(&self, work: u64) -> Search {
        let mut search = self.clone();
        let (facts, others): (Vec<Said>, Vec<Said>) =
            self.said.iter().cloned().partition(|said| matches!(said, Said::Fact(_)));
        search.said = others.into_iter().chain(facts.into_iter().rev()).collect();
        search.total = search.used() + work;
        search.allow(work);
        search.rebuild(&[]);
        search
    }

    /// Gives the next piece of work its allowance.
    fn allow(&mut self, work: u64) {
        self.limit = (self.used() + work).min(self.total);
    }

    /// Allows just this much work until the loan is repaid, whatever the solution has left.
    pub fn lend(&mut self, work: u64) -> Loan {
        let loan = Loan { used: self.used(), left: self.total.saturating_sub(self.used()) };
        self.total = loan.used + work;
        loan
    }

    /// Leaves the solution as much work as it had before a loan, and gives the work done since.
    pub fn repay(&mut self, loan: Loan) -> u64 {
        self.total = self.used() + loan.left;
        self.used().saturating_sub(loan.used)
    }

    /// Runs a search that changes no state, with only part of the allowance.
    fn at_most<T>(&mut self, work: u64, search: impl FnOnce(&mut Self) -> T) -> T {
        let limit = self.limit;
        self.limit = limit.min(self.used() + work);
        let found = search(self);
        self.limit = limit;
        found
    }

    fn spent(&self) -> bool {
        self.used() >= self.limit || self.terms.is_full()
    }

    /// The work so far.
    pub fn used(&self) -> u64 {
        self.work + 15 * self.terms.looks
    }

    /// Starts the count of work again, for a search that is no part of a check.
    fn afresh(&mut self) {
        (self.work, self.terms.looks, self.total) = (0, 0, SOLUTION_WORK);
    }

    /// Runs a search within another, unless they are nested too deeply.
    fn nested<T>(&mut self, search: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        if self.nesting >= 6 || self.spent() {
            return None;
        }
        self.nesting += 1;
        let found = search(self);
        self.nesting -= 1;
        found
    }
}
