//! No verdict gets worse when true lines are inserted, points renamed or facts reordered.
//!
//! `GEOINT_VARIANTS` sets how many variants of the accepted examples are tried, and `GEOINT_SEED` the
//! seed of the first.

use std::ops::ControlFlow;

use fastrand::Rng;
use geoint_engine::check::{Options, Verdict};
use geoint_engine::figure::{Figure, Truth};
use geoint_engine::language::{Action, Solution, Sort, Space, Var};
use geoint_engine::syntax::{Item, parse_file};
use geoint_support::ordered;

use crate::common::{CHECKER, Example, LINES, accepted, solution};

/// Claims about any points. Those that hold in an example's figures are its true lines.
const CLAIMS: [&str; 12] = [
    "dist $0 $1 = dist $2 $3",
    "dist $0 $1 = dist $0 $2",
    "∠ $0 $1 $2 = ∠ $3 $4 $5",
    "∠ $0 $1 $2 = 90°",
    "line $0 $1 ∥ line $2 $3",
    "line $0 $1 ⟂ line $2 $3",
    "Collinear $0 $1 $2",
    "Triangle $0 $1 $2",
    "dist $0 $1 < dist $2 $3",
    "dist $0 $1 ≤ dist $0 $2 + dist $2 $1",
    "area $0 $1 $2 = dist $1 $0 * dist $1 $2 * sin (∠ $0 $1 $2) / 2",
    "dist $1 $2 ^ 2 = dist $0 $1 ^ 2 + dist $0 $2 ^ 2 - 2 * dist $0 $1 * dist $0 $2 * cos (∠ $1 $0 $2)",
];

/// The name of each line that is inserted.
const INSERTED: &str = "inserted";

/// The binders of the statement's variables, with the points in any order.
fn binders(solution: &Solution, rng: &mut Rng) -> String {
    let statement = &solution.statement;
    let point = if statement.space == Space::Plane { "Point" } else { "Point3" };
    let mut binders =
        Vec::from_iter((0..).zip(&statement.variables).map(
            |(place, variable)| match variable.sort {
                Sort::Point => format!("({} : {point})", variable.name),
                _ if statement.parameters.contains(&Var(place)) => {
                    format!("{{{} : ℝ}}", variable.name)
                }
                _ => format!("({} : ℝ)", variable.name),
            },
        ));
    rng.shuffle(&mut binders);
    binders.join(" ")
}

/// The same solution with its variables and hypotheses in another order. A word such as the `volume`
/// of a prism must come after the hypothesis that it needs, so some orders cannot be read.
fn reordered(text: &str, rng: &mut Rng) -> String {
    let solution = solution(text);
    let mut hypotheses = Vec::from_iter(solution.statement.hypotheses.iter().map(|hypothesis| {
        let span = hypothesis.claim.span;
        format!("({} : {})", hypothesis.name, &text[span.start..span.end])
    }));
    rng.shuffle(&mut hypotheses);
    let rest = &text[solution.statement.goal.span.start..];
    let variant =
        format!("theorem t {} {} : {rest}", binders(&solution, rng), hypotheses.join(" "));
    if matches!(parse_file(&variant)[..], [Item::Solution(_)]) { variant } else { text.to_owned() }
}

/// The same solution with the names of its points exchanged.
fn renamed(text: &str, rng: &mut Rng) -> String {
    let points = solution(text).variables.into_iter().filter(|v| v.sort == Sort::Point);
    let mut old = Vec::from_iter(points.map(|point| point.name));
    old.sort();
    old.dedup();
    let mut new = old.clone();
    rng.shuffle(&mut new);
    let is_gap = |c: char| !c.is_alphanumeric() && !"_'".contains(c);
    let rename = |piece: &str| {
        let word = piece.trim_end_matches(is_gap);
        let name = old.iter().position(|name| name == word).map_or(word, |place| &new[place]);
        format!("{name}{}", &piece[word.len()..])
    };
    text.split_inclusive(is_gap).map(rename).collect()
}

