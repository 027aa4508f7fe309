//! Problems and rollouts, as they are kept in JSON Lines.

mod fields;
mod form;
pub mod lines;
mod set;

use std::collections::BTreeMap;

use geoint_engine::language::Statement;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

use fields::Fields;
pub use form::Form;
pub use set::Problems;

/// The latest version of the format.
pub const VERSION: u32 = 1;

/// Why some JSON is not a record or a rollout.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub String);

/// What a problem asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// It asks for a final answer.
    Answer,
    /// It asks for a proof.
    Proof,
}

/// A problem. It has `text` or `statement`, or both.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Record {
    /// The version of the format. Version 1 is not written out.
    #[serde(skip_serializing_if = "is_first")]
    pub version: u32,
    /// A number is kept as its digits.
    pub id: String,
    /// Whether it asks for an answer or a proof.
    pub kind: Kind,
    /// Its topic, such as `circle`, by which scores are grouped and sets are split.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub category: Option<String>,
    /// The problem in prose.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// Binders, a colon and the goal, in the proof language.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub statement: Option<String>,
    /// A path from the file that holds the record.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub image: Option<String>,
    /// Two or three rough coordinates for each point.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub figure: Option<BTreeMap<String, Vec<f64>>>,
    /// The pairs of points that are already joined.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub segments: Option<Vec<[String; 2]>>,
    /// The reference's `construct` and `connect` lines. `None` is an unknown set, not an empty one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub constructions: Option<String>,
    /// The reference's other proof lines.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<String>,
    /// The reference in prose.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
    /// The right final answer, in LaTeX or plain text, or the letter of a choice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
    /// How the numbers that the statement asks for make the answer, with `_` for each.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer_form: Option<String>,
    /// What the letters from A on stand for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub choices: Vec<String>,
    /// The fields that Geoint does not know.
    #[serde(flatten)]
    pub extra: Map<String, Value>,
}

fn is_first(version: &u32) -> bool {
    *version == 1
}

impl Record {
    /// A record that still needs `text` or `statement`.
    pub fn new(id: impl Into<String>, kind: Kind) -> Record {
        Record {
            version: VERSION,
            id: id.into(),
            kind,
            category: None,
            text: None,
            statement: None,
            image: None,
            figure: None,
            segments: None,
            constructions: None,
            steps: None,
            solution: None,
            answer: None,
            answer_form: None,
            choices: Vec::new(),
            extra: Map::new(),
        }
    }

    /// The coordinates that its figure gives to each variable of its statement.
    pub fn picture(&self, statement: &Statement) -> Option<Vec<Option<[f64; 3]>>> {
        let figure = self.figure.as_ref()?;
        let point = |name: &String| match figure.get(name)?[..] {
            [x, y] => Some([x, y, 0.0]),
            [x, y, z] => Some([x, y, z]),
            _ => None,
        };
        Some(statement.variables.iter().map(|variable| point(&variable.name)).collect())
    }

    /// The form of its final answer, where that is more than the numbers that the statement asks for.
    pub fn form(&self) -> Option<Form<'_>> {
        self.answer_form.as_deref().map(Form)
    }

    /// A note for each unknown field that is a missing one but for its capitals or spaces.
    pub(crate) fn misnamed(&self) -> impl Iterator<Item = String> {
        let present = [
            ("statement", self.statement.is_some()),
            ("answer", self.answer.is_some()),
            ("answer_form", self.answer_form.is_some()),
            ("choices", !self.choices.is_empty()),
            ("constructions", self.constructions.is_some()),
            ("steps", self.steps.is_some()),
            ("solution", self.solution.is_some()),
            ("segments", self.segments.is_some()),
            ("figure", self.figure.is_some()),
            ("text", self.text.is_some()),
            ("image", self.image.is_some()),
            ("category", self.category.is_some()),
        ];
        self.extra.keys().filter_map(move |key| {
            let is_meant = |(name, is_present): &&(&str, bool)| {
                !is_present && name.eq_ignore_ascii_case(key.trim())
            };
            let (name, _) = present.iter().find(is_meant)?;
            Some(format!("the field `{key}` is not read: its name must be `{name}`"))
        })
    }

    /// Its constructions, then its other proof lines.
    pub fn proof(&self) -> String {
        let [constructions, steps] =
            [&self.constructions, &self.steps].map(|lines| lines.as_deref().unwrap_or_default());
        // `steps` may be the whole proof, with the constructions in it again.
        let is_new = |step: &&str| !constructions.lines().any(|line| line.trim() == step.trim());
        constructions.lines().chain(steps.lines().filter(is_new)).collect::<Vec<_>>().join("\n")
    }

    /// Reads a record from one line of a problems file.
    pub fn from_json(text: &str) -> Result<Record, Error> {
        Record::from_value(lines::parse(text)?)
    }

    /// A field that is null counts as absent.
    pub fn from_value(value: Value) -> Result<Record, Error> {
        let mut fields = Fields::of(value)?;
        let record = Record {
            version: fields.version()?,
            id: fields.id()?,
            kind: fields.kind()?,
            category: fields.scalar("category")?,
            text: fields.scalar("text")?,
            statement: fields.scalar("statement")?,
            image: fields.scalar("image")?,
            figure: fields.figure()?,
            segments: fields.segments()?,
            constructions: fields.lines("constructions")?,
            steps: fields.lines("steps")?,
            solution: fields.lines("solution")?,
            answer: fields.scalar("answer")?,
            answer_form: fields.scalar("answer_form")?,
            choices: fields.choices()?,
            extra: fields.rest(),
        };
        if record.text.is_none() && record.statement.is_none() {
            return Err(Error("a problem needs `text` or `statement`".to_owned()));
        }
        Ok(record)
    }
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Record, D::Error> {
        Record::from_value(Value::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

/// A model's response to the problem with this id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Rollout {
    /// A number is kept as its digits.
    pub id: String,
    /// All that the model wrote, with its thinking.
    pub response: String,
}

impl Rollout {
    /// Other fields are passed over.
    pub fn from_value(value: Value) -> Result<Rollout, Error> {
        let mut fields = Fields::of(value)?;
        Ok(Rollout { id: fields.id()?, response: fields.response()? })
    }
}
