//! Tries to make a whole proof from a response's lines, by dropping the faulty ones and filling
//! gaps.

use geoint_engine::check::{Completion, Finding, Gaps, Ground, Repair, Verdict};
use geoint_engine::language::{Action, Line, Solution, Tactic};

use super::reading::{Examined, Judged};
use super::{Error, Scorer};

/// How much work goes into turning a response's lines into a whole proof.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effort {
    /// It only drops the faulty lines.
    Dropping,
    /// It fills gaps too, and rests each step on the lines before it wherever it can.
    Full,
}

impl Examined<'_> {
    fn lines(&self) -> impl Iterator<Item = (&Line, &Finding)> {
        self.written.solution.lines.iter().zip(&self.written.report.findings)
    }

    /// Whether any line could earn something in a completed proof.
    pub(super) fn has_work(&self) -> bool {
        self.lines().any(|(line, finding)| match &line.action {
            Action::Have(_, tactic) => {
                *tactic != Tactic::Sorry && finding.verdict() != Verdict::Refuted
            }
            Action::Construct(_) => finding.outcome.is_ok(),
            _ => false,
        })
    }

    /// Whether a closing line may stand without the faulty lines before it.
    pub(super) fn may_close(&self) -> bool {
        self.lines().any(|(line, f)| matches!(line.action, Action::Close(_)) && f.outcome.is_ok())
    }
}

impl Scorer {
    /// A proof of a solution's goal that the kernel accepts, with faulty lines dropped and gaps filled.
    /// The solution has the examined lines, and the right answer.
    pub(super) fn complete(
        &self,
        examined: &mut Examined,
        solution: &Solution,
        effort: Effort,
    ) -> Result<Option<Judged>, Error> {
        let written = &examined.written;
        let is_distrusted = |finding: &Finding| {
            finding.outcome.as_ref().is_ok_and(|uses| !written.allows(&uses.conditions))
        };
        let places = written.report.findings.iter().enumerate();
        let outright = Vec::from_iter(places.filter(|(_, f)| is_distrusted(f)).map(|(p, _)| p));
        // Once a gap is filled, the search may use it even where the response's own lines would
        // have been enough.
        let is_gap = |(line, finding): (&Line, &Finding)| {
            matches!(
                line.action,
                Action::Have(_, Tactic::Geo | Tactic::GeoWith { .. } | Tactic::Routine)
            ) && finding.verdict() == Verdict::Unproved
        };
        let is_hopeless = |(line, finding): (&Line, &Finding)| {
            matches!(&line.action, Action::Close(tactic) if !tactic.gives_reason())
                && finding.verdict() == Verdict::Unproved
        };
        let may_do_without = examined.lines().any(is_gap) && !examined.lines().any(is_hopeless);

        let (standard, leans) = (
            examined.formal.standard(&solution.statement, self.config.strict),
            effort == Effort::Full,
        );
        let tries = [(Gaps::Dropped, may_do_without || !leans), (Gaps::Filled, leans)];
        for (gaps, _) in tries.into_iter().filter(|(_, is_tried)| *is_tried) {
            let (checked, spent) = (&written.report.findings, examined.spent);
            let completion = Completion { checked, outright: &outright, gaps, leans, spent };
            let problem = (*examined.formal.problem).clone();
            let (attempt, argument) =
                problem.argue(solution, self.config.options(), Some(completion));
            examined.spent += argument.work;
            if argument.reaches_goal {
                let report = self.checker.judge_again(solution, attempt, &mut examined.ledger)?;
                let (solution, standard) = (solution.clone(), standard.clone());
                let completed = Judged { solution, report, argument, standard };
                if completed.is_whole() {
                    return Ok(Some(completed));
                }
            }
        }
        Ok(None)
    }
}

impl Judged {
    /// The lines that a completion supplied, as a response would write them.
    pub(super) fn filled(&self) -> Vec<String> {
        let Judged { solution, argument, .. } = self;
        let mut filled = Vec::new();
        for (place, part) in argument.parts.iter().enumerate() {
            if part.repair != Some(Repair::Filled) || !part.is_used {
                continue;
            }
            let own = argument.reasons.iter().filter(|reason| reason.line == Some(place));
            let mut lines = Vec::from_iter(own.filter_map(|reason| match &reason.ground {
                Ground::Theorem(name) => {
                    let claim = reason.claim.display(&solution.variables);
                    Some(format!("have : {claim} := by geo [{name}]"))
                }
                _ => None,
            }));
            // The last theorem belongs to the response's own line, and so was not supplied, unless
            // that line is a `sorry`.
            if solution.lines[place].action.tactic() == Some(&Tactic::Sorry) || lines.is_empty() {
                lines.push("geo".to_owned());
            } else if lines.len() > 1 {
                lines.pop();
            }
            filled.extend(lines);
        }
        filled
    }
}
