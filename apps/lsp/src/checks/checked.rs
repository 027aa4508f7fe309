//! The verdicts of one theorem.

use std::collections::BTreeSet;

use geoint_engine::check::{Fault, Finding, Uses, Verdict};
use geoint_engine::graph::{Dependencies, Node};
use geoint_engine::language::{Action, Solution};

use super::anchors::Anchors;

/// Why the kernel has not spoken. This says nothing about the theorem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unjudged {
    /// Lean is still being installed, or the library built.
    SettingUp,
    /// The set-up or a worker failed, with this message.
    Failed(String),
}

/// The result for one line.
#[derive(Clone, Debug)]
pub enum Outcome {
    /// The kernel has accepted the line, given the lines before it.
    Accepted(Uses),
    /// The line does not stand.
    Fault(Fault),
    /// The engine found a proof, but the kernel has not seen it.
    Unjudged,
}

/// The results for all the lines of a theorem.
#[derive(Clone, Debug)]
pub struct Checked {
    /// One for each line.
    pub lines: Vec<Outcome>,
    /// The faults of the statement, and of a goal that no line proves.
    pub others: Vec<Fault>,
    /// Why the kernel has not seen the proofs, if it has not.
    pub unjudged: Option<Unjudged>,
    /// The places of the lines that the goal rests on, if every line is accepted.
    pub needed: Option<BTreeSet<usize>>,
}

impl Outcome {
    /// The line's verdict. There is none until the kernel has spoken.
    pub fn verdict(&self) -> Option<Verdict> {
        match self {
            Outcome::Accepted(uses) if uses.conditions.is_empty() => Some(Verdict::Proved),
            Outcome::Accepted(_) => Some(Verdict::Conditional),
            Outcome::Fault(fault) => Some(fault.verdict),
            Outcome::Unjudged => None,
        }
    }
}

impl Checked {
    /// Of a theorem whose lines have not been looked at.
    pub(super) fn blank(solution: &Solution, unjudged: Option<Unjudged>) -> Checked {
        let lines = vec![Outcome::Unjudged; solution.lines.len()];
        Checked { lines, others: Vec::new(), unjudged, needed: None }
    }

    /// The findings count as accepted unless they are `unjudged`.
    pub(super) fn new(
        solution: &Solution,
        mut findings: Vec<Finding>,
        unjudged: Option<Unjudged>,
    ) -> Checked {
        let is_whole = unjudged.is_none() && findings.iter().all(|finding| finding.outcome.is_ok());
        let needed = is_whole.then(|| {
            let nodes = Dependencies::new(solution, &findings).needed().into_iter();
            nodes.filter_map(|node| if let Node::Line(place) = node { Some(place) } else { None })
        });
        let others = findings.split_off(solution.lines.len().min(findings.len()));
        let outcome = |finding: Finding| match finding.outcome {
            Ok(_) if unjudged.is_some() => Outcome::Unjudged,
            Ok(uses) => Outcome::Accepted(uses),
            Err(fault) => Outcome::Fault(fault),
        };
        Checked {
            lines: findings.into_iter().map(outcome).collect(),
            others: others.into_iter().filter_map(|finding| finding.outcome.err()).collect(),
            needed: needed.map(Iterator::collect),
            unjudged,
        }
    }

    /// The verdicts of a detached solution, for the solution as it stands in the text.
    pub(super) fn attached(&self, solution: &Solution, anchors: &Anchors) -> Checked {
        let mut checked = self.clone();
        let attach =
            |fault: &mut Fault| fault.diagnostic.span = anchors.attach(fault.diagnostic.span);
        checked.others.iter_mut().for_each(attach);
        for (outcome, line) in checked.lines.iter_mut().zip(&solution.lines) {
            if let Action::Invalid(diagnostic) = &line.action {
                let (verdict, diagnostic) = (Verdict::Invalid, diagnostic.clone());
                *outcome = Outcome::Fault(Fault { verdict, diagnostic, figure: None });
            } else if let Outcome::Fault(fault) = outcome {
                attach(fault);
            }
        }
        checked
    }

    /// The theorem's verdict. One without a fault has none until the kernel has spoken.
    pub fn verdict(&self) -> Option<Verdict> {
        let others = self.others.iter().map(|fault| fault.verdict);
        let worst = self.lines.iter().filter_map(Outcome::verdict).chain(others).min();
        worst.filter(|&worst| worst < Verdict::Conditional || self.unjudged.is_none())
    }
}
