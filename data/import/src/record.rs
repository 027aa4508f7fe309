//! Problem records.

use serde_json::{Map, Value, json};

use crate::point::Point;
use crate::settle::Settled;
use crate::term::Term;

/// A problem record: one line of a problems file.
pub type Record = Map<String, Value>;

/// What a record keeps of a problem as it was published.
#[derive(Default)]
pub(crate) struct Published {
    pub id: String,
    pub text: Option<String>,
    /// The text as it is typeset, where the set has that too.
    pub latex_text: Option<String>,
    pub is_proof: bool,
    pub image: Option<String>,
    pub answer: Option<String>,
    pub choices: Vec<String>,
    pub figure: Vec<(Point, [f64; 2])>,
    /// Who made the problem and its annotation, by field.
    pub credit: Vec<(&'static str, Option<String>)>,
}

impl Published {
    pub(crate) fn record(self, settled: Settled) -> Record {
        let with_unit = |answer: &String| match settled.asks_angle {
            true => in_degrees(answer),
            false => answer.clone(),
        };
        let figure = self.figure.iter().filter(|(point, _)| settled.points.contains(point));
        let figure: Record = figure.map(|(point, at)| (point.to_string(), json!(at))).collect();
        let credit = self.credit.into_iter();
        let credit: Record = credit.filter_map(|(k, v)| Some((k.to_owned(), v?.into()))).collect();
        let segments = settled.segments.iter().map(|ends| json!(ends.map(|end| end.to_string())));
        let omitted = settled.omitted.iter().map(|o| json!({"fact": o.fact, "reason": o.reason}));
        let fields = [
            ("version", json!(1)),
            ("id", json!(self.id)),
            ("kind", json!(if self.is_proof { "proof" } else { "answer" })),
            ("category", json!(settled.category)),
            ("text", json!(self.text)),
            ("latex_text", json!(self.latex_text.filter(|text| Some(text) != self.text.as_ref()))),
            ("image", json!(self.image)),
            ("statement", json!(settled.statement.as_ref().ok())),
            ("reason", json!(settled.statement.as_ref().err())),
            ("omitted", omitted.collect()),
            ("assumed", json!(settled.assumed)),
            ("figure", figure.into()),
            ("segments", segments.collect()),
            ("answer", json!(self.answer.as_ref().map(with_unit))),
            ("choices", self.choices.iter().map(with_unit).collect()),
            ("credit", credit.into()),
        ];
        without_blanks(fields)
    }
}

/// A record of the fields that hold something.
pub(crate) fn without_blanks(fields: impl IntoIterator<Item = (&'static str, Value)>) -> Record {
    let is_blank = |value: &Value| [json!(null), json!([]), json!({})].contains(value);
    let kept = fields.into_iter().filter(|(_, value)| !is_blank(value));
    kept.map(|(key, value)| (key.to_owned(), value)).collect()
}

/// A number with a degree sign. Anything else stays as it is.
fn in_degrees(answer: &str) -> String {
    match Term::parse(answer) {
        _ if answer.contains('°') || answer.contains("\\circ") => answer.to_owned(),
        Ok(Term::Number(_)) => format!("{answer}°"),
        Ok(term) if term.value().is_some() => format!("({answer})°"),
        _ => answer.to_owned(),
    }
}
