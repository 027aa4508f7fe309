//! Cuts tokens into commands and into proof lines.
//!
//! The cuts depend on keywords and indentation, never on brackets being closed, and each piece is
//! parsed by itself. So an error stays within its piece.

use super::lexer::{DECLARATIONS, Token, TokenKind};
use super::vocabulary::closest;

/// Commands that group theorems, and mean nothing else.
pub const SECTIONING: &[&str] = &["namespace", "section", "end"];

/// Lean's other commands. Within a proof's indentation they are faulty lines of that proof.
#[rustfmt::skip]
pub const OTHER_COMMANDS: &[&str] = &[
    "import", "open", "export", "axiom", "def", "abbrev", "opaque", "instance", "structure",
    "class", "inductive", "variable", "universe", "set_option", "attribute", "notation", "infix",
    "infixl", "infixr", "prefix", "postfix", "macro", "macro_rules", "syntax", "elab", "run_cmd",
    "initialize", "mutual", "private", "protected", "noncomputable", "unsafe", "partial", "local",
    "scoped", "#", "@",
];

/// The words that start a line which adds to the proof.
pub const STEPS: &[&str] = &["have", "construct", "connect", "let"];

/// The words that start a line which opens a block. So does the bar of `| inl` and `| inr`.
pub const OPENINGS: &[&str] = &["cases", "by_contra", "use", "bound", "attained"];

/// Whether the tokens begin with a line that opens a block.
pub fn opens_block(tokens: Tokens) -> bool {
    match tokens {
        [bar, arm, ..] if bar.is("|") => arm.is_one_of(&["inl", "inr"]),
        [head, ..] => head.is_one_of(OPENINGS),
        [] => false,
    }
}

/// The words that start a justification.
pub const TACTICS: &[&str] = &["geo", "exact", "sorry"];

type Tokens<'t, 'a> = &'t [Token<'a>];

/// The top-level commands of a file. None is empty.
pub fn commands<'t, 'a>(tokens: Tokens<'t, 'a>) -> impl Iterator<Item = Tokens<'t, 'a>> {
    pieces(tokens, command_length)
}

/// The lines of a proof, each with the lines that continue it.
pub fn lines<'t, 'a>(tokens: Tokens<'t, 'a>) -> impl Iterator<Item = Tokens<'t, 'a>> {
    pieces(tokens, line_length).filter(|line| !line[0].is(";"))
}

fn pieces<'t, 'a>(
    mut tokens: Tokens<'t, 'a>,
    length: fn(Tokens) -> usize,
) -> impl Iterator<Item = Tokens<'t, 'a>> {
    std::iter::from_fn(move || (!tokens.is_empty()).then(|| tokens.split_off(..length(tokens)))?)
}

/// The number of tokens before the first, other than the head, at which `ends` holds. It is given
/// the tokens before that one, and that one.
fn length_until(tokens: Tokens, mut ends: impl FnMut(Tokens, &Token) -> bool) -> usize {
    (1..tokens.len()).find(|&index| ends(&tokens[..index], &tokens[index])).unwrap_or(tokens.len())
}

fn command_length(tokens: Tokens) -> usize {
    let head = &tokens[0];
    let is_one_line = head.is_one_of(SECTIONING) || head.is_one_of(&["import", "open"]);
    length_until(tokens, |before, token| {
        let previous = &before[before.len() - 1];
        if token.is_one_of(DECLARATIONS) {
            // Elsewhere in a line, the word is prose or the name of a fact.
            return token.starts_line
                || is_one_line
                || ends_tactic(before)
                || previous.is_one_of(OTHER_COMMANDS)
                || previous.is("in");
        }
        if is_one_line {
            return token.starts_line || token.is("open");
        }
        if !token.starts_line {
            return false;
        }
        let at_margin = token.indent <= head.indent;
        let is_prose_after_proof = || {
            let in_proof =
                token.is_one_of(STEPS) || token.is_one_of(TACTICS) || token.is_one_of(&["[", ";"]);
            (!in_proof && ends_tactic(before) && head.is_one_of(DECLARATIONS))
                && (previous.indent > token.indent || closest(token.text, DECLARATIONS).is_some())
        };
        token.is_one_of(SECTIONING)
            || token.is("/--")
            || (at_margin && (token.is_one_of(OTHER_COMMANDS) || token.is("/-")))
            || (at_margin && is_prose_after_proof())
    })
}

/// Whether these tokens end as a justification does.
fn ends_tactic(tokens: Tokens) -> bool {
    match tokens {
        [.., last] if last.is_one_of(&["geo", "sorry", "]"]) => true,
        [head, .., before, last] if head.is("have") && before.is(":=") => !last.is("by"),
        [.., before, _] => before.is("exact"),
        _ => false,
    }
}

fn line_length(tokens: Tokens) -> usize {
    let head = &tokens[0];
    if head.is(";") {
        return 1;
    }
    let opens = opens_block(tokens);
    // A line outside the language takes its block with it, so that the block adds no more errors.
    let mut in_block = !head.is_one_of(STEPS) && !head.is_one_of(TACTICS) && !opens;
    let mut awaits_value = head.is_one_of(&["have", "construct", "let"]);
    let mut open_brackets = 0;
    length_until(tokens, |before, token| {
        let previous = &before[before.len() - 1];
        match previous.text {
            "(" | "[" => open_brackets += 1,
            ")" | "]" => open_brackets -= 1,
            ":=" => awaits_value = false,
            "by" if !token.is_one_of(TACTICS) => {
                in_block |= !token.starts_line || token.indent > head.indent;
            }
            _ => {}
        }
        if in_block {
            return token.starts_line && !continues_block(head, token);
        }
        if opens && previous.is_one_of(&["=>", "with"]) {
            return true;
        }
        if (token.starts_line || token.is("|")) && opens_block(&tokens[before.len()..]) {
            return true;
        }
        if !token.starts_line || token.is(";") {
            return token.is(";");
        }
        if token.is_one_of(STEPS) || token.kind == TokenKind::OpenComment {
            true
        } else if token.is_one_of(TACTICS) {
            !(previous.is("by") || (previous.is(":=") && head.is("have")))
        } else if ends_tactic(before) {
            !(previous.is("geo") && token.is("["))
        } else {
            let needs_more = awaits_value
                || open_brackets > 0
                || previous.is_one_of(&["by", "exact"])
                || (previous.kind == TokenKind::Symbol && !previous.is(")"));
            !(needs_more || token.is("(") || token.indent > head.indent)
        }
    })
}

/// Whether the line that starts with `token` belongs to the block that `head` opens.
fn continues_block(head: &Token, token: &Token) -> bool {
    token.indent > head.indent || (token.is("|") && token.indent == head.indent)
}
