//! The kernel's side of the verifier: certificates, the worker, the pool and the export.

mod algebra;
mod common;
mod derived;
mod export;
mod judgements;
#[cfg(unix)]
mod pool;
mod protocol;
mod random;
mod words;
