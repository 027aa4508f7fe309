//! A theorem and its proof lines.

use super::{Block, Choice, Expr, Sort, Var, Word};
use crate::diagnostic::{Diagnostic, Span};

/// Where a theorem's points live.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Space {
    /// `Point`
    Plane,
    /// `Point3`
    Solid,
}

impl Space {
    /// What a message calls it.
    pub fn name(self) -> &'static str {
        match self {
            Space::Plane => "the plane",
            Space::Solid => "space",
        }
    }
}

/// A named point or number.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Variable {
    /// Its name in the text.
    pub name: String,
    /// [`Sort::Point`] or [`Sort::Real`].
    pub sort: Sort,
    /// What a constructed point stands for, in earlier variables. The statement's own have none.
    pub definition: Option<Expr>,
    /// Where it is declared or constructed.
    pub span: Span,
}

/// A proposition, and where it is written.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Claim {
    /// The proposition.
    pub expr: Expr,
    /// Where it is in the text.
    pub span: Span,
}

/// A named fact that a statement gives, or that a block supposes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Hypothesis {
    /// The name by which a step cites it.
    pub name: String,
    /// What it says.
    pub claim: Claim,
}

/// What a problem gives and asks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Statement {
    /// Whether the points are in the plane or in space.
    pub space: Space,
    /// The points and numbers that it declares, in order.
    pub variables: Vec<Variable>,
    /// What is given, in order.
    pub hypotheses: Vec<Hypothesis>,
    /// The goal, with each `answer(x)` as plain `x`.
    pub goal: Claim,
    /// The numbers that the goal marks as answers, in order. Each of a set is one. The answer to a
    /// range or a locus is a claim.
    pub answers: Vec<Expr>,
    /// The numbers bound in braces, which are the only variables that an answer may have.
    pub parameters: Vec<Var>,
    /// What the answer is chosen from, where it is no number.
    pub choice: Option<Choice>,
}

impl Statement {
    /// A statement that no text has, with nothing to answer.
    pub(crate) fn of(
        space: Space,
        variables: Vec<Variable>,
        hypotheses: impl IntoIterator<Item = Expr>,
        goal: Expr,
    ) -> Statement {
        let claim = |expr| Claim { expr, span: Default::default() };
        let hypothesis = |expr| Hypothesis { name: String::new(), claim: claim(expr) };
        let hypotheses = hypotheses.into_iter().map(hypothesis).collect();
        let (answers, parameters, choice) = Default::default();
        Statement { space, variables, hypotheses, goal: claim(goal), answers, parameters, choice }
    }

    /// The same question, whatever is answered: each answer is 0.
    #[must_use]
    pub fn unanswered(&self) -> Statement {
        fn blank(expr: &Expr, answers: &[Expr]) -> Expr {
            use Word::{And, Eq, Exists, Forall, Implies, Le, Or, Rounds};
            match expr.word() {
                _ if answers.contains(expr) => Expr::numeral(0u8),
                _ if expr.written().is_some() => expr.clone(),
                Some(word @ (And | Or | Implies | Forall | Exists | Eq | Le | Rounds)) => {
                    Expr::apply(word, expr.arguments().iter().map(|part| blank(part, answers)))
                }
                _ => expr.clone(),
            }
        }
        let expr = match self.goal.expr.extent() {
            Some(extent) => Expr::apply(Word::Eq, [extent.number(), Expr::numeral(0u8)]),
            None if self.choice.is_some() => Expr::absurdity(),
            None => blank(&self.goal.expr, &self.answers),
        };
        let goal = Claim { expr, span: self.goal.span };
        let count = if self.choice.is_some() { 1 } else { self.answers.len() };
        Statement { goal, answers: vec![Expr::numeral(0u8); count], ..self.clone() }
    }
}

/// A statement with its proof.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    /// The theorem's name.
    pub name: String,
    /// The theorem's name in the text.
    pub span: Span,
    /// What is given and what is to be proved.
    pub statement: Statement,
    /// The statement's variables, then the constructed points in order. A [`Var`] indexes these.
    pub variables: Vec<Variable>,
    /// The proof, as a flat list. The lines of a nested proof come before the `have` that it proves.
    pub lines: Vec<Line>,
}

impl Solution {
    /// The name and claim of a fact.
    pub fn fact(&self, fact: FactRef) -> (&str, &Expr) {
        match fact {
            FactRef::Hypothesis(place) => {
                let hypothesis = &self.statement.hypotheses[place];
                (&hypothesis.name, &hypothesis.claim.expr)
            }
            FactRef::Line(place) => match &self.lines[place] {
                Line { at, action: Action::Have(claim, _), .. } => (at, &claim.expr),
                Line {
                    action:
                        Action::Block(
                            Block::Case { supposed, .. }
                            | Block::ByContra(supposed)
                            | Block::Intro(supposed)
                            | Block::Bound(_, supposed),
                        ),
                    ..
                } => (&supposed.name, &supposed.claim.expr),
                Line { at, .. } => (at, &self.statement.goal.expr),
            },
        }
    }
}

/// One line of a proof.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    /// The name of the line's fact or point, or `goal` where it has neither.
    pub at: String,
    /// Where it is in the text.
    pub span: Span,
    /// What it does.
    pub action: Action,
}

/// What a line of a proof does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// `construct X := …`
    Construct(Var),
    /// `connect A B`
    Connect(Expr, Expr),
    /// `have h : … := by …`, or a line that closes a nested proof or one of its blocks.
    Have(Claim, Tactic),
    /// A tactic by itself, aimed at the goal.
    Close(Tactic),
    /// `let a := …`. Later lines have the value in place of the name.
    Let(Expr),
    /// A line that changes the goal, or what is supposed, for the lines after it.
    Block(Block),
    /// A line outside the language.
    Invalid(Diagnostic),
}

/// The justification that a line gives for its claim.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Tactic {
    /// `geo`
    Geo,
    /// `geo [names]`. Names that are not facts in scope are taken for theorems, and looked up later.
    GeoWith {
        /// The hypotheses and earlier lines that it cites.
        facts: Vec<FactRef>,
        /// The other names, each with where it is written.
        theorems: Vec<(String, Span)>,
    },
    /// `exact h`
    Exact(FactRef),
    /// `sorry`
    Sorry,
    /// A step with no theorem: `linarith` and its like, or a term such as `h.1`.
    Routine,
    /// None, since a nested proof ends before any line aims at its claim.
    Missing,
}

impl Tactic {
    /// Whether it names theorems or a fact, which may be the wrong reason for a true claim.
    pub fn gives_reason(&self) -> bool {
        matches!(self, Tactic::Exact(_)) || !self.theorems().is_empty()
    }

    /// The names that it cites and that are not facts, each with where it is written.
    pub fn theorems(&self) -> &[(String, Span)] {
        match self {
            Tactic::GeoWith { theorems, .. } => theorems,
            _ => &[],
        }
    }
}

impl Action {
    /// How a line that claims something is justified.
    pub fn tactic(&self) -> Option<&Tactic> {
        match self {
            Action::Have(_, tactic) | Action::Close(tactic) => Some(tactic),
            _ => None,
        }
    }
}

/// A fact in scope.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum FactRef {
    /// By its place in [`Statement::hypotheses`].
    Hypothesis(usize),
    /// An earlier [`Action::Have`] or what a [`Block`] supposes, by its place in [`Solution::lines`].
    Line(usize),
}
