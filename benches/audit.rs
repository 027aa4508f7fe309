//! An audit at scale, of rollouts in which faults are planted.
//!
//! ```text
//! cargo bench --bench audit -- [ROLLOUTS [FOLDER]]
//! ```
//!
//! It prints under which kind each planted fault is found, and leaves its inputs and the audit's
//! files in the folder.

#[path = "../tests/geoint/audit/planting.rs"]
mod planting;

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Instant;

use fastrand::Rng;
use geoint_audit::{Auditor, Config, Folder, Kind, Source, Tally};
use geoint_support::ordered::all_cores;
use geoint_verifier::check::{self, Checker};
use geoint_verifier::record::Problems;
use geoint_verifier::reward::{self, Scorer};
use geoint_verifier::toolchain::{self, Settings};
use planting::{Host, Plant};
use serde_json::json;

/// Each is named for the share of its rollouts in which a fault is planted.
const MODELS: [(&str, u8); 3] = [("planted-40", 40), ("planted-65", 65), ("planted-90", 90)];

const WORDS: &str = "the angle side point line triangle is equal to parallel so we draw since then \
                     half of and which gives both are wait check again length ratio therefore";

/// Some 1,500 characters of filler, so that the report is as large as with a model's reasoning.
fn musing(rng: &mut Rng) -> String {
    let words: Vec<&str> = WORDS.split_whitespace().collect();
    let mut sentence = |_| {
        let sentence: Vec<&str> = (0..30).map(|_| words[rng.usize(..words.len())]).collect();
        format!("{} {}.\n", sentence.join(" "), rng.u16(..360))
    };
    (0..9).map(&mut sentence).collect()
}

/// Writes the problems and the rollouts, and gives what is planted in each of those.
fn write_inputs(hosts: &[Host], count: usize, folder: &Path) -> std::io::Result<Vec<Plant>> {
    let (mut rng, mut planted, mut rollouts) = (Rng::with_seed(5), Vec::new(), String::new());
    for place in 0..count {
        let (model, share) = MODELS[place % MODELS.len()];
        let is_faulty = rng.u8(..100) < share;
        let (plant, _) = Plant::ALL[if is_faulty { rng.usize(1..Plant::ALL.len()) } else { 0 }];
        let (host, (lines, answer)) = loop {
            let host = &hosts[rng.usize(..hosts.len())];
            if let Some(changed) = host.plant(plant, &mut rng) {
                break (host, changed);
            }
        };
        let response = planting::response(&host.vary(lines, &mut rng), &answer);
        let response = response.replacen('\n', &format!("\n{}", musing(&mut rng)), 1);
        rollouts +=
            &format!("{}\n", json!({ "id": host.record.id, "model": model, "response": response }));
        planted.push(plant);
    }
    let problems: String = hosts.iter().map(|host| format!("{}\n", json!(host.record))).collect();
    fs::create_dir_all(folder)?;
    fs::write(folder.join("problems.jsonl"), problems)?;
    fs::write(folder.join("rollouts.jsonl"), rollouts)?;
    Ok(planted)
}

fn print_table(found: &BTreeMap<(Plant, Option<Kind>), usize>) {
    let name = |kind: Option<Kind>| json!(kind).as_str().unwrap_or("stands").to_owned();
    let columns: BTreeSet<Option<Kind>> = found.keys().map(|(_, kind)| *kind).collect();
    let titles: Vec<String> = columns.iter().map(|&kind| name(kind)).collect();
    println!("| Planted | {} |\n|---{}|", titles.join(" | "), "|---".repeat(titles.len()));
    for (plant, expected) in Plant::ALL {
        let cell = |&kind: &Option<Kind>| match found.get(&(plant, kind)) {
            Some(count) if kind == expected => format!("**{count}**"),
            Some(count) => count.to_string(),
            None => String::new(),
        };
        println!("| {plant:?} | {} |", columns.iter().map(cell).collect::<Vec<_>>().join(" | "));
    }
}

fn run(count: usize, folder: &Path) -> Result<(), Box<dyn Error>> {
    let toolchain = toolchain::ensure(&Settings::from_env(), &|_| {})?;
    let checker = || Checker::new(toolchain.clone(), check::Config::default()).map(Arc::new);
    let hosts = planting::hosts(&Scorer::new(checker()?, reward::Config::default())?);
    let mut planted = write_inputs(&hosts, count, folder)?.into_iter();

    let start = Instant::now();
    let problems = Problems::read(File::open(folder.join("problems.jsonl"))?)?;
    let reader = Box::new(File::open(folder.join("rollouts.jsonl"))?);
    let source =
        Source { file: "rollouts.jsonl".into(), model: None, fallback: String::new(), reader };
    let config = Config { exhibits: true, ..Config::default() };
    let (mut files, mut tally) = (Folder::create(folder)?, Tally::default());
    let mut found = BTreeMap::new();
    Auditor::new(checker()?, config)?.run(all_cores(), &problems, vec![source], |entry| {
        let (_, audit) = entry.outcome.as_ref().map_err(|refusal| refusal.message.clone())?;
        let fault = audit.fault.filter(|_| planting::faulty_lines(audit) > 0);
        *found.entry((planted.next().ok_or("a line too many")?, fault)).or_default() += 1;
        tally.add(&entry);
        Ok::<_, Box<dyn Error>>(files.add(&entry)?)
    })?;
    files.finish(&tally, config)?;

    print_table(&found);
    let (report, seconds) = (folder.join(Folder::REPORT), start.elapsed().as_secs_f64());
    let megabytes = report.metadata()?.len() as f64 / 1e6;
    println!(
        "\n{count} rollouts of {} problems in {seconds:.1} s, with {} jobs",
        hosts.len(),
        all_cores()
    );
    println!("{}: {megabytes:.1} MB", report.display());
    Ok(())
}

fn main() -> ExitCode {
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let count = arguments.next().map_or(Ok(10_000), |count| count.parse());
    let folder = arguments.next().map_or(PathBuf::from("target/audit"), PathBuf::from);
    let Ok(count) = count else {
        eprintln!("usage: [ROLLOUTS [FOLDER]]");
        return ExitCode::from(2);
    };
    match run(count, &folder) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(3)
        }
    }
}
