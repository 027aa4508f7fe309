//! States a configuration in few hypotheses.
//!
//! The language has no "counterclockwise", so two turns are compared: as sides of a line that they
//! share, or as corners of a convex quadrilateral. A spanning tree of such comparisons fixes them all.

use std::collections::{BTreeMap, BTreeSet};

use super::layout::{Trust, Turn, Turns};
use super::{Draft, Rank};
use crate::point::{Point, around, pairs, spaced, unordered};

/// Which groups of turns have been compared.
struct Forest {
    trees: Vec<usize>,
    /// Whether a hypothesis already says that the group's triples are triangles.
    is_stated: Vec<bool>,
}

impl Forest {
    fn is_joined(&self, turns: &[Turn]) -> bool {
        turns.iter().all(|turn| self.trees[turn.group] == self.trees[turns[0].group])
    }

    fn join(&mut self, turns: &[Turn]) {
        let trees: Vec<usize> = turns.iter().map(|turn| self.trees[turn.group]).collect();
        turns.iter().for_each(|turn| self.is_stated[turn.group] = true);
        for tree in self.trees.iter_mut().filter(|tree| trees.contains(tree)) {
            *tree = trees[0];
        }
    }
}

impl Draft {
    pub(super) fn state_configuration(&mut self) {
        let turns = self.layout.turns();
        let count = turns.group_count();
        let mut forest = Forest { trees: (0..count).collect(), is_stated: vec![false; count] };
        let corners = |polygon: &[Point]| around(polygon).map(|t| turns.of(t)).collect::<Vec<_>>();
        for polygon in &self.stated_convex {
            forest.join(&corners(polygon).into_iter().flatten().collect::<Vec<_>>());
        }
        for quadrilateral in std::mem::take(&mut self.quadrilaterals) {
            if let Some(corners) = corners(&quadrilateral).into_iter().collect::<Option<Vec<_>>>()
                && corners.iter().all(|turn| turn.counterclockwise == corners[0].counterclockwise)
                && !forest.is_joined(&corners)
            {
                forest.join(&corners);
                self.assume(format!("Convex {}", spaced(&quadrilateral)), rank(&corners));
            }
        }
        for [a, b, p, q] in self.comparisons(&turns) {
            if let (Some(first), Some(second)) = (turns.of([a, b, p]), turns.of([a, b, q]))
                && !forest.is_joined(&[first, second])
            {
                forest.join(&[first, second]);
                let same = first.counterclockwise == second.counterclockwise;
                let word = if same { "SameSide" } else { "OppositeSides" };
                self.assume(format!("{word} {p} {q} (line {a} {b})"), rank(&[first, second]));
            }
        }
        for [a, b, c, d] in std::mem::take(&mut self.same_directions) {
            let tree = |triple| turns.of(triple).map(|turn| forest.trees[turn.group]);
            if tree([a, c, b]).is_none() || tree([a, c, b]) != tree([a, c, d]) {
                self.assume(format!("SameSide {b} {d} (line {a} {c})"), Rank::Side(Trust::Likely));
            }
        }
        for mut triple in turns.named.clone() {
            triple.sort();
            if let Some(turn) = turns.of(triple).filter(|turn| !forest.is_stated[turn.group]) {
                forest.join(&[turn]);
                self.assume(format!("Triangle {}", spaced(&triple)), rank(&[turn]));
            }
        }
        self.state_distinctness(&turns);
    }

    /// Every line AB with two points P and Q whose sides are known: the surest first, and then
    /// those that are easiest to see in the diagram.
    fn comparisons(&self, turns: &Turns) -> Vec<[Point; 4]> {
        let mut apexes: BTreeMap<[Point; 2], Vec<Point>> = BTreeMap::new();
        for triple in turns.known() {
            for [a, b, apex] in around(&triple) {
                apexes.entry(unordered([a, b])).or_default().push(apex);
            }
        }
        let with_line = |(&[a, b], apexes): (&[Point; 2], &Vec<Point>)| {
            pairs(apexes).map(|[p, q]| [a, b, p, q]).collect::<Vec<_>>()
        };
        let mut comparisons: Vec<_> = apexes.iter().flat_map(with_line).collect();
        comparisons.sort_by_cached_key(|&[a, b, p, q]| {
            let trust = [p, q].map(|apex| turns.of([a, b, apex]).map(|turn| turn.trust));
            let undrawn = |ends: &[Point; 2]| !self.layout.is_drawn(*ends);
            let arms = [[a, p], [b, p], [a, q], [b, q]].into_iter().filter(undrawn).count();
            (trust[0].max(trust[1]), undrawn(&[a, b]), arms)
        });
        comparisons
    }

    /// Says that the ends of a segment differ, where no other hypothesis does.
    fn state_distinctness(&mut self, turns: &Turns) {
        let triangles: Vec<_> = turns.known().map(Vec::from).collect();
        let groups = triangles.iter().chain(&self.layout.lines).chain(&self.stated_convex);
        let known: BTreeSet<_> = groups.flat_map(|group| pairs(group)).map(unordered).collect();
        let unknown: Vec<_> = self.measured.difference(&known).copied().collect();
        for [a, b] in unknown {
            self.assume(format!("{a} ≠ {b}"), Rank::Side(Trust::Measured));
        }
    }
}

fn rank(turns: &[Turn]) -> Rank {
    Rank::Side(turns.iter().map(|turn| turn.trust).max().unwrap_or(Trust::Weak))
}
