//! The table of derived words: those that abbreviate others, and are expanded as they are read.

use std::sync::LazyLock;

use super::tree::{Term, TermKind};
use super::{lexer, parse};
use crate::language::derived::{namings, operands_of};
use crate::language::{DerivedWord, Entry, Section, Space};

/// One meaning of a derived word.
pub struct Definition {
    /// The word, as an expression remembers it.
    pub word: DerivedWord,
    /// What must be stated before it is used, as the table writes it.
    pub given: Option<&'static str>,
    /// The only space in which it has a meaning.
    pub space: Option<Space>,
    pub(super) parameters: Vec<Term<'static>>,
    pub(super) meaning: Term<'static>,
    pub(super) premise: Option<Term<'static>>,
}

#[derive(Default)]
struct Table {
    definitions: Vec<Definition>,
    entries: Vec<Entry>,
}

const ROWS: &str = concat!(
    include_str!("derived/plane.txt"),
    include_str!("derived/solids.txt"),
    include_str!("derived/analytic.txt"),
);

static TABLE: LazyLock<Table> = LazyLock::new(|| read(ROWS));

/// The letters for which a row is repeated, each with the conics that it stands for.
const CONICS: [(&str, &[&str]); 2] = [
    ("K", &["ellipse p q", "hyperbola p q", "upright_hyperbola p q", "conic p q"]),
    ("L", &["parabola k", "upright_parabola k"]),
];

/// Every meaning of every derived word.
pub fn definitions() -> &'static [Definition] {
    &TABLE.definitions
}

/// Their lines in the docs.
pub(crate) fn entries() -> impl Iterator<Item = Entry> {
    TABLE.entries.iter().copied()
}

/// The derived meanings of a name or symbol.
pub(super) fn meanings(name: &str) -> impl Iterator<Item = &'static Definition> {
    definitions().iter().filter(move |definition| definition.word.name == name)
}

fn read(mut text: &'static str) -> Table {
    let (mut table, mut section, mut only_in) = (Table::default(), Section::Polygons, None);
    while !text.is_empty() {
        // A row runs on over indented lines.
        let mut ends = text.match_indices('\n').map(|(index, _)| index + 1);
        let end = ends.find(|&end| !text[end..].starts_with(' ')).unwrap_or(text.len());
        let row = text[..end].trim();
        if let Some(heading) = row.strip_prefix("# ") {
            let (name, space) = split_off(heading, ", in ");
            let is_named = |section: &Section| format!("{section:?}") == name;
            section = Section::ALL.into_iter().find(is_named).expect("a heading names a section");
            only_in = space.map(|space| {
                let named = [Space::Plane, Space::Solid].into_iter().find(|s| s.name() == space);
                named.expect("a heading names a space")
            });
        } else if let Some(line) = row.strip_prefix("> ") {
            let (usage, meaning) = line.split_once(" | ").expect("a line has a meaning");
            table.entries.push(Entry { section, usage, meaning, only_in });
        } else if !row.is_empty() && !row.starts_with("--") {
            table.definitions.extend(for_each_conic(row).map(|row| definition(row, only_in)));
        }
        text = &text[end..];
    }
    table
}

/// The rows that a row stands for.
fn for_each_conic(row: &'static str) -> impl Iterator<Item = &'static str> {
    const ENDS: [char; 3] = [' ', ')', '\n'];
    let tokens = move || row.split_inclusive(ENDS);
    let is = |token: &str, letter| token.trim_end_matches(ENDS) == letter;
    let class = CONICS.into_iter().find(|&(letter, _)| tokens().any(|token| is(token, letter)));
    let repeated = class.into_iter().flat_map(move |(letter, conics)| {
        conics.iter().map(move |conic| {
            let filled = tokens().map(|token| match is(token, letter) {
                true => token.replace(letter, &format!("({conic})")),
                false => token.to_owned(),
            });
            &*filled.collect::<String>().leak()
        })
    });
    repeated.chain(class.is_none().then_some(row))
}

/// The text before a keyword, and that after it if it is there.
fn split_off(text: &'static str, keyword: &str) -> (&'static str, Option<&'static str>) {
    text.split_once(keyword).map_or((text, None), |(before, after)| (before, Some(after.trim())))
}

fn definition(row: &'static str, space: Option<Space>) -> Definition {
    let term = |text| {
        parse::lone_term(&lexer::tokens(text))
            .unwrap_or_else(|fault| panic!("{row}: {}", fault.message))
    };
    let (form, rest) = row.split_once(" :=").expect("a row has a meaning");
    let (rest, named_as) = split_off(rest, " named as a ");
    let (rest, draws) = split_off(rest, " draws ");
    let (meaning, given) = split_off(rest, " given ");
    let TermKind::Apply(head, parameters) = term(form).kind else {
        panic!("{row}: a form starts with a word")
    };
    let tokens = form.split([' ', '(', ')']);
    let letters = Vec::from_iter(tokens.flat_map(|t| std::iter::repeat_n(t, operands_of(t))));
    let drawing = draws.map(|draws| {
        let (kind, from) = split_off(draws, " ");
        let places_of = |letter| {
            let places = letters.iter().enumerate().filter(move |(_, own)| **own == letter);
            places.map(|(place, _)| place)
        };
        let places = match from {
            Some(from) => from.split(' ').flat_map(places_of).collect(),
            None => (0..letters.len()).collect(),
        };
        (kind.parse().unwrap_or_else(|()| panic!("{row}: no drawing is called `{kind}`")), places)
    });
    let orders = named_as.map(|figure| match figure {
        "polygon" => namings(letters.len(), 1),
        "prism" => namings(letters.len(), 2),
        _ => panic!("{row}: a word is named as a polygon or as a prism"),
    });
    let word = DerivedWord { name: head.text, form, drawing, orders };
    Definition { word, given, space, parameters, meaning: term(meaning), premise: given.map(term) }
}
