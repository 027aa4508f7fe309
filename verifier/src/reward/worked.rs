//! Reads a record as a theorem, with its own answer and proof lines. This does not need Lean.

use geoint_engine::diagnostic::Diagnostic;
use geoint_engine::figure::sample;
use geoint_engine::language::Solution;
use geoint_engine::syntax::parse_proof;

use super::Config;
use super::key::{Key, Setting};
use super::prepared::{Prepared, posed};
use super::question::likeliest;
use crate::record::Record;

/// A record's reference, read as a solution that can be checked or drawn.
pub struct Worked {
    /// It is named by the record's id. The spans of its lines are in [`Record::proof`].
    pub solution: Solution,
    /// Whether the goal has the record's answer in it. Otherwise each `answer(_)` is 0.
    pub has_goal: bool,
}

impl Worked {
    /// `None` where the record has no statement.
    pub fn of(record: &Record) -> Option<Result<Worked, Diagnostic>> {
        record.statement.as_ref()?;
        Some(posed(record).map(|(question, answer)| {
            let question = question.expect("the record has a statement");
            let figures = sample(&question.blank, record.picture(&question.blank).as_deref());
            let setting = Setting { question: &question, figures: &figures };
            // A key that disagrees with the statement is shown as it is written.
            let as_written = || {
                let numbers = question.numbers(answer.as_deref()?, &record.choices);
                likeliest(question.readings(&numbers, true), &figures)
            };
            let theorem = match question.has_blanks() {
                true if figures.is_empty() => as_written(),
                true => Key::new(answer.as_deref(), record, Some(setting))
                    .map_or_else(|_| as_written(), |key| key.theorem),
                false => Some(question.blank.clone()),
            };
            let solution =
                parse_proof(theorem.as_ref().unwrap_or(&question.blank), &record.proof());
            Worked {
                solution: Solution { name: record.id.clone(), ..solution },
                has_goal: theorem.is_some(),
            }
        }))
    }
}

/// Whether an empty proof of a record earns the whole reward under the default settings, since there
/// is nothing to write. The error says why the record cannot be scored. The kernel is not asked.
pub fn is_immediate(record: &Record) -> Result<bool, String> {
    let (prepared, config) = (Prepared::new(None, record)?, Config::default());
    Ok(prepared.formal.is_some_and(|formal| formal.is_immediate(config.options(), config.strict)))
}
