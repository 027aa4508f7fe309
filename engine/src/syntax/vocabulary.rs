//! Written names: which words they stand for, and which are reserved.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::language::{Sort, Space, Word};

/// Names that are operators when they follow an operand.
const OPERATORS: &[(&str, &str)] = &[
    ("in", "∈"),
    ("notin", "∉"),
    ("parallel", "∥"),
    ("perp", "⟂"),
    ("perpendicular", "⟂"),
    ("cong", "≅"),
    ("congruent", "≅"),
    ("sim", "∼"),
    ("similar", "∼"),
    ("and", "∧"),
    ("or", "∨"),
];

/// Keywords, ours and Lean's, that end a term.
#[rustfmt::skip]
const KEYWORDS: &[&str] = &[
    "by", "have", "construct", "connect", "geo", "exact", "sorry", "not", "theorem", "lemma",
    "example", "at", "do", "else", "end", "from", "fun", "if", "let", "match", "show", "then",
    "where", "with",
];

/// Names with a meaning of their own in a term, other than words.
const TERM_KEYWORDS: &[&str] =
    &["_", "answer", "triangle", "least", "greatest", "exists", "forall", "Type", "Prop", "Sort"];

/// The types that a variable may be declared with.
pub const TYPES: &[&str] = &["Point", "Point3", "ℝ", "Real"];

/// The sort of the variables of this type, and their space if they are points.
pub fn variable_type(name: &str) -> Option<(Sort, Option<Space>)> {
    match name {
        "Point" => Some((Sort::Point, Some(Space::Plane))),
        "Point3" => Some((Sort::Point, Some(Space::Solid))),
        "ℝ" | "Real" => Some((Sort::Real, None)),
        _ => None,
    }
}

/// The words that a solution can write.
fn writable() -> impl Iterator<Item = Word> {
    Word::ALL.iter().copied().filter(|word| !word.is_binding() && *word != Word::PointInSpace)
}

/// The words that a name or symbol may stand for. Those that are printed with it come first.
pub fn meanings(name: &str) -> impl Iterator<Item = Word> + use<> {
    static BY_NAME: LazyLock<FxHashMap<&str, Vec<Word>>> = LazyLock::new(|| {
        let printed = writable().map(|word| (word.spelling(), word));
        let other = writable().flat_map(|word| word.spellings().skip(1).map(move |s| (s, word)));
        let mut by_name = FxHashMap::<_, Vec<_>>::default();
        printed.chain(other).for_each(|(name, word)| by_name.entry(name).or_default().push(word));
        by_name
    });
    BY_NAME.get(name).into_iter().flatten().copied()
}

/// Whether a name or symbol stands for some core word.
pub fn is_word(name: &str) -> bool {
    meanings(name).next().is_some()
}

/// The symbol for an operator that is written as a name.
pub fn operator(name: &str) -> Option<&'static str> {
    OPERATORS.iter().find(|(written, _)| *written == name).map(|&(_, symbol)| symbol)
}

/// Whether a name is a keyword, of this language or of Lean, that ends a term.
pub fn is_keyword(name: &str) -> bool {
    KEYWORDS.contains(&name)
}

/// Whether a point or number with this name could not be told from something else.
pub fn is_reserved(name: &str) -> bool {
    is_word(name)
        || is_keyword(name)
        || operator(name).is_some()
        || TERM_KEYWORDS.contains(&name)
        || TYPES.contains(&name)
}

/// The word or type that `name` may be a slip for.
pub fn closest_word(name: &str) -> Option<&'static str> {
    let mut names: Vec<_> = writable().flat_map(Word::spellings).collect();
    names.extend(super::derived::definitions().iter().map(|definition| definition.word.name));
    names.extend(TYPES);
    closest(name, &names)
}

/// The candidate that `name` may be a slip for: the nearest, if under a third of the letters differ.
pub fn closest<'c>(name: &str, candidates: &[&'c str]) -> Option<&'c str> {
    let tolerance = (name.len() / 3).min(3);
    let lowercase = name.to_lowercase();
    candidates
        .iter()
        .filter(|candidate| candidate.len().abs_diff(name.len()) <= tolerance)
        .map(|&candidate| (strsim::osa_distance(&lowercase, &candidate.to_lowercase()), candidate))
        .filter(|&(distance, _)| distance <= tolerance)
        .min_by_key(|&(distance, candidate)| (distance, strsim::osa_distance(name, candidate)))
        .map(|(_, candidate)| candidate)
}
