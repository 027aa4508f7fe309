//! The stages, on tasks that take a moment to learn.

use std::fs;
use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use geoint_model::network::{Architecture, Pack};
use geoint_model::sample::Sampling;
use geoint_model::train::rollout::{Mark, Reward, Tasks};
use geoint_model::train::sft::Example;
use geoint_model::train::{Event, Optimizer, Place, Schedule, curate, grpo, sft};
use geoint_model::{Error, Lora, Model, Question, Result};
use tempfile::tempdir;

use crate::common::*;

const OPTIMIZER: Optimizer = Optimizer {
    learning_rate: 0.01,
    schedule: Schedule::Cosine,
    warmup: 0.1,
    betas: [0.9, 0.98],
    weight_decay: 0.1,
    clip: 1.0,
};
const SAMPLING: Sampling = Sampling { temperature: 1.0, top_p: 1.0, max_tokens: 4, batch: 8 };
const LORA: Option<Lora> = Some(Lora { rank: 4, alpha: 8.0 });

fn thawed(kind: &str, lora: Option<Lora>) -> Model {
    let mut model = model(kind);
    model.thaw(lora, false, 1).unwrap();
    model
}

fn place<'a>(folder: &'a Path, observer: &'a dyn Fn(Event)) -> Place<'a> {
    Place { folder, seed: 1, checkpoint_every: 3, observer }
}

fn fine_tune(model: &Model, optimizer: Optimizer, place: Place) -> Result<()> {
    let example = |n: usize| Example {
        question: Question { text: format!("{n}?"), ..question() },
        response: format!("{n}!"),
    };
    let settings =
        sft::Settings { length: 400, batch: 2, accumulation: 2, epochs: 5, steps: None, optimizer };
    sft::train(
        model,
        &Vec::from_iter((0..7).map(example)),
        (&|one, _| one.clone(), ""),
        &settings,
        place,
    )
}

/// Rewards the share of a response that is digits.
fn digits(_: usize, text: &str) -> std::result::Result<Option<Mark>, String> {
    let count = text.chars().filter(char::is_ascii_digit).count();
    Ok(Some(Mark { reward: count as f64 / 4.0, is_correct: count > 0 }))
}

fn reinforce(model: &Model, reward: &Reward, steps: usize, place: Place) -> Result<()> {
    let questions = ["a", "b", "c"].map(plain);
    let tasks = Tasks { questions: &questions, reward, jobs: NonZero::new(2).unwrap() };
    let optimizer = Optimizer { learning_rate: 0.003, ..OPTIMIZER };
    let settings = grpo::Settings {
        group: 8,
        questions: 2,
        batch: 5,
        epochs: 1,
        steps: Some(steps),
        iterations: 2,
        epsilon: 0.2,
        beta: 0.01,
        curriculum: false,
        optimizer,
    };
    grpo::train(model, (tasks, ""), &settings, &SAMPLING, place)
}

fn column(folder: &Path, name: &str) -> Vec<f64> {
    let text = fs::read_to_string(folder.join("metrics.jsonl")).unwrap();
    text.lines()
        .map(|line| line.parse::<serde_json::Value>().unwrap()[name].as_f64().unwrap())
        .collect()
}

#[test]
fn all_that_is_trainable_changes_and_nothing_else() {
    for (kind, lora) in KINDS.into_iter().flat_map(|kind| [(kind, None), (kind, LORA)]) {
        let (model, out) = (thawed(kind, lora), tempdir().unwrap());
        fine_tune(&model, Optimizer { weight_decay: 0.0, ..OPTIMIZER }, place(out.path(), &|_| {}))
            .unwrap();
        let loss = column(out.path(), "loss");
        assert!(loss[9] < 0.8 * loss[0], "{kind}: {loss:?}");
        for (name, tensor) in tensors(&out.path().join("model.safetensors")) {
            let learns = !Architecture::is_visual(&name)
                && (lora.is_none() || name.ends_with("_proj.weight"));
            assert_eq!(
                values(&tensor) != values(&seeded(&name, tensor.dims())),
                learns,
                "{kind} {name}"
            );
        }
        let logits = |model: &Model| {
            let mut pack = Pack::default();
            pack.add(&model.prompt(&question()).unwrap(), &[&[30, 31]]);
            values(&model.network().unwrap().logits(&pack).unwrap())
        };
        assert!(
            error(&logits(&load(out.path())), &logits(&model)) < 1e-4,
            "the saved {kind} differs"
        );
    }
}

#[test]
fn a_run_that_is_cut_off_and_resumed_ends_with_the_same_bytes() {
    type Stage<'a> = &'a dyn Fn(Place) -> Result<()>;
    let stages: [Stage; 3] = [
        &|place| fine_tune(&thawed("idefics3", None), OPTIMIZER, place),
        &|place| fine_tune(&thawed("qwen2_5_vl", LORA), OPTIMIZER, place),
        &|place| reinforce(&thawed("llama", None), &digits, 10, place),
    ];
    for stage in stages {
        let (whole, cut) = (tempdir().unwrap(), tempdir().unwrap());
        stage(place(whole.path(), &|_| {})).unwrap();
        let die = |event: Event| assert!(!matches!(event, Event::Step { step: 8, .. }));
        assert!(catch_unwind(AssertUnwindSafe(|| stage(place(cut.path(), &die)))).is_err());
        let resumes = |event: Event| assert!(!matches!(event, Event::Step { step: ..=6, .. }));
        stage(place(cut.path(), &resumes)).unwrap();
        let [a, b] =
            [&whole, &cut].map(|folder| fs::read(folder.path().join("model.safetensors")).unwrap());
        assert!(a == b);
        assert_eq!(column(whole.path(), "loss"), column(cut.path(), "loss"));
    }
}

