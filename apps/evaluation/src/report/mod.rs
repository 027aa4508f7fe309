//! The results of some models on a set of problems. The types here are the JSON that is printed.

mod chart;
mod tables;
mod tally;
mod text;

use std::collections::BTreeSet;

use geoint_curation::Category;
use geoint_engine::check::{Steps, Verdict};
use geoint_verifier::record::Record;
use serde::Serialize;

use crate::grade::Graded;
use crate::statistics::{Bootstrap, Estimate};
use tally::Tally;

/// Of the JSON.
pub const VERSION: u32 = 1;

/// How the scores were found and summed up.
#[derive(Clone, Debug, Serialize)]
pub struct Settings {
    pub strict: bool,
    pub steps: Steps,
    pub step_depth: usize,
    /// The name of the judge's model.
    pub judge: Option<String>,
    /// The least score of the judge that counts as a pass.
    pub pass_mark: f64,
    /// Each k of pass@k. With none, they double up to the usual number of samples.
    #[serde(skip)]
    pub pass_at: Vec<usize>,
    pub bootstrap: Bootstrap,
}

#[derive(Clone, Debug, Serialize)]
pub struct Report {
    pub version: u32,
    pub settings: Settings,
    pub problems: usize,
    pub models: Vec<ModelReport>,
}

#[derive(Clone, Debug, Serialize)]
pub struct ModelReport {
    pub model: String,
    pub counts: Counts,
    pub overall: Results,
    /// By `with`, `without` or `unknown`.
    pub auxiliary_lines: Vec<Group<&'static str>>,
    pub categories: Vec<Group<Option<String>>>,
    /// By k.
    pub pass_at: Vec<Group<usize>>,
    pub disagreements: Vec<Disagreement>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Group<Key> {
    pub group: Key,
    #[serde(flatten)]
    pub results: Results,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Results {
    pub kernel: Scores,
    pub paper: Scores,
}

/// Each is from 0 to 1, and absent where no response has that score.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Scores {
    pub answer: Option<Estimate>,
    pub proof: Option<Estimate>,
    /// The mean of the two, or the one where the problems are all of one kind.
    pub average: Option<Estimate>,
}

impl Scores {
    fn columns(self) -> [Option<Estimate>; 3] {
        [self.answer, self.proof, self.average]
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Counts {
    pub responses: usize,
    /// Responses that are exactly `<think>…</think><answer>…</answer>`, of those with a reward.
    pub well_formed: usize,
    /// Responses that met the limit on tokens, time or size. An unfinished one is scored as wrong.
    pub truncated: usize,
    pub failed_requests: usize,
    pub problems_without_response: usize,
    /// Responses that lack a score because Lean or the judge failed.
    pub scoring_failures: usize,
    /// Proofs with no statement for the kernel, where no judge is set.
    pub unscorable: usize,
    pub right_answers: usize,
    pub wrong_answers: usize,
    pub checked: usize,
    /// Over problems, under the preset `verified` and with no judge.
    pub mean_reward: Option<f64>,
}

/// A proof that only one of the kernel and the judge passes.
#[derive(Clone, Debug, Serialize)]
pub struct Disagreement {
    pub id: String,
    pub index: u32,
    pub checked: bool,
    pub verdict: Verdict,
    pub judge: f64,
    /// The first line that does not stand, and why.
    pub fault: Option<String>,
}

/// Whether the reference draws anything.
fn auxiliary_lines(record: &Record) -> &'static str {
    let draws = |line: &str| !line.trim().is_empty() && !line.trim().starts_with("--");
    match &record.constructions {
        Some(lines) if lines.lines().any(draws) => "with",
        Some(_) => "without",
        None => "unknown",
    }
}

/// One of the eight has one spelling, and any other is as it is written.
fn category(record: &Record) -> Option<String> {
    let written = record.category.as_deref()?;
    Some(written.parse().map_or(written, |known: Category| known.as_str()).to_owned())
}

impl Report {
    /// `models` has each model's name and its graded responses to these records.
    pub fn new(
        records: &[&Record],
        models: &[(String, Vec<Graded>)],
        settings: Settings,
    ) -> Report {
        let tallies: Vec<_> =
            models.iter().map(|(_, graded)| Tally::new(records, graded, &settings)).collect();
        let most = tallies.iter().map(Tally::usual_responses).max().unwrap_or(0);
        let mut sizes = settings.pass_at.clone();
        if sizes.is_empty() && most > 1 {
            sizes = (0..=most.ilog2()).map(|power| 1 << power).chain([most]).collect();
        }
        sizes.sort_unstable();
        sizes.dedup();
        let report = |((name, _), tally): (&(String, _), &Tally)| ModelReport {
            model: name.clone(),
            counts: tally.counts(),
            overall: tally.means(|_| true),
            auxiliary_lines: {
                let mut groups = groups(records, tally, auxiliary_lines);
                groups.sort_by_key(|group| group.group == "unknown");
                groups
            },
            categories: groups(records, tally, category),
            pass_at: sizes.iter().map(|&k| Group { group: k, results: tally.pass_at(k) }).collect(),
            disagreements: tally.disagreements(),
        };
        let models = models.iter().zip(&tallies).map(report).collect();
        Report { version: VERSION, problems: records.len(), models, settings: settings.clone() }
    }

    pub fn json(&self) -> String {
        serde_json::to_string_pretty(self).expect("every key is a string") + "\n"
    }
}

/// The results for each key that some record has, in the order of the keys.
fn groups<Key: Ord>(
    records: &[&Record],
    tally: &Tally,
    key: impl Fn(&Record) -> Key,
) -> Vec<Group<Key>> {
    let keys = BTreeSet::from_iter(records.iter().map(|record| key(record)));
    let group = |group| Group { results: tally.means(|record| key(record) == group), group };
    keys.into_iter().map(group).collect()
}
