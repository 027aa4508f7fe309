//! A report as tables of plain text, for any layout.

use super::{Counts, Group, ModelReport, Report, Results};
use crate::statistics::Estimate;

const SCORES: [[&str; 2]; 6] = [
    ["Kernel", "answer"],
    ["Kernel", "proof"],
    ["Kernel", "average"],
    ["Paper", "answer"],
    ["Paper", "proof"],
    ["Paper", "average"],
];

/// The most disagreements that are shown for one model.
const LISTED: usize = 20;

/// Parts that may stand on separate lines.
pub(super) type Cell = Vec<String>;

pub(super) struct Table {
    pub title: &'static str,
    pub header: Vec<Cell>,
    pub rows: Vec<Vec<Cell>>,
}

fn cell(text: impl ToString) -> Cell {
    vec![text.to_string()]
}

fn percent(share: f64) -> String {
    format!("{:.1}", 100.0 * share)
}

fn estimate(estimate: Option<Estimate>) -> Cell {
    let Some(Estimate { mean, interval, problems }) = estimate else { return cell("–") };
    let interval = interval.map(|[low, high]| format!("({}–{})", percent(low), percent(high)));
    [format!("{} n={problems}", percent(mean))].into_iter().chain(interval).collect()
}

fn scores(title: &'static str, labels: &[&str], rows: Vec<(Vec<Cell>, Results)>) -> Table {
    let row = |(mut cells, Results { kernel, paper }): (Vec<Cell>, _)| {
        cells.extend([kernel, paper].iter().flat_map(|scores| scores.columns()).map(estimate));
        cells
    };
    let headings = SCORES.map(|parts| parts.map(String::from).to_vec());
    Table {
        title,
        header: labels.iter().map(cell).chain(headings).collect(),
        rows: rows.into_iter().map(row).collect(),
    }
}

impl Report {
    /// Those that have something to show.
    pub(super) fn tables(&self) -> Vec<Table> {
        let overall = self.models.iter().map(|model| (vec![cell(&model.model)], model.overall));
        let category = |name: &Option<String>| name.as_deref().unwrap_or("(none)").to_owned();
        let tables = [
            scores("Overall", &["Model"], overall.collect()),
            self.by("By auxiliary lines", "Lines", |m| &m.auxiliary_lines, |key| key.to_string()),
            self.by("By category", "Category", |model| &model.categories, category),
            self.by("pass@k", "k", |model| &model.pass_at, usize::to_string),
            self.counts(),
            self.disagreements(),
        ];
        tables.into_iter().filter(|table| !table.rows.is_empty()).collect()
    }

    /// Every model has the same groups, and the models' rows for one group stand together.
    fn by<Key>(
        &self,
        title: &'static str,
        label: &str,
        groups: fn(&ModelReport) -> &Vec<Group<Key>>,
        name: impl Fn(&Key) -> String,
    ) -> Table {
        let mut rows = Vec::new();
        for model in &self.models {
            for (place, Group { group, results }) in groups(model).iter().enumerate() {
                rows.push((place, (vec![cell(name(group)), cell(&model.model)], *results)));
            }
        }
        rows.sort_by_key(|(place, _)| *place);
        scores(title, &[label, "Model"], rows.into_iter().map(|(_, row)| row).collect())
    }

    fn counts(&self) -> Table {
        let row = |name: &str, value: fn(&Counts) -> Cell| {
            let values = self.models.iter().map(|model| value(&model.counts));
            [cell(name)].into_iter().chain(values).collect()
        };
        let rows = vec![
            row("Responses", |counts| cell(counts.responses)),
            row("In the format asked for", |counts| cell(counts.well_formed)),
            row("Checked by the kernel", |counts| cell(counts.checked)),
            row("Right final answers", |counts| cell(counts.right_answers)),
            row("Wrong or no final answers", |counts| cell(counts.wrong_answers)),
            row("Cut off", |counts| cell(counts.truncated)),
            row("Mean reward", |counts| {
                counts.mean_reward.map_or(cell("–"), |mean| cell(format!("{mean:.3}")))
            }),
            row("Left out: failed requests", |counts| cell(counts.failed_requests)),
            row("Left out: problems with no response", |c| cell(c.problems_without_response)),
            row("Left out: failures of Lean or the judge", |counts| cell(counts.scoring_failures)),
            row("Left out: proofs that need a judge", |counts| cell(counts.unscorable)),
        ];
        let names = self.models.iter().map(|model| cell(&model.model));
        Table { title: "Counts", header: [cell("Count")].into_iter().chain(names).collect(), rows }
    }

    fn disagreements(&self) -> Table {
        let mut rows = Vec::new();
        for ModelReport { model, disagreements, .. } in &self.models {
            rows.extend(disagreements.iter().take(LISTED).map(|one| {
                let fault = one.fault.as_deref().unwrap_or("the kernel accepts it");
                let (verdict, judge) = (cell(one.verdict), cell(percent(one.judge)));
                vec![cell(model), cell(&one.id), cell(one.index), verdict, judge, cell(fault)]
            }));
        }
        let header = ["Model", "Problem", "Index", "Kernel", "Judge", "Reason"].map(cell).to_vec();
        Table { title: "Where the kernel and the judge disagree", header, rows }
    }

    /// Sentences that say how to read the tables.
    pub(super) fn notes(&self) -> Vec<String> {
        let mut notes = vec![
            format!(
                "Scores are per cent, over n of the {} problems, with a 95% bootstrap interval.",
                self.problems
            ),
            "Kernel: solutions that Lean's kernel checks. Paper: right final answers, and the \
             judge's score of proofs."
                .to_owned(),
        ];
        let Some(judge) = &self.settings.judge else {
            notes.push("No judge is set, so proofs have only the kernel's score.".to_owned());
            return notes;
        };
        let counts = self.models.iter().map(|model| model.disagreements.len());
        notes.push(format!(
            "The judge is {judge}, and passes a proof at {}. It disagrees with the kernel on {} \
             response(s).",
            percent(self.settings.pass_mark),
            counts.clone().sum::<usize>()
        ));
        if counts.max() > Some(LISTED) {
            notes.push(format!("Each model's {LISTED} widest are shown. The JSON has them all."));
        }
        notes
    }
}
