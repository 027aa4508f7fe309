//! Measures a language model on a set of problems.
//!
//! [`asking`] gets a model's replies and keeps them. [`responses`] come from there or from files,
//! [`grade`] scores them, and [`report`] sums them up.

pub mod asking;
pub mod grade;
mod parallel;
pub mod report;
pub mod responses;
pub mod statistics;
