//! Writes a problem and its solution, in English and in the proof language.

mod english;
pub mod equations;
mod names;
pub mod problem;
pub mod proof;
pub mod template;
