//! The proof language with every name resolved: what the parser gives and all else reads.

mod blocks;
mod choice;
pub(crate) mod derived;
mod dimension;
mod display;
mod drawing;
mod expr;
mod figures;
pub(crate) mod manual;
pub(crate) mod objects;
pub(crate) mod orders;
mod solution;
pub(crate) mod word;

pub use blocks::Block;
pub use choice::Choice;
pub use derived::{DerivedDrawing, DerivedWord, Written};
pub use dimension::Dimension;
pub(crate) use display::precedence;
pub use drawing::{Drawing, Stroke};
pub use expr::{Expr, Kind, Var};
pub use figures::Extent;
pub use manual::{Entry, Section};
pub use orders::Order;
pub use solution::{
    Action, Claim, FactRef, Hypothesis, Line, Solution, Space, Statement, Tactic, Variable,
};
pub use word::{Sort, Word};
pub(crate) use word::{Words, other_than};
