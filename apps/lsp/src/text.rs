//! A text, and the places in it as an editor counts them.

use std::ops::Deref;

use geoint_engine::diagnostic::Span;

/// A line, and a column in UTF-16 code units. Both count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The line's number.
    pub line: u32,
    /// The UTF-16 code units before it on that line.
    pub column: u32,
}

/// Text to put in the place of other text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    /// The text that is replaced.
    pub span: Span,
    /// The new text.
    pub text: String,
}

/// A line ends with `\n`, `\r\n` or `\r`.
#[derive(Clone, Debug)]
pub struct Text {
    text: String,
    starts: Vec<usize>,
}

impl Text {
    /// Indexes a text's lines, which may end in `\n`, `\r\n` or `\r`.
    pub fn new(text: impl Into<String>) -> Text {
        let text: String = text.into();
        let ends = text.match_indices(['\n', '\r']).map(|(index, _)| index);
        let starts = ends.filter(|&end| !text[end..].starts_with("\r\n")).map(|end| end + 1);
        Text { starts: [0].into_iter().chain(starts).collect(), text }
    }

    /// The text within a span.
    pub fn slice(&self, span: Span) -> &str {
        &self.text[span.start..span.end]
    }

    fn number_of_line(&self, offset: usize) -> usize {
        self.starts.partition_point(|&start| start <= offset) - 1
    }

    fn line(&self, number: usize) -> Option<Span> {
        let start = *self.starts.get(number)?;
        let next = self.starts.get(number + 1).copied().unwrap_or(self.text.len());
        Some(Span {
            start,
            end: start + self.text[start..next].trim_end_matches(['\n', '\r']).len(),
        })
    }

    /// The line that has this byte, without its end.
    pub fn line_at(&self, offset: usize) -> Span {
        self.line(self.number_of_line(offset)).unwrap_or_default()
    }

    /// Where the line after the one with this byte starts, or else the end of the text.
    pub(crate) fn next_line(&self, offset: usize) -> usize {
        self.starts.get(self.number_of_line(offset) + 1).copied().unwrap_or(self.text.len())
    }

    /// The blanks that begin the line with this byte.
    pub(crate) fn indentation(&self, offset: usize) -> &str {
        let line = self.slice(self.line_at(offset));
        &line[..line.len() - line.trim_start().len()]
    }

    /// Whether only blanks come before this byte in its line.
    pub(crate) fn starts_line(&self, offset: usize) -> bool {
        self.text[self.line_at(offset).start..offset].trim().is_empty()
    }

    /// How its first line ends.
    pub(crate) fn line_end(&self) -> &str {
        let first = self.line_at(0);
        Some(&self.text[first.end..self.next_line(0)]).filter(|end| !end.is_empty()).unwrap_or("\n")
    }

    /// The line and column of a byte offset.
    pub fn position(&self, offset: usize) -> Position {
        let line = self.line_at(offset);
        let before = self.slice(line).char_indices().take_while(|(i, _)| line.start + i < offset);
        let column: usize = before.map(|(_, c)| c.len_utf16()).sum();
        Position { line: self.number_of_line(offset) as u32, column: column as u32 }
    }

    /// A column past the end of its line is that end, and one within a character is its start.
    pub fn offset(&self, position: Position) -> usize {
        let Some(line) = self.line(position.line as usize) else { return self.text.len() };
        let mut column = 0;
        let found = self.slice(line).char_indices().find(|(_, c)| {
            column += c.len_utf16();
            column > position.column as usize
        });
        found.map_or(line.end, |(index, _)| line.start + index)
    }

    /// The text after edits that are in order and do not overlap.
    #[must_use]
    pub fn edited(&self, edits: &[Edit]) -> Text {
        let (mut text, mut kept) = (String::with_capacity(self.text.len()), 0);
        for edit in edits {
            text.extend([&self.text[kept..edit.span.start], &edit.text]);
            kept = edit.span.end;
        }
        Text::new(text + &self.text[kept..])
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

/// Whether a cursor at this byte is in the span, or at one of its ends.
pub(crate) fn touches(span: Span, offset: usize) -> bool {
    (span.start..=span.end).contains(&offset)
}