#[test]
fn grpo_raises_the_reward() {
    let out = tempdir().unwrap();
    reinforce(&thawed("llama", None), &digits, 30, place(out.path(), &|_| {})).unwrap();
    let (reward, kl) = (column(out.path(), "reward"), column(out.path(), "kl"));
    assert!(reward[0] < 0.3 && reward[29] > 0.7, "{reward:?}");
    assert!(kl[29] > kl[0]);
}

#[test]
fn a_failure_of_the_reward_stops_the_run() {
    let out = tempdir().unwrap();
    let result = reinforce(
        &thawed("llama", None),
        &|_, _| Err("no Lean".into()),
        3,
        place(out.path(), &|_| {}),
    );
    assert!(matches!(result, Err(Error::Reward(why)) if why == "no Lean"));
}

#[test]
fn a_response_with_no_mark_is_counted_and_teaches_nothing() {
    let full = Mark { reward: 1.0, is_correct: true };
    let is_even = |text: &str| text.bytes().map(usize::from).sum::<usize>().is_multiple_of(2);
    let (some, none) = (tempdir().unwrap(), tempdir().unwrap());
    let reward = |_, text: &str| Ok(is_even(text).then_some(full));
    reinforce(&thawed("llama", None), &reward, 1, place(some.path(), &|_| {})).unwrap();
    assert_eq!(column(some.path(), "reward"), [1.0]);
    assert!((1.0..16.0).contains(&column(some.path(), "errors")[0]));
    reinforce(&thawed("llama", None), &|_, _| Ok(None), 1, place(none.path(), &|_| {})).unwrap();
    assert_eq!(column(none.path(), "errors"), [16.0]);
    // Equal rewards give no advantage, so the two models are the same.
    let [a, b] = [some, none].map(|out| fs::read(out.path().join("model.safetensors")).unwrap());
    assert!(a == b);
}

#[test]
fn divergence_stops_the_run_and_saves_no_model() {
    let out = tempdir().unwrap();
    let wild = Optimizer { learning_rate: 1e30, ..OPTIMIZER };
    let result = fine_tune(&thawed("llama", None), wild, place(out.path(), &|_| {}));
    assert!(matches!(result, Err(Error::Diverged { .. })), "{result:?}");
    assert!(!Model::is_saved(out.path()));
}

#[test]
fn a_checkpoint_that_cannot_be_written_leaves_the_last_one() {
    let out = tempdir().unwrap();
    let obstacle = out.path().join(".checkpoint.safetensors.part");
    let obstruct = |event: Event| {
        if matches!(event, Event::Step { step: 4, .. }) {
            fs::write(&obstacle, "").unwrap();
        }
    };
    let result = fine_tune(&thawed("llama", None), OPTIMIZER, place(out.path(), &obstruct));
    assert!(matches!(result, Err(Error::Write { .. })));
    fs::remove_file(&obstacle).unwrap();
    let resumes = |event: Event| assert!(!matches!(event, Event::Step { step: ..=3, .. }));
    fine_tune(&thawed("llama", None), OPTIMIZER, place(out.path(), &resumes)).unwrap();
}

#[test]
fn a_folder_with_another_run_or_model_is_refused() {
    let (run, other) = (tempdir().unwrap(), folder("llama"));
    fine_tune(&thawed("llama", None), OPTIMIZER, place(run.path(), &|_| {})).unwrap();
    for (folder, part) in [(&run, "another model, data"), (&other, "holds another model")] {
        let refusal = fine_tune(&thawed("llama", LORA), OPTIMIZER, place(folder.path(), &|_| {}));
        assert!(refusal.unwrap_err().to_string().contains(part));
    }
}

#[test]
fn a_file_of_no_run_is_not_replaced() {
    for name in ["metrics.jsonl", "tokenizer.json", "model.safetensors", "curves.svg"] {
        let out = tempdir().unwrap();
        fs::write(out.path().join(name), "mine").unwrap();
        let refusal = fine_tune(&thawed("llama", None), OPTIMIZER, place(out.path(), &|_| {}));
        assert!(refusal.unwrap_err().to_string().contains(name));
        assert_eq!(fs::read(out.path().join(name)).unwrap(), b"mine");
    }
}

#[test]
fn curation_keeps_what_is_sometimes_solved_easiest_first() {
    let questions =
        ["never", "seldom", "always", "often", "whenever marked", "unmarked"].map(plain);
    let reward = |task: usize, text: &str| {
        let draw = text.bytes().map(usize::from).sum::<usize>() % 5;
        let is_marked = draw < [5, 5, 5, 5, 3, 0][task];
        Ok(is_marked.then_some(Mark { reward: 0.0, is_correct: draw < [0, 1, 5, 4, 3, 0][task] }))
    };
    let tasks = Tasks { questions: &questions, reward: &reward, jobs: NonZero::<usize>::MIN };
    let found = curate::curate(&model("llama"), tasks, 40, &SAMPLING, 1, &|| {}).unwrap();
    assert_eq!((found.always_solved, found.never_solved, found.unmarked), (2, 1, 1));
    assert!(matches!(found.kept[..], [(3, ..0.5), (1, 0.5..)]), "{found:?}");
}

#[test]
fn the_rate_warms_up_and_then_follows_a_cosine() {
    let rates = [0, 9, 10, 55].map(|step| OPTIMIZER.rate(step, 100) as f32);
    assert!(error(&rates, &[0.001, 0.01, 0.01, 0.005]) < 1e-6);
}
