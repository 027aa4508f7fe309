//! Files of rollouts, audited on many threads and given back in order.

use std::io::{self, Read};
use std::num::NonZero;
use std::ops::ControlFlow;

use geoint_support::{brief, ordered};
use geoint_verifier::record::lines::{Line, Lines};
use geoint_verifier::record::{Problems, Record, Rollout};
use serde_json::{Value, json};

use crate::auditor::Auditor;
use crate::findings::Audit;

/// The version of the format of an audit's files.
pub const VERSION: u32 = 1;

/// A file of rollouts.
pub struct Source {
    /// The name by which its lines are cited.
    pub file: String,
    /// The model of all its rollouts, whatever their `model` fields say.
    pub model: Option<String>,
    /// The model of a rollout that has no such field.
    pub fallback: String,
    /// Its contents, as JSON Lines.
    pub reader: Box<dyn Read + Send>,
}

/// A file of rollouts could not be read to its end.
#[derive(Debug, thiserror::Error)]
#[error("cannot read {file}: {cause}")]
pub struct Unreadable {
    /// The file's name.
    pub file: String,
    /// The system's error.
    pub cause: io::Error,
}

/// Why a line has no audit.
#[derive(Clone, Debug)]
pub struct Refusal {
    /// The reason, for the user.
    pub message: String,
    /// What is at fault.
    pub blame: Blame,
}

/// What kept a line from being audited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    /// The line is no rollout, or names no known problem.
    Rollout,
    /// The problem on this line of its file.
    Problem(usize),
    /// Lean or Geoint failed.
    Machinery,
}

/// A line of a file of rollouts.
pub struct Entry<'a> {
    /// The model that wrote the rollout.
    pub model: String,
    /// The name of the file.
    pub file: String,
    /// The line's number, counting from 1.
    pub line: usize,
    /// The problem's id, as the rollout writes it.
    pub id: Value,
    /// Its problem and its audit, or why it has none.
    pub outcome: Result<(&'a Record, Audit), Refusal>,
}

impl Entry<'_> {
    /// The line of the output.
    pub fn to_json(&self) -> Value {
        let Entry { model, file, line, id, outcome } = self;
        let mut object =
            json!({ "version": VERSION, "model": model, "file": file, "line": line, "id": id });
        let rest = match outcome {
            Ok((record, audit)) => {
                object["category"] = json!(record.category);
                json!(audit)
            }
            Err(refusal) => json!({ "error": refusal.message }),
        };
        if let (Value::Object(object), Value::Object(rest)) = (&mut object, rest) {
            object.extend(rest);
        }
        object
    }
}

/// The names of a source, apart from its reader.
struct Origin {
    file: String,
    model: Option<String>,
    fallback: String,
}

impl Origin {
    fn model(&self, rollout: Option<&Value>) -> Result<String, String> {
        match (&self.model, rollout.and_then(|rollout| rollout.get("model"))) {
            (Some(model), _) => Ok(model.clone()),
            (None, Some(Value::String(name))) if !name.trim().is_empty() => Ok(brief(name.trim())),
            (None, Some(Value::Number(number))) => Ok(number.to_string()),
            (None, None | Some(Value::Null | Value::String(_))) => Ok(self.fallback.clone()),
            _ => {
                Err("`model` must be a string; or name the file's model with `--model`".to_owned())
            }
        }
    }
}

impl Auditor {
    /// Hands `take` an entry for each line that is not blank, in order. It may stop the rest.
    pub fn run<'a, E: From<Unreadable>>(
        &self,
        jobs: NonZero<usize>,
        problems: &'a Problems,
        sources: Vec<Source>,
        mut take: impl FnMut(Entry<'a>) -> Result<(), E>,
    ) -> Result<(), E> {
        let split =
            |Source { file, model, fallback, reader }| (Origin { file, model, fallback }, reader);
        let (origins, readers): (Vec<_>, Vec<_>) = sources.into_iter().map(split).unzip();
        let lines = origins
            .iter()
            .zip(readers)
            .flat_map(|(origin, reader)| Lines::new(reader).map(move |line| (origin, line)));
        let work = |(origin, line): (&Origin, io::Result<Line>)| match line {
            Ok(line) => Ok(self.entry(problems, origin, line)),
            Err(cause) => Err(Unreadable { file: origin.file.clone(), cause }),
        };
        let flow = ordered::map(jobs, lines, work, |entry| {
            let taken = entry.map_err(E::from).and_then(&mut take);
            taken.map_or_else(ControlFlow::Break, ControlFlow::Continue)
        });
        flow.break_value().map_or(Ok(()), Err)
    }

    fn entry<'a>(&self, problems: &'a Problems, origin: &Origin, line: Line) -> Entry<'a> {
        let (number, value) = (line.number, line.json());
        let id = value.as_ref().ok().and_then(|value| value.get("id")).cloned().unwrap_or_default();
        let model = origin.model(value.as_ref().ok());
        let bad = |message: String| Refusal { message, blame: Blame::Rollout };
        let outcome = || {
            model.clone().map_err(bad)?;
            let rollout = value.and_then(Rollout::from_value).map_err(|error| bad(error.0))?;
            let record = problems.get(&rollout.id).map_err(|error| bad(error.0))?;
            let audit = self.audit(record, &rollout.response).map_err(|error| Refusal {
                message: error.to_string(),
                blame: match problems.line(&record.id) {
                    Some(line) if !error.is_machinery() => Blame::Problem(line),
                    _ => Blame::Machinery,
                },
            })?;
            Ok((record, audit))
        };
        let outcome = outcome();
        let model = model.unwrap_or_else(|_| origin.fallback.clone());
        Entry { model, file: origin.file.clone(), line: number, id, outcome }
    }
}
