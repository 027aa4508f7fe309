//! The grader that `geoint serve` runs: the forms of items, and their results.

use std::borrow::Cow;

use geoint_engine::check::Options;
use geoint_engine::syntax::parse_file;
use geoint_verifier::check::Report;
use geoint_verifier::record::{Problems, Record, lines};
use geoint_verifier::reward::watch;
use geoint_verifier::reward::{self, Scorer};
use serde_json::{Map, Value, json};

use crate::grader::{About, Cause, Fault, Graded, Grader, Task};

/// The most theorems in one item. The queue counts items, so each must be bounded work.
const THEOREMS: usize = 256;

/// Grades with Lean's kernel.
pub struct Verifier {
    scorer: Scorer,
    problems: Problems,
}

/// An item's fields. One that is null counts as absent, and those of no use are passed over.
struct Item(Map<String, Value>);

impl Item {
    fn read(json: &str) -> Result<Item, Fault> {
        match lines::parse(json).map_err(|why| Cause::BadItem.fault(why))? {
            Value::Object(mut fields) => {
                fields.retain(|_, value| !value.is_null());
                Ok(Item(fields))
            }
            _ => Err(Cause::BadItem.fault("an item must be an object")),
        }
    }

    /// A string, or a number as a file of problems reads it: 7.0 is `7`.
    fn text(&self, name: &str) -> Result<Option<Cow<'_, str>>, Fault> {
        let text = self.0.get(name).map(|value| match value {
            Value::String(text) => Ok(Cow::from(text)),
            Value::Number(number) => {
                let float = number.as_f64().filter(|_| number.is_f64());
                Ok(float.map_or_else(|| number.to_string(), |float| float.to_string()).into())
            }
            _ => Err(Cause::BadItem.fault(format!("`{name}` must be a string"))),
        });
        text.transpose()
    }
}

impl From<reward::Error> for Fault {
    fn from(error: reward::Error) -> Fault {
        let cause = match watch::Cause::of(&error) {
            watch::Cause::Problem => Cause::BadProblem,
            watch::Cause::Refusal => Cause::JudgeRefused,
            watch::Cause::Judge | watch::Cause::Lean => Cause::Machinery,
            watch::Cause::Internal => Cause::Panic,
        };
        cause.fault(error)
    }
}

impl Verifier {
    /// Items may name any of `problems` by its id.
    pub fn new(scorer: Scorer, problems: Problems) -> Verifier {
        Verifier { scorer, problems }
    }

    fn problem(&self, item: &mut Item) -> Result<Cow<'_, Record>, Fault> {
        if let Some(problem) = item.0.remove("problem") {
            let record = Record::from_value(problem).map(Cow::Owned);
            return record.map_err(|why| Cause::BadProblem.fault(format!("`problem`: {why}")));
        }
        let id = item.text("id")?;
        let id = id.ok_or_else(|| Cause::BadItem.fault("the item needs `id` or `problem`"))?;
        self.problems.get(&id).map(Cow::Borrowed).map_err(|why| match self.problems.line(&id) {
            Some(_) => Cause::BadProblem.fault(why),
            None if self.problems.records().is_empty() => Cause::UnknownProblem.fault(
                "the server has no problems to name; send `problem`, or start it with --problems",
            ),
            None => Cause::UnknownProblem.fault(why),
        })
    }

    fn reward(&self, mut item: Item) -> Result<Graded, Fault> {
        let record = self.problem(&mut item)?;
        let response = item.text("response")?;
        let response = response.ok_or_else(|| Cause::BadItem.fault("the item needs `response`"))?;
        let reward = self.scorer.score(&record, &response)?;
        let mut result = json!(reward);
        if item.text("id")?.is_some() {
            result["id"] = item.0["id"].clone();
        }
        Ok(Graded { result, verdicts: Vec::from_iter(reward.verdict), reward: Some(reward.reward) })
    }

    fn check(&self, mut item: Item, wanted: &dyn Fn() -> bool) -> Result<Graded, Fault> {
        let options = Options { explain: true, ..self.scorer.config().options() };
        let proof = item.text("proof")?.map(Cow::into_owned);
        match (item.text("source")?, proof) {
            (Some(source), None) => self.check_file(&source, options, wanted),
            (None, Some(proof)) => {
                let record = self.problem(&mut item)?;
                let answer = item.text("answer")?;
                let report = self.scorer.check(&record, &proof, answer.as_deref(), options)?;
                let why = "the item needs an `answer` that can stand in the goal's `answer(_)`";
                Ok(reported(&[report.ok_or_else(|| Cause::BadItem.fault(why))?], &proof))
            }
            _ => Err(Cause::BadItem.fault("the item needs either `source` or `proof`")),
        }
    }

    fn check_file(
        &self,
        source: &str,
        options: Options,
        wanted: &dyn Fn() -> bool,
    ) -> Result<Graded, Fault> {
        let theorems = parse_file(source);
        if theorems.len() > THEOREMS {
            let why = format!("`source` has over {THEOREMS} theorems; split it into several items");
            return Err(Cause::BadItem.fault(why));
        }
        let reports = theorems.iter().take_while(|_| wanted());
        let reports: Result<Vec<_>, _> =
            reports.map(|theorem| self.scorer.checker().check_item(theorem, options)).collect();
        Ok(reported(&reports.map_err(|why| Cause::Machinery.fault(why))?, source))
    }
}

fn reported(reports: &[Report], text: &str) -> Graded {
    let verdicts: Vec<_> = reports.iter().map(|report| report.verdict).collect();
    let theorems: Vec<_> = reports.iter().map(|report| report.to_json(text)).collect();
    let result = json!({ "verdict": verdicts.iter().min(), "theorems": theorems });
    Graded { result, verdicts, reward: None }
}

impl Grader for Verifier {
    fn grade(&self, task: Task, item: &str, wanted: &dyn Fn() -> bool) -> Result<Graded, Fault> {
        match task {
            Task::Check => self.check(Item::read(item)?, wanted),
            Task::Reward => self.reward(Item::read(item)?),
        }
    }

    fn about(&self) -> About {
        let checker = self.scorer.checker();
        About {
            lean: checker.toolchain().version.clone(),
            problems: self.problems.records().len(),
            workers: checker.pool().pids().len(),
        }
    }
}
