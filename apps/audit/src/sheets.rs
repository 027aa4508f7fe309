//! The audit as CSV, in which a spreadsheet finds no formula.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::findings::word;
use crate::rates::Rate;

const ORIGIN: [&str; 6] = ["version", "model", "file", "line", "id", "category"];

/// A file's columns, which are fields of the objects that make its rows.
pub(crate) struct Sheet<W: Write> {
    writer: csv::Writer<W>,
    columns: Vec<&'static str>,
}

/// Text with an apostrophe wherever a formula could begin: at its start, and after a semicolon,
/// at which some spreadsheets split a cell. Control characters become spaces.
fn inert(text: &str) -> String {
    let mut inert = String::with_capacity(text.len());
    let mut may_begin = true;
    for character in text.chars().map(|c| if c.is_control() { ' ' } else { c }) {
        if may_begin && "=+-@＝＋－＠".contains(character) {
            inert.push('\'');
        }
        inert.push(character);
        may_begin =
            character == ';' || may_begin && (character.is_whitespace() || character == '"');
    }
    inert
}

fn cell(value: &Value) -> String {
    match value {
        Value::Array(items) => inert(&items.iter().map(word).collect::<Vec<_>>().join("; ")),
        Value::Number(number) => number.to_string(),
        other => inert(&word(other)),
    }
}

impl<W: Write> Sheet<W> {
    /// The byte-order mark tells Excel that it is UTF-8.
    fn new(mut out: W, columns: &[&[&'static str]]) -> io::Result<Sheet<W>> {
        out.write_all("\u{feff}".as_bytes())?;
        let mut sheet = Sheet { writer: csv::Writer::from_writer(out), columns: columns.concat() };
        sheet.writer.write_record(&sheet.columns)?;
        Ok(sheet)
    }

    /// Each column is taken from the first of the objects that has it.
    fn row(&mut self, objects: &[&Value]) -> io::Result<()> {
        let field = |name: &&str| objects.iter().find_map(|object| object.get(name)).map(cell);
        Ok(self
            .writer
            .write_record(self.columns.iter().map(|name| field(name).unwrap_or_default()))?)
    }

    pub(crate) fn finish(self) -> io::Result<W> {
        self.writer.into_inner().map_err(|error| error.into_error())
    }

    pub(crate) fn of_rollouts(out: W) -> io::Result<Sheet<W>> {
        let result = ["verdict", "checked", "answer", "right_answer", "right_answer_wrong_proof"];
        let fault = ["fault", "at", "response_line", "message", "evidence"];
        let rest = ["budget", "error", "worked", "shown", "filled"];
        Sheet::new(out, &[&ORIGIN, &result, &["aux_match", "absent"], &fault, &rest])
    }

    /// `entry` is a line of the JSON output.
    pub(crate) fn add_rollout(&mut self, entry: &Value) -> io::Result<()> {
        let fault = &entry["faults"][0];
        self.row(&[entry, fault, &json!({ "response_line": fault["line"] })])
    }

    pub(crate) fn of_constructions(out: W) -> io::Result<Sheet<W>> {
        let answers = ["exists", "matches", "used", "necessary", "without", "budget"];
        Sheet::new(out, &[&ORIGIN, &["response_line", "text", "sort"], &answers])
    }

    pub(crate) fn add_constructions(&mut self, entry: &Value) -> io::Result<()> {
        let mut constructions = entry["constructions"].as_array().into_iter().flatten();
        constructions
            .try_for_each(|one| self.row(&[entry, one, &json!({ "response_line": one["line"] })]))
    }

    pub(crate) fn of_rates(out: W, rates: &[Rate]) -> io::Result<Sheet<W>> {
        let counts = ["count", "of", "problems", "rate", "low", "high"];
        let mut sheet = Sheet::new(out, &[&["version", "model", "category", "measure"], &counts])?;
        for rate in rates {
            let derived = json!({
                "version": crate::VERSION,
                "category": rate.category.as_deref().unwrap_or("(all)"),
                "rate": (rate.count as f64 / rate.of as f64 * 1e4).round() / 1e4,
                "low": rate.interval.map(|[low, _]| low),
                "high": rate.interval.map(|[_, high]| high),
            });
            sheet.row(&[&derived, &json!(rate)])?;
        }
        Ok(sheet)
    }
}
