//! A record, together with its fields as they are written.

use std::fmt;

use geoint_verifier::record::{Error, Record};
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

use super::Folder;

type Fields = Vec<(String, Box<RawValue>)>;

/// It prints as a line of JSON, in which every field that was not edited is as it was read.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The number of its line in its file, counting from 1.
    pub line: usize,
    record: Record,
    fields: Fields,
}

struct InOrder;

impl<'de> Visitor<'de> for InOrder {
    type Value = Fields;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Fields, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}

impl Entry {
    /// Reads strict JSON.
    pub(crate) fn parse(line: usize, json: &str) -> Result<Entry, Error> {
        let record = Record::from_json(json)?;
        // Outside a string, a line end is only spacing, and within one it is escaped.
        let json = json.replace(['\r', '\n'], " ");
        let fields = serde_json::Deserializer::from_str(&json).deserialize_map(InOrder);
        Ok(Entry { line, record, fields: fields.map_err(|error| Error(error.to_string()))? })
    }

    /// The record that its fields make.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// A field that is there and not null, in the form that it is written in.
    pub fn get(&self, name: &str) -> Option<Value> {
        let (_, raw) = self.fields.iter().rfind(|(key, _)| key == name)?;
        serde_json::from_str(raw.get()).ok().filter(|value: &Value| !value.is_null())
    }

    /// A copy with these fields changed in place, or added at the end. Null removes a field.
    pub fn with<'a>(
        &self,
        changes: impl IntoIterator<Item = (&'a str, Value)>,
    ) -> Result<Entry, Error> {
        let mut copy = self.clone();
        for (name, value) in changes {
            let place = copy.fields.iter().position(|(key, _)| key == name);
            copy.fields.retain(|(key, _)| key != name);
            if !value.is_null() {
                let raw = serde_json::value::to_raw_value(&value).expect("a value is JSON");
                copy.fields.insert(place.unwrap_or(copy.fields.len()), (name.to_owned(), raw));
            }
        }
        copy.record = Record::from_json(&copy.to_string())?;
        Ok(copy)
    }

    /// The field and path of each image: `image`, and any field whose name ends in `_image`.
    pub fn images(&self) -> impl Iterator<Item = (&str, &str)> {
        let further = self.record.extra.iter().filter(|(name, _)| name.ends_with("_image"));
        let further = further.filter_map(|(name, path)| Some((name.as_str(), path.as_str()?)));
        let images = self.record.image.iter().map(|path| ("image", path.as_str())).chain(further);
        images.filter(|(_, path)| !path.trim().is_empty())
    }

    /// The record for a file in another folder, from which its images are still found.
    #[must_use]
    pub fn moved(&self, from: &Folder, to: &Folder) -> Entry {
        let moved = self
            .images()
            .filter_map(|(field, path)| Some((field, Value::from(to.path_to(from, path)?))));
        self.with(moved).unwrap_or_else(|_| self.clone())
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("{")?;
        for (place, (name, raw)) in self.fields.iter().enumerate() {
            let comma = if place == 0 { "" } else { "," };
            write!(f, "{comma}{}:{raw}", Value::from(name.as_str()))?;
        }
        f.write_str("}")
    }
}
