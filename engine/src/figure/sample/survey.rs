//! Classifies a figure's configuration, and scores how well it is shaped.
//!
//! Both come from the same quantities, which say on which side of a line a point is, whether an
//! angle is acute, and which of two segments is longer. Their signs are the figure's *traits*. A
//! quantity that is small without being zero is a near coincidence, such as a triangle that is
//! almost isosceles. It makes the figure misleading, and counts against it.

use super::system::{System, variables};
use crate::figure::vector::{Vector, centroid_and_radius};
use crate::language::Space;

/// The most points that are all compared with each other.
const GROUP: usize = 12;
/// In a larger figure, how many points around each are compared.
const NEIGHBOURHOOD: usize = 6;
/// The size below which a quantity counts as neither positive nor negative.
const CLEAR: f64 = 1e-3;

/// A set of traits, as bits. A trait has the same bit in every figure of a statement.
#[derive(Clone, Default)]
pub(super) struct Traits {
    words: Vec<u64>,
    /// The bits used in the last word.
    used: usize,
}

impl Traits {
    fn push(&mut self, bits: u64, width: usize) {
        match self.words.last_mut() {
            Some(last) if self.used + width < 64 => *last |= bits << self.used,
            _ => {
                self.words.push(bits);
                self.used = 0;
            }
        }
        self.used += width;
    }

    /// How many of these traits are not in `seen`.
    pub fn beyond(&self, seen: &Traits) -> usize {
        let seen = seen.words.iter().chain(std::iter::repeat(&0));
        let fresh = self.words.iter().zip(seen).map(|(word, seen)| word & !seen);
        fresh.filter(|&word| word != 0).map(|word| word.count_ones() as usize).sum()
    }

    pub fn include(&mut self, other: &Traits) {
        self.words.resize(other.words.len(), 0);
        self.words.iter_mut().zip(&other.words).for_each(|(word, other)| *word |= other);
    }
}

#[derive(Default)]
pub(super) struct Survey {
    /// Mirror images have the same traits.
    pub traits: Traits,
    /// The score of its shape, where lower is better. It grows with near coincidences, and with
    /// exact ones that some other figure avoids.
    pub ugliness: f64,
    /// The number of pairs of points that coincide.
    pub coincidences: usize,
    /// The least distance between other pairs, relative to the figure's radius.
    pub closest: f64,
    /// The size up to which a quantity counts as zero, given the figure's error.
    zero: f64,
}

/// The groups of points to compare, by their places among the points.
pub(super) fn groups(system: &System) -> Vec<Vec<usize>> {
    let points = &system.layout.points;
    if points.len() <= GROUP {
        return vec![(0..points.len()).collect()];
    }
    let around = |mut group: Vec<usize>, size: usize| {
        let mut next = 0;
        while next < group.len() && group.len() < size {
            let neighbours = system.neighbours[group[next]].iter().rev();
            let fresh: Vec<_> = neighbours.filter(|other| !group.contains(other)).collect();
            group.extend(fresh);
            next += 1;
        }
        let rest = points
            .iter()
            .rev()
            .filter(|&point| Some(point) < group.first() && !group.contains(point));
        group
            .iter()
            .chain(rest)
            .filter_map(|point| points.binary_search(point).ok())
            .take(size)
            .collect()
    };
    let mut groups: Vec<_> = points.iter().map(|&p| around(vec![p], NEIGHBOURHOOD)).collect();
    groups.push(around(variables(&system.statement.goal.expr), GROUP - 2));
    groups
}

impl Survey {
    /// `error` bounds the error of each position.
    pub fn new(positions: &[Vector], error: f64, groups: &[Vec<usize>], space: Space) -> Self {
        let radius = centroid_and_radius(positions).1.max(error);
        let mut survey = Self { closest: 1.0, ..Self::default() };
        for (i, &a) in positions.iter().enumerate() {
            for distance in positions[..i].iter().map(|&b| (a - b).norm()) {
                if distance <= 300.0 * error {
                    survey.coincidences += 1;
                } else {
                    survey.closest = survey.closest.min(distance / radius);
                    survey.ugliness += (radius / distance).powi(2);
                }
            }
        }
        survey.zero = 10.0 * error / (radius * survey.closest);
        for group in groups {
            let points: Vec<_> = group.iter().map(|&i| positions[i]).collect();
            survey.triangles(&points);
            survey.segments(&points);
            survey.sides_of_lines(&points);
            if space == Space::Solid {
                survey.sides_of_planes(&points);
            }
        }
        survey
    }

    /// Notes a quantity that is about 1 at most, and is a near coincidence within `nearness` of 0.
    fn note(&mut self, value: f64, nearness: f64, weight: f64) {
        let is_zero = value.abs() <= self.zero;
        let clear = CLEAR.max(self.zero);
        let signs = u64::from(value > clear) | u64::from(value < -clear) << 1;
        self.traits.push(signs | u64::from(is_zero) << 2, 3);
        let closeness = if is_zero { 2.0 } else { (1.0 - value.abs() / nearness).max(0.0) };
        self.ugliness += weight * closeness * closeness;
    }

