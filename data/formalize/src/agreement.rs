//! Whether the answer that the kernel has checked is the record's.

use geoint_engine::language::{Expr, Statement, Word};
use geoint_verifier::answer::{self, Quantity, Unit};
use geoint_verifier::record::Record;

use super::numbers::{is_near, value};

/// The finest decimal place that a rounded answer is taken to have.
const MOST_PLACES: i32 = 6;

/// The statement's answer as a final answer, where it has one.
pub(crate) fn answer(record: &Record, statement: &Statement) -> Result<Option<String>, String> {
    if statement.answers.is_empty() {
        return Ok(None);
    }
    let shown =
        statement.answers.iter().map(|answer| answer.display(&statement.variables).to_string());
    let is_set = statement.goal.expr.word() == Some(Word::Or);
    let given = shown.collect::<Vec<_>>().join(if is_set { " or " } else { "; " });
    let known = record.answer.as_deref().and_then(|text| answer::values(text, &record.choices));
    let known = known.unwrap_or_default();
    let agrees = |text| answer::same(text, &given, &record.choices) || rounds_to(statement, &known);
    if !record.answer.as_deref().is_none_or(agrees) {
        return Err(format!(
            "the proof is sound, but {given} is not the problem's answer, so the statement does \
             not say what the problem says"
        ));
    }
    let coarsest = match record.answer {
        Some(_) => known.iter().filter_map(last_place).fold(0.0, f64::max),
        None => 1.0,
    };
    match roundings(&statement.goal.expr).into_iter().all(|unit| unit <= coarsest * 1.000_001) {
        true => Ok(Some(given)),
        false => Err("the goal rounds more coarsely than the problem does; give the exact value, \
                      or round as the problem says"
            .to_owned()),
    }
}

/// As it is written, so an angle in degrees is their number.
fn written(quantity: &Quantity) -> f64 {
    if quantity.unit == Unit::Degrees { quantity.value.to_degrees() } else { quantity.value }
}

/// The value of its last digit, if it is a whole number or a short decimal.
fn last_place(quantity: &Quantity) -> Option<f64> {
    let ends_at =
        |place: &f64| is_near(written(quantity), (written(quantity) / place).round() * place);
    (0..=MOST_PLACES).map(|places| 10f64.powi(-places)).find(ends_at)
}

/// Whether the record has decimals to which the statement's exact answers round.
fn rounds_to(statement: &Statement, known: &[Quantity]) -> bool {
    let rounds = |(exact, rounded): (&Expr, &Quantity)| {
        let in_degrees = rounded.unit == Unit::Degrees || has(exact, &[Word::Degrees]);
        let exact = value(exact).map(|x| if in_degrees { x.to_degrees() } else { x });
        let place = last_place(rounded).map(|place| place.min(0.1)).filter(|_| rounded.decimal);
        exact.zip(place).is_some_and(|(x, place)| (x - written(rounded)).abs() <= place / 2.0)
    };
    known.len() == statement.answers.len() && statement.answers.iter().zip(known).all(rounds)
}

fn has(expr: &Expr, words: &[Word]) -> bool {
    expr.word().is_some_and(|word| words.contains(&word))
        || expr.arguments().iter().any(|part| has(part, words))
}

/// The unit of each rounding in a goal, in degrees where its answer may be an angle.
fn roundings(goal: &Expr) -> Vec<f64> {
    let mut units = Vec::new();
    goal.walk(&mut |part| {
        if let (Some(Word::Rounds), [_, unit, answer]) = (part.word(), part.arguments()) {
            let unit = value(unit).unwrap_or(f64::INFINITY);
            units.push(if has(answer, &[Word::Degrees, Word::Pi]) {
                unit.to_degrees()
            } else {
                unit
            });
        }
    });
    units
}
