//! The three stages, on problems of geometry.

use std::cell::RefCell;
use std::path::Path;

use fastrand::Rng;
use geoint_model::train::rollout::Tasks;
use geoint_model::train::sft::{self, Example};
use geoint_model::train::{Event, Metrics, Place, curate, grpo, plot};
use geoint_model::{Model, best_device};
use geoint_verifier::record::Record;
use serde_json::json;

use super::marker::{Marker, Signal};
use super::recipe::Recipe;
use crate::endpoint::{progress, tell};
use crate::learner::{self, Set, Style, renamed};
use crate::status::Failure;

/// Shows a bar, and every so many steps a line with the means since the last.
fn observed<T>(
    stage: &'static str,
    recipe: &Recipe,
    folder: &Path,
    work: impl FnOnce(Place) -> T,
) -> T {
    let (bar, recent) = (progress(stage, 0), RefCell::new(Vec::<Metrics>::new()));
    let say = |line: String| bar.suspend(|| tell(&format!("{stage}: {line}")));
    let observer = |event: Event| match event {
        Event::Prepared { of } => {
            bar.set_length(of as u64);
            bar.inc(1);
        }
        Event::TooLong(count) => {
            say(format!("{count} examples are longer than `length`, and are left out"))
        }
        Event::AlreadyDone => say(format!("{} is already trained", folder.display())),
        Event::Started { done, of } => {
            bar.set_length(of as u64);
            bar.set_position(done as u64);
            if done > 0 {
                say(format!("resuming after step {done} of {of}"));
            }
        }
        Event::Step { step, of, metrics } => {
            bar.inc(1);
            recent.borrow_mut().push(metrics.clone());
            if step.is_multiple_of(recipe.log_every) || step == of {
                let recent = recent.take();
                let mean = |name| {
                    let values = Vec::from_iter(recent.iter().filter_map(|row| row.get(name)));
                    values.iter().copied().sum::<f64>() / values.len() as f64
                };
                let means =
                    metrics.keys().map(|name| format!("  {name} {}", plot::brief(mean(name))));
                say(format!("{step}/{of}{}", String::from_iter(means)));
            }
        }
    };
    let Recipe { seed, checkpoint_every, .. } = *recipe;
    let result = work(Place { folder, seed, checkpoint_every, observer: &observer });
    bar.finish_and_clear();
    result
}

impl Recipe {
    pub fn size_pictures(&self, model: &mut Model) -> Result<(), Failure> {
        Ok(self.image_side.map_or(Ok(()), |side| model.limit_pictures(side))?)
    }

    fn thaw(&self, model: &mut Model) -> Result<(), Failure> {
        self.size_pictures(model)?;
        Ok(model.thaw(self.lora, self.train_vision, self.seed)?)
    }
}

pub fn fine_tune(recipe: &Recipe, set: &Set, folder: &Path) -> Result<(), Failure> {
    let example = |record: &Record| {
        let response = recipe.prompt.response(record, recipe.reward.steps)?;
        Some(Example { question: set.question(record, recipe.prompt), response })
    };
    let examples = Vec::from_iter(set.records.iter().filter_map(example));
    match set.records.len() - examples.len() {
        0 => {}
        _ if examples.is_empty() => {
            return Err(Failure::usage(
                "no problem has a solution to learn from\nhelp: give them `steps`, or for the full prompt `solution`",
            ));
        }
        count => tell(&format!("sft: {count} problems have no solution, and are left out")),
    }
    let mut model = match &recipe.model[..] {
        "tiny" => {
            let texts =
                examples.iter().flat_map(|one| [one.question.text.clone(), one.response.clone()]);
            Model::from_scratch(&recipe.tiny, &Vec::from_iter(texts), recipe.seed, &best_device())?
        }
        name => learner::load(name)?,
    };
    recipe.prompt.teach(&mut model);
    recipe.thaw(&mut model)?;
    let vary = |example: &Example, rng: &mut Rng| match rng.f64() < recipe.data.rename {
        true => renamed(example, rng),
        false => example.clone(),
    };
    let described = json!({ "rename": recipe.data.rename }).to_string();
    Ok(observed("sft", recipe, folder, |place| {
        sft::train(&model, &examples, (&vary, &described), &recipe.sft, place)
    })?)
}

/// Each problem that is kept gets its `sampled_difficulty`.
pub fn curate(
    recipe: &Recipe,
    mut model: Model,
    set: &Set,
    marker: &Marker,
) -> Result<Set, Failure> {
    recipe.size_pictures(&mut model)?;
    let count = set.records.len().min(recipe.curate.problems.unwrap_or(usize::MAX));
    let set = marker.screen(&set.records[..count], &set.folder)?;
    let (records, questions) = (&set.records, &set.questions(Style::of(&model)));
    let count = records.len();
    let reward =
        |task: usize, response: &str| marker.mark(&records[task], response, Signal::Reward);
    let (tasks, bar) =
        (Tasks { questions, reward: &reward, jobs: marker.jobs }, progress("curate", count));
    let found = curate::curate(
        &model,
        tasks,
        recipe.curate.samples,
        &recipe.sampling,
        recipe.seed,
        &|| bar.inc(1),
    );
    bar.finish_and_clear();
    let curate::Curriculum { kept, always_solved, never_solved, unmarked } = found?;
    let mut tally = format!("{always_solved} are always solved, and {never_solved} never");
    if unmarked > 0 {
        tally += &format!("; no response to {unmarked} could be scored");
    }
    if kept.is_empty() {
        return Err(Failure::usage(format!(
            "no problem is left to learn from: {tally}\nhelp: change how long the model is \
             fine-tuned, or raise `curate.samples` or `curate.problems`"
        )));
    }
    tell(&format!("curate: {} of {count} problems are kept; {tally}", kept.len()));
    let rated = kept.into_iter().map(|(task, difficulty)| {
        let mut record = records[task].clone();
        record.extra.insert("sampled_difficulty".into(), json!(difficulty));
        record
    });
    Ok(Set { records: rated.collect(), folder: set.folder.clone() })
}

pub fn reinforce(
    recipe: &Recipe,
    mut model: Model,
    set: &Set,
    (marker, signal): (&Marker, Signal),
    folder: &Path,
) -> Result<(), Failure> {
    let set = marker.screen(&set.records, &set.folder)?;
    recipe.thaw(&mut model)?;
    let questions = set.questions(Style::of(&model));
    let reward = |task: usize, response: &str| marker.mark(&set.records[task], response, signal);
    let tasks = Tasks { questions: &questions, reward: &reward, jobs: marker.jobs };
    let described = format!("{signal:?} {}", json!(recipe.reward));
    let train = |place: Place| {
        grpo::train(&model, (tasks, &described), &recipe.grpo, &recipe.sampling, place)
    };
    Ok(observed("grpo", recipe, folder, train)?)
}
