//! Finds every way in which some patterns are true in a figure.

use std::cell::OnceCell;

use rustc_hash::FxHashSet;

use super::geometry::{Geometry, MOST, Points, Segments, members, pair, pairs, triples};
use super::query::{Level, Pick, Query};
use crate::number::same;
use crate::pattern::{Binding, LETTERS};

/// The points for the letters of one level, and then zeros.
type Choice = [u8; 6];

/// A figure, with the segments that a match may speak of.
pub(crate) struct Matcher<'a> {
    geometry: &'a Geometry,
    neighbours: [Points; MOST],
    lines: OnceCell<Vec<Choice>>,
    planes: OnceCell<Vec<Choice>>,
    triangles: OnceCell<Vec<Choice>>,
}

fn choice(points: &[usize]) -> Choice {
    std::array::from_fn(|place| points.get(place).map_or(0, |&point| point as u8))
}

impl<'a> Matcher<'a> {
    pub(crate) fn new(geometry: &'a Geometry, allowed: Segments) -> Self {
        let of = |a| members(geometry.points).filter(move |&b| allowed & pair(a, b) != 0);
        let neighbours = std::array::from_fn(|a| of(a).fold(0, |set, b| set | 1 << b));
        let [lines, planes, triangles] = Default::default();
        Matcher { geometry, neighbours, lines, planes, triangles }
    }

    /// Calls `found` with each binding that makes all the query's patterns true.
    pub(crate) fn each(&self, query: &Query, found: &mut dyn FnMut(&Binding)) {
        self.extend(query, &query.levels, &mut [0; LETTERS], found);
    }

    fn joins(&self, a: usize, b: usize) -> bool {
        self.neighbours[a] & 1 << b != 0
    }

    fn extend(
        &self,
        query: &Query,
        levels: &[Level],
        binding: &mut Binding,
        found: &mut dyn FnMut(&Binding),
    ) {
        let [level, rest @ ..] = levels else { return found(binding) };
        let mut go_on = |binding: &mut Binding| {
            let holds = |&test: &usize| self.geometry.holds(&query.patterns[test], binding);
            if level.tests.iter().all(holds) {
                self.extend(query, rest, binding, found);
            }
        };
        let choices = match level.pick {
            Pick::Line => self.lines.get_or_init(|| self.lines()),
            Pick::Plane => self.planes.get_or_init(|| self.planes()),
            Pick::Triangles => self.triangles.get_or_init(|| self.alike()),
            Pick::Point => {
                for point in members(self.candidates(level, binding)) {
                    binding[level.slots[0]] = point as u8;
                    go_on(binding);
                }
                return;
            }
        };
        for choice in choices {
            level.slots.iter().zip(choice).for_each(|(&slot, &point)| binding[slot] = point);
            if level.sides.iter().all(|&(a, b)| self.joins(binding[a].into(), binding[b].into()))
                && level.apart.iter().all(|&(a, b)| binding[a] != binding[b])
            {
                go_on(binding);
            }
        }
    }

    /// The points that a level's one letter may be, given the letters before it.
    fn candidates(&self, level: &Level, binding: &Binding) -> Points {
        let joined = level.sides.iter().map(|&(a, _)| self.neighbours[usize::from(binding[a])]);
        let others = level.apart.iter().map(|&(a, _)| !(1 << binding[a]));
        let in_order = level.ordered.iter().map(|&(a, b)| match level.slots == [b] {
            true => Points::MAX << binding[a],
            false => !(Points::MAX << 1 << binding[b]),
        });
        joined.chain(others).chain(in_order).fold(self.geometry.points, |all, some| all & some)
    }

    fn undrawn(&self, sides: &[(usize, usize)]) -> usize {
        sides.iter().filter(|&&(a, b)| !self.geometry.is_drawn(a, b)).count()
    }

    /// Each line once, named by a drawn segment if it has one.
    fn lines(&self) -> Vec<Choice> {
        let (geometry, mut seen) = (self.geometry, FxHashSet::default());
        let mut all: Vec<_> = pairs(geometry.points).filter(|&(a, b)| self.joins(a, b)).collect();
        all.sort_by_key(|&side| self.undrawn(&[side]));
        all.retain(|&(a, b)| seen.insert(geometry.line(a, b)));
        all.iter().map(|&(a, b)| choice(&[a, b])).collect()
    }

    /// Each plane once, named by a triangle that has two sides drawn or all three allowed.
    fn planes(&self) -> Vec<Choice> {
        let (geometry, mut seen) = (self.geometry, FxHashSet::default());
        let sides = |[a, b, c]: [usize; 3]| [(a, b), (b, c), (a, c)];
        let is_outlined = |corners: [usize; 3]| self.undrawn(&sides(corners)) < 2;
        let spans = |&corners: &[usize; 3]| {
            let [a, b, c] = corners;
            let is_joined = sides(corners).iter().all(|&(x, y)| self.joins(x, y));
            !geometry.collinear(a, b, c) && (is_joined || is_outlined(corners))
        };
        let mut all: Vec<_> = triples(geometry.points).filter(spans).collect();
        all.sort_by_key(|&corners| !is_outlined(corners));
        all.retain(|&[a, b, c]| seen.insert(geometry.plane(a, b, c)));
        all.iter().map(|corners| choice(corners)).collect()
    }

    /// Each two triangles of one shape, with their vertices in every corresponding order.
    fn alike(&self) -> Vec<Choice> {
        const ORDERS: [[usize; 3]; 6] =
            [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        let geometry = self.geometry;
        let closed = |&[a, b, c]: &[usize; 3]| {
            self.joins(a, b) && self.joins(b, c) && self.joins(a, c) && !geometry.collinear(a, b, c)
        };
        let triangles: Vec<[usize; 3]> = triples(geometry.points).filter(closed).collect();
        let mut all = Vec::new();
        for (place, &[a, b, c]) in triangles.iter().enumerate() {
            let turned = |other: &[usize; 3]| ORDERS.map(|order| order.map(|corner| other[corner]));
            for [d, e, f] in triangles[place + 1..].iter().flat_map(turned) {
                if same(geometry.angle(a, b, c), geometry.angle(d, e, f))
                    && same(geometry.angle(b, c, a), geometry.angle(e, f, d))
                {
                    let both = turned(&[a, b, c]).into_iter().zip(turned(&[d, e, f]));
                    all.extend(both.map(|(one, other)| choice(&[one, other].concat())));
                }
            }
        }
        all
    }
}
