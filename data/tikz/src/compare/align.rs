//! Finds the problem's points and lines in the solution's picture.

use geoint_engine::figure::plane::{distance, distance_to_line};
use geoint_engine::figure::vector::Vector;

use crate::geometry::{Affine, turned};
use crate::reading::Reading;
use crate::reading::runs::{Ends, merged};

/// The map from the axes to three points. Without a third, the second axis is at right angles.
fn spanned(a: Vector, b: Vector, c: Option<Vector>) -> Affine {
    Affine { shift: a, ..Affine::axes(b - a, c.map_or(turned(b - a, 90.0), |c| c - a)) }
}

/// The affine map of the page that takes the first of each pair to the second, if there is one.
fn fit(pairs: &[[Vector; 2]], near: f64) -> Option<impl Fn(Vector) -> Vector + use<>> {
    let farthest = |measure: &dyn Fn(Vector) -> f64| {
        pairs.iter().copied().max_by(|p, q| measure(p[0]).total_cmp(&measure(q[0])))
    };
    let a = farthest(&|p| distance(p, pairs[0][0]))?;
    let b = farthest(&|p| distance(p, a[0]))?;
    let height = |p| distance_to_line(p, [a[0], b[0]]);
    let c = farthest(&height).filter(|c| height(c[0]) > 0.02 * distance(a[0], b[0]));
    let [from, to] = [0, 1].map(|side| spanned(a[side], b[side], c.map(|c| c[side])));
    let map = move |point| to.apply(from.undo(point));
    pairs.iter().all(|&[p, q]| distance(map(p), q) <= 2.0 * near).then_some(map)
}

/// The problem's points and straight lines, where they lie in the solution's picture. If the two
/// have different shapes, only the shared points and the segments between them are found.
pub(super) fn problem_in_solution(
    problem: &Reading,
    solution: &Reading,
) -> (Vec<(String, Vector)>, Vec<Ends>) {
    let shared = |name: &str| solution.point(name).map(|point| point.place.at);
    let pairs = problem.points.iter().filter_map(|p| Some([p.place.at, shared(&p.name)?]));
    let map = fit(&pairs.collect::<Vec<_>>(), solution.near);
    let map = map.as_ref();
    let points = problem.points.iter().filter_map(|point| {
        Some((point.name.clone(), shared(&point.name).or_else(|| Some(map?(point.place.at)))?))
    });
    let named = problem.segments().into_iter().filter_map(|[a, b]| Some([shared(a)?, shared(b)?]));
    let mapped = problem.runs.iter().filter_map(|run| Some(run.map(map?)));
    (points.collect(), merged(named.chain(mapped).collect(), solution.near))
}
