//! Verdicts and rewards over HTTP. `openapi.json` describes the protocol.
//!
//! A request is a batch. Its items wait in one bounded queue for a fixed set of threads, which
//! hand each to a [`Grader`]. No grading happens on the threads that speak HTTP, so health and
//! refusals are prompt under any load.

mod body;
mod connection;
mod grader;
mod metrics;
mod queue;
mod refusal;
mod routes;
mod signals;
mod socket;
mod token;
mod verifier;

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

pub use grader::{About, Cause, Fault, Graded, Grader, Task};
pub use routes::{OPENAPI, paths};
pub use token::{Token, TokenError};
use tokio::runtime::Runtime;
use tokio::sync::watch;
pub use verifier::Verifier;

/// What clients may take of the server.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The items graded at once.
    pub jobs: NonZero<usize>,
    /// The items accepted and not yet graded, over all requests.
    pub queue: NonZero<usize>,
    /// The bytes in one request's body.
    pub body: NonZero<usize>,
    /// The connections served at once. Others wait their turn.
    pub connections: NonZero<usize>,
    /// The time that a client has to send a request's headers, to send its body, and to take the
    /// reply. Grading has no limit on time.
    pub patience: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        let of = |n| NonZero::new(n).expect("no default is 0");
        Limits {
            jobs: geoint_support::ordered::all_cores(),
            queue: of(8192),
            body: of(64 << 20),
            connections: of(512),
            patience: Duration::from_secs(30),
        }
    }
}

/// A server that is ready to [`run`](Server::run).
pub struct Server {
    runtime: Runtime,
    listener: TcpListener,
    state: Arc<routes::State>,
    stopper: Stopper,
}

/// Asks a server to accept nothing more, and to stop once it has answered what it has accepted.
#[derive(Clone)]
pub struct Stopper(watch::Sender<bool>);

impl Stopper {
    /// Tells the server to stop. It returns at once.
    pub fn stop(&self) {
        self.0.send_replace(true);
    }
}

impl Server {
    /// A server on this listener. With a `token`, every route but health and the OpenAPI file
    /// demands it.
    pub fn new(
        listener: TcpListener,
        grader: Arc<dyn Grader>,
        limits: Limits,
        token: Option<Token>,
    ) -> io::Result<Server> {
        listener.set_nonblocking(true)?;
        let runtime =
            tokio::runtime::Builder::new_multi_thread().worker_threads(2).enable_all().build()?;
        let state = Arc::new(routes::State::new(grader, limits, token)?);
        Ok(Server { runtime, listener, state, stopper: Stopper(watch::Sender::new(false)) })
    }

    /// The address that it listens on, with the port that the system chose if 0 was asked for.
    pub fn address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// A handle with which another thread can stop it.
    pub fn stopper(&self) -> Stopper {
        self.stopper.clone()
    }

    /// Takes over SIGINT and SIGTERM. The first stops the server and calls `first`; the second
    /// calls `second`.
    pub fn stop_on_signals(
        &self,
        first: impl FnOnce() + Send + 'static,
        second: impl FnOnce() + Send + 'static,
    ) -> io::Result<()> {
        let _context = self.runtime.enter();
        let (mut signals, stopper) = (signals::Signals::new()?, self.stopper());
        self.runtime.spawn(async move {
            signals.next().await;
            stopper.stop();
            first();
            signals.next().await;
            second();
        });
        Ok(())
    }

    /// Serves until it is stopped and every accepted request is answered.
    pub fn run(self) -> io::Result<()> {
        let Server { runtime, listener, state, stopper } = self;
        runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(listener)?;
            let router = routes::router(state.clone());
            connection::serve(listener, router, state.limits, stopper.0.subscribe()).await;
            Ok(())
        })
    }
}
