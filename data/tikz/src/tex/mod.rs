//! As much of TeX and pgfmath as pictures need: macros, loops, conditions and arithmetic.

mod conditions;
mod definitions;
mod foreach;
pub mod macros;
pub mod math;
pub mod scan;
