//! Group relative policy optimisation, with a KL penalty towards the model that it starts from.

use candle_core::Tensor;
use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::rollout::{Group, Mark, Tasks};
use super::run::{Run, digest};
use super::{Gradients, Metrics, Optimizer, Place, curate};
use crate::error::require;
use crate::network::{Network, Pack};
use crate::sample::{Completion, Sampling, seed_of};
use crate::{Model, Result};

/// The settings of GRPO.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    /// The responses to each question.
    pub group: usize,
    /// The questions in one step.
    pub questions: usize,
    /// The responses in one backward pass.
    pub batch: usize,
    /// How often each question is asked.
    pub epochs: usize,
    /// The number of steps. If it is set, `epochs` is ignored.
    pub steps: Option<usize>,
    /// The updates that one step's responses are used for.
    pub iterations: usize,
    /// How far a token's ratio of probabilities may go from 1.
    pub epsilon: f64,
    /// The weight of the KL penalty.
    pub beta: f64,
    /// Whether each epoch takes the questions in their order. Otherwise they are shuffled.
    pub curriculum: bool,
    /// The settings of AdamW.
    pub optimizer: Optimizer,
}

impl Settings {
    /// Refuses settings that are out of range, or with which a group's responses would all be
    /// alike.
    pub fn validate(&self, sampling: &Sampling) -> Result<()> {
        let counts =
            [self.questions, self.batch, self.epochs, self.iterations, self.steps.unwrap_or(1)];
        let rule =
            "`questions`, `batch`, `epochs`, `iterations` and `steps` must be from 1 to 1000000";
        require(counts.iter().all(|count| (1..=1_000_000).contains(count)), rule)?;
        require((0.0..1.0).contains(&self.epsilon), "`epsilon` must be at least 0 and below 1")?;
        require((0.0..=100.0).contains(&self.beta), "`beta` must be from 0 to 100")?;
        curate::validate(self.group, sampling)?;
        self.optimizer.validate()
    }
}

/// How far each reward is from its group's mean, in sample standard deviations.
pub fn advantages(rewards: &[f64]) -> Vec<f64> {
    let count = rewards.len() as f64;
    let mean = rewards.iter().sum::<f64>() / count;
    let variance =
        rewards.iter().map(|reward| (reward - mean).powi(2)).sum::<f64>() / (count - 1.0);
    rewards.iter().map(|reward| (reward - mean) / (variance.sqrt() + 1e-4)).collect()
}

/// A response with no mark has no advantage, and does not bear on the others'.
fn group_advantages(group: &Group) -> Vec<f64> {
    let rewards = Vec::from_iter(group.marks().map(|mark| mark.reward));
    let mut found = if rewards.len() > 1 { advantages(&rewards) } else { Vec::new() }.into_iter();
    let of_response =
        |(_, mark): &(_, Option<Mark>)| mark.and_then(|_| found.next()).unwrap_or(0.0);
    group.responses.iter().map(of_response).collect()
}

/// GRPO's clipped objective for some responses. Each tensor of log-probabilities has all their
/// tokens, in order.
pub struct Objective<'a> {
    /// The length and the advantage of each response.
    pub responses: &'a [(usize, f64)],
    /// The number of responses in the whole step, over which the loss is averaged.
    pub of: usize,
    /// The log-probabilities under the policy that wrote the responses.
    pub old: &'a Tensor,
    /// The log-probabilities under the model that training started from.
    pub reference: &'a Tensor,
    /// As [`Settings::epsilon`].
    pub epsilon: f64,
    /// As [`Settings::beta`].
    pub beta: f64,
}

impl Objective<'_> {
    /// The loss, given the log-probabilities under the policy that learns, and the KL divergence
    /// that is part of it.
    pub fn loss(&self, new: &Tensor) -> Result<(Tensor, f64)> {
        let by_token = |value: &dyn Fn(usize, f64) -> f64| {
            let each =
                |&(length, advantage): &(usize, f64)| vec![value(length, advantage) as f32; length];
            Tensor::from_iter(self.responses.iter().flat_map(each), new.device())
        };
        let advantages = by_token(&|_, advantage| advantage)?;
        let shares = by_token(&|length, _| 1.0 / (length * self.of) as f64)?;
        let ratio = (new - self.old)?.exp()?;
        let free = (&ratio * &advantages)?;
        let clipped =
            (ratio.detach().clamp(1.0 - self.epsilon, 1.0 + self.epsilon)? * &advantages)?;
        let gain = free.le(&clipped)?.where_cond(&free, &clipped)?;
        let gap = (self.reference - new)?;
        let divergence = (((gap.exp()? - gap)? - 1.0)? * &shares)?.sum_all()?;
        let loss = ((&divergence * self.beta)? - (gain * shares)?.sum_all()?)?;
        Ok((loss, divergence.to_scalar::<f32>()?.into()))
    }
}

/// Some responses to one prompt, ready for their updates.
struct Batch {
    pack: Pack,
    responses: Vec<(usize, f64)>,
    /// It is `None` with one update a step, since the policy that wrote the responses is then the
    /// one that learns.
    old: Option<Tensor>,
    reference: Option<Tensor>,
}

