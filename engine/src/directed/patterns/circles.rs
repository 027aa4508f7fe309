//! The patterns that are made of circles.

use super::{Found, Pattern, classes, one_and_pair, pairs};
use crate::directed::places::{Places, Point, half_turns};

#[derive(Clone, Debug)]
pub struct Circle {
    pub centre: Option<Point>,
    /// In the order of their variables.
    pub points: Vec<Point>,
}

/// The circles of four or more points, and those of a centre and two or more.
pub fn all(places: &Places) -> Vec<Circle> {
    let sorted = |points: &mut dyn Iterator<Item = Point>| {
        let mut points: Vec<Point> = points.collect();
        points.sort_unstable();
        points
    };
    let (mut circles, mut keys) = (Vec::new(), Vec::new());
    for centre in places.points() {
        keys.clear();
        keys.extend(places.points().map(|point| (places.logarithm(centre, point), point)));
        circles.extend(classes(places, &mut keys).map(|class| Circle {
            centre: Some(centre),
            points: sorted(&mut class.iter().map(|key| key.1)),
        }));
    }
    // A circle is first found from its two lowest points.
    let points: Vec<Point> = places.points().collect();
    for (place, &a) in points.iter().enumerate() {
        for (skipped, &b) in points[place + 1..].iter().enumerate() {
            keys.clear();
            keys.extend(
                points[place + skipped + 2..]
                    .iter()
                    .map(|&c| (half_turns(places.angle(a, c, b)), c)),
            );
            for class in classes(places, &mut keys).filter(|class| places.is_bent(class[0].0)) {
                let has = |circle: &Circle| {
                    [a, b, class[0].1].iter().all(|point| circle.points.contains(point))
                };
                if !circles.iter().any(has) {
                    circles.push(Circle {
                        centre: None,
                        points: sorted(&mut class.iter().map(|key| key.1).chain([a, b])),
                    });
                }
            }
        }
    }
    circles
}

pub fn find(places: &Places, circles: &[Circle], fresh: Point, found: Found) {
    for Circle { centre, points } in circles {
        if points.iter().chain(centre).all(|&point| point < fresh) {
            continue;
        }
        let chords: Vec<(Point, Point)> = pairs(points).collect();
        for ((a, b), (c, d)) in pairs(&chords) {
            if places.is_zero(places.logarithm(a, b) - places.logarithm(c, d)) {
                points
                    .iter()
                    .for_each(|&vertex| found(Pattern::EqualChords, &[a, b, vertex, c, d]));
                points
                    .iter()
                    .for_each(|&vertex| found(Pattern::EqualChords, &[c, d, vertex, a, b]));
            }
            if a != c && a != d && b != c && b != d {
                found(Pattern::Chord, &[a, b, c, d]);
                found(Pattern::Chord, &[c, d, a, b]);
                centre.iter().for_each(|&o| found(Pattern::TwoChords, &[o, a, b, c, d]));
            }
        }
        let Some(o) = *centre else { continue };
        for &(a, b) in chords.iter().filter(|(a, b)| places.is_bent(places.angle(*a, o, *b))) {
            found(Pattern::Isosceles, &[o, a, b]);
        }
        for [a, b, c] in one_and_pair(points) {
            found(Pattern::Radii, &[o, a, b, c]);
            found(Pattern::Radii, &[o, a, c, b]);
        }
    }
    radical_centres(places, circles, found);
}

fn radical_centres(places: &Places, circles: &[Circle], found: Found) {
    let circles: Vec<&[Point]> =
        circles.iter().map(|circle| &circle.points[..]).filter(|points| points.len() > 3).collect();
    let chord = |one: &[Point], other: &[Point]| {
        let mut common = one.iter().copied().filter(|point| other.contains(point));
        common.next().zip(common.next())
    };
    for (place, &last) in circles.iter().enumerate() {
        let meeting: Vec<_> = circles[..place]
            .iter()
            .filter_map(|&circle| Some((circle, chord(circle, last)?)))
            .collect();
        for ((one, (a, b)), (other, (c, d))) in pairs(&meeting) {
            let Some((e, f)) = chord(one, other) else { continue };
            let is_on = |p, a, b| places.is_flat(places.angle(a, p, b));
            for p in places.points().filter(|&p| is_on(p, a, b) && is_on(p, c, d)) {
                for turned in [[a, b, c, d, e, f, p], [c, d, e, f, a, b, p], [e, f, a, b, c, d, p]]
                {
                    found(Pattern::RadicalCentre, &turned);
                }
            }
        }
    }
}
