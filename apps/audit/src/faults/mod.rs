//! Sorts a rollout's faulty lines into kinds, each by its evidence.

mod refuted;

use geoint_engine::check::{self, Finding, Verdict};
use geoint_engine::figure;
use geoint_engine::language::{Action, Expr, Sort, Tactic, Word};
use geoint_engine::rules::Rules;
use geoint_support::brief;
use geoint_verifier::reward::{Error, Inspection, Work};

use crate::draft::{self, Draft};
use crate::findings::{Fault, Kind, Without};
use crate::prover::{Accepted, Prover};
use crate::repair::{Breach, Repair};

/// The most faults of one rollout that are sorted.
const MOST: usize = 5;

/// The response's number for the line at a place of its solution.
pub(crate) fn number(inspection: &Inspection, work: &Work, place: usize) -> Option<usize> {
    Some(inspection.proof.source(work.solution.lines.get(place)?.span)?.line)
}

fn quoted(names: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    names.into_iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
}

/// A kind, and the grounds for it.
struct Diagnosis {
    kind: Kind,
    evidence: String,
    lacks: Vec<String>,
    repair: Vec<String>,
    without: Option<Without>,
}

impl Kind {
    fn since(self, evidence: impl Into<String>) -> Diagnosis {
        let evidence = evidence.into();
        Diagnosis { kind: self, evidence, lacks: Vec::new(), repair: Vec::new(), without: None }
    }
}

/// A line that claims something, or the goal where no line closes it.
struct Step {
    place: usize,
    claim: Expr,
    /// The families of the theorems that it names.
    named: Vec<String>,
    is_goal: bool,
    is_admitted: bool,
}

impl Step {
    /// Whether it names theorems, and the claim is one step by others altogether. A theorem by
    /// which the reference gets there is no wrong reason: it lacks only its premises.
    fn has_wrong_reason(&self, breach: &Breach, accepted: &Accepted) -> Result<bool, Error> {
        let uses_it =
            |proof: &Accepted| self.named.iter().any(|name| proof.theorems.contains(name));
        Ok(!self.named.is_empty()
            && accepted.claims().all(|other| other == breach.claim)
            && !uses_it(accepted)
            && !breach.by_reference()?.is_some_and(|proof| uses_it(&proof)))
    }
}

pub(crate) struct Examiner<'a> {
    pub prover: Prover<'a>,
    pub inspection: &'a Inspection,
}

