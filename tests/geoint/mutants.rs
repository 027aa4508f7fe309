//! No accepted mutant of an example is false in figures that the checker has not seen.
//!
//! `GEOINT_MUTANTS` sets how many are tried. With `--nocapture`, the test prints their verdicts.

use std::collections::BTreeMap;
use std::ops::{ControlFlow, Range};

use fastrand::Rng;
use geoint_engine::check::{Options, Verdict};
use geoint_engine::figure::{self, Truth};
use geoint_engine::language::{Action, Solution, Sort};
use geoint_engine::syntax::{Item, parse_file};
use geoint_support::ordered;

use crate::common::{CHECKER, LINES, accepted, solution};

/// How many times the checker's work goes into the independent figures.
const EFFORT: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Mutation {
    SwapPoint,
    ChangeNumber,
    DropHypothesis,
    ChangeWord,
    /// Moves a line into a nested proof or out of one.
    Indent,
}

/// Each may take the place of another in its row.
const ALIKE: [&[&str]; 18] = [
    &[" ∥ ", " ⟂ "],
    &[" + ", " - ", " * ", " / "],
    &[" = ", " < ", " ≤ ", " ≠ "],
    &[" ≅ ", " ∼ "],
    &["Convex ", "Parallelogram ", "Rectangle ", "Rhombus ", "Square "],
    &["Between ", "Midpoint ", "Collinear ", "Triangle "],
    &["Cube ", "Cuboid "],
    &["SameSide ", "OppositeSides "],
    &["(ellipse ", "(hyperbola ", "(upright_hyperbola ", "(conic "],
    &[" parabola ", " upright_parabola "],
    &[" LeftFocus ", " RightFocus ", " Focus ", " Vertex ", " OnRightBranch "],
    &["minimum ", "maximum "],
    &["Minimal ", "Maximal "],
    &["sin ", "cos ", "tan "],
    &[" ∧ ", " ∨ "],
    &["· left", "· right", "· exfalso"],
    &[".1", ".2", ".symm"],
    &["linarith", "geo", "constructor <;> linarith"],
];

/// The names and numerals in the hypotheses, the goal and the proof lines.
fn words(text: &str, solution: &Solution) -> Vec<Range<usize>> {
    let Solution { statement, lines, .. } = solution;
    let claims = statement.hypotheses.iter().map(|h| &h.claim).chain([&statement.goal]);
    // The claim of a nested proof is written apart from the line that closes it.
    let stated = lines.iter().filter_map(|line| match &line.action {
        Action::Have(claim, _) if claim.span.start < line.span.start => Some(claim),
        _ => None,
    });
    let spans = claims.chain(stated).map(|claim| claim.span).chain(lines.iter().map(|l| l.span));
    let mut words = Vec::new();
    for span in spans {
        let is_gap = |c: char| !c.is_alphanumeric() && !"_'".contains(c);
        let mut start = span.start;
        for piece in text[span.start..span.end].split_inclusive(is_gap) {
            words.push(start..start + piece.trim_end_matches(is_gap).len());
            start += piece.len();
        }
    }
    words
}

impl Mutation {
    const ALL: [Mutation; 5] =
        [Self::SwapPoint, Self::ChangeNumber, Self::DropHypothesis, Self::ChangeWord, Self::Indent];

    fn apply(self, text: &str, rng: &mut Rng) -> Option<String> {
        let solution = solution(text);
        let mut words = words(text, &solution);
        let (place, new) = match self {
            Self::SwapPoint => {
                let points = solution.variables.iter().filter(|v| v.sort == Sort::Point);
                words.retain(|word| points.clone().any(|point| point.name == text[word.clone()]));
                let place = rng.choice(words)?;
                let others: Vec<_> = points
                    .filter(|point| point.span.end < place.start)
                    .filter(|point| point.name != text[place.clone()])
                    .collect();
                (place, rng.choice(others)?.name.clone())
            }
            Self::ChangeNumber => {
                let number = |word: Range<usize>| Some((text[word.clone()].parse().ok()?, word));
                let numbers: Vec<(u64, _)> = words.into_iter().filter_map(number).collect();
                let (old, place) = rng.choice(numbers)?;
                (place, rng.choice([old + 1, old.abs_diff(1), 2 * old, old / 2])?.to_string())
            }
            Self::ChangeWord => {
                let row = rng.choice(ALIKE)?;
                let (old, new) = (rng.choice(row)?, rng.choice(row)?);
                let places = text.match_indices(old).filter(|(at, _)| *at > solution.span.end);
                let (at, _) = rng.choice(Vec::from_iter(places))?;
                (at..at + old.len(), (*new).to_owned())
            }
            Self::Indent => {
                let breaks = text.match_indices("\n    ").map(|(at, _)| at + 1);
                let at = rng.choice(Vec::from_iter(
                    breaks.filter(|&at| at > solution.statement.goal.span.end),
                ))?;
                (at..at + 2, rng.choice(["", "    "])?.to_owned())
            }
            // Its name stays, for the lines that cite it.
            Self::DropHypothesis => {
                let span = rng.choice(&solution.statement.hypotheses)?.claim.span;
                (span.start..span.end, "0 = 0".to_owned())
            }
        };
        Some([&text[..place.start], &new, &text[place.end..]].concat()).filter(|new| new != text)
    }
}

