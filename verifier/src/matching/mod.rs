//! Whether a response draws what the reference draws. `docs/rewards.md` has the rules.

mod drawing;
mod informal;
mod roles;
mod symmetry;
mod target;
mod trace;

use serde::Serialize;

pub use drawing::Drawing;
pub use informal::without_statement;
pub use target::{Construction, Inventory, Likeness, Renaming, Shape, Target, Twin};

/// How a response's constructions stand to the reference's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Match {
    /// The same, up to names, order and symmetric arguments.
    Exact,
    /// The same new points and lines in every figure, up to a symmetry of the statement.
    Equivalent,
    /// Others, with which a proof is checked, and among which no point is needless.
    Sufficient,
    /// None of those.
    Different,
    /// The record does not say what the reference draws.
    Unknown,
}

impl Match {
    /// Whether the response draws what the reference does, exactly or equivalently.
    pub fn is_same(self) -> bool {
        matches!(self, Match::Exact | Match::Equivalent)
    }
}

/// How a response's constructions match the reference's, and where they differ.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// The closest kind of match that holds.
    pub found: Match,
    /// The reference's constructions that the response lacks.
    pub missing: Vec<String>,
    /// The response's that the reference lacks.
    pub extra: Vec<String>,
    /// Whether the response draws nothing that counts.
    pub is_empty: bool,
}

impl Comparison {
    /// A comparison with this result, and no differences listed.
    pub fn of(found: Match) -> Comparison {
        Comparison { found, missing: Vec::new(), extra: Vec::new(), is_empty: false }
    }

    fn differences(&self) -> usize {
        self.missing.len() + self.extra.len()
    }
}
