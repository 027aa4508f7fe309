//! `geoint train ablate`

use std::io::{self, Write};

use geoint_curation::split::Side;
use geoint_support::output;
use serde_json::json;

use super::marker::Signal;
use super::recipe::Recipe;
use super::run::{self, Study};
use super::scores::{Count, Diagrams, Score};
use crate::status::Failure;

const ROWS: [&str; 5] = [
    "The whole recipe",
    "Without the verification reward",
    "Without RL",
    "Without the curriculum",
    "The whole recipe, diagram blanked",
];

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
    run: run::Arguments,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let (study, out) = (Study::open(&arguments.run)?, &arguments.run.out);
    let side = if arguments.validation { Side::Validation } else { Side::Test };
    let (exam, mut runs) = (study.exam(side)?, Vec::new());
    for seed in (study.recipe.seed..).take(arguments.seeds as usize) {
        let (recipe, folder) =
            (Recipe { seed, ..study.recipe.clone() }, out.join(format!("seed-{seed}")));
        let mut shuffled = recipe.clone();
        shuffled.grpo.curriculum = false;
        let score = |model, diagrams| exam.score(&model, diagrams, &recipe, &study.marker);
        let after = |recipe, signal, name, diagrams| {
            score(study.reinforced(recipe, signal, &folder, name)?, diagrams)
        };
        let without_rl = score(study.fine_tuned(&recipe, &folder)?, Diagrams::Shown)?;
        runs.push([
            after(&recipe, Signal::Reward, "grpo", Diagrams::Shown)?,
            after(&recipe, Signal::Unverified, "grpo-unverified", Diagrams::Shown)?,
            without_rl,
            after(&shuffled, Signal::Reward, "grpo-shuffled", Diagrams::Shown)?,
            after(&recipe, Signal::Reward, "grpo", Diagrams::Blanked)?,
        ]);
    }
    let report = json!({ "version": 1, "problems": side.as_str(), "rows": ROWS, "seeds": runs });
    output::write(&out.join("ablation.json"), &[], format!("{report:#}\n").as_bytes())?;
    Ok(io::stdout().write_all(table(&runs).as_bytes())?)
}

fn table(runs: &[[Score; ROWS.len()]]) -> String {
    let Score { all, hard } = runs[0][0];
    let mut text = format!(
        "| Kernel-checked, % | {} that a bare `geo` does not close | All {} |\n|---|---|---|\n",
        hard.of, all.of
    );
    for (row, name) in ROWS.iter().enumerate() {
        let cell = |part: fn(Score) -> Count| {
            spread(&Vec::from_iter(runs.iter().map(|run| part(run[row]).percent())))
        };
        text +=
            &format!("| {name} | {} | {} |\n", cell(|score| score.hard), cell(|score| score.all));
    }
    text
}

fn spread(values: &[f64]) -> String {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    match values.len() {
        1 => format!("{mean:.1}"),
        _ => format!("{mean:.1} ± {:.1}", (squares / (count - 1.0)).sqrt()),
    }
}
