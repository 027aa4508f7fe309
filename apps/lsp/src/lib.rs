//! The language server.
//!
//! A [`Document`] is what can be read from a text, however unfinished, and [`Checks`] gives the
//! verdicts of its theorems. Each feature is a function of those two, in bytes of the text. Only
//! [`protocol`] knows the Language Server Protocol.

pub mod actions;
pub mod checks;
pub mod completion;
mod context;
pub mod diagnostics;
pub mod document;
pub mod figure;
pub mod hover;
pub mod library;
pub mod navigation;
pub mod protocol;
pub mod rename;
pub mod text;
mod words;

pub use checks::Checks;
pub use document::Document;
use geoint_engine::check::Options;

/// The settings that `geoint lsp` takes as flags.
#[derive(Clone, Copy, Debug, Default)]
pub struct Config {
    /// What one step may do.
    pub options: Options,
    /// Whether a condition that is read from the figure passes without a warning.
    pub trust_figure: bool,
    /// Whether ordinary Lean is an error, as it is for `geoint check`.
    pub closed: bool,
}

/// Names or claims in a sentence: `a`, `b` and `c`.
fn listed<T: std::fmt::Display>(items: impl IntoIterator<Item = T>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| format!("`{item}`")).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

/// No update of what the server's locks guard can stop halfway, so a poisoned one is still sound.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
