//! Conic10K: one JSON list of problems on conics, each with its facts in assertional logic.
//!
//! The published answer is only copied into the record. Where a statement has to choose, as between
//! one answer and a set, the figures of the facts decide.

mod declared;
mod facts;
mod moving;
mod objects;
mod points;
mod polynomial;
mod query;
mod reader;
mod settle;
mod syntax;
mod terms;

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::files::{self, Error, Object};
use crate::record::{Record, without_blanks};

const CREDIT: &str = "Conic10K, by its authors (Wu et al. 2023)";

/// One problem of a file.
pub struct Entry {
    id: String,
    fields: Object,
}

/// The JSON files at `path`, which is one of them or a folder.
pub fn find(path: &Path) -> Result<Vec<PathBuf>, Error> {
    if path.is_file() {
        return Ok(vec![path.to_owned()]);
    }
    files::search(path, "Conic10K has a file for each part, such as dev.json", &|_, entries| {
        let is_json =
            |file: &&PathBuf| file.extension().is_some_and(|e| e.eq_ignore_ascii_case("json"));
        entries.iter().filter(is_json).cloned().collect()
    })
}

/// The problems of some files, in order. A file that cannot be read is one error.
pub fn read(paths: &[PathBuf]) -> Vec<Result<Entry, Error>> {
    paths.iter().flat_map(|path| entries(path).unwrap_or_else(|error| vec![Err(error)])).collect()
}

fn entries(path: &Path) -> Result<Vec<Result<Entry, Error>>, Error> {
    let Value::Array(problems) = files::json(path)? else {
        return Err(Error::new(path, "it is not a JSON list, so it is not a part of Conic10K"));
    };
    let entry = |(number, problem)| {
        let fields = Object::of(path, problem).map_err(|error| numbered(error, number))?;
        Ok(Entry { id: format!("conic10k-{}-{number}", files::stem(path)), fields })
    };
    Ok((1..).zip(problems).map(entry).collect())
}

fn numbered(error: Error, name: impl std::fmt::Display) -> Error {
    Error { why: format!("in problem {name}, {}", error.why), ..error }
}

impl Entry {
    /// Its record, with a statement or the reason that it has none.
    pub fn import(&self) -> Result<Record, Error> {
        let field = |key| self.fields.text(key).map_err(|error| numbered(error, &self.id));
        let text = field("text")?;
        let stated = match (field("fact_expressions")?, field("query_expressions")?) {
            (Some(facts), Some(queries)) => settle::state(&facts, &queries),
            _ => Err("it has no `fact_expressions` or no `query_expressions`".to_owned()),
        };
        if text.is_none() && stated.is_err() {
            let error = self.fields.error("there is no `text`, so it is not a Conic10K problem");
            return Err(numbered(error, &self.id));
        }
        let (stated, reason) = (stated.as_ref().ok(), stated.as_ref().err());
        Ok(without_blanks([
            ("version", json!(1)),
            ("id", json!(self.id)),
            ("kind", json!("answer")),
            ("category", json!("function")),
            ("text", json!(text)),
            ("statement", json!(stated.map(|stated| &stated.statement))),
            ("answer_form", json!(stated.map(|stated| &stated.form).filter(|form| *form != "_"))),
            ("reason", json!(reason)),
            ("assumed", json!(stated.map(|stated| &stated.assumed))),
            ("answer", json!(field("answer_expressions")?)),
            ("solution", json!(field("process")?)),
            ("credit", json!({"set": CREDIT, "licence": "MIT"})),
        ]))
    }
}
