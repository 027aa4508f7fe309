//! Bounds on the input. They are far above any real solution, and keep all later work finite.

use crate::diagnostic::{Diagnostic, Span};
use crate::language::{Expr, Kind, Word};

/// The most of something that a text may have.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    /// The largest count that is allowed.
    pub most: usize,
    counts: &'static str,
}

/// The bytes of one text.
pub const TEXT: Limit = Limit { most: 1 << 20, counts: "bytes of text" };
/// Code that recurses over an expression this deep fits in a small stack.
pub const DEPTH: Limit = Limit { most: 100, counts: "levels of nesting in an expression" };
/// The size of one expression, as the number of nodes in its tree.
pub const NODES: Limit = Limit { most: 1000, counts: "words, names and numerals in an expression" };
/// The variables of a theorem, its constructed points included.
pub const VARIABLES: Limit = Limit { most: 64, counts: "points and unknowns in a theorem" };
/// The hypotheses of a theorem.
pub const HYPOTHESES: Limit = Limit { most: 256, counts: "hypotheses in a theorem" };
/// The lines of a proof.
pub const LINES: Limit = Limit { most: 1000, counts: "lines in a proof" };
/// The depth of blocks, such as cases within cases.
pub const BLOCKS: Limit = Limit { most: 8, counts: "blocks within one another" };
/// The depth of nested proofs.
pub const NESTING: Limit = Limit { most: 32, counts: "proofs within one another" };
/// The parts of a pattern, or of a tuple such as `⟨h₁, h₂⟩`.
pub const PARTS: Limit = Limit { most: 64, counts: "parts in a pattern or a tuple" };
/// The claims of one `which […]`. An answer gives each by one digit.
pub const CHOICES: Limit = Limit { most: 9, counts: "claims to choose from" };
/// The names in one `geo [names]`.
pub const CITATIONS: Limit = Limit { most: 256, counts: "names cited by a step" };
/// The characters of a name.
pub const NAME: Limit = Limit { most: 200, counts: "characters in a name" };
/// The digits of a numeral.
pub const DIGITS: Limit = Limit { most: 40, counts: "digits in a numeral" };
/// The size of an exponent. That of `(x ^ 2) ^ 3` counts as 6.
pub const EXPONENT: Limit =
    Limit { most: 16, counts: "for an exponent, where nested powers count as their product" };

impl Limit {
    /// Refuses a `count` above the limit.
    pub fn check(self, count: usize, span: Span) -> Result<(), Diagnostic> {
        if count <= self.most {
            return Ok(());
        }
        Err(Diagnostic::new(span, format!("over the limit of {} {}", self.most, self.counts)))
    }
}

/// Checks the depth, size and exponents of an expression. It stops at the first limit passed, so it
/// is quick on an expression of any size.
pub fn check_expression(expr: &Expr, span: Span) -> Result<(), Diagnostic> {
    let mut nodes = 0;
    let mut pending = vec![(expr, 1, 1_usize)];
    while let Some((expr, depth, mut power)) = pending.pop() {
        nodes += 1;
        NODES.check(nodes, span)?;
        DEPTH.check(depth, span)?;
        if expr.word() == Some(Word::Pow) {
            let Kind::Numeral(exponent) = expr.arguments()[1].kind() else {
                return Err(exponent_is_no_numeral(span));
            };
            power = power.saturating_mul(usize::try_from(exponent).unwrap_or(usize::MAX).max(1));
            EXPONENT.check(power, span)?;
        }
        // A claim about some figure repeats the hypotheses, each of which is within the limits.
        if matches!(expr.word(), Some(Word::SomePoint | Word::SomeNumber)) {
            continue;
        }
        pending.extend(expr.arguments().iter().map(|argument| (argument, depth + 1, power)));
    }
    Ok(())
}

pub(super) fn exponent_is_no_numeral(span: Span) -> Diagnostic {
    Diagnostic::new(span, "an exponent must be a whole numeral")
        .hint("write a root with `√`, and a negative power as a quotient")
}
