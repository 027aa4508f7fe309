//! The keys and values of sequences that grow a token at a time, and share their prompts.

use candle_core::{Result, Tensor};
use candle_nn::kv_cache::KvCache;

use super::{Network, Pack, Prompt};
use crate::ops::indices;

/// The cache grows by at least this many tokens for each sequence at a time.
const ROOM: usize = 64;

struct Sequence {
    /// Its rows in the cache.
    slots: Vec<u32>,
    position: u32,
}

pub(crate) struct Cache {
    /// Each layer's keys and values, with a row for each token in the order that they came.
    layers: Vec<KvCache>,
    used: usize,
    sequences: Vec<Sequence>,
}

impl Cache {
    /// Reads each prompt once, for `copies` sequences. Also gives each sequence's first logits.
    pub fn new(network: &Network, prompts: &[Prompt], copies: usize) -> Result<(Cache, Tensor)> {
        let mut pack = Pack::default();
        prompts.iter().for_each(|prompt| pack.add(prompt, &[]));
        let attention = pack.attention(network.architecture.decoder.head_size);
        let room = pack.rows() + ROOM * prompts.len() * copies;
        let mut layers = vec![KvCache::new(0, room); network.architecture.decoder.layers];
        let states = network.states(&pack, &mut |layer, [q, k, v]| {
            layers[layer].append(k, v)?;
            network.kernels.attend([q, k, v], &attention)
        })?;
        let each = || pack.segments.iter().zip(prompts).flat_map(|pair| vec![pair; copies]);
        let sequences = each().map(|(segment, prompt)| Sequence {
            slots: segment.own.clone().map(|slot| slot as u32).collect(),
            position: prompt.end(),
        });
        let last = indices(each().map(|(segment, _)| segment.own.end - 1), states.device())?;
        let cache = Cache { layers, used: pack.rows(), sequences: sequences.collect() };
        Ok((cache, network.head(&states.index_select(&last, 0)?)?))
    }

    /// Adds a token to each of these sequences, and gives their next logits.
    pub fn extend(&mut self, network: &Network, tokens: &[(usize, u32)]) -> Result<Tensor> {
        let mut pack = Pack::default();
        for (&(sequence, token), slot) in tokens.iter().zip(self.used as u32..) {
            let Sequence { slots, position } = &mut self.sequences[sequence];
            pack.tokens.push(token);
            pack.positions.push([*position; 3]);
            slots.push(slot);
            *position += 1;
        }
        let slots = Vec::from_iter(tokens.iter().map(|&(at, _)| &self.sequences[at].slots[..]));
        let states = network.states(&pack, &mut |layer, [q, k, v]| {
            let (keys, values) = &self.layers[layer].append(k, v)?;
            network.kernels.recall(
                [q, keys, values],
                &slots,
                network.architecture.decoder.head_size,
            )
        })?;
        self.used += tokens.len();
        network.head(&states)
    }
}
