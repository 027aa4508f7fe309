//! The base figures and constructions of the tables. `docs/generate.md` describes their format.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use geoint_engine::language::Expr;

use super::query::Query;
use crate::pattern::{self, Pattern, slot};

/// The kind of figure that a base begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    Triangle,
    Quadrilateral,
    Circle,
    Lines,
    Composite,
    Solid,
    Graph,
}

impl Family {
    pub(crate) fn is_plane(self) -> bool {
        !matches!(self, Family::Solid | Family::Graph)
    }

    fn named(name: &str) -> &'static [Family] {
        use Family::*;
        match name {
            "triangle" => &[Triangle],
            "quadrilateral" => &[Quadrilateral],
            "circle" => &[Circle],
            "lines" => &[Lines],
            "composite" => &[Composite],
            "solid" => &[Solid],
            "graph" => &[Graph],
            "polygon" => &[Triangle, Quadrilateral, Composite],
            "plane" => &[Triangle, Quadrilateral, Circle, Lines, Composite],
            _ => panic!("the generator's tables name an unknown family `{name}`"),
        }
    }
}

/// Where a new point is put.
#[derive(Debug)]
pub(crate) enum Position {
    Coordinates(Vec<Expr>),
    Construction(Expr),
}

/// One way to put a piece's points down: whole numbers to pick, and a position for each letter.
#[derive(Debug)]
pub(crate) struct Layout {
    pub picks: Vec<(usize, RangeInclusive<i32>)>,
    pub positions: Vec<(usize, Position)>,
}

/// A claim that a piece adds to the statement.
#[derive(Debug)]
pub(crate) struct Hypothesis {
    pub text: &'static str,
    /// Absent where the text has numbers to fill in.
    pub expr: Option<Expr>,
    /// Whether a proof must use it. The others are used through what the piece gives.
    pub is_essential: bool,
}

/// An entry of the tables: a base, a construction or an auxiliary point.
#[derive(Debug, Default)]
pub(crate) struct Piece {
    pub name: &'static str,
    pub families: Vec<Family>,
    pub weight: usize,
    /// What must be true of its *site*, which is the points that it is built on. A base has none.
    pub upon: Option<Query>,
    pub layouts: Vec<Layout>,
    /// The letters of the points and unknown numbers that it adds.
    pub new: Vec<usize>,
    /// What must be true of a layout, besides the hypotheses.
    pub checks: Vec<Expr>,
    pub hypotheses: Vec<Hypothesis>,
    /// What the hypotheses, or the construction, say without a step.
    pub gives: Vec<Expr>,
    /// The segments that are always drawn, and those that are drawn if they are used.
    pub draws: Vec<(usize, usize)>,
    pub joins: Vec<(usize, usize)>,
    pub sentence: &'static str,
    /// Names for its new points. Empty where any will do.
    pub names: Vec<&'static str>,
    /// Auxiliary points that are likely to help with it. Each list is tried as a whole.
    pub invitations: Vec<Vec<Invitation>>,
}

/// A hint that an auxiliary piece is likely to help: its name, and the letters of the hinting piece
/// that its own letters stand for, in the order of the alphabet.
#[derive(Debug)]
pub(crate) struct Invitation {
    pub name: &'static str,
    pub letters: Vec<usize>,
}

impl Invitation {
    fn read(text: &'static str) -> Invitation {
        let (name, letters) = text.rsplit_once(' ').expect("a name and its letters");
        Invitation { name, letters: letters.chars().map(slot).collect() }
    }
}

fn entries(table: &'static str) -> Vec<Piece> {
    let lines =
        |entry: &'static str| entry.lines().filter(|line| !line.starts_with("--")).collect();
    let entries = table.split("\n\n").map(lines).filter(|lines: &Vec<_>| !lines.is_empty());
    entries.map(|lines| Piece::read(&lines)).collect()
}

pub(crate) static BASES: LazyLock<Vec<Piece>> =
    LazyLock::new(|| entries(include_str!("../../tables/bases.txt")));
