//! TikZ's paths, with their options, coordinates, curves and nodes.

mod calc;
mod clipping;
mod coordinates;
mod curves;
mod intersections;
mod nodes;
mod operations;
mod shapes;
pub(crate) mod style;
mod transforms;

pub(crate) use curves::Ellipse;
pub(crate) use operations::Path;
