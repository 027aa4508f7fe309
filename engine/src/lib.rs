//! Reads geometry solutions, tests them in figures and searches for their certificates.
//!
//! Nothing here proves anything: a certificate counts once Lean's kernel has accepted it.

pub mod certificate;
pub mod diagnostic;
pub mod draw;
pub mod figure;
pub mod language;
pub mod syntax;
