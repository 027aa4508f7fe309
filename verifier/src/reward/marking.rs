//! From a response to its reward.

use super::assessment::Assessment;
use super::ladder::{Standing, UNFINISHED};
use super::prepared::Prepared;
use super::reading::{Examined, Reading};
use super::{Aux, Config, Error, Preset, ProofLine, Reward, Scorer, response};
use crate::judge::{Case, Score};
use crate::matching::{self, Comparison, Match};
use crate::record::Record;

/// The most entries of a list that explains a result.
const LISTED: usize = 20;

fn listed(items: Vec<String>) -> Vec<String> {
    items.iter().take(LISTED).map(|item| geoint_support::brief(item)).collect()
}

/// Rounds away floating-point noise, so that 0.7 + 0.2 + 0.1 is printed as 1.
fn rounded(value: f64) -> f64 {
    (value * 1e12).round() / 1e12
}

/// The lines that the response wrote.
fn lines(Reading { proof, examined, .. }: &Reading, found: &Assessment) -> Vec<ProofLine> {
    let Some(Examined { written, .. }) = examined else { return Vec::new() };
    let lines = written.solution.lines.iter().zip(&written.report.findings).zip(&found.credits);
    let lines = lines.filter_map(|((line, finding), &(needed, credit))| {
        let span = proof.source(line.span)?.span;
        let (at, verdict) = (finding.at.clone(), finding.verdict());
        Some(ProofLine {
            at,
            span: [span.start, span.end],
            verdict,
            needed,
            credit: rounded(credit),
        })
    });
    let mut lines = Vec::from_iter(lines);
    lines.sort_by_key(|line| line.span[0]);
    // One line of text, such as `by_cases`, may stand for several steps.
    lines.dedup_by(|next, line| {
        if next.span[0] != line.span[0] {
            return false;
        }
        line.span = line.span.max(next.span);
        (line.verdict, line.needed) = (line.verdict.min(next.verdict), line.needed || next.needed);
        line.credit = rounded(line.credit + next.credit);
        true
    });
    lines
}

impl Scorer {
    pub(super) fn mark(
        &self,
        record: &Record,
        prepared: &Prepared,
        response: &str,
    ) -> Result<Reward, Error> {
        let needs_judge = self.needs_judge(record)?;
        let mut reading = self.read(prepared, response)?;
        let found = self.assess(record, &mut reading)?;
        let Reading { proof, examined, right_answer, .. } = &reading;
        let climbs = examined.is_some() && self.config.preset == Preset::Verified;
        let is_wrong = *right_answer == Some(false);

        let wants_opinion = climbs && !found.standing.is_full && !found.checked && proof.has_prose;
        let judge = match !is_wrong && (needs_judge || wants_opinion) {
            true => self.opinion(record, response)?,
            false => None,
        };
        let opinion = judge.map_or(0.0, |score| score.total());
        let standing = Standing { shown: found.standing.shown.max(opinion), ..found.standing };
        let acc = match () {
            _ if climbs => standing.acc(*right_answer),
            _ if needs_judge => opinion,
            _ => f64::from(!is_wrong),
        };

        let mut notes = Vec::from_iter(record.misnamed().chain(reading.notes.clone()));
        let mut comparison = self.compare(record, &reading, &found);
        if climbs && !found.checked && comparison.is_empty && comparison.found.is_same() {
            comparison.found = Match::Different;
            notes.push("drawing nothing matches only in a checked solution".to_owned());
        }
        let matches = match comparison.found {
            Match::Exact | Match::Sufficient => true,
            Match::Equivalent => self.config.aux() != Aux::Exact,
            Match::Unknown => found.checked || self.config.preset == Preset::Verified,
            Match::Different => climbs && self.config.aux() == Aux::Sufficient,
        };
        let aux = match self.config.preset {
            Preset::Paper => f64::from(matches),
            _ if !matches && (standing.is_full || !climbs) => 0.0,
            _ if climbs => standing.aux(),
            _ if comparison.found == Match::Unknown || comparison.is_empty => acc,
            _ => acc.max(UNFINISHED),
        };

        let Config { alpha, beta, gamma, lambda, think_opened, .. } = self.config;
        let correctness =
            if aux == 1.0 { (acc + lambda).min(1.0) } else { (acc - lambda).max(0.0) };
        let format = f64::from(response::is_wrapped(response, think_opened));
        let written = examined.as_ref().map(|examined| &examined.written);
        let report = written.map(|written| &written.report);
        Ok(Reward {
            id: record.id.clone(),
            reward: rounded(alpha * correctness + beta * aux + gamma * format),
            acc: rounded(acc),
            correctness: rounded(correctness),
            aux: rounded(aux),
            format,
            aux_match: comparison.found,
            verdict: report.map(|report| report.verdict),
            at: report.and_then(|report| report.at.as_deref().map(geoint_support::brief)),
            checked: found.checked,
            worked: found.is_worked(),
            shown: rounded(found.standing.shown),
            reward_version: self.version.clone(),
            right_answer: *right_answer,
            blemishes: standing.blemishes,
            lines: lines(&reading, &found),
            filled: listed(found.filled),
            progress: found.progress,
            judge,
            fault: written.and_then(|written| written.first_fault(proof)),
            conditions: report.map(|r| listed(r.show(&r.conditions))).unwrap_or_default(),
            missing: listed(comparison.missing),
            extra: listed(comparison.extra),
            notes,
        })
    }

    pub(super) fn compare(
        &self,
        record: &Record,
        reading: &Reading,
        found: &Assessment,
    ) -> Comparison {
        let Some(constructions) = &record.constructions else {
            return Comparison::of(Match::Unknown);
        };
        let Some(Examined { formal, drawing, .. }) = &reading.examined else {
            let segments = record.segments.as_deref();
            return matching::without_statement(constructions, segments, &reading.proof.text);
        };
        let mut comparison = formal.target.compare(drawing);
        let suffices = found.checked && found.needless.is_empty();
        if self.config.aux() == Aux::Sufficient && suffices && !comparison.found.is_same() {
            comparison.found = Match::Sufficient;
        }
        comparison
    }

    /// The judge's marks, where there is one.
    pub fn opinion(&self, record: &Record, response: &str) -> Result<Option<Score>, Error> {
        let Some(judge) = &self.judge else { return Ok(None) };
        let problem = record.text.as_deref().or(record.statement.as_deref()).unwrap_or_default();
        let lines = record.steps.as_ref().map(|steps| {
            format!("{}\n{steps}", record.constructions.as_deref().unwrap_or_default())
        });
        let reference = record.solution.as_deref().or(lines.as_deref());
        Ok(Some(self.checker.block_on(judge.score(&Case { problem, reference, response }))?))
    }
}
