//! Exact arithmetic on polynomials, whose coefficients may hold square roots of whole numbers.
//! Nothing here knows geometry.

mod division;
mod horner;
mod poly;
mod radical;
mod read;
mod roots;
mod simplex;
mod table;
mod tangents;
mod trail;

pub use division::Division;
pub use horner::{lcm, nested};
pub use poly::{Atom, Monomial, PI, Poly, Term};
pub use radical::Radical;
pub use read::{fraction, root_of, simple_fraction};
pub use simplex::nonnegative_combination;
pub use table::Table;
pub use tangents::{Gradient, fewest_spanning, spanning, spanning_all};
pub use trail::{Source, Trail, Trails};
