//! How many problems a set has of each sort, and how long they are.

use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

use geoint_verifier::record::{Kind, Record};
use regex::Regex;
use serde::Serialize;

use crate::{Category, Numbers, key_of_record, pattern};

/// Whether a problem's reference draws auxiliary lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Auxiliary {
    /// Its `constructions` has a line.
    With,
    /// Its `constructions` is empty.
    Without,
    /// The record has no `constructions`.
    Unknown,
}

impl Auxiliary {
    pub(crate) fn of(record: &Record) -> Auxiliary {
        let draws = |line: &str| !line.trim().is_empty() && !line.trim().starts_with("--");
        match &record.constructions {
            Some(lines) if lines.lines().any(draws) => Auxiliary::With,
            Some(_) => Auxiliary::Without,
            None => Auxiliary::Unknown,
        }
    }
}

/// A record's category in its usual spelling, or `none`.
pub(crate) fn category_name(record: &Record) -> String {
    let name = record.category.as_deref().unwrap_or("none");
    name.parse::<Category>().map_or(name, |known| known.as_str()).to_owned()
}

/// A word, a number, a TeX command, a Chinese character or a sign.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| pattern(r"\\?[\p{L}--\p{Han}]+|\d+(?:\.\d+)?|\S"));

/// The lengths of one field, in tokens, among the records that have it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Lengths {
    /// How many records have the field.
    pub count: usize,
    /// The least length.
    pub min: usize,
    /// The greatest length.
    pub max: usize,
    /// The mean length.
    pub mean: f64,
}

impl Lengths {
    fn of<'a>(texts: impl Iterator<Item = &'a String>) -> Option<Lengths> {
        let lengths = texts.map(|text| TOKEN.find_iter(text).count());
        let lengths: Vec<usize> = lengths.filter(|&length| length > 0).collect();
        let (count, min, max) = (lengths.len(), *lengths.iter().min()?, *lengths.iter().max()?);
        Some(Lengths { count, min, max, mean: lengths.iter().sum::<usize>() as f64 / count as f64 })
    }
}

/// A count of problems, by what they ask for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct ByKind {
    /// All of them.
    pub all: usize,
    /// Those that ask for an answer.
    pub answer: usize,
    /// Those that ask for a proof.
    pub proof: usize,
}

impl ByKind {
    fn of<'a>(records: impl Iterator<Item = &'a Record>) -> ByKind {
        let (answers, proofs): (Vec<_>, Vec<_>) = records.partition(|r| r.kind == Kind::Answer);
        ByKind { all: answers.len() + proofs.len(), answer: answers.len(), proof: proofs.len() }
    }
}

/// The counts and lengths that `geoint data stats` prints for one set.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Stats {
    /// All its problems.
    pub problems: ByKind,
    /// Its problems, by whether they have auxiliary lines.
    pub auxiliary: BTreeMap<Auxiliary, ByKind>,
    /// The eight, and any others that occur.
    pub categories: BTreeMap<String, usize>,
    /// How many have a formal statement.
    pub with_statement: usize,
    /// How many have an image.
    pub with_image: usize,
    /// How many distinct statements there are, up to names, order and numbers.
    pub shapes: usize,
    /// The lengths of each field that is measured, such as `text`.
    pub lengths: BTreeMap<&'static str, Option<Lengths>>,
}

impl Stats {
    pub(crate) const MEASURED: [&str; 5] =
        ["text", "solution", "constructions", "statement", "steps"];

    /// Counts and measures these records.
    pub fn of(records: &[&Record]) -> Stats {
        let records = || records.iter().copied();
        let mut categories: BTreeMap<_, _> = Category::ALL.map(|c| (c.to_string(), 0)).into();
        records().for_each(|record| *categories.entry(category_name(record)).or_default() += 1);
        let auxiliary = [Auxiliary::With, Auxiliary::Without, Auxiliary::Unknown]
            .map(|sort| (sort, ByKind::of(records().filter(|r| Auxiliary::of(r) == sort))));
        let lengths = Stats::MEASURED.into_iter().enumerate().map(|(place, field)| {
            let texts = records().filter_map(|r| {
                [&r.text, &r.solution, &r.constructions, &r.statement, &r.steps][place].as_ref()
            });
            (field, Lengths::of(texts))
        });
        let shapes: HashSet<_> = records().map(|r| key_of_record(r, Numbers::Ignored)).collect();
        Stats {
            problems: ByKind::of(records()),
            auxiliary: auxiliary.into(),
            categories,
            with_statement: records().filter(|record| record.statement.is_some()).count(),
            with_image: records().filter(|record| record.image.is_some()).count(),
            shapes: shapes.len(),
            lengths: lengths.collect(),
        }
    }
}

