//! Finds and reads a set's files.

use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Map, Value};

/// How many levels of folders are searched for problems.
const DEPTH: usize = 6;

/// A file or folder that is not as its set publishes it.
#[derive(Debug, thiserror::Error)]
#[error("cannot read {}: {why}", path.display())]
pub struct Error {
    /// The file or folder.
    pub path: PathBuf,
    /// What is wrong with it.
    pub why: String,
}

impl Error {
    pub(crate) fn new(path: &Path, why: impl Display) -> Error {
        Error { path: path.to_owned(), why: why.to_string() }
    }
}

/// The problems at or under `path`. `problems_in` picks them from a folder and its entries, and
/// the search goes deeper only where it picks none.
pub(crate) fn search(
    path: &Path,
    expected: &str,
    problems_in: &dyn Fn(&Path, &[PathBuf]) -> Vec<PathBuf>,
) -> Result<Vec<PathBuf>, Error> {
    let mut found = Vec::new();
    let mut folders = vec![(path.to_owned(), 0)];
    while let Some((folder, depth)) = folders.pop() {
        let entries = fs::read_dir(&folder)
            .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut entries: Vec<PathBuf> = entries.map_err(|error| Error::new(&folder, error))?;
        entries.retain(|entry| !stem(entry).starts_with('.') && stem(entry) != "__MACOSX");
        let problems = problems_in(&folder, &entries);
        if problems.is_empty() && depth < DEPTH {
            folders.extend(entries.into_iter().filter(|e| e.is_dir()).map(|e| (e, depth + 1)));
        }
        found.extend(problems);
    }
    if found.is_empty() {
        return Err(Error::new(path, format!("it holds no problem\nhelp: {expected}")));
    }
    found.sort_by_cached_key(|path| (stem(path).parse().unwrap_or(u64::MAX), path.clone()));
    Ok(found)
}

/// A file's name, without its extension.
pub(crate) fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// The absolute path of a file, if it is there.
pub(crate) fn located(path: &Path) -> Option<String> {
    path.is_file().then(|| Some(std::path::absolute(path).ok()?.to_str()?.to_owned()))?
}

/// Reads UTF-8, or UTF-16 with a byte-order mark.
pub(crate) fn text(path: &Path) -> Result<String, Error> {
    let bytes = fs::read(path).map_err(|error| Error::new(path, error))?;
    let (text, encoding, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if malformed {
        let why = format!("it is not {}\nhelp: save the file as UTF-8", encoding.name());
        return Err(Error::new(path, why));
    }
    Ok(text.into_owned())
}

pub(crate) fn json(path: &Path) -> Result<Value, Error> {
    serde_json::from_str(&text(path)?)
        .map_err(|why| Error::new(path, format!("it is not JSON: {why}")))
}

/// A JSON object in a file.
pub(crate) struct Object {
    path: PathBuf,
    fields: Map<String, Value>,
}

impl Object {
    pub(crate) fn read(path: &Path) -> Result<Object, Error> {
        Object::of(path, json(path)?)
    }

    pub(crate) fn of(path: &Path, value: Value) -> Result<Object, Error> {
        match value {
            Value::Object(fields) => Ok(Object { path: path.to_owned(), fields }),
            _ => Err(Error::new(path, "it is not a JSON object")),
        }
    }

    pub(crate) fn error(&self, why: impl Display) -> Error {
        Error::new(&self.path, why)
    }

    /// A field that is neither missing nor null.
    pub(crate) fn get(&self, key: &str) -> Option<&Value> {
        self.fields.get(key).filter(|value| !value.is_null())
    }

    /// A field that is a string or a number, unless it is missing or blank.
    pub(crate) fn text(&self, key: &str) -> Result<Option<String>, Error> {
        let text = self.get(key).map(|value| self.scalar(key, value)).transpose()?;
        Ok(text.filter(|text| !text.is_empty()))
    }

    /// The [`text`](Self::text) of a problem's number. Tables turn 7 into 7.0, which is still 7.
    pub(crate) fn serial(&self, key: &str) -> Result<Option<String>, Error> {
        Ok(self.text(key)?.map(|text| text.strip_suffix(".0").unwrap_or(&text).to_owned()))
    }

    /// A field that is a list of strings. A missing list is empty.
    pub(crate) fn list(&self, key: &str) -> Result<Vec<String>, Error> {
        match self.get(key) {
            None => Ok(Vec::new()),
            Some(Value::Array(items)) => items.iter().map(|item| self.scalar(key, item)).collect(),
            Some(_) => Err(self.error(format!("`{key}` is not a list"))),
        }
    }

    /// A [`list`](Self::list) without its blank strings.
    pub(crate) fn texts(&self, key: &str) -> Result<Vec<String>, Error> {
        let mut texts = self.list(key)?;
        texts.retain(|text| !text.is_empty());
        Ok(texts)
    }

    fn scalar(&self, key: &str, value: &Value) -> Result<String, Error> {
        match value {
            Value::String(text) => Ok(text.trim().to_owned()),
            Value::Number(number) => Ok(number.to_string()),
            _ => Err(self.error(format!("`{key}` has `{value}` where text belongs"))),
        }
    }
}
