//! Deduction in the plane with directed angles, as olympiad problems need it.
//!
//! There are four tables of linear equations, each with a variable for every segment: its
//! inclination modulo 180°, the logarithm of its length, its length, and its squared length.
//! *Chasing* is deducing what follows from those tables by adding equations, as in an angle chase.
//!
//! Each theorem declares a *pattern*, an arrangement of points such as four on a circle. The figure
//! is searched for that pattern, which gives the instances that could apply. An instance *fires*,
//! or adds its conclusion, once the tables give its premises. Orders of points and non-degeneracy
//! are taken from the figure.
//!
//! The closure only records what follows from what. `deduce::directed` turns that into a
//! certificate.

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
