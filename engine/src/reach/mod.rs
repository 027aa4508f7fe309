//! Finds which values a statement's figures reach, and proves that they do.
//!
//! A pupil shows that `x ≤ 2`, and only remarks that 2 occurs. The kernel needs the figure, so this
//! module supplies it:
//!
//! - [`extent`] finds extremes and ranges by moving among the figures.
//! - [`fit`] finds the polynomial relations that hold in a family of figures.
//! - [`witness`] uses both to write every point and number in terms of the value that is to be reached.
//! - [`proof`] has the checker show that those satisfy the hypotheses, by way of [`spatial`] for a solid.
//!
//! All but those last only guess.

pub mod extent;
pub mod fit;
mod proof;
mod spatial;
mod witness;

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashMap;

use crate::certificate::Step;
use crate::figure::{Figure, Value};
use crate::language::{Expr, Statement};
use crate::solve::numbers::exact;
pub use witness::SAMPLES;

/// Past this many claims, what is kept of one problem's is forgotten.
const KEPT: usize = 16;

/// Steps that assume nothing. The last proves the claim.
pub type Proof = Arc<[Step]>;

/// What has been shown of one problem's figures. It depends on no line of any solution.
#[derive(Debug, Default)]
pub struct Reached {
    converses: Mutex<FxHashMap<Expr, Option<Proof>>>,
    /// The value of a number that a hypothesis says is at its extreme, and the proof that it occurs.
    pub optimum: OnceLock<(Expr, Proof)>,
}

impl Reached {
    /// The proof that some figure has a value, or that one has each value of a set.
    pub fn converse(&self, statement: &Statement, claim: &Expr) -> Option<Proof> {
        let kept = || self.converses.lock().unwrap_or_else(PoisonError::into_inner);
        let known = kept().get(claim).cloned();
        known.unwrap_or_else(|| {
            let proof = proof::of(statement, claim).map(Proof::from);
            let mut kept = kept();
            if kept.len() >= KEPT {
                kept.clear();
            }
            kept.insert(claim.clone(), proof.clone());
            proof
        })
    }
}

/// The value of a number in a figure, which is NaN where it has none.
pub fn value(number: &Expr, figure: &Figure) -> f64 {
    match figure.value(number) {
        Ok(Value::Real(value)) => value,
        _ => f64::NAN,
    }
}

/// A statement with the same variables, and these hypotheses and this goal.
fn restated(
    statement: &Statement,
    claims: impl IntoIterator<Item = Expr>,
    goal: Expr,
) -> Statement {
    Statement::of(statement.space, statement.variables.clone(), claims, goal)
}

/// The figures of a statement whose last hypothesis is `Minimal` or `Maximal`, if it is one.
pub fn optimal_figures(statement: &Statement) -> Option<Vec<Figure>> {
    let (last, others) = statement.hypotheses.split_last()?;
    let (number, is_least) = last.claim.expr.as_optimal()?;
    let claims = others.iter().map(|hypothesis| hypothesis.claim.expr.clone());
    let all = restated(statement, claims, statement.goal.expr.clone());
    Some(extent::optima(&all, number, is_least, usize::MAX).into_iter().map(|o| o.figure).collect())
}

/// The exact value of the number that such a hypothesis speaks of.
pub fn optimal_value(statement: &Statement, figure: &Figure) -> Option<Expr> {
    exact(value(statement.hypotheses.last()?.claim.expr.as_optimal()?.0, figure), 1e-10)
}
