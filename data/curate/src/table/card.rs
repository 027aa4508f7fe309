//! The data card: what the Hugging Face Hub shows, and where `datasets` finds the splits.

use std::collections::{BTreeMap, BTreeSet};

use geoint_verifier::record::Record;
use serde_json::{Value, json};

use super::Layout;
use crate::stats::{self, escaped, markdown};

/// The last line of every card, by which one is told from any other README.
pub const SIGNATURE: &str = "<!-- Written by `geoint data export`, which replaces this file. -->";

/// The licences that the Hub knows by these names.
const LICENCES: &str = "mit apache-2.0 bsd-2-clause bsd-3-clause gpl-3.0 cc0-1.0 cc-by-4.0 \
    cc-by-sa-4.0 cc-by-nc-4.0 cc-by-nc-sa-4.0 odc-by odbl";

const UNSTATED: &str = "not stated";

/// What a data card says of an exported set.
pub struct Card<'a> {
    /// The set's name.
    pub name: &'a str,
    /// The layout of its tables.
    pub layout: Layout,
    /// The licence of the records that state none.
    pub licence: Option<&'a str>,
    /// The name and the records of each split.
    pub splits: &'a [(&'a str, Vec<&'a Record>)],
}

/// A field of a record's `credit`, or else of the record itself.
fn credited<'a>(record: &'a Record, names: &[&str]) -> Option<&'a str> {
    let in_credit = names.iter().filter_map(|name| record.extra.get("credit")?.get(name));
    in_credit.chain(names.iter().filter_map(|name| record.extra.get(*name))).find_map(Value::as_str)
}

impl Card<'_> {
    fn records(&self) -> impl Iterator<Item = &Record> {
        self.splits.iter().flat_map(|(_, records)| records.iter().copied())
    }

    /// The number of records of each source and licence.
    fn sources(&self) -> BTreeMap<(&str, &str), usize> {
        let mut sources = BTreeMap::new();
        for record in self.records() {
            let source = credited(record, &["set", "credit", "source"]).unwrap_or(UNSTATED);
            let licence = credited(record, &["licence", "license"]).or(self.licence);
            *sources.entry((source, licence.unwrap_or(UNSTATED))).or_default() += 1;
        }
        sources
    }

    /// YAML, with every value written as JSON.
    fn front_matter(&self) -> String {
        let on_hub = |licence: &str| {
            let name = licence.trim().to_lowercase().replace(' ', "-");
            let known = LICENCES.split(' ').find(|known| *known == name);
            known.unwrap_or(if licence == UNSTATED { "unknown" } else { "other" })
        };
        let licences: BTreeSet<_> = self.sources().keys().map(|(_, name)| on_hub(name)).collect();
        let file = |split| json!({ "split": split, "path": format!("{split}.parquet") });
        let files: Vec<Value> = self.splits.iter().map(|(split, _)| file(split)).collect();
        let fields = [
            ("pretty_name", json!(self.name)),
            ("license", json!(licences)),
            ("tags", json!(["geometry", "math", "lean4"])),
            ("configs", json!([{ "config_name": "default", "data_files": files }])),
        ];
        fields.map(|(key, value)| format!("{key}: {value}\n")).concat()
    }

    fn credit(&self) -> String {
        let mut rows = vec![["Source", "Licence", "Problems"].map(str::to_owned).to_vec()];
        let row = |((source, licence), count): ((&str, &str), usize)| {
            vec![source.to_owned(), licence.to_owned(), count.to_string()]
        };
        rows.extend(self.sources().into_iter().map(row));
        let mut credit = markdown(&rows) + "\nEach record keeps its own fields of credit.\n";
        let says_so = |value: &Value| value.to_string().contains("model-labelled");
        let labelled = self.records().filter(|record| record.extra.values().any(says_so)).count();
        if labelled > 0 {
            credit += &format!("Records that are marked as model-labelled: {labelled}.\n");
        }
        credit
    }

    /// The card, as Markdown with a YAML header.
    pub fn text(&self) -> String {
        let columns = stats::columns(self.splits);
        let (reader, column, reward) = match self.layout {
            Layout::Datasets => ("`datasets` and TRL", "record", "trl.reward"),
            Layout::Verl => ("verl", "reward_model.ground_truth", "verl.compute_score"),
            Layout::EasyR1 => ("EasyR1", "answer", "easyr1.compute_score"),
        };
        format!(
            "---\n{}---\n\n# {}\n\nGeometry problems, laid out for {reader}, with their images \
             embedded.\nThe column `{column}` holds each whole problem as JSON, which is what \
             `geoint.{reward}` scores a response against.\n`geoint data import` turns the tables \
             back into problem records.\n\n## Contents\n\n{}\n{}\nA token is a word, a number, a \
             Chinese character or a sign.\n\n## Sources and licences\n\n{}\n{SIGNATURE}\n",
            self.front_matter(),
            escaped(self.name),
            markdown(&stats::counts(&columns)),
            markdown(&stats::lengths(&columns)),
            self.credit(),
        )
    }
}
