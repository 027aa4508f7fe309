//! The networks, as functions of named weights.

mod architecture;
mod cache;
mod decoder;
mod idefics3;
mod pack;
mod qwen_vl;

use std::collections::HashMap;

use candle_core::{Result, Tensor, bail};
use candle_nn::ops::layer_norm_slow;

pub use architecture::Architecture;
pub(crate) use architecture::{Fields, Tower};
pub(crate) use cache::Cache;
pub(crate) use idefics3::Idefics3;
pub(crate) use pack::Sight;
pub use pack::{Pack, Prompt};
pub(crate) use qwen_vl::QwenVl;

use crate::ops::{Kernels, indices};
use crate::picture::Patches;

/// An architecture with one set of weights.
pub struct Network<'a> {
    pub(crate) architecture: &'a Architecture,
    pub(crate) tensors: HashMap<String, Tensor>,
    /// What a low-rank adapter's product is multiplied by, if there are adapters.
    pub(crate) adapter_scale: Option<f64>,
    /// Which implementation does the arithmetic.
    pub kernels: Kernels,
}

/// The two factors of a layer's low-rank adapter.
pub(crate) fn adapter_names(layer: &str) -> [String; 2] {
    ["A", "B"].map(|factor| format!("{layer}.lora_{factor}.weight"))
}

impl Network<'_> {
    /// The logits before each token of the pack's responses, in order.
    pub fn logits(&self, pack: &Pack) -> Result<Tensor> {
        let attention = pack.attention(self.architecture.decoder.head_size);
        let states = self.states(pack, &mut |_, qkv| self.kernels.attend(qkv, &attention))?;
        self.head(
            &states.index_select(&indices(pack.sources.iter().copied(), states.device())?, 0)?,
        )
    }

    /// The log-probability of each token of the pack's responses, in order.
    pub fn log_probabilities(&self, pack: &Pack, temperature: f32) -> Result<Tensor> {
        self.kernels.log_probabilities(&self.logits(pack)?, &pack.targets, temperature)
    }

    /// A row for each token that stands for a part of these pictures.
    pub(crate) fn features(&self, pictures: &[&Patches]) -> Result<Tensor> {
        let like = self.embeddings()?;
        let patches = Tensor::cat(&Vec::from_iter(pictures.iter().map(|one| &one.values)), 0)?;
        let patches = patches.to_device(like.device())?.to_dtype(like.dtype())?;
        match &self.architecture.tower {
            Some(Tower::Idefics3(tower)) => tower.encode(self, &patches),
            Some(Tower::QwenVl(tower)) => {
                tower.encode(self, &patches, pictures.iter().map(|one| one.grid))
            }
            None => bail!("this model sees no pictures"),
        }
    }

    fn weight(&self, layer: &str) -> Result<&Tensor> {
        match self.tensors.get(&format!("{layer}.weight")) {
            Some(weight) => Ok(weight),
            None => bail!("{layer} has no weight"),
        }
    }

    fn bias(&self, layer: &str) -> Option<&Tensor> {
        self.tensors.get(&format!("{layer}.bias"))
    }

    /// Applies a linear layer, with its adapter and its bias if it has them. A convolution over
    /// whole patches is computed as such a layer too.
    fn linear(&self, layer: &str, x: &Tensor) -> Result<Tensor> {
        let mut y = self.kernels.linear(x, &self.weight(layer)?.flatten_from(1)?)?;
        if let Some(scale) = self.adapter_scale
            && let [Some(down), Some(up)] = adapter_names(layer).map(|name| self.tensors.get(&name))
        {
            y = (y + self.kernels.linear(&(self.kernels.linear(x, down)? * scale)?, up)?)?;
        }
        self.bias(layer).map_or(Ok(y.clone()), |bias| y.broadcast_add(bias))
    }

    /// A layer norm if it has a bias, and otherwise an RMS norm.
    fn norm(&self, layer: &str, x: &Tensor, epsilon: f32) -> Result<Tensor> {
        match self.bias(layer) {
            Some(bias) => layer_norm_slow(x, self.weight(layer)?, bias, epsilon),
            None => self.kernels.rms_norm(x, self.weight(layer)?, epsilon),
        }
    }

    fn gated_mlp(&self, block: &str, x: &Tensor) -> Result<Tensor> {
        let part = |name: &str, x: &Tensor| self.linear(&format!("{block}.mlp.{name}_proj"), x);
        part("down", &self.kernels.swiglu(&part("gate", x)?, &part("up", x)?)?)
    }
}

impl architecture::Inventory {
    fn add_gated_mlp(&mut self, block: &str, hidden: usize, inner: usize, has_bias: bool) {
        self.add(&format!("{block}.mlp.gate_proj"), &[inner, hidden], has_bias);
        self.add(&format!("{block}.mlp.up_proj"), &[inner, hidden], has_bias);
        self.add(&format!("{block}.mlp.down_proj"), &[hidden, inner], has_bias);
    }
}
