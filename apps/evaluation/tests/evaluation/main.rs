//! The statistics, the journal, and which formalizations are accepted.

mod examine;
mod journal;
mod statistics;
