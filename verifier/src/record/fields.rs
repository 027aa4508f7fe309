//! Takes the fields out of a JSON object, with errors that name them.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use super::{Error, Kind, VERSION};

type Result<T> = std::result::Result<T, Error>;

pub(super) struct Fields(Map<String, Value>);

/// A string, or a number as it is written. Tables turn 7 into 7.0, which is still 7.
pub(super) fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) if number.is_f64() => number.as_f64().map(|x| x.to_string()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

/// Reads `["A", "B"]`, `"AB"` or `"A₁ B"`.
fn pair(value: &Value) -> Option<[String; 2]> {
    if let Some(text) = value.as_str() {
        let text = text.trim();
        let (second, _) = text.char_indices().skip(1).find(|(_, c)| c.is_uppercase())?;
        let (a, b) = text.split_at(second);
        let is_one_name = !b.chars().skip(1).any(char::is_uppercase);
        return is_one_name.then(|| [a.trim_end_matches([' ', '-']).to_owned(), b.to_owned()]);
    }
    let [a, b] = &value.as_array()?[..] else { return None };
    Some([a.as_str()?.to_owned(), b.as_str()?.to_owned()])
}

impl Fields {
    pub(super) fn of(value: Value) -> Result<Fields> {
        match value {
            Value::Object(fields) => Ok(Fields(fields)),
            Value::Array(_) => Err(Error("expected one JSON object a line, found a list".into())),
            _ => Err(Error("expected a JSON object".into())),
        }
    }

    fn take<T>(
        &mut self,
        name: &str,
        form: &str,
        read: impl FnOnce(&Value) -> Option<T>,
    ) -> Result<Option<T>> {
        let value = self.0.shift_remove(name).filter(|value| !value.is_null());
        let read = |value| read(&value).ok_or_else(|| Error(format!("`{name}` must be {form}")));
        value.map(read).transpose()
    }

    fn missing(&self, name: &str) -> Error {
        match self.0.keys().find(|key| key.trim().eq_ignore_ascii_case(name)) {
            Some(key) => Error(format!("`{name}` is missing; rename {key:?} to it")),
            None => Error(format!("`{name}` is missing")),
        }
    }

    pub(super) fn version(&mut self) -> Result<u32> {
        let read = |value: &Value| scalar(value)?.parse().ok().filter(|&version| version > 0);
        match self.take("version", "a whole number from 1", read)?.unwrap_or(1) {
            version if version <= VERSION => Ok(version),
            version => Err(Error(format!(
                "the record has format version {version}, and this Geoint reads up to {VERSION}; \
                 upgrade Geoint"
            ))),
        }
    }

    pub(super) fn id(&mut self) -> Result<String> {
        self.scalar("id")?.ok_or_else(|| self.missing("id"))
    }

    pub(super) fn response(&mut self) -> Result<String> {
        self.take("response", "a string", scalar)?.ok_or_else(|| self.missing("response"))
    }

    pub(super) fn kind(&mut self) -> Result<Kind> {
        let read = |value: &Value| match value.as_str()?.trim().to_lowercase().as_str() {
            "answer" => Some(Kind::Answer),
            "proof" => Some(Kind::Proof),
            _ => None,
        };
        self.take("kind", "\"answer\" or \"proof\"", read)?.ok_or_else(|| self.missing("kind"))
    }

    /// A blank string counts as absent.
    pub(super) fn scalar(&mut self, name: &str) -> Result<Option<String>> {
        Ok(self.take(name, "a string or a number", scalar)?.filter(|text| !text.trim().is_empty()))
    }

    pub(super) fn lines(&mut self, name: &str) -> Result<Option<String>> {
        self.take(name, "a string or a list of lines", |value| match value {
            Value::Array(lines) => {
                Some(lines.iter().map(Value::as_str).collect::<Option<Vec<_>>>()?.join("\n"))
            }
            _ => value.as_str().map(str::to_owned),
        })
    }

    /// Columnar formats give every record the points of all, with null for those it lacks.
    pub(super) fn figure(&mut self) -> Result<Option<BTreeMap<String, Vec<f64>>>> {
        let coordinate = |value: &Value| {
            let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
            number.filter(|number| number.is_finite())
        };
        let point = |(name, value): (&String, &Value)| {
            let values = value.as_array().filter(|values| matches!(values.len(), 2 | 3))?;
            Some((name.clone(), values.iter().map(coordinate).collect::<Option<_>>()?))
        };
        self.take("figure", "an object with 2 or 3 coordinates for each point", |value| {
            value.as_object()?.iter().filter(|(_, value)| !value.is_null()).map(point).collect()
        })
    }

    pub(super) fn segments(&mut self) -> Result<Option<Vec<[String; 2]>>> {
        self.take("segments", "a list of pairs of points, such as [[\"A\", \"B\"]]", |value| {
            value.as_array()?.iter().map(pair).collect()
        })
    }

    pub(super) fn choices(&mut self) -> Result<Vec<String>> {
        let form = "a list of answers, or an object with the keys A, B, C and so on";
        let choices = self.take("choices", form, |value| match value {
            Value::Object(entries) => {
                let count = entries.values().filter(|entry| !entry.is_null()).count();
                let entry = |letter: char| scalar(entries.get(&letter.to_string())?);
                ('A'..).take(count).map(entry).collect()
            }
            _ => value.as_array()?.iter().map(scalar).collect(),
        });
        Ok(choices?.unwrap_or_default())
    }

    pub(super) fn rest(self) -> Map<String, Value> {
        self.0
    }
}
