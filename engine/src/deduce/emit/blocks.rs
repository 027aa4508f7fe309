//! The steps that open and close blocks.
//!
//! What a block assumes without proof is assumed only under its supposition. So a condition read
//! in one case cannot rule out another, and leave the theorem saying less than it seems to.

use rustc_hash::FxHashMap;

use super::Draft;
use crate::certificate::{Named, Reason, Step};
use crate::deduce::facts::relate;
use crate::language::{Expr, FactRef, Word};

/// What a block's supposition is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Supposition {
    /// The points that are there already. The block proves an implication.
    Particular,
    /// The moving point of an extreme value. The block proves an implication for every place of it.
    General,
}

/// A block that has not been closed.
#[derive(Clone, Debug)]
pub(super) struct Open {
    supposed: usize,
    kind: Supposition,
    /// The steps of its lines.
    lines: Vec<usize>,
    /// The steps that were in scope before it.
    outside: FxHashMap<Expr, usize>,
}

impl Draft {
    /// The step of a hypothesis, or of a line that stands.
    pub fn step_of(&self, origin: FactRef) -> Option<usize> {
        self.origins.get(&origin).copied()
    }

    /// The steps of what the open blocks suppose, innermost first.
    pub(super) fn suppositions(&self) -> impl Iterator<Item = usize> {
        self.blocks.iter().rev().map(|block| block.supposed)
    }

    fn claim_of(&self, step: usize) -> Expr {
        self.certificate.steps[step].claim.clone()
    }

    /// Applies a theorem in a new step, so that the kernel checks these premises even if the
    /// claim has a step already.
    pub fn infer(
        &mut self,
        name: &str,
        arguments: Vec<Expr>,
        premises: Vec<usize>,
        claim: &Expr,
    ) -> usize {
        self.add(claim.clone(), Reason::Theorem { name: name.to_owned(), arguments, premises })
    }

    /// Has the kernel check a step: as a conclusion, or as a part of the open block.
    pub fn submit(&mut self, named: Named, step: usize) {
        match self.blocks.last_mut() {
            Some(block) => block.lines.push(step),
            None => {
                self.conclusions.push(named);
                self.certificate.conclusions.push(step);
            }
        }
    }

    /// Opens a block. `origin` is the line that supposes the claim, or for which it is supposed.
    pub fn suppose(&mut self, origin: FactRef, claim: &Expr, kind: Supposition) {
        let supposed = self.add(claim.clone(), Reason::Supposed);
        self.own(origin, supposed);
        self.blocks.push(Open {
            supposed,
            kind,
            lines: Vec::new(),
            outside: self.by_claim.clone(),
        });
    }

    /// Closes the innermost block. If `goal` is the step that proves its goal, gives the step for
    /// the claim that the supposition implies that. Its lines go before the kernel either way.
    pub fn discharge(&mut self, goal: Option<usize>) -> Option<usize> {
        let Open { supposed, kind, lines, outside } = self.blocks.pop()?;
        self.by_claim = outside;
        let mut proved = goal.or(lines.last().copied())?;
        let (last, claim) = (proved, self.claim_of(proved));
        for line in lines.into_iter().rev().filter(|&line| line != last) {
            let arguments = vec![self.claim_of(line), claim.clone()];
            proved = self.infer("Cases.after", arguments, vec![line, proved], &claim);
        }
        let mut claim = relate(Word::Implies, &self.claim_of(supposed), &claim);
        let mut step = self.add(claim.clone(), Reason::Discharge { supposed, proved });
        if kind == Supposition::General {
            claim = Expr::apply(Word::Forall, [claim]);
            step = self.add(claim.clone(), Reason::Generalize(step));
        }
        if goal.is_none() {
            self.submit(Named { name: "block".to_owned(), claim }, step);
        }
        goal.map(|_| step)
    }

    /// Has the kernel check a step that nothing rests on.
    pub fn submit_unused(&mut self, step: usize) {
        self.submit(Named { name: "block".to_owned(), claim: self.claim_of(step) }, step);
    }

    /// The step for a claim that differs from that of `step` only by definitions. A general step
    /// is reworded in place, since its own claim has names that end with its block.
    pub fn restate(&mut self, step: usize, claim: &Expr) -> usize {
        match &mut self.certificate.steps[step] {
            Step { claim: stated, reason: Reason::Generalize(_) } => {
                *stated = claim.clone();
                step
            }
            Step { claim: stated, .. } if stated == claim => step,
            _ => self.infer("Logic.restate", vec![claim.clone()], vec![step], claim),
        }
    }

    /// The step for a claim of existence, from a point and the step that says so of it.
    pub fn witness(&mut self, claim: &Expr, point: &Expr, step: usize) -> usize {
        self.add(claim.clone(), Reason::Witness(vec![point.clone()], step))
    }

    /// The step for a claim about `X`, from that for `Y = X` and that for the claim about `Y`.
    /// `property` is the claim about the moving point.
    pub fn rename(&mut self, claim: &Expr, property: Expr, steps: [usize; 2]) -> usize {
        self.add(claim.clone(), Reason::Rename(property, steps))
    }

    /// A claim under the suppositions of all but the outermost `skipped` blocks.
    fn guarded(&self, claim: &Expr, skipped: usize) -> Expr {
        self.blocks[skipped..].iter().rev().fold(claim.clone(), |claim, block| {
            let claim = relate(Word::Implies, &self.claim_of(block.supposed), &claim);
            if block.kind == Supposition::General {
                Expr::apply(Word::Forall, [claim])
            } else {
                claim
            }
        })
    }

    /// Assumes a claim under the open blocks' suppositions, and gives the step for the bare claim.
    pub(super) fn assume_within_blocks(&mut self, Named { name, claim }: Named) -> usize {
        let mut step = self.assumption(Named { name, claim: self.guarded(&claim, 0) });
        for depth in 0..self.blocks.len() {
            let Open { supposed, kind, .. } = self.blocks[depth];
            let (premise, rest) = (self.claim_of(supposed), self.guarded(&claim, depth + 1));
            if kind == Supposition::General {
                let reason = Reason::Specialize(Expr::apply(Word::Moving, []), step);
                step = self.add(relate(Word::Implies, &premise, &rest), reason);
            }
            step =
                self.infer("Logic.apply", vec![premise, rest.clone()], vec![step, supposed], &rest);
        }
        step
    }

    /// Assumes a condition, which the verdict reports as `read`.
    pub(super) fn condition(&mut self, assumed: Expr, read: &Expr) -> usize {
        self.conditions.insert(self.certificate.steps.len(), self.guarded(read, 0));
        self.assume_within_blocks(Named { name: "condition".to_owned(), claim: assumed })
    }
}
