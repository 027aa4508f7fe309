//! The library's theorems about directed angles, and where in a figure to look for each.

use super::ROUTINE;
use super::claim::Claim;
use super::patterns::{PATTERNS, Pattern};
use crate::rules::{Entry, TableError};

/// What a rule declares in place of a pattern of points if it unfolds its first premise. It then
/// applies to each stated fact that is written as that premise is.
const STATED: &str = "stated";

/// The pattern of points that a rule declares, or nothing if it declares [`STATED`].
fn declared_pattern(entry: &Entry) -> Result<Option<Pattern>, TableError> {
    let declared = entry.pattern.as_deref();
    if declared == Some(STATED) {
        return Ok(None);
    }
    let Some(&(name, pattern, points)) = PATTERNS.iter().find(|(name, ..)| Some(*name) == declared)
    else {
        let fault = declared.map_or("it declares no pattern".to_owned(), |name| {
            format!("`{name}` is not a pattern")
        });
        let known = PATTERNS.map(|(name, ..)| name).join(", ");
        return Err(entry.fault(&format!(
            "{fault}: its docstring must say \"Pattern: `name`.\" with one of {known} or {STATED}"
        )));
    };
    if entry.variables != points {
        return Err(entry.fault(&format!(
            "it has {} variables, but the pattern `{name}` has {points} points",
            entry.variables
        )));
    }
    Ok(Some(pattern))
}

/// A theorem of the namespace `Directed`, with its claims as the tables read them.
#[derive(Debug)]
pub struct Rule {
    pub entry: Entry,
    /// The pattern of points to look for. A rule without one unfolds its first premise, which is
    /// matched against stated facts as they are written.
    pub pattern: Option<Pattern>,
    /// Each premise, or nothing for one that is unfolded.
    pub premises: Vec<Option<Claim>>,
    /// Its conclusion, or `None` if that is a word which another rule then unfolds.
    pub conclusion: Option<Claim>,
}

impl Rule {
    pub fn compile(entry: Entry) -> Result<Rule, TableError> {
        let mut premises: Vec<_> = entry.premises.iter().map(Claim::of).collect();
        let conclusion = Claim::of(&entry.conclusion);
        let pattern = declared_pattern(&entry)?;
        let unfolds = pattern.is_none();
        if unfolds {
            *premises.first_mut().ok_or_else(|| entry.fault("it has no premise to unfold"))? = None;
        }
        if premises.iter().skip(usize::from(unfolds)).any(Option::is_none)
            || !unfolds && conclusion.is_none()
        {
            return Err(entry.fault("it has a claim that no table of directed deduction holds"));
        }
        Ok(Rule { entry, pattern, premises, conclusion })
    }

    pub fn is_routine(&self) -> bool {
        self.entry.family() == ROUTINE
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::Rules;

    /// Why a table of one rule about three points, with these further fields, is refused.
    fn refusal(fields: &str) -> Option<String> {
        let table = format!(
            r#"{{"name":"Directed.new",{fields}"doc":"","plane_only":true,"variables":["A","B","C"],"premises":["(Midpoint $0 $1 $2)"],"conclusion":"(Collinear $0 $1 $2)"}}"#
        );
        Rules::parse(&table).err().map(|error| error.to_string())
    }

    #[test]
    fn a_rule_must_declare_a_known_pattern_of_its_own_size() {
        assert_eq!(refusal(r#""pattern":"collinear","#), None);
        assert_eq!(refusal(r#""pattern":"stated","#), None);
        for (fields, message) in [
            ("", "rule `Directed.new`: it declares no pattern: its docstring must say"),
            (r#""pattern":"cord","#, "`cord` is not a pattern"),
            (r#""pattern":"cord","#, "with one of collinear, chord, "),
            (r#""pattern":"chord","#, "it has 3 variables, but the pattern `chord` has 4 points"),
        ] {
            let refusal = refusal(fields).unwrap();
            assert!(refusal.contains(message), "{refusal}");
        }
    }
}
