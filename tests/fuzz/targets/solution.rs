//! Any text parses to theorems and faults, whose spans can be cut from it.

#![no_main]

use geoint_engine::diagnostic::Span;
use geoint_engine::language::Action;
use geoint_engine::syntax::{Item, parse_file};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let within = |span: Span| assert!(text.get(span.start..span.end).is_some(), "{span:?}");
    let items = parse_file(text);
    assert!(!items.is_empty());
    for item in items {
        let solution = match item {
            Item::Solution(solution) => solution,
            Item::Invalid { diagnostic, .. } => {
                within(diagnostic.span);
                continue;
            }
        };
        let statement = &solution.statement;
        let mut claims = Vec::from_iter(statement.hypotheses.iter().map(|given| &given.claim));
        claims.push(&statement.goal);
        for line in &solution.lines {
            within(line.span);
            match &line.action {
                Action::Have(claim, _) => claims.push(claim),
                Action::Invalid(diagnostic) => within(diagnostic.span),
                _ => {}
            }
        }
        for claim in claims {
            within(claim.span);
            assert!(!claim.expr.display(&solution.variables).to_string().is_empty());
        }
    }
});
