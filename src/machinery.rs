//! Sets up Lean and the checker, with the flags that several commands share.

use std::num::NonZero;

use geoint_engine::check::{Options, Steps};
use geoint_support::ordered;
use geoint_verifier::check::{Checker, Config};
use geoint_verifier::toolchain::{self, Progress, Settings, Toolchain};
use indicatif::{ProgressBar, ProgressStyle};

use crate::status::Failure;

#[derive(clap::Args)]
pub struct Resources {
    /// How many solutions to check at once [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Keep nothing from one solution to the next
    #[arg(long)]
    pub no_cache: bool,
}

impl Resources {
    pub fn jobs(&self) -> NonZero<usize> {
        self.jobs
            .and_then(|jobs| NonZero::new(usize::from(jobs)))
            .unwrap_or_else(ordered::all_cores)
    }

    pub fn checker(&self) -> Result<Checker, Failure> {
        let mut config = Config::default();
        config.pool.workers = self.jobs().get();
        if self.no_cache {
            config.cache_bytes = 0;
        }
        Ok(Checker::new(toolchain()?, config)?)
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Theorems {
    /// A bare `geo` may use any theorem
    Any,
    /// A bare `geo` is routine reasoning only
    Named,
}

#[derive(clap::Args)]
pub struct Thinking {
    /// Whether the prompt ends in <think> [default: a response may begin on either side of it]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "true")]
    pub think_opened: Option<bool>,
}

#[derive(clap::Args)]
pub struct StepBounds {
    /// Whether a step must name its theorems [default: any]
    #[arg(long, value_enum)]
    steps: Option<Theorems>,
    /// The layers of theorems in one step [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(0..=8))]
    step_depth: Option<u8>,
}

impl StepBounds {
    /// These options, with any that were given as flags.
    pub fn over(&self, options: Options) -> Options {
        let steps = self.steps.map_or(options.steps, |steps| match steps {
            Theorems::Any => Steps::Any,
            Theorems::Named => Steps::Named,
        });
        Options {
            steps,
            step_depth: self.step_depth.map_or(options.step_depth, usize::from),
            ..options
        }
    }
}

pub fn toolchain() -> Result<Toolchain, Failure> {
    toolchain_by(&Settings::from_env())
}

/// Finds or installs Lean and builds the library, showing any work that this takes.
pub fn toolchain_by(settings: &Settings) -> Result<Toolchain, Failure> {
    let bar = ProgressBar::no_length();
    let last = std::cell::Cell::new(None);
    let show = |Progress { stage, done, total }| {
        if last.replace(Some((stage, total.is_some()))) != Some((stage, total.is_some())) {
            let template = match total {
                Some(_) if stage.counts_bytes() => "{msg} [{bar:30}] {bytes}/{total_bytes}",
                Some(_) => "{msg} [{bar:30}] {pos}/{len} ({elapsed})",
                None => "{msg} {spinner} ({elapsed})",
            };
            bar.set_style(
                ProgressStyle::with_template(template)
                    .expect("the template is valid")
                    .progress_chars("=> "),
            );
            if bar.is_hidden() && bar.message() != stage.to_string() {
                eprintln!("{stage} (first run only)");
            }
            bar.set_message(stage.to_string());
        }
        total.into_iter().for_each(|total| bar.set_length(total));
        bar.set_position(done);
        bar.tick();
    };
    let toolchain = toolchain::ensure(settings, &show);
    bar.finish_and_clear();
    toolchain.map_err(Failure::machinery)
}