/// Trains the weights that [`Model::thaw`] chose, and saves the model. `reward` describes the
/// reward, so that a run is not resumed with another.
pub fn train(
    model: &Model,
    (tasks, reward): (Tasks, &str),
    settings: &Settings,
    sampling: &Sampling,
    place: Place,
) -> Result<()> {
    settings.validate(sampling)?;
    require(!tasks.questions.is_empty(), "there is no question to learn from")?;
    let inputs = digest(model, tasks.questions.iter().map(|question| (question, reward)))?;
    let Some(run) = Run::open(place, model, &(settings, sampling), &inputs)? else { return Ok(()) };
    let reference = (settings.beta > 0.0).then(|| model.snapshot()).transpose()?;
    let prompt = model.prompt(&tasks.questions[0])?.tokens.len();
    let longest = sampling.max_tokens.min(model.architecture.decoder.context);
    run.reserve(prompt + settings.batch.min(settings.group) * longest)?;

    let an_epoch = tasks.questions.len().div_ceil(settings.questions);
    run.take(settings.optimizer, settings.steps.unwrap_or(settings.epochs * an_epoch), |step| {
        let mut order = Vec::from_iter(0..tasks.questions.len());
        if !settings.curriculum {
            Rng::with_seed(seed_of(&[place.seed, (step.number / an_epoch) as u64]))
                .shuffle(&mut order);
        }
        let chosen = order.chunks(settings.questions).nth(step.number % an_epoch).unwrap_or(&[]);
        let seed = seed_of(&[place.seed, step.number as u64, 0]);
        let groups = tasks.roll_out(model, (chosen, settings.group), sampling, seed)?;
        step.metrics = summary(&groups);
        let batches = batches(model, reference.as_ref(), &groups, settings, sampling.temperature)?;
        for _ in 0..settings.iterations {
            let (network, mut sum, mut divergence) =
                (model.learning_network()?, Gradients::default(), 0.0);
            let learn = |Batch { pack, responses, old, reference }: &Batch| {
                let new = network.log_probabilities(pack, sampling.temperature)?;
                let (same, epsilon, beta) = (new.detach(), settings.epsilon, settings.beta);
                let [old, reference] =
                    [old, reference].map(|known| known.as_ref().unwrap_or(&same));
                let of = groups.len() * settings.group;
                let (loss, divergence) =
                    Objective { responses, of, old, reference, epsilon, beta }.loss(&new)?;
                Ok((Gradients::of(&loss, model)?, divergence))
            };
            model.each(&batches, learn, |(gradients, part)| {
                divergence += part;
                sum.add(gradients)
            })?;
            step.metrics.insert("kl".into(), divergence);
            step.update(&sum)?;
        }
        Ok(())
    })
}

fn batches(
    model: &Model,
    reference: Option<&Network>,
    groups: &[Group],
    settings: &Settings,
    temperature: f32,
) -> Result<Vec<Batch>> {
    let old = (settings.iterations > 1).then(|| model.network()).transpose()?;
    let of_group = |group: &Group| {
        let (Group { prompt, responses }, advantages) = (group, group_advantages(group));
        let parts = responses.chunks(settings.batch).zip(advantages.chunks(settings.batch));
        let batch = |(part, advantages): (&[(Completion, Option<Mark>)], &[f64])| {
            let (mut pack, tokens) =
                (Pack::default(), Vec::from_iter(part.iter().map(|(one, _)| &one.tokens[..])));
            pack.add(prompt, &tokens);
            let under = |network: Option<&Network>| {
                network.map(|n| n.log_probabilities(&pack, temperature)).transpose()
            };
            let responses =
                tokens.iter().map(|tokens| tokens.len()).zip(advantages.iter().copied()).collect();
            Ok(Batch { old: under(old.as_ref())?, reference: under(reference)?, responses, pack })
        };
        parts.map(batch).collect::<Result<Vec<_>>>()
    };
    let mut all = Vec::new();
    model.each(groups, of_group, |batches| {
        all.extend(batches);
        Ok(())
    })?;
    Ok(all)
}

/// A step in which no response has a mark has no `reward` or `correct`.
fn summary(groups: &[Group]) -> Metrics {
    let written = Vec::from_iter(groups.iter().flat_map(|group| &group.responses));
    let marks = Vec::from_iter(groups.iter().flat_map(Group::marks));
    let columns = [
        ("reward", Vec::from_iter(marks.iter().map(|mark| mark.reward))),
        ("correct", Vec::from_iter(marks.iter().map(|mark| f64::from(mark.is_correct)))),
        ("length", Vec::from_iter(written.iter().map(|(one, _)| one.tokens.len() as f64))),
        ("truncated", Vec::from_iter(written.iter().map(|(one, _)| f64::from(one.truncated)))),
    ];
    let filled = columns.into_iter().filter(|(_, values)| !values.is_empty());
    let means = filled
        .map(|(name, values)| (name.into(), values.iter().sum::<f64>() / values.len() as f64));
    means.chain([("errors".into(), (written.len() - marks.len()) as f64)]).collect()
}
