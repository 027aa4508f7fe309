//! Reads JSON Lines a line at a time. A bad line has its own error, and the rest are still read.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use serde_json::Value;

use super::Error;

/// The length of the longest line that is read.
pub(crate) const MOST_BYTES: usize = 64 << 20;

const NOT_NUMBERS: [&str; 3] = ["NaN", "Infinity", "-Infinity"];

/// A line that is not blank.
#[derive(Clone, Debug)]
pub struct Line {
    /// Counting from 1.
    pub number: usize,
    text: Result<String, Error>,
}

impl Line {
    /// The line's JSON value, or why it has none.
    pub fn json(self) -> Result<Value, Error> {
        parse(&self.text?)
    }

    /// The line as strict JSON, with every number and escape as it is written.
    pub fn strict(&self) -> Result<String, Error> {
        Ok(mended(trimmed(self.text.as_deref().map_err(Error::clone)?)))
    }
}

/// The lines of UTF-8, or of UTF-16 with a byte-order mark. A failure to read ends them.
pub struct Lines<R> {
    reader: Option<BufReader<DecodeReaderBytes<R, Vec<u8>>>>,
    number: usize,
}

impl<R: Read> Lines<R> {
    /// Reads UTF-8, or UTF-16 with a byte-order mark.
    pub fn new(reader: R) -> Self {
        let decoder =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(reader);
        Lines { reader: Some(BufReader::with_capacity(64 << 10, decoder)), number: 0 }
    }

    fn read(&mut self) -> io::Result<Option<Line>> {
        let Some(reader) = &mut self.reader else { return Ok(None) };
        loop {
            let mut bytes = Vec::new();
            if reader.by_ref().take(MOST_BYTES as u64).read_until(b'\n', &mut bytes)? == 0 {
                return Ok(None);
            }
            self.number += 1;
            let text = if bytes.len() == MOST_BYTES && !bytes.ends_with(b"\n") {
                reader.skip_until(b'\n')?;
                Err(Error(format!("the line is longer than {} MiB", MOST_BYTES >> 20)))
            } else {
                String::from_utf8(bytes)
                    .map_err(|_| Error("the line is not UTF-8; save the file as UTF-8".into()))
            };
            if !text.as_deref().is_ok_and(|text| trimmed(text).is_empty()) {
                return Ok(Some(Line { number: self.number, text }));
            }
        }
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = io::Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().inspect_err(|_| self.reader = None).transpose()
    }
}

/// Files that are joined end to end have byte-order marks in their midst.
fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}'))
}

/// Reads JSON, and what Python writes in its place: `NaN` and `Infinity`, which are null, and half
/// of a surrogate pair, which is U+FFFD. Control characters in a string need no escape.
pub fn parse(text: &str) -> Result<Value, Error> {
    let text = trimmed(text);
    serde_json::from_str(text).or_else(|_| serde_json::from_str(&mended(text))).map_err(|error| {
        let message = error.to_string().replace(" at line 1 column ", " at column ");
        let hint = match text {
            _ if text.contains("}\r{") => "; end each line with LF, not with CR alone",
            "[" => "; write one object a line, as `jq -c '.[]'` does",
            _ => "",
        };
        Error(format!("not a complete line of JSON: {message}{hint}"))
    })
}

/// The code unit of a leading `\uXXXX`.
fn escape(text: &str) -> Option<u16> {
    u16::from_str_radix(text.strip_prefix("\\u")?.get(..4)?, 16).ok()
}

/// Strict JSON for the text that [`parse`] reads.
pub fn mended(mut rest: &str) -> String {
    let mut mended = String::with_capacity(rest.len());
    let mut is_quoted = false;
    while let Some(next) = rest.chars().next() {
        let (length, replacement) = match (next, escape(rest)) {
            (_, Some(0xd800..0xdc00)) if matches!(escape(&rest[6..]), Some(0xdc00..0xe000)) => {
                (12, None)
            }
            (_, Some(0xd800..0xe000)) => (6, Some("\\ufffd".to_owned())),
            ('\\', _) => (1 + rest[1..].chars().next().map_or(0, char::len_utf8), None),
            ('\0'..' ', _) if is_quoted => (1, Some(format!("\\u{:04x}", u32::from(next)))),
            _ => match NOT_NUMBERS.iter().find(|word| !is_quoted && rest.starts_with(**word)) {
                Some(word) => (word.len(), Some("null".to_owned())),
                None => (next.len_utf8(), None),
            },
        };
        is_quoted ^= next == '"';
        mended.push_str(replacement.as_deref().unwrap_or(&rest[..length]));
        rest = &rest[length..];
    }
    mended
}
