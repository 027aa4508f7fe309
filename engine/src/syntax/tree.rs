//! The syntax tree: the text's structure, with no name resolved.

use crate::diagnostic::{Diagnostic, Span};

/// A name, or a symbol in its usual spelling.
#[derive(Clone, Copy, Debug)]
pub struct Name<'a> {
    pub text: &'a str,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Term<'a> {
    pub kind: TermKind<'a>,
    pub span: Span,
}

#[derive(Clone, Debug)]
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

    /// The number of its words, names and numerals.
    pub fn size(&self) -> usize {
        1 + match &self.kind {
            TermKind::Numeral(_) | TermKind::Answer(None) => 0,
            TermKind::Apply(_, parts) | TermKind::Answers(parts) => {
                parts.iter().map(Term::size).sum()
            }
            TermKind::Real(inside) | TermKind::Answer(Some(inside)) => inside.size(),
            TermKind::Quantified(.., set, body) => set.iter().chain([body]).map(|t| t.size()).sum(),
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
    /// The lines under a bullet, under `calc`, or after a `by` that ends this line.
    pub body: Vec<Step<'a>>,
}

impl<'a> Step<'a> {
    /// A line with no name, and no lines under it.
    pub fn lone(kind: Result<StepKind<'a>, Diagnostic>, span: Span) -> Self {
        Step { name: None, kind, span, indent: 0, body: Vec::new() }
    }
}

#[derive(Debug)]
pub enum StepKind<'a> {
    Construct(Name<'a>, Term<'a>),
    Connect(Term<'a>, Term<'a>),
    /// `have` or `obtain`, with a claim.
    Have(Pattern<'a>, Term<'a>, Proof<'a>),
    /// `have`, `obtain` or `rcases`, of a fact that a term gives.
    Take(Pattern<'a>, Term<'a>),
    Close(Reason<'a>),
    /// `let`, or `set` with any name for its equation.
    Let(Name<'a>, Term<'a>, Option<Name<'a>>),
    Open(Opening<'a>),
    /// A tactic such as `rw`, with the names in it.
    Rewrite(Vec<Name<'a>>),
    /// `·`
    Bullet,
    /// `<;>` or `all_goals`
    Each(Reason<'a>),
    Calc,
    /// A step of a `calc`. The first may be a lone term, with no proof.
    Link(Term<'a>, Option<Proof<'a>>),
    ByCases(Name<'a>, Term<'a>),
    Intro(Vec<Pattern<'a>>),
    /// A line after which it is enough to prove something else.
    Turn(Turn<'a>),
}

/// What justifies a claim.
#[derive(Debug)]
pub enum Proof<'a> {
    Step(Reason<'a>),
    /// The body of the line.
    Lines,
}

#[derive(Debug)]
pub enum Turn<'a> {
    /// `left`, or `right` if true.
    Side(bool),
    Exfalso,
    /// `show`, with its proof if that is in the same line.
    Show(Term<'a>, Option<Proof<'a>>),
}

/// Names for a fact or its parts. Longer lists nest to the right, as `∧` and `∨` do.
#[derive(Clone, Debug)]
pub enum Pattern<'a> {
    Name(Name<'a>),
    /// `⟨a, b⟩`
    Both(Box<[Pattern<'a>; 2]>),
    /// `a | b`
    Either(Box<[Pattern<'a>; 2]>),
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

#[derive(Clone, Debug)]
pub enum Reason<'a> {
    /// `geo`, or `geo [names]`
    Geo(Option<Vec<Name<'a>>>),
    Exact(Name<'a>),
    Sorry,
    /// One of Mathlib's tactics, or a term that is more than a name, with the names in it.
    Routine(Vec<Name<'a>>),
    /// `⟨a, b⟩`. `constructor` is a tuple of two holes.
    Tuple(Vec<Member<'a>>),
}

/// One place of a tuple.
#[derive(Clone, Debug)]
pub struct Member<'a> {
    /// The hole `?_` has none.
    pub reason: Option<Reason<'a>>,
    /// The same text as a term, since the first place may hold the point of an `∃`.
    pub term: Option<Term<'a>>,
    pub span: Span,
}
