//! A job that is over the kernel's limit, put to it a line at a time so that only the costly line fails.
//!
//! This is trusted. Each part assumes the conclusions before it, as a verdict assumes the lines before
//! it. The whole counts as accepted only if every part is.

use std::ops::Range;

use geoint_engine::certificate::{Certificate, Obligation, Reason, needed_steps};
use geoint_engine::check::Finding;
use geoint_engine::language::{Action, Solution};

use super::{Error, report};

/// After this many parts have overrun, the rest are given up, which bounds the kernel's time.
const MOST_OVERRUNS: usize = 3;

/// The job for some conclusions. It has just the assumptions that they need, among which are the
/// conclusions before them.
fn part(
    (whole, steps): (&Obligation, &Certificate),
    own: Range<usize>,
) -> (Obligation, Certificate) {
    let mut offered = Vec::from_iter(&whole.assumptions);
    let conclusions = steps.conclusions.get(own.clone()).unwrap_or_default().to_vec();
    let end = conclusions.iter().max().map_or(0, |last| steps.steps.len().min(last + 1));
    let mut certificate = Certificate { steps: steps.steps[..end].to_vec(), conclusions };
    for (named, &step) in whole.conclusions.iter().zip(&steps.conclusions).take(own.start) {
        if let Some(step) = certificate.steps.get_mut(step) {
            step.reason = Reason::Assumption(offered.len());
            offered.push(named);
        }
    }
    let (needed, mut assumptions) = (needed_steps(&certificate).unwrap_or_default(), Vec::new());
    for (step, _) in certificate.steps.iter_mut().zip(needed).filter(|(_, needed)| *needed) {
        if let Reason::Assumption(place) = &mut step.reason {
            let named = offered.get(std::mem::replace(place, assumptions.len()));
            assumptions.extend(named.copied().cloned());
        }
    }
    let (space, variables) = (whole.space, whole.variables.clone());
    (
        Obligation { space, variables, assumptions, conclusions: whole.conclusions[own].to_vec() },
        certificate,
    )
}

/// Withdraws the findings of the lines that the kernel does not accept by themselves, and says
/// whether it accepted them all. From the first block on, the lines stand or fall together.
pub(super) fn judge_apart(
    solution: &Solution,
    findings: &mut [Finding],
    job: (&Obligation, &Certificate),
    accepts: &mut impl FnMut(&Obligation, &Certificate) -> Result<bool, Error>,
) -> Result<bool, Error> {
    let (conclusions, mut next, mut overruns) = (&job.0.conclusions, 0, 0);
    let mut accepted = |own, overruns: &mut usize| -> Result<bool, Error> {
        let (obligation, certificate) = part(job, own);
        let is_accepted = *overruns < MOST_OVERRUNS && accepts(&obligation, &certificate)?;
        *overruns += usize::from(!is_accepted);
        Ok(is_accepted)
    };
    let mut lines = solution.lines.iter().zip(findings).peekable();
    while let Some((line, finding)) = lines.peek_mut() {
        let claim = match &line.action {
            Action::Block(_) => break,
            Action::Have(claim, _) if finding.outcome.is_ok() => Some(&claim.expr),
            Action::Close(_) if finding.outcome.is_ok() => Some(&solution.statement.goal.expr),
            _ => None,
        };
        if claim.is_some() {
            if conclusions.get(next).map(|named| &named.claim) != claim {
                break;
            }
            if !accepted(next..next + 1, &mut overruns)? {
                report::withdraw(line, finding);
            }
            next += 1;
        }
        lines.next();
    }
    if next < conclusions.len() && !accepted(next..conclusions.len(), &mut overruns)? {
        lines.for_each(|(line, finding)| report::withdraw(line, finding));
    }
    Ok(overruns == 0)
}
