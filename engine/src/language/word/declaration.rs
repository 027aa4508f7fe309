//! How a row of the table of words is written. The methods of `Word` say what each field means.

use super::Sort;
use crate::language::{Dimension, Drawing, Section, Space};

/// All that is data about one word.
#[derive(Clone, Copy)]
pub struct Declaration {
    pub key: &'static str,
    /// Empty for a word that is written as its key.
    pub spellings: &'static [&'static str],
    pub arguments: &'static [Sort],
    pub sort: Sort,
    pub quantity: Option<Dimension>,
    pub is_signed: bool,
    pub only_in: Option<Space>,
    pub drawing: Drawing,
    pub subject: Option<usize>,
    pub is_reversible: bool,
    pub is_unordered: bool,
    pub line: Option<(Section, &'static str, &'static str)>,
}

/// A word that gives something of this sort.
pub const fn word(key: &'static str, arguments: &'static [Sort], sort: Sort) -> Declaration {
    Declaration {
        key,
        spellings: &[],
        arguments,
        sort,
        quantity: None,
        is_signed: false,
        only_in: None,
        drawing: Drawing::Nothing,
        subject: None,
        is_reversible: false,
        is_unordered: false,
        line: None,
    }
}

/// A word that gives a number of this kind.
pub const fn number(key: &'static str, arguments: &'static [Sort], kind: Dimension) -> Declaration {
    Declaration { quantity: Some(kind), ..word(key, arguments, Sort::Real) }
}

impl Declaration {
    pub const fn written(self, spellings: &'static [&'static str]) -> Self {
        Self { spellings, ..self }
    }

    pub const fn signed(self) -> Self {
        Self { is_signed: true, ..self }
    }

    pub const fn only_in(self, space: Space) -> Self {
        Self { only_in: Some(space), ..self }
    }

    pub const fn draws(self, drawing: Drawing) -> Self {
        Self { drawing, ..self }
    }

    pub const fn subject(self, place: usize) -> Self {
        Self { subject: Some(place), ..self }
    }

    pub const fn reversible(self) -> Self {
        Self { is_reversible: true, ..self }
    }

    pub const fn unordered(self) -> Self {
        Self { is_unordered: true, ..self }
    }

    pub const fn line(self, section: Section, usage: &'static str, meaning: &'static str) -> Self {
        Self { line: Some((section, usage, meaning)), ..self }
    }
}
