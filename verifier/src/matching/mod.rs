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
    Different,
    /// The record does not say what the reference draws.
    Unknown,
}

impl Match {
    pub fn is_same(self) -> bool {
        matches!(self, Match::Exact | Match::Equivalent)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub found: Match,
    /// The reference's constructions that the response lacks.
    pub missing: Vec<String>,
    /// The response's that the reference lacks.
    pub extra: Vec<String>,
    /// Whether the response draws nothing that counts.
    pub is_empty: bool,
}

impl Comparison {
    pub fn of(found: Match) -> Comparison {
        Comparison { found, missing: Vec::new(), extra: Vec::new(), is_empty: false }
    }

    fn differences(&self) -> usize {
        self.missing.len() + self.extra.len()
    }
}
