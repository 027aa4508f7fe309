//! Reads a predicate, as the facts that it says together.

use super::equation::Equation;
use super::fact::{Fact, Id};
use super::measure::Measure;
use super::parse::{Fault, Problem, malformed};
use crate::fraction::Fraction;

/// Each predicate, with what follows its name.
const PREDICATES: [(&str, &str); 17] = [
    ("coll ncoll", "three or more different points"),
    ("cyclic", "four or more different points"),
    ("diff lcompute", "two points"),
    ("midp obtuse_angle", "three points"),
    (RIGHT_ANGLES, "three points"),
    ("perp npara nperp acompute rcompute", "four points"),
    ("cong para", "four points, or more in pairs"),
    ("circle", "four points or more"),
    ("eqangle eqangle6 eqratio eqratio6", "eight points, or more in fours"),
    ("simtri simtri* simtri2 simtrir", "six points"),
    ("contri contri* contri2 contrir", "six points"),
    ("eqratio3 sameclock sameside nsameside", "six points"),
    ("rconst r2const", "four points and a ratio, such as `1/2`"),
    ("lconst l2const", "two points and a positive number"),
    ("s_angle aconst", "three or four points and an angle"),
    ("lequation", "terms such as `2 a b` or `-1/2 a b * c d`, and then their sum"),
    ("aequation", "terms such as `2 a b c d`, and then their sum as an angle"),
];
/// The predicates of Pythagoras' theorem, which say that the angle at their first point is right.
const RIGHT_ANGLES: &str =
    "pythagorean_premises pythagorean_conclusions PythagoreanPremises PythagoreanConclusions";
/// The predicates that a clause may have beside its constructions, to choose among figures.
const CONDITIONS: &str = "diff ncoll npara nperp obtuse_angle sameclock sameside nsameside";

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

pub(super) fn is_condition(call: &str) -> bool {
    call.split_whitespace().next().is_some_and(|name| is_among(CONDITIONS, name))
}

/// What a goal asks to compute, if it is such a goal and has the right points.
pub(super) fn measure(problem: &Problem, text: &str) -> Option<Measure> {
    let words: Vec<_> = text.split_whitespace().collect();
    let (name, labels) = words.split_first()?;
    let points = problem.points(labels).ok()?;
    match *name {
        "acompute" => points.try_into().ok().map(Measure::Angle),
        "lcompute" => points.try_into().ok().map(Measure::Length),
        "rcompute" => points.try_into().ok().map(Measure::Ratio),
        _ => None,
    }
}

pub(super) fn facts(problem: &Problem, text: &str) -> Result<Vec<Fact>, Fault> {
    let mut words = text.split_whitespace();
    let (name, words): (_, Vec<_>) = (words.next().unwrap_or_default(), words.collect());
    let Some((_, takes)) = PREDICATES.iter().find(|(names, _)| is_among(names, name)) else {
        return Err(Fault::Unstated(format!("`{name}` is not a known goal")));
    };
    let is_label = |word: &&&str| word.starts_with(char::is_alphabetic) && !word.contains('/');
    let (labels, numbers) = words.split_at(words.iter().take_while(is_label).count());
    let points = problem.points(labels)?;
    let one = |fact: Option<Fact>| fact.map(|fact| vec![fact]);
    let facts = match (name, &points[..], numbers) {
        ("lequation", [], _) => one(lengths(problem, numbers)),
        ("aequation", [], _) => one(angles(problem, numbers)),
        ("s_angle" | "aconst", &[a, b, c], [angle]) => {
            one(Fact::with_number("aconst", &[b, a, b, c], degrees(angle)?))
        }
        ("s_angle" | "aconst", _, [angle]) => {
            one(Fact::with_number("aconst", &points, degrees(angle)?))
        }
        (_, _, []) => of_points(name, &points),
        ("aconst", ..) => None,
        // AlphaGeometry writes a ratio as two numbers.
        _ => one(size(&numbers.join("/")).ok().and_then(|n| Fact::with_number(name, &points, n))),
    };
    facts.map_or_else(|| malformed(format!("`{name}` takes {takes}")), Ok)
}

