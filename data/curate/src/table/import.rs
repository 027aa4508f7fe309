//! From a row of a table to a record and its images.
//!
//! A row that holds a whole record as JSON gives that back. Any other is read by the usual names of
//! its columns. Either way, the columns that are left become fields.

use geoint_verifier::record::Record;
use serde_json::{Map, Value, json};

use super::export::{PLACEHOLDER, SHOWN};
use super::{Cell, Image};
use crate::set::Entry;

/// The columns that hold a problem's pictures.
const PICTURES: [&str; 2] = ["image", "images"];
/// The columns that an export makes from the record.
const MADE: [&str; 7] =
    ["record", "prompt", "problem", "data_source", "ability", "reward_model", "extra_info"];

/// The columns that give a foreign row its text, in order of preference, and its answer.
const QUESTIONS: [&str; 4] = ["text", "problem", "question", "prompt"];
const ANSWERS: [&str; 2] = ["answer", "ground_truth"];

/// One row of a table, read as a problem.
pub struct Imported {
    /// Its images are still to be given their paths.
    pub entry: Entry,
    /// The images that the row holds.
    pub images: Vec<Image>,
}

/// Bytes become hex digits, and the null fields of a struct are left out.
fn json_of(cell: &Cell) -> Value {
    match cell {
        Cell::Plain(value) => value.clone(),
        Cell::Bytes(bytes) => geoint_support::hex(bytes).into(),
        Cell::List(items) => items.iter().map(json_of).collect(),
        Cell::Struct(fields) => {
            let present = fields.iter().filter(|(_, cell)| *cell != Cell::NULL);
            present.map(|(name, cell)| (name.as_str(), json_of(cell))).collect()
        }
    }
}

fn is_picture(cell: &Cell) -> bool {
    matches!(cell.field("bytes"), Cell::Bytes(_))
}

/// The name of a column that is read, for a heading such as `Answer ` from a spreadsheet.
fn usual_name(heading: &str) -> Option<&'static str> {
    let known = [&SHOWN[..], &QUESTIONS, &ANSWERS, &PICTURES, &["choices"]].concat();
    known.into_iter().find(|name| heading.trim().eq_ignore_ascii_case(name))
}

/// The record's field and the cell of each picture, and the other columns.
fn take_apart(row: &Cell) -> (Vec<(String, &Cell)>, Map<String, Value>) {
    let (mut own, mut further, mut rest) = (Vec::new(), Vec::new(), Map::new());
    let Cell::Struct(columns) = row else { return (further, rest) };
    for (name, cell) in columns.iter().filter(|(_, cell)| *cell != Cell::NULL) {
        let usual =
            usual_name(name).filter(|usual| usual == name || *row.field(usual) == Cell::NULL);
        let (name, items) = (usual.unwrap_or(name), cell.items());
        let is_attached = |item: &Cell| {
            is_picture(item) && item.field("field").text().is_some_and(|f| f.ends_with("_image"))
        };
        if PICTURES.contains(&name) {
            own.extend(items.iter().filter(|item| **item != Cell::NULL));
        } else if name == "attachments" && items.iter().all(is_attached) {
            further.extend(items.iter().filter_map(|i| Some((i.field("field").text()?.into(), i))));
        } else if name.ends_with("_image") || is_picture(cell) {
            further.push((format!("{}_image", name.trim_end_matches("_image")), cell));
        } else if let (Some(_), Cell::Bytes(bytes)) = (usual, cell) {
            // Some writers do not mark their strings as text.
            rest.insert(name.to_owned(), String::from_utf8_lossy(bytes).into());
        } else {
            rest.insert(name.to_owned(), json_of(cell));
        }
    }
    let field =
        |place| if place == 1 { "image".to_owned() } else { format!("figure{place}_image") };
    ((1..).map(field).zip(own).chain(further).collect(), rest)
}

fn image(field: String, cell: &Cell, id: &str) -> Result<Image, String> {
    let ((Cell::Bytes(bytes), _) | (_, Cell::Bytes(bytes))) = (cell, cell.field("bytes")) else {
        return Err(not_embedded(&field));
    };
    let name = cell.field("path").text().map_or_else(|| format!("{id}."), str::to_owned);
    Ok(Image { field, name, bytes: bytes.clone() })
}

fn not_embedded(field: &str) -> String {
    format!("`{field}` only names a file; embed the images in the table, or use `--no-images`")
}

