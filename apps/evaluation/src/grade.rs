//! Scores each response twice: by the kernel, and as the paper does.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::{Arc, OnceLock};

use geoint_verifier::chat::ChatError;
use geoint_verifier::check::Checker;
use geoint_verifier::judge::{JudgeError, Score};
use geoint_verifier::record::{Kind, Record};
use geoint_verifier::reward::{Config, Error, Preset, Reward, Scorer};
use serde_json::{Value, json};

use crate::parallel;
use crate::responses::Sample;

/// A try at a problem, with what was made of it. A failure leaves a score out, and never lowers it.
#[derive(Clone, Debug)]
pub struct Graded<'a> {
    /// The problem.
    pub record: &'a Record,
    /// The model's response, or why there is none.
    pub sample: Sample,
    /// Its reward under the preset `verified`, with no judge. A proof with no statement has none.
    pub reward: Option<Reward>,
    /// The judge's marks for a proof.
    pub opinion: Option<Score>,
    /// How Lean or the judge failed.
    pub errors: Vec<String>,
}

impl Graded<'_> {
    /// 1 for a checked solution that wrote its proof, and 0 for any other response to a problem with a statement.
    pub(crate) fn kernel(&self) -> Option<f64> {
        self.reward.as_ref().filter(|reward| reward.verdict.is_some()).map(|r| r.worked.into())
    }

    /// 1 or 0 for a final answer, and the judge's score for a proof.
    pub(crate) fn paper(&self) -> Option<f64> {
        match self.record.kind {
            Kind::Answer => self.reward.as_ref()?.right_answer.map(f64::from),
            Kind::Proof => self.opinion.map(|score| score.total()),
        }
    }

    /// The response with its scores. A file of these lines is a file of responses too.
    pub fn to_json(&self, model: &str) -> Value {
        let Sample { id, index, reply } = &self.sample;
        match reply {
            Err(error) => json!({"id": id, "model": model, "index": index, "error": error}),
            Ok(completion) => json!({
                "id": id,
                "model": model,
                "index": index,
                "kernel": self.kernel(),
                "paper": self.paper(),
                "reward": self.reward,
                "judge": self.opinion,
                "scoring_errors": self.errors,
                "truncated": completion.truncated,
                "response": completion.text,
            }),
        }
    }
}

/// Scores responses by the kernel, and has a judge mark proofs if one is set.
pub struct Grader {
    kernel: Scorer,
    /// With the number of proofs that it marks at once.
    judge: Option<(Scorer, NonZero<usize>)>,
    /// A failure of the judge that every further request would meet.
    outage: OnceLock<String>,
    jobs: NonZero<usize>,
}

impl Grader {
    /// The configuration's preset is not read.
    pub fn new(checker: Arc<Checker>, config: Config, jobs: NonZero<usize>) -> Result<Self, Error> {
        let plain = Config { preset: Preset::Verified, judge: None, ..config.clone() };
        let threads = config.judge.as_ref().map(|judge| NonZero::new(judge.concurrency));
        let judge = match threads {
            Some(threads) => Some((Scorer::new(checker.clone(), config)?, threads.unwrap_or(jobs))),
            None => None,
        };
        Ok(Grader { kernel: Scorer::new(checker, plain)?, judge, outage: OnceLock::new(), jobs })
    }

    /// For each record, why no response to it can be scored, if that is so.
    pub fn faults(&self, records: &[Record]) -> Vec<Option<String>> {
        parallel::map(self.jobs, records, |record| match self.kernel.score(record, "") {
            Err(error @ Error::Problem { .. }) => Some(error.to_string()),
            _ => None,
        })
    }

    /// Grades the samples that are of these records. It calls `progress` once for each.
    pub fn grade<'a>(
        &self,
        records: &[&'a Record],
        samples: &[Sample],
        progress: impl Fn() + Sync,
    ) -> Vec<Graded<'a>> {
        let records: HashMap<&str, &Record> = records.iter().map(|&r| (&r.id[..], r)).collect();
        let pairs: Vec<_> = samples
            .iter()
            .filter_map(|sample| Some((*records.get(&sample.id[..])?, sample)))
            .collect();
        let threads =
            self.judge.as_ref().map_or(self.jobs, |(_, threads)| *threads.max(&self.jobs));
        parallel::map(threads, &pairs, |&(record, sample)| {
            let graded = self.grade_one(record, sample);
            progress();
            graded
        })
    }

    fn grade_one<'a>(&self, record: &'a Record, sample: &Sample) -> Graded<'a> {
        let (mut reward, mut opinion, mut errors) = (None, None, Vec::new());
        if let Some(text) = sample.scored_text(self.kernel.config().think_opened) {
            match self.kernel.score(record, text) {
                Ok(found) => reward = Some(found),
                Err(Error::NoJudge { .. }) => {}
                Err(error) => errors.push(error.to_string()),
            }
            match self.opinion(record, text) {
                Ok(found) => opinion = found,
                Err(error) => errors.push(error),
            }
        }
        Graded { record, sample: sample.clone(), reward, opinion, errors }
    }

    fn opinion(&self, record: &Record, response: &str) -> Result<Option<Score>, String> {
        let Some((judge, _)) = self.judge.as_ref().filter(|_| record.kind == Kind::Proof) else {
            return Ok(None);
        };
        if let Some(outage) = self.outage.get() {
            return Err(outage.clone());
        }
        judge.opinion(record, response).map_err(|error| {
            if let Error::Judge(JudgeError::Chat(ChatError::Endpoint { fault, .. })) = &error
                && crate::asking::is_general(fault)
            {
                self.outage.get_or_init(|| error.to_string());
            }
            error.to_string()
        })
    }
}
