//! Reasons forwards from a figure's hypotheses as a pupil would, and remembers why.
//!
//! The rules are the library's. [`ground`] lists their instances that are true in the figure, and
//! [`derivation`] finds the cheapest way from the hypotheses to each fact and value.
//!
//! Nothing here is trusted. It proposes a solution, which the checker then judges.

pub(crate) mod algebra;
pub(crate) mod derivation;
pub(crate) mod ground;
pub(crate) mod quantity;
mod restate;
pub(crate) mod rule;
