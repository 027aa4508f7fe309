//! One of a response's outermost proof lines, and what it does to the goal.

use std::ops::Range;

use geoint_engine::syntax::layout::{self, FINISHING, Node, REWRITING, STEPS, TACTICS};
use geoint_engine::syntax::lexer::Token;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// `have`, `construct`, `let`, or a line outside the language.
    Step,
    Connect,
    /// A tactic by itself, or a `calc`.
    Closing,
    /// A tactic such as `simp`, which closes the goal if no line follows it.
    Rewriting,
    /// `by_contra`, `use`, `left` and their like, which change the goal.
    Turn,
    /// `cases`, after which only its arms can be closed.
    Split,
    /// `| inl`, `| inr`, `bound` or `attained`.
    Arm,
    /// `constructor`, `by_cases` and their like, whose goals are proved in order.
    Branch,
    /// A bullet, or another line that closes some of those goals.
    Subgoal,
}

impl Role {
    fn of(tokens: &[Token]) -> Role {
        let has = |text: &str| tokens.iter().any(|token| token.is(text));
        let mut stated = tokens.iter().take_while(|token| !token.is_one_of(&[":", ":="]));
        let mut pattern = tokens.iter().skip_while(|token| !token.is("with"));
        match tokens[0].text {
            _ if tokens[0].is_dot => Role::Subgoal,
            "<;>" | "all_goals" => Role::Subgoal,
            "connect" => Role::Connect,
            "cases" => Role::Split,
            "constructor" | "by_cases" | "cases'" => Role::Branch,
            "refine" if has("?_") => Role::Branch,
            "rcases" if pattern.any(|token| token.is("|")) => Role::Branch,
            "have" | "obtain" | "rintro" if stated.any(|token| token.is("|")) => Role::Branch,
            "show" if has("by") || has("from") => Role::Closing,
            "calc" | "refine" => Role::Closing,
            "by_contra" | "use" | "intro" | "rintro" | "left" | "right" | "exfalso" => Role::Turn,
            head if TACTICS.contains(&head) || FINISHING.contains(&head) => Role::Closing,
            head if REWRITING.contains(&head) => Role::Rewriting,
            _ if layout::opens_block(tokens) => Role::Arm,
            _ => Role::Step,
        }
    }
}

/// A proof line, with any lines of text that continue it, and the lines of its nested proof.
#[derive(Clone)]
pub(super) struct Line<'a> {
    /// Where it is in bytes of the response, and how far it is beyond the margin of its block. The
    /// same follows for each line under it.
    pub rows: Vec<(Range<usize>, usize)>,
    pub role: Role,
    /// What a line that introduces a name says before `:=`.
    pub head: Vec<&'a str>,
    pub is_one_word: bool,
}

impl<'a> Line<'a> {
    /// `offset` is where the tokens' text begins in the response.
    pub(super) fn new(node: &Node<'_, 'a>, offset: usize, margin: u32) -> Line<'a> {
        let (tokens, role) = (node.line, Role::of(node.line));
        let introduces = role == Role::Step && tokens[0].is_one_of(STEPS);
        let head = tokens.iter().take_while(|token| introduces && !token.is(":="));
        let mut line = Line {
            rows: Vec::new(),
            role,
            head: head.map(|token| token.text).collect(),
            is_one_word: tokens.len() == 1 && node.body.is_empty(),
        };
        let column = if node.body.is_empty() { tokens[0].indent } else { tokens[0].column };
        line.add_rows(node, column, offset, margin);
        line
    }

    /// Gives each line a row of its own, to the left of the lines that are under it.
    fn add_rows(&mut self, Node { line, body }: &Node, column: u32, offset: usize, margin: u32) {
        let (first, last) = (&line[0], &line[line.len() - 1]);
        let inner = body.first().filter(|_| !first.is("calc")).map(|inner| inner.line[0].column);
        let column = inner.map_or(column, |inner| column.min(inner.saturating_sub(1)));
        let range = offset + first.span.start..offset + last.span.end;
        self.rows.push((range, column.saturating_sub(margin) as usize));
        body.iter().for_each(|node| self.add_rows(node, node.line[0].column, offset, margin));
    }
}
