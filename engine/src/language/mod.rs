//! The proof language with every name resolved: what the parser gives and all else reads.

mod blocks;
mod dimension;
mod display;
mod expr;
mod segments;
mod solution;
mod word;

pub use blocks::Block;
pub use dimension::Dimension;
pub(crate) use display::precedence;
pub use expr::{Expr, Kind, Var};
pub use solution::{
    Action, Claim, FactRef, Hypothesis, Line, Solution, Space, Statement, Tactic, Variable,
};
pub use word::{Sort, Word};
