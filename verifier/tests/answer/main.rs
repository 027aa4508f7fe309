//! Tests of answer equivalence, through its public functions.

mod bad_input;
mod denials;
mod generated;
mod pairs;
mod references;
mod values;
