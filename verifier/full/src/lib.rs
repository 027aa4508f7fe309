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
    #[error("cannot use {}: {}", .0.display(), .1)]
    File(PathBuf, io::Error),
    #[error("cannot run {}: {}\nhelp: a project's own Lean must have its `lake` on the PATH", .0.display(), .1)]
    Start(PathBuf, io::Error),
    #[error("the tactics could not be built:\n{0}")]
    Build(String),
    #[error("cannot talk to Lean's server: {0}")]
    Pipe(#[from] io::Error),
    #[error("Lean's server sent something that cannot be read: {0}")]
    Protocol(#[from] serde_json::Error),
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
