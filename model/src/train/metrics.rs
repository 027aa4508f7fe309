//! A run's numbers, as JSON Lines, as TensorBoard events and as curves.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Write;
use std::path::Path;

use serde_json::json;

use super::{events, plot};
use crate::{Error, Result, files};

/// The numbers of one step, by name.
pub type Metrics = BTreeMap<String, f64>;

const LINES: &str = "metrics.jsonl";
const EVENTS: &str = "events.out.tfevents.0.geoint";
const CURVES: &str = "curves.svg";
pub(super) const FILES: [&str; 3] = [LINES, EVENTS, CURVES];

pub(super) struct Log<'a> {
    folder: &'a Path,
    pub history: Vec<Metrics>,
}

fn line(step: usize, metrics: &Metrics) -> Vec<u8> {
    let mut object = json!({ "step": step });
    metrics.iter().for_each(|(name, value)| object[name] = json!(value));
    format!("{object}\n").into_bytes()
}

impl<'a> Log<'a> {
    /// Writes the files anew, which drops the steps that came after the checkpoint.
    pub fn open(folder: &'a Path, history: Vec<Metrics>) -> Result<Log<'a>> {
        let all = |write: fn(usize, &Metrics) -> Vec<u8>| {
            Vec::from_iter((1..).zip(&history).flat_map(|(step, metrics)| write(step, metrics)))
        };
        files::write(&folder.join(LINES), &all(line))?;
        files::write(&folder.join(EVENTS), &[events::header(), all(events::scalars)].concat())?;
        Ok(Log { folder, history })
    }

    pub fn add(&mut self, metrics: Metrics) -> Result<()> {
        let step = self.history.len() + 1;
        for (name, bytes) in
            [(LINES, line(step, &metrics)), (EVENTS, events::scalars(step, &metrics))]
        {
            let path = self.folder.join(name);
            let written =
                File::options().append(true).open(&path).and_then(|mut f| f.write_all(&bytes));
            written.map_err(|cause| Error::Write { path, cause })?;
        }
        self.history.push(metrics);
        Ok(())
    }

    pub fn plot(&self) -> Result<()> {
        files::write(&self.folder.join(CURVES), plot::curves(&self.history).as_bytes())
    }
}
