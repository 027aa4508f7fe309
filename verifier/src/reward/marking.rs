//! From a response to its reward.

use geoint_engine::check::{Fault, Verdict};
use geoint_engine::diagnostic::Diagnostic;
use geoint_engine::graph::Dependencies;
use geoint_engine::language::{Action, Expr, Solution, Statement, Tactic};
use geoint_engine::syntax::parse_proof;

use super::prepared::{Formal, Prepared};
use super::progress::Work;
use super::response::{self, Proof};
use super::{Aux, Error, FaultyLine, Preset, Reward, Scorer, Standard};
use crate::check::Report;
use crate::judge::{Case, Score};
use crate::matching::{self, Comparison, Drawing, Match};
use crate::record::Record;

/// What a right answer earns without a checked proof. The steps can earn as much again.
const PART: f64 = 0.25;

/// The most entries of a list that explains a result.
const LISTED: usize = 20;

/// A response's proof lines, once the kernel has seen them.
pub(super) struct Examined<'a> {
    pub formal: &'a Formal,
    pub solution: Solution,
    pub report: Report,
    pub drawing: Drawing,
    pub standard: Standard,
    /// Whether a final answer fills the goal, or none is needed.
    pub is_claimed: bool,
}

/// A response, with its answer marked and its lines checked.
pub(super) struct Reading<'a> {
    pub proof: Proof,
    pub examined: Option<Examined<'a>>,
    pub right_answer: Option<bool>,
    pub checked: bool,
    pub notes: Vec<String>,
}

impl Examined<'_> {
    fn allows(&self, conditions: &[Expr]) -> bool {
        self.standard.allows(&self.report, conditions)
    }

    fn is_checked(&self) -> bool {
        self.report.verdict >= Verdict::Conditional && self.allows(&self.report.conditions)
    }

    fn first_fault(&self, proof: &Proof) -> Option<FaultyLine> {
        self.report.findings.iter().enumerate().find_map(|(place, finding)| {
            let fault = finding.outcome.as_ref().err()?;
            let line = self.solution.lines.get(place);
            Some(FaultyLine {
                at: crate::brief(&finding.at),
                line: line.and_then(|line| proof.number(line.span.line(&proof.text))),
                verdict: fault.verdict,
                message: crate::brief(&fault.diagnostic.message),
            })
        })
    }
}

fn listed(items: Vec<String>) -> Vec<String> {
    items.iter().take(LISTED).map(|item| crate::brief(item)).collect()
}

/// Sums of decimals are printed as decimals: 0.7 + 0.2 + 0.1 is 1.
fn rounded(value: f64) -> f64 {
    (value * 1e12).round() / 1e12
}

