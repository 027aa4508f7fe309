//! Deduction in the plane with directed angles, as olympiad problems need it.
//!
//! Angles modulo a half turn, ratios, lengths and squared lengths each have a linear table, and
//! *chasing* is what follows from those tables by adding equations. The figure says where each
//! theorem could apply, and an instance *fires*, or adds its conclusion, once the tables give its
//! premises. Orders and non-degeneracy are taken from the figure. The closure only records what
//! follows from what: `deduce::directed` makes a certificate of that.

mod claim;
mod closure;
mod field;
mod patterns;
mod places;
mod rules;
mod table;
mod trace;

pub use claim::{Chase, Claim};
pub use closure::{Closure, DirectedFact, DirectedFactId, Instance};
pub use patterns::Circle;
pub use places::{Places, Point};
pub use rules::Rule;
pub use trace::Support;

/// The family that is routine reasoning, and spends no layer of a step.
pub const ROUTINE: &str = "chase";

/// The most points that take part. The instances of theorems grow as a high power of this.
pub const MOST_POINTS: usize = 48;
