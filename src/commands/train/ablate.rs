//! `geoint train ablate`

use std::io::{self, Write};

use geoint_curation::split::Side;
use geoint_recipe::{Ablation, Count, Score};

use crate::status::Failure;

#[derive(clap::Args)]
#[group(id = "ablation")]
#[command(after_help = "\
All seeds share one set of problems. The table gives the mean and the standard deviation over the \
seeds, and ablation.json has every count. The same command resumes the work.

Example: geoint train ablate --preset tiny --out ablation")]
pub struct Arguments {
    /// How many seeds to train with, counting up from --seed
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u64).range(1..=100))]
    seeds: u64,
    /// Score on the validation problems, as is right while choosing settings
    #[arg(long)]
    validation: bool,
    #[command(flatten)]
    run: super::run::Arguments,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let side = if arguments.validation { Side::Validation } else { Side::Test };
    let found = arguments.run.with_study(|study| study.ablate(arguments.seeds as usize, side))?;
    Ok(io::stdout().write_all(table(&found).as_bytes())?)
}

fn table(Ablation { seeds: runs }: &Ablation) -> String {
    let Score { all, hard } = runs[0][0];
    let mut text = format!(
        "| Kernel-checked, % | {} that a bare `geo` does not close | All {} |\n|---|---|---|\n",
        hard.of, all.of
    );
    for (row, name) in Ablation::VARIANTS.iter().enumerate() {
        let cell = |part: fn(Score) -> Count| {
            spread(&Vec::from_iter(runs.iter().map(|run| part(run[row]).percent())))
        };
        text +=
            &format!("| {name} | {} | {} |\n", cell(|score| score.hard), cell(|score| score.all));
    }
    text
}

/// The mean of some values, and their standard deviation if there are several.
fn spread(values: &[f64]) -> String {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    match values.len() {
        1 => format!("{mean:.1}"),
        _ => format!("{mean:.1} ± {:.1}", (squares / (count - 1.0)).sqrt()),
    }
}
