//! The syntax tree: the text's structure, with no name resolved.

use crate::diagnostic::{Diagnostic, Span};

/// A name, or a symbol in its usual spelling.
#[derive(Clone, Copy, Debug)]
pub struct Name<'a> {
    pub text: &'a str,
    pub span: Span,
}

#[derive(Debug)]
pub struct Term<'a> {
    pub kind: TermKind<'a>,
    pub span: Span,
}

#[derive(Debug)]
pub enum TermKind<'a> {
    /// Digits, with or without a decimal point.
    Numeral(&'a str),
    /// A name or an operator, with as many arguments as it is given: often none.
    Apply(Name<'a>, Vec<Term<'a>>),
    /// `(x : ℝ)`
    Real(Box<Term<'a>>),
    /// `answer(x)`, or `answer(_)`
    Answer(Option<Box<Term<'a>>>),
    /// `answer({x, y})`, as one answer for each member.
    Answers(Vec<Term<'a>>),
    /// `∃`, `least` or `greatest`, the point that it binds, any claim `P ∈ s`, and the body.
    Quantified(Name<'a>, Name<'a>, Option<Box<Term<'a>>>, Box<Term<'a>>),
}

impl<'a> Term<'a> {
    /// The name, if the term is nothing more.
    pub fn as_name(&self) -> Option<Name<'a>> {
        match &self.kind {
            TermKind::Apply(name, arguments) if arguments.is_empty() => Some(*name),
            _ => None,
        }
    }
}

/// `(A B : Point)` or `(h : Triangle A B C)`
#[derive(Debug)]
pub struct Binder<'a> {
    pub names: Vec<Name<'a>>,
    pub of_type: Term<'a>,
    pub in_braces: bool,
}

/// The binders and the goal of a theorem.
#[derive(Debug)]
pub struct Signature<'a> {
    pub binders: Vec<Binder<'a>>,
    pub goal: Term<'a>,
}

/// A fault in a statement.
#[derive(Debug)]
pub struct StatementFault {
    /// The hypothesis that has it, if one does.
    pub hypothesis: Option<String>,
    pub diagnostic: Diagnostic,
}

impl From<Diagnostic> for StatementFault {
    fn from(diagnostic: Diagnostic) -> Self {
        Self { hypothesis: None, diagnostic }
    }
}

#[derive(Debug)]
pub struct Theorem<'a> {
    pub signature: Signature<'a>,
    pub proof: Vec<Step<'a>>,
}

/// A proof line. Its name is kept even when the rest cannot be read.
#[derive(Debug)]
pub struct Step<'a> {
    /// The fact, point or number that the line introduces.
    pub name: Option<Name<'a>>,
    pub kind: Result<StepKind<'a>, Diagnostic>,
    pub span: Span,
    pub indent: u32,
}

#[derive(Debug)]
pub enum StepKind<'a> {
    Construct(Name<'a>, Term<'a>),
    Connect(Term<'a>, Term<'a>),
    Have(Name<'a>, Term<'a>, Reason<'a>),
    Close(Reason<'a>),
    Let(Name<'a>, Term<'a>),
    Open(Opening<'a>),
}

/// A line that opens a block, or a split into two.
#[derive(Debug)]
pub enum Opening<'a> {
    Cases(Name<'a>),
    /// Whether it is `inr`, and the name of its fact.
    Case(bool, Name<'a>),
    ByContra(Name<'a>),
    Use(Term<'a>),
    Bound(Name<'a>, Name<'a>),
    Attained(Term<'a>),
}

#[derive(Debug)]
pub enum Reason<'a> {
    /// `geo`, or `geo [names]`
    Geo(Option<Vec<Name<'a>>>),
    Exact(Name<'a>),
    Sorry,
}
