//! Decides whether a reply formalizes a problem, and otherwise says what is wrong with it.

use std::panic::{AssertUnwindSafe, catch_unwind};

use geoint_engine::check::{Options, Verdict};
use geoint_engine::diagnostic::Diagnostic;
use geoint_engine::language::Statement;
use geoint_engine::syntax::{parse_problem, parse_proof};
use geoint_verifier::check::Report;
use geoint_verifier::prompt::blanked;
use geoint_verifier::record::{Kind, Record};
use geoint_verifier::reward::{Error, Scorer};

use super::draft::Draft;
use super::{agreement, honesty, numbers};

/// The most faulty lines that a model is told of, and the most characters quoted of each.
const TOLD: usize = 8;
const QUOTED: usize = 200;

/// A record whose own constructions and steps the kernel has checked.
#[derive(Clone, Debug)]
pub struct Accepted {
    /// The problem, with the statement and proof that the model wrote.
    pub record: Record,
    /// `proved` or `conditional`.
    pub verdict: Verdict,
}

/// Checks a model's theorem with the kernel, and against the prose problem that it is to state.
pub struct Examiner {
    /// A scorer with the preset `verified`, and no judge.
    pub scorer: Scorer,
    /// Whether a goal may follow from the hypotheses by arithmetic alone.
    pub allow_arithmetic: bool,
}

enum Stop {
    Refused(String),
    Machinery(Error),
}

impl From<String> for Stop {
    fn from(reason: String) -> Stop {
        Stop::Refused(reason)
    }
}

impl Examiner {
    /// The inner error is for the model to read, and never has the record's answer. `saw_image` says
    /// whether the model may have read data from a diagram.
    pub fn examine(
        &self,
        record: &Record,
        reply: &str,
        saw_image: bool,
    ) -> Result<Result<Accepted, String>, Error> {
        // A reply that is kept would otherwise stop every later run as well.
        let accept = AssertUnwindSafe(|| self.accept(record, reply, saw_image));
        let panicked = |_| Error::Internal("a panic, on a reply that is in the journal".to_owned());
        match catch_unwind(accept).map_err(panicked)? {
            Ok(accepted) => Ok(Ok(accepted)),
            Err(Stop::Refused(reason)) => Ok(Err(reason)),
            Err(Stop::Machinery(error)) => Err(error),
        }
    }

    fn accept(&self, record: &Record, reply: &str, saw_image: bool) -> Result<Accepted, Stop> {
        let draft = Draft::read(reply)?;
        let text = &draft.statement;
        let statement =
            parse_problem(text, &[]).map_err(|fault| match text.contains("answer(_)") {
                true => "write the value itself in `answer(…)`".to_owned(),
                false => told(Verdict::Invalid, &fault, text),
            })?;
        fits_kind(record.kind, &statement)?;

        let (checker, picture) = (self.scorer.checker(), record.picture(&statement));
        let problem = checker.problem(&statement, picture.as_deref()).map_err(|finding| {
            let fault = finding.outcome.as_ref().err();
            fault.map(|fault| told(fault.verdict, &fault.diagnostic, text)).unwrap_or_default()
        })?;
        honesty::inspect(&statement, problem.figures(), self.allow_arithmetic)?;
        numbers::inspect(&statement, text, record.text.as_deref().unwrap_or_default(), saw_image)?;

        let proof = draft.proof();
        let options = Options { explain: true, ..self.scorer.config().options() };
        let report = checker.check(&parse_proof(&statement, &proof), picture.as_deref(), options);
        let report = report.map_err(|error| Stop::Machinery(error.into()))?;
        if report.verdict < Verdict::Conditional {
            return Err(faults(&report, &proof).into());
        }
        let answer = agreement::answer(record, &statement)?;
        self.as_stored(record, &draft, answer)
    }

    /// Scores the new record's reference against that record, as its users will.
    fn as_stored(
        &self,
        record: &Record,
        draft: &Draft,
        answer: Option<String>,
    ) -> Result<Accepted, Stop> {
        let record = Record {
            statement: Some(blanked(&draft.statement)),
            constructions: Some(draft.constructions.clone()),
            steps: Some(draft.steps.clone()),
            answer: record.answer.clone().or(answer.clone()),
            ..record.clone()
        };
        let (proof, answer) = (draft.proof(), answer.as_deref().unwrap_or("QED"));
        let response = format!("<think>\n```lean\n{proof}\n```\n</think><answer>{answer}</answer>");
        let reward = self.scorer.score(&record, &response).map_err(|error| match error {
            Error::Problem { why, .. } => Stop::Refused(why),
            error => Stop::Machinery(error),
        })?;
        match reward.verdict {
            Some(verdict) if reward.checked && reward.fault.is_none() => {
                Ok(Accepted { record, verdict })
            }
            Some(Verdict::Conditional) => Err(Stop::Refused(format!(
                "the proof assumes `{}`; state as hypotheses those that the problem or its diagram gives",
                reward.conditions.join("`, `")
            ))),
            _ => Err(Stop::Refused(format!(
                "the proof checks with `{answer}`, but not with the answer as the record writes it"
            ))),
        }
    }
}

fn fits_kind(kind: Kind, statement: &Statement) -> Result<(), String> {
    match (kind, statement.answers.is_empty()) {
        (Kind::Answer, true) => {
            Err("the problem asks for a value, so the goal needs `answer(…)`".into())
        }
        (Kind::Proof, false) => {
            Err("the problem asks for a proof, so the goal has no `answer`".into())
        }
        _ => Ok(()),
    }
}

fn faults(report: &Report, proof: &str) -> String {
    let faults = report.findings.iter().filter_map(|finding| {
        let fault = finding.outcome.as_ref().err()?;
        Some(format!("at {}, {}", finding.at, told(fault.verdict, &fault.diagnostic, proof)))
    });
    faults.take(TOLD).collect::<Vec<_>>().join("\n")
}

/// A fault, with the part of `source` that has it.
fn told(verdict: Verdict, diagnostic: &Diagnostic, source: &str) -> String {
    let Diagnostic { span, message, notes, hints } = diagnostic;
    let part: String =
        source.get(span.start..span.end).unwrap_or_default().chars().take(QUOTED).collect();
    let place =
        if part.trim().is_empty() { String::new() } else { format!(" in `{}`", part.trim()) };
    let mut lines = vec![format!("{verdict}{place}: {message}")];
    lines.extend(notes.iter().map(|note| format!("  note: {note}")));
    lines.extend(hints.iter().map(|hint| format!("  help: {hint}")));
    lines.join("\n")
}
