//! Solves a problem: the engine proposes, and the checker has the last word.

mod proposals;
mod sieve;

use std::cell::Cell;
use std::time::{Duration, Instant};

use geoint_engine::check::Verdict;
use geoint_engine::solve::{Answer, End, Solver, WORK, blanks};
use geoint_engine::syntax::parse_problem;
pub use proposals::Proposer;
use serde::Serialize;
use sieve::{Sieve, Taken};

use crate::check::{self, Checker};
use crate::record::Record;

/// The machinery failed. This says nothing about the problem.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Lean's workers failed.
    #[error(transparent)]
    Checker(#[from] check::Error),
    /// The request to the model that proposes points failed, for this reason.
    #[error("the model was asked for new points, and gave no reply: {0}")]
    Model(String),
}

/// How far the search for a solution goes.
#[derive(Clone, Copy, Debug)]
pub struct Config {
    /// Whether to try new points.
    pub constructions: bool,
    /// No further attempt is begun after this. The wait for a model is not counted.
    pub timeout: Duration,
    /// Whether to go on after a solution with new points, and list the others that suffice.
    pub all: bool,
}

/// A line of `geoint solve --json`.
#[derive(Clone, Debug, Serialize)]
pub struct Solved {
    /// The problem's id.
    pub id: String,
    /// The checker's verdict on the solution that was found, or why there is none.
    pub verdict: Verdict,
    /// The answer that was found, in the proof language. The answers to several parts are a tuple,
    /// unless the record has an `answer_form`, and several values of one are a set.
    pub answer: Option<String>,
    /// The numerical value of a single answer. An angle is in degrees.
    pub value: Option<f64>,
    /// The solution's `construct` and `connect` lines.
    pub constructions: String,
    /// Its other proof lines.
    pub steps: String,
    /// What it takes from the figure without proof.
    pub conditions: Vec<String>,
    /// The model that proposed the new points, if one did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proposed_by: Option<String>,
    /// With [`Config::all`], each other set of constructions that gave a checked solution.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub alternatives: Vec<Alternative>,
    /// Why the search ended, if it began.
    pub end: Option<End>,
    /// What is wrong with the problem.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// The time that the problem took.
    pub seconds: f64,
}

/// Another checked solution of a problem, with other constructions.
#[derive(Clone, Debug, Serialize)]
pub struct Alternative {
    /// `proved` or `conditional`.
    pub verdict: Verdict,
    /// Its `construct` and `connect` lines.
    pub constructions: String,
    /// Its other proof lines.
    pub steps: String,
    /// The model that proposed the new points, if one did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proposed_by: Option<String>,
}

/// Reads the record's statement and figure, and nothing of its answer or solution.
pub fn solve(checker: &Checker, record: &Record, config: Config) -> Result<Solved, Error> {
    solve_with(checker, record, config, None)
}

/// [`solve`], which asks a model for new points before it searches for them.
pub fn solve_with(
    checker: &Checker,
    record: &Record,
    config: Config,
    model: Option<Proposer>,
) -> Result<Solved, Error> {
    let start = Instant::now();
    let ended = |verdict, end, message: Option<String>| Solved {
        id: record.id.clone(),
        verdict,
        answer: None,
        value: None,
        constructions: String::new(),
        steps: String::new(),
        conditions: Vec::new(),
        proposed_by: None,
        alternatives: Vec::new(),
        end,
        message,
        seconds: start.elapsed().as_secs_f64(),
    };
    let invalid = |message: String| Ok(ended(Verdict::Invalid, None, Some(message)));
    let Some(text) = &record.statement else {
        return invalid("the record has no statement".to_owned());
    };
    let statement = match parse_problem(text, &blanks()) {
        Ok(statement) => statement,
        Err(diagnostic) => return invalid(diagnostic.message),
    };
    let problem = match checker.problem(&statement, record.picture(&statement).as_deref()) {
        Ok(problem) => problem,
        Err(finding) => {
            return Ok(ended(
                finding.verdict(),
                None,
                finding.outcome.err().map(|fault| fault.diagnostic.message),
            ));
        }
    };

    let mut sieve = Sieve { checker, text, problem: &problem, all: config.all, taken: Vec::new() };
    let waited = Cell::new(Duration::ZERO);
    let out_of_time = || start.elapsed().saturating_sub(waited.get()) >= config.timeout;
    let plain = Solver {
        statement: &statement,
        problem: &problem,
        constructions: false,
        work: WORK,
        out_of_time: &out_of_time,
    };
    if let Some(model) = model.filter(|_| config.constructions) {
        let respond = |request: &_| {
            let asked = Instant::now();
            let reply = (model.respond)(request);
            waited.set(waited.get() + asked.elapsed());
            reply
        };
        if matches!(sieve.sift(&plain)?, End::OutOfIdeas | End::OutOfBudget) {
            sieve.consult(Proposer { respond: &respond, ..model }, record, &plain)?;
        }
    }
    let end = match sieve.is_full() {
        true => End::Solved,
        false => sieve.sift(&Solver { constructions: config.constructions, ..plain })?,
    };
    let mut taken = sieve.taken.into_iter();
    let Some(Taken { found, report, proposed_by }) = taken.next() else {
        let verdict = if end == End::FalseGoal { Verdict::Refuted } else { Verdict::Unproved };
        return Ok(ended(verdict, Some(end), None));
    };
    let show = |answer: &Answer| answer.expr.display(&statement.variables).to_string();
    let shown: Vec<String> = found.answers.iter().map(show).collect();
    let numbers = Vec::from_iter(found.answers.iter().map(|answer| answer.expr.clone()));
    let (answer, value) = match (&found.answers[..], record.form()) {
        ([], _) => (None, None),
        _ if statement.traced().is_some() || statement.choice.is_some() => {
            (Some(statement.final_answer(&numbers)), None)
        }
        (_, Some(form)) => (Some(form.filled(&numbers)), None),
        ([only], None) => (shown.into_iter().next(), Some(only.value)),
        _ if statement.alternatives().is_empty() => (Some(format!("({})", shown.join(", "))), None),
        _ => {
            (Some(format!("{{{}}}", statement.final_answer(&numbers).replace(" or ", ", "))), None)
        }
    };
    Ok(Solved {
        answer,
        value,
        constructions: found.constructions.join("\n"),
        steps: found.steps.join("\n"),
        conditions: report.show(&report.conditions),
        proposed_by,
        alternatives: (taken.map(|Taken { found, report, proposed_by }| Alternative {
            proposed_by,
            verdict: report.verdict,
            constructions: found.constructions.join("\n"),
            steps: found.steps.join("\n"),
        }))
        .collect(),
        ..ended(report.verdict, Some(End::Solved), None)
    })
}
