//! What a model is asked, and what it says.

use serde::{Deserialize, Serialize};

/// A question to a model, with any talk that has followed it.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// The standing instructions.
    pub system: String,
    /// The user's first message.
    pub question: String,
    /// The question's picture, as a `data:` URL.
    pub image: Option<String>,
    /// The earlier replies to the question, in order, each with what the model was told about it.
    pub exchanges: Vec<Exchange>,
    /// How the reply's tokens are to be chosen.
    pub sampling: Sampling,
    /// Whether to ask the server for a JSON object. Not every server obeys.
    pub json: bool,
}

impl Request {
    /// A request with no picture and no earlier replies, and with the default sampling.
    pub fn new(system: String, question: String) -> Request {
        Request { system, question, ..Request::default() }
    }
}

/// A reply of the model, and what it is told in return.
#[derive(Clone, Debug)]
pub struct Exchange {
    /// What the model said.
    pub reply: String,
    /// The user's next message.
    pub feedback: String,
}

/// How tokens are chosen. A server that rejects a setting fails, unless the setting is optional.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sampling {
    /// Unset, it is 0 where the model allows that.
    pub temperature: Option<f64>,
    /// The share of probability that nucleus sampling keeps. Unset, it is the server's.
    pub top_p: Option<f64>,
    /// The most tokens in a reply. Unset, it is the server's.
    pub max_tokens: Option<u32>,
    /// The seed for sampling, which not every server obeys.
    pub seed: Option<u64>,
    /// Which of these settings may be left out.
    #[serde(skip)]
    pub optional: Optional,
}

/// The settings of [`Sampling`] that are left out for a server that rejects them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Optional {
    /// Whether [`Sampling::temperature`] may be left out.
    pub temperature: bool,
    /// Whether [`Sampling::top_p`] may be left out.
    pub top_p: bool,
    /// Whether [`Sampling::max_tokens`] may be left out.
    pub max_tokens: bool,
}

/// All that a model said.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Completion {
    /// Thinking that the server sends apart is put back at the start, in `<think>` tags.
    pub text: String,
    /// Whether it was cut off, by the limit on tokens, on time or on size.
    pub truncated: bool,
}

impl Completion {
    /// Puts the thinking back. A model that writes `<think>` in its content has done so after any
    /// thinking of its own.
    pub fn joined(reasoning: &str, content: String, truncated: bool) -> Completion {
        let text = match reasoning.trim() {
            "" => content,
            _ if content.contains("<think>") => content,
            _ if truncated && content.is_empty() => format!("<think>\n{reasoning}"),
            reasoning => format!("<think>\n{reasoning}\n</think>\n{content}"),
        };
        Completion { text, truncated }
    }

    /// Whether a `finish_reason` says that the model ran out of tokens. Servers differ in the word.
    pub fn is_truncation(finish_reason: Option<&str>) -> bool {
        matches!(finish_reason, Some("length" | "max_tokens" | "model_length"))
    }
}
