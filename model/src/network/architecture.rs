//! What a `config.json` of `transformers` says, in the spellings of its versions 4 and 5.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::decoder::Decoder;
use super::idefics3::Idefics3;
use super::qwen_vl::QwenVl;

/// No size in a configuration may be larger, so products of sizes do not overflow.
const LARGEST: usize = 1 << 20;

/// The kind and the sizes of a model's decoder and vision encoder.
#[derive(Clone, Debug)]
pub struct Architecture {
    pub(crate) decoder: Decoder,
    pub(crate) tower: Option<Tower>,
}

/// A vision encoder with its projector.
#[derive(Clone, Debug)]
pub(crate) enum Tower {
    Idefics3(Idefics3),
    QwenVl(QwenVl),
}

/// Names and shapes of tensors.
#[derive(Default)]
pub(crate) struct Inventory(pub Vec<(String, Vec<usize>)>);

impl Inventory {
    /// A layer's weight, and a bias for each of its rows if it has one.
    pub fn add(&mut self, layer: &str, shape: &[usize], has_bias: bool) {
        self.0.push((format!("{layer}.weight"), shape.to_vec()));
        self.0.extend(has_bias.then(|| (format!("{layer}.bias"), vec![shape[0]])));
    }
}

/// An object of a configuration.
#[derive(Clone, Copy)]
pub(crate) struct Fields<'a>(pub &'a Value);

impl Fields<'_> {
    pub fn maybe<T: DeserializeOwned>(self, name: &str) -> Result<Option<T>, String> {
        Option::<T>::deserialize(&self.0[name]).map_err(|why| format!("`{name}`: {why}"))
    }

    pub fn or<T: DeserializeOwned>(self, name: &str, default: T) -> Result<T, String> {
        Ok(self.maybe(name)?.unwrap_or(default))
    }

    pub fn size(self, name: &str) -> Result<usize, String> {
        self.size_or(name, 0)
    }

    pub fn size_or(self, name: &str, default: usize) -> Result<usize, String> {
        let size = Some(self.or(name, default)?).filter(|size| (1..=LARGEST).contains(size));
        size.ok_or_else(|| format!("`{name}` must be a whole number from 1 to {LARGEST}"))
    }

    /// Refuses any value but the one that is implemented, which is also the default.
    pub fn only(self, name: &str, known: &str) -> Result<(), String> {
        match self.maybe::<String>(name)? {
            Some(other) if other != known => Err(format!("`{name}` {other:?} is not supported")),
            _ => Ok(()),
        }
    }
}

impl Architecture {
    /// Reads a `config.json`, or says why it is not supported.
    pub fn new(config: &Value) -> Result<Architecture, String> {
        let top = Fields(config);
        let text =
            Fields(config.get("text_config").filter(|text| text.is_object()).unwrap_or(config));
        let (prefix, is_qwen) = match config["model_type"].as_str().unwrap_or_default() {
            "llama" => ("model", false),
            "qwen2" | "qwen2_5_vl" => ("model", true),
            "idefics3" | "smolvlm" => ("model.text_model", false),
            other => {
                return Err(format!(
                    "`model_type` {other:?} is not supported\n\
                     help: the types are qwen2_5_vl, idefics3, smolvlm, qwen2 and llama"
                ));
            }
        };
        let is_tied = top.or("tie_word_embeddings", text.or("tie_word_embeddings", false)?)?;
        let decoder = Decoder::new(text, prefix, is_qwen, is_tied)?;
        let tower = match config["model_type"].as_str() {
            Some("qwen2_5_vl") => Some(Tower::QwenVl(QwenVl::new(top, decoder.hidden)?)),
            Some("idefics3" | "smolvlm") => {
                Some(Tower::Idefics3(Idefics3::new(top, decoder.hidden)?))
            }
            _ => None,
        };
        Ok(Architecture { decoder, tower })
    }

    /// The name and shape of each tensor, as in the files that `transformers` saves.
    pub fn tensors(&self) -> Vec<(String, Vec<usize>)> {
        let mut inventory = Inventory::default();
        self.decoder.list(&mut inventory);
        match &self.tower {
            Some(Tower::Idefics3(tower)) => tower.list(&mut inventory),
            Some(Tower::QwenVl(tower)) => tower.list(&mut inventory),
            None => {}
        }
        inventory.0
    }

    /// How many numbers the weights hold.
    pub fn parameters(&self) -> u64 {
        let size = |shape: &[usize]| shape.iter().fold(1, |n: u64, &m| n.saturating_mul(m as u64));
        self.tensors().iter().fold(0, |all, (_, shape)| all.saturating_add(size(shape)))
    }

    /// Whether a tensor belongs to the vision encoder or the projector.
    pub fn is_visual(name: &str) -> bool {
        ["visual.", "model.vision_model.", "model.connector."].iter().any(|p| name.starts_with(p))
    }

    /// The name under which a tensor is saved. `transformers` 5 has other names for Qwen2.5-VL's
    /// tensors in memory, and some files have those.
    pub(crate) fn stored_name(name: &str) -> String {
        name.replacen("model.language_model.", "model.", 1).replacen("model.visual.", "visual.", 1)
    }
}
