//! Trains with each part of the recipe left out, to show what that part is worth.

use geoint_curation::split::Side;
use geoint_support::output;
use serde_json::json;

use crate::exam::Diagrams;
use crate::{Recipe, Result, Score, Signal, Study};

/// The scores of each variant of the recipe.
pub struct Ablation {
    /// For each seed, the score of each of [`Ablation::VARIANTS`].
    pub seeds: Vec<[Score; Ablation::VARIANTS.len()]>,
}

impl Ablation {
    /// The name of each variant.
    pub const VARIANTS: [&str; 5] = [
        "The whole recipe",
        "Without the verification reward",
        "Without RL",
        "Without the curriculum",
        "The whole recipe, diagram blanked",
    ];
}

impl Study<'_> {
    /// Trains every variant with `seeds` seeds, counting up from the recipe's. It scores them on
    /// one side of the split, and writes the scores to `ablation.json`.
    pub fn ablate(&self, seeds: usize, side: Side) -> Result<Ablation> {
        let (exam, mut runs) = (self.exam(side)?, Vec::new());
        for seed in (self.recipe.seed..).take(seeds) {
            let recipe = Recipe { seed, ..self.recipe.clone() };
            let folder = self.folder.join(format!("seed-{seed}"));
            let mut shuffled = recipe.clone();
            shuffled.grpo.curriculum = false;
            let score = |model, diagrams| exam.score(&model, diagrams, &recipe, self.marker);
            let after = |recipe, signal, name, diagrams| {
                score(self.reinforced(recipe, signal, &folder, name)?, diagrams)
            };
            let without_rl = score(self.fine_tuned(&recipe, &folder)?, Diagrams::Shown)?;
            runs.push([
                after(&recipe, Signal::Reward, "grpo", Diagrams::Shown)?,
                after(&recipe, Signal::Unverified, "grpo-unverified", Diagrams::Shown)?,
                without_rl,
                after(&shuffled, Signal::Reward, "grpo-shuffled", Diagrams::Shown)?,
                after(&recipe, Signal::Reward, "grpo", Diagrams::Blanked)?,
            ]);
        }
        let (side, rows) = (side.as_str(), Ablation::VARIANTS);
        let report = json!({ "version": 1, "problems": side, "rows": rows, "seeds": runs });
        output::write(&self.folder.join("ablation.json"), &[], format!("{report:#}\n").as_bytes())?;
        Ok(Ablation { seeds: runs })
    }
}
