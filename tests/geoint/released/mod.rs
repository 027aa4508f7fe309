//! What the release at commit 44c0bc7 wrote opens whole, and the Rust in its docs still runs.

mod files;
mod snippets;
