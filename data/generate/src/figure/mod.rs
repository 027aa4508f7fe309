//! Random figures: a base, constructions upon it, and perhaps auxiliary points.
//!
//! A *piece* is an entry of the tables: a base, a construction or an auxiliary point. A *scene* is
//! some pieces put in their places, and its *geometry* is the coordinates and incidences that result.

mod constants;
pub(crate) mod family;
pub(crate) mod geometry;
pub(crate) mod key;
mod looks;
pub(crate) mod matching;
mod measure;
pub(crate) mod piece;
pub(crate) mod placed;
pub(crate) mod query;
pub(crate) mod recipe;
pub(crate) mod scene;
mod symmetry;
pub(crate) mod tables;
