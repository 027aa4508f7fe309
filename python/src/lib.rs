//! `geoint._native`. Records, options and results cross in JSON, and `../geoint` gives them types.

mod call;
mod failure;
mod process;
mod training;

use std::num::NonZero;

use geoint_engine::check::Options;
use geoint_engine::syntax::parse_file;
use geoint_verifier::prompt;
use geoint_verifier::record::Record;
use geoint_verifier::reward::Config;
use pyo3::prelude::*;
use pyo3::types::PyString;
use serde_json::{Value, json};

use call::Call;
use failure::Failure;

type Jobs = Option<NonZero<usize>>;

/// Python's text may have lone surrogates, which become U+FFFD.
fn text(string: &Bound<PyString>) -> String {
    string.to_string_lossy().into_owned()
}

fn config(options: &str) -> Result<Config, Failure> {
    let config: Config = serde_json::from_str::<Value>(options)
        .and_then(serde_json::from_value)
        .map_err(|error| Failure::Options(format!("bad options: {error}")))?;
    config.validate()?;
    Ok(config)
}

fn record(json: &str) -> Result<Record, String> {
    Record::from_json(json).map_err(|error| {
        let id = serde_json::from_str::<Value>(json).unwrap_or_default()["id"].take();
        if id.is_null() { error.0 } else { format!("problem {id}: {error}") }
    })
}

#[pyfunction]
fn check(source: &Bound<PyString>, options: &str, jobs: Jobs) -> PyResult<Vec<String>> {
    let options = Options { explain: true, ..config(options)?.options() };
    let (py, source) = (source.py(), text(source));
    Call::run(py, move |call| {
        let checker = call.process.unforked(|| call.process.checker())?;
        let items = call.process.unforked(|| parse_file(&source));
        call.map(jobs, &items, |item| {
            let mut report = checker.check_item(item, options)?.to_json(&source);
            report.insert("lean".to_owned(), json!(checker.toolchain().version));
            Ok(Value::Object(report).to_string())
        })
    })
}

#[pyfunction]
fn validate(options: &str) -> PyResult<()> {
    Ok(config(options).map(drop)?)
}

#[pyfunction]
fn rewards(
    py: Python,
    options: String,
    rollouts: Vec<(Bound<PyString>, Bound<PyString>)>,
    jobs: Jobs,
) -> PyResult<Vec<String>> {
    let rollouts: Vec<_> =
        rollouts.iter().map(|(problem, response)| (text(problem), text(response))).collect();
    Call::run(py, move |call| {
        let scorer = call.process.unforked(|| call.process.scorer(&options))?;
        call.map(jobs, &rollouts, |(problem, response)| {
            let record = record(problem).map_err(Failure::Problem)?;
            Ok(json!(scorer.score(&record, response)?).to_string())
        })
    })
}

#[pyfunction]
fn instructions(py: Python) -> PyResult<String> {
    Call::run(py, |call| Ok(call.process.unforked(prompt::instructions)))
}

#[pyfunction]
fn question(problem: &Bound<PyString>) -> PyResult<String> {
    let (py, problem) = (problem.py(), text(problem));
    Call::run(py, move |call| {
        call.process.unforked(|| Ok(prompt::question(&record(&problem).map_err(Failure::Problem)?)))
    })
}

#[pyfunction]
fn setup(py: Python) -> PyResult<String> {
    Call::run(py, |call| {
        call.process.unforked(|| Ok(call.process.checker()?.toolchain().version.clone()))
    })
}

#[pymodule(gil_used = true)]
mod _native {
    #[pymodule_export]
    use super::process::{after_fork_in_child, after_fork_in_parent, before_fork};
    #[pymodule_export]
    use super::training::{Watch, vet};
    #[pymodule_export]
    use super::{check, instructions, question, rewards, setup, validate};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
