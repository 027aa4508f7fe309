//! Rates by model and category.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::interval::interval;
use crate::measures::MEASURES;
use crate::rollouts::Entry;

/// The category of a problem that has none.
pub(crate) const NO_CATEGORY: &str = "(none)";

/// The hits and trials of each measure.
type Counts = [[u64; 2]; MEASURES.len()];

/// How often something holds among a model's rollouts or constructions. It is a row of `rates.csv`.
#[derive(Clone, Debug, Serialize)]
pub struct Rate {
    /// The model's name.
    pub model: String,
    /// The category of the problems, or `None` for all of them.
    pub category: Option<String>,
    /// The name of what is counted, such as `checked`.
    pub measure: &'static str,
    /// The cases in which it holds.
    pub count: u64,
    /// The cases to which the question applies.
    pub of: u64,
    /// How many problems those come from.
    pub problems: usize,
    /// The 95% confidence interval of the rate.
    pub interval: Option<[f64; 2]>,
}

/// Counts by model, category and problem. It does not grow with the rollouts of a problem.
#[derive(Default)]
pub struct Tally {
    counts: BTreeMap<String, BTreeMap<String, BTreeMap<String, Counts>>>,
    /// The number of rollouts that were audited.
    pub audited: usize,
    /// The number of lines that could not be audited. No rate counts them.
    pub refused: usize,
}

impl Tally {
    /// Counts one line of a file of rollouts.
    pub fn add(&mut self, entry: &Entry) {
        let Ok((record, audit)) = &entry.outcome else { return self.refused += 1 };
        self.audited += 1;
        let category = record.category.as_deref().unwrap_or(NO_CATEGORY).to_owned();
        let problems =
            self.counts.entry(entry.model.clone()).or_default().entry(category).or_default();
        for (sums, measure) in
            problems.entry(record.id.clone()).or_default().iter_mut().zip(&MEASURES)
        {
            let [hits, trials] = measure.count(audit);
            *sums = [sums[0] + hits, sums[1] + trials];
        }
    }

    /// For each model, the rates over all categories and then in each. One with no trial is left out.
    pub fn rates(&self) -> Vec<Rate> {
        let mut rates = Vec::new();
        for (model, categories) in &self.counts {
            let all: Vec<&Counts> = categories.values().flat_map(BTreeMap::values).collect();
            let each =
                categories.iter().map(|(name, problems)| (Some(name), problems.values().collect()));
            for (category, problems) in [(None, all)].into_iter().chain(each) {
                rates.extend(rates_of(model, category, &problems));
            }
        }
        rates
    }
}

fn rates_of(model: &str, category: Option<&String>, problems: &[&Counts]) -> Vec<Rate> {
    let rates = MEASURES.iter().enumerate().map(|(place, measure)| {
        let clusters = problems.iter().map(|counts| counts[place]);
        let clusters: Vec<[u64; 2]> = clusters.filter(|[_, trials]| *trials > 0).collect();
        Rate {
            model: model.to_owned(),
            category: category.cloned(),
            measure: measure.key,
            count: clusters.iter().map(|[hits, _]| hits).sum(),
            of: clusters.iter().map(|[_, trials]| trials).sum(),
            problems: clusters.len(),
            interval: interval(&clusters).map(|ends| ends.map(|end| (end * 1e4).round() / 1e4)),
        }
    });
    rates.filter(|rate| rate.of > 0).collect()
}
