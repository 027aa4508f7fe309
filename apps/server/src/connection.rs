//! Connections: how many there are, how long a client may dawdle, and how they end.

use std::pin::pin;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use crate::Limits;
use crate::socket::Socket;

/// The most bytes in a request's headers.
const HEADERS: usize = 64 << 10;

/// The pause after a failure to accept, such as when the process has no file descriptor to spare.
const PAUSE: Duration = Duration::from_millis(50);

/// A client that sends nothing for this long, once its connection is closing, has sent everything.
const QUIET: Duration = Duration::from_millis(500);

async fn stopped(stop: &mut watch::Receiver<bool>) {
    drop(stop.wait_for(|stop| *stop).await);
}

/// Accepts connections until `stop`, then waits for each to finish the request that it is on.
pub(crate) async fn serve(
    listener: TcpListener,
    router: Router,
    limits: Limits,
    mut stop: watch::Receiver<bool>,
) {
    let mut open = JoinSet::new();
    loop {
        tokio::select! {
            biased;
            () = stopped(&mut stop) => break,
            Some(_) = open.join_next() => {}
            accepted = listener.accept(), if open.len() < limits.connections.get() => match accepted {
                Ok((stream, _)) => {
                    open.spawn(converse(stream, router.clone(), limits.patience, stop.clone()));
                }
                Err(_) => sleep(PAUSE).await,
            },
        }
    }
    drop(listener);
    while open.join_next().await.is_some() {}
}

/// When a client goes, hyper drops the future of its request, which abandons the work.
async fn converse(
    mut stream: TcpStream,
    router: Router,
    patience: Duration,
    mut stop: watch::Receiver<bool>,
) {
    drop(stream.set_nodelay(true));
    {
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(patience).max_buf_size(HEADERS);
        let socket = TokioIo::new(Socket::new(&mut stream, patience));
        let mut connection = pin!(http.serve_connection(socket, TowerToHyperService::new(router)));
        tokio::select! {
            _ = connection.as_mut() => {}
            () = stopped(&mut stop) => {
                connection.as_mut().graceful_shutdown();
                drop(connection.await);
            }
        }
    }
    let _ = timeout(patience, linger(stream)).await;
}

/// Closing a socket with bytes unread resets it. Most clients send a whole body before they read,
/// so they would see a broken pipe in place of an early refusal.
async fn linger(mut stream: TcpStream) {
    drop(stream.shutdown().await);
    let mut unread = vec![0; 16 << 10];
    while let Ok(Ok(1..)) = timeout(QUIET, stream.read(&mut unread)).await {}
}
