//! What the server asks of whatever grades its items.

use std::fmt::Display;

use geoint_engine::check::Verdict;
use serde::Serialize;
use serde_json::Value;

/// What is asked about an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// The verdicts of a solution file.
    Check,
    /// The reward of a response.
    Reward,
}

impl Task {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Task::Check => "check",
            Task::Reward => "reward",
        }
    }
}

/// Grades one item at a time, on each of several threads.
pub trait Grader: Send + Sync + 'static {
    /// `item` is JSON, of any shape. Long work should end early once `wanted` is false: the client
    /// has gone, and the result is thrown away.
    fn grade(&self, task: Task, item: &str, wanted: &dyn Fn() -> bool) -> Result<Graded, Fault>;

    /// What the server tells its clients about the grader.
    fn about(&self) -> About;
}

/// What the health route says of a grader.
#[derive(Clone, Debug, Default)]
pub struct About {
    /// Lean's version.
    pub lean: String,
    /// How many problems can be named by id.
    pub problems: usize,
    /// How many of Lean's workers are running.
    pub workers: usize,
}

/// An item's result, and what the metrics count of it.
#[derive(Clone, Debug, Default)]
pub struct Graded {
    /// The JSON that the client gets.
    pub result: Value,
    /// The verdict of each theorem, or of the response.
    pub verdicts: Vec<Verdict>,
    /// The reward, if that was asked for.
    pub reward: Option<f64>,
}

/// Why an item has no result.
#[derive(Clone, Debug, Serialize)]
pub struct Fault {
    /// The kind of failure, which the client gets as a code.
    #[serde(rename = "code")]
    pub cause: Cause,
    /// The explanation that the client gets.
    pub message: String,
}

/// The kinds of failure that one item of a batch can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "&'static str")]
pub enum Cause {
    /// The item lacks a field, or has one of the wrong type.
    BadItem,
    /// No problem has the item's id.
    UnknownProblem,
    /// No response to this problem could be graded.
    BadProblem,
    /// The judge works, but would not mark this response.
    JudgeRefused,
    /// Lean or the judge failed. Another try may succeed.
    Machinery,
    /// A fault of Geoint.
    Panic,
}

impl From<Cause> for &'static str {
    fn from(cause: Cause) -> Self {
        match cause {
            Cause::BadItem => "bad_item",
            Cause::UnknownProblem => "unknown_problem",
            Cause::BadProblem => "bad_problem",
            Cause::JudgeRefused => "judge_refused",
            Cause::Machinery => "machinery",
            Cause::Panic => "panic",
        }
    }
}

impl Cause {
    pub(crate) const ALL: [Cause; 6] = [
        Cause::BadItem,
        Cause::UnknownProblem,
        Cause::BadProblem,
        Cause::JudgeRefused,
        Cause::Machinery,
        Cause::Panic,
    ];

    /// A fault of this kind, with a message.
    pub fn fault(self, message: impl Display) -> Fault {
        Fault { cause: self, message: message.to_string() }
    }
}