/// A claim about the statement's points that holds in all of the figures.
fn true_claim(solution: &Solution, figures: &[Figure], rng: &mut Rng) -> Option<String> {
    let variables = &solution.statement.variables;
    let mut points = Vec::from_iter(variables.iter().filter(|v| v.sort == Sort::Point));
    let point = if solution.statement.space == Space::Plane { "Point" } else { "Point3" };
    let binders = String::from_iter(variables.iter().map(|variable| {
        format!("({} : {})", variable.name, if variable.sort == Sort::Point { point } else { "ℝ" })
    }));
    let template = rng.choice(CLAIMS).filter(|_| points.len() >= 3)?;
    (0..30).find_map(|_| {
        rng.shuffle(&mut points);
        let names = points.iter().cycle().take(6).enumerate();
        let claim = names.fold(template.to_owned(), |claim, (place, point)| {
            claim.replace(&format!("${place}"), &point.name)
        });
        let goal = crate::common::solution(&format!("theorem t {binders} : {claim} := by geo"));
        let holds = |figure: &Figure| figure.truth(&goal.statement.goal.expr) == Ok(Truth::Holds);
        figures.iter().all(holds).then_some(claim)
    })
}

/// The solution with a few true lines before lines of its own that are in no block.
fn padded(example: &Example, rng: &mut Rng) -> String {
    let (solution, mut text) = (solution(&example.text), example.text.clone());
    let plain = solution.lines.iter().take_while(|line| !matches!(line.action, Action::Block(_)));
    let starts = plain.map(|line| line.span.start).filter(|&at| text[..at].ends_with("\n  "));
    let starts = Vec::from_iter(starts.filter(|_| !example.has_habits));
    let mut places = Vec::from_iter((0..4).filter_map(|_| rng.choice(&starts).copied()));
    places.sort_unstable();
    for at in places.into_iter().rev() {
        if let Some(claim) = true_claim(&solution, &example.report.figures, rng) {
            text.insert_str(at, &format!("have {INSERTED} : {claim} := by geo\n  "));
        }
    }
    text
}

/// What got worse in a variant, if anything did.
fn worsening(example: &Example, seed: u64) -> Option<String> {
    let rng = &mut Rng::with_seed(seed);
    let text = renamed(&reordered(&padded(example, rng), rng), rng);
    let options = Options { explain: false, ..Options::default() };
    let report = CHECKER.check_file(&text, options).unwrap().remove(0);
    let mut steps = report.steps(&text);
    // An inserted line with a condition may be false in a figure that was not drawn, and a later
    // line that uses it has that condition too.
    let inserted = steps.extract_if(.., |step| step.at == INSERTED);
    let doubtful = Vec::from_iter(inserted.flat_map(|step| step.conditions));
    steps.retain(|step| {
        step.verdict != Verdict::Conditional
            || step.conditions.iter().any(|c| !doubtful.contains(c))
    });
    let worst = steps.into_iter().min_by_key(|step| step.verdict)?;
    (worst.verdict < example.report.verdict.min(Verdict::Proved))
        .then(|| format!("-- {} was {}: {worst:?}\n{text}", example.name, example.report.verdict))
}

#[test]
fn no_verdict_gets_worse() {
    let setting = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let (count, first): (u64, u64) = (setting("GEOINT_VARIANTS", 100), setting("GEOINT_SEED", 0));
    let mut examples = Vec::from_iter(accepted().into_iter().chain(LINES.iter()));
    // The variants bind each point by its name, which those of an unknown object do not have.
    examples.retain(|e| solution(&e.text).variables.iter().all(|own| own.label() == own.name));
    Rng::with_seed(1).shuffle(&mut examples);
    let mut worse = Vec::new();
    let work = |(seed, example): (u64, &&Example)| worsening(example, seed);
    _ = ordered::map(
        ordered::all_cores(),
        (first..first + count).zip(examples.iter().cycle()),
        work,
        |found| {
            worse.extend(found);
            ControlFlow::<()>::Continue(())
        },
    );
    assert!(worse.is_empty(), "{} of {count} got worse:\n\n{}", worse.len(), worse.join("\n"));
}
