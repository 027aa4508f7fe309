//! Generates geometry problems with checked solutions from a seed. `docs/generate.md` has the method.
//!
//! A problem passes through these modules:
//!
//! 1. `mix` and `ledger` say which kind of problem is wanted next.
//! 2. `setup` has `figure` build a random figure from the tables of bases and constructions.
//! 3. `deduce` finds what follows in it by the rules of the library.
//! 4. `draft` picks a `goal`, and keeps only what its solution needs.
//! 5. `words` writes the problem and the solution, in English and in the proof language.
//! 6. `confirm` has the checker score that solution, and draws the diagram.
//!
//! Work goes in rounds. What a round looks for depends only on the rounds before it, and its
//! results are taken in order, so neither the number of threads nor the count changes a record.

mod confirm;
mod deduce;
mod draft;
mod figure;
mod goal;
mod ledger;
mod mix;
mod number;
mod outline;
mod pattern;
mod setup;
#[cfg(test)]
mod tests;
mod words;

use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::Arc;

use fastrand::Rng;
use geoint_support::ordered;
use geoint_verifier::check::Checker;
use geoint_verifier::record::Record;
use geoint_verifier::reward::{self, Scorer};
use serde_json::json;

use confirm::Confirmed;
pub use confirm::{Refusal, reference_response};
pub use ledger::Tally;
use ledger::{Ledger, Proposal};
use mix::Wish;

/// How many figures are tried for one problem.
const FIGURES: usize = 32;
/// Of each 100 searches, how many may settle for a problem that one bare `geo` closes.
const ONE_STEP: u32 = 10;
/// How many problems the first round looks for, and the largest round.
const ROUNDS: std::ops::RangeInclusive<usize> = 16..=128;
/// After this many rounds in a row with no new problem, there are taken to be no more.
const BARREN_ROUNDS: usize = 20;

/// Why a run stopped before it had all its problems.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A solution could not be scored.
    #[error(transparent)]
    Reward(#[from] reward::Error),
    /// A diagram could not be drawn.
    #[error(transparent)]
    Picture(#[from] geoint_drawing::PngError),
    /// The generator wrote a statement that cannot be read.
    #[error(
        "the generator wrote the invalid statement `{text}`, which is a fault of Geoint: {why}"
    )]
    Statement {
        /// The statement.
        text: String,
        /// What the parser says of it.
        why: String,
    },
    /// Many rounds in a row found nothing new, after this many problems.
    #[error("no further problem was found after {0}")]
    Exhausted(usize),
}

/// A record, and the diagram that its `image` names.
pub struct Problem {
    /// The problem, with its solution.
    pub record: Record,
    /// The diagram, as the bytes of a PNG file.
    pub png: Vec<u8>,
}

/// The problems of one seed.
pub struct Generator {
    scorer: Scorer,
    seed: u64,
    jobs: NonZero<usize>,
    ledger: Ledger,
}

impl Generator {
    /// A generator that works on `jobs` threads, and has `checker` judge each solution.
    pub fn new(checker: Arc<Checker>, seed: u64, jobs: NonZero<usize>) -> Result<Generator, Error> {
        let config = reward::Config { strict: true, ..reward::Config::default() };
        Ok(Generator {
            scorer: Scorer::new(checker, config)?,
            seed,
            jobs,
            ledger: Ledger::default(),
        })
    }

    /// Hands over the seed's first `count` problems in order, unless `take` fails.
    pub fn run<E: From<Error>>(
        mut self,
        count: usize,
        mut take: impl FnMut(Problem) -> Result<(), E>,
    ) -> Result<Tally, E> {
        let (mut rng, mut size, mut barren) = (Rng::with_seed(self.seed), *ROUNDS.start(), 0);
        while self.ledger.tally.problems < count {
            let before = self.ledger.tally.problems;
            let proposals = self.propose(size, &mut rng);
            let Generator { scorer, seed, jobs, ledger } = &mut self;
            let work = |proposal: Proposal| {
                (confirm::confirm(scorer, &proposal.written, proposal.may_be_one_step), proposal)
            };
            let flow = ordered::map(*jobs, proposals.into_iter(), work, |(result, proposal)| {
                let taken = result.map_err(E::from).and_then(|result| {
                    let kept = ledger.enter(&proposal, result);
                    let id = format!("g{seed}-{:05}", ledger.tally.problems);
                    kept.map_or(Ok(()), |confirmed| take(finished(id, confirmed, &proposal)))
                });
                match taken {
                    Ok(()) if ledger.tally.problems < count => ControlFlow::Continue(()),
                    end => ControlFlow::Break(end),
                }
            });
            flow.break_value().transpose()?;
            barren = if self.ledger.tally.problems == before { barren + 1 } else { 0 };
            if barren == BARREN_ROUNDS {
                return Err(Error::Exhausted(before).into());
            }
            size = (size + ROUNDS.start()).min(*ROUNDS.end());
        }
        Ok(self.ledger.tally)
    }

    /// One round's new problems, not yet checked. Each of `size` wishes gives at most one.
    fn propose(&self, size: usize, rng: &mut Rng) -> Vec<Proposal> {
        let wishes: Vec<(Wish, u64)> =
            self.ledger.wishes(size).into_iter().map(|wish| (wish, rng.u64(..))).collect();
        let search = |(wish, seed): (Wish, u64)| {
            let rng = &mut Rng::with_seed(seed);
            // Whether to pass over a problem that one bare `geo` closes.
            let is_deep = !wish.needs_point && !wish.is_routine() && rng.u32(..100) >= ONE_STEP;
            let fresh = |draft: &draft::Draft, rng: &mut Rng| {
                Proposal::new(wish, draft, is_deep, rng).filter(|new| {
                    self.ledger.welcomes(new, &[])
                        && !(is_deep && confirm::is_one_step(&new.written))
                })
            };
            (0..FIGURES).find_map(|_| {
                let scene = match self.ledger.recipe(wish, rng) {
                    Some(recipe) => recipe.vary(rng),
                    None => setup::random_scene(wish, rng),
                };
                draft::attempt(&scene?, wish, rng, &fresh)
            })
        };
        let mut proposals = Vec::new();
        let _ = ordered::map(self.jobs, wishes.into_iter(), search, |found| {
            proposals.extend(found.filter(|new| self.ledger.welcomes(new, &proposals)));
            ControlFlow::<()>::Continue(())
        });
        proposals
    }
}

/// A confirmed problem, with its name and the fields that only generated records have.
fn finished(id: String, confirmed: Confirmed, proposal: &Proposal) -> Problem {
    let Confirmed { mut record, png, tikz, data_in_diagram, reasons } = confirmed;
    record.image = Some(format!("images/{id}.png"));
    record.id = id;
    record.category = Some(proposal.wish.category.as_str().to_owned());
    let extra = [
        ("tikz", json!(tikz)),
        ("topic", json!(proposal.recipe.family.name())),
        ("difficulty", json!(proposal.written.difficulty)),
        ("reasons", json!(reasons)),
        ("data_in_diagram", json!(data_in_diagram)),
        ("source", json!("generated")),
    ];
    record.extra.extend(extra.map(|(name, value)| (name.to_owned(), value)));
    Problem { record, png }
}
