//! All that is known of a response before it is given a reward.

use std::sync::Arc;

use geoint_engine::check::{Problem, Verdict};
use geoint_engine::graph::Dependencies;
use geoint_engine::language::Solution;

use super::reading::{Examined, Judged, Reading};
use super::{Error, Match, Proof, Scorer, Standard, prepared};
use crate::check::Report;
use crate::matching::Inventory;
use crate::record::Record;

/// A response as it was read and checked, for tools that explain a result as well as score it.
pub struct Inspection {
    /// The proof lines that were taken from the response.
    pub proof: Proof,
    /// The final answers, as they are written.
    pub answers: Vec<String>,
    /// Whether the final answer is right, as in a [`Reward`](super::Reward).
    pub right_answer: Option<bool>,
    /// Whether the goal rests on the response's own accepted lines, with nothing filled in.
    pub checked: bool,
    /// Whether it is checked, and it wrote the proof.
    pub worked: bool,
    /// The share of the proof that it wrote, from 0 to 1.
    pub shown: f64,
    /// The lines that the engine supplied.
    pub filled: Vec<String>,
    /// How its constructions compare with the reference's. Unlike in a reward, an empty set matches
    /// an empty one even if the solution is not checked.
    pub aux_match: Match,
    /// Other reasons for the result, and doubts about the record.
    pub notes: Vec<String>,
    /// Its lines as they were checked. There are none where the record has no statement.
    pub work: Option<Work>,
}

impl Inspection {
    /// Whether it is checked, and each of its lines stands, needed or not.
    pub fn is_faultless(&self) -> bool {
        self.checked && self.work.as_ref().is_some_and(|w| w.report.verdict >= Verdict::Conditional)
    }
}

/// A response's proof lines, beside the reference's.
pub struct Work {
    /// A digest of the record. Two records have the same one if they differ in nothing that is
    /// checked.
    pub fingerprint: [u8; 32],
    /// The statement's figures, and the facts that follow from it routinely.
    pub problem: Arc<Problem>,
    /// The record's own solution.
    pub reference: Solution,
    /// Whether the reference's goal has the right answer in it.
    pub has_goal: bool,
    /// The response's solution. Its spans refer to the extracted proof, not to the whole response.
    pub solution: Solution,
    /// Whether a final answer fills the solution's goal, or none is needed.
    pub is_claimed: bool,
    /// The verdicts of the response's lines.
    pub report: Report,
    /// Decides which conditions the solution may read from the figure.
    pub standard: Standard,
    /// The response's constructions, each compared with the reference's.
    pub inventory: Inventory,
}

impl Scorer {
    /// Marks the answer, checks the lines and lists the constructions. No judge is asked.
    pub fn inspect(&self, record: &Record, response: &str) -> Result<Inspection, Error> {
        let prepared = self.prepare(record)?;
        let mut reading = self.read(&prepared, response)?;
        let found = self.assess(record, &mut reading)?;
        let aux_match = self.compare(record, &reading, &found).found;
        let Reading { proof, answers, examined, right_answer, notes, .. } = reading;
        let work = examined.map(|Examined { formal, written, drawing, is_claimed, .. }| {
            let Judged { solution, report, standard, .. } = written;
            let needed = Dependencies::new(&solution, &report.findings).needed();
            Work {
                fingerprint: prepared::fingerprint(record),
                problem: formal.problem.clone(),
                reference: formal.reference.clone(),
                has_goal: formal.has_goal,
                inventory: formal.target.inventory(&drawing, &needed),
                solution,
                is_claimed,
                report,
                standard,
            }
        });
        Ok(Inspection {
            proof,
            answers: answers.into_iter().map(str::to_owned).collect(),
            right_answer,
            checked: found.checked,
            worked: found.is_worked(),
            shown: found.standing.shown,
            filled: found.filled,
            aux_match,
            notes,
            work,
        })
    }
}
