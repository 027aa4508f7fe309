//! The two ways in which a problem and its solution are put to a model.

use std::collections::BTreeSet;

use fastrand::Rng;
use geoint_engine::check::Steps;
use geoint_model::train::sft::Example;
use geoint_model::{Model, Question};
use geoint_verifier::record::Record;
use serde::{Deserialize, Serialize};

/// The field of a model's `config.json` that holds its style.
const FIELD: &str = "geoint_prompt";

/// How a problem and its solution are put to a model. A trained model keeps its style in its
/// `config.json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    /// The instructions and the question of `geoint prompt`. A response has prose and proof lines.
    Full,
    /// The statement alone. A response has proof lines alone.
    Short,
}

/// A response in the format that the reward reads. With no answer, it says `Proved`.
pub(crate) fn wrapped(prose: Option<&str>, lines: &str, answer: Option<&str>) -> String {
    let prose = prose.map(|prose| format!("\n{prose}")).unwrap_or_default();
    let block = if lines.is_empty() { String::new() } else { format!("\n```lean\n{lines}\n```") };
    // A token includes the space before it, so this makes the answer the same token as in a proof.
    format!("<think>{prose}{block}\n</think><answer> {}</answer>", answer.unwrap_or("Proved"))
}

impl Style {
    /// The style that a model was taught in. A model that Geoint has not trained has the full one.
    pub(crate) fn of(model: &Model) -> Style {
        Style::deserialize(&model.config[FIELD]).unwrap_or(Style::Full)
    }

    /// Records the style in the model, to be saved with it.
    pub(crate) fn teach(self, model: &mut Model) {
        model.config[FIELD] = serde_json::json!(self);
    }

    /// What a model is asked, without the diagram. `text` is the question of `geoint prompt`.
    pub(crate) fn question(self, instructions: impl FnOnce() -> String, text: &str) -> Question {
        let (system, text) = match self {
            Style::Full => (Some(instructions()), text.to_owned()),
            Style::Short => {
                let statement = text.rsplit_once("Statement: ").map_or(text, |(_, rest)| rest);
                // A token includes the space before it, so this makes a point's name the same
                // token after a bracket as elsewhere.
                (None, statement.replace('(', "( "))
            }
        };
        Question { system, text, ..Question::default() }
    }

    /// The record's own solution, if it has one in this style.
    pub(crate) fn response(self, record: &Record, steps: Steps) -> Option<String> {
        let prose = record.solution.as_deref().filter(|_| self == Style::Full);
        if prose.is_none() && record.steps.is_none() {
            return None;
        }
        let proof = record.proof();
        let mut lines = Vec::from_iter(proof.lines().filter(|line| !line.trim().is_empty()));
        // Where `geo` may find its own theorem, the short style drops the theorem's name, which a
        // small model could only get wrong. The last two lines keep their names, since the reward
        // pays for those.
        let unnamed = if (self, steps) == (Style::Short, Steps::Any) { lines.len() } else { 0 };
        for line in &mut lines[..unnamed.saturating_sub(2)] {
            let at = line.rfind("geo [").filter(|_| line.ends_with(']'));
            *line = at.map_or(line, |at| &line[..at + "geo".len()]);
        }
        Some(wrapped(prose, &lines.join("\n"), record.answer.as_deref()))
    }
}

/// The place and the letter of each point's name, which is a capital with no other letter beside
/// it.
fn initials(text: &str) -> impl Iterator<Item = (usize, char)> {
    text.char_indices().filter(|&(at, letter)| {
        letter.is_ascii_uppercase()
            && !text[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_')
            && !text[at + 1..].starts_with(char::is_alphabetic)
    })
}

/// An example in the short style, with the letters of its points permuted at random.
pub(crate) fn renamed(example: &Example, rng: &mut Rng) -> Example {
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
