//! The usual school constructions, those that make the most coincidences first.

use super::apply;
use crate::deduce::Search;
use crate::figure::Figure;
use crate::figure::plane::is_between;
use crate::figure::vector::Vector;
use crate::language::{Expr, Space, Word};

/// The most constructions that are tried.
const MOST: usize = 120;

pub fn candidates(search: &Search, space: Space) -> Vec<Expr> {
    let figure = &search.figures()[0];
    let (points, segments) = (search.points(), search.segments());
    if points.len() > 24 {
        return Vec::new();
    }
    let lines: Vec<Expr> = segments.iter().map(|[a, b]| apply(Word::Line, [a, b])).collect();
    let both_ways = || segments.iter().flat_map(|[a, b]| [(a, b), (b, a)]);
    let mut all = Vec::new();
    all.extend(
        points
            .iter()
            .flat_map(|p| lines.iter().map(move |line| apply(Word::FootOnLine, [p, line]))),
    );
    all.extend(
        lines
            .iter()
            .enumerate()
            .flat_map(|(i, l)| lines[..i].iter().map(move |m| apply(Word::InterLines, [m, l]))),
    );
    all.extend(segments.iter().map(|[a, b]| apply(Word::MidpointOf, [a, b])));
    all.extend(both_ways().map(|(a, b)| apply(Word::Reflect, [a, b])));
    all.extend(
        points
            .iter()
            .flat_map(|p| both_ways().map(move |(a, b)| apply(Word::Translate, [p, a, b]))),
    );
    if space == Space::Solid {
        let corners = both_ways().flat_map(|(a, b)| {
            both_ways().filter(move |(c, _)| *c == a).map(move |(_, c)| [a, b, c])
        });
        let planes: Vec<Expr> = corners.map(|corner| apply(Word::Plane, corner)).collect();
        all.extend(
            points
                .iter()
                .flat_map(|p| planes.iter().map(move |plane| apply(Word::FootOnPlane, [p, plane]))),
        );
    }

    let place = |point: &Expr| figure.value(point).ok()?.point();
    let old: Vec<Vector> = points.iter().filter_map(place).collect();
    let drawn: Vec<[Vector; 2]> =
        segments.iter().filter_map(|[a, b]| Some([place(a)?, place(b)?])).collect();
    let mut seen = old.clone();
    let mut ranked = Vec::new();
    for point in all {
        let Some(at) = place(&point)
            .filter(|at| seen.iter().all(|other| (*other - *at).norm() > 1e-6 * figure.size()))
        else {
            continue;
        };
        seen.push(at);
        if search.figures().iter().all(|figure| figure.value(&point).is_ok()) {
            ranked.push((coincidences(at, &old, &drawn, figure), point));
        }
    }
    ranked.sort_by_key(|(count, _)| std::cmp::Reverse(*count));
    ranked.into_iter().take(MOST).map(|(_, point)| point).collect()
}

/// How much a new point has to do with the old ones: the drawn lines that it is on, and the right
/// angles and equal lengths that it makes.
fn coincidences(at: Vector, old: &[Vector], drawn: &[[Vector; 2]], figure: &Figure) -> usize {
    let small = |x: f64| x.abs() < 1e-7 * figure.size() * figure.size();
    let on = |[a, b]: &&[Vector; 2]| small((*a - at).cross(*b - at).norm());
    let mut count = 0;
    for [a, b] in drawn.iter().filter(on) {
        count += if is_between(*a, at, *b) { 3 } else { 1 };
    }
    for (place, point) in old.iter().enumerate() {
        let arm = *point - at;
        let lengths =
            old[..place].iter().map(|other| *other - at).chain(drawn.iter().map(|[a, b]| *a - *b));
        count +=
            usize::from(lengths.into_iter().any(|other| small(other.dot(other) - arm.dot(arm))));
        count += 2 * usize::from(drawn.iter().filter(on).any(|[a, b]| small(arm.dot(*a - *b))));
    }
    count
}
