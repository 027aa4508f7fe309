//! Validates, splits, counts and converts sets of Geoint's problem records.

mod canonical;
mod category;
pub mod dedupe;
pub mod parts;
pub mod set;
pub mod split;
pub mod stats;
pub mod table;
pub mod twins;
pub mod validate;

pub use canonical::{Key, Numbers, identity, key_of_record, read_statement, shape};
pub use category::Category;

/// A pattern that is part of the source.
fn pattern(text: &str) -> regex::Regex {
    regex::Regex::new(text).expect("the pattern is valid")
}

/// The plain letter, digit or sign for a full-width one.
fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        _ => c,
    }
}
