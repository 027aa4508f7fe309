//! From records to the rows of a layout. Each row has the whole record, as JSON.

use std::fs::{self, File};
use std::io::{Read, Write};

use geoint_verifier::prompt;
use geoint_verifier::record::Record;
use serde_json::Value;

use super::columns::{Fields, Type, Writer};
use super::image::{Image, last_part, raster_ending};
use super::{Cell, Error};
use crate::set::{Entry, Fault, Set};

/// The rows that are read together, which `datasets` keeps few where there are images.
const GROUP: usize = 100;

/// Where a trainer puts the picture into a prompt.
pub(super) const PLACEHOLDER: &str = "<image>";

/// The fields that the layout of `datasets` has as columns of text too.
pub(super) const SHOWN: [&str; 9] =
    ["id", "kind", "category", "text", "statement", "constructions", "steps", "solution", "answer"];

/// The columns of a table, by the program that reads it. `docs/data.md` lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// For Hugging Face's `datasets`, and for TRL.
    Datasets,
    /// For verl.
    Verl,
    /// For EasyR1.
    EasyR1,
}

const MESSAGES: Type = Type::List(&Type::Struct(&[("role", Type::Text), ("content", Type::Text)]));
const IMAGES: (&str, Type) = ("images", Type::List(&Type::Image));
/// The images other than the problem's own.
const ATTACHMENTS: (&str, Type) = (
    "attachments",
    Type::List(&Type::Struct(&[
        ("field", Type::Text),
        ("bytes", Type::Bytes),
        ("path", Type::Text),
    ])),
);

impl Layout {
    fn fields(self) -> Fields {
        use Type::{Integer, List, Struct, Text};
        match self {
            Layout::Datasets => &[
                ("id", Text),
                ("kind", Text),
                ("category", Text),
                ("image", Type::Image),
                ("text", Text),
                ("statement", Text),
                ("choices", List(&Text)),
                ("constructions", Text),
                ("steps", Text),
                ("solution", Text),
                ("answer", Text),
                ("prompt", MESSAGES),
                ("record", Text),
                ATTACHMENTS,
            ],
            Layout::Verl => &[
                ("data_source", Text),
                ("prompt", MESSAGES),
                IMAGES,
                ("ability", Text),
                ("reward_model", Struct(&[("style", Text), ("ground_truth", Text)])),
                ("extra_info", Struct(&[("split", Text), ("index", Integer), ("id", Text)])),
                ATTACHMENTS,
            ],
            Layout::EasyR1 => &[("problem", Text), IMAGES, ("answer", Text), ATTACHMENTS],
        }
    }
}

/// A fault for each record whose picture is a file that trainers cannot decode.
pub fn undecodable_images(set: &Set) -> Vec<Fault> {
    let fault = |entry: &Entry| {
        let file =
            Some(set.folder.file(entry.record().image.as_deref()?)).filter(|f| f.is_file())?;
        let mut start = Vec::new();
        let why = match File::open(&file).and_then(|file| file.take(16).read_to_end(&mut start)) {
            Ok(_) if raster_ending(&start).is_some() => return None,
            Ok(_) => "is not PNG, JPEG, GIF, WebP, BMP or TIFF; convert it to one".to_owned(),
            Err(error) => format!("cannot be read: {error}"),
        };
        Some(set.fault(entry.line, format!("`image`: {} {why}", file.display())))
    };
    set.entries.iter().filter_map(fault).collect()
}

/// The question, after the placeholder for its picture. None in its own text stays one.
fn question_with_placeholder(record: &Record) -> String {
    let defused = |text: String, tag: &str| text.replace(&format!("<{tag}>"), &format!("< {tag}>"));
    let question = ["image", "video", "audio"].into_iter().fold(prompt::question(record), defused);
    if record.image.is_some() { format!("{PLACEHOLDER}{question}") } else { question }
}

struct Export<'a> {
    set: &'a Set,
    layout: Layout,
    source: &'a str,
    split: &'a str,
    instructions: String,
}

impl Export<'_> {
    fn images(&self, entry: &Entry) -> Result<Vec<Image>, Error> {
        let read = |(field, path): (&str, &str)| match fs::read(self.set.folder.file(path)) {
            Ok(bytes) => Ok(Image { field: field.into(), name: last_part(path).into(), bytes }),
            Err(error) => {
                let fault = self.set.fault(entry.line, format!("`{field}`: {error}"));
                Err(Error::Content(fault.to_string()))
            }
        };
        entry.images().map(read).collect()
    }

    fn messages(&self, question: String) -> Cell {
        let turns = [("system", self.instructions.clone()), ("user", question)];
        let message =
            |(role, text)| Cell::of([("role", Cell::plain(role)), ("content", Cell::plain(text))]);
        Cell::List(turns.map(message).into())
    }

    fn row(&self, index: usize, entry: &Entry) -> Result<Cell, Error> {
        let (record, images) = (entry.record(), self.images(entry)?);
        // The folders of this machine mean nothing to a reader of the table.
        let names = images.iter().map(|image| (&*image.field, Value::from(&*image.name)));
        let json = entry.with(names).map_err(|error| Error::Content(error.to_string()))?;
        let json = Cell::plain(json.to_string());
        let mut attachments: Vec<Cell> = images.into_iter().map(Image::cell).collect();
        let own = record.image.as_ref().map(|_| attachments.remove(0));
        let mut row = vec![("attachments", Cell::List(attachments))];
        match self.layout {
            Layout::Datasets => {
                let fields = serde_json::json!(record);
                row.extend(SHOWN.map(|name| (name, Cell::Plain(fields[name].clone()))));
                row.extend([
                    ("image", own.unwrap_or(Cell::NULL)),
                    (
                        "choices",
                        Cell::List(record.choices.iter().cloned().map(Cell::plain).collect()),
                    ),
                    ("prompt", self.messages(prompt::question(record))),
                    ("record", json),
                ]);
            }
            Layout::Verl => {
                let place = [("split", Cell::plain(self.split)), ("index", Cell::plain(index))];
                let id = ("id", Cell::plain(&*record.id));
                row.extend([
                    ("data_source", Cell::plain(self.source)),
                    ("prompt", self.messages(question_with_placeholder(record))),
                    ("images", Cell::List(own.into_iter().collect())),
                    ("ability", Cell::plain("geometry")),
                    (
                        "reward_model",
                        Cell::of([("style", Cell::plain("rule")), ("ground_truth", json)]),
                    ),
                    ("extra_info", Cell::of(place.into_iter().chain([id]))),
                ]);
            }
            Layout::EasyR1 => {
                let question = question_with_placeholder(record);
                row.extend([
                    ("problem", Cell::plain(format!("{}\n\n{question}", self.instructions))),
                    ("images", Cell::List(own.into_iter().collect())),
                    ("answer", json),
                ]);
            }
        }
        Ok(Cell::of(row))
    }
}

/// Writes a set as one Parquet file. `source` is the name of the data set, and `split` of this part.
pub fn export(
    set: &Set,
    layout: Layout,
    source: &str,
    split: &str,
    out: impl Write + Send,
) -> Result<(), Error> {
    let export = Export { set, layout, source, split, instructions: prompt::instructions() };
    let mut writer = Writer::new(out, layout.fields())?;
    for (number, group) in set.entries.chunks(GROUP).enumerate() {
        let rows = (number * GROUP..).zip(group).map(|(index, entry)| export.row(index, entry));
        writer.write(&rows.collect::<Result<Vec<_>, _>>()?)?;
    }
    writer.finish()
}
