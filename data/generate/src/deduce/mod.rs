//! Reasons forwards from a figure's hypotheses as a pupil would, and remembers why.
//!
//! Nothing here is trusted. It proposes a solution, which the checker then judges.

pub mod algebra;
pub mod derivation;
pub mod ground;
pub mod rule;
