//! Real numbers and expressions in parameters, and the tests that decide their equality.

mod ball;
mod evaluate;
mod identity;
mod polynomial;
mod sign;
mod term;

pub use evaluate::approximate;
pub use identity::{equal, proportional};
pub use sign::{compare, sign};
pub use term::{Function, Node, Term};

use super::error::{Result, Unreadable};

/// What is left of the effort allowed for one reading or one comparison.
///
/// It counts operations, not time, so a result is the same on every machine.
pub struct Work(usize);

impl Work {
    pub fn new() -> Self {
        Self(2_000_000)
    }

    /// Takes `amount`, of which 10 is about one operation on small numbers.
    pub fn spend(&mut self, amount: usize) -> Result<()> {
        self.0 = self.0.saturating_sub(amount);
        if self.0 == 0 { Err(Unreadable::TooComplex) } else { Ok(()) }
    }
}
