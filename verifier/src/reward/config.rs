//! Weights, presets and options.

use geoint_engine::check::{Options, Steps};
use serde::{Deserialize, Serialize};

use super::Error;
use crate::judge;

/// The most layers of theorems in one step.
const DEEPEST: usize = 8;

/// How `acc` is found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Preset {
    /// By the kernel, which pays for the share of the proof that the response wrote.
    #[default]
    Verified,
    /// By the final answer alone, or by a judge for a proof.
    Paper,
}

/// The loosest match of constructions that earns `F_aux`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aux {
    /// The reference's, up to names, order and symmetric arguments.
    Exact,
    /// Also those that give the same new points and lines.
    Equivalent,
    /// Also any others with which the proof is whole.
    Sufficient,
}

/// `R = alpha·F_corr + beta·F_aux + gamma·F_fmt`, where `F_aux` moves `F_corr` by `lambda`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    /// The weight of correctness, `F_corr`.
    pub alpha: f64,
    /// The weight of the constructions, `F_aux`.
    pub beta: f64,
    /// The weight of the format, `F_fmt`.
    pub gamma: f64,
    /// How far the constructions raise or lower correctness.
    pub lambda: f64,
    /// How accuracy is found: by the kernel, or as the paper does.
    pub preset: Preset,
    /// The loosest match of constructions that counts. By default it is the preset's own: see
    /// [`Config::aux()`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aux: Option<Aux>,
    /// Whether only `proved` counts as checked.
    pub strict: bool,
    /// Whether a step must name its theorems.
    pub steps: Steps,
    /// The layers of theorems in one step.
    pub step_depth: usize,
    /// Whether the prompt ends in `<think>`. Where it is not said, a response may begin on either
    /// side of that tag.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub think_opened: Option<bool>,
    /// The model that marks proofs in prose.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub judge: Option<judge::Config>,
}

impl Default for Config {
    fn default() -> Self {
        Config {
            alpha: 0.7,
            beta: 0.2,
            gamma: 0.1,
            lambda: 0.1,
            preset: Preset::default(),
            aux: None,
            strict: false,
            steps: Steps::default(),
            step_depth: 1,
            think_opened: None,
            judge: None,
        }
    }
}

impl Config {
    /// An error gives the line's number and not its text, into which a key may have been pasted.
    pub fn from_toml(text: &str) -> Result<Config, Error> {
        let config: Config = toml::from_str(text).map_err(|error| {
            let before = error.span().and_then(|span| text.get(..span.start));
            let line = before.map(|before| format!("line {}: ", before.split('\n').count()));
            Error::Config(line.unwrap_or_default() + &without_values(error.message().trim()))
        })?;
        config.validate()?;
        Ok(config)
    }

    /// Checks the numbers. [`Scorer::new`](super::Scorer::new) does so too, and checks the judge.
    pub fn validate(&self) -> Result<(), Error> {
        let refuse = |message: String| Err(Error::Config(message));
        for (name, weight) in [("alpha", self.alpha), ("beta", self.beta), ("gamma", self.gamma)] {
            if !(0.0..=1000.0).contains(&weight) {
                return refuse(format!("`{name}` must be from 0 to 1000, not {weight}"));
            }
        }
        if self.alpha + self.beta + self.gamma == 0.0 {
            return refuse(
                "`alpha`, `beta` and `gamma` are all 0, so every reward would be".into(),
            );
        }
        if !(0.0..=1.0).contains(&self.lambda) {
            return refuse(format!("`lambda` must be from 0 to 1, not {}", self.lambda));
        }
        if self.step_depth > DEEPEST {
            return refuse(format!("`step_depth` must be at most {DEEPEST}"));
        }
        Ok(())
    }

    /// The rule for constructions: `sufficient`, or the paper's `equivalent` under its preset.
    pub fn aux(&self) -> Aux {
        self.aux.unwrap_or(match self.preset {
            Preset::Verified => Aux::Sufficient,
            Preset::Paper => Aux::Equivalent,
        })
    }

    /// A digest of all that a reward depends on beside the record and the response: the source of
    /// the engine, of the comparison of answers and of this crate, the Lean library, and these
    /// settings.
    pub fn version(&self) -> String {
        let settings = Config { aux: Some(self.aux()), judge: None, ..self.clone() };
        let settings = serde_json::to_string(&settings).expect("every key is a string");
        let judge = self.judge.as_ref().map_or("", |judge| &judge.model);
        let parts = [
            geoint_engine::SOURCE_DIGEST,
            geoint_answer::SOURCE_DIGEST,
            env!("GEOINT_SOURCE_DIGEST"),
            &geoint_support::hex(geoint_toolchain::SOURCE_DIGEST),
            &settings,
            judge,
        ];
        geoint_support::digest(&parts)[..16].to_owned()
    }

    /// How responses are checked.
    pub fn options(&self) -> Options {
        Options { steps: self.steps, step_depth: self.step_depth, explain: false }
    }
}

/// Drops the string that serde quotes in `invalid type: string "…", expected …`.
fn without_values(message: &str) -> String {
    match (message.split_once(" string \""), message.rsplit_once("\", expected")) {
        (Some((before, _)), Some((_, after))) => format!("{before} string, expected{after}"),
        _ => message.to_owned(),
    }
}
