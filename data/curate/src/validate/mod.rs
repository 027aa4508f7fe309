//! Whether a record can be trusted for training: its statement, figure, answer and reference.

mod figure;

use geoint_engine::check::Verdict;
use geoint_engine::language::Statement;
use geoint_engine::syntax::parse_problem;
use geoint_verifier::record::Record;
use geoint_verifier::reward::{Error, Match, Reward, Scorer};
use serde::Serialize;

use crate::{Category, read_statement};

/// How serious a finding is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// The record can be used, but may not be what its author meant.
    Warning,
    /// The record would give wrong rewards, or none.
    Error,
}

/// Something that is wrong or doubtful in a record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Finding {
    /// How serious it is.
    pub level: Level,
    /// The field that it is about.
    pub field: String,
    /// What was found.
    pub message: String,
}

/// The result of validating one record.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Validation {
    /// Whether the kernel accepts the reference solution.
    pub checked: bool,
    /// Whether the kernel accepts one bare `geo`.
    pub one_step: bool,
    /// Whether that earns the whole reward, since there is nothing to write.
    pub immediate: bool,
    /// Its errors and warnings.
    pub findings: Vec<Finding>,
}

impl Validation {
    /// Whether no finding is an error.
    pub fn is_sound(&self) -> bool {
        self.findings.iter().all(|finding| finding.level < Level::Error)
    }

    /// Adds a finding about a field.
    pub fn add(&mut self, level: Level, field: &str, message: impl Into<String>) {
        self.findings.push(Finding { level, field: field.to_owned(), message: message.into() });
    }

    /// Takes in the reward of the reference, whose goal may stay open for want of an exact answer.
    fn reference(&mut self, reward: Reward, is_closable: bool) {
        self.checked = reward.checked && reward.fault.is_none();
        let is_at_goal = reward.fault.as_ref().is_some_and(|fault| fault.at == "goal");
        if !self.checked && (is_closable || !is_at_goal) {
            self.add(Level::Error, "steps", reason(&reward));
        } else if self.checked && matches!(reward.aux_match, Match::Different | Match::Sufficient) {
            let differences = [reward.extra, reward.missing].concat().join("; ");
            let message = format!("the steps draw others: {differences}");
            self.add(Level::Error, "constructions", message);
        } else if self.checked && reward.reward < 1.0 {
            let message = match reward.blemishes {
                0 => "they leave too much to the checker: name their theorems, or add lines",
                _ => "they have a needless point, or too many needless claims",
            };
            self.add(Level::Warning, "steps", format!("{message}; they earn {}", reward.reward));
        }
    }

    /// The reward, unless the record is to blame that there is none.
    fn scored(&mut self, result: Result<Reward, Error>) -> Result<Option<Reward>, Error> {
        match result {
            Err(Error::Problem { why, .. }) => {
                self.add(Level::Error, field(&why), why);
                Ok(None)
            }
            Err(Error::NoJudge { .. }) => {
                self.add(
                    Level::Warning,
                    "statement",
                    "there is none, so only a judge can score a proof",
                );
                Ok(None)
            }
            other => other.map(Some),
        }
    }
}

/// The field that a message about a record speaks of.
fn field(message: &str) -> &'static str {
    let named = |field: &&str| message.split(':').next().is_some_and(|s| s.contains(field));
    let fields = [("constructions", "constructions"), ("answer", "answer"), ("step", "steps")];
    fields.into_iter().find(|(word, _)| named(word)).map_or("statement", |(_, field)| field)
}

fn response(lines: &str, answer: Option<&str>) -> String {
    format!(
        "<think>\n```lean\n{lines}\n```\n</think><answer>{}</answer>",
        answer.unwrap_or_default()
    )
}

/// The record's answer, or else what is written into its statement.
fn own_answer(record: &Record) -> Option<String> {
    record.answer.clone().or_else(|| {
        let statement = parse_problem(record.statement.as_deref()?, &[]).ok()?;
        let answers = statement.answers.iter().map(|a| a.display(&statement.variables).to_string());
        Some(answers.collect::<Vec<_>>().join("; ")).filter(|answer| !answer.is_empty())
    })
}

fn reason(reward: &Reward) -> String {
    match &reward.fault {
        Some(fault) => format!("{} at `{}`: {}", fault.verdict, fault.at, fault.message),
        None => [&reward.notes[..], &reward.conditions].concat().join("; "),
    }
}

/// An error is a failure of the machinery, and says nothing about the record.
pub fn validate(scorer: &Scorer, record: &Record) -> Result<Validation, Error> {
    let mut found = Validation::default();
    if let Some(Err(why)) = record.category.as_deref().map(str::parse::<Category>) {
        found.add(Level::Warning, "category", why);
    }
    let statement = record.statement.as_deref().and_then(|text| read_statement(text).ok());
    statement.iter().for_each(|statement| figure::examine(record, statement, &mut found));
    let answer = own_answer(record);
    let bare = scorer.score(record, &response("geo", answer.as_deref()));
    let Some(bare) = found.scored(bare)? else { return Ok(found) };
    // A step that is invalid is an error of the reference, which is found below.
    for doubt in scorer.vet(record)?.into_iter().filter(|doubt| field(doubt) != "steps") {
        found.add(Level::Warning, field(&doubt), doubt);
    }
    let Some(statement) = statement else {
        if record.steps.is_some() {
            found.add(
                Level::Warning,
                "steps",
                "they are not checked, since there is no `statement`",
            );
        }
        return Ok(found);
    };
    found.one_step = bare.checked;
    found.immediate = bare.worked;
    if bare.worked {
        found.add(Level::Warning, "statement", "an empty proof earns the whole reward");
    }
    let is_closable = examine_goal(record, &statement, &bare, &mut found);
    if found.is_sound() && record.steps.as_deref().is_some_and(|steps| !steps.trim().is_empty()) {
        let reward = scorer.score(record, &response(&record.proof(), answer.as_deref()));
        if let Some(reward) = found.scored(reward)? {
            found.reference(reward, is_closable);
        }
    }
    Ok(found)
}

/// Says whether steps could close the goal, with the record's answer in it.
fn examine_goal(
    record: &Record,
    statement: &Statement,
    bare: &Reward,
    found: &mut Validation,
) -> bool {
    let asks = !statement.answers.is_empty();
    match bare.verdict {
        _ if asks && own_answer(record).is_none() => {
            found.add(
                Level::Warning,
                "answer",
                "there is none, so the figures decide what is right",
            );
        }
        Some(Verdict::Refuted | Verdict::Invalid) => {
            found.add(Level::Error, if asks { "answer" } else { "statement" }, reason(bare));
        }
        _ => return true,
    }
    false
}
