//! How many unseen problems a model solves.

use geoint_model::sample::Sampling;
use geoint_model::train::rollout::Tasks;
use geoint_model::{Image, Model};
use geoint_verifier::record::Record;
use geoint_verifier::reward::watch::Cause;
use serde::Serialize;

use crate::observer::Activity;
use crate::style::wrapped;
use crate::{Marker, Recipe, Result, Set, Signal, Style};

/// Problems to score models on. A problem is *hard* if one bare `geo` with the right answer does
/// not close it.
pub(crate) struct Exam {
    set: Set,
    is_hard: Vec<bool>,
}

/// How many of some problems a model solved.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Count {
    /// The responses that wrote a proof which the kernel checked.
    pub checked: usize,
    /// All the responses that could be scored.
    pub of: usize,
}

/// How a model did with one greedy response to each unseen problem.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Score {
    /// On all the problems.
    pub all: Count,
    /// On those that one bare `geo` with the right answer does not close.
    pub hard: Count,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Diagrams {
    Shown,
    Blanked,
}

impl Count {
    /// The share that is checked, from 0 to 100.
    pub fn percent(self) -> f64 {
        100.0 * self.checked as f64 / self.of.max(1) as f64
    }

    fn add(&mut self, is_checked: bool) {
        (self.checked, self.of) = (self.checked + usize::from(is_checked), self.of + 1);
    }
}

impl std::fmt::Display for Count {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{} of {} ({:.1}%)", self.checked, self.of, self.percent())
    }
}

impl Exam {
    pub fn new(set: Set, marker: &Marker) -> Result<Exam> {
        let set = marker.screen(&set.records, &set.folder)?;
        let bare = |record: &Record| wrapped(None, "geo", record.answer.as_deref());
        let responses = Vec::from_iter(set.records.iter().map(bare));
        let rollouts = Vec::from_iter(set.records.iter().zip(responses.iter().map(String::as_str)));
        let rewards = marker.scorer.score_all(marker.jobs, &rollouts).into_iter();
        // Only a response that is not checked goes to the judge, so a refusal means "hard".
        let is_hard = rewards.map(|reward| match reward {
            Err(why) if Cause::of(&why) == Cause::Refusal => Ok(true),
            other => other.map(|reward| !reward.checked),
        });
        let is_hard = is_hard.collect::<std::result::Result<_, _>>()?;
        Ok(Exam { set, is_hard })
    }

    /// Scores one greedy response to each problem. One that cannot be scored is left out.
    pub fn score(
        &self,
        model: &Model,
        diagrams: Diagrams,
        recipe: &Recipe,
        marker: &Marker,
    ) -> Result<Score> {
        let mut questions = self.set.questions(Style::of(model));
        if diagrams == Diagrams::Blanked {
            questions
                .iter_mut()
                .flat_map(|one| &mut one.image)
                .for_each(|image| *image = Image::Blank);
        }
        let reward =
            |task: usize, text: &str| marker.mark(&self.set.records[task], text, Signal::Reward);
        let tasks = Tasks { questions: &questions, reward: &reward, jobs: marker.jobs };
        let mut score = Score::default();
        let activity = Activity::begin(marker.observer, "scoring", questions.len());
        let greedy = Sampling { temperature: 0.0, ..recipe.sampling };
        tasks.survey(model, 1, &greedy, 0, &mut |task, group| {
            for mark in group.marks() {
                score.all.add(mark.is_correct);
                if self.is_hard[task] {
                    score.hard.add(mark.is_correct);
                }
            }
            activity.advance();
        })?;
        Ok(score)
    }
}
