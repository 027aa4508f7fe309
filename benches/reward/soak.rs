//! Mixed rollouts, while the run's own workers are killed, and then undisturbed on one thread.

use std::convert::Infallible;
use std::io::{BufRead, BufReader, Seek, Write};
use std::num::NonZero;
use std::ops::ControlFlow;
use std::process::Command;

use geoint_support::ordered;
use geoint_verifier::check::pool::private_memory;
use geoint_verifier::record::Record;
use geoint_verifier::reward::Scorer;

use crate::groups::{self, Group};

/// Small enough to fill early, so that any later growth is a leak.
const CACHE_BYTES: u64 = 16 << 20;
const JOBS: usize = 4;

/// The rollout with this number: a response of its group, which may be cut short or spoilt.
fn rollout(groups: &[Group], number: usize) -> (Record, String) {
    let round = number / (2 * groups::SIZE);
    let group = &groups[fastrand::Rng::with_seed(round as u64).usize(..groups.len())];
    let mut random = fastrand::Rng::with_seed(number as u64);
    let mut response = group.responses[random.usize(..groups::SIZE)].clone();
    let cut = random.choice(response.char_indices().map(|(at, _)| at).collect::<Vec<_>>()).unwrap();
    match random.usize(..200) {
        0 => response = response.repeat((1 << 20) / response.len()),
        1..10 => response.insert(cut, '\0'),
        10..20 => response = response.replace("<answer>", "<answer>9^9^9^9^"),
        20..50 => response.truncate(cut),
        _ => {}
    }
    (group.fresh_record(round), response)
}

/// Hands over each line of output in order. Any error stops the benchmark.
fn score(scorer: &Scorer, jobs: usize, count: usize, mut take: impl FnMut(usize, String)) {
    let groups = groups::load();
    let work = |number: usize| {
        let (record, response) = rollout(&groups, number);
        (number, scorer.score(&record, &response))
    };
    let ControlFlow::Continue(()) =
        ordered::map(NonZero::new(jobs).unwrap(), 0..count, work, |(number, result)| {
            let reward = result.unwrap_or_else(|error| panic!("rollout {number}: {error}"));
            take(number, serde_json::to_string(&reward).unwrap());
            ControlFlow::<Infallible>::Continue(())
        });
}

pub fn run(count: usize) {
    let scorer = crate::scorer(JOBS, CACHE_BYTES);
    let workers = || scorer.checker().pool().pids();
    let mut output = tempfile::tempfile().unwrap();
    let mut random = fastrand::Rng::with_seed(1);
    let (mut next_kill, mut kills, mut samples) = (100, 0, Vec::new());
    score(&scorer, JOBS, count, |number, line| {
        writeln!(output, "{line}").unwrap();
        if number >= next_kill
            && let Some(pid) = random.choice(workers())
        {
            let killed = Command::new("sh").args(["-c", &format!("kill -9 {pid}")]).status();
            kills += usize::from(killed.unwrap().success());
            next_kill = number + random.usize(100..400);
        }
        if (number + 1) % (count / 10) == 0 {
            let own = private_memory(std::process::id()).unwrap_or(0) >> 20;
            let most = workers().into_iter().filter_map(private_memory).max().unwrap_or(0) >> 20;
            println!(
                "{:>7} rollouts, {kills:>3} kills: {own} MiB, and {most} MiB in the largest worker",
                number + 1
            );
            samples.push(own);
        }
    });
    drop(scorer);
    assert!(kills > 0, "no worker was killed");

    output.rewind().unwrap();
    let mut disturbed = BufReader::new(output).lines();
    score(&crate::scorer(1, CACHE_BYTES), 1, count, |number, line| {
        assert_eq!(disturbed.next().unwrap().unwrap(), line, "rollout {number}");
    });
    println!("the same bytes as an undisturbed run on one thread");
    let (early, late) = samples.split_at(samples.len() / 2);
    let [early, late] = [early, late].map(|half| *half.iter().max().unwrap());
    println!("memory: at most {early} MiB in the first half, and {late} MiB in the second");
    assert!(late <= early + early / 4 + 32, "memory grows");
}
