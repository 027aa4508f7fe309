//! The table of school theorems.

use std::sync::LazyLock;

use crate::figure::matching::Query;
use crate::pattern::{self, Pattern};

/// The rules that go together. A figure is studied with some of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Anywhere,
    Plane,
    Space,
    Areas,
    Trigonometry,
    Coordinates,
}

/// How a solution speaks of a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It goes without saying.
    Silent,
    /// The checker needs no theorem for it.
    Routine,
    /// The name of a theorem of the library.
    Theorem(&'static str),
}

#[derive(Debug)]
pub struct Rule {
    pub topic: Topic,
    pub standing: Standing,
    /// What the prose gives as its reason. It may be empty.
    pub reason: &'static str,
    /// The premises, then the conclusion.
    pub query: Query,
}

impl Rule {
    pub fn conclusion(&self) -> &Pattern {
        self.query.patterns.last().expect("a rule has a conclusion")
    }

    /// The premises that must be derived.
    pub fn premises(&self) -> impl Iterator<Item = &Pattern> {
        let patterns = &self.query.patterns;
        patterns[..patterns.len() - 1].iter().filter(|pattern| !pattern.is_seen())
    }
}

pub static RULES: LazyLock<Vec<Rule>> = LazyLock::new(|| {
    let (mut topic, mut standing, mut reason) = (Topic::Anywhere, Standing::Silent, "");
    let mut rules = Vec::new();
    for line in include_str!("../../tables/theorems.txt").lines() {
        match line {
            "[anywhere]" => topic = Topic::Anywhere,
            "[plane]" => topic = Topic::Plane,
            "[space]" => topic = Topic::Space,
            "[areas]" => topic = Topic::Areas,
            "[trigonometry]" => topic = Topic::Trigonometry,
            "[coordinates]" => topic = Topic::Coordinates,
            _ if line.is_empty() || line.starts_with("--") => {}
            _ if line.starts_with(' ') => {
                let patterns = line.split('→').map(pattern::claim).map(Pattern::of).collect();
                rules.push(Rule { topic, standing, reason, query: Query::new(patterns) });
            }
            _ => {
                let (name, words) = line.split_once(": ").unwrap_or((line, ""));
                reason = words;
                standing = match name {
                    "silent" => Standing::Silent,
                    "routine" => Standing::Routine,
                    theorem => Standing::Theorem(theorem),
                };
            }
        }
    }
    rules
});
