//! Puts the engine's certificates before Lean's kernel, and turns its verdicts into rewards.
//!
//! A [`check::Checker`] gives the verdict on a solution, and a [`reward::Scorer`] gives the reward
//! of a model's response to a [`record::Record`]. The crate `geoint` wraps both for the common
//! cases. [`answer`], [`chat`] and [`toolchain`] are crates of their own, whose types appear here.

pub mod check;
pub mod judge;
pub mod matching;
pub mod prompt;
pub mod record;
pub mod reward;
pub mod solve;

pub use {geoint_answer as answer, geoint_chat as chat, geoint_toolchain as toolchain};
