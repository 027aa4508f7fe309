//! How hard a figure is to read.

use geoint_engine::figure::plane::{angle, distance_to_segment};
use geoint_engine::figure::vector::{Vector, centroid_and_radius};
use geoint_engine::figure::{Figure, Truth};
use geoint_engine::language::{Action, Expr, Solution};

use super::LARGEST;
use crate::flat::{arms, crossing};
use crate::sketch::{Part, Sketch};

/// 1 at zero, and falling to 0 at `enough`.
fn lack(value: f64, enough: f64) -> f64 {
    (1.0 - value / enough).max(0.0).powi(2)
}

/// The cost of a difference that is small but not zero, which suggests a fact that is not given.
fn by_chance(difference: f64, enough: f64) -> f64 {
    if difference.abs() > 1e-5 * enough { lack(difference.abs(), enough) } else { 0.0 }
}

/// The logarithm of the ratio of two lengths.
fn ratio(u: Vector, v: Vector) -> f64 {
    libm::log((u.norm() + f64::MIN_POSITIVE) / (v.norm() + f64::MIN_POSITIVE))
}

/// The sum of all that counts against a figure, which has the constructed points.
pub(super) fn cost(solution: &Solution, figure: &Figure) -> f64 {
    let sketch = Sketch::outline(solution, figure, &[]);
    let points: Vec<_> = sketch.named(usize::MAX).map(|node| sketch.places[node]).collect();
    let segments: Vec<_> = sketch.segments(usize::MAX).take(LARGEST).collect();
    let circles: Vec<_> = (sketch.until(usize::MAX))
        .filter_map(|part| match *part {
            Part::Circle { centre, radius } | Part::Sphere { centre, radius } => {
                Some((sketch.places[centre], sketch.radii[radius]))
            }
            _ => None,
        })
        .collect();
    let mut extent: Vec<_> =
        points.iter().chain(segments.iter().flatten()).map(|&point| (point, 0.0)).collect();
    extent.extend(&circles);
    if solution.statement.has_coordinates() {
        extent.push((Vector::default(), 0.0));
    }
    let spans =
        extent.iter().flat_map(|a| extent.iter().map(move |b| (a.0 - b.0).norm() + a.1 + b.1));
    let size = spans.fold(f64::MIN_POSITIVE, f64::max);

    let mut cost = 0.0;
    // What coincides exactly is meant to.
    let apart = |distance: f64, enough: f64| {
        if distance > sketch.near { lack(distance / size, enough) } else { 0.0 }
    };
    for (i, &point) in points.iter().enumerate() {
        cost += points[..i]
            .iter()
            .map(|&p| (p - point).norm())
            .map(|d| 4.0 * apart(d, 0.16) + 0.6 * apart(d, 0.45))
            .sum::<f64>();
        cost += segments
            .iter()
            .map(|&ends| 1.5 * apart(distance_to_segment(point, ends), 0.12))
            .sum::<f64>();
        cost += circles
            .iter()
            .map(|&(c, r)| 2.0 * apart(((point - c).norm() - r).abs(), 0.08))
            .sum::<f64>();
    }
    cost += circles.iter().map(|circle| 4.0 * apart(circle.1, 0.22)).sum::<f64>();
    for (i, &(centre, radius)) in circles.iter().enumerate() {
        // Two circles that cross look best with each centre outside the other.
        let gaps = circles[..i].iter().map(|&(c, r)| ((centre - c).norm(), r.max(radius)));
        cost += gaps.map(|(gap, larger)| 6.0 * lack(gap, 1.4 * larger)).sum::<f64>();
    }
    cost + 20.0 * faults(solution, figure) as f64
        + slivers(&sketch, &segments, &points)
        + if sketch.is_solid { leaning(&sketch) } else { 0.0 }
}