fn of_points(name: &str, points: &[Id]) -> Option<Vec<Fact>> {
    let mirrored = |[a, b, c, d, e, f]: [Id; 6]| Fact::EqualAngles([b, a, b, c, e, f, e, d]);
    match (name, points) {
        ("coll", _) => each_with_first(2, name, &different(points), 1),
        ("cyclic", _) => each_with_first(3, name, &different(points), 1),
        ("ncoll", _) => match each_with_first(2, name, &different(points), 1)? {
            one if one.len() == 1 => Some(one),
            several => Some(vec![Fact::Any(several)]),
        },
        ("cong" | "para", _) => each_with_first(2, name, points, 2),
        ("eqangle" | "eqangle6" | "eqratio" | "eqratio6", _) => each_with_first(4, name, points, 4),
        ("circle", &[o, ref on @ ..]) if on.len() >= 3 => {
            Some(on.windows(2).map(|pair| Fact::EqualLengths([o, pair[0], o, pair[1]])).collect())
        }
        // The parallels AB, CD and MN cut two lines in the same ratios.
        ("eqratio3", &[a, b, c, d, m, n]) => Some(vec![
            Fact::EqualRatios([m, a, m, c, n, b, n, d]),
            Fact::EqualRatios([m, a, a, c, n, b, b, d]),
        ]),
        ("simtri2" | "simtrir", _) => {
            points.try_into().ok().map(|p| vec![Fact::Similar(p), mirrored(p)])
        }
        ("contri2" | "contrir", _) => {
            points.try_into().ok().map(|p| vec![Fact::Congruent(p), mirrored(p)])
        }
        (_, &[a, b, c]) if is_among(RIGHT_ANGLES, name) => {
            Some(vec![Fact::Perpendicular([a, b, a, c])])
        }
        _ => Fact::new(name, points).map(|fact| vec![fact]),
    }
}

fn different(points: &[Id]) -> Vec<Id> {
    let firsts = points.iter().enumerate().filter(|&(at, point)| !points[..at].contains(point));
    firsts.map(|(_, &point)| point).collect()
}

/// The predicate of the first `count` points with each further group of `size` points.
fn each_with_first(count: usize, name: &str, points: &[Id], size: usize) -> Option<Vec<Fact>> {
    let (first, others) = points.split_at_checked(count).filter(|(_, rest)| !rest.is_empty())?;
    others.chunks(size).map(|group| Fact::new(name, &[first, group].concat())).collect()
}

/// Reads `1 a b * a b -2 c d 5`, which is AB² − 2 CD = 5.
fn lengths(problem: &Problem, words: &[&str]) -> Option<Fact> {
    let (total, words) = words.split_last().filter(|(_, terms)| !terms.is_empty())?;
    let mut terms: Vec<(Fraction, Vec<_>)> = Vec::new();
    for group in words.chunks(3) {
        let ends = problem.points(&group[1..]).ok()?.try_into().ok()?;
        match group[0] {
            "*" => terms.last_mut()?.1.push(ends),
            factor => terms.push((Fraction::parse(factor)?, vec![ends])),
        }
    }
    Some(Fact::Lengths(Equation { terms, total: Fraction::parse(total)? }))
}

/// Reads `2 a b c d -1 a b e f 30o`.
fn angles(problem: &Problem, words: &[&str]) -> Option<Fact> {
    let (total, words) = words.split_last().filter(|(_, terms)| !terms.is_empty())?;
    let term = |group: &[&str]| {
        Some((Fraction::parse(group[0])?, problem.points(&group[1..]).ok()?.try_into().ok()?))
    };
    let terms = words.chunks(5).map(term).collect::<Option<_>>()?;
    Some(Fact::Angles(Equation { terms, total: degrees(total).ok()? }))
}

pub(super) fn degrees(word: &str) -> Result<Fraction, Fault> {
    match Fraction::parse_degrees(word) {
        Some(degrees) if degrees.value().abs() <= 360.0 => Ok(degrees),
        _ => malformed(format!(
            "`{word}` is not a number of degrees from -360 to 360\nhelp: write `60`, `60o` or `1pi/3`"
        )),
    }
}

/// A length or a ratio.
pub(super) fn size(word: &str) -> Result<Fraction, Fault> {
    match Fraction::parse(word) {
        Some(size) if size.above > 0 => Ok(size),
        _ => malformed(format!("`{word}` is not a positive number such as `3`, `1/2` or `0.5`")),
    }
}
