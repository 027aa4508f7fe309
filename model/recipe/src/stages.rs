//! The three stages, on problems of geometry.

use std::cell::RefCell;
use std::path::Path;

use fastrand::Rng;
use geoint_model::train::rollout::Tasks;
use geoint_model::train::sft::{self, Example};
use geoint_model::train::{Event, Metrics, Place, brief, curate, grpo};
use geoint_model::{Model, best_device};
use geoint_verifier::record::Record;
use serde_json::json;

use crate::observer::Activity;
use crate::style::renamed;
use crate::{Error, Marker, Observer, Recipe, Result, Set, Signal, Style};

/// Runs a stage in a folder. It reports the progress, and every `log_every` steps a line with the
/// mean of each metric since the line before.
fn observed(
    stage: &'static str,
    recipe: &Recipe,
    folder: &Path,
    observer: &dyn Observer,
    work: impl FnOnce(Place) -> geoint_model::Result<()>,
) -> Result<()> {
    let activity = Activity::begin(observer, stage, 0);
    let recent = RefCell::new(Vec::<Metrics>::new());
    let say = |line: String| observer.note(&format!("{stage}: {line}"));
    let observer = |event: Event| match event {
        Event::Prepared { of } => activity.set(activity.done() + 1, of),
        Event::TooLong(count) => {
            say(format!("{count} examples are longer than `length`, and are left out"))
        }
        Event::AlreadyDone => say(format!("{} is already trained", folder.display())),
        Event::Started { done, of } => {
            activity.set(done, of);
            if done > 0 {
                say(format!("resuming after step {done} of {of}"));
            }
        }
        Event::Step { step, of, metrics } => {
            activity.advance();
            recent.borrow_mut().push(metrics.clone());
            if step.is_multiple_of(recipe.log_every) || step == of {
                let recent = recent.take();
                let mean = |name| {
                    let values = Vec::from_iter(recent.iter().filter_map(|row| row.get(name)));
                    values.iter().copied().sum::<f64>() / values.len() as f64
                };
                let means = metrics.keys().map(|name| format!("  {name} {}", brief(mean(name))));
                say(format!("{step}/{of}{}", String::from_iter(means)));
            }
        }
    };
    let Recipe { seed, checkpoint_every, .. } = *recipe;
    Ok(work(Place { folder, seed, checkpoint_every, observer: &observer })?)
}

impl Recipe {
    fn size_pictures(&self, model: &mut Model) -> Result<()> {
        Ok(self.image_side.map_or(Ok(()), |side| model.limit_pictures(side))?)
    }

    fn thaw(&self, model: &mut Model) -> Result<()> {
        self.size_pictures(model)?;
        Ok(model.thaw(self.lora, self.train_vision, self.seed)?)
    }
}

/// The first stage: teaches the recipe's model the problems' own solutions, and saves it in
/// `folder`. It resumes from a checkpoint that the same work left there.
pub fn fine_tune(recipe: &Recipe, set: &Set, folder: &Path, observer: &dyn Observer) -> Result<()> {
    let example = |record: &Record| {
        let response = recipe.prompt.response(record, recipe.reward.steps)?;
        Some(Example { question: set.question(record, recipe.prompt), response })
    };
    let examples = Vec::from_iter(set.records.iter().filter_map(example));
    match set.records.len() - examples.len() {
        0 => {}
        _ if examples.is_empty() => {
            return Err(Error::Input(
                "no problem has a solution to learn from\nhelp: give them `steps`, or for the full prompt `solution`".into(),
            ));
        }
        count => {
            observer.note(&format!("sft: {count} problems have no solution, and are left out"))
        }
    }
    let mut model = match &recipe.model[..] {
        "tiny" => {
            let texts =
                examples.iter().flat_map(|one| [one.question.text.clone(), one.response.clone()]);
            Model::from_scratch(&recipe.tiny, &Vec::from_iter(texts), recipe.seed, &best_device())?
        }
        name => crate::load(name, observer)?,
    };
    recipe.prompt.teach(&mut model);
    recipe.thaw(&mut model)?;
    let vary = |example: &Example, rng: &mut Rng| match rng.f64() < recipe.data.rename {
        true => renamed(example, rng),
        false => example.clone(),
    };
    let described = json!({ "rename": recipe.data.rename }).to_string();
    observed("sft", recipe, folder, observer, |place| {
        sft::train(&model, &examples, (&vary, &described), &recipe.sft, place)
    })
}

/// The second stage: keeps the problems that the model solves in some samples but not in all,
/// easiest first. Each gets the field `sampled_difficulty`, which is the share of its samples that
/// fail.
pub fn curate(recipe: &Recipe, mut model: Model, set: &Set, marker: &Marker) -> Result<Set> {
    recipe.size_pictures(&mut model)?;
    let count = set.records.len().min(recipe.curate.problems.unwrap_or(usize::MAX));
    let set = marker.screen(&set.records[..count], &set.folder)?;
    let (records, questions) = (&set.records, &set.questions(Style::of(&model)));
    let count = records.len();
    let reward =
        |task: usize, response: &str| marker.mark(&records[task], response, Signal::Reward);
    let tasks = Tasks { questions, reward: &reward, jobs: marker.jobs };
    let activity = Activity::begin(marker.observer, "curate", count);
    let (samples, advance) = (recipe.curate.samples, || activity.advance());
    let curate::Curriculum { kept, always_solved, never_solved, unmarked } =
        curate::curate(&model, tasks, samples, &recipe.sampling, recipe.seed, &advance)?;
    drop(activity);
    let mut tally = format!("{always_solved} are always solved, and {never_solved} never");
    if unmarked > 0 {
        tally += &format!("; no response to {unmarked} could be scored");
    }
    if kept.is_empty() {
        return Err(Error::Input(format!(
            "no problem is left to learn from: {tally}\nhelp: change how long the model is \
             fine-tuned, or raise `curate.samples` or `curate.problems`"
        )));
    }
    marker.observer.note(&format!("curate: {} of {count} problems are kept; {tally}", kept.len()));
    let rated = kept.into_iter().map(|(task, difficulty)| {
        let mut record = records[task].clone();
        record.extra.insert("sampled_difficulty".into(), json!(difficulty));
        record
    });
    Ok(Set { records: rated.collect(), folder: set.folder.clone() })
}

/// The third stage: improves the model by GRPO, and saves it in `folder`. It resumes from a
/// checkpoint that the same work left there.
pub fn reinforce(
    recipe: &Recipe,
    mut model: Model,
    set: &Set,
    marker: &Marker,
    signal: Signal,
    folder: &Path,
) -> Result<()> {
    let set = marker.screen(&set.records, &set.folder)?;
    recipe.thaw(&mut model)?;
    let questions = set.questions(Style::of(&model));
    let reward = |task: usize, response: &str| marker.mark(&set.records[task], response, signal);
    let tasks = Tasks { questions: &questions, reward: &reward, jobs: marker.jobs };
    let described = format!("{signal:?} {}", json!(recipe.reward));
    let train = |place: Place| {
        grpo::train(&model, (tasks, &described), &recipe.grpo, &recipe.sampling, place)
    };
    observed("grpo", recipe, folder, marker.observer, train)
}
