//! Errors, sorted by whose fault they are, which decides their class in Python.

use geoint_verifier::reward::watch::{Alarm, Cause};
use geoint_verifier::toolchain::SetupError;
use geoint_verifier::{check, reward};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

pyo3::import_exception!(geoint._errors, ProblemError);
pyo3::import_exception!(geoint._errors, MachineryError);

pub enum Failure {
    Options(String),
    Problem(String),
    Machinery(String),
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> PyErr {
        match failure {
            Failure::Options(message) => PyValueError::new_err(message),
            Failure::Problem(message) => ProblemError::new_err(message),
            Failure::Machinery(message) => MachineryError::new_err(message),
        }
    }
}

impl From<reward::Error> for Failure {
    fn from(error: reward::Error) -> Failure {
        match error {
            reward::Error::Config(message) => Failure::Options(message),
            _ if error.is_machinery() => Failure::Machinery(error.to_string()),
            _ => Failure::Problem(error.to_string()),
        }
    }
}

impl From<Alarm> for Failure {
    fn from(alarm: Alarm) -> Failure {
        let message = format!("errors are too frequent to go on: {alarm}");
        match alarm.cause {
            Cause::Problem => Failure::Problem(message),
            _ => Failure::Machinery(message),
        }
    }
}

impl From<check::Error> for Failure {
    fn from(error: check::Error) -> Failure {
        Failure::Machinery(error.to_string())
    }
}

impl From<SetupError> for Failure {
    fn from(error: SetupError) -> Failure {
        Failure::Machinery(error.to_string())
    }
}
