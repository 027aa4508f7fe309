//! The settings of training: a preset, and the changes that are laid over it.

use geoint_model::sample::Sampling;
use geoint_model::train::{curate, grpo, sft};
use geoint_model::{Lora, scratch};
use geoint_verifier::reward;
use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use crate::{Error, Result, Style};

/// The settings to start from.
#[derive(Clone, Copy, Debug)]
pub enum Preset {
    /// Qwen2.5-VL-7B with the paper's settings, for a large GPU.
    Paper,
    /// SmolVLM-256M with LoRA.
    Smolvlm,
    /// A new model of two million parameters, which trains in minutes on a CPU.
    Tiny,
}

/// All the settings of training. `presets/paper.toml` gives each a value.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    /// The model to start from: a folder, a name on the Hugging Face hub, or `tiny` for a new one.
    pub model: String,
    /// The seed of the generated problems, the split, new weights and every sample.
    pub seed: u64,
    /// How problems are put to the model.
    pub prompt: Style,
    /// Whether the vision encoder and the projector learn too.
    pub train_vision: bool,
    /// A bound on the size at which diagrams are seen, in pixels.
    pub image_side: Option<u32>,
    /// The steps from one checkpoint to the next.
    pub checkpoint_every: usize,
    /// The steps from one line of metrics for the observer to the next.
    pub log_every: usize,
    /// The adapters that learn in place of the decoder's own weights, if any.
    pub lora: Option<Lora>,
    /// How the problems are made and prepared.
    pub data: Data,
    /// The first stage, supervised fine-tuning.
    pub sft: sft::Settings,
    /// How responses are drawn in the second and third stages.
    pub sampling: Sampling,
    /// The second stage, rejection sampling.
    pub curate: Curate,
    /// The third stage, GRPO.
    pub grpo: grpo::Settings,
    /// How responses are rewarded.
    pub reward: reward::Config,
    /// The shape of the new model, where `model` is `tiny`.
    pub tiny: scratch::Shape,
}

/// How the problems are made and prepared.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Data {
    /// How many problems a study generates, unless it is given some.
    pub generate: usize,
    /// The share of the problems that is held out for the test.
    pub test: f64,
    /// The share that is held out for choosing settings.
    pub validation: f64,
    /// Whether a study cuts the training solutions down to the lines that the checker needs.
    pub shorten: bool,
    /// The chance that fine-tuning sees an example with its points renamed.
    pub rename: f64,
}

/// The settings of rejection sampling.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Curate {
    /// How many responses are drawn for each problem.
    pub samples: usize,
    /// If it is set, only so many problems are tried, from the start of the set.
    pub problems: Option<usize>,
}

/// Some settings, which replace those before them.
pub struct Layer {
    /// What an error calls it, such as the name of its file.
    pub name: String,
    /// The settings, in TOML.
    pub text: String,
}

/// Merges tables key by key, at any depth. Any other value replaces the old one.
fn overlay(base: &mut Table, changes: Table) {
    for (key, new) in changes {
        match (base.get_mut(&key), new) {
            (Some(Value::Table(old)), Value::Table(new)) => overlay(old, new),
            (_, new) => drop(base.insert(key, new)),
        }
    }
}

impl Recipe {
    /// A preset with each of these changes in turn. The result is validated.
    pub fn layered(preset: Preset, changes: impl IntoIterator<Item = Layer>) -> Result<Recipe> {
        let preset = match preset {
            Preset::Paper => "",
            Preset::Smolvlm => include_str!("../presets/smolvlm.toml"),
            Preset::Tiny => include_str!("../presets/tiny.toml"),
        };
        let presets = [include_str!("../presets/paper.toml"), preset];
        let presets = presets.map(|text| Layer { name: "the preset".into(), text: text.into() });
        let (mut table, mut recipe) = (Table::new(), None);
        // The whole is read again after each layer, so that an error names the layer at fault.
        for Layer { name, text } in presets.into_iter().chain(changes) {
            let fault =
                |why: toml::de::Error| Error::Input(format!("{name}: {}", why.to_string().trim()));
            overlay(&mut table, text.parse().map_err(fault)?);
            recipe = Some(table.clone().try_into::<Recipe>().map_err(fault)?);
        }
        let recipe = recipe.expect("there is a preset");
        recipe.validate()?;
        Ok(recipe)
    }

    /// The settings in TOML, which a [`Layer`] reads back.
    pub fn text(&self) -> String {
        toml::to_string(self).expect("settings that came from TOML go back to it")
    }

    fn validate(&self) -> Result<()> {
        let Data { test, validation, rename, .. } = self.data;
        let rules = [
            (
                self.checkpoint_every > 0 && self.log_every > 0,
                "`checkpoint_every` and `log_every` must be above 0",
            ),
            (
                test > 0.0 && validation >= 0.0 && test + validation < 1.0,
                "[data]: `test` must be above 0, and with `validation` below 1",
            ),
            ((0.0..=1.0).contains(&rename), "[data]: `rename` must be from 0 to 1"),
            (
                rename == 0.0 || self.prompt == Style::Short,
                "[data]: `rename` needs `prompt = \"short\"`",
            ),
            (self.curate.problems != Some(0), "[curate]: `problems` must be above 0"),
        ];
        if let Some((_, rule)) = rules.iter().find(|(holds, _)| !holds) {
            return Err(Error::Input((*rule).to_owned()));
        }
        let sections = [
            ("sampling", self.sampling.validate()),
            ("sft", self.sft.validate()),
            ("curate", curate::validate(self.curate.samples, &self.sampling)),
            ("grpo", self.grpo.validate(&self.sampling)),
        ];
        for (section, result) in sections {
            result.map_err(|why| Error::Input(format!("[{section}]: {why}")))?;
        }
        self.reward.validate().map_err(|why| Error::Input(format!("[reward]: {why}")))
    }
}
