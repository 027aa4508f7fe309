//! Supervised fine-tuning: the likelihood of the response tokens alone.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::run::{Run, digest};
use super::{Event, Gradients, Optimizer, Place};
use crate::error::require;
use crate::network::{Network, Pack};
use crate::sample::seed_of;
use crate::{Model, Question, Result};

/// The settings of fine-tuning.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    /// The most tokens in an example. A longer one is left out, never cut.
    pub length: usize,
    /// The examples in one forward and backward pass.
    pub batch: usize,
    /// The passes whose gradients are added up for one step.
    pub accumulation: usize,
    /// How often each example is seen.
    pub epochs: usize,
    /// The number of steps. If it is set, `epochs` is ignored.
    pub steps: Option<usize>,
    /// The settings of AdamW.
    pub optimizer: Optimizer,
}

/// A question, and the response that the model is to learn.
#[derive(Clone, Debug)]
pub struct Example {
    /// What the model is asked.
    pub question: Question,
    /// What it should write.
    pub response: String,
}

/// Makes a random variant of an example, each time that a step takes it.
pub type Vary<'a> = dyn Fn(&Example, &mut Rng) -> Example + Sync + 'a;

impl Settings {
    /// Refuses settings that are out of range.
    pub fn validate(&self) -> Result<()> {
        let counts =
            [self.length, self.batch, self.accumulation, self.epochs, self.steps.unwrap_or(1)];
        let rule =
            "`length`, `batch`, `accumulation`, `epochs` and `steps` must be from 1 to 1000000";
        require(counts.iter().all(|count| (1..=1_000_000).contains(count)), rule)?;
        self.optimizer.validate()
    }
}

/// The loss of a pack and its gradient. The loss is a sum over the pack's response tokens divided
/// by `tokens`, so the packs of a step add up to a mean.
pub fn gradients(
    model: &Model,
    network: &Network,
    pack: &Pack,
    tokens: usize,
) -> Result<Gradients> {
    let loss = (network.log_probabilities(pack, 1.0)?.sum_all()? / -(tokens as f64))?;
    Gradients::of(&loss, model)
}

/// Trains the weights that [`Model::thaw`] chose, and saves the model. `varying` describes `vary`,
/// so that a run is not resumed with another.
pub fn train(
    model: &Model,
    examples: &[Example],
    (vary, varying): (&Vary, &str),
    settings: &Settings,
    place: Place,
) -> Result<()> {
    settings.validate()?;
    let inputs = digest(model, examples.iter().map(|one| (&one.question, &one.response[..])))?;
    let examples = fitting(model, examples, settings.length, place)?;
    let Some(run) = Run::open(place, model, &(settings, varying), &inputs)? else { return Ok(()) };
    let longest = examples.iter().map(|&(_, length)| length).max().unwrap_or(0);
    run.reserve(longest * settings.batch.min(examples.len()))?;

    let size = settings.batch * settings.accumulation;
    let an_epoch = examples.len().div_ceil(size);
    run.take(settings.optimizer, settings.steps.unwrap_or(settings.epochs * an_epoch), |step| {
        let mut order = Vec::from_iter(0..examples.len());
        Rng::with_seed(seed_of(&[place.seed, (step.number / an_epoch) as u64])).shuffle(&mut order);
        let mut chosen =
            Vec::from_iter(order.into_iter().skip(step.number % an_epoch * size).take(size));
        // Each pass takes every nth example in order of length, so the passes have similar work.
        chosen.sort_by_key(|&at| examples[at].1);
        let passes = chosen.len().div_ceil(settings.batch);
        let (mut packs, mut tokens) = (Vec::new(), 0);
        let pack = |&pass: &usize| {
            let (mut pack, mut tokens) = (Pack::default(), 0);
            for &at in chosen.iter().skip(pass).step_by(passes) {
                let rng =
                    &mut Rng::with_seed(seed_of(&[place.seed, step.number as u64, at as u64]));
                let Example { question, response } = vary(examples[at].0, rng);
                let response = model.response(&response)?;
                pack.add(&model.prompt(&question)?, &[&response]);
                tokens += response.len();
            }
            Ok((pack, tokens))
        };
        model.each(&Vec::from_iter(0..passes), pack, |(pack, count)| {
            packs.push(pack);
            tokens += count;
            Ok(())
        })?;
        let (network, mut sum) = (model.learning_network()?, Gradients::default());
        model.each(
            &packs,
            |pack| gradients(model, &network, pack, tokens),
            |part| sum.add(part),
        )?;
        step.metrics.insert("tokens".into(), packs.iter().map(Pack::rows).sum::<usize>() as f64);
        step.update(&sum)
    })
}

/// The examples that are short enough, with their lengths. This also encodes their pictures.
fn fitting<'a>(
    model: &Model,
    all: &'a [Example],
    most: usize,
    place: Place,
) -> Result<Vec<(&'a Example, usize)>> {
    let mut lengths = Vec::new();
    let measure = |Example { question, response }: &Example| {
        Ok(model.prompt(question)?.tokens.len() + model.response(response)?.len())
    };
    model.each(all, measure, |length| {
        (place.observer)(Event::Prepared { of: all.len() });
        lengths.push(length);
        Ok(())
    })?;
    let shortest = lengths.iter().copied().min().unwrap_or(0);
    let kept = Vec::from_iter(all.iter().zip(lengths).filter(|&(_, length)| length <= most));
    let rule =
        format!("no example fits in `length`, which is {most}: the shortest has {shortest} tokens");
    require(!kept.is_empty(), &rule)?;
    if kept.len() < all.len() {
        (place.observer)(Event::TooLong(all.len() - kept.len()));
    }
    Ok(kept)
}
