//! Finds every way in which some patterns are true in a figure.

use std::cell::OnceCell;

use geoint_engine::language::Word;
use rustc_hash::FxHashSet;

use super::geometry::{Geometry, MOST, Points, Segments, members, pair, pairs, triples};
use crate::number::same;
use crate::pattern::{Binding, Form, LETTERS, Pattern, slot};

/// These letters name any line or plane, in one way only, and may fall on the other points.
const LINES: [[char; 2]; 3] = [['X', 'Y'], ['U', 'V'], ['W', 'Z']];
const PLANES: [[char; 3]; 2] = [['P', 'Q', 'R'], ['I', 'J', 'K']];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Pick {
    Point,
    Line,
    Plane,
    /// Two triangles of one shape.
    Triangles,
}

/// Some letters to bind, and what can be tested once they are.
#[derive(Debug)]
struct Level {
    pick: Pick,
    slots: Vec<usize>,
    sides: Vec<(usize, usize)>,
    tests: Vec<usize>,
}

#[derive(Debug)]
pub struct Query {
    pub patterns: Vec<Pattern>,
    levels: Vec<Level>,
}

impl Query {
    /// Letters are bound in the order in which they appear.
    pub fn new(patterns: Vec<Pattern>) -> Query {
        let slots =
            |p: &Pattern| -> Vec<usize> { p.expr.variables().iter().map(|v| v.index()).collect() };
        let alike = |p: &&Pattern| matches!(&p.form, Form::Relation(atom) if matches!(atom.word, Some(Word::Congruent | Word::Similar)));
        let mut groups: Vec<(Pick, Vec<usize>)> =
            patterns.iter().find(alike).map(|p| (Pick::Triangles, slots(p))).into_iter().collect();
        for letter in patterns.iter().flat_map(slots) {
            if groups.iter().all(|(_, slots)| !slots.contains(&letter)) {
                let lines = LINES.iter().map(|line| (Pick::Line, line.map(slot).to_vec()));
                let planes = PLANES.iter().map(|plane| (Pick::Plane, plane.map(slot).to_vec()));
                let group = lines.chain(planes).find(|(_, slots)| slots.contains(&letter));
                groups.push(group.unwrap_or((Pick::Point, vec![letter])));
            }
        }
        let mut levels: Vec<Level> = (groups.into_iter())
            .map(|(pick, slots)| Level { pick, slots, sides: Vec::new(), tests: Vec::new() })
            .collect();
        let last = |levels: &[Level], letters: &[usize]| {
            let binds = |level: &Level| letters.iter().any(|letter| level.slots.contains(letter));
            levels.iter().rposition(binds).unwrap_or_default()
        };
        for (place, pattern) in patterns.iter().enumerate() {
            let level = last(&levels, &slots(pattern));
            levels[level].tests.push(place);
            for (atom, &(a, b)) in
                pattern.atoms().flat_map(|a| a.sides().iter().map(move |s| (a, s)))
            {
                let [a, b] = [a, b].map(|end| usize::from(atom.slots[end]));
                let level = last(&levels, &[a, b]);
                if !levels[level].sides.contains(&(a.min(b), a.max(b))) {
                    levels[level].sides.push((a.min(b), a.max(b)));
                }
            }
        }
        Query { patterns, levels }
    }
}

type Choice = [u8; 6];

/// A figure, with the segments that a match may speak of.
pub struct Matcher<'a> {
    geometry: &'a Geometry,
    neighbours: [Points; MOST],
    /// What there is to choose from, by [`Pick`].
    choices: [OnceCell<Vec<Choice>>; 4],
}

fn choice(points: &[usize]) -> Choice {
    std::array::from_fn(|place| points.get(place).map_or(0, |&point| point as u8))
}

impl<'a> Matcher<'a> {
    pub fn new(geometry: &'a Geometry, allowed: Segments) -> Self {
        let of = |a| members(geometry.points).filter(move |&b| allowed & pair(a, b) != 0);
        let neighbours = std::array::from_fn(|a| of(a).fold(0, |set, b| set | 1 << b));
        Matcher { geometry, neighbours, choices: Default::default() }
    }

    pub fn each(&self, query: &Query, found: &mut dyn FnMut(&Binding)) {
        self.extend(query, &query.levels, &mut [0; LETTERS], 0, found);
    }

    fn joins(&self, a: usize, b: usize) -> bool {
        self.neighbours[a] & 1 << b != 0
    }

    fn extend(
        &self,
        query: &Query,
        levels: &[Level],
        binding: &mut Binding,
        taken: Points,
        found: &mut dyn FnMut(&Binding),
    ) {
        let [level, rest @ ..] = levels else { return found(binding) };
        for choice in self.choices[level.pick as usize].get_or_init(|| self.all(level.pick)) {
            let own = if level.pick == Pick::Point { 1 << choice[0] } else { 0 };
            if taken & own != 0 {
                continue;
            }
            level.slots.iter().zip(choice).for_each(|(&slot, &point)| binding[slot] = point);
            if level.sides.iter().all(|&(a, b)| self.joins(binding[a].into(), binding[b].into()))
                && level
                    .tests
                    .iter()
                    .all(|&test| self.geometry.holds(&query.patterns[test], binding))
            {
                self.extend(query, rest, binding, taken | own, found);
            }
        }
    }

    fn all(&self, pick: Pick) -> Vec<Choice> {
        let geometry = self.geometry;
        let mut seen = FxHashSet::default();
        let undrawn = |sides: &[(usize, usize)]| {
            sides.iter().filter(|&&(a, b)| !geometry.is_drawn(a, b)).count()
        };
        match pick {
            Pick::Point => members(geometry.points).map(|point| choice(&[point])).collect(),
            Pick::Line => {
                let mut all: Vec<_> =
                    pairs(geometry.points).filter(|&(a, b)| self.joins(a, b)).collect();
                all.sort_by_key(|&side| undrawn(&[side]));
                all.retain(|&(a, b)| seen.insert(geometry.line(a, b)));
                all.iter().map(|&(a, b)| choice(&[a, b])).collect()
            }
            Pick::Plane => {
                let sides = |[a, b, c]: [usize; 3]| [(a, b), (b, c), (a, c)];
                let spans = |&[a, b, c]: &[usize; 3]| {
                    let joined =
                        sides([a, b, c]).iter().filter(|&&(x, y)| self.joins(x, y)).count();
                    !geometry.collinear(a, b, c) && (joined == 3 || undrawn(&sides([a, b, c])) < 2)
                };
                let mut all: Vec<_> = triples(geometry.points).filter(spans).collect();
                all.sort_by_key(|&corners| undrawn(&sides(corners)) > 1);
                all.retain(|&[a, b, c]| seen.insert(geometry.plane(a, b, c)));
                all.iter().map(|corners| choice(corners)).collect()
            }
            Pick::Triangles => self.alike(),
        }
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
