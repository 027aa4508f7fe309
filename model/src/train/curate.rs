//! Rejection sampling: keeps the questions that a model sometimes gets right, easiest first.

use super::rollout::Tasks;
use crate::error::require;
use crate::sample::Sampling;
use crate::{Model, Result};

/// What rejection sampling found.
#[derive(Debug, Default, PartialEq)]
pub struct Curriculum {
    /// The index of each question that is kept, and its difficulty: the share of its marked
    /// responses that are not correct. The easiest comes first.
    pub kept: Vec<(usize, f64)>,
    /// How many questions had only correct responses.
    pub always_solved: usize,
    /// How many had no correct response.
    pub never_solved: usize,
    /// How many had no response that could be marked.
    pub unmarked: usize,
}

/// Refuses a number of samples, or a way of drawing them, with which responses could not differ.
pub fn validate(samples: usize, sampling: &Sampling) -> Result<()> {
    require((2..=1024).contains(&samples), "`samples` and `group` must be from 2 to 1024")?;
    require(
        sampling.temperature > 0.0,
        "`temperature` must be above 0, or all responses are alike",
    )?;
    sampling.validate()
}

/// Draws `samples` responses to each question, and calls `advance` after each question.
pub fn curate(
    model: &Model,
    tasks: Tasks,
    samples: usize,
    sampling: &Sampling,
    seed: u64,
    advance: &dyn Fn(),
) -> Result<Curriculum> {
    validate(samples, sampling)?;
    let mut found = Curriculum::default();
    tasks.survey(model, samples, sampling, seed, &mut |task, group| {
        let marked = group.marks().count();
        match group.correct() {
            _ if marked == 0 => found.unmarked += 1,
            0 => found.never_solved += 1,
            all if all == marked => found.always_solved += 1,
            some => found.kept.push((task, 1.0 - some as f64 / marked as f64)),
        }
        advance();
    })?;
    found.kept.sort_by(|a, b| a.1.total_cmp(&b.1));
    Ok(found)
}
