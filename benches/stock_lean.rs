//! The checker against stock Lean checking the exported proofs of the same solutions.
//!
//!     cargo bench --bench stock_lean -- [FOLDER…]
//!
//! Both sides have one job and leave start-up out: the worker is running before the clock starts,
//! and Lean's time on a file with only the import is subtracted. The checker's caches are off. The
//! sides take turns, and each figure is the median of the rounds. CPU time and memory need Linux.

mod corpus;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use corpus::Case;
use geoint_engine::certificate::export;
use geoint_engine::check::{Options, Problem, Verdict};
use geoint_engine::figure;
use geoint_engine::rules::Rules;
use geoint_engine::syntax::parse_file;
use geoint_verifier::check::Checker;
use geoint_verifier::check::pool::private_memory;

const ROUNDS: usize = 3;

/// The passes of the checker in a round. One alone is too short for the ticks that count CPU time.
const PASSES: usize = 5;

const STAGES: [&str; 5] = ["parse", "figures", "closure", "search", "kernel"];

/// Seconds for all the solutions.
#[derive(Clone, Copy)]
struct Cost {
    wall: f64,
    cpu: f64,
}

/// The CPU seconds of a process and of the children that it has waited for.
fn cpu_seconds(pid: u32) -> Option<f64> {
    let stat = fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
    let ticks = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(4);
    ticks.map(|ticks| Some(ticks.parse::<f64>().ok()? / 100.0)).sum()
}

/// What `work` costs this process, the workers and any program that it runs.
fn cost(checker: &Checker, work: impl FnOnce()) -> Cost {
    let cpu = || {
        let pids = checker.pool().pids().into_iter().chain([std::process::id()]);
        pids.map(cpu_seconds).sum::<Option<f64>>().unwrap_or(f64::NAN)
    };
    let (before, start) = (cpu(), Instant::now());
    work();
    Cost { wall: start.elapsed().as_secs_f64(), cpu: cpu() - before }
}

fn geoint(checker: &Checker, cases: &[Case]) -> Cost {
    let Cost { wall, cpu } = cost(checker, || {
        for case in cases.iter().cycle().take(PASSES * cases.len()) {
            let reports = checker.check_file(&case.text, Options::default()).unwrap();
            assert!(reports[0].verdict >= Verdict::Conditional);
        }
    });
    Cost { wall: wall / PASSES as f64, cpu: cpu / PASSES as f64 }
}

fn stock(checker: &Checker, file: &Path) -> Cost {
    let mut lean = Command::new(&checker.toolchain().lean);
    lean.env("LEAN_PATH", &checker.toolchain().lean_path).arg("-j1").arg(file);
    cost(checker, || assert!(lean.status().unwrap().success(), "Lean rejects the export"))
}

/// The seconds of each of [`STAGES`].
fn stages(checker: &Checker, cases: &[Case]) -> [f64; 5] {
    fn timed<T>(seconds: &mut f64, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = std::hint::black_box(work());
        *seconds += start.elapsed().as_secs_f64();
        result
    }

    let mut seconds = [0.0; 5];
    let [parse, sample, closure, search, kernel] = &mut seconds;
    for Case { text, solution, .. } in cases {
        let statement = &solution.statement;
        timed(parse, || parse_file(text));
        let figures = timed(sample, || figure::sample(&statement.unanswered(), None));
        let problem = timed(closure, || Problem::with(Rules::library(), statement, figures));
        let attempt = timed(search, || problem.unwrap().attempt(solution, Options::default()));
        timed(kernel, || checker.judge(solution, attempt)).unwrap();
    }
    seconds
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn typical(costs: &[Cost]) -> Cost {
    Cost { wall: median(costs.iter().map(|c| c.wall)), cpu: median(costs.iter().map(|c| c.cpu)) }
}

fn main() {
    // Cargo passes flags of its own, such as `--bench`.
    let given = env::args().skip(1).filter(|argument| !argument.starts_with('-'));
    let folders: Vec<PathBuf> = given.map(PathBuf::from).collect();
    let checker = &corpus::checker();
    let cases =
        &corpus::load(checker, &if folders.is_empty() { corpus::examples() } else { folders });

    let folder = tempfile::tempdir().unwrap();
    let [empty, full] = ["Empty.lean", "Proofs.lean"].map(|name| folder.path().join(name));
    let proofs: Vec<_> = cases.iter().map(|case| case.proof.clone()).collect();
    fs::write(&empty, export(&[])).unwrap();
    fs::write(&full, export(&proofs)).unwrap();
    // This brings Lean's files into memory.
    stock(checker, &empty);

    let (mut ours, mut starts, mut wholes, mut parts) = (vec![], vec![], vec![], vec![]);
    for round in 1..=ROUNDS {
        eprintln!("round {round} of {ROUNDS}");
        ours.push(geoint(checker, cases));
        parts.push(stages(checker, cases));
        starts.push(stock(checker, &empty));
        wholes.push(stock(checker, &full));
    }
    let (ours, start, whole) = (typical(&ours), typical(&starts), typical(&wholes));
    let theirs = Cost { wall: whole.wall - start.wall, cpu: whole.cpu - start.cpu };

    let count = cases.len() as f64;
    let each = |seconds: f64| 1000.0 * seconds / count;
    let row = |name: &str, wall: f64, cpu: f64| println!("{name:<32}{wall:>10.2}{cpu:>10.2}");
    println!("{:<32}{:>10}{:>10}", format!("{count} solutions"), "wall", "CPU");
    row("geoint, ms a solution", each(ours.wall), each(ours.cpu));
    for (place, name) in STAGES.iter().enumerate() {
        println!("  {name:<30}{:>10.2}", each(median(parts.iter().map(|part| part[place]))));
    }
    row("stock Lean, ms a solution", each(theirs.wall), each(theirs.cpu));
    row("  start-up left out, ms", 1000.0 * start.wall, 1000.0 * start.cpu);
    row("times as fast as stock Lean", theirs.wall / ours.wall, theirs.cpu / ours.cpu);
    row("solutions a second", count / ours.wall, count / ours.cpu);
    for bytes in checker.pool().pids().into_iter().filter_map(private_memory) {
        println!("{:<32}{:>10.0}", "worker's private memory, MB", bytes as f64 / 1e6);
    }
}
