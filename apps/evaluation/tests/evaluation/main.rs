//! The statistics and the journal.

mod journal;
mod statistics;
