//! Derived words whose meanings hide their symmetry, such as `Equilateral A B C`.
//!
//! The parser leaves only the meaning, so the word is found again by matching against it.

use std::sync::LazyLock;

use geoint_engine::language::{Expr, Kind};
use geoint_engine::syntax::parse_problem;
use geoint_verifier::matching::all_orders;

use super::tree::Orders;

const LETTERS: [&str; 8] = ["A", "B", "C", "D", "E", "F", "G", "H"];

pub struct Derived {
    pub name: String,
    pub orders: Orders,
    /// In the variables from 0, one for each argument.
    meaning: Expr,
}

/// The turn and the flip of a polygon, or of the two ends of a prism together.
fn dihedral(sides: usize, ends: usize) -> Vec<Vec<usize>> {
    let each_end = |moved: &dyn Fn(usize) -> usize| {
        (0..sides * ends).map(|i| i / sides * sides + moved(i % sides)).collect()
    };
    let mut symmetries = vec![each_end(&|i| (i + 1) % sides), each_end(&|i| sides - 1 - i)];
    symmetries.push((0..sides * ends).map(|i| (i + sides) % (sides * ends)).collect());
    symmetries
}

impl Derived {
    /// In `goal`, `_` stands for the points. The word is the whole goal, or its left side.
    fn new(goal: &str, symmetries: &[Vec<usize>]) -> Option<Derived> {
        let count = symmetries[0].len();
        let points = LETTERS[..count].join(" ");
        let is_prism = goal.contains("Prism");
        let sort = if is_prism { "Point3" } else { "Point" };
        let given = if goal.starts_with("area") { "(h : Convex _)" } else { "" };
        let text = format!("(_ : {sort}) {given} : {goal}").replace('_', &points);
        let claim = parse_problem(&text, &[]).ok()?.goal.expr;
        let meaning = if goal.contains('=') { claim.arguments().first()?.clone() } else { claim };
        let name = goal.split(' ').next()?.to_owned();
        Some(Derived { name, orders: all_orders((0..count).collect(), symmetries), meaning })
    }
}

static WORDS: LazyLock<Vec<Derived>> = LazyLock::new(|| {
    let triangles = ["Equilateral _", "centroid _ = A", "orthocentre _ = A"];
    let polygons = ["Regular _", "Convex _", "area _ = 0"];
    let prisms = ["RightPrism _", "Prism _"];
    let families = [(&triangles[..], 3..=3, 1), (&polygons, 5..=8, 1), (&prisms, 3..=4, 2)];
    let mut words = Vec::new();
    for (goals, sizes, ends) in families {
        for symmetries in sizes.map(|sides| dihedral(sides, ends)) {
            words.extend(goals.iter().filter_map(|goal| Derived::new(goal, &symmetries)));
        }
    }
    words
});

/// The word that an expression is the meaning of, with its arguments.
pub fn fold(expr: &Expr) -> Option<(&'static Derived, Vec<Expr>)> {
    WORDS.iter().filter(|word| word.meaning.word() == expr.word()).find_map(|word| {
        let mut points = [None; LETTERS.len()];
        let is_match = matches(&word.meaning, expr, &mut points);
        is_match.then(|| (word, points.into_iter().flatten().cloned().collect()))
    })
}

fn matches<'a>(pattern: &Expr, expr: &'a Expr, points: &mut [Option<&'a Expr>]) -> bool {
    match pattern.kind() {
        Kind::Var(var) => *points[var.index()].get_or_insert(expr) == expr,
        Kind::Numeral(_) => pattern == expr,
        Kind::Apply(word, parts) => {
            expr.word() == Some(*word)
                && parts.iter().zip(expr.arguments()).all(|(p, e)| matches(p, e, points))
        }
    }
}
