//! The solver on the JGEX and IMO problems: how many it proves, that stock Lean agrees, that it
//! proves no false goal, and its speed beside Yuclid's. `docs/solve.md` has the method.
//!
//!     cargo bench --bench olympiad -- FOLDER --venv VENV

mod cases;
mod falsehoods;
mod proofs;
mod speed;

use std::num::NonZero;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use cases::Case;
use clap::Parser;
use geoint_support::ordered;
use geoint_verifier::check::pool;
use geoint_verifier::check::{self, Checker};
use geoint_verifier::solve::Config;
use geoint_verifier::toolchain::{self, Settings};
use proofs::Run;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

#[derive(Parser)]
struct Arguments {
    /// The folder with jgex.txt and imo.txt
    folder: Option<PathBuf>,
    /// A Python environment with newclid==3.0.1, py-yuclid==3.0.0 and pyyaml
    #[arg(long)]
    venv: Option<PathBuf>,
    /// The seconds for each JGEX problem
    #[arg(long, default_value = "60")]
    jgex_seconds: NonZero<u64>,
    /// The seconds for each IMO problem
    #[arg(long, default_value = "600")]
    imo_seconds: NonZero<u64>,
    /// The problems that are solved at once. Times are always taken one problem at a time
    #[arg(long, default_value = "2")]
    jobs: NonZero<usize>,
    /// The runs of which each time is the best
    #[arg(long, default_value = "5")]
    rounds: NonZero<usize>,
    /// Take only one problem in this many
    #[arg(long, default_value = "1")]
    every: NonZero<usize>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

/// The results in order, or the first failure.
fn each<T: Send, R: Send>(
    jobs: NonZero<usize>,
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let mut results = Vec::new();
    let end = ordered::map(jobs, items, work, |result| {
        result.map(|done| results.push(done)).map_or_else(ControlFlow::Break, ControlFlow::Continue)
    });
    end.break_value().map_or(Ok(results), Err)
}

fn heading(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

/// Prints a set's tables, and tells whether every check passed.
fn report(checker: &Checker, arguments: &Arguments, cases: &[Case], seconds: u64) -> Result<bool> {
    let Arguments { jobs, rounds, ref venv, .. } = *arguments;
    let config = Config { constructions: true, timeout: Duration::from_secs(seconds), all: false };
    let plain = Run::new(checker, cases, Config { constructions: false, ..config }, jobs)?;
    let full = Run::new(checker, cases, config, jobs)?;
    let are_accepted = proofs::report(checker, cases, [&plain, &full])?;
    let are_refused = falsehoods::report(checker, cases, &full, jobs)?;
    speed::report(checker, cases, &plain, rounds, venv.as_deref())?;
    Ok(are_accepted && are_refused)
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let Some(folder) = &arguments.folder else {
        eprintln!("Skipped: give the folder with jgex.txt and imo.txt.");
        return Ok(());
    };
    if let Some(venv) = arguments.venv.as_ref().filter(|venv| !venv.join("bin/yuclid").is_file()) {
        return Err(format!("{} has no bin/yuclid: install py-yuclid there", venv.display()).into());
    }
    let pool = pool::Config { workers: arguments.jobs.get(), ..pool::Config::default() };
    let toolchain = toolchain::ensure(&Settings::from_env(), &|_| {})?;
    let checker = Checker::new(toolchain, check::Config { pool, cache_bytes: 0 })?;
    let sets =
        [("JGEX", "jgex.txt", arguments.jgex_seconds), ("IMO", "imo.txt", arguments.imo_seconds)];
    let mut is_sound = true;
    for (name, file, seconds) in sets {
        let cases = cases::import(&folder.join(file), arguments.every)?;
        println!("\n## {name}: {} problems, {seconds} s each", cases.len());
        is_sound &= report(&checker, &arguments, &cases, seconds.get())?;
    }
    if is_sound { Ok(()) } else { Err("a proof was rejected, or a false goal was not".into()) }
}
