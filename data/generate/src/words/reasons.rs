//! The reason that the prose gives for a step.

/// How a solution speaks of a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// The step goes without saying.
    Unsaid,
    /// The step is written, and needs no reason.
    Plain,
    /// The step is written with these words in brackets. They may have choices in them.
    Words(String),
}

impl Reason {
    /// The reason that a table's wording stands for.
    pub(crate) fn worded(wording: &str) -> Reason {
        match wording {
            "unsaid" => Reason::Unsaid,
            "none" | "" => Reason::Plain,
            words => Reason::Words(words.to_owned()),
        }
    }
}

/// What justifies a step, in the proof and in the prose.
#[derive(Debug)]
pub(crate) struct Warrant {
    /// The name that the step must give to `geo`. A routine step needs none.
    pub theorem: Option<&'static str>,
    pub reason: Reason,
}

/// Each name of a family or of a member that has its own wording, with that wording.
fn wordings() -> impl Iterator<Item = (&'static str, &'static str)> {
    let rows = include_str!("../../tables/reasons.txt").lines();
    let rows = rows.filter(|row| !row.is_empty() && !row.starts_with("--"));
    rows.map(|row| row.split_once(": ").expect("a row has a name and its wording"))
}

/// The reason for the rule with this full name, whose family has this description.
pub(crate) fn reason(name: &str, description: &str) -> Reason {
    let member = name.split_once('.').map_or(name, |(_role, member)| member);
    let family = member.split('.').next().unwrap_or(member);
    let row = |wanted: &str| wordings().find(|(name, _)| *name == wanted).map(|(_, words)| words);
    match row(member).or_else(|| row(family)) {
        Some(wording) => Reason::worded(wording),
        None if description.is_empty() => Reason::Plain,
        None => Reason::Words(clause(description)),
    }
}

/// The first sentence of a description, as it reads within another sentence.
fn clause(description: &str) -> String {
    let first = description.split(". ").next().unwrap_or(description).trim_end_matches('.');
    let first = first.trim_end_matches(", and conversely");
    // A name keeps its capital, as in "Heron's formula".
    let is_name = first.split(' ').next().is_some_and(|word| word.contains('\''));
    let mut letters = first.chars();
    match letters.next() {
        Some(capital) if !is_name => capital.to_lowercase().chain(letters).collect(),
        _ => first.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use geoint_engine::rules::Rules;

    use super::*;

    #[test]
    fn each_wording_is_for_a_rule_of_the_library() {
        for (name, _) in wordings() {
            assert!(Rules::library().family(name).is_some(), "{name}");
        }
    }

    #[test]
    fn a_member_comes_before_its_family_and_that_before_the_docstring() {
        let words = |text: &str| Reason::Words(text.to_owned());
        assert_eq!(reason("Routine.coordinates.distance", "Doc."), words("the distance formula"));
        assert_eq!(reason("Routine.coordinates.level", "Doc."), Reason::Plain);
        assert_eq!(reason("Theorem.new.part", "The first. The second."), words("the first"));
        assert_eq!(reason("Theorem.heron", "Heron's formula."), words("Heron's formula"));
    }
}
