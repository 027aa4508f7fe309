//! The layers' arithmetic, with gradients. A tensor here is a matrix with a row for each token.
//!
//! candle-nn's fused norms, softmax and rotation have no backward pass, so its slow ones are used.

mod composed;
mod fused;

use std::ops::Range;
use std::sync::Arc;

use candle_core::{DType, Device, Result, Tensor};
use candle_nn::ops::rms_norm_slow;

/// How many values of a tensor one thread takes at a time. Fewer would not repay the handing over.
/// It does not depend on the number of threads, so neither does the rounding of a sum.
pub(crate) const CHUNK: usize = 1 << 16;

/// Two implementations of the layers' arithmetic, which agree up to rounding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kernels {
    /// This crate's own kernels for `f32` on a CPU, with one forward and one backward pass each.
    Fused,
    /// Made of candle's operations, for any device and type.
    Composed,
}

/// Rows that attend to each other, and to an earlier run of rows that others may share.
#[derive(Clone, Debug)]
pub(crate) struct Segment {
    pub prefix: Range<usize>,
    pub own: Range<usize>,
}

impl Segment {
    pub fn alone(own: Range<usize>) -> Segment {
        Segment { prefix: 0..0, own }
    }
}

#[derive(Clone)]
pub(crate) struct Attention {
    pub segments: Arc<[Segment]>,
    pub head_size: usize,
    pub is_causal: bool,
}

/// The cosines and sines of each row's angles, of which there is one for each pair of channels.
pub(crate) struct Rotation {
    cos: Tensor,
    sin: Tensor,
}

impl Rotation {
    pub fn new(angles: &[f32], pairs: usize, like: &Tensor) -> Result<Rotation> {
        let table = |of: fn(f32) -> f32| {
            let values = angles.iter().copied().map(of);
            let table = Tensor::from_iter(values, like.device())?;
            table.reshape(((), pairs))?.to_dtype(like.dtype())
        };
        Ok(Rotation { cos: table(f32::cos)?, sin: table(f32::sin)? })
    }

    /// The angle that each pair turns through from one position to the next.
    pub fn frequencies(pairs: usize, theta: f32) -> Vec<f32> {
        (0..pairs).map(|pair| 1.0 / theta.powf(pair as f32 / pairs as f32)).collect()
    }
}

pub(crate) fn indices(of: impl IntoIterator<Item = usize>, device: &Device) -> Result<Tensor> {
    Tensor::from_iter(of.into_iter().map(|index| index as u32), device)
}

impl Kernels {
    pub(crate) fn best(device: &Device) -> Kernels {
        if device.is_cpu() { Kernels::Fused } else { Kernels::Composed }
    }

    /// `x · weightᵀ`
    pub(crate) fn linear(self, x: &Tensor, weight: &Tensor) -> Result<Tensor> {
        match self {
            Kernels::Fused => fused::apply(fused::Linear, &[x, weight]),
            Kernels::Composed => x.matmul(&weight.t()?),
        }
    }

    pub(crate) fn rms_norm(self, x: &Tensor, weight: &Tensor, epsilon: f32) -> Result<Tensor> {
        match self {
            Kernels::Fused => fused::apply(fused::RmsNorm { epsilon }, &[x, weight]),
            Kernels::Composed => rms_norm_slow(x, weight, epsilon),
        }
    }

    pub(crate) fn sum_of_squares(self, x: &Tensor) -> Result<f64> {
        match self {
            Kernels::Fused => fused::sum_of_squares(x),
            Kernels::Composed => x.sqr()?.sum_all()?.to_scalar::<f32>().map(f64::from),
        }
    }

    /// `silu(gate) · up`
    pub(crate) fn swiglu(self, gate: &Tensor, up: &Tensor) -> Result<Tensor> {
        match self {
            Kernels::Fused => fused::apply(fused::SwiGlu, &[gate, up]),
            Kernels::Composed => gate.silu()? * up,
        }
    }

    /// Applies rotary positions. Each channel in the first half of a head is paired with the one at
    /// the same place in the second half.
    pub(crate) fn rotate(self, x: &Tensor, Rotation { cos, sin }: &Rotation) -> Result<Tensor> {
        match self {
            Kernels::Fused => fused::apply(fused::Rotate, &[x, cos, sin]),
            Kernels::Composed => composed::rotate(x, cos, sin),
        }
    }

    /// The segments must cover the rows, in order. Several heads may share a key and a value.
    pub(crate) fn attend(self, qkv: [&Tensor; 3], attention: &Attention) -> Result<Tensor> {
        match self {
            Kernels::Fused => fused::apply(attention.clone(), &qkv),
            Kernels::Composed => composed::attend(qkv, attention),
        }
    }

    /// Attention while sampling: each row of queries attends to the rows of the cache that its list
    /// in `slots` names. There is no gradient.
    pub(crate) fn recall(
        self,
        qkv: [&Tensor; 3],
        slots: &[&[u32]],
        head_size: usize,
    ) -> Result<Tensor> {
        match self {
            Kernels::Fused => fused::recall(qkv, slots, head_size),
            Kernels::Composed => composed::recall(qkv, slots, head_size),
        }
    }

    /// The log-probability of each row's target, as a vector of `f32`.
    pub(crate) fn log_probabilities(
        self,
        logits: &Tensor,
        targets: &[u32],
        temperature: f32,
    ) -> Result<Tensor> {
        match self {
            Kernels::Fused => {
                let kernel = fused::LogProbability { targets: targets.to_vec(), temperature };
                fused::apply(kernel, &[logits])?.flatten_all()
            }
            Kernels::Composed => {
                let logits = (logits.to_dtype(DType::F32)? / f64::from(temperature))?;
                composed::log_probabilities(&logits, targets)
            }
        }
    }
}
