//! Finds figures in which a statement's hypotheses hold, by solving them numerically.
//!
//! 1. `system` turns the hypotheses into *rows*: formulas in the unknown coordinates and numbers,
//!    each of which must be zero, positive or not negative. They are recorded on a `tape`, which
//!    evaluates them with their derivatives.
//! 2. `solver` satisfies the rows by least squares. `search` runs it from many starting points,
//!    which `moves` supplies, so as to meet every configuration that the hypotheses allow.
//! 3. `survey` notes each figure's *traits*, such as which angles are obtuse and in which order
//!    points lie, and how well it is shaped.
//! 4. `select` keeps a few figures that between them show the traits and values that were seen.
//!
//! The limits count attempts and arithmetic operations, so the result never depends on the clock.

mod aimed;
mod arrow;
mod cholesky;
mod constraints;
pub(crate) mod explorer;
mod gauges;
mod layout;
mod linkage;
mod moves;
mod placing;
mod random;
mod readings;
mod reliance;
mod rough;
mod search;
mod select;
mod solver;
mod survey;
mod system;
mod tangency;
mod tape;
mod terms;
mod units;
mod vectors;
mod wishes;

use super::Figure;
use crate::language::Statement;
use crate::reach::optimal_figures;
pub use aimed::{Breach, absent_answer, breach, written_out};
pub use linkage::{Linkage, Mover};
pub use reliance::idle_facts;
use rough::Picture;
use search::Search;
use select::select;
use system::System;

/// The most figures of a statement.
const MOST: usize = 12;
/// The most figures of one configuration.
const MOST_ALIKE: usize = 5;
/// The most attempts and work of a short search.
const GLANCE: (usize, usize) = (200, 30_000_000);

/// A few generic figures in which every hypothesis holds, the best-shaped first, or none if none
/// is found. Points with different names coincide only if they do in every figure found.
///
/// Without `rough`, the figures show as many configurations as they can. `rough` is a problem's own
/// picture, by variable, at any scale and with any points left out; the figures then have the
/// configuration nearest to it.
pub fn sample(statement: &Statement, rough: Option<&[Option<[f64; 3]>]>) -> Vec<Figure> {
    if let Some(figures) = optimal_figures(statement) {
        return figures;
    }
    let (system, tape) = System::new(statement);
    let mut search = Search::new(&system, tape, 0);
    match rough.and_then(|rough| Picture::new(rough, &system.layout.points, statement.space)) {
        Some(picture) => {
            search.follow(&picture);
            select(search.found, MOST_ALIKE)
        }
        None => everywhere(search, 1),
    }
}

/// Samples independently of [`sample`], with `effort` times its work and up to as many times its
/// figures.
pub fn sample_seeded(statement: &Statement, seed: u64, effort: u32) -> Vec<Figure> {
    if let Some(figures) = optimal_figures(statement) {
        return figures;
    }
    let (system, tape) = System::new(statement);
    let search = Search::new(&system, tape, seed ^ 0x9e37_79b9_7f4a_7c15);
    everywhere(search, effort.clamp(1, 1000) as usize)
}

/// Whether a short search finds a figure. If it does, so does [`sample`] without a picture.
pub fn has_figure(statement: &Statement) -> bool {
    let (system, tape) = System::new(statement);
    let mut search = Search::new(&system, tape, 0);
    search.begin_within(search.budget(GLANCE, 1), 1);
    !search.found.is_empty()
}

fn everywhere(mut search: Search, effort: usize) -> Vec<Figure> {
    search.begin(effort);
    search.explore(effort);
    search.wish(effort);
    search.refine();
    select(search.found, MOST * effort)
}
