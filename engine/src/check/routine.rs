//! Asks what routine reasoning gives from some facts, without taking what is asked as given.

use super::Problem;
use crate::certificate::Named;
use crate::deduce::{Allowed, Conditions, Draft, Search, Segments, Stop, Theorems};
use crate::figure;
use crate::language::{Expr, FactRef, Statement, Var};
use crate::solve::End;

/// A problem's hypotheses, with the points and facts that have been added to them.
///
/// Its answers are the engine's own: the kernel does not see them.
pub struct Routine {
    search: Search,
    draft: Draft,
    variables: usize,
    lines: usize,
}

impl Routine {
    /// Starts from the hypotheses alone. The problem must be that of this statement.
    pub fn new(problem: Problem, statement: &Statement) -> Routine {
        let mut draft = Draft::default();
        for (place, hypothesis) in statement.hypotheses.iter().enumerate() {
            draft.assume(FactRef::Hypothesis(place), named(&hypothesis.claim.expr));
        }
        Routine { search: problem.search, draft, variables: statement.variables.len(), lines: 0 }
    }

    /// Adds the next variable. No claim about it follows if it does not exist in some figure.
    pub fn construct(&mut self, definition: &Expr) -> Var {
        let var = Var(self.variables as u16);
        self.variables += 1;
        drop(self.search.construct(var, definition));
        var
    }

    /// Whether a claim exists in every figure, and none refutes it.
    pub fn is_plausible(&self, claim: &Expr) -> bool {
        figure::is_plausible(claim, self.search.figures())
    }

    /// Takes a plausible claim as given.
    pub fn assume(&mut self, claim: &Expr) {
        let origin = self.next_line();
        self.draft.assume(origin, named(claim));
        self.search.assume(claim, origin);
    }

    /// Whether a claim follows with no theorem. The conditions that may be allowed are orders, sides
    /// and non-degeneracy that hold in every figure.
    pub fn gives(&mut self, claim: &Expr, conditions: Conditions) -> bool {
        let (origin, allowed) =
            (self.next_line(), Allowed { depth: 0, theorems: Theorems::Any, conditions });
        self.is_plausible(claim)
            && self.search.prove_line(origin, named(claim), allowed, &mut self.draft).is_ok()
    }

    /// Draws the segments and planes that an expression speaks of.
    pub fn mention(&mut self, expr: &Expr) {
        self.search.mention(expr);
    }

    /// Goes beyond routine: the conclusions that lead to a claim, each with its theorem, found
    /// layer upon layer within `work`.
    pub fn derive(
        self,
        claim: &Expr,
        segments: Segments,
        work: u64,
    ) -> Result<Vec<(Expr, String)>, End> {
        if !self.is_plausible(claim) {
            return Err(End::FalseGoal);
        }
        match self.search.saturate(claim, &|_| Some(claim.clone()), segments, work) {
            Ok(outline) => Ok(outline.steps),
            Err(Stop::OutOfWork) => Err(End::OutOfBudget),
            Err(_) => Err(End::OutOfIdeas),
        }
    }

    fn next_line(&mut self) -> FactRef {
        self.lines += 1;
        FactRef::Line(self.lines - 1)
    }
}

fn named(claim: &Expr) -> Named {
    Named { name: "this".to_owned(), claim: claim.clone() }
}
