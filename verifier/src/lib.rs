//! Puts the engine's certificates before Lean's kernel.
