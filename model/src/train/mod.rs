//! The stages of training. Each is a function of its model, data, settings and seed, so a run that
//! is resumed from a checkpoint ends as one that was left alone.

mod checkpoint;
pub mod curate;
mod events;
pub mod grpo;
mod metrics;
mod optimizer;
mod plot;
pub mod rollout;
mod run;
pub mod sft;

use rayon::prelude::*;

pub use metrics::Metrics;
pub use optimizer::{AdamW, Gradients, Optimizer, Schedule};
pub use plot::brief;
pub use run::{Event, Place};

use crate::{Model, Result};

impl Model {
    /// Works on the items, and takes the results in order. A small model has a core for each item,
    /// and a large one gives all cores to one item at a time.
    fn each<T: Sync, R: Send>(
        &self,
        items: &[T],
        work: impl Fn(&T) -> Result<R> + Sync,
        mut take: impl FnMut(R) -> Result<()>,
    ) -> Result<()> {
        if !self.is_small() {
            return items.iter().try_for_each(|item| take(work(item)?));
        }
        items.chunks(8 * rayon::current_num_threads()).try_for_each(|items| {
            let results: Vec<_> = items.par_iter().with_max_len(1).map(&work).collect();
            results.into_iter().try_for_each(|result| take(result?))
        })
    }
}
