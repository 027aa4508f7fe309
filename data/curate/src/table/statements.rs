//! Gives the rows of a table the statements of the records that are the same problems.
//!
//! A published table may have only a picture, a question and an answer in each row. One picture
//! serves several questions, and many questions are just "Find x.", so all three must agree.

use std::collections::HashMap;
use std::sync::LazyLock;

use geoint_verifier::answer;
use geoint_verifier::record::{Error, Record};
use regex::Regex;
use serde_json::Value;

use super::Imported;
use super::export::PLACEHOLDER;
use crate::set::{Entry, Set};
use crate::twins::STATEMENT_FROM;
use crate::{Key, pattern};

/// The fields that speak of a statement's points, or of how it was made. They go with it.
const WITH_THE_STATEMENT: [&str; 9] = [
    "statement",
    "answer_form",
    "reason",
    "omitted",
    "assumed",
    "figure",
    "segments",
    "constructions",
    "steps",
];

/// The fields that a row takes only if it has none of its own.
const IF_MISSING: [&str; 2] = ["category", "credit"];

/// What is left out of a question to compare it: spacing, TeX's grouping, and the ends of clauses.
static LAYOUT: LazyLock<Regex> = LazyLock::new(|| pattern(r"[.,](?:[\s$]|$)|[\s${}]|\\overline"));

/// What became of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Attachment {
    /// It had a statement already, which stays.
    Own,
    /// It took the statement of its record.
    Attached,
    /// Its record has no statement either.
    Unstated,
    /// No record has its picture.
    NoPicture,
    /// The records with its picture ask other questions.
    OtherQuestion,
    /// The records with its picture and question have other answers.
    OtherAnswer,
    /// Several records fit, with different statements.
    Ambiguous,
}

/// Records by their pictures.
pub struct Statements<'a>(HashMap<Option<Key>, Vec<&'a Entry>>);

/// A digest of the pixels, since a table may hold a picture in another encoding or without its
/// transparency. What cannot be decoded counts by its bytes.
fn picture_key(bytes: &[u8]) -> Key {
    let Ok(picture) = image::load_from_memory(bytes) else { return Key::of(bytes) };
    Key::of([&picture.width().to_le_bytes()[..], picture.into_rgb8().as_raw()].concat())
}

/// Each wording that a record has. verl's tables keep the bare question in `extra_info`.
fn wordings(record: &Record) -> Vec<String> {
    let bare = record.extra.get("extra_info").and_then(|info| info.get("question"));
    let others = [record.extra.get("latex_text"), bare].into_iter().flatten();
    let texts = record.text.as_deref().into_iter().chain(others.filter_map(Value::as_str));
    texts.map(|text| LAYOUT.replace_all(&text.replace(PLACEHOLDER, ""), "").into_owned()).collect()
}

fn have_one_answer(row: &Record, record: &Record) -> bool {
    let (Some(given), Some(known)) = (&row.answer, &record.answer) else {
        return row.answer.is_none();
    };
    // A row's letter is one of its own choices, if it has any.
    let chosen = ('A'..).zip(&row.choices).find(|(letter, _)| given.trim().parse() == Ok(*letter));
    let given = chosen.map_or(given, |(_, choice)| choice);
    [given.clone(), format!("({given})°")].contains(known)
        || answer::same(known, given, &record.choices)
}

impl<'a> Statements<'a> {
    /// Indexes the records of these sets by their pictures, which it reads.
    pub fn new(sets: &'a [Set]) -> std::io::Result<Statements<'a>> {
        let mut by_picture = HashMap::<_, Vec<_>>::new();
        for set in sets {
            for entry in &set.entries {
                let file = entry.record().image.as_deref().map(|path| set.folder.file(path));
                let key = file.map(std::fs::read).transpose()?.map(|bytes| picture_key(&bytes));
                by_picture.entry(key).or_default().push(entry);
            }
        }
        Ok(Statements(by_picture))
    }

    fn find(&self, row: &Imported) -> Result<&'a Entry, Attachment> {
        let picture = row.images.iter().find(|image| image.field == "image");
        let found = self.0.get(&picture.map(|image| picture_key(&image.bytes)));
        let mut found = found.ok_or(Attachment::NoPicture)?.clone();
        let asked = wordings(row.entry.record());
        found.retain(|entry| wordings(entry.record()).iter().any(|text| asked.contains(text)));
        if found.is_empty() {
            return Err(Attachment::OtherQuestion);
        }
        found.retain(|entry| have_one_answer(row.entry.record(), entry.record()));
        let first = *found.first().ok_or(Attachment::OtherAnswer)?;
        let agrees = |other: &&Entry| other.record().statement == first.record().statement;
        if found.iter().all(agrees) { Ok(first) } else { Err(Attachment::Ambiguous) }
    }

    /// Gives a row the statement of its record, if it has none, and says what became of it.
    pub fn attach(&self, row: &mut Imported) -> Result<Attachment, Error> {
        if row.entry.record().statement.is_some() {
            return Ok(Attachment::Own);
        }
        let found = match self.find(row) {
            Ok(found) => found,
            Err(why) => return Ok(why),
        };
        let Record { id, statement, answer, .. } = found.record();
        let missing = IF_MISSING.into_iter().filter(|name| row.entry.get(name).is_none());
        let mut names: Vec<&str> = WITH_THE_STATEMENT.into_iter().chain(missing).collect();
        // The record's answer has the unit that the statement needs, such as a degree sign.
        if statement.is_some() && row.entry.record().choices.is_empty() {
            names.push("kind");
            let is_letter = |text: &String| matches!(text.trim().as_bytes(), [b'A'..=b'Z']);
            names.extend(answer.as_ref().filter(|text| !is_letter(text)).map(|_| "answer"));
        }
        let fields = names.into_iter().filter_map(|name| Some((name, found.get(name)?)));
        row.entry = row.entry.with(fields.chain([(STATEMENT_FROM, id.as_str().into())]))?;
        Ok(if statement.is_some() { Attachment::Attached } else { Attachment::Unstated })
    }
}
