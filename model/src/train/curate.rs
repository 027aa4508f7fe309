//! Rejection sampling: keeps the questions that a model sometimes gets right, easiest first.

use super::rollout::Tasks;
use crate::error::require;
use crate::sample::Sampling;
use crate::{Model, Result};

#[derive(Debug, Default, PartialEq)]
pub struct Curriculum {
    /// The number of each question, and 1 minus the share of its marked responses that are correct.
    pub kept: Vec<(usize, f64)>,
    pub always_solved: usize,
    pub never_solved: usize,
    /// Questions to which no response could be marked.
    pub unmarked: usize,
}

pub fn validate(samples: usize, sampling: &Sampling) -> Result<()> {
    require((2..=1024).contains(&samples), "`samples` and `group` must be from 2 to 1024")?;
    require(
        sampling.temperature > 0.0,
        "`temperature` must be above 0, or all responses are alike",
    )?;
    sampling.validate()
}

/// `advance` is called for each question.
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
