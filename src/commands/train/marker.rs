//! The reward as training uses it: the set is checked first, and a rare error is passed over.

use std::convert::Infallible;
use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, PoisonError};

use geoint_curation::set::Folder;
use geoint_model::train::rollout::Mark;
use geoint_support::ordered;
use geoint_verifier::record::Record;
use geoint_verifier::reward::watch::{Cause, Watch, Working};
use geoint_verifier::reward::{self, Scorer};

use super::recipe::Recipe;
use crate::endpoint::tell;
use crate::learner::{self, Set};
use crate::machinery::Resources;
use crate::status::Failure;

/// What GRPO is rewarded for.
#[derive(Clone, Copy, Debug)]
pub enum Signal {
    Reward,
    /// The final answer and the format, and nothing that the checker says of the proof.
    Unverified,
}

pub struct Marker {
    pub scorer: Scorer,
    pub jobs: NonZero<usize>,
    watch: Mutex<Watch>,
}

impl Marker {
    pub fn new(recipe: &Recipe, resources: &Resources) -> Result<Marker, Failure> {
        let scorer = Scorer::new(Arc::new(resources.checker()?), recipe.reward.clone());
        let scorer = scorer.map_err(Failure::usage)?;
        Ok(Marker { scorer, jobs: resources.jobs(), watch: Mutex::default() })
    }

    /// A response that cannot be scored has no mark. It fails only when such errors are frequent.
    pub fn mark(
        &self,
        record: &Record,
        response: &str,
        signal: Signal,
    ) -> Result<Option<Mark>, String> {
        let result = self.scorer.score(record, response);
        let mut watch = self.watch.lock().unwrap_or_else(PoisonError::into_inner);
        let noted = match &result {
            Ok(found) => watch.scored(&record.id, Working::of(found, response)),
            Err(why) => {
                tell(&format!("warning: a response to {:?} is left out: {why}", record.id));
                watch.failed(&record.id, Cause::of(why), &why.to_string())
            }
        };
        noted.map_err(|alarm| alarm.to_string())?;
        let Ok(found) = result else { return Ok(None) };
        let (mark, weights) = (learner::mark(&found), self.scorer.config());
        let is_right = f64::from(found.right_answer == Some(true));
        Ok(Some(match signal {
            Signal::Reward => mark,
            Signal::Unverified => {
                Mark { reward: weights.alpha * is_right + weights.gamma * found.format, ..mark }
            }
        }))
    }

    /// The records that can be scored. It names each of the others, and fails if they are most.
    pub fn screen(&self, records: &[Record], folder: &Folder) -> Result<Set, Failure> {
        let mut kept = Vec::new();
        let vet = |record| self.scorer.vet(record).map(|_| record);
        let ControlFlow::Continue(()) = ordered::map(self.jobs, records.iter(), vet, |vetted| {
            match vetted {
                Ok(record) => kept.push(record.clone()),
                Err(why) => tell(&format!("warning: left out: {why}")),
            }
            ControlFlow::<Infallible>::Continue(())
        });
        let (bad, all) = (records.len() - kept.len(), records.len());
        if 2 * bad > all {
            return Err(Failure::usage(format!(
                "{bad} of {all} problems cannot be scored\nhelp: mend or remove those named above"
            )));
        }
        Ok(Set { records: kept, folder: folder.clone() })
    }
}

pub fn unscorable(why: reward::Error) -> Failure {
    match why.is_machinery() {
        true => Failure::machinery(why),
        false => Failure::usage(format!("{why}\nhelp: `geoint data validate` lists such problems")),
    }
}
