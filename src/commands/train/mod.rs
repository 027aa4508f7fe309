//! `geoint train`

mod ablate;
mod choices;
mod run;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use geoint_recipe::{Marker, Recipe, Set, Signal};

use crate::learner::Terminal;
use crate::machinery::Resources;
use crate::status::{Failure, Status};
use choices::Choices;

/// Train a model: fine-tuning, rejection sampling and GRPO on the kernel's reward
#[derive(clap::Args)]
#[command(after_help = "\
A stage that is stopped resumes from its last checkpoint when the same command is given again.

Example: geoint train run --preset tiny --out tiny")]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Fine-tune a model on the problems' own solutions
    #[command(after_help = "\
Example: geoint train sft --preset smolvlm --problems train.jsonl --out sft")]
    Sft(Stage),
    /// Keep the problems that a model sometimes solves, easiest first
    #[command(after_help = "\
Example: geoint train curate --preset smolvlm --model sft --problems train.jsonl --out curated.jsonl")]
    Curate(Stage),
    /// Improve a model by GRPO, taking the problems in their order
    #[command(after_help = "\
Example: geoint train grpo --preset smolvlm --model sft --problems curated.jsonl --out grpo")]
    Grpo(Stage),
    /// Go through every stage, and score the models on unseen problems
    Run(run::Arguments),
    /// Train with each part of the recipe left out, and print the table of scores
    Ablate(ablate::Arguments),
    /// Print the settings, as a file for --config
    #[command(after_help = "\
Example: geoint train settings --preset tiny > recipe.toml")]
    Settings(Choices),
}

#[derive(clap::Args)]
struct Stage {
    /// JSON Lines of problem records
    #[arg(long, value_name = "FILE")]
    problems: PathBuf,
    /// The new model's folder, or for `curate` a file of problems
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    #[command(flatten)]
    resources: Resources,
    #[command(flatten)]
    choices: Choices,
}

fn read(path: &Path) -> Result<Set, Failure> {
    Ok(Set::whole(&crate::problems::read(path)?, path)?)
}

fn marker<'a>(
    recipe: &Recipe,
    resources: &Resources,
    terminal: &'a Terminal,
) -> Result<Marker<'a>, Failure> {
    Ok(Marker::new(recipe, Arc::new(resources.checker()?), resources.jobs(), terminal)?)
}

pub fn run(arguments: &Arguments) -> Result<Status, Failure> {
    let terminal = &Terminal::default();
    match &arguments.command {
        Command::Sft(Stage { problems, out, choices, .. }) => {
            geoint_recipe::fine_tune(&choices.recipe()?, &read(problems)?, out, terminal)?;
        }
        Command::Curate(Stage { problems, out, resources, choices }) => {
            let (recipe, set) = (choices.recipe()?, read(problems)?);
            // This finds an output that cannot be written before the sampling, which is slow.
            geoint_support::output::Output::create(out, &[problems])?;
            let model = geoint_recipe::load(&recipe.model, terminal)?;
            let marker = marker(&recipe, resources, terminal)?;
            geoint_recipe::curate(&recipe, model, &set, &marker)?.write(out, &[problems])?;
        }
        Command::Grpo(Stage { problems, out, resources, choices }) => {
            let (recipe, set) = (choices.recipe()?, read(problems)?);
            let model = geoint_recipe::load(&recipe.model, terminal)?;
            let marker = marker(&recipe, resources, terminal)?;
            geoint_recipe::reinforce(&recipe, model, &set, &marker, Signal::Reward, out)?;
        }
        Command::Run(arguments) => arguments.with_study(|study| study.run())?,
        Command::Ablate(arguments) => ablate::run(arguments)?,
        Command::Settings(choices) => {
            io::stdout().write_all(choices.recipe()?.text().as_bytes())?
        }
    }
    Ok(Status::Done)
}
