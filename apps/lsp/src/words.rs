//! The language's words and the library's theorems, as a reader looks them up.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use geoint_engine::language::Word;
use geoint_engine::rules::{Family, Rules};
use geoint_engine::syntax::{derived, vocabulary};

use crate::library::{Declaration, Library};

pub(crate) static FAMILIES: LazyLock<Vec<Family<'static>>> =
    LazyLock::new(|| Rules::library().catalogue().collect());

/// Words that are only ever part of a longer form, with that form.
const PARTS: &[(&str, &str)] = &[
    ("answer", "x = answer(5)"),
    ("least", "least P ∈ s, x = answer(5)"),
    ("greatest", "greatest P ∈ s, x = answer(5)"),
    ("segment", "P ∈ segment A B"),
    ("ray", "P ∈ ray A B"),
    ("arc", "arc O A B"),
    ("sector", "sector O A B"),
    ("sphere", "sphere O r"),
    ("cylinder", "cylinder P O r"),
    ("cone", "cone P O r"),
];

/// The words that are written with letters, in alphabetical order.
pub(crate) static NAMES: LazyLock<BTreeSet<&'static str>> = LazyLock::new(|| {
    let core = Word::ALL.iter().filter(|word| !word.is_binding()).map(|word| word.spelling());
    let core = core.filter(|name| !["OnSegment", "OnRay"].contains(name));
    let all = core.chain(derived::definitions().iter().map(head)).chain(PARTS.iter().map(|p| p.0));
    all.filter(|name| is_name(name)).collect()
});

/// A lone capital is a point of a pattern.
fn is_name(text: &str) -> bool {
    text.len() > 1 && text.starts_with(|c: char| c.is_ascii_alphabetic())
}

fn head(definition: &derived::Definition) -> &'static str {
    definition.word.form.split(' ').next().unwrap_or_default()
}

/// The family of theorems with this name or alias.
pub(crate) fn family(name: &str) -> Option<&'static Family<'static>> {
    let name = Rules::library().family(name)?;
    FAMILIES.iter().find(|family| family.name == name)
}

fn meanings(written: &str) -> impl Iterator<Item = Word> {
    let spelling = vocabulary::operator(written).unwrap_or(written);
    vocabulary::meanings(spelling).filter(|word| !word.is_arithmetic())
}

/// Each way to use a name or a symbol, as in `foot : Point → Line → Point`.
pub(crate) fn usages(written: &str) -> Vec<String> {
    let signature = |word: Word| {
        let sorts = word.arguments().iter().copied().chain([word.sort()]);
        let sorts: Vec<String> =
            sorts.map(|sort| format!("{sort:?}").replace("Real", "ℝ")).collect();
        format!("{} : {}", word.spelling(), sorts.join(" → "))
    };
    let derived = derived::definitions()
        .iter()
        .filter(|d| head(d) == written && is_name(written))
        .map(|definition| {
            let given = definition.given.map(|given| format!("  -- needs {given}"));
            let usage = format!("{} {}", definition.word.form, given.unwrap_or_default());
            usage.split_whitespace().collect::<Vec<_>>().join(" ")
        });
    let parts = PARTS.iter().filter(|part| part.0 == written).map(|part| part.1.to_owned());
    meanings(written).map(signature).chain(derived).chain(parts).collect()
}

/// The library's definitions of a name or a symbol.
pub(crate) fn definitions<'l>(written: &str, library: &'l Library) -> Vec<&'l Declaration> {
    let mut found: Vec<_> = meanings(written).filter_map(|word| library.get(word.key())).collect();
    for declaration in library.derived(written) {
        if NAMES.contains(written) && !found.contains(&declaration) {
            found.push(declaration);
        }
    }
    found
}
