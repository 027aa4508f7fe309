//! Matching for a problem with no statement, whose points are known only by their names.

use geoint_engine::figure::Figure;
use geoint_engine::syntax::{parse_problem, parse_proof};

use super::{Comparison, Drawing, Match, Target};

/// The most points that are taken as given.
const MOST: usize = 40;

fn words(text: &str) -> impl Iterator<Item = &str> {
    let code = text.lines().filter_map(|line| line.split("--").next());
    let is_gap = |c: char| !c.is_alphanumeric() && !matches!(c, '\'' | '_');
    code.flat_map(move |line| line.split(is_gap)).filter(|word| !word.is_empty())
}

/// Adds the names such as `A`, `B₁` and `C'` that the lines use and do not construct.
fn gather<'a>(text: &'a str, names: &mut Vec<&'a str>) {
    let (mut constructed, mut before) = (Vec::new(), "");
    for word in words(text) {
        let mut letters = word.chars();
        let is_point = letters.next().is_some_and(|first| first.is_ascii_uppercase())
            && word.len() <= 8
            && letters.all(|c| matches!(c, '0'..='9' | '₀'..='₉' | '\'' | '_'));
        if before == "construct" && constructed.len() < MOST {
            constructed.push(word);
        } else if is_point
            && names.len() < MOST
            && !names.contains(&word)
            && !constructed.contains(&word)
        {
            names.push(word);
        }
        before = word;
    }
}

/// Compares proof lines with the reference's, with no hypotheses on the points that they use.
pub fn without_statement(
    reference: &str,
    segments: Option<&[[String; 2]]>,
    lines: &str,
) -> Comparison {
    let mut names = Vec::new();
    gather(reference, &mut names);
    gather(lines, &mut names);
    let is_solid = words(reference).any(|word| word == "plane");
    let sort = if is_solid { "Point3" } else { "Point" };
    let binders: String = names.iter().map(|name| format!("({name} : {sort}) ")).collect();
    let Ok(mut statement) = parse_problem(&format!("{binders}(given : 0 = 0) : 0 = 0"), &[]) else {
        return Comparison::of(Match::Different);
    };
    statement.hypotheses.clear();
    let figures = [Figure::scattered(statement.variables.iter().map(|v| v.sort), statement.space)];
    let target =
        Target::new(&parse_proof(&statement, reference), segments, &figures).without_symmetries();
    target.compare(&Drawing::new(&parse_proof(&statement, lines), &figures))
}
