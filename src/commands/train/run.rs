//! `geoint train run`

use std::path::PathBuf;

use geoint_recipe::Study;

use super::choices::Choices;
use crate::learner::Terminal;
use crate::machinery::Resources;
use crate::status::Failure;

#[derive(clap::Args)]
#[command(after_help = "\
The folder gets the problems (train.jsonl, validation.jsonl, test.jsonl and curated.jsonl), the \
models (sft and grpo) and their scores (report.json). The same command resumes a run.

Example: geoint train run --preset tiny --seed 1 --out tiny")]
pub struct Arguments {
    /// The folder of the run, which is made if need be
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Problems to split by shape and learn from [default: generated ones]
    #[arg(long, value_name = "FILE")]
    problems: Option<PathBuf>,
    #[command(flatten)]
    resources: Resources,
    #[command(flatten)]
    choices: Choices,
}

impl Arguments {
    /// Opens the folder of the run, and does some work in it.
    pub fn with_study<T>(
        &self,
        work: impl FnOnce(&Study) -> geoint_recipe::Result<T>,
    ) -> Result<T, Failure> {
        let (recipe, terminal) = (self.choices.recipe()?, Terminal::default());
        let given = self.problems.as_deref().map(super::read).transpose()?;
        let marker = super::marker(&recipe, &self.resources, &terminal)?;
        Ok(work(&Study::open(&self.out, &recipe, given.as_ref(), &marker)?)?)
    }
}