/// How many of the points are missing, and how many of the goal and the claims are false.
pub(super) fn faults(solution: &Solution, figure: &Figure) -> usize {
    let claims = solution.unsupposed_lines().filter_map(|(_, line)| match &line.action {
        Action::Have(claim, _) => Some(&claim.expr),
        _ => None,
    });
    let constructed = figure.values.iter().skip(solution.statement.variables.len());
    let is_false = |claim: &&Expr| figure.truth(claim) == Ok(Truth::Fails);
    claims.take(30).chain([&solution.statement.goal.expr]).filter(is_false).count()
        + constructed.filter(|value| value.point().is_none()).count()
}

/// The cost of narrow or nearly straight angles, of obtuse triangles, and of crossings with no name.
fn slivers(sketch: &Sketch, segments: &[[Vector; 2]], points: &[Vector]) -> f64 {
    let mut cost = 0.0;
    for (i, &[a, b]) in segments.iter().enumerate() {
        let inner =
            points.iter().filter(|&&point| distance_to_segment(point, [a, b]) <= sketch.near);
        cost += inner.map(|&point| 0.4 * by_chance(ratio(point - a, point - b), 0.4)).sum::<f64>();
        for &[c, d] in &segments[..i] {
            if let Some([u, v]) = arms([a, b], [c, d], sketch.near) {
                let degrees = angle(u, v).to_degrees();
                if (0.01..179.99).contains(&degrees) {
                    cost += 1.5 * lack(degrees, 32.0) + 1.5 * lack(180.0 - degrees, 35.0);
                }
                if !sketch.is_solid {
                    cost +=
                        0.7 * by_chance(degrees - 90.0, 20.0) + 0.4 * by_chance(ratio(u, v), 0.2);
                }
            } else if !sketch.is_solid && (b - a).unit().cross((d - c).unit()).norm() < 0.2 {
                cost += 0.7 * by_chance((b - a).unit().cross((d - c).unit()).norm(), 0.2);
            } else if let Some(share) = crossing([a, b], [c, d]).filter(|_| !sketch.is_solid) {
                cost += 0.25
                    * f64::from(
                        points.iter().all(|&p| (a + (b - a) * share - p).norm() > sketch.near),
                    );
            }
        }
    }
    for polygon in &sketch.polygons {
        let count = polygon.len();
        let corner =
            |i: usize| sketch.at([polygon[i], polygon[(i + 1) % count], polygon[(i + 2) % count]]);
        let usual = 180.0 - 360.0 / count as f64;
        for [a, b, c] in (0..count).map(corner) {
            let (degrees, sides) = (angle(a - b, c - b).to_degrees(), ratio(a - b, c - b));
            cost += (((degrees - usual).abs() - 18.0).max(0.0) / 35.0).powi(2)
                + (sides.abs() - 0.45).max(0.0).powi(2);
            // The view skews a solid's faces, so they had best be nearly regular.
            cost += match sketch.is_solid {
                true => ((degrees - usual) / 45.0).powi(2),
                false => by_chance(degrees - 90.0, 24.0) + by_chance(sides, 0.22),
            };
        }
    }
    cost
}

/// The cost of a solid that leans far over its base, or is very flat or tall.
fn leaning(sketch: &Sketch) -> f64 {
    let up = sketch.upwards();
    let base: Vec<_> = sketch.base.iter().map(|&node| sketch.places[node]).collect();
    let (middle, radius) = centroid_and_radius(&base);
    let vertices = sketch.faces.iter().flatten().map(|&node| sketch.places[node]);
    let top: Vec<_> = vertices.filter(|&point| (point - middle).dot(up) > sketch.near).collect();
    if top.is_empty() || radius <= sketch.near {
        return 0.0;
    }
    let height = top.iter().map(|&point| (point - middle).dot(up)).fold(0.0, f64::max);
    let offset = (centroid_and_radius(&top).0 - middle).cross(up).norm() / radius;
    // A solid that is almost upright looks like a slip of the pen.
    2.0 * offset * offset
        + 0.8 * by_chance(offset, 0.4)
        + 3.0 * libm::log(height / (1.35 * radius)).powi(2)
}
