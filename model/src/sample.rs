//! Writes responses, many at a time.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::error::require;
use crate::network::{Cache, Network, Prompt};
use crate::{DType, Error, Model, Result};

/// How responses are drawn from a model.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sampling {
    /// What the logits are divided by. At 0, the likeliest token is always taken.
    pub temperature: f32,
    /// Only the likeliest tokens that together have this probability are drawn from.
    pub top_p: f32,
    /// The most tokens in a response.
    pub max_tokens: usize,
    /// The most responses that are written together, unless one prompt has more.
    pub batch: usize,
}

/// One response.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Completion {
    /// Its text, without special tokens.
    pub text: String,
    /// Its tokens, with the one that ends it unless it is truncated.
    pub tokens: Vec<u32>,
    /// Whether it was cut off at `max_tokens`, or at the end of the model's context.
    pub truncated: bool,
}

/// Mixes numbers, such as a run's seed and a step's number, into one seed. Since every random
/// choice is seeded so, a checkpoint need not hold the state of a generator.
pub fn seed_of(parts: &[u64]) -> u64 {
    parts.iter().fold(0, |seed, part| Rng::with_seed(seed ^ part).u64(..))
}

impl Sampling {
    /// Refuses settings that are out of range.
    pub fn validate(&self) -> Result<()> {
        require((0.0..=100.0).contains(&self.temperature), "`temperature` must be from 0 to 100")?;
        require((0.0..=1.0).contains(&self.top_p), "`top_p` must be from 0 to 1")?;
        require(self.max_tokens > 0 && self.batch > 0, "`max_tokens` and `batch` must be above 0")
    }

    /// Draws the next token. It gives `None` if a logit is NaN, or the greatest is infinite.
    pub fn choose(&self, logits: &[f32], rng: &mut Rng) -> Option<u32> {
        let (best, &greatest) =
            logits.iter().enumerate().rev().max_by(|a, b| a.1.total_cmp(b.1))?;
        if !greatest.is_finite() || logits.iter().any(|logit| logit.is_nan()) {
            return None;
        }
        if self.temperature == 0.0 {
            return Some(best as u32);
        }
        let scores = logits.iter().map(|logit| (logit - greatest) / self.temperature).zip(0u32..);
        let likely = scores.filter(|&(score, _)| score > -30.0);
        let mut weights =
            Vec::from_iter(likely.map(|(score, token)| (f64::from(score.exp()), token)));
        let total = |weights: &[(f64, u32)]| weights.iter().map(|pair| pair.0).sum::<f64>();
        let reaching = |weights: &[(f64, u32)], mut mass: f64| {
            let place = weights.iter().position(|(weight, _)| {
                mass -= weight;
                mass <= 0.0
            });
            place.unwrap_or(weights.len() - 1)
        };
        if self.top_p < 1.0 {
            weights.sort_by(|a, b| b.0.total_cmp(&a.0));
            weights.truncate(reaching(&weights, f64::from(self.top_p) * total(&weights)) + 1);
        }
        Some(weights[reaching(&weights, rng.f64() * total(&weights))].1)
    }
}

impl Model {
    /// Has every response run to `max_tokens`, so that a benchmark does a known amount of work.
    pub fn never_stop(&mut self) {
        self.chat.stops.clear();
    }

    /// Writes `copies` responses to each prompt, all in one batch. `finished` gets each as soon as
    /// it ends, with its number: that of its prompt times `copies`, plus that of its copy.
    pub fn write(
        &self,
        network: &Network,
        (prompts, copies): (&[Prompt], usize),
        sampling: &Sampling,
        seed: u64,
        finished: &mut dyn FnMut(usize, Completion),
    ) -> Result<()> {
        let context = self.architecture.decoder.context;
        if let Some(long) = prompts.iter().find(|prompt| prompt.tokens.len() >= context) {
            let length = long.tokens.len();
            return Err(Error::Input(format!(
                "a prompt has {length} tokens, and the model reads {context}"
            )));
        }
        let (mut cache, mut logits) = Cache::new(network, prompts, copies)?;
        let start = |number| (number, Rng::with_seed(seed_of(&[seed, number as u64])), Vec::new());
        let mut open = Vec::from_iter((0..prompts.len() * copies).map(start));
        loop {
            let (rows, mut next) = (logits.to_dtype(DType::F32)?.to_vec2::<f32>()?, Vec::new());
            for ((number, mut rng, mut tokens), row) in
                std::mem::take(&mut open).into_iter().zip(rows)
            {
                let broken = || Error::Input("the model's logits are not finite numbers".into());
                let token = sampling.choose(&row, &mut rng).ok_or_else(broken)?;
                tokens.push(token);
                let room = sampling.max_tokens.min(context - prompts[number / copies].tokens.len());
                let ends = self.chat.stops.contains(&token);
                if ends || tokens.len() >= room {
                    let text = self.chat.text_of_response(&tokens)?;
                    finished(number, Completion { text, tokens, truncated: !ends });
                } else {
                    next.push((number, token));
                    open.push((number, rng, tokens));
                }
            }
            if open.is_empty() {
                return Ok(());
            }
            logits = cache.extend(network, &next)?;
        }
    }
}
