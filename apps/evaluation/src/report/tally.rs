//! Sums up one model's scores. Each problem counts once, however many responses it has.

use std::collections::HashMap;

use geoint_verifier::record::{Kind, Record};

use super::{Counts, Disagreement, Results, Scores, Settings};
use crate::grade::Graded;
use crate::statistics::{mean, pass_at};

/// A weighted sum that should be the pass mark may fall short of it by rounding.
const ROUNDING: f64 = 1e-9;

pub(super) struct Tally<'a> {
    /// Every problem, with the tries at it.
    problems: Vec<(&'a Record, Vec<&'a Graded<'a>>)>,
    settings: &'a Settings,
}

impl<'a> Tally<'a> {
    pub(super) fn new(
        records: &[&'a Record],
        graded: &'a [Graded],
        settings: &'a Settings,
    ) -> Tally<'a> {
        let mut tries: HashMap<&str, Vec<&Graded>> = HashMap::new();
        for one in graded {
            tries.entry(&one.record.id).or_default().push(one);
        }
        let problem =
            |&record: &&'a Record| (record, tries.remove(&record.id[..]).unwrap_or_default());
        Tally { problems: records.iter().map(problem).collect(), settings }
    }

    fn all(&self) -> impl Iterator<Item = &'a Graded<'a>> {
        self.problems.iter().flat_map(|(_, tries)| tries).copied()
    }

    fn responses_per_problem(&self) -> impl Iterator<Item = usize> {
        let responses = |tries: &[&Graded]| tries.iter().filter(|t| t.sample.reply.is_ok()).count();
        self.problems.iter().map(move |(_, tries)| responses(tries))
    }

    /// The median number of responses to a problem that has any.
    pub(super) fn usual_responses(&self) -> usize {
        let mut counts: Vec<usize> = self.responses_per_problem().filter(|&n| n > 0).collect();
        counts.sort_unstable();
        counts.get(counts.len() / 2).copied().unwrap_or(0)
    }

    fn passes(&self, score: f64) -> bool {
        score + ROUNDING >= self.settings.pass_mark
    }

    pub(super) fn means(&self, includes: impl Fn(&Record) -> bool) -> Results {
        self.results(includes, mean)
    }

    pub(super) fn pass_at(&self, k: usize) -> Results {
        let passed = |scores: &[f64]| scores.iter().filter(|&&score| self.passes(score)).count();
        self.results(|_| true, |scores| pass_at(k, scores.len(), passed(scores)))
    }

    /// `summary` makes one value of the scores of a problem's responses.
    fn results(
        &self,
        includes: impl Fn(&Record) -> bool,
        summary: impl Fn(&[f64]) -> Option<f64>,
    ) -> Results {
        let scores = |score: fn(&Graded<'a>) -> Option<f64>| {
            let value = |tries: &[&Graded<'a>]| {
                summary(&Vec::from_iter(tries.iter().filter_map(|t| score(t))))
            };
            // A kind that the group lacks has no stratum. One that has no scores has an empty one.
            let strata = [Kind::Answer, Kind::Proof].map(|kind| {
                let problems = self.problems.iter().filter(|(r, _)| r.kind == kind && includes(r));
                let values: Vec<_> = problems.map(|(_, tries)| value(tries)).collect();
                (!values.is_empty()).then(|| Vec::from_iter(values.into_iter().flatten()))
            });
            let estimate = |strata: &[Option<Vec<f64>>]| {
                let strata: Vec<&[f64]> = strata.iter().filter_map(Option::as_deref).collect();
                self.settings.bootstrap.estimate(&strata)
            };
            Scores {
                answer: estimate(&strata[..1]),
                proof: estimate(&strata[1..]),
                average: estimate(&strata),
            }
        };
        Results { kernel: scores(Graded::kernel), paper: scores(Graded::paper) }
    }

    pub(super) fn counts(&self) -> Counts {
        let count = |is: fn(&Graded) -> bool| self.all().filter(|graded| is(graded)).count();
        let reward = |(_, tries): &(_, Vec<&Graded>)| {
            mean(&Vec::from_iter(tries.iter().flat_map(|one| &one.reward).map(|r| r.reward)))
        };
        Counts {
            responses: count(|one| one.sample.reply.is_ok()),
            well_formed: count(|one| one.reward.as_ref().is_some_and(|r| r.format == 1.0)),
            truncated: count(|one| one.sample.reply.as_ref().is_ok_and(|reply| reply.truncated)),
            failed_requests: count(|one| one.sample.reply.is_err()),
            problems_without_response: self.responses_per_problem().filter(|&n| n == 0).count(),
            scoring_failures: count(|one| !one.errors.is_empty()),
            unscorable: count(|one| {
                let has_score = one.kernel().or(one.paper()).is_some();
                one.sample.reply.is_ok() && one.errors.is_empty() && !has_score
            }),
            right_answers: count(|one| one.record.kind == Kind::Answer && one.paper() == Some(1.0)),
            wrong_answers: count(|one| one.record.kind == Kind::Answer && one.paper() == Some(0.0)),
            checked: count(|one| one.kernel() == Some(1.0)),
            mean_reward: mean(&Vec::from_iter(self.problems.iter().filter_map(reward))),
        }
    }

    /// The widest first.
    pub(super) fn disagreements(&self) -> Vec<Disagreement> {
        let disagreement = |graded: &Graded| {
            let (reward, judge) = (graded.reward.as_ref()?, graded.opinion?.total());
            let verdict = reward.verdict.filter(|_| reward.worked != self.passes(judge))?;
            let fault =
                reward.fault.as_ref().map(|fault| format!("{}: {}", fault.at, fault.message));
            let shortfall = || match reward.checked {
                true => Some("its lines leave the proof to the checker".to_owned()),
                false => reward.notes.last().cloned(),
            };
            Some(Disagreement {
                id: graded.record.id.clone(),
                index: graded.sample.index,
                checked: reward.worked,
                verdict,
                judge,
                fault: fault.or_else(|| (!reward.worked).then(shortfall).flatten()),
            })
        };
        let mut found: Vec<_> = self.all().filter_map(disagreement).collect();
        let gap = |one: &Disagreement| (f64::from(one.checked) - one.judge).abs();
        found.sort_by(|a, b| gap(b).total_cmp(&gap(a)));
        found
    }
}
