//! Every layer together: text in, and the kernel's verdict out.

mod audit;
mod blocks;
mod choices;
mod command;
mod common;
mod conics;
mod data;
mod docs;
mod draw;
mod editor;
mod endpoint;
mod eval;
mod examples;
mod extents;
mod formalize;
mod full;
mod generate;
mod hints;
mod judge;
mod limits;
mod lines;
mod mutants;
mod olympiad;
mod proposals;
mod released;
mod rule_table;
mod scoring;
mod serve;
mod solids;
mod solve;
mod spellings;
mod steady;
mod tactics;
mod tikz;
#[cfg(feature = "train")]
mod train;
