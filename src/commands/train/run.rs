//! `geoint train run`

use std::path::{Path, PathBuf};

use geoint_curation::set::Folder;
use geoint_curation::split::{self, Plan, Side};
use geoint_generator::{Generator, Problem};
use geoint_model::Model;
use geoint_support::output;
use serde_json::json;

use super::marker::{Marker, Signal};
use super::recipe::{Choices, Recipe};
use super::scores::{Diagrams, Exam};
use super::shorten;
use super::stages;
use crate::endpoint::{progress, tell};
use crate::learner::{self, Set};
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
    pub out: PathBuf,
    /// Problems to split by shape and learn from [default: generated ones]
    #[arg(long, value_name = "FILE")]
    problems: Option<PathBuf>,
    #[command(flatten)]
    resources: Resources,
    #[command(flatten)]
    choices: Choices,
}

/// A folder that has its problems.
pub struct Study<'a> {
    folder: &'a Path,
    pub recipe: Recipe,
    pub marker: Marker,
}

impl<'a> Study<'a> {
    /// Makes the problems, unless an earlier run with the same settings did.
    pub fn open(arguments: &'a Arguments) -> Result<Study<'a>, Failure> {
        let (recipe, folder) = (arguments.choices.recipe()?, &arguments.out);
        let given = arguments.problems.as_deref().map(Set::read).transpose()?;
        claim(folder, &recipe, given.as_ref())?;
        let study = Study { folder, marker: Marker::new(&recipe, &arguments.resources)?, recipe };
        // The test problems are written last.
        if !study.file(Side::Test).exists() {
            study.split(&match given {
                Some(set) => study.marker.screen(&set.records, &set.folder)?,
                None => study.generate()?,
            })?;
        }
        Ok(study)
    }

    fn file(&self, side: Side) -> PathBuf {
        self.folder.join(format!("{}.jsonl", side.as_str()))
    }

    pub fn exam(&self, side: Side) -> Result<Exam, Failure> {
        Exam::new(Set::read(&self.file(side))?, &self.marker)
    }

    fn generate(&self) -> Result<Set, Failure> {
        let (checker, count) = (self.marker.scorer.checker().clone(), self.recipe.data.generate);
        let (mut records, bar) = (Vec::new(), progress("generate", count));
        tell(&format!("generate: making {count} problems"));
        let generator = Generator::new(checker, self.recipe.seed, self.marker.jobs)?;
        let made = generator.run(count, |Problem { record, png }| -> Result<(), Failure> {
            if let Some(image) = &record.image {
                output::write(&self.folder.join(image), &[], &png)?;
            }
            records.push(record);
            bar.inc(1);
            Ok(())
        });
        bar.finish_and_clear();
        made.map(|_| Set { records, folder: Folder::at(self.folder) })
    }

    fn split(&self, all: &Set) -> Result<(), Failure> {
        let Recipe { seed, data, .. } = &self.recipe;
        let plan = Plan { seed: *seed, test: data.test, validation: data.validation };
        let sides = split::deal(&Vec::from_iter(&all.records), plan);
        if !sides.contains(&Side::Train) || !sides.contains(&Side::Test) {
            return Err(Failure::usage(
                "there are too few shapes of problem both to train and to test on",
            ));
        }
        for side in
            [Side::Train, Side::Validation, Side::Test].into_iter().filter(|s| sides.contains(s))
        {
            let own = all.records.iter().zip(&sides).filter(|&(_, &other)| other == side);
            let mut records = Vec::from_iter(own.map(|(record, _)| record.clone()));
            if data.shorten && side == Side::Train {
                records = shorten::all(records, &self.marker)?;
            }
            tell(&format!("split: {} problems in {}", records.len(), self.file(side).display()));
            Set { records, folder: all.folder.clone() }.write(&self.file(side), &[])?;
        }
        Ok(())
    }

    /// The model `sft` in a folder, and `curated.jsonl` beside it.
    pub fn fine_tuned(&self, recipe: &Recipe, folder: &Path) -> Result<Model, Failure> {
        let (sft, curated) = (folder.join("sft"), folder.join("curated.jsonl"));
        let train = Set::read(&self.file(Side::Train))?;
        if !Model::is_saved(&sft) {
            stages::fine_tune(recipe, &train, &sft)?;
        }
        if !curated.exists() {
            stages::curate(recipe, learner::open(&sft)?, &train, &self.marker)?
                .write(&curated, &[])?;
        }
        learner::open(&sft)
    }

    /// A model that GRPO makes of the one in [`Study::fine_tuned`].
    pub fn reinforced(
        &self,
        recipe: &Recipe,
        signal: Signal,
        folder: &Path,
        name: &str,
    ) -> Result<Model, Failure> {
        let out = folder.join(name);
        if !Model::is_saved(&out) {
            let (model, set) =
                (learner::open(&folder.join("sft"))?, Set::read(&folder.join("curated.jsonl"))?);
            stages::reinforce(recipe, model, &set, (&self.marker, signal), &out)?;
        }
        learner::open(&out)
    }
}

/// Takes an empty folder, or one with the same run in it.
fn claim(folder: &Path, recipe: &Recipe, given: Option<&Set>) -> Result<(), Failure> {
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
    Err(Failure::usage(format!("{} {why}\nhelp: choose a new folder for --out", folder.display())))
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let study = Study::open(arguments)?;
    let (Study { recipe, marker, folder }, mut report) = (&study, json!({ "version": 1 }));
    let sides =
        [Side::Validation, Side::Test].into_iter().filter(|&side| study.file(side).exists());
    let exams = sides.map(|side| Ok((side.as_str(), study.exam(side)?)));
    let exams = exams.collect::<Result<Vec<_>, Failure>>()?;
    let mut sit = |stage: &str, model: Model| {
        exams.iter().try_for_each(|(side, exam)| {
            let score = exam.score(&model, Diagrams::Shown, recipe, marker)?;
            tell(&format!(
                "{stage}: kernel-checked on {} {side} problems, and on {} that one bare `geo` does not close",
                score.all, score.hard
            ));
            report[stage][side] = json!(score);
            Ok::<_, Failure>(())
        })
    };
    sit("sft", study.fine_tuned(recipe, folder)?)?;
    sit("grpo", study.reinforced(recipe, Signal::Reward, folder, "grpo")?)?;
    Ok(output::write(&folder.join("report.json"), &[], format!("{report:#}\n").as_bytes())?)
}
