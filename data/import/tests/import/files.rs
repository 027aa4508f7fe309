use std::fs;
use std::path::Path;

use geoint_datasets::Set;

use crate::{formalgeo, geometry3k};

fn triangle() -> String {
    formalgeo::problem("Shape(AB,BC,CA)", "EquilateralTriangle(ABC)", "Value(∠(ABC))").to_string()
}

fn write(path: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

#[test]
fn any_part_of_formalgeo_is_found_in_order_with_its_diagrams() {
    let root = tempfile::tempdir().unwrap();
    let set = root.path().join("set");
    let problems = ["7.json", "10.json"].map(|name| set.join("problems").join(name));
    problems.iter().for_each(|path| write(path, triangle()));
    for other in ["info.json", "gdl/words.json", "expanded/7.json", "problems/._7.json"] {
        write(&set.join(other), "{}");
    }
    write(&set.join("diagrams/7.png"), "");
    for part in [root.path(), &set, &set.join("problems")] {
        assert_eq!(Set::FormalGeo.find(part).unwrap(), problems);
    }
    assert_eq!(Set::FormalGeo.find(&problems[0]).unwrap(), problems[..1]);
    let record = Set::FormalGeo.import(&problems[0]).unwrap();
    assert_eq!(Path::new(record["image"].as_str().unwrap()), set.join("diagrams/7.png"));
}

#[test]
fn any_part_of_geometry3k_is_found() {
    let root = tempfile::tempdir().unwrap();
    let problems = ["train/9", "test/10"].map(|name| root.path().join(name));
    problems.iter().for_each(|folder| geometry3k::write(folder, "", "", "Equals(x,1)"));
    assert_eq!(Set::Geometry3k.find(root.path()).unwrap(), problems);
    for part in [root.path().join("train"), problems[0].clone(), problems[0].join("data.json")] {
        assert_eq!(Set::Geometry3k.find(&part).unwrap(), problems[..1]);
    }

    fs::remove_file(problems[0].join("logic_form.json")).unwrap();
    let record = Set::Geometry3k.import(&problems[0]).unwrap();
    assert_eq!(record["reason"], "its folder has no logic_form.json");
    fs::remove_file(problems[1].join("data.json")).unwrap();
    assert_eq!(
        Set::Geometry3k.import(&problems[1]).unwrap_err().path,
        problems[1].join("data.json")
    );
}

#[test]
fn a_byte_order_mark_makes_no_difference() {
    let root = tempfile::tempdir().unwrap();
    let path = root.path().join("7.json");
    let import = |bytes: Vec<u8>| {
        write(&path, bytes);
        Set::FormalGeo.import(&path).unwrap()
    };
    let marked = format!("\u{feff}{}", triangle());
    let plain = import(triangle().into());
    assert_eq!(import(marked.encode_utf16().flat_map(u16::to_le_bytes).collect()), plain);
    assert_eq!(import(marked.into()), plain);
}

#[test]
fn a_problem_with_a_statement_needs_no_text() {
    let root = tempfile::tempdir().unwrap();
    let path = root.path().join("7.json");
    write(&path, triangle().replace("Find it.", ""));
    let record = Set::FormalGeo.import(&path).unwrap();
    assert!(record.contains_key("statement") && !record.contains_key("text"));
}

#[test]
fn bad_files_are_named_with_the_cause() {
    let root = tempfile::tempdir().unwrap();
    for set in [Set::FormalGeo, Set::Geometry3k] {
        assert!(set.find(root.path()).unwrap_err().to_string().contains("holds no problem"));
        assert!(set.find(&root.path().join("gone")).unwrap_err().to_string().contains("gone"));
    }
    let path = root.path().join("7.json");
    for (bytes, cause) in [
        (&b""[..], "not JSON"),
        (b"[1]", "not a JSON object"),
        (b"{\"a\": \"\xe9\"}", "not UTF-8"),
        (b"{}", "not a FormalGeo problem"),
        (br#"{"problem_text_en": "?", "text_cdl": 3}"#, "`text_cdl` is not a list"),
    ] {
        write(&path, bytes);
        let message = Set::FormalGeo.import(&path).unwrap_err().to_string();
        assert!(message.contains("7.json") && message.contains(cause), "{message}");
    }
}
