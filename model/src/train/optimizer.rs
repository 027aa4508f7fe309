//! AdamW, with a state that can be saved, and its schedule.

use std::collections::BTreeMap;
use std::f64::consts::PI;

use candle_core::{CpuStorage, DType, InplaceOp2, Layout, Tensor, Var, bail};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::error::require;
use crate::files::Tensors;
use crate::ops::CHUNK;
use crate::{Kernels, Model, Result};

const EPSILON: f64 = 1e-8;

/// How the learning rate goes on after the warm-up.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Schedule {
    /// It falls towards 0 along half a cosine.
    Cosine,
    /// It stays at its peak.
    Constant,
}

/// The settings of AdamW.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Optimizer {
    /// The rate at its peak.
    pub learning_rate: f64,
    /// How the rate goes on from there.
    pub schedule: Schedule,
    /// The share of the steps over which the rate rises.
    pub warmup: f64,
    /// The decay rates of the running means of the gradient and of its square.
    pub betas: [f64; 2],
    /// The decoupled weight decay. Biases and the weights of norms have none.
    pub weight_decay: f64,
    /// The greatest norm of the whole gradient. A larger one is scaled down to it.
    pub clip: f64,
}

impl Optimizer {
    /// Refuses settings that are out of range.
    pub fn validate(&self) -> Result<()> {
        let is_positive = |x: f64| x > 0.0 && x.is_finite();
        require(is_positive(self.learning_rate), "`learning_rate` must be above 0")?;
        require(is_positive(self.clip), "`clip` must be above 0")?;
        require((0.0..=1.0).contains(&self.warmup), "`warmup` must be from 0 to 1")?;
        require((0.0..=10.0).contains(&self.weight_decay), "`weight_decay` must be from 0 to 10")?;
        let are_betas = self.betas.iter().all(|beta| (0.0..1.0).contains(beta));
        require(are_betas, "`betas` must be at least 0 and below 1")
    }

    /// The learning rate of a step, which counts from 0. No step has a rate of 0.
    pub fn rate(&self, step: usize, steps: usize) -> f64 {
        let (step, rising) = (step as f64, (self.warmup * steps as f64).ceil());
        let share = match self.schedule {
            _ if step < rising => (step + 1.0) / rising,
            Schedule::Constant => 1.0,
            Schedule::Cosine => 0.5 + 0.5 * (PI * (step - rising) / (steps as f64 - rising)).cos(),
        };
        self.learning_rate * share
    }
}

/// A loss and its gradient, by the names of the trained tensors.
#[derive(Default)]
pub struct Gradients {
    /// The value of the loss.
    pub loss: f64,
    /// Its gradient for each trained tensor that it depends on.
    pub tensors: BTreeMap<String, Tensor>,
}

impl Gradients {
    /// Runs the backward pass of a loss that came from [`Model::learning_network`].
    pub fn of(loss: &Tensor, model: &Model) -> Result<Gradients> {
        let mut all = loss.backward()?;
        let found = model.trained().iter();
        let found = found.filter_map(|(name, var)| Some((name.clone(), all.remove(var)?.detach())));
        Ok(Gradients { tensors: found.collect(), loss: loss.to_scalar::<f32>()?.into() })
    }

    /// Accumulates the loss and the gradient of another batch.
    pub fn add(&mut self, other: Gradients) -> Result<()> {
        self.loss += other.loss;
        for (name, tensor) in other.tensors {
            let sum = self.tensors.get(&name).map_or(Ok(tensor.clone()), |old| old + &tensor)?;
            self.tensors.insert(name, sum);
        }
        Ok(())
    }

    /// The Euclidean norm of the whole gradient.
    pub fn norm(&self) -> Result<f64> {
        let squares = self.tensors.values().map(|x| Kernels::best(x.device()).sum_of_squares(x));
        Ok(squares.sum::<candle_core::Result<f64>>()?.sqrt())
    }
}

/// AdamW, with the state that a checkpoint keeps.
pub struct AdamW {
    settings: Optimizer,
    /// Which implementation does the arithmetic.
    pub kernels: Kernels,
    pub(super) updates: usize,
    /// For each tensor, the running mean of its gradient stacked on that of the square.
    pub(super) moments: Tensors,
}

/// The numbers of one tensor's update.
#[derive(Clone, Copy)]
struct Update {
    betas: [f64; 2],
    /// What the gradient is multiplied by, to bring its norm within `clip`.
    clipping: f64,
    /// What the weight is multiplied by, for weight decay.
    kept: f64,
    /// The learning rate, with the bias correction of the first moment.
    rate: f64,
    /// The bias correction of the second moment.
    spread: f64,
}

