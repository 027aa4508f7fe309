//! The way that a text is spelled and spaced does not change what it says.

use geoint_engine::language::Action;
use geoint_engine::syntax::{Item, parse_file};

use crate::{claim, examples};

#[test]
fn spellings_of_a_claim_agree() {
    let rows = include_str!("spellings.txt").lines();
    for row in rows.filter(|row| !row.is_empty() && !row.starts_with("--")) {
        let (first, others) = row.split_once(" <=> ").unwrap();
        for other in others.split(" <=> ") {
            assert_eq!(claim(other), claim(first), "{other}");
        }
    }
}

/// All that a file of one theorem says, apart from its spans.
fn meaning(text: &str) -> Vec<String> {
    let [Item::Solution(solution)] = &parse_file(text)[..] else { panic!("{text}") };
    let statement = &solution.statement;
    let mut said = vec![format!("{:?} {:?}", statement.goal.expr, statement.answers)];
    for variable in &solution.variables {
        assert_eq!(text[variable.span.start..variable.span.end], variable.name);
        said.push(format!("{} {:?}", variable.name, variable.definition));
    }
    said.extend(statement.hypotheses.iter().map(|h| format!("{} {:?}", h.name, h.claim.expr)));
    said.extend(solution.lines.iter().map(|line| match &line.action {
        Action::Have(claim, _) => format!("{} {:?}", line.at, claim.expr),
        Action::Close(_) => text[line.span.start..line.span.end].split_whitespace().collect(),
        other => format!("{other:?}"),
    }));
    said
}

#[test]
fn examples_read_the_same_however_typed() {
    #[rustfmt::skip]
    let ascii = [
        ("∠", "angle"), ("°", " deg"), ("√", "sqrt "), ("∥", "||"), ("⟂", "_|_"), ("∈", "in"),
        ("¬", "not"), ("△", "triangle"), ("≅", "~="),
    ];
    for (path, clean) in examples() {
        let variants = [
            format!("\u{feff}{clean}"),
            clean.replace('\n', "\r\n"),
            clean.replace("  ", "\t"),
            clean.replace(' ', "\u{a0}"),
            clean.replace("\n  ", "\n"),
            ascii.iter().fold(clean.clone(), |text, (from, to)| text.replace(from, to)),
        ];
        for variant in variants {
            assert_eq!(meaning(&variant), meaning(&clean), "{}", path.display());
        }
    }
}
