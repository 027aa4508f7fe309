//! Records that say which published problem they are.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use geoint_verifier::record::Record;
use regex::Regex;

use crate::pattern;

/// The field with the id of the record that a row of a table took its statement from.
pub const STATEMENT_FROM: &str = "statement_from";

/// The name of one problem of a public set, as [`spelled`] gives it. Any other source that two
/// records share may be a book or an exam.
static PUBLISHED: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:geometry3k|formalgeo|geoqa(?:-[a-z]+)?)-[0-9]+$"));

fn spelled(name: &str) -> String {
    name.trim().to_lowercase().replace(['_', ' ', '/'], "-")
}

/// What a record names as its source. A bare word or number would equal some id by chance.
fn sources(record: &Record) -> Vec<String> {
    let credited = record.extra.get("credit").and_then(|credit| credit.get("source"));
    let named = [credited, record.extra.get("source"), record.extra.get(STATEMENT_FROM)];
    let named = named.into_iter().flatten().filter_map(|source| source.as_str());
    named
        .filter(|s| s.contains(char::is_alphabetic) && s.contains(char::is_numeric))
        .map(spelled)
        .collect()
}

/// The pairs of places, the lesser first, where one record's source is the other's id, or both name
/// one problem of a public set.
pub(super) fn pairs(records: &[&Record]) -> BTreeSet<(usize, usize)> {
    let mut bearers = HashMap::<String, Vec<usize>>::new();
    let mut references = Vec::new();
    for (place, record) in records.iter().enumerate() {
        let id = spelled(&record.id);
        for source in sources(record) {
            if PUBLISHED.is_match(&source) {
                bearers.entry(source.clone()).or_default().push(place);
            }
            references.push((source, place));
        }
        if PUBLISHED.is_match(&id) {
            references.push((id.clone(), place));
        }
        bearers.entry(id).or_default().push(place);
    }
    let mut pairs = BTreeSet::new();
    for (name, one) in references {
        let others = bearers.get(&name).into_iter().flatten().filter(|&&other| other != one);
        pairs.extend(others.map(|&other| (one.min(other), one.max(other))));
    }
    pairs
}
