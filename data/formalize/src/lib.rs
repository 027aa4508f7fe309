//! Has a model state and prove a prose problem, and tells it what is wrong until the kernel and the
//! record both agree. Whether the statement says what the prose says is not checked.

mod agreement;
mod arithmetic;
mod draft;
mod examine;
mod honesty;
mod numbers;

use geoint_verifier::chat::Exchange;
use geoint_verifier::record::{Kind, Record};
use serde_json::{Map, Value, json};

pub use examine::{Accepted, Examiner};
use geoint_evaluation::asking::journal::Header;
use geoint_evaluation::asking::{Question, Session, Unanswered, defaults};

/// The command that journals of formalizations name.
pub const COMMAND: &str = "formalize";

/// The field that says what became of a record, and its version.
const FIELD: &str = "formalization";
const VERSION: u32 = 1;

/// The system message. A run that resumes a journal keeps the one that the journal was begun with.
pub fn instructions(begun: Option<&Header>) -> String {
    defaults::instructions_made_by(instructions_around, begun)
}

/// A system message whose account of the language is taken from the one that solvers are given.
fn instructions_around(solver: &str) -> String {
    let start = solver.find("- `construct").unwrap_or(0);
    let end = solver.rfind("# Example").unwrap_or(solver.len());
    include_str!("instructions.txt")
        .trim_end()
        .replace("{language}", solver[start..end].trim_end())
        .replace("{example}", include_str!("example.txt").trim_end())
}

/// What the model is shown. The record's answer is withheld, so that it can test the model's.
pub fn question(record: &Record, with_solution: bool) -> String {
    let mut lines = vec![format!("Problem: {}", record.text.as_deref().unwrap_or_default().trim())];
    let choices = ('A'..).zip(&record.choices);
    lines.extend(choices.map(|(letter, choice)| format!("{letter}. {}", choice.trim())));
    lines.push(match record.kind {
        Kind::Answer => "It asks for a value.".to_owned(),
        Kind::Proof => "It asks for a proof.".to_owned(),
    });
    let drawn = record.constructions.as_deref().map(str::trim).filter(|lines| !lines.is_empty());
    lines.extend(drawn.map(|lines| format!("Its solution draws:\n{lines}")));
    let solution = record.solution.as_deref().filter(|_| with_solution);
    lines.extend(solution.map(|solution| format!("Solution: {}", solution.trim())));
    lines.join("\n")
}

/// How the rounds on one problem ended.
#[derive(Clone, Debug)]
pub enum End {
    /// A reply was accepted.
    Checked(Box<Accepted>),
    /// What was wrong with the last round.
    Failed(String),
    /// The model or Lean failed, which says nothing about the problem.
    Unfinished(String),
}

/// What became of one problem.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// The replies that were examined.
    pub rounds: u32,
    /// How they ended.
    pub end: End,
}

/// Replies that the journal has are examined again in place of being asked for.
pub fn formalize(
    session: &Session,
    examiner: &Examiner,
    (record, question): (&Record, &Question),
    most_rounds: u32,
) -> Outcome {
    let mut exchanges = Vec::new();
    let mut reason = String::new();
    for round in 0..most_rounds {
        let unfinished = |why| Outcome { rounds: round, end: End::Unfinished(why) };
        let completion = match session.reply(question, round, &exchanges) {
            Ok(completion) => completion,
            Err(Unanswered::Failed(why)) => return unfinished(why),
            Err(Unanswered::NotAsked) => return unfinished("the run ended first".to_owned()),
        };
        let reply = draft::after_thinking(&completion.text);
        reason = match examiner.examine(record, reply, question.image().is_some()) {
            Ok(Ok(accepted)) => {
                return Outcome { rounds: round + 1, end: End::Checked(Box::new(accepted)) };
            }
            Ok(Err(fault)) if completion.truncated => {
                format!("the reply ran out of tokens\n{fault}")
            }
            Ok(Err(fault)) => fault,
            Err(error) => return unfinished(error.to_string()),
        };
        // Some servers refuse an empty turn.
        let reply = if reply.is_empty() { "(nothing)" } else { reply }.to_owned();
        let feedback = format!("That is not accepted:\n{reason}\n\nWrite the whole theorem again.");
        exchanges.push(Exchange { reply, feedback });
    }
    Outcome { rounds: most_rounds, end: End::Failed(reason) }
}

impl Outcome {
    /// The fields to set in the record. One that fails gains only the reason.
    pub fn changes(&self, record: &Record, model: &str) -> Vec<(&'static str, Value)> {
        let note = |status: &str| json!({"version": VERSION, "status": status, "model": model, "rounds": self.rounds});
        let refusal = |status, reason: &str| {
            let mut note = note(status);
            note["reason"] = reason.into();
            vec![(FIELD, note)]
        };
        let Accepted { record: new, verdict } = match &self.end {
            End::Checked(accepted) => &**accepted,
            End::Failed(reason) => return refusal("failed", reason),
            End::Unfinished(reason) => return refusal("unfinished", reason),
        };
        let fields = [
            ("statement", &record.statement, &new.statement),
            ("constructions", &record.constructions, &new.constructions),
            ("steps", &record.steps, &new.steps),
            ("answer", &record.answer, &new.answer),
        ];
        let (mut changes, mut replaced) = (Vec::new(), Map::new());
        for (name, old, new) in fields.into_iter().filter(|(_, old, new)| old != new) {
            changes.push((name, json!(new)));
            replaced.extend(old.iter().map(|old| (name.to_owned(), json!(old))));
        }
        let mut note = note("checked");
        note["verdict"] = json!(verdict);
        note["label"] = "model-labelled".into();
        note["fields"] = changes.iter().map(|(name, _)| *name).collect();
        if !replaced.is_empty() {
            note["replaced"] = replaced.into();
        }
        changes.push((FIELD, note));
        changes
    }
}
