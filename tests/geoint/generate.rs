//! `geoint data generate`

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use geoint_curation::{Category, Numbers, key_of_record};
use geoint_generator::reference_response;
use geoint_verifier::record::{Kind, Record};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common::{fed, geoint};

const COUNT: usize = 40;

fn generate(arguments: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let output =
        geoint(&format!("data generate {arguments} --out")).arg(folder.path()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert!(output.stdout.is_empty());
    folder
}

fn text(folder: &Path) -> String {
    fs::read_to_string(folder.join("problems.jsonl")).unwrap()
}

fn records(folder: &Path) -> Vec<Record> {
    text(folder).lines().map(|line| Record::from_json(line).unwrap()).collect()
}

fn lines(bytes: &[u8]) -> Vec<Value> {
    String::from_utf8_lossy(bytes).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The names of a record's auxiliary points.
fn constructed(record: &Record) -> Vec<&str> {
    let lines = record.constructions.as_deref().unwrap().lines();
    lines.filter_map(|line| line.strip_prefix("construct ")?.split(' ').next()).collect()
}

static SET: LazyLock<TempDir> =
    LazyLock::new(|| generate(&format!("--seed 1 --count {COUNT} --jobs 2")));

#[test]
fn a_set_has_every_category_and_kind_and_no_problem_twice() {
    let records = records(SET.path());
    assert_eq!(records.len(), COUNT);
    let categories: BTreeSet<Category> =
        records.iter().map(|record| record.category.as_deref().unwrap().parse().unwrap()).collect();
    assert_eq!(categories, Category::ALL.into());
    assert!([Kind::Answer, Kind::Proof].iter().all(|&kind| records.iter().any(|r| r.kind == kind)));
    let problems: BTreeSet<_> = records.iter().map(|r| key_of_record(r, Numbers::Kept)).collect();
    assert_eq!(problems.len(), COUNT);
    assert!(records.iter().filter(|record| !constructed(record).is_empty()).count() >= COUNT / 8);
}

#[test]
fn a_set_has_the_topics_of_the_exam_and_a_circle_that_needs_a_point() {
    let records = records(SET.path());
    for topic in ["conic", "analytic", "vectors", "trigonometry", "centres", "round"] {
        assert!(records.iter().any(|record| record.extra["topic"] == topic), "{topic}");
    }
    assert!(records.iter().any(|r| r.extra["topic"] == "circle" && !constructed(r).is_empty()));
}

#[test]
fn four_in_five_of_any_first_problems_need_three_reasons() {
    let mut with_three = 0;
    for (record, count) in records(SET.path()).iter().zip(1..) {
        with_three += usize::from(record.extra["reasons"].as_u64().unwrap() >= 3);
        assert!(5 * with_three >= 4 * count, "{with_three} of {count}");
    }
}

#[test]
fn a_set_names_many_families_of_theorems() {
    let steps: String = records(SET.path()).into_iter().filter_map(|r| r.steps).collect();
    let named: BTreeSet<&str> =
        steps.split("geo [").skip(1).filter_map(|rest| rest.split(']').next()).collect();
    assert!(named.len() >= 25, "{named:?}");
}

#[test]
fn each_record_is_complete() {
    for record in records(SET.path()) {
        let png = fs::read(SET.path().join(record.image.as_ref().unwrap())).unwrap();
        assert!(png.starts_with(b"\x89PNG"));
        assert!(record.extra["tikz"].as_str().unwrap().contains("tikzpicture"));
        assert!((1..=5).contains(&record.extra["difficulty"].as_u64().unwrap()));
        assert_eq!(record.extra["source"], "generated");
        assert_eq!(record.answer.is_some(), record.kind == Kind::Answer);
        assert!(!record.segments.as_ref().unwrap().is_empty());
        for prose in [&record.text, &record.solution].map(|prose| prose.as_deref().unwrap()) {
            assert!(
                !prose.contains(['{', '}', '[', ']', '|']) && !prose.contains("NaN"),
                "{prose}"
            );
        }
    }
}

#[test]
fn every_reference_solution_is_proved_and_earns_1() {
    let rollout = |record: &Record| {
        format!("{}\n", json!({"id": record.id, "response": reference_response(record)}))
    };
    let rollouts: String = records(SET.path()).iter().map(rollout).collect();
    let problems = SET.path().join("problems.jsonl");
    let rewards = lines(
        &fed(&format!("reward --strict --problems {} -", problems.display()), rollouts).stdout,
    );
    assert_eq!(rewards.len(), COUNT);
    for reward in rewards {
        assert_eq!(
            (&reward["reward"], &reward["verdict"]),
            (&json!(1.0), &json!("proved")),
            "{reward}"
        );
    }
}

#[test]
fn an_auxiliary_point_is_in_neither_the_text_nor_the_diagram() {
    for record in records(SET.path()) {
        let text = record.text.as_deref().unwrap();
        let capitals: String = (text.split(|c: char| !c.is_alphabetic()))
            .filter(|word| word.chars().all(char::is_uppercase))
            .collect();
        for point in constructed(&record) {
            assert!(!capitals.contains(point), "{point} in {text}");
            assert!(!record.figure.as_ref().unwrap().contains_key(point));
            assert!(!record.extra["tikz"].as_str().unwrap().contains(&format!("${point}$")));
        }
    }
}

#[test]
fn a_smaller_count_on_one_thread_gives_the_first_bytes() {
    let fewer = generate("--seed 1 --count 12 --jobs 1 --no-cache");
    assert_eq!(records(fewer.path()).len(), 12);
    assert!(text(SET.path()).starts_with(&text(fewer.path())));
    for image in records(fewer.path()).iter().map(|record| record.image.as_ref().unwrap()) {
        assert!(
            fs::read(fewer.path().join(image)).unwrap()
                == fs::read(SET.path().join(image)).unwrap()
        );
    }
}

#[test]
fn another_seed_gives_other_problems() {
    let statements = |folder: &Path| -> Vec<_> {
        records(folder).into_iter().map(|r| r.statement).take(3).collect()
    };
    assert_ne!(statements(generate("--seed 2 --count 3").path()), statements(SET.path()));
}

#[test]
fn a_count_of_0_gives_an_empty_file() {
    assert_eq!(text(generate("--count 0").path()), "");
}

#[test]
fn a_folder_that_cannot_be_made_is_bad_usage() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let output = geoint("data generate --count 1 --out").arg(file.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write"));
}
