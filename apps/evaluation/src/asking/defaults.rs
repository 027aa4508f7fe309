//! The terms of an evaluation that the user leaves open.
//!
//! A new journal gets the defaults. One that is resumed keeps what it was begun with, so that a
//! change of the defaults neither strands it nor mixes two kinds of response in it.

use geoint_verifier::chat::{Optional, Sampling};
use geoint_verifier::prompt;

use super::journal::Header;

// The makers of Qwen3 and of DeepSeek-R1 both give these three values. Decoded greedily, their
// models repeat themselves without end.
const TEMPERATURE: f64 = 0.6;
const TOP_P: f64 = 0.95;
const MAX_TOKENS: u32 = 32_768;

/// The default instructions of the journals that hold only a digest of theirs.
const UNRECORDED_INSTRUCTIONS: &str = include_str!("unrecorded_instructions.txt");

/// `chosen`, with its gaps filled. A server that rejects what fills a gap is asked without it.
pub fn sampling(chosen: Sampling, samples: u32, begun: Option<&Header>) -> Sampling {
    let usual = Sampling {
        temperature: Some(TEMPERATURE),
        top_p: Some(TOP_P),
        max_tokens: Some(MAX_TOKENS),
        ..Sampling::default()
    };
    let mut filling = begun.and_then(Header::sampling).unwrap_or(usual);
    // Further greedy samples would only copy the first. The journal then refuses the change.
    if samples > 1 && filling.temperature.unwrap_or(0.0) == 0.0 {
        filling.temperature = usual.temperature;
    }
    Sampling {
        temperature: chosen.temperature.or(filling.temperature),
        top_p: chosen.top_p.or(filling.top_p),
        max_tokens: chosen.max_tokens.or(filling.max_tokens),
        seed: chosen.seed,
        optional: Optional {
            temperature: chosen.temperature.is_none(),
            top_p: chosen.top_p.is_none(),
            max_tokens: chosen.max_tokens.is_none(),
        },
    }
}

/// The system message, where the user gives none.
pub fn instructions(begun: Option<&Header>) -> String {
    instructions_made_by(str::to_owned, begun)
}

/// [`instructions`], for a command that makes its own system message out of the one for solvers.
pub fn instructions_made_by(make: impl Fn(&str) -> String, begun: Option<&Header>) -> String {
    let recorded = begun.and_then(|header| {
        let text = header.instructions.clone().unwrap_or_else(|| make(UNRECORDED_INSTRUCTIONS));
        header.has_instructions(&text).then_some(text)
    });
    recorded.unwrap_or_else(|| make(&prompt::instructions()))
}
