//! One key for all the ways to write a problem.
//!
//! A statement becomes a tree in which symmetric arguments have no order, and its variables get a
//! canonical numbering. Equal keys therefore always mean equal statements, up to what is ignored.

mod numbering;
mod prose;
mod tree;

use std::fmt;

use geoint_engine::diagnostic::Diagnostic;
use geoint_engine::language::{Expr, Statement};
use geoint_engine::syntax::parse_problem;
use geoint_verifier::record::Record;
use sha2::{Digest, Sha256};

/// The most `answer(_)`s in a statement.
const MOST_BLANKS: usize = 16;

/// A digest of a canonical form. It is the same on every machine, and prints as 32 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Key(u128);

impl Key {
    pub(crate) fn of(bytes: impl AsRef<[u8]>) -> Key {
        let digest = Sha256::digest(bytes);
        Key(digest.iter().take(16).fold(0, |key, &byte| key << 8 | u128::from(byte)))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

/// Whether a key tells numbers apart. Exponents always count, and answers never do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbers {
    /// All numbers are alike, so problems that differ only in their data have one key.
    Ignored,
    /// By their values, so that `1.5` is `3 / 2`.
    Kept,
}

/// The statement up to names, the order of hypotheses, symmetric arguments and numbers.
pub fn shape(statement: &Statement) -> Key {
    key(statement, Numbers::Ignored)
}

/// As [`shape`], with the numbers kept.
pub fn identity(statement: &Statement) -> Key {
    key(statement, Numbers::Kept)
}

fn key(statement: &Statement, numbers: Numbers) -> Key {
    Key::of(numbering::canonical_form(&tree::Tree::of(statement, numbers)))
}

/// Reads a record's statement, with 0 for each `answer(_)`.
pub fn read_statement(text: &str) -> Result<Statement, Diagnostic> {
    parse_problem(text, &vec![Expr::numeral(0u8); MOST_BLANKS])
}

/// The key of a text, up to the names of points, case, spacing and punctuation.
pub(crate) fn key_of_text(text: &str) -> Key {
    Key::of(prose::form(text, Numbers::Kept))
}

/// The key of a record's statement or, where it has none that can be read, of its words.
pub fn key_of_record(record: &Record, numbers: Numbers) -> Key {
    match record.statement.as_deref().map(read_statement) {
        Some(Ok(statement)) => key(&statement, numbers),
        _ => {
            let written = [&record.text, &record.statement].into_iter().flatten();
            let forms: Vec<String> = written.map(|text| prose::form(text, numbers)).collect();
            Key::of(format!("prose {}", forms.join("\n")))
        }
    }
}
