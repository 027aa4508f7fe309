//! What is wrong, where, and the way out.

/// A range of bytes in the text as it was given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    /// The offset of the first byte.
    pub start: usize,
    /// The offset just past the last byte.
    pub end: usize,
}

impl Span {
    /// The span from the start of this one to the end of `last`.
    pub fn to(self, last: Span) -> Span {
        Span { start: self.start, end: last.end }
    }

    /// The line of the text on which it starts, counting from 1.
    pub fn line(self, text: &str) -> usize {
        1 + text.as_bytes().iter().take(self.start).filter(|&&byte| byte == b'\n').count()
    }
}

/// A fault in a solution.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Diagnostic {
    /// The text that is at fault.
    pub span: Span,
    /// What is wrong with it.
    pub message: String,
    /// Facts that explain the fault, such as the values in a counterexample.
    pub notes: Vec<String>,
    /// Ways out.
    pub hints: Vec<String>,
}

impl Diagnostic {
    /// A diagnostic with no notes or hints.
    pub fn new(span: Span, message: impl Into<String>) -> Self {
        Self { span, message: message.into(), notes: Vec::new(), hints: Vec::new() }
    }

    /// Adds a fact that explains the fault.
    #[must_use]
    pub fn note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    /// Adds a suggestion for mending the fault.
    #[must_use]
    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hints.push(hint.into());
        self
    }
}
