//! Syntax trees to the [language](crate::language): names are resolved and sorts are checked.

mod blocks;
mod cases;
mod expand;
mod facts;
mod goals;
mod lemmas;
mod overload;
mod proof;
mod scope;
mod statement;
mod term;

pub use proof::solution;
pub use statement::statement;
pub use term::closed_number;
