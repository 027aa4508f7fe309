//! Requests and replies, as `lean/GeointEngine.lean` writes and reads them.

use geoint_engine::check::{Fault, Options, Steps, Verdict};
use geoint_engine::diagnostic::{Diagnostic, Span};
use geoint_engine::language::Tactic;
use serde::{Deserialize, Serialize};

use crate::term::Term;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Request {
    pub question: Question,
    pub solid: bool,
    /// The local context, as far as it is in the language.
    pub entries: Vec<Entry>,
    /// What the whole theorem asks, if that is known and is in the language.
    pub asked: Option<Term>,
    pub goal: Option<Term>,
    pub theorems: Theorems,
    pub steps: Steps,
    pub step_depth: usize,
}

impl Request {
    pub fn options(&self) -> Options {
        Options { steps: self.steps, step_depth: self.step_depth, explain: true }
    }
}

/// The theorems that a step names. A bare `geo` has no list.
pub type Theorems = Option<Vec<String>>;

pub fn geo(theorems: &Theorems) -> Tactic {
    theorems.as_ref().map_or(Tactic::Geo, |names| Tactic::GeoWith {
        facts: Vec::new(),
        theorems: names.iter().map(|name| (name.clone(), Span::default())).collect(),
    })
}

#[derive(Clone, Copy, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "camelCase")]
pub enum Question {
    /// A proof of the goal.
    Prove,
    /// Whether the goal is true in the figures.
    Test,
    /// Whether what the last entry names is there in the figures.
    Exist,
    /// A picture.
    Draw,
}

#[derive(Deserialize)]
pub struct Entry {
    pub name: String,
    pub role: Role,
    /// Whether it is a binder of the theorem.
    pub stated: bool,
    /// The claim, or the value. A variable has none.
    pub term: Term,
    /// Those of the `geo` that proved the fact. Any other proof counts as routine.
    pub theorems: Theorems,
}

#[derive(Clone, Copy, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    Point,
    Number,
    /// A number that is bound in braces, and so may occur in an answer.
    Parameter,
    /// A point with a definition.
    Constructed,
    /// The distance between two points that are joined.
    Joined,
    /// Any other value that has a name.
    Named,
    /// A fact that comes with no proof: a hypothesis, a case, or what `intro` gives.
    Supposed,
    /// A hypothesis that a tactic has since removed. It still shapes the figures.
    Cleared,
    /// The fact of a `have`.
    Proved,
    /// The fact of a `have` whose proof has an error.
    Failed,
}

#[derive(Default, Serialize)]
pub struct Reply {
    /// For the worker's term builder, after its length in four bytes.
    #[serde(skip)]
    pub job: Option<Vec<u8>>,
    pub error: Option<String>,
    pub verdict: Option<Verdict>,
    /// What each binder of the job's theorem is to be given.
    pub arguments: Vec<Argument>,
    /// The families of theorems that the step uses.
    pub theorems: Vec<String>,
    /// The entries whose facts it uses.
    pub facts: Vec<usize>,
    pub svg: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Argument {
    /// The variable or the fact at this place among the entries.
    Entry { place: usize },
    /// A claim read from the figure, which the binder has after so many premises.
    Condition { claim: Term, premises: usize },
}

impl Reply {
    /// A failure of the machinery, which is no verdict.
    pub fn failure(why: &str) -> Reply {
        Reply { error: Some(why.to_owned()), ..Reply::default() }
    }

    /// The job, or a length of 0, and then the rest as JSON.
    pub fn into_bytes(mut self) -> Vec<u8> {
        let mut bytes = self.job.take().unwrap_or(vec![0; 4]);
        serde_json::to_writer(&mut bytes, &self).expect("a reply is plain data");
        bytes
    }
}

impl From<Fault> for Reply {
    fn from(Fault { verdict, diagnostic, .. }: Fault) -> Reply {
        let notes = diagnostic.notes.iter().map(|note| format!("\nnote: {note}"));
        let hints = diagnostic.hints.iter().map(|hint| format!("\nhelp: {hint}"));
        let rest: String = notes.chain(hints).collect();
        let error = format!("{verdict}: {}{rest}", diagnostic.message);
        Reply { error: Some(error), verdict: Some(verdict), ..Reply::default() }
    }
}

pub fn fault(verdict: Verdict, message: &str) -> Fault {
    Fault { verdict, diagnostic: Diagnostic::new(Span::default(), message), figure: None }
}

pub fn over_limit(diagnostic: Diagnostic) -> Fault {
    Fault { verdict: Verdict::Invalid, diagnostic, figure: None }
}
