//! A whole run in one folder: the problems, the three stages and the scores.

use std::path::{Path, PathBuf};

use geoint_curation::set::Folder;
use geoint_curation::split::{self, Plan, Side};
use geoint_generator::{Generator, Problem};
use geoint_model::Model;
use geoint_support::output;
use serde_json::json;

use crate::exam::{Diagrams, Exam};
use crate::observer::Activity;
use crate::{Error, Marker, Recipe, Result, Set, Signal, models, shorten, stages};

/// The folder of a run, with its problems split into training, validation and test. Each result is
/// kept in the folder, so work that was stopped goes on where it left off.
pub struct Study<'a> {
    pub(crate) folder: &'a Path,
    pub(crate) recipe: &'a Recipe,
    pub(crate) marker: &'a Marker<'a>,
}

impl<'a> Study<'a> {
    /// Splits the `given` problems, or generated ones, unless an earlier run has done so. It
    /// refuses a folder that holds anything but a run with the same problems and settings.
    pub fn open(
        folder: &'a Path,
        recipe: &'a Recipe,
        given: Option<&Set>,
        marker: &'a Marker<'a>,
    ) -> Result<Study<'a>> {
        claim(folder, recipe, given)?;
        let study = Study { folder, recipe, marker };
        // The test problems are written last, so their file shows that the split is complete.
        if !study.file(Side::Test).exists() {
            study.split(&match given {
                Some(set) => study.marker.screen(&set.records, &set.folder)?,
                None => study.generate()?,
            })?;
        }
        Ok(study)
    }

    /// Goes through the three stages, and writes the scores of both models to `report.json`.
    pub fn run(&self) -> Result<()> {
        let Study { recipe, marker, folder } = *self;
        let mut report = json!({ "version": 1 });
        let sides =
            [Side::Validation, Side::Test].into_iter().filter(|&side| self.file(side).exists());
        let exams = sides.map(|side| Ok((side.as_str(), self.exam(side)?)));
        let exams = exams.collect::<Result<Vec<_>>>()?;
        let mut examine = |stage: &str, model: Model| -> Result<()> {
            for (side, exam) in &exams {
                let score = exam.score(&model, Diagrams::Shown, recipe, marker)?;
                marker.observer.note(&format!(
                    "{stage}: kernel-checked on {} {side} problems, and on {} that one bare \
                     `geo` does not close",
                    score.all, score.hard
                ));
                report[stage][side] = json!(score);
            }
            Ok(())
        };
        examine("sft", self.fine_tuned(recipe, folder)?)?;
        examine("grpo", self.reinforced(recipe, Signal::Reward, folder, "grpo")?)?;
        Ok(output::write(&folder.join("report.json"), &[], format!("{report:#}\n").as_bytes())?)
    }

    fn file(&self, side: Side) -> PathBuf {
        self.folder.join(format!("{}.jsonl", side.as_str()))
    }

    pub(crate) fn exam(&self, side: Side) -> Result<Exam> {
        Exam::new(Set::read(&self.file(side))?, self.marker)
    }

    fn generate(&self) -> Result<Set> {
        let (checker, count) = (self.marker.scorer.checker().clone(), self.recipe.data.generate);
        let mut records = Vec::new();
        let activity = Activity::begin(self.marker.observer, "generate", count);
        self.marker.observer.note(&format!("generate: making {count} problems"));
        let generator = Generator::new(checker, self.recipe.seed, self.marker.jobs)?;
        generator.run(count, |Problem { record, png }| -> Result<()> {
            if let Some(image) = &record.image {
                output::write(&self.folder.join(image), &[], &png)?;
            }
            records.push(record);
            activity.advance();
            Ok(())
        })?;
        Ok(Set { records, folder: Folder::at(self.folder) })
    }

    fn split(&self, all: &Set) -> Result<()> {
        let Recipe { seed, data, .. } = self.recipe;
        let plan = Plan { seed: *seed, test: data.test, validation: data.validation };
        let sides = split::deal(&Vec::from_iter(&all.records), plan);
        if !sides.contains(&Side::Train) || !sides.contains(&Side::Test) {
            return Err(Error::Input(
                "there are too few shapes of problem both to train and to test on".into(),
            ));
        }
        for side in
            [Side::Train, Side::Validation, Side::Test].into_iter().filter(|s| sides.contains(s))
        {
            let own = all.records.iter().zip(&sides).filter(|&(_, &other)| other == side);
            let mut records = Vec::from_iter(own.map(|(record, _)| record.clone()));
            if data.shorten && side == Side::Train {
                records = shorten::all(records, self.marker)?;
            }
            self.marker.observer.note(&format!(
                "split: {} problems in {}",
                records.len(),
                self.file(side).display()
            ));
            Set { records, folder: all.folder.clone() }.write(&self.file(side), &[])?;
        }
        Ok(())
    }

    /// The fine-tuned model. It makes `sft` and `curated.jsonl` in `folder`, unless they are there.
    pub(crate) fn fine_tuned(&self, recipe: &Recipe, folder: &Path) -> Result<Model> {
        let (sft, curated) = (folder.join("sft"), folder.join("curated.jsonl"));
        let train = Set::read(&self.file(Side::Train))?;
        if !Model::is_saved(&sft) {
            stages::fine_tune(recipe, &train, &sft, self.marker.observer)?;
        }
        if !curated.exists() {
            stages::curate(recipe, models::open(&sft)?, &train, self.marker)?
                .write(&curated, &[])?;
        }
        models::open(&sft)
    }

    /// The model that GRPO makes of [`Study::fine_tuned`], which is kept in `folder` under `name`.
    pub(crate) fn reinforced(
        &self,
        recipe: &Recipe,
        signal: Signal,
        folder: &Path,
        name: &str,
    ) -> Result<Model> {
        let out = folder.join(name);
        if !Model::is_saved(&out) {
            let (model, set) =
                (models::open(&folder.join("sft"))?, Set::read(&folder.join("curated.jsonl"))?);
            stages::reinforce(recipe, model, &set, self.marker, signal, &out)?;
        }
        models::open(&out)
    }
}

/// Accepts an empty folder, or one whose `recipe.toml` shows that it holds the same run.
fn claim(folder: &Path, recipe: &Recipe, given: Option<&Set>) -> Result<()> {
    let source = given.map_or("generated".to_owned(), |set| {
        geoint_support::digest(&[&json!(set.records).to_string()])
    });
    let text = format!("# Version 1 of a run's folder. Problems: {source}\n{}", recipe.text());
    let path = folder.join("recipe.toml");
    let why = match std::fs::read_to_string(&path) {
        Ok(found) if found == text => return Ok(()),
        Ok(_) => "holds a run with other problems, or with the other settings in its recipe.toml",
        Err(_) if folder.read_dir().is_ok_and(|mut all| all.next().is_some()) => {
            "holds other files"
        }
        Err(_) => return Ok(output::write(&path, &[], text.as_bytes())?),
    };
    Err(Error::Input(format!("{} {why}\nhelp: choose a new folder for --out", folder.display())))
}
