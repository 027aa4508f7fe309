//! A new model with random weights, and a vocabulary of the words of its data.
//!
//! It is a small Idefics3, so it needs no code of its own, here or in `transformers`.

use std::collections::BTreeMap;

use candle_core::{Device, Tensor};
use fastrand::Rng;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use tokenizers::utils::SysRegex;

use crate::model::Companions;
use crate::{Error, Model, Result};

const SPECIALS: [&str; 7] = [
    "<pad>",
    "<unk>",
    "<end_of_utterance>",
    "<image>",
    "<fake_token_around_image>",
    "<global-img>",
    "<reply>",
];

const TEMPLATE: &str = "{% for message in messages %}\
    {% if message['content'] is string %}{{ message['content'] }}{% else %}\
    {% for part in message['content'] %}\
    {% if part['type'] == 'image' %}<image>{% else %}{{ part['text'] }}{% endif %}\
    {% endfor %}{% endif %}\
    {% if message['role'] == 'user' %}<reply>{% else %}<end_of_utterance>{% endif %}\
    {% endfor %}";

/// The sizes of a new model, and how its text is cut into tokens.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shape {
    /// The width of the decoder.
    pub hidden: usize,
    /// The width within each feed-forward block.
    pub inner: usize,
    /// The number of the decoder's layers.
    pub layers: usize,
    /// The number of attention heads in each.
    pub heads: usize,
    /// The side of the square to which a picture is scaled, in pixels.
    pub image: usize,
    /// The side of a patch, in pixels. A square of four patches becomes one token.
    pub patch: usize,
    /// A regular expression for one token. A word that the data lacks is spelt out.
    pub words: String,
}

impl Model {
    /// A model with random weights, whose vocabulary is made from `texts`.
    pub fn from_scratch(
        shape: &Shape,
        texts: &[String],
        seed: u64,
        device: &Device,
    ) -> Result<Model> {
        let vocabulary = vocabulary(&shape.words, texts)?;
        let config = config(shape, vocabulary.len());
        let mut model = Model::without_weights(config, companions(shape, vocabulary), device)?;
        let mut rng = Rng::with_seed(seed);
        for (name, dims) in model.architecture.tensors() {
            let (count, inputs) = (dims.iter().product(), dims[1..].iter().product::<usize>());
            // A projection that adds to the residual stream starts small, so that each layer
            // starts near the identity.
            let adds =
                ["o_proj", "out_proj", "down_proj", "fc2"].iter().any(|end| name.contains(end));
            let gain = if adds { 0.5 / (shape.layers as f32).sqrt() } else { 1.0 };
            let value = |_| match dims.len() {
                1 => f32::from(name.ends_with(".weight")),
                _ => (2.0 * rng.f32() - 1.0) * gain * (1.5 / inputs as f32).sqrt(),
            };
            let tensor =
                Tensor::from_vec((0..count).map(value).collect(), dims.clone(), &Device::Cpu)?;
            model.set(name, &tensor)?;
        }
        Ok(model)
    }
}

/// The special tokens, each character, and each word that comes more than once.
fn vocabulary(pattern: &str, texts: &[String]) -> Result<Map<String, Value>> {
    let words = SysRegex::new(pattern).map_err(|why| Error::Input(format!("`words`: {why}")))?;
    let mut counts = BTreeMap::<&str, usize>::new();
    for text in texts {
        words
            .find_iter(text)
            .for_each(|(from, to)| *counts.entry(&text[from..to]).or_default() += 1);
    }
    let letters = (' '..='~').chain(['\n']).chain(texts.iter().flat_map(|text| text.chars()));
    let letters = std::collections::BTreeSet::from_iter(letters).into_iter().map(String::from);
    let common =
        counts.into_iter().filter(|&(_, count)| count > 1).map(|(word, _)| word.to_owned());
    let mut vocabulary = Map::new();
    for token in SPECIALS.map(String::from).into_iter().chain(letters).chain(common) {
        let id = vocabulary.len();
        vocabulary.entry(token).or_insert(json!(id));
    }
    Ok(vocabulary)
}

fn config(shape: &Shape, vocabulary: usize) -> Value {
    json!({
        "architectures": ["Idefics3ForConditionalGeneration"],
        "model_type": "idefics3",
        "pad_token_id": 0,
        "image_token_id": 3,
        "scale_factor": 2,
        "tie_word_embeddings": true,
        "text_config": {
            "model_type": "llama",
            "vocab_size": vocabulary,
            "hidden_size": shape.hidden,
            "intermediate_size": shape.inner,
            "num_hidden_layers": shape.layers,
            "num_attention_heads": shape.heads,
            "max_position_embeddings": 4096,
            "rms_norm_eps": 1e-6,
            "rope_theta": 1000.0,
            "tie_word_embeddings": true,
            "pad_token_id": 0,
        },
        "vision_config": {
            "hidden_size": 32,
            "intermediate_size": 64,
            "num_hidden_layers": 1,
            "num_attention_heads": 1,
            "image_size": shape.image,
            "patch_size": shape.patch,
        },
    })
}

fn companions(shape: &Shape, vocabulary: Map<String, Value>) -> Companions {
    let special = |(id, content): (usize, &&str)| {
        json!({
            "id": id, "content": content, "special": true, "normalized": false,
            "single_word": false, "lstrip": false, "rstrip": false,
        })
    };
    let tokenizer = json!({
        "version": "1.0",
        "added_tokens": Vec::from_iter(SPECIALS.iter().enumerate().map(special)),
        "pre_tokenizer": {
            "type": "Split", "pattern": { "Regex": shape.words }, "behavior": "Isolated", "invert": false,
        },
        "decoder": { "type": "Fuse" },
        "model": {
            "type": "BPE", "unk_token": "<unk>", "ignore_merges": true, "vocab": vocabulary, "merges": [],
        },
    });
    let settings = json!({
        "tokenizer_class": "PreTrainedTokenizerFast",
        "pad_token": "<pad>", "unk_token": "<unk>", "eos_token": "<end_of_utterance>",
    });
    let edge = json!({ "longest_edge": shape.image });
    // With a mean of 1, white becomes 0, so only what is drawn reaches the encoder.
    let preprocessor = json!({
        "image_processor_type": "Idefics3ImageProcessor", "processor_class": "Idefics3Processor",
        "size": edge, "max_image_size": edge, "do_image_splitting": false, "resample": 1,
        "image_mean": [1.0, 1.0, 1.0], "image_std": [0.25, 0.25, 0.25],
    });
    let tokens = (shape.image / shape.patch.max(1) / 2).saturating_pow(2);
    let files = [
        ("tokenizer.json", tokenizer),
        ("tokenizer_config.json", settings),
        ("preprocessor_config.json", preprocessor),
        (
            "processor_config.json",
            json!({ "processor_class": "Idefics3Processor", "image_seq_len": tokens }),
        ),
        ("generation_config.json", json!({ "eos_token_id": 2, "pad_token_id": 0 })),
    ];
    let mut files =
        BTreeMap::from(files.map(|(name, json)| (name, format!("{json:#}\n").into_bytes())));
    files.insert("chat_template.jinja", TEMPLATE.into());
    Companions(files)
}
