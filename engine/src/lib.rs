//! Reads geometry solutions, tests them in figures and searches for their certificates.
//!
//! Nothing here proves anything: a certificate counts once Lean's kernel has accepted it.

mod algebra;
pub mod certificate;
pub mod check;
mod deduce;
pub mod diagnostic;
mod directed;
pub mod figure;
pub mod graph;
pub mod language;
mod reach;
pub mod rules;
pub mod solve;
pub mod syntax;

/// A digest of this crate's source and its table of rules.
pub const SOURCE_DIGEST: &str = env!("GEOINT_SOURCE_DIGEST");