impl Examiner<'_> {
    /// The faults that are sorted, and how many follow them. Later lines may use an unproved line,
    /// but not a false or invalid one, so nothing is sorted after the first of those.
    pub(crate) fn faults(&self) -> Result<(Vec<Fault>, usize), Error> {
        let Work { report, standard, .. } = self.prover.work;
        let is_faulty = |(_, finding): &(usize, &Finding)| {
            !finding.outcome.as_ref().is_ok_and(|uses| standard.allows(report, &uses.conditions))
        };
        let mut faulty = report.findings.iter().enumerate().filter(is_faulty);
        let mut faults = Vec::new();
        for (place, finding) in faulty.by_ref().take(MOST) {
            faults.push(self.fault(place, finding, self.diagnose(place, finding)?));
            if finding.verdict() < Verdict::Unproved {
                break;
            }
        }
        if let Some(last) = report.findings.last().filter(|_| faults.is_empty())
            && !self.inspection.worked
        {
            let diagnosis = match self.inspection {
                Inspection { checked: false, .. } => Kind::BadAnswer
                    .since("every line stands, but the final answer is not the record's"),
                Inspection { shown: 0.0, .. } => {
                    Kind::NoProof.since("every line stands, but the checker found all the proof")
                }
                _ => Kind::ReasoningGap
                    .since("every line stands, but the checker found half the proof or more"),
            };
            faults.push(self.fault(report.findings.len() - 1, last, diagnosis));
        }
        Ok((faults, faulty.count()))
    }

    fn fault(&self, place: usize, finding: &Finding, diagnosis: Diagnosis) -> Fault {
        let Diagnosis { kind, evidence, lacks, repair, without } = diagnosis;
        Fault {
            kind,
            at: brief(&finding.at),
            line: number(self.inspection, self.prover.work, place),
            verdict: finding.verdict(),
            message: finding.outcome.as_ref().err().map(|fault| brief(&fault.diagnostic.message)),
            evidence: brief(&evidence),
            lacks,
            repair,
            without,
        }
    }

    fn step(&self, place: usize) -> Option<Step> {
        let solution = &self.prover.work.solution;
        let (claim, tactic, is_goal) = match solution.lines.get(place).map(|line| &line.action) {
            Some(Action::Have(claim, tactic)) => (claim.expr.clone(), tactic, false),
            Some(Action::Close(tactic)) => (solution.goal_at(place), tactic, true),
            None => (solution.statement.goal.expr.clone(), &Tactic::Geo, true),
            Some(_) => return None,
        };
        let family = |name: &String| Some(Rules::library().family(name)?.to_owned());
        let named = draft::theorems(tactic).iter().filter_map(family).collect();
        Some(Step { place, claim, named, is_goal, is_admitted: *tactic == Tactic::Sorry })
    }

    fn diagnose(&self, place: usize, finding: &Finding) -> Result<Diagnosis, Error> {
        let Work { solution, report, is_claimed, .. } = self.prover.work;
        let fault = match &finding.outcome {
            Err(fault) => fault,
            Ok(uses) => {
                let read = quoted(report.show(&uses.conditions));
                return Ok(Kind::ReasoningGap.since(format!("it takes {read} from one figure")));
            }
        };
        let argues =
            |action: &Action| !matches!(action, Action::Construct(_) | Action::Connect(..));
        let step = self.step(place);
        let is_goal = step.as_ref().is_some_and(|step| step.is_goal);
        Ok(match (fault.verdict, step) {
            _ if is_goal && !solution.lines.iter().any(|line| argues(&line.action)) => {
                Kind::NoProof.since("no `lean` block of the response has a step")
            }
            _ if is_goal && !is_claimed => {
                Kind::BadAnswer.since("there is no single final answer that can be read")
            }
            (Verdict::Refuted, Some(step)) => self.refuted(&step, fault)?,
            (Verdict::Refuted, None) => Kind::FalseClaim.since("it is false in a figure"),
            (Verdict::Unproved, Some(step)) => self.unproved(&step)?,
            (Verdict::Unproved, None) => Kind::ReasoningGap.since("a block is not finished"),
            (_, step) => invalid(step.as_ref(), fault),
        })
    }

    fn unproved(&self, step: &Step) -> Result<Diagnosis, Error> {
        let (Examiner { prover, .. }, Step { place, claim, named, .. }) = (self, step);
        let Work { solution, report, .. } = prover.work;
        let is_closed = |action: &Action| matches!(action, Action::Close(_) | Action::Block(_));
        let is_after_proof = *place >= solution.lines.len()
            && solution.outside_nested().any(|(_, l)| is_closed(&l.action));
        let occurs = |claim: &&Expr| figure::occurs(claim, &report.figures);
        if is_after_proof && !solution.statement.alternatives().iter().all(occurs) {
            return Ok(Kind::WrongCalculation.since("one of its answers occurs in no figure"));
        } else if is_after_proof || claim.has(Word::is_binding) {
            return Ok(Kind::ReasoningGap.since("a block that the goal needs is missing"));
        }
        let draft = Draft::before(solution, *place);
        let breach = Breach { prover: *prover, draft: &draft, claim };
        Ok(match breach.repair()? {
            Repair::Steps(accepted) if step.has_wrong_reason(&breach, &accepted)? => {
                let (right, wrong) = (quoted(&accepted.theorems), quoted(named));
                let evidence =
                    format!("the claim is true, but it follows by {right}, not by {wrong}");
                Diagnosis { repair: accepted.text(), ..Kind::MisappliedTheorem.since(evidence) }
            }
            Repair::Steps(accepted) => {
                let evidence = match (accepted.lines.len(), accepted.theorems.len()) {
                    (0, 0) => "it gives no reason, and routine reasoning would do".to_owned(),
                    (0, _) => format!("it follows in one step by {}", quoted(&accepted.theorems)),
                    _ => "it follows after further steps, with no construction that the rollout lacks".to_owned(),
                };
                Diagnosis { repair: accepted.text(), ..Kind::ReasoningGap.since(evidence) }
            }
            Repair::Constructions(accepted, lacks, without) => {
                let evidence = format!("it follows with the reference's {}", quoted(&lacks));
                let (repair, without) = (accepted.text(), Some(without));
                Diagnosis { lacks, repair, without, ..Kind::MissingConstruction.since(evidence) }
            }
            Repair::None(without) => {
                let diagnosis = match step.is_admitted {
                    true => Kind::ReasoningGap.since("it is admitted with `sorry`"),
                    false => {
                        Kind::Unexplained.since("no figure refutes it, and no proof of it is found")
                    }
                };
                Diagnosis { without: Some(without), ..diagnosis }
            }
        })
    }
}

fn invalid(step: Option<&Step>, fault: &check::Fault) -> Diagnosis {
    let Some(figure) = &fault.figure else {
        return Kind::Unreadable.since("the line is outside the language, or has an unknown name");
    };
    let undefined = step.and_then(|step| figure.truth(&step.claim).err()?.expr.word());
    match undefined
        .is_some_and(|word| word.sort() == Sort::Real && word.arguments().contains(&Sort::Real))
    {
        true => Kind::WrongCalculation.since("a number in it does not exist"),
        false => Kind::NonexistentConstruction.since("a figure of the problem has no such object"),
    }
}
