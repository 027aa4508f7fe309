use std::fs;

use geoint_curation::table::{Cell, Image, Layout, Names, export, import_row, read_rows};
use serde_json::{Value, json};

const PNG: &[u8] = b"\x89PNG and so on";

#[test]
fn every_layout_gives_back_the_records_and_their_images() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.png"), PNG).unwrap();
    fs::write(folder.path().join("b.svg"), "<svg/>").unwrap();
    let record = |n: usize| match n % 3 {
        0 => {
            json!({ "id": n, "kind": "proof", "text": "<image>", "steps": ["geo"], "prompt": [null] })
        }
        1 => {
            json!({ "id": n, "kind": "answer", "text": "甲", "image": "a.png", "choices": [1, "2"], "answer": 1 })
        }
        _ => {
            json!({ "id": n, "kind": "proof", "text": "x", "solution_image": "b.svg", "image": "a.png", "record": 1 })
        }
    };
    let set = crate::set_in(folder.path(), &(0..205).map(record).collect::<Vec<Value>>());
    let table = folder.path().join("t.parquet");
    for layout in [Layout::Datasets, Layout::Verl, Layout::EasyR1] {
        export(&set, layout, "source", "train", fs::File::create(&table).unwrap()).unwrap();
        let rows: Vec<_> = read_rows(&table).unwrap().map(Result::unwrap).collect();
        assert_eq!(rows.len(), set.entries.len());
        for (row, entry) in rows.iter().zip(&set.entries) {
            let imported = import_row(row, 1, "spare", true).unwrap();
            assert_eq!(imported.entry.to_string(), entry.to_string(), "{layout:?}");
            let image = |(field, name): (&str, &str)| {
                let bytes = fs::read(folder.path().join(name)).unwrap();
                Image { field: field.into(), name: name.into(), bytes }
            };
            assert_eq!(imported.images, entry.images().map(image).collect::<Vec<_>>());
        }
    }
    let bytes = fs::read(&table).unwrap();
    fs::write(&table, &bytes[..bytes.len() / 2]).unwrap();
    assert!(read_rows(&table).is_err());
}

#[test]
fn a_name_in_a_table_is_no_path_and_replaces_nothing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.png"), "mine").unwrap();
    let mut names = Names::new(folder.path());
    let mut name = |name: &str, bytes: &[u8]| {
        names.of(&Image { field: "image".into(), name: name.into(), bytes: bytes.into() })
    };
    assert_eq!(name("../../up.png", PNG), "up.png");
    assert_eq!(name("C:\\x\\up.png", PNG), "up.png");
    assert_eq!(name("/etc/.profile", b"text"), "image.bin");
    assert_eq!(name("-a b\n.sh", PNG), "a_b_.png");
    let others = [name("up.png", b"\x89PNG other"), name("UP.png", PNG), name("mine.png", PNG)];
    assert!(others.iter().all(|name| name.contains('-') && name.ends_with(".png")), "{others:?}");
}

#[test]
fn columns_are_read_as_spreadsheets_and_other_writers_leave_them() {
    let text = |text: &str| Cell::Plain(text.into());
    let row = Cell::Struct(vec![
        ("ID".into(), text("a")),
        ("problem".into(), Cell::Bytes("Find ∠A.".into())),
        ("Answer ".into(), text("B")),
        ("options".into(), Cell::List(vec![text("1"), text("2")])),
        ("Hash".into(), Cell::Bytes(vec![0xab])),
    ]);
    let expected = json!({
        "id": "a", "kind": "answer", "text": "Find ∠A.", "answer": "B", "choices": ["1", "2"],
        "options": ["1", "2"], "Hash": "ab",
    });
    assert_eq!(json!(import_row(&row, 1, "spare", true).unwrap().entry.record()), expected);
}
