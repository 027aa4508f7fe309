//! The example problems, and scorers that share one checker.

use std::fs::File;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use geoint_verifier::check::{self, Checker};
use geoint_verifier::record::lines::Lines;
use geoint_verifier::record::{Problems, Record};
use geoint_verifier::reward::{Config, Reward, Scorer};
use geoint_verifier::toolchain::{self, Settings};
use serde_json::Value;

pub static CHECKER: LazyLock<Arc<Checker>> = LazyLock::new(|| {
    let toolchain = toolchain::ensure(&Settings::from_env(), &|_| {});
    let mut config = check::Config::default();
    config.pool.workers = config.pool.workers.min(4);
    Arc::new(Checker::new(toolchain.unwrap_or_else(|error| panic!("{error}")), config).unwrap())
});

pub static SCORER: LazyLock<Scorer> = LazyLock::new(|| scorer(""));

pub static PROBLEMS: LazyLock<Problems> =
    LazyLock::new(|| Problems::read(File::open(example("problems.jsonl")).unwrap()).unwrap());

pub fn example(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "examples", "rewards", name].iter().collect()
}

/// The example rollouts, each with its `case` and what to `expect`.
pub fn cases() -> Vec<Value> {
    let lines = Lines::new(File::open(example("rollouts.jsonl")).unwrap());
    lines.map(|line| line.unwrap().json().unwrap()).collect()
}

pub fn scorer(toml: &str) -> Scorer {
    Scorer::new(CHECKER.clone(), Config::from_toml(toml).unwrap()).unwrap()
}

pub fn record(id: &str) -> &'static Record {
    PROBLEMS.get(id).unwrap()
}

pub fn wrapped(lines: &str, answer: &str) -> String {
    format!("<think>\n```lean\n{lines}\n```\n</think>\n<answer>{answer}</answer>")
}

/// The reference's constructions and steps.
pub fn reference(id: &str) -> String {
    let Record { constructions, steps, .. } = record(id);
    let lines: Vec<&str> =
        [constructions, steps].into_iter().flatten().flat_map(|s| s.lines()).collect();
    lines.join("\n")
}

pub fn score(scorer: &Scorer, id: &str, lines: &str, answer: &str) -> Reward {
    scorer.score(record(id), &wrapped(lines, answer)).unwrap()
}

/// A record with a statement, and these other fields. It is a proof unless it has `answer(`.
pub fn stated(statement: &str, mut fields: Value) -> Record {
    fields["id"] = "stated".into();
    fields["kind"] = if statement.contains("answer(") { "answer" } else { "proof" }.into();
    fields["statement"] = statement.into();
    Record::from_value(fields).unwrap()
}
