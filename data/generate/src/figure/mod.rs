//! Random figures: a base, constructions upon it, and perhaps auxiliary points.

pub mod geometry;
mod looks;
pub mod matching;
mod measure;
pub mod piece;
pub mod recipe;
pub mod scene;

pub use measure::Key;
