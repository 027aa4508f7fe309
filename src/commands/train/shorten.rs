//! Cuts a solution down to the lines that the checker needs. Each further line is a further way
//! for a small model to go wrong.

use std::ops::ControlFlow;

use geoint_support::ordered;
use geoint_verifier::record::Record;
use geoint_verifier::reward::{Error, Scorer};

use super::marker::{Marker, unscorable};
use crate::endpoint::progress;
use crate::learner::Style;
use crate::status::Failure;

pub fn all(records: Vec<Record>, marker: &Marker) -> Result<Vec<Record>, Failure> {
    let (mut done, bar) = (Vec::new(), progress("shorten", records.len()));
    let work = |record| shortened(record, &marker.scorer);
    let flow = ordered::map(marker.jobs, records.into_iter(), work, |record| {
        bar.inc(1);
        record.map_or_else(ControlFlow::Break, |record| {
            done.push(record);
            ControlFlow::Continue(())
        })
    });
    bar.finish_and_clear();
    flow.break_value().map_or(Ok(done), |why| Err(unscorable(why)))
}

/// Tries without each `have` in turn. The record stays as it is unless a shorter one is checked,
/// and still counts as worked.
fn shortened(record: Record, scorer: &Scorer) -> Result<Record, Error> {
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
