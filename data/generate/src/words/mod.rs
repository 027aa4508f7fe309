//! Writes a problem and its solution, in English and in the proof language.

mod english;
pub(crate) mod equations;
mod names;
pub(crate) mod problem;
pub(crate) mod proof;
pub(crate) mod reasons;
pub(crate) mod template;
