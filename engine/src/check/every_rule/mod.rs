//! Tests that every rule of the table fires.
//!
//! A rule fires on an example if the checker proves the example and the certificate cites the rule.
//! The example is made from the rule itself, so a new rule is tested as soon as it is in the table.
//! A rule that such an example cannot show has a written one in `written.txt`.

mod example;

use rayon::prelude::*;

use super::{Options, Problem};
use crate::certificate::{Reason, Step};
use crate::figure::{self, Figure};
use crate::language::{Expr, Solution};
use crate::rules::{Entry, Role, Rules, TABLE};
use crate::syntax::{Item, parse_file};

/// Each rule of the table, with its line there.
fn table() -> Vec<(Entry, &'static str)> {
    TABLE.lines().map(|line| (Entry::parse(line).unwrap(), line)).collect()
}

/// The written examples, each with the rules that it is there for.
fn written() -> Vec<(Vec<&'static str>, Solution)> {
    let read = |block: &'static str| {
        let (names, text) = block.split_once('\n').unwrap();
        match parse_file(text).remove(0) {
            Item::Solution(solution) => (names.split_whitespace().collect(), solution),
            invalid => panic!("the example for {names} is invalid: {invalid:?}"),
        }
    };
    include_str!("written.txt").split("\n-- Fires: ").skip(1).map(read).collect()
}

/// A library of one rule and the symmetries. With the whole library, another rule often reaches the
/// conclusion first.
fn alone(rule: &Entry, table: &[(Entry, &str)]) -> &'static Rules {
    let kept =
        table.iter().filter(|(entry, _)| entry.role == Role::Symmetry || entry.name == rule.name);
    let lines = Vec::from_iter(kept.map(|(_, line)| *line));
    Box::leak(Box::new(Rules::parse(&lines.join("\n")).unwrap()))
}

/// The theorems that the proof of an example cites, or why it has no proof.
fn cited(
    rules: &'static Rules,
    example: &Solution,
    figures: &[Figure],
) -> Result<Vec<String>, String> {
    let problem = Problem::with(rules, &example.statement, figures.to_vec())
        .map_err(|_| "no figure was found")?;
    let attempt = problem.attempt(example, Options { explain: false, ..Options::default() });
    attempt.findings.into_iter().try_for_each(|finding| {
        finding.outcome.map(drop).map_err(|fault| fault.diagnostic.message)
    })?;
    let name = |step: Step| match step.reason {
        Reason::Theorem { name, .. } => Some(name),
        _ => None,
    };
    Ok(attempt.certificate.steps.into_iter().filter_map(name).collect())
}

/// Says what happened to each of the examples, unless the rule fires on one.
fn fires(rule: &Entry, table: &[(Entry, &str)], examples: &[Solution]) -> Result<(), String> {
    let mut report = format!("{} does not fire:", rule.name);
    let libraries = [("alone", alone(rule, table)), ("in the library", Rules::library())];
    for example in examples {
        let figures = figure::sample(&example.statement, None);
        for (company, rules) in libraries {
            let why = match cited(rules, example, &figures) {
                Ok(names) if names.contains(&rule.name) => return Ok(()),
                Ok(names) => format!("the proof cites only {names:?}"),
                Err(why) => why,
            };
            report += &format!("\n  {:?}, {company}: {why}", example.statement.space);
        }
    }
    Err(report)
}

/// The search leaves some symmetries out, which serve to compare expressions. One of those fires if
/// its two sides get one canonical form.
fn identifies(rule: &Entry) -> Result<(), String> {
    match rule.conclusion.arguments() {
        [left, right]
            if left != right && left.canonical(&Expr::clone) == right.canonical(&Expr::clone) =>
        {
            Ok(())
        }
        _ => Err(format!("{} does not give its sides one canonical form", rule.name)),
    }
}

#[test]
fn every_rule_fires() {
    let (table, written) = (table(), written());
    for name in written.iter().flat_map(|(names, _)| names) {
        assert!(table.iter().any(|(rule, _)| rule.name == *name), "`{name}` is no rule");
    }
    let failure = |(rule, _): &(Entry, &str)| {
        let is_searched = Rules::library().rules.iter().any(|known| known.entry.name == rule.name);
        if rule.role == Role::Symmetry && !is_searched {
            return identifies(rule).err();
        }
        let own = written.iter().find(|(names, _)| names.contains(&rule.name.as_str()));
        let examples = own.map_or_else(|| example::from_rule(rule), |(_, own)| vec![own.clone()]);
        fires(rule, &table, &examples).err()
    };
    let failures: Vec<String> = table.par_iter().filter_map(failure).collect();
    assert!(
        failures.is_empty(),
        "{}\n{} of {} rules do not fire. Mend or delete each, or write an example for it in written.txt.",
        failures.join("\n"),
        failures.len(),
        table.len()
    );
}

/// A pattern of points offers each arrangement in only some of its orders, which depend on the
/// figure and on the order of the variables. A family must not miss its conclusion in the others.
#[test]
fn a_directed_family_applies_in_any_figure_and_any_order_of_the_points() {
    const ORDERS: u64 = 6;
    let table = table();
    let failure = |(rule, _): &(Entry, &str)| {
        (0..ORDERS).find_map(|seed| {
            let example = example::shuffled(rule, seed);
            let figures = figure::sample(&example.statement, None);
            assert!(!figures.is_empty(), "{} has no figure", rule.name);
            let why =
                figures.chunks(1).find_map(|one| cited(Rules::library(), &example, one).err())?;
            Some(format!("{}, with seed {seed}: {why}", rule.name))
        })
    };
    let with_pattern = |(rule, _): &&(Entry, &str)| {
        Rules::library()
            .directed
            .iter()
            .any(|known| known.pattern.is_some() && known.entry.name == rule.name)
    };
    let rules = Vec::from_iter(table.iter().filter(with_pattern));
    let failures: Vec<String> = rules.par_iter().copied().filter_map(failure).collect();
    assert!(!rules.is_empty() && failures.is_empty(), "{}", failures.join("\n"));
}
