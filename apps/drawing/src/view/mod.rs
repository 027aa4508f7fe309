//! Chooses how a sketch is turned and projected onto the page.

mod plane;
mod solid;

use geoint_engine::figure::Figure;
use geoint_engine::figure::plane::left;
use geoint_engine::figure::vector::Vector;
use geoint_engine::language::{Solution, Word};

use crate::sketch::Sketch;

/// The most segments that a view is judged by.
const JUDGED: usize = 80;

/// A parallel projection: how far right and up on the page each vector goes.
#[derive(Clone, Copy)]
pub(crate) struct View {
    pub right: Vector,
    pub up: Vector,
    /// The direction of the eye.
    pub towards: Vector,
}

impl View {
    pub(crate) const FLAT: View =
        View { right: Vector::AXES[0], up: Vector::AXES[1], towards: Vector::AXES[2] };

    pub(crate) fn of(solution: &Solution, figure: &Figure, sketch: &Sketch) -> View {
        let statement = &solution.statement;
        // The sampler puts the first point at the origin, unless it follows a problem's own picture.
        let first = figure.values.iter().find_map(|value| value.point());
        let definitions = solution.variables.iter().flat_map(|point| &point.definition);
        let claims =
            statement.hypotheses.iter().map(|h| &h.claim.expr).chain([&statement.goal.expr]);
        let is_handed =
            claims.chain(definitions).any(|e| e.has(|w| matches!(w, Word::Rotate | Word::Sweep)));
        match first {
            _ if sketch.is_solid => solid::clearest(sketch),
            _ if statement.has_coordinates() => View::FLAT,
            Some(first) if first.norm() > sketch.near => levelled(sketch),
            _ => plane::on_a_base(sketch, is_handed),
        }
    }

    pub(crate) fn show(self, point: Vector) -> Vector {
        Vector::new(point.dot(self.right), point.dot(self.up), 0.0)
    }

    #[must_use]
    pub(crate) fn scaled(self, factor: f64) -> View {
        View { right: self.right * factor, up: self.up * factor, ..self }
    }

    fn turned(right: Vector) -> View {
        View { right, up: left(right), ..View::FLAT }
    }
}

/// Keeps a figure's bearing, but levels its longest segment that is nearly level.
fn levelled(sketch: &Sketch) -> View {
    let directions = sketch.segments(0).map(|[a, b]| (b - a) * 1f64.copysign(b.x - a.x));
    let level = directions.filter(|d| d.y.abs() < 0.1 * d.x).max_by(|a, b| a.x.total_cmp(&b.x));
    level.map_or(View::FLAT, |direction| View::turned(direction.unit()))
}
