//! Forms that are recognised, in order to be refused by name.

use crate::diagnostic::{Diagnostic, Span};

pub fn no_vectors(span: Span) -> Diagnostic {
    Diagnostic::new(span, "work in frames or vectors is not supported")
        .hint("use lengths and angles")
}
