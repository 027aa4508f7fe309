//! Decides when the errors of a training run are frequent enough to stop it.
//!
//! A public set has a few bad records in every hundred, and a judge refuses a response now and
//! then. A run goes on through those. The rules count problems rather than rollouts wherever they
//! can, because one bad record fails a whole group of rollouts at once.

#[cfg(test)]
mod tests;

use std::collections::{HashSet, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::judge::JudgeError;
use crate::reward::{Error, Reward};

/// The run stops when errors have cost more than half of this many problems, the latest that it
/// met. If one record in twenty is bad, the chance of that is 2 in 10¹⁴ at each problem.
const WINDOW: usize = 32;

/// Lean or the judge is down once it has failed on this many problems with no success between.
const OUTAGE: Length = Length { problems: 8, rollouts: 256 };

/// A judge that marks nothing at all is as good as down. Refusals take longer to show that.
const ONLY_REFUSALS: Length = Length { problems: 32, rollouts: 1024 };

/// This many errors in a row stop a run that has too few different problems to fill the window.
const ERRORS_IN_A_ROW: usize = 1024;

/// Why a rollout has no reward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The record cannot be scored, whatever the response.
    Problem,
    /// The judge works, but would not mark this response.
    Refusal,
    /// The judge cannot be reached, or fails whatever it is asked.
    Judge,
    /// Lean's workers failed.
    Lean,
    /// A fault of Geoint.
    Internal,
}

impl Cause {
    /// What an error in scoring is to be blamed on.
    pub fn of(error: &Error) -> Cause {
        match error {
            Error::Judge(JudgeError::Chat(error)) if error.is_refusal() => Cause::Refusal,
            Error::Judge(_) => Cause::Judge,
            Error::Check(_) => Cause::Lean,
            _ if error.is_machinery() => Cause::Internal,
            _ => Cause::Problem,
        }
    }
}

/// What a reward shows to be working. Many rewards need neither Lean nor the judge.
#[derive(Clone, Copy, Debug, Default)]
pub struct Working {
    /// Whether the kernel checked the response, which shows that Lean's workers run.
    pub lean: bool,
    /// Whether the judge marked it.
    pub judge: bool,
}

impl Working {
    /// A blank response gets the judge's marks without a request.
    pub fn of(reward: &Reward, response: &str) -> Working {
        let judge = reward.judge.is_some() && !response.trim().is_empty();
        Working { lean: reward.checked, judge }
    }
}

/// Why a run should stop.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{rule}; the latest error: {latest}")]
pub struct Alarm {
    rule: String,
    latest: String,
    /// The cause of the latest error.
    pub cause: Cause,
}

/// A streak is long when it reaches either number.
struct Length {
    problems: usize,
    rollouts: usize,
}

/// Errors of one cause, with no success between them.
#[derive(Default)]
struct Streak {
    problems: HashSet<u64>,
    rollouts: usize,
    latest: String,
}

impl Streak {
    fn add(&mut self, problem: u64, message: &str) {
        self.problems.insert(problem);
        self.rollouts += 1;
        message.clone_into(&mut self.latest);
    }

    fn check(&self, long: Length, what: &str, cause: Cause) -> Result<(), Alarm> {
        let (problems, rollouts) = (self.problems.len(), self.rollouts);
        if problems < long.problems && rollouts < long.rollouts {
            return Ok(());
        }
        let rule = format!("{what} {rollouts} rollouts in a row, of {problems} problem(s)");
        Err(Alarm { rule, latest: self.latest.clone(), cause })
    }
}

/// The rollouts of one problem.
#[derive(Default)]
struct Tally {
    problem: u64,
    rollouts: usize,
    errors: usize,
}

/// The recent outcomes of a run.
#[derive(Default)]
pub struct Watch {
    /// The problem met longest ago is first.
    recent: VecDeque<Tally>,
    errors_in_a_row: usize,
    lean: Streak,
    judge: Streak,
    refusals: Streak,
}

impl Watch {
    /// Notes a reward. `problem` is any text that tells its problem from others. It fails for as
    /// long as Lean or the judge is down, since the rewards that need neither are a biased sample.
    pub fn scored(&mut self, problem: &str, working: Working) -> Result<(), Alarm> {
        self.count(hashed(problem), false);
        self.errors_in_a_row = 0;
        if working.lean {
            self.lean = Streak::default();
        }
        if working.judge {
            (self.judge, self.refusals) = Default::default();
        }
        self.check_outages()
    }

    /// Notes an error, and fails if errors are frequent.
    pub fn failed(&mut self, problem: &str, cause: Cause, message: &str) -> Result<(), Alarm> {
        let problem = hashed(problem);
        self.count(problem, true);
        self.errors_in_a_row += 1;
        match cause {
            Cause::Lean => self.lean.add(problem, message),
            Cause::Judge => self.judge.add(problem, message),
            Cause::Refusal => self.refusals.add(problem, message),
            Cause::Problem | Cause::Internal => {}
        }
        self.check_outages()?;
        let lost: f64 = self.recent.iter().map(|one| one.errors as f64 / one.rollouts as f64).sum();
        let rule = if 2.0 * lost > WINDOW as f64 {
            format!("errors have cost {lost:.0} of the last {} problems", self.recent.len())
        } else if self.errors_in_a_row >= ERRORS_IN_A_ROW {
            format!("{} rollouts in a row have no reward", self.errors_in_a_row)
        } else {
            return Ok(());
        };
        Err(Alarm { rule, latest: message.to_owned(), cause })
    }

    fn count(&mut self, problem: u64, is_error: bool) {
        let place = self.recent.iter().position(|tally| tally.problem == problem);
        let known = place.and_then(|place| self.recent.remove(place));
        let Tally { rollouts, errors, .. } = known.unwrap_or_default();
        if self.recent.len() == WINDOW {
            self.recent.pop_front();
        }
        let (rollouts, errors) = (rollouts + 1, errors + usize::from(is_error));
        self.recent.push_back(Tally { problem, rollouts, errors });
    }

    fn check_outages(&self) -> Result<(), Alarm> {
        self.lean.check(OUTAGE, "Lean has failed on", Cause::Lean)?;
        self.judge.check(OUTAGE, "the judge has failed on", Cause::Judge)?;
        self.refusals.check(ONLY_REFUSALS, "the judge has refused", Cause::Refusal)
    }
}

fn hashed(problem: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    problem.hash(&mut hasher);
    hasher.finish()
}
