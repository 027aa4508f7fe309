//! Tells ordinary Lean from Geoint's language, and from slips in typing that.

use geoint_engine::syntax::layout::{self, OTHER_COMMANDS};
use geoint_engine::syntax::lexer::{DECLARATIONS, Token};

/// Commands that Lean has and the layout of proofs need not know.
const MORE_COMMANDS: &[&str] = &["module", "public", "meta", "prelude", "deriving"];

/// Lean's and Mathlib's usual tactics. `*` is how the bullet `·` is read.
#[rustfmt::skip]
const TACTICS: &[&str] = &[
    "*", "aesop", "all_goals", "apply", "assumption", "by_cases", "calc", "case", "change",
    "constructor", "contradiction", "decide", "exfalso", "exists", "field_simp", "first", "grind",
    "induction", "intro", "intros", "left", "linarith", "match", "next", "nlinarith", "norm_num",
    "obtain", "omega", "positivity", "rcases", "refine", "repeat", "rewrite", "rfl", "right", "ring",
    "rintro", "rw", "rwa", "show", "simp", "simp_all", "simpa", "specialize", "subst", "suffices",
    "trivial", "try", "unfold",
];

/// Whether a command that is not Geoint's preamble shows that its file has ordinary Lean. The
/// tactics that Geoint reads too show that only where it cannot read the statement.
pub(super) fn is_ordinary(command: &[Token], has_solution: bool) -> bool {
    let head = &command[0];
    if !head.is_one_of(DECLARATIONS) {
        return head.is_one_of(OTHER_COMMANDS) || head.is_one_of(MORE_COMMANDS);
    }
    let is_geometry = has_points(command) || has_geoint_lines(command);
    let proof = proof(command);
    let is_foreign =
        |word: &Token| word.is_one_of(TACTICS) && !(has_solution && layout::is_habit(word));
    !proof.is_empty() && (!is_geometry || first_words(proof).any(is_foreign))
}

pub(super) fn has_points(theorem: &[Token]) -> bool {
    theorem.iter().any(|token| token.is_one_of(&["Point", "Point3", "Vec", "Circle"]))
}

pub(super) fn has_geoint_lines(theorem: &[Token]) -> bool {
    first_words(proof(theorem)).any(|word| word.is_one_of(&["geo", "construct", "connect"]))
}

/// The tokens from the first `:=`.
fn proof<'t, 'a>(theorem: &'t [Token<'a>]) -> &'t [Token<'a>] {
    &theorem[theorem.iter().position(|token| token.is(":=")).unwrap_or(theorem.len())..]
}

/// The tokens that stand where a tactic would. A name after a bracket or a comma is cited.
fn first_words<'t, 'a>(proof: &'t [Token<'a>]) -> impl Iterator<Item = &'t Token<'a>> {
    let starts = |pair: &&[Token]| {
        let continues = pair[0].is_one_of(&["[", ",", "exact"])
            || (pair[1].is("*") && pair[1].span.end - pair[1].span.start == 1);
        let after_bullet = pair[0].is("*") && pair[0].starts_line;
        !continues && (pair[1].starts_line || after_bullet || pair[0].is_one_of(&["by", ";", "=>"]))
    };
    proof.windows(2).filter(starts).map(|pair| &pair[1])
}
