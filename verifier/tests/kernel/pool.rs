//! Failed workers are replaced, and a failure is never taken for a judgement.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::task::{Context, Waker};
use std::time::Duration;

use geoint_engine::certificate::GREETING;
use geoint_verifier::check::pool::{Config, Failure, Judgement, Pool, PoolError};
use tempfile::TempDir;
use tokio::task::JoinSet;

use crate::common::{Draft, TOOLCHAIN, is_rejected, midline, pool, pool_with, run};

/// A pool whose first `failures` workers greet, wait for a job and then run `script`. Later ones are
/// real. The folder's file `starts` has a line for each.
fn faulty(failures: u32, script: &str, config: Config) -> (Pool, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(&TOOLCHAIN.worker, folder.path().join("real")).unwrap();
    let script = format!(
        r#"#!/bin/sh
here=$(dirname "$0")
echo >> "$here/starts"
[ $(wc -l < "$here/starts") -gt {failures} ] && exec "$here/real"
echo {GREETING}
head -c 1 > /dev/null
{script}
"#
    );
    fs::write(folder.path().join("script"), script).unwrap();
    // Another process writes the program: a file that this one has open cannot be run, and any
    // child that another test starts meanwhile would keep it open.
    run(Command::new("install").args(["script", "worker"]).current_dir(&folder)).unwrap();
    let config = Config { workers: 1, ..config };
    (Pool::new(&folder.path().join("worker"), &TOOLCHAIN.lean_path, config), folder)
}

fn starts(folder: &TempDir) -> usize {
    fs::read_to_string(folder.path().join("starts")).unwrap().lines().count()
}

async fn error(pool: &Pool) -> PoolError {
    let Draft { obligation, certificate } = midline("Point");
    pool.check(&obligation, &certificate).await.unwrap_err()
}

fn false_draft() -> Draft {
    let mut draft = midline("Point");
    draft.certificate.conclusions.swap(0, 1);
    draft
}

fn signal(name: &str, pid: u32) -> bool {
    run(Command::new("sh").args(["-c", &format!("kill -{name} {pid}")])).is_ok()
}

#[tokio::test]
async fn workers_start_when_needed_and_serve_many_jobs() {
    let pool = Arc::new(pool_with(Config { workers: 2, ..Config::default() }));
    assert!(pool.pids().is_empty());
    assert_eq!(midline("Point").judge(&pool).await, Judgement::Accepted);
    assert_eq!(pool.pids().len(), 1);
    pool.warm().await.unwrap();
    let pids = pool.pids();
    assert_eq!(pids.len(), 2);

    let mut jobs = JoinSet::new();
    for sound in [true, false, false].into_iter().cycle().take(30) {
        let (pool, draft) = (pool.clone(), if sound { midline("Point") } else { false_draft() });
        jobs.spawn(async move { assert_eq!(is_rejected(&draft.judge(&pool).await), !sound) });
    }
    jobs.join_all().await;
    assert_eq!(pool.pids(), pids);
}

#[tokio::test]
async fn a_killed_worker_is_replaced() {
    let pool = pool();
    pool.warm().await.unwrap();
    let first = pool.pids();
    assert!(signal("KILL", first[0]));
    assert_eq!(midline("Point").judge(&pool).await, Judgement::Accepted);
    assert_eq!(pool.pids().len(), 1);
    assert_ne!(pool.pids(), first);
}

#[tokio::test]
async fn a_job_outlives_workers_that_die_or_babble() {
    for script in ["kill -KILL $$", "echo accepted", "printf 'accepted 1'"] {
        let (pool, folder) = faulty(2, script, Config::default());
        assert!(is_rejected(&false_draft().judge(&pool).await), "{script}");
        assert_eq!((starts(&folder), pool.pids().len()), (3, 1));
    }
}

#[tokio::test]
async fn a_stuck_worker_is_replaced() {
    let config = Config { patience: Duration::from_secs(5), attempts: 10, ..Config::default() };
    let (pool, _folder) = faulty(1, "exec sleep 600", config);
    pool.warm().await.unwrap();
    let stuck = pool.pids();
    assert_eq!(midline("Point").judge(&pool).await, Judgement::Accepted);
    assert!(!pool.pids().contains(&stuck[0]));
}

#[tokio::test]
async fn repeated_failure_is_an_error() {
    let (pool, folder) = faulty(3, "echo 'out of luck' >&2; exit 7", Config::default());
    let said = "the Lean worker died: exit status: 7 out of luck (attempts: 3)";
    assert_eq!(error(&pool).await.to_string(), said);
    assert_eq!((starts(&folder), pool.pids()), (3, vec![]));
    assert_eq!(midline("Point").judge(&pool).await, Judgement::Accepted);

    let impatient = Config { patience: Duration::from_millis(100), ..Config::default() };
    let (pool, _folder) = faulty(3, "exec sleep 600", impatient);
    assert!(matches!(error(&pool).await.failure, Failure::Stuck(_)));
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_worker_over_its_memory_is_stopped() {
    let (pool, _folder) = faulty(3, "exec sleep 600", Config { memory: 1, ..Config::default() });
    assert!(matches!(error(&pool).await.failure, Failure::Memory(1)));
    assert!(pool.pids().is_empty());
}

#[tokio::test]
async fn a_missing_worker_or_library_is_an_error() {
    let nowhere = Pool::new(Path::new("/no/such/worker"), &TOOLCHAIN.lean_path, Config::default());
    assert!(matches!(error(&nowhere).await.failure, Failure::Start { .. }));
    let no_library = Pool::new(&TOOLCHAIN.worker, "".as_ref(), Config::default());
    let said = no_library.warm().await.unwrap_err().to_string();
    assert!(said.contains("unknown module prefix"), "{said}");
}

#[tokio::test]
async fn a_cancelled_job_gives_its_answer_to_no_other() {
    let pool = pool();
    pool.warm().await.unwrap();
    let (pids, sound) = (pool.pids(), midline("Point"));
    for _ in 0..5 {
        let mut cancelled = Box::pin(sound.judge(&pool));
        assert!(cancelled.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending());
        tokio::task::yield_now().await;
        drop(cancelled);
        assert!(is_rejected(&false_draft().judge(&pool).await));
    }
    assert_eq!(pool.pids(), pids);
}

#[tokio::test]
async fn workers_end_with_their_pool() {
    let pool = pool();
    pool.warm().await.unwrap();
    let pid = pool.pids()[0];
    drop(pool);
    for _ in 0..600 {
        if !signal("0", pid) {
            return;
        }
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    panic!("worker {pid} is still there");
}
