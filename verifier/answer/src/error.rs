//! Why a text gives no answer.

use super::MOST_BYTES;
use super::read::MOST_UNMARKED_BYTES;

/// Why a text gives no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("the answer is empty")]
    Empty,
    #[error(
        "the answer is longer than {MOST_UNMARKED_BYTES} bytes, or {MOST_BYTES} with a marked result"
    )]
    TooLong,
    #[error("the answer is too large or too deeply nested to evaluate")]
    TooComplex,
    #[error("the answer has an undefined value, such as a quotient by zero")]
    Undefined,
    #[error("the answer hedges, or contradicts itself")]
    Hedge,
    #[error("the answer is choice {0}, but there is no such choice")]
    NoSuchChoice(char),
}

pub(super) type Result<T, E = Unreadable> = std::result::Result<T, E>;
