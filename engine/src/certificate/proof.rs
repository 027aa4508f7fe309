//! From the steps of a certificate to a proof term.

use super::algebra::{Algebra, Premise};
use super::term::{Argument, Id, Subterm, Terms, arguments};
use super::{Certificate, Obligation, Reason};
use crate::language::Word;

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
    /// The steps outside all blocks that the conclusions need, in order.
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
        // Atoms that have the moving point must stay out of the list that other steps share.
        let mut algebras = [Algebra::new(&mut terms), Algebra::new(&mut terms)];
        let is_general = general_steps(certificate);
        let mut supposes = vec![false; certificate.steps.len()];
        let mut proofs: Vec<Option<Id>> = vec![None; certificate.steps.len()];
        for (index, step) in certificate.steps.iter().enumerate().filter(|(i, _)| needed[*i]) {
            let earlier =
                |premise: usize| proofs[premise].expect("a premise is needed and earlier");
            let proof = match &step.reason {
                Reason::Assumption(place) => {
                    let Some(assumption) = obligation.assumptions.get(*place) else {
                        return Err(Fault::Malformed("there is no such assumption"));
                    };
                    let proof = terms.add(Subterm::Assumption(*place));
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
                    let algebra = &mut algebras[usize::from(is_general[index])];
                    algebra.prove(&mut terms, &step.claim, premises)?
                }
                Reason::Supposed => {
                    proofs[index] = Some(terms.add(Subterm::Supposed(index)));
                    continue;
                }
                Reason::Discharge { supposed, proved } => {
                    if certificate.steps[*supposed].reason != Reason::Supposed {
                        return Err(Fault::Malformed("a block supposes nothing"));
                    }
                    supposes[*supposed..index].fill(true);
                    let claim = terms.expr(&certificate.steps[*supposed].claim);
                    terms.add(Subterm::Discharge(claim, earlier(*supposed), earlier(*proved)))
                }
                Reason::Generalize(premise) => {
                    supposes[*premise] = true;
                    let is_number = step.claim.word() == Some(Word::ForallNumber);
                    let bound = if is_number { Word::MovingNumber } else { Word::Moving };
                    terms.add(Subterm::Generalize(bound, earlier(*premise)))
                }
                Reason::Specialize(value, premise) => {
                    let value = terms.expr(value);
                    terms.add(Subterm::Apply(earlier(*premise), arguments![value]))
                }
                Reason::Rename(property, [same, holds]) => {
                    let [a, b] = certificate.steps[*same].claim.arguments() else {
                        return Err(Fault::Malformed("a point is renamed by what is no equation"));
                    };
                    let [a, b, property] = [a, b, property].map(|part| terms.expr(part));
                    let property = terms.add(Subterm::Property(property));
                    let (same, holds) = (earlier(*same), earlier(*holds));
                    terms.cite("Refutation.rename", &[], arguments![{a, b} property same holds])
                }
                Reason::Witness(values, premise) => {
                    let values = values.iter().map(|value| terms.expr(value)).collect();
                    let claim = terms.expr(&step.claim);
                    terms.add(Subterm::Witness(claim, values, earlier(*premise)))
                }
            };
            let claim = terms.expr(&step.claim);
            proofs[index] = Some(terms.add(Subterm::Claim(claim, proof)));
        }
        algebras.into_iter().try_for_each(|algebra| algebra.finish(&mut terms))?;

        let conclusions = std::iter::zip(&obligation.conclusions, &certificate.conclusions)
            .map(|(conclusion, &step)| {
                let proof = proofs[step].expect("a conclusion is needed");
                if conclusion.claim == certificate.steps[step].claim {
                    return proof;
                }
                let claim = terms.expr(&conclusion.claim);
                terms.add(Subterm::Claim(claim, proof))
            })
            .collect();
        let outside = proofs.into_iter().zip(supposes).filter(|(_, supposes)| !supposes);
        Ok(Self { terms, steps: outside.filter_map(|(proof, _)| proof).collect(), conclusions })
    }
}

/// For each step, whether it is in a block about the moving point.
fn general_steps(certificate: &Certificate) -> Vec<bool> {
    let mut general = vec![false; certificate.steps.len()];
    for step in &certificate.steps {
        if let Reason::Generalize(end) = step.reason
            && let Some(Reason::Discharge { supposed, .. }) =
                certificate.steps.get(end).map(|step| &step.reason)
            && let Some(block) = general.get_mut(*supposed..end)
        {
            block.fill(true);
        }
    }
    general
}

/// For each step, whether some conclusion rests on it.
pub fn needed_steps(certificate: &Certificate) -> Result<Vec<bool>, Fault> {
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
            Reason::Assumption(_) | Reason::Supposed => {}
            Reason::Discharge { supposed, proved } => {
                need(earlier, *supposed).and(need(earlier, *proved))?
            }
            Reason::Generalize(p) | Reason::Specialize(_, p) | Reason::Witness(_, p) => {
                need(earlier, *p)?
            }
            Reason::Rename(_, steps) => steps.iter().try_for_each(|&p| need(earlier, p))?,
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
