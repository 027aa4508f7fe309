//! No command replaces or strands a file in its folder, unless it repeats its own run or is told to.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::{Desk, prose};
use crate::common::root;

const LEDGER: &str = "out/.geoint-runs.json";
const FIRST: &str = "data generate --seed 1 --count 2 --out out";

/// Each command, and one of the files that it writes to `out`.
const COMMANDS: [(&str, &str); 6] = [
    (FIRST, "problems.jsonl"),
    ("data split in/problems.jsonl --out out", "test.jsonl"),
    ("data export in/problems.jsonl --out out", "train.parquet"),
    ("data import tables --out out", "train.jsonl"),
    ("audit --problems in/stated.jsonl in/a.jsonl --out out", "rates.csv"),
    ("eval --problems in/stated.jsonl in/a.jsonl --out out", "scores.jsonl"),
];

fn desk() -> Desk {
    let words = ["chord", "kite", "cube", "cone", "ray", "line"];
    let desk = Desk::with(&words.map(|word| prose(word, &format!("Find a {word}."))));
    for (example, name) in [("problems", "stated"), ("rollouts", "a"), ("rollouts", "b")] {
        let text = fs::read_to_string(root().join(format!("examples/rewards/{example}.jsonl")));
        let first = text.unwrap().lines().next().unwrap().to_owned();
        fs::write(desk.path(&format!("in/{name}.jsonl")), first).unwrap();
    }
    desk.done("export in/problems.jsonl --out tables");
    desk
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match path.is_dir() {
        true => contents(&path),
        false => [(path.clone(), fs::read(path).unwrap())].into(),
    };
    paths.flat_map(read).collect()
}

impl Desk {
    fn succeeds(&self, arguments: &str) {
        let run = self.geoint(arguments);
        assert_eq!(run.status, 0, "{arguments}: {}", run.said);
    }

    /// The command names this file, and leaves `out` as it is.
    fn stops_at(&self, arguments: &str, name: &str) {
        let before = contents(&self.path("out"));
        let run = self.geoint(arguments);
        assert_eq!(run.status, 2, "{arguments}: {}", run.said);
        assert!(run.said.contains(name) && run.said.contains("--overwrite"), "{}", run.said);
        assert!(contents(&self.path("out")) == before, "{arguments}");
    }

    fn has(&self, name: &str) -> bool {
        self.path("out").join(name).exists()
    }
}

#[test]
fn a_users_file_or_edit_stays_and_a_commands_own_is_replaced() {
    for (command, name) in COMMANDS {
        let desk = desk();
        let file = desk.path("out").join(name);
        fs::create_dir(desk.path("out")).unwrap();
        fs::write(desk.path("out/notes.txt"), "mine").unwrap();
        fs::write(&file, "mine").unwrap();
        desk.stops_at(command, name);
        desk.succeeds(&format!("{command} --overwrite"));
        desk.succeeds(command);
        fs::remove_file(desk.path(LEDGER)).unwrap();
        desk.succeeds(command);
        fs::write(&file, [fs::read(&file).unwrap(), b"edited".into()].concat()).unwrap();
        desk.stops_at(command, name);
        assert_eq!(fs::read(desk.path("out/notes.txt")).unwrap(), b"mine");
    }
}

#[test]
fn a_generated_set_may_grow_but_not_shrink_or_change() {
    let desk = desk();
    let images = || desk.path("out/images").read_dir().unwrap().count();
    desk.succeeds(FIRST);
    desk.succeeds("data generate --seed 1 --count 3 --out out");
    assert_eq!(images(), 3);
    desk.stops_at(FIRST, "problems.jsonl");
    desk.stops_at("data generate --seed 2 --count 3 --out out", "problems.jsonl");
    desk.succeeds("data generate --seed 2 --count 1 --out out --overwrite");
    assert_eq!((desk.records("out/problems.jsonl").len(), images()), (1, 1));
}

#[test]
fn no_split_of_an_earlier_run_is_left_behind() {
    let desk = desk();
    desk.done("split in/problems.jsonl --validation 0.2 --out splits");
    desk.done("export splits/train.jsonl splits/validation.jsonl splits/test.jsonl --out out");
    desk.done("import out --out back");
    desk.done("split in/problems.jsonl --out splits");
    assert!(!desk.path("splits/validation.jsonl").exists());

    let export = "data export splits/train.jsonl splits/test.jsonl --out out";
    desk.stops_at(export, "validation.parquet");
    fs::remove_file(desk.path(LEDGER)).unwrap();
    desk.stops_at(export, "validation.parquet");
    desk.succeeds(&format!("{export} --overwrite"));
    assert!(!desk.has("validation.parquet"));
    desk.done("import out --out back");
    assert!(!desk.path("back/validation.jsonl").exists());
}

#[test]
fn a_report_takes_more_models_but_not_others() {
    for command in ["audit", "eval"] {
        let desk = desk();
        let of = |files: &str| format!("{command} --problems in/stated.jsonl {files} --out out");
        desk.succeeds(&of("in/a.jsonl"));
        desk.stops_at(&of("in/b.jsonl"), "report.");
        desk.succeeds(&of("in/b.jsonl in/a.jsonl --strict"));
        // A copy without the ledger is still known by its contents.
        fs::remove_file(desk.path(LEDGER)).unwrap();
        desk.succeeds(&of("in/a.jsonl"));
    }
}

#[test]
fn imports_share_a_folder_and_remove_no_image_of_another() {
    let desk = desk();
    fs::copy(desk.path("tables/train.parquet"), desk.path("in/test.parquet")).unwrap();
    desk.done("import tables/train.parquet --out out");
    desk.done("import in/test.parquet --out out");
    desk.done("import in/test.parquet --out out --no-images");
    assert!(desk.has("train.jsonl") && desk.has("images/a.png"));
    desk.done("import tables/train.parquet --out out --no-images");
    assert!(desk.has("test.jsonl") && !desk.has("images/a.png"));

    fs::copy(desk.path("in/a.png"), desk.path("out/images/a.png")).unwrap();
    desk.done("import in/test.parquet --out out");
    desk.done("import in/test.parquet --out out --no-images");
    assert!(desk.has("images/a.png"));
}
