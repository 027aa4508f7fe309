//! Similar triangles, and the bisectors of angles.

use std::f64::consts::FRAC_PI_2;

use super::{Found, Pattern, classes, pairs};
use crate::directed::places::{Places, Point};

pub fn find(places: &Places, lines: &[Vec<Point>], fresh: Point, found: Found) {
    let points: Vec<Point> = places.points().collect();
    let mut shapes = Vec::new();
    for (place, &c) in points.iter().enumerate() {
        for (a, b) in
            pairs(&points[..place]).filter(|&(a, b)| places.is_bent(places.angle(a, b, c)))
        {
            // Each vertex with its opposite side, shortest first.
            let mut corners = [
                (places.logarithm(b, c), a),
                (places.logarithm(c, a), b),
                (places.logarithm(a, b), c),
            ];
            corners.sort_by(|x, y| x.0.total_cmp(&y.0));
            let [short, middle, long] = corners.map(|corner| corner.0);
            shapes.push((long - short + 0.618 * (long - middle), corners.map(|corner| corner.1)));
            incentres(places, [a, b, c], &points, fresh, found);
        }
    }
    for ((_, one), (_, other)) in classes(places, &mut shapes).flat_map(pairs) {
        if one.iter().chain(&other).any(|&point| point >= fresh) {
            similar(places, one, other, found);
        }
    }
    for line in lines {
        for (b, c) in pairs(line) {
            for a in points.iter().copied().filter(|a| !line.contains(a)) {
                for &d in line.iter().filter(|&&d| bisects(places, d, [a, b, c])) {
                    found(Pattern::Bisector, &[a, b, c, d]);
                }
            }
        }
    }
}

/// Each correspondence of two triangles' vertices, from each vertex in turn.
fn similar(places: &Places, [a, b, c]: [Point; 3], [x, y, z]: [Point; 3], found: Found) {
    for [d, e, f] in [[x, y, z], [y, x, z], [x, z, y], [z, y, x], [y, z, x], [z, x, y]] {
        let scale = |[a, b, d, e]: [Point; 4]| places.logarithm(a, b) - places.logarithm(d, e);
        let first = scale([a, b, d, e]);
        if places.is_zero(scale([b, c, e, f]) - first)
            && places.is_zero(scale([c, a, f, d]) - first)
        {
            for turned in [[a, b, c, d, e, f], [b, c, a, e, f, d], [c, a, b, f, d, e]] {
                found(Pattern::Similar, &turned);
                let [a, b, c, d, e, f] = turned;
                if places.is_flat(places.angle(a, b, c) + FRAC_PI_2) {
                    found(Pattern::SimilarRight, &turned);
                    found(Pattern::SimilarRight, &[c, b, a, f, e, d]);
                }
            }
        }
    }
}

/// Whether a point is on a bisector of the angle at the first vertex.
fn bisects(places: &Places, point: Point, [a, b, c]: [Point; 3]) -> bool {
    places.is_flat(
        2.0 * places.inclination(a, point) - places.inclination(a, b) - places.inclination(a, c),
    )
}

fn incentres(places: &Places, [a, b, c]: [Point; 3], points: &[Point], fresh: Point, found: Found) {
    let candidates =
        if c >= fresh { points } else { &points[points.partition_point(|&point| point < fresh)..] };
    for &i in candidates
        .iter()
        .filter(|&&i| bisects(places, i, [a, b, c]) && bisects(places, i, [b, c, a]))
    {
        for turned in [[a, b, c, i], [b, c, a, i], [c, a, b, i]] {
            found(Pattern::Incentre, &turned);
        }
    }
}
