//! Measures an import: how many records have a statement and a figure, and whether the goal's
//! value in the figures is the published answer.
//!
//!     cargo run --release -p geoint-datasets --example coverage -- problems.jsonl

use std::collections::BTreeMap;
use std::error::Error;

use geoint_engine::figure::{self, Figure, Truth, sample};
use geoint_engine::language::Expr;
use geoint_engine::syntax::parse_problem;
use serde_json::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    /// One value, which is the published answer or rounds to it.
    Agrees,
    /// One value, which is nearer to the published answer than to any other choice.
    NearestChoice,
    Differs,
    /// Several values, with the published answer among them.
    Ambiguous,
    Undetermined,
    /// The published answer is not a real number.
    UnreadAnswer,
    NoFigure,
    NoStatement,
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("give a file of problem records")?;
    let text = std::fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    let mut outcomes = Vec::new();
    for line in text.lines() {
        let record: Value = serde_json::from_str(line)?;
        let (outcome, detail) = judge(&record);
        let omitted = record["omitted"].as_array().into_iter().flatten();
        let omitted: Vec<_> = omitted.filter_map(|omission| omission["fact"].as_str()).collect();
        if outcome != Outcome::Agrees || !omitted.is_empty() {
            let id = record["id"].as_str().unwrap_or_default();
            println!("{id}\t{outcome:?}\t{detail}\t{}", omitted.join("; "));
        }
        outcomes.push((outcome, omitted.is_empty()));
    }
    let mut counts: BTreeMap<Outcome, usize> = BTreeMap::new();
    outcomes.iter().for_each(|(outcome, _)| *counts.entry(*outcome).or_default() += 1);
    let row = |name: &str, count: usize| {
        eprintln!("{name:32}{count:6}{:7.1}%", 100.0 * count as f64 / outcomes.len() as f64);
    };
    let count = |test: fn(&(Outcome, bool)) -> bool| outcomes.iter().filter(|o| test(o)).count();
    row("records", outcomes.len());
    row("with a statement", count(|o| o.0 < Outcome::NoStatement));
    row("with a figure", count(|o| o.0 < Outcome::NoFigure));
    row("with a figure, nothing omitted", count(|o| o.0 < Outcome::NoFigure && o.1));
    counts.iter().for_each(|(outcome, &count)| row(&format!("  {outcome:?}"), count));
    Ok(())
}

fn judge(record: &Value) -> (Outcome, String) {
    let Some(text) = record["statement"].as_str() else {
        return (Outcome::NoStatement, record["reason"].as_str().unwrap_or_default().to_owned());
    };
    let statement = match parse_problem(text, &[Expr::numeral(0u8)]) {
        Ok(statement) => statement,
        Err(fault) => return (Outcome::NoStatement, fault.message),
    };
    let drawn = |name: &str| {
        let at = &record["figure"][name];
        Some([at[0].as_f64()?, at[1].as_f64()?, 0.0])
    };
    let rough: Vec<_> = statement.variables.iter().map(|variable| drawn(&variable.name)).collect();
    let figures = sample(&statement, Some(&rough));
    let goal = &statement.goal.expr;
    if figures.is_empty() {
        return (Outcome::NoFigure, String::new());
    }
    if statement.answers.is_empty() {
        let holds = figures.iter().all(|figure| figure.truth(goal) == Ok(Truth::Holds));
        return (if holds { Outcome::Agrees } else { Outcome::Differs }, String::new());
    }
    let answer = record["answer"].as_str().unwrap_or_default();
    let is_angle = answer.contains('°') || answer.contains("\\circ");
    let value = |figure: &Figure| match figure.value(&goal.arguments()[0]) {
        Ok(figure::Value::Real(value)) if is_angle => value.to_degrees(),
        Ok(figure::Value::Real(value)) => value,
        _ => f64::NAN,
    };
    let mut values: Vec<f64> = figures.iter().map(value).collect();
    values.sort_by(f64::total_cmp);
    values.dedup_by(|x, y| (*x - *y).abs() <= error(*x));
    let detail = format!("published {answer}, found {:.4?}", &values[..values.len().min(3)]);
    (compare(&values, answer, &record["choices"]), detail)
}

fn compare(values: &[f64], answer: &str, choices: &Value) -> Outcome {
    let Some(published) = geoint_datasets::value_of(answer) else { return Outcome::UnreadAnswer };
    let agrees = |&x: &f64| geoint_datasets::is_published(x, error(x), answer);
    let choices = choices.as_array().into_iter().flatten();
    let choices = choices.filter_map(|choice| geoint_datasets::value_of(choice.as_str()?));
    match values {
        [value] if agrees(value) => Outcome::Agrees,
        [value] => match choices.min_by(|x, y| (x - value).abs().total_cmp(&(y - value).abs())) {
            Some(x) if x == published && (x - value).abs() < 0.05 * x.abs() => {
                Outcome::NearestChoice
            }
            _ => Outcome::Differs,
        },
        _ if values.iter().any(agrees) => Outcome::Ambiguous,
        _ => Outcome::Undetermined,
    }
}

/// How far a value that is read from a figure may be from the exact one.
fn error(x: f64) -> f64 {
    1e-4 * (1.0 + x.abs())
}
