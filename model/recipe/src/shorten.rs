//! Cuts a solution down to the lines that the checker needs. Each further line is a further way
//! for a small model to go wrong.

use std::ops::ControlFlow;

use geoint_support::ordered;
use geoint_verifier::record::Record;
use geoint_verifier::reward::Scorer;

use crate::observer::Activity;
use crate::{Error, Marker, Result, Style};

pub(crate) fn all(records: Vec<Record>, marker: &Marker) -> Result<Vec<Record>> {
    let mut done = Vec::new();
    let activity = Activity::begin(marker.observer, "shorten", records.len());
    let work = |record| shortened(record, &marker.scorer);
    let flow = ordered::map(marker.jobs, records.into_iter(), work, |record| {
        activity.advance();
        record.map_or_else(ControlFlow::Break, |record| {
            done.push(record);
            ControlFlow::Continue(())
        })
    });
    flow.break_value().map_or(Ok(done), Err)
}

/// Drops each `have` line in turn, and leaves it out if the rest is still a faultless, worked
/// proof.
fn shortened(record: Record, scorer: &Scorer) -> Result<Record> {
    let style = scorer.config().steps;
    let written = record.steps.clone().unwrap_or_default();
    let mut lines = Vec::from_iter(written.lines());
    let earns_all = |response: &str| {
        let seen = scorer.inspect(&record, response)?;
        Ok::<_, Error>(seen.worked && seen.is_faultless())
    };
    let (mut best, mut place) = (record.clone(), 0);
    while place < lines.len() {
        let rest = [&lines[..place], &lines[place + 1..]].concat();
        let trial = Record { steps: Some(renumbered(&rest)), ..record.clone() };
        let response = Style::Short.response(&trial, style).unwrap_or_default();
        if lines[place].starts_with("have ") && earns_all(&response)? {
            (best, lines) = (trial, rest);
        } else {
            place += 1;
        }
    }
    Ok(best)
}

/// The lines, with their facts called `s1`, `s2` and so on.
fn renumbered(lines: &[&str]) -> String {
    let mut count = 0;
    let line = |line: &&str| match line.strip_prefix("have ").and_then(|rest| rest.split_once(':'))
    {
        Some((_, claim)) => {
            count += 1;
            format!("have s{count} :{claim}")
        }
        None => (*line).to_owned(),
    };
    Vec::from_iter(lines.iter().map(line)).join("\n")
}
