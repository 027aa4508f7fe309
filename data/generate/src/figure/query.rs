//! Plans a search for the points of a figure that make some patterns true.

use geoint_engine::language::{Drawing, Expr, Sort, Word};

use super::symmetry::ordered_letters;
use crate::pattern::{Atom, Pattern};

/// What one level of the search chooses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pick {
    Point,
    /// A line, under just one of its names.
    Line,
    /// A plane, under just one of its names.
    Plane,
    /// Two triangles of one shape.
    Triangles,
}

/// Some letters to bind, and what can be tested once they are.
#[derive(Debug)]
pub(crate) struct Level {
    pub pick: Pick,
    pub slots: Vec<usize>,
    /// Pairs of letters that must be different points, and pairs that must be joined. The second
    /// of a pair is a letter of this level.
    pub apart: Vec<(usize, usize)>,
    pub sides: Vec<(usize, usize)>,
    /// Pairs of letters whose first must be no later a point than the second.
    pub ordered: Vec<(usize, usize)>,
    /// The patterns that can now be tested, by their places.
    pub tests: Vec<usize>,
}

/// Patterns, with the order in which to bind their letters.
#[derive(Debug)]
pub(crate) struct Query {
    pub patterns: Vec<Pattern>,
    pub levels: Vec<Level>,
}

/// Letters that are bound together.
type Group = (Pick, Vec<usize>);

fn letters(expr: &Expr) -> Vec<usize> {
    expr.variables().iter().map(|var| var.index()).collect()
}

fn each_two(letters: &[usize]) -> Vec<(usize, usize)> {
    let earlier = |(place, &b): (usize, &usize)| letters[..place].iter().map(move |&a| (a, b));
    letters.iter().enumerate().flat_map(earlier).filter(|(a, b)| a != b).collect()
}

fn sides(pattern: &Pattern) -> Vec<(usize, usize)> {
    let of = |atom: &Atom| -> Vec<_> {
        atom.sides()
            .iter()
            .map(|&(a, b)| (atom.slots()[a].into(), atom.slots()[b].into()))
            .collect()
    };
    pattern.atoms().flat_map(of).collect()
}

impl Query {
    /// For the site of a piece. Different letters are different points, and every segment that a
    /// pattern names must be there.
    pub(crate) fn of_site(patterns: Vec<Pattern>) -> Query {
        let all: Vec<usize> = patterns.iter().flat_map(|pattern| letters(&pattern.expr)).collect();
        let sides: Vec<_> = patterns.iter().flat_map(sides).collect();
        Query::new(patterns, Vec::new(), &each_two(&all), &sides)
    }

    /// For the instances of a rule. Letters may fall on one point, as the foot of an altitude may
    /// on a vertex. A side condition needs no segments.
    pub(crate) fn of_rule(patterns: Vec<Pattern>) -> Query {
        let mut groups: Vec<Group> = two_triangles(&patterns).into_iter().collect();
        let mut apart = Vec::new();
        for pattern in &patterns {
            pattern.expr.walk(&mut |part| match part.word() {
                Some(Word::Line) if is_only_a_name(part, &patterns) => {
                    groups.push((Pick::Line, letters(part)));
                }
                Some(Word::Plane) if is_only_a_name(part, &patterns) => {
                    groups.push((Pick::Plane, letters(part)));
                }
                // These hold of any points if two of them are one, and then say nothing.
                Some(Word::Collinear | Word::Concyclic) => apart.extend(each_two(&letters(part))),
                _ => {}
            });
        }
        let shown = patterns.iter().filter(|pattern| !pattern.is_condition());
        let sides: Vec<_> = shown.flat_map(sides).collect();
        let mut query = Query::new(patterns, groups, &apart, &sides);
        let level_of = |levels: &[Level], letter: usize| {
            levels.iter().position(|level| level.slots.contains(&letter)).unwrap_or_default()
        };
        let is_alone = |letter| query.levels[level_of(&query.levels, letter)].pick == Pick::Point;
        for (a, b) in ordered_letters(&query.patterns, is_alone) {
            let last = level_of(&query.levels, a).max(level_of(&query.levels, b));
            query.levels[last].ordered.push((a, b));
        }
        query
    }

