//! Scoring for a training run, where an error is a result unless errors are frequent.

use std::sync::{Arc, Mutex};

use geoint_verifier::reward::watch::{self, Cause, Working};
use geoint_verifier::reward::{Reward, Scorer};
use pyo3::prelude::*;
use pyo3::types::PyString;
use serde_json::json;

use crate::call::Call;
use crate::process::lock;
use crate::{Jobs, record, text};

type Text<'py> = Bound<'py, PyString>;

/// The recent outcomes of a run. It is locked only in work during which no thread forks.
#[pyclass(frozen)]
pub struct Watch(Arc<Mutex<watch::Watch>>);

#[pymethods]
impl Watch {
    #[new]
    fn new() -> Watch {
        Watch(Arc::default())
    }

    /// A rollout is a problem, a response and any fault that Python has found in the problem. It
    /// gets its reward, or `error` and `is_of_problem`.
    fn outcomes(
        &self,
        py: Python,
        options: String,
        rollouts: Vec<(Text, Text, Option<Text>)>,
        jobs: Jobs,
    ) -> PyResult<Vec<String>> {
        let rollouts = Vec::from_iter(rollouts.iter().map(|(problem, response, fault)| {
            (text(problem), text(response), fault.as_ref().map(text))
        }));
        let watch = self.0.clone();
        Call::run(py, move |call| {
            let scorer = call.process.unforked(|| call.process.scorer(&options))?;
            call.map(jobs, &rollouts, |(problem, response, fault)| {
                let scored = match fault {
                    Some(fault) => Err((Cause::Problem, fault.clone())),
                    None => score(&scorer, problem, response),
                };
                let outcome = match scored {
                    Ok(reward) => {
                        lock(&watch).scored(problem, Working::of(&reward, response))?;
                        json!(reward)
                    }
                    Err((cause, message)) => {
                        lock(&watch).failed(problem, cause, &message)?;
                        json!({"error": message, "is_of_problem": cause == Cause::Problem})
                    }
                };
                Ok(outcome.to_string())
            })
        })
    }
}

fn score(scorer: &Scorer, problem: &str, response: &str) -> Result<Reward, (Cause, String)> {
    let record = record(problem).map_err(|why| (Cause::Problem, why))?;
    scorer.score(&record, response).map_err(|error| (Cause::of(&error), error.to_string()))
}

/// For each record, its `error`, which may be null, and its `notes`.
#[pyfunction]
pub(crate) fn vet(
    py: Python,
    options: String,
    problems: Vec<Text>,
    jobs: Jobs,
) -> PyResult<Vec<String>> {
    let problems = Vec::from_iter(problems.iter().map(text));
    Call::run(py, move |call| {
        let scorer = call.process.unforked(|| call.process.scorer(&options))?;
        call.map(jobs, &problems, |problem| {
            let vetted = record(problem)
                .and_then(|record| scorer.vet(&record).map_err(|error| error.to_string()));
            let error = vetted.clone().err();
            Ok(json!({"error": error, "notes": vetted.unwrap_or_default()}).to_string())
        })
    })
}
