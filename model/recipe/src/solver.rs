//! Has a trained model solve problems, and try again where its proof is not checked.

use std::num::NonZero;

use geoint_model::sample::Sampling;
use geoint_model::train::rollout::Tasks;
use geoint_model::{Model, Question};
use geoint_verifier::record::Record;
use geoint_verifier::reward::watch::Cause;
use geoint_verifier::reward::{Reward, Scorer};
use serde_json::json;

use crate::marker::mark_of;
use crate::{Error, Result, Set, Style};

/// How hard a [`Solver`] tries. The first response is always decoded greedily.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// The most responses to the question alone, counting the greedy one.
    pub samples: usize,
    /// The most times after those that the model is shown the checker's diagnostic and asked again.
    pub retries: usize,
    /// How the samples after the first are drawn. Its limits hold for every response.
    pub sampling: Sampling,
    /// The seed of the samples.
    pub seed: u64,
}

/// The best response to a problem so far.
pub struct Attempt<'a> {
    /// The problem.
    pub record: &'a Record,
    /// The first response with a checked proof, or else the last greedy one.
    pub response: String,
    /// How many responses it took.
    pub tries: usize,
    /// The response's reward, or why it has none: the problem cannot be scored, or the judge
    /// refused the response.
    pub reward: std::result::Result<Reward, String>,
    question: Question,
}

impl Attempt<'_> {
    /// Whether another try could do better.
    fn is_open(&self) -> bool {
        self.tries == 0 || self.reward.as_ref().is_ok_and(|r| r.verdict.is_some() && !r.worked)
    }

    /// What the checker says of the response's first fault, if it has one.
    pub fn diagnostic(&self) -> Option<String> {
        let fault = self.reward.as_ref().ok()?.fault.as_ref()?;
        Some(format!("{} at {}: {}", json!(fault.verdict).as_str()?, fault.at, fault.message))
    }
}

/// A model, and the checker that tells it when to stop trying.
pub struct Solver {
    /// The model that is asked, in the [`Style`] that it was taught in.
    pub model: Model,
    /// Scores each response.
    pub scorer: Scorer,
    /// How many responses are scored at once.
    pub jobs: NonZero<usize>,
    /// How many responses a problem may get.
    pub effort: Effort,
}

impl Solver {
    /// Makes an attempt at each of `records`, which are a part of `set`.
    pub fn solve<'a>(&self, set: &Set, records: &'a [Record]) -> Result<Vec<Attempt<'a>>> {
        let (Effort { samples, retries, .. }, style) = (self.effort, Style::of(&self.model));
        let mut attempts = Vec::from_iter(records.iter().map(|record| Attempt {
            record,
            question: set.question(record, style),
            response: String::new(),
            tries: 0,
            reward: Err(String::new()),
        }));
        self.ask(&mut attempts, Round::Greedy)?;
        if samples > 1 {
            self.ask(&mut attempts, Round::Samples(samples - 1))?;
        }
        for _ in 0..retries {
            for attempt in &mut attempts {
                let fault = attempt.diagnostic().unwrap_or_else(|| "it is not proved".to_owned());
                let feedback =
                    format!("The checker says: {fault}\nWrite the whole solution again.");
                attempt.question.exchanges = vec![(attempt.response.clone(), feedback)];
            }
            self.ask(&mut attempts, Round::Greedy)?;
        }
        Ok(attempts)
    }

    /// The outer error is a failure of the machinery, which stops the work. The inner one concerns
    /// this response alone.
    fn score(
        &self,
        record: &Record,
        response: &str,
    ) -> Result<std::result::Result<Reward, String>> {
        match self.scorer.score(record, response) {
            Err(why) if !matches!(Cause::of(&why), Cause::Problem | Cause::Refusal) => {
                Err(Error::Machinery(why.to_string()))
            }
            other => Ok(other.map_err(|why| why.to_string())),
        }
    }

    /// Asks again about each problem on which another try could do better.
    fn ask(&self, attempts: &mut [Attempt], round: Round) -> Result<()> {
        let mut open = Vec::from_iter(attempts.iter_mut().filter(|attempt| attempt.is_open()));
        let questions = Vec::from_iter(open.iter().map(|attempt| attempt.question.clone()));
        let reward = |task: usize, response: &str| {
            let scored = self.score(open[task].record, response).map_err(|why| why.to_string())?;
            Ok(scored.ok().as_ref().map(mark_of))
        };
        let Effort { sampling, seed, .. } = self.effort;
        let (copies, sampling) = match round {
            Round::Greedy => (1, Sampling { temperature: 0.0, ..sampling }),
            Round::Samples(count) => (count, sampling),
        };
        let (tasks, mut groups) =
            (Tasks { questions: &questions, reward: &reward, jobs: self.jobs }, Vec::new());
        tasks.survey(&self.model, copies, &sampling, seed, &mut |_, group| {
            groups.push(group.responses)
        })?;
        for (attempt, responses) in open.iter_mut().zip(groups) {
            let first = (responses.iter()).position(|(_, mark)| {
                round == Round::Greedy || mark.is_some_and(|mark| mark.is_correct)
            });
            attempt.tries += first.map_or(copies, |place| place + 1);
            if let Some(place) = first {
                attempt.response = responses[place].0.text.clone();
                attempt.reward = self.score(attempt.record, &attempt.response)?;
            }
        }
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Round {
    /// One greedy response, which always replaces the response before it.
    Greedy,
    /// So many samples, of which the first correct one replaces the response before it.
    Samples(usize),
}