/// Distinct texts, each one mutation from an accepted example, or two where one gives nothing new.
fn mutants(count: usize) -> BTreeMap<String, Mutation> {
    let examples = Vec::from_iter(accepted().into_iter().chain(LINES.iter()));
    let mut rng = Rng::with_seed(1);
    let nested = Vec::from_iter(examples.iter().copied().filter(|e| e.has_habits));
    let mut mutants = BTreeMap::new();
    for mutation in Mutation::ALL.into_iter().cycle().take(20 * count) {
        if mutants.len() == count {
            break;
        }
        let example = rng.choice(&examples).unwrap();
        // The few examples in Lean's habits get a fifth of the mutants.
        let example = rng.choice(&nested).filter(|_| rng.usize(..5) == 0).unwrap_or(example);
        let Some(mut text) = mutation.apply(&example.text, &mut rng) else { continue };
        if mutants.contains_key(&text) && matches!(parse_file(&text)[..], [Item::Solution(_)]) {
            text = rng.choice(Mutation::ALL).unwrap().apply(&text, &mut rng).unwrap_or(text);
        }
        mutants.entry(text).or_insert(mutation);
    }
    mutants
}

/// Tests every claim in fresh figures, and gives the number of those.
fn confirm(solution: &Solution, seed: u64) -> Result<usize, String> {
    let Solution { statement, variables, .. } = solution;
    let mut figures = figure::sample_seeded(statement, seed, EFFORT);
    for figure in &mut figures {
        for definition in variables.iter().filter_map(|variable| variable.definition.as_ref()) {
            // A claim about a point that does not exist is not false.
            drop(figure.construct(definition));
        }
        let claims = solution.unsupposed_lines().filter_map(|(_, line)| match &line.action {
            Action::Have(claim, _) => Some(claim),
            _ => None,
        });
        for claim in claims.chain([&statement.goal]) {
            if figure.truth(&claim.expr) == Ok(Truth::Fails) {
                let place = figure.coordinates(variables, statement.space);
                return Err(format!("`{}` is false at {place}", claim.expr.display(variables)));
            }
        }
    }
    Ok(figures.len())
}

/// A mutant's verdict, and the number of fresh figures that confirm it.
fn try_mutant(text: &str, seed: u64) -> Result<(Verdict, usize), String> {
    let options = Options { explain: false, ..Options::default() };
    let report = CHECKER.check_file(text, options).map_err(|error| error.to_string())?.remove(0);
    if report.verdict < Verdict::Conditional {
        return Ok((report.verdict, 0));
    }
    let figures = confirm(&solution(text), seed).map_err(|why| {
        format!("{} on {:?}, but {why}", report.verdict, report.show(&report.conditions))
    })?;
    Ok((report.verdict, figures))
}

#[test]
fn no_accepted_mutant_is_false() {
    let count = std::env::var("GEOINT_MUTANTS").map_or(300, |count| count.parse().unwrap());
    let mutants = mutants(count);
    let mut verdicts = BTreeMap::<(Mutation, Verdict), usize>::new();
    let (mut confirmed, mut failures) = (0, Vec::new());
    let work = |(seed, (text, mutation)): (u64, (&String, &Mutation))| {
        (*mutation, try_mutant(text, seed).map_err(|why| format!("{text}{why}\n")))
    };
    _ = ordered::map(ordered::all_cores(), (1..).zip(&mutants), work, |(mutation, result)| {
        match result {
            Ok((verdict, figures)) => {
                *verdicts.entry((mutation, verdict)).or_default() += 1;
                confirmed += usize::from(figures > 0);
            }
            Err(failure) => failures.push(failure),
        }
        ControlFlow::<()>::Continue(())
    });

    for ((mutation, verdict), count) in &verdicts {
        println!("{count:>6} {verdict:<12} {mutation:?}");
    }
    println!("of {} mutants, fresh figures confirm {confirmed}", mutants.len());
    assert!(failures.is_empty(), "{} failures:\n\n{}", failures.len(), failures.join("\n"));
    // A line that is moved is seldom false, since its place changes only what it may use.
    for mutation in Mutation::ALL.into_iter().filter(|&mutation| mutation != Mutation::Indent) {
        assert!(
            verdicts.contains_key(&(mutation, Verdict::Refuted)),
            "{mutation:?} breaks nothing"
        );
    }
    let rejected = verdicts.iter().filter(|((_, verdict), _)| *verdict < Verdict::Conditional);
    assert!(rejected.map(|(_, count)| count).sum::<usize>() >= mutants.len() / 2);
    assert!(confirmed >= mutants.len() / 50);
}

#[test]
fn fresh_figures_expose_a_claim_that_holds_in_one_configuration_only() {
    let solution = solution(include_str!("../../examples/wrong/other_configuration.lean"));
    assert!(confirm(&solution, 1).is_err());
}
