//! Side conditions: the orders, sides and non-degeneracies that a proof needs besides its equations.
//!
//! The search reads them from the figures while it looks for a proof. Afterwards each one that the
//! proof used must be *settled*: proved by the [`Prover`], or else *conceded* as a condition of
//! the verdict. Those that are not yet settled are *open*.

mod candidates;
mod concede;
mod planes;
mod prover;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

pub use prover::Prover;

use super::Search;
use super::facts::{Fact, FactId};
use crate::language::{Space, Word, Words};
use crate::rules::shape::{Literal, Shape};

pub type Literals = SmallVec<[Literal; 4]>;

/// Kinds of side condition, each known by its first word that is not a negation.
const POINTS: Words = Words::of(&[Word::SamePoint, Word::Triangle, Word::Between]);
const SIDES: Words = Words::of(&[Word::SameSide, Word::OppositeSides, Word::Convex]);
const PLANES: Words = Words::of(&[Word::Coplanar]);

/// What makes a side condition count as true, where a rule has one among its premises.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Evidence {
    /// That it holds in the figures. This is so while the proof of a line is sought.
    #[default]
    Figures,
    /// That it is settled. This is so while side conditions are proved.
    Settled,
}

/// The prover's own state, which outlasts each copy of the search's [`State`](super::state::State).
#[derive(Clone, Debug, Default)]
pub struct SideConditions {
    /// The proof of each settled literal, or the condition that concedes it, oldest first.
    settled: IndexMap<Literal, FactId, FxBuildHasher>,
    evidence: Evidence,
    /// Whether four points are taken to be in a plane on the figures' word, though there is a frame.
    trusts_planes: bool,
}

impl SideConditions {
    /// The fact that settles a literal in canonical form.
    pub fn fact(&self, literal: &Literal) -> Option<FactId> {
        self.settled.get(literal).copied()
    }

    /// Whether some literal is settled as a condition.
    pub fn has_conceded(&self, facts: &[Fact]) -> bool {
        self.settled.values().any(|fact| matches!(facts[fact.0 as usize], Fact::Condition(..)))
    }

    pub fn evidence(&self) -> Evidence {
        self.evidence
    }

    /// Forgets what was settled in other figures.
    pub fn forget(&mut self) {
        self.settled.clear();
    }
}

/// How far the prover has come in one copy of the search's state.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// How many of the settled literals are in this state's stores.
    stored: usize,
    blocked: Vec<Blocked>,
}

/// A side condition whose proof waits for others to be settled.
#[derive(Clone, Debug)]
struct Blocked {
    literal: Literal,
    fact: FactId,
    needs: Literals,
}

impl Search {
    fn kind(&self, shape: Shape) -> Word {
        let words = &self.rules.shapes.info(shape).words;
        words[usize::from(words[0] == Word::Not)]
    }

    /// The incidence that a side condition implies: the points of an order are collinear, and those
    /// of a side in space are coplanar. It must be proved before the rest can be conceded.
    pub(super) fn incidence_of(&self, literal: Literal) -> Option<Literal> {
        let word = match self.kind(literal.shape) {
            Word::Between => Word::Collinear,
            kind if SIDES.contains(kind) && self.space == Space::Solid => Word::Coplanar,
            _ => return None,
        };
        Some(Literal { shape: self.rules.shapes.with_words(&[word])?, ..literal })
    }
}