impl Scorer {
    pub(super) fn read<'a>(
        &self,
        prepared: &'a Prepared,
        response: &str,
    ) -> Result<Reading<'a>, Error> {
        let Prepared { key, formal, notes } = prepared;
        let (proof, mut notes) = (Proof::of(response), notes.clone());
        let question = formal.as_ref().map(|formal| &formal.question);
        let figures = formal.as_ref().map_or(&[][..], Formal::figures);
        let marked = key.as_ref().map(|k| k.mark(&response::answers(response), question, figures));
        notes.extend(marked.as_ref().and_then(|marked| marked.note.clone()));

        let examined = formal.as_ref().map(|formal| {
            let claimed = marked.as_ref().map(|marked| marked.statement.as_ref());
            self.examine(formal, claimed.unwrap_or(Some(&formal.question.blank)), &proof)
        });
        let examined = examined.transpose()?;
        let is_proved = examined.as_ref().is_some_and(Examined::is_checked);
        let right_answer = marked.map(|m| m.is_right || (m.may_be_proved && is_proved));
        let checked = is_proved && right_answer != Some(false);
        let report = examined.as_ref().map(|examined| &examined.report);
        if !is_proved && report.is_some_and(|report| report.verdict == Verdict::Conditional) {
            notes.push(match self.config.strict {
                true => "`strict` allows no conditions".to_owned(),
                false => "a condition does not hold in every figure".to_owned(),
            });
        }
        Ok(Reading { proof, examined, right_answer, checked, notes })
    }

    pub(super) fn mark(
        &self,
        record: &Record,
        prepared: &Prepared,
        response: &str,
    ) -> Result<Reward, Error> {
        let is_verified = prepared.formal.is_some() && self.config.preset == Preset::Verified;
        let needs_judge = self.needs_judge(record)?;
        let Reading { proof, examined, right_answer, checked, mut notes } =
            self.read(prepared, response)?;
        let report = examined.as_ref().map(|examined| &examined.report);

        let (mut progress, mut judge) = (None, None);
        let acc = match &examined {
            _ if needs_judge => {
                judge = self.opinion(record, response)?;
                judge.map_or(0.0, |score| score.total())
            }
            _ if right_answer == Some(false) => 0.0,
            Some(examined) if is_verified && !checked => {
                let Examined { formal, solution, report, drawing, standard, .. } = examined;
                let work = Work { solution, report, drawing, strict: standard.strict };
                let share = progress.insert(work.progress(formal, |c| examined.allows(c))).share();
                if share < 1.0 && proof.has_prose {
                    judge = self.opinion(record, response)?;
                }
                let share = share.max(judge.map_or(0.0, |score| score.total()));
                PART * (f64::from(right_answer.is_some()) + share)
            }
            _ => 1.0,
        };

        let mut comparison = self.compare(record, examined.as_ref(), &proof, checked);
        if is_verified && !checked && comparison.is_empty && comparison.found.is_same() {
            comparison.found = Match::Different;
            notes.push("drawing nothing matches only in a checked solution".to_owned());
        }
        let earns_aux = match comparison.found {
            Match::Exact | Match::Sufficient => true,
            Match::Equivalent => self.config.aux != Aux::Exact,
            Match::Unknown => checked,
            Match::Different => false,
        };
        let super::Config { alpha, beta, gamma, lambda, .. } = self.config;
        let correctness = if earns_aux { (acc + lambda).min(1.0) } else { (acc - lambda).max(0.0) };
        let (aux, format) = (f64::from(earns_aux), f64::from(response::is_wrapped(response, self.config.think_opened)));
        Ok(Reward {
            id: record.id.clone(),
            reward: rounded(alpha * correctness + beta * aux + gamma * format),
            acc: rounded(acc),
            correctness: rounded(correctness),
            aux,
            format,
            aux_match: comparison.found,
            verdict: report.map(|report| report.verdict),
            at: report.and_then(|report| report.at.as_deref().map(crate::brief)),
            checked,
            right_answer,
            progress,
            judge,
            fault: examined.as_ref().and_then(|examined| examined.first_fault(&proof)),
            conditions: report.map(|r| listed(r.show(&r.conditions))).unwrap_or_default(),
            missing: listed(comparison.missing),
            extra: listed(comparison.extra),
            notes,
        })
    }

    /// Checks the lines. With no theorem `claimed`, the goal is invalid and the rest are as ever.
    fn examine<'a>(
        &self,
        formal: &'a Formal,
        claimed: Option<&Statement>,
        proof: &Proof,
    ) -> Result<Examined<'a>, Error> {
        let mut solution = parse_proof(claimed.unwrap_or(&formal.question.blank), &proof.text);
        for line in solution.lines.iter_mut().filter(|_| claimed.is_none()) {
            if let Action::Close(tactic) = &mut line.action {
                *tactic = Tactic::Sorry;
            }
        }
        let mut attempt = (*formal.problem).clone().attempt(&solution, self.config.options());
        for (place, finding) in attempt.findings.iter_mut().enumerate() {
            let action = solution.lines.get(place).map(|line| &line.action);
            if claimed.is_none() && matches!(action, None | Some(Action::Close(_))) {
                let message = "no final answer can stand in the goal's `answer(_)`";
                let diagnostic = Diagnostic::new(finding.span, message);
                finding.outcome =
                    Err(Fault { verdict: Verdict::Invalid, diagnostic, figure: None });
            }
        }
        let report = self.checker.judge(&solution, attempt)?;
        let drawing = Drawing::new(&solution, formal.figures());
        let standard = Standard { strict: self.config.strict, is_pictured: formal.is_pictured };
        Ok(Examined { formal, solution, report, drawing, standard, is_claimed: claimed.is_some() })
    }

    pub(super) fn compare(
        &self,
        record: &Record,
        examined: Option<&Examined>,
        proof: &Proof,
        checked: bool,
    ) -> Comparison {
        let Some(constructions) = &record.constructions else {
            return Comparison::of(Match::Unknown);
        };
        let Some(Examined { formal, solution, report, drawing, .. }) = examined else {
            return matching::without_statement(
                constructions,
                record.segments.as_deref(),
                &proof.text,
            );
        };
        let mut comparison = formal.target.compare(drawing);
        if self.config.aux == Aux::Sufficient && checked && !comparison.found.is_same() {
            let needed = Dependencies::new(solution, &report.findings).needed();
            if formal.target.is_used_in_full(drawing, &needed) {
                comparison.found = Match::Sufficient;
            }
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