/// The figures of each set and, where there are several, of all together.
pub fn columns(sets: &[(&str, Vec<&Record>)]) -> Vec<(String, Stats)> {
    let mut columns: Vec<_> =
        sets.iter().map(|(name, records)| (name.to_string(), Stats::of(records))).collect();
    if sets.len() > 1 {
        let all: Vec<&Record> = sets.iter().flat_map(|(_, records)| records).copied().collect();
        columns.push(("total".to_owned(), Stats::of(&all)));
    }
    columns
}

fn row(name: &str, cells: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    [name.to_owned()].into_iter().chain(cells.into_iter().map(|cell| cell.to_string())).collect()
}

/// The table of counts, with a column for each set. The last is the whole, which has every row.
pub fn counts(columns: &[(String, Stats)]) -> Vec<Vec<String>> {
    let mut rows = vec![row("Problems", columns.iter().map(|(name, _)| name))];
    let Some((_, whole)) = columns.last() else { return rows };
    let sets = || columns.iter().map(|(_, stats)| stats);
    let mut by_kind = |name: &str, counts: Vec<ByKind>| {
        rows.push(row(name, counts.iter().map(|count| count.all)));
        rows.push(row("- answer", counts.iter().map(|count| count.answer)));
        rows.push(row("- proof", counts.iter().map(|count| count.proof)));
    };
    by_kind("All", sets().map(|stats| stats.problems).collect());
    for (sort, count) in &whole.auxiliary {
        let name = match sort {
            Auxiliary::With => "With auxiliary lines",
            Auxiliary::Without => "Without auxiliary lines",
            Auxiliary::Unknown if count.all == 0 => continue,
            Auxiliary::Unknown => "Auxiliary lines unknown",
        };
        by_kind(name, sets().map(|stats| stats.auxiliary[sort]).collect());
    }
    let others = whole.categories.keys().filter(|name| name.parse::<Category>().is_err());
    for name in Category::ALL.map(Category::as_str).into_iter().chain(others.map(String::as_str)) {
        let counts = sets().map(|stats| stats.categories.get(name).unwrap_or(&0));
        rows.push(row(&format!("Category {name}"), counts));
    }
    rows.push(row("With a statement", sets().map(|stats| stats.with_statement)));
    rows.push(row("With an image", sets().map(|stats| stats.with_image)));
    rows.push(row("Distinct shapes", sets().map(|stats| stats.shapes)));
    rows
}

/// The table of lengths, without the fields that no record has.
pub fn lengths(columns: &[(String, Stats)]) -> Vec<Vec<String>> {
    let mut rows = vec![row("Length in tokens", ["records", "min", "max", "mean"])];
    for field in Stats::MEASURED {
        for (name, stats) in columns {
            let Some(Lengths { count, min, max, mean }) = &stats.lengths[field] else { continue };
            let name = if columns.len() == 1 { field.into() } else { format!("{field}, {name}") };
            let cells = [count, min, max].map(usize::to_string);
            rows.push(row(&name, cells.into_iter().chain([format!("{mean:.1}")])));
        }
    }
    rows
}

/// Text that stays text in a line or a cell of Markdown, with no mention or bare link.
pub(crate) fn escaped(text: &str) -> String {
    static SPECIAL: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"[\\|<>\[\]`*&~$@]|\b_|_\b|://|(?i)(?<host>www)\."));
    let escape = |found: &regex::Captures| match found.name("host") {
        Some(host) => format!(r"{}\.", host.as_str()),
        None => format!(r"\{}", &found[0]),
    };
    SPECIAL.replace_all(&text.replace(char::is_control, " "), escape).into_owned()
}

/// Rows as a table that reads well in a terminal and is Markdown too.
pub fn markdown(rows: &[Vec<String>]) -> String {
    let mut rows: Vec<Vec<String>> =
        rows.iter().map(|row| row.iter().map(|cell| escaped(cell)).collect()).collect();
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).fold(3, usize::max);
    let widths: Vec<usize> = (0..rows.first().map_or(0, Vec::len)).map(width).collect();
    let rule = |(column, width): (usize, &usize)| {
        "-".repeat(width - 1) + if column == 0 { "-" } else { ":" }
    };
    rows.insert(rows.len().min(1), widths.iter().enumerate().map(rule).collect());
    let mut table = String::new();
    for row in rows {
        for (column, (cell, &width)) in row.iter().zip(&widths).enumerate() {
            let padding = " ".repeat(width - cell.chars().count());
            let [left, right] = if column == 0 { [cell, &padding] } else { [&padding, cell] };
            table += &format!("| {left}{right} ");
        }
        table += "|\n";
    }
    table
}
