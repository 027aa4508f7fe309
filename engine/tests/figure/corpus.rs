//! Reads `statements.txt`.

use geoint_engine::figure::{Figure, Truth};
use geoint_engine::language::{Expr, Statement};
use geoint_engine::syntax::parse_problem;

pub struct Entry {
    pub name: &'static str,
    /// Its goal says nothing, so that the sampler gets no hint.
    pub statement: Statement,
    /// Each line, with its claim.
    pub expectations: Vec<(&'static str, Expr)>,
    pub impossible: bool,
}

pub fn statement(binders: &str, goal: &str) -> Statement {
    let text = format!("{binders} : {goal}");
    parse_problem(&text, &[]).unwrap_or_else(|fault| panic!("{text}: {}", fault.message))
}

pub fn entries() -> Vec<Entry> {
    let blocks = include_str!("statements.txt").split("\n\n");
    (blocks.filter(|block| !block.starts_with("--")))
        .map(|block| {
            let mut lines = block.lines().map(str::trim);
            let (name, binders) = lines.next().unwrap().split_once(' ').unwrap();
            let claim = |line: &'static str| {
                Some((line, statement(binders, line.split_once(' ')?.1).goal.expr))
            };
            let expectations: Vec<_> = lines.filter_map(claim).collect();
            let impossible = block.trim_end().ends_with("\n  impossible");
            assert_eq!(impossible, expectations.is_empty(), "{name}");
            Entry { name, statement: statement(binders, "0 = 0"), expectations, impossible }
        })
        .collect()
}

impl Entry {
    /// What these figures get wrong.
    pub fn faults(&self, figures: &[Figure]) -> Vec<String> {
        if figures.is_empty() != self.impossible {
            return vec![format!("{}: {} figures", self.name, figures.len())];
        }
        let truths = |claim| figures.iter().map(move |figure| figure.truth(claim).ok());
        let all = |claim, truth| truths(claim).all(|found| found == Some(truth));
        let some = |claim, truth| truths(claim).any(|found| found == Some(truth));
        let mut faults = Vec::new();
        for hypothesis in &self.statement.hypotheses {
            if !all(&hypothesis.claim.expr, Truth::Holds) {
                faults.push(format!("{}: hypothesis {}", self.name, hypothesis.name));
            }
        }
        for (line, claim) in &self.expectations {
            let met = match line.split(' ').next().unwrap() {
                "always" => all(claim, Truth::Holds),
                "never" => all(claim, Truth::Fails),
                "sometimes" => some(claim, Truth::Holds),
                "either" => some(claim, Truth::Holds) && some(claim, Truth::Fails),
                other => panic!("{}: unknown expectation {other}", self.name),
            };
            if !met {
                faults.push(format!("{}: {line}", self.name));
            }
        }
        faults
    }
}
