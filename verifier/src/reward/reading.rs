//! A response with its final answer marked, and its lines checked as they are written.

use std::sync::Arc;

use geoint_engine::check::{Argument, Fault, Verdict};
use geoint_engine::diagnostic::Diagnostic;
use geoint_engine::language::{Action, Expr, Solution, Statement, Tactic};

use super::prepared::{Formal, Prepared};
use super::standard::Breaches;
use super::{Error, FaultyLine, Proof, Scorer, Standard, response};
use crate::answer;
use crate::check::{Ledger, Report};
use crate::matching::Drawing;

/// Proof lines that the kernel has seen, and the argument that they make.
#[derive(Clone)]
pub(super) struct Judged {
    pub solution: Solution,
    pub report: Report,
    pub argument: Argument,
    pub standard: Standard,
}

impl Judged {
    pub(super) fn allows(&self, conditions: &[Expr]) -> bool {
        self.standard.allows(&self.report, conditions)
    }

    /// Whether the kernel has accepted the goal with no line assumed, on conditions that are allowed.
    pub(super) fn is_whole(&self) -> bool {
        let Judged { report, argument, .. } = self;
        report.has_goal
            && argument.reaches_goal
            && !argument.has_gap()
            && self.allows(&report.conditions)
    }

    pub(super) fn first_fault(&self, proof: &Proof) -> Option<FaultyLine> {
        self.report.findings.iter().enumerate().find_map(|(place, finding)| {
            let fault = finding.outcome.as_ref().err()?;
            let line = self.solution.lines.get(place);
            Some(FaultyLine {
                at: geoint_support::brief(&finding.at),
                line: line.and_then(|line| Some(proof.source(line.span)?.line)),
                verdict: fault.verdict,
                message: geoint_support::brief(&fault.diagnostic.message),
            })
        })
    }
}

/// A response's proof lines, as it wrote them.
pub(super) struct Examined<'a> {
    pub formal: &'a Formal,
    pub written: Judged,
    pub drawing: Drawing,
    /// Whether a final answer fills the goal, or none is needed.
    pub is_claimed: bool,
    /// What the kernel has accepted, so that a completion asks it only for what is new.
    pub ledger: Ledger,
    /// The work of the searches so far.
    pub spent: u64,
}

pub(super) struct Reading<'a> {
    pub prepared: &'a Prepared,
    pub proof: Proof,
    pub answers: Vec<&'a str>,
    pub examined: Option<Examined<'a>>,
    pub right_answer: Option<bool>,
    /// Whether a proof would make an answer right, though it is not the record's.
    pub may_be_proved: bool,
    pub notes: Vec<String>,
}

impl Scorer {
    pub(super) fn read<'a>(
        &self,
        prepared: &'a Prepared,
        response: &'a str,
    ) -> Result<Reading<'a>, Error> {
        let Prepared { key, formal, notes } = prepared;
        let (mut proof, mut notes) = (Proof::of(response), notes.clone());
        formal.iter().for_each(|formal| proof.close(&formal.question.blank));
        let answers = response::answers(response, self.config.think_opened);
        let marked = key.as_ref().map(|key| key.mark(&answers, prepared.setting()));
        notes.extend(marked.as_ref().and_then(|marked| marked.note.clone()));
        let mut right_answer = marked.as_ref().map(|marked| marked.is_right);
        let mut may_be_proved = marked.as_ref().is_some_and(|marked| marked.may_be_proved);
        if marked.is_none() && answers.iter().any(|text| answer::denies(text)) {
            right_answer = Some(false);
            notes.push("the final answer denies the claim".to_owned());
        }

        let examined = formal.as_ref().map(|formal| {
            let claimed = match marked.as_ref().filter(|_| formal.question.has_blanks()) {
                Some(marked) => marked.statement.as_ref(),
                None => Some(&formal.question.blank),
            };
            self.examine(prepared, formal, claimed, &proof)
        });
        let examined = examined.transpose()?;
        // With no answer in the record, an answer is right if it holds in every figure. So search
        // for a figure that the sampling may have missed.
        if let Some(Examined { formal, written, .. }) = examined.as_ref().filter(|_| may_be_proved)
        {
            let Judged { solution, report, standard, argument } = written;
            let is_refuted = |breaches: &Arc<Breaches>| breaches.refute(&solution.statement);
            if right_answer == Some(true) && formal.breaches.as_ref().is_some_and(is_refuted)
                || standard.refutes_goal(report, &argument.conditions)
            {
                notes.push("the answer is false in a figure that a search found".to_owned());
                (right_answer, may_be_proved) = (Some(false), false);
            }
        }
        Ok(Reading { prepared, proof, answers, examined, right_answer, may_be_proved, notes })
    }

    /// Checks the response's lines. If `claimed` is `None`, no answer fills the goal, so the goal
    /// is invalid and the other lines are checked as usual.
    fn examine<'a>(
        &self,
        prepared: &Prepared,
        formal: &'a Formal,
        claimed: Option<&Statement>,
        proof: &Proof,
    ) -> Result<Examined<'a>, Error> {
        let mut solution =
            prepared.solution(claimed.unwrap_or(&formal.question.blank), &proof.text);
        for line in solution.lines.iter_mut().filter(|_| claimed.is_none()) {
            if let Action::Close(tactic) = &mut line.action {
                *tactic = Tactic::Sorry;
            }
        }
        let (mut attempt, argument) =
            (*formal.problem).clone().argue(&solution, self.config.options(), None);
        for (place, finding) in attempt.findings.iter_mut().enumerate() {
            let action = solution.lines.get(place).map(|line| &line.action);
            if claimed.is_none() && matches!(action, None | Some(Action::Close(_))) {
                let message = "no final answer can stand in the goal's `answer(_)`";
                let diagnostic = Diagnostic::new(finding.span, message);
                finding.outcome =
                    Err(Fault { verdict: Verdict::Invalid, diagnostic, figure: None });
            }
        }
        let mut ledger = Ledger::default();
        let report = self.checker.judge_again(&solution, attempt, &mut ledger)?;
        let drawing = Drawing::new(&solution, formal.figures());
        let standard = formal.standard(&solution.statement, self.config.strict);
        let spent = argument.work;
        let written = Judged { solution, report, argument, standard };
        Ok(Examined { formal, written, drawing, is_claimed: claimed.is_some(), ledger, spent })
    }
}
