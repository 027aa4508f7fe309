//! Draws a solution's figure as a textbook would, and its dependency graph.
//!
//! A solution and a figure make a `sketch`, which says what to draw in terms of the points. A `view`
//! projects it, `render` lays it out, and the [`Picture`] is written as SVG, PNG or TikZ.

mod flat;
mod graph;
mod options;
mod page;
mod picture;
mod render;
mod shape;
mod sketch;
mod text;
mod view;
mod wording;

use geoint_engine::figure::Figure;
use geoint_engine::language::Solution;
pub use graph::{Graph, TooLarge};
pub use options::{Bare, Options};
pub use page::{Findings, Page, script};
pub use picture::Picture;
#[cfg(feature = "png")]
pub use picture::PngError;
use render::render;
pub use shape::{best_figure, completed, figure};
use sketch::Sketch;
use view::View;
pub use wording::problem_text;

/// The whole proof in a figure, as an SVG document.
pub fn svg(solution: &Solution, figure: &Figure) -> String {
    Picture::of(solution, figure, &Options::default()).svg()
}

/// The side from which a solid is seen, or the way up that a plane figure stands.
#[derive(Clone, Copy)]
pub struct Viewpoint(View);

impl Viewpoint {
    /// The one that [`Picture::of`] chooses.
    pub fn of(solution: &Solution, figure: &Figure, options: &Options) -> Viewpoint {
        let figure = shape::completed(solution, figure);
        Viewpoint(View::of(solution, &figure, &Sketch::of(solution, &figure, options)))
    }
}

impl Picture {
    /// A solution in a figure of its statement, with or without the constructed points. A point that
    /// does not exist there is left out, with the lines to it.
    pub fn of(solution: &Solution, figure: &Figure, options: &Options) -> Picture {
        Picture::seen_from(None, solution, figure, options)
    }

    /// The same from a viewpoint, if one is given, so that two solutions of a problem can be compared.
    pub fn seen_from(
        viewpoint: Option<Viewpoint>,
        solution: &Solution,
        figure: &Figure,
        options: &Options,
    ) -> Picture {
        let figure = shape::completed(solution, figure);
        let mut sketch = Sketch::of(solution, &figure, options);
        let view = viewpoint.map_or_else(|| View::of(solution, &figure, &sketch), |given| given.0);
        let lit = options.lit.map(|place| sketch.lit(solution, &figure, place));
        render(&solution.name, &sketch, view, options.lines, &lit.unwrap_or_default())
    }

    /// Named points, segments and circles with no statement. Any that are not finite are left out.
    pub fn bare(bare: &Bare) -> Picture {
        render(&bare.title, &Sketch::bare(bare), View::FLAT, usize::MAX, &[])
    }
}
