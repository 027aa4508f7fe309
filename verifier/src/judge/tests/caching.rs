//! A case is paid for once.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Barrier;
use std::time::Duration;
use std::{env, fs, future};

use super::*;
use crate::judge::flights::Flights;

fn cached(server: &Server, folder: &Path) -> Config {
    Config { cache: Caching::Folder(folder.to_owned()), ..config(server) }
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let list = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    list(folder).flat_map(|shelf| list(&shelf)).collect()
}

#[tokio::test]
async fn a_score_is_kept_for_its_endpoint_model_and_case() {
    let folder = tempfile::tempdir().unwrap();
    let (server, other) = (Server::recovering(vec![]), Server::recovering(vec![]));
    let base = || cached(&server, folder.path());
    let distinct = [
        (base(), CASE),
        (base(), Case { problem: "Prove something else.", ..CASE }),
        (base(), Case { reference: None, ..CASE }),
        (base(), Case { response: "It is clear.", ..CASE }),
        (Config { model: "other".into(), ..base() }, CASE),
        (Config { url: other.url(), ..base() }, CASE),
    ];
    for _ in 0..2 {
        for (config, case) in &distinct {
            assert_eq!(judge(config.clone()).score(case).await.unwrap().total(), 0.7);
        }
        assert_eq!((server.seen().len(), other.seen().len()), (5, 1));
    }

    let respelt = Config { url: server.url() + "/v1/", timeout: 99.0, ..base() };
    Judge::with_variables(respelt, |_| None).unwrap().score(&CASE).await.unwrap();
    assert_eq!((server.seen().len(), entries(folder.path()).len()), (5, 6));
}

#[tokio::test]
async fn a_damaged_entry_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::recovering(vec![]);
    let judge = judge(cached(&server, folder.path()));
    judge.score(&Case { response: "Another proof.", ..CASE }).await.unwrap();
    let other = entries(folder.path()).remove(0);
    let misplaced = fs::read(&other).unwrap();
    fs::remove_file(other).unwrap();
    judge.score(&CASE).await.unwrap();
    let entry = entries(folder.path()).remove(0);
    let sound = fs::read_to_string(&entry).unwrap();

    let altered = sound.replace("[70", "[90").into_bytes();
    for damaged in [vec![], sound[..30].into(), vec![0xff; 5000], altered, misplaced] {
        let before = server.seen().len();
        fs::write(&entry, damaged).unwrap();
        assert_eq!(judge.score(&CASE).await.unwrap().total(), 0.7);
        assert_eq!(server.seen().len(), before + 1);
        assert_eq!(fs::read_to_string(&entry).unwrap(), sound);
    }
}

#[tokio::test]
async fn a_folder_that_cannot_be_written_is_an_error_only_at_the_start() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("scores");
    let server = Server::recovering(vec![]);
    let running = judge(cached(&server, &folder));
    fs::remove_dir(&folder).unwrap();
    fs::write(&folder, "").unwrap();
    assert_eq!(running.score(&CASE).await.unwrap().total(), 0.7);
    let error = Judge::with_variables(cached(&server, &folder), |_| None).unwrap_err();
    assert!(error.to_string().contains("set `cache` to another folder"), "{error}");
}

#[tokio::test]
async fn identical_cases_share_one_request_and_a_failure_is_not_kept() {
    let folder = tempfile::tempdir().unwrap();
    for cache in [Caching::Off, Caching::Folder(folder.path().to_owned())] {
        // No answer comes until every caller has begun, or a late one would rightly ask again.
        let gate = Arc::new(tokio::sync::Mutex::new(()));
        let held = Arc::clone(&gate);
        let server = Server::start(move |seen| {
            drop(held.blocking_lock());
            if seen.index == 0 { Answer::error(404, "loading") } else { seen.marked(7) }
        });
        let judge = Arc::new(judge(Config { cache, ..config(&server) }));
        let together = async || {
            let closed = gate.lock().await;
            let open = async {
                tokio::task::yield_now().await;
                drop(closed);
            };
            tokio::join!(score_all(&judge, &["same"; 16]), open).0
        };
        assert!(together().await.iter().all(Result::is_err));
        assert_eq!(server.seen().len(), 1);
        assert!(together().await.iter().all(Result::is_ok));
        assert_eq!(server.seen().len(), 2);
    }
}

#[tokio::test(start_paused = true)]
async fn a_cancelled_caller_strands_nobody_and_leaves_nothing() {
    let flights = Flights::default();
    let first = tokio::time::timeout(Duration::from_secs(1), flights.share("k", future::pending()));
    let (first, second) = tokio::join!(first, flights.share("k", async { 2 }));
    assert_eq!((first.ok(), second), (None, 2));
    assert_eq!(flights.share("k", async { 3 }).await, 3);
}

/// Runs itself as four processes, which all miss the cache and are given different marks.
#[tokio::test]
async fn processes_that_share_a_folder_agree() {
    const ENDPOINT: &str = "GEOINT_TEST_ENDPOINT";
    if let Ok(url) = env::var(ENDPOINT) {
        let judge = Judge::new(Config { retries: 0, ..Config::new(url, "examiner") }).unwrap();
        return println!("total: {}", judge.score(&CASE).await.unwrap().total());
    }

    let folder = tempfile::tempdir().unwrap();
    let all = Barrier::new(4);
    let server = Server::start(move |seen: &Seen| {
        all.wait();
        Answer::says(&seen.verdict([seen.index as u8; 5]).replace("Sound.", KEY))
    });
    let children = [(); 4].map(|()| {
        Command::new(env::current_exe().unwrap())
            .args(["processes_that_share_a_folder_agree", "--nocapture"])
            .envs([(ENDPOINT, &*server.url()), ("GEOINT_JUDGE_KEY", KEY)])
            .env("GEOINT_CACHE", folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap()
    });
    let totals = children.map(|child| {
        let output = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
        output.lines().find_map(|line| Some(line.split_once("total: ")?.1.to_owned())).unwrap()
    });
    assert!(totals.iter().all(|total| *total == totals[0]), "{totals:?}");
    assert_eq!(server.seen()[3].authorization, Some(format!("Bearer {KEY}")));
    let [entry] = &entries(&folder.path().join("judge"))[..] else { panic!("expected one file") };
    assert!(!fs::read_to_string(entry).unwrap().contains(KEY));
}
