//! Cuts tokens into commands and into proof lines.
//!
//! The cuts depend on keywords and indentation, never on brackets being closed, and each piece is
//! parsed by itself. So an error stays within its piece.

mod lines;
mod outline;

pub use lines::{ends_in_proof, is_link, lines};
pub use outline::{Node, outline};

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

/// Mathlib's tactics that prove a goal by algebra or logic. Each is read as a routine step.
#[rustfmt::skip]
pub const FINISHING: &[&str] = &[
    "linarith", "nlinarith", "polyrith", "linear_combination", "ring", "ring1", "positivity",
    "omega", "rfl", "trivial", "assumption", "contradiction", "tauto", "aesop", "decide", "grind",
    "simpa", "rwa", "exact_mod_cast",
];

/// Mathlib's tactics that rewrite a goal or a fact. The last lines of a proof may be these, and are
/// then a routine step. Elsewhere they change nothing, since every step may rewrite.
#[rustfmt::skip]
pub const REWRITING: &[&str] = &[
    "rw", "rewrite", "erw", "nth_rewrite", "nth_rw", "simp", "simp_all", "simp_rw", "dsimp",
    "norm_num", "norm_num1", "field_simp", "ring_nf", "push_neg", "push_cast", "norm_cast", "subst",
    "subst_vars", "unfold", "symm", "congr", "gcongr", "abel", "clear", "try", "repeat", "first",
];

/// Lean's tactics that take a goal or a fact apart, or give it a name or another form. These words
/// have a meaning only at the start of a line, so they may be names too.
#[rustfmt::skip]
pub const STRUCTURING: &[&str] = &[
    "calc", "obtain", "rcases", "cases'", "by_cases", "constructor", "refine", "left", "right",
    "intro", "rintro", "exfalso", "show", "change", "set", "all_goals", "<;>",
];

/// Whether the token is one of Mathlib's tactics that stand for routine reasoning.
pub fn is_algebra(token: &Token) -> bool {
    token.is_one_of(FINISHING) || token.is_one_of(REWRITING)
}

/// Whether the token starts a line in the manner of Lean and Mathlib.
pub fn is_habit(token: &Token) -> bool {
    token.is_dot || is_algebra(token) || token.is_one_of(STRUCTURING)
}

type Tokens<'t, 'a> = &'t [Token<'a>];

/// The top-level commands of a file. None is empty.
pub fn commands<'t, 'a>(mut tokens: Tokens<'t, 'a>) -> impl Iterator<Item = Tokens<'t, 'a>> {
    std::iter::from_fn(move || {
        (!tokens.is_empty()).then(|| tokens.split_off(..command_length(tokens)))?
    })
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
            let in_proof = token.is_one_of(STEPS)
                || token.is_one_of(TACTICS)
                || token.is_one_of(&["[", ";", "_"])
                || is_habit(token);
            let follows_algebra = is_algebra(previous) && token.kind == TokenKind::Name;
            (!in_proof && (ends_tactic(before) || follows_algebra) && head.is_one_of(DECLARATIONS))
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
