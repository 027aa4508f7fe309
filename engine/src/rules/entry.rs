//! A line of the rule table.

use serde::Deserialize;

use crate::language::{Expr, Var, Word};

/// How a theorem is used. The namespace that it is in says which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Another way to write a fact or a measure.
    Symmetry,
    /// What its first premise means. It applies to each such fact, and draws what it mentions.
    Unfold,
    /// Routine reasoning, run forwards.
    Routine,
    /// Routine reasoning, run backwards from a claim.
    Intro,
    /// An inequality about one measure or function.
    Bound,
    /// A proof of a side condition, run backwards.
    Side,
    /// A theorem proper, which takes up the layer of a step.
    Theorem,
    /// A rule of a step with directed angles, which has a search of its own.
    Directed,
}

/// A line of the table that the engine cannot use.
#[derive(Debug, thiserror::Error)]
#[error("rule `{rule}`: {why}")]
pub struct TableError {
    /// The name of the rule, or the whole line where that cannot be read.
    pub rule: String,
    /// What is wrong with it.
    pub why: String,
}

#[derive(Debug)]
pub struct Entry {
    /// Within the namespace `Geoint`: its role, its family, then any more parts.
    pub name: String,
    pub role: Role,
    pub doc: String,
    /// For a directed rule, the name of the pattern of points that it declares.
    pub pattern: Option<String>,
    pub plane_only: bool,
    pub variables: usize,
    /// What the library calls each variable.
    pub names: Vec<String>,
    pub premises: Vec<Expr>,
    pub conclusion: Expr,
}

#[derive(Deserialize)]
struct Written<'a> {
    name: String,
    doc: String,
    pattern: Option<String>,
    plane_only: bool,
    variables: Vec<String>,
    #[serde(borrow)]
    premises: Vec<&'a str>,
    conclusion: &'a str,
}

impl Entry {
    pub fn parse(line: &str) -> Result<Entry, TableError> {
        let written: Written = serde_json::from_str(line)
            .map_err(|e| TableError { rule: line.to_owned(), why: e.to_string() })?;
        let fault = |why: String| TableError { rule: written.name.clone(), why };
        let role = match written.name.split('.').next() {
            Some("Symmetry") => Role::Symmetry,
            Some("Unfold") => Role::Unfold,
            Some("Routine") => Role::Routine,
            Some("Intro") => Role::Intro,
            Some("Bound") => Role::Bound,
            Some("Side") => Role::Side,
            Some("Theorem") => Role::Theorem,
            Some("Directed") => Role::Directed,
            _ => return Err(fault("its namespace names no role".into())),
        };
        let variables = written.variables.len();
        let read = |text: &str| {
            let mut tokens = text.split([' ', '(', ')']).filter(|token| !token.is_empty());
            prefix_form(&mut tokens, variables)
                .ok_or_else(|| fault(format!("cannot read `{text}`")))
        };
        let premises = written.premises.iter().map(|text| read(text)).collect::<Result<_, _>>()?;
        let conclusion = read(written.conclusion)?;
        let Written { name, doc, pattern, plane_only, variables: names, .. } = written;
        Ok(Entry { name, role, doc, pattern, plane_only, variables, names, premises, conclusion })
    }

    /// The name that `geo [name]` knows it by: `midline` for `Theorem.midline.length`.
    pub fn family(&self) -> &str {
        family_of(&self.name)
    }

    /// The names in backquotes after "Also named" in its docstring.
    pub fn aliases(&self) -> impl Iterator<Item = &str> {
        let list = self.doc.split_once("Also named").map_or("", |(_, list)| list);
        list.split('`').skip(1).step_by(2)
    }

    /// The families in backquotes in its docstring's sentence "Also cited as …", whose names people
    /// use for this one too.
    pub fn cited_as(&self) -> impl Iterator<Item = &str> {
        let rest = self.doc.split_once("Also cited as").map_or("", |(_, rest)| rest);
        rest.split('.').next().unwrap_or_default().split('`').skip(1).step_by(2)
    }

    pub fn fault(&self, why: &str) -> TableError {
        TableError { rule: self.name.clone(), why: why.to_owned() }
    }
}

/// The family of the rule with this full name.
pub fn family_of(name: &str) -> &str {
    name.split('.').nth(1).unwrap_or_default()
}

/// Whether the rule with this full name takes up the layer of a step.
pub fn is_theorem(name: &str) -> bool {
    let mut parts = name.split('.');
    match parts.next() {
        Some("Directed") => parts.next() != Some(crate::directed::ROUTINE),
        role => role == Some("Theorem"),
    }
}

/// Each word takes a fixed number of arguments, so the brackets say nothing.
fn prefix_form<'a>(tokens: &mut impl Iterator<Item = &'a str>, variables: usize) -> Option<Expr> {
    let token = tokens.next()?;
    if let Some(number) = token.strip_prefix('$') {
        return Some(Var(number.parse().ok()?))
            .filter(|var| var.index() < variables)
            .map(Expr::var);
    }
    let Some(word) = Word::from_key(token) else {
        return token.parse::<u64>().ok().map(Expr::numeral);
    };
    let arguments: Option<Vec<Expr>> =
        word.arguments().iter().map(|_| prefix_form(tokens, variables)).collect();
    Some(Expr::apply(word, arguments?))
}
