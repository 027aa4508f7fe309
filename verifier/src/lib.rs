//! Puts the engine's certificates before Lean's kernel.

pub mod answer;
pub mod check;
pub mod judge;
pub mod ordered;
pub mod pool;
pub mod prompt;
pub mod toolchain;
