//! Reads the points and lines of TikZ and tkz-euclide pictures, and what one adds to another.
//!
//! It runs no TeX and opens no file. Any text gives a result, in bounded work.

mod canvas;
mod compare;
mod error;
mod fields;
mod geometry;
mod paths;
mod place;
mod reader;
mod reading;
pub mod review;
mod tex;
mod tkz;

pub use compare::{Basis, Construction, Difference};
pub use error::Fault;
pub use fields::Pictures;
pub use reading::{Point, Reading};

/// The pictures of a source.
#[derive(Clone, Debug)]
pub struct Document {
    /// A picture with several panels gives one for each.
    pub pictures: Vec<Reading>,
    /// The faults that are outside any picture.
    pub faults: Vec<Fault>,
}

/// Reads a LaTeX document, some pictures, or the inside of one.
pub fn read(source: &str) -> Document {
    let (canvases, faults) = reader::read(&tex::scan::without_comments(source));
    let panels = canvases.into_iter().flat_map(reading::panels::of);
    Document { pictures: panels.map(Reading::of).collect(), faults }
}
