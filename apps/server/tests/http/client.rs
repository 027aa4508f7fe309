//! A running server, and a client that is free to misbehave.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use geoint_server::{Grader, Limits, Server, Stopper, Token};
use serde_json::{Value, json};

use crate::schema;

/// Turns a hang into a failure.
const FOREVER: Duration = Duration::from_secs(300);

pub(crate) const JSON: &str = "Content-Type: application/json\r\n";

pub(crate) struct Running {
    pub address: SocketAddr,
    pub stopper: Stopper,
    pub thread: Option<JoinHandle<std::io::Result<()>>>,
}

impl Running {
    pub(crate) fn start(grader: Arc<dyn Grader>, limits: Limits, token: Option<Token>) -> Running {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Server::new(listener, grader, limits, token).unwrap();
        let (address, stopper) = (server.address().unwrap(), server.stopper());
        Running { address, stopper, thread: Some(std::thread::spawn(|| server.run())) }
    }

    /// Stops the server, and waits until it has.
    pub(crate) fn finish(mut self) {
        self.stopper.stop();
        let thread = self.thread.take().unwrap();
        until("the server stops", || thread.is_finished());
        thread.join().unwrap().unwrap();
    }

    /// Connects, and sends these bytes.
    pub(crate) fn open(&self, text: &str) -> Connection {
        let stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(FOREVER)).unwrap();
        let mut connection = Connection(BufReader::new(stream));
        connection.write(text);
        connection
    }

    /// Sends a batch, and leaves the reply to be read.
    pub(crate) fn submit(&self, path: &str, items: Value) -> Connection {
        self.open(&request("POST", path, JSON, &json!({ "items": items }).to_string()))
    }

    pub(crate) fn post(&self, path: &str, items: Value) -> Reply {
        self.submit(path, items).reply()
    }

    pub(crate) fn send(&self, method: &str, path: &str, headers: &str, body: &str) -> Reply {
        self.open(&request(method, path, headers, body)).reply()
    }

    pub(crate) fn get(&self, path: &str) -> Reply {
        self.send("GET", path, "", "")
    }

    /// The value of a series, which is written with its labels.
    pub(crate) fn metric(&self, series: &str) -> f64 {
        let text = self.get("/metrics").body;
        let value = text.lines().find_map(|line| line.strip_prefix(series)?.strip_prefix(' '));
        value.unwrap_or_else(|| panic!("no {series} in\n{text}")).parse().unwrap()
    }

    pub(crate) fn until_queued(&self, items: usize) {
        until("the queue has that length", || self.get("/health").json()["queued"] == items);
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.stopper.stop();
    }
}

pub(crate) fn until(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < FOREVER, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

pub(crate) fn head(method: &str, path: &str, headers: &str, length: usize) -> String {
    format!("{method} {path} HTTP/1.1\r\nHost: test\r\n{headers}Content-Length: {length}\r\n\r\n")
}

pub(crate) fn request(method: &str, path: &str, headers: &str, body: &str) -> String {
    head(method, path, headers, body.len()) + body
}

pub(crate) struct Connection(pub BufReader<TcpStream>);

impl Connection {
    pub(crate) fn write(&mut self, text: &str) {
        self.0.get_mut().write_all(text.as_bytes()).unwrap();
    }

    pub(crate) fn reply(&mut self) -> Reply {
        let lines = self.0.by_ref().lines().map(Result::unwrap);
        let mut lines = lines.take_while(|line| !line.is_empty());
        let status = lines.next().expect("a reply").split(' ').nth(1).unwrap().parse().unwrap();
        let header = |line: String| line.split_once(": ").map(|(k, v)| (k.into(), v.into()));
        let headers: BTreeMap<String, String> = lines.filter_map(header).collect();
        let mut body = vec![0; headers["content-length"].parse().unwrap()];
        self.0.read_exact(&mut body).unwrap();
        Reply { status, headers, body: String::from_utf8(body).unwrap() }
    }

    /// What is left to read before the server closes the connection.
    pub(crate) fn rest(&mut self) -> Vec<u8> {
        let mut rest = Vec::new();
        self.0.read_to_end(&mut rest).unwrap();
        rest
    }
}

#[derive(Debug)]
pub(crate) struct Reply {
    pub status: u16,
    pub headers: BTreeMap<String, String>,
    pub body: String,
}

impl Reply {
    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        assert_eq!(self.headers["content-type"], "application/json");
        serde_json::from_str(&self.body).unwrap()
    }

    #[track_caller]
    pub(crate) fn results(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.body);
        self.json()["results"].take()
    }

    /// The status and code of a refusal, which must be one that the batch routes document.
    #[track_caller]
    pub(crate) fn refusal(&self) -> String {
        schema::assert_reply("post", "/v1/check", self);
        schema::assert_reply("post", "/v1/reward", self);
        format!("{} {}", self.status, self.json()["error"]["code"].as_str().unwrap())
    }
}
