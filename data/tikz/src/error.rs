//! What cannot be read, and the bounds on the work of reading.

use std::cell::Cell;
use std::fmt;

/// Something in the source that is not read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Counting from 1.
    pub line: usize,
    /// What was not read, and why.
    pub message: String,
}

#[derive(Debug)]
pub(crate) enum Error {
    /// Reading goes on with the next command.
    Unread(String),
    /// Reading goes on after the outermost loop or macro.
    Limit(&'static str),
}

pub(crate) type Result<T = ()> = std::result::Result<T, Error>;

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::Unread(message) => f.write_str(message),
            Error::Limit(what) => write!(f, "{what}; the rest of this command is left out"),
        }
    }
}

/// A piece of source for a message: on one line, short, and in quotes.
pub(crate) fn quoted(text: &str) -> String {
    let start: String = text.trim().chars().take(51).collect();
    let more = if start.chars().count() > 50 { "…" } else { "" };
    format!("`{}{more}`", start.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// An [`Error::Unread`], from the arguments of `format!`.
macro_rules! unread {
    ($($message:tt)*) => { $crate::error::Error::Unread(format!($($message)*)) };
}
pub(crate) use unread;

const DEEPEST: usize = 60;
const COMMAND_WORK: usize = 4_000_000;

/// The work that is left, in units of about one character read.
pub(crate) struct Budget {
    whole: Cell<usize>,
    command: Cell<usize>,
    depth: Cell<usize>,
}

impl Budget {
    pub(crate) fn for_source(source: &str) -> Budget {
        let whole = Cell::new(4 * COMMAND_WORK + 200 * source.len());
        Budget { whole, command: Cell::new(COMMAND_WORK), depth: Cell::new(0) }
    }

    /// Starts an outermost command, if there is any work left.
    pub(crate) fn renew(&self) -> bool {
        self.command.set(COMMAND_WORK);
        self.depth.set(0);
        self.whole.get() > 0
    }

    pub(crate) fn spend(&self, work: usize) -> Result {
        for left in [&self.whole, &self.command] {
            left.set(left.get().saturating_sub(work));
            if left.get() == 0 {
                return Err(Error::Limit("the loops and macros are too much work"));
            }
        }
        Ok(())
    }

    pub(crate) fn descend(&self) -> Result {
        if self.depth.get() >= DEEPEST {
            return Err(Error::Limit("macros, loops or brackets are nested over 60 deep"));
        }
        self.depth.set(self.depth.get() + 1);
        Ok(())
    }

    /// Ends a level that [`Budget::descend`] began, and passes on what it gave.
    pub(crate) fn ascend<T>(&self, result: T) -> T {
        self.depth.set(self.depth.get().saturating_sub(1));
        result
    }
}
