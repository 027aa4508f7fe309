//! Reads any Parquet file as rows of cells.

use std::fs::File;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use parquet::basic::Compression;
use parquet::file::reader::{FileReader, SerializedFileReader};
use parquet::record::Field;
use parquet::record::reader::RowIter;

use super::{Cell, Error, VERSION};

/// The rows that are decoded at once, with their images.
const BATCH: usize = 32;

fn cell(field: &Field) -> Cell {
    let name = |key: &Field| cell(key).text().map_or_else(|| key.to_string(), str::to_owned);
    match field {
        Field::Null => Cell::NULL,
        Field::Bool(truth) => Cell::plain(*truth),
        Field::Str(text) => Cell::plain(text.as_str()),
        Field::Bytes(bytes) => Cell::Bytes(bytes.data().to_vec()),
        Field::Double(number) => Cell::plain(*number),
        Field::Group(row) => Cell::of(row.get_column_iter().map(|(n, f)| (n.as_str(), cell(f)))),
        Field::ListInternal(list) => Cell::List(list.elements().iter().map(cell).collect()),
        Field::MapInternal(map) => {
            Cell::Struct(map.entries().iter().map(|(k, value)| (name(k), cell(value))).collect())
        }
        Field::Float(number) if !number.is_finite() => Cell::NULL,
        // The other numbers print as JSON, and dates and times as text.
        _ => {
            let text = field.to_string();
            Cell::Plain(serde_json::from_str(&text).unwrap_or_else(|_| text.into()))
        }
    }
}

/// The library panics on some damaged files and rare types.
fn guarded<T>(work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    let why = "it is damaged, or has a column of a type that is not read";
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(Error::Content(why.to_owned())))
}

/// The version of the layout, which only an export states.
fn version(reader: &SerializedFileReader<File>) -> Option<&str> {
    let mut pairs = reader.metadata().file_metadata().key_value_metadata().into_iter().flatten();
    pairs.find(|pair| pair.key == VERSION.1)?.value.as_deref()
}

/// Whether a file is a table that `export` wrote.
pub fn is_export(path: &Path) -> bool {
    let read = || Ok(version(&SerializedFileReader::new(File::open(path)?)?).is_some());
    path.is_file() && guarded(read).unwrap_or(false)
}

fn open(path: &Path) -> Result<RowIter<'static>, Error> {
    let reader = SerializedFileReader::new(File::open(path)?)?;
    let metadata = reader.metadata();
    let version = version(&reader);
    if let Some(version) = version.filter(|v| !v.parse().is_ok_and(|v: u32| v <= VERSION.0)) {
        let why =
            format!("its layout has version {version}, and this Geoint reads up to {}", VERSION.0);
        return Err(Error::Content(why + "; upgrade Geoint"));
    }
    let is_read = |codec: &Compression| {
        matches!(codec, Compression::UNCOMPRESSED | Compression::SNAPPY | Compression::ZSTD(_))
    };
    let columns = metadata.row_groups().iter().flat_map(|group| group.columns());
    if let Some(codec) = columns.map(|column| column.compression()).find(|codec| !is_read(codec)) {
        let codec = codec.to_string();
        let codec = codec.split('(').next().unwrap_or_default();
        let why = format!("it is compressed with {codec}; write it again with Snappy or Zstandard");
        return Err(Error::Content(why));
    }
    Ok(RowIter::from_file_into(Box::new(reader)).with_batch_size(BATCH))
}

/// The rows of a file, each a struct. An error ends them.
pub fn read_rows(path: &Path) -> Result<impl Iterator<Item = Result<Cell, Error>>, Error> {
    let mut rows = Some(guarded(|| open(path))?);
    Ok(std::iter::from_fn(move || {
        let reader = rows.as_mut()?;
        let next = guarded(|| Ok(reader.next().transpose()?.map(|row| cell(&Field::Group(row)))));
        next.inspect_err(|_| rows = None).transpose()
    }))
}