/// The record in a row of an export, with the columns that were added to it since.
fn exported(line: usize, mut columns: Map<String, Value>, json: &str) -> Result<Entry, String> {
    let entry = Entry::parse(line, json).map_err(|error| error.to_string())?;
    columns.retain(|name, value| !MADE.contains(&name.as_str()) && value.as_str() != Some(json));
    let fields = json!(entry.record());
    for (name, value) in &columns {
        let is_known =
            SHOWN.contains(&name.as_str()) || name == "choices" || !fields[name].is_null();
        if is_known && fields[name] != *value && *value != json!([]) {
            return Err(format!(
                "the column `{name}` differs from the row's record; remove the one that is out of date"
            ));
        }
    }
    let added = columns.iter().filter(|(name, _)| fields[name].is_null() && *name != "choices");
    entry.with(added.map(|(name, value)| (name.as_str(), value.clone()))).map_err(|e| e.to_string())
}

/// The words of a prompt, or of the user's turns in it.
fn words(prompt: &Value) -> String {
    let parts: Vec<String> = match prompt {
        Value::String(text) => return text.replace(PLACEHOLDER, "").trim().to_owned(),
        Value::Array(turns) => turns.iter().map(words).collect(),
        Value::Object(turn) if turn.get("role").is_none_or(|role| role == "user") => {
            ["content", "text"].into_iter().filter_map(|key| turn.get(key)).map(words).collect()
        }
        _ => Vec::new(),
    };
    parts.join("\n").trim().to_owned()
}

/// The record in a row that Geoint did not write.
fn foreign(line: usize, mut columns: Map<String, Value>, id: &str) -> Result<Entry, String> {
    let asked = QUESTIONS.into_iter().find_map(|name| {
        // A chat may have more than the user's words, so it stays as well.
        let is_plain = columns.get(name)?.is_string();
        if is_plain { columns.shift_remove(name) } else { columns.get(name).cloned() }
    });
    let nested = columns.get("reward_model").map(|model| model["ground_truth"].clone());
    let answer = ANSWERS.into_iter().find_map(|name| columns.shift_remove(name));
    let answer = answer.or(nested).unwrap_or_default();
    let has_blank = columns.get("statement").is_some_and(|s| s.to_string().contains("answer("));
    let kind = if answer.is_null() && !has_blank { "proof" } else { "answer" };
    let is_letter =
        matches!(answer.as_str().map(|text| text.trim().as_bytes()), Some([b'A'..=b'Z']));
    let options = columns.get("options").filter(|options| is_letter && options.is_array());
    let fields = [
        ("id", id.into()),
        ("kind", kind.into()),
        ("text", asked.as_ref().map(words).into()),
        ("answer", answer),
        ("choices", options.cloned().unwrap_or_default()),
    ];
    let fields = fields.into_iter().filter(|(_, value)| !value.is_null());
    let mut record: Map<_, _> = fields.map(|(name, value)| (name.to_owned(), value)).collect();
    if asked.is_none() && !columns.contains_key("statement") {
        return Err("it has none of `text`, `problem`, `question`, `prompt` and `statement`".into());
    }
    record.extend(columns);
    Entry::parse(line, &Value::from(record).to_string()).map_err(|error| error.to_string())
}

/// Reads row number `line`. It gets the id `spare_id` if it has none.
pub fn import_row(
    row: &Cell,
    line: usize,
    spare_id: &str,
    with_images: bool,
) -> Result<Imported, String> {
    let (pictures, columns) = take_apart(row);
    let places = [row.field("reward_model").field("ground_truth"), row.field("answer")];
    let elsewhere = || {
        let is_record = |text: &&str| text.starts_with('{') && Record::from_json(text).is_ok();
        places.into_iter().filter_map(Cell::text).find(is_record)
    };
    let entry = match row.field("record").text().filter(|t| t.starts_with('{')).or_else(elsewhere) {
        Some(json) => exported(line, columns, json)?,
        None => foreign(line, columns, spare_id)?,
    };
    if !with_images {
        let without = entry.with(entry.images().map(|(field, _)| (field, Value::Null)));
        return Ok(Imported { entry: without.map_err(|e| e.to_string())?, images: Vec::new() });
    }
    let images = pictures.into_iter().map(|(field, cell)| image(field, cell, &entry.record().id));
    let images = images.collect::<Result<Vec<_>, _>>()?;
    if let Some((field, _)) = entry.images().find(|(f, _)| images.iter().all(|i| i.field != *f)) {
        return Err(not_embedded(field));
    }
    Ok(Imported { entry, images })
}
