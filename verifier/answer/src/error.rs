//! Why a text gives no answer.

use super::MOST_BYTES;
use super::read::MOST_UNMARKED_BYTES;

/// Why a text gives no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    /// The text is blank.
    #[error("the answer is empty")]
    Empty,
    /// The text is over the limit on bytes.
    #[error(
        "the answer is longer than {MOST_UNMARKED_BYTES} bytes, or {MOST_BYTES} with a marked result"
    )]
    TooLong,
    /// Reading or evaluating it would take more than the allowed work.
    #[error("the answer is too large or too deeply nested to evaluate")]
    TooComplex,
    /// It has no value, as with `1/0`.
    #[error("the answer has an undefined value, such as a quotient by zero")]
    Undefined,
    /// It offers several answers, or says two things that disagree.
    #[error("the answer hedges, or contradicts itself")]
    Hedge,
    /// It is this letter, which stands for none of the problem's choices.
    #[error("the answer is choice {0}, but there is no such choice")]
    NoSuchChoice(char),
}

pub(super) type Result<T, E = Unreadable> = std::result::Result<T, E>;
