//! The flags that set up a reward.

use std::path::PathBuf;

use geoint_verifier::judge;
use geoint_verifier::reward::{self, Config};

use crate::input::Source;
use crate::machinery::{StepBounds, Thinking};
use crate::status::Failure;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Preset {
    /// The kernel decides, with part marks for a right answer and for checked steps
    Verified,
    /// The final answer decides, or a judge for a proof
    Paper,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Aux {
    /// The reference's constructions, up to names, order and symmetric arguments
    Exact,
    /// Also those that give the same new points and lines
    Equivalent,
    /// Also any others with which the proof is whole
    Sufficient,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Reward")]
pub struct Scoring {
    /// A TOML file of these settings, which flags override
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// How accuracy is found [default: verified]
    #[arg(long, value_enum)]
    preset: Option<Preset>,
    /// The weight of correctness [default: 0.7]
    #[arg(long, value_name = "X", allow_negative_numbers = true)]
    alpha: Option<f64>,
    /// The weight of the constructions [default: 0.2]
    #[arg(long, value_name = "X", allow_negative_numbers = true)]
    beta: Option<f64>,
    /// The weight of the format [default: 0.1]
    #[arg(long, value_name = "X", allow_negative_numbers = true)]
    gamma: Option<f64>,
    /// How far the constructions move correctness [default: 0.1]
    #[arg(long, value_name = "X", allow_negative_numbers = true)]
    lambda: Option<f64>,
    /// The loosest match of constructions that counts [default: sufficient, and equivalent under
    /// --preset paper]
    #[arg(long, value_enum)]
    aux: Option<Aux>,
    /// Count a solution as checked only if it reads nothing from the figure
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    bounds: StepBounds,
    #[command(flatten)]
    thinking: Thinking,
    /// An OpenAI-compatible endpoint that marks prose proofs. Its key is in GEOINT_JUDGE_KEY
    #[arg(long, value_name = "URL")]
    judge_url: Option<String>,
    /// The judge's name at that endpoint
    #[arg(long, value_name = "NAME")]
    judge_model: Option<String>,
}

impl Scoring {
    /// The defaults, then the file, then the flags.
    pub fn config(&self) -> Result<Config, Failure> {
        let file = match &self.config {
            Some(path) => {
                let Source { name, text, .. } = Source::read(path)?;
                Config::from_toml(&text).map_err(|why| Failure::usage(format!("{name}: {why}")))?
            }
            None => Config::default(),
        };
        let options = self.bounds.over(file.options());
        let config = Config {
            alpha: self.alpha.unwrap_or(file.alpha),
            beta: self.beta.unwrap_or(file.beta),
            gamma: self.gamma.unwrap_or(file.gamma),
            lambda: self.lambda.unwrap_or(file.lambda),
            preset: self.preset.map_or(file.preset, |preset| match preset {
                Preset::Verified => reward::Preset::Verified,
                Preset::Paper => reward::Preset::Paper,
            }),
            aux: (self.aux.map(|aux| match aux {
                Aux::Exact => reward::Aux::Exact,
                Aux::Equivalent => reward::Aux::Equivalent,
                Aux::Sufficient => reward::Aux::Sufficient,
            }))
            .or(file.aux),
            strict: self.strict || file.strict,
            steps: options.steps,
            step_depth: options.step_depth,
            think_opened: self.thinking.think_opened.or(file.think_opened),
            judge: self.judge(file.judge)?,
        };
        config.validate().map_err(Failure::usage)?;
        Ok(config)
    }

    fn judge(&self, file: Option<judge::Config>) -> Result<Option<judge::Config>, Failure> {
        match (file, self.judge_url.clone(), self.judge_model.clone()) {
            (Some(file), url, model) => Ok(Some(judge::Config {
                url: url.unwrap_or_else(|| file.url.clone()),
                model: model.unwrap_or_else(|| file.model.clone()),
                ..file
            })),
            (None, Some(url), Some(model)) => Ok(Some(judge::Config::new(url, model))),
            (None, None, None) => Ok(None),
            _ => Err(Failure::usage("a judge needs both --judge-url and --judge-model")),
        }
    }
}
