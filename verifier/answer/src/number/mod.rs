//! Real numbers and expressions in parameters, and the tests that decide their equality.

mod ball;
mod evaluate;
mod identity;
mod polynomial;
mod sign;
mod term;

pub(crate) use evaluate::approximate;
pub(crate) use identity::{equal, proportional};
pub(crate) use sign::{compare, sign};
pub(crate) use term::{Function, Term, TermKind};

use super::error::{Result, Unreadable};

/// What is left of the effort allowed for one reading or one comparison.
///
/// It counts operations, not time, so a result is the same on every machine.
pub(crate) struct Work(usize);

impl Work {
    pub(crate) fn new() -> Self {
        Self(2_000_000)
    }

    /// Takes `amount`, of which 10 is about one operation on small numbers.
    pub(crate) fn spend(&mut self, amount: usize) -> Result<()> {
        self.0 = self.0.saturating_sub(amount);
        if self.0 == 0 { Err(Unreadable::TooComplex) } else { Ok(()) }
    }
}
