//! Statements for the rows of a table that has no ids.

use std::io::Cursor;

use geoint_curation::table::{Attachment, Cell, Statements, import_row};
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use serde_json::{Value, json};

fn picture(shade: u8) -> DynamicImage {
    RgbaImage::from_pixel(3, 2, Rgba([shade, 0, 0, 255])).into()
}

/// A row as Hugging Face's copy of Geometry3K has it, with the picture encoded anew.
fn row(shade: u8, question: &str, answer: &str) -> Cell {
    let mut png = Cursor::new(Vec::new());
    picture(shade).into_rgb8().write_to(&mut png, ImageFormat::Png).unwrap();
    let image = Cell::Struct(vec![("bytes".into(), Cell::Bytes(png.into_inner()))]);
    Cell::Struct(vec![
        ("images".into(), Cell::List(vec![image])),
        ("problem".into(), Cell::Plain(format!("<image>{question}").into())),
        ("answer".into(), Cell::Plain(answer.into())),
    ])
}

#[test]
fn a_row_gets_the_statement_of_its_picture_question_and_answer() {
    let folder = tempfile::tempdir().unwrap();
    let record = |id: &str, shade: u8, text: &str, answer: &str| {
        let image = format!("{shade}.png");
        picture(shade).save(folder.path().join(&image)).unwrap();
        let statement = (id != "unstated").then(|| format!("statement of {id}"));
        json!({ "id": id, "kind": "answer", "text": text, "image": image, "answer": answer, "statement": statement })
    };
    let mut typeset = record("typeset", 3, "Find the side.", "5");
    typeset["latex_text"] = "Find each side.".into();
    let records = [
        record("angle", 1, "Find m \\angle A B C.", "40°"),
        record("x", 1, "Find x.", "40"),
        record("other x", 2, "Find x.", "40"),
        typeset,
        record("unstated", 4, "Find x.", "1"),
        record("one", 5, "Find x.", "1"),
        record("rival", 5, "Find x.", "1"),
    ];
    let sets = [crate::set_in(folder.path(), &records)];
    let statements = Statements::new(&sets).unwrap();
    let table = [
        (row(1, "Find $m\\angle ABC$", "40"), Attachment::Attached, Some("angle")),
        (row(1, "Find $x$.", "40"), Attachment::Attached, Some("x")),
        (row(2, "Find $x.$", "40"), Attachment::Attached, Some("other x")),
        (row(3, "Find each side.", "5"), Attachment::Attached, Some("typeset")),
        (row(1, "Find $y$.", "40"), Attachment::OtherQuestion, None),
        (row(1, "Find $x$.", "41"), Attachment::OtherAnswer, None),
        (row(9, "Find $x$.", "40"), Attachment::NoPicture, None),
        (row(4, "Find $x$.", "1"), Attachment::Unstated, None),
        (row(5, "Find $x$.", "1"), Attachment::Ambiguous, None),
    ];
    for (row, attachment, id) in table {
        let mut row = import_row(&row, 1, "train-1", true).unwrap();
        assert_eq!(statements.attach(&mut row), Ok(attachment));
        assert_eq!(row.entry.record().statement, id.map(|id| format!("statement of {id}")));
        if id == Some("angle") {
            let fields = ["id", "answer", "statement_from"].map(|name| row.entry.get(name));
            assert_eq!(fields, ["train-1", "40°", "angle"].map(|text| Some(Value::from(text))));
        }
    }
}
