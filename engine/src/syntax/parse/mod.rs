//! Tokens to syntax trees.

mod command;
mod cursor;
mod pattern;
mod reason;
mod step;
mod term;

pub use command::{Command, command, problem};
pub use step::steps;
pub use term::{SPACED, lone_term};
