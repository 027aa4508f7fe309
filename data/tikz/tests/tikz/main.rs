//! Pictures in, and points, segments and constructions out.

mod cases;
mod doubts;
mod drawn;
mod faults;
mod mangled;
mod pairs;
mod styles;
