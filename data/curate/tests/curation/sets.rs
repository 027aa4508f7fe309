//! Reading, deduplicating, splitting and counting.

use std::collections::HashMap;
use std::path::Path;

use geoint_curation::dedupe::{Fate, fates};
use geoint_curation::set::{Folder, Set};
use geoint_curation::split::{Plan, Side, deal};
use geoint_curation::stats::{Auxiliary, Lengths, Stats, markdown};
use geoint_curation::{Category, Numbers, key_of_record};
use serde_json::{Value, json};

use crate::{set, set_in};

#[test]
fn fields_are_written_back_as_they_were_read() {
    let line = r#"{"big":123456789012345678901234567890,"id":7,"kind":"Proof","text":"\u00e9","steps":["geo"],"x":{"y": 0.10000000000000002, "z": null}}"#;
    let text = format!("\u{feff}{line}\r\n\r\n{{\"id\":1,\"kind\":3}}\n{line}\n");
    let mut set = Set::read("f", Folder::at(Path::new(".")), text.as_bytes()).unwrap();
    set.refuse_repeated_ids();
    assert_eq!(set.entries[0].to_string(), line);
    let faults: Vec<String> = set.faults.iter().map(ToString::to_string).collect();
    let kind = "f:3: `kind` must be \"answer\" or \"proof\"";
    assert_eq!(faults, [kind, "f:4: `id` \"7\" repeats that of line 1"]);
}

#[test]
fn images_are_found_from_another_folder() {
    let root = tempfile::tempdir().unwrap();
    let folder = |path: &str| Folder::at(&root.path().join(path));
    let table = [
        ("a", "a", "./i/x.png", None),
        ("a", "b/new", "i/x.png", Some("../../a/i/x.png")),
        ("a/b", "a", "../x.png", Some("x.png")),
        ("a", "a/../a/b", "x.png", Some("../x.png")),
        ("a", "b", "/pictures/x.png", None),
    ];
    for (from, to, path, expected) in table {
        assert_eq!(folder(to).path_to(&folder(from), path).as_deref(), expected);
    }
    #[cfg(unix)]
    {
        std::fs::create_dir_all(root.path().join("deep/down")).unwrap();
        std::os::unix::fs::symlink("deep/down", root.path().join("link")).unwrap();
        assert_eq!(folder("link").path_to(&folder("a"), "x.png").unwrap(), "../../a/x.png");
    }
}

#[test]
fn duplicates_need_the_same_answer_and_without_a_statement_the_same_picture() {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in [("a", "one"), ("b", "one"), ("c", "two")] {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    let stated = |id, length, answer| {
        let statement =
            format!("({id} Z : Point) (h : dist Z {id} = {length}) : dist {id} Z = answer(_)");
        json!({ "id": id, "kind": "answer", "statement": statement, "answer": answer, "choices": ["1", "1/2"] })
    };
    let pictured = |id| json!({ "id": id, "kind": "answer", "text": "Find x.", "image": id });
    let mut fuller = stated("B", "1 / 2", "B");
    fuller["steps"] = "geo".into();
    let records = [
        stated("A", "0.5", "0.5"),
        fuller,
        stated("C", "0.5", "1"),
        stated("D", "1", "1"),
        pictured("a"),
        pictured("b"),
        pictured("c"),
    ];
    let set = set_in(folder.path(), &records);
    let told = |numbers| {
        let tell = |fate: &Fate| match fate {
            Fate::Kept => "kept".to_owned(),
            Fate::Contradicts(rival) => format!("≠{}", rival.entry.record().id),
            Fate::Repeats(original, _) => format!("={}", original.entry.record().id),
        };
        fates(&set, &[], numbers).iter().map(tell).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(told(Numbers::Kept), "=B kept ≠B kept kept =a kept");
    assert_eq!(told(Numbers::Ignored), "=B kept =B =B kept =a kept");
}

#[test]
fn a_split_is_stratified_and_keeps_shapes_and_parts_together() {
    let mut rng = fastrand::Rng::with_seed(5);
    let mut record = |n: usize| {
        let shape = rng.usize(..500);
        let word: String = shape.to_string().bytes().map(|digit| char::from(digit + 49)).collect();
        json!({
            "id": n, "kind": if shape.is_multiple_of(3) { "proof" } else { "answer" },
            "category": Category::ALL[shape % 4], "text": format!("Find {word} if AB = {n}."),
            "parent": (n < 60).then_some(format!("whole {}", n / 2)),
        })
    };
    let set = set(&(0..1000).map(&mut record).collect::<Vec<Value>>());
    let records = set.records();
    let plan = |seed| Plan { seed, test: 0.2, validation: 0.1 };
    for seed in 0..3 {
        let sides = deal(&records, plan(seed));
        let (mut owners, mut counts) = (HashMap::new(), HashMap::<_, [f64; 3]>::new());
        for (record, &side) in records.iter().zip(&sides) {
            assert_eq!(
                *owners.entry(key_of_record(record, Numbers::Ignored)).or_insert(side),
                side
            );
            counts.entry((&record.category, record.kind)).or_default()[side as usize] += 1.0;
        }
        assert!(sides[..60].chunks(2).all(|parts| parts[0] == parts[1]));
        for [train, validation, test] in counts.into_values() {
            let all = train + validation + test;
            assert!((test - 0.2 * all).abs() < 2.0 && (validation - 0.1 * all).abs() < 2.0);
        }
        assert_ne!(sides, deal(&records, plan(seed + 1)));
        let reversed: Vec<_> = records.iter().rev().copied().collect();
        assert!(deal(&reversed, plan(seed)).iter().rev().eq(&sides));
    }
    let few = deal(&records[100..102], Plan { seed: 0, test: 0.01, validation: 0.0 });
    assert!(few.contains(&Side::Train) && few.contains(&Side::Test));
}

#[test]
fn counts_and_lengths() {
    let set = set(&[
        json!({ "id": 1, "kind": "proof", "text": "求证AB=1.5", "constructions": "connect A B", "category": "Circle" }),
        json!({ "id": 2, "kind": "answer", "text": "Find \\angle A.", "constructions": "-- none" }),
        json!({ "id": 3, "kind": "answer", "text": "Find \\angle B.", "category": "a|<b>" }),
    ]);
    let stats = Stats::of(&set.records());
    assert_eq!((stats.problems.answer, stats.problems.proof, stats.shapes), (2, 1, 2));
    assert!(stats.auxiliary.values().all(|count| count.all == 1));
    assert_eq!(stats.auxiliary[&Auxiliary::With].proof, 1);
    assert_eq!(["circle", "none", "function"].map(|name| stats.categories[name]), [1, 1, 0]);
    assert_eq!(stats.lengths["text"], Some(Lengths { count: 3, min: 4, max: 5, mean: 13.0 / 3.0 }));
    assert_eq!(stats.lengths["solution"], None);
    let rows = [["x", "n"], ["a|<b>\n", "1"]].map(|row| row.map(str::to_owned).to_vec());
    assert_eq!(
        markdown(&rows),
        "| x         |   n |\n| --------- | --: |\n| a\\|\\<b\\>  |   1 |\n"
    );
}

#[test]
fn a_table_makes_no_mention_or_link() {
    let table = markdown(&[vec!["@ann http://a.org WWW.a.org".to_owned()]]);
    assert!(table.starts_with(r"| \@ann http\://a.org WWW\.a.org |"), "{table}");
}
