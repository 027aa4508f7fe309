//! `geoint data`: the commands that work on a set that is already there.

mod folders;

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common::geoint;

const PNG: &[u8] = b"\x89PNG and so on";

/// A folder to run in, with `in/problems.jsonl` and `in/a.png`.
struct Desk(TempDir);

struct Run {
    status: i32,
    out: String,
    said: String,
}

fn parsed(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

impl Desk {
    fn with(records: &[Value]) -> Desk {
        let desk = Desk(tempfile::tempdir().unwrap());
        fs::create_dir(desk.path("in")).unwrap();
        fs::write(desk.path("in/a.png"), PNG).unwrap();
        let lines: String = records.iter().map(|record| format!("{record}\n")).collect();
        fs::write(desk.path("in/problems.jsonl"), lines).unwrap();
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn records(&self, name: &str) -> Vec<Value> {
        parsed(&fs::read_to_string(self.path(name)).unwrap())
    }

    fn run(&self, arguments: &str) -> Run {
        self.geoint(&format!("data {arguments}"))
    }

    fn geoint(&self, arguments: &str) -> Run {
        let output = geoint(arguments).current_dir(&self.0).output().unwrap();
        let [out, said] = [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
        Run { status: output.status.code().unwrap(), out, said }
    }

    fn done(&self, arguments: &str) -> Run {
        let run = self.run(arguments);
        assert_eq!(run.status, 0, "{arguments}: {}", run.said);
        run
    }
}

fn prose(id: &str, text: &str) -> Value {
    json!({ "id": id, "kind": "answer", "text": text, "answer": "1", "image": "a.png" })
}

#[test]
fn a_set_goes_from_exam_papers_to_parquet_and_back() {
    let mut chords = prose("chords", "AB is a chord. (1) Prove OA = OB. (2) Find AB.");
    chords["credit"] = json!({ "set": "A <b>book</b>", "licence": "CC BY 4.0" });
    let kite = |id, names| prose(id, &format!("{names} is a kite. Find its area."));
    let desk = Desk::with(&[chords, kite("kite", "ABCD"), kite("copy", "PQRS")]);
    desk.done("split-parts in/problems.jsonl --out a/b/parts.jsonl");
    desk.done("categorize a/b/parts.jsonl --out sorted.jsonl");
    let said = desk.done("dedupe sorted.jsonl --out c/unique.jsonl").said;
    let dropped = "dropped \"copy\" (sorted.jsonl:4) as a duplicate of \"kite\" (sorted.jsonl:3)";
    assert!(said.contains(dropped), "{said}");
    desk.done("split c/unique.jsonl --test 30% --out splits");
    let stats =
        parsed(&desk.done("stats --json splits/train.jsonl splits/test.jsonl").out).remove(0);
    assert_eq!(stats["total"]["problems"], json!({ "all": 3, "answer": 2, "proof": 1 }));
    assert_eq!(stats["total"]["categories"]["circle"], 2);
    assert_eq!(stats["splits"]["test"]["categories"]["quadrilateral"], 1);

    desk.done("export splits/train.jsonl splits/test.jsonl --out tables");
    let card = fs::read_to_string(desk.path("tables/README.md")).unwrap();
    assert!(card.contains("license: [\"cc-by-4.0\",\"unknown\"]"), "{card}");
    assert!(card.contains(r"| A \<b\>book\</b\> |  CC BY 4.0 |        2 |"), "{card}");
    desk.done("import tables --out back");
    for split in ["train", "test"] {
        let mut expected = desk.records(&format!("splits/{split}.jsonl"));
        for record in &mut expected {
            assert_eq!(record["image"], "../in/a.png");
            record["image"] = "images/a.png".into();
        }
        assert_eq!(desk.records(&format!("back/{split}.jsonl")), expected);
    }
    assert_eq!(fs::read(desk.path("back/images/a.png")).unwrap(), PNG);
}

#[test]
fn an_import_attaches_statements_and_counts_the_rows_without() {
    let desk = Desk::with(&[prose("a", "Find $x$."), prose("b", "Find $y$.")]);
    let mut stated = prose("known-1", "Find x.");
    stated["statement"] = "(A B : Point) (h : dist A B = 1) : dist B A = answer(_)".into();
    fs::write(desk.path("in/stated.jsonl"), stated.to_string()).unwrap();
    desk.done("export in/problems.jsonl --out tables");
    assert!(desk.done("import tables --out back").said.contains("2 without a statement"));
    let said = desk.done("import tables --statements in/stated.jsonl --out back").said;
    assert!(said.contains("1 without a statement\n      1 got a statement"), "{said}");
    let records = desk.records("back/train.jsonl");
    assert_eq!(
        [&records[0]["statement"], &records[1]["statement"]],
        [&stated["statement"], &json!(null)]
    );
}

const WRITERS: [&str; 5] = ["split-parts", "categorize", "dedupe", "split", "export"];

#[test]
fn a_bad_record_stops_a_command_unless_it_may_be_skipped() {
    let bad = json!({ "id": "bad", "kind": "proof", "text": "x", "figure": [1] });
    let desk = Desk::with(&[prose("a", "Find a chord."), bad, prose("b", "Find a kite.")]);
    for command in WRITERS {
        let run = desk.run(&format!("{command} in/problems.jsonl --out {command}"));
        assert!(run.said.contains("in/problems.jsonl:2: `figure` must be"), "{}", run.said);
        assert_eq!((run.status, desk.path(command).exists()), (2, false));
        let run = desk.run(&format!("{command} in/problems.jsonl --out {command} --skip-bad"));
        assert_eq!((run.status, desk.path(command).exists()), (1, true));
    }
}

#[test]
fn a_missing_image_is_reported_first_and_stops_an_export() {
    let desk = Desk::with(&[prose("a", "Find a chord."), prose("b", "Find a kite.")]);
    fs::remove_file(desk.path("in/a.png")).unwrap();
    for command in WRITERS {
        let run = desk.run(&format!("{command} in/problems.jsonl --out {command}"));
        let first = run.said.lines().next().unwrap();
        assert!(first.contains("in/problems.jsonl:1: `image`: there is no file"), "{first}");
        assert_eq!(desk.path(command).exists(), command != "export");
    }
    fs::write(desk.path("in/a.png"), "<svg/>").unwrap();
    assert!(desk.run("export in/problems.jsonl --out export").said.contains("is not PNG"));
}

#[test]
fn nothing_of_the_users_is_overwritten() {
    let desk = Desk::with(&[prose("a", "Find a chord."), prose("b", "Find a kite.")]);
    fs::rename(desk.path("in/problems.jsonl"), desk.path("in/test.jsonl")).unwrap();
    fs::write(desk.path("in/README.md"), "mine").unwrap();
    let contents = || {
        let files = desk.path("in").read_dir().unwrap().map(|file| file.unwrap().path());
        files
            .map(|file| (fs::read(&file).unwrap(), file))
            .collect::<std::collections::BTreeSet<_>>()
    };
    let before = contents();
    let attempts = [
        "categorize in/test.jsonl --out in/../in/test.jsonl",
        "split-parts in/test.jsonl --out in/a.png",
        "dedupe in/test.jsonl --report in/test.jsonl",
        "dedupe in/test.jsonl --report in/x --out in/./x",
        "validate in/test.jsonl --out in/test.jsonl",
        "split in/test.jsonl --out in",
        "export in/test.jsonl --out in",
        "import in/a.png --out in",
    ];
    for arguments in attempts {
        assert_eq!(desk.run(arguments).status, 2, "{arguments}");
        assert_eq!(contents(), before, "{arguments}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_redirected_output_finds_its_images_too() {
    let desk = Desk::with(&[prose("a", "Find a chord.")]);
    assert_eq!(parsed(&desk.done("categorize in/problems.jsonl").out)[0]["image"], "in/a.png");
    let file = fs::File::create(desk.path("in/new.jsonl")).unwrap();
    let mut command = geoint("data categorize in/problems.jsonl");
    assert!(command.current_dir(&desk.0).stdout(file).output().unwrap().status.success());
    assert_eq!(desk.records("in/new.jsonl")[0]["image"], "a.png");
}

#[test]
fn validation_names_the_field_that_is_wrong() {
    let statement = "(A B C M : Point) (ab : dist A B = 17) (ac : dist A C = 17) \
        (bc : dist B C = 16) (hM : Midpoint M B C) : dist A M = answer(_)";
    let steps = "have p : line A M ⟂ line B C := by geo [isosceles_median]\nhave b : dist B M = 8 := by geo\ngeo [pythagoras]";
    let easy =
        |length: &str| format!("(A B : Point) (h : dist A B = {length}) : dist B A = answer(_)");
    let table = [
        (json!({}), ""),
        (json!({ "steps": "have h : dist A M = 1 := by geo\ngeo" }), "error steps"),
        (json!({ "answer": "14" }), "error answer"),
        (json!({ "constructions": "connect A Z" }), "error constructions"),
        (json!({ "statement": "(A : Point) : dist A Z = 1" }), "error statement"),
        (json!({ "statement": easy("-1") }), "error statement"),
        (json!({ "statement": "(A B : Point) : A = B", "kind": "proof" }), "error statement"),
        (json!({ "image": "lost.png" }), "error image"),
        (
            json!({ "figure": { "A": [0, 15], "B": [-8, 0], "C": [8, 0], "M": [12, 0] } }),
            "warning figure",
        ),
        (
            json!({ "statement": easy("√2"), "answer": "1.41", "steps": null }),
            "warning answer, warning statement",
        ),
        (json!({ "statement": easy("15"), "steps": "geo" }), "warning statement"),
    ];
    let record = |(id, (changes, _)): (usize, &(Value, &str))| {
        let mut record = json!({ "id": id, "kind": "answer", "statement": statement, "answer": "15", "steps": steps });
        record.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        record
    };
    let desk = Desk::with(&table.iter().enumerate().map(record).collect::<Vec<_>>());
    let run = desk
        .run("validate in/problems.jsonl --json --out sound.jsonl --drop-one-step --steps named");
    let results = parsed(&run.out);
    assert_eq!((run.status, results.len()), (1, table.len()), "{}", run.said);
    for (result, (_, expected)) in results.iter().zip(&table) {
        let findings = result["findings"].as_array().unwrap().iter();
        let found: Vec<_> = findings.map(|f| format!("{} {}", f["level"], f["field"])).collect();
        assert_eq!(found.join(", ").replace('"', ""), *expected, "{result}");
    }
    assert_eq!((&results[0]["checked"], &results[10]["one_step"]), (&json!(true), &json!(true)));
    let message = &results[2]["findings"][0]["message"];
    let wanted = "its `answer` disagrees with its statement: it is 14, but the statement gives 15";
    assert_eq!((message, &results[10]["immediate"]), (&json!(wanted), &json!(true)));
    let sound: Value =
        desk.records("sound.jsonl").iter().map(|record| record["id"].clone()).collect();
    assert_eq!(sound, json!([0, 8]));
}

#[test]
fn no_example_has_an_error() {
    let output = geoint("data validate examples/rewards/problems.jsonl").output().unwrap();
    let out = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && out.contains(": warning: "), "{out}");
}
