//! A reward with its reasons, or why there is none.

use geoint_engine::check::Verdict;
use serde::Serialize;

use crate::judge::{JudgeError, Score};
use crate::matching::Match;

/// A response's reward and its parts.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Reward {
    /// The problem's id.
    pub id: String,
    /// The weighted sum of `correctness`, `aux` and `format`.
    pub reward: f64,
    /// The accuracy, from 0 to 1, before the constructions raise or lower it.
    pub acc: f64,
    /// `F_corr`, which is `acc` as the constructions raise or lower it.
    pub correctness: f64,
    /// `F_aux`, the score of the constructions, from 0 to 1.
    pub aux: f64,
    /// `F_fmt`, which is 1 if the response has the required tags, and otherwise 0.
    pub format: f64,
    /// How its constructions compare with the reference's.
    pub aux_match: Match,
    /// `None` where the record has no statement.
    pub verdict: Option<Verdict>,
    /// The earliest line with that verdict, unless it is `proved`.
    pub at: Option<String>,
    /// Whether the kernel accepts the goal from its own accepted lines, with nothing filled in.
    pub checked: bool,
    /// Whether it is checked, and it wrote the proof. Every score that is called checked counts this.
    pub worked: bool,
    /// The share of the proof that it wrote, from 0 to 1.
    pub shown: f64,
    /// See [`Config::version`](super::Config::version).
    pub reward_version: String,
    /// Whether its final answer is right. A proof has none, unless it denies the claim.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub right_answer: Option<bool>,
    /// Its false and unreadable lines, wrong reasons, needless points and claims that are padding.
    pub blemishes: usize,
    /// The result for each of its proof lines, in order.
    pub lines: Vec<ProofLine>,
    /// The lines that the engine supplied.
    pub filled: Vec<String>,
    /// Present where the goal stays open, and some checked line takes a theorem.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub progress: Option<Progress>,
    /// The judge's marks, if a judge was asked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub judge: Option<Score>,
    /// The first line that does not stand.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fault: Option<FaultyLine>,
    /// What the proof reads from the figure.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub conditions: Vec<String>,
    /// The reference's constructions that it lacks.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub missing: Vec<String>,
    /// Its constructions that the reference lacks.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub extra: Vec<String>,
    /// Other reasons for the result, and doubts about the record.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
}

/// A proof line of a response.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ProofLine {
    /// The name of its fact or point, `connect` or `goal`.
    pub at: String,
    /// Where it starts and ends in the response, in Unicode characters.
    pub span: [usize; 2],
    /// The line's verdict, assuming the lines before it.
    pub verdict: Verdict,
    /// Whether the goal rests on it.
    pub needed: bool,
    /// Its part of [`Reward::shown`].
    pub credit: f64,
}

/// How far checked lines get through the reference's non-routine steps.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Progress {
    /// The names of those steps that they establish.
    pub established: Vec<String>,
    /// The number of such steps.
    pub of: usize,
}

impl Progress {
    /// The share of the reference's steps that are established, from 0 to 1.
    pub fn share(&self) -> f64 {
        self.established.len() as f64 / self.of.max(1) as f64
    }
}

/// A proof line that does not stand, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct FaultyLine {
    /// The name of its fact or point, or `goal`.
    pub at: String,
    /// The number of its line in the response, counting from 1. A goal that no line closes has
    /// none.
    pub line: Option<usize>,
    /// The line's verdict.
    pub verdict: Verdict,
    /// What the checker says is wrong with it.
    pub message: String,
}

/// Why there is no reward. No response causes one.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A setting is wrong.
    #[error("{0}")]
    Config(String),
    /// The record cannot be scored.
    #[error("problem {id:?}: {why}")]
    Problem {
        /// The record's id.
        id: String,
        /// What is wrong with the record.
        why: String,
    },
    /// The record is a proof that the kernel is not to check, and no judge is set.
    #[error(
        "problem {id:?}: only a judge can score this proof, and none is set; set `url` and `model` \
         under `judge` in the configuration, or use a `statement` with the preset `verified`"
    )]
    NoJudge {
        /// The record's id.
        id: String,
    },
    /// The judge failed, or would not mark the response.
    #[error(transparent)]
    Judge(#[from] JudgeError),
    /// Lean's workers failed.
    #[error(transparent)]
    Check(#[from] crate::check::Error),
    /// Geoint panicked, with this message.
    #[error("scoring stopped on a fault of Geoint: {0}")]
    Internal(String),
}

impl Error {
    /// Whether Lean, the judge or Geoint failed, so that the record and settings are not to blame.
    pub fn is_machinery(&self) -> bool {
        matches!(self, Error::Judge(_) | Error::Check(_) | Error::Internal(_))
    }
}
