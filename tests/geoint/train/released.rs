//! The model and the checkpoints that commit 44c0bc7 wrote open whole.

use std::fs;
use std::path::{Path, PathBuf};

use geoint_model::{Device, Model};
use serde_json::Value;

use super::{command, lines, succeeds};
use crate::endpoint::Ended;

pub const SETTINGS: &str = "--preset tiny --config settings.toml --problems problems.jsonl";

pub fn released() -> PathBuf {
    crate::common::root().join("tests/released/model")
}

fn read(path: PathBuf) -> Vec<Value> {
    lines(&fs::read_to_string(path).unwrap())
}

/// Another CPU may round differently.
#[track_caller]
fn assert_near(found: &Value, expected: &Value, name: &str) {
    let [found, expected] = [found, expected].map(|row| row[name].as_f64().unwrap());
    assert!((found - expected).abs() <= 2e-3 * expected.abs(), "{name}: {found}, not {expected}");
}

/// Resumes a copy of a stopped run, and checks that it has the old metrics of the steps that were
/// `done`. It gives the copy, and the new and the old metrics of each later step.
fn resume(stage: &str, flags: &str, done: usize) -> (tempfile::TempDir, Vec<(Value, Value)>) {
    let (old, out) = (released().join(format!("{stage}-stopped")), tempfile::tempdir().unwrap());
    for name in ["run.json", "checkpoint.safetensors"] {
        fs::copy(old.join(name), out.path().join(name)).unwrap();
    }
    let mut train = command(&released(), &format!("train {stage} {SETTINGS} {flags} --out"));
    Ended::of(train.arg(out.path())).with(0, &format!("resuming after step {done} of"));
    let [found, expected] = [out.path(), &old].map(|folder| read(folder.join("metrics.jsonl")));
    assert_eq!(found.len(), expected.len());
    let mut steps = found.into_iter().zip(expected);
    for (found, expected) in steps.by_ref().take(done) {
        expected.as_object().unwrap().keys().for_each(|name| assert_near(&found, &expected, name));
    }
    (out, steps.collect())
}

fn weights(folder: &Path) -> Vec<f32> {
    let mut model = Model::load(folder, &Device::Cpu).unwrap();
    model.thaw(None, true, 0).unwrap();
    model.trained().values().flat_map(|var| var.flatten_all().unwrap().to_vec1().unwrap()).collect()
}

#[test]
fn its_model_infers_what_it_did() {
    let arguments = "infer --model sft --problems problems.jsonl --json --max-tokens 24";
    let found = lines(&succeeds(&released(), arguments));
    let expected = read(released().join("inferred.jsonl"));
    assert_eq!((found.len(), expected.len()), (2, 2));
    for (found, expected) in found.iter().zip(&expected) {
        for (name, value) in expected.as_object().unwrap() {
            assert_eq!(&found[name], value, "{name}");
        }
    }
}

/// Without AdamW's moments or its count of updates, the last six steps would go elsewhere.
#[test]
fn its_fine_tuning_resumes_and_ends_with_the_same_weights() {
    let (out, later) = resume("sft", "", 50);
    assert_eq!(later.len(), 6);
    for (found, expected) in &later {
        assert_near(found, expected, "loss");
        assert_near(found, expected, "gradient_norm");
    }
    let [found, expected] = [out.path(), &released().join("sft")].map(weights);
    assert_eq!(found.len(), expected.len());
    let gap = found.iter().zip(&expected).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max);
    assert!(gap < 1e-4, "a weight is {gap} away");
}

/// The run had the old default for `aux`, which must now be named. The reward itself has changed,
/// so only the first step after the checkpoint samples from the same weights.
#[test]
fn its_grpo_resumes_with_its_adapters() {
    let flags = "--model sft --set checkpoint_every=2 --set lora={rank=1,alpha=2} \
                 --set reward.aux='equivalent'";
    let (out, later) = resume("grpo", flags, 2);
    let (found, expected) = &later[0];
    assert_near(found, expected, "length");
    assert_near(found, expected, "kl");
    assert!(Model::is_saved(out.path()));
}
