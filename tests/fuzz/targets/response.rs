//! Any response to a sound problem gets a reward from 0 to 1. A certificate that the kernel rejects
//! counts as a crash. The input is a problem's id, a line break and a response.

#![no_main]

use std::sync::{Arc, LazyLock};

use geoint_verifier::check::Checker;
use geoint_verifier::record::Problems;
use geoint_verifier::reward::{Config, Scorer};
use geoint_verifier::toolchain::{self, Settings};

static PROBLEMS: LazyLock<Problems> = LazyLock::new(|| {
    Problems::read(&include_bytes!("../../../examples/rewards/problems.jsonl")[..]).unwrap()
});

static SCORER: LazyLock<Scorer> = LazyLock::new(|| {
    let toolchain = toolchain::ensure(&Settings::from_env(), &|_| {}).unwrap();
    let checker = Checker::new(toolchain, Default::default()).unwrap();
    Scorer::new(Arc::new(checker), Config::default()).unwrap()
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some((id, response)) = text.split_once('\n') else { return };
    let Ok(record) = PROBLEMS.get(id) else { return };
    if record.statement.is_some() {
        let found = SCORER.score(record, response).unwrap();
        assert!((0.0..=1.0).contains(&found.reward), "{found:?}");
        let line = found.fault.and_then(|fault| fault.line);
        assert!(line.is_none_or(|line| line <= response.lines().count()), "{line:?}");
    }
});
