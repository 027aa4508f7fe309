//! Imports small problems written in each set's format.

mod conic10k;
mod files;
mod formalgeo;
mod geometry3k;
mod jgex;

use geoint_datasets::{Record, value_of};
use geoint_engine::figure::{Value, sample};
use geoint_engine::language::Expr;
use geoint_engine::syntax::parse_problem;

/// The goal's value in each figure of a record, with angles in degrees.
fn values(record: &Record) -> Result<Vec<f64>, String> {
    let text = record.get("statement").and_then(|text| text.as_str()).ok_or("no statement")?;
    let statement = parse_problem(text, &[Expr::numeral(0u8)]).map_err(|fault| fault.message)?;
    let drawn = |name: &str| {
        let at = &record.get("figure")?[name];
        Some([at[0].as_f64()?, at[1].as_f64()?, 0.0])
    };
    let rough: Vec<_> = statement.variables.iter().map(|variable| drawn(&variable.name)).collect();
    let is_angle = record["answer"].as_str().is_some_and(|answer| answer.ends_with('°'));
    let figures = sample(&statement, Some(&rough));
    let values =
        figures.iter().map(|figure| match figure.value(&statement.goal.expr.arguments()[0]) {
            Ok(Value::Real(value)) if is_angle => Ok(value.to_degrees()),
            Ok(Value::Real(value)) => Ok(value),
            other => Err(format!("{other:?}")),
        });
    values.collect()
}

/// Checks each line of a table: `answer | … | …`. The problem that `import` makes of the other
/// columns must be stated in full, and have that answer in every figure.
fn check_table(table: &str, import: impl Fn(&[&str]) -> Record) {
    let mut faults = Vec::new();
    for line in table.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let columns: Vec<_> = line.split('|').map(str::trim).collect();
        let (expected, record) = (value_of(columns[0]).unwrap(), import(&columns[1..]));
        let values = values(&record);
        let is_right = values.as_ref().is_ok_and(|values| {
            !values.is_empty() && values.iter().all(|value| (value - expected).abs() < 1e-3)
        });
        if !is_right || record.contains_key("omitted") {
            faults.push(format!("{line}\n  {values:.3?}\n  {}", serde_json::Value::from(record)));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn answers_are_read_in_both_notations() {
    for (text, expected) in [
        ("3*sqrt(4)**2/8", 1.5),
        ("\\frac { 7 } { 2 } \\sqrt { 4 }", 7.0),
        ("2 \\frac { 1 } { 4 }", 2.25),
        ("180*acos(1/2)/pi", 60.0),
        ("-2^2", -4.0),
    ] {
        assert!((value_of(text).unwrap() - expected).abs() < 1e-9, "{text}");
    }
    for text in ["", "x + 1", "1/0", "1.2.3", "2 +", &"(".repeat(599), &"(".repeat(100_000)] {
        assert_eq!(value_of(text), None);
    }
}
