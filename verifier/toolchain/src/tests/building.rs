//! Building, repairing and pruning the library.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::SystemTime;
use std::{env, thread};

use super::{Machine, VERSION, assert_mentions, set_up, settings};
use crate::error::At;
use crate::files::TICK;
use crate::store::{KEPT, LIFETIME};
use crate::{Progress, SetupError, Stage, Toolchain};

fn module(toolchain: &Toolchain, name: &str) -> PathBuf {
    env::split_paths(&toolchain.lean_path).next().unwrap().join(format!("{name}.olean"))
}

fn text(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

fn wait_until_held(machine: &Machine) {
    for _ in 0..2400 {
        if machine.journal("lean").ends_with("held") {
            return;
        }
        thread::sleep(TICK);
    }
    panic!("Lake did not start: {}", machine.journal("lean"));
}

/// Sets up while another Lake is held, and releases that only after being seen to wait for it.
fn ensure_after_waiting(machine: &Machine) -> Toolchain {
    let release = |progress: Progress| {
        let held = fs::remove_file(machine.path("lean/hold")).is_ok();
        assert!(!held || progress.stage == Stage::Waiting, "{progress:?}");
    };
    set_up(&machine.settings, ["a", "b"], &release).unwrap().0
}

#[test]
fn the_first_run_builds_and_the_second_does_nothing() {
    let machine = Machine::with_lean();
    let (first, reports) = machine.observe();
    let first = first.unwrap();
    assert_eq!(reports.last(), Some(&Progress { stage: Stage::Building, done: 3, total: Some(3) }));
    assert_eq!(first.version, VERSION);
    assert_eq!(text(module(&first, "A")), "a");
    assert_eq!(env::split_paths(&first.lean_path).nth(1), Some(machine.path("lean/lib/lean")));
    assert!(first.worker.starts_with(machine.path("cache")));

    let (second, reports) = machine.observe();
    assert_eq!((second.unwrap(), reports), (first, vec![]));
    assert_eq!(machine.journal("lean"), "start A B end");
}

#[test]
fn two_first_runs_build_once() {
    let machine = Machine::with_lean();
    machine.write("lean/hold", "");
    thread::scope(|scope| {
        let first = scope.spawn(|| machine.ensure().unwrap());
        wait_until_held(&machine);
        assert_eq!(ensure_after_waiting(&machine), first.join().unwrap());
    });
    assert_eq!(machine.journal("lean"), "start A B held released end");
}

/// Kills a run and its Lake in the middle of a build, which leaves Lake's child at work.
#[test]
fn a_killed_run_and_its_orphans_leave_a_working_cache() {
    const VICTIM: &str = "GEOINT_TEST_VICTIM";
    if let Some(folder) = env::var_os(VICTIM).map(PathBuf::from) {
        let mut settings = settings(&folder);
        settings.lean = Some(folder.join("lean"));
        set_up(&settings, ["a", "b"], &|_| {}).unwrap();
        return;
    }

    let machine = Machine::with_lean();
    machine.write("lean/hold", "");
    let mut victim = Command::new(env::current_exe().unwrap())
        .arg("a_killed_run_and_its_orphans_leave_a_working_cache")
        .env(VICTIM, machine.path(""))
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    wait_until_held(&machine);
    victim.kill().and_then(|()| victim.wait()).unwrap();
    let lake = text(machine.path("lean/pid"));
    let killed = Command::new("sh").args(["-c", r#"kill -9 "$0""#, lake.trim()]).status();
    assert!(killed.unwrap().success());

    let toolchain = ensure_after_waiting(&machine);
    assert_eq!(text(toolchain.worker), "whole-worker");
    assert_eq!(machine.journal("lean"), "start A B held released start end");
}

#[test]
fn a_damaged_build_is_repaired() {
    let machine = Machine::with_lean();
    let toolchain = machine.ensure().unwrap();

    fs::remove_file(&toolchain.worker).unwrap();
    assert_eq!(machine.ensure().unwrap(), toolchain);
    assert_eq!(text(&toolchain.worker), "whole-worker");

    fs::write(module(&toolchain, "B"), "").unwrap();
    assert_eq!(machine.ensure().unwrap(), toolchain);
    assert_eq!(text(module(&toolchain, "B")), "b");
    assert_eq!(machine.journal("lean"), "start A B end start end start B end");
}

#[test]
fn a_damaged_marker_is_not_believed() {
    let machine = Machine::with_lean();
    for garbage in ["", "nonsense", "x y\n"] {
        let (toolchain, build) = set_up(&machine.settings, ["a", "b"], &|_| {}).unwrap();
        fs::write(build.folder.join("complete"), garbage).unwrap();
        fs::remove_file(&toolchain.worker).unwrap();
        assert_eq!(text(machine.ensure().unwrap().worker), "whole-worker");
    }
}

#[test]
fn a_changed_library_starts_from_the_nearest_build() {
    let machine = Machine::with_lean();
    let build = |texts| set_up(&machine.settings, texts, &|_| {}).unwrap().0;
    let (first, _, third) = (build(["a", "b"]), build(["x", "y"]), build(["a", "c"]));
    assert_eq!(machine.journal("lean"), "start A B end start A B end start B end");
    assert_eq!([text(module(&first, "B")), text(module(&third, "B"))], ["b", "c"]);
}

#[test]
fn another_lean_builds_from_nothing() {
    let mut machine = Machine::with_lean();
    let first = machine.ensure().unwrap();
    machine.settings.lean = Some(machine.add_lean("other", VERSION));
    assert_ne!(machine.ensure().unwrap().worker, first.worker);
    assert_eq!(machine.journal("other"), "start A B end");
}

#[test]
fn pruning_spares_the_builds_that_are_recent_or_in_use() {
    let machine = Machine::with_lean();
    let build = |n: usize| set_up(&machine.settings, ["a", &n.to_string()], &|_| {}).unwrap().1;
    let in_use = build(0);
    let folders: Vec<_> = (1..=KEPT + 1).map(|n| build(n).folder.clone()).collect();
    assert!(in_use.is_complete());
    assert!(!folders[0].exists());
    assert!(folders[1..].iter().all(|folder| folder.exists()));

    let lease = File::options().write(true).open(folders[5].with_extension("used")).unwrap();
    lease.set_modified(SystemTime::now() - 2 * LIFETIME).unwrap();
    build(100);
    assert!(!folders[5].exists() && folders[1].exists());
}

#[test]
fn a_failed_build_names_its_error_and_its_log() {
    let machine = Machine::with_lean();
    let output = "✖ [1/3] Building A\ntrace: lean A.lean\nerror: A.lean:1:0: unexpected token\n";
    machine.write("lean/fail", output);
    let error = machine.ensure().unwrap_err();
    assert_mentions(&error, &["\n  error: A.lean:1:0: unexpected token\n", "build.log"]);
    assert!(matches!(error, SetupError::Build { log, .. } if text(&log) == output));

    machine.write("lean/fail", "error: failed to write: No space left on device\n");
    assert_mentions(&machine.ensure().unwrap_err(), &["the disk is full", "GEOINT_CACHE"]);

    fs::remove_file(machine.path("lean/fail")).unwrap();
    assert_eq!(text(machine.ensure().unwrap().worker), "whole-worker");
}

#[test]
fn an_unusable_cache_is_named() {
    let mut machine = Machine::with_lean();
    machine.write("cache", "a file");
    assert_mentions(&machine.ensure().unwrap_err(), &["cache/builds", "GEOINT_CACHE"]);
    machine.settings.cache = Some(machine.path("a:b"));
    assert_mentions(&machine.ensure().unwrap_err(), &["a:b", "LEAN_PATH"]);
    machine.settings.cache = None;
    assert_mentions(&machine.ensure().unwrap_err(), &["no cache folder", "GEOINT_CACHE"]);

    let error = |kind| Err::<(), _>(io::Error::from(kind)).at(Path::new("/c")).unwrap_err();
    assert_mentions(&error(ErrorKind::ReadOnlyFilesystem), &["cannot write to /c"]);
    assert_mentions(&error(ErrorKind::StorageFull), &["the disk is full at /c"]);
}
