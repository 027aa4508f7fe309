//! The patterns that are made of lines.

use std::f64::consts::FRAC_PI_2;

use super::{Found, Pattern, classes, one_and_pair, pairs};
use crate::directed::places::{Places, Point, half_turns};

/// The lines of three or more points, each in the order of its variables.
pub fn all(places: &Places) -> Vec<Vec<Point>> {
    let mut lines = Vec::new();
    for first in places.points() {
        let mut rays: Vec<_> =
            places.points().map(|other| (places.inclination(first, other), other)).collect();
        for class in
            classes(places, &mut rays).filter(|class| class.iter().all(|ray| ray.1 > first))
        {
            let mut line: Vec<Point> = class.iter().map(|ray| ray.1).chain([first]).collect();
            line.sort_unstable();
            lines.push(line);
        }
    }
    lines
}

pub fn find(places: &Places, lines: &[Vec<Point>], found: Found) {
    let mut divisions = Vec::new();
    for [m, a, b] in lines.iter().flat_map(|line| one_and_pair(line)) {
        found(Pattern::Collinear, &[m, a, b]);
        if places.is_between(a, m, b) {
            let ratio = places.logarithm(a, m) - places.logarithm(m, b);
            divisions.push((ratio.abs(), if ratio < 0.0 { [a, m, b] } else { [b, m, a] }));
            if places.is_zero(ratio) {
                places.points().for_each(|other| found(Pattern::Median, &[m, a, b, other]));
            }
        }
    }
    for class in classes(places, &mut divisions) {
        for ((_, [a, b, c]), (ratio, [d, e, f])) in pairs(class) {
            divided_alike([a, b, c, d, e, f], found);
            if places.is_zero(ratio) {
                divided_alike([a, b, c, f, e, d], found);
            }
        }
    }
    perpendiculars(places, found);
    let crossings = Crossings::new(lines);
    crossings.transversals(found);
    crossings.cevians(places, found);
}

fn divided_alike(points @ [a, b, c, d, e, f]: [Point; 6], found: Found) {
    found(Pattern::DividedAlike, &points);
    for turned in [points, [b, c, a, e, f, d], [c, a, b, f, d, e]] {
        found(Pattern::CutAlike, &turned);
    }
}

fn perpendiculars(places: &Places, found: Found) {
    let points: Vec<Point> = places.points().collect();
    let quarter = |(a, b)| (half_turns(2.0 * places.inclination(a, b)), (a, b));
    let mut segments: Vec<_> = pairs(&points).map(quarter).collect();
    for ((_, (a, b)), (_, (c, d))) in classes(places, &mut segments).flat_map(pairs) {
        if !places.is_flat(places.inclination(a, b) - places.inclination(c, d) + FRAC_PI_2) {
            continue;
        }
        match [[a, b, c, d], [a, b, d, c], [b, a, c, d], [b, a, d, c]]
            .into_iter()
            .find(|ends| ends[0] == ends[2])
        {
            Some([vertex, one, _, other]) => found(Pattern::RightAngle, &[vertex, one, other]),
            None => found(Pattern::Perpendicular, &[a, b, c, d]),
        }
    }
}

/// The point that each two lines share.
struct Crossings<'a> {
    lines: &'a [Vec<Point>],
    points: Vec<Option<Point>>,
}

impl<'a> Crossings<'a> {
    fn new(lines: &'a [Vec<Point>]) -> Self {
        let shared = |l: &Vec<Point>, m: &Vec<Point>| {
            l.iter().copied().find(|point| l != m && m.contains(point))
        };
        let points = lines.iter().flat_map(|l| lines.iter().map(move |m| shared(l, m))).collect();
        Crossings { lines, points }
    }

    fn of(&self, l: usize, m: usize) -> Option<Point> {
        self.points[l * self.lines.len() + m]
    }

    /// Each three lines that make a triangle, and the vertex opposite each.
    fn triangles(&self) -> impl Iterator<Item = ([usize; 3], [Point; 3])> + '_ {
        let twos = (0..self.lines.len()).flat_map(|m| (0..m).map(move |l| (l, m)));
        twos.filter_map(|(l, m)| Some((l, m, self.of(l, m)?))).flat_map(move |(l, m, c)| {
            (m + 1..self.lines.len()).filter_map(move |n| {
                let (a, b) = (self.of(m, n)?, self.of(n, l)?);
                (a != b).then_some(([l, m, n], [a, b, c]))
            })
        })
    }

    fn transversals(&self, found: Found) {
        for (sides, [a, b, c]) in self.triangles() {
            // The three points that are to be shown collinear are so in the figure.
            for cut in 0..self.lines.len() {
                if let [Some(d), Some(e), Some(f)] = sides.map(|side| self.of(side, cut))
                    && [d, e, f].iter().all(|point| ![a, b, c].contains(point))
                {
                    for turned in [[a, b, c, d, e, f], [b, c, a, e, f, d], [c, a, b, f, d, e]] {
                        found(Pattern::Transversal, &turned);
                    }
                }
            }
        }
    }

    fn cevians(&self, places: &Places, found: Found) {
        let mut joins = vec![None; places.count() * places.count()];
        for (place, line) in self.lines.iter().enumerate() {
            for (a, b) in pairs(line).flat_map(|(a, b)| [(a, b), (b, a)]) {
                joins[usize::from(a) * places.count() + usize::from(b)] = Some(place);
            }
        }
        for (sides, vertices @ [a, b, c]) in self.triangles() {
            for p in
                places.points().filter(|p| sides.iter().all(|&side| !self.lines[side].contains(p)))
            {
                let foot = |i: usize| {
                    self.of(
                        joins[usize::from(vertices[i]) * places.count() + usize::from(p)]?,
                        sides[i],
                    )
                };
                let Some(((d, e), f)) = foot(0).and_then(|d| Some((d, foot(1)?)).zip(foot(2)))
                else {
                    continue;
                };
                for [a, b, c, d, e, f] in
                    [[a, b, c, d, e, f], [b, c, a, e, f, d], [c, a, b, f, d, e]]
                {
                    found(Pattern::Cevians, &[a, b, c, d, e, f, p]);
                    found(Pattern::Cevians, &[b, a, c, e, d, f, p]);
                }
            }
        }
    }
}
