//! What an audit says of one rollout.

use geoint_engine::check::Verdict;
use geoint_verifier::matching::{Likeness, Match};
use serde::Serialize;

use crate::exhibit::Exhibit;

/// The findings on one rollout. `docs/audit.md` describes the JSON that it becomes.
#[derive(Clone, Debug, Serialize)]
pub struct Audit {
    /// The verdict, `checked` and the faults need a record with a statement.
    pub verdict: Option<Verdict>,
    /// Whether the kernel accepts the goal from the rollout's own lines, with nothing filled in.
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
    /// Whether that answer is right, where the problem asks for one.
    pub right_answer: Option<bool>,
    /// Whether the answer is right, and a proof is offered that is not checked.
    pub right_answer_wrong_proof: bool,
    /// How its constructions, as a whole, compare with the reference's.
    pub aux_match: Match,
    /// The kind of the first fault.
    pub fault: Option<Kind>,
    /// The first few faulty lines, in order.
    pub faults: Vec<Fault>,
    /// How many faulty lines come after those, and may be their consequences.
    pub later_faults: usize,
    /// The points and segments that it draws.
    pub constructions: Vec<Construction>,
    /// The reference's constructions that the rollout lacks.
    pub absent: Vec<String>,
    /// The work allowed for each search.
    pub budget: u64,
    /// Other reasons for the result, and doubts about the record.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// Whether the reference constructs anything.
    #[serde(skip)]
    pub(crate) reference_draws: bool,
    #[serde(skip)]
    pub(crate) exhibit: Option<Exhibit>,
}

/// The findings on one point or segment that a rollout draws.
#[derive(Clone, Debug, Serialize)]
pub struct Construction {
    /// The construction as it is written.
    pub text: String,
    /// The number of its line in the response, counting from 1.
    pub line: Option<usize>,
    /// Whether it is a point or a segment.
    pub sort: Sort,
    /// Whether it exists in every figure that was sampled.
    pub exists: bool,
    /// Unknown where the record has no `constructions`.
    pub matches: Option<Likeness>,
    /// Known only in a checked solution.
    pub used: Option<bool>,
    /// Whether a proof is known with it, and none was found without it. This follows from
    /// `without`.
    pub necessary: Option<bool>,
    /// How the search for a proof without it ended.
    pub without: Without,
    /// A proof that does without it, unless the rollout's own does.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub proof_without: Vec<String>,
}

/// What a construction draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Sort {
    /// A new point, which is named or is written inside a claim.
    Point,
    /// A segment, from a `connect` line.
    Segment,
}

/// How the search for a proof without something ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Without {
    /// Every theorem was tried.
    NothingFollows,
    /// The search stopped at its budget.
    OutOfBudget,
    /// The proof that was found speaks of the segment.
    OnlyWithIt,
    /// The proof that was found is not checked.
    NotAccepted,
    /// The kernel accepts a proof.
    Proved,
    /// No proof was found with it, either.
    NotEnough,
    /// No search was made, as for a construction that does not exist.
    NotTried,
}

impl Without {
    pub(crate) fn is_necessary(self) -> Option<bool> {
        match self {
            Without::Proved => Some(false),
            Without::NotEnough | Without::NotTried => None,
            _ => Some(true),
        }
    }
}

/// The kinds of fault. The first four are those of the paper, and the rest fit none of them.
/// `docs/audit.md` gives the evidence that each needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// The line names a theorem that does not give its claim.
    MisappliedTheorem,
    /// The claim is true, but needs further steps.
    ReasoningGap,
    /// The claim is true, but needs a construction that the rollout lacks.
    MissingConstruction,
    /// A quantity is given a wrong value.
    WrongCalculation,
    /// The line is outside the language, or has an unknown name or theorem.
    Unreadable,
    /// The response writes no proof.
    NoProof,
    /// A point, line or plane does not exist in some figure.
    NonexistentConstruction,
    /// The claim is false, names no theorem, and is no wrong calculation.
    FalseClaim,
    /// There is no single readable final answer, or its unit is wrong.
    BadAnswer,
    /// No figure refutes the claim, and no proof of it is found.
    Unexplained,
}

/// A faulty line, with its diagnosis.
#[derive(Clone, Debug, Serialize)]
pub struct Fault {
    /// What went wrong.
    pub kind: Kind,
    /// The name of the line's fact or point, or `goal`.
    pub at: String,
    /// The number of its line in the response, counting from 1. A goal that no line closes has
    /// none.
    pub line: Option<usize>,
    /// The line's verdict.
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
