//! What the kernel has accepted, so that after an edit it is asked only for what is new.
//!
//! This is trusted. An entry says that a claim follows from some premises. It is made only from a
//! job that the kernel accepted, and used only in a job that assumes all of those premises and gives
//! their variables the same meaning.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use geoint_engine::certificate::{Certificate, Obligation, Reason, needed_steps};
use geoint_engine::language::{Expr, Space, Variable};

use super::Error;
use crate::check::pool::Judgement;

/// Past this many entries, the ledger starts afresh.
const MOST: usize = 4096;

type Premises = Arc<HashSet<Expr>>;

/// The claims of one solution that the kernel has accepted, each with the premises that it rests
/// on.
#[derive(Clone, Debug, Default)]
pub struct Ledger {
    space: Option<Space>,
    variables: Vec<Variable>,
    accepted: HashMap<Expr, Premises>,
}

/// The part of a job that the ledger does not cover.
struct Remainder {
    obligation: Obligation,
    certificate: Certificate,
    /// The assumptions of the whole job on which its conclusions rest.
    premises: HashSet<Expr>,
}

impl Ledger {
    /// The judgement of a job, where `ask` gives the kernel's own.
    pub fn judge(
        &mut self,
        obligation: &Obligation,
        certificate: &Certificate,
        mut ask: impl FnMut(&Obligation, &Certificate) -> Result<Judgement, Error>,
    ) -> Result<Judgement, Error> {
        self.turn_to(obligation);
        let Some(rest) = self.remainder(obligation, certificate) else {
            return ask(obligation, certificate);
        };
        let judgement = ask(&rest.obligation, &rest.certificate)?;
        if judgement == Judgement::Accepted {
            let premises = Arc::new(rest.premises);
            let claims = rest.obligation.conclusions.into_iter();
            self.accepted.extend(claims.map(|named| (named.claim, premises.clone())));
        }
        Ok(judgement)
    }

    /// Drops the entries that speak of a variable which means something else in this obligation.
    fn turn_to(&mut self, obligation: &Obligation) {
        if self.space != Some(obligation.space) || self.accepted.len() > MOST {
            self.accepted.clear();
        }
        let same = std::iter::zip(&self.variables, &obligation.variables)
            .take_while(|(old, new)| (old.sort, &old.definition) == (new.sort, &new.definition))
            .count();
        if same < self.variables.len() {
            let is_kept = |claim: &Expr| claim.variables().iter().all(|var| var.index() < same);
            self.accepted.retain(|claim, premises| is_kept(claim) && premises.iter().all(is_kept));
        }
        (self.space, self.variables) = (Some(obligation.space), obligation.variables.clone());
    }

    /// Makes an assumption of each conclusion that is known, and takes away the assumptions that the
    /// others do not need. There is no remainder of a malformed certificate.
    fn remainder(&self, obligation: &Obligation, certificate: &Certificate) -> Option<Remainder> {
        (certificate.conclusions.len() == obligation.conclusions.len()).then_some(())?;
        let granted: HashSet<&Expr> = obligation.assumptions.iter().map(|a| &a.claim).collect();
        let mut offered: Vec<_> = (obligation.assumptions.iter())
            .map(|named| (named, Arc::new(HashSet::from([named.claim.clone()]))))
            .collect();
        let mut rest =
            Obligation { assumptions: vec![], conclusions: vec![], ..obligation.clone() };
        let mut proof = Certificate { steps: certificate.steps.clone(), conclusions: Vec::new() };
        for (named, &step) in std::iter::zip(&obligation.conclusions, &certificate.conclusions) {
            let known = self.accepted.get(&named.claim);
            match known.filter(|premises| premises.iter().all(|p| granted.contains(p))) {
                Some(premises) => {
                    proof.steps.get_mut(step)?.reason = Reason::Assumption(offered.len());
                    offered.push((named, premises.clone()));
                }
                None => {
                    rest.conclusions.push(named.clone());
                    proof.conclusions.push(step);
                }
            }
        }

        let mut premises = HashSet::new();
        let needed = needed_steps(&proof).ok()?;
        for (step, _) in proof.steps.iter_mut().zip(needed).filter(|(_, needed)| *needed) {
            if let Reason::Assumption(place) = &mut step.reason {
                let (named, rests_on) = offered.get(*place)?;
                premises.extend(rests_on.iter().cloned());
                *place = rest.assumptions.len();
                rest.assumptions.push((*named).clone());
            }
        }
        Some(Remainder { obligation: rest, certificate: proof, premises })
    }
}
