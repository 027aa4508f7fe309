//! Checks any Lean file through Lean's own server.
//!
//! **This runs the file's code**, so it is only for files that the user trusts. Nothing that scores
//! a model's text may depend on this crate.

mod audit;
pub mod bundle;
mod project;
mod report;
mod server;

use std::io;
use std::path::{Path, PathBuf};

pub use lsp_types;
pub use project::Project;
pub use report::{Declaration, Message, STANDARD_AXIOMS};
pub use server::Server;

/// The machinery failed. This says nothing about the file.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// This file or folder could not be read or written.
    #[error("cannot use {}: {}", .0.display(), .1)]
    File(PathBuf, io::Error),
    /// This program could not be started.
    #[error("cannot run {}: {}\nhelp: a project's own Lean must have its `lake` on the PATH", .0.display(), .1)]
    Start(PathBuf, io::Error),
    /// Lake failed to build the tactics, and printed this.
    #[error("the tactics could not be built:\n{0}")]
    Build(String),
    /// Reading from Lean's server, or writing to it, failed.
    #[error("cannot talk to Lean's server: {0}")]
    Pipe(#[from] io::Error),
    /// A message from Lean's server is not what the protocol requires.
    #[error("Lean's server sent something that cannot be read: {0}")]
    Protocol(#[from] serde_json::Error),
    /// Lean's server ended, or answered with this error.
    #[error("Lean's server failed: {0}")]
    Server(String),
}

/// Checks a file with this text, in a server of its own. The path need not exist.
pub fn check(project: &Project, path: &Path, text: &str) -> Result<Vec<Declaration>, Error> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let mut server = Server::start(project).await?;
        let declarations = audit::file(&mut server, path, text).await;
        server.stop().await;
        declarations
    })
}
