//! The reward as training uses it: the set is checked first, and a rare error is passed over.

use std::convert::Infallible;
use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, PoisonError};

use geoint_curation::set::Folder;
use geoint_model::train::rollout::Mark;
use geoint_support::ordered;
use geoint_verifier::check::Checker;
use geoint_verifier::record::Record;
use geoint_verifier::reward::watch::{Cause, Watch, Working};
use geoint_verifier::reward::{Reward, Scorer};

use crate::{Error, Observer, Recipe, Result, Set};

/// What GRPO is rewarded for.
#[derive(Clone, Copy, Debug)]
pub enum Signal {
    /// Geoint's reward.
    Reward,
    /// The final answer and the format, and nothing that the checker says of the proof.
    Unverified,
}

/// Marks the responses of a run, and stops it if too many of them cannot be scored.
pub struct Marker<'a> {
    pub(crate) scorer: Scorer,
    pub(crate) jobs: NonZero<usize>,
    pub(crate) observer: &'a dyn Observer,
    watch: Mutex<Watch>,
}

impl<'a> Marker<'a> {
    /// Marks by the recipe's reward, `jobs` responses at a time. The stages that use this marker
    /// tell its observer of their work.
    pub fn new(
        recipe: &Recipe,
        checker: Arc<Checker>,
        jobs: NonZero<usize>,
        observer: &'a dyn Observer,
    ) -> Result<Marker<'a>> {
        let scorer = Scorer::new(checker, recipe.reward.clone());
        let scorer = scorer.map_err(|why| Error::Input(why.to_string()))?;
        Ok(Marker { scorer, jobs, observer, watch: Mutex::default() })
    }

    /// A response that cannot be scored has no mark. It fails only when such errors are frequent.
    pub(crate) fn mark(
        &self,
        record: &Record,
        response: &str,
        signal: Signal,
    ) -> std::result::Result<Option<Mark>, String> {
        let result = self.scorer.score(record, response);
        let mut watch = self.watch.lock().unwrap_or_else(PoisonError::into_inner);
        let noted = match &result {
            Ok(found) => watch.scored(&record.id, Working::of(found, response)),
            Err(why) => {
                self.observer
                    .note(&format!("warning: a response to {:?} is left out: {why}", record.id));
                watch.failed(&record.id, Cause::of(why), &why.to_string())
            }
        };
        noted.map_err(|alarm| alarm.to_string())?;
        let Ok(found) = result else { return Ok(None) };
        let (mark, weights) = (mark_of(&found), self.scorer.config());
        let is_right = f64::from(found.right_answer == Some(true));
        Ok(Some(match signal {
            Signal::Reward => mark,
            Signal::Unverified => {
                Mark { reward: weights.alpha * is_right + weights.gamma * found.format, ..mark }
            }
        }))
    }

    /// The records that can be scored. It names each of the others, and fails if they are most.
    pub(crate) fn screen(&self, records: &[Record], folder: &Folder) -> Result<Set> {
        let mut kept = Vec::new();
        let vet = |record| self.scorer.vet(record).map(|_| record);
        let ControlFlow::Continue(()) = ordered::map(self.jobs, records.iter(), vet, |vetted| {
            match vetted {
                Ok(record) => kept.push(record.clone()),
                Err(why) => self.observer.note(&format!("warning: left out: {why}")),
            }
            ControlFlow::<Infallible>::Continue(())
        });
        let (bad, all) = (records.len() - kept.len(), records.len());
        if 2 * bad > all {
            return Err(Error::Input(format!(
                "{bad} of {all} problems cannot be scored\nhelp: mend or remove those named above"
            )));
        }
        Ok(Set { records: kept, folder: folder.clone() })
    }
}

/// A response is correct if its proof is checked and it wrote that proof. Where the problem has no
/// statement to prove, a response is correct if it has full marks for accuracy.
pub(crate) fn mark_of(reward: &Reward) -> Mark {
    let is_correct = if reward.verdict.is_some() { reward.worked } else { reward.acc >= 1.0 };
    Mark { reward: reward.reward, is_correct }
}
