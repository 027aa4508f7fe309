//! Samples responses and marks them. Marking begins while others are still being written.

use std::collections::{HashMap, HashSet};
use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, mpsc};
use std::thread;

use crate::network::Prompt;
use crate::sample::{Completion, Sampling, seed_of};
use crate::{Error, Model, Question, Result};

/// What one response earned.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mark {
    /// The number that GRPO maximises.
    pub reward: f64,
    /// Whether it solves its question, which is what rejection sampling counts.
    pub is_correct: bool,
}

/// Marks a response to the question with this number. `None` says that this one response cannot
/// be marked, which leaves it out of its group. An error stops the run.
pub type Reward<'a> = dyn Fn(usize, &str) -> std::result::Result<Option<Mark>, String> + Sync + 'a;

/// Questions, and the way to mark responses to them.
#[derive(Clone, Copy)]
pub struct Tasks<'a> {
    /// The questions, which `reward` knows by their index.
    pub questions: &'a [Question],
    /// Marks a response.
    pub reward: &'a Reward<'a>,
    /// How many responses are marked at once.
    pub jobs: NonZero<usize>,
}

/// The responses to one question.
pub struct Group {
    /// The question, as the model read it.
    pub prompt: Prompt,
    /// Each response, with its mark if it could be marked.
    pub responses: Vec<(Completion, Option<Mark>)>,
}

impl Group {
    /// The marks of the responses that have one.
    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        self.responses.iter().filter_map(|(_, mark)| *mark)
    }

    pub(super) fn correct(&self) -> usize {
        self.marks().filter(|mark| mark.is_correct).count()
    }
}

impl Tasks<'_> {
    /// A group of `copies` for each of the chosen questions. A response that recurs is marked once.
    pub(super) fn roll_out(
        &self,
        model: &Model,
        (chosen, copies): (&[usize], usize),
        sampling: &Sampling,
        seed: u64,
    ) -> Result<Vec<Group>> {
        let (sender, receiver) = mpsc::channel::<(usize, String)>();
        let (queue, has_failed) = (Mutex::new((receiver, HashSet::new())), AtomicBool::new(false));
        let next = || {
            let (receiver, taken) = &mut *queue.lock().ok()?;
            receiver.iter().find(|response| taken.insert(response.clone()))
        };
        let mark = || {
            let mut marks = Vec::new();
            while let Some(response) = next().filter(|_| !has_failed.load(Ordering::Relaxed)) {
                let mark = (self.reward)(response.0, &response.1);
                has_failed.fetch_or(mark.is_err(), Ordering::Relaxed);
                marks.push((response, mark?));
            }
            Ok(marks)
        };
        let mut marks = HashMap::new();
        let written = thread::scope(|scope| {
            let markers = Vec::from_iter((0..self.jobs.get()).map(|_| scope.spawn(mark)));
            let written = self.write(model, (chosen, copies), sampling, seed, sender);
            for marker in markers {
                let panicked = |_| Err("the reward function panicked".to_owned());
                marks.extend(marker.join().unwrap_or_else(panicked).map_err(Error::Reward)?);
            }
            written
        })?;
        let group = |(&task, (prompt, completions)): (&usize, (Prompt, Vec<Completion>))| {
            let marked = |completion: Completion| {
                let mark = marks[&(task, completion.text.clone())];
                (completion, mark)
            };
            Group { prompt, responses: completions.into_iter().map(marked).collect() }
        };
        Ok(chosen.iter().zip(written).map(group).collect())
    }

    fn write(
        &self,
        model: &Model,
        (chosen, copies): (&[usize], usize),
        sampling: &Sampling,
        seed: u64,
        markers: mpsc::Sender<(usize, String)>,
    ) -> Result<Vec<(Prompt, Vec<Completion>)>> {
        let network = model.network()?;
        let batches = Vec::from_iter(chosen.chunks((sampling.batch / copies).max(1)).zip(0..));
        let write = |&(tasks, number): &(&[usize], u64)| {
            let prompts = tasks.iter().map(|&task| model.prompt(&self.questions[task]));
            let prompts = prompts.collect::<Result<Vec<_>>>()?;
            let mut groups = vec![vec![Completion::default(); copies]; tasks.len()];
            model.write(
                &network,
                (&prompts, copies),
                sampling,
                seed_of(&[seed, number]),
                &mut |at, done| {
                    drop(markers.send((tasks[at / copies], done.text.clone())));
                    groups[at / copies][at % copies] = done;
                },
            )?;
            Ok(prompts.into_iter().zip(groups))
        };
        let mut written = Vec::new();
        model.each(&batches, write, |batch| {
            written.extend(batch);
            Ok(())
        })?;
        Ok(written)
    }

    /// Draws and marks `copies` responses to every question. `take` gets each question's index and
    /// group in order, so only a few batches are held at a time.
    pub fn survey(
        &self,
        model: &Model,
        copies: usize,
        sampling: &Sampling,
        seed: u64,
        take: &mut dyn FnMut(usize, Group),
    ) -> Result<()> {
        sampling.validate()?;
        let all = Vec::from_iter(0..self.questions.len());
        for (chosen, round) in
            all.chunks((sampling.batch / copies).max(1).saturating_mul(8)).zip(0..)
        {
            let groups =
                self.roll_out(model, (chosen, copies), sampling, seed_of(&[seed, round]))?;
            chosen.iter().zip(groups).for_each(|(&task, group)| take(task, group));
        }
        Ok(())
    }
}
