//! Writes rows of nested cells as Parquet's flat columns.

use std::io::Write;
use std::sync::Arc;

use parquet::basic::Compression;
use parquet::column::writer::ColumnWriter;
use parquet::data_type::ByteArray;
use parquet::file::metadata::KeyValue;
use parquet::file::properties::{EnabledStatistics, WriterProperties};
use parquet::file::writer::SerializedFileWriter;
use parquet::schema::parser::parse_message_type;
use serde_json::{Value, json};

use super::{Cell, Error, VERSION};

pub(super) type Fields = &'static [(&'static str, Type)];

/// The type of a cell, which may always be null.
#[derive(Clone, Copy)]
pub(super) enum Type {
    Text,
    Bytes,
    Integer,
    /// A file's bytes and name, which `datasets` decodes.
    Image,
    List(&'static Type),
    Struct(Fields),
}

const IMAGE: Type = Type::Struct(&[("bytes", Type::Bytes), ("path", Type::Text)]);

/// One flat column. The levels say how deep each entry is defined, and in which list it repeats.
#[derive(Default)]
struct Column {
    bytes: Vec<ByteArray>,
    integers: Vec<i64>,
    definitions: Vec<i16>,
    repetitions: Vec<i16>,
}

#[derive(Clone, Copy, Default)]
struct Levels {
    definition: i16,
    repetition: i16,
    /// The lists around the cell.
    lists: i16,
}

fn declarations(fields: Fields) -> String {
    fields.iter().map(|(name, field)| field.declaration(name)).collect()
}

impl Type {
    fn declaration(self, name: &str) -> String {
        match self {
            Type::Text => format!("optional binary {name} (STRING); "),
            Type::Bytes => format!("optional binary {name}; "),
            Type::Integer => format!("optional int64 {name}; "),
            Type::Image => IMAGE.declaration(name),
            Type::List(item) => {
                let item = item.declaration("element");
                format!("optional group {name} (LIST) {{ repeated group list {{ {item} }} }} ")
            }
            Type::Struct(fields) => {
                format!("optional group {name} {{ {} }} ", declarations(fields))
            }
        }
    }

    /// As `datasets` describes it.
    fn feature(self) -> Value {
        let value = |dtype| json!({ "dtype": dtype, "_type": "Value" });
        match self {
            Type::Text => value("string"),
            Type::Bytes => value("binary"),
            Type::Integer => value("int64"),
            Type::Image => json!({ "_type": "Image" }),
            Type::List(item) => json!([item.feature()]),
            Type::Struct(fields) => fields.iter().map(|(name, t)| (*name, t.feature())).collect(),
        }
    }

    /// Appends a cell to the columns from `first` on, and gives the first that it does not have.
    fn append(self, cell: &Cell, levels: Levels, columns: &mut [Column], first: usize) -> usize {
        let definition = levels.definition + i16::from(*cell != Cell::NULL);
        let within = Levels { definition, ..levels };
        match self {
            Type::Image => IMAGE.append(cell, levels, columns, first),
            Type::Struct(fields) => fields.iter().fold(first, |next, (name, field)| {
                field.append(cell.field(name), within, columns, next)
            }),
            Type::List(item) if cell.items().is_empty() => {
                item.append(&Cell::NULL, within, columns, first)
            }
            Type::List(item) => cell.items().iter().enumerate().fold(first, |_, (place, cell)| {
                let lists = levels.lists + 1;
                let repetition = if place == 0 { levels.repetition } else { lists };
                let levels = Levels { definition: definition + 1, repetition, lists };
                item.append(cell, levels, columns, first)
            }),
            Type::Text | Type::Bytes | Type::Integer => {
                let column = &mut columns[first];
                column.definitions.push(definition);
                column.repetitions.push(levels.repetition);
                match cell {
                    Cell::Bytes(bytes) => column.bytes.push(bytes.clone().into()),
                    Cell::Plain(Value::String(text)) => column.bytes.push(text.as_str().into()),
                    Cell::Plain(number) => column.integers.extend(number.as_i64()),
                    Cell::List(_) | Cell::Struct(_) => {}
                }
                first + 1
            }
        }
    }
}

pub(super) struct Writer<W: Write + Send> {
    file: SerializedFileWriter<W>,
    fields: Fields,
}

impl<W: Write + Send> Writer<W> {
    pub(super) fn new(out: W, fields: Fields) -> Result<Self, Error> {
        let schema = parse_message_type(&format!("message schema {{ {} }}", declarations(fields)))?;
        let info = json!({ "info": { "features": Type::Struct(fields).feature() } });
        let metadata = [("huggingface", info.to_string()), (VERSION.1, VERSION.0.to_string())];
        let metadata = metadata.map(|(key, value)| KeyValue::new(key.to_owned(), value));
        let properties = WriterProperties::builder()
            .set_compression(Compression::SNAPPY)
            .set_statistics_enabled(EnabledStatistics::None)
            .set_key_value_metadata(Some(metadata.into()));
        let file = SerializedFileWriter::new(out, Arc::new(schema), Arc::new(properties.build()))?;
        Ok(Writer { file, fields })
    }

    /// Writes one group of rows, each a struct of the table's fields.
    pub(super) fn write(&mut self, rows: &[Cell]) -> Result<(), Error> {
        let count = self.file.schema_descr().num_columns();
        let mut columns: Vec<Column> = (0..count).map(|_| Column::default()).collect();
        for row in rows {
            // A row is never null, so it takes no level of its own.
            let levels = Levels { definition: -1, ..Levels::default() };
            Type::Struct(self.fields).append(row, levels, &mut columns, 0);
        }
        let mut group = self.file.next_row_group()?;
        for Column { bytes, integers, definitions, repetitions } in &columns {
            let Some(mut writer) = group.next_column()? else { break };
            let (definitions, repetitions) = (Some(&definitions[..]), Some(&repetitions[..]));
            match writer.untyped() {
                ColumnWriter::Int64ColumnWriter(to) => {
                    to.write_batch(integers, definitions, repetitions)?
                }
                ColumnWriter::ByteArrayColumnWriter(to) => {
                    to.write_batch(bytes, definitions, repetitions)?
                }
                _ => unreachable!("every type is declared as binary or int64"),
            };
            writer.close()?;
        }
        Ok(group.close().map(drop)?)
    }

    pub(super) fn finish(self) -> Result<(), Error> {
        Ok(self.file.close().map(drop)?)
    }
}
