//! Sets the separate pieces of a plane figure side by side, as a textbook does two similar triangles.

use geoint_engine::figure::plane;
use geoint_engine::figure::vector::Vector;
use geoint_engine::figure::{Figure, Truth, Value};
use geoint_engine::language::{Kind, Solution};

use crate::flat::{bounds, crossing};
use crate::sketch::{Part, PlaceId, Sketch};

/// The gap between two pieces, as a share of the width of the one before it.
const GAP: f64 = 0.3;

/// The statement's figure with its pieces in a row on one line, if its hypotheses allow that. A
/// figure that `is_pictured` in its problem is left as it is, unless its pieces cross.
pub(super) fn side_by_side(
    solution: &Solution,
    figure: &Figure,
    is_pictured: bool,
) -> Option<Figure> {
    let statement = &solution.statement;
    let sketch = Sketch::outline(solution, figure, &[]);
    let pieces = pieces(&sketch);
    if sketch.is_solid || statement.has_coordinates() || pieces.len() < 2 {
        return None;
    }
    let segments = |piece: &[PlaceId]| {
        let ends = sketch.until(0).filter_map(|part| match part {
            Part::Segment { ends } if piece.contains(&ends[0]) => Some(sketch.at(*ends)),
            _ => None,
        });
        ends.collect::<Vec<_>>()
    };
    let (own, others) = (segments(&pieces[0]), segments(&pieces[1..].concat()));
    if is_pictured && own.iter().all(|&a| others.iter().all(|&b| crossing(a, b).is_none())) {
        return None;
    }
    let mut values = figure.values[..statement.variables.len()].to_vec();
    let mut left = 0.0;
    for piece in &pieces {
        // The first point is on top, over the next two.
        let [a, b, c] = sketch.at(*piece.first_chunk()?);
        let right = (c - b).unit();
        let up = plane::left(right) * 1f64.copysign(plane::left(right).dot(a - b));
        let turned = |&node: &PlaceId| {
            Vector::new(
                (sketch.places[node] - b).dot(right),
                (sketch.places[node] - b).dot(up),
                0.0,
            )
        };
        let (low, high) = bounds(piece.iter().map(turned));
        for node in piece {
            let Kind::Var(var) = sketch.points[*node].kind() else { return None };
            let place = turned(node) + Vector::AXES[0] * (left - low.x);
            *values.get_mut(var.index())? = Value::Point(place.into());
        }
        left += (1.0 + GAP) * (high.x - low.x);
    }
    let arranged = Figure::new(values);
    let holds = |claim| arranged.truth(claim) == Ok(Truth::Holds);
    statement.hypotheses.iter().all(|hypothesis| holds(&hypothesis.claim.expr)).then_some(arranged)
}

/// The problem's points, grouped by the segments that join them.
fn pieces(sketch: &Sketch) -> Vec<Vec<PlaceId>> {
    let mut owners: Vec<PlaceId> = (0..sketch.places.len()).collect();
    for part in sketch.until(usize::MAX) {
        if let Part::Segment { ends } = part {
            let [a, b] = ends.map(|end| owners[end]);
            owners
                .iter_mut()
                .filter(|owner| **owner == a.max(b))
                .for_each(|owner| *owner = a.min(b));
        }
    }
    let mut points: Vec<_> = sketch.named(0).collect();
    points.sort_by_key(|&node| owners[node]);
    points.chunk_by(|&a, &b| owners[a] == owners[b]).map(<[PlaceId]>::to_vec).collect()
}
