//! Cuts a proof into its lines. A line whose proof has lines of its own ends where they begin.

use super::{
    FINISHING, STEPS, TACTICS, Tokens, ends_tactic, is_algebra, is_habit, length_until, opens_block,
};
use crate::syntax::lexer::{Token, TokenKind};

/// The symbols that a term or a tactic may end with.
const CLOSING_SYMBOLS: &[&str] = &[")", "]", "⟩", "}", "°", "|", "‖", "?_"];

/// The lines of a proof, each with the lines of text that continue it.
pub fn lines<'t, 'a>(mut tokens: Tokens<'t, 'a>) -> impl Iterator<Item = Tokens<'t, 'a>> {
    let mut follows_calc = false;
    let cut = move || {
        let head = tokens.first()?;
        let length = match std::mem::replace(&mut follows_calc, head.is("calc")) {
            _ if head.is_one_of(&[";", "calc"]) || head.is_dot => 1,
            follows_calc => {
                let mut line = Line::new(tokens, follows_calc);
                length_until(tokens, |before, token| line.ends(before, token))
            }
        };
        tokens.split_off(..length)
    };
    std::iter::from_fn(cut).filter(|line| !line[0].is(";"))
}

/// Whether the tokens begin as the later steps of a `calc` do.
pub fn is_link(tokens: Tokens) -> bool {
    matches!(tokens, [blank, sign, ..] if blank.is("_") && sign.kind == TokenKind::Symbol
        && !sign.is_one_of(&[")", ",", "]", "⟩", "("]))
}

/// Whether a line ends where a proof should begin, so that the lines under it are that proof.
pub fn ends_in_proof(line: Tokens) -> bool {
    match line {
        [only] => only.is_dot || only.is("calc"),
        [.., last] => last.is_one_of(&["by", ":=", "from"]),
        [] => false,
    }
}

/// What is known of a line, part of the way through it.
struct Line<'t, 'a> {
    /// From its head to the end of the proof.
    tokens: Tokens<'t, 'a>,
    opens_block: bool,
    /// A line outside the language takes its block with it, so that the block adds no more errors.
    is_unknown: bool,
    /// Whether it states a claim, which a proof follows.
    claims: bool,
    awaits_value: bool,
    open_brackets: i32,
    /// Whether the open brackets hold tactics, among which `;` does not end the line.
    has_inner_tactic: bool,
    /// Whether its claim is proved by an algebra tactic, to which any more of them belong.
    is_by_algebra: bool,
}

impl<'t, 'a> Line<'t, 'a> {
    fn new(tokens: Tokens<'t, 'a>, follows_calc: bool) -> Self {
        let (head, opens_block) = (&tokens[0], opens_block(tokens));
        let is_link = follows_calc && !head.is_one_of(STEPS) || is_link(tokens);
        let is_known = head.is_one_of(STEPS) || head.is_one_of(TACTICS) || is_habit(head);
        Line {
            tokens,
            opens_block,
            is_unknown: !is_known && !opens_block && !is_link,
            claims: is_link || head.is_one_of(&["have", "obtain", "show"]),
            awaits_value: is_link || head.is_one_of(&["have", "obtain", "construct", "let", "set"]),
            open_brackets: 0,
            has_inner_tactic: false,
            is_by_algebra: false,
        }
    }

    /// Whether the line ends before `token`. It is asked of each token in turn.
    fn ends(&mut self, before: Tokens, token: &Token) -> bool {
        let (head, previous) = (&before[0], &before[before.len() - 1]);
        let rest = &self.tokens[before.len()..];
        if self.is_unknown {
            let continues =
                token.column > head.column || token.is("|") && token.column == head.column;
            return token.starts_line && !continues;
        }
        match previous.text {
            "(" | "[" | "⟨" => self.open_brackets += 1,
            ")" | "]" | "⟩" => self.open_brackets -= 1,
            ":=" => self.awaits_value = false,
            _ => {}
        }
        let is_outside = self.open_brackets <= 0;
        self.has_inner_tactic = !is_outside && (self.has_inner_tactic || previous.is("by"));
        if self.claims && is_outside {
            if previous.is("by") && !token.is_one_of(TACTICS) {
                let is_flush = token.starts_line && token.indent <= head.indent;
                self.is_by_algebra = token.is_one_of(FINISHING) || is_flush && is_algebra(token);
                return !self.is_by_algebra;
            }
            if previous.is_one_of(&[":=", "from"]) && starts_calc(rest, head) {
                return true;
            }
        }
        if self.is_by_algebra {
            let next = if token.is(";") { rest.get(1).unwrap_or(token) } else { token };
            if is_algebra(next) && next.column > head.column {
                return false;
            }
        }
        if token.is("<;>") && is_outside {
            return !(self.is_by_algebra
                || is_algebra(head)
                || head.is_one_of(&["<;>", "all_goals"]));
        }
        if self.opens_block && previous.is_one_of(&["=>", "with"]) {
            return true;
        }
        if (token.starts_line || token.is("|")) && opens_block(rest) {
            return true;
        }
        if token.is(";") {
            return !self.has_inner_tactic;
        }
        token.starts_line && self.ends_at_break(before, rest)
    }

    /// Whether the line ends with its line of text. `rest` starts with the next line of text.
    fn ends_at_break(&self, before: Tokens, rest: Tokens) -> bool {
        let (head, previous, token) = (&before[0], &before[before.len() - 1], &rest[0]);
        if token.is_one_of(STEPS) || token.kind == TokenKind::OpenComment || is_link(rest) {
            return true;
        }
        if token.is_one_of(TACTICS) {
            return !(previous.is("by") || (previous.is(":=") && self.claims));
        }
        if is_habit(token) && !dangles(before) {
            // Within a term, the word may be a name and the dot a product.
            let is_in_term = self.awaits_value || head.is_one_of(&["construct", "let", "connect"]);
            if !is_in_term || token.column < head.column + u32::from(!self.awaits_value) {
                return true;
            }
        }
        if ends_tactic(before) && !previous.is_one_of(&["(", "⟨"]) {
            let is_argument = token.is_one_of(&["(", "⟨", "at"]) && token.column > head.column;
            return !(is_argument || previous.is("geo") && token.is("["));
        }
        let needs_more = self.awaits_value
            || self.open_brackets > 0
            || dangles(before)
            || (previous.kind == TokenKind::Symbol && !previous.is_one_of(&[")", "⟩"]));
        !(needs_more || token.is("(") || token.indent > head.indent)
    }
}

/// Whether the tokens end with an operator or a keyword that something must follow.
fn dangles(tokens: Tokens) -> bool {
    match tokens {
        [.., at, all] if at.is("at") && all.is("*") => false,
        [.., last] if last.kind == TokenKind::Symbol => !last.is_one_of(CLOSING_SYMBOLS),
        [.., last] => last.is_one_of(&["by", "exact", "with", "from"]),
        [] => false,
    }
}

/// Whether the tokens begin with `calc` and a step, and not with a fact of that name.
fn starts_calc(tokens: Tokens, head: &Token) -> bool {
    matches!(tokens, [calc, next, ..] if calc.is("calc")
        && !next.is(";")
        && !next.is_one_of(STEPS)
        && (!next.starts_line || next.indent > head.indent))
}
