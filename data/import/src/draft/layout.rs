//! What a diagram shows: the order of points on its lines, and which way its corners turn.

use std::collections::{BTreeMap, BTreeSet};

use crate::point::{Point, all_differ, pairs, unordered};

/// How sure the direction of a turn is, the surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Trust {
    /// A given measure says that an arc or an angle is more or less than half a turn.
    Measured,
    /// A triangular face, or three points of a circle.
    Certain,
    /// A named angle or polygon, which is seldom reflex or concave.
    Likely,
    /// A corner of a larger face, or an arc that is taken to be minor.
    Guessed,
    /// A corner of a face with a curved side.
    Weak,
}

#[derive(Default)]
pub(crate) struct Layout {
    /// The points of each line, in order.
    pub lines: Vec<Vec<Point>>,
    pub segments: BTreeSet<[Point; 2]>,
    /// Triples that are said to run counterclockwise.
    turns: Vec<([Point; 3], Trust)>,
}

impl Layout {
    pub(crate) fn draw(&mut self, points: &[Point]) {
        self.segments.extend(pairs(points).filter(|[a, b]| a != b).map(unordered));
    }

    pub(crate) fn is_drawn(&self, ends: [Point; 2]) -> bool {
        self.segments.contains(&unordered(ends))
    }

    pub(crate) fn turn(&mut self, counterclockwise: [Point; 3], trust: Trust) {
        if all_differ(&counterclockwise) {
            self.turns.push((counterclockwise, trust));
        }
    }

    /// Guesses a turn, unless the opposite has been said.
    pub(crate) fn guess(&mut self, [a, b, c]: [Point; 3]) {
        let mut said = self.turns.iter().filter(|turn| turn.1 <= Trust::Guessed);
        if said.all(|turn| least_first(turn.0) != least_first([c, b, a])) {
            self.turn([a, b, c], Trust::Guessed);
        }
    }

    /// The points known to be on the line through two, in no order.
    pub(crate) fn line_through(&self, ends: [Point; 2]) -> BTreeSet<Point> {
        let mut points = BTreeSet::from(ends);
        loop {
            let shared = |line: &Vec<Point>| line.iter().filter(|p| points.contains(p)).count();
            match self.lines.iter().find(|line| (2..line.len()).contains(&shared(line))) {
                Some(line) => points.extend(line),
                None => return points,
            }
        }
    }

    pub(crate) fn is_straight(&self, [a, b, c]: [Point; 3]) -> bool {
        self.line_through([a, b]).contains(&c)
    }

    pub(crate) fn is_between(&self, points: [Point; 3]) -> bool {
        self.lines.iter().any(|line| {
            let [a, m, b] = points.map(|point| line.iter().position(|&p| p == point));
            a.and(b).is_some() && ((a < m && m < b) || (b < m && m < a))
        })
    }

    /// Gathers the turns that the lines tie together, and decides each group's direction.
    pub(crate) fn turns(&self) -> Turns {
        let mut turns = Turns::default();
        let mut votes: Vec<BTreeMap<Trust, i32>> = Vec::new();
        for &(triple, trust) in self.turns.iter().filter(|turn| !self.is_straight(turn.0)) {
            if turns.look_up(triple).is_none() {
                turns.groups.extend(self.slides(triple).into_iter().map(|t| (t, votes.len())));
                votes.push(BTreeMap::new());
            }
            if let Some((group, agrees)) = turns.look_up(triple) {
                *votes[group].entry(trust).or_default() += if agrees { 1 } else { -1 };
                turns.named.push(triple);
            }
        }
        let decide = |votes: &BTreeMap<Trust, i32>| {
            votes.iter().find(|(_, net)| **net != 0).map(|(&trust, &net)| (net > 0, trust))
        };
        turns.directions = votes.iter().map(decide).collect();
        turns
    }

    /// The triples that turn as this one does, because two of their points slide along a line.
    fn slides(&self, start: [Point; 3]) -> BTreeSet<[Point; 3]> {
        let mut found = BTreeSet::new();
        let mut pending = vec![start];
        while let Some([a, b, c]) = pending.pop() {
            if !found.insert(least_first([a, b, c])) {
                continue;
            }
            for [from, to, apex] in [[a, b, c], [b, c, a], [c, a, b]] {
                for line in self.lines.iter().filter(|line| !line.contains(&apex)) {
                    let place = |point| line.iter().position(|&p| p == point);
                    if let (Some(i), Some(j)) = (place(from), place(to)) {
                        let along =
                            |[x, y]: [Point; 2]| if i < j { [x, y, apex] } else { [y, x, apex] };
                        pending.extend(pairs(line).map(along));
                    }
                }
            }
        }
        found
    }
}

fn least_first([a, b, c]: [Point; 3]) -> [Point; 3] {
    [a, b, c].min([b, c, a]).min([c, a, b])
}

/// The direction of a triple, which it shares with its group.
#[derive(Clone, Copy)]
pub(crate) struct Turn {
    pub group: usize,
    pub counterclockwise: bool,
    pub trust: Trust,
}

#[derive(Default)]
pub(crate) struct Turns {
    /// The triples of a group are listed so that they all turn the same way.
    groups: BTreeMap<[Point; 3], usize>,
    directions: Vec<Option<(bool, Trust)>>,
    /// The triples that the problem itself mentions.
    pub named: Vec<[Point; 3]>,
}

impl Turns {
    pub(crate) fn of(&self, triple: [Point; 3]) -> Option<Turn> {
        let (group, agrees) = self.look_up(triple)?;
        let (listed, trust) = self.directions[group]?;
        Some(Turn { group, counterclockwise: listed == agrees, trust })
    }

    pub(crate) fn group_count(&self) -> usize {
        self.directions.len()
    }

    /// Every triple whose direction is known.
    pub(crate) fn known(&self) -> impl Iterator<Item = [Point; 3]> + '_ {
        self.groups.keys().copied().filter(|&triple| self.of(triple).is_some())
    }

    fn look_up(&self, [a, b, c]: [Point; 3]) -> Option<(usize, bool)> {
        let group = |triple| self.groups.get(&least_first(triple));
        group([a, b, c]).map(|&g| (g, true)).or_else(|| group([c, b, a]).map(|&g| (g, false)))
    }
}
