//! Reads the proof language: text, to tokens, to a syntax tree, to a [`Solution`].
//!
//! Any text may be given. An error stays within its theorem or proof line, the work is linear in
//! the length of the text, and every expression that comes out is within the [`limits`].

pub mod derived;
mod elaborate;
pub mod layout;
pub mod lexer;
pub mod limits;
mod parse;
mod tree;
pub mod vocabulary;

use crate::diagnostic::{Diagnostic, Span};
use crate::language::{Expr, Solution, Statement};
use lexer::Token;
use parse::Command;
use tree::{Name, StatementFault, Step, Theorem};

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    /// A theorem with a sound statement. Its lines may still be invalid.
    Solution(Solution),
    /// A theorem with a faulty statement, or text outside any theorem, whose `name` is empty.
    Invalid {
        /// The theorem's name.
        name: String,
        /// The hypothesis that has the fault, or else `goal`.
        at: String,
        /// What is wrong, and where.
        diagnostic: Diagnostic,
    },
}

impl Item {
    fn invalid(name: &str, fault: impl Into<StatementFault>) -> Self {
        let StatementFault { hypothesis, diagnostic } = fault.into();
        let at = hypothesis.unwrap_or_else(|| "goal".to_owned());
        Item::Invalid { name: name.to_owned(), at, diagnostic }
    }
}

/// Reads a file of theorems. A file with no theorem gives one [`Item::Invalid`].
pub fn parse_file(text: &str) -> Vec<Item> {
    let tokens = match tokens(text) {
        Ok(tokens) => tokens,
        Err(fault) => return vec![Item::invalid("", fault)],
    };
    let mut items = Vec::new();
    let mut has_theorem = false;
    for command in layout::commands(&tokens).map(parse::command) {
        match command {
            Command::Preamble => {}
            Command::Stray(fault) => items.push(Item::invalid("", fault)),
            Command::Theorem(name, theorem) => {
                has_theorem = true;
                let solution = theorem.and_then(|theorem| solution(name, theorem));
                items.push(solution.map_or_else(|f| Item::invalid(name.text, f), Item::Solution));
            }
        }
    }
    if !has_theorem {
        let fault = Diagnostic::new(Span::default(), "the file has no theorem")
            .hint("state one, as in `theorem name (A B : Point) : dist A B = dist B A := by geo`");
        items.push(Item::invalid("", fault));
        items.truncate(1);
    }
    items
}

/// Reads the binders and goal of a problem. Each `answer(_)` takes the next of `answers`, and any
/// that are left over are ignored. `∈ answer(_)` takes all that are left, as a set.
pub fn parse_problem(statement: &str, answers: &[Expr]) -> Result<Statement, Diagnostic> {
    parse::problem(&tokens(statement)?)
        .and_then(|signature| elaborate::statement(&signature, answers))
        .map_err(|fault| fault.diagnostic)
}

/// Reads bare proof lines for a statement, as a solution called `solution`.
///
/// The spans of the lines and constructed points are in `text`; the statement keeps its own.
pub fn parse_proof(statement: &Statement, text: &str) -> Solution {
    let steps = match tokens(text) {
        Ok(tokens) => parse::steps(&tokens),
        Err(fault) => vec![Step::lone(Err(fault.clone()), fault.span)],
    };
    let name = Name { text: "solution", span: Span::default() };
    elaborate::solution(name, statement.clone(), steps)
}

/// Reads a number with no variables, such as `2 * √3` or `75°`.
pub fn parse_number(text: &str) -> Result<Expr, Diagnostic> {
    elaborate::closed_number(&parse::lone_term(&tokens(text)?)?)
}

fn tokens(text: &str) -> Result<Vec<Token<'_>>, Diagnostic> {
    limits::TEXT.check(text.len(), Span::default())?;
    Ok(lexer::tokens(text))
}

fn solution(name: Name, theorem: Theorem) -> Result<Solution, StatementFault> {
    let statement = elaborate::statement(&theorem.signature, &[])?;
    Ok(elaborate::solution(name, statement, theorem.proof))
}