    fn triangles(&mut self, points: &[Vector]) {
        for (i, &a) in points.iter().enumerate() {
            for (j, &b) in points[..i].iter().enumerate() {
                let ab = (b - a).norm();
                for &c in &points[..j] {
                    let sides = [ab, (c - b).norm(), (a - c).norm()];
                    let squares = sides.map(|side| side * side);
                    let spread = squares[0] + squares[1] + squares[2] + f64::MIN_POSITIVE;
                    let flatness = 3.46 * (b - a).cross(c - a).norm() / spread;
                    self.note(flatness, 0.15, 6.0);
                    self.ugliness += (1.0 - flatness).powi(2);
                    for [x, y, z] in [[0, 1, 2], [1, 2, 0], [2, 0, 1]] {
                        let scale = (squares[x] + squares[y] + f64::MIN_POSITIVE).recip();
                        self.note(1.0 - squares[z] * scale, 0.1, 1.5);
                        self.note((squares[x] - squares[y]) * scale, 0.1, 1.5);
                    }
                }
            }
        }
    }

    /// How many segments are as long as each, parallel to it and perpendicular to it. This tells a
    /// parallelogram from an isosceles trapezoid.
    fn segments(&mut self, points: &[Vector]) {
        let mut segments: Vec<(f64, Vector, [usize; 3])> = Vec::new();
        for (i, &a) in points.iter().enumerate() {
            for &b in &points[..i] {
                let (length, direction, mut counts) = ((b - a).norm(), (b - a).unit(), [0; 3]);
                for (other_length, other, other_counts) in &mut segments {
                    let cosine = direction.dot(*other).abs();
                    let (gap, sum) = ((length - *other_length).abs(), length + *other_length);
                    if gap > 0.015 * sum && (0.03..0.9995).contains(&cosine) {
                        continue;
                    }
                    let values = [gap / sum, direction.cross(*other).norm(), cosine];
                    for (kind, value) in values.into_iter().enumerate() {
                        let is_zero = usize::from(value <= self.zero);
                        counts[kind] += is_zero;
                        other_counts[kind] += is_zero;
                        self.ugliness += if value < 0.015 { 0.3 } else { 0.0 };
                    }
                }
                segments.push((length, direction, counts));
            }
        }
        for count in segments.into_iter().flat_map(|segment| segment.2) {
            self.traits.push(1 << (count % 4), 4);
        }
    }

    /// In space: whether two points make an acute or an obtuse dihedral angle along the line.
    fn sides_of_lines(&mut self, points: &[Vector]) {
        let clear = CLEAR.max(self.zero);
        let mut normals = Vec::with_capacity(points.len());
        for (i, &a) in points.iter().enumerate() {
            for (j, &b) in points[..i].iter().enumerate() {
                normals.clear();
                for (_, &p) in points.iter().enumerate().filter(|&(k, _)| k != i && k != j) {
                    let normal = (b - a).cross(p - a);
                    let (square, scale) =
                        (normal.dot(normal), (b - a).dot(b - a) * (p - a).dot(p - a));
                    let off_line = square > clear * clear * scale;
                    normals.push(if off_line {
                        normal * square.sqrt().recip()
                    } else {
                        Vector::default()
                    });
                }
                for (k, normal) in normals.iter().enumerate() {
                    let mut bits = 0;
                    for cosine in normals[..k].iter().map(|other| normal.dot(*other)) {
                        bits =
                            bits << 2 | u64::from(cosine > clear) | u64::from(cosine < -clear) << 1;
                    }
                    self.traits.push(bits, 2 * k);
                }
            }
        }
    }

    fn sides_of_planes(&mut self, points: &[Vector]) {
        let radius = centroid_and_radius(points).1 + f64::MIN_POSITIVE;
        let clear = CLEAR.max(self.zero);
        for (i, &a) in points.iter().enumerate() {
            for (j, &b) in points[..i].iter().enumerate() {
                for (k, &c) in points[..j].iter().enumerate() {
                    let normal = (b - a).cross(c - a) * radius.powi(-3);
                    let (mut above, mut below, mut count) = (0, 0, 0);
                    for (l, &p) in
                        points.iter().enumerate().filter(|&(l, _)| ![i, j, k].contains(&l))
                    {
                        let height = normal.dot(p - a);
                        if l < k {
                            self.note(height.abs(), 0.15, 2.0);
                        }
                        let (up, down) = (height > clear, height < -clear);
                        let agree = if up {
                            above
                        } else if down {
                            below
                        } else {
                            0
                        };
                        let differ = if up {
                            below
                        } else if down {
                            above
                        } else {
                            0
                        };
                        self.traits.push(agree | differ << count, 2 * count);
                        above |= u64::from(up) << count;
                        below |= u64::from(down) << count;
                        count += 1;
                    }
                }
            }
        }
    }
}
