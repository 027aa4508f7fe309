//! Sets of problems as Parquet tables, in the layouts that trainers read.

pub mod card;
mod columns;
mod export;
mod image;
mod import;
mod rows;
mod statements;

pub use export::{Layout, export, undecodable_images};
pub use image::{Image, Names};
pub use import::{Imported, import_row};
pub use rows::{is_export, read_rows};
pub use statements::{Attachment, Statements};

/// The latest version of the layouts, and the key of the file's metadata that holds it.
const VERSION: (u32, &str) = (1, "geoint.version");

/// Why a table could not be read or written.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The Parquet library failed, as it does on a damaged file.
    #[error(transparent)]
    Parquet(#[from] parquet::errors::ParquetError),
    /// A file could not be read or written.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// The contents cannot be converted, for this reason.
    #[error("{0}")]
    Content(String),
}

/// What a table holds in one place.
#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    /// Null, a truth value, a number or a string.
    Plain(serde_json::Value),
    /// Binary data, such as an image.
    Bytes(Vec<u8>),
    /// A list of cells.
    List(Vec<Cell>),
    /// Named cells, in order.
    Struct(Vec<(String, Cell)>),
}

impl Cell {
    const NULL: Cell = Cell::Plain(serde_json::Value::Null);

    fn plain(value: impl Into<serde_json::Value>) -> Cell {
        Cell::Plain(value.into())
    }

    fn of<'a>(fields: impl IntoIterator<Item = (&'a str, Cell)>) -> Cell {
        Cell::Struct(fields.into_iter().map(|(name, cell)| (name.to_owned(), cell)).collect())
    }

    /// A field of a struct. Anything that is not there is null.
    fn field(&self, name: &str) -> &Cell {
        static NULL: Cell = Cell::NULL;
        let Cell::Struct(fields) = self else { return &NULL };
        fields.iter().find(|(key, _)| key == name).map_or(&NULL, |(_, cell)| cell)
    }

    /// The items of a list. Anything else but null is a list of one.
    fn items(&self) -> &[Cell] {
        match self {
            Cell::List(items) => items,
            _ if *self == Cell::NULL => &[],
            _ => std::slice::from_ref(self),
        }
    }

    fn text(&self) -> Option<&str> {
        if let Cell::Plain(value) = self { value.as_str() } else { None }
    }
}

/// The name of the split that a file holds: its stem, without the number of a shard.
pub fn split_name(file: &std::path::Path) -> String {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let stem = crate::pattern(r"-\d+-of-\d+(?:-[0-9a-f]+)?$").replace(&stem, "").into_owned();
    stem.replace(|c: char| !c.is_alphanumeric(), "_")
}
