//! The Language Server Protocol, on standard input and output.
//!
//! A handler takes its snapshot of the text before it first waits, so requests see edits in the
//! order in which they were sent. All further work is on other threads, and holds up no message.

mod convert;
mod files;
mod replies;
mod server;
mod setup;

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use geoint_verifier::toolchain::Settings;
use replies::AlwaysReplying;
use server::Server;
use tower_lsp_server::LspService;

use crate::Config;

/// The messages in hand at once. An edit must not have to wait behind slow requests.
const CONCURRENCY: usize = 256;

/// As much as a main thread has, where the other commands search.
const STACK_BYTES: usize = 8 << 20;

/// Serves one editor until it says `exit` or goes away, and says whether it said `shutdown` first.
pub fn serve(config: Config, settings: Settings) -> io::Result<bool> {
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(1)
        .thread_stack_size(STACK_BYTES)
        .enable_time()
        .build()?;
    let was_shut_down = Arc::new(AtomicBool::new(false));
    runtime.block_on(async {
        let server = |client| Server::new(client, config, settings, was_shut_down.clone());
        let (service, socket) =
            LspService::build(server).custom_method("geoint/figure", Server::figure).finish();
        tower_lsp_server::Server::new(tokio::io::stdin(), tokio::io::stdout(), socket)
            .concurrency_level(CONCURRENCY)
            .serve(AlwaysReplying(service))
            .await;
    });
    // A thread may still be reading standard input, or searching.
    runtime.shutdown_background();
    Ok(was_shut_down.load(Ordering::SeqCst))
}

/// Tells work on another thread that nobody waits for it, once this is dropped.
#[derive(Default)]
struct Interest(Arc<AtomicBool>);

impl Interest {
    fn abandoned(&self) -> impl Fn() -> bool + Send + use<> {
        let flag = self.0.clone();
        move || flag.load(Ordering::Relaxed)
    }
}

impl Drop for Interest {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
