//! What an audit says of one rollout.

use geoint_engine::check::Verdict;
use geoint_verifier::matching::{Likeness, Match};
use serde::Serialize;

use crate::exhibit::Exhibit;

#[derive(Clone, Debug, Serialize)]
pub struct Audit {
    /// The verdict, `checked` and the faults need a record with a statement.
    pub verdict: Option<Verdict>,
    pub checked: Option<bool>,
    /// Whether it is checked, and wrote the proof. The rate of checked rollouts counts this.
    pub worked: Option<bool>,
    /// The share of the proof that it wrote.
    pub shown: Option<f64>,
    /// The lines that complete its proof.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub filled: Vec<String>,
    /// The final answer, as it is written.
    pub answer: Option<String>,
    pub right_answer: Option<bool>,
    /// Whether the answer is right, and a proof is offered that is not checked.
    pub right_answer_wrong_proof: bool,
    pub aux_match: Match,
    /// The kind of the first fault.
    pub fault: Option<Kind>,
    pub faults: Vec<Fault>,
    /// How many faulty lines come after those, and may be their consequences.
    pub later_faults: usize,
    pub constructions: Vec<Construction>,
    /// The reference's constructions that the rollout lacks.
    pub absent: Vec<String>,
    /// The work allowed for each search.
    pub budget: u64,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// Whether the reference constructs anything.
    #[serde(skip)]
    pub(crate) reference_draws: bool,
    #[serde(skip)]
    pub(crate) exhibit: Option<Exhibit>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Construction {
    pub text: String,
    /// In the response, counting from 1.
    pub line: Option<usize>,
    pub sort: Sort,
    pub exists: bool,
    /// Unknown where the record has no `constructions`.
    pub matches: Option<Likeness>,
    /// Known only in a checked solution.
    pub used: Option<bool>,
    pub necessary: Option<bool>,
    pub without: Without,
    /// A proof that does without it, unless the rollout's own does.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub proof_without: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Sort {
    Point,
    Segment,
}

/// How the search for a proof without something ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Without {
    /// Every theorem was tried.
    NothingFollows,
    OutOfBudget,
    /// The proof that was found speaks of the segment.
    OnlyWithIt,
    /// The proof that was found is not checked.
    NotAccepted,
    /// The kernel accepts a proof.
    Proved,
    /// No proof was found with it, either.
    NotEnough,
    NotTried,
}

impl Without {
    pub fn is_necessary(self) -> Option<bool> {
        match self {
            Without::Proved => Some(false),
            Without::NotEnough | Without::NotTried => None,
            _ => Some(true),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    MisappliedTheorem,
    ReasoningGap,
    MissingConstruction,
    WrongCalculation,
    // The rest fit none of those four.
    Unreadable,
    NoProof,
    NonexistentConstruction,
    FalseClaim,
    BadAnswer,
    Unexplained,
}

#[derive(Clone, Debug, Serialize)]
pub struct Fault {
    pub kind: Kind,
    /// The name of the line's fact or point, or `goal`.
    pub at: String,
    /// In the response, counting from 1. A goal that no line closes has none.
    pub line: Option<usize>,
    pub verdict: Verdict,
    /// What the checker says.
    pub message: Option<String>,
    /// Why it is of this kind.
    pub evidence: String,
    /// The reference's constructions that the repair needs and the rollout lacks.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lacks: Vec<String>,
    /// Lines after which the kernel accepts this one with a bare `geo`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub repair: Vec<String>,
    /// How the search ended for a repair that needs no further construction.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub without: Option<Without>,
}

/// The word for a value in the output.
pub(crate) fn word(value: impl Serialize) -> String {
    match serde_json::to_value(value).unwrap_or_default() {
        serde_json::Value::String(text) => text,
        serde_json::Value::Null => String::new(),
        other => other.to_string(),
    }
}
