//! The two ways in which a problem and its solution are put to a model.

use std::collections::BTreeSet;

use fastrand::Rng;
use geoint_engine::check::Steps;
use geoint_model::train::sft::Example;
use geoint_model::{Model, Question};
use geoint_verifier::record::Record;
use serde::{Deserialize, Serialize};

/// The field of a model's `config.json` that says how it was taught.
const FIELD: &str = "geoint_prompt";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    /// The instructions and the question of `geoint prompt`. A response has prose and proof lines.
    Full,
    /// The statement alone. A response has proof lines alone.
    Short,
}

/// A response with these parts.
pub fn wrapped(prose: Option<&str>, lines: &str, answer: Option<&str>) -> String {
    let prose = prose.map(|prose| format!("\n{prose}")).unwrap_or_default();
    let block = if lines.is_empty() { String::new() } else { format!("\n```lean\n{lines}\n```") };
    // With the space, a number is the same token here as in a line.
    format!("<think>{prose}{block}\n</think><answer> {}</answer>", answer.unwrap_or("Proved"))
}

impl Style {
    pub fn of(model: &Model) -> Style {
        Style::deserialize(&model.config[FIELD]).unwrap_or(Style::Full)
    }

    pub fn teach(self, model: &mut Model) {
        model.config[FIELD] = serde_json::json!(self);
    }

    /// `text` is the question of `geoint prompt`.
    pub fn question(self, instructions: impl FnOnce() -> String, text: &str) -> Question {
        let (system, text) = match self {
            Style::Full => (Some(instructions()), text.to_owned()),
            Style::Short => {
                let statement = text.rsplit_once("Statement: ").map_or(text, |(_, rest)| rest);
                // With the space, a point is the same token after a bracket as elsewhere.
                (None, statement.replace('(', "( "))
            }
        };
        Question { system, text, ..Question::default() }
    }

    /// The record's own solution, if it has one in this style.
    pub fn response(self, record: &Record, steps: Steps) -> Option<String> {
        let prose = record.solution.as_deref().filter(|_| self == Style::Full);
        if prose.is_none() && record.steps.is_none() {
            return None;
        }
        let proof = record.proof();
        let mut lines = Vec::from_iter(proof.lines().filter(|line| !line.trim().is_empty()));
        // Where `geo` may find its own theorem, naming one is only a further way to go wrong. The
        // last claim and the closing line keep their names, since the reward pays for those.
        let unnamed = if (self, steps) == (Style::Short, Steps::Any) { lines.len() } else { 0 };
        for line in &mut lines[..unnamed.saturating_sub(2)] {
            let at = line.rfind("geo [").filter(|_| line.ends_with(']'));
            *line = at.map_or(line, |at| &line[..at + "geo".len()]);
        }
        Some(wrapped(prose, &lines.join("\n"), record.answer.as_deref()))
    }
}

/// Where each point's name begins: a capital that no other letter adjoins.
fn initials(text: &str) -> impl Iterator<Item = (usize, char)> {
    text.char_indices().filter(|&(at, letter)| {
        letter.is_ascii_uppercase()
            && !text[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_')
            && !text[at + 1..].starts_with(char::is_alphabetic)
    })
}

/// An example in the short style, with the letters of its points dealt out again.
pub fn renamed(example: &Example, rng: &mut Rng) -> Example {
    let texts = [&example.question.text, &example.response];
    let letters = texts.iter().flat_map(|text| initials(text)).map(|(_, letter)| letter);
    let old = Vec::from_iter(BTreeSet::from_iter(letters));
    let mut new = old.clone();
    rng.shuffle(&mut new);
    let [text, response] = texts.map(|text| {
        let mut changed = text.clone();
        for (at, letter) in initials(text) {
            let letter = new[old.partition_point(|&other| other < letter)];
            changed.replace_range(at..=at, letter.encode_utf8(&mut [0; 4]));
        }
        changed
    });
    Example { question: Question { text, ..example.question.clone() }, response }
}
