//! The flags that choose the settings of training.

use std::path::PathBuf;

use geoint_recipe::{Layer, Recipe};

use crate::input::Source;
use crate::status::Failure;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Preset {
    /// Qwen2.5-VL-7B with the paper's settings, for a large GPU
    Paper,
    /// SmolVLM-256M with LoRA
    Smolvlm,
    /// A new model of two million parameters, in minutes on a CPU
    Tiny,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Settings")]
pub struct Choices {
    /// The settings to start from
    #[arg(long, value_enum, default_value = "paper")]
    preset: Preset,
    /// A TOML file of settings, which change the preset's
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// One setting in TOML, such as sft.epochs=2. It may be repeated
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// A folder, OWNER/NAME[@REVISION] on the Hugging Face hub, or `tiny` for a new model
    #[arg(long, value_name = "MODEL")]
    model: Option<String>,
    /// Any whole number from 0 up [default: 0]
    #[arg(long, value_name = "S", value_parser = clap::value_parser!(u64).range(..=i64::MAX as u64))]
    seed: Option<u64>,
}

impl Choices {
    /// The preset, then the file, then the flags.
    pub fn recipe(&self) -> Result<Recipe, Failure> {
        let preset = match self.preset {
            Preset::Paper => geoint_recipe::Preset::Paper,
            Preset::Smolvlm => geoint_recipe::Preset::Smolvlm,
            Preset::Tiny => geoint_recipe::Preset::Tiny,
        };
        let file = self.config.as_deref().map(Source::read).transpose()?;
        let file = file.map(|Source { name, text, .. }| Layer { name, text });
        let flag = |line: &String| Layer { name: format!("--set {line}"), text: line.clone() };
        let recipe = Recipe::layered(preset, file.into_iter().chain(self.set.iter().map(flag)))?;
        Ok(Recipe {
            model: self.model.clone().unwrap_or(recipe.model),
            seed: self.seed.unwrap_or(recipe.seed),
            ..recipe
        })
    }
}