    /// How many points, lines and planes it binds.
    pub(crate) fn objects(&self) -> usize {
        let count =
            |level: &Level| if level.pick == Pick::Triangles { level.slots.len() } else { 1 };
        self.levels.iter().map(count).sum()
    }

    pub(crate) fn picks_a_plane(&self) -> bool {
        self.levels.iter().any(|level| level.pick == Pick::Plane)
    }

    /// A letter that is in none of the `groups` is bound alone.
    fn new(
        patterns: Vec<Pattern>,
        groups: Vec<Group>,
        apart: &[(usize, usize)],
        sides: &[(usize, usize)],
    ) -> Query {
        let mut waiting: Vec<Group> = Vec::new();
        let singles = patterns.iter().flat_map(|pattern| letters(&pattern.expr));
        for group in groups.into_iter().chain(singles.map(|letter| (Pick::Point, vec![letter]))) {
            if waiting.iter().all(|(_, slots)| slots.iter().all(|slot| !group.1.contains(slot))) {
                waiting.push(group);
            }
        }
        let (mut levels, mut bound) = (Vec::new(), Vec::new());
        // Each level is the one that rules out the most, and of those the first.
        let strictness = |level: &Level| {
            let tests = level.tests.iter().filter(|&&test| !patterns[test].is_open());
            (tests.count(), level.sides.len())
        };
        while let Some((place, level)) = (waiting.iter())
            .map(|group| Level::new(group, &bound, &patterns, apart, sides))
            .enumerate()
            .min_by_key(|(_, level)| std::cmp::Reverse(strictness(level)))
        {
            bound.extend(waiting.remove(place).1);
            levels.push(level);
        }
        Query { patterns, levels }
    }
}

impl Level {
    /// The level that binds a group, after the letters that are `bound`.
    fn new(
        (pick, slots): &Group,
        bound: &[usize],
        patterns: &[Pattern],
        apart: &[(usize, usize)],
        sides: &[(usize, usize)],
    ) -> Level {
        let completes = |letters: &[usize]| {
            letters.iter().any(|letter| slots.contains(letter))
                && letters.iter().all(|letter| slots.contains(letter) || bound.contains(letter))
        };
        let completed = |pairs: &[(usize, usize)]| {
            let mut pairs: Vec<_> = (pairs.iter().filter(|&&(a, b)| completes(&[a, b])))
                .map(|&(a, b)| if slots.contains(&b) { (a, b) } else { (b, a) })
                .collect();
            pairs.sort_unstable();
            pairs.dedup();
            pairs
        };
        Level {
            pick: *pick,
            slots: slots.clone(),
            apart: completed(apart),
            sides: completed(sides),
            ordered: Vec::new(),
            tests: (0..patterns.len())
                .filter(|&p| completes(&letters(&patterns[p].expr)))
                .collect(),
        }
    }
}

/// The six different letters of a rule's congruent or similar triangles.
fn two_triangles(patterns: &[Pattern]) -> Option<Group> {
    let alike = |p: &&Pattern| p.expr.word().map(Word::drawing) == Some(Drawing::Triangles);
    let corners = letters(&patterns.iter().find(alike)?.expr);
    let differ = (1..corners.len()).all(|place| !corners[..place].contains(&corners[place]));
    differ.then_some((Pick::Triangles, corners))
}

/// Whether a rule uses the letters of a line or a plane for nothing but to name it, and to say
/// that it is a proper one or lies in some plane. Any other name would then give the same instance.
fn is_only_a_name(object: &Expr, patterns: &[Pattern]) -> bool {
    fn is_used_otherwise(expr: &Expr, object: &Expr) -> bool {
        match expr.word() {
            _ if expr == object => false,
            Some(Word::Coplanar | Word::Triangle | Word::Not) => false,
            Some(word) => (word.arguments().iter().zip(expr.arguments())).any(|(sort, part)| {
                *sort == Sort::Point && object.arguments().contains(part)
                    || is_used_otherwise(part, object)
            }),
            None => false,
        }
    }
    let is_in_a_condition_only =
        (patterns.iter().filter(|pattern| !pattern.is_condition())).all(|pattern| {
            letters(object).iter().all(|letter| !letters(&pattern.expr).contains(letter))
        });
    !is_in_a_condition_only && patterns.iter().all(|p| !is_used_otherwise(&p.expr, object))
}
