//! The arithmetic in candle's differentiable operations. Softmax works in `f32`.

use candle_core::{D, DType, Result, Tensor};
use candle_nn::ops::softmax;
use candle_nn::rotary_emb::rope_slow;

use super::{Attention, Segment};

pub fn rotate(x: &Tensor, cos: &Tensor, sin: &Tensor) -> Result<Tensor> {
    let (rows, pairs) = cos.dims2()?;
    let by_head = x.reshape((1, rows, (), 2 * pairs))?.transpose(1, 2)?;
    rope_slow(&by_head, cos, sin)?.transpose(1, 2)?.reshape(x.shape())
}

/// Scaled dot-product attention. `mask` is broadcast to the scores and added to them.
fn weighted(q: &Tensor, k: &Tensor, v: &Tensor, mask: &Tensor) -> Result<Tensor> {
    let scale = (q.dim(D::Minus1)? as f64).powf(-0.5);
    let scores = (q.matmul(&k.t()?)?.to_dtype(DType::F32)? * scale)?.broadcast_add(mask)?;
    softmax(&scores, D::Minus1)?.to_dtype(v.dtype())?.matmul(v)
}

/// A row for each count in `seen`, which hides all keys after so many.
fn mask(seen: impl Iterator<Item = usize>, width: usize, like: &Tensor) -> Result<Tensor> {
    let row = |seen| (0..width).map(move |key| if key < seen { 0.0 } else { f32::NEG_INFINITY });
    Tensor::from_iter(seen.flat_map(row), like.device())?.reshape(((), width))
}

pub fn attend([q, k, v]: [&Tensor; 3], attention: &Attention) -> Result<Tensor> {
    let size = attention.head_size;
    let (heads, shared) = (q.dim(1)? / size, k.dim(1)? / size);
    let by_head = |x: Tensor| x.reshape((x.dim(0)?, (), size))?.transpose(0, 1)?.contiguous();
    let part = |Segment { prefix, own }: &Segment| {
        let (rows, width) = (own.len(), prefix.len() + own.len());
        let keys = |x: &Tensor| {
            let runs = [prefix, own].into_iter().filter(|run| !run.is_empty());
            let runs = runs.map(|run| x.narrow(0, run.start, run.len()));
            by_head(Tensor::cat(&runs.collect::<Result<Vec<_>>>()?, 0)?)
        };
        let seen = |row| if attention.is_causal { prefix.len() + row % rows + 1 } else { width };
        let mask = mask((0..heads / shared * rows).map(seen), width, q)?;
        let queries = by_head(q.narrow(0, own.start, rows)?)?.reshape((shared, (), size))?;
        let mixed = weighted(&queries, &keys(k)?, &keys(v)?, &mask)?;
        mixed.reshape((heads, rows, size))?.transpose(0, 1)?.reshape((rows, heads * size))
    };
    Tensor::cat(&attention.segments.iter().map(part).collect::<Result<Vec<_>>>()?, 0)
}

pub fn recall([q, k, v]: [&Tensor; 3], slots: &[&[u32]], size: usize) -> Result<Tensor> {
    let (rows, shared) = (slots.len(), k.dim(1)? / size);
    let width = slots.iter().map(|slots| slots.len()).max().unwrap_or(0);
    let padded = slots.iter().flat_map(|own| own.iter().chain(std::iter::repeat(&0)).take(width));
    let padded = Tensor::from_iter(padded.copied(), q.device())?;
    let keys = |x: &Tensor| {
        x.index_select(&padded, 0)?
            .reshape((rows, width, shared, size))?
            .transpose(1, 2)?
            .contiguous()
    };
    let mask = mask(slots.iter().map(|own| own.len()), width, q)?.reshape((rows, 1, 1, width))?;
    weighted(&q.reshape((rows, shared, (), size))?, &keys(k)?, &keys(v)?, &mask)?.reshape(q.shape())
}

/// It picks the targets before it normalises, which spares a tensor as large as the logits.
pub fn log_probabilities(logits: &Tensor, targets: &[u32]) -> Result<Tensor> {
    let targets = Tensor::from_slice(targets, (targets.len(), 1), logits.device())?;
    let logits = logits.broadcast_sub(&logits.detach().max_keepdim(1)?)?;
    (logits.gather(&targets, 1)? - logits.exp()?.sum_keepdim(1)?.log()?)?.flatten_all()
}
