//! The table of derived words: those that abbreviate others, and are expanded as they are read.

use std::sync::LazyLock;

use super::tree::{Term, TermKind};
use super::{lexer, parse};
use crate::language::Space;

/// One meaning of a derived word.
pub struct Definition {
    /// How it is written, as in `perimeter A B C`.
    pub written: &'static str,
    /// What must be stated before it is used, as the table writes it.
    pub given: Option<&'static str>,
    /// The only space in which it has a meaning.
    pub space: Option<Space>,
    pub(super) head: &'static str,
    pub(super) parameters: Vec<Term<'static>>,
    pub(super) meaning: Term<'static>,
    pub(super) premise: Option<Term<'static>>,
}

static DEFINITIONS: LazyLock<Vec<Definition>> = LazyLock::new(|| read(include_str!("derived.txt")));

pub fn definitions() -> &'static [Definition] {
    &DEFINITIONS
}

/// The derived meanings of a name or symbol.
pub(super) fn meanings(name: &str) -> impl Iterator<Item = &'static Definition> {
    definitions().iter().filter(move |definition| definition.head == name)
}

fn read(mut text: &'static str) -> Vec<Definition> {
    let (mut definitions, mut space) = (Vec::new(), None);
    while !text.is_empty() {
        // An entry runs on over indented lines.
        let mut ends = text.match_indices('\n').map(|(index, _)| index + 1);
        let end = ends.find(|&end| !text[end..].starts_with(' ')).unwrap_or(text.len());
        match text[..end].trim() {
            "[anywhere]" => space = None,
            "[plane]" => space = Some(Space::Plane),
            "[space]" => space = Some(Space::Solid),
            entry if entry.is_empty() || entry.starts_with("--") => {}
            entry => definitions.push(definition(entry, space)),
        }
        text = &text[end..];
    }
    definitions
}

fn definition(entry: &'static str, space: Option<Space>) -> Definition {
    let term = |text| {
        parse::lone_term(&lexer::tokens(text))
            .unwrap_or_else(|fault| panic!("{entry}: {}", fault.message))
    };
    let (written, rest) = entry.split_once(" :=").expect("an entry has a meaning");
    let (meaning, given) = rest.split_once(" given ").map_or((rest, None), |(m, g)| (m, Some(g)));
    let TermKind::Apply(head, parameters) = term(written).kind else {
        panic!("{entry}: a pattern starts with a word")
    };
    let (meaning, premise) = (term(meaning), given.map(term));
    Definition { written, given, space, head: head.text, parameters, meaning, premise }
}
