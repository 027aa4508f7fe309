//! Prompts and responses laid end to end, with no padding and each prompt once.

use candle_core::Tensor;

use crate::ops::{Attention, Segment};
use crate::picture::Patches;

/// A picture, before the vision encoder or after it.
#[derive(Clone)]
pub(crate) enum Sight {
    Patches(Patches),
    Features(Tensor),
}

/// What a model reads before it responds. It has at least one token, and ends with text.
#[derive(Clone)]
pub struct Prompt {
    pub(crate) tokens: Vec<u32>,
    /// Each token's rotary position in time, height and width. The three differ only within a
    /// picture of Qwen2.5-VL's.
    pub(crate) positions: Vec<[u32; 3]>,
    /// The picture, and the places of its tokens.
    pub(crate) sight: Option<(Sight, Vec<usize>)>,
}

impl Prompt {
    /// A prompt with no picture, or `None` if there is no token.
    pub fn of_text(tokens: Vec<u32>) -> Option<Prompt> {
        let positions = (0..tokens.len() as u32).map(|place| [place; 3]).collect();
        (!tokens.is_empty()).then_some(Prompt { tokens, positions, sight: None })
    }

    /// Its tokens, with those that stand for the picture.
    pub fn tokens(&self) -> &[u32] {
        &self.tokens
    }

    /// The position of a response's first token.
    pub(crate) fn end(&self) -> u32 {
        self.positions.last().map_or(0, |last| last[0] + 1)
    }
}

/// A batch of prompts and responses, laid end to end with no padding.
#[derive(Default)]
pub struct Pack {
    pub(super) tokens: Vec<u32>,
    pub(super) positions: Vec<[u32; 3]>,
    pub(super) segments: Vec<Segment>,
    pub(super) sights: Vec<(Sight, Vec<usize>)>,
    /// The responses' tokens, and the row that predicts each.
    pub(super) targets: Vec<u32>,
    pub(super) sources: Vec<usize>,
}

impl Pack {
    /// Adds a prompt once, and responses that each attend to it.
    pub fn add(&mut self, prompt: &Prompt, responses: &[&[u32]]) {
        let prefix = self.tokens.len()..self.tokens.len() + prompt.tokens.len();
        self.tokens.extend(&prompt.tokens);
        self.positions.extend(&prompt.positions);
        self.segments.push(Segment::alone(prefix.clone()));
        if let Some((sight, places)) = &prompt.sight {
            self.sights.push((sight.clone(), places.iter().map(|at| prefix.start + at).collect()));
        }
        for (_, read) in responses.iter().filter_map(|response| response.split_last()) {
            let own = self.tokens.len()..self.tokens.len() + read.len();
            self.tokens.extend(read);
            self.positions.extend((prompt.end()..).take(read.len()).map(|place| [place; 3]));
            self.sources.extend([prefix.end - 1].into_iter().chain(own.clone()));
            self.segments
                .extend((!own.is_empty()).then(|| Segment { prefix: prefix.clone(), own }));
        }
        self.targets.extend(responses.concat());
    }

    /// How many tokens the network reads, of prompts and responses.
    pub fn rows(&self) -> usize {
        self.tokens.len()
    }

    pub(super) fn attention(&self, head_size: usize) -> Attention {
        Attention { segments: self.segments.clone().into(), head_size, is_causal: true }
    }
}
