//! One page that holds a whole audit, and is written as the entries come.
//!
//! The page reads a row of numbers for each rollout when it opens. Responses, problems and figures
//! are items of compressed packs, each opened only when one of its items is shown.

mod packs;

use std::collections::HashMap;
use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use geoint_verifier::record::Record;
use serde::Serialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::auditor::Config;
use crate::exhibit::Exhibit;
use crate::findings::Audit;
use crate::measures::MEASURES;
use crate::rates::{NO_CATEGORY, Rate};
use crate::rollouts::{Entry, VERSION};
use packs::Packs;

const PAGE: &str = include_str!("page.html");
const STYLE: &str = include_str!("page.css");
/// The modules of the script, each after those whose constants it uses as it loads.
const MODULES: [&str; 7] = [
    include_str!("data.js"),
    include_str!("elements.js"),
    include_str!("address.js"),
    include_str!("rates.js"),
    include_str!("rollout.js"),
    include_str!("list.js"),
    include_str!("main.js"),
];

/// How many rows are written at a time.
const ROWS: usize = 1000;
/// The most bad lines that the page lists.
const LISTED: usize = 100;

/// Values by their names, numbered in the order in which they come.
#[derive(Default)]
struct Numbered {
    numbers: HashMap<String, usize>,
    values: Vec<Value>,
}

impl Numbered {
    fn number(&mut self, name: &str, value: impl FnOnce() -> Value) -> usize {
        *self.numbers.entry(name.to_owned()).or_insert_with(|| {
            self.values.push(value());
            self.values.len() - 1
        })
    }
}

pub(crate) struct Report<W> {
    out: W,
    packs: Packs,
    rows: Vec<[usize; 7]>,
    models: Numbered,
    files: Numbered,
    problems: Numbered,
    bad_lines: Vec<String>,
    bad_count: usize,
}

/// The policy's name for an inline script or style. Nothing else in the page may run.
fn allowed(text: &str) -> String {
    format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(text)))
}

/// JSON in an element that no text within it can end.
fn write_data(out: &mut impl Write, class: &str, data: &impl Serialize) -> io::Result<()> {
    let text = serde_json::to_string(data)?.replace('<', "\\u003c");
    writeln!(out, r#"<script type="application/json" class="{class}">{text}</script>"#)
}

/// A bit for each measure with a hit, and one for each with a miss.
fn flags(audit: &Audit) -> [usize; 2] {
    MEASURES.iter().enumerate().fold([0, 0], |[hit, missed], (place, measure)| {
        let [hits, trials] = measure.count(audit);
        [hit | usize::from(hits > 0) << place, missed | usize::from(hits < trials) << place]
    })
}

impl<W: Write> Report<W> {
    pub(crate) fn new(mut out: W) -> io::Result<Report<W>> {
        // A browser hashes the text once it has made every line end a line feed.
        let (style, script) = (STYLE.replace("\r\n", "\n"), geoint_drawing::script(&MODULES));
        let page = (PAGE.replace("{style-hash}", &allowed(&style)))
            .replace("{script-hash}", &allowed(&script))
            .replace("<!--style-->", &format!("<style>{style}</style>"))
            .replace("<!--script-->", &format!(r#"<script type="module">{script}</script>"#));
        out.write_all(page.as_bytes())?;
        Ok(Report {
            out,
            packs: Packs::default(),
            rows: Vec::new(),
            models: Numbered::default(),
            files: Numbered::default(),
            problems: Numbered::default(),
            bad_lines: Vec::new(),
            bad_count: 0,
        })
    }

    pub(crate) fn add(&mut self, entry: &Entry) -> io::Result<()> {
        let Entry { model, file, line, outcome, .. } = entry;
        let (record, audit) = match outcome {
            Ok(audited) => audited,
            Err(refusal) => {
                self.bad_count += 1;
                let text = || format!("{file}:{line}: {}", refusal.message);
                self.bad_lines.extend((self.bad_count <= LISTED).then(text));
                return Ok(());
            }
        };
        let model = self.models.number(model, || json!(model));
        let file = self.files.number(file, || json!(file));
        let problem = self.problem(record, audit.exhibit.as_ref());
        let [hits, misses] = flags(audit);
        let item = self.rollout(audit);
        self.rows.push([model, problem, file, *line, hits, misses, item]);
        if self.rows.len() == ROWS {
            write_data(&mut self.out, "rows", &std::mem::take(&mut self.rows))?;
        }
        if self.packs.is_full() { self.packs.write(&mut self.out) } else { Ok(()) }
    }

    fn problem(&mut self, record: &Record, exhibit: Option<&Exhibit>) -> usize {
        let Record { id, category, text, choices, statement, answer, constructions, steps, .. } =
            record;
        self.problems.number(id, || {
            let figure = exhibit.and_then(|exhibit| exhibit.reference.as_deref());
            let figure = figure.map(|svg| self.packs.share(svg));
            let text = geoint_drawing::problem_text(text.as_deref(), choices);
            let item = self.packs.add(&json!({
                "text": text, "statement": statement, "answer": answer,
                "constructions": constructions, "steps": steps, "figure": figure,
            }));
            json!({ "id": id, "category": category.as_deref().unwrap_or(NO_CATEGORY), "item": item })
        })
    }

    fn rollout(&mut self, audit: &Audit) -> usize {
        let mut item = json!(audit);
        if let Some(Exhibit { response, is_cut, verdicts, figure, .. }) = &audit.exhibit {
            item["response"] = json!(response);
            item["cut"] = json!(is_cut);
            item["verdicts"] = json!(verdicts);
            item["figure"] = json!(figure.as_deref().map(|svg| self.packs.share(svg)));
        }
        self.packs.add(&item)
    }

    pub(crate) fn finish(mut self, rates: &[Rate], config: Config) -> io::Result<W> {
        self.packs.write(&mut self.out)?;
        write_data(&mut self.out, "rows", &self.rows)?;
        let summary = json!({
            "version": VERSION,
            "budget": config.budget,
            "strict": config.strict,
            "steps": config.options.steps,
            "stepDepth": config.options.step_depth,
            "models": self.models.values,
            "files": self.files.values,
            "problems": self.problems.values,
            "measures": MEASURES,
            "rates": rates,
            "badLines": self.bad_lines,
            "badCount": self.bad_count,
        });
        write_data(&mut self.out, "summary", &summary)?;
        Ok(self.out)
    }
}
