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
pub(crate) const VERSION: u32 = 1;

/// How the scores were found and summed up.
#[derive(Clone, Debug, Serialize)]
pub struct Settings {
    /// Whether only `proved` counts as checked.
    pub strict: bool,
    /// Whether a step must name its theorems.
    pub steps: Steps,
    /// The layers of theorems in one step.
    pub step_depth: usize,
    /// The name of the judge's model.
    pub judge: Option<String>,
    /// The least score of the judge that counts as a pass.
    pub pass_mark: f64,
    /// Each k of pass@k. With none, they double up to the usual number of samples.
    #[serde(skip)]
    pub pass_at: Vec<usize>,
    /// How the intervals were found.
    pub bootstrap: Bootstrap,
}

/// The whole of an evaluation, as `report.json` holds it.
#[derive(Clone, Debug, Serialize)]
pub struct Report {
    /// The version of this format.
    pub version: u32,
    /// The settings that the scores depend on.
    pub settings: Settings,
    /// The number of problems.
    pub problems: usize,
    /// The results of each model.
    pub models: Vec<ModelReport>,
}

/// One model's results.
#[derive(Clone, Debug, Serialize)]
pub struct ModelReport {
    /// The model's name.
    pub model: String,
    /// How many of its responses there are of each sort.
    pub counts: Counts,
    /// Its scores over all problems.
    pub overall: Results,
    /// Its scores by whether the reference has auxiliary lines: `with`, `without` or `unknown`.
    pub auxiliary_lines: Vec<Group<&'static str>>,
    /// Its scores for each category of problem.
    pub categories: Vec<Group<Option<String>>>,
    /// Its pass@k, for each k.
    pub pass_at: Vec<Group<usize>>,
    /// The proofs on which the kernel and the judge differ, with the widest difference first.
    pub disagreements: Vec<Disagreement>,
}

/// One row of a table of scores.
#[derive(Clone, Debug, Serialize)]
pub struct Group<Key> {
    /// What the row is of, such as a category.
    pub group: Key,
    /// The row's scores.
    #[serde(flatten)]
    pub results: Results,
}

/// The two ways of scoring, side by side.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Results {
    /// A response scores 1 if the kernel checks it, and it wrote the proof.
    pub kernel: Scores,
    /// An answer scores 1 if it is right, and a proof gets the judge's score.
    pub paper: Scores,
}

/// Each is from 0 to 1, and absent where no response has that score.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Scores {
    /// The mean over the problems that ask for an answer.
    pub answer: Option<Estimate>,
    /// The mean over the problems that ask for a proof.
    pub proof: Option<Estimate>,
    /// The mean of the two, or the one where the problems are all of one kind.
    pub average: Option<Estimate>,
}

impl Scores {
    fn columns(self) -> [Option<Estimate>; 3] {
        [self.answer, self.proof, self.average]
    }
}

/// How many of a model's responses there are of each sort.
#[derive(Clone, Debug, Serialize)]
pub struct Counts {
    /// All the responses.
    pub responses: usize,
    /// Responses that are exactly `<think>…</think><answer>…</answer>`, of those with a reward.
    pub well_formed: usize,
    /// Responses that met the limit on tokens, time or size. An unfinished one is scored as wrong.
    pub truncated: usize,
    /// Requests that got no response. They are left out of the scores.
    pub failed_requests: usize,
    /// Problems that are left out of the scores, since they have no response.
    pub problems_without_response: usize,
    /// Responses that lack a score because Lean or the judge failed.
    pub scoring_failures: usize,
    /// Proofs with no statement for the kernel, where no judge is set.
    pub unscorable: usize,
    /// Responses whose final answer is right.
    pub right_answers: usize,
    /// Responses to a problem with an answer that do not give the right one.
    pub wrong_answers: usize,
    /// Responses that the kernel checks, and that wrote the proof.
    pub checked: usize,
    /// The mean reward over problems, under the preset `verified` and with no judge.
    pub mean_reward: Option<f64>,
}

/// A proof that only one of the kernel and the judge passes.
#[derive(Clone, Debug, Serialize)]
pub struct Disagreement {
    /// The problem's id.
    pub id: String,
    /// Which of the model's samples it is, from 0.
    pub index: u32,
    /// Whether the kernel passes it.
    pub checked: bool,
    /// The verdict of its lines.
    pub verdict: Verdict,
    /// The judge's score, from 0 to 1.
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

    /// The report as indented JSON.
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
