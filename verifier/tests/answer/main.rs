//! Tests of answer equivalence, through its public functions.

mod bad_input;
mod generated;
mod pairs;
mod values;
