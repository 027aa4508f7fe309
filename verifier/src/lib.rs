//! Puts the engine's certificates before Lean's kernel.

pub mod toolchain;
