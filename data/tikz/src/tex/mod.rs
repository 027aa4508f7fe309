//! As much of TeX and pgfmath as pictures need: macros, loops, conditions and arithmetic.

mod conditions;
mod definitions;
mod foreach;
pub(crate) mod macros;
pub(crate) mod math;
pub(crate) mod scan;
