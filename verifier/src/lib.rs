//! Puts the engine's certificates before Lean's kernel.

pub mod judge;
pub mod pool;
pub mod toolchain;
