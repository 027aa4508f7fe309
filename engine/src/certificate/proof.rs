//! From the steps of a certificate to a proof term.

use super::algebra::{Algebra, Premise};
use super::term::{Argument, Id, Node, Terms};
use super::{Certificate, Obligation, Reason};

/// The most steps that the conclusions may rest on. Lean's hashes of terms begin to repeat along far
/// longer chains, and its heartbeats do not count the comparisons that follow.
const STEP_LIMIT: usize = 20_000;

/// Why a certificate cannot be put before the kernel.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// It is not a proof, whatever the kernel might say.
    #[error("{0}")]
    Malformed(&'static str),
    /// Checking it would take too much work or memory.
    #[error("the certificate is too large to check")]
    TooLarge,
}

pub struct Proof<'a> {
    pub terms: Terms<'a>,
    /// The steps that the conclusions need, in order.
    pub steps: Vec<Id>,
    /// A proof of each conclusion.
    pub conclusions: Vec<Id>,
}

impl<'a> Proof<'a> {
    pub fn new(obligation: &Obligation, certificate: &'a Certificate) -> Result<Self, Fault> {
        if certificate.conclusions.len() != obligation.conclusions.len() {
            return Err(Fault::Malformed("the certificate is for another number of conclusions"));
        }
        let needed = needed_steps(certificate)?;
        if needed.iter().filter(|needed| **needed).count() > STEP_LIMIT {
            return Err(Fault::TooLarge);
        }
        let mut terms = Terms::default();
        let mut algebra = Algebra::new(&mut terms);
        let mut proofs: Vec<Option<Id>> = vec![None; certificate.steps.len()];
        for (index, step) in certificate.steps.iter().enumerate().filter(|(i, _)| needed[*i]) {
            let earlier =
                |premise: usize| proofs[premise].expect("a premise is needed and earlier");
            let proof = match &step.reason {
                Reason::Assumption(place) => {
                    let Some(assumption) = obligation.assumptions.get(*place) else {
                        return Err(Fault::Malformed("there is no such assumption"));
                    };
                    let proof = terms.add(Node::Assumption(*place));
                    if assumption.claim == step.claim {
                        proofs[index] = Some(proof);
                        continue;
                    }
                    proof
                }
                Reason::Theorem { name, arguments, premises } => {
                    let variables =
                        arguments.iter().map(|a| Argument { term: terms.expr(a), implicit: true });
                    let premises =
                        premises.iter().map(|&p| Argument { term: earlier(p), implicit: false });
                    let arguments = variables.chain(premises).collect();
                    terms.cite(name, &[], arguments)
                }
                Reason::Algebra(premises) => {
                    let premises = premises.iter().map(|(multiplier, premise)| Premise {
                        multiplier,
                        claim: &certificate.steps[*premise].claim,
                        proof: earlier(*premise),
                    });
                    algebra.prove(&mut terms, &step.claim, premises)?
                }
            };
            let claim = terms.expr(&step.claim);
            proofs[index] = Some(terms.add(Node::Claim(claim, proof)));
        }
        algebra.finish(&mut terms)?;

        let conclusions = std::iter::zip(&obligation.conclusions, &certificate.conclusions)
            .map(|(conclusion, &step)| {
                let proof = proofs[step].expect("a conclusion is needed");
                if conclusion.claim == certificate.steps[step].claim {
                    return proof;
                }
                let claim = terms.expr(&conclusion.claim);
                terms.add(Node::Claim(claim, proof))
            })
            .collect();
        Ok(Self { terms, steps: proofs.into_iter().flatten().collect(), conclusions })
    }
}

/// For each step, whether some conclusion rests on it.
fn needed_steps(certificate: &Certificate) -> Result<Vec<bool>, Fault> {
    fn need(earlier: &mut [bool], step: usize) -> Result<(), Fault> {
        let missing = Fault::Malformed("a step is used before it is proved");
        *earlier.get_mut(step).ok_or(missing)? = true;
        Ok(())
    }

    let mut needed = vec![false; certificate.steps.len()];
    certificate.conclusions.iter().try_for_each(|&step| need(&mut needed, step))?;
    for (index, step) in certificate.steps.iter().enumerate().rev() {
        if !needed[index] {
            continue;
        }
        let earlier = &mut needed[..index];
        match &step.reason {
            Reason::Assumption(_) => {}
            Reason::Theorem { premises, .. } => {
                premises.iter().try_for_each(|&p| need(earlier, p))?
            }
            Reason::Algebra(premises) => {
                premises.iter().try_for_each(|(_, p)| need(earlier, *p))?
            }
        }
    }
    Ok(needed)
}