impl AdamW {
    /// Starts with zero moments for the weights of the model that learn.
    pub fn new(settings: Optimizer, model: &Model) -> Result<AdamW> {
        let zeros = model.trained().iter().map(|(name, var)| {
            Ok((
                name.clone(),
                Tensor::zeros([&[2], var.dims()].concat(), DType::F32, var.device())?,
            ))
        });
        let moments = zeros.collect::<Result<BTreeMap<_, _>>>()?;
        Ok(AdamW { settings, kernels: Kernels::best(&model.device), updates: 0, moments })
    }

    /// Takes one step. `norm` is [`Gradients::norm`]. A tensor with no gradient is left alone.
    pub fn update(
        &mut self,
        model: &Model,
        gradients: &Gradients,
        norm: f64,
        rate: f64,
    ) -> Result<()> {
        let Optimizer { betas, weight_decay, clip, .. } = self.settings;
        self.updates += 1;
        let [first, second] = betas.map(|beta| 1.0 - beta.powf(self.updates as f64));
        for (name, moments) in &mut self.moments {
            let (var, Some(gradient)) = (&model.trained()[name], gradients.tensors.get(name))
            else {
                continue;
            };
            let update = Update {
                betas,
                clipping: (clip / (norm + 1e-6)).min(1.0),
                kept: if var.rank() > 1 { 1.0 - rate * weight_decay } else { 1.0 },
                rate: rate / first,
                spread: 1.0 / second,
            };
            match self.kernels {
                Kernels::Fused => {
                    moments.inplace_op2(&gradient.contiguous()?, &Pass(update, Update::average))?;
                    var.inplace_op2(moments, &Pass(update, Update::descend))?;
                }
                Kernels::Composed => *moments = update.composed(var, moments, gradient)?,
            }
        }
        Ok(())
    }
}

impl Update {
    /// Updates the weights with candle's operations, and gives the new moments.
    fn composed(
        self,
        var: &Var,
        moments: &Tensor,
        gradient: &Tensor,
    ) -> candle_core::Result<Tensor> {
        let gradient = (gradient * self.clipping)?;
        let mixed = |which: usize, new: Tensor| {
            (moments.get(which)? * self.betas[which])? + (new * (1.0 - self.betas[which]))?
        };
        let (square, mean) = (mixed(1, gradient.sqr()?)?, mixed(0, gradient)?);
        let step = ((&mean * self.rate)? / ((&square * self.spread)?.sqrt()? + EPSILON)?)?;
        var.set(&((var.as_detached_tensor() * self.kept)? - step)?)?;
        Tensor::stack(&[mean, square], 0)
    }

    fn average(self, moments: &mut [f32], gradient: &[f32]) {
        let (means, squares) = moments.split_at_mut(gradient.len());
        let [fresh, fresh_square] = self.betas.map(|beta| (1.0 - beta) as f32);
        // Subnormal numbers are slow, and a moment that fades to one has no effect.
        let flushed = |x: f32| if x.abs() < 1e-30 { 0.0 } else { x };
        let parts = (
            means.par_chunks_mut(CHUNK),
            squares.par_chunks_mut(CHUNK),
            gradient.par_chunks(CHUNK),
        );
        parts.into_par_iter().for_each(|(means, squares, gradient)| {
            for ((mean, square), gradient) in means.iter_mut().zip(squares).zip(gradient) {
                let gradient = gradient * self.clipping as f32;
                *mean = flushed(*mean + fresh * (gradient - *mean));
                *square = flushed(*square + fresh_square * (gradient * gradient - *square));
            }
        });
    }

    fn descend(self, weights: &mut [f32], moments: &[f32]) {
        let (means, squares) = moments.split_at(weights.len());
        let [kept, rate, spread, epsilon] =
            [self.kept, self.rate, self.spread, EPSILON].map(|x| x as f32);
        let parts =
            (weights.par_chunks_mut(CHUNK), means.par_chunks(CHUNK), squares.par_chunks(CHUNK));
        parts.into_par_iter().for_each(|(weights, means, squares)| {
            for ((weight, mean), square) in weights.iter_mut().zip(means).zip(squares) {
                *weight = *weight * kept - rate * mean / ((square * spread).sqrt() + epsilon);
            }
        });
    }
}

/// One of the two loops of an update, as an operation that candle runs in place.
struct Pass(Update, fn(Update, &mut [f32], &[f32]));

impl InplaceOp2 for Pass {
    fn name(&self) -> &'static str {
        "adamw"
    }

    fn cpu_fwd(
        &self,
        changed: &mut CpuStorage,
        own: &Layout,
        read: &CpuStorage,
        other: &Layout,
    ) -> candle_core::Result<()> {
        let (CpuStorage::F32(changed), Some((a, b)), Some((c, d))) =
            (changed, own.contiguous_offsets(), other.contiguous_offsets())
        else {
            bail!("AdamW needs contiguous tensors of f32")
        };
        (self.1)(self.0, &mut changed[a..b], &read.as_slice()?[c..d]);
        Ok(())
    }
}
