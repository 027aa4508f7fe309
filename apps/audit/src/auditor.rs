//! From a response to its audit.

use std::sync::Arc;

use geoint_engine::check::{Options, Verdict};
use geoint_support::brief;
use geoint_verifier::check::Checker;
use geoint_verifier::matching::{self, Shape};
use geoint_verifier::record::Record;
use geoint_verifier::reward::{self, Error, Inspection, Scorer, Work, without_panic};

use crate::exhibit::Gallery;
use crate::faults::Examiner;
use crate::findings::{Audit, Construction, Kind, Sort};
use crate::necessity::Necessity;
use crate::prover::{Memory, Prover};

/// The work that each search is allowed by default.
pub const BUDGET: u64 = 6_000_000;

/// The settings of an audit.
#[derive(Clone, Copy, Debug)]
pub struct Config {
    /// The work allowed for each search.
    pub budget: u64,
    /// Whether only `proved` counts as checked.
    pub strict: bool,
    /// How a rollout's own steps are checked.
    pub options: Options,
    /// Whether the prompt ends in `<think>`, as for a reward.
    pub think_opened: Option<bool>,
    /// Whether to keep the response and draw its figure, for the report.
    pub exhibits: bool,
}

impl Default for Config {
    fn default() -> Self {
        Config {
            budget: BUDGET,
            strict: false,
            options: Options::default(),
            think_opened: None,
            exhibits: false,
        }
    }
}

/// Audits responses. Its methods block, and any number of threads may call them at once.
pub struct Auditor {
    scorer: Scorer,
    config: Config,
    memory: Memory,
    gallery: Gallery,
}

impl Auditor {
    /// An auditor remembers searches and figures between rollouts, unless the checker's cache is
    /// off.
    pub fn new(checker: Arc<Checker>, config: Config) -> Result<Auditor, Error> {
        let Options { steps, step_depth, .. } = config.options;
        let keeps = checker.cache_bytes() > 0;
        let reward = reward::Config {
            strict: config.strict,
            steps,
            step_depth,
            think_opened: config.think_opened,
            ..Default::default()
        };
        let scorer = Scorer::new(checker, reward)?;
        Ok(Auditor { scorer, config, memory: Memory::new(keeps), gallery: Gallery::new(keeps) })
    }

    /// Audits one response. A fault in its proof is a finding, and never an error.
    pub fn audit(&self, record: &Record, response: &str) -> Result<Audit, Error> {
        without_panic(|| {
            let inspection = self.scorer.inspect(record, response)?;
            let mut audit = self.outline(record, &inspection);
            if let Some(work) = &inspection.work {
                self.examine(record, &inspection, work, &mut audit)?;
            }
            audit.exhibit =
                self.config.exhibits.then(|| self.gallery.exhibit(record, response, &inspection));
            Ok(audit)
        })
    }

    /// What needs no search.
    fn outline(&self, record: &Record, inspection: &Inspection) -> Audit {
        let Inspection { answers, right_answer, checked, aux_match, notes, work, .. } = inspection;
        let absent = work.iter().flat_map(|work| &work.inventory.absent);
        let written = record.constructions.as_deref();
        Audit {
            verdict: work.as_ref().map(|work| work.report.verdict),
            checked: work.as_ref().map(|_| *checked),
            worked: work.as_ref().map(|_| inspection.worked),
            shown: work.as_ref().map(|_| (inspection.shown * 1e4).round() / 1e4),
            filled: inspection.filled.iter().map(|line| brief(line)).collect(),
            answer: answers.first().map(|answer| brief(answer.trim())),
            right_answer: *right_answer,
            right_answer_wrong_proof: false,
            aux_match: *aux_match,
            fault: None,
            faults: Vec::new(),
            later_faults: 0,
            constructions: Vec::new(),
            absent: absent.filter(|_| written.is_some()).map(|(label, _)| brief(label)).collect(),
            budget: self.config.budget,
            notes: notes.clone(),
            reference_draws: written.is_some_and(|lines| !lines.trim().is_empty()),
            exhibit: None,
        }
    }

    fn examine(
        &self,
        record: &Record,
        inspection: &Inspection,
        work: &Work,
        audit: &mut Audit,
    ) -> Result<(), Error> {
        let Auditor { scorer, config, memory, .. } = self;
        let prover = Prover { checker: scorer.checker(), config, memory, work };
        (audit.faults, audit.later_faults) = Examiner { prover, inspection }.faults()?;
        audit.fault = audit.faults.first().map(|fault| fault.kind);
        audit.right_answer_wrong_proof = inspection.right_answer == Some(true)
            && !inspection.worked
            && audit.fault.is_some_and(|kind| kind != Kind::NoProof);

        let necessity = Necessity::new(prover, inspection);
        for construction in &work.inventory.present {
            let matching::Construction { label, shape, line, likeness, is_used, .. } = construction;
            // Under a supposition, it need exist only in the figures that satisfy it.
            let exists = construction.exists
                || work.report.findings.get(*line).is_some_and(|f| f.verdict() != Verdict::Invalid);
            let outcome = necessity.of(construction)?;
            audit.constructions.push(Construction {
                text: brief(label),
                line: crate::faults::number(inspection, work, *line),
                sort: if matches!(shape, Shape::Point(_)) { Sort::Point } else { Sort::Segment },
                exists,
                matches: record.constructions.as_ref().map(|_| *likeness),
                used: inspection.is_faultless().then_some(*is_used),
                necessary: outcome.without.is_necessary(),
                without: outcome.without,
                proof_without: outcome.proof,
            });
        }
        Ok(())
    }
}
