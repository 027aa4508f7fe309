//! Chooses a well-shaped figure: the best of those sampled, with its free points then moved.

mod apart;
mod cost;

use geoint_engine::figure::vector::{Vector, centroid_and_radius};
use geoint_engine::figure::{Figure, Mover, Value, sample};
use geoint_engine::language::{Action, Block, Expr, Solution, Space, Var};

use crate::sketch::Sketch;
use apart::side_by_side;
use cost::{cost, faults};

/// The most moves, and the most work on them.
const EFFORT: (u32, usize) = (140, 6_000_000);
/// The most points and segments of a figure whose shape is worked on.
const LARGEST: usize = 120;
/// The weight of the sampler's own measure, which keeps a figure from looking special by chance.
const GENERALITY: f64 = 0.6;
/// Where a point that moves in a set may be shown, as shares of the set.
const MOVING: [f64; 4] = [0.3, 0.42, 0.57, 0.68];

/// A well-shaped figure with the solution's constructed points, if its statement has any figure.
/// `rough` is a problem's own picture, by variable, whose shape and bearing are kept.
pub fn figure(solution: &Solution, rough: Option<&[Option<[f64; 3]>]>) -> Option<Figure> {
    let statement = solution.statement.unanswered();
    let best = best_figure(solution, &sample(&statement, rough))?;
    let is_pictured = rough.is_some_and(|rough| rough.iter().flatten().count() >= 3);
    let is_settled = is_pictured || Sketch::outline(solution, &best, &[]).items.len() > LARGEST;
    let moved =
        (!is_settled).then(|| Mover::with(&statement, |mover| improved(solution, &best, mover)));
    let best = moved.flatten().unwrap_or(best);
    let arranged =
        side_by_side(solution, &best, is_pictured).map(|figure| completed(solution, &figure));
    Some(
        arranged
            .filter(|figure| faults(solution, figure) <= faults(solution, &best))
            .unwrap_or(best),
    )
}

/// The best-shaped of figures already sampled, with the constructed points. It does no search.
pub fn best_figure(solution: &Solution, figures: &[Figure]) -> Option<Figure> {
    let given = solution.statement.variables.len();
    let figures = figures.iter().map(|figure| completed(solution, &figure.truncated(given)));
    // The sampler's order counts a little, as it puts the most general figure first.
    let costs = figures
        .zip(0..)
        .map(|(figure, rank)| (cost(solution, &figure) + 0.05 * f64::from(rank), figure));
    costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
}

/// The figure with each point of the solution that it does not have yet, whether or not that exists.
pub fn completed(solution: &Solution, figure: &Figure) -> Figure {
    let given = solution.statement.variables.len();
    let exists = |value: &&Value| value.point().is_some();
    let mut figure =
        figure.truncated(given + figure.values.iter().skip(given).take_while(exists).count());
    for (point, index) in solution.variables.iter().zip(0..).skip(figure.values.len().max(given)) {
        let set = solution.lines.iter().find_map(|line| match &line.action {
            Action::Block(Block::Bound(var, set)) if *var == Var(index) => Some(&set.claim.expr),
            _ => None,
        });
        match (set.and_then(|set| with_point_clear(&figure, set)), &point.definition) {
            (Some(placed), _) => figure = placed,
            (None, Some(definition)) => drop(figure.construct(definition)),
            (None, None) => {}
        }
    }
    figure
}

/// The figure with one more point, which is in a set and away from the others.
fn with_point_clear(figure: &Figure, set: &Expr) -> Option<Figure> {
    let room = |placed: &Figure| {
        let new = placed.values.last().and_then(|value| value.point()).unwrap_or_default();
        let others = figure.values.iter().filter_map(|value| value.point());
        others.map(|point| (point - new).norm()).fold(f64::INFINITY, f64::min)
    };
    let placed = MOVING.into_iter().filter_map(|share| figure.with_point_in(set, share));
    placed.max_by(|a, b| room(a).total_cmp(&room(b)))
}

/// Climbs from a figure by small random moves, which the mover makes satisfy the hypotheses.
fn improved(solution: &Solution, start: &Figure, mover: &mut Mover) -> Option<Figure> {
    let statement = &solution.statement;
    let is_anchored = statement.has_coordinates();
    let judge = |mover: &mut Mover, values: &[Value]| {
        let (figure, ugliness) = mover.settle(values)?;
        // Shifting makes a figure that claims to be exact, so it must be.
        let figure = Some(figure).filter(|figure| figure.error() <= 2e-12 * figure.size())?;
        let figure = completed(solution, &if is_anchored { figure } else { from_origin(&figure) });
        Some((cost(solution, &figure) + GENERALITY * libm::log(1.0 + ugliness), figure))
    };
    let given = statement.variables.len();
    let mut best = judge(mover, &start.values[..given])?;
    let (mut random, mut alike) = (fastrand::Rng::with_seed(1), 0);
    for round in 0..EFFORT.0 {
        // A figure whose first moves change nothing has no freedom.
        if mover.work() > EFFORT.1 || (round == 10 && alike >= 7) {
            break;
        }
        let reach = 0.55 - 0.45 * f64::from(round) / f64::from(EFFORT.0);
        let values = shaken(&best.1.values[..given], statement.space, reach, &mut random);
        let Some(next) = judge(mover, &values) else { continue };
        alike += u32::from((next.0 - best.0).abs() < 1e-6);
        if next.0 < best.0 - 1e-6 {
            best = next;
        }
    }
    Some(best.1)
}

/// The figure with its first point at the origin, as the sampler leaves one with no bearing.
fn from_origin(figure: &Figure) -> Figure {
    let origin = figure.values.iter().find_map(|value| value.point()).unwrap_or_default();
    let shifted =
        |value: &Value| value.point().map_or(*value, |p| Value::Point((p - origin).into()));
    Figure::new(figure.values.iter().map(shifted).collect())
}

/// Values with some points moved by up to this share of the figure's radius.
fn shaken(values: &[Value], space: Space, reach: f64, random: &mut fastrand::Rng) -> Vec<Value> {
    let points: Vec<_> = values.iter().filter_map(|value| value.point()).collect();
    let reach = reach * centroid_and_radius(&points).1;
    let (chosen, others) = (random.u32(..values.len().max(1) as u32), 0.6 * random.f64() - 0.1);
    let shake = |(value, index): (&Value, u32)| match value.point() {
        Some(point) if index == chosen || random.f64() < others => {
            let [x, y, z] = [(); 3].map(|()| reach * (2.0 * random.f64() - 1.0));
            Value::Point(
                (point + Vector::new(x, y, if space == Space::Solid { z } else { 0.0 })).into(),
            )
        }
        _ => *value,
    };
    values.iter().zip(0..).map(shake).collect()
}
