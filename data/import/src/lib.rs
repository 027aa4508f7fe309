//! Turns public geometry problem sets into problem records.
//!
//! Each [`Set`] has a reader, which writes a problem's facts into a `Draft` in the proof language.
//! The draft is then settled into a statement that has a figure. A reader's logic forms are all that
//! a statement is made from: the published answer is only copied into the record.
//!
//! The problems of [`jgex`] are sequences of constructions, and those of [`conic10k`] are in
//! coordinates, so neither needs a draft.

pub mod conic10k;
mod draft;
mod files;
mod formalgeo;
mod fraction;
mod geometry3k;
pub mod jgex;
mod point;
mod quantity;
mod record;
mod settle;
mod term;

use std::path::{Path, PathBuf};

pub use files::Error;
pub use record::Record;

/// What is read from a logic form, or a sentence that says why it cannot be.
type Reading<T> = Result<T, String>;

/// A published problem set that has a file or a folder for each problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Set {
    /// FormalGeo7k.
    FormalGeo,
    /// Geometry3K.
    Geometry3k,
}

impl Set {
    /// The problems at `path`, which is the set's folder or any part of it, in order of number.
    pub fn find(self, path: &Path) -> Result<Vec<PathBuf>, Error> {
        match self {
            Set::FormalGeo => formalgeo::find(path),
            Set::Geometry3k => geometry3k::find(path),
        }
    }

    /// Imports one of the problems that [`find`](Self::find) gives.
    pub fn import(self, problem: &Path) -> Result<Record, Error> {
        match self {
            Set::FormalGeo => formalgeo::import(problem),
            Set::Geometry3k => geometry3k::import(problem),
        }
    }
}

/// The value of a number as the sets write their answers, in SymPy's notation or in LaTeX.
pub fn value_of(answer: &str) -> Option<f64> {
    term::Term::parse(answer).ok()?.value()
}

/// Whether a value is a published answer to within `error`, or rounds to it where that is a decimal.
pub fn is_published(value: f64, error: f64, answer: &str) -> bool {
    let decimals = answer.split_once('.').map(|(_, d)| d.chars().take_while(char::is_ascii_digit));
    let rounding = decimals.map_or(0.0, |digits| 0.5 / 10f64.powi(digits.count() as i32));
    value_of(answer).is_some_and(|published| (published - value).abs() <= rounding + error)
}