pub(crate) static CONSTRUCTIONS: LazyLock<Vec<Piece>> =
    LazyLock::new(|| entries(include_str!("../../tables/constructions.txt")));
pub(crate) static AUXILIARY: LazyLock<Vec<Piece>> =
    LazyLock::new(|| entries(include_str!("../../tables/auxiliary.txt")));

fn first_letter(text: &str) -> usize {
    slot(text.trim().chars().next().expect("a letter"))
}

fn position(text: &str) -> (usize, Position) {
    let position = match text.split_once("= (").filter(|_| text.contains(',')) {
        Some((_, list)) => {
            Position::Coordinates(list[..list.len() - 1].split(',').map(pattern::number).collect())
        }
        None => Position::Construction(pattern::claim(text).arguments()[1].clone()),
    };
    (first_letter(text), position)
}

fn site_pattern(claim: Expr) -> Pattern {
    let pattern = Pattern::of(claim).filter(Pattern::is_testable);
    pattern.expect("a figure can test each claim after `upon`")
}

fn range(text: &str) -> (usize, RangeInclusive<i32>) {
    let (low, high) = text[1..].trim().split_once("..").expect("a range such as `a 2..9`");
    let end = |end: &str| end.parse().expect("the ends of a range are whole numbers");
    (first_letter(text), end(low)..=end(high))
}

impl Piece {
    /// The letters of the points that it is built on, in the order of the alphabet.
    pub(crate) fn old(&self) -> Vec<usize> {
        let patterns = self.upon.iter().flat_map(|query| &query.patterns);
        let mut letters: Vec<usize> =
            patterns.flat_map(|pattern| pattern.expr.variables()).map(|var| var.index()).collect();
        letters.sort_unstable();
        letters.dedup();
        letters
    }

    fn read(lines: &[&'static str]) -> Piece {
        let (name, tags) = lines[0].split_once(": ").expect("an entry begins `name: families`");
        let mut piece = Piece { name, weight: 2, ..Piece::default() };
        for tag in tags.split(' ') {
            match tag.parse() {
                Ok(weight) => piece.weight = weight,
                Err(_) => piece.families.extend(Family::named(tag)),
            }
        }
        let (mut picks, mut unknowns) = (Vec::new(), Vec::new());
        for line in &lines[1..] {
            let (key, rest) = line.trim().split_once(' ').expect("a key and its value");
            let parts = rest.split("; ");
            let claims = parts.clone().map(pattern::claim);
            let sides = rest.split(' ').map(|ends| (first_letter(ends), first_letter(&ends[1..])));
            match key {
                "upon" => piece.upon = Some(Query::of_site(claims.map(site_pattern).collect())),
                "pick" => picks = parts.map(range).collect(),
                "at" => {
                    let positions = parts.map(position).collect();
                    piece.layouts.push(Layout { picks: picks.clone(), positions });
                }
                "unknown" => unknowns.extend(rest.split(' ').map(first_letter)),
                "check" => piece.checks.extend(claims),
                "given" | "with" => piece.hypotheses.extend(parts.map(|text| Hypothesis {
                    text,
                    expr: (!text.contains('[')).then(|| pattern::claim(text)),
                    is_essential: key == "given",
                })),
                "gives" => piece.gives.extend(claims),
                "draw" => piece.draws.extend(sides),
                "join" => piece.joins.extend(sides),
                "invites" => piece.invitations.push(parts.map(Invitation::read).collect()),
                "say" => piece.sentence = rest,
                "names" => piece.names = rest.split(' ').collect(),
                _ => panic!("`{name}` in the generator's tables has the unknown key `{key}`"),
            }
        }
        // The letter S is scratch, and no point of the figure.
        piece.new = piece.layouts[0].positions.iter().map(|(letter, _)| *letter).collect();
        piece.new.retain(|&letter| letter != slot('S'));
        piece.new.sort_unstable();
        piece.new.extend(unknowns);
        piece
    }
}
